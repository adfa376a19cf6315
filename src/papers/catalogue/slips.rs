//! The rows for the slip in the clause index, for readings that fail, and for needed hypotheses.
//!
//! `docs/slips.md` explains each of them.

use super::entry::Finding::{FailsAsPrinted, HoldsAsRepaired, HoldsOnInstances};
use super::entry::Finding::{HypothesisNeeded, ReadingFails};
use super::entry::{Added, Entry, Paper, Row};
use super::instances::{avoider_starts, avoider_wins, copy_formula, formula, from_letters, game};
use super::instances::{independent_set, lettered, reduction};
use super::lean;
use super::printed::{self, Section31, printed_index, repaired_index, u};
use crate::proof::notes::Notes;
use avoidcert_check::{Claim, Construction, Formula, Game, Graph, Outcome, Rules, Statement};

pub(super) fn rows() -> Vec<Row> {
    let row = |claim, proved, finding, files: Vec<Entry>| {
        Paper::AvoidanceGames.row(claim, proved, finding, files)
    };
    let refuted = |claim, proved, finding, files| row(claim, proved, finding, files).by_reading();
    let (by_variable, by_round) = clause_index();
    let (added, left_out) = missing_vertices();
    let (other_roles, staller_avoids) = roles();
    let (too_much_padding, right_padding) = padding();
    let (uncovered, covered) = vertex_in_no_edge();
    let section = "Section 3.1";
    vec![
        refuted(section, "clause edges: u indexed by the variable", FailsAsPrinted, by_variable)
            .in_lean(&[lean::PRINTED_INDEX]),
        row(section, "clause edges: u indexed by the round", HoldsAsRepaired, by_round)
            .in_lean(&[lean::THEOREM1]),
        refuted(section, "u(6n+1) and u(6n+3) taken as vertices", ReadingFails, added),
        row(section, "u(6n+1) and u(6n+3) left out of the edges", HoldsOnInstances, left_out)
            .in_lean(&[lean::THEOREM1]),
        refuted(
            "Theorem 2",
            "other readings of who avoids and who starts",
            ReadingFails,
            other_roles,
        ),
        row(
            "Theorem 2",
            "Staller in Avoider's seat, whoever starts",
            HoldsOnInstances,
            staller_avoids,
        )
        .by_reading()
        .in_lean(&[lean::THEOREM2]),
        refuted("Theorem 3", "2k-6 padding vertices for each edge", ReadingFails, too_much_padding),
        row("Theorem 3", "2(k-6) padding vertices for each edge", HoldsOnInstances, right_padding)
            .in_lean(&[lean::THEOREM3]),
        refuted(
            section,
            "edges B, each C(6i) and C(6i-2), a C(6i-4)",
            HypothesisNeeded,
            families(),
        )
        .in_lean(&[lean::SPARE_EDGES]),
        refuted(
            "Corollary 1",
            "even order before v0 is added",
            HypothesisNeeded,
            vec![odd_order()],
        ),
        refuted("Theorem 2", "every vertex lies in an edge", HypothesisNeeded, uncovered),
        row(
            "Theorem 2",
            "or else the whole board is made an edge",
            HoldsOnInstances,
            vec![covered],
        )
        .in_lean(&[lean::THEOREM2, lean::THEOREM2_CORNER]),
        refuted("Theorem 3", "H0 has an edge, or is large enough", HypothesisNeeded, small_h0()),
    ]
}

/// The counterexamples, and the same sources under the repair or the right reading.
type Slip = (Vec<Entry>, Vec<Entry>);

fn named_pair(stem: String, source: Claim, target: Claim, board: Section31) -> Entry {
    let notes = Notes::of_vertices(Vec::new(), board.vertices);
    Entry { notes, ..Entry::new(stem, Statement::Pair([source, target])) }
}

/// Avoider, starting, wins on this board although the formula is false, or loses although it is true.
fn wrong_winner(stem: String, formula: &Formula, truth: bool, board: Section31) -> Entry {
    let target = avoider_starts(board.hypergraph(), !truth);
    named_pair(stem, Claim::Formula(formula.clone(), truth), target, board)
}

/// With three rounds the printed u13 exists, so the clause's edge needs no interpretation.
fn clause_index() -> Slip {
    let both = |(name, rounds, clause): (&str, u32, &[i32])| {
        let (stem, formula) = (format!("slip-clause-index-{name}"), formula(rounds, &[clause]));
        let board = Section31::new(&formula, printed_index);
        let printed = wrong_winner(format!("{stem}-printed"), &formula, true, board);
        let source = Claim::Formula(formula, true);
        let repaired = reduction(format!("{stem}-repaired"), source, Construction::AvoiderEnforcer);
        let added = if rounds == 3 { Added::WithLedger2 } else { Added::AtFirst };
        (Entry { added, ..printed }, Entry { added, ..repaired })
    };
    let cases = [("three-rounds", 3, &[2][..]), ("unit", 2, &[2]), ("3cnf", 2, &[1, 2, 3])];
    cases.into_iter().map(both).unzip()
}

fn missing_vertices() -> Slip {
    let (stem, formula) = ("slip-missing-u", formula(1, &[&[1]]));
    let printed = [("even", &[7, 9][..]), ("odd", &[7, 8, 9])].map(|(order, added)| {
        let mut board = Section31::new(&formula, repaired_index);
        board.vertices.extend(added.iter().map(|&index| u(index)));
        wrong_winner(format!("{stem}-{order}-printed"), &formula, false, board)
    });
    let source = Claim::Formula(formula, false);
    (
        printed.into(),
        vec![reduction(format!("{stem}-repaired"), source, Construction::AvoiderEnforcer)],
    )
}

