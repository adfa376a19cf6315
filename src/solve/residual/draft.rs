//! Proofs as the searches write them: pieces of script, each in the numbering of its own game.
//!
//! A piece is the numbers of `spec/bytes.md` with its vertices marked, so that `stitch` can rename
//! them without knowing the steps. Typed steps would take ten times the memory.
//!
//! Each token is 0 for a child's proof, 2v + 1 for the vertex v, or 2n + 2 for any other number n.

use super::label::Label;
use crate::solve::bitboard::Bitboard;
use bincode::config::standard;
use itertools::Either;
use std::hint::select_unpredictable;
use std::sync::Arc;

/// The alternatives of `ResidualStep`, in their order.
#[derive(Clone, Copy)]
pub(super) enum Tag {
    Keep,
    Seen,
    Safe,
    Move,
    Cases,
    Outlast,
    Give,
    Pairs,
    Sum,
    Potential,
    Win,
    Refuge,
    Lemma,
    Apart,
    Split,
    Offer,
    Answers,
}

/// The relevant vertices of a proof: those that it relies on.
pub(super) enum RelevantVertices {
    /// Those below this number.
    All(usize),
    Only(Box<[u16]>),
}

impl RelevantVertices {
    pub fn of(vertices: &impl Bitboard) -> RelevantVertices {
        RelevantVertices::Only(vertices.members().map(|vertex| vertex as u16).collect())
    }

    /// In increasing order.
    pub fn vertices(&self) -> impl ExactSizeIterator<Item = usize> + DoubleEndedIterator {
        match self {
            RelevantVertices::All(order) => Either::Left(0..*order),
            RelevantVertices::Only(vertices) => {
                Either::Right(vertices.iter().map(|&vertex| vertex.into()))
            }
        }
    }
}

/// A game with its winner's proof. It depends on the game alone, whichever thread finds it.
pub(super) struct Solved {
    pub key: u128,
    pub mover_wins: bool,
    /// The logarithm of the steps that it took, which tells what a full table should keep.
    pub work: u8,
    pub relevant: RelevantVertices,
    tokens: Box<[u8]>,
    pub children: Box<[Arc<Solved>]>,
}

/// The pieces of every game on the current line, end to end.
#[derive(Default)]
pub(super) struct Draft {
    tokens: Vec<u8>,
    children: Vec<Arc<Solved>>,
}

#[derive(Clone, Copy)]
pub(super) struct Mark {
    tokens: usize,
    children: usize,
}

/// Appends a number as bincode writes it.
#[inline]
pub(super) fn push_number(bytes: &mut Vec<u8>, number: u32) {
    match u8::try_from(number) {
        Ok(short @ ..=250) => bytes.push(short),
        _ => push_long_number(bytes, number),
    }
}

#[cold]
fn push_long_number(bytes: &mut Vec<u8>, number: u32) {
    bincode::encode_into_std_write(number, bytes, standard()).expect("a vector takes any bytes");
}

/// The first number, and how many bytes it has.
#[cold]
fn read_long_number(bytes: &[u8]) -> (u32, usize) {
    bincode::decode_from_slice(bytes, standard()).expect("a draft wrote it")
}

impl Solved {
    /// A first game whose whole proof is one step with no fields.
    pub fn at_once(tag: Tag, mover_wins: bool) -> Solved {
        let mut draft = Draft::default();
        let start = draft.mark();
        draft.tag(tag);
        draft.cut(start, 0, mover_wins, RelevantVertices::All(0))
    }

    /// Whether writing it out again takes no more bytes than the swaps of a `Seen` step might.
    pub fn is_short(&self) -> bool {
        self.children.is_empty() && self.tokens.len() <= 2 * self.relevant.vertices().len() + 4
    }

    /// Its numbers, with each vertex v renamed `real[v]`. At each `None` the next child is proved,
    /// and a vertex follows for each of its relevant vertices.
    pub fn numbers(&self, real: &[u16]) -> impl Iterator<Item = Option<u32>> {
        let mut rest = &self.tokens[..];
        std::iter::from_fn(
            #[inline(always)]
            move || {
                let (code, length) = match *rest.first()? {
                    short @ ..=250 => (short.into(), 1),
                    _ => read_long_number(rest),
                };
                rest = &rest[length..];
                let is_vertex = code % 2 == 1;
                let vertex = real.get(select_unpredictable(is_vertex, code as usize / 2, 0));
                let vertex = vertex.map_or(0, |&vertex| vertex.into());
                let number = (code / 2).wrapping_sub(1);
                Some((code != 0).then(|| select_unpredictable(is_vertex, vertex, number)))
            },
        )
    }
}

impl Draft {
    pub fn mark(&self) -> Mark {
        Mark { tokens: self.tokens.len(), children: self.children.len() }
    }

    pub fn erase(&mut self, from: Mark, to: Mark) {
        self.tokens.drain(from.tokens..to.tokens);
        self.children.drain(from.children..to.children);
    }

    pub fn erase_from(&mut self, mark: Mark) {
        self.erase(mark, self.mark());
    }

