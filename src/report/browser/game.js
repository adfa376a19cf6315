// Ties one game's controls and board to the player. `src/report/strategy.rs` writes them.

import { all, one } from "./dom.js";
import { edgeBetween, pick } from "./picking.js";

/** @typedef {(task: import("./engine.js").Task) => Promise<import("./engine.js").Answer>} Ask */

const ZOOM_STEP = 1.25;
/** In pixels. */
const WIDTHS = { least: 120, most: 20_000 };

export class Game {
  /** The reader's moves. @type {string[]} */
  #line = [];
  /** The first end of an edge, while it waits for the second. @type {Element | undefined} */
  #firstEnd;
  /** The vertex of the last click. @type {string | undefined} */
  #clicked;
  /** Each step waits for the answer to the last. */
  #steps = Promise.resolve();
  #waiting = 0;

  /** @param {HTMLElement} host @param {Ask} ask */
  constructor(host, ask) {
    this.host = host;
    this.ask = ask;
    this.board = one(".board", host);
    this.menu = /** @type {HTMLSelectElement} */ (one("select", host));
    host.addEventListener("click", (event) => this.#click(event));
    host.addEventListener("keydown", (event) => this.#press(event));
    this.board.addEventListener("pointermove", (event) => this.#preview(event.pointerType === "mouse" ? pick(this.board, event).vertex : undefined));
    this.board.addEventListener("pointerleave", () => this.#preview(undefined));
  }

  /** Shows the position that follows from a change to the line. @param {(line: string[]) => {line: string[], next?: string}} change */
  step(change = (line) => ({ line })) {
    this.#count(1);
    this.#steps = this.#steps.then(async () => {
      this.#show(await this.ask({ kind: "play", proof: Number(this.host.dataset.proof), ...change(this.#line) }));
      this.#count(-1);
    });
  }

  /** @param {number} change */
  #count(change) {
    this.#waiting += change;
    this.host.setAttribute("aria-busy", String(this.#waiting > 0));
  }

  /** @param {import("./engine.js").Answer} answer */
  #show({ error, line, menu, board, status, commentary }) {
    this.#notify(error ? `${error}.` : "");
    if (error) return;
    this.#line = line;
    const scrolled = this.board.querySelector(".view")?.scrollLeft ?? 0;
    this.board.innerHTML = board;
    this.board.querySelector(".view")?.scrollTo(scrolled, 0);
    this.menu.innerHTML = menu;
    one(".status", this.host).textContent = status;
    one(".commentary", this.host).innerHTML = commentary;
  }

  /** Replaces the last message, and the chosen point with it. @param {string} message @param {Element} [point] */
  #notify(message, point) {
    this.#firstEnd?.classList.remove("chosen");
    this.#firstEnd = point;
    point?.classList.add("chosen");
    one(".notice", this.host).textContent = message;
  }

  /** @param {string} next */
  #play(next) {
    this.step((line) => ({ line, next }));
  }

  /** @param {string | undefined} action */
  #act(action) {
    if (action === "play") {
      const chosen = this.menu.value;
      this.menu.value = "";
      if (chosen) this.#play(chosen);
      else this.#notify("Choose a move first.");
    }
    if (action === "auto") this.#play("");
    if (action === "undo") this.step((line) => ({ line: line.slice(0, -1) }));
    if (action === "restart") this.step(() => ({ line: [] }));
    if (action === "shrink") this.#zoom(1 / ZOOM_STEP);
    if (action === "grow") this.#zoom(ZOOM_STEP);
  }

  /** @param {number} factor */
  #zoom(factor) {
    const width = one(".view svg", this.board).getBoundingClientRect().width * factor;
    this.board.style.setProperty("--zoomed", `${Math.min(WIDTHS.most, Math.max(WIDTHS.least, width))}px`);
  }

  /** The second click of a double click makes no move. @param {MouseEvent} event */
  #click(event) {
    const isRepeat = event.detail > 1;
    const target = /** @type {HTMLElement} */ (event.target);
    if (!target.closest(".board .view")) {
      const { action } = target.dataset;
      if (!(isRepeat && (action === "play" || action === "auto"))) this.#act(action);
      return;
    }
    const { vertex, point, isUnclear } = pick(this.board, event);
    if (point) this.#choose(point);
    else if (isUnclear) this.#notify("That could be either of two. Click nearer to one.");
    else if (vertex && !(isRepeat && vertex === this.#clicked)) this.#claim(vertex);
  }

  /** @param {string} vertex */
  #claim(vertex) {
    this.#clicked = vertex;
    this.#play(`#${Number(vertex) + 1}${this.host.querySelector("input:checked") ? "+" : ""}`);
  }

  /** @param {Element} point */
  #choose(point) {
    const first = this.#firstEnd;
    if (!first) return this.#notify(`From ${point.parentElement?.textContent} to where?`, point);
    const edge = first === point ? undefined : edgeBetween(this.board, [first, point]);
    this.#notify(edge || first === point ? "" : "No edge joins those two.");
    if (edge) this.#claim(edge);
  }

  /** @param {string | undefined} vertex */
  #preview(vertex) {
    for (const shape of all(".aimed", this.board)) shape.classList.remove("aimed");
    for (const shape of all(`[data-vertex="${vertex}"]`, this.board)) shape.classList.add("aimed");
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    if (event.key === "Escape") this.#notify("");
    if (event.key === "Enter" && event.target === this.menu && this.menu.value) {
      event.preventDefault();
      this.#act("play");
    }
    // In the menu, a letter looks for a name.
    if (event.key === "u" && event.target !== this.menu && !event.ctrlKey && !event.metaKey) this.#act("undo");
  }
}
