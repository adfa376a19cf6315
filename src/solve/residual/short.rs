//! Lists that usually stay on the stack.

/// A list with about one item for each vertex. Most games are small enough to need no allocation.
pub(super) type Short<T> = smallvec::SmallVec<[T; 40]>;
