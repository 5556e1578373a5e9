// Drives the pages that conformance/tests/peers/page.rs makes. CHROMIUM names a browser that is not on PATH.

/** @import { Page } from "playwright-core" */
import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

const onPath = (process.env.PATH ?? "")
  .split(delimiter)
  .flatMap((folder) => ["chromium", "chromium-browser", "google-chrome"].map((name) => join(folder, name)));
const executablePath = process.env.CHROMIUM ?? onPath.find((path) => existsSync(path));
assert(executablePath, "Chromium is not on PATH: install it, or set CHROMIUM");
const quiet = ["--disable-quic", "--disable-background-networking", "--disable-component-update", "--disable-sync"];
const browser = await chromium.launch({ executablePath, args: ["--disable-gpu", ...quiet] });
after(() => browser.close());

const PLAYED = "one #1";
const [HOSTILE, WRONG, LONG, UNABLE] = ["chat/hostile/generic", "fs/wrong/generic", "chat/long/generic", "fence/unable/generic"];

/**
 * Each test also checks that the page asked for nothing but itself, and logged no error or breach of its policy.
 * @param {string} name @param {string} folder @param {string} fragment @param {(page: Page) => Promise<void>} body
 */
function check(name, folder, fragment, body) {
  void test(name, async () => {
    const page = await browser.newPage({ offline: true });
    const url = pathToFileURL(join(process.env.PAGES ?? "", folder, "index.html")).href;
    /** @type {string[]} */
    const noise = [];
    page.on("request", (request) => request.url().startsWith(url) || noise.push(request.url()));
    page.on("console", (message) => noise.push(message.text()));
    page.on("pageerror", (error) => noise.push(error.message));
    await page.goto(url + fragment);
    await body(page);
    assert.deepEqual(noise, []);
    await page.close();
  });
}

/** @param {Page} page */
const listed = (page) => page.locator("[data-case]").allTextContents();
/** @param {Page} page @param {string} name */
const heading = (page, name) => page.getByRole("heading", { level: 1, name }).waitFor();
/** @param {Page} page @param {string} count */
const counts = (page, count) => page.getByRole("status").getByText(count, { exact: true }).waitFor();
/** @param {Page} page @param {string} selector */
const textOf = (page, selector) => page.locator(selector).innerText();

check("it opens on the verdict, with failures first", PLAYED, "", async (page) => {
  assert.equal(await textOf(page, ".lead"), "1 passed, 2 failed, 1 skipped");
  assert.match(await textOf(page, ".levels a:first-child"), /must\s+✕ failed\s+0 of 1 passed/);
  assert.deepEqual(await listed(page), [HOSTILE, WRONG, LONG, UNABLE]);
  await page.getByRole("link", { name: "chat, generic: 1 of 2 passed" }).click();
  await counts(page, "2 of 4");
  assert.deepEqual(await listed(page), [HOSTILE, LONG]);
  await page.getByRole("link", { name: "FS-1 in 1 case" }).click();
  await counts(page, "1 of 4");
  assert.deepEqual(await listed(page), [WRONG]);
});

check("filters combine, and last through a reload", PLAYED, "", async (page) => {
  await page.getByLabel("outcome").selectOption("failed");
  assert.deepEqual(await listed(page), [HOSTILE, WRONG]);
  await page.getByLabel("level", { exact: true }).selectOption("must");
  await page.reload();
  assert.deepEqual(await listed(page), [WRONG]);
  await page.getByLabel("Search").fill("prompt-6");
  await page.getByText("No case fits").waitFor();
  await page.getByRole("link", { name: "Clear" }).click();
  await counts(page, "4 of 4");
  await page.getByLabel("Search").fill("prompt-6");
  assert.deepEqual(await listed(page), [LONG]);
});

check("a case has its rule, its fix, its diff and the failing message", PLAYED, `#case=${WRONG}`, async (page) => {
  assert.match(await textOf(page, ".breach"), /FS-1 must.*the text of the file.*do not trim the text/s);
  assert.equal(await textOf(page, "td.del"), '    "content": "one\\n"');
  assert.equal(await textOf(page, "td.del + td ins"), "two\\n");
  assert.match(await textOf(page, ".marked .from-client"), /result of fs\/read_text_file/);
  assert.match(await textOf(page, ".marked pre"), /"content": "one\\ntwo\\n"/);
  await page.getByRole("button", { name: "Show on the wire" }).click();
  assert.match(await textOf(page, ":focus"), /◀ FS-1/);
});

