//! Unit propagation: the values that Satisfier is forced to choose later on.
//!
//! A clause forces its last open existential literal, if its open universal ones all come later,
//! since Falsifier can still make those false. With no existential literal left, it is a conflict.

use avoidcert_check::Quantifier;

/// A clause that Falsifier can make false, if Satisfier chooses the forced values.
pub(super) struct Conflict(pub usize);

pub(super) struct Propagation<'a> {
    prefix: &'a [(Quantifier, u32)],
    clauses: &'a [Vec<usize>],
    /// The clauses that hold each literal.
    holders: &'a [Vec<usize>],
    is_true: Vec<bool>,
    /// For each level whose value is forced, the clause that forces it.
    reasons: Vec<usize>,
    /// For each clause, how many of its existential literals are not false.
    chances: Vec<usize>,
    /// The true literals, oldest first.
    trail: Vec<usize>,
}

impl<'a> Propagation<'a> {
    pub fn new(
        prefix: &'a [(Quantifier, u32)],
        clauses: &'a [Vec<usize>],
        holders: &'a [Vec<usize>],
    ) -> Propagation<'a> {
        let is_existential = |literal: &&usize| prefix[**literal / 2].0 == Quantifier::Exists;
        Propagation {
            prefix,
            clauses,
            holders,
            is_true: vec![false; 2 * prefix.len()],
            reasons: vec![0; prefix.len()],
            chances: clauses.iter().map(|it| it.iter().filter(is_existential).count()).collect(),
            trail: Vec::new(),
        }
    }

    /// Finds what is forced before any variable is set.
    pub fn start(&mut self) -> Result<(), Conflict> {
        (0..self.clauses.len()).try_for_each(|clause| self.examine(clause))?;
        self.propagate(0)
    }

    /// Sets the next variable of the prefix. Even after a conflict, the reasons stay until `undo`.
    pub fn assume(&mut self, literal: usize) -> Result<(), Conflict> {
        match self.value(literal / 2) {
            Some(_) if self.is_true[literal] => Ok(()),
            Some(_) => Err(Conflict(self.reasons[literal / 2])),
            None => {
                self.make_true(literal);
                self.propagate(self.trail.len() - 1)
            }
        }
    }

    /// How many variables have a value.
    pub fn depth(&self) -> usize {
        self.trail.len()
    }

    /// Goes back to an earlier depth.
    pub fn undo(&mut self, depth: usize) {
        for literal in self.trail.split_off(depth) {
            self.is_true[literal] = false;
            if self.is_existential(literal) {
                self.holders[literal ^ 1].iter().for_each(|&clause| self.chances[clause] += 1);
            }
        }
    }

    pub fn value(&self, level: usize) -> Option<bool> {
        [false, true].into_iter().find(|&value| self.is_true[2 * level + usize::from(value)])
    }

    /// The clause that forces the value at this level.
    pub fn reason(&self, level: usize) -> usize {
        self.reasons[level]
    }

    fn is_existential(&self, literal: usize) -> bool {
        self.prefix[literal / 2].0 == Quantifier::Exists
    }

    fn make_true(&mut self, literal: usize) {
        self.is_true[literal] = true;
        self.trail.push(literal);
        if self.is_existential(literal) {
            self.holders[literal ^ 1].iter().for_each(|&clause| self.chances[clause] -= 1);
        }
    }

    /// Follows up the literals of the trail from this place on.
    fn propagate(&mut self, mut place: usize) -> Result<(), Conflict> {
        while let Some(&literal) = self.trail.get(place) {
            self.holders[literal ^ 1].iter().try_for_each(|&clause| self.examine(clause))?;
            place += 1;
        }
        Ok(())
    }

    fn examine(&mut self, clause: usize) -> Result<(), Conflict> {
        let literals = &self.clauses[clause];
        let is_tautology = || literals.windows(2).any(|two| two[0] == two[1] ^ 1);
        if self.chances[clause] > 1 || literals.iter().any(|&l| self.is_true[l]) || is_tautology() {
            return Ok(());
        }
        if self.chances[clause] == 0 {
            return Err(Conflict(clause));
        }
        if let Some(&earliest) = literals.iter().rfind(|&&literal| !self.is_true[literal ^ 1])
            && self.is_existential(earliest)
        {
            self.reasons[earliest / 2] = clause;
            self.make_true(earliest);
        }
        Ok(())
    }
}
