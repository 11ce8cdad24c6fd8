//! Lets other code watch the fast search at work, for example to draw it.

use super::{Entry, Node};

/// Receives a call for each thing that a [`Search`](super::Search) does. Both methods do nothing
/// unless they are overridden.
pub trait Observer {
    /// Called when a node enters the open list, and again whenever its route is replaced.
    fn opened(&mut self, _entry: Entry) {}

    /// Called when a node is taken from the open list, before its neighbours are opened.
    fn expanded(&mut self, _node: Node) {}
}

/// Pass `&mut ()` when nobody is watching. The compiler then removes the empty calls.
impl Observer for () {}

/// An optional observer suits code that records a search only some of the time.
impl<O: Observer> Observer for Option<&mut O> {
    fn opened(&mut self, entry: Entry) {
        if let Some(observer) = self {
            observer.opened(entry);
        }
    }

    fn expanded(&mut self, node: Node) {
        if let Some(observer) = self {
            observer.expanded(node);
        }
    }
}