    /// Writes steps in front of all that was written since the mark. They name no child.
    pub fn insert(&mut self, mark: Mark, write: impl FnOnce(&mut Draft)) {
        let end = self.tokens.len();
        write(self);
        self.tokens[mark.tokens..].rotate_left(end - mark.tokens);
    }

    /// Takes out all that was written since the mark, as the proof of a game.
    pub fn cut(
        &mut self,
        mark: Mark,
        key: u128,
        mover_wins: bool,
        relevant: RelevantVertices,
    ) -> Solved {
        let tokens = self.tokens[mark.tokens..].into();
        self.tokens.truncate(mark.tokens);
        let children = self.children.drain(mark.children..).collect();
        Solved { key, mover_wins, work: 0, relevant, tokens, children }
    }

    /// Takes out all that was written since the mark, to be pasted elsewhere in the same game's proof.
    pub fn take(&mut self, mark: Mark) -> Draft {
        let (tokens, children) =
            (self.tokens.split_off(mark.tokens), self.children.split_off(mark.children));
        Draft { tokens, children }
    }

    pub fn has_children(&self) -> bool {
        !self.children.is_empty()
    }

    pub fn paste(&mut self, mut piece: Draft) {
        self.tokens.append(&mut piece.tokens);
        self.children.append(&mut piece.children);
    }

    pub fn number(&mut self, number: usize) {
        push_number(&mut self.tokens, 2 * number as u32 + 2);
    }

    pub fn tag(&mut self, tag: Tag) {
        self.number(tag as usize);
    }

    pub fn vertex(&mut self, vertex: usize) {
        push_number(&mut self.tokens, 2 * vertex as u32 + 1);
    }

    pub fn set(&mut self, set: &impl Bitboard) {
        self.number(set.count());
        set.members().for_each(|vertex| self.vertex(vertex));
    }

    pub fn sets(&mut self, sets: &[impl Bitboard]) {
        self.number(sets.len());
        sets.iter().for_each(|set| self.set(set));
    }

    pub fn pairs(&mut self, pairs: &[(usize, usize)]) {
        self.number(pairs.len());
        for &(a, b) in pairs {
            self.vertex(a);
            self.vertex(b);
        }
    }

    pub fn moved(&mut self, vertex: usize) {
        self.tag(Tag::Move);
        self.vertex(vertex);
    }

    /// The `Pairs` step.
    pub fn paired(&mut self, pairs: &[(usize, usize)]) {
        self.tag(Tag::Pairs);
        self.pairs(pairs);
    }

    /// Gives up these vertices, if there are any.
    pub fn give(&mut self, vertices: &impl Bitboard) {
        if !vertices.is_empty() {
            self.tag(Tag::Give);
            self.set(vertices);
        }
    }

    pub fn cases(&mut self, cases: &[impl Bitboard], likes: &[(usize, usize)]) {
        self.tag(Tag::Cases);
        self.sets(cases);
        self.pairs(likes);
    }

    /// The opponent has no move that needs an answer.
    pub fn no_cases(&mut self) {
        self.cases(&[0_u64; 0], &[]);
    }

    /// The game with this label is proved by `child`.
    pub fn child(&mut self, child: Arc<Solved>, label: &Label) {
        self.tokens.push(0);
        for vertex in child.relevant.vertices() {
            self.vertex(label.old_numbers[vertex].into());
        }
        self.children.push(child);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use avoidcert_check::{NodeId, Outlast, ResidualStep, Vertex};

    #[test]
    fn each_tag_is_the_first_byte_of_its_step() {
        for (tag, step) in [
            (Tag::Keep, ResidualStep::Keep),
            (Tag::Seen, ResidualStep::Seen(NodeId(0), Vec::new())),
            (Tag::Safe, ResidualStep::Safe),
            (Tag::Move, ResidualStep::Move(Vertex(0))),
            (Tag::Cases, ResidualStep::Cases(Vec::new(), Vec::new())),
            (Tag::Outlast, ResidualStep::Outlast(Outlast::default())),
            (Tag::Give, ResidualStep::Give(Vec::new())),
            (Tag::Pairs, ResidualStep::Pairs(Vec::new())),
            (Tag::Sum, ResidualStep::Sum(Vec::new())),
            (Tag::Potential, ResidualStep::Potential),
            (Tag::Win, ResidualStep::Win),
            (Tag::Refuge, ResidualStep::Refuge(Vec::new())),
            (Tag::Lemma, ResidualStep::Lemma(Vec::new(), Vec::new(), None)),
            (Tag::Apart, ResidualStep::Apart(Vec::new())),
            (Tag::Split, ResidualStep::Split(Vec::new(), [0; 2])),
            (Tag::Offer, ResidualStep::Offer(Vec::new())),
            (Tag::Answers, ResidualStep::Answers(Vec::new(), Vec::new())),
        ] {
            let bytes = bincode::serde::encode_to_vec(&step, standard()).unwrap();
            assert_eq!(bytes[0], tag as u8, "{step:?}");
        }
    }
}
