//! Sets as slices of words, so that many of them can lie end to end in one vector.

pub(super) fn words_for(members: usize) -> usize {
    members.div_ceil(64)
}

pub(super) fn has(set: &[u64], member: usize) -> bool {
    set[member / 64] >> (member % 64) & 1 == 1
}

pub(super) fn insert(set: &mut [u64], member: usize) {
    set[member / 64] |= 1 << (member % 64);
}

pub(super) fn remove(set: &mut [u64], member: usize) {
    set[member / 64] &= !(1 << (member % 64));
}

pub(super) fn flip(set: &mut [u64], member: usize) {
    set[member / 64] ^= 1 << (member % 64);
}

pub(super) fn set_of(words: usize, members: impl IntoIterator<Item = usize>) -> Vec<u64> {
    let mut set = vec![0; words];
    members.into_iter().for_each(|member| insert(&mut set, member));
    set
}

pub(super) fn is_subset(small: &[u64], large: &[u64]) -> bool {
    small.iter().zip(large).all(|(small, large)| small & !large == 0)
}

pub(super) fn count(set: &[u64]) -> usize {
    set.iter().map(|word| word.count_ones() as usize).sum()
}

pub(super) fn add_all(set: &mut [u64], more: &[u64]) {
    set.iter_mut().zip(more).for_each(|(word, more)| *word |= more);
}

pub(super) fn remove_all(set: &mut [u64], less: &[u64]) {
    set.iter_mut().zip(less).for_each(|(word, less)| *word &= !less);
}

pub(super) fn members(words: impl IntoIterator<Item = u64>) -> impl Iterator<Item = usize> {
    words.into_iter().enumerate().flat_map(|(place, mut word)| {
        std::iter::from_fn(move || {
            let bit = (word != 0).then(|| 64 * place + word.trailing_zeros() as usize);
            word &= word.wrapping_sub(1);
            bit
        })
    })
}
