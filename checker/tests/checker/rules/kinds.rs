//! What goes with hitting, offers and total domination: options, kinds of proof, and the version.

use super::residual::proof_of_kind;
use crate::provers::lists::proved;
use crate::provers::replay::line;
use crate::reference::boards::{clique, graph};
use crate::reference::encoding::Encoding;
use crate::reference::general::general_outcome;
use crate::reference::random::{Dice, Seed};
use crate::reference::random_contests::{HITTING, OFFERS};
use crate::reference::random_rules::CONVENTIONS;
use crate::reference::statements::provers;
use crate::support::{accepts, board, certificate, claim, game, general, rejects, single};
use crate::support::{unbeaten, vertices};
use avoidcert_check::Convention::{AvoiderAvoider, AvoiderFirst, ClientWaiter, HitterFirst};
use avoidcert_check::Convention::{HitterHitter, HitterSecond, MakerFirst, MakerMaker};
use avoidcert_check::Convention::{Race, WaiterClient};
use avoidcert_check::Outcome::{Draw, First, Second};
use avoidcert_check::{Board, Certificate, Convention, Error, Game, Meter, Proof, Replay, Rules};
use avoidcert_check::{SecondSets, Top, ZoneNode, verify, verify_with};

fn hitting_and_offers() -> impl Iterator<Item = Convention> {
    HITTING.into_iter().chain(OFFERS)
}

fn path(convention: Convention, change: impl FnOnce(&mut Rules)) -> Game {
    game(board(3, &[&[0, 1], &[1, 2]]), convention, change)
}

#[track_caller]
fn is_well_formed(game: Game) {
    accepts(&proved(&game, &mut Dice::new(Seed(0))));
}

/// The checker and the reference both refuse it.
#[track_caller]
fn is_ill_formed(cause: &str, game: Game) {
    let details = rejects("statement", &general(&game, First, [proof_of_kind("win", 0, true)]));
    assert!(details.contains(cause), "{details}");
    assert_eq!(general_outcome(&game), None);
}

#[test]
fn offers_take_only_held_vertices_a_limit_and_a_bias_for_waiter() {
    for convention in OFFERS {
        is_well_formed(path(convention, |rules| {
            (rules.first_holds, rules.second_holds) = (vertices(&[0]), vertices(&[2]));
            (rules.turns.bias, rules.turns.limit) = ([2, 1], Some(1));
        }));
        let no_such = "offers take no such turns";
        is_ill_formed(no_such, path(convention, |rules| rules.turns.bias = [1, 2]));
        is_ill_formed(no_such, path(convention, |rules| rules.turns.second_to_move = true));
        is_ill_formed(no_such, path(convention, |rules| rules.turns.opening = vec![1]));
        is_ill_formed("a quota is 0", path(convention, |rules| rules.turns.bias = [0, 1]));
        is_ill_formed("undeclared", path(convention, |rules| rules.second_holds = vertices(&[3])));
    }
    is_ill_formed("no such turns", path(WaiterClient, |rules| rules.turns.monotone = true));
    is_ill_formed("for avoidance", path(ClientWaiter, |rules| rules.turns.monotone = true));
}

#[test]
fn hitting_takes_any_turns_but_monotone_ones() {
    for convention in HITTING {
        is_well_formed(path(convention, |rules| {
            (rules.turns.opening, rules.turns.second_to_move) = (vec![1, 2], true);
            (rules.turns.bias, rules.turns.limit) = ([2, 3], Some(3));
        }));
        is_ill_formed("for avoidance", path(convention, |rules| rules.turns.monotone = true));
        is_ill_formed("a quota is 0", path(convention, |rules| rules.turns.bias = [1, 0]));
    }
}

#[test]
fn second_sets_need_two_hitters() {
    let own = |rules: &mut Rules| rules.second_sets = Some(SecondSets::Listed(Vec::new()));
    is_well_formed(path(HitterHitter, own));
    for convention in [HitterFirst, HitterSecond, WaiterClient, ClientWaiter] {
        is_ill_formed("only one player has sets", path(convention, own));
    }
    let on_a_graph = game(Board::TotalDomination(clique(2)), HitterHitter, own);
    is_ill_formed("do not go with this board", on_a_graph);
}

#[test]
fn at_most_one_player_has_hit_every_set_at_the_start() {
    let holding = |convention, second: &[u32]| {
        path(convention, |rules| {
            (rules.first_holds, rules.second_holds) = (vertices(&[1]), vertices(second));
        })
    };
    is_well_formed(holding(HitterHitter, &[0]));
    is_well_formed(holding(HitterSecond, &[0, 2]));
    is_ill_formed("both players", holding(HitterHitter, &[0, 2]));
    is_well_formed(game(board(1, &[]), HitterFirst, |_| {}));
    is_ill_formed("both players", game(board(1, &[]), HitterHitter, |_| {}));
    // Nobody can hit an empty set.
    is_well_formed(game(board(1, &[&[]]), HitterHitter, |_| {}));
}

