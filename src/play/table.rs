//! A whole strategy as data, for the report's script to play with no knowledge of proofs.

use super::game::Play;
use super::plan::{Method, Plan};
use super::replay::inverse;
use super::strategy::{Guide, Strategy};
use super::turn::Turn;
use crate::game::arena::Ending;
use crate::game::{Clock, MoveId, Player, Position};
use crate::runtime::error::Result;
use crate::runtime::text::capitalised;
use avoidcert_check::{Proof, Vertex};
use indexmap::IndexSet;
use itertools::Itertools;
use rustc_hash::FxHashMap;
use serde::Serialize;
use std::collections::VecDeque;

/// The most answers times the size of the board, which bounds the time.
const MOST_WORK: usize = 1 << 25;
/// Each part is read and verified whenever a line reaches it.
const MOST_VERTICES_IN_PARTS: u32 = 12;

#[derive(Serialize)]
pub(crate) struct Table {
    /// Of every move, by its number.
    names: Vec<String>,
    players: [String; 2],
    prover: usize,
    /// The opponent, in a sentence.
    you: &'static str,
    makes: bool,
    /// Whether the first player's moves only put vertices on offer.
    offers: bool,
    owners: Vec<Option<usize>>,
    opening: Answer,
    states: Vec<State>,
    reasons: IndexSet<String>,
    symmetries: IndexSet<Vec<Vertex>>,
    /// After a rule or a symmetry the script must see the end: for each player's set, and for play that runs out.
    sets: [Vec<(Vec<Vertex>, String)>; 2],
    full: String,
    /// For a rule: who makes each claim from the start until play runs out, and the prover's bias.
    movers: Vec<usize>,
    bias: u32,
}

/// The replies, each with the number of its reason; the next state; and the number of the symmetry
/// that maps the position to that state's. The empty symmetry stands for the identity.
type Answer = (Vec<(MoveId, usize)>, usize, usize);

#[derive(Clone, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "lowercase")]
enum State {
    /// Each legal move, with its answer.
    Moves(Vec<(MoveId, Answer)>),
    /// A plan with no cases stands for all the positions that follow it.
    Rule {
        pairs: Vec<[Vertex; 2]>,
        reserve: Vec<Vertex>,
        refuge: Vec<Vertex>,
        potentials: Vec<Potential>,
    },
    Over(String),
}

/// A region, and the sets that are weighed in it.
type Potential = (Vec<Vertex>, Vec<Vec<Vertex>>);

fn rule(Plan { mut pairs, regions, reserve, refuge, spare_pairs, .. }: Plan) -> Option<State> {
    let potentials = regions.into_iter().map(|region| match region.method {
        Method::Heaviest(sets) => Some((region.vertices, sets)),
        Method::Cases | Method::Lightest | Method::Apart(_) => None,
    });
    pairs.extend(spare_pairs);
    Some(State::Rule { pairs, reserve, refuge, potentials: potentials.collect::<Option<_>>()? })
}

#[derive(PartialEq, Eq, Hash)]
enum Key {
    /// Two lines can reach one position at different places in the proof. Either wins from there.
    Position(Vec<Option<Player>>, Clock, Vec<Vertex>),
    /// Of a replay proof.
    Node(u32),
    Last(State),
}

#[derive(Default)]
struct Builder<'a> {
    states: Vec<State>,
    numbers: FxHashMap<Key, usize>,
    reasons: IndexSet<String>,
    symmetries: IndexSet<Vec<Vertex>>,
    /// For each node, the symmetry from its position to its state's.
    from_node: FxHashMap<u32, Vec<Vertex>>,
    waiting: VecDeque<(usize, Play<'a>)>,
    /// Those given, and those that the waiting games will need.
    answer_count: usize,
}

impl<'a> Builder<'a> {
    fn answer(&mut self, replies: &[Turn], play: Play<'a>) -> Answer {
        let mut numbered = |turn: &Turn| {
            (turn.made, self.reasons.insert_full(turn.reason().unwrap_or_default().into()).0)
        };
        let replies = replies.iter().map(&mut numbered).collect();
        let (key, symmetry) = self.key(&play);
        (replies, self.state(key, play), self.symmetries.insert_full(symmetry).0)
    }

