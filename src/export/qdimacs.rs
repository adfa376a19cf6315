//! A game as a quantified formula that is true exactly when one chosen player wins.
//!
//! This adapts Mayer-Eichberger and Saffidine, *Positional Games and QBF: The Corrective Encoding*.
//! The opponent's move is a binary code in universal variables, and existential variables hold the
//! board. There, a code that names no free vertex is a pass. Here a pass could help the opponent, so
//! the prover corrects such a code to a free vertex of the prover's choice.

use crate::formats::Limit;
use crate::game::{Convention, Player, Role, Setup};
use crate::runtime::error::{Error, Result, usage};
use avoidcert_check::Quantifier::{Exists, ForAll};
use avoidcert_check::{Claim, Formula, Game, Quantifier, claim_words};

/// The formula grows as the square of the board, times its logarithm.
const VERTICES: Limit = Limit(512, "vertices to export");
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
    Convention::of(&game.rules).require_replay_proofs("an export to QDIMACS")?;
    let names = Role::in_game(game).map(Role::word);
    let seat = |names: [&str; 2]| {
        Player::BOTH.into_iter().find(|&seat| names[seat].eq_ignore_ascii_case(player))
    };
    let Some(prover) = seat([&names[0], &names[1]]).or(seat(["first", "second"])) else {
        return Err(Error::input(format!("the players are {}, not {player}", names.join(" and "))));
    };
    let (formula, moves) = encode(game, prover)?;
    let mut comments =
        format!("c true exactly if {}\n", claim_words(&Claim::Game(game.clone(), prover.wins())));
    for (claims, turn) in moves.iter().zip(1..) {
        let (first, last) = (claims[0], claims[claims.len() - 1]);
        comments += &format!("c move {turn} is variables {first} to {last}, in board order\n");
    }
    Ok(Encoding { comments, formula })
}

/// The formula and, for each move, the variables that say which vertex is claimed.
fn encode(game: &Game, prover: Player) -> Result<(Formula, Vec<Vec<Literal>>)> {
    if game.rules.turns.monotone {
        return usage("monotone play cannot be exported: the formula needs a fixed order of moves");
    }
    let setup = Setup::new(game)?;
    VERTICES.check(setup.order() as usize)?;
    let mut play = Play::new(&setup);
    let (mut going, mut moves) = (TRUE, Vec::new());
    let mut clock = setup.start.clock;
    let mut free = setup.start.free().count();
    while free > 0 && !clock.has_run_out() {
        // The prover may end the game, so that no set is completed after the one that decides it.
        if setup.convention.both_have_sets() {
            let earlier = std::mem::replace(&mut going, play.bind(Exists, 1)[0]);
            play.require([-going, earlier]);
        }
        let chosen_by_code = clock.mover != prover && free > 1;
        moves.push(play.turn(clock.mover, going, chosen_by_code));
        clock = clock.after(&setup.turns, false);
        free -= 1;
    }
    play.goal(&setup, prover, going, free == 0);
    Ok((play.formula, moves))
}

struct Play {
    formula: Formula,
    /// Whether each player holds each vertex, after the turns so far.
    holds: [Vec<Literal>; 2],
}

impl Play {
    fn new(setup: &Setup) -> Play {
        let formula = Formula { prefix: vec![(Exists, TRUE as u32)], clauses: vec![vec![TRUE]] };
        let at_start = |player| {
            let literal =
                |owner: &Option<Player>| if *owner == Some(player) { TRUE } else { -TRUE };
            setup.start.owners.iter().map(literal).collect()
        };
        Play { formula, holds: Player::BOTH.map(at_start) }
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

    /// No set is complete that wins for the opponent. One is that wins for the prover, unless the
    /// game is `going` to its end and that wins for the prover too.
    fn goal(&mut self, setup: &Setup, prover: Player, going: Literal, board_fills: bool) {
        let holds = std::mem::take(&mut self.holds);
        let helper = setup.convention.favoured_by(prover);
        let spoiler = helper.other();
        for set in setup.sets_of(spoiler) {
            self.require(set.iter().map(|vertex| -holds[spoiler][vertex.index()]));
        }
        let lasting = if setup.convention.if_run_out() == prover.wins() { going } else { -TRUE };
        if lasting != TRUE {
            let completed = self.bind(Exists, setup.sets_of(helper).len());
            self.require(completed.iter().copied().chain([lasting]));
            for (set, complete) in setup.sets_of(helper).iter().zip(completed) {
                set.iter()
                    .for_each(|vertex| self.require([-complete, holds[helper][vertex.index()]]));
            }
        } else if board_fills {
            // Implied on a full board, but it lets a solver see early that a set is blocked.
            for set in setup.sets_of(spoiler) {
                self.require(set.iter().map(|vertex| holds[helper][vertex.index()]));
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
