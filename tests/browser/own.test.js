// The page for a user's own folder, and its games against a referee that knows only the sets.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { DESKTOP, SMALL_PHONE, inEachBrowser } from "./browser.js";
import { avoidcertIn, certificates, cutOff, entryOf, newFolder, printedText, writeReport } from "./pages.js";

/** @typedef {import("puppeteer-core").Page} Page */

const folder = newFolder();
const avoidcert = avoidcertIn(folder);

const ODD_NAMES = ["</script><img/src=x>", "\\input{x}%", "a^_~&$", "<!--"];
fs.writeFileSync(join(folder, "odd.json"), JSON.stringify([ODD_NAMES.slice(0, 3), ODD_NAMES.slice(1)]));
/** Between them these use cases, symmetries, pairs, a mirror, a reserve, a refuge and a potential, on every kind of board and clock. */
const GAMES = {
  fano: [join(certificates, "../examples/fano.txt")],
  tictactoe: ["mnk:3,3,3", "--rules", "maker-maker"],
  mirror: ["cube:3,3", "--rules", "avoider-avoider"],
  reserve: ["sim:6", "--rules", "avoider-avoider", "--moves", "01,02"],
  potential: ["mnk:5,5,5", "--rules", "maker-breaker"],
  mixed: ["mnk:4,4,4", "--rules", "maker-maker"],
  left: ["mnk:4,4,4"],
  path: ["P30", "--rules", "maker-breaker-domination"],
  ramsey: ["K5", "--pattern", "P4"],
  bias: ["mnk:3,3,3", "--bias", "2:1"],
  partners: ["P13", "--rules", "maker-breaker-domination", "--bias", "1:2"],
  beck: ["mnk:6,6,4", "--rules", "maker-breaker", "--bias", "1:3"],
  deadline: ["mnk:5,5,4", "--rules", "maker-breaker", "--within", "4"],
  refuge: ["mnk:5,5,4", "--within", "4"],
  symmetric: ["sim:6"],
  monotone: ["sim:5", "--monotone"],
  five: ["mnk:7,7,5", "--rules", "maker-maker"],
  large: ["sim:8"],
  odd: ["odd.json"],
};
const HITTING = {
  fastest: ["P3xP3", "--rules", "maker-breaker-domination", "--within", "4", "--timed", "dominator"],
  race: ["C8", "--rules", "maker-maker-domination"],
};
const OFFERS = {
  forced: ["K5", "--pattern", "K3", "--rules", "waiter-client"],
  escaped: ["K4", "--pattern", "K3", "--rules", "waiter-client"],
  built: ["K4", "--pattern", "P3", "--rules", "client-waiter"],
};
const ALL = { ...GAMES, ...HITTING, ...OFFERS };
for (const [name, game] of Object.entries(ALL)) avoidcert("solve", ...game, "-o", `${name}.cert`);
avoidcert("ledger", ".");
const report = writeReport([folder], 0);

/** @type {(page: Page, within: string) => Promise<(string | null)[]>} */
const labels = (page, within) =>
  page.evaluate((selector) => [...document.querySelectorAll(selector)].map((it) => it.textContent).toSorted(), `${within} [data-vertex] text`);

/**
 * Plays seeded random games in each of a card's strategies, and gives the moves and the status at each end.
 * @type {(page: Page, name: string) => Promise<{moves: string[], status: string}[][]>}
 */
const randomGames = (page, name) =>
  page.evaluate(async (selector) => {
    let seed = 1;
    const strategies = [];
    for (const host of document.querySelectorAll(selector)) {
      const menu = /** @type {HTMLSelectElement} */ (host.querySelector("select"));
      /** @type {(action: string) => Promise<unknown>} */
      const press = (action) =>
        new Promise((resolve) => {
          new MutationObserver((_, self) => host.ariaBusy === "false" && resolve(self.disconnect())).observe(host, { attributes: true });
          /** @type {HTMLElement} */ (host.querySelector(`[data-action=${action}]`)).click();
        });
      const games = [];
      while (games.length < 4) {
        await press("restart");
        while (menu.length > 1) {
          seed = (seed * 48271) % 2147483647;
          menu.selectedIndex = 1 + (seed % (menu.length - 1));
          await press("play");
          if (host.querySelector(".notice")?.textContent) throw new Error(host.querySelector(".notice")?.textContent);
        }
        const moves = [...host.querySelectorAll(".log li")].map((item) => item.textContent?.split(": ")[0] ?? "");
        games.push({ moves, status: host.querySelector(".status")?.textContent ?? "" });
      }
      strategies.push(games);
    }
    return strategies;
  }, `${entryOf(name)} .game`);

