// The game against Sim's three rules on the papers' page.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { DESKTOP, SMALL_PHONE, inEachBrowser } from "./browser.js";
import { answered, binary, certificates, cutOff, goTo, movesIn, text, texts, writeReport } from "./pages.js";

/** @typedef {import("puppeteer-core").Page} Page */

const url = writeReport([certificates], 0);

/** @type {(page: Page) => Promise<string[]>} */
const moves = async (page) => (await movesIn(page, "#sim")).map((move) => move.slice(-2));

/** @type {(page: Page, edge: string) => Promise<void>} */
async function play(page, edge) {
  await page.select("#sim select", edge);
  await page.click("#sim [data-action=play]");
  await answered(page);
}

/** @type {(edges: string[]) => boolean} */
function hasTriangle(edges) {
  /** @type {(a: string, b: string) => boolean} */
  const has = (a, b) => edges.includes([a, b].sort().join(""));
  return edges.some(([a, b]) => [..."012345"].some((c) => has(a, c) && has(b, c)));
}

/**
 * Compares the page with `sim-moves`, which uses no certificate and no symmetry.
 * @type {(page: Page) => Promise<void>}
 */
async function assertRulesShown(page) {
  const line = await moves(page);
  const reply = line.pop();
  const [red, blue] = [0, 1].map((side) => line.filter((_, turn) => turn % 2 === side).join(","));
  const expected = JSON.parse(execFileSync(binary, ["sim-moves", "--json", "--red", red, "--blue", blue]).toString());
  const points = (await text(page, "#sim caption")).match(/\d/g)?.join();
  const board = expected.mini_boards.find((/** @type {{points: number[]}} */ each) => each.points.join() === points);
  assert.ok(board.after_rule3.includes(reply));
  const [edges, ...rows] = await page.evaluate(() =>
    [...document.querySelectorAll("#sim tr")].map((row) =>
      [...row.children].slice(1).map((cell) => ({ text: cell.textContent, kept: !!cell.querySelector("strong") })),
    ),
  );
  const kept = rows.map((row) => edges.filter((_, i) => row[i].kept).map((edge) => edge.text));
  assert.deepEqual(kept, [board.after_rule1, board.after_rule2, board.after_rule3]);
  const counts = rows.slice(1).map((row) => Object.fromEntries(row.flatMap((cell, i) => (cell.text ? [[edges[i].text, Number(cell.text)]] : []))));
  assert.deepEqual(counts, [board.rule2_counts, board.rule3_counts]);
  const elsewhere = (await text(page, "#sim .log li:last-child")).match(/other mini-boards leave ([\d ]+)/)?.[1].split(" ") ?? [];
  assert.deepEqual([...board.after_rule3, ...elsewhere].sort(), expected.moves);
}

/** @type {(page: Page) => Promise<void>} */
async function assertReaderLost(page) {
  assert.match(await text(page, "#sim .status"), /The second player wins: the first player holds the losing set/);
  assert.equal((await page.$$("#sim .view .complete")).length, 3);
  const line = await moves(page);
  assert.equal(new Set(line).size, line.length);
  assert.ok(line.length >= 11);
  const lost = [0, 1].map((side) => hasTriangle(line.filter((_, turn) => turn % 2 === side)));
  assert.deepEqual(lost, [true, false]);
}

inEachBrowser((visit) => {
  test("varied games follow the three rules, and the reader loses each", () =>
    visit(url, DESKTOP, async (page) => {
      await goTo(page, "#sim");
      let seed = 1;
      for (let game = 0; game < 4; game++) {
        await page.click("#sim [data-action=restart]");
        await answered(page);
        for (let over = false; !over; ) {
          const all = (await texts(page, "#sim option")).slice(1);
          const safe = all.filter((label) => !label.includes("loses"));
          over = safe.length === 0;
          const choices = over ? all : safe;
          seed = (seed * 48271) % 2147483647;
          await play(page, choices[seed % choices.length].slice(0, 2));
          await (over ? assertReaderLost(page) : assertRulesShown(page));
        }
      }
    }));

  test("on a small phone the widest table fits, buttons are large, and owners differ in more than colour", () =>
    visit(url, SMALL_PHONE, async (page) => {
      await goTo(page, "#sim");
      for (const edge of ["01", "34", "25"]) await play(page, edge);
      assert.equal((await page.$$("#sim [scope=col]")).length, 10);
      assert.deepEqual(await cutOff(page), []);
      assert.ok(await page.$$eval("#sim button", (all) => all.every((each) => Math.min(each.offsetWidth, each.offsetHeight) >= 44)));
      const [red, blue] = await Promise.all(
        ["first", "second"].map((owner) => page.$eval(`#sim .${owner} path`, (ink) => getComputedStyle(ink).strokeDasharray)),
      );
      assert.notEqual(red, blue);
    }));
});
