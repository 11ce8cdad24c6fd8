//! The board of a search, or an exam's game tree. It stays out here, where a program can neither read it
//! whole nor change the count of what it has asked for.

use serde_json::Value;
use vivarium::ai::search::{DIAGONAL, Graph, Node, STRAIGHT};
use vivarium::base::named::Named;
use vivarium::sim::program::Expansions;
use vivarium::tools::lab::{Board, Moves, Terrain};

const MOST_RECORDED: usize = 200_000;

pub struct HeldBoard {
    content: Content,
    pub expansions: Expansions,
}

enum Content {
    Terrain(Box<Terrain>),
    /// The nodes of a game tree, as the message `start` describes them.
    Tree(Vec<Value>),
}

impl HeldBoard {
    /// Takes the board or the tree out of the message `start`, if it has one. A tree leaves its root there.
    pub fn take_from(start: &mut Value) -> Option<Self> {
        let mut take = |key| {
            start.get(key)?.as_array()?;
            serde_json::from_value::<Vec<Value>>(start.as_object_mut()?.remove(key)?).ok()
        };
        let content = match (take("rows"), take("nodes")) {
            (Some(rows), _) => {
                let rows = Vec::from_iter(rows.iter().filter_map(Value::as_str));
                let (board, moves) =
                    (Board::read(&rows.join("\n")).ok()?, start["moves"].as_str()?);
                Content::Terrain(Terrain::new(board, Moves::from_name(moves)?).into())
            }
            (None, nodes) => {
                let nodes = nodes?;
                start["root"] = nodes.first()?.clone();
                Content::Tree(nodes)
            }
        };
        Some(Self { content, expansions: Expansions::default() })
    }

    /// Counts a request, and returns a cell's successors, or a node of the tree as JSON.
    pub fn expand(&mut self, node: Node) -> Option<Vec<u8>> {
        let bytes = match &self.content {
            Content::Terrain(terrain) => {
                (node < terrain.node_count()).then(|| successors(terrain, node))?
            }
            Content::Tree(nodes) => nodes.get(node)?.to_string().into_bytes(),
        };
        self.expansions.count += 1;
        if self.expansions.order.len() < MOST_RECORDED {
            self.expansions.order.push(node);
        }
        Some(bytes)
    }
}

/// Writes a cell's successors as `STEP` in `vivarium_runner.py` reads them: x, y, the cost of the ground,
/// and whether the step is √2 long.
fn successors(terrain: &Terrain, node: Node) -> Vec<u8> {
    let mut bytes = Vec::new();
    terrain.steps_from(node, 0, |next, cost| {
        let (cell, is_long) = (terrain.board.grid.cell(next), cost % STRAIGHT != 0);
        let ground = cost / if is_long { DIAGONAL } else { STRAIGHT };
        bytes.extend([cell.x, cell.y].into_iter().flat_map(|it| (it as u16).to_le_bytes()));
        bytes.extend([ground as u8, is_long.into()]);
    });
    bytes
}
