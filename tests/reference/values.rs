//! Who wins, by searching the whole game tree with no lemma. Practical up to about 14 vertices.

use super::boards::{edge_between, is_of_neighbourhoods, losing_sets};
use avoidcert_check::{Board, Convention, Formula, Game, Hypergraph, Outcome, Quantifier, Rules};
use std::collections::{BTreeSet, HashMap};

/// The vertices of the first and of the second player, as bit masks.
pub type Position = [u64; 2];

/// The outcome in which each player wins.
pub const WINS: [Outcome; 2] = [Outcome::First, Outcome::Second];

pub fn mover([first, second]: Position) -> usize {
    (first | second).count_ones() as usize % 2
}

pub fn is_free([first, second]: Position, vertex: u32) -> bool {
    (first | second) >> vertex & 1 == 0
}

pub fn after(mut position: Position, vertex: u32) -> Position {
    position[mover(position)] |= 1 << vertex;
    position
}

pub fn masks(sets: &Hypergraph) -> Vec<u64> {
    sets.edges.iter().map(|set| set.iter().fold(0, |mask, v| mask | 1 << v.0)).collect()
}

pub fn is_of_the_papers(game: &Game) -> bool {
    [Rules::AvoiderFirst, Rules::EnforcerFirst, Rules::AvoiderAvoider].contains(&game.rules)
}

/// Whether the first and the second player lose by holding a losing set.
pub fn bound(rules: Convention) -> [bool; 2] {
    [rules != Convention::EnforcerFirst, rules != Convention::AvoiderFirst]
}

pub struct Solver {
    game: Game,
    pub vertices: u32,
    pub sets: Vec<u64>,
    /// Whether the player to move may claim this free vertex.
    pub may_claim: Box<dyn Fn(Position, u32) -> bool>,
    known: HashMap<Position, Outcome>,
}

impl Solver {
    pub fn new(game: &Game) -> Option<Solver> {
        Solver::restricted(game, |_, _| true)
    }

    pub fn restricted(
        game: &Game,
        may_claim: impl Fn(Position, u32) -> bool + 'static,
    ) -> Option<Solver> {
        assert!(is_of_the_papers(game), "`general` is the reference for other games");
        let board = losing_sets(&game.board)?;
        assert!(board.vertices <= 64, "too large for brute force");
        let (vertices, sets, may_claim) = (board.vertices, masks(&board), Box::new(may_claim));
        let one_sided = sets.contains(&0) || is_of_neighbourhoods(&game.board);
        let solver = Solver { game: game.clone(), vertices, sets, may_claim, known: [].into() };
        (game.rules != Rules::AvoiderAvoider || !one_sided).then_some(solver)
    }

    pub fn moves(&self, position: Position) -> Vec<u32> {
        let open = |&v: &u32| is_free(position, v) && (self.may_claim)(position, v);
        (0..self.vertices).filter(open).collect()
    }

    /// The result, if the game is over.
    pub fn ended(&self, position: Position) -> Option<Outcome> {
        let full = (position[0] | position[1]).count_ones() == self.vertices;
        let bound = bound(self.game.rules.convention);
        if let Board::Domination(graph) = &self.game.board {
            // As the paper defines it: Dominator loses by ending with a dominating set.
            let dominator = usize::from(bound[0]);
            let owns = |w: u32| position[dominator] >> w & 1 == 1;
            let dominated = |v| {
                owns(v)
                    || (0..self.vertices).any(|w| owns(w) && edge_between(graph, v, w).is_some())
            };
            return full.then(|| WINS[dominator ^ usize::from((0..self.vertices).all(dominated))]);
        }
        let loses = |&p: &usize| bound[p] && self.sets.iter().any(|set| set & !position[p] == 0);
        let on_full_board = match bound {
            [true, true] => Outcome::Draw,
            [first_avoids, _] => WINS[usize::from(!first_avoids)],
        };
        (0..2).find(loses).map(|loser| WINS[1 - loser]).or(full.then_some(on_full_board))
    }

    pub fn value(&mut self, position: Position) -> Outcome {
        if let Some(outcome) = self.known.get(&position).copied().or_else(|| self.ended(position)) {
            return outcome;
        }
        let (win, loss) = (WINS[mover(position)], WINS[1 - mover(position)]);
        let mut best = loss;
        for vertex in self.moves(position) {
            let value = self.value(after(position, vertex));
            best = if value == loss { best } else { value };
            if best == win {
                break;
            }
        }
        self.known.insert(position, best);
        best
    }
}

pub fn outcome(game: &Game) -> Option<Outcome> {
    Some(Solver::new(game)?.value([0, 0]))
}

pub fn truth(formula: &Formula) -> Option<bool> {
    let variables: BTreeSet<_> = formula.prefix.iter().map(|&(_, v)| v).collect();
    let well_formed = variables.len() == formula.prefix.len()
        && variables.iter().all(|v| (1..1 << 31).contains(v))
        && formula.clauses.iter().flatten().all(|l| variables.contains(&l.unsigned_abs()));
    well_formed.then(|| truth_after(formula, &[]))
}

/// The value of the formula once these literals, one for each variable at the front, are true.
pub fn truth_after(formula: &Formula, literals: &[i32]) -> bool {
    let Some(&(quantifier, variable)) = formula.prefix.get(literals.len()) else {
        return formula.clauses.iter().all(|clause| clause.iter().any(|l| literals.contains(l)));
    };
    let with = |sign: i32| truth_after(formula, &[literals, &[sign * variable as i32]].concat());
    match quantifier {
        Quantifier::ForAll => with(-1) && with(1),
        Quantifier::Exists => with(-1) || with(1),
    }
}
