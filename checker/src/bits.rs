//! Sets of small numbers. Two sets that meet in an operation have the same capacity.

#[derive(Clone)]
pub struct Bits(Box<[u64]>);

impl Bits {
    pub fn new(capacity: usize, members: impl IntoIterator<Item = usize>) -> Bits {
        let mut bits = Bits(vec![0; capacity.div_ceil(64)].into());
        members.into_iter().for_each(|member| bits.set(member, true));
        bits
    }

    pub fn has(&self, member: usize) -> bool {
        self.0[member / 64] >> (member % 64) & 1 == 1
    }

    pub fn set(&mut self, member: usize, present: bool) {
        self.0[member / 64] ^= u64::from(self.has(member) != present) << (member % 64);
    }

    pub fn count(&self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    pub fn lowest(&self) -> Option<usize> {
        let place = self.0.iter().position(|&word| word != 0)?;
        Some(64 * place + self.0[place].trailing_zeros() as usize)
    }

    pub fn or(self, other: &Bits) -> Bits {
        Bits(self.0.into_iter().zip(&other.0).map(|(a, b)| a | b).collect())
    }

    pub fn and(self, other: &Bits) -> Bits {
        Bits(self.0.into_iter().zip(&other.0).map(|(a, b)| a & b).collect())
    }

    pub fn minus(self, other: &Bits) -> Bits {
        Bits(self.0.into_iter().zip(&other.0).map(|(a, b)| a & !b).collect())
    }
}
