//! Sets of small numbers. Two sets that meet in an operation have the same capacity.

#[derive(Clone)]
pub(crate) struct Bits(Box<[u64]>);

impl Bits {
    pub fn new(capacity: usize, members: impl IntoIterator<Item = usize>) -> Bits {
        let mut bits = Bits(vec![0; capacity.div_ceil(64)].into());
        members.into_iter().for_each(|member| bits.insert(member));
        bits
    }

    pub fn has(&self, member: usize) -> bool {
        self.0[member / 64] >> (member % 64) & 1 == 1
    }

    pub fn insert(&mut self, member: usize) {
        self.0[member / 64] |= 1 << (member % 64);
    }

    pub fn without(mut self, member: usize) -> Bits {
        self.0[member / 64] &= !(1 << (member % 64));
        self
    }

    pub fn count(&self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    pub fn is_empty(&self) -> bool {
        self.0.iter().all(|&word| word == 0)
    }

    pub fn or(self, other: &Bits) -> Bits {
        self.combine(other, |a, b| a | b)
    }

    pub fn and(self, other: &Bits) -> Bits {
        self.combine(other, |a, b| a & b)
    }

    pub fn minus(self, other: &Bits) -> Bits {
        self.combine(other, |a, b| a & !b)
    }

    fn combine(mut self, other: &Bits, operation: impl Fn(u64, u64) -> u64) -> Bits {
        self.0.iter_mut().zip(&other.0).for_each(|(a, &b)| *a = operation(*a, b));
        self
    }
}
