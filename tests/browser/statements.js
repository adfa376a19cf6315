// Gives the committed module each certificate that standard input names, in the current folder, and prints
// the name and the canonical text of each that it verifies. `.ci/agree` compares those with the other checkers'.

import fs from "node:fs";
import { gunzipSync } from "node:zlib";

const module = new WebAssembly.Module(gunzipSync(fs.readFileSync(new URL("../../src/report/browser/module.wasm.gz", import.meta.url))));
/** @type {Uint8Array} */
let ready;
/** @type {{text?: string}} */
let answer = {};

/** @type {(address: number, length: number) => Buffer} */
const bytesAt = (address, length) => Buffer.from(memory.buffer, address >>> 0, length);
/** @type {Record<string, (address: number, length: number) => unknown>} */
const page = {
  open_file(address, length) {
    const name = bytesAt(address, length).toString();
    return fs.existsSync(name) ? (ready = fs.readFileSync(name)).length : -1;
  },
  take: (address) => bytesAt(address, ready.length).set(ready),
  give: (address, length) => (answer = JSON.parse(bytesAt(address, length).toString())),
};
const { memory, serve } = /** @type {{memory: WebAssembly.Memory, serve: (length: number) => void}} */ (new WebAssembly.Instance(module, { page }).exports);

let printed = "";
for (const [key, file] of fs.readFileSync(0, "utf8").split("\n").filter(Boolean).entries()) {
  ready = Buffer.from(JSON.stringify({ file, key, budget: 1, task: { kind: "statement" } }));
  try {
    serve(ready.length);
  } catch (cause) {
    throw new Error(`the module stopped on ${file}`, { cause });
  }
  if (answer.text) printed += `${file}\n${answer.text}`;
}
process.stdout.write(printed);
