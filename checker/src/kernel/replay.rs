//! The replay kernel.
//!
//! Invariant: every move that a visited node demands leads to a node, exactly or under a verified
//! symmetry. Cost: a look at the losing sets of each move, and one byte for each vertex of each node.

use super::{Player::*, *};

pub fn check(proof: &Replay, sets: &Hypergraph, demand: impl Fn(Turn) -> Demand) -> Result<()> {
    let (order, mut steps) = (sets.vertices as usize, &proof.steps[..]);
    let size = order + sets.edges.iter().map(|set| set.len().pow(2) + 1).sum::<usize>();
    let count = 1 + steps.iter().filter(|step| matches!(step, Step::New(_))).count();
    MEMORY.charge(count, order + 8)?;
    PROOF_STEPS.charge(count, size).and(PROOF_STEPS.charge(steps.len(), order))?;
    let symmetries = permutations(&proof.symmetries, sets, size)?;
    // The positions of all nodes, end to end, and the node and the move that made each.
    let (mut positions, mut origins) = (vec![Nobody; count * order], vec![(0, Vertex(0)); count]);
    let (mut node, mut made, mut position) = (0, 1, vec![Nobody; order]);
    while node < made {
        position.copy_from_slice(&positions[node * order..][..order]);
        let mover = [First, Second][position.iter().filter(|&&owner| owner != Nobody).count() % 2];
        let vertex_of = |&(Step::New(vertex) | Step::Seen(vertex, ..)): &Step| vertex;
        let demanded = demand((&position, mover, steps.first().map(vertex_of)));
        let follow = |vertex: Vertex| {
            let step = steps.split_off_first().filter(|step| vertex_of(step) == vertex);
            require!(step.is_some(), "coverage", "no step for vertex {vertex}");
            position[vertex.index()] = mover;
            if let Some(&Step::Seen(_, NodeId(seen), symmetry)) = step {
                let (map, seen) = (lookup(&symmetries, symmetry)?, seen as usize);
                let owners = map.iter().map(|v| &positions[seen * order + v.index()]);
                let same = seen < made && owners.eq(&position);
                require!(same, "transposition", "{vertex} does not give node {seen}");
            } else {
                positions[made * order..][..order].copy_from_slice(&position);
                (origins[made], made) = ((node as u32, vertex), made + 1);
            }
            position[vertex.index()] = Nobody;
            Ok(())
        };
        let followed = demanded.and_then(|moves| moves.into_iter().try_for_each(follow));
        let parent = |n: usize| (n > 0).then(|| (origins[n].0 as usize, origins[n].1.to_string()));
        followed.map_err(|error| locate(error, node, parent))?;
        node += 1;
    }
    require!(steps.is_empty(), "spare", "{} steps follow the last node", steps.len());
    Ok(())
}

/// The identity and then each listed symmetry, as the images of the vertices.
fn permutations(listed: &[Symmetry], sets: &Hypergraph, size: usize) -> Result<Vec<Set>> {
    MEMORY.charge(listed.len() + 1, 4 * sets.vertices as usize + LIST_OVERHEAD)?;
    let image = |map: &[Vertex], set: &[Vertex]| set.iter().map(|v| map[v.index()]).collect();
    let mut known: Vec<Set> = vec![(0..sets.vertices).map(Vertex).collect()];
    for (number, symmetry) in (1..).zip(listed) {
        known.push(match symmetry {
            &Symmetry::Product(a, b) => image(lookup(&known, b)?, lookup(&known, a)?),
            Symmetry::Given(map) => {
                PROOF_STEPS.charge(size, 32)?;
                let permutes = map.len() == known[0].len() && normal(map.clone()) == known[0];
                require!(permutes, "symmetry", "{number} is no permutation");
                let kept = |set: &Set| sets.edges.binary_search(&normal(image(map, set))).is_ok();
                require!(sets.edges.iter().all(kept), "symmetry", "{number} breaks a losing set");
                map.clone()
            }
        });
    }
    Ok(known)
}

fn lookup(known: &[Set], SymmetryId(number): SymmetryId) -> Result<&[Vertex]> {
    require!((number as usize) < known.len(), "symmetry", "{number} is not yet defined");
    Ok(&known[number as usize])
}
