//! The plain words in an exported file. Only `names` writes any text of the user's.

use super::namespace::THEOREM;
use super::wrap::wrap;
use crate::game::names::{of_board, of_points};
use crate::proof::certified::Certified;
use crate::runtime::text::capitalised;
use avoidcert_check::{Board, Convention, Game, Rules, Statement, Verified, players};
use itertools::Itertools;

pub(super) fn header(certified: &Certified, heading: &str) -> String {
    let trust = format!(
        "The proof runs avoidcert's checker, which is proved sound, with `native_decide`. Beside \
         `propext`, `Classical.choice` and `Quot.sound`, that adds one axiom, \
         `{THEOREM}._native.native_decide.ax_1_1`, which says that this run accepted. So you trust \
         Lean's compiler, interpreter and runtime as well as its kernel."
    );
    [
        "/-!\nWritten by `avoidcert export --lean`. The file ends with".into(),
        format!("    {heading}"),
        paragraph(&meaning(certified.verified())),
        paragraph("What its terms mean is defined in `Avoidcert/Meaning/`."),
        paragraph(&trust),
        format!(
            "The statement's digest, as `avoidcert verify` prints it:\n{}\n-/",
            certified.digest()
        ),
    ]
    .join("\n\n")
}

pub(super) fn on_theorem(verified: &Verified) -> String {
    documentation(&meaning(verified))
}

fn meaning(verified: &Verified) -> String {
    let words = capitalised(&verified.to_string());
    match verified.statement() {
        Statement::Dominance(..) => {
            format!("{words}. These words count the vertices from 1, and Lean counts them from 0.")
        }
        _ => format!("{words}."),
    }
}

pub(super) fn on_formula() -> String {
    documentation(
        "The outermost quantifier comes first. Variables are numbered from 1, and a negative literal \
         is a negated variable. Satisfier wins if the formula is true, and Falsifier if it is false.",
    )
}

pub(super) fn on_game(game: &Game) -> String {
    let mut text = match game.rules.convention {
        Convention::AvoiderAvoider | Convention::MakerMaker | Convention::HitterHitter => {
            "`.first` is the player who starts the game, and `.second` the other. ".into()
        }
        _ => {
            let [first, second] = players(game);
            format!("`.first` is {first}, who starts the game, and `.second` is {second}. ")
        }
    };
    if game.rules.turns.second_to_move {
        text += "In this position `.second` is to move. ";
    }
    text += match game.board {
        Board::Hypergraph(_)
        | Board::Domination(_)
        | Board::TotalDomination(_)
        | Board::HGame(..) => {
            "They claim vertices, which are numbered from 0: the input's first vertex is 0."
        }
        Board::Ramsey(..) => {
            "They claim the host's edges, which are numbered from 0 in the order of its list. Its \
             vertices are numbered from 0 too: the input's first vertex is 0."
        }
        Board::Sim(_) => {
            "They claim the edges 01, 02, ..., 12, ... of a complete graph, which are numbered from \
             0 in that order."
        }
    };
    text += match game.rules.convention {
        Convention::Race => {
            " In a race, `.win .second` means only that `.first` cannot force a win."
        }
        Convention::HitterFirst => " `.first` wins by holding a vertex of every set.",
        Convention::HitterSecond => " `.second` wins by holding a vertex of every set.",
        Convention::HitterHitter => " Whoever first holds a vertex of each of their sets wins.",
        Convention::WaiterClient | Convention::ClientWaiter => {
            " In each round Waiter offers some, Client keeps one, and Waiter gets the rest."
        }
        _ => "",
    };
    documentation(&text)
}

pub(super) fn on_turns(rules: &Rules) -> String {
    if rules.turns.limit.is_none() {
        return String::new();
    }
    let unit = if rules.convention.has_offers() { "rounds" } else { "both players' turns" };
    let unfinished = match rules.convention {
        Convention::HitterFirst | Convention::HitterSecond | Convention::HitterHitter => {
            "nobody has hit every set"
        }
        _ => "no set is complete",
    };
    documentation(&format!(
        "The limit counts {unit}. If {unfinished} by then, the outcome is \
         `Convention.ifRunOut`, as on a full board."
    ))
}

/// The names in the notes, if they are not just numbers. Only a line break ends a `--` comment, and
/// `{:?}` escapes every kind of it.
pub(super) fn names(board: &Board, given: &[String]) -> Option<String> {
    let of_vertices = match board {
        Board::Hypergraph(_)
        | Board::Domination(_)
        | Board::TotalDomination(_)
        | Board::HGame(..) => of_board,
        Board::Ramsey(..) | Board::Sim(_) => of_points,
    };
    let names = of_vertices(board, given);
    if names == of_vertices(board, &[]) {
        return None;
    }
    let entries = names.iter().enumerate().map(|(number, name)| format!("{number}={name:?}"));
    let lines = [
        "NOT VERIFIED: the names that the certificate's notes give to the vertices below.",
        "`avoidcert verify CERT GAME` compares them with your file.",
        &wrap(entries, "\n-- "),
    ];
    Some(lines.iter().map(|line| format!("-- {line}")).join("\n"))
}

fn paragraph(text: &str) -> String {
    wrap(text.split(' '), "\n")
}

fn documentation(text: &str) -> String {
    format!("/-- {} -/\n", paragraph(text))
}