/// In the domination game, Staller starts under `AvoiderFirst` and Dominator under `EnforcerFirst`.
fn roles() -> Slip {
    let (won, lost) = ((lettered(2, "ab"), true), (lettered(1, "a"), false));
    let readings = [
        ("dominator-avoids-first", &won, Rules::EnforcerFirst),
        ("dominator-avoids-second", &lost, Rules::AvoiderFirst),
        ("staller-avoids-second", &lost, Rules::EnforcerFirst),
    ];
    let printed = readings.map(|(reading, (sets, wins), rules)| {
        let target = Claim::Game(Game { board: printed::domination(sets), rules }, Outcome::Second);
        let statement = Statement::Pair([avoider_starts(sets.clone(), *wins), target]);
        from_letters(format!("slip-roles-{reading}-printed"), statement)
    });
    let repaired = [("avoider", won), ("enforcer", lost)].map(|(winner, (sets, wins))| {
        let source = avoider_starts(sets, wins);
        reduction(format!("slip-roles-{winner}-repaired"), source, Construction::Domination)
    });
    (
        printed.into(),
        repaired.into_iter().chain([true, false].into_iter().flat_map(dominator_starts)).collect(),
    )
}

/// The chain from a formula to a game that Dominator starts: without u1, Enforcer moves first.
fn dominator_starts(truth: bool) -> [Entry; 2] {
    let (stem, formula) = (format!("slip-roles-no-u1-{truth}"), copy_formula(2, truth));
    let mut board = Section31::new(&formula, repaired_index);
    board.vertices.retain(|name| *name != u(1));
    let between = Claim::Game(game(board.hypergraph(), Rules::EnforcerFirst), avoider_wins(!truth));
    let notes = Notes::of_vertices(board.vertices.clone(), Vec::new());
    let second_step = Statement::Reduction(between.clone(), Construction::Domination);
    [
        named_pair(format!("{stem}-step1"), Claim::Formula(formula, truth), between, board),
        Entry { notes, ..Entry::new(format!("{stem}-step2"), second_step) },
    ]
}

/// Avoider wins on the hypergraph, and loses the H-game for k = 6.
fn lost_h_game(stem: String, (vertices, edges): (u32, &str), h0: &Graph, padding: u32) -> Entry {
    let sets = lettered(vertices, edges);
    let target = Game { board: printed::h_game(&sets, 6, h0, padding), rules: Rules::AvoiderFirst };
    let target = Claim::Game(target, avoider_wins(false));
    from_letters(stem, Statement::Pair([avoider_starts(sets, true), target]))
}

fn padding() -> Slip {
    let (k, h0) = (6, Graph::complete(2));
    let printed = lost_h_game("slip-padding-printed".into(), (6, "abcdef"), &h0, 2 * k - 6);
    let source = avoider_starts(lettered(6, "abcdef"), true);
    (vec![printed], vec![reduction("slip-padding-repaired", source, Construction::HGame(k, h0))])
}

fn families() -> Vec<Entry> {
    let cases: [(&str, &[&str], u32, &[i32]); 6] = [
        ("b", &["B"], 2, &[1, 3]),
        ("c0-plus", &["C+(6i)"], 1, &[1]),
        ("c0-minus", &["C-(6i)"], 1, &[1]),
        ("c2-plus", &["C+(6i-2)"], 1, &[1]),
        ("c2-minus", &["C-(6i-2)"], 1, &[1]),
        ("c4-both", &["C+(6i-4)", "C-(6i-4)"], 2, &[1]),
    ];
    let entry = |(name, dropped, rounds, clause): (_, &[_], _, _)| {
        let formula = formula(rounds, &[clause]);
        let mut board = Section31::new(&formula, repaired_index);
        board.edges.retain(|(family, _)| !dropped.contains(family));
        wrong_winner(format!("needed-edges-{name}"), &formula, false, board)
    };
    cases.map(entry).into()
}

fn odd_order() -> Entry {
    let target = Claim::Game(game(lettered(2, "ab"), Rules::AvoiderAvoider), Outcome::Draw);
    let statement = Statement::Pair([avoider_starts(lettered(1, "a"), false), target]);
    let notes = Notes::of_vertices(vec!["a".into()], vec!["a".into(), "v0".into()]);
    Entry { notes, ..Entry::new("needed-even-order", statement) }
}

/// The graph with b kept and with b deleted, and the checker's graph, in which b is covered.
fn vertex_in_no_edge() -> (Vec<Entry>, Entry) {
    let source = avoider_starts(lettered(2, "a"), true);
    let uncovered = [("kept", 2), ("deleted", 1)].map(|(fate, vertices)| {
        let board = printed::domination(&lettered(vertices, "a"));
        let target = Claim::Game(Game { board, rules: Rules::AvoiderFirst }, avoider_wins(false));
        from_letters(format!("needed-cover-{fate}"), Statement::Pair([source.clone(), target]))
    });
    (uncovered.into(), reduction("needed-cover-repaired", source, Construction::Domination))
}

fn small_h0() -> Vec<Entry> {
    let cases = [
        (1, "abcdef abcdeg abcdfg abcefg abdefg acdefg"),
        (2, "abcdef abcdeg abcdfg"),
        (3, "abcdef bcdefg"),
    ];
    let entry = |(order, edges)| {
        lost_h_game(format!("needed-h0-i{order}"), (7, edges), &independent_set(order), 0)
    };
    cases.map(entry).into()
}
