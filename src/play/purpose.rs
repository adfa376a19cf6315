//! What a move from a proof's cases achieves. The proof does not say, so it is read off the board.

use super::names::Names;
use super::plan::{Method, Plan, Region};
use super::situation::Situation;
use super::strategy::Strategy;
use crate::game::MoveId;
use crate::runtime::text::counted;
use avoidcert_check::Vertex;
use itertools::Itertools;

/// Longer lists are given by their length, so that a reason fits on a line.
const LONGEST_LIST: usize = 12;

/// `situation` is the one after the strategy's move, and `news` is what that move added to its plan.
pub(super) fn of_move(situation: &Situation, made: MoveId, news: &Plan) -> String {
    let Strategy { arena, names, prover, .. } = situation.strategy;
    let vertex = arena.vertex_of(made);
    let opponent = arena.player(prover.other());
    let sequel = sequel(news, names, opponent);
    let convention = arena.setup.convention;
    let phrases = match convention.makes() {
        _ if convention.has_offers() => [sequel, None],
        _ if convention.hits() => [hit(situation, vertex), sequel],
        true => [block(situation, vertex), threat(situation).or(sequel)],
        false => [sequel.or_else(|| squeeze(situation)), None],
    };
    let words = phrases.into_iter().flatten().join("; ");
    if words.is_empty() { "by cases".into() } else { words }
}

fn block(situation: &Situation, vertex: Vertex) -> Option<String> {
    let Strategy { arena, names, prover, .. } = situation.strategy;
    let is_theirs =
        |&v: &Vertex| v == vertex || situation.position().owner(v) == Some(prover.other());
    let set = arena.setup.sets_of(prover.other()).iter().find(|set| set.iter().all(is_theirs))?;
    Some(format!("blocks {{{}}}", names.list(set.iter().copied())))
}

/// Where sets are to be hit: the opponent's set that it puts out of reach, or the sets that it is the first to hit.
fn hit(situation: &Situation, vertex: Vertex) -> Option<String> {
    let (Strategy { arena, names, prover, .. }, position) =
        (situation.strategy, situation.position());
    if let Some(set) =
        arena.set_beyond(position, prover.other()).filter(|set| set.contains(&vertex))
    {
        return Some(format!("takes the last vertex of {}", names.set(set)));
    }
    let is_first = |set: &&Vec<Vertex>| {
        set.iter().filter(|&&v| position.owner(v) == Some(*prover)).eq([&vertex])
    };
    let count = arena.setup.sets_of(*prover).iter().filter(is_first).count();
    (count > 0).then(|| format!("hits {}", counted(count, "new set", "new sets")))
}

fn threat(situation: &Situation) -> Option<String> {
    let names = &situation.strategy.names;
    match situation.threatened()[..] {
        [] => None,
        [only] => Some(format!("threatens to win at {}", &names[only])),
        ref several => Some(format!("threatens to win at each of {}", few(several, names))),
    }
}

/// In avoidance, how few moves the opponent has left.
fn squeeze(situation: &Situation) -> Option<String> {
    let (Strategy { arena, names, prover, .. }, position) =
        (situation.strategy, situation.position());
    if arena.is_formula() || arena.mover(position) == *prover {
        return None;
    }
    let safe = arena.safe_vertices(position);
    let is_squeezed = !safe.is_empty() && safe.len() < arena.legal_vertices(position).len();
    let opponent = arena.player(prover.other());
    is_squeezed.then(|| format!("then {opponent} can safely claim only {}", few(&safe, names)))
}

fn sequel(news: &Plan, names: &Names, opponent: &str) -> Option<String> {
    if news.is_all_cases() {
        return None;
    }
    let mut steps = Vec::new();
    if !news.pairs.is_empty() {
        steps.push(match news.pairs.as_flattened().len() {
            ..=LONGEST_LIST => format!("pairs {}", names.pairs(&news.pairs)),
            count => format!("pairs off {count} vertices"),
        });
    }
    match &news.regions[..] {
        [] => {}
        [Region { method: Method::Apart(sets), .. }] => {
            steps.push(format!(
                "leaves {opponent} no time for {}",
                counted(sets.len(), "set", "disjoint sets")
            ));
        }
        [only] if only.method != Method::Cases => steps.push("plays by the potential".into()),
        [only] if steps.is_empty() => {
            steps.push(format!("needs only {}", few(&only.vertices, names)))
        }
        [only] => steps.push(format!("plays on {}", few(&only.vertices, names))),
        several => steps.push(format!("plays {} parts separately", several.len())),
    }
    if !news.reserve.is_empty() {
        steps.push(format!("outlasts {opponent} with {} in reserve", few(&news.reserve, names)));
    }
    if !news.refuge.is_empty() {
        steps.push(format!("keeps to {} until the deadline", few(&news.refuge, names)));
    }
    if !news.left.is_empty() {
        steps.push(format!("leaves {} to {opponent}", few(&news.left, names)));
    }
    (!steps.is_empty()).then(|| format!("then {}", steps.join(", and ")))
}

fn few(vertices: &[Vertex], names: &Names) -> String {
    match vertices.len() {
        ..=LONGEST_LIST => names.list(vertices.iter().copied().sorted()),
        count => format!("{count} vertices"),
    }
}
