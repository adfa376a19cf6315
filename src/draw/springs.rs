//! Where to put the points of a graph.

use super::shape::{NODE_HEIGHT, Point, distance, distance_to_line};
use avoidcert_check::{Graph, Vertex};
use fjadra::{Collide, Link, Node, SimulationBuilder};
use itertools::{Itertools, iproduct};
use std::f64::consts::TAU;

/// Above this share of all pairs, edges pull the points into a heap, and a circle is clearer.
const DENSE: f64 = 0.7;
/// How many layouts are tried, times the number of points.
const EFFORT: usize = 400;

/// Neighbours end up about `length` apart.
pub(super) fn place(graph: &Graph, length: f64) -> Vec<Point> {
    let order = graph.vertices as usize;
    let pairs = (0..order).tuple_combinations().collect_vec();
    if graph.edges.len() as f64 >= DENSE * pairs.len() as f64 {
        return circle(order, length);
    }
    let hops = hops(graph);
    let spans = pairs.iter().map(|&(a, b): &(usize, usize)| hops[a][b]).collect_vec();
    let stress = |points: &Vec<Point>| -> f64 {
        let error = |(&(a, b), span): (&(usize, usize), &f64)| {
            distance(points[a], points[b]) / span - length
        };
        pairs.iter().zip(&spans).map(|pair| error(pair).powi(2)).sum()
    };
    let layouts =
        (0..order.min(EFFORT / order + 1)).map(|turn| relax(order, turn, &pairs, &spans, length));
    let best = layouts.min_by_key(|points| (collisions(graph, points), stress(points) as u64));
    levelled(best.expect("a sparse graph has points"))
}

/// How often an edge runs through a point, and so looks like two.
fn collisions(graph: &Graph, points: &[Point]) -> usize {
    let collides = |&((a, b), other): &(&(Vertex, Vertex), usize)| {
        let ends = [a.index(), b.index()];
        let clearance = distance_to_line(points[other], &ends.map(|end| points[end]));
        !ends.contains(&other) && clearance < NODE_HEIGHT * 0.6
    };
    iproduct!(&graph.edges, 0..points.len()).filter(collides).count()
}

fn circle(order: usize, length: f64) -> Vec<Point> {
    let radius = length * (order as f64 / TAU).max(0.8);
    // On a regular polygon of even order the long diagonals meet in one point, so every other
    // point is shifted.
    let shift = if order >= 6 && order.is_multiple_of(2) { 0.2 } else { 0.0 };
    let steps = |number: usize| number as f64 - shift * (number % 2) as f64;
    let point = |number: usize| (TAU * steps(number) / order as f64).sin_cos();
    (0..order).map(point).map(|(sin, cos)| [radius * sin, -radius * cos]).collect()
}

/// The distances in the graph. Separate components count as a little further apart than any others.
fn hops(graph: &Graph) -> Vec<Vec<f64>> {
    let order = graph.vertices as usize;
    let mut hops = vec![vec![f64::INFINITY; order]; order];
    for (a, b) in &graph.edges {
        hops[a.index()][b.index()] = 1.0;
        hops[b.index()][a.index()] = 1.0;
    }
    for (via, from, to) in iproduct!(0..order, 0..order, 0..order) {
        hops[from][to] = hops[from][to].min(hops[from][via] + hops[via][to]);
    }
    let longest = hops.iter().flatten().copied().filter(|it| it.is_finite()).fold(1.0, f64::max);
    hops.iter_mut().flatten().for_each(|count| *count = count.min(longest + 0.5));
    hops
}

/// Every pair is joined by a spring as long as its distance. Each turn takes them in another order.
fn relax(
    order: usize,
    turn: usize,
    pairs: &[(usize, usize)],
    spans: &[f64],
    length: f64,
) -> Vec<Point> {
    let shifted = |vertex: usize| (vertex + turn) % order;
    let (lengths, strengths) = (spans.to_vec(), spans.to_vec());
    let springs = Link::new(pairs.iter().map(|&(a, b)| (shifted(a), shifted(b))))
        .distance(move |_: &_, number: usize| lengths[number] * length)
        .strength(move |_: &_, number: usize| strengths[number].recip());
    let mut simulation = SimulationBuilder::new()
        .build((0..order).map(|_| Node::default()))
        .add_force("springs", springs)
        .add_force("apart", Collide::new().radius(move |_| length / 3.0));
    simulation.step();
    let points = simulation.positions().collect_vec();
    (0..order).map(|vertex| points[shifted(vertex)]).collect()
}

/// Turned so that the long axis is level.
fn levelled(points: Vec<Point>) -> Vec<Point> {
    let mean = |axis: usize| points.iter().map(|it| it[axis]).sum::<f64>() / points.len() as f64;
    let centre = [mean(0), mean(1)];
    let centred = points.iter().map(|[x, y]| (x - centre[0], y - centre[1]));
    let skew: f64 = centred.clone().map(|(x, y)| 2.0 * x * y).sum();
    let spread: f64 = centred.clone().map(|(x, y)| x * x - y * y).sum();
    let (sin, cos) = (skew.atan2(spread) / 2.0).sin_cos();
    centred.map(|(x, y)| [x * cos + y * sin, y * cos - x * sin]).collect()
}
