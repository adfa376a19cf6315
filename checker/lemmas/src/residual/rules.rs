//! The names of the rules that a residual proof can break.

use avoidcert_core::error::Rule;

pub const STEP: Rule = Rule("step");
pub const SPARE: Rule = Rule("spare");
pub const RANGE: Rule = Rule("range");
pub const FREE: Rule = Rule("free");
pub const COMPLETE: Rule = Rule("complete");
pub const SEEN: Rule = Rule("seen");
pub const SAFE: Rule = Rule("safe");
pub const COVERAGE: Rule = Rule("coverage");
pub const LIKE: Rule = Rule("like");
pub const OUTLAST: Rule = Rule("outlast");
pub const MIRROR: Rule = Rule("mirror");
pub const SPLIT: Rule = Rule("split");
pub const SUM: Rule = Rule("sum");
pub const POTENTIAL: Rule = Rule("potential");
pub const WIN: Rule = Rule("win");
pub const REFUGE: Rule = Rule("refuge");
pub const PAIRS: Rule = Rule("pairs");
pub const APART: Rule = Rule("apart");
pub const OFFER: Rule = Rule("offer");
