//! The best-first search. Each node has a guess of the work that its win still takes, and the search
//! goes where that is least. A move is opened only when it is chosen, and its guess grows with its rank.

use super::board::{Position, Sets};
use super::glance::Lore;
use super::k;
use super::mask::Mask;
use super::ordering::Survey;
use super::wins::{Case, How, Win, WinId};
use crate::game::Clock;
use crate::solve::residual::make::timing::Timing;
use itertools::Itertools;
use rustc_hash::FxHashMap;
use std::sync::Arc;

const FAILED: f32 = f32::INFINITY;

/// In place of a vertex, for a defender who claims none.
const PASS: u16 = u16::MAX;

type NodeId = u32;

struct Node<const W: usize> {
    position: Position<W>,
    /// The symmetry that takes it to its representative.
    map: u16,
    state: State<W>,
    sets: Arc<Sets<W>>,
    /// The two claims that first led here, the later last.
    last: [u16; 2],
}

/// Kept apart from the nodes, since the parents read them all the time.
#[derive(Clone, Copy)]
struct Estimate {
    /// The work that the win still takes. It is 0 once the node is won.
    work: f32,
    /// How much of it has been tried, on the line that has had the least.
    tried: f32,
    visits: u32,
}

enum State<const W: usize> {
    Unopened,
    /// The moves that are still in question, and the defender's cases so far.
    Open(Vec<Edge>, Vec<Case<W>>),
    Won(WinId),
    Failed,
}

#[derive(Clone, Copy)]
struct Edge {
    vertex: u16,
    /// The symmetry that takes the position after the move to its representative.
    map: u16,
    /// Made when the move is first chosen.
    child: Option<NodeId>,
    /// Stands for the child's estimate until then.
    guess: f32,
    /// Whether a glance after the move has found no win.
    stands: bool,
    dearness: f32,
}

pub(super) struct Tree<const W: usize> {
    pub lore: Lore<W>,
    nodes: Vec<Node<W>>,
    estimates: Vec<Estimate>,
    /// By representative.
    places: FxHashMap<(Position<W>, Clock), NodeId>,
    /// For each of the last two claims, the move that has last won after it.
    killers: FxHashMap<(usize, u16), u16>,
}

/// Where a search stands.
pub(super) enum Progress {
    Won(WinId),
    Failed,
    Open,
}

impl Edge {
    fn new(vertex: usize, guess: f32, stands: bool) -> Edge {
        Edge { vertex: vertex as u16, map: 0, child: None, guess, stands, dearness: 1.0 }
    }
}

impl<const W: usize> Tree<W> {
    pub fn new(mut lore: Lore<W>, timing: Timing) -> Self {
        let sets = Arc::clone(&lore.board.attacker);
        let shortest = lore.shortest(Position::START, &sets);
        let at_once = lore.glance(&shortest, None, timing);
        let mut tree = Tree {
            lore,
            nodes: Vec::new(),
            estimates: Vec::new(),
            places: FxHashMap::default(),
            killers: FxHashMap::default(),
        };
        tree.place(Position::START, timing, 1.0, sets, [PASS; 2]);
        if let Some(Case { win, .. }) = at_once {
            tree.settle(0, State::Won(win));
        }
        tree
    }

    pub fn stats(&self) -> String {
        format!(
            "{} nodes {} visits work {} tried {}",
            self.nodes.len(),
            self.estimates[0].visits,
            self.estimates[0].work,
            self.estimates[0].tried
        )
    }

    pub fn dump(&self, node: usize, depth: usize) {
        if let State::Open(edges, cases) = &self.nodes[node].state {
            eprintln!("{:depth$} cases {} {}", "", cases.len(), edges.iter().take(14).map(|e| format!("{}:{}/{:.0}", e.vertex, self.estimate(e).visits, self.estimate(e).work)).join(" ") + &format!(" ({})", edges.len()));
            if let Some(c) = edges.iter().max_by_key(|e| self.estimate(e).visits).and_then(|e| e.child) { self.dump(c as usize, depth + 1); }
        }
    }

    /// Opens a few more positions. `timing` is that of the first game.
    pub fn advance(&mut self, timing: Timing) -> Progress {
        self.visit(0, timing, 64);
        match self.nodes[0].state {
            State::Won(win) => Progress::Won(win),
            State::Failed => Progress::Failed,
            State::Unopened | State::Open(..) => Progress::Open,
        }
    }

