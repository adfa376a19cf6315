//! A finished report.

use super::verdict::Verdict;

pub(crate) struct Report {
    pub page: String,
    /// Everything that is wrong, one line each.
    pub problems: Vec<String>,
}

impl Report {
    pub(super) fn new(page: String, verdict: Verdict) -> Report {
        Report { page, problems: verdict.problems.into_iter().map(|it| it.text).collect() }
    }
}