/** @type {(name: string, proof: number, game: {moves: string[], status: string}) => void} */
function referee(name, proof, { moves, status }) {
  const { statement, proofs, sets, holds, names } = shown[name];
  const held = new Map([...holds[0].map((/** @type {string} */ it) => [it, "first"]), ...holds[1].map((/** @type {string} */ it) => [it, "second"])]);
  for (const move of moves) {
    const [, player, vertex] = move.toLowerCase().match(/^(?:the )?(\w+)(?: player)? (.*?)\+?$/) ?? [];
    assert.ok(names.includes(vertex) && !held.has(vertex), `${name}: ${moves}`);
    held.set(vertex, player);
  }
  /** @type {(player: string, orFree?: boolean) => boolean} */
  const has = (player, orFree = false) =>
    sets.some((/** @type {string[]} */ set) => set.every((vertex) => held.get(vertex) === player || (orFree && !held.has(vertex))));
  const { player } = proofs[proof];
  const other = player === "first" ? "second" : "first";
  const makes = statement.includes("Maker");
  // At a deadline the free vertices stay free.
  const isTimed = GAMES[/** @type {keyof typeof GAMES} */ (name)].includes("--within");
  /** @type {Record<string, () => boolean>} */
  const goals = {
    enforcer: () => has("avoider"),
    avoider: () => !has("avoider", !isTimed),
    breaker: () => !has("maker", !isTimed),
    dominator: () => !has("staller", true),
  };
  const both = () => (statement.includes("draw") ? (makes ? has(player) || !has(other, true) : has(other) || !has(player, true)) : has(other) && !has(player));
  assert.ok((goals[player] ?? both)(), `${name}: ${moves}: ${status}`);
  assert.match(status, isTimed ? /in time/ : /wins|draw/);
  const completed = status.match(/ set \{(.*)\}\.$/)?.[1].split(" ") ?? [];
  assert.ok(completed.every((vertex) => held.has(vertex) && held.get(vertex) === held.get(completed[0])), `${name}: ${moves}: ${status}`);
}

/** The vertices that the log gives to one player. @type {(moves: string[], player: string) => string[]} */
const claimsOf = (moves, player) => moves.filter((move) => move.startsWith(`${player} `)).map((move) => move.slice(player.length + 1));

const shown = Object.fromEntries(Object.keys(ALL).map((name) => [name, JSON.parse(avoidcert("show", `${name}.cert`, "--json", "--sets", "--depth", "0"))]));

test("LaTeX sets every picture, and prints the names as they are", () => {
  const pictures = Object.keys(ALL).map((name) => avoidcert("show", `${name}.cert`, "--tikz"));
  const place = newFolder();
  fs.writeFileSync(join(place, "all.tex"), `\\documentclass{article}\\usepackage{tikz}\\begin{document}\n${pictures.join("\n")}\\end{document}`);
  execFileSync("pdflatex", ["-halt-on-error", "-no-shell-escape", "all.tex"], { cwd: place });
  assert.ok(execFileSync("pdftotext", ["all.pdf", "-"], { cwd: place }).toString().includes("\\input{x}%"));
});

inEachBrowser((visit) => {
  test("no strategy on the page fails against random play", () =>
    visit(report, DESKTOP, async (page) => {
      for (const name of Object.keys(GAMES)) {
        const strategies = await randomGames(page, name);
        assert.equal(strategies.length, shown[name].proofs.length);
        for (const [proof, games] of strategies.entries()) for (const game of games) referee(name, proof, game);
      }
    }));

  test("a hitter hits every set in time, and Client ends with a set just when the proof says so", () =>
    visit(report, DESKTOP, async (page) => {
      /** @type {(name: string, claims: string[]) => boolean} */
      const hitsAll = (name, claims) => shown[name].sets.every((/** @type {string[]} */ set) => set.some((vertex) => claims.includes(vertex)));
      for (const { moves } of (await randomGames(page, "fastest"))[0]) {
        const claims = claimsOf(moves, "Dominator");
        assert.ok(claims.length <= 4 && hitsAll("fastest", claims), `${moves}`);
      }
      for (const { moves } of (await randomGames(page, "race"))[0]) {
        assert.ok(hitsAll("race", claimsOf(moves, "The first player")) && !hitsAll("race", claimsOf(moves, "The second player")), `${moves}`);
      }
      for (const name of Object.keys(OFFERS)) {
        for (const { moves } of (await randomGames(page, name))[0]) {
          const kept = claimsOf(moves, "Client");
          const hasSet = shown[name].sets.some((/** @type {string[]} */ set) => set.every((vertex) => kept.includes(vertex)));
          assert.equal(hasSet, name !== "escaped", `${name}: ${moves}`);
        }
      }
    }));

  test("nothing is cut off, names stay text, and paper has every digest", () =>
    visit(report, SMALL_PHONE, async (page) => {
      assert.deepEqual(await cutOff(page), []);
      assert.deepEqual(await labels(page, entryOf("odd")), ODD_NAMES.toSorted());
      const printed = await printedText(page);
      for (const { digest } of Object.values(shown)) assert.ok(printed.includes(digest), digest);
    }));

  test("an SVG file is well formed, and has the names", () => {
    const file = join(newFolder(), "odd.svg");
    fs.writeFileSync(file, avoidcert("show", "odd.cert", "--svg"));
    return visit(pathToFileURL(file).href, DESKTOP, async (page) => {
      assert.deepEqual(await labels(page, "svg"), ODD_NAMES.toSorted());
    });
  });
});
