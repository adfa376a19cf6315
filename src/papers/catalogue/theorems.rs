//! The rows for the numbered lemmas, corollaries and theorems of Gledel and Oijid.

use super::entry::Finding::{HoldsOnInstances, NoInstance};
use super::entry::{Entry, Method, Paper, Row};
use super::instances::{avoider_starts, avoider_wins, copy_claim, copy_formula, formula};
use super::instances::{from_letters, game, independent_set, lettered, reduction};
use super::printed::{Section31, repaired_index};
use super::{lean, replayed};
use avoidcert_check::Construction::{AvoiderAvoider, Domination, DominationSplit, Uniform};
use avoidcert_check::{Claim, Construction, Graph, Outcome, Rules, Statement, Vertex};

pub(super) fn rows() -> Vec<Row> {
    let row = |claim, proved, files: Vec<Entry>| {
        Paper::AvoidanceGames.row(claim, proved, HoldsOnInstances, files)
    };
    let target = |claim, proved, stem, construction| {
        let mut files = from_hypergraphs(stem, &construction);
        files.extend(from_formulas(stem, 2, &construction));
        row(claim, proved, files)
    };
    let small = |claim, proved, stem, construction| {
        row(claim, proved, replayed::for_each_winner(stem, construction))
    };
    vec![
        row("Lemma 1", "a winner can put off v until u (replay)", lemma1())
            .in_lean(&[lean::LEMMA1]),
        row("Lemma 2", "pairings work for Alice and Bob (replay)", lemma2())
            .by_reading()
            .in_lean(&[lean::LEMMA2_LAST, lean::LEMMA2_OTHER]),
        Paper::AvoidanceGames
            .row("Lemma 3", "in PSPACE: no instance can show this", NoInstance, [])
            .in_lean(&[lean::LEMMA3]),
        row("Lemma 4", "legitimate order follows the QBF (replay)", lemma4())
            .in_lean(&[lean::LEMMA4]),
        row("Lemma 5", "Enforcer wins in any order, 2 and 3 rounds", any_order("lemma5", false))
            .by_reading()
            .in_lean(&[lean::LEMMA5]),
        row("Lemma 6", "Avoider wins in any order, 2 and 3 rounds", any_order("lemma6", true))
            .by_reading()
            .in_lean(&[lean::LEMMA6]),
        row("Theorem 1", "QBF to Avoider-Enforcer, 1 round (replay)", one_round())
            .in_lean(&[lean::THEOREM1, lean::THEOREM1_COMPLETE]),
        row("Theorem 1", "the same for 3-CNFs, and for 20 rounds", theorem1())
            .in_lean(&[lean::THEOREM1]),
        row("Lemma 7", "growing the smallest edges keeps the winner", lemma7_from_formulas())
            .in_lean(&[lean::LEMMA7]),
        row("Lemma 7", "the same from hypergraphs (replay)", lemma7_from_hypergraphs())
            .in_lean(&[lean::LEMMA7]),
        target("Corollary 2", "to 6-uniform Avoider-Enforcer", "corollary2", Uniform)
            .in_lean(&[lean::COROLLARY2, lean::COROLLARY2_COMPLETE]),
        small("Corollary 2", "6-uniform, for each winner (replay)", "corollary2", Uniform)
            .in_lean(&[lean::COROLLARY2]),
        target("Corollary 1", "to 7-uniform Avoider-Avoider", "corollary1", AvoiderAvoider)
            .in_lean(&[lean::COROLLARY1, lean::COROLLARY1_COMPLETE]),
        small("Corollary 1", "7-uniform, for each winner (replay)", "corollary1", AvoiderAvoider)
            .in_lean(&[lean::COROLLARY1]),
        target("Theorem 2", "to domination on a bipartite graph", "theorem2-bipartite", Domination)
            .in_lean(&[lean::THEOREM2, lean::THEOREM2_COMPLETE]),
        small("Theorem 2", "bipartite, for each winner (replay)", "theorem2-bipartite", Domination)
            .in_lean(&[lean::THEOREM2]),
        target("Theorem 2", "to domination on a split graph", "theorem2-split", DominationSplit)
            .in_lean(&[lean::THEOREM2]),
        small("Theorem 2", "split, for each winner (replay)", "theorem2-split", DominationSplit)
            .in_lean(&[lean::THEOREM2]),
        row("Theorem 3", "to the H-game, H0 = K2 or I6, k = 6 or 7", theorem3())
            .in_lean(&[lean::THEOREM3, lean::THEOREM3_COMPLETE]),
        row("Theorem 3", "Avoider (replay); none fits for Enforcer", replayed::theorem3())
            .in_lean(&[lean::THEOREM3]),
    ]
}

/// Avoider wins on these edges, though by no pairing. With one more, Enforcer wins.
fn from_hypergraphs(stem: &str, construction: &Construction) -> Vec<Entry> {
    let sources =
        [("avoider", "acd ae bd bf cef", true), ("enforcer", "ab acd ae bd bf cef", false)];
    let entry = |(winner, edges, wins)| {
        let source = avoider_starts(lettered(6, edges), wins);
        reduction(format!("{stem}-{winner}"), source, construction.clone())
    };
    sources.map(entry).into()
}

