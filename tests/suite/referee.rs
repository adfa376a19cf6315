//! Plays `avoidcert play` through a pipe, and judges each game by the reference rules.

use crate::reference::{boards, general::General, random::Dice, statements::provers, values};
use crate::support::{BINARY, Scratch};
use avoidcert_check::{
    Board, Claim, Formula, Game, Meter, Outcome, Quantifier, Rules, Statement, verify,
};
use serde_json::Value;
use std::io::{BufRead, BufReader, Lines, Write};
use std::process::{Child, ChildStdout, Command, Stdio};

/// Plays this many random games against each proof of a certificate, which must lose none.
pub fn assert_unbeaten(bytes: &[u8], games: usize, dice: &mut Dice) {
    let (scratch, verified) = (Scratch::new(), verify(bytes).unwrap());
    scratch.write("it.cert", bytes);
    let statement = verified.statement();
    let claims = match *statement {
        Statement::SimPolicy(_, _, false) => return,
        Statement::SimPolicy(points, ..) => {
            let game = Game { board: Board::Sim(points), rules: Rules::AvoiderAvoider };
            vec![Claim::Game(game, Outcome::Second)]
        }
        _ => verified.claims().to_vec(),
    };
    let mut proofs = 1..;
    for claim in &claims {
        match claim {
            Claim::Formula(formula, truth) => {
                let mut table = Table::open(&scratch, proofs.next().unwrap());
                (0..games).for_each(|_| {
                    assert_eq!(set_variables(formula, *truth, &mut table, dice), *truth)
                });
            }
            Claim::Game(game, outcome) => {
                let referee = Referee::new(game, statement);
                for prover in provers(*outcome) {
                    let mut table = Table::open(&scratch, proofs.next().unwrap());
                    for _ in 0..games {
                        let result = referee.game(prover, &mut table, dice);
                        assert!(result == *outcome || result == values::WINS[prover], "{verified}");
                    }
                }
            }
        }
    }
}

/// The same for one general game, whose certificate is `it.cert`.
pub fn assert_unbeaten_in(scratch: &Scratch, game: &General, outcome: Outcome, dice: &mut Dice) {
    for (prover, proof) in provers(outcome).into_iter().zip(1..) {
        let mut table = Table::open(scratch, proof);
        for _ in 0..6 {
            let result = general_game(game, prover, &mut table, dice);
            assert!(result == outcome || result == values::WINS[prover], "{:?}", game.rules);
        }
    }
}

fn general_game(game: &General, prover: usize, table: &mut Table, dice: &mut Dice) -> Outcome {
    let (mut state, mut pending) = (game.start, table.restart());
    let going_on = table.names.iter().map(|name| format!("{name}+"));
    let names: Vec<_> = table.names.iter().cloned().chain(going_on).collect();
    loop {
        if let Some(result) = game.ended(state) {
            assert!(pending.is_empty() && table.last["legal"] == serde_json::json!([]));
            return result;
        }
        let legal = game.moves(state);
        let number = if game.mover(state.turn) == prover {
            let name = pending.pop().unwrap();
            names.iter().position(|each| *each == name).unwrap() as u32
        } else {
            assert_eq!(table.last["legal"].as_array().unwrap().len(), legal.len());
            let number = dice.pick(&legal);
            pending = table.play(&names[number as usize]);
            number
        };
        assert!(legal.contains(&number));
        state = game.after(state, number);
    }
}

/// A running `avoidcert play --json`.
struct Table {
    child: Child,
    output: Lines<BufReader<ChildStdout>>,
    names: Vec<String>,
    opening: Value,
    last: Value,
}

impl Table {
    fn open(scratch: &Scratch, proof: usize) -> Table {
        let arguments = ["it.cert", "--json", "--proof", &proof.to_string()];
        let shown = scratch.run(&[&["show", "--depth", "0"], &arguments[..]].concat()).json();
        let mut command = Command::new(BINARY);
        command.arg("play").args(arguments).current_dir(scratch.path(""));
        let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let mut output = BufReader::new(child.stdout.take().unwrap()).lines();
        let opening: Value = serde_json::from_str(&output.next().unwrap().unwrap()).unwrap();
        let names = serde_json::from_value(shown["names"].clone()).unwrap();
        Table { child, output, names, last: opening.clone(), opening }
    }

    fn send(&mut self, word: &str) {
        writeln!(self.child.stdin.as_mut().unwrap(), "{word}").unwrap();
        self.last = serde_json::from_str(&self.output.next().unwrap().unwrap()).unwrap();
    }

    fn restart(&mut self) -> Vec<String> {
        self.send(":restart");
        replies(&self.opening)
    }

    fn play(&mut self, name: &str) -> Vec<String> {
        self.send(name);
        replies(&self.last)
    }
}

impl Drop for Table {
    fn drop(&mut self) {
        drop(self.child.stdin.take());
        self.child.wait().unwrap();
    }
}