    /// The node of a position, and the symmetry that takes that to its representative.
    fn place(
        &mut self,
        position: Position<W>,
        timing: Timing,
        guess: f32,
        sets: Arc<Sets<W>>,
        last: [u16; 2],
    ) -> (NodeId, u16) {
        let (representative, map) = self.lore.symmetries.representative(position);
        self.lore.effort += 64 + self.lore.symmetries.maps.len();
        let place = *self.places.entry((representative, timing.clock)).or_insert_with(|| {
            self.nodes.push(Node { position, map, state: State::Unopened, sets, last });
            self.estimates.push(Estimate { work: guess, tried: 1.0, visits: 0 });
            self.nodes.len() as NodeId - 1
        });
        (place, map)
    }

    fn settle(&mut self, node: NodeId, state: State<W>) {
        let (work, tried) =
            if matches!(state, State::Won(_)) { (0.0, FAILED) } else { (FAILED, 0.0) };
        let estimate = &mut self.estimates[node as usize];
        *estimate = Estimate { work, tried, ..*estimate };
        self.nodes[node as usize].state = state;
        self.nodes[node as usize].sets = Arc::clone(&self.lore.board.attacker);
    }

    /// Opens up to this many positions below the node, and tells how many.
    fn visit(&mut self, node: NodeId, timing: Timing, most: u32) -> u32 {
        let position = self.nodes[node as usize].position;
        let mut opened = 0;
        let (mut edges, mut cases) =
            match std::mem::replace(&mut self.nodes[node as usize].state, State::Unopened) {
                State::Open(edges, cases) => (edges, cases),
                State::Unopened => {
                    opened += u32::from(!timing.attacks());
                    let (narrowed, effort) = self.nodes[node as usize].sets.narrowed(position);
                    self.lore.effort += effort;
                    if let Some(narrowed) = narrowed {
                        self.nodes[node as usize].sets = Arc::new(narrowed);
                    }
                    let sets = &Arc::clone(&self.nodes[node as usize].sets);
                    let last = self.nodes[node as usize].last;
                    match if timing.attacks() {
                        self.open_attack(position, timing, sets, last)
                    } else {
                        self.open_defence(position, timing, sets)
                    } {
                        Some(open) => open,
                        None => {
                            self.settle(node, State::Failed);
                            return 1;
                        }
                    }
                }
                settled => {
                    self.nodes[node as usize].state = settled;
                    return 1;
                }
            };
        if self.estimates[node as usize].visits > 0
            && let Some(win) = self.lore.recall(position, timing)
        {
            self.settle(node, State::Won(win));
            return 1;
        }
        let state = loop {
            self.lore.effort += 16 + 4 * edges.len();
            let next = match timing.attacks() {
                true => self.review_attack(node, timing, &mut edges),
                false => self.review_defence(node, timing, &mut edges, &mut cases),
            };
            match next {
                Err(settled) => break settled,
                Ok(_) if opened >= most => break State::Open(edges, cases),
                Ok(best) => {
                    opened += self.follow(node, timing, &mut edges, best, &mut cases, most - opened)
                }
            }
        };
        self.estimates[node as usize].visits += opened;
        match state {
            State::Open(..) => self.nodes[node as usize].state = state,
            settled => self.settle(node, settled),
        }
        opened.max(1)
    }

    fn open_attack(
        &mut self,
        position: Position<W>,
        timing: Timing,
        sets: &Sets<W>,
        last: [u16; 2],
    ) -> Option<(Vec<Edge>, Vec<Case<W>>)> {
        let board = &self.lore.board;
        let must_block = position.reversed().singles(&board.defender.all);
        if timing.ends_turn() && !must_block.is_empty() {
            let block = must_block.first().filter(|_| !must_block.has_two())?;
            return Some((vec![Edge::new(block, 1.0, true)], Vec::new()));
        }
        self.lore.effort += 4 * (sets.all.len() + board.defender.all.len());
        let mut survey =
            Some(Survey::of(board, sets, position, timing)).filter(|survey| !survey.is_hopeless)?;
        for age in 0..2 {
            self.killers
                .get(&(age, last[age]))
                .inspect(|&&vertex| survey.favour(vertex.into(), k(26 + age)));
        }
        let pairs = position.pairs(&sets.all).filter(|_| timing.alternates());
        let tries =
            survey.tries(board.free(position), pairs.fold(Mask::EMPTY, |all, pair| all | pair));
        let goes_on = timing.next().attacks();
        Some((
            tries.into_iter().map(|(vertex, guess, dearness)| Edge { dearness, ..Edge::new(vertex, guess, !goes_on) }).collect(),
            Vec::new(),
        ))
    }

