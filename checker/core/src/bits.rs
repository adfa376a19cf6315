//! Sets of small numbers. Two sets that meet in an operation have the same capacity.

#[derive(Clone)]
pub struct Bits(Box<[u64]>);

impl Bits {
    pub fn empty(capacity: usize) -> Bits {
        Bits(vec![0; capacity.div_ceil(64)].into())
    }

    pub fn of(capacity: usize, members: impl IntoIterator<Item = usize>) -> Bits {
        let mut bits = Bits::empty(capacity);
        for member in members {
            bits.insert(member);
        }
        bits
    }

    pub fn contains(&self, member: usize) -> bool {
        (self.0[member / 64] >> (member % 64)) & 1 == 1
    }

    pub fn insert(&mut self, member: usize) {
        self.0[member / 64] |= 1 << (member % 64);
    }

    pub fn remove(&mut self, member: usize) {
        self.0[member / 64] &= !(1 << (member % 64));
    }

    pub fn count(&self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    pub fn is_empty(&self) -> bool {
        self.0.iter().all(|&word| word == 0)
    }

    pub fn lowest(&self) -> Option<usize> {
        let place = self.0.iter().position(|&word| word != 0)?;
        Some(64 * place + self.0[place].trailing_zeros() as usize)
    }

    pub fn is_subset(&self, other: &Bits) -> bool {
        self.0.iter().zip(&other.0).all(|(a, b)| a & !b == 0)
    }

    pub fn is_disjoint(&self, other: &Bits) -> bool {
        self.0.iter().zip(&other.0).all(|(a, b)| a & b == 0)
    }

    pub fn union(self, other: &Bits) -> Bits {
        self.combine(other, |a, b| a | b)
    }

    pub fn intersection(self, other: &Bits) -> Bits {
        self.combine(other, |a, b| a & b)
    }

    pub fn minus(self, other: &Bits) -> Bits {
        self.combine(other, |a, b| a & !b)
    }

    fn combine(mut self, other: &Bits, operation: impl Fn(u64, u64) -> u64) -> Bits {
        for (word, &other) in self.0.iter_mut().zip(&other.0) {
            *word = operation(*word, other);
        }
        self
    }
}
