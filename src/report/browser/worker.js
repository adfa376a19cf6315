// A worker that runs the module. Its first message has the module's bytes, and each later one a request.
// `exports.rs` is the other side.

/// <reference lib="webworker" />

/** @type {Promise<WebAssembly.Module> | undefined} */
let compiled;
/** @type {{memory: WebAssembly.Memory, serve: (length: number) => void} | undefined} */
let running;
/** The files that this request may read, by name. @type {Map<string, import("./engine.js").Contents>} */
let given = new Map();
/** What the module takes next. */
let ready = new Uint8Array();
/** @type {{missing?: string}} */
let answer = {};

/** @type {(address: number, length: number) => Uint8Array} */
const memoryAt = (address, length) =>
  // An address over 2 GiB arrives as a negative number.
  new Uint8Array(/** @type {ArrayBuffer} */ (running?.memory.buffer), address >>> 0, length);
/** @type {(address: number, length: number) => string} */
const textAt = (address, length) => new TextDecoder().decode(memoryAt(address, length));

/** @type {(url: string) => Uint8Array<ArrayBuffer>} */
function decoded(url) {
  const text = atob(url.slice(url.indexOf(",") + 1));
  return new Uint8Array(text.length).map((_, place) => text.charCodeAt(place));
}

const page = {
  /** @type {(address: number, length: number, most: number) => number} */
  open_file(address, length, most) {
    const name = textAt(address, length);
    const file = given.get(name);
    if (!file) {
      answer.missing = name;
      return -1;
    }
    postMessage({ reading: name });
    ready = typeof file === "string" ? decoded(file) : new Uint8Array(new FileReaderSync().readAsArrayBuffer(file.slice(0, most)));
    return ready.length;
  },
  /** @type {(address: number) => void} */
  take(address) {
    memoryAt(address, ready.length).set(ready);
    ready = new Uint8Array();
  },
  /** @type {(address: number, length: number) => void} */
  give(address, length) {
    Object.assign(answer, JSON.parse(textAt(address, length)));
  },
};

addEventListener("message", async (/** @type {MessageEvent} */ { data }) => {
  if (!compiled) {
    compiled = WebAssembly.compile(data);
    return;
  }
  try {
    running ??= /** @type {NonNullable<typeof running>} */ ((await WebAssembly.instantiate(await compiled, { page })).exports);
    given = data.files;
    answer = {};
    ready = new TextEncoder().encode(JSON.stringify(data.request));
    running.serve(ready.length);
    postMessage(answer);
  } catch (error) {
    // A module that stopped halfway is in no state to go on.
    running = undefined;
    postMessage({ error: `the browser could not finish, perhaps for lack of memory (${error})` });
  }
});