    fn open_defence(
        &mut self,
        position: Position<W>,
        timing: Timing,
        sets: &Sets<W>,
    ) -> Option<(Vec<Edge>, Vec<Case<W>>)> {
        let shortest = self.lore.shortest(position, sets);
        let mut open = self.lore.board.free(position);
        if open.is_empty()
            || timing.next().clock.has_run_out()
            || self.lore.is_countered(&shortest, timing)
        {
            return None;
        }
        // A pass comes first. If that is not punished at once, no reply is.
        let mut cases = Vec::from_iter(self.lore.glance(&shortest, None, timing.next()));
        let mut edges = Vec::new();
        cases.iter().for_each(|case| open = open - case.replies);
        let replies = if open.has_two() {
            Survey::of(&self.lore.board, sets, position, timing).sorted(open)
        } else {
            open.members().collect()
        };
        self.lore.effort +=
            usize::from(open.has_two()) * 4 * (sets.all.len() + self.lore.board.defender.all.len());
        for reply in replies {
            if !open.has(reply) {
                continue;
            }
            let is_glanced = !cases.is_empty() && edges.len() < k(13) as usize;
            match is_glanced
                .then(|| self.lore.glance(&shortest, Some(reply), timing.next()))
                .flatten()
            {
                Some(case) => {
                    open = open - case.replies;
                    cases.push(case);
                }
                None => edges.push(Edge::new(reply, 0.0, is_glanced || cases.is_empty())),
            }
        }
        edges.retain(|edge| open.has(edge.vertex.into()));
        // A move that leaves few defences tends to leave easy ones.
        let guess = match (cases.is_empty(), shortest.singles.is_empty()) {
            (true, _) => k(14).min(k(21) / edges.len() as f32),
            (false, true) => k(22) * (edges.len() as f32).powf(k(23)),
            (false, false) => k(15),
        };
        if cases.is_empty()
            && k(28) > 0.0
            && self.lore.board.is_one_sided()
            && position.own.count() - position.other.count().min(position.own.count())
                <= k(28) as usize
        {
            edges.insert(0, Edge::new(PASS.into(), 0.0, true));
        }
        edges.iter_mut().for_each(|edge| edge.guess = guess);
        Some((edges, cases))
    }

    /// Works on one move, and tells how many positions that opened.
    fn follow(
        &mut self,
        node: NodeId,
        timing: Timing,
        edges: &mut Vec<Edge>,
        place: usize,
        cases: &mut Vec<Case<W>>,
        most: u32,
    ) -> u32 {
        let Edge { vertex, child, guess, stands, .. } = edges[place];
        let vertex = usize::from(vertex);
        let child = match child {
            Some(child) => child,
            None => {
                let Node { position, last, .. } = self.nodes[node as usize];
                let sets = Arc::clone(&self.nodes[node as usize].sets);
                let claimed = (vertex != usize::from(PASS)).then_some(vertex);
                let next =
                    claimed.map_or(position, |vertex| position.after(vertex, timing.attacks()));
                let at_once = match stands {
                    true => self
                        .lore
                        .recall(next, timing.next())
                        .map(|win| self.lore.case(claimed, win)),
                    false => {
                        let shortest = self
                            .lore
                            .shortest(if timing.attacks() { next } else { position }, &sets);
                        self.lore.glance(
                            &shortest,
                            Some(vertex).filter(|_| !timing.attacks()),
                            timing.next(),
                        )
                    }
                };
                if let Some(case) = at_once.filter(|_| !timing.attacks()) {
                    let case = Case { replies: case.replies | Mask::of(claimed), ..case };
                    edges.retain(|edge| {
                        edge.vertex != PASS && !case.replies.has(edge.vertex.into())
                    });
                    cases.push(case);
                    return 1;
                }
                let (child, map) =
                    self.place(next, timing.next(), guess, sets, [last[1], vertex as u16]);
                if let Some(Case { win, .. }) = at_once {
                    (self.nodes[child as usize].position, self.nodes[child as usize].map) =
                        (next, map);
                    self.settle(child, State::Won(win));
                }
                if timing.attacks() && edges.iter().any(|edge| edge.child == Some(child)) {
                    edges.remove(place);
                    return 0;
                }
                edges[place] = Edge { child: Some(child), map, ..edges[place] };
                child
            }
        };
        let batch = 1 + (self.estimates[child as usize].visits as f32 * k(16)) as u32;
        self.visit(child, timing.next(), batch.min(most))
    }

    fn estimate(&self, edge: &Edge) -> Estimate {
        let unopened = Estimate { work: edge.guess, tried: 1.0, visits: 0 };
        edge.child.map_or(unopened, |child| self.estimates[child as usize])
    }

