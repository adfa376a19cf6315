// The game of Sim on the papers' page, by mouse, touch and keys.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { DESKTOP, PHONE, SMALL_PHONE, inEachBrowser } from "./browser.js";
import { binary, certificates, cutOff, text, writeReport } from "./pages.js";

/** @typedef {import("puppeteer-core").Page} Page */

const url = writeReport([certificates], 0);

/** @type {(page: Page) => Promise<string[]>} */
const moves = async (page) => (await text(page, "#line")).split(" ").slice(1);
/** @type {(page: Page) => Promise<string[]>} */
const labels = (page) => page.evaluate(() => [...document.querySelectorAll("#edges button")].map((each) => each.ariaLabel ?? ""));
/** @type {(page: Page, digits: string) => Promise<void>} */
const type = (page, digits) => page.type("#edges button", digits);
/** @type {(name: string) => string} */
const button = (name) => `#edges [aria-label^="${name}"]`;

/**
 * To a whole pixel, since Firefox rounds any other position again at the first tap.
 * @type {(page: Page) => Promise<void>}
 */
const scrollToGame = (page) => page.$eval("#game", (game) => scrollTo(0, Math.round(scrollY + game.getBoundingClientRect().y)));

/** @type {(page: Page, selector: string) => Promise<[number, number][]>} */
const centres = (page, selector) =>
  page.evaluate(
    (wanted) =>
      [...document.querySelectorAll(wanted)].map((each) => {
        const { x, y, width, height } = each.getBoundingClientRect();
        return /** @type {[number, number]} */ ([Math.round(x + width / 2), Math.round(y + height / 2)]);
      }),
    selector,
  );

/** @type {(page: Page, edge: string) => Promise<[number, number]>} */
async function middleOf(page, edge) {
  const points = await centres(page, "#game .point circle");
  const [a, b] = [...edge].map((point) => points[Number(point)]);
  return [Math.round((a[0] + b[0]) / 2), Math.round((a[1] + b[1]) / 2)];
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
  const points = (await text(page, "#rules caption")).match(/\d/g)?.join();
  const board = expected.mini_boards.find((/** @type {{points: number[]}} */ each) => each.points.join() === points);
  assert.ok(board.after_rule3.includes(reply));
  const [edges, ...rows] = await page.evaluate(() =>
    [...document.querySelectorAll("#rules tr")].map((row) =>
      [...row.children].slice(1).map((cell) => ({ text: cell.textContent, kept: !!cell.querySelector("strong") })),
    ),
  );
  const kept = rows.map((row) => edges.filter((_, i) => row[i].kept).map((edge) => edge.text));
  assert.deepEqual(kept, [board.after_rule1, board.after_rule2, board.after_rule3]);
  const counts = rows.slice(1).map((row) => Object.fromEntries(row.flatMap((cell, i) => (cell.text ? [[edges[i].text, Number(cell.text)]] : []))));
  assert.deepEqual(counts, [board.rule2_counts, board.rule3_counts]);
  const elsewhere = (await text(page, "#status")).match(/Other mini-boards leave ([\d ]+)/)?.[1].split(" ") ?? [];
  assert.deepEqual([...board.after_rule3, ...elsewhere].sort(), expected.moves);
}

/** @type {(page: Page) => Promise<void>} */
async function assertReaderLost(page) {
  assert.match(await text(page, "#status"), /You completed the triangle \d{3}\. The certificate wins\./);
  const line = await moves(page);
  assert.equal(new Set(line).size, line.length);
  assert.ok(line.length >= 11);
  const lost = [0, 1].map((side) => hasTriangle(line.filter((_, turn) => turn % 2 === side)));
  assert.deepEqual(lost, [true, false]);
}

