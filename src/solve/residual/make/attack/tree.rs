//! The best-first search. Each node has a guess of the work that its win still takes, and the attacker
//! goes where that is least. A move gets its node only when it is first chosen.

use super::board::{Position, Sets};
use super::choices::{Choice, Opened};
use super::glance::Lore;
use super::wins::{Case, How, WinId};
use crate::game::Clock;
use crate::solve::residual::make::timing::Timing;
use rustc_hash::FxHashMap;
use std::sync::Arc;

/// The positions that one call opens.
const ADVANCE: u32 = 64;
/// Once chosen, a move keeps the search until its visits have grown by one in this many.
const PATIENCE: u32 = 20;
/// What a move that has no node yet counts as tried, against 1 for a node that is not yet open.
const UNTRIED: f32 = 0.1;

/// More work than this counts as this much, so that only a failure makes it infinite.
const HOPELESS: f32 = 1e20;

type NodeId = usize;

struct Node<const W: usize> {
    position: Position<W>,
    /// The symmetry that takes it to its representative.
    map: u16,
    /// The two claims that first led here, the later last.
    last: [Option<u16>; 2],
    state: State<W>,
}

enum State<const W: usize> {
    /// With the attacker's sets that mattered in the position before.
    Unopened(Arc<Sets<W>>),
    Open(Box<Open<W>>),
    Won(WinId),
    Failed,
}

struct Open<const W: usize> {
    sets: Arc<Sets<W>>,
    /// The moves that are still in question.
    edges: Vec<Edge>,
    /// The defender's moves that have lost.
    cases: Vec<Case<W>>,
}

#[derive(Clone, Copy)]
struct Edge {
    choice: Choice,
    /// The node after it, and the symmetry that takes the position after it to their representative.
    child: Option<(u32, u16)>,
}

/// Kept apart from the nodes, since the parents read them all the time.
#[derive(Clone, Copy)]
struct Estimate {
    /// The work that the win still takes: 0 once it is won, and infinite once it has failed.
    work: f32,
    /// How many moves of the attacker's have been tried, against the replies that have had the fewest.
    tried: f32,
    visits: u32,
}

/// What a look at a node's moves shows.
enum Review<const W: usize> {
    /// The place of the move to work on, and the node's work and moves tried.
    Follow(usize, f32, f32),
    Won(How<W>),
    Failed,
}

pub(super) enum Progress {
    Won(WinId),
    Failed,
    Open,
}

pub(super) struct Tree<const W: usize> {
    pub lore: Lore<W>,
    nodes: Vec<Node<W>>,
    estimates: Vec<Estimate>,
    /// By representative.
    places: FxHashMap<(Position<W>, Clock), u32>,
    /// The move that has last won after some claims.
    memory: FxHashMap<[Option<u16>; 2], u16>,
}

/// The claims by which a winning move is remembered: the last two, and each of them alone.
fn cues([earlier, later]: [Option<u16>; 2]) -> [[Option<u16>; 2]; 3] {
    [[earlier, later], [earlier, None], [None, later]]
}

impl<const W: usize> Tree<W> {
    /// `timing` is that of the first game.
    pub fn new(mut lore: Lore<W>, timing: Timing) -> Self {
        let sets = Arc::clone(&lore.board.attacker);
        let shortest = lore.shortest(Position::START, &sets);
        let at_once = lore.glance(&shortest, None, timing);
        let state = at_once.map_or(State::Unopened(sets), |case| State::Won(case.win));
        let nodes = vec![Node { position: Position::START, map: 0, last: [None; 2], state }];
        let estimates = vec![Estimate { work: 1.0, tried: 1.0, visits: 0 }];
        let (places, memory) = Default::default();
        Tree { lore, nodes, estimates, places, memory }
    }

    /// Opens a few more positions.
    pub fn advance(&mut self, timing: Timing) -> Progress {
        self.visit(0, timing, ADVANCE);
        match self.nodes[0].state {
            State::Won(win) => Progress::Won(win),
            State::Failed => Progress::Failed,
            State::Unopened(_) | State::Open(_) => Progress::Open,
        }
    }

