//! The keys and labels that name a part of the board.

/// What a key of a record, or the label of a line, stands for.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(in crate::formats) enum Field {
    Vertices,
    Sets,
}

impl Field {
    pub fn named(key: &str) -> Option<Field> {
        const VERTICES: [&str; 3] = ["vertices", "nodes", "node-data"];
        const SETS: [&str; 7] =
            ["edges", "links", "hyperedges", "sets", "winning_sets", "losing_sets", "edge-dict"];
        let is_among = |keys: &[&str]| keys.iter().any(|known| key.eq_ignore_ascii_case(known));
        is_among(&VERTICES).then_some(Field::Vertices).or(is_among(&SETS).then_some(Field::Sets))
    }
}
