//! Seeded random instances, small enough for brute force. Degenerate ones are common on purpose.

use super::boards::{clique, graph};
use super::values::Solver;
use avoidcert_check::{Board, Construction, Convention, Formula, Game, Graph, Hypergraph, Policy};
use avoidcert_check::{Quantifier, Vertex};
use quickcheck::{Arbitrary, Gen, QuickCheck, Testable};

pub const RULES: [Convention; 3] =
    [Convention::AvoiderFirst, Convention::EnforcerFirst, Convention::AvoiderAvoider];

pub const POLICIES: [Policy; 6] = [
    Policy::Paper,
    Policy::NoRule2,
    Policy::NoRule3,
    Policy::Rule3First,
    Policy::WholeBoard,
    Policy::MaximalSets,
];

/// Runs a property on seeded inputs. `AVOIDCERT_TEST_SCALE=N` runs N times as many.
pub fn check(tests: u64, property: impl Testable) {
    let scale = std::env::var("AVOIDCERT_TEST_SCALE").map_or(1, |scale| scale.parse().unwrap());
    let mut runner = QuickCheck::new().rng(Gen::from_size_and_seed(8, 1)).max_tests(u64::MAX);
    runner = runner.tests(tests * scale);
    runner.quickcheck(property);
}

pub struct Dice(Gen);

/// A property's input, from which it draws its instance with `Dice`.
#[derive(Clone, Copy, Debug)]
pub struct Seed(pub u64);

impl Arbitrary for Seed {
    fn arbitrary(source: &mut Gen) -> Seed {
        Seed(uniform(source, 16))
    }
}

/// quickcheck's own integers favour 0, 1 and the maximum.
fn uniform(source: &mut Gen, digits: u32) -> u64 {
    const DIGITS: [u64; 16] = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15];
    (0..digits).fold(0, |number, _| number << 4 | source.choose(&DIGITS).unwrap())
}

impl Dice {
    pub fn new(Seed(seed): Seed) -> Dice {
        Dice(Gen::from_size_and_seed(8, seed))
    }

    pub fn below(&mut self, bound: u32) -> u32 {
        (uniform(&mut self.0, 3 + bound.ilog2() / 4) % u64::from(bound)) as u32
    }

    pub fn one_in(&mut self, odds: u32) -> bool {
        self.below(odds) == 0
    }

    pub fn pick<T: Clone>(&mut self, options: &[T]) -> T {
        self.0.choose(options).unwrap().clone()
    }

    pub fn shuffled<T>(&mut self, items: impl IntoIterator<Item = T>) -> Vec<T> {
        let mut shuffled = Vec::new();
        for item in items {
            shuffled.insert(self.below(shuffled.len() as u32 + 1) as usize, item);
        }
        shuffled
    }

    /// Not in normal form: vertices and edges come in any order, and may repeat.
    pub fn hypergraph(&mut self, most_vertices: u32) -> Hypergraph {
        let vertices = self.below(most_vertices + 1).max(self.below(most_vertices + 1));
        let (count, least) = (self.below(2 * vertices + 2), 1 + self.below(3));
        let edge = |_| {
            let size = if vertices == 0 || self.one_in(50) { 0 } else { least + self.below(3) };
            (0..size).map(|_| Vertex(self.below(vertices))).collect()
        };
        Hypergraph { vertices, edges: (0..count).map(edge).collect() }
    }

    /// Simple, with its edges in any order.
    pub fn graph(&mut self, most_vertices: u32) -> Graph {
        let vertices = self.below(most_vertices + 1).max(self.below(most_vertices + 1));
        let mut edges = self.shuffled(clique(vertices).edges);
        let most = edges.len() as u32;
        edges.truncate(self.below(most + 1).max(self.below(most + 1)) as usize);
        Graph { vertices, edges }
    }

    /// Of any kind, with at most this many things to claim.
    pub fn any_board(&mut self, most: u32) -> Board {
        if self.one_in(6) { Board::TotalDomination(self.graph(most)) } else { self.board(most) }
    }

    /// The same, of a kind that format version 1 has.
    pub fn board(&mut self, most: u32) -> Board {
        match self.below(10) {
            0..4 => Board::Hypergraph(self.hypergraph(most)),
            4 | 5 => Board::Domination(self.graph(most)),
            6 | 7 => Board::HGame(self.graph(most), self.graph(4)),
            _ if self.one_in(4) => {
                let fitting: Vec<u32> = (0..7).filter(|n| n * n <= 2 * most + n).collect();
                Board::Sim(self.pick(&fitting))
            }
            _ => {
                let mut host = self.graph(5);
                host.edges.truncate(most as usize);
                Board::Ramsey(host, self.graph(4))
            }
        }
    }

    /// Well formed.
    pub fn game(&mut self, most_vertices: u32) -> Game {
        loop {
            let game = Game { board: self.board(most_vertices), rules: self.pick(&RULES).into() };
            if Solver::new(&game).is_some() {
                return game;
            }
        }
    }

    /// Avoider-Enforcer on a hypergraph, as the constructions want.
    pub fn source(&mut self, most_vertices: u32) -> Game {
        let board = Board::Hypergraph(self.hypergraph(most_vertices));
        Game { board, rules: self.pick(&RULES[..2]).into() }
    }

    /// Closed, with any prefix and with gaps among its variables' numbers.
    pub fn formula(&mut self, most_variables: u32) -> Formula {
        let count = self.below(most_variables + 1).max(self.below(most_variables + 1));
        let variables = &self.shuffled(1..count + 3)[..count as usize];
        let quantifiers = [Quantifier::ForAll, Quantifier::Exists, Quantifier::Exists];
        let prefix = variables.iter().map(|&v| (self.pick(&quantifiers), v)).collect();
        let clauses = 0..self.below(2 * count + 2);
        let clause = |_| {
            let width = if count == 0 || self.one_in(30) { 0 } else { 1 + self.below(4) };
            (0..width).map(|_| self.pick(variables) as i32 * self.pick(&[1, -1])).collect()
        };
        Formula { prefix, clauses: clauses.map(clause).collect() }
    }

    pub fn construction(&mut self) -> Construction {
        let h0 = self.pick(&[clique(2), clique(2), clique(3), graph(3, [(0, 2)]), graph(6, [])]);
        let h_game = Construction::HGame(6 + u32::from(self.one_in(3)), h0);
        self.pick(&[
            Construction::AvoiderEnforcer,
            Construction::Lemma7,
            Construction::Uniform,
            Construction::AvoiderAvoider,
            Construction::Domination,
            Construction::DominationSplit,
            h_game,
        ])
    }
}
