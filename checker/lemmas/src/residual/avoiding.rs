//! The rules for games in which sets are to be avoided. There, a player with no safe move has lost.

use super::game::Game;
use super::mask::Mask;
use super::proof::Outlast;
use super::renaming::Renaming;
use super::rules::{COVERAGE, MIRROR, OUTLAST, REFUGE, SPLIT};
use super::set::Set;
use super::timing::Timing;
use avoidcert_core::error::Result;
use avoidcert_core::require;
use avoidcert_core::sets::Vertex;

impl<const W: usize, S: Set<W>> Game<'_, W, S> {
    /// Whether the prover can do all here that can be done in `known`, and the opponent no more. The
    /// board must also fill at the same time in both, which it never does if a vertex is dead.
    pub fn avoids_as_well_as(&self, known: &Self) -> Result<bool> {
        let our_moves = known.safe_in(&known.ours);
        let their_moves = self.safe_in(&self.theirs);
        Ok((self.free == known.free || (self.has_dead_vertex() && known.has_dead_vertex()))
            && our_moves.is_subset(&self.free)
            && known.ours.covers_all(&self.ours, &our_moves)?
            && their_moves.is_subset(&known.free)
            && self.theirs.covers_all(&known.theirs, &their_moves)?)
    }

    /// The vertices that need an answer. Any other completes a set of the opponent's.
    pub fn open_in_avoidance(&self, cases: &[Vec<Vertex>]) -> Result<Mask<W>> {
        require!(!self.free.is_empty(), COVERAGE, "the board is full");
        require!(cases.iter().all(|case| case.len() == 1), COVERAGE, "a case is not one vertex");
        Ok(self.safe_in(&self.theirs))
    }

    /// `Refuge`: the prover can hold all these vertices, and they last until time is up.
    pub fn refuge(&self, refuge: &[Vertex], timing: &Timing) -> Result<()> {
        require!(!self.ours.covers(&self.free_set(refuge)?)?, REFUGE, "the refuge holds a set");
        let claims =
            timing.claims_left(self.clock).map(|[ours, theirs]| ours.saturating_add(theirs));
        let lasts = claims.is_some_and(|claims| claims <= refuge.len());
        require!(lasts, REFUGE, "the refuge may be used up before the turns are");
        Ok(())
    }

    /// `Outlast`: the prover answers a paired vertex with its partner, and any other from the reserve.
    pub fn outlast(&self, plan: &Outlast, forces: bool) -> Result<()> {
        let reserve = self.free_set(&plan.reserve)?;
        let mut replies = reserve;
        for &(a, b) in &plan.pairs {
            self.name(a, &mut replies)?;
            self.name(b, &mut replies)?;
        }
        let mut named = replies;
        plan.groups.iter().flatten().try_for_each(|&vertex| self.name(vertex, &mut named))?;
        require!(reserve.is_subset(self.theirs.singles()), OUTLAST, "the reserve is not private");
        plan.groups.iter().try_for_each(|group| self.allows_one_move(group))?;
        let moves = plan.groups.len() + (self.safe_in(&self.theirs) - named).count();
        require!(moves <= plan.reserve.len(), OUTLAST, "the reserve cannot answer {moves} moves");
        let safe_turns = 2 * (moves + plan.pairs.len());
        let turns = self.free.count().min(safe_turns + 1);
        let is_in_time = self.clock.turns_left.is_none_or(|left| turns <= left as usize);
        require!(!forces || is_in_time, OUTLAST, "the win may take {turns} turns");
        self.mirror(&reserve, &replies, &plan.pairs)?;
        let may_fill = self.free.count() <= safe_turns;
        self.refute(plan, forces && may_fill)
    }

    /// `outlast`: theirs covers any two vertices of the group.
    fn allows_one_move(&self, group: &[Vertex]) -> Result<()> {
        for (place, &a) in group.iter().enumerate() {
            for &b in &group[..place] {
                let conflict = self.theirs.covers(&Mask::of([a, b]))?;
                require!(conflict, OUTLAST, "the opponent can hold both {b} and {a}");
            }
        }
        Ok(())
    }

    /// `mirror`: each of our sets among the replies holds a whole pair, so the prover never has it, or
    /// the opponent has completed a set first with its partners.
    fn mirror(
        &self,
        reserve: &Mask<W>,
        replies: &Mask<W>,
        pairs: &[(Vertex, Vertex)],
    ) -> Result<()> {
        let is_barred =
            |a, b| self.ours.singles().contains(a) && !self.theirs.singles().contains(b);
        let has_unsafe_reply = reserve.meets(self.ours.singles())
            || pairs.iter().any(|&(a, b)| is_barred(a, b) || is_barred(b, a));
        require!(!has_unsafe_reply, MIRROR, "a reply completes a set at once");
        let mut partner = None;
        for set in self.ours.larger_in(replies)? {
            let partner = partner.get_or_insert_with(|| Renaming::of(pairs));
            let partners = partner.set(&set.minus(reserve));
            let holds_a_pair = || partners.vertices().any(|vertex| set.contains(vertex));
            let is_harmless = self.theirs.covers_set(&partners)? || holds_a_pair();
            require!(is_harmless, MIRROR, "the replies may complete a set");
        }
        Ok(())
    }

    /// `split`: if it must be shown, whichever vertex of each pair the opponent claims completes a set.
    fn refute(&self, plan: &Outlast, is_needed: bool) -> Result<()> {
        // The opponent's vertices in each case that has completed no set so far.
        let mut pending = Vec::from_iter(is_needed.then_some(Mask::EMPTY));
        for &split in &plan.splits {
            let (Some(held), Some(&(a, b))) = (pending.pop(), plan.pairs.get(split as usize))
            else {
                return Err(SPLIT.broken(format!("pair {split} is spare, or does not exist")));
            };
            for vertex in [b, a] {
                let mut case = held;
                case.insert(vertex);
                if !self.theirs.comes_to_cover(&case, [vertex].into_iter())? {
                    pending.push(case);
                }
            }
        }
        require!(pending.is_empty(), SPLIT, "the board may fill with no set complete");
        Ok(())
    }
}
