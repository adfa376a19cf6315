//! Where a real game stands in a residual proof.
//!
//! A `Sum` divides the board into parts, and each then follows its own steps. Where sets are to be
//! made, a move that no part expects is a pass, and any reply will do.

use super::potential::Threats;
use super::tree::Tree;
use crate::game::{Player, Position, Setup};
use crate::play::plan::{Method, Plan, Region};
use crate::play::reason::{Pairing, Reason};
use avoidcert_check::{ResidualStep, Vertex};
use itertools::{Itertools, chain};
use std::sync::Arc;

#[derive(Clone, Copy, PartialEq)]
enum Place {
    Part(usize),
    /// In a pair, with this real vertex.
    Paired(Vertex),
}

/// What a part does about the opponent's next move in it.
#[derive(Clone)]
enum Response {
    Cases(Vec<Vec<Vertex>>, Vec<(Vertex, Vertex)>),
    Reserve(Vec<Vertex>),
    Potential(Threats),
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
    parts: Vec<Part>,
    /// By real vertex.
    places: Vec<Place>,
    /// The part of the last move.
    active: usize,
    reply: Option<(Vertex, Reason)>,
}

impl<'a> Cursor<'a> {
    pub fn new(tree: &'a Tree<'a>, setup: &'a Setup, prover: Player) -> Cursor<'a> {
        let real: Arc<[_]> = (0..setup.order()).map(Vertex).collect();
        let places = vec![Place::Part(0); real.len()];
        let parts = vec![Part { step: 0, real, response: Response::Nothing }];
        let mut cursor = Cursor { tree, setup, prover, parts, places, active: 0, reply: None };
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
            if let Place::Paired(partner) = self.places[vertex.index()]
                && vertex < partner
                && is_free(partner)
            {
                plan.pairs.push([vertex, partner]);
            }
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
                    let sets = sets.iter().map(|set| set.iter().map(real).collect()).collect_vec();
                    (sets.iter().flatten().copied().collect(), Method::Heaviest(sets))
                }
                Response::Reserve(reserve) => {
                    plan.reserve.clone_from(reserve);
                    plan.outlasts = true;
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

    pub fn observe(&mut self, vertex: Vertex) {
        self.reply = None;
        match self.places[vertex.index()] {
            Place::Paired(partner) => {
                self.reply = Some((partner, Reason::Partner(Pairing::Needed, vertex)))
            }
            Place::Part(number) => {
                self.active = number;
                self.answer(number, vertex);
            }
        }
    }

    /// The prover's move, unless any will do.
    pub fn choose(&mut self, position: &Position) -> Option<(Vertex, Reason)> {
        self.reply.take().filter(|&(vertex, _)| position.owner(vertex).is_none())
    }

    fn answer(&mut self, number: usize, vertex: Vertex) {
        let Part { step, real, response } = &mut self.parts[number];
        let named = real.iter().position(|&real| real == vertex).expect("renaming loses no vertex");
        let named = Vertex(named as u32);
        match response {
            Response::Cases(cases, likes) => {
                let case_of = |vertex| cases.iter().position(|case| case.contains(&vertex));
                let like = likes.iter().find(|like| like.0 == named && case_of(named).is_none());
                let model = like.map_or(named, |like| like.1);
                if let Some(case) = case_of(model) {
                    Arc::make_mut(real).swap(named.index(), model.index());
                    let is_exchanged = model != named;
                    *step = self.tree.children(*step).nth(case).expect("each case has its steps");
                    self.advance(number);
                    if let Some((_, reason @ Reason::Case)) = &mut self.reply
                        && is_exchanged
                    {
                        *reason = Reason::Like(
                            self.parts[number].real[named.index()],
                            Box::new(reason.clone()),
                        );
                    }
                }
            }
            Response::Reserve(reserve) => {
                self.reply = reserve.pop().map(|reply| (reply, Reason::Reserve))
            }
            Response::Potential(threats) => {
                self.reply =
                    threats.answer(named).map(|reply| (real[reply.index()], Reason::Heaviest));
            }
            Response::Nothing => {}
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
            ResidualStep::Safe => return Some(Response::Nothing),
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
            ResidualStep::Move(vertex) => self.reply = Some((real[vertex.index()], Reason::Case)),
            ResidualStep::Pairs(pairs) => self.pair_up(number, &pairs),
            ResidualStep::Sum(vertices) => {
                self.split_off(number, &vertices);
                self.parts[number].step =
                    self.tree.children(here).last().expect("a sum has two games");
                return None;
            }
            // `Keep` and `Give` change nothing in the real game.
            _ => {}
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
        for (vertex, partner) in pairs.iter().flat_map(|&(a, b)| [(a, b), (b, a)]) {
            self.place(number, vertex, Place::Paired(self.parts[number].real[partner.index()]));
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