    /// Opens up to this many of the defender's positions from the node on, and tells how many.
    fn visit(&mut self, node: NodeId, timing: Timing, most: u32) -> u32 {
        let position = self.nodes[node].position;
        let mut opened = 0;
        let mut state = match std::mem::replace(&mut self.nodes[node].state, State::Failed) {
            State::Unopened(sets) => {
                opened += u32::from(!timing.attacks());
                self.open(node, sets, timing)
            }
            open @ State::Open(_) => self.lore.recall(position, timing).map_or(open, State::Won),
            settled => settled,
        };
        while let State::Open(open) = &mut state {
            self.lore.effort += 16 + 4 * open.edges.len();
            let review =
                if timing.attacks() { self.review_attack(open) } else { self.review_defence(open) };
            match review {
                Review::Follow(_, work, tried) if opened >= most => {
                    self.estimates[node] = Estimate { work, tried, ..self.estimates[node] };
                    break;
                }
                Review::Follow(place, ..) => {
                    opened += self.follow(node, timing, open, place, most - opened)
                }
                Review::Won(how) => {
                    if let How::Move(vertex, _) = how {
                        self.memory.extend(cues(self.nodes[node].last).map(|cue| (cue, vertex)));
                    }
                    state = State::Won(self.lore.conclude(position, timing, how));
                }
                Review::Failed => state = State::Failed,
            }
        }
        let estimate = &mut self.estimates[node];
        estimate.visits += opened;
        match state {
            State::Won(_) => estimate.work = 0.0,
            State::Failed => (estimate.work, estimate.tried) = (f32::INFINITY, 0.0),
            State::Unopened(_) | State::Open(_) => {}
        }
        self.nodes[node].state = state;
        opened.max(1)
    }

    fn open(&mut self, node: NodeId, sets: Arc<Sets<W>>, timing: Timing) -> State<W> {
        let Node { position, last, .. } = self.nodes[node];
        if let Some(win) = self.lore.recall(position, timing) {
            return State::Won(win);
        }
        let (narrowed, effort) = sets.narrowed(position);
        self.lore.effort += effort;
        let sets = narrowed.map_or(sets, Arc::new);
        let shortest = self.lore.shortest(position, &sets);
        let remembered =
            cues(last).into_iter().filter_map(|cue| Some((*self.memory.get(&cue)?).into()));
        let opened = match timing.attacks() {
            true => self.lore.open_attack(&shortest, timing, remembered),
            false => self.lore.open_defence(&shortest, timing),
        };
        match opened {
            Opened::Won(win) => State::Won(win),
            Opened::Failed => State::Failed,
            Opened::Choices(choices, cases) => {
                let at_once = !timing.attacks() && self.lore.style.makes_every_reply;
                let edge = |choice| Edge {
                    choice,
                    child: at_once.then(|| self.child(node, timing, choice, &sets)),
                };
                let edges = choices.into_iter().map(edge).collect();
                State::Open(Box::new(Open { sets, edges, cases }))
            }
        }
    }

    /// Works on one move, and tells how many positions that opened.
    fn follow(
        &mut self,
        node: NodeId,
        timing: Timing,
        open: &mut Open<W>,
        place: usize,
        most: u32,
    ) -> u32 {
        let Edge { choice, child } = open.edges[place];
        if choice.is_unseen {
            let shortest = self.lore.shortest(self.nodes[node].position, &open.sets);
            open.edges[place].choice.is_unseen = false;
            if let Some(case) =
                self.lore.glance(&shortest, Some(choice.vertex.into()), timing.next())
            {
                open.add(case);
                return 1;
            }
        }
        let (child, map) = child.unwrap_or_else(|| self.child(node, timing, choice, &open.sets));
        let is_twin = |edge: &Edge| edge.child.is_some_and(|other| other.0 == child);
        if timing.attacks() && open.edges[place].child.is_none() && open.edges.iter().any(is_twin) {
            open.edges.remove(place);
            return 0;
        }
        open.edges[place].child = Some((child, map));
        let visits = self.estimates[child as NodeId].visits;
        self.visit(child as NodeId, timing.next(), most.min(1 + visits / PATIENCE))
    }

