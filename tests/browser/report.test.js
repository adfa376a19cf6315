// The report in a real browser. `.ci/browser` runs this.

import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import fs from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { fileURLToPath, pathToFileURL } from "node:url";
import { launch } from "./browser.js";

const repository = fileURLToPath(new URL("../..", import.meta.url));
const binary = process.env.AVOIDCERT ?? join(repository, "target/release/avoidcert");
const certificates = join(repository, "certificates");
const scratch = fs.mkdtempSync(join(tmpdir(), "avoidcert-"));
const browser = await launch();
after(async () => {
  await browser.close();
  fs.rmSync(scratch, { recursive: true });
});

function report(folder, name, exitCode) {
  const file = join(scratch, name);
  const { status, stderr } = spawnSync(binary, ["report", folder, "-o", file]);
  assert.equal(status, exitCode, `exit code ${status}: ${stderr}`);
  return pathToFileURL(file).href;
}

/** Also fails on any script error, dialog or request for a second file. */
async function visit(url, options, check) {
  const page = await browser.newPage({ offline: true, ...options });
  const surprises = [];
  page.on("pageerror", (error) => surprises.push(error.message));
  page.on("console", (message) => surprises.push(message.text()));
  page.on("dialog", (dialog) => surprises.push(dialog.message()));
  page.on("request", (request) => request.url() === url || surprises.push(request.url()));
  await page.goto(url);
  await check(page);
  await page.close();
  assert.deepEqual(surprises, []);
}

const good = report(certificates, "good.html", 0);
const moves = async (page) => (await page.textContent("#line")).split(" ").slice(1);
const labels = (page) => page.$$eval("#edges button", (buttons) => buttons.map((b) => b.ariaLabel));
const widerThanScreen = (page) =>
  page.evaluate(() => document.documentElement.scrollWidth > document.documentElement.clientWidth);

function hasTriangle(edges) {
  const has = (a, b) => edges.includes([a, b].sort().join(""));
  return edges.some(([a, b]) => [..."012345"].some((c) => has(a, c) && has(b, c)));
}

/** Compares the table on the page with `sim-moves`, which uses no certificate and no symmetry. */
async function assertRulesShown(page) {
  const line = await moves(page);
  const reply = line.pop();
  const [red, blue] = [0, 1].map((side) => line.filter((_, turn) => turn % 2 === side).join(","));
  const expected = JSON.parse(execFileSync(binary, ["sim-moves", "--json", "--red", red, "--blue", blue]));
  const points = (await page.textContent("#rules caption")).match(/\d/g).join();
  const board = expected.mini_boards.find((each) => each.points.join() === points);
  assert.ok(board.after_rule3.includes(reply));
  const [edges, ...rows] = await page.$$eval("#rules tr", (all) =>
    all.map((row) => [...row.cells].slice(1).map((cell) => ({ text: cell.textContent, kept: !!cell.querySelector("strong") }))),
  );
  const kept = rows.map((row) => edges.filter((_, i) => row[i].kept).map((edge) => edge.text));
  assert.deepEqual(kept, [board.after_rule1, board.after_rule2, board.after_rule3]);
  const counts = rows.slice(1).map((row) => Object.fromEntries(row.flatMap(({ text }, i) => (text ? [[edges[i].text, Number(text)]] : []))));
  assert.deepEqual(counts, [board.rule2_counts, board.rule3_counts]);
}

async function assertReaderLost(page) {
  assert.match(await page.textContent("#status"), /You completed the triangle \d{3}\. The certificate wins\./);
  const line = await moves(page);
  assert.equal(new Set(line).size, line.length);
  assert.ok(line.length >= 11);
  const lost = [0, 1].map((side) => hasTriangle(line.filter((_, turn) => turn % 2 === side)));
  assert.deepEqual(lost, [true, false]);
}

test("a whole game by Tab, arrows and Enter, then undo and restart", () =>
  visit(good, {}, async (page) => {
    const focused = () => page.evaluate(() => document.activeElement.ariaLabel ?? "");
    const pressUntil = async (key, wanted) => {
      for (let presses = 0; presses < 16 && !wanted.test(await focused()); presses++) await page.keyboard.press(key);
      return wanted.test(await focused());
    };
    assert.ok(await pressUntil("Tab", /^01/));
    while (await pressUntil("ArrowLeft", /free/)) {
      await page.keyboard.press("Enter");
      await assertRulesShown(page);
    }
    assert.ok(await pressUntil("ArrowRight", /loses at once/));
    await page.keyboard.press("Space");
    await assertReaderLost(page);
    const line = await moves(page);
    await page.keyboard.press("u");
    assert.deepEqual(await moves(page), line.slice(0, -1));
    await page.press("#restart", "Enter");
    assert.deepEqual(await moves(page), []);
  }));

test("varied games by typed digits follow the three rules", () =>
  visit(good, {}, async (page) => {
    let seed = 1;
    for (let game = 0; game < 5; game++) {
      await page.press("#restart", "Enter");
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

test("on a phone nothing sticks out, taps play, and owners differ in more than colour", () =>
  visit(good, { viewport: { width: 320, height: 640 }, hasTouch: true }, async (page) => {
    await page.$$eval("details", (all) => all.forEach((details) => details.setAttribute("open", "")));
    for (let turn = 0; turn < 3; turn++) await page.locator('#edges [aria-label$="free"]').last().tap();
    assert.equal((await moves(page)).length, 6);
    assert.equal(await widerThanScreen(page), false);
    const { width, height } = await page.locator("#edges button").first().boundingBox();
    assert.ok(Math.min(width, height) >= 44);
    const dashes = (owner) => page.$eval(`#game .edge.${owner} .ink`, (ink) => getComputedStyle(ink).strokeDasharray);
    assert.notEqual(await dashes("red"), await dashes("blue"));
  }));

test("failed certificates are shown as failed, and hostile names stay text", () => {
  const folder = join(scratch, "damaged");
  fs.cpSync(certificates, folder, { recursive: true });
  const sim = join(folder, "sim-k6-three-rules.cert");
  fs.truncateSync(sim, fs.statSync(sim).size - 2);
  const hostile = `"'><img src=x onerror=alert(1)><script>alert(2)${"W".repeat(90)}.cert`;
  fs.writeFileSync(join(folder, hostile), "");
  return visit(report(folder, "bad.html", 1), { viewport: { width: 320, height: 640 } }, async (page) => {
    const verdict = await page.textContent("#verdict");
    assert.ok(verdict.includes("Not verified") && verdict.includes(hostile));
    assert.match(await page.innerText(".claim.failed"), /FAILED[^]*sim-k6-three-rules\.cert[^]*rejected/);
    assert.equal(await page.locator(".claim.failed").count(), 1);
    assert.equal(await page.locator("img, script, #game").count(), 0);
    assert.equal(await widerThanScreen(page), false);
  });
});