    /// The win after this move, if there is one yet.
    fn win_after(&mut self, edge: &Edge) -> Option<WinId> {
        let child = edge.child.filter(|&child| self.estimates[child as usize].work == 0.0)?;
        let Node { map, state: State::Won(win), .. } = self.nodes[child as usize] else {
            return None;
        };
        Some(match map == edge.map {
            true => win,
            false => self.lore.wins.image(win, self.lore.symmetries.between(map, edge.map)),
        })
    }

    /// The attacker's cheapest move, unless the node is settled.
    fn review_attack(
        &mut self,
        node: NodeId,
        timing: Timing,
        edges: &mut [Edge],
    ) -> Result<usize, State<W>> {
        let mut best = Err(State::Failed);
        let (mut least, mut work, mut tried) = (FAILED, FAILED, 0.0);
        for (place, edge) in edges.iter().enumerate() {
            let estimate = self.estimate(edge);
            if estimate.work == 0.0
                && let Some(next) = self.win_after(edge)
            {
                let win = self.conclude(node, timing, How::Move(edge.vertex, next));
                let last = self.nodes[node as usize].last;
                self.killers.extend((0..2).map(|age| ((age, last[age]), edge.vertex)));
                return Err(State::Won(win));
            }
            // A line that stays cheap on paper, and yet never ends, must give way to the others.
            let cost = (estimate.work + k(17) * estimate.visits as f32) * edge.dearness;
            if cost < least {
                (best, least, work) =
                    (Ok(place), cost, (estimate.work + k(24) * estimate.visits as f32 + k(32)) * (1.0 + k(33)) * edge.dearness.powf(k(34)));
            }
            tried += if edge.child.is_some() { estimate.tried } else { k(18) };
        }
        self.estimates[node as usize] = Estimate { work, tried, ..self.estimates[node as usize] };
        best
    }

    /// The reply that has been tried least, since that may show up a bad move, unless the node is settled.
    fn review_defence(
        &mut self,
        node: NodeId,
        timing: Timing,
        edges: &mut Vec<Edge>,
        cases: &mut Vec<Case<W>>,
    ) -> Result<usize, State<W>> {
        while let Some(edge) = edges.iter().copied().find(|edge| self.estimate(edge).work == 0.0) {
            let win = self.win_after(&edge).expect("it takes no more work");
            let case = self.lore.case(Some(edge.vertex.into()), win);
            edges.retain(|edge| edge.vertex != PASS && !case.replies.has(edge.vertex.into()));
            cases.push(case);
        }
        let work: f32 = edges.iter().map(|edge| self.estimate(edge).work).sum();
        let tried = |(place, edge): (usize, &Edge)| {
            self.estimate(edge).tried * (1.0 + k(19) * place as f32)
        };
        let Some((best, tried)) =
            edges.iter().enumerate().map(tried).enumerate().min_by(|a, b| a.1.total_cmp(&b.1))
        else {
            return Err(State::Won(self.conclude(node, timing, How::Cases(std::mem::take(cases)))));
        };
        self.estimates[node as usize] = Estimate { work, tried, ..self.estimates[node as usize] };
        if work == FAILED { Err(State::Failed) } else { Ok(best) }
    }

    /// The node's win, which relies on all that the wins after it do.
    fn conclude(&mut self, node: NodeId, timing: Timing, mut how: How<W>) -> WinId {
        let Lore { board, wins, symmetries, .. } = &mut self.lore;
        let position = self.nodes[node as usize].position;
        let (mut used, later) = match &mut how {
            How::Move(vertex, next) => (Mask::of([usize::from(*vertex)]), vec![*next]),
            How::Cases(cases) => {
                trim(cases, board.free(position));
                (Mask::EMPTY, cases.iter().map(|case| case.win).collect_vec())
            }
            How::Threats(_) | How::Image(..) => unreachable!("no node ends so"),
        };
        later.iter().for_each(|&win| used |= wins[win].held | wins[win].zone);
        let turns = later.iter().map(|&win| wins[win].turns).max().unwrap_or(0)
            + u32::from(timing.ends_turn());
        let (held, zone) = match board.is_one_sided() {
            true => (used & position.own, used - position.own),
            false => (position.own, board.free(position)),
        };
        let win = wins.add(Win { held, zone, turns, how });
        if board.is_one_sided() && timing.attacks() && timing.is_usual() {
            wins.publish(win, &symmetries.maps);
        }
        win
    }
}

/// Drops each case that the others make needless, the latest first, since those tend to be the largest.
fn trim<const W: usize>(cases: &mut Vec<Case<W>>, replies: Mask<W>) {
    for place in (0..cases.len()).rev() {
        let others = cases.iter().enumerate().filter(|&(other, _)| other != place);
        if others.fold(replies, |open, (_, case)| open - case.replies).is_empty() {
            cases.remove(place);
        }
    }
}
