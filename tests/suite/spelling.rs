//! A game as a user would give it: files, and the arguments that name them.

use crate::reference::general::{General, State};
use crate::reference::random::Dice;
use crate::support::Scratch;
use avoidcert::check::Convention::{AvoiderAvoider, AvoiderFirst, BreakerFirst, EnforcerFirst};
use avoidcert::check::Convention::{MakerFirst, MakerMaker, Race};
use avoidcert::check::{Board, Game, Outcome, Rules, SecondSets, Vertex};
use avoidcert_check::{Graph, board_file};
use itertools::Itertools;
use serde_json::Value;

/// Writes the game's files. Gives its arguments, and the words for the first and second player.
pub fn spell(scratch: &Scratch, game: &Game) -> (String, [&'static str; 2]) {
    spell_frame(scratch, &game.board, &game.rules)
}

fn graph_file(graph: &Graph) -> String {
    board_file(&Board::Domination(graph.clone()))
}

/// The board and the convention.
fn spell_frame(scratch: &Scratch, board: &Board, rules: &Rules) -> (String, [&'static str; 2]) {
    let argument = match board {
        Board::Sim(points) => format!("sim:{points}"),
        Board::HGame(host, pattern) | Board::Ramsey(host, pattern) => {
            scratch.write("game", graph_file(host));
            scratch.write("pattern", graph_file(pattern));
            let claim = if matches!(board, Board::HGame(..)) { "vertices" } else { "edges" };
            format!("game --pattern pattern --claim {claim}")
        }
        // Only the option makes a blank line an empty set.
        Board::Hypergraph(sets) if sets.edges.contains(&Vec::new()) => {
            scratch.write("game", board_file(board));
            "game --format pace-hypergraph".into()
        }
        _ => {
            scratch.write("game", board_file(board));
            "game".into()
        }
    };
    let (name, mut players) = match (rules.convention, matches!(board, Board::Domination(_))) {
        (AvoiderFirst | EnforcerFirst, false) => ("avoider-enforcer", ["avoider", "enforcer"]),
        (AvoiderFirst | EnforcerFirst, true) => ("domination", ["staller", "dominator"]),
        (MakerFirst | BreakerFirst, false) => ("maker-breaker", ["maker", "breaker"]),
        (MakerFirst | BreakerFirst, true) => ("maker-breaker-domination", ["staller", "dominator"]),
        (AvoiderAvoider, _) => ("avoider-avoider", ["first", "second"]),
        _ => ("maker-maker", ["first", "second"]),
    };
    if matches!(rules.convention, EnforcerFirst | BreakerFirst) {
        players.reverse();
    }
    let first =
        if players[0] == "first" { String::new() } else { format!(" --first {}", players[0]) };
    (format!("{argument} --rules {name}{first}"), players)
}

fn spell_options(scratch: &Scratch, game: &General) -> String {
    let (rules, mut words) = (&game.rules, Vec::new());
    match rules.second_sets.clone() {
        Some(SecondSets::Listed(edges)) => {
            let numbers = |set: Vec<Vertex>| set.iter().map(|vertex| vertex.0 + 1).collect_vec();
            let sets =
                edges.into_iter().map(numbers).map(|set| set.into_iter().unique().collect_vec());
            scratch.write("second", format!("edges: {:?}", sets.collect_vec()));
            words.push("--second-sets second".into());
        }
        Some(SecondSets::Pattern(pattern)) => {
            scratch.write("second", graph_file(&pattern));
            words.push("--second-pattern second".into());
        }
        _ => {}
    }
    for (option, held) in [("first", &rules.first_holds), ("second", &rules.second_holds)] {
        let names: Vec<_> = held.iter().map(|vertex| format!("#{vertex}")).collect();
        words.extend((!held.is_empty()).then(|| format!("--{option}-holds {}", names.join(","))));
    }
    let [first, second] = rules.turns.bias;
    words.push(match rules.convention {
        EnforcerFirst | BreakerFirst => format!("--bias {second}:{first}"),
        _ => format!("--bias {first}:{second}"),
    });
    words.extend(rules.turns.monotone.then(|| "--monotone".into()));
    words.extend(rules.turns.limit.map(|turns| format!("--within {}", turns / 2)));
    words.join(" ")
}

/// A random game with any options, after a random line of play.
pub struct Spelled {
    pub arguments: String,
    pub players: [&'static str; 2],
    /// It starts where the line ends, and is not over there.
    pub reference: General,
}

impl Spelled {
    pub fn draw(scratch: &Scratch, dice: &mut Dice, most_vertices: u32) -> Spelled {
        loop {
            // The command line reaches the other settings only by a line of play, or a .pg file.
            let mut game = dice.general_game(most_vertices);
            let turns = &mut game.rules.turns;
            turns.opening.clear();
            turns.second_to_move = false;
            turns.limit = turns.limit.map(|limit| limit.next_multiple_of(2));
            if game.rules.convention == Race {
                game.rules.convention = MakerMaker;
            }
            let mut reference = General::new(&game).unwrap();
            if reference.ended(reference.start).is_none() {
                let (frame, players) = spell_frame(scratch, &game.board, &game.rules);
                let options = spell_options(scratch, &reference);
                let line = play_a_line(&mut reference, dice);
                return Spelled {
                    arguments: format!("{frame} {options}{line}"),
                    players,
                    reference,
                };
            }
        }
    }

    pub fn outcome(&mut self) -> Outcome {
        self.reference.value(self.reference.start)
    }

    /// As the JSON field `winner`, if the game has this outcome from this state.
    pub fn winner(&self, state: State, outcome: Outcome) -> Value {
        let is_timed = outcome == self.reference.if_run_out && self.reference.stops_early(state);
        match outcome {
            _ if is_timed && self.players.contains(&"staller") => Value::Null,
            Outcome::First => self.players[0].into(),
            Outcome::Second => self.players[1].into(),
            Outcome::Draw => "draw".into(),
        }
    }
}

fn play_a_line(game: &mut General, dice: &mut Dice) -> String {
    let mut line = String::new();
    for _ in 0..dice.below(4) {
        let number = dice.pick(&game.moves(game.start));
        let next = game.after(game.start, number);
        if game.ended(next).is_none() {
            let goes_on = if number >= game.vertices { "+" } else { "" };
            let lead = if line.is_empty() { " --moves " } else { "," };
            line += &format!("{lead}#{}{goes_on}", number % game.vertices + 1);
            game.start = next;
        }
    }
    line
}
