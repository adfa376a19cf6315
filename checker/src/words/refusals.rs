//! What to tell the user of a command about a limit.

use avoidcert_core::error::{Error, Limit};

/// Whether a larger budget would raise the limit that was met.
pub fn is_past_the_budget(error: &Error) -> bool {
    matches!(error, Error::Limit(Limit::Memory | Limit::CopySteps | Limit::ProofSteps))
}

/// The error's message, with the figure that is in force at this factor.
pub fn under_budget(error: &Error, factor: u64) -> String {
    let limit = match *error {
        Error::Limit(limit) if is_past_the_budget(error) => limit,
        _ => return error.to_string(),
    };
    if factor == 1 {
        return format!("{error}; --budget N allows N times that");
    }
    let (most, counted, figure) = limit.terms();
    let figure = match limit {
        Limit::Memory => format!("{} GiB", factor as f64 * most as f64 / f64::from(1 << 30)),
        _ => format!("{factor} times {figure}"),
    };
    format!("past the limit on {counted} ({figure}); a --budget over {factor} allows more")
}
