// The checker and the player, each in a worker of its own so that a long check holds up no game.

import { causeOf, one } from "./dom.js";

/**
 * @typedef {{kind: "check" | "statement" | "strategies"}
 *   | {kind: "play", proof: number, line: string[], next?: string}
 *   | {kind: "pack", names: string[]}} Task
 * @typedef {Blob | string} Contents A file, or a `data:` URL in base 64.
 * @typedef {{file: string, key: number, task: Task}} Request
 * @typedef {{error?: string, rejected?: boolean, missing?: string}} Refusal `missing` is a file that it asked for in vain.
 * @typedef {{line: string[], menu: string, board: string, status: string, commentary: string}} Scene
 * @typedef {Refusal & Scene & {html: string, text: string, url: string}} Answer It has the fields of its task, unless it is a refusal.
 */

/** @type {(url: string) => Promise<Blob>} */
export const blobAt = async (url) => (await fetch(url)).blob();

/** @type {() => Promise<Worker>} */
async function startWorker() {
  const packed = await blobAt(one("#module").textContent);
  const module = await new Response(packed.stream().pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
  const worker = new Worker(URL.createObjectURL(new Blob([one("#worker").textContent], { type: "text/javascript" })));
  worker.postMessage(module, [module]);
  return worker;
}

class Engine {
  /** @type {Promise<Worker> | undefined} */
  #worker;
  /** @type {Promise<unknown>} */
  #last = Promise.resolve();

  /**
   * Requests are answered in order. A failure of any kind comes as a refusal.
   * @param {Request} request
   * @param {Map<string, Contents>} files
   * @param {(name: string) => void} onRead
   * @returns {Promise<Answer>}
   */
  ask(request, files, onRead = () => {}) {
    const budget = Math.max(1, Math.trunc(/** @type {HTMLInputElement} */ (one("#budget")).valueAsNumber) || 1);
    const send = async () => {
      const worker = await (this.#worker ??= startWorker());
      return new Promise((resolve, reject) => {
        worker.onmessage = ({ data }) => ("reading" in data ? onRead(data.reading) : resolve(data));
        worker.onerror = () => {
          this.#worker = undefined;
          reject(new Error("the browser would not run the checker"));
        };
        worker.postMessage({ request: { ...request, budget }, files });
      });
    };
    const answer = this.#last.then(send).catch((error) => ({ error: causeOf(error) }));
    this.#last = answer;
    return answer;
  }
}

export const checker = new Engine();
export const player = new Engine();
