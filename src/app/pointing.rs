//! Arrows, taps and drags on the board.

use super::{App, PlayState, Pointer, Table};
use crate::base::geometry::{Direction, Tile};
use crate::settings::{Key, Panel, Tab};

impl App {
    /// Whether a touch on the board is the game's, and must not scroll the page.
    pub fn holds_touches(&self) -> bool {
        !self.shows_match()
            || (self.is_running() && self.table.needs_reflexes())
            || self.table.snake().is_some_and(|it| it.is_dragging())
    }

    pub(super) fn arrow(&mut self, direction: Direction) {
        if self.phase == PlayState::Ready && self.table.needs_reflexes() {
            self.play();
        }
        if self.phase != PlayState::Over {
            self.table.arrow(direction);
        }
    }

    pub(super) fn point(&mut self, pointer: Pointer) {
        let tapped = match &mut self.table {
            _ if self.demo.is_some() => None,
            Table::Snake(table) => table.point(pointer, self.phase),
            Table::Hex(table) => match table.tapped_tile(pointer) {
                Some(tile) if table.has_human() => return self.send_to(tile),
                tile => tile.and_then(|tile| table.agent_on(tile)),
            },
        };
        // On a bare board a click only takes the focus, since nothing would explain a selection.
        let is_explained =
            [Panel::Scores, Panel::Overlays, Panel::Inspector].into_iter().any(|it| self.shows(it));
        if let Some(agent) = tapped.filter(|_| is_explained) {
            self.select(agent);
        }
    }

    pub(super) fn confirm(&mut self) {
        if let Table::Hex(table) = &self.table
            && let Some(tile) = table.cursor
        {
            self.send_to(tile);
        }
    }

    pub(super) fn grab(&mut self) {
        match &mut self.table {
            Table::Snake(table) if self.phase == PlayState::Paused => table.grab_next_food(),
            Table::Hex(table) if table.has_human() => table.is_searching ^= true,
            _ => {}
        }
    }

    pub(super) fn select(&mut self, agent: usize) {
        if let Table::Hex(table) = &mut self.table
            && table.has_human()
        {
            return table.active = agent;
        }
        let is_new = self.selected != Some(agent);
        self.set(Key::Agent, &if is_new { agent.to_string() } else { String::new() });
        // Somebody who has wound back to a moment is asking why.
        if is_new && self.tab() == Tab::Closed && self.table.tick() < self.table.end() {
            self.set(Key::Inspect, "why");
        }
    }

    fn send_to(&mut self, tile: Tile) {
        if let Table::Hex(table) = &mut self.table
            && self.phase != PlayState::Over
            && table.tap(tile)
        {
            self.play();
        }
    }
}
