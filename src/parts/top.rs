//! The top of the game: one node for each class of symmetric positions that has been reached.

use super::folder::{Finding, Plan, Receipt};
use super::name::Name;
use crate::game::arena::Arena;
use crate::game::demands::{self, Dominance};
use crate::game::group::{Group, Permutation};
use crate::game::{Goal, MoveId, Player, Position, Setup, orbit};
use crate::proof::part;
use crate::runtime::error::Result;
use crate::runtime::limits::Watch;
use crate::solve;
use avoidcert_check::{Game, Statement};
use itertools::Itertools;
use rustc_hash::FxHashMap;
use std::cmp::Reverse;
use std::sync::OnceLock;

pub(super) struct Node {
    pub name: Name,
    /// Who wins if play runs out.
    pub draw_winner: Player,
    /// The representative of its class.
    pub position: Position,
    /// Once it is opened: a move to each node that the mover can reach, the likeliest to win first.
    pub children: Option<Vec<(MoveId, usize)>>,
    /// The winner, if the rules of a replay proof ask for no step here.
    pub at_once: Option<Player>,
    pub receipt: Option<Receipt>,
    /// What follows from the nodes below, as of the last `settle`.
    pub winner: Option<Player>,
    likeliest_child: OnceLock<Name>,
}

impl Node {
    pub fn mover(&self) -> Player {
        self.position.clock.mover
    }

    pub fn children(&self) -> impl Iterator<Item = usize> {
        self.children.iter().flatten().map(|&(_, child)| child)
    }

    pub fn finding(&self) -> Option<&Finding> {
        self.receipt.as_ref().map(|receipt| &receipt.finding)
    }

    pub fn goal(&self, prover: Player) -> Goal {
        Goal { prover, forces: prover != self.draw_winner }
    }
}

pub(super) struct Top<'a> {
    pub game: &'a Game,
    pub arena: Arena,
    pub group: Group,
    /// The start of the game comes first, once for each of the plan's questions.
    pub nodes: Vec<Node>,
    pub opened: Vec<Name>,
    /// If a set is complete before the first move.
    winner_at_start: Option<Player>,
    by_name: FxHashMap<Name, usize>,
    /// It has taken in the game.
    hasher: blake3::Hasher,
}

