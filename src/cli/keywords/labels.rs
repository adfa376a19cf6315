//! Names for vertices that are a program's objects.

use crate::formats::spelling;
use crate::game::names::is_fit;
use itertools::Itertools;
use rustc_hash::FxHashSet;

/// A distinct word for each label, which is the label itself wherever that will do. Otherwise it
/// is spelled as in a file, and ends in `_` and the vertex's number if it is still unfit or taken.
pub fn distinct_names<'a>(labels: impl Iterator<Item = &'a str>) -> Vec<String> {
    let spelled = |label: &str| if is_fit(label) { label.into() } else { spelling(label) };
    let mut names: Vec<String> = labels.map(spelled).collect();
    if names.iter().all(|name| is_fit(name)) && names.iter().all_unique() {
        return names;
    }
    let mut taken: FxHashSet<String> = names.iter().cloned().collect();
    let mut seen = FxHashSet::default();
    for (name, number) in names.iter_mut().zip(1..) {
        let is_first = seen.insert(name.clone());
        if !is_first || !is_fit(name) {
            while taken.contains(name) {
                *name += &format!("_{number}");
            }
            taken.insert(name.clone());
        }
    }
    names
}

#[cfg(test)]
mod tests {
    use super::*;
    use quickcheck::{Gen, QuickCheck};

    #[test]
    fn a_label_that_will_do_stays_for_its_first_vertex() {
        let labels = ["1", "1", "1_2", "a b", "a_b", "", "#3"];
        let names = ["1", "1_2_2", "1_2", "a_b", "a_b_5", "_6", "#3_7"];
        assert_eq!(distinct_names(labels.into_iter()), names);
    }

    #[test]
    fn any_labels_give_fit_and_distinct_names() {
        fn property(labels: Vec<String>) -> bool {
            let names = distinct_names(labels.iter().chain(&labels).map(String::as_str));
            names.iter().all(|name| is_fit(name)) && names.iter().all_unique()
        }
        QuickCheck::new().rng(Gen::from_size_and_seed(6, 1)).quickcheck(property as fn(_) -> _);
    }
}
