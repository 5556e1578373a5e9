// A unified diff, drawn side by side.

import { el, table } from "./dom.js";

/** @param {string} unified */
export function sideBySide(unified) {
  /** @type {HTMLElement[]} */
  const rows = [];
  /** @type {[string[], string[]]} */
  let [removed, added] = [[], []];
  const flush = () => {
    for (let at = 0; at < Math.max(removed.length, added.length); at++) {
      rows.push(el("tr", "", changed("del", removed[at], added[at]), changed("ins", added[at], removed[at])));
    }
    [removed, added] = [[], []];
  };
  for (const line of unified.replace(/^--- .*\n\+\+\+ .*\n/, "").replace(/\n$/, "").split("\n")) {
    if (line.startsWith("-")) removed.push(line.slice(1));
    else if (line.startsWith("+")) added.push(line.slice(1));
    else {
      flush();
      const text = line.startsWith(" ") ? line.slice(1) : "⋯";
      rows.push(el("tr", "", el("td", "", text), el("td", "", text)));
    }
  }
  flush();
  return el("div", "diff", table("Expected and actual", ["Expected", "Actual"], rows));
}

/**
 * One side of a changed line, with the part that differs from the other side marked.
 * @param {"del" | "ins"} tag @param {string | undefined} line @param {string | undefined} other
 */
function changed(tag, line, other) {
  if (line === undefined) return el("td", "blank");
  const [ours, theirs] = [Array.from(line), Array.from(other ?? "")];
  const most = Math.min(ours.length, theirs.length);
  let [start, end] = [0, 0];
  while (start < most && ours[start] === theirs[start]) start++;
  while (start + end < most && ours.at(-1 - end) === theirs.at(-1 - end)) end++;
  const middle = el(tag, "", ours.slice(start, ours.length - end).join(""));
  return el("td", tag, ours.slice(0, start).join(""), middle, ours.slice(ours.length - end).join(""));
}
