//! Where a real game stands in a residual proof.
//!
//! A `Sum` or a `Split` divides the board into parts, and each then follows its own steps. A part's turns keep step
//! with the real ones, so the `Move` steps between two of the opponent's claims fit in the prover's turn.

use super::potential::Threats;
use super::tree::Tree;
use crate::game::{Goal, Player, Position, Setup};
use crate::play::plan::{Method, Plan, Region};
use crate::play::reason::{Pairing, Reason};
use avoidcert_check::{ResidualStep, Vertex};
use itertools::{Itertools, chain};
use std::collections::VecDeque;
use std::sync::Arc;

#[derive(Clone, Copy, PartialEq)]
enum Place {
    Part(usize),
    /// In pairs, with the vertices between these places of `partners`.
    Paired(u32, u32),
}

/// What a part does about the opponent's next move in it.
#[derive(Clone)]
enum Response {
    Cases(Vec<Vec<Vertex>>, Vec<(Vertex, Vertex)>),
    Reserve(Vec<Vertex>),
    Refuge(Vec<Vertex>),
    Potential(Threats),
    /// Nothing, since there is no time to hit these real sets.
    Apart(Vec<Vec<Vertex>>),
    Nothing,
}

#[derive(Clone)]
struct Part {
    step: u32,
    /// The real vertex for each of the proof's. The parts of a large sum share it.
    real: Arc<[Vertex]>,
    response: Response,
}

#[derive(Clone)]
pub(crate) struct Cursor<'a> {
    tree: &'a Tree<'a>,
    setup: &'a Setup,
    prover: Player,
    /// Whether the prover has to hit every set.
    must_hit: bool,
    parts: Vec<Part>,
    /// By real vertex.
    places: Vec<Place>,
    partners: Vec<Vertex>,
    /// The part of the last move.
    active: usize,
    /// What the proof asks of the prover in this turn.
    replies: VecDeque<(Vertex, Reason)>,
}

