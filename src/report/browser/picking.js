// What a click on a picture means. It reads the shapes that `src/draw/svg.rs` writes.

import { all } from "./dom.js";

/**
 * @typedef {{x: number, y: number}} Place On the screen.
 * @typedef {{vertex?: string, point?: Element, isUnclear?: boolean}} Pick A point is an end of edges.
 */

/** How far outside a shape a click still counts, in pixels. */
const REACH = 14;
/** A click is rounded to whole pixels, so lines that are closer than this cannot be told apart. */
const BLUR = 1;

/** @type {(place: Place, box: DOMRect) => number} */
function distanceToNode({ x, y }, { left, right, top, height }) {
  // A node is a disc or a pill: all that is within a radius of a level line.
  const radius = height / 2;
  return distanceToLine({ x, y }, [{ x: left + radius, y: top + radius }, { x: right - radius, y: top + radius }]) - radius;
}

/** @type {(place: Place, ends: Place[]) => number} */
function distanceToLine({ x, y }, [from, to]) {
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const share = Math.min(1, Math.max(0, ((x - from.x) * dx + (y - from.y) * dy) / (dx * dx + dy * dy || 1)));
  return Math.hypot(from.x + share * dx - x, from.y + share * dy - y);
}

/** @type {(line: Element) => Place[]} */
function endsOf(line) {
  const path = /** @type {SVGPathElement} */ (line);
  return [0, path.getTotalLength()].map((length) => {
    const { x, y } = path.getPointAtLength(length);
    return new DOMPoint(x, y).matrixTransform(path.getScreenCTM() ?? undefined);
  });
}

/** @type {(shape: Element) => string | undefined} */
const vertexOf = (shape) => shape.parentElement?.dataset.vertex;

/** The point under a place, or else the nearest edge or vertex. @type {(board: Element, place: Place) => Pick} */
export function pick(board, place) {
  /** @type {(node: Element) => number} */
  const toNode = (node) => distanceToNode(place, node.getBoundingClientRect());
  const point = all(".point rect", board).find((node) => toNode(node) <= 0);
  if (point) return { point };
  const lines = all("[data-vertex] path", board);
  const distances = lines.length > 0
    ? lines.map((shape) => ({ shape, away: distanceToLine(place, endsOf(shape)) }))
    : all("[data-vertex] rect", board).map((shape) => ({ shape, away: toNode(shape) }));
  const [nearest, next] = distances.toSorted((a, b) => a.away - b.away);
  if (!nearest || nearest.away > REACH) return {};
  return next && next.away - nearest.away < BLUR ? { isUnclear: true } : { vertex: vertexOf(nearest.shape) };
}

/** The edge between two points, if there is one. @type {(board: Element, points: Element[]) => string | undefined} */
export function edgeBetween(board, points) {
  /** @type {(line: Element) => boolean} */
  const joins = (line) => points.every((point) => endsOf(line).some((end) => distanceToNode(end, point.getBoundingClientRect()) < 0));
  const line = all("[data-vertex] path", board).find(joins);
  return line && vertexOf(line);
}
