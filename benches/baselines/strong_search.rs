//! The peer for the first player's win of Maker-Maker, on a `p hs` file of at most 64 vertices: a
//! proof-number search with forced sequences at its leaves. It tries only some moves, so its failure
//! proves nothing. It replays a win against every reply, and writes no proof.

use std::collections::{HashMap, HashSet};

type Set = u64;

const LOST: f32 = f32::INFINITY;
const MOST_NODES: usize = 12_000_000;
/// A forced sequence is sought in this many positions, and may turn to an older threat this often.
const MOST_STEPS: usize = 1000;
const MOST_JUMPS: u32 = 2;
/// How many of the attacker's moves are tried, and what each place in their order adds to the guess.
const WIDTH: usize = 20;
const PER_RANK: f32 = 5.0;
/// The guessed work after a reply to a move that threatens nothing, and after a direct threat.
const QUIET: f32 = 50.0;
const DIRECT: f32 = 500.0;
/// What each visit adds to a move's cost, so that a line which never ends gives way.
const PER_VISIT: f32 = 0.2;

fn members(mut set: Set) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (set != 0).then(|| set.trailing_zeros() as usize)?;
        set &= set - 1;
        Some(lowest)
    })
}

fn but_one(set: Set) -> Set {
    set & set.wrapping_sub(1)
}

/// The vertices with which `own` would complete a set.
fn singles(sets: &[Set], own: Set, other: Set) -> Set {
    sets.iter()
        .filter(|&set| set & other == 0 && but_one(set & !own) == 0)
        .fold(0, |all, set| all | set & !own)
}

/// What the sets of `own` lack, where that is two vertices.
fn pairs(sets: &[Set], own: Set, other: Set) -> impl Iterator<Item = Set> + '_ {
    let lacks = sets.iter().filter(move |&set| set & other == 0).map(move |set| set & !own);
    lacks.filter(|&lack| but_one(lack) != 0 && but_one(but_one(lack)) == 0)
}

/// The identity, and the automorphisms that a short backtracking finds. Any subset of them is sound.
fn automorphisms(sets: &[Set], order: usize) -> Vec<Vec<usize>> {
    let mut shared = vec![vec![0u32; order]; order];
    sets.iter()
        .for_each(|&set| members(set).for_each(|u| members(set).for_each(|v| shared[u][v] += 1)));
    let mut queue: Vec<usize> = Vec::new();
    while queue.len() < order {
        let ties = |&v: &usize| queue.iter().map(|&u| shared[u][v]).sum::<u32>();
        queue.extend((0..order).filter(|v| !queue.contains(v)).max_by_key(ties));
    }
    let known: HashSet<Set> = sets.iter().copied().collect();
    let (mut found, mut stack) = (vec![Vec::from_iter(0..order)], vec![Vec::<usize>::new()]);
    for _ in 0..200_000 {
        let Some(images) = stack.pop().filter(|_| found.len() < 1000) else { break };
        if let Some(&v) = queue.get(images.len()) {
            let agrees = |w: usize| {
                queue.iter().zip(&images).all(|(&u, &x)| x != w && shared[u][v] == shared[x][w])
            };
            let fitting = (0..order).filter(|&w| shared[v][v] == shared[w][w] && agrees(w));
            stack.extend(fitting.map(|w| [&images[..], &[w]].concat()));
        } else if images != queue {
            let mut map = vec![0; order];
            queue.iter().zip(images).for_each(|(&v, w)| map[v] = w);
            let image = |&set: &Set| members(set).fold(0, |all, v| all | 1 << map[v]);
            if sets.iter().all(|set| known.contains(&image(set))) {
                found.push(map);
            }
        }
    }
    found
}

/// A position in a forced sequence. The attacker holds `a` and must block `threats`; the defender holds `d`.
#[derive(Clone, Default)]
struct Step {
    a: Set,
    d: Set,
    threats: Set,
    /// Where the attacker's pairs are stored, and the vertices of those that her last move made.
    pairs: std::ops::Range<usize>,
    fresh: Set,
    jumps: u32,
    parent: usize,
}

#[derive(Default)]
struct Node {
    a: Set,
    d: Set,
    proof: f32,
    disproof: f32,
    visits: f32,
    children: Option<Vec<usize>>,
}

#[derive(Default)]
struct Search {
    board: Set,
    sets: Vec<Set>,
    through: Vec<Vec<Set>>,
    /// For each vertex and owner, the random key of its image under each automorphism.
    keys: Vec<[Vec<u64>; 2]>,
    nodes: Vec<Node>,
    table: HashMap<u64, usize>,
    /// The attacker's holdings that the latest sequence search has met, with its number.
    seen: Vec<(Set, u64)>,
    searches: u64,
}