/// The certificate's moves, last first. They are those that come with a reason.
fn replies(state: &Value) -> Vec<String> {
    let own = state["moves"].as_array().unwrap().iter().filter(|turn| turn["reason"].is_string());
    own.rev().map(|turn| turn["move"].as_str().unwrap().to_owned()).collect()
}

/// The value of the matrix after one game.
fn set_variables(formula: &Formula, truth: bool, table: &mut Table, dice: &mut Dice) -> bool {
    let (mut pending, mut literals) = (table.restart(), Vec::new());
    for &(quantifier, variable) in &formula.prefix {
        if formula.clauses.iter().any(|clause| clause.iter().all(|l| literals.contains(&-l))) {
            return false;
        }
        let name = if (quantifier == Quantifier::Exists) == truth {
            pending.pop().unwrap()
        } else {
            let name = format!("{}X{variable}", dice.pick(&["", "~"]));
            pending = table.play(&name);
            name
        };
        literals.push(name.replace('X', "").replace('~', "-").parse::<i32>().unwrap());
        assert_eq!(literals.last().unwrap().unsigned_abs(), variable);
    }
    formula.clauses.iter().all(|clause| clause.iter().any(|l| literals.contains(l)))
}

type Owners = [Option<usize>];

struct Referee<'a> {
    statement: &'a Statement,
    bound: [bool; 2],
    vertices: usize,
    sets: Vec<Vec<usize>>,
}

impl Referee<'_> {
    fn new<'a>(game: &Game, statement: &'a Statement) -> Referee<'a> {
        let sets = match &game.board {
            // The reference tries every subset, which is too slow on these hosts.
            Board::HGame(host, _) if host.vertices > 12 => {
                game.board.sets(&Meter::default()).unwrap()
            }
            Board::Domination(graph) if graph.vertices > 40 => {
                game.board.sets(&Meter::default()).unwrap()
            }
            board => boards::losing_sets(board).unwrap(),
        };
        let (vertices, bound) = (sets.vertices as usize, values::bound(game.rules.convention));
        let sets = sets.edges.iter().map(|set| set.iter().map(|v| v.index()).collect()).collect();
        Referee { statement, bound, vertices, sets }
    }

    /// The vertices that complete a losing set for this player.
    fn fatal(&self, owners: &Owners, player: usize) -> Vec<usize> {
        let only_missing = |set: &Vec<usize>| {
            let mut missing = set.iter().filter(|&&v| owners[v] != Some(player));
            missing.next().copied().filter(|_| missing.next().is_none())
        };
        self.sets.iter().filter(|_| self.bound[player]).filter_map(only_missing).collect()
    }

    fn legal(&self, owners: &Owners, is_prover: bool) -> Vec<usize> {
        let mut free: Vec<_> = (0..self.vertices).filter(|&v| owners[v].is_none()).collect();
        let lowest = free[0];
        free.retain(|&vertex| match self.statement {
            Statement::LegitimateOrder(..) => {
                vertex == lowest || (vertex == lowest + 1 && [3, 8].contains(&(lowest % 10)))
            }
            Statement::Dominance(.., u, v) => {
                !is_prover || vertex != v.index() || owners[u.index()].is_some()
            }
            _ => true,
        });
        free
    }

    /// The opponent never loses at once by choice, and mostly plays low vertices, as in the
    /// legitimate order. Uniform moves would leave the deep parts of a proof unvisited.
    fn game(&self, prover: usize, table: &mut Table, dice: &mut Dice) -> Outcome {
        let (mut owners, mut pending) = (vec![None; self.vertices], table.restart());
        let sole_avoider = (0..2).find(|&player| !self.bound[1 - player]);
        if self.sets.iter().any(Vec::is_empty) {
            return values::WINS[1 - sole_avoider.unwrap()];
        }
        let jump_odds = dice.pick(&[1, 3, 10, 100]);
        for mover in (0..2).cycle().take(self.vertices) {
            let (mut legal, fatal) =
                (self.legal(&owners, mover == prover), self.fatal(&owners, mover));
            let vertex = if mover == prover {
                let name = pending.pop().unwrap();
                table.names.iter().position(|each| *each == name).unwrap()
            } else {
                if legal.iter().any(|vertex| !fatal.contains(vertex)) {
                    legal.retain(|vertex| !fatal.contains(vertex));
                }
                let reach = if dice.one_in(jump_odds) {
                    legal.len()
                } else {
                    1 + usize::from(legal[0] % 5 == 3)
                };
                let vertex = dice.pick(&legal[..reach.min(legal.len())]);
                pending = table.play(&format!("#{}", vertex + 1));
                vertex
            };
            assert!(legal.contains(&vertex));
            owners[vertex] = Some(mover);
            if fatal.contains(&vertex) {
                assert!(pending.is_empty() && table.last["legal"] == serde_json::json!([]));
                return values::WINS[1 - mover];
            }
        }
        sole_avoider.map_or(Outcome::Draw, |player| values::WINS[player])
    }
}
