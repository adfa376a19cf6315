//! What runs in a report's page: this crate as WebAssembly, and the scripts around it.
//!
//! A `session` answers requests, which `exports` takes from `worker.js`. The other scripts send those and
//! show the answers. They know no rule of any game. `.ci/module --write` builds `module.wasm.gz`.

#[cfg(any(target_family = "wasm", clippy))]
mod exports;
mod session;

pub use session::Session;

pub(super) const MODULE: &[u8] = include_bytes!("module.wasm.gz");
pub(super) const WORKER: &str = include_str!("worker.js");

/// Each after those that it imports.
const SCRIPTS: [&str; 8] = [
    include_str!("dom.js"),
    include_str!("engine.js"),
    include_str!("files.js"),
    include_str!("picking.js"),
    include_str!("game.js"),
    include_str!("drawers.js"),
    include_str!("checking.js"),
    include_str!("dropping.js"),
];

/// A page on disk can import no file, so the scripts become one.
pub(super) fn script() -> String {
    let lines = SCRIPTS.iter().flat_map(|script| script.split_inclusive('\n'));
    lines.filter(|line| !line.starts_with("import ")).collect()
}
