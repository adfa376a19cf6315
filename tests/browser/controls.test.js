// A game's board and controls, by mouse, touch and keys.

import assert from "node:assert/strict";
import fs from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { DESKTOP, PHONE, SMALL_PHONE, inEachBrowser } from "./browser.js";
import { answered, avoidcertIn, centres, certificates, entryOf, goTo, movesIn, newFolder, text, writeReport } from "./pages.js";

/** @typedef {import("puppeteer-core").Page} Page */

const folder = newFolder();
const avoidcert = avoidcertIn(folder);
const LONG_NAMES = Array.from({ length: 10 }, (_, number) => `a_name_that_is_long_${number}`);
fs.writeFileSync(join(folder, "long.json"), JSON.stringify(LONG_NAMES.map((_, first) => [0, 1, 3].map((step) => LONG_NAMES[(first + step) % 10]))));
const GAMES = {
  k7: ["sim:7"],
  fano: [join(certificates, "../examples/fano.txt")],
  formula: [join(certificates, "../examples/differ.qdimacs")],
  long: ["long.json"],
  monotone: ["mnk:3,3,3", "--monotone"],
  offers: ["K4", "--pattern", "K3", "--rules", "waiter-client"],
};
for (const [name, game] of Object.entries(GAMES)) avoidcert("solve", ...game, "-o", `${name}.cert`);
avoidcert("ledger", ".");
const report = writeReport([folder], 0);
const [k7, fano, formula, long, monotone, offers] = Object.keys(GAMES).map(entryOf);

