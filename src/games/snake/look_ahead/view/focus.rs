//! Decides which part of an agent's tree is shown, from the settings `future` and `step`.

use itertools::Itertools;

use super::rollouts::Moment;
use super::{Explored, LOOK_AHEAD, Line};
use crate::base::geometry::Direction;
use crate::base::named::Named;
use crate::base::settings::Key;
use crate::ui::match_screen::ViewState;

/// The setting that holds the chosen node, such as `40:url`. That is the tick on which the choice
/// applies, and then the first letters of the moves that lead to the node.
pub const FUTURE: Key = "future";

/// What the Look-ahead tab and the board are showing of a search.
pub struct Focus {
    /// The line along which the tree is unfolded.
    pub line: Line,
    /// The number of the line's moves that lead to the position on the board. With 0, that is the present.
    pub shown: usize,
    /// The phase of a rollout, if a Monte Carlo search is being stepped through.
    pub(super) moment: Option<Moment>,
    /// True if the setting `future` names a node that is not in the tree.
    pub(super) is_lost: bool,
}

impl Focus {
    /// Reads the settings. If a rollout is being stepped through, the tree is wound back to that moment.
    pub fn new(tree: &mut Explored, state: &ViewState) -> Self {
        let is_open = state.tab == LOOK_AHEAD;
        let moment = state.stepper.place().filter(|_| is_open).and_then(|step| tree.wind_to(step));
        let asked = state.tab_settings.get(FUTURE).filter(|_| is_open);
        let tick = tree.model.world.tick();
        let asked = asked.map(parts_of).filter(|parts| parts.is_none_or(|it| it.0 == tick));
        let chosen = asked.flatten().and_then(|(_, letters)| line_in(letters, tree));
        let is_lost = asked.is_some() && chosen.is_none();

        let (shown, line) = match (chosen, moment) {
            (Some(line), Some(_)) => (line.len(), line),
            (None, Some(moment)) => {
                let line = tree.line_at(moment);
                (line.len(), line)
            }
            (chosen, None) => {
                let line = chosen.unwrap_or_default();
                (line.len(), tree.continued(line))
            }
        };
        Self { line, shown, moment, is_lost }
    }

    /// Returns the moves that lead to the position on the board.
    pub fn chosen(&self) -> &[Direction] {
        &self.line[..self.shown]
    }
}

/// Writes a line as the value of the setting `future`.
pub(super) fn written(tick: u32, line: &[Direction]) -> String {
    if line.is_empty() {
        String::new()
    } else {
        format!("{tick}:{}", line.iter().map(letter).join(""))
    }
}

fn letter(way: &Direction) -> &'static str {
    &way.name()[..1]
}

/// Splits the setting into its tick and its letters.
fn parts_of(text: &str) -> Option<(u32, &str)> {
    let (tick, letters) = text.split_once(':')?;
    Some((tick.trim().parse().ok()?, letters))
}

/// Reads the letters of a line. Its last move may be one that was pruned or has not been tried.
fn line_in(letters: &str, tree: &Explored) -> Option<Line> {
    let mut line = Line::new();
    for sign in letters.trim().to_lowercase().chars() {
        let moves = tree.moves(tree.node_at(&line)?);
        line.push(*moves.iter().find(|way| letter(way).starts_with(sign))?);
    }
    Some(line)
}
