// Checks the files that the reader drops or chooses. One that is the file of an entry completes that entry.

import { checkEach, entries, mark, pageChecked, partsLast } from "./checking.js";
import { all, causeOf, element, one } from "./dom.js";
import { refreshDrawers } from "./drawers.js";
import { baseName, embeddedIn, isPart, newSource, parts, sources } from "./files.js";

/** @typedef {import("./files.js").Source} Source */

const dropped = one("#dropped");

/** Entries that lacked a part, had a wrong one or met a limit may do better now. @type {() => [HTMLElement, Source][]} */
const unfinished = () =>
  [...sources].filter(([entry]) => entry.dataset.state === "unchecked" || (entry.id && entry.dataset.state === "rejected"));

/** A report stands for its certificates. Parsing it runs none of its scripts. @type {(file: File, results: HTMLElement) => Promise<Source[]>} */
async function sourcesOf(file, results) {
  const name = file.webkitRelativePath || file.name;
  if (!/\.html?$/i.test(name)) return [newSource(name, file)];
  const report = new DOMParser().parseFromString(await file.text(), "text/html");
  const found = embeddedIn(report).map(([, source]) => ({ ...source, name: `${name}/${source.name}` }));
  const listed = all(".file[data-name]", report).length;
  results.append(element("p", { className: "now" }, `${name} has ${listed} entries, and holds the files of ${found.length}. Only those are checked, and none of its words.`));
  return found;
}

/** @type {(source: Source) => HTMLElement} */
function newEntry(source) {
  const blank = /** @type {HTMLTemplateElement} */ (one("#new-entry")).content.firstElementChild;
  const entry = /** @type {HTMLElement} */ (blank?.cloneNode(true));
  entry.dataset.name = one(".name", entry).textContent = source.name;
  one(".now", entry).textContent = "Checking…";
  sources.set(entry, source);
  return entry;
}

/** The page's own entries, by the last of their facts, which is the file's hash. */
const byHash = new Map();
for (const entry of entries) {
  const hash = entry.querySelector(".facts")?.lastChild?.textContent;
  if (!byHash.has(hash)) byHash.set(hash, []);
  byHash.get(hash).push(entry);
}
const names = new Set(entries.map((entry) => baseName(entry.dataset.name ?? "")));

/** @type {(entry: HTMLElement, finding: import("./checking.js").Finding, source: Source) => void} */
function show(entry, finding, source) {
  const isOwn = entry.id !== "";
  if (finding.facts && !isOwn) one(".facts", entry).replaceWith(finding.facts);
  mark(entry, finding);
  if (isOwn) refreshDrawers(entry);
  if (isOwn || !finding.facts) return;
  /** @type {HTMLElement[]} */
  const twins = byHash.get(finding.facts.lastChild?.textContent) ?? [];
  for (const twin of twins.filter((it) => it.dataset.state !== "verified")) {
    sources.set(twin, source);
    // A copy, since an entry that says otherwise shows these facts too.
    mark(twin, { ...finding, facts: /** @type {HTMLElement} */ (finding.facts.cloneNode(true)) });
    refreshDrawers(twin);
  }
  if (twins.length > 0) one(".now", entry).append(". It is the file of ", element("a", { href: `#${twins[0].id}` }, "an entry above"), ".");
  else if (names.has(baseName(source.name))) one(".now", entry).append(". But it is not the file that this page lists under its name.");
}

/** Begins the results of a drop, above any earlier ones. @type {(words: string) => HTMLElement} */
function say(words) {
  const results = element("div", {}, element("p", {}, words));
  dropped.prepend(results);
  results.scrollIntoView({ block: "center" });
  return results;
}

let queue = pageChecked;

/** @type {(files: File[]) => void} */
function receive(files) {
  const results = say("Waiting for the checker…");
  const checkAll = async () => {
    const arrived = (await Promise.all(files.map((file) => sourcesOf(file, results)))).flat().toSorted(partsLast);
    parts.push(...arrived.filter(isPart));
    const earlier = unfinished();
    const fresh = arrived.map((source) => /** @type {[HTMLElement, Source]} */ ([newEntry(source), source]));
    for (const [entry] of fresh) results.append(entry);
    one("p", results).replaceWith(fresh.length === 0 ? "There is no certificate in that." : "");
    await checkEach([...earlier, ...fresh], show);
  };
  const fail = (/** @type {unknown} */ error) => results.replaceChildren(`That could not be read: ${causeOf(error)}`);
  queue = queue.then(checkAll).catch(fail);
}

document.addEventListener("dragover", (event) => event.preventDefault());
document.addEventListener("drop", (event) => {
  const items = [...(event.dataTransfer?.items ?? [])].filter((item) => item.kind === "file");
  if (items.length === 0) return;
  event.preventDefault();
  // Chromium lets no page on a disk look into a folder that is dropped.
  if (items.some((item) => item.webkitGetAsEntry()?.isDirectory)) say("That is a folder. Drop its files, or choose it above.");
  else receive([...(event.dataTransfer?.files ?? [])]);
});
for (const chooser of /** @type {HTMLInputElement[]} */ (all("#drop input[type=file]"))) {
  chooser.addEventListener("change", () => {
    receive([...(chooser.files ?? [])].filter((file) => !chooser.webkitdirectory || /\.cert$/i.test(file.name)));
    chooser.value = "";
  });
}