impl Search {
    /// The moves of a short forced win for `a`, who is to move and has no single vertex.
    fn sequence(&mut self, a: Set, d: Set) -> Option<Vec<usize>> {
        self.searches += 1;
        let mut store = Vec::from_iter(pairs(&self.sets, a, d));
        store.sort_unstable();
        store.dedup();
        let first = Step {
            a,
            d,
            threats: singles(&self.sets, d, a),
            pairs: 0..store.len(),
            fresh: !0,
            ..Step::default()
        };
        let (mut steps, allowed) =
            (vec![first], |threats: Set| if threats == 0 { !0 } else { threats });
        let overlap = |pairs: &[Set]| {
            pairs.iter().fold((0, 0), |(once, twice), pair| (once | pair, twice | once & pair))
        };
        if but_one(steps[0].threats) != 0 {
            return None;
        } else if let Some(fork) = members(overlap(&store).1 & allowed(steps[0].threats)).next() {
            return Some(vec![fork]);
        }
        for place in 0..MOST_STEPS {
            let step = steps.get(place)?.clone();
            for i in step.pairs.clone() {
                let pair = store[i];
                let jumps = step.jumps + u32::from(step.threats == 0 && pair & !step.fresh != 0);
                for v in members(pair & allowed(step.threats)).filter(|_| jumps <= MOST_JUMPS) {
                    let (a, d, mark) = (step.a | 1 << v, step.d | pair ^ 1 << v, self.searches);
                    let slot = (a.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 52) as usize;
                    if std::mem::replace(&mut self.seen[slot], (a, mark)) == (a, mark) {
                        continue;
                    }
                    let threats =
                        singles(&self.through[(d ^ step.d).trailing_zeros() as usize], d, a);
                    if but_one(threats) != 0 {
                        continue;
                    }
                    let start = store.len();
                    store.extend_from_within(step.pairs.clone());
                    let mut end = start;
                    for j in start..store.len() {
                        store[end] = store[j];
                        end += usize::from(store[j] & pair == 0);
                    }
                    store.truncate(end);
                    for new in pairs(&self.through[v], a, d) {
                        if !store[start..].contains(&new) {
                            store.push(new);
                        }
                    }
                    let (once, twice) = overlap(&store[start..]);
                    if let Some(fork) = members(twice & allowed(threats)).next() {
                        let line = std::iter::successors(Some(place), |&at| Some(steps[at].parent))
                            .take_while(|&at| at > 0);
                        let earlier = line.map(|at| {
                            (steps[at].a ^ steps[steps[at].parent].a).trailing_zeros() as usize
                        });
                        return Some(
                            Vec::from_iter([fork, v].into_iter().chain(earlier))
                                .into_iter()
                                .rev()
                                .collect(),
                        );
                    } else if once & allowed(threats) != 0 {
                        let fresh = overlap(&store[end..]).0;
                        steps.push(Step {
                            a,
                            d,
                            threats,
                            pairs: start..store.len(),
                            fresh,
                            jumps,
                            parent: place,
                        });
                    }
                }
            }
        }
        None
    }

    /// Where one more vertex for the defender could spoil the sequence: in it, or by making a block a threat.
    fn zone(&self, mut a: Set, mut d: Set, moves: &[usize]) -> Set {
        let (mut zone, mut changed) = (0, &self.sets);
        for &v in moves {
            a |= 1 << v;
            let block = singles(&self.through[v], a, d);
            zone = pairs(changed, d, a).fold(zone | 1 << v | block, |zone, pair| zone | pair);
            d |= block;
            changed = &self.through[block.trailing_zeros() as usize];
        }
        zone
    }

    /// The defender's replies that no sequence refutes, and the sequences. `None` if he is safe.
    fn defences(&mut self, a: Set, d: Set) -> Option<(Set, Vec<Vec<usize>>)> {
        let (free, threats) = (self.board & !a & !d, singles(&self.sets, a, d));
        if self.sets.iter().any(|set| set & !a == 0) {
            return Some((0, Vec::new()));
        } else if free == 0
            || singles(&self.sets, d, a) != 0
            || threats == 0 && self.sequence(d, a).is_some()
        {
            return None;
        } else if but_one(threats) != 0 {
            return Some((0, Vec::new()));
        }
        let (mut standing, mut found) = (if threats == 0 { free } else { threats }, Vec::new());
        // A pass comes first. If that is not punished, no reply is.
        for reply in
            (threats == 0).then_some(0).into_iter().chain(members(standing).map(|v| 1 << v))
        {
            if standing & reply == reply {
                if let Some(moves) = self.sequence(a, d | reply) {
                    standing &= self.zone(a, d | reply, &moves) & !reply;
                    found.push(moves);
                } else if reply == 0 {
                    break;
                }
            }
        }
        Some((standing, found))
    }

