//! A strategy's plan in a mathematician's words. It explains a verified proof, and proves nothing.

use super::game::Play;
use super::names::Names;
use super::plan::{Method, Plan, Region};
use super::reason::authors_of_potential;
use super::strategy::{Guide, Strategy};
use super::threats::Chain;
use crate::game::Player;
use crate::runtime::text::{capitalised, counted};
use avoidcert_check::Vertex;
use itertools::Itertools;
use serde_json::{Value, json};
use std::fmt;

/// The text gives no more lines than this to one list. The JSON has them all.
const MOST_LINES: usize = 24;
const PAIRS_IN_A_LINE: usize = 8;
const LINKS_IN_A_LINE: usize = 6;
const VERTICES_IN_A_LINE: usize = 20;

pub(crate) struct Idea {
    pub plan: Plan,
    pub chain: Option<Chain>,
    pub points: Vec<Point>,
}

/// A sentence, and the lines of the list that it introduces, if any.
pub(crate) struct Point {
    pub sentence: String,
    pub lines: Vec<String>,
}

impl Idea {
    /// The opponent must be to move, or the game over.
    pub fn of(play: &Play) -> Idea {
        let Strategy { arena, prover, .. } = play.strategy;
        let plan = play.plan();
        let (prover, opponent) = (arena.player(*prover), arena.player(prover.other()));
        let mut writer = Writer { play, plan: &plan, prover, opponent, points: Vec::new() };
        let chain = Chain::of(play);
        match &chain {
            Some(chain) => writer.chain(chain),
            None => writer.explain(),
        }
        Idea { points: writer.points, plan, chain }
    }

    pub fn to_json(&self, names: &Names) -> Value {
        let Plan { pairs, regions, reserve, refuge, left, spare, .. } = &self.plan;
        let named = |list: &[Vertex]| list.iter().map(|&v| &names[v]).collect::<Value>();
        let part = |it: &Region| json!({"vertices": named(&it.vertices), "by": it.method.word()});
        json!({
            "text": self.to_string(),
            "pairs": pairs.iter().map(|pair| named(pair)).collect::<Value>(),
            "parts": regions.iter().map(part).collect::<Value>(),
            "reserve": named(reserve),
            "refuge": named(refuge),
            "left": named(left),
            "spare": named(spare),
            "chain": self.chain.as_ref().map(|Chain { links, fork }| json!({
                "links": links.iter().map(|link| named(link)).collect::<Value>(),
                "fork": named(fork),
            })),
        })
    }
}

impl fmt::Display for Idea {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        for Point { sentence, lines } in &self.points {
            writeln!(f, "{sentence}")?;
            lines.iter().try_for_each(|line| writeln!(f, "  {line}"))?;
        }
        Ok(())
    }
}

struct Writer<'a> {
    play: &'a Play<'a>,
    plan: &'a Plan,
    prover: &'static str,
    opponent: &'static str,
    points: Vec<Point>,
}

