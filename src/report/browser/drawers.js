// What opens under an entry: its whole statement, and its games. Each is made when the reader first sees it.

import { all, element, one } from "./dom.js";
import { player } from "./engine.js";
import { askAbout, baseName, sources } from "./files.js";
import { Game } from "./game.js";

/** In characters. A longer statement is only offered as a file. */
const LONGEST_SHOWN = 1_000_000;
const STATEMENT_KEY =
  "This is the text whose hash is the digest. Vertices count from 1, and each line “set”, “edge” or “clause” gives one of those. " +
  "The file spec/canonical.md of avoidcert defines every word.";

/** @type {(entry: HTMLElement) => import("./game.js").Ask} */
const askerFor = (entry) => async (task) => {
  const source = sources.get(entry);
  const lacking = { error: `The page does not hold ${entry.dataset.name}. Drop the file here first` };
  const answer = source ? await askAbout(player, source, task) : /** @type {import("./engine.js").Answer} */ (lacking);
  return answer.missing ? { ...answer, error: `The page does not hold ${answer.missing}. Drop all the parts here first` } : answer;
};

/** @type {(host: HTMLElement, ask: import("./game.js").Ask) => Promise<void>} */
async function fillStatement(host, ask) {
  host.textContent = "Working…";
  const { error, text } = await ask({ kind: "statement" });
  if (error) return host.replaceChildren(`${error}.`);
  const download = `${baseName(/** @type {HTMLElement} */ (host.closest(".file")).dataset.name ?? "")}.txt`;
  const link = element("a", { download, href: URL.createObjectURL(new Blob([text])) }, "Save it as a file");
  const shown = text.length <= LONGEST_SHOWN ? element("pre", { tabIndex: 0 }, text) : element("p", {}, "It is too long to show here.");
  host.replaceChildren(element("p", { className: "fine" }, `${STATEMENT_KEY} `, link, "."), shown);
}

/** @type {WeakMap<HTMLElement, Game[]>} */
const games = new WeakMap();

/** @type {(host: HTMLElement) => HTMLElement} */
const entryOf = (host) => /** @type {HTMLElement} */ (host.closest(".file") ?? document.getElementById(host.dataset.entry ?? ""));

/** @type {(host: HTMLElement) => void} */
function connect(host) {
  games.set(host, all(".game", host).map((game) => new Game(game, askerFor(entryOf(host)))));
}

/** @type {(host: HTMLElement) => Promise<void>} */
async function fillGames(host) {
  host.textContent = "Working…";
  const { error, html } = await askerFor(entryOf(host))({ kind: "strategies" });
  if (error) return host.replaceChildren(`${error}.`);
  host.innerHTML = html;
  connect(host);
}

// The browser may lay a graph out otherwise than the page's writer did, so each is drawn again before its first move.
const inView = new IntersectionObserver((changes) => {
  for (const { target } of changes.filter((change) => change.isIntersecting)) {
    inView.unobserve(target);
    for (const game of games.get(/** @type {HTMLElement} */ (target)) ?? []) game.step();
  }
});

/** Fills the drawer if it is open and has nothing yet, or only a failure. @type {(drawer: HTMLElement) => void} */
function fill(drawer) {
  const host = one(":scope > div", drawer);
  if (!drawer.matches("[open]") || host.childElementCount > 0) return;
  if (drawer.matches(".whole")) fillStatement(host, askerFor(entryOf(host)));
  else fillGames(host);
}

/** For when an entry's file has come. @type {(entry: HTMLElement) => void} */
export function refreshDrawers(entry) {
  for (const drawer of all(".whole, .games", entry)) fill(drawer);
  for (const game of games.get(one(".strategies", entry)) ?? []) game.step();
}

for (const host of all(".strategies:has(.game)")) {
  connect(host);
  inView.observe(host);
}
document.addEventListener(
  "toggle",
  ({ target }) => {
    if (target instanceof HTMLElement && target.matches(".whole, .games")) fill(target);
  },
  // The event does not bubble.
  { capture: true },
);
document.documentElement.classList.add("running");
