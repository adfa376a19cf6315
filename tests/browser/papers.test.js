// What the papers' page says, on screen and on paper, and when the audit fails.

import assert from "node:assert/strict";
import { execSync } from "node:child_process";
import fs from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { DESKTOP, PHONE, SMALL_PHONE, inEachBrowser } from "./browser.js";
import { answered, binary, certificates, checked, cutOff, entryOf, newFolder, printedText, text, texts, writeReport } from "./pages.js";

/** @type {(damage: (path: (name: string) => string) => void) => string} */
function damagedReport(damage) {
  const folder = newFolder();
  fs.cpSync(certificates, folder, { recursive: true });
  damage((name) => join(folder, name));
  return writeReport([folder], 1);
}

const MARKUP_NAME = `"'><img src=x onerror=alert(1)><script>alert(2)${"W".repeat(90)}.cert`;
const good = writeReport([certificates], 0);
const withoutLedger = damagedReport((path) => fs.rmSync(path("ledger.txt")));
const damaged = damagedReport((path) => {
  fs.truncateSync(path("sim-k6-three-rules.cert"), 1000);
  fs.rmSync(path("slip-padding-printed.cert"));
  fs.writeFileSync(path(MARKUP_NAME), "");
});

inEachBrowser((visit) => {
  test("the top leads with Lean, checks every proof and explains every verdict", () =>
    visit(good, DESKTOP, async (page) => {
      assert.match(await text(page, "#summary"), /^Summary\s+Proved in general, in Lean[^]*every input[^]*Wrzos-Kaminska[^]*three rules win[^]*Gledel and Oijid[^]*as repaired/);
      assert.match(await checked(page), /✓ Verified 105 of 105/);
      assert.ok(await page.$('header a[href="#checking"]'));
      const explained = await texts(page, "#summary dt");
      for (const verdict of await texts(page, ".claim .badge")) assert.ok(explained.includes(verdict.replace(" *", "")), verdict);
      assert.match(await text(page, "#sim"), /allowed set[^]*mini-board[^]*Rule 1[^]*Rule 2[^]*Rule 3/i);
    }));

  test("each counterexample has the text, both winners, how one wins, and a mark", () =>
    visit(good, DESKTOP, async (page) => {
      const cards = await page.$$eval("#counterexamples figure", (all) =>
        all.map((card) => ({
          facts: [...card.querySelectorAll("dt")].map((term) => term.textContent).join(),
          marks: card.querySelectorAll("svg :is(.marked, .absent, .complete)").length,
          words: card.innerText,
        })),
      );
      assert.equal(cards.length, 27);
      for (const { facts, marks, words } of cards) {
        assert.match(facts, /^The text,.*Should win,Wins,How,(Repair|Right reading|No repair)$/, words);
        assert.ok(marks > 0, words);
      }
    }));

  test("on a phone nothing is cut off, and no picture shrinks past reading", () =>
    visit(good, PHONE, async (page) => {
      assert.deepEqual(await cutOff(page), []);
      const scales = await page.$$eval("div.view > svg", (all) => all.map((svg) => svg.getScreenCTM()?.a ?? 0));
      assert.ok(Math.min(...scales) >= 0.69, scales.join());
    }));

  test("the page's commands print a file's statement and both of its hashes", () =>
    visit(good, DESKTOP, async (page) => {
      await page.click(".claim summary");
      const [entry] = await texts(page, ".claim[open] .file");
      const env = { PATH: `${dirname(binary)}:${process.env.PATH}` };
      const printed = (await texts(page, "#checking dt code")).map((command) =>
        execSync(command.replace("FILE", entry.split("\n")[0]), { cwd: certificates, env }).toString(),
      );
      assert.match(printed.join(""), /s VERIFIED/);
      assert.deepEqual(printed.join("").match(/\b[\da-f]{64}\b/g), entry.match(/\b[\da-f]{64}\b/g));
    }));

  test("a reduction's source and target can both be played to the end", () =>
    visit(good, DESKTOP, async (page) => {
      const entry = entryOf("lemma6-copy2-true");
      await page.click(`#gadget a`);
      await page.click(`${entry} .games > summary`);
      await page.waitForSelector(`${entry} .game`);
      await page.$$eval(`${entry} [data-action=auto]`, (buttons) => {
        for (let move = 0; move < 10; move++) for (const button of buttons) /** @type {HTMLElement} */ (button).click();
      });
      await answered(page);
      assert.match(await text(page, `${entry} .status`), /Satisfier wins[^]*Avoider wins/);
    }));

  test("printing keeps every hash", () =>
    visit(good, DESKTOP, async (page) => {
      const printed = await printedText(page);
      const hashes = fs.readFileSync(join(certificates, "ledger.txt"), "utf8").match(/\b[\da-f]{64}\b/g);
      assert.equal(hashes?.filter((hash) => !printed.includes(hash)).length, 0);
    }));

  test("a failure is put in words, nothing is drawn from it, and names stay text", () =>
    visit(damaged, SMALL_PHONE, async (page) => {
      const verdict = await text(page, "#verdict");
      assert.ok(verdict.includes("Not verified") && verdict.includes(MARKUP_NAME));
      assert.match(await text(page, ".claim.failed"), /FAILED[^]*sim-k6-three-rules\.cert[^]*cut short[^]*FAILED[^]*missing/);
      assert.doesNotMatch(await text(page, "body"), /UnexpectedEnd|\b0 (bytes|B)\b|three rules win on K6, whatever/);
      assert.equal((await page.$$(".claim.failed")).length, 2);
      assert.equal((await page.$$("img, #sim .game, #card-slip-padding-printed")).length, 0);
      assert.match(await checked(page), /Not all checked 103 of 105/);
      assert.deepEqual(await cutOff(page), []);
    }));

  test("each failed file links to its claim", () =>
    visit(damaged, PHONE, async (page) => {
      const links = await page.$$("#verdict a");
      assert.equal(links.length, 2);
      await links[1].click();
      await page.waitForSelector(".claim:target");
      assert.match(await text(page, ".claim:target"), /Theorem 3[^]*slip-padding-printed\.cert/);
      assert.ok(await (await page.$(".claim:target"))?.isIntersectingViewport());
    }));

  test("a missing ledger is not reported as a pass", () =>
    visit(withoutLedger, DESKTOP, async (page) => {
      const verdict = await text(page, "#verdict");
      assert.match(verdict, /Not verified[^]*ledger\.txt: missing/);
      assert.doesNotMatch(verdict, /passed|os error/);
      assert.doesNotMatch(await checked(page), /✓/);
    }));
});
