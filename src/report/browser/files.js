// The bytes behind each entry, whether the page holds them or the reader has dropped them.

import { all } from "./dom.js";
import { blobAt } from "./engine.js";

/** @typedef {{name: string, key: number, blob: () => Promise<Blob>}} Source `name` may have folders in it. */

let keys = 0;
/** @type {(name: string, load: () => Promise<Blob>) => Source} */
export function newSource(name, load) {
  /** @type {Promise<Blob> | undefined} */
  let loaded;
  return { name, key: ++keys, blob: () => (loaded ??= load()) };
}

/** @type {(name: string) => string} */
export const baseName = (name) => name.slice(name.lastIndexOf("/") + 1);
/** @type {(name: string) => string} */
const folderOf = (name) => name.slice(0, name.lastIndexOf("/") + 1);
/** @type {(source: Source) => boolean} */
export const isPart = ({ name }) => /^part-[\da-f]{16}\.cert$/.test(baseName(name));

/** The certificates in a report, by their entries. @type {(page: Document) => [HTMLElement, Source][]} */
export const embeddedIn = (page) =>
  all(".file[data-name] a[download][href^='data:']", page).map((link) => {
    const entry = /** @type {HTMLElement} */ (link.closest(".file"));
    return [entry, newSource(entry.dataset.name ?? "", () => blobAt(link.getAttribute("href") ?? ""))];
  });

export const embedded = embeddedIn(document);
/** By entry. */
export const sources = new Map(embedded);
/** Every part that has come, the latest last. */
export const parts = embedded.map(([, source]) => source).filter(isPart);

/**
 * Asks about a certificate. The checker gets every part, since it takes none on trust. Of several with one name it
 * gets the latest, and one from the certificate's own folder before any other.
 * @param {typeof import("./engine.js").checker} engine
 * @param {Source} source
 * @param {import("./engine.js").Task} task
 * @param {(name: string) => void} [onRead]
 */
export async function askAbout(engine, source, task, onRead) {
  const beside = parts.filter((part) => folderOf(part.name) === folderOf(source.name));
  const files = new Map();
  try {
    for (const each of isPart(source) ? [source] : [...parts, ...beside, source]) files.set(baseName(each.name), await each.blob());
  } catch {
    return /** @type {import("./engine.js").Answer} */ ({ error: "its bytes in the page are damaged" });
  }
  return engine.ask({ file: baseName(source.name), key: source.key, task }, files, onRead);
}
