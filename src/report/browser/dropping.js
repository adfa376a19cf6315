// Checks the files that the reader drops or chooses. One that is the file of an entry completes that entry.

import { agrees, check, entries, mark, pageChecked, partsLast, progress, sumUp } from "./checking.js";
import { causeOf, element, one } from "./dom.js";
import { refreshDrawers } from "./drawers.js";
import { baseName, embeddedIn, isPart, newSource, parts, sources } from "./files.js";

/** @typedef {import("./files.js").Source} Source */

const dropped = one("#dropped");
const chooser = /** @type {HTMLInputElement} */ (one("#drop input[type=file]"));

/** Entries that lacked a part, had a wrong one or met a limit may do better now. @type {() => [HTMLElement, Source][]} */
const unfinished = () =>
  [...sources].filter(([entry]) => entry.dataset.state === "unchecked" || (entry.id && entry.dataset.state === "rejected"));

/** A report stands for its certificates. Parsing it runs none of its scripts. @type {(file: File, name?: string) => Promise<Source[]>} */
async function sourcesOf(file, name = file.name) {
  if (!/\.html?$/i.test(name)) return [newSource(name, async () => file)];
  const report = new DOMParser().parseFromString(await file.text(), "text/html");
  return embeddedIn(report).map(([, source]) => ({ ...source, name: `${name}/${source.name}` }));
}

/** The files named `.cert` in a folder and below it. @type {(item: FileSystemEntry) => Promise<Source[]>} */
async function sourcesIn(item) {
  if (item.isFile) {
    if (!/\.cert$/i.test(item.name)) return [];
    const file = await new Promise((resolve, reject) => /** @type {FileSystemFileEntry} */ (item).file(resolve, reject));
    return sourcesOf(file, item.fullPath.slice(1));
  }
  const reader = /** @type {FileSystemDirectoryEntry} */ (item).createReader();
  /** @type {Source[]} */
  const found = [];
  for (;;) {
    /** @type {FileSystemEntry[]} */
    const batch = await new Promise((resolve, reject) => reader.readEntries(resolve, reject));
    if (batch.length === 0) return found;
    for (const inner of batch) found.push(...(await sourcesIn(inner)));
  }
}

/** @type {(source: Source) => HTMLElement} */
function newEntry(source) {
  const blank = /** @type {HTMLTemplateElement} */ (one("#new-entry")).content.firstElementChild;
  const entry = /** @type {HTMLElement} */ (blank?.cloneNode(true));
  entry.dataset.name = one(".name", entry).textContent = source.name;
  sources.set(entry, source);
  return entry;
}

/** @type {(entry: HTMLElement, source: Source, onRead: (name: string) => void) => Promise<void>} */
async function checkDropped(entry, source, onRead) {
  one(".now", entry).textContent = "Checking…";
  const finding = await check(source, (name) => {
    one(".now", entry).textContent = `Checking ${name}…`;
    onRead(name);
  });
  const isOwn = entries.includes(entry);
  if (finding.facts && !isOwn) one(".facts", entry).replaceWith(finding.facts);
  mark(entry, finding);
  if (isOwn) return refreshDrawers(entry);
  const twins = entries.filter((own) => agrees(own, finding));
  for (const twin of twins) {
    if (twin.dataset.state !== "verified") sources.set(twin, source);
    mark(twin, finding);
    refreshDrawers(twin);
  }
  if (twins.length > 0) one(".now", entry).append(". It is the file of ", element("a", { href: `#${twins[0].id}` }, "an entry above"), ".");
  else if (finding.facts && entries.some((own) => baseName(own.dataset.name ?? "") === baseName(source.name))) {
    one(".now", entry).append(". But it is not the file that this page lists under its name.");
  }
}

let queue = pageChecked;

/** @type {(coming: Promise<Source[]>[]) => void} */
function receive(coming) {
  const results = element("div", {}, element("p", {}, "Waiting for the checker…"));
  dropped.prepend(results);
  results.scrollIntoView({ block: "center" });
  const checkAll = async () => {
    const arrived = (await Promise.all(coming)).flat().toSorted(partsLast);
    parts.push(...arrived.filter(isPart));
    const earlier = unfinished();
    const fresh = arrived.map((source) => /** @type {[HTMLElement, Source]} */ ([newEntry(source), source]));
    results.replaceChildren(...fresh.map(([entry]) => entry));
    if (fresh.length === 0) results.append(element("p", {}, "There is no certificate in that."));
    const jobs = [...earlier, ...fresh];
    for (const [done, [entry, source]] of jobs.entries()) await checkDropped(entry, source, progress(done, jobs.length));
  };
  const fail = (/** @type {unknown} */ error) => results.replaceChildren(`That could not be read: ${causeOf(error)}`);
  queue = queue.then(checkAll).catch(fail).then(sumUp);
}

document.addEventListener("dragover", (event) => event.preventDefault());
document.addEventListener("drop", (event) => {
  const items = [...(event.dataTransfer?.items ?? [])].filter((item) => item.kind === "file");
  if (items.length === 0) return;
  event.preventDefault();
  /** @type {(item: DataTransferItem) => Promise<Source[]>} */
  const read = (item) => {
    const found = item.webkitGetAsEntry();
    return found?.isDirectory ? sourcesIn(found) : sourcesOf(/** @type {File} */ (item.getAsFile()));
  };
  receive(items.map(read));
});
chooser.addEventListener("change", () => {
  receive([...(chooser.files ?? [])].map((file) => sourcesOf(file)));
  chooser.value = "";
});