    /// The attacker's best moves by a potential, with a guess of the work after each.
    fn tries(&self, a: Set, d: Set) -> Vec<(usize, f32)> {
        if let Some(v) =
            members(singles(&self.sets, a, d)).chain(members(singles(&self.sets, d, a))).next()
        {
            return vec![(v, 1.0)];
        }
        let mut score = [0f32; Set::BITS as usize];
        for &set in self.sets.iter().filter(|&set| set & a == 0 || set & d == 0) {
            let (own, size) = (set & d == 0, (set & !a & !d).count_ones() as i32);
            let weight =
                if own { 2.0 } else { 1.0 } * 0.4f32.powi(if own && size == 2 { 4 } else { size });
            members(set & !a & !d).for_each(|v| score[v] += weight);
        }
        let mut moves = Vec::from_iter(members(self.board).filter(|&v| score[v] > 0.0));
        moves.sort_by(|&u, &v| score[v].total_cmp(&score[u]));
        let direct = pairs(&self.sets, a, d).fold(0, |all, pair| all | pair);
        let guess = |(v, rank): (usize, usize)| {
            (v, PER_RANK * rank as f32 + DIRECT * (direct >> v & 1) as f32)
        };
        moves.into_iter().zip(1..=WIDTH).map(guess).collect()
    }

    /// The keys, the same for symmetric positions, of the positions after each move.
    fn keys_after(
        &self,
        a: Set,
        d: Set,
        attacks: bool,
        moves: impl Iterator<Item = usize>,
    ) -> Vec<u64> {
        let mut sums = vec![0; self.keys[0][0].len()];
        for v in members(a | d) {
            sums.iter_mut()
                .zip(&self.keys[v][(a >> v & 1) as usize])
                .for_each(|(sum, key)| *sum ^= key);
        }
        moves
            .filter_map(|v| {
                sums.iter()
                    .zip(&self.keys[v][usize::from(attacks)])
                    .map(|(sum, key)| sum ^ key)
                    .min()
            })
            .collect()
    }

    fn children(&mut self, a: Set, d: Set, attacks: bool) -> Option<Vec<usize>> {
        let moves = if attacks {
            self.tries(a, d)
        } else {
            // A move that leaves few defences tends to leave easy ones.
            let (standing, found) = self.defences(a, d)?;
            let guess = if found.is_empty() { QUIET } else { standing.count_ones() as f32 };
            members(standing)
                .map(|v| (v, if singles(&self.sets, a, d) != 0 { DIRECT } else { guess }))
                .collect()
        };
        let mut children = Vec::new();
        for (key, &(v, proof)) in
            self.keys_after(a, d, attacks, moves.iter().map(|m| m.0)).into_iter().zip(&moves)
        {
            let child = *self.table.entry(key).or_insert(self.nodes.len());
            if child == self.nodes.len() {
                let (a, d) = if attacks { (a | 1 << v, d) } else { (a, d | 1 << v) };
                self.nodes.push(Node { a, d, proof, disproof: 1.0, ..Node::default() });
            }
            if !children.contains(&child) {
                children.push(child);
            }
        }
        Some(children)
    }

    /// The attacker's cheapest move, or the open reply that has had the fewest moves tried against it.
    fn best(&self, place: usize, attacks: bool) -> Option<usize> {
        let cost = |node: &Node| match (attacks, node.proof == 0.0) {
            (true, true) => 0.0,
            (true, false) => node.proof + PER_VISIT * node.visits,
            (false, true) => LOST,
            (false, false) => node.disproof,
        };
        let children = self.nodes[place].children.iter().flatten().copied();
        children.min_by(|&x, &y| cost(&self.nodes[x]).total_cmp(&cost(&self.nodes[y])))
    }

