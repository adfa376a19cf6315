//! What a replay proof must do at a position: the rules of each game, as seen by the prover.

use crate::{Player::*, *};

/// In order of play. `Nobody` owns the free vertices, which compares faster than an `Option`.
#[derive(Clone, Copy, PartialEq)]
pub enum Player {
    First,
    Second,
    Nobody,
}

/// The owner of each vertex, who is to move, and the vertex of the proof's next step.
pub type Turn<'a> = (&'a [Player], Player, Option<Vertex>);

/// The moves that the next steps must make. With none, the prover has won.
pub type Demand = Result<Vec<Vertex>>;

/// What one strategy has to achieve.
#[derive(Clone, Copy)]
pub struct Goal {
    pub prover: Player,
    /// Whether the prover loses by holding a losing set.
    pub avoids: bool,
    /// Whether the opponent does.
    pub opponent_avoids: bool,
    /// Whether the opponent must be made to complete a losing set.
    pub forces: bool,
}

/// The demands of a game, under the statement's restriction if it has one.
pub fn in_game(sets: &Hypergraph, goal: Goal, stated: &Statement) -> impl Fn(Turn) -> Demand {
    let (order, mut at) = (sets.vertices, vec![Vec::new(); sets.vertices as usize]);
    sets.edges.iter().for_each(|set| set.iter().for_each(|v| at[v.index()].push(set)));
    move |(position, mover, proposed)| {
        let (owner, proving) = (|v: &Vertex| position[v.index()], mover == goal.prover);
        // In normal form an empty set comes first.
        let lost_at_once = sets.edges.first().is_some_and(Vec::is_empty);
        require!(!(lost_at_once && goal.avoids), "lost", "the prover holds the empty losing set");
        let hit = |set: &Set| set.iter().any(|v| ![goal.prover, Nobody].contains(&owner(v)));
        if lost_at_once || !goal.forces && sets.edges.iter().all(hit) {
            return Ok(Vec::new());
        }
        // A prover who does not force has won by now if the board is full.
        let lowest = position.iter().take_while(|&&owner| owner != Nobody).count() as u32;
        require!(lowest < order, "lost", "the board is full, and the prover has not won");
        let permitted = |v: &Vertex| match stated {
            Statement::LegitimateOrder(..) => v.0 <= lowest + u32::from(lowest % 5 == 3),
            Statement::Dominance(.., u, last) if proving && v == last => owner(u) != Nobody,
            _ => true,
        };
        let avoids = if proving { goal.avoids } else { goal.opponent_avoids };
        // Counting is faster than stopping early, on the short sets of large proofs.
        let lacking = |set: &Set| set.iter().filter(|u| owner(u) != mover).count();
        let safe = |v: &Vertex| !avoids || at[v.index()].iter().all(|set| lacking(set) > 1);
        let open = |v: &Vertex| v.0 < order && owner(v) == Nobody && permitted(v) && safe(v);
        let all_open = (lowest..order).map(Vertex).filter(open);
        if proving { one_of(proposed, open) } else { Ok(all_open.collect()) }
    }
}

/// The demand of the statement that a policy always wins Sim, or that it can lose.
pub fn in_policy(sim: &Sim, wins: bool, (position, mover, proposed): Turn) -> Demand {
    let edges = |owner| set_of((0..position.len()).filter(|&edge| position[edge] == owner));
    let [free, red, blue] = [Nobody, First, Second].map(edges);
    let (mut moves, blue_to_move) = (sim.allowed_moves(red, free), mover == Second);
    if blue_to_move {
        let boards = sim.mini_boards(red, blue);
        boards.iter().try_for_each(|inside| PROOF_STEPS.charge(1 << inside.count_ones(), 256))?;
        moves = boards.iter().fold(0, |moves, &inside| moves | sim.moves_left(red, blue, inside));
    }
    let moves: Vec<_> = members(moves).map(|edge| Vertex(edge as u32)).collect();
    let blue_loses = blue_to_move && moves.is_empty();
    require!(free != 0 && !(wins && blue_loses), "lost", "the game ends otherwise than stated");
    if wins || blue_loses { Ok(moves) } else { one_of(proposed, |v| moves.contains(v)) }
}

fn one_of(proposed: Option<Vertex>, open: impl Fn(&Vertex) -> bool) -> Demand {
    proposed.filter(open).map_or_else(|| reject("choice", "the move is not open"), |v| Ok(vec![v]))
}
