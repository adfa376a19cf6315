// The bytes behind each entry, whether the page holds them or the reader has dropped them.

import { all } from "./dom.js";

/** @typedef {{name: string, key: number, contents: import("./engine.js").Contents}} Source `name` may have folders in it. */

let keys = 0;
/** @type {(name: string, contents: import("./engine.js").Contents) => Source} */
export const newSource = (name, contents) => ({ name, key: ++keys, contents });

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
    return [entry, newSource(entry.dataset.name ?? "", link.getAttribute("href") ?? "")];
  });

export const embedded = embeddedIn(document);
/** By entry. */
export const sources = new Map(embedded);
/** Every part that has come, the latest last. */
export const parts = embedded.map(([, source]) => source).filter(isPart);
/** The certificates that have asked for a part. @type {WeakSet<Source>} */
const roots = new WeakSet();

/**
 * Asks about a certificate. For a root the checker gets every part, since it takes none on trust. Of several with
 * one name it gets the latest, and one from the root's own folder before any other.
 * @param {typeof import("./engine.js").checker} engine
 * @param {Source} source
 * @param {import("./engine.js").Task} task
 * @param {(name: string) => void} [onRead]
 */
export async function askAbout(engine, source, task, onRead) {
  /** @type {(given: Source[]) => Promise<import("./engine.js").Answer>} */
  const askWith = (given) => {
    const files = new Map([...given, source].map(({ name, contents }) => [baseName(name), contents]));
    return engine.ask({ file: baseName(source.name), key: source.key, task }, files, onRead);
  };
  if (!roots.has(source)) {
    const answer = await askWith([]);
    if (!answer.missing) return answer;
    roots.add(source);
  }
  return askWith([...parts, ...parts.filter((part) => folderOf(part.name) === folderOf(source.name))]);
}
