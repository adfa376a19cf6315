// Checks the page's certificates, and says so in each entry and at the top.

import { all, element, one, parsed } from "./dom.js";
import { blobAt, checker, player } from "./engine.js";
import { askAbout, embedded, isPart } from "./files.js";

/**
 * @typedef {import("./files.js").Source} Source
 * @typedef {"verified" | "rejected" | "unchecked"} State
 * @typedef {{state: State, words: string, facts?: HTMLElement}} Finding `facts` are those of a verified file.
 */

/** The page's own entries, as against those of dropped files. */
export const entries = all("main .file[data-name]");
const banner = one("#now");
const bar = /** @type {HTMLProgressElement} */ (one("progress", banner));
const MOST_LINKS = 20;

/** @type {(source: Source, onRead: (name: string) => void) => Promise<Finding>} */
async function check(source, onRead) {
  const { error, rejected, missing, html } = await askAbout(checker, source, { kind: "check" }, onRead);
  if (missing) return { state: "unchecked", words: `Not checked here: it needs ${missing}. Drop all its parts on the page.` };
  if (rejected) return { state: "rejected", words: `✗ Not verified here and now: ${error}` };
  if (error) return { state: "unchecked", words: `Not checked here: ${error}` };
  return { state: "verified", words: "✓ Verified here and now", facts: parsed(html) };
}

/** An entry passes only if it says just what the checker found. @type {(entry: HTMLElement, finding: Finding) => void} */
export function mark(entry, finding) {
  const line = one(".now", entry);
  if (finding.facts && finding.facts.textContent !== one(".facts", entry).textContent) {
    entry.dataset.state = "rejected";
    line.replaceChildren("✗ This entry is not what its file proves. Checked here and now, the file says:", finding.facts);
  } else {
    entry.dataset.state = finding.state;
    line.textContent = finding.words;
  }
}

/** @type {(tone: string, headline: string, words: string) => void} */
function announce(tone, headline, words) {
  banner.className = `banner ${tone}`;
  one("strong", banner).textContent = headline;
  one("strong + span", banner).textContent = words;
}

function sumUp() {
  const verified = entries.filter((entry) => entry.dataset.state === "verified");
  const rejected = entries.filter((entry) => entry.dataset.state === "rejected");
  const others = entries.filter((entry) => entry.dataset.state !== "verified" && entry.dataset.state !== "rejected");
  const count = `${verified.length} of ${entries.length}`;
  if (rejected.length > 0) announce("failed", "✗ Not verified", `${rejected.length} of ${entries.length} failed here.`);
  else if (others.length > 0 || entries.length === 0) announce("waiting", "Not all checked", `${count} proofs are verified.`);
  else if (one("#verdict").matches(".failed")) announce("waiting", "The proofs are verified", `All ${entries.length} hold, but the audit’s problems remain.`);
  else announce("", "✓ Verified", `${count} proofs in this page hold, and prove what their entries say.`);

  const left = [...rejected, ...others];
  const items = left.slice(0, MOST_LINKS).map((entry) => {
    const why = entry.matches(".failed") ? "failed the audit, and is not in the page" : (entry.dataset.state ?? "too large for the page");
    return element("li", {}, element("a", { href: `#${entry.id}` }, entry.dataset.name ?? ""), `: ${why}`);
  });
  if (left.length > MOST_LINKS) items.push(element("li", {}, `and ${left.length - MOST_LINKS} more`));
  one("ul", banner).replaceChildren(...items);
  bar.hidden = true;
}

/** Parts come last, since their root checks them too. @type {(a: Source, b: Source) => number} */
export const partsLast = (a, b) => Number(isPart(a)) - Number(isPart(b));

/**
 * Checks each source in turn, and hands on what it finds. A long page is slow to lay out, so it changes only now and then.
 * @param {[HTMLElement, Source][]} jobs
 * @param {(entry: HTMLElement, finding: Finding, source: Source) => void} show
 */
export async function checkEach(jobs, show) {
  /** @type {Parameters<typeof show>[]} */
  const found = [];
  let [done, reading] = [0, ""];
  const update = () => {
    for (const each of found.splice(0)) show(...each);
    Object.assign(bar, { hidden: false, max: jobs.length, value: done });
    announce("waiting", "Checking…", `${done} of ${jobs.length} done. ${reading}`);
  };
  update();
  const timer = setInterval(update, Math.max(200, entries.length / 10));
  for (const [entry, source] of jobs) {
    found.push([entry, await check(source, (name) => (reading = name)), source]);
    done++;
  }
  clearInterval(timer);
  update();
  sumUp();
}

async function saveAll() {
  const files = new Map(embedded.map(([, { name, contents }]) => [name, contents]));
  for (const link of /** @type {HTMLAnchorElement[]} */ (all("#ledger"))) files.set(link.download, link.href);
  const { error, url } = await player.ask({ file: "", key: 0, task: { kind: "pack", names: [...files.keys()] } }, files);
  if (error) one("#pack").after(` It failed: ${error}.`);
  else element("a", { download: "certificates.zip", href: URL.createObjectURL(await blobAt(url)) }).click();
}

one("#pack").addEventListener("click", saveAll);
export const pageChecked = checkEach(embedded.toSorted(([, a], [, b]) => partsLast(a, b)), mark);
