//! A game as a quantified formula that is true exactly when one chosen player wins.
//!
//! This adapts Mayer-Eichberger and Saffidine, *Positional Games and QBF: The Corrective Encoding*.
//! The opponent's move is a binary code in universal variables, and existential variables hold the
//! board. There, a code that names no free vertex is a pass. Here a pass could help the opponent, so
//! the prover corrects such a code to a free vertex of the prover's choice.

use crate::game::{self, Convention, Player, words};
use crate::runtime::error::{Error, Result};
use avoidcert_check::Quantifier::{Exists, ForAll};
use avoidcert_check::{Claim, Formula, Game, Hypergraph, Quantifier};

/// The formula grows as the square of the board, times its logarithm.
const MAX_VERTICES: u32 = 512;
/// Up to here "at most one" takes a clause for each pair, which solvers propagate best.
const PAIRWISE_VERTICES: usize = 32;

type Literal = i32;
const TRUE: Literal = 1;

pub(crate) struct Encoding {
    /// The `c` lines that say what the formula means.
    pub comments: String,
    pub formula: Formula,
}

/// The formula for a win of the player with this name, or of the `first` or `second`.
pub(crate) fn win(game: &Game, player: &str) -> Result<Encoding> {
    let names = game.players().map(words::player_word);
    let seat = |names: [&str; 2]| {
        Player::BOTH.into_iter().find(|&seat| names[seat].eq_ignore_ascii_case(player))
    };
    let Some(prover) = seat([&names[0], &names[1]]).or(seat(["first", "second"])) else {
        return Err(Error::Input(format!("the players are {}, not {player}", names.join(" and "))));
    };
    let (formula, moves) = encode(game, prover)?;
    let mut comments = format!("c true exactly if {}\n", Claim::Game(game.clone(), prover.wins()));
    for (claims, turn) in moves.iter().zip(1..) {
        let (first, last) = (claims[0], claims[claims.len() - 1]);
        comments += &format!("c move {turn} is variables {first} to {last}, in board order\n");
    }
    Ok(Encoding { comments, formula })
}

/// The formula and, for each turn, the variables that say which vertex is claimed.
fn encode(game: &Game, prover: Player) -> Result<(Formula, Vec<Vec<Literal>>)> {
    let convention = Convention::of(game.rules)?;
    let sets = game::losing_sets(game)?;
    if sets.vertices > MAX_VERTICES {
        return Err(Error::Limit(format!("past the limit on vertices to export ({MAX_VERTICES})")));
    }
    let order = sets.vertices as usize;
    let mut play = Play::new(order);
    let (mut going, mut moves) = (TRUE, Vec::new());
    for turn in 0..order {
        // The prover may end the game, so as not to complete a set after the opponent has.
        if convention.binds(prover) && convention.binds(prover.other()) {
            let earlier = std::mem::replace(&mut going, play.bind(Exists, 1)[0]);
            play.require([-going, earlier]);
        }
        let mover = Player::to_move(turn);
        let chosen_by_code = mover != prover && turn + 1 < order;
        moves.push(play.turn(mover, going, chosen_by_code));
    }
    play.goal(&sets, convention, prover);
    Ok((play.formula, moves))
}

struct Play {
    formula: Formula,
    /// Whether each player holds each vertex, after the turns so far.
    holds: [Vec<Literal>; 2],
}

impl Play {
    fn new(order: usize) -> Play {
        let formula = Formula { prefix: vec![(Exists, TRUE as u32)], clauses: vec![vec![TRUE]] };
        Play { formula, holds: [vec![-TRUE; order], vec![-TRUE; order]] }
    }

    fn bind(&mut self, quantifier: Quantifier, count: usize) -> Vec<Literal> {
        let bound = self.formula.prefix.len() as u32;
        let variables = bound + 1..=bound + count as u32;
        self.formula.prefix.extend(variables.clone().map(|variable| (quantifier, variable)));
        variables.map(|variable| variable as Literal).collect()
    }

    fn require(&mut self, literals: impl IntoIterator<Item = Literal>) {
        let clause: Vec<_> = literals.into_iter().filter(|&literal| literal != -TRUE).collect();
        if !clause.contains(&TRUE) {
            // Strict QDIMACS has no empty clause.
            self.formula.clauses.push(if clause.is_empty() { vec![-TRUE] } else { clause });
        }
    }

    /// The mover claims exactly one free vertex if the game is `going`, and none if not.
    fn turn(&mut self, mover: Player, going: Literal, chosen_by_code: bool) -> Vec<Literal> {
        let order = self.holds[0].len();
        let code = chosen_by_code.then(|| self.bind(ForAll, code_length(order)));
        let (claims, after) = (self.bind(Exists, order), self.bind(Exists, order));
        self.require(claims.iter().copied().chain([-going]));
        for (vertex, (&claim, &held)) in claims.iter().zip(&after).enumerate() {
            let (own, other) = (self.holds[mover][vertex], self.holds[mover.other()][vertex]);
            for consequence in [going, -own, -other, held] {
                self.require([-claim, consequence]);
            }
            self.require([-own, held]);
            self.require([-held, claim, own]);
            if let Some(code) = &code {
                let differs = spelling(code, vertex).map(|bit| -bit);
                self.require([-going, own, other, claim].into_iter().chain(differs));
            }
        }
        self.at_most_one(&claims);
        self.holds[mover] = after;
        claims
    }

    fn at_most_one(&mut self, claims: &[Literal]) {
        let long = claims.len() > PAIRWISE_VERTICES;
        let code = long.then(|| self.bind(Exists, code_length(claims.len())));
        for (vertex, &claim) in claims.iter().enumerate() {
            match &code {
                Some(code) => spelling(code, vertex).for_each(|bit| self.require([-claim, bit])),
                None => claims[..vertex].iter().for_each(|other| self.require([-claim, -other])),
            }
        }
    }

    fn goal(&mut self, sets: &Hypergraph, convention: Convention, prover: Player) {
        let holds = std::mem::take(&mut self.holds);
        let (own, other) = (&holds[prover], &holds[prover.other()]);
        if convention.binds(prover) {
            for set in &sets.edges {
                self.require(set.iter().map(|vertex| -own[vertex.index()]));
            }
        }
        if convention.binds(prover.other()) {
            let completed = self.bind(Exists, sets.edges.len());
            self.require(completed.iter().copied());
            for (set, complete) in sets.edges.iter().zip(completed) {
                set.iter().for_each(|vertex| self.require([-complete, other[vertex.index()]]));
            }
        } else {
            // Implied on a full board, but it lets a solver see early that a set is safe.
            for set in &sets.edges {
                self.require(set.iter().map(|vertex| other[vertex.index()]));
            }
        }
    }
}

fn code_length(order: usize) -> usize {
    order.next_power_of_two().ilog2() as usize
}

/// The literals that are all true when the code names this vertex.
fn spelling(code: &[Literal], vertex: usize) -> impl Iterator<Item = Literal> {
    (0..).zip(code).map(move |(place, &bit)| if vertex >> place & 1 == 1 { bit } else { -bit })
}