#[test]
fn both_players_have_neighbourhoods_only_to_hit_them() {
    for board in [Board::Domination(clique(2)), Board::TotalDomination(clique(2))] {
        is_well_formed(game(board.clone(), HitterHitter, |_| {}));
        for convention in [AvoiderAvoider, MakerMaker, Race] {
            is_ill_formed("do not go with this board", game(board.clone(), convention, |_| {}));
        }
    }
    let with_a_loop = Board::TotalDomination(graph(2, [(1, 1)]));
    is_ill_formed("not simple", game(with_a_loop, HitterFirst, |_| {}));
}

#[test]
fn only_two_hitters_can_draw() {
    let blocked = |convention| game(board(1, &[&[]]), convention, |_| {});
    let safe = || proof_of_kind("safe", 0, true);
    let drawn = |convention| general(&blocked(convention), Draw, [safe(), safe()]);
    let half = |convention| certificate(unbeaten(&blocked(convention), 1), [safe()]);
    accepts(&drawn(HitterHitter));
    accepts(&half(HitterHitter));
    rejects("proofs", &general(&blocked(HitterHitter), Draw, [safe()]));
    for convention in [HitterFirst, HitterSecond, WaiterClient, ClientWaiter] {
        assert!(rejects("statement", &drawn(convention)).contains("no draw"));
        assert!(rejects("statement", &half(convention)).contains("no draw"));
    }
}

#[test]
fn only_a_clocked_residual_proof_serves_hitting_and_offers() {
    let folder = tempfile::tempdir().unwrap();
    let top =
        Top { replay: Replay { symmetries: Vec::new(), steps: Vec::new() }, parts: Vec::new() };
    let others = [
        line(&[]),
        Proof::Zones(vec![ZoneNode::Stop]),
        proof_of_kind("safe", 0, false),
        Proof::Parts(top),
    ];
    for convention in hitting_and_offers() {
        // Nobody can finish these, so each of the other kernels would be content.
        let sets: &[&[u32]] = if HITTING.contains(&convention) { &[&[]] } else { &[] };
        let game = game(board(0, sets), convention, |_| {});
        let outcome = general_outcome(&game).unwrap();
        let verdict = |proof: &Proof| {
            let offered = general(&game, outcome, vec![proof.clone(); provers(outcome).len()]);
            verify_with(&offered.to_bytes(), Some(folder.path()), &Meter::default())
        };
        verdict(&proof_of_kind("safe", 0, true)).unwrap();
        for proof in &others {
            let found = verdict(proof);
            assert!(matches!(found, Err(Error::Rejected("proofs", _))), "{proof:?}: {found:?}");
        }
    }
}

const LATER_STEPS: [&str; 4] = ["apart 0", "split 0 t11", "offer 01", "answers 0"];

#[test]
fn the_steps_for_hitting_and_offers_serve_no_other_convention() {
    for (convention, outcome) in CONVENTIONS.into_iter().flat_map(|it| [(it, First), (it, Second)])
    {
        for second_to_move in [false, true] {
            let game = path(convention, |rules| {
                (rules.turns.second_to_move, rules.turns.limit) = (second_to_move, Some(3));
            });
            for text in LATER_STEPS {
                rejects("step", &general(&game, outcome, [proof_of_kind(text, 0, true)]));
            }
        }
    }
}

#[test]
fn only_a_clocked_script_has_those_steps() {
    for text in LATER_STEPS {
        rejects(
            "bytes",
            &general(&path(MakerFirst, |_| {}), First, [proof_of_kind(text, 0, false)]),
        );
    }
}

/// The rule that it breaks with each of the version bytes 1 to 4, if any.
fn verdicts_by_version(certificate: &Certificate) -> [Option<&'static str>; 4] {
    [1, 2, 3, 4].map(|version| {
        let mut bytes = certificate.to_bytes();
        bytes[b"avoidcert".len()] = version;
        verify(&bytes).err().map(|error| match error {
            Error::Rejected(rule, _) => rule,
            other => panic!("{other}"),
        })
    })
}

#[test]
fn the_board_or_the_convention_alone_makes_the_version_3() {
    let only_3 = |verdict| [Some("bytes"), Some("bytes"), verdict, Some("bytes")];
    // The empty neighbourhood is complete from the start.
    let isolated = || Board::TotalDomination(clique(1));
    let short = single(&claim(isolated(), AvoiderFirst, Second), line(&[]));
    let full = general(&game(isolated(), MakerFirst, |_| {}), First, [line(&[])]);
    assert_eq!(verdicts_by_version(&short), only_3(None));
    assert_eq!(verdicts_by_version(&full), only_3(None));
    for convention in hitting_and_offers() {
        let game = path(convention, |_| {});
        assert_eq!(verdicts_by_version(&proved(&game, &mut Dice::new(Seed(0)))), only_3(None));
        let by_replay = general(&game, First, [line(&[])]);
        assert_eq!(verdicts_by_version(&by_replay), only_3(Some("proofs")));
    }
    let half = certificate(unbeaten(&path(HitterHitter, |_| {}), 0), [line(&[])]);
    assert_eq!(verdicts_by_version(&half), only_3(Some("proofs")));
}
