// Headless Chromium and Firefox, and a visit to a page in each.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { after, before, describe } from "node:test";
import puppeteer from "puppeteer-core";
import { checked } from "./pages.js";

/**
 * @typedef {import("puppeteer-core").Page} Page
 * @typedef {import("puppeteer-core").Viewport} Viewport
 * @typedef {(url: string, viewport: Viewport, check: (page: Page) => Promise<unknown>) => Promise<void>} Visit
 */

export const DESKTOP = { width: 1200, height: 900 };
export const PHONE = { width: 390, height: 844, hasTouch: true };
export const SMALL_PHONE = { width: 320, height: 640, hasTouch: true };

/** @type {(program: string) => string} */
const onPath = (program) => execFileSync("sh", ["-c", 'command -v "$0"', program]).toString().trim();

/** Each comes from PATH, or from CHROMIUM or FIREFOX. Puppeteer turns their background traffic off. */
export const launchers = {
  Chromium: () =>
    puppeteer.launch({
      executablePath: onPath(process.env.CHROMIUM ?? "chromium"),
      // As root, Chromium starts only without its sandbox.
      args: ["--disable-gpu", "--disable-quic", "--disable-component-update", ...(process.getuid?.() === 0 ? ["--no-sandbox"] : [])],
    }),
  Firefox: () => puppeteer.launch({ browser: "firefox", executablePath: onPath(process.env.FIREFOX ?? "firefox-esr") }),
};

/**
 * Declares the tests once for each browser. A visit also fails on any script error, console message,
 * dialog or request for a second file.
 * @type {(declare: (visit: Visit) => void) => void}
 */
export function inEachBrowser(declare) {
  for (const [name, launch] of Object.entries(launchers)) {
    describe(name, () => {
      /** @type {import("puppeteer-core").Browser} */
      let browser;
      before(async () => {
        browser = await launch();
      });
      after(() => browser?.close());
      declare(async (url, viewport, check) => {
        const page = await browser.newPage();
        /** @type {string[]} */
        const surprises = [];
        page.on("pageerror", (error) => surprises.push(String(error)));
        page.on("console", (message) => surprises.push(message.text()));
        page.on("dialog", (dialog) => surprises.push(dialog.message()));
        page.on("request", (request) => {
          if (request.url() !== url && !/^(data|blob):/.test(request.url())) surprises.push(request.url());
        });
        try {
          await page.setViewport(viewport);
          page.setDefaultTimeout(120_000);
          await page.goto(url);
          // Its verdict changes the height of the page, and could move a target from under a click.
          if (url.endsWith(".html")) await checked(page);
          await check(page);
        } finally {
          await page.close();
        }
        assert.deepEqual(surprises, []);
      });
    });
  }
}
