//! One side of a reduction: who can win it, and its rules in words.

use crate::cli::values::name;
use crate::formats::Format;
use crate::game::start::Start;
use crate::input::rules::RulesName;
use crate::input::setting::Setting;
use crate::input::{Input, Options};
use crate::sweep::{Side, Winners};
use itertools::Itertools;

/// The words name every option, since `merge` tells sweeps apart by them.
pub(super) fn side(game: &Options, setting: Setting, format: Option<Format>) -> (Side, String) {
    let rules = game.rules_name();
    let turns = game.turns(rules).unwrap_or_default();
    let hits = turns.times_breaker;
    let (kind, winners): (String, Winners) = match format {
        Some(Format::Qdimacs) => ("formula".into(), &["satisfier", "falsifier"]),
        Some(Format::Pg) => (".pg game".into(), &["black", "not-black"]),
        _ if hits && rules.is_domination() => (name(rules), &["not-dominator", "dominator"]),
        _ => (name(rules), winners(rules, game.within.is_some())),
    };
    let verb = if rules.makes() { "building" } else { "avoiding" };
    let any_of = |inputs: &[Input]| {
        (!inputs.is_empty()).then(|| inputs.iter().map(Input::origin).join(" or "))
    };
    let second_sets = any_of(game.second_sets.as_slice()).or(any_of(&game.second_patterns));
    let Start { holds: [first_holds, second_holds], moves, .. } = game.start();
    let words = [
        Some(kind),
        game.neighbourhoods.then(|| "on neighbourhoods".into()),
        game.total.then(|| "with open neighbourhoods".into()),
        game.claim.map(|claimed| format!("on {}", name(claimed))),
        any_of(&game.patterns).map(|patterns| format!("{verb} {patterns}")),
        second_sets.map(|own| format!("with the second player {verb} {own}")),
        game.first.map(|player| format!("with {} starting", name(player))),
        game.last.map(|player| format!("with {} moving last", name(player))),
        turns.bias.map(|[p, q]| format!("at bias {p}:{q}")),
        game.monotone.then(|| "in monotone play".into()),
        game.within.map(|most| match rules.has_offers() {
            true => format!("within {most} rounds{}", if_late(rules, format)),
            false if hits => format!("where every set is to be hit within {most} turns"),
            false => format!("within {most} turns each{}", if_late(rules, format)),
        }),
        first_holds.map(|list| format!("with the first player holding {list}")),
        second_holds.map(|list| format!("with the second player holding {list}")),
        moves.map(|list| format!("after {list}")),
    ];
    (Side { winners, setting }, words.into_iter().flatten().join(" "))
}

/// What a result may mean under a deadline. A `.pg` game's `not-black` speaks for itself.
fn if_late(rules: RulesName, format: Option<Format>) -> &'static str {
    match rules {
        _ if format == Some(Format::Pg) => "",
        RulesName::WaiterClient => " (client: Client cannot be forced to complete a set in time)",
        RulesName::ClientWaiter => " (waiter: Client cannot force a win in time)",
        RulesName::AvoiderAvoider | RulesName::MakerMaker | RulesName::MakerMakerDomination => {
            " (draw: neither player can force a win in time)"
        }
        RulesName::AvoiderEnforcer | RulesName::HGame => {
            " (avoider: Avoider cannot be forced to complete a set in time)"
        }
        RulesName::Domination => {
            " (not-dominator: Staller cannot be forced to complete a closed neighbourhood in time)"
        }
        RulesName::MakerBreaker => " (breaker: Maker cannot force a win in time)",
        RulesName::MakerBreakerDomination => " (not-staller: Staller cannot force a win in time)",
    }
}

fn winners(rules: RulesName, is_timed: bool) -> Winners {
    match rules {
        RulesName::Domination if is_timed => &["not-dominator", "dominator"],
        RulesName::MakerBreakerDomination if is_timed => &["staller", "not-staller"],
        RulesName::WaiterClient | RulesName::ClientWaiter => &["client", "waiter"],
        RulesName::AvoiderAvoider | RulesName::MakerMaker | RulesName::MakerMakerDomination => {
            &["first", "second", "draw"]
        }
        RulesName::Domination | RulesName::MakerBreakerDomination => &["staller", "dominator"],
        RulesName::AvoiderEnforcer | RulesName::HGame => &["avoider", "enforcer"],
        RulesName::MakerBreaker => &["maker", "breaker"],
    }
}
