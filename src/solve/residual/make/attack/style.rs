//! The numbers that steer the search, tuned for the fewest counted steps.

pub(super) struct Style {
    /// What each vertex that a set lacks leaves of its weight.
    pub fade: f32,
    /// What is left of the weight of her set of two, since a threat uses it up.
    pub pair: f32,
    /// What a set of the defender's weighs, against one of hers.
    pub blocking: f32,
    /// Whether that goes for his longest sets too. On a large board they would draw her into the open.
    pub blocks_unbegun: bool,
    /// How much a set gains if its other vertices are good too.
    pub crossing: f32,
    /// How much a move gains if it has won after the same claims elsewhere.
    pub memory: f32,
    /// The guess of a move's work grows by this with each place in the order.
    pub per_rank: f32,
    /// The guess for a threat, which is seldom progress, and for the position after its block.
    pub threat: f32,
    /// The guess for each reply to a move that threatens no sequence, and for all of them at most.
    pub quiet: f32,
    pub quiet_in_all: f32,
    /// A move is dearer than the best by its rank and by the ratio of their scores, to these powers.
    pub rank_power: f32,
    pub ratio_power: f32,
    /// A threat is so many times dearer again.
    pub threat_dearness: f32,
    /// What each of her moves multiplies the work after it by, so that short wins come first.
    pub per_move: f32,
    /// The work that each visit adds to a move, so that a line which never ends gives way.
    pub per_visit: f32,
    /// How much more a reply is tried than the next in the order. A win against the best reply may
    /// answer many others by its zone, while trying all evenly shows up a bad move sooner.
    pub loyalty: f32,
    /// Once so many replies stand, a glance at the others waits until they are chosen.
    pub glances: usize,
    /// Whether each reply gets its node at once. A line that transposes into a reply to a quiet move then
    /// counts as dear, which favours threats that build on each other.
    pub makes_every_reply: bool,
    /// A threat sequence is sought in this many positions, and may turn to an older threat this often.
    pub sequence_steps: u16,
    pub sequence_jumps: u8,
}

/// Tuned on polyominoes, Hex and five in a row.
pub(super) const AS_MAKER: Style = Style {
    fade: 0.415,
    pair: 0.34,
    blocking: 0.0,
    blocks_unbegun: false,
    crossing: 3.2,
    memory: 0.25,
    per_rank: 25.0,
    threat: 10.0,
    quiet: 50.0,
    quiet_in_all: 20.0,
    rank_power: 1.3,
    ratio_power: 2.5,
    threat_dearness: 1.5,
    per_move: 1.25,
    per_visit: 0.7,
    loyalty: 1000.0,
    glances: 1,
    makes_every_reply: false,
    sequence_steps: 50,
    sequence_jumps: 1,
};

/// Where both players have sets. Tuned on Qubic.
pub(super) const IN_A_RACE: Style = Style {
    fade: 0.4,
    pair: 0.16,
    blocking: 1.6,
    blocks_unbegun: true,
    crossing: 0.0,
    memory: 0.1,
    per_rank: 5.0,
    threat: 500.0,
    quiet: 50.0,
    quiet_in_all: 10_000.0,
    rank_power: 0.0,
    ratio_power: 0.0,
    threat_dearness: 1.0,
    per_move: 1.0,
    per_visit: 0.2,
    loyalty: 0.0,
    glances: usize::MAX,
    makes_every_reply: false,
    sequence_steps: 1000,
    sequence_jumps: 2,
};

/// Tuned on four in a row on 30x4.
pub(super) const IN_A_LARGE_RACE: Style = Style {
    blocking: 0.5,
    blocks_unbegun: false,
    memory: 0.0,
    makes_every_reply: true,
    ..IN_A_RACE
};

/// It keeps to her few best moves. Tuned on four in a row on 9x4.
pub(super) const IN_A_NARROW_RACE: Style = Style {
    blocking: 0.5,
    crossing: 3.0,
    quiet_in_all: 300.0,
    rank_power: 1.0,
    ratio_power: 3.0,
    threat_dearness: 4.0,
    per_move: 1.2,
    per_visit: 1.0,
    loyalty: 0.3,
    ..IN_A_RACE
};