inEachBrowser((visit) => {
  test("a whole game by Tab, arrows and Enter, then undo and restart", () =>
    visit(url, DESKTOP, async (page) => {
      const focused = () => page.evaluate(() => document.activeElement?.ariaLabel ?? "");
      /** @type {(key: import("puppeteer-core").KeyInput, wanted: RegExp) => Promise<boolean>} */
      const pressUntil = async (key, wanted) => {
        for (let presses = 0; presses < 30 && !wanted.test(await focused()); presses++) await page.keyboard.press(key);
        return wanted.test(await focused());
      };
      assert.ok(await pressUntil("Tab", /^01/));
      while (await pressUntil("ArrowLeft", /free/)) {
        await page.keyboard.press("Enter");
        await assertRulesShown(page);
      }
      assert.ok(await pressUntil("ArrowRight", /loses at once/));
      await page.keyboard.press(" ");
      await assertReaderLost(page);
      const line = await moves(page);
      await page.keyboard.press("u");
      assert.deepEqual(await moves(page), line.slice(0, -1));
      await page.focus("#restart");
      await page.keyboard.press("Enter");
      assert.deepEqual(await moves(page), []);
    }));

  test("varied games by typed digits follow the three rules", () =>
    visit(url, DESKTOP, async (page) => {
      let seed = 1;
      for (let game = 0; game < 5; game++) {
        await page.click("#restart");
        for (let over = false; !over; ) {
          const all = await labels(page);
          const safe = all.filter((label) => label.endsWith("free"));
          over = safe.length === 0;
          const choices = over ? all.filter((label) => label.endsWith("at once")) : safe;
          seed = (seed * 48271) % 2147483647;
          await page.keyboard.type(choices[seed % choices.length].slice(0, 2));
          await (over ? assertReaderLost(page) : assertRulesShown(page));
        }
      }
    }));

  test("a tie names the moves of the other mini-boards", () =>
    visit(url, DESKTOP, async (page) => {
      await type(page, "01");
      assert.match(await text(page, "#status"), /mini-board 012.* tie 02 12\. Other mini-boards leave 03 04 05 13 14 15\./);
    }));

  test("a click or a tap on the middle of an edge, or a little off it, plays that edge", () =>
    visit(url, PHONE, async (page) => {
      await scrollToGame(page);
      const edges = (await labels(page)).map((label) => label.slice(0, 2));
      const [restart] = await centres(page, "#restart");
      const played = [];
      for (const edge of edges) {
        const [x, y] = await middleOf(page, edge);
        for (const press of [() => page.mouse.click(x, y), () => page.touchscreen.tap(x + 5, y - 5)]) {
          await press();
          played.push((await moves(page))[0]);
          await page.mouse.click(...restart);
        }
      }
      assert.deepEqual(played, edges.flatMap((edge) => [edge, edge]));
    }));

  test("clicks on two points play their edge", () =>
    visit(url, DESKTOP, async (page) => {
      await scrollToGame(page);
      const points = await centres(page, "#game .point circle");
      for (const point of [4, 1]) await page.mouse.click(...points[point]);
      assert.equal((await moves(page))[0], "14");
    }));

  test("U undoes after a click on the board", () =>
    visit(url, DESKTOP, async (page) => {
      await scrollToGame(page);
      await page.mouse.click(...(await middleOf(page, "01")));
      assert.equal((await moves(page)).length, 2);
      await page.keyboard.press("u");
      assert.deepEqual(await moves(page), []);
    }));

  test("a first digit is shown, and lapses or is cancelled", () =>
    visit(url, DESKTOP, async (page) => {
      const chosen = () => page.$$eval("#game .point.chosen", (points) => points.map((point) => point.textContent));
      await type(page, "3");
      assert.deepEqual(await chosen(), ["3"]);
      assert.match(await text(page, "#notice"), /From point 3/);
      await page.waitForSelector("#notice:empty", { timeout: 10_000 });
      await page.keyboard.type("5");
      assert.deepEqual([await moves(page), await chosen()], [[], ["5"]]);
      await page.keyboard.press("Escape");
      assert.deepEqual(await chosen(), []);
    }));

  test("a move that cannot be made gets a message", () =>
    visit(url, DESKTOP, async (page) => {
      await type(page, "01");
      /** @type {[() => Promise<void>, RegExp][]} */
      const attempts = [
        [() => page.keyboard.type("10"), /01 is already yours/],
        [() => page.click(button("02")), /02 is already the certificate’s/],
        [async () => page.mouse.click(...(await middleOf(page, "01"))), /01 is already yours/],
        [() => page.keyboard.type("33"), /two different points/],
        [() => page.keyboard.type("7"), /0 to 5/],
      ];
      for (const [attempt, message] of attempts) {
        await attempt();
        assert.match(await text(page, "#game"), message);
      }
      assert.deepEqual(await moves(page), ["01", "02"]);
    }));

  test("on a phone a double tap plays once, and repeated taps on Undo all land", () =>
    visit(url, PHONE, async (page) => {
      await scrollToGame(page);
      const places = () => centres(page, "#game button, #game .point circle");
      const [before, [edge], [undo]] = [await places(), await centres(page, button("35")), await centres(page, "#undo")];
      for (let tap = 0; tap < 2; tap++) await page.touchscreen.tap(...edge);
      assert.equal((await moves(page)).length, 2);
      for (let turn = 0; turn < 4; turn++) {
        await page.touchscreen.tap(...(await centres(page, '#edges [aria-label$="free"]'))[0]);
        assert.deepEqual(await places(), before);
      }
      assert.equal((await moves(page)).length, 10);
      for (let tap = 0; tap < 5; tap++) await page.touchscreen.tap(...undo);
      assert.deepEqual(await moves(page), []);
    }));

  test("on a small phone the widest table fits, buttons are large, and owners differ in more than colour", () =>
    visit(url, SMALL_PHONE, async (page) => {
      await type(page, "013425");
      assert.equal((await page.$$("#rules thead [scope=col]")).length, 10);
      assert.deepEqual(await cutOff(page), []);
      assert.ok(await page.$eval("#edges button", (each) => Math.min(each.offsetWidth, each.offsetHeight) >= 44));
      const [red, blue] = await Promise.all(
        ["red", "blue"].map((owner) => page.$eval(`#game .edge.${owner} .ink`, (ink) => getComputedStyle(ink).strokeDasharray)),
      );
      assert.notEqual(red, blue);
    }));
});
