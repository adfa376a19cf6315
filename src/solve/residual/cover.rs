//! The cases of one `Cases` step, as they are found.
//!
//! The answer to one move relies on its relevant vertices, and answers every move outside them.

use super::draft::{Draft, Mark};
use crate::solve::bitboard::Bitboard;

struct Case<B> {
    /// The vertices that it does not answer.
    relevant: B,
    /// Where its proof begins.
    start: Mark,
}

pub(super) struct Cover<B> {
    /// The moves that need an answer.
    wanted: B,
    /// Those of them that lie in no case.
    unanswered: B,
    dominators: Vec<B>,
    cases: Vec<Case<B>>,
}

impl<B: Bitboard> Cover<B> {
    /// For each vertex, `dominators` has those whose answer serves for it too. It may be empty.
    pub fn new(wanted: B, dominators: Vec<B>) -> Self {
        Cover { unanswered: wanted.clone(), wanted, dominators, cases: Vec::new() }
    }

    /// A vertex that dominates this one and lies in a case, if these others lie in none.
    fn model(&self, vertex: usize, unanswered: &B) -> Option<usize> {
        self.dominators.get(vertex)?.clone().minus(unanswered).members().next()
    }

    pub fn is_empty(&self) -> bool {
        self.cases.is_empty()
    }

    /// The moves that are neither answered nor like one that is.
    pub fn open(&self) -> B {
        let mut open = self.unanswered.clone();
        let liked =
            self.unanswered.members().filter(|&v| self.model(v, &self.unanswered).is_some());
        liked.for_each(|vertex| open.remove(vertex));
        open
    }

    /// The proof since `start` answers every move outside the relevant vertices.
    pub fn add(&mut self, relevant: B, start: Mark) {
        self.unanswered.keep_only(&relevant);
        self.cases.push(Case { relevant, start });
    }

    /// Erases each case that the others make needless, which leaves fewer steps and relevant vertices.
    fn trim(&mut self, draft: &mut Draft) {
        let mut before = vec![self.wanted.clone()];
        for case in &self.cases {
            before.push(before[before.len() - 1].common(&case.relevant));
        }
        let mut after = self.wanted.clone();
        let mut end = draft.mark();
        for place in (0..self.cases.len()).rev() {
            let start = self.cases[place].start;
            let unanswered = before[place].common(&after);
            if self.cases.len() > 1
                && unanswered.members().all(|v| self.model(v, &unanswered).is_some())
            {
                draft.erase(start, end);
                self.cases.remove(place);
                self.unanswered = unanswered;
            } else {
                after.keep_only(&self.cases[place].relevant);
            }
            end = start;
        }
    }

    /// Writes the step in front of its cases, once no move is open. Gives its relevant vertices.
    pub fn close(mut self, draft: &mut Draft, start: Mark, threats: &B) -> B {
        self.trim(draft);
        let relevant = self
            .cases
            .iter()
            .fold(threats.clone(), |relevant, case| relevant.union(&case.relevant));
        let model = |vertex| self.model(vertex, &self.unanswered).expect("no move is open");
        let likes: Vec<_> =
            self.unanswered.members().map(|vertex| (vertex, model(vertex))).collect();
        let relevant = likes.iter().fold(relevant, |relevant, &(_, model)| relevant.with(model));
        let cases: Vec<B> =
            self.cases.iter().map(|case| relevant.clone().minus(&case.relevant)).collect();
        draft.insert(start, |draft| draft.cases(&cases, &likes));
        relevant
    }
}
