// Plays a strategy's table, which `src/play/table.rs` writes, and ties it to its picture and controls.
// Moves and players are numbers.

/**
 * @typedef {[replies: [move: number, reason: number][], state: number, symmetry: number]} Answer
 * @typedef {{pairs: number[][], reserve: number[], refuge: number[], potentials: [region: number[], sets: number[][]][]}} Rule
 * @typedef {{moves?: [move: number, answer: Answer][], rule?: Rule, over?: string}} State
 * @typedef {object} Table
 * @property {string[]} names
 * @property {string[]} players
 * @property {number} prover
 * @property {string} you
 * @property {boolean} makes
 * @property {boolean} offers
 * @property {(number | null)[]} owners
 * @property {Answer} opening
 * @property {State[]} states
 * @property {string[]} reasons
 * @property {number[][]} symmetries
 * @property {[set: number[], ending: string][][]} sets
 * @property {string} full
 * @property {number[]} movers
 * @property {number} bias
 */

class Game {
  /** @param {Table} table */
  constructor(table) {
    this.table = table;
    this.owners = [...table.owners];
    /** @type {{player: number, move: number, reason?: string}[]} */
    this.turns = [];
    /** @type {number[]} */
    this.offered = [];
    /** @type {State} */
    this.state = {};
    /** The state's number for each move on the real board. */
    this.inState = [...table.names.keys()];
    this.follow(table.opening);
  }

  legalMoves() {
    const { moves, rule } = this.state;
    return rule ? this.free() : (moves ?? []).map(([move]) => this.inState.indexOf(move)).toSorted((a, b) => a - b);
  }

  /** Makes a legal move for the reader, and the strategy's replies. @param {number} move */
  play(move) {
    const { moves, rule } = this.state;
    const { prover, movers } = this.table;
    this.claim(1 - prover, move);
    const listed = moves?.find(([its]) => its === this.inState[move]);
    if (listed) this.follow(listed[1]);
    while (rule && !this.state.over && movers[this.turns.length] === prover) this.claim(prover, ...this.reply(rule, move));
  }

  /** @param {Answer} answer */
  follow([replies, state, symmetry]) {
    const { prover, reasons, states, symmetries } = this.table;
    // A reason names the vertices of its own state.
    const isRenamed = this.inState.some((its, move) => its !== move);
    for (const [move, reason] of replies) {
      this.claim(prover, this.inState.indexOf(move), isRenamed ? "by cases, under a symmetry" : reasons[reason]);
    }
    if (this.state.over) return;
    const [images, order] = [symmetries[symmetry], this.owners.length];
    if (images.length > 0) this.inState = this.inState.map((move) => move - (move % order) + images[move % order]);
    const { moves, rule, over } = states[state];
    // A rule changes as it is played.
    this.state = { moves, rule: structuredClone(rule), over };
  }

  /** @param {number} player @param {number} move @param {string} [reason] */
  claim(player, move, reason) {
    // In monotone play each vertex has a second move, which keeps the turn.
    const claimed = move % this.owners.length;
    if (this.table.offers && player === 0) {
      this.offered.push(claimed);
    } else {
      for (const vertex of this.offered.splice(0)) this.owners[vertex] = 0;
      this.owners[claimed] = player;
    }
    this.turns.push({ player, move, reason });
    const completed = this.table.sets[player].find(([set]) => set.every((vertex) => this.owners[vertex] === player));
    if (completed) this.state = { over: completed[1] };
    else if (this.state.rule && this.turns.length === this.table.movers.length) this.state = { over: this.table.full };
  }

  free() {
    return [...this.owners.keys()].filter((vertex) => this.owners[vertex] === null);
  }

  /** @param {Rule} rule @param {number} move @returns {[number, string]} */
  reply({ pairs, reserve, refuge, potentials }, move) {
    const { sets, prover, makes, names, bias } = this.table;
    const isFree = (/** @type {number} */ vertex) => this.owners[vertex] === null;
    const lacking = (makes ? sets[prover] : []).map(([set]) => set.filter((vertex) => this.owners[vertex] !== prover));
    const inPairs = pairs.filter((pair) => pair.includes(move)).flat();
    const weighed = potentials.find(([region]) => region.includes(move))?.[1] ?? [];
    /** @type {[number | undefined, string][]} */
    const wishes = [
      [lacking.find((rest) => rest.length === 1 && isFree(rest[0]))?.[0], "completes a set"],
      [inPairs.find(isFree), `the partner of ${names[move]}`],
      [inPairs.length === 0 ? reserve.pop() : undefined, "from the reserve of safe moves"],
      [refuge.find(isFree), "from the refuge of safe moves"],
      [heaviest(weighed, move, bias), "takes most off the potential"],
      [pairs.find((pair) => pair.every(isFree))?.[0], makes ? "any move will do" : "opens a pair, and leaves you its partner"],
    ];
    for (const [vertex, reason] of wishes) if (vertex !== undefined && isFree(vertex)) return [vertex, reason];
    return [this.free()[0], "any move will do"];
  }
}

