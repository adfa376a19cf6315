//! Where a proof went wrong.

use crate::error::Error;

pub struct Fault {
    pub error: Error,
    /// `None` if the fault is that of the proof as a whole.
    pub node: Option<usize>,
}

impl Fault {
    pub fn at(node: usize, error: Error) -> Fault {
        Fault { error, node: Some(node) }
    }
}

impl From<Error> for Fault {
    fn from(error: Error) -> Fault {
        Fault { error, node: None }
    }
}
