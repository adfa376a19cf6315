//! What the kernel charges to the meter. No verdict depends on these estimates.

use super::mask::Mask;
use super::proof::ResidualStep;
use super::set::Set;
use super::timing::Timing;
use avoidcert_core::convention::Player;
use avoidcert_core::error::Result;
use avoidcert_core::meter::Meter;
use avoidcert_core::setup::Setup;
use std::cell::Cell;

/// Many small charges, which reach the meter as a few large ones.
pub struct Account<'m> {
    meter: &'m Meter,
    unpaid_steps: Cell<usize>,
    /// Bytes that are paid for, and not in use.
    spare_bytes: Cell<usize>,
}

/// Memory that is in use until this is dropped.
pub struct Room<'m> {
    account: &'m Account<'m>,
    bytes: usize,
}

impl<'m> Account<'m> {
    pub fn new(meter: &'m Meter) -> Self {
        Account { meter, unpaid_steps: Cell::new(0), spare_bytes: Cell::new(0) }
    }

    #[inline]
    pub fn spend(&self, steps: usize) -> Result<()> {
        self.unpaid_steps.set(self.unpaid_steps.get().saturating_add(steps));
        if self.unpaid_steps.get() < 1 << 16 { Ok(()) } else { self.settle() }
    }

    #[cold]
    pub fn settle(&self) -> Result<()> {
        self.meter.proof_steps(self.unpaid_steps.take(), 1)
    }

    #[inline]
    pub fn take(&self, bytes: usize) -> Result<()> {
        let spare = self.spare_bytes.get();
        if bytes > spare {
            self.meter.memory(bytes - spare, 1)?;
        }
        self.spare_bytes.set(spare.saturating_sub(bytes));
        Ok(())
    }

    #[inline]
    pub fn give_back(&self, bytes: usize) {
        self.spare_bytes.set(self.spare_bytes.get() + bytes);
    }

    #[inline]
    pub fn room(&'m self, bytes: usize) -> Result<Room<'m>> {
        self.take(bytes)?;
        Ok(Room { account: self, bytes })
    }

    /// Adds to a list that lasts as long as the proof, and pays whenever it grows.
    #[inline]
    pub fn push<T>(&self, list: &mut Vec<T>, item: T) -> Result<()> {
        if list.len() == list.capacity() {
            let more = list.len() / 4 + 4;
            self.take(more * size_of::<T>())?;
            list.reserve_exact(more);
        }
        list.push(item);
        Ok(())
    }

    /// A step's work on masks and on its own lists. The work on sets is charged as it is done.
    #[inline]
    pub fn step<const W: usize, S: Set<W>>(
        &'m self,
        step: &ResidualStep,
        timing: &Timing,
    ) -> Result<()> {
        let masks = match step {
            ResidualStep::Seen(..) => 256,
            ResidualStep::Cases(cases, likes) => 16 * cases.len() + likes.len(),
            ResidualStep::Pairs(pairs) => {
                self.room(pairs.len().saturating_mul(S::bytes_for(2) + 16))?;
                pairs.len()
            }
            ResidualStep::Outlast(plan) => {
                self.room(plan.splits.len().saturating_mul(2 * size_of::<Mask<W>>()))?;
                plan.splits.len() + 32
            }
            ResidualStep::Apart(sets) => sets.len(),
            ResidualStep::Offer(offer) => 4 * offer.len(),
            ResidualStep::Answers(zone, kept) => {
                kept.len().saturating_mul(8 + zone.len().min(timing.turns.bias[0] as usize))
            }
            _ => 0,
        };
        // Counting the claims that are left may take a pass over the opening.
        let opening = timing.turns.opening.len().min(2 * timing.order);
        self.spend(masks.saturating_add(16).saturating_mul(W).saturating_add(8 * opening))
    }

    /// Room for the lists of sets that a step makes and drops. None is longer than the first game's.
    pub fn scratch<const W: usize, S: Set<W>>(&'m self, setup: &Setup) -> Result<Room<'m>> {
        let bytes = |player| setup.sets_of(player).iter().map(|set| S::bytes_for(set.len())).sum();
        self.room(Player::BOTH.map(bytes).into_iter().fold(0, usize::max).saturating_mul(3))
    }
}

impl Drop for Room<'_> {
    fn drop(&mut self) {
        self.account.give_back(self.bytes);
    }
}
