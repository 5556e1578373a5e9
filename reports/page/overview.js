// The first screen: the verdict, the levels, the matrix and the list of cases.

/** @import { Case, Entry, Failure, Place, Run } from "./data.js" */
import { UNFILTERED, address, breaches, chosen, entries, here, matching, meanings, nameOf, runs, statusOf } from "./data.js";
import { STATUSES, badge, counted, el, figure, prose, table } from "./dom.js";

const PAGE = 100;
const MOST_RULES_LISTED = 8;

/** @param {"provider" | "area"} field */
function valuesOf(field) {
  return [...new Set([...entries.values()].map((entry) => entry.any[field]))].sort();
}

/** A link that sets these filters and no others. @param {Run} run @param {Partial<Place>} filters */
function filtered(run, filters) {
  return address({ client: runs.length > 1 ? String(runs.indexOf(run)) : "", ...filters });
}

/** @param {Place} place @param {string} lastCase a case that the list should reach */
export function overview(place, lastCase) {
  const run = runs[chosen(place)];
  if (!run) return [el("h1", "", "There are no results.")];
  const top = runs.length > 1 ? comparison(run) : verdict(run);
  const summary = el("div", "", matrix(run, place), brokenRules(run));
  return [...top, el("div", runs.length > 2 ? "columns stacked" : "columns", summary, caseList(run, place, lastCase))];
}

/** @param {Run} run */
function totals({ total }) {
  const known = total.expected_failures ? `, ${counted(total.expected_failures, "known failure")}` : "";
  return `${figure(total.passed)} passed, ${figure(total.failed)} failed, ${figure(total.skipped)} skipped${known}`;
}

/** @param {Run} run */
function runBadge(run) {
  return badge(run.passed ? "passed" : "failed", run.passed || run.total.failed ? undefined : "no case ran");
}

/** @param {Run} run @param {string} level */
function levelVerdict(run, level) {
  const { passed, failed, expected_failures: known } = run.levels[level] ?? { passed: 0, failed: 0, expected_failures: 0 };
  const broken = level === "should" ? "warning" : "failed";
  const status = failed ? broken : known ? "expected-failure" : passed ? "passed" : "skipped";
  const ran = passed + failed + known;
  return {
    status,
    href: filtered(run, { level, outcome: status === "failed" ? status : "" }),
    sign: badge(status, ran ? undefined : "not tested"),
    count: ran ? `${figure(passed)} of ${figure(ran)} passed` : "",
  };
}

function levelsInUse() {
  return Object.keys(meanings).filter((level) => runs.some((run) => level in run.levels));
}

/** @param {Run} run */
function verdict(run) {
  const cards = levelsInUse().map((level) => {
    const { status, href, sign, count } = levelVerdict(run, level);
    const name = el("span", "title", el("b", "", level), sign);
    return el("a", { class: `card ${status}`, href }, name, el("span", "", count), el("small", "dim", meanings[level]));
  });
  return [
    el("div", "title", el("h1", { tabindex: "-1" }, run.client), runBadge(run)),
    el("p", "lead", totals(run)),
    el("nav", { class: "levels", "aria-label": "Verdict by level" }, cards),
  ];
}

/** @param {Run} current */
function comparison(current) {
  const levels = levelsInUse();
  const rows = runs.map((run) => {
    const link = el("a", { href: filtered(run, {}), "aria-current": String(run === current) }, nameOf(run));
    const cells = levels.map((level) => {
      const { href, sign, count } = levelVerdict(run, level);
      return el("td", "", el("a", { href }, sign), el("small", "dim", count));
    });
    return el("tr", "", el("th", { scope: "row" }, link), el("td", "", runBadge(run), el("small", "dim", totals(run))), cells);
  });
  const heads = levels.map((level) => el("span", { title: meanings[level] ?? "" }, level));
  const differing = matching({ ...UNFILTERED, case: "", client: "", outcome: "differs" }).length;
  const link = el("a", { href: filtered(current, { outcome: "differs" }) }, counted(differing, "case"));
  return [
    el("div", "title", el("h1", { tabindex: "-1" }, `${counted(runs.length, "run")} compared`)),
    el("p", "lead", "They differ in ", link, ". Choose a client to see its matrix and filter by its outcomes."),
    el("div", "card comparison", table("Verdict by client and level", ["Client", "Verdict", ...heads], rows)),
  ];
}

/** @param {Run} run @param {Place} place */
function matrix(run, place) {
  const providers = valuesOf("provider");
  const imitated = new Set(run.cases.filter((result) => result.imitation).map((result) => result.provider));
  /** @param {Case[]} cases @param {string} area @param {string} provider */
  const cell = (cases, area, provider) => {
    const statuses = cases.filter((result) => result.provider === provider).map(statusOf);
    const worst = Object.keys(STATUSES).find((status) => statuses.includes(status));
    if (!worst) return el("td", "");
    const ran = statuses.filter((status) => status !== "skipped").length;
    const passed = statuses.filter((status) => status === "passed" || status === "warning").length;
    const link = {
      href: filtered(run, { area, provider }),
      "aria-label": `${area}, ${provider}: ${ran ? `${figure(passed)} of ${figure(ran)} passed` : "skipped"}`,
      "aria-current": String(place.area === area && place.provider === provider),
    };
    return el("td", "", el("a", link, badge(worst, ran ? `${figure(passed)}/${figure(ran)}` : "")));
  };
  const rows = valuesOf("area").map((area) => {
    const cases = run.cases.filter((result) => result.area === area);
    return el("tr", "", el("th", { scope: "row" }, area), providers.map((provider) => cell(cases, area, provider)));
  });
  const heads = providers.map((provider) => (imitated.has(provider) ? `${provider}*` : provider));
  return el(
    "section",
    "card matrix",
    el("h2", "", "Cases passed, of those that ran", runs.length > 1 && el("span", "dim", ` · ${nameOf(run)}`)),
    table("Areas by provider", ["Area", ...heads], rows),
    imitated.size > 0 && el("p", "dim", "* Imitated from public reports, and never recorded."),
  );
}