impl Writer<'_> {
    fn say(&mut self, sentence: String) {
        self.list(sentence, Vec::new());
    }

    fn list(&mut self, sentence: String, mut lines: Vec<String>) {
        if lines.len() > MOST_LINES {
            let rest = lines.split_off(MOST_LINES - 1);
            lines.push(format!("... and {} more lines", rest.len()));
        }
        self.points.push(Point { sentence: capitalised(&sentence), lines });
    }

    fn words(&self, vertices: &[Vertex]) -> String {
        vertices.iter().map(|&vertex| &self.play.strategy.names[vertex]).join(" ")
    }

    fn lines(&self, vertices: &[Vertex]) -> Vec<String> {
        vertices.chunks(VERTICES_IN_A_LINE).map(|line| self.words(line)).collect()
    }

    fn explain(&mut self) {
        let Writer { play, prover, .. } = *self;
        if let Some(result) = play.result() {
            return self.say(format!("{result}."));
        }
        if let Guide::Policy(policy, _) = &play.strategy.guide {
            let claim = match policy.wins {
                true => "The proof tries them against every line of play, with every tie.",
                false => "The proof is one line of play on which they lose.",
            };
            return self.say(format!("{prover} follows fixed rules, with no look ahead. {claim}"));
        }
        if let Some(watched) = play.watched_variables() {
            return self.formula(&watched);
        }
        if play.strategy.arena.setup.convention.has_offers() {
            return self.offers();
        }
        let threats = play.situation().threatened();
        if !threats.is_empty() {
            let places = play.strategy.names.list(threats);
            self.say(format!("{prover} threatens to win at {places}."));
        }
        self.pairs();
        self.left();
        self.stopped_sets();
        self.regions();
        if !self.plan.reserve.is_empty() {
            self.reserve();
        }
        self.refuge();
        self.conclusion();
        self.spare();
    }

    fn chain(&mut self, Chain { links, fork }: &Chain) {
        let Writer { play, prover, opponent, .. } = *self;
        let names = &play.strategy.names;
        if !links.is_empty() {
            let link =
                |&[block, reply]: &[Vertex; 2]| format!("{} then {}", &names[block], &names[reply]);
            let sentence = format!(
                "A chain of threats. {} must block each one, and {prover} then makes the next:",
                capitalised(opponent)
            );
            let line = |links: &[[Vertex; 2]]| links.iter().map(link).join(", ");
            self.list(sentence, links.chunks(LINKS_IN_A_LINE).map(line).collect());
        }
        let opening =
            if links.is_empty() { "A double threat." } else { "It ends in a double threat." };
        let (prover, fork) = (capitalised(prover), names.list(fork.iter().copied()));
        self.say(format!(
            "{opening} {prover} can win at each of {fork}, and {opponent} blocks only one."
        ));
    }

    fn formula(&mut self, watched: &[Vertex]) {
        let Writer { prover, opponent, .. } = *self;
        if watched.is_empty() {
            return self.say(format!("{prover} sets fixed values, whatever {opponent} does."));
        }
        let sentence = format!(
            "{prover} goes by cases on these variables of {opponent}, and ignores any other:"
        );
        self.list(sentence, self.lines(watched));
    }

    fn offers(&mut self) {
        let Writer { play, plan, prover, .. } = *self;
        let Strategy { arena, names, .. } = play.strategy;
        match &plan.regions[..] {
            [] if plan.pairs.is_empty() => {}
            [] => {
                let sentence = "A pairing. Waiter offers these pairs one by one, and every set still open holds one:";
                self.list(
                    sentence.into(),
                    plan.pairs.chunks(PAIRS_IN_A_LINE).map(|line| names.pairs(line)).collect(),
                );
            }
            [Region { method: Method::Lightest, .. }] => {
                let base = u64::from(arena.setup.turns.bias[Player::WAITER]) + 1;
                self.say(format!(
                    "A potential. Weigh each remaining set at {base}^-k, if it lacks k vertices."
                ));
                self.say(format!("The total is under 1, and stays so if {prover} keeps the vertex that adds least to it."));
            }
            _ => self.regions(),
        }
        self.spare();
    }

    /// Of the live sets that would defeat the prover, how many hold a pair or a vertex that is
    /// left to the opponent, and how many there are.
    fn count_stopped_sets(&self) -> (usize, usize) {
        let Writer { play, plan, .. } = *self;
        let Strategy { arena, prover, .. } = play.strategy;
        let holder = arena.setup.convention.favoured_by(prover.other());
        let pairs = plan.pairs.iter().map(|&[a, b]| (a, b));
        let partners = pairs.chain(plan.left.iter().map(|&v| (v, v))).into_group_map();
        let sets = arena.live_sets(play.position(), holder).collect_vec();
        let is_stopped = |set: &[Vertex]| {
            set.iter()
                .filter_map(|v| partners.get(v))
                .flatten()
                .any(|other| set.binary_search(other).is_ok())
        };
        (sets.iter().filter(|set| is_stopped(set)).count(), sets.len())
    }

    fn pairs(&mut self) {
        let Writer { play, plan, prover, .. } = *self;
        if plan.pairs.is_empty() {
            return;
        }
        let (stopped, live) = self.count_stopped_sets();
        let (title, partner) = match plan.outlasts && stopped < live && plan.reserve.is_empty() {
            true => ("A mirror", "its image"),
            false if plan.pairs.as_flattened().iter().all_unique() => ("A pairing", "its partner"),
            false => ("A pairing", "all its partners"),
        };
        let (prover, names) = (capitalised(prover), &play.strategy.names);
        self.list(
            format!("{title}. {prover} answers each of these vertices with {partner}:"),
            plan.pairs.chunks(PAIRS_IN_A_LINE).map(|line| names.pairs(line)).collect(),
        );
    }

    fn left(&mut self) {
        let Writer { plan, prover, opponent, .. } = *self;
        if !plan.left.is_empty() {
            let left = self.words(&plan.left);
            self.say(format!(
                "{prover} never claims {left}, which falls to {opponent} in the end."
            ));
        }
    }

    fn stopped_sets(&mut self) {
        let Writer { play, plan, prover, opponent, .. } = *self;
        let convention = play.strategy.arena.setup.convention;
        if convention.hits() {
            let sets = if plan.regions.is_empty() { "every set" } else { "some of the sets" };
            let sentence = format!(
                "With no answer due, {prover} opens a new pair. A vertex of each pair hits {sets}."
            );
            if !plan.pairs.is_empty() {
                self.say(sentence);
            }
            return;
        }
        let holder = if convention.makes() { opponent } else { prover };
        let noun = convention.set_noun();
        let stops =
            [(!plan.pairs.is_empty()).then(|| "a pair".into()), Some(self.words(&plan.left))];
        let stops = stops.into_iter().flatten().filter(|stop| !stop.is_empty()).join(" or ");
        self.say(match self.count_stopped_sets() {
            (stopped @ 1.., live) if stopped == live => {
                format!("Every {noun} still open to {holder} holds {stops}, so none is completed.")
            }
            _ if plan.outlasts && !plan.pairs.is_empty() => {
                format!("No reply completes a {noun}, unless {opponent} has completed one first.")
            }
            (0, _) => return,
            (stopped, live) => {
                format!("That stops {stopped} of the {live} {noun}s still open to {holder}.")
            }
        });
    }

    fn regions(&mut self) {
        let Writer { play, plan, prover, opponent, .. } = *self;
        match &plan.regions[..] {
            [] => {}
            [_] if plan.is_all_cases() => {
                let manner = if play.uses_symmetry() { ", up to symmetry" } else { "" };
                self.say(format!("The proof goes by cases on the whole board{manner}."));
            }
            [Region { vertices, method: Method::Cases }] => {
                let count = counted(vertices.len(), "vertex", "vertices");
                let sentence = match plan.pairs.is_empty() {
                    true => format!("The game is decided on {count}, by cases:"),
                    false => format!("Outside the pairs the game is decided on {count}, by cases:"),
                };
                self.list(sentence, self.lines(vertices));
            }
            [Region { method: Method::Apart(sets), .. }] => {
                let sentence = format!(
                    "A count. No vertex hits two of these sets, and {opponent} has no time for them all:"
                );
                self.list(sentence, sets.iter().map(|set| play.strategy.names.set(set)).collect());
            }
            [_] => {}
            parts => {
                let line = |Region { vertices, method }: &Region| {
                    let vertices = play.strategy.names.list(vertices.iter().copied());
                    format!("{{{vertices}}} by {}", method.word())
                };
                let (count, prover) = (parts.len(), capitalised(prover));
                let sentence = format!(
                    "A sum of {count} parts. {prover} answers in the part where {opponent} has just moved, while it lasts:"
                );
                self.list(sentence, parts.iter().map(line).collect());
            }
        }
        self.potential();
    }

    fn potential(&mut self) {
        let Strategy { arena, prover, .. } = self.play.strategy;
        let bias = arena.setup.turns.bias[*prover];
        let greedy = |region: &Region| match region.method {
            Method::Cases | Method::Apart(_) => None,
            Method::Lightest => Some(("adds least to", "Lu")),
            Method::Heaviest => Some(("takes most off", authors_of_potential(bias))),
        };
        if let Some((effect, authors)) = self.plan.regions.iter().find_map(greedy) {
            let (prover, base) = (capitalised(self.prover), u64::from(bias) + 1);
            self.say(format!(
                "A potential. Weigh each remaining set at {base}^-k, if it lacks k vertices."
            ));
            self.say(format!(
                "{prover} claims the vertex that {effect} the total, which is too small for a set to be completed ({authors})."
            ));
        }
    }

    fn reserve(&mut self) {
        let Writer { plan, prover, opponent, .. } = *self;
        let prover = capitalised(prover);
        let sentence = format!(
            "A count. {prover} can safely claim all of this reserve, and {opponent} none of it:"
        );
        self.list(sentence, self.lines(&plan.reserve.iter().copied().sorted().collect_vec()));
        let moves = counted(plan.reserve.len(), "safe move", "safe moves");
        let place = if plan.pairs.is_empty() { "left" } else { "outside the pairs" };
        self.say(format!(
            "{opponent} has at most {moves} {place}, and each is answered from the reserve."
        ));
    }

    fn refuge(&mut self) {
        let Writer { plan, prover, .. } = *self;
        if !plan.refuge.is_empty() {
            let prover = capitalised(prover);
            let sentence = format!(
                "A refuge. {prover} can safely keep to these vertices, which last until the deadline:"
            );
            self.list(sentence, self.lines(&plan.refuge));
        }
    }

    /// Why the opponent has to complete a set, where no cases remain to show it.
    fn conclusion(&mut self) {
        let Writer { play, plan, opponent, .. } = *self;
        let convention = play.strategy.arena.setup.convention;
        if convention.makes() || !play.strategy.goal().forces {
            return;
        }
        if plan.outlasts {
            self.say(format!("{opponent} runs out of safe moves before the board is full."));
        } else if !plan.pairs.is_empty() {
            let end = if plan.regions.is_empty() {
                ", and any such choice completes a losing set"
            } else {
                ""
            };
            self.say(format!("So {opponent} ends with a vertex of each pair{end}."));
        }
    }

    fn spare(&mut self) {
        let Writer { plan, prover, .. } = *self;
        let others = match plan.spare.len() {
            0 => return,
            1 => format!("The vertex {} does not matter", self.words(&plan.spare)),
            count => format!("The other {count} free vertices do not matter"),
        };
        self.say(match plan.spare_pairs.is_empty() {
            true => format!("{others}."),
            false => {
                format!("{others}: {prover} answers one with another, to keep the turn order.")
            }
        });
    }
}
