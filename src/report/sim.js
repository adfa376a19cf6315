// Plays Sim against a certificate. The rules and their counts come with it, from the checker.

/**
 * @typedef {{edges: number[], left: number[][], counts: number[][]}} Rules
 *   A mini-board, the moves left by each rule, and the counts of Rules 2 and 3 for each edge.
 * @typedef {[edge: number, node: number, symmetry: number, rules: Rules | null]} Link
 * @typedef {{ends: number[][], triangles: number[][], symmetries: number[][], nodes: Link[][]}} Proof
 * @typedef {object} State
 * @property {number[]} line The edges in order of play.
 * @property {number} node
 * @property {number[]} inNode The node's number for each edge of the real board.
 * @property {Rules | null} rules What decided the last reply, on the real board.
 * @property {number[] | null} triangle The reader's, once there is one.
 */

/** @type {(selector: string) => Element[]} */
const all = (selector) => [...document.querySelectorAll(selector)];
/** @type {(selector: string) => Element} */
const one = (selector) => all(selector)[0];

/** @type {Proof} */
const proof = JSON.parse(one("#proof").textContent ?? "");
const buttons = /** @type {HTMLElement[]} */ (all("#edges button"));
const strokes = all("#game .edge");
const names = proof.ends.map((ends) => ends.join(""));
const BUTTON_COLUMNS = 5;

/** @type {State[]} */
const states = [{ line: [], node: 0, inNode: proof.symmetries[0], rules: null, triangle: null }];
const current = () => states[states.length - 1];

/** @type {(state: State, edge: number) => Link | undefined} */
const linkFor = (state, edge) => proof.nodes[state.node].find((link) => link[0] === state.inNode[edge]);

/** @type {(state: State, link: Link) => State} */
function follow({ line, inNode }, [edge, node, symmetry, rules]) {
  /** @type {(edges: number[]) => number[]} */
  const real = (edges) => edges.map((each) => inNode.indexOf(each)).sort((a, b) => a - b);
  return {
    line: [...line, inNode.indexOf(edge)],
    node,
    inNode: inNode.map((each) => proof.symmetries[symmetry][each]),
    rules: rules && {
      edges: real(rules.edges),
      left: rules.left.map(real),
      counts: rules.counts.map((counts) => inNode.map((each) => counts[each])),
    },
    triangle: null,
  };
}

/** @type {(edge: number) => void} */
function claim(edge) {
  const state = current();
  if (state.triangle || state.line.includes(edge)) return;
  const link = linkFor(state, edge);
  if (link) {
    const next = follow(state, link);
    const [reply] = names.flatMap((_, each) => [linkFor(next, each)]).filter((each) => each !== undefined);
    states.push(follow(next, reply));
  } else {
    // The certificate answers every move except those that lose at once.
    const line = [...state.line, edge];
    const triangle = proof.triangles.find((sides) => sides.every((side) => line.indexOf(side) % 2 === 0));
    states.push({ ...state, line, rules: null, triangle: triangle ?? null });
  }
  render();
}

/** @type {(kept: number) => void} */
function goBack(kept) {
  states.length = Math.max(1, kept);
  render();
}

/** @type {(edges: number[]) => number[]} */
const pointsOf = (edges) => [...new Set(edges.flatMap((edge) => proof.ends[edge]))].sort();

/** @type {(edges: number[]) => string} */
const listed = (edges) => edges.map((edge) => names[edge]).join(" ");

/** @type {(state: State) => string} */
function status({ line, node, rules, triangle }) {
  if (triangle) return `You completed the triangle ${pointsOf(triangle).join("")}. The certificate wins.`;
  if (!rules) return "Your move. Choose an edge.";
  const rule = rules.left.findIndex((moves) => moves.length === 1) + 1;
  const reason = rule ? `Rule ${rule} decided.` : `The rules tie ${listed(rules.left[2])}, and each wins.`;
  const stuck = proof.nodes[node].length ? "" : " Every free edge now closes a triangle of yours.";
  const [yours, reply] = line.slice(-2);
  return `You played ${names[yours]}, and the certificate ${names[reply]}. ${reason}${stuck}`;
}

/** @type {(tag: string, children: (string | Node)[], attributes?: Record<string, string>) => Element} */
function element(tag, children, attributes = {}) {
  const made = document.createElement(tag);
  made.append(...children);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  return made;
}

