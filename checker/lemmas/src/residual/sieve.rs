//! Fast ways to pick sets from a list, and to compare many sets with many.

use super::cost::Account;
use super::mask::{Mask, ones};
use super::set::{Set, bytes};
use avoidcert_core::error::Result;

/// The sets that pass the test. Testing 64 at a time spares the processor a guess at each.
#[inline]
pub fn those<S>(sets: &[S], test: impl Fn(&S) -> bool) -> impl Iterator<Item = &S> {
    sets.chunks(64).flat_map(move |chunk| {
        let passed = chunk.iter().rev().fold(0, |passed, set| passed << 1 | u64::from(test(set)));
        ones(passed).map(|place| &chunk[place as usize])
    })
}

/// The same, each changed, in a new list.
#[inline]
pub fn listed<S>(sets: &[S], test: impl Fn(&S) -> bool, change: impl Fn(&S) -> S) -> Vec<S> {
    let mut list = Vec::with_capacity(sets.len().min(128));
    those(sets, test).for_each(|set| list.push(change(set)));
    list
}

/// Whether some set passes the test. Trying them all is faster than stopping early.
#[inline]
pub fn any<S>(sets: &[S], test: impl Fn(&S) -> bool) -> bool {
    sets.iter().fold(0, |found, set| found | u64::from(test(set))) != 0
}

/// Drops most of the sets that are in `known`, and no other.
pub fn drop_equal<const W: usize, S: Set<W>>(
    sets: &mut Vec<S>,
    known: &[S],
    account: &Account,
) -> Result<()> {
    account.spend(bytes(sets) + bytes(known))?;
    // A hash table of places in `known`. It gives up on a set after four slots, so it is never slow.
    let size = (4 * known.len()).next_power_of_two();
    let slots = |set: &S| ((set.digest() >> 32) as usize & (size - 1)..).take(4);
    let mut places = vec![u32::MAX; size + 3];
    for (place, set) in (0..).zip(known) {
        if let Some(slot) = slots(set).find(|&slot| places[slot] == u32::MAX) {
            places[slot] = place;
        }
    }
    sets.retain(|set| !slots(set).any(|slot| known.get(places[slot] as usize) == Some(set)));
    Ok(())
}

/// Drops each set that has one of `inner` inside it. With `PROPER`, an equal set does not count.
pub fn drop_covered<'m, const PROPER: bool, const W: usize, S: Set<W>>(
    sets: &mut Vec<S>,
    inner: &[S],
    account: &'m Account<'m>,
) -> Result<()> {
    if sets.len() <= 48 || inner.len() <= 48 {
        account.spend((sets.len() + 1).saturating_mul(bytes(inner) / 8 + 1))?;
        sets.retain(|set| !any(inner, |small| small.is_subset(set) & !(PROPER && small == set)));
        return Ok(());
    }
    // Sets that are close in order share vertices, so few of `inner` lie in the union of a half.
    sets.sort_unstable();
    let mut upper = sets.split_off(sets.len() / 2);
    for half in [&mut *sets, &mut upper] {
        account.spend(W + bytes(half) + bytes(inner) / 4)?;
        let _room = account.room(size_of_val(inner))?;
        drop_covered::<PROPER, W, S>(half, &inside_union(half, inner), account)?;
    }
    sets.append(&mut upper);
    Ok(())
}

fn inside_union<const W: usize, S: Set<W>>(sets: &[S], inner: &[S]) -> Vec<S> {
    let mut union = Mask::EMPTY;
    sets.iter().for_each(|set| set.add_to(&mut union));
    listed(inner, |set| set.is_inside(&union), S::clone)
}
