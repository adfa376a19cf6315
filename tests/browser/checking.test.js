// The checker in the page: on the page's own certificates, on edited pages, and on what is dropped.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import { basename, dirname, join } from "node:path";
import { test } from "node:test";
import { fileURLToPath, pathToFileURL } from "node:url";
import { DESKTOP, PHONE, inEachBrowser } from "./browser.js";
import { avoidcertIn, binary, certificates, checked, entryOf, goTo, movesIn, newFolder, text, texts, writeReport } from "./pages.js";

/** @typedef {import("puppeteer-core").Page} Page */

const folder = newFolder();
const avoidcert = avoidcertIn(folder);
avoidcert("solve", "sim:6", "-o", "sim.cert");
avoidcert("solve", "mnk:3,3,3", "--rules", "maker-maker", "-o", "draw.cert");
avoidcert("ledger", ".");
const report = writeReport([folder], 0);
const sim = fs.readFileSync(join(folder, "sim.cert"));

const inParts = join(certificates, "../tests/frozen/v2-parts");
const partFiles = fs.readdirSync(inParts).filter((name) => name.startsWith("part-")).map((name) => join(inParts, name));
const root = join(inParts, "root.cert");
const reportOfParts = writeReport([inParts], 0);

/** The notes end a file, and none of the checkers reads them. So long ones make a large certificate. */
const large = newFolder();
const [bare, length] = [fs.readFileSync(join(certificates, "sim-k6-small-strategy.cert")), 9_000_000];
assert.equal(bare.at(-1), 0);
fs.writeFileSync(join(large, "large.cert"), Buffer.concat([bare.subarray(0, -1), Buffer.of(252), new Uint8Array(Uint32Array.of(length).buffer), Buffer.alloc(length)]));
fs.writeFileSync(join(large, "small.cert"), sim);
avoidcertIn(large)("ledger", ".");
const reportOfLarge = writeReport([large], 0);

/** @type {(name: string, contents: string | Buffer) => string} */
function saved(name, contents) {
  const path = join(newFolder(), name);
  fs.writeFileSync(path, contents);
  return path;
}

/** @type {(old: string, replacement: string) => string} */
const edited = (old, replacement) => pathToFileURL(saved("edited.html", fs.readFileSync(fileURLToPath(report), "utf8").replaceAll(old, replacement))).href;

/** @type {(page: Page, ...paths: string[]) => Promise<string>} */
async function choose(page, ...paths) {
  const before = (await page.$$("#dropped > div")).length;
  await (await page.$("input[type=file]"))?.uploadFile(...paths);
  await page.waitForSelector(`#dropped > div:nth-child(${before + 1})`);
  await checked(page);
  return text(page, "#dropped > div:first-child");
}