    /// Finds or makes the node after a move.
    fn child(
        &mut self,
        node: NodeId,
        timing: Timing,
        choice: Choice,
        sets: &Arc<Sets<W>>,
    ) -> (u32, u16) {
        let Node { position, last, .. } = self.nodes[node];
        let position = position.after(choice.vertex.into(), timing.attacks());
        let (representative, map) = self.lore.symmetries.representative(position);
        self.lore.effort += 64 + self.lore.symmetries.maps.len();
        let child =
            *self.places.entry((representative, timing.next().clock)).or_insert_with(|| {
                let last = [last[1], Some(choice.vertex)];
                let state = State::Unopened(Arc::clone(sets));
                self.nodes.push(Node { position, map, last, state });
                self.estimates.push(Estimate { work: choice.guess, tried: 1.0, visits: 0 });
                self.nodes.len() as u32 - 1
            });
        (child, map)
    }

    fn estimate(&self, edge: &Edge) -> Estimate {
        let unopened = Estimate { work: edge.choice.guess, tried: 1.0, visits: 0 };
        edge.child.map_or(unopened, |(child, _)| self.estimates[child as NodeId])
    }

    /// One of these moves that has a win after it, and that win.
    fn won(&mut self, edges: &[Edge]) -> Option<(u16, WinId)> {
        let edge = edges.iter().find(|edge| self.estimate(edge).work == 0.0)?;
        let (child, to) = edge.child?;
        let Node { map, state: State::Won(win), .. } = self.nodes[child as NodeId] else {
            return None;
        };
        let Lore { wins, symmetries, .. } = &mut self.lore;
        let win = if map == to { win } else { wins.image(win, symmetries.between(map, to)) };
        Some((edge.choice.vertex, win))
    }

    /// The attacker follows her cheapest move.
    fn review_attack(&mut self, open: &Open<W>) -> Review<W> {
        if let Some((vertex, win)) = self.won(&open.edges) {
            return Review::Won(How::Move(vertex, win));
        }
        let style = self.lore.style;
        let (mut best, mut least, mut tried) = (None, f32::INFINITY, 0.0);
        for (place, edge) in open.edges.iter().enumerate() {
            let estimate = self.estimate(edge);
            let cost =
                (estimate.work + style.per_visit * estimate.visits as f32) * edge.choice.dearness;
            if cost < least {
                (best, least) = (Some((place, estimate.work * edge.choice.dearness)), cost);
            }
            tried += if edge.child.is_some() { estimate.tried } else { UNTRIED };
        }
        best.map_or(Review::Failed, |(place, work)| {
            Review::Follow(place, HOPELESS.min(work * style.per_move), tried)
        })
    }

    /// The defender follows the reply that has been tried least, for its place in the order.
    fn review_defence(&mut self, open: &mut Open<W>) -> Review<W> {
        while let Some((reply, win)) = self.won(&open.edges) {
            open.add(self.lore.case(Some(reply.into()), win));
        }
        let work: f32 = open.edges.iter().map(|edge| self.estimate(edge).work).sum();
        let tried = |(place, edge): (usize, &Edge)| {
            (place, self.estimate(edge).tried * (1.0 + self.lore.style.loyalty * place as f32))
        };
        match open.edges.iter().enumerate().map(tried).min_by(|a, b| a.1.total_cmp(&b.1)) {
            None => Review::Won(How::Cases(std::mem::take(&mut open.cases))),
            Some(_) if work.is_infinite() => Review::Failed,
            Some((place, tried)) => Review::Follow(place, work, tried),
        }
    }
}

impl<const W: usize> Open<W> {
    fn add(&mut self, case: Case<W>) {
        self.edges.retain(|edge| !case.replies.has(edge.choice.vertex.into()));
        self.cases.push(case);
    }
}