    /// Goes down to the most promising leaf, opens it, and updates the numbers on the way back.
    fn visit(&mut self, place: usize, attacks: bool) {
        let is_new = self.nodes[place].children.is_none();
        if is_new {
            self.nodes[place].children =
                self.children(self.nodes[place].a, self.nodes[place].d, attacks);
        }
        let next = self
            .best(place, attacks)
            .filter(|&child| ![0.0, LOST].contains(&self.nodes[child].proof));
        if let Some(child) = next.filter(|_| attacks || !is_new) {
            self.visit(child, !attacks);
        }
        let children =
            || self.nodes[place].children.iter().flatten().map(|&child| &self.nodes[child]);
        let (proof, disproof) = if attacks || self.nodes[place].children.is_none() {
            let disproof =
                children().map(|node| if node.visits > 0.0 { node.disproof } else { 0.1 }).sum();
            (self.best(place, true).map_or(LOST, |best| self.nodes[best].proof), disproof)
        } else {
            (
                children().map(|node| node.proof).sum(),
                children().map(|node| node.disproof).fold(LOST, f32::min),
            )
        };
        let node = &mut self.nodes[place];
        (node.proof, node.disproof, node.visits) =
            (proof, if proof == LOST { 0.0 } else { disproof }, node.visits + 1.0);
    }

    /// Whether these moves win, by the rules alone.
    fn wins(&self, a: Set, d: Set, moves: &[usize]) -> bool {
        singles(&self.sets, a, d) != 0
            || moves.split_first().is_some_and(|(&v, later)| {
                let (is_free, a) = ((a | d) >> v & 1 == 0, a | 1 << v);
                let block = singles(&self.through[v], a, d);
                is_free
                    && block != 0
                    && singles(&self.sets, d, a) == 0
                    && self.wins(a, d | block ^ but_one(block), later)
            })
    }

    /// Replays a proof against every reply, with no zones. Counts its free moves, blocks, sequences and their moves.
    fn check(&mut self, place: usize, done: &mut HashSet<usize>, size: &mut [usize; 4]) {
        assert!(self.nodes[place].proof == 0.0);
        if done.insert(place) {
            let Node { a, d, .. } = self.nodes[self.best(place, true).unwrap()];
            let (_, found) = self.defences(a, d).unwrap();
            size[usize::from(
                singles(&self.sets, self.nodes[place].d, self.nodes[place].a) != 0,
            )] += 1;
            size[2] += found.len();
            size[3] += found.iter().map(Vec::len).sum::<usize>();
            let is_over = self.sets.iter().any(|set| set & !a == 0);
            let loses = |e: Set| {
                is_over || self.wins(a, e, &[]) || found.iter().any(|moves| self.wins(a, e, moves))
            };
            for key in self.keys_after(
                a,
                d,
                false,
                members(self.board & !a & !d).filter(|v| !loses(d | 1 << v)),
            ) {
                self.check(self.table[&key], done, size);
            }
        }
    }
}

fn main() {
    let text =
        std::fs::read_to_string(std::env::args().nth(1).expect("usage: strong_search GAME.hgr"))
            .unwrap();
    let rows = text.lines().filter(|line| !line.is_empty() && !line.starts_with(['c', 'p']));
    let vertex = |word: &str| {
        Set::checked_shl(1, word.parse::<u32>().unwrap() - 1).expect("too many vertices")
    };
    let sets: Vec<Set> =
        rows.map(|row| row.split_whitespace().map(vertex).fold(0, |set, v| set | v)).collect();
    let board = sets.iter().fold(0, |all, set| all | set);
    let order = (Set::BITS - board.leading_zeros()) as usize;
    let maps = automorphisms(&sets, order);
    let stir = |x: u64| (x ^ x >> 31).wrapping_mul(0xd6e8_feb8_6659_fd93);
    let random = |v: usize, owner: usize| stir(stir(stir((2 * v + owner + 1) as u64)));
    let keys = (0..order)
        .map(|v| [0, 1].map(|owner| maps.iter().map(|map| random(map[v], owner)).collect()))
        .collect();
    let through = (0..order)
        .map(|v| sets.iter().copied().filter(|set| set >> v & 1 == 1).collect())
        .collect();
    let nodes = vec![Node { proof: 1.0, ..Node::default() }];
    let mut search =
        Search { board, sets, through, keys, nodes, seen: vec![(0, 0); 4096], ..Search::default() };
    while ![0.0, LOST].contains(&search.nodes[0].proof) && search.nodes.len() < MOST_NODES {
        search.visit(0, true);
    }
    let opened = search.nodes.iter().filter(|node| node.visits > 0.0).count();
    let effort = format!(
        "{} symmetries, {opened} positions opened, {} sequence searches",
        maps.len(),
        search.searches
    );
    if search.nodes[0].proof != 0.0 {
        return println!("no win found; {effort}");
    }
    let mut size = [0; 4];
    search.check(0, &mut HashSet::new(), &mut size);
    let [free, blocks, sequences, moves] = size;
    println!("first wins; {effort}\nproof: {free} free moves, {blocks} forced blocks, {sequences} sequences of {moves} moves in all");
}