/** @type {(rules: Rules, line: number[]) => Element} */
function rulesTable({ edges, left, counts }, line) {
  const free = edges.filter((edge) => !line.slice(0, -1).includes(edge));
  const headings = [
    ["Rule 1", "allowed for P2"],
    ["Rule 2", "P2’s maximum sets"],
    ["Rule 3", "P1’s maximum sets"],
  ];
  /** @type {(rule: number, edge: number) => Element} */
  const cell = (rule, edge) => {
    const kept = left[rule].includes(edge);
    if (rule > 0 && !left[rule - 1].includes(edge)) return element("td", []);
    const text = rule > 0 ? String(counts[rule - 1][edge]) : kept ? "yes" : "no";
    return element("td", [kept ? element("strong", [text]) : element("s", [text])]);
  };
  const top = free.map((edge) =>
    element("th", [names[edge]], { scope: "col", class: edge === line.at(-1) ? "played" : "" }),
  );
  const rows = headings.map(([name, meaning], rule) =>
    element("tr", [
      element("th", [name, " ", element("small", [meaning])], { scope: "row" }),
      ...free.map((edge) => cell(rule, edge)),
    ]),
  );
  return element("table", [
    element("caption", [`The mini-board on the points ${pointsOf(edges).join(" ")}`]),
    element("thead", [element("tr", [element("th", ["Free edge"], { scope: "row" }), ...top])]),
    element("tbody", rows),
  ]);
}

/** @type {(selector: string, edges: number[]) => void} */
function shade(selector, edges) {
  const circles = all("#game .point circle");
  const corners = pointsOf(edges).flatMap((point) => ["cx", "cy"].map((axis) => circles[point].getAttribute(axis)));
  one(selector).setAttribute("points", corners.join(" "));
}

function render() {
  const state = current();
  const { line, rules, triangle } = state;
  names.forEach((name, edge) => {
    const turn = line.indexOf(edge);
    const free = triangle || linkFor(state, edge) ? ["", "free"] : ["losing", "loses at once"];
    const [kind, words] = turn < 0 ? free : turn % 2 ? ["blue", "the certificate’s"] : ["red", "yours"];
    strokes[edge].setAttribute("class", `edge ${kind} ${turn >= 0 && turn === line.length - 1 ? "last" : ""}`);
    buttons[edge].className = kind;
    buttons[edge].setAttribute("aria-label", `${name}, ${words}`);
    buttons[edge].setAttribute("aria-disabled", String(turn >= 0 || triangle !== null));
  });
  shade("#game .mini", rules?.edges ?? []);
  shade("#game .triangle", triangle ?? []);
  one("#game svg").setAttribute("aria-label", line.length ? `The board after ${listed(line)}` : "The empty board");
  one("#status").textContent = status(state);
  one("#line").textContent = line.length ? `Moves: ${listed(line)}` : "";
  one("#rules").replaceChildren(...(rules ? [rulesTable(rules, line)] : []));
  for (const button of all("#undo, #restart")) button.setAttribute("aria-disabled", String(line.length === 0));
}

/** @type {Record<string, number | undefined>} */
const ARROWS = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -BUTTON_COLUMNS, ArrowDown: BUTTON_COLUMNS };
let firstDigit = "";

/** @type {(event: KeyboardEvent) => void} */
function press(event) {
  if (event.ctrlKey || event.metaKey || event.altKey || event.key === "Shift") return;
  const [step, focused] = [ARROWS[event.key], buttons.findIndex((button) => button === event.target)];
  const typed = names.indexOf([firstDigit, event.key].sort().join(""));
  firstDigit = typed < 0 && /^\d$/.test(event.key) ? event.key : "";
  if (typed >= 0) {
    buttons[typed].focus();
    claim(typed);
  } else if (event.key.toLowerCase() === "u") {
    goBack(states.length - 1);
  } else if (step && focused >= 0) {
    event.preventDefault();
    buttons[(focused + step + buttons.length) % buttons.length].focus();
  }
}

names.forEach((_, edge) => {
  for (const target of [buttons[edge], strokes[edge]]) target.addEventListener("click", () => claim(edge));
});
one("#undo").addEventListener("click", () => goBack(states.length - 1));
one("#restart").addEventListener("click", () => goBack(1));
/** @type {HTMLElement} */ (one("#game")).addEventListener("keydown", press);
render();