    fn key(&mut self, play: &Play) -> (Key, Vec<Vertex>) {
        let last = match play.situation().is_decided() {
            true => play.result().map(|result| State::Over(capitalised(&result))),
            // The script knows no rule for hitting or offers.
            false if !play.strategy.arena.setup.convention.has_replay_proofs() => None,
            false => rule(play.plan()),
        };
        let Position { owners, clock, offered, .. } = play.position();
        // A part may lead to a rule, which the script plays without symmetries.
        let node =
            play.symmetric_node().filter(|_| matches!(play.strategy.proof, Proof::Replay(_)));
        match (last, node) {
            (Some(last), _) => (Key::Last(last), Vec::new()),
            (None, None) => (
                Key::Position(owners.clone(), *clock, offered.iter().copied().sorted().collect()),
                Vec::new(),
            ),
            (None, Some((node, to_node))) => {
                let from_node = self.from_node.entry(node).or_insert_with(|| inverse(to_node));
                let images: Vec<_> = to_node.iter().map(|v| from_node[v.index()]).collect();
                (Key::Node(node), if images.is_sorted() { Vec::new() } else { images })
            }
        }
    }

    fn state(&mut self, key: Key, play: Play<'a>) -> usize {
        let last = if let Key::Last(last) = &key { Some(last.clone()) } else { None };
        let number = *self.numbers.entry(key).or_insert(self.states.len());
        if number == self.states.len() {
            self.answer_count += play.strategy.arena.legal_moves(play.position()).len();
            if last.is_none() {
                self.waiting.push_back((number, play));
            }
            self.states.push(last.unwrap_or(State::Moves(Vec::new())));
        }
        number
    }
}

impl Table {
    /// Gives nothing if it would have to answer more moves of the opponent than this.
    pub fn new(strategy: &Strategy, most_answers: usize) -> Result<Option<Table>> {
        let Strategy { arena, names, prover, guide, proof, .. } = strategy;
        let is_in_parts = matches!(proof, Proof::Parts(_));
        if matches!(guide, Guide::Policy(..))
            || is_in_parts && arena.order() > MOST_VERTICES_IN_PARTS
        {
            return Ok(None);
        }
        let mut builder = Builder::default();
        let (play, replies) = Play::start(strategy)?;
        let opening = builder.answer(&replies, play);
        while let Some((number, play)) = builder.waiting.pop_front() {
            if builder.answer_count > most_answers.min(MOST_WORK / arena.size()) {
                return Ok(None);
            }
            let mut answers = Vec::new();
            for made in arena.legal_moves(play.position()) {
                let mut next = play.clone();
                let turns = next.answer(made)?;
                answers.push((made, builder.answer(&turns[1..], next)));
            }
            builder.states[number] = State::Moves(answers);
        }
        let has_rule = builder.states.iter().any(|state| matches!(state, State::Rule { .. }));
        let needs_sets = has_rule || builder.symmetries.len() > 1;
        if needs_sets && arena.size() > most_answers {
            return Ok(None);
        }
        let start = &arena.setup.start;
        let (movers, full) = if has_rule { running_out(strategy) } else { Default::default() };
        Ok(Some(Table {
            names: names.of_moves().to_vec(),
            players: Player::BOTH.map(|player| capitalised(arena.player(player))),
            prover: *prover as usize,
            you: arena.player(prover.other()),
            makes: arena.setup.convention.makes(),
            offers: arena.setup.convention.has_offers(),
            owners: start.owners.iter().map(|owner| owner.map(|it| it as usize)).collect(),
            opening,
            states: builder.states,
            reasons: builder.reasons,
            symmetries: builder.symmetries,
            sets: Player::BOTH
                .map(|it| if needs_sets { set_endings(strategy, it) } else { Vec::new() }),
            full,
            movers,
            bias: arena.setup.turns.bias[*prover],
        }))
    }
}

fn set_endings(strategy: &Strategy, holder: Player) -> Vec<(Vec<Vertex>, String)> {
    let setup = &strategy.arena.setup;
    let winner = Some(setup.convention.favoured_by(holder));
    let ending = |(number, set): (usize, &Vec<Vertex>)| {
        let ending = Ending { winner, set: Some((holder, number)) };
        (set.clone(), capitalised(&strategy.ending_in_words(&setup.start, ending)))
    };
    setup.sets_of(holder).iter().enumerate().map(ending).collect()
}

/// Who makes each claim if no set is completed, and how the game then ends.
fn running_out(strategy: &Strategy) -> (Vec<usize>, String) {
    let arena = &strategy.arena;
    let (mut movers, mut position) = (Vec::new(), arena.setup.start.clone());
    for vertex in arena.setup.start.free() {
        if !position.clock.has_run_out() {
            movers.push(arena.mover(&position) as usize);
            arena.claim(&mut position, vertex.into());
        }
    }
    (movers, capitalised(&strategy.ending_in_words(&position, arena.run_out())))
}
