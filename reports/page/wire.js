// The sequence diagram of a case's wire.

/** @import { Case, Run } from "./data.js" */
import { breaches, wireOf } from "./data.js";
import { counted, el, figure } from "./dom.js";

/** A JSON token. The last one may be cut short. */
const TOKEN = /"(?:[^"\\]|\\.)*"?|[{[][}\]]|[{}[\],:]|[^\s"{}[\],:]+/gs;
const DEEPEST_INDENT = 20;

/** @param {Run} run @param {Case} result */
export function diagram(run, result) {
  const { rows, texts } = wireOf(run, result);
  if (!rows) {
    const note = result.transcript ? "The transcript was not found beside the report." : "No wire was kept for this case.";
    return [el("p", "dim", note), result.wire.length > 0 && el("pre", "", result.wire.join("\n"))];
  }
  const path = [...run.folder, ...(result.transcript ?? "").split("/")].map(encodeURIComponent).join("/");
  /** @param {string} words */
  const link = (words) => el("a", { href: `./${path}` }, words);
  /** @param {number | null} line */
  const marks = (line) => [...new Set(breaches(result).filter((f) => f.entry === line).map((f) => f.rule))].join(", ");
  /** @param {number | null} line */
  const markStyle = (line) => `marked ${result.failures.some((f) => f.entry === line) ? "failed" : "warning"}`;

  const list = el("ol", "");
  /** The method of each request, by its sender and id. @type {Map<string, string>} */
  const asked = new Map();
  let next = 2;
  for (const [line, count, ms, index, uncutSize] of rows) {
    if (line > next) list.append(el("li", "gap", `${counted(line - next, "line")} left out; `, link("see the transcript")));
    next = line + count;
    const text = texts[index] ?? "";
    const { from, kind, label, detail } = describe(text, asked);
    const broken = marks(line);
    const summary = el(
      "summary",
      "",
      el("span", "when", `${figure(ms)} ms`),
      el(
        "span",
        `arrow from-${from} ${kind}`,
        el("span", "unseen", `${from}: `),
        el("b", "", label),
        count > 1 && el("b", "", ` × ${figure(count)}`),
        " ",
        count === 1 && el("span", "dim", detail),
      ),
      el("span", "mark", broken && `◀ ${broken}`),
    );
    const details = el("details", { open: line === breaches(result)[0]?.entry ? "open" : "" }, summary);
    const origin = count > 1 ? `The first of lines ${figure(line)} to ${figure(next - 1)} of ` : `Line ${figure(line)} of `;
    const cut = uncutSize ? `, cut short here: it has ${counted(uncutSize, "byte")}.` : ".";
    const body = text.replace(/^\{"from":"\w+","msg":(.*?)\}?$/s, "$1");
    details.append(el("pre", { tabindex: "0" }, indented(body), uncutSize > 0 && "…"), el("p", "dim", origin, link("the transcript"), cut));
    list.append(el("li", { class: broken && markStyle(line), id: `line-${String(line)}` }, details));
  }
  if (marks(null)) list.append(el("li", `gap ${markStyle(null)}`, `${marks(null)}: found at the end of the conversation`));
  const lanes = el("div", { class: "lanes", "aria-hidden": "true" }, el("span", "", "Client"), el("span", "", "Agent"));
  return [el("div", "wire", lanes, list), el("p", "dim", "Open a message to read it, or read ", link("the whole transcript"), ".")];
}

/**
 * The first value at each dotted path. Unlike JSON.parse, this reads a line that was cut, and keeps an id's spelling.
 * @param {string} json
 */
function fields(json) {
  /** @type {Map<string, string>} */
  const found = new Map();
  /** @type {string[]} */
  const path = [];
  const tokens = json.match(TOKEN) ?? [];
  for (const [at, token] of tokens.entries()) {
    if (tokens[at + 1] === ":") path.splice(-1, 1, token.slice(1, -1));
    else if (token === "}" || token === "]") path.pop();
    else if (token !== ":" && token !== ",") {
      const key = path.filter(Boolean).join(".");
      if (!found.has(key)) found.set(key, token);
      if (token === "{" || token === "[") path.push("");
    }
  }
  return found;
}

/** @param {string} entry @param {Map<string, string>} asked */
function describe(entry, asked) {
  const found = fields(entry);
  /** @param {string[]} keys */
  const first = (...keys) => keys.map((key) => found.get(key)).find(Boolean)?.replace(/^"|"$/g, "") ?? "";
  const sender = first("from");
  const [from, other] = sender === "client" ? ["client", "agent"] : ["agent", "client"];
  const [id, method] = [found.get("msg.id"), first("msg.method")];
  const tag = id ? `#${id.replace(/^(.{9}).{4,}$/u, "$1…")}` : "";
  if (found.has("exit")) return { from, kind: "aside", label: "exits", detail: `with status ${first("exit")}` };
  if (sender === "stderr") return { from, kind: "aside", label: "stderr", detail: first("text") };
  if (method) {
    if (id) asked.set(from + id, method);
    const update = ["content.text", "status", "title"].map((key) => `msg.params.update.${key}`);
    const params = ["path", "command", "prompt.text", "toolCall.title"].map((key) => `msg.params.${key}`);
    const label = first("msg.params.update.sessionUpdate") || method;
    return { from, kind: id ? "request" : "notification", label, detail: [tag, first(...update, ...params)].join(" ") };
  }
  if (!found.has("msg.result") && !found.has("msg.error")) {
    return { from, kind: "notification", label: "not a message", detail: first("text") };
  }
  const result = ["stopReason", "outcome.optionId", "outcome.outcome", "content"].map((key) => `msg.result.${key}`);
  const gist = `${first("msg.error.code")} ${first("msg.error.message", ...result)}`;
  const label = `${found.has("msg.error") ? "error" : "result"} of ${asked.get(other + (id ?? "")) ?? "a request"}`;
  return { from, kind: "response", label, detail: `${tag || "no id"} ${gist}` };
}

/** @param {string} json */
function indented(json) {
  let depth = 0;
  const newline = () => `\n${"  ".repeat(Math.max(0, Math.min(depth, DEEPEST_INDENT)))}`;
  return json.replace(TOKEN, (token) => {
    const [opens, closes] = [token === "{" || token === "[", token === "}" || token === "]"];
    depth += Number(opens) - Number(closes);
    if (closes) return newline() + token;
    if (opens || token === ",") return token + newline();
    return token === ":" ? ": " : token;
  });
}