impl<'a> Cursor<'a> {
    pub fn new(tree: &'a Tree<'a>, setup: &'a Setup, Goal { prover, forces }: Goal) -> Cursor<'a> {
        let must_hit = forces && setup.convention.hits();
        let real: Arc<[_]> = (0..setup.order()).map(Vertex).collect();
        let places = vec![Place::Part(0); real.len()];
        let parts = vec![Part { step: 0, real, response: Response::Nothing }];
        let (partners, replies) = Default::default();
        let mut cursor =
            Cursor { tree, setup, prover, must_hit, parts, places, partners, active: 0, replies };
        cursor.advance(0);
        cursor
    }

    pub fn node(&self) -> Option<u32> {
        Some(self.parts[self.active].step)
    }

    pub fn plan(&self, position: &Position) -> Plan {
        let mut plan = Plan::default();
        let is_free = |vertex: Vertex| position.owner(vertex).is_none();
        for vertex in position.free() {
            let is_mutual = |&&partner: &&Vertex| self.partners_of(partner).contains(&vertex);
            let partners =
                self.partners_of(vertex).iter().filter(|&&it| vertex < it && is_free(it));
            plan.pairs.extend(partners.filter(is_mutual).map(|&partner| [vertex, partner]));
        }
        for (number, Part { real, response, .. }) in self.parts.iter().enumerate() {
            let real = |named: &Vertex| real[named.index()];
            let (vertices, method): (Vec<_>, _) = match response {
                // The prover may want vertices that the opponent cannot claim safely.
                Response::Cases(..) if !self.setup.convention.makes() => {
                    return Plan::by_cases(position);
                }
                Response::Cases(cases, likes) => {
                    let named = chain![cases.iter().flatten(), likes.iter().map(|like| &like.0)];
                    (named.map(real).collect(), Method::Cases)
                }
                Response::Potential(Threats(sets)) => {
                    (sets.iter().flatten().map(real).collect(), Method::Heaviest)
                }
                Response::Apart(sets) => (sets.concat(), Method::Apart(sets.clone())),
                Response::Reserve(reserve) => {
                    plan.reserve.clone_from(reserve);
                    plan.outlasts = true;
                    continue;
                }
                Response::Refuge(refuge) => {
                    plan.refuge =
                        refuge.iter().copied().filter(|&vertex| is_free(vertex)).collect();
                    continue;
                }
                Response::Nothing => continue,
            };
            let is_own = |v: &Vertex| is_free(*v) && self.places[v.index()] == Place::Part(number);
            let vertices = vertices.into_iter().filter(is_own).unique().collect();
            plan.regions.push(Region { vertices, method });
        }
        plan
    }

    fn partners_of(&self, vertex: Vertex) -> &[Vertex] {
        match self.places[vertex.index()] {
            Place::Paired(start, end) => &self.partners[start as usize..end as usize],
            Place::Part(_) => &[],
        }
    }

    pub fn observe(&mut self, vertex: Vertex) {
        let reply = |&partner: &Vertex| (partner, Reason::Partner(Pairing::Needed, vertex));
        self.replies = self.partners_of(vertex).iter().map(reply).collect();
        if let Place::Part(number) = self.places[vertex.index()] {
            self.active = number;
            self.answer(number, vertex);
        }
    }

    /// The prover's move, unless any will do. Only a making game can ask for a vertex that is taken.
    pub fn choose(&mut self, position: &Position) -> Option<(Vertex, Reason)> {
        let refuge = match &self.parts[self.active].response {
            Response::Refuge(refuge) => &refuge[..],
            _ => &[],
        };
        let replies = std::iter::from_fn(|| self.replies.pop_front());
        let reply = chain![replies, refuge.iter().map(|&vertex| (vertex, Reason::Refuge))]
            .find(|&(vertex, _)| position.owner(vertex).is_none());
        reply.or_else(|| self.must_hit.then(|| self.press_on(position))?)
    }

    /// A hitter has no move to waste. With no reply due, he hits a new pair, or imagines a move in another part.
    fn press_on(&mut self, position: &Position) -> Option<(Vertex, Reason)> {
        let is_free = |&vertex: &Vertex| position.owner(vertex).is_none();
        if let Some(vertex) = position.free().find(|&v| self.partners_of(v).iter().any(is_free)) {
            return Some((vertex, Reason::HitsAPair));
        }
        let waits = |part: &Part| matches!(part.response, Response::Cases(..));
        self.active = self.parts.iter().position(waits).filter(|_| self.parts.len() > 1)?;
        self.enter_case(self.active, 0, Reason::Case);
        self.choose(position)
    }

    fn answer(&mut self, number: usize, vertex: Vertex) {
        let Part { real, response, .. } = &mut self.parts[number];
        let named = real.iter().position(|&real| real == vertex).expect("renaming loses no vertex");
        let named = Vertex(named as u32);
        match response {
            Response::Cases(cases, likes) => {
                let case_of = |vertex| cases.iter().position(|case| case.contains(&vertex));
                let like = likes.iter().find(|like| like.0 == named);
                if let Some(case) = case_of(named) {
                    self.enter_case(number, case, Reason::Case);
                } else if let Some(&(_, model)) = like {
                    let case = case_of(model).expect("a like leads to a case");
                    let reason = Reason::Like(real[model.index()], Box::new(Reason::Case));
                    Arc::make_mut(real).swap(named.index(), model.index());
                    self.enter_case(number, case, reason);
                } else if self.setup.convention.makes() && !cases.is_empty() {
                    // The vertex is of no use to the opponent, but the imagined clock must move on.
                    self.enter_case(number, 0, Reason::Exchanged);
                }
            }
            Response::Reserve(reserve) => {
                self.replies.extend(reserve.pop().map(|reply| (reply, Reason::Reserve)));
            }
            Response::Potential(threats) => {
                let bias = self.setup.turns.bias[self.prover];
                let reply = |reply: Vertex| (real[reply.index()], Reason::Heaviest { bias });
                self.replies.extend(threats.answer(named, bias).map(reply));
            }
            Response::Refuge(_) | Response::Apart(_) | Response::Nothing => {}
        }
    }

    /// The reason is that of the first reply, if one is due.
    fn enter_case(&mut self, number: usize, case: usize, reason: Reason) {
        let step = &mut self.parts[number].step;
        *step = self.tree.children(*step).nth(case).expect("each case has its steps");
        self.advance(number);
        if let Some((_, first)) = self.replies.front_mut() {
            *first = reason;
        }
    }

    /// Follows a part's steps until it, and every part that splits off it, waits for the opponent.
    fn advance(&mut self, number: usize) {
        let mut moving = vec![number];
        while let Some(number) = moving.pop() {
            let known = self.parts.len();
            match self.follow(number) {
                Some(response) => self.parts[number].response = response,
                None => moving.push(number),
            }
            moving.extend(known..self.parts.len());
        }
    }

    /// Follows one step. Gives the part's response, if it has to wait there.
    fn follow(&mut self, number: usize) -> Option<Response> {
        let Part { step, real, .. } = &mut self.parts[number];
        let here = *step;
        match self.tree.step(here) {
            ResidualStep::Cases(cases, likes) => return Some(Response::Cases(cases, likes)),
            // The board shows the move that wins.
            ResidualStep::Safe | ResidualStep::Win => return Some(Response::Nothing),
            ResidualStep::Refuge(refuge) => {
                return Some(Response::Refuge(refuge.iter().map(|v| real[v.index()]).collect()));
            }
            ResidualStep::Potential => {
                let threats = Threats::at(self.tree, here, self.setup, self.prover.other());
                // A pair stops a single set, and is easier to read.
                if let [set] = &threats.0[..] {
                    self.pair_up(number, &[(set[0], set[1])]);
                    return Some(Response::Nothing);
                }
                return Some(Response::Potential(threats));
            }
            ResidualStep::Outlast(plan) => {
                let reserve = plan.reserve.iter().map(|vertex| real[vertex.index()]).collect();
                self.pair_up(number, &plan.pairs);
                return Some(Response::Reserve(reserve));
            }
            ResidualStep::Seen(game, swaps) => {
                swaps
                    .iter()
                    .rev()
                    .for_each(|(a, b)| Arc::make_mut(real).swap(a.index(), b.index()));
                *step = self.tree.kept(game);
                return None;
            }
            ResidualStep::Move(vertex) => {
                self.replies.push_back((real[vertex.index()], Reason::Case))
            }
            ResidualStep::Apart(sets) => {
                let real_set = |set: &Vec<Vertex>| set.iter().map(|v| real[v.index()]).collect();
                return Some(Response::Apart(sets.iter().map(real_set).collect()));
            }
            ResidualStep::Offer(_) | ResidualStep::Answers(..) => {
                unreachable!("offers have their own cursor")
            }
            ResidualStep::Pairs(pairs) => {
                self.pair_up(number, &pairs);
                if self.setup.convention.hits() {
                    return Some(Response::Nothing);
                }
            }
            ResidualStep::Sum(vertices) | ResidualStep::Split(vertices, _) => {
                self.split_off(number, &vertices);
                self.parts[number].step =
                    self.tree.children(here).last().expect("a sum has two games");
                return None;
            }
            // These change only the imagined game.
            ResidualStep::Keep | ResidualStep::Lemma(..) | ResidualStep::Give(_) => {}
        }
        self.parts[number].step = here + 1;
        None
    }

    /// Moves a vertex of the proof to a new place. After `Seen` it may be another part's, and then stays.
    fn place(&mut self, number: usize, vertex: Vertex, place: Place) {
        let present = &mut self.places[self.parts[number].real[vertex.index()].index()];
        if *present == Place::Part(number) {
            *present = place;
        }
    }

    fn pair_up(&mut self, number: usize, pairs: &[(Vertex, Vertex)]) {
        let both_ways = pairs.iter().flat_map(|&(a, b)| [(a, b), (b, a)]).sorted().dedup();
        for of_one_vertex in both_ways.collect_vec().chunk_by(|a, b| a.0 == b.0) {
            let (real, start) = (&self.parts[number].real, self.partners.len() as u32);
            self.partners.extend(of_one_vertex.iter().map(|(_, partner)| real[partner.index()]));
            self.place(
                number,
                of_one_vertex[0].0,
                Place::Paired(start, self.partners.len() as u32),
            );
        }
    }

    /// Makes a part of these vertices, for the first game of a sum.
    fn split_off(&mut self, number: usize, vertices: &[Vertex]) {
        for &vertex in vertices {
            self.place(number, vertex, Place::Part(self.parts.len()));
        }
        let Part { step, real, .. } = &self.parts[number];
        self.parts.push(Part { step: step + 1, real: real.clone(), response: Response::Nothing });
    }
}
