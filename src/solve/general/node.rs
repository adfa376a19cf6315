//! The rules of a general game on bitboards, agreeing with the demands of `spec/proofs.md`.

use crate::game::{Clock, Move, Player, Setup};
use crate::solve::bitboard::Bitboard;
use avoidcert_check::Vertex;

/// All that the rest of a game depends on.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) struct State<B> {
    pub own: [B; 2],
    pub clock: Clock,
}

/// A state, with what each of a player's live sets still lacks.
pub(super) struct Node<B> {
    pub state: State<B>,
    lacking: [Vec<B>; 2],
}

pub(super) struct Rules<'a, B> {
    pub setup: &'a Setup,
    pub order: usize,
    /// Who wins if play runs out.
    draw_winner: Player,
    board: B,
    sets: [Vec<B>; 2],
    /// The size of the largest set.
    rank: usize,
}

impl<B> Node<B> {
    /// About how many operations a move from here takes.
    pub fn cost(&self) -> usize {
        self.lacking[0].len() + self.lacking[1].len()
    }
}

impl<'a, B: Bitboard> Rules<'a, B> {
    pub fn new(setup: &'a Setup, draw_winner: Player) -> Self {
        let order = setup.order() as usize;
        let as_bits = |set: &Vec<Vertex>| B::of(order, set.iter().map(|vertex| vertex.index()));
        let sets: [Vec<B>; 2] =
            Player::BOTH.map(|p| setup.sets_of(p).iter().map(as_bits).collect());
        let rank = sets.iter().flatten().map(B::count).max().unwrap_or(0);
        Rules { setup, order, draw_winner, board: B::of(order, 0..order), sets, rank }
    }

    pub fn root(&self) -> Node<B> {
        let start = &self.setup.start;
        let held = |player| B::of(self.order, start.held_by(Some(player)).map(Vertex::index));
        self.node(State { own: Player::BOTH.map(held), clock: start.clock })
    }

    pub fn node(&self, state: State<B>) -> Node<B> {
        self.narrowed(&self.sets, state)
    }

    pub fn after(&self, node: &Node<B>, made: Move) -> Node<B> {
        let mut state = node.state.clone();
        state.own[state.clock.mover].insert(made.vertex.index());
        state.clock = state.clock.after(&self.setup.turns, made.goes_on);
        self.narrowed(&node.lacking, state)
    }

    /// `earlier` has the sets that were live at some earlier time, or what they lacked then.
    fn narrowed(&self, earlier: &[Vec<B>; 2], state: State<B>) -> Node<B> {
        let claims = state.clock.claims_left(&self.setup.turns, self.rank);
        let live = |player: Player| {
            let mut live = Vec::with_capacity(earlier[player].len());
            let unblocked =
                earlier[player].iter().filter(|set| !set.meets(&state.own[player.other()]));
            live.extend(unblocked.map(|set| set.clone().minus(&state.own[player])));
            if claims[player] < self.rank {
                live.retain(|rest| rest.count() <= claims[player]);
            }
            live
        };
        Node { lacking: Player::BOTH.map(live), state }
    }

    pub fn free(&self, state: &State<B>) -> B {
        self.board.clone().minus(&state.own[0]).minus(&state.own[1])
    }

    /// The vertices that would complete a set of this player.
    fn completing(&self, node: &Node<B>, player: Player) -> B {
        let last = node.lacking[player].iter().filter(|rest| rest.is_single());
        last.fold(B::empty(self.order), B::union)
    }

    /// The winner, if the proof rules ask for no more moves here, except that a player is stuck.
    pub fn decided(&self, node: &Node<B>) -> Option<Player> {
        let convention = self.setup.convention;
        let clock = node.state.clock;
        // On a full board no set is live.
        let to_be_feared = &node.lacking[convention.favoured_by(self.draw_winner.other())];
        if to_be_feared.is_empty() || clock.has_run_out() {
            return Some(self.draw_winner);
        }
        let completes = convention.makes() && node.lacking[clock.mover].iter().any(B::is_single);
        completes.then_some(clock.mover)
    }

    /// The vertices to which a proof against the mover needs an answer.
    pub fn demanded(&self, node: &Node<B>) -> B {
        let free = self.free(&node.state);
        if !self.setup.convention.makes() {
            return free.minus(&self.completing(node, node.state.clock.mover));
        }
        let mut dominators = vec![free.clone(); self.order];
        for rest in node.lacking.iter().flatten() {
            rest.members().for_each(|vertex| dominators[vertex].keep_only(rest));
        }
        let is_outranked =
            |d: usize| dominators[d].members().any(|v| v < d || !dominators[v].has(d));
        B::of(self.order, free.members().filter(|&d| !is_outranked(d)))
    }

    /// The moves among which the mover has a winning one if there is any, the likeliest first.
    pub fn candidates(&self, node: &Node<B>) -> Vec<Move> {
        let clock = node.state.clock;
        let makes = self.setup.convention.makes();
        let must_block = makes && clock.owed == 1;
        let threat =
            must_block.then(|| self.completing(node, clock.mover.other()).members().next());
        let vertices = match threat.flatten() {
            Some(block) => vec![Vertex(block as u32)],
            None => self.by_promise(node),
        };
        clock.moves(&self.setup.turns, &vertices).collect()
    }

    /// A vertex in many nearly full sets is the best to claim where sets win, and the worst where
    /// they lose.
    pub fn by_promise(&self, node: &Node<B>) -> Vec<Vertex> {
        let mut weights = vec![0_u64; self.order];
        for rest in node.lacking.iter().flatten() {
            let weight = 1 << 40 >> (2 * rest.count()).min(40);
            rest.members().for_each(|vertex| weights[vertex] += weight);
        }
        let makes = self.setup.convention.makes();
        let mut vertices: Vec<_> =
            self.demanded(node).members().map(|v| Vertex(v as u32)).collect();
        vertices.sort_by_key(|v| if makes { !weights[v.index()] } else { weights[v.index()] });
        vertices
    }
}
