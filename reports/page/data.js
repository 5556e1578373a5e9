// The results that src/html embeds, and the place in them that the address names.

/**
 * @typedef {{ passed: number, failed: number, skipped: number, expected_failures: number }} Tally
 * @typedef {{ rule: string, level: string, statement: string, message: string, line: number | null,
 *   step: string | null, diff: string | null, entry: number | null, fix: string | null }} Failure
 * @typedef {{ id: string, provider: string, area: string, about: string, rules: string[], levels: string[],
 *   statements: Record<string, { level: string, text: string }>, outcome: string, failures: Failure[],
 *   warnings: Failure[], reason: string | null, evidence: string | null, imitation: boolean, file: string,
 *   transcript: string | null, seconds: number, wire: string[], rerun: string, known: Record<string, string> }} Case
 * @typedef {{ client: string, understudy: string, passed: boolean, total: Tally, levels: Record<string, Tally>,
 *   folder: string[], cases: Case[] }} Run
 * @typedef {[line: number, count: number, ms: number, text: number, uncutSize: number]} Row
 * @typedef {{ rows: (Row[] | null)[][], texts: string[] }} Wires
 * @typedef {{ any: Case, results: (Case | undefined)[], words: string }} Entry one case, in each run
 * @typedef {Record<typeof KEYS[number], string>} Place
 */

/** @param {string} id @returns {unknown} */
function embedded(id) {
  return JSON.parse(document.getElementById(id)?.textContent ?? "");
}

export const { meanings, runs } = /** @type {{ meanings: Record<string, string>, runs: Run[] }} */ (embedded("data"));

/** @type {Wires | undefined} */
let wires;

/** @param {Run} run @param {Case} result */
export function wireOf(run, result) {
  wires ??= /** @type {Wires} */ (embedded("wires"));
  return { rows: wires.rows[runs.indexOf(run)]?.[run.cases.indexOf(result)], texts: wires.texts };
}

/** @type {Map<string, Entry>} */
export const entries = new Map();
for (const [at, run] of runs.entries()) {
  for (const result of run.cases) {
    const entry = entries.get(result.id) ?? { any: result, results: runs.map(() => undefined), words: "" };
    const broken = breaches(result).flatMap((failure) => [failure.rule, failure.message]);
    entry.words += [result.id, result.about, result.reason, ...result.rules, ...broken, ""].join(" ").toLowerCase();
    entry.results[at] = result;
    entries.set(result.id, entry);
  }
}

/** @param {Case | undefined} result */
export function breaches(result) {
  return result ? [...result.failures, ...result.warnings] : [];
}

/** @param {Case | undefined} result */
export function statusOf(result) {
  return result?.outcome === "passed" && result.warnings.length ? "warning" : (result?.outcome ?? "absent");
}

/** Two runs of one client are told apart by their folders. @param {Run} run */
export function nameOf(run) {
  if (!runs.some((other) => other !== run && other.client === run.client)) return run.client;
  return `${run.client} (${run.folder.findLast((part) => part !== "..") ?? `run ${String(runs.indexOf(run) + 1)}`})`;
}

const KEYS = /** @type {const} */ (["case", "client", "q", "outcome", "level", "provider", "area", "rule"]);
export const UNFILTERED = { q: "", outcome: "", level: "", provider: "", area: "", rule: "" };

export function here() {
  const given = new URLSearchParams(location.hash.slice(1));
  return /** @type {Place} */ (Object.fromEntries(KEYS.map((key) => [key, given.get(key) ?? ""])));
}

/** @param {Partial<Place>} place */
export function address(place) {
  const given = Object.entries(place).filter(([, value]) => value);
  return `#${new URLSearchParams(given).toString().replaceAll("%2F", "/")}`;
}

/** The index of the run in view. @param {Place} place */
export function chosen(place) {
  return runs[Number(place.client)] ? Number(place.client) : 0;
}

const WORST_FIRST = ["failed", "warning", "expected-failure", "passed", "skipped", "absent"];

/** The cases that the filters leave, with the worst first. @param {Place} place */
export function matching(place) {
  const [at, words] = [chosen(place), place.q.toLowerCase().split(/\s+/)];
  /** @param {Entry} entry */
  const fits = ({ any, results, words: text }) => {
    const result = results[at];
    const broken = breaches(result).map((failure) => failure.level);
    // Among failures, a level means the level that was broken.
    const levels = place.outcome && broken.length ? broken : [...any.levels, ...broken];
    const hasOutcome =
      place.outcome === "differs"
        ? new Set(results.map((other) => other?.outcome)).size > 1
        : ["", statusOf(result), result?.outcome].includes(place.outcome);
    return (
      hasOutcome &&
      ["", any.provider].includes(place.provider) &&
      ["", any.area].includes(place.area) &&
      ["", ...levels].includes(place.level) &&
      ["", ...breaches(result).map((failure) => failure.rule)].includes(place.rule) &&
      words.every((word) => text.includes(word))
    );
  };
  /** @param {Entry} entry */
  const rank = (entry) => WORST_FIRST.indexOf(statusOf(entry.results[at]));
  return [...entries.values()].filter(fits).sort((a, b) => rank(a) - rank(b));
}