inEachBrowser((visit) => {
  for (const viewport of [DESKTOP, PHONE]) {
    test(`at a width of ${viewport.width}, no click along an edge of K7 claims another, and one that is unclear says so`, (t) =>
      visit(report, viewport, async (page) => {
        await goTo(page, k7);
        const tally = await page.$eval(
          `${k7} .game`,
          async (game) => {
            const boxes = [...game.querySelectorAll(".point rect")].map((point) => point.getBoundingClientRect());
            const points = boxes.map(({ x, y, width, height }) => [x + width / 2, y + height / 2]);
            /** @type {(target: Element | null, place?: object) => Promise<unknown>} */
            const click = (target, place) =>
              new Promise((resolve) => {
                target?.dispatchEvent(new MouseEvent("click", { bubbles: true, ...place }));
                if (game.ariaBusy === "false") resolve(undefined);
                else new MutationObserver((_, self) => resolve(self.disconnect())).observe(game, { attributes: true });
              });
            const counts = { right: 0, unclear: 0, other: 0 };
            for (const [b, to] of points.entries()) {
              for (const [a, from] of points.slice(0, b).entries()) {
                for (let step = 0; step < 15; step++) {
                  const [clientX, clientY] = [0, 1].map((axis) => Math.round(from[axis] + (to[axis] - from[axis]) * (0.15 + step * 0.05)));
                  await click(document.elementFromPoint(clientX, clientY), { clientX, clientY });
                  const isRight = game.querySelector(".log li")?.textContent === `The first player ${a}${b}`;
                  const isUnclear = !game.querySelector(".log li") && game.textContent.includes("either of two");
                  counts[isRight ? "right" : isUnclear ? "unclear" : "other"]++;
                  await click(game.querySelector("[data-action=restart]"));
                }
              }
            }
            return counts;
          },
        );
        t.diagnostic(JSON.stringify(tally));
        assert.ok(tally.other === 0 && tally.right >= 0.8 * 315, JSON.stringify(tally));
      }));
  }

  test("a tap on each handle of K7, or on two points, plays that edge", () =>
    visit(report, PHONE, async (page) => {
      await goTo(page, k7);
      const { names } = JSON.parse(avoidcert("show", "k7.cert", "--json", "--depth", "0"));
      const [[restart], points] = [await centres(page, `${k7} [data-action=restart]`), await centres(page, `${k7} .point rect`)];
      for (const [vertex, handle] of (await centres(page, `${k7} [data-vertex] rect`)).entries()) {
        await page.touchscreen.tap(...handle);
        assert.equal((await movesIn(page, k7))[0], `The first player ${names[vertex]}`);
        await page.mouse.click(...restart);
        await answered(page);
      }
      await page.mouse.click(...points[4]);
      assert.equal(await text(page, `${k7} .notice`), "From 4 to where?");
      await page.mouse.click(...points[1]);
      assert.equal((await movesIn(page, k7))[0], "The first player 14");
    }));

  test("a double click makes one move, on Play, on Move for me and on the board", () =>
    visit(report, DESKTOP, async (page) => {
      await goTo(page, k7);
      await page.select(`${k7} select`, "01");
      for (const [number, target] of ["[data-action=play]", "[data-action=auto]", '[data-vertex="20"] rect'].entries()) {
        await page.click(`${k7} ${target}`, { count: 2 });
        assert.equal((await movesIn(page, k7)).length, 2 * (number + 1));
        assert.equal(await text(page, `${k7} .notice`), "");
      }
    }));

  test("a tap plays the vertex under it, nothing shifts, and the last reply and the completed set are marked", () =>
    visit(report, PHONE, async (page) => {
      await goTo(page, fano);
      assert.match(await text(page, `${fano} .rules`), /Avoider loses on holding a whole losing set[^]*You are Avoider[^]*Click a vertex/);
      const places = () => centres(page, `${fano} button, ${fano} [data-vertex] rect`);
      const before = await places();
      await page.tap(`${fano} [data-vertex="2"] rect`);
      const [mine, reply] = await movesIn(page, fano);
      assert.equal(mine, "Avoider c");
      assert.deepEqual(await places(), before);
      assert.deepEqual(await centres(page, `${fano} .view .last rect`), await centres(page, `${fano} .view .second rect`));
      assert.equal(`Enforcer ${await page.$eval(`${fano} .view .second text`, (it) => it.textContent)}`, reply);
      await page.tap(`${fano} .view .second rect`);
      await answered(page);
      assert.match(await text(page, `${fano} .notice`), /^\w is taken/);
      await page.$eval(`${fano} [data-action=auto]`, (button) => [1, 2, 3].forEach(() => /** @type {HTMLElement} */ (button).click()));
      await answered(page);
      const [completed, held] = [await centres(page, `${fano} .view .complete rect`), await centres(page, `${fano} .view .first rect`)];
      assert.deepEqual(completed.map((place) => held.map(String).includes(String(place))), [true, true, true]);
    }));

  test("the keys play and undo", () =>
    visit(report, DESKTOP, async (page) => {
      await goTo(page, k7);
      await page.type(`${k7} select`, "25");
      await page.keyboard.press("Enter");
      assert.equal((await movesIn(page, k7))[0], "The first player 25");
      await page.keyboard.press("Tab");
      await page.keyboard.press("u");
      assert.deepEqual(await movesIn(page, k7), []);
    }));

  test("a click keeps to the order of a formula, makes an offer, or keeps the turn", () =>
    visit(report, DESKTOP, async (page) => {
      /** @type {(game: string, vertex: number) => Promise<string[]>} */
      const click = async (game, vertex) => {
        await goTo(page, game);
        await page.click(`${game} [data-vertex="${vertex}"] rect`);
        return movesIn(page, game);
      };
      assert.deepEqual(await click(formula, 2), []);
      assert.equal(await text(page, `${formula} .notice`), "X2 is out of order.");
      await click(offers, 0);
      assert.match(await page.$eval(`${offers} [data-vertex="0"]`, (it) => it.classList.value), /^offered/);
      await page.click(`${monotone} input`);
      assert.match((await click(monotone, 0)).at(-1) ?? "", / a1\+$/);
    }));

  test("on a small phone long names can be read, and zoomed", () =>
    visit(report, SMALL_PHONE, async (page) => {
      await goTo(page, long);
      const size = () => page.$eval(`${long} .view svg`, (svg) => 13 * (svg.getScreenCTM()?.a ?? 0));
      const before = await size();
      assert.ok(before >= 9, `${before}`);
      await page.tap(`${long} [data-action=grow]`);
      await page.tap(`${long} [data-action=auto]`);
      await answered(page);
      assert.ok((await size()) > 1.2 * before);
    }));
});
