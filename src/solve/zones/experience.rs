//! What a search has learnt about the positions with a given number of free vertices.

/// How many probes may fail at first, and how many more after each that succeeds.
const FIRST_PROBES: u32 = 2;
const PROBES_EARNED: u32 = 2;
const KILLERS: usize = 4;

#[derive(Clone)]
pub(super) struct Experience {
    probes_left: u32,
    /// The moves that last won for Enforcer, oldest first. Avoider's are a poor guide.
    killers: [Option<usize>; KILLERS],
}

impl Experience {
    pub fn new() -> Experience {
        Experience { probes_left: FIRST_PROBES, killers: [None; KILLERS] }
    }

    pub fn is_worth_a_probe(&self) -> bool {
        self.probes_left > 0
    }

    pub fn note_probe_won(&mut self) {
        self.probes_left = self.probes_left.saturating_add(PROBES_EARNED);
    }

    pub fn note_probe_lost(&mut self) {
        self.probes_left -= 1;
    }

    pub fn note_killer(&mut self, vertex: usize) {
        let replaced = self.killers.iter().position(|&killer| killer == Some(vertex)).unwrap_or(0);
        self.killers[replaced..].rotate_left(1);
        self.killers[KILLERS - 1] = Some(vertex);
    }

    /// Brings the killers among these moves to the front, the latest first.
    pub fn put_killers_first(&self, moves: &mut [usize]) {
        for killer in self.killers.iter().flatten() {
            if let Some(place) = moves.iter().position(|vertex| vertex == killer) {
                moves[..=place].rotate_right(1);
            }
        }
    }
}
