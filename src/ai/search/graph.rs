//! What a search needs to know about the world: which places exist, and where each one leads.

/// A place in a graph. Nodes are numbered from zero, so a search can keep its notes in arrays.
pub type Node = usize;

/// The cost of a step or of a path, such as a distance or a number of ticks. Costs are whole
/// numbers, so that two equally long paths have exactly equal costs, with no rounding errors.
/// The cost of a path, plus any estimate that is added to it, must stay below `Cost::MAX`.
pub type Cost = u32;

/// The cost of a horizontal or vertical step, on a grid that also allows diagonal steps.
pub const STRAIGHT: Cost = 408;

/// The cost of a diagonal step, which is √2 times as long as a straight one. We use 577 and 408
/// because 577 / 408 = 1.414215… is very close to √2 = 1.414213…
pub const DIAGONAL: Cost = 577;

/// Anything that can be searched. A graph only has to provide [`node_count`](Self::node_count) and
/// [`steps_from`](Self::steps_from), as [`SmallGraph`](super::SmallGraph) does.
pub trait Graph {
    /// Returns the number of nodes. Every node must be less than this number.
    fn node_count(&self) -> usize;

    /// Calls `step` with each neighbour of `node` and the cost of going there. The order must be
    /// the same every time, because it decides between paths that are equally good.
    ///
    /// `elapsed` is the cost of the path that led to `node`. Most graphs ignore it, but it lets a
    /// step depend on the time of arrival, as when an agent must wait for a door to open.
    fn steps_from(&self, node: Node, elapsed: Cost, step: impl FnMut(Node, Cost));

    /// Returns the same steps as a list of `(neighbour, cost)`. The plain searches use this
    /// method, because a `for` loop over a list is easier to read than a callback.
    fn neighbours(&self, node: Node, elapsed: Cost) -> Vec<(Node, Cost)> {
        let mut neighbours = Vec::new();
        self.steps_from(node, elapsed, |next, cost| neighbours.push((next, cost)));
        neighbours
    }

    // The rest of this trait serves only the search in `fast/`. Skip it on a first reading.

    /// A hint for the fast open list, which sorts costs into groups that it calls days. Each day covers
    /// 2 to the power `COST_GRAIN` different costs. The hint changes the speed, never the result.
    const COST_GRAIN: u32 = 0;

    /// Gives the steps from `node` when the search has come there from `parent`. Only the fast
    /// search calls this method. The graph of jump points overrides it, to leave out the steps to
    /// places that the parent can reach just as cheaply without passing through `node`.
    #[inline]
    fn steps_after(
        &self,
        _parent: Option<Node>,
        node: Node,
        elapsed: Cost,
        step: impl FnMut(Node, Cost),
    ) {
        self.steps_from(node, elapsed, step);
    }
}
