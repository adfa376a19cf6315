// Writing a report, and reading what a browser makes of it.

import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import fs from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";

/** @typedef {import("puppeteer-core").Page} Page */

const repository = fileURLToPath(new URL("../..", import.meta.url));
export const binary = process.env.AVOIDCERT ?? join(repository, "target/release/avoidcert");
export const certificates = join(repository, "certificates");

const scratch = fs.mkdtempSync(join(tmpdir(), "avoidcert-"));
process.on("exit", () => fs.rmSync(scratch, { recursive: true }));

/** An empty folder, which lasts as long as the tests. */
export const newFolder = () => fs.mkdtempSync(join(scratch, "folder-"));

/**
 * Runs `avoidcert report` with these arguments, and gives the page's URL.
 * @type {(args: string[], exitCode: number) => string}
 */
export function writeReport(args, exitCode) {
  const file = join(newFolder(), "report.html");
  const { status, stderr } = spawnSync(binary, ["report", ...args, "-o", file]);
  assert.equal(status, exitCode, `exit code ${status}: ${stderr}`);
  return pathToFileURL(file).href;
}

/**
 * The visible text of each match.
 * @type {(page: Page, selector: string) => Promise<string[]>}
 */
export const texts = (page, selector) =>
  // `$$eval` would make a round trip for each element.
  page.evaluate((wanted) => [...document.querySelectorAll(wanted)].map((each) => /** @type {HTMLElement} */ (each).innerText), selector);

/** @type {(page: Page, selector: string) => Promise<string>} */
export const text = async (page, selector) => (await texts(page, selector)).join("\n");

/**
 * The start of each element that sticks out of the screen or hides part of its width, with every `details` open
 * that needs no script. A picture may scroll.
 * @type {(page: Page) => Promise<string[]>}
 */
export const cutOff = (page) =>
  page.evaluate(() => {
    for (const details of document.querySelectorAll("details:not(.scripted)")) /** @type {HTMLDetailsElement} */ (details).open = true;
    const cut = [...document.querySelectorAll("html, body *:not(.view, .view *, svg *, option, input)")].filter(
      (each) =>
        each.getBoundingClientRect().right > document.documentElement.clientWidth + 1 ||
        (each.clientWidth > 0 && each.scrollWidth > each.clientWidth + 1),
    );
    return cut.map((each) => each.outerHTML.slice(0, 80));
  });

/** Waits until the browser has checked all that it has, and gives its verdict. @type {(page: Page) => Promise<string>} */
export async function checked(page) {
  const isDone = () => !/Checking|Waiting for|Nothing is checked/.test(`${document.querySelector("#now")?.textContent}${document.querySelector("#dropped")?.textContent}`);
  await page.waitForFunction(isDone, { polling: "mutation" });
  return text(page, "#now");
}

/** Waits until every move is answered. @type {(page: Page) => Promise<unknown>} */
export const answered = (page) =>
  page.waitForFunction(() => !document.querySelector('[aria-busy="true"]'), { polling: "mutation" });

/** Scrolls to a game, to a whole pixel, and waits until the browser has drawn it. @type {(page: Page, within: string) => Promise<void>} */
export async function goTo(page, within) {
  await page.$eval(`${within} .controls`, (it) => scrollTo(0, Math.round(scrollY + it.getBoundingClientRect().y)));
  await page.waitForSelector(`${within} .game[aria-busy="false"]`);
}

/** Each move of a game, without its reason. @type {(page: Page, within: string) => Promise<string[]>} */
export async function movesIn(page, within) {
  await answered(page);
  return (await texts(page, `${within} .log li`)).map((line) => line.split(": ")[0]);
}

/** @type {(page: Page, selector: string) => Promise<[number, number][]>} */
export const centres = (page, selector) =>
  page.evaluate(
    (wanted) =>
      [...document.querySelectorAll(wanted)].map((each) => {
        const { x, y, width, height } = each.getBoundingClientRect();
        return /** @type {[number, number]} */ ([Math.round(x + width / 2), Math.round(y + height / 2)]);
      }),
    selector,
  );

/** Runs `avoidcert` in a folder. @type {(folder: string) => (...args: string[]) => string} */
export const avoidcertIn = (folder) => (...args) => execFileSync(binary, args, { cwd: folder, stdio: "pipe" }).toString();

/** @type {(name: string) => string} */
export const entryOf = (name) => `[id="file-${name}.cert"]`;

/** @type {(page: Page) => Promise<string>} */
export const printedText = async (page) =>
  execFileSync("pdftotext", ["-raw", "-", "-"], { input: await page.pdf({ format: "a4" }) }).toString();
