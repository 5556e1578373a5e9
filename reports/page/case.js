// One case: what broke, how to fix it, what it tests, and its wire.

/** @import { Case, Failure, Place } from "./data.js" */
import { address, breaches, chosen, entries, matching, meanings, nameOf, runs, statusOf } from "./data.js";
import { sideBySide } from "./diff.js";
import { badge, el, prose } from "./dom.js";
import { diagram } from "./wire.js";

/** @param {Place} place */
export function casePage(place) {
  const entry = entries.get(place.case);
  const heading = el("h1", { tabindex: "-1" }, place.case);
  if (!entry) return [steps(place), heading, el("p", "", "This report has no such case.")];
  const [run, result] = [runs[chosen(place)], entry.results[chosen(place)]];
  const clients = runs.map((other, at) => {
    const link = { href: address({ ...place, client: String(at) }), "aria-current": String(other === run) };
    return el("a", link, badge(statusOf(entry.results[at])), " ", nameOf(other));
  });
  const top = [
    steps(place),
    el("div", "title", heading, badge(statusOf(result))),
    el("p", "lead", prose(entry.any.about)),
    runs.length > 1 && el("nav", { class: "tabs", "aria-label": "Clients" }, clients),
  ];
  if (!run || !result) return [...top, el("p", "", "This client's run did not include the case.")];
  const verdict = el(
    "div",
    "",
    result.outcome !== "expected-failure" && result.reason && el("p", "card", el("b", "", "Skipped: "), prose(result.reason)),
    result.failures.map((failure) => breach(failure, result, failure.rule in result.known ? "expected-failure" : "failed")),
    result.warnings.map((failure) => breach(failure, result, "warning")),
    background(result),
  );
  return [...top, el("div", "columns even", verdict, el("section", "card", el("h2", "", "The wire"), diagram(run, result)))];
}

/** The way back, and the neighbours among the cases that the filters leave. @param {Place} place */
function steps(place) {
  const ids = matching(place).map((entry) => entry.any.id);
  const at = ids.indexOf(place.case);
  /** @param {string} id @param {string} words @param {string} key */
  const step = (id, words, key) => el("a", { href: address({ ...place, case: id }), "data-key": key }, words);
  const [before, after] = at < 0 ? [] : [ids[at - 1], ids[at + 1]];
  return el(
    "nav",
    { class: "steps", "aria-label": "Cases" },
    step("", "← All cases", "Escape"),
    before && step(before, "Previous", "k"),
    after && step(after, "Next", "j"),
  );
}

/** @param {string} id @param {string} level */
function ruleName(id, level) {
  return [el("b", "", id), " ", el("span", { class: "level", title: meanings[level] ?? "" }, level)];
}

/** @param {Failure} failure @param {Case} result @param {string} status */
function breach(failure, result, status) {
  const where = [result.file, failure.line && `:${String(failure.line)}`, failure.step && `, step ${failure.step}`];
  const jump = el("button", { type: "button" }, "Show on the wire");
  jump.addEventListener("click", () => {
    const message = document.getElementById(`line-${String(failure.entry)}`)?.querySelector("details");
    message?.setAttribute("open", "");
    message?.querySelector("summary")?.focus();
  });
  return el(
    "section",
    `card breach ${status}`,
    el("h2", "", ruleName(failure.rule, failure.level), " ", el("span", "dim", meanings[failure.level])),
    el("p", "", prose(failure.statement)),
    failure.rule in result.known && [el("h3", "", "Known to the baseline"), el("p", "", result.known[failure.rule])],
    el("h3", "", "What happened"),
    el("p", "message", prose(failure.message)),
    failure.diff && sideBySide(failure.diff),
    el("p", "dim", `At ${where.filter(Boolean).join("")} `, failure.entry !== null && result.transcript && jump),
    el("h3", "", "How to fix it"),
    el("p", "", prose(failure.fix ?? generalAdvice(failure, result))),
  );
}

/** For a rule with no advice of its own. @param {Failure} failure @param {Case} result */
function generalAdvice(failure, result) {
  const start =
    failure.entry === null
      ? "This was found after the conversation, so follow the agent's last updates through the client to what it answers, shows or saves."
      : "Start at the marked message: find the code that sent it or, if it is the agent's, the code that should answer it.";
  const goal = failure.diff ? "Change it to give the Expected side above." : "Change it to do what the rule above says.";
  const replay = "To debug it, give the client `understudy agent TRANSCRIPT` as its agent, with this case's transcript.";
  return [start, goal, result.transcript && replay].filter(Boolean).join(" ");
}

/** @param {Case} result */
function background(result) {
  const broken = breaches(result).map((failure) => failure.rule);
  const rules = result.rules
    .filter((id) => !broken.includes(id))
    .map((id) => {
      const { level, text } = result.statements[id] ?? { level: "", text: "" };
      return el("p", "", ruleName(id, level), " ", prose(text));
    });
  return el(
    "section",
    "card",
    rules.length > 0 && [el("h2", "", broken.length ? "It also tests" : "What it tests"), ...rules],
    el("h2", "", "Evidence"),
    el("p", "", result.evidence ?? "The scenario names no source."),
    result.imitation && el("p", "", `The manner of ${result.provider} is imitated from public reports, and was never recorded.`),
    el("p", "dim", result.file, result.seconds > 0 && ` · played in ${String(result.seconds)} s`),
    result.rerun ? [el("h2", "", "Run it again"), el("pre", "command", result.rerun)] : [],
  );
}
