// Builds elements. A string only ever becomes a text node, so nothing that an agent says is markup.
// The modules are joined into one script: keep each import on one line, and each top-level name unique.

/** @typedef {Node | string | null | undefined | false} Child */

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string | Record<string, string>} attributes a string is the class
 * @param {(Child | Child[])[]} children
 */
export function el(tag, attributes, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(typeof attributes === "string" ? { class: attributes } : attributes)) {
    if (value) element.setAttribute(name, value);
  }
  for (const child of children.flat()) {
    if (child) element.append(typeof child === "string" ? visible(child) : child);
  }
  return element;
}

/** Spells out the characters that would hide or reorder text. @param {string} text */
export function visible(text) {
  return text.replace(/[^\P{Cc}\n\t]|\p{Bidi_Control}/gu, (c) => `\\u{${c.charCodeAt(0).toString(16)}}`);
}

/** Text in which backticks mark code. @param {string} text */
export function prose(text) {
  return text.split(/`([^`\n]+)`/).map((part, at) => (at % 2 ? el("code", "", part) : part));
}

/** @param {number} number */
export function figure(number) {
  return number.toLocaleString("en");
}

/** @param {number} number @param {string} noun */
export function counted(number, noun) {
  return `${figure(number)} ${noun}${number === 1 ? "" : "s"}`;
}

/** @type {Record<string, [sign: string, words: string]>} */
export const STATUSES = {
  failed: ["✕", "failed"],
  warning: ["!", "warning"],
  "expected-failure": ["≈", "known failure"],
  passed: ["✓", "passed"],
  skipped: ["–", "skipped"],
  absent: ["·", "not run"],
};

/** A status as a sign, a word and a colour. @param {string} status @param {string} [words] */
export function badge(status, words) {
  const [sign, usual] = STATUSES[status] ?? ["?", status];
  return el("span", `badge ${status}`, el("span", { "aria-hidden": "true" }, `${sign} `), words ?? usual);
}

/** @param {string} label @param {Child[]} heads @param {Child[]} rows */
export function table(label, heads, rows) {
  const head = el("tr", "", heads.map((content) => el("th", { scope: "col" }, content)));
  return el("table", { "aria-label": label }, el("thead", "", head), el("tbody", "", rows));
}