impl<'a> Top<'a> {
    /// With the plan's nodes opened, and no receipts.
    pub fn new(game: &'a Game, plan: &Plan, watch: &Watch) -> Result<Top<'a>> {
        let arena = Arena::of_game(game, None)?;
        arena.setup.convention.require_replay_proofs("a proof in parts")?;
        let group = Group::of(&arena.setup.families, watch)?;
        let mut hasher = blake3::Hasher::new();
        hasher.update(&serde_json::to_vec(game).expect("plain data is JSON"));
        let winner_at_start = arena.setup.winner_at_start();
        let mut top = Top {
            game,
            arena,
            group,
            nodes: Vec::new(),
            opened: Vec::new(),
            winner_at_start,
            by_name: FxHashMap::default(),
            hasher,
        };
        for question in &plan.questions {
            top.add(top.start().0, question.draw_winner);
        }
        for &name in &plan.opened {
            if let Some(node) = top.find(name) {
                top.open(node, watch)?;
            }
        }
        Ok(top)
    }

    pub fn find(&self, name: Name) -> Option<usize> {
        self.by_name.get(&name).copied()
    }

    /// The representative of the start, and the symmetry that leads to it.
    pub fn start(&self) -> (Position, Permutation) {
        orbit::representative(&self.group, &self.arena.setup.families, &self.arena.setup.start)
    }

    /// The same, after a move from this node.
    pub fn after(&self, node: usize, made: MoveId) -> (Position, Permutation) {
        let mut position = self.nodes[node].position.clone();
        self.arena.claim(&mut position, made);
        orbit::representative(&self.group, &self.arena.setup.families, &position)
    }

    pub fn name(&self, position: &Position, draw_winner: Player) -> Name {
        let turns = position.clock.turns_to_come(&self.game.rules.turns);
        let config = bincode::config::standard();
        let mut hasher = self.hasher.clone();
        bincode::serde::encode_into_std_write(
            (&position.owners, turns, draw_winner),
            &mut hasher,
            config,
        )
        .expect("a hasher takes any bytes");
        let mut name = [0; 8];
        hasher.finalize_xof().fill(&mut name);
        Name(name)
    }

    /// Where a search from this node would go first, which need not be a node yet.
    pub fn likeliest_child(&self, node: usize) -> Name {
        let Node { draw_winner, position, likeliest_child, .. } = &self.nodes[node];
        *likeliest_child.get_or_init(|| {
            let (reached, _) = self.after(node, moves(&self.arena, position, *draw_winner)[0]);
            self.name(&reached, *draw_winner)
        })
    }

    /// What the part of this node states, if this player wins it.
    pub fn statement(&self, node: usize, winner: Player) -> Statement {
        let node = &self.nodes[node];
        part::statement(self.game, self.arena.setup.convention, &node.position, node.goal(winner))
    }

    fn add(&mut self, position: Position, draw_winner: Player) -> usize {
        let name = self.name(&position, draw_winner);
        *self.by_name.entry(name).or_insert_with(|| {
            let at_once = self
                .winner_at_start
                .or_else(|| winner_at_once(&self.arena, &position, draw_winner));
            self.nodes.push(Node {
                name,
                draw_winner,
                position,
                children: None,
                at_once,
                receipt: None,
                winner: at_once,
                likeliest_child: OnceLock::new(),
            });
            self.nodes.len() - 1
        })
    }

    pub fn open(&mut self, node: usize, watch: &Watch) -> Result<()> {
        let Node { name, draw_winner, ref position, ref children, .. } = self.nodes[node];
        if children.is_some() {
            return Ok(());
        }
        let mut children = Vec::new();
        for made in moves(&self.arena, position, draw_winner) {
            watch.report("opening the top", 1)?;
            children.push((made, self.add(self.after(node, made).0, draw_winner)));
        }
        self.nodes[node].children = Some(children.into_iter().unique_by(|child| child.1).collect());
        self.opened.push(name);
        Ok(())
    }

    /// Each node comes after those that it leads to.
    pub fn bottom_up(&self) -> Vec<usize> {
        (0..self.nodes.len())
            .sorted_by_key(|&node| Reverse(self.nodes[node].position.claimed))
            .collect()
    }

    /// Works out each winner that follows from the receipts.
    pub fn settle(&mut self) {
        for number in self.bottom_up() {
            let node = &self.nodes[number];
            let known = node.at_once.or(node.finding().and_then(Finding::winner));
            self.nodes[number].winner = known.or_else(|| self.winner_by_children(node));
        }
    }

    fn winner_by_children(&self, node: &Node) -> Option<Player> {
        let mover = node.mover();
        let winners = || node.children().map(|child| self.nodes[child].winner);
        if winners().contains(&Some(mover)) {
            return Some(mover);
        }
        let is_lost = node.children.is_some() && !winners().contains(&None);
        is_lost.then_some(mover.other())
    }
}

/// The winner, if a replay proof takes no step here. No set may be complete.
pub(super) fn winner_at_once(
    arena: &Arena,
    position: &Position,
    draw_winner: Player,
) -> Option<Player> {
    let mover = position.clock.mover;
    let is_safe = demands::is_settled(arena, position, Goal { prover: draw_winner, forces: false });
    if is_safe || arena.legal_vertices(position).is_empty() {
        Some(draw_winner)
    } else if arena.winning_vertex(position).is_some() {
        Some(mover)
    } else {
        arena.safe_vertices(position).is_empty().then_some(mover.other())
    }
}

/// Every move that a replay proof could ask for, here or in a symmetric position, the likeliest to win
/// first. Of two vertices that dominate each other it asks for the lower, so both are kept.
pub(super) fn moves(arena: &Arena, position: &Position, draw_winner: Player) -> Vec<MoveId> {
    let mut vertices = arena.safe_vertices(position);
    if arena.setup.convention.makes() {
        let dominance = Dominance::at(arena, position);
        let outranks = |v, d| dominance.holds(v, d) && !dominance.holds(d, v);
        vertices.retain(|&d| !position.free().any(|v| outranks(v, d)));
    }
    let from_here = Setup { start: position.clone(), ..arena.setup.clone() };
    let mut places = vec![usize::MAX; position.owners.len()];
    for (place, vertex) in solve::by_promise(&from_here, draw_winner).into_iter().enumerate() {
        places[vertex.index()] = place;
    }
    vertices.sort_by_key(|vertex| places[vertex.index()]);
    arena.moves(position, &vertices)
}
