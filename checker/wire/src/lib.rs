//! From bytes to a certificate, as in `spec/bytes.md`. Programs use `avoidcert-check`.
//!
//! Only this layer knows the format's versions. Each is converted, as it is read, to the one set of
//! types that the other layers have.

mod certificate;
mod games;
#[cfg(feature = "lemmas")]
mod lemmas;
mod papers;
mod proofs;
mod reader;
mod replay;
#[cfg(feature = "lemmas")]
mod script;
mod statements;

pub use certificate::{Certificate, MAGIC, decode};
pub use proofs::Proof;
#[cfg(feature = "lemmas")]
pub use script::{Script, ScriptReader};
pub use statements::{Form, Statement};
