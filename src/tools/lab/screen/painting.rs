//! Painting the lab's board, and carrying its start and goal.

use super::Lab;
use crate::ai::search::Node;
use crate::tools::lab::{Board, Terrain, WALL};
use crate::ui::viewport::Drag;

/// What the stroke in progress does.
#[derive(Default)]
pub(super) struct StrokeState {
    /// The start or the goal, by its place in [`Lab::ends`].
    carried: Option<usize>,
    cost: u8,
    has_changed: bool,
}

impl Lab {
    pub fn carried(&self) -> Option<usize> {
        self.stroke.carried
    }

    pub(super) fn touch(&mut self, Drag { points, begins, ends }: Drag) {
        let cells: Vec<Node> =
            points.into_iter().filter_map(|point| self.viewport.lattice.at(point)).collect();
        if self.quiz.is_some() {
            cells.first().filter(|_| begins).inspect(|&&cell| self.guess(cell));
            return;
        }
        // A key cannot drag, so one press picks an end up and the next puts it down.
        let is_picking_up = begins && self.stroke.carried.is_none();
        if is_picking_up {
            let carried = self.ends.iter().position(|end| cells.first() == Some(end));
            let is_painted =
                cells.first().is_some_and(|&cell| self.terrain.board.costs[cell] == self.paint);
            self.stroke = StrokeState {
                carried,
                cost: if is_painted { 1 } else { self.paint },
                has_changed: false,
            };
        }
        self.apply(&cells);
        self.stroke.carried.take_if(|_| ends && !is_picking_up);
        self.stroke.has_changed &= !ends;
    }

    fn apply(&mut self, cells: &[Node]) {
        let (mut board, mut ends) = (self.terrain.board.clone(), self.ends);
        for &cell in cells {
            match self.stroke.carried {
                Some(end) if board.costs[cell] != WALL => ends[end] = cell,
                None if !ends.contains(&cell) => board.costs[cell] = self.stroke.cost,
                _ => {}
            }
        }
        if (&board, ends) != (&self.terrain.board, self.ends) {
            if !std::mem::replace(&mut self.stroke.has_changed, true) {
                self.remember();
            }
            self.search_on(board, ends);
        }
    }

    fn search_on(&mut self, board: Board, ends: [Node; 2]) {
        (self.terrain, self.ends) = (Terrain::new(board, self.terrain.moves), ends);
        self.solve(self.methods());
    }

    pub(super) fn remember(&mut self) {
        self.undo_stack
            .record((self.terrain.board.clone(), self.ends), self.terrain.board.costs.len());
    }

    pub(super) fn undo(&mut self, is_redo: bool) {
        if let Some((board, ends)) =
            self.undo_stack.go(is_redo, (self.terrain.board.clone(), self.ends))
        {
            self.search_on(board, ends);
        }
    }
}
