//! Losing sets, players, and the file formats that instances print as.

use crate::samples::{differ, hypergraph, path, triangle};
use crate::shapes::RULES;
use avoidcert_check::{Board, Formula, Game, Graph, Quantifier, Vertex};

pub fn run() {
    losing_sets();
    file_formats();

    assert_eq!(Vertex(4).index(), 4);
    assert!(Vertex(1) < Vertex(2));

    let prefix = vec![(Quantifier::Exists, 7), (Quantifier::Exists, 3), (Quantifier::ForAll, 1)];
    assert_eq!(Formula { prefix, clauses: Vec::new() }.slots(), [2, 4, 5]);

    let players = RULES.map(|rules| Game { rules, ..triangle() }.players());
    assert_eq!(players[0], ["Avoider", "Enforcer"]);
    assert_eq!(players[1], ["Enforcer", "Avoider"]);
    assert_eq!(players[2], ["the first player", "the second player"]);
    let domination = Game { board: Board::Domination(path()), ..triangle() };
    assert_eq!(domination.players(), ["Staller", "Dominator"]);
}

fn losing_sets() {
    let unsorted = hypergraph(3, &[&[2, 1, 1], &[0], &[1, 2]]);
    for (board, sets) in [
        (Board::Hypergraph(unsorted), hypergraph(3, &[&[0], &[1, 2]])),
        (Board::Domination(path()), hypergraph(3, &[&[0, 1], &[0, 1, 2], &[1, 2]])),
        (Board::HGame(path(), Graph::complete(2)), hypergraph(3, &[&[0, 1], &[1, 2]])),
        (Board::Ramsey(path(), path()), hypergraph(2, &[&[0, 1]])),
        (Board::Sim(4), hypergraph(6, &[&[0, 1, 3], &[0, 2, 4], &[1, 2, 5], &[3, 4, 5]])),
    ] {
        assert_eq!(board.losing_sets(), Ok(sets), "{board:?}");
    }
}

fn file_formats() {
    assert_eq!(Vertex(0).to_string(), "1");
    assert_eq!(Graph::complete(3).to_string(), "p ds 3 3\n1 2\n1 3\n2 3\n");
    assert_eq!(triangle().board.to_string(), "p hs 3 3\n1 2\n1 3\n2 3\n");
    assert_eq!(Board::Domination(path()).to_string(), "p ds 3 2\n1 2\n2 3\n");
    assert_eq!(differ().to_string(), "p cnf 2 2\na 1 0\ne 2 0\n1 2 0\n-1 -2 0\n");
}
