//! How a person controls a match.

use super::{ChangeOf, ShownMatch};
use crate::base::geometry::Direction;
use crate::ui::{PlayState, Pointer};

pub trait MatchControls: ShownMatch {
    fn respond(&mut self, input: Input, _play: PlayState) -> Reaction {
        match input {
            Input::Choose(agent) => Reaction::Select(agent),
            _ => Reaction::Nothing,
        }
    }

    /// Says which inputs the game needs at this moment. The browser keeps the others.
    fn wants(&self) -> Wants {
        Wants::default()
    }

    /// Lets go of whatever is held. Returns whether anything was.
    fn let_go(&mut self) -> bool {
        false
    }

    /// Returns the change that puts a bot in the person's place.
    fn stand_in() -> Option<ChangeOf<Self>> {
        None
    }

    /// Returns the change that lets a person take over, if there is a place for one.
    fn hand_over(&self) -> Option<ChangeOf<Self>> {
        None
    }
}

#[derive(Clone, Copy)]
pub enum Input {
    Arrow(Direction),
    Pointer(Pointer),
    /// Enter was pressed, to act at the keyboard's cursor.
    Confirm,
    /// F was pressed, for the game's own tool.
    Grab,
    /// An agent was chosen, on the board or in the scores.
    Choose(usize),
}

/// What came of an [`Input`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reaction {
    Nothing,
    /// The inspector and the overlays should turn to this agent.
    Select(usize),
    /// A person has asked for a turn.
    Steer,
    /// A person has given their orders, and the match can go on.
    Play,
}

#[derive(Clone, Copy, Default)]
pub struct Wants {
    /// Whether the game needs the arrow keys. If not, they are left to whichever control has the focus.
    pub arrows: bool,
    /// Whether the game needs touches. If not, a finger on a paused board scrolls the page.
    pub touches: bool,
}