inEachBrowser((visit) => {
  test("each entry is checked, and has its file and its whole statement", () =>
    visit(report, PHONE, async (page) => {
      assert.match(await checked(page), /✓ Verified 2 of 2[^]*could lie/);
      assert.deepEqual(await texts(page, "main .now"), ["✓ Verified here and now", "✓ Verified here and now"]);
      const link = await page.$eval(`${entryOf("sim")} a[download="sim.cert"]`, (it) => it.href);
      assert.deepEqual(Buffer.from(link.split(",")[1], "base64"), sim);
      await page.click(`${entryOf("draw")} .whole summary`);
      const shown = await (await page.waitForSelector(`${entryOf("draw")} pre`))?.evaluate((it) => it.textContent);
      assert.equal(shown, execFileSync(join(dirname(binary), "avoidcert-check"), ["--statement", "draw.cert"], { cwd: folder }).toString());
    }));

  test("the zip file holds the folder, and passes the audit", () =>
    visit(reportOfParts, DESKTOP, async (page) => {
      assert.match(await checked(page), /✓ Verified/);
      const bytes = await page.evaluate(async () => {
        // This takes the file in place of the browser's download.
        const create = URL.createObjectURL;
        HTMLAnchorElement.prototype.click = () => {};
        /** @type {Promise<Blob>} */
        const offered = new Promise((resolve) => {
          URL.createObjectURL = (blob) => {
            if (blob instanceof Blob && blob.type !== "text/javascript") resolve(blob);
            return create(blob);
          };
        });
        document.getElementById("pack")?.click();
        return [...new Uint8Array(await (await offered).arrayBuffer())];
      });
      const zip = saved("all.zip", Buffer.from(bytes));
      execFileSync("unzip", ["-q", zip], { cwd: dirname(zip) });
      assert.deepEqual(fs.readdirSync(join(dirname(zip), "certificates")).toSorted(), fs.readdirSync(inParts).toSorted());
      assert.match(avoidcertIn(dirname(zip))("audit", "--ledger-only"), /s VERIFIED/);
    }));

  test("edited words do not pass, and the true ones are shown", () =>
    visit(edited("The second player wins Sim", "The first player wins Sim"), DESKTOP, async (page) => {
      assert.match(await checked(page), /✗ Not verified 1 of 2[^]*sim\.cert/);
      assert.match(await text(page, `${entryOf("sim")} .now`), /not what its file proves[^]*The second player wins Sim/);
    }));

  test("a damaged proof does not pass, whatever the audit said", () =>
    visit(edited(sim.toString("base64"), sim.subarray(0, -9).toString("base64")), DESKTOP, async (page) => {
      assert.match(await checked(page), /✗ Not verified 1 of 2/);
      assert.match(await text(page, `${entryOf("sim")} .now`), /Not verified here and now: rejected by rule “bytes”: cut short/);
    }));

  test("any certificate is checked and can be played, and a forgery is rejected by its rule", () =>
    visit(report, DESKTOP, async (page) => {
      const foreign = saved("sim.cert", fs.readFileSync(join(certificates, "sim-k7-winner.cert")));
      assert.match(await choose(page, foreign), /wins Sim on K7[^]*✓ Verified here and now\. But it is not the file/);
      await page.click("#dropped .games summary");
      await (await page.waitForSelector("#dropped [data-action=auto]"))?.click();
      assert.equal((await movesIn(page, "#dropped")).length, 2);
      // The board's size is the one byte in which two statements about Sim differ.
      const forged = Buffer.from(sim);
      forged[fs.readFileSync(foreign).findIndex((byte, place) => byte !== sim[place])] = 7;
      const refusal = await choose(page, saved("<img src=x>.cert", forged), saved("empty.cert", ""));
      assert.match(refusal, /^<img src=x>\.cert\s+✗ Not verified here and now: rejected by rule “\w+”[^]*empty\.cert\s+✗ Not verified/);
      assert.doesNotMatch(refusal, /✓/);
      assert.match(await checked(page), /✓ Verified 2 of 2/);
    }));

  test("a drop on the page is checked", () =>
    visit(report, DESKTOP, async (page) => {
      await page.evaluate((bytes) => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([new Uint8Array(bytes)], "copy.cert"));
        document.querySelector("h1")?.dispatchEvent(new DragEvent("drop", { bubbles: true, dataTransfer }));
      }, [...sim]);
      await checked(page);
      assert.match(await text(page, "#dropped"), /^copy\.cert[^]*✓ Verified here and now\. It is the file of an entry above/);
    }));

  test("a root waits for all its parts, and is then played through them", () =>
    visit(report, DESKTOP, async (page) => {
      assert.match(await choose(page, root, ...partFiles.slice(1)), new RegExp(`^${basename(root)}\\s+Not checked here: it needs ${basename(partFiles[0])}`));
      await choose(page, partFiles[0]);
      const entry = `#dropped [data-name="${basename(root)}"]`;
      assert.equal(await text(page, `${entry} .now`), "✓ Verified here and now");
      await page.click(`${entry} .games summary`);
      await (await page.waitForSelector(`${entry} [data-action=auto]`))?.evaluate((button) => [1, 2, 3].forEach(() => /** @type {HTMLElement} */ (button).click()));
      await movesIn(page, entry);
      assert.match(await text(page, `${entry} .log`), /in part-[\da-f]{16}\.cert/);
    }));

  test("a file that is too large for the page completes its entry", () =>
    visit(reportOfLarge, DESKTOP, async (page) => {
      assert.ok(fs.statSync(fileURLToPath(reportOfLarge)).size < 2_000_000);
      assert.match(await checked(page), /Not all checked 1 of 2[^]*large\.cert: too large for the page/);
      await choose(page, join(large, "large.cert"));
      assert.match(await checked(page), /✓ Verified 2 of 2/);
      await goTo(page, entryOf("large"));
      await page.click(`${entryOf("large")} [data-action=auto]`);
      assert.equal((await movesIn(page, entryOf("large"))).length, 2);
    }));

  test("another report is checked by this page's checker, and none of its words or scripts count", () =>
    visit(reportOfParts, DESKTOP, async (page) => {
      const lying = edited("The second player wins Sim", "<script>alert(1)</script><img src=x onerror=alert(2)>The first player wins Sim");
      const found = await choose(page, fileURLToPath(lying));
      assert.match(found, /has 2 entries, and holds the files of 2[^]*draw\.cert[^]*✓ Verified[^]*sim\.cert\s+The second player wins Sim[^]*✓ Verified/);
    }));
});
