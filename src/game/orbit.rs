//! One representative for each class of symmetric positions, where few are needed and none should be
//! missed. The searches use a quicker choice, which may give a class several.

use super::group::{Group, Permutation, compose, identity, inverse, spread};
use super::player::Player;
use super::setup::Position;
use avoidcert_check::Hypergraph;
use itertools::Itertools;

const ROUNDS: usize = 3;
/// Past this many equally good images some are dropped, which at worst leaves a class two representatives.
const MOST_IMAGES: usize = 256;

/// The representative, and the symmetry that maps the position to it. The group keeps the families.
pub(crate) fn representative(
    group: &Group,
    families: &[Hypergraph],
    position: &Position,
) -> (Position, Permutation) {
    let image = |map: &[u16]| -> Vec<Option<Player>> {
        map.iter().map(|&vertex| position.owners[usize::from(vertex)]).collect()
    };
    // Each maps the vertices of an image to those of the position.
    let mut maps = vec![identity(position.owners.len())];
    let ranks = if group.levels.is_empty() { Vec::new() } else { ranks(families, position) };
    for level in &group.levels {
        let choices = maps.iter().cartesian_product(&level.cosets);
        let best = choices
            .min_set_by_key(|(map, coset)| ranks[usize::from(map[usize::from(coset.image)])]);
        let products = best.into_iter().map(|(map, coset)| compose(&coset.map, map));
        let mut images: Vec<_> = products.map(|map| (image(&map), map)).collect();
        images.sort_unstable();
        images.dedup_by(|a, b| a.0 == b.0);
        maps = images.into_iter().take(MOST_IMAGES).map(|(_, map)| map).collect();
    }
    (Position { owners: image(&maps[0]), ..position.clone() }, inverse(&maps[0]))
}

/// An order of the vertices that symmetries keep. Rare kinds come first, since they leave few ties.
fn ranks(families: &[Hypergraph], position: &Position) -> Vec<(usize, u32)> {
    let by_owner = |owner: &Option<Player>| owner.map_or(1, |player| [2, 3][player]);
    let colours: Vec<u32> = position.owners.iter().map(by_owner).collect();
    let colours = (0..ROUNDS).fold(colours, |colours, _| spread(families, &colours));
    let counts = colours.iter().counts();
    colours.iter().map(|colour| (counts[colour], *colour)).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::Setup;
    use crate::runtime::limits::Watch;
    use avoidcert_check::{Board, Convention};

    /// There are 156 graphs on 6 points, and 792 colourings of K5's edges with three colours.
    #[test]
    fn representatives_are_as_many_as_the_known_classes() {
        let both = [None, Some(Player::First), Some(Player::Second)];
        for (points, owners, classes) in [(6, &both[..2], 156), (5, &both[..], 792)] {
            let setup = Setup::new(&avoidcert_check::Game {
                board: Board::Sim(points),
                rules: Convention::MakerMaker.into(),
            })
            .unwrap();
            let group = Group::of(&setup.families, &Watch::new(Default::default())).unwrap();
            let all = (0..setup.order()).map(|_| owners.iter().copied()).multi_cartesian_product();
            let representatives = all.map(|owners| {
                let position = Position { owners, ..setup.start.clone() };
                let (least, map) = representative(&group, &setup.families, &position);
                let mapped_back = map.iter().map(|&image| &least.owners[usize::from(image)]);
                assert!(mapped_back.eq(&position.owners));
                least.owners
            });
            assert_eq!(representatives.unique().count(), classes);
        }
    }
}