/**
 * One greedy reply to a move, for a prover with this bias. The sets are left with what they lack after both.
 * @type {(sets: number[][], move: number, bias: number) => number | undefined}
 */
function heaviest(sets, move, bias) {
  /** @type {Map<number, bigint>} */
  const weights = new Map();
  const rests = sets.map((set) => set.filter((vertex) => vertex !== move));
  for (const rest of rests) {
    // Rounded up as the checker does it.
    const power = BigInt(bias + 1) ** BigInt(Math.min(rest.length, 64));
    const weight = (2n ** 64n + power - 1n) / power;
    for (const vertex of rest) weights.set(vertex, (weights.get(vertex) ?? 0n) + weight);
  }
  const reply = [...weights].toSorted(([, a], [, b]) => Number(b - a))[0]?.[0];
  sets.splice(0, sets.length, ...rests.filter((rest) => !rest.includes(reply)));
  return reply;
}

/** How far from a vertex's centre a click may land, in CSS pixels. */
const REACH = 24;

/** @type {(host: Element) => void} */
function connect(host) {
  const one = (/** @type {string} */ selector) => /** @type {HTMLElement} */ (host.querySelector(selector));
  /** @type {Table} */
  const table = JSON.parse(one("script").textContent ?? "");
  const menu = /** @type {HTMLSelectElement} */ (one("select"));
  const shapes = [...host.querySelectorAll("[data-vertex]")].map((shape) => ({
    shape,
    vertex: Number(shape.getAttribute("data-vertex")),
    style: shape.getAttribute("class") ?? "",
  }));
  /** The reader's moves. @type {number[]} */
  let line = [];
  let game = new Game(table);

  function render(notice = "") {
    for (const { shape, vertex, style } of shapes) {
      const owner = game.owners[vertex];
      const free = game.offered.includes(vertex) ? "offered" : style.replace("offered", "free");
      shape.setAttribute("class", owner === null ? free : ["first", "second"][owner]);
    }
    menu.replaceChildren(...game.legalMoves().map((move) => new Option(table.names[move], String(move))));
    const entries = game.turns.map(({ player, move, reason }) => {
      const textContent = `${table.players[player]} ${table.names[move]}${reason ? `: ${reason}` : ""}`;
      return Object.assign(document.createElement("li"), { textContent });
    });
    one(".log").replaceChildren(...entries);
    one(".status").textContent = notice + (game.state.over ? `${game.state.over}.` : `Your move, as ${table.you}.`);
    for (const [action, isOff] of Object.entries({ play: game.state.over, undo: !line.length, restart: !line.length })) {
      one(`[data-action=${action}]`).setAttribute("aria-disabled", String(Boolean(isOff)));
    }
  }

  /** @param {number} move */
  function play(move) {
    if (game.state.over) return;
    if (!game.legalMoves().includes(move)) {
      return render(`${table.names[move]} ${game.owners[move] === null ? "cannot be played now" : "is taken"}. `);
    }
    line.push(move);
    game.play(move);
    render();
  }

  /** @param {number} length */
  function goBack(length) {
    line = line.slice(0, Math.max(length, 0));
    game = new Game(table);
    for (const move of line) game.play(move);
    render();
  }

  one("[data-action=play]").addEventListener("click", () => play(Number(menu.value)));
  one("[data-action=undo]").addEventListener("click", () => goBack(line.length - 1));
  one("[data-action=restart]").addEventListener("click", () => goBack(0));
  host.querySelector("svg")?.addEventListener("click", ({ clientX, clientY }) => {
    const reaches = shapes.flatMap(({ shape, vertex }) => {
      const box = shape.querySelector("rect")?.getBoundingClientRect();
      if (!box) return [];
      const away = Math.hypot(box.x + box.width / 2 - clientX, box.y + box.height / 2 - clientY);
      return away <= Math.max(REACH, box.width / 2) ? [{ vertex, away }] : [];
    });
    const [nearest] = reaches.toSorted((a, b) => a.away - b.away);
    if (nearest) play(nearest.vertex);
  });
  render();
}

for (const host of document.querySelectorAll(".game:has(script)")) connect(host);
