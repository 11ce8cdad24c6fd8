//! The board of a search. It stays out here, where a program can neither read it nor change the count
//! of its expansions.

use serde_json::Value;
use vivarium::ai::search::{DIAGONAL, Graph, Node, STRAIGHT};
use vivarium::base::named::Named;
use vivarium::sim::program::Expansions;
use vivarium::tools::lab::{Board, Moves, Terrain};

const MOST_RECORDED: usize = 200_000;

pub struct HeldBoard {
    terrain: Terrain,
    pub expansions: Expansions,
}

impl HeldBoard {
    /// Takes the board out of the message `start`, if that is a search's.
    pub fn take_from(start: &mut Value) -> Option<Self> {
        let rows = start.get_mut("rows").filter(|rows| rows.is_array())?.take();
        start.as_object_mut()?.remove("rows");
        let rows = Vec::from_iter(rows.as_array()?.iter().filter_map(Value::as_str));
        let (board, moves) = (Board::read(&rows.join("\n")).ok()?, start["moves"].as_str()?);
        let terrain = Terrain::new(board, Moves::from_name(moves)?);
        Some(Self { terrain, expansions: Expansions::default() })
    }

    /// Counts an expansion, and returns the cell's successors as `STEP` in `vivarium_runner.py` reads
    /// them: x, y, the cost of the ground, and whether the step is √2 long.
    pub fn expand(&mut self, node: Node) -> Option<Vec<u8>> {
        if node >= self.terrain.node_count() {
            return None;
        }
        self.expansions.count += 1;
        if self.expansions.order.len() < MOST_RECORDED {
            self.expansions.order.push(node);
        }
        let mut bytes = Vec::new();
        self.terrain.steps_from(node, 0, |next, cost| {
            let (cell, is_long) = (self.terrain.board.grid.cell(next), cost % STRAIGHT != 0);
            let ground = cost / if is_long { DIAGONAL } else { STRAIGHT };
            bytes.extend([cell.x, cell.y].into_iter().flat_map(|it| (it as u16).to_le_bytes()));
            bytes.extend([ground as u8, is_long.into()]);
        });
        Some(bytes)
    }
}