/// The true and the false copy formula.
fn from_formulas(stem: &str, rounds: u32, construction: &Construction) -> Vec<Entry> {
    [true, false].map(|truth| from_formula(stem, rounds, truth, construction)).into()
}

fn from_formula(stem: &str, rounds: u32, truth: bool, construction: &Construction) -> Entry {
    reduction(
        format!("{stem}-copy{rounds}-{truth}"),
        copy_claim(rounds, truth),
        construction.clone(),
    )
}

fn by_replay(entries: Vec<Entry>) -> Vec<Entry> {
    entries.into_iter().map(|entry| entry.by(Method::Replay)).collect()
}

/// In Section 3.1 every edge with x1 has u5. Corollary 1 uses the lemma for v0, and with draws.
fn lemma1() -> Vec<Entry> {
    let one_round = [("avoider", true), ("enforcer", false)].map(|(winner, truth)| {
        let board = Section31::new(&copy_formula(1, truth), repaired_index);
        let (game, x1, u5) = (game(board.hypergraph(), Rules::AvoiderFirst), Vertex(3), Vertex(6));
        Entry::new(
            format!("lemma1-{winner}"),
            Statement::Dominance(game, avoider_wins(truth), x1, u5),
        )
    });
    let with_v0 = game(lettered(7, "acdg aeg bdg bfg cefg"), Rules::AvoiderAvoider);
    let draw = Entry::new(
        "lemma1-draw",
        Statement::Dominance(with_v0, Outcome::Draw, Vertex(0), Vertex(6)),
    );
    one_round.into_iter().chain([draw]).collect()
}

/// To force the opponent into each pair is to win as Avoider with the pairs as edges. Alice moves
/// last; Bob does not, and forces her to take g as well.
fn lemma2() -> Vec<Entry> {
    let instances = [
        ("alice-first", lettered(7, "ab cd ef"), Rules::AvoiderFirst, Outcome::First),
        ("alice-second", lettered(8, "ab cd ef"), Rules::EnforcerFirst, Outcome::Second),
        ("bob-first", lettered(8, "ab cd ef g"), Rules::AvoiderFirst, Outcome::First),
        ("bob-second", lettered(7, "ab cd ef g"), Rules::EnforcerFirst, Outcome::Second),
    ];
    let entry = |(prover, sets, rules, outcome)| {
        let claim = Claim::Game(game(sets, rules), outcome);
        from_letters(format!("lemma2-{prover}"), Statement::Single(claim))
    };
    by_replay(instances.map(entry).into())
}

fn lemma4() -> Vec<Entry> {
    let entry = |rounds, truth| {
        let statement = Statement::LegitimateOrder(copy_formula(rounds, truth), truth);
        Entry::new(format!("lemma4-copy{rounds}-{truth}"), statement)
    };
    (1..=3).flat_map(|rounds| [entry(rounds, true), entry(rounds, false)]).collect()
}

/// The formulas of Lemma 4, now against every order of moves.
fn any_order(stem: &str, truth: bool) -> Vec<Entry> {
    (2..=3)
        .map(|rounds| from_formula(stem, rounds, truth, &Construction::AvoiderEnforcer))
        .collect()
}

fn one_round() -> Vec<Entry> {
    by_replay(from_formulas("theorem1", 1, &Construction::AvoiderEnforcer))
}

fn theorem1() -> Vec<Entry> {
    // X4 is X1 xor X3. Satisfier can arrange that, but not the same for X2, which precedes X3.
    let xor = |x: i32| formula(2, &[&[1, 3, -x], &[-1, -3, -x], &[1, -3, x], &[-1, 3, x]]);
    let three_cnfs = [(4, true), (2, false)].map(|(x, truth)| {
        let source = Claim::Formula(xor(x), truth);
        reduction(format!("theorem1-3cnf-{truth}"), source, Construction::AvoiderEnforcer)
    });
    three_cnfs
        .into_iter()
        .chain(from_formulas("theorem1", 20, &Construction::AvoiderEnforcer))
        .collect()
}

fn lemma7_from_formulas() -> Vec<Entry> {
    from_formulas("lemma7", 2, &Construction::Lemma7)
}

fn lemma7_from_hypergraphs() -> Vec<Entry> {
    by_replay(from_hypergraphs("lemma7", &Construction::Lemma7))
}

fn theorem3() -> Vec<Entry> {
    let with_k2 = |k| Construction::HGame(k, Graph::complete(2));
    // Each edge of the 6-uniform hypergraph gives 924 losing sets for I6, so its sources are smaller.
    let sources =
        [("avoider", lettered(7, "abcdef bcdefg"), true), ("enforcer", lettered(1, "a"), false)];
    let with_i6 = sources.map(|(winner, sets, wins)| {
        let construction = Construction::HGame(6, independent_set(6));
        reduction(format!("theorem3-i6-{winner}"), avoider_starts(sets, wins), construction)
    });
    [
        from_hypergraphs("theorem3-k2", &with_k2(6)),
        from_hypergraphs("theorem3-k2-padded", &with_k2(7)),
        from_formulas("theorem3-k2", 1, &with_k2(6)),
        with_i6.into(),
    ]
    .into_iter()
    .flatten()
    .collect()
}