check("a link to no case says so", PLAYED, "#case=%E0%A4&client=9", async (page) => {
  await page.getByText("This report has no such case.").waitFor();
});

check("a long wire is folded and cut, and says so", PLAYED, `#case=${LONG}`, async (page) => {
  await page.getByText("Every message chunk is shown").waitFor();
  await page.getByText("× 1,998").waitFor();
  await page.locator("summary", { hasText: "xxxx" }).click();
  await page.getByText(/cut short here: it has 5,\d{3} bytes/).waitFor();
});

check("the keyboard reaches everything", PLAYED, "", async (page) => {
  for (const key of ["j", "j", "Enter"]) await page.keyboard.press(key);
  await heading(page, WRONG);
  await page.keyboard.press("j");
  await heading(page, LONG);
  for (const key of ["Tab", "Tab", "Enter"]) await page.keyboard.press(key);
  assert.equal(await page.locator("details[open]").count(), 1);
  await page.keyboard.press("Escape");
  await counts(page, "4 of 4");
  assert.equal(await textOf(page, ":focus"), LONG);
  await page.keyboard.type("/unable\n\n");
  await heading(page, UNABLE);
  await page.goBack();
  await counts(page, "1 of 4");
});

check("hostile text stays text", "compared", "", async (page) => {
  const spelt = "</script><!--<script>window.hit=1</script><img src=x onerror=window.hit=1>\\u{202e}\\u{1b}[2J";
  await page.getByRole("link", { name: spelt, exact: true }).click();
  await page.locator(".matrix h2", { hasText: spelt }).waitFor();
  await page.getByRole("link", { name: HOSTILE }).click();
  await heading(page, HOSTILE);
  assert.equal(await textOf(page, ".lead"), spelt);
  assert.match(await textOf(page, ".diff"), /<img src=x/);
  assert.match(await textOf(page, ".wire"), /<\/script>.*found at the end/s);
  assert.deepEqual(await page.evaluate(() => [document.images.length, document.scripts.length, "hit" in window]), [0, 3, false]);
});

check("clients are compared", "compared", "", async (page) => {
  assert.match(await textOf(page, ".comparison tbody tr:last-child"), /1 passed, 1 failed, 0 skipped, 1 known failure/);
  await page.getByRole("link", { name: "2 cases", exact: true }).click();
  await counts(page, "2 of 4");
  assert.match(await textOf(page, ".cases tbody"), /✕ failed.*≈ known failure.*– skipped.*not run/s);
  await page.getByRole("link", { name: WRONG }).click();
  await page.getByRole("link", { name: "known failure" }).click();
  await page.locator(".breach.expected-failure", { hasText: "Reads are padded." }).waitFor();
  const href = await page.getByRole("link", { name: "the whole transcript" }).getAttribute("href");
  assert(href && existsSync(new URL(href, page.url())));
});

check("it follows the system's colours until it is told otherwise", PLAYED, "", async (page) => {
  const background = () => page.evaluate(() => getComputedStyle(document.body).backgroundColor);
  const light = await background();
  await page.emulateMedia({ colorScheme: "dark" });
  assert.notEqual(await background(), light);
  await page.getByRole("button", { name: "Light or dark" }).click();
  assert.equal(await background(), light);
});

check("5,000 cases stay quick", "large", "", async (page) => {
  await counts(page, "5,000 of 5,000");
  const opened = await page.evaluate(() => performance.now());
  assert.deepEqual(await page.locator(".matrix thead th").allTextContents(), ["Area", "cursor*", "qwen"]);
  assert.equal((await listed(page)).length, 100);
  await page.getByRole("button", { name: "Show more" }).click();
  assert.equal((await listed(page)).length, 600);
  const started = performance.now();
  await page.getByLabel("Search").fill("case-4999");
  await page.getByRole("link", { name: "case-4999" }).click();
  await page.locator(".marked").waitFor();
  const found = performance.now() - started;
  console.log(`opened in ${opened.toFixed()} ms; searched and opened a case in ${found.toFixed()} ms`);
  // Wide enough for a busy machine.
  assert(opened < 10_000 && found < 10_000);
});