/** For each broken rule, one breach from each case that has any; the commonest first. @param {Run} run */
function breachesByRule(run) {
  /** @type {Map<string, Failure[]>} */
  const byRule = new Map();
  for (const result of run.cases) {
    for (const [rule, failure] of new Map(breaches(result).map((failure) => [failure.rule, failure]))) {
      if (!byRule.has(rule)) byRule.set(rule, []);
      byRule.get(rule)?.push(failure);
    }
  }
  return [...byRule].sort(([, a], [, b]) => b.length - a.length);
}

/** One fault often fails many cases, so this says where to start. @param {Run} run */
function brokenRules(run) {
  const items = breachesByRule(run)
    .slice(0, MOST_RULES_LISTED)
    .map(([rule, failures]) => {
      const { level, statement } = failures[0] ?? { level: "", statement: "" };
      const link = el("a", { href: filtered(run, { rule }) }, `${rule} in ${counted(failures.length, "case")}`);
      return el("li", "", link, " ", el("span", "level", level), el("small", "dim", prose(statement)));
    });
  return items.length > 0 && el("section", "card", el("h2", "", "The rules broken most"), el("ol", "broken", items));
}

/** @param {Run} run @param {Place} place @param {string} lastCase */
function caseList(run, place, lastCase) {
  const [count, list] = [el("span", { class: "dim", role: "status" }), el("div", "")];
  /** @param {Place} now */
  const draw = (now, reach = "") => {
    const found = matching(now);
    count.textContent = `${figure(found.length)} of ${figure(entries.size)}`;
    const drawn = table("Cases", ["Case", ...(runs.length > 1 ? runs.map(nameOf) : ["Outcome"])], []);
    const more = el("button", { type: "button" }, "Show more");
    let shown = 0;
    /** @param {number} until */
    const extend = (until) => {
      const rows = found.slice(shown, until).map((entry) => caseRow(entry, now));
      drawn.tBodies[0]?.append(...rows);
      [shown, more.hidden] = [until, until >= found.length];
      return rows[0];
    };
    more.addEventListener("click", () => extend(shown + PAGE * 5)?.querySelector("a")?.focus());
    extend(found.findIndex((entry) => entry.any.id === reach) + 1 + PAGE);
    list.replaceChildren(found.length ? drawn : el("p", "dim", "No case fits these filters."), more);
  };
  draw(place, lastCase);
  return el("section", "card cases", el("h2", "", "Cases ", count), filters(run, place, draw), list);
}

/** @param {Run} run @param {Place} place @param {(place: Place) => void} draw */
function filters(run, place, draw) {
  /** @param {keyof Place} key @param {HTMLInputElement | HTMLSelectElement} control */
  const bound = (key, control) => {
    control.value = place[key];
    control.addEventListener("input", () => {
      const now = { ...here(), [key]: control.value };
      history.replaceState(null, "", address(now));
      document.querySelector('.matrix [aria-current="true"]')?.removeAttribute("aria-current");
      draw(now);
    });
    return control;
  };
  /** @param {keyof Place} key @param {string[]} values */
  const select = (key, values) => {
    const options = values.map((value) => el("option", { value }, key === "outcome" ? (STATUSES[value]?.[1] ?? value) : value));
    const any = el("option", "", `Any ${key}`);
    any.value = "";
    return bound(key, el("select", { "aria-label": key }, any, options));
  };
  const outcomes = Object.keys(STATUSES).filter((status) => status !== "absent");
  return el(
    "div",
    { class: "filters", role: "search" },
    bound("q", el("input", { type: "search", "aria-label": "Search", placeholder: "Search ids, rules and failures" })),
    select("outcome", runs.length > 1 ? [...outcomes, "differs"] : outcomes),
    select("level", levelsInUse()),
    select("provider", valuesOf("provider")),
    select("area", valuesOf("area")),
    select("rule", breachesByRule(run).map(([rule]) => rule).sort()),
    el("a", { href: address({ client: place.client }) }, "Clear"),
  );
}

/** @param {Entry} entry @param {Place} place */
function caseRow({ any, results }, place) {
  const link = el("a", { href: address({ ...place, case: any.id }), "data-case": any.id }, any.id);
  const cells = results.map((result) => {
    const rules = [...new Set(breaches(result).map((failure) => failure.rule))];
    return el("td", "", badge(statusOf(result)), el("small", "dim", rules.join(", ")));
  });
  return el("tr", "", el("th", { scope: "row" }, link, el("small", "dim", prose(any.about))), cells);
}
