// Draws what the address names, and handles the keyboard and the theme.

import { casePage } from "./case.js";
import { here, runs } from "./data.js";
import { el, visible } from "./dom.js";
import { overview } from "./overview.js";

const main = el("main", "");
let shownCase = "";

function render() {
  const [place, lastCase] = [here(), shownCase];
  const followed = document.activeElement?.getAttribute("href");
  shownCase = place.case;
  main.replaceChildren(el("div", "", place.case ? casePage(place) : overview(place, lastCase)));
  document.title = visible(`${place.case || runs.map((run) => run.client).join(", ")} · Understudy`);

  // Drawing drops the focus, so it goes back to where the reader was.
  const links = [...main.querySelectorAll("a")];
  if (place.case) {
    scrollTo(0, 0);
    main.querySelector("h1")?.focus({ preventScroll: true });
  } else if (lastCase) {
    (links.find((link) => link.dataset.case === lastCase) ?? main.querySelector("h1"))?.focus();
  } else if (followed) {
    links.find((link) => link.getAttribute("href") === followed)?.focus({ preventScroll: true });
    if (place.area || place.level || place.outcome || place.rule) main.querySelector(".filters")?.scrollIntoView({ block: "nearest" });
  }
}

/** @param {KeyboardEvent} event */
function onKey(event) {
  const { key, target } = event;
  if (event.ctrlKey || event.metaKey || event.altKey || target instanceof HTMLSelectElement) return;
  const links = [...main.querySelectorAll("a")];
  const cases = links.filter((link) => "case" in link.dataset);
  const shortcut = links.find((link) => link.dataset.key === key);
  if (target instanceof HTMLInputElement) {
    if (key !== "Enter" && key !== "ArrowDown") return;
    cases[0]?.focus();
  } else if (shortcut) {
    shortcut.click();
  } else if (key === "/" && !shownCase) {
    main.querySelector("input")?.focus();
  } else if (key === "j" || key === "k") {
    const next = cases.findIndex((link) => link === target) + (key === "j" ? 1 : -1);
    if (next === cases.length) main.querySelector(".cases")?.querySelector("button")?.click();
    else cases[next]?.focus();
  } else {
    return;
  }
  event.preventDefault();
}

const theme = el("button", { type: "button" }, "Light or dark");
theme.addEventListener("click", () => {
  const { dataset } = document.documentElement;
  const isDark = dataset.theme ? dataset.theme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
  dataset.theme = isDark ? "light" : "dark";
});
const hints = Object.entries({ "/": "search", j: "next", k: "previous", Esc: "back" });
document.body.append(
  el(
    "header",
    "",
    el("span", "", el("b", "", "Understudy "), el("span", "dim", runs[0]?.understudy)),
    el("span", "hints dim", hints.flatMap(([key, meaning]) => [el("kbd", "", key), meaning])),
    theme,
  ),
  main,
);
addEventListener("hashchange", render);
addEventListener("keydown", onKey);
render();
