//! Every trait that a public type implements, but for serde's. Compiling is the test.

use avoidcert::{Certified, Limits, Problem};
use avoidcert_check::{
    Board, Certificate, Claim, Construction, EdgeId, Entry, Error, Formula, FormulaNode, Game,
    Graph, Hypergraph, Limit, NodeId, Outcome, Policy, Proof, Quantifier, Replay, Rules, Sim,
    Statement, Step, Symmetry, SymmetryId, Verified, Vertex, ZoneNode,
};
use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::panic::{RefUnwindSafe, UnwindSafe};

/// The types have these traits, and all the auto traits.
macro_rules! implement {
    ($($type:ty),+ => $($bounds:tt)*) => {
        const _: () = {
            const fn holds<T>()
            where
                T: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + 'static,
                T: $($bounds)*,
            {
            }
            $(holds::<$type>();)+
        };
    };
}

implement!(Limit, Sim => Sized);
implement!(Certified, Verified => Debug);
implement!(Limits => Copy + Debug + Default);
implement!(Problem => Clone + Debug + Eq + From<Claim>);
implement!(avoidcert::Error => std::error::Error + From<Error>);
implement!(Error => std::error::Error + Clone + Eq);

implement!(Hypergraph, Graph, Formula, Board, Game, Claim => Clone + Debug + Eq);
implement!(Construction, Statement, Certificate, Proof, Replay, Symmetry => Clone + Debug + Eq);
implement!(Quantifier, Rules, Outcome, Policy, FormulaNode, Step => Copy + Debug + Eq);
implement!(NodeId, EdgeId, SymmetryId, Entry => Copy + Debug + Eq + Hash);
implement!(ZoneNode => Clone + Debug + Eq + Hash);
implement!(Vertex => Copy + Debug + Ord + Hash);
implement!(Vertex, Graph, Formula, Board, Claim, Verified => Display);
