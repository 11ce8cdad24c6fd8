//! Holds what an agent remembers from one tick to the next.
//!
//! The two main things are its own destination and the latest messages from its teammates. An agent
//! cannot look into a teammate's memory. If a message is lost or late, the agent acts on old news.

use super::{Experience, Letter, Message, StrategyName};
use crate::base::geometry::Cell;
use crate::games::snake::reasoning::Knowledge;
use crate::games::snake::rules::{Food, FoodId, Seat};

/// A place that an agent can head for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Destination {
    /// A piece of food. The destination disappears if another snake eats it.
    Food(FoodId),
    /// A fixed cell.
    Cell(Cell),
    /// A cell in the player's way. The destination moves as the player does.
    Player {
        /// Which of the free cells in the player's way to take. The cell just ahead comes first.
        approach: usize,
        /// The tick on which the chase ends.
        until: u32,
    },
}

/// Where an agent has decided to go, and why.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Intent {
    /// The strategy that chose the destination.
    pub strategy: StrategyName,
    pub destination: Destination,
    /// The tick on which the destination was chosen.
    pub since: u32,
}

/// The latest letters from one teammate. These letters are all that the agent knows of that
/// teammate's plans.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct LatestLetters {
    /// The latest claim, release or call for help.
    intention: Option<Letter>,
    /// The latest path. Paths are kept apart so that a new path does not erase a claim.
    path: Option<Letter>,
}

/// Everything that an agent keeps between ticks.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Memory {
    /// Where the agent is going, or `None` if it needs a destination.
    pub intent: Option<Intent>,
    /// The latest letters from each teammate. The index is the teammate's seat.
    heard: Vec<LatestLetters>,
    /// The food that the agent has claimed. A copy is kept because the agent may have to release
    /// the claim after the food has gone out of sight.
    pub(super) claimed: Option<Food>,
    /// What an adaptive agent has learnt. Other agents have `None`.
    pub experience: Option<Box<Experience>>,
    /// The facts and rules of an agent that reasons.
    pub knowledge: Knowledge,
    /// True if the agent has just been given a new tree, and must drop the old tree's destination.
    pub(super) is_retrained: bool,
}

impl Memory {
    /// Returns the latest claim, release or call for help from this teammate.
    pub fn last_from(&self, seat: Seat) -> Option<&Letter> {
        self.heard.get(seat)?.intention.as_ref()
    }

    /// Returns the latest letter in which this teammate announced its path.
    pub fn path_from(&self, seat: Seat) -> Option<&Letter> {
        self.heard.get(seat)?.path.as_ref()
    }

    /// Stores a letter in place of the previous letter of its kind from the same teammate.
    pub(super) fn hear(&mut self, letter: Letter) {
        if self.heard.len() <= letter.from {
            self.heard.resize(letter.from + 1, LatestLetters::default());
        }
        let latest = &mut self.heard[letter.from];
        if letter.message.is_path() {
            latest.path = Some(letter);
        } else {
            latest.intention = Some(letter);
        }
    }

    /// Returns the letter in which a teammate claimed this food. A claim ends when the same
    /// teammate's next claim, release or call arrives.
    pub fn claim_on(&self, food: FoodId) -> Option<&Letter> {
        for latest in &self.heard {
            if let Some(letter) = &latest.intention
                && let Message::Claim(claimed) = letter.message
                && claimed.id == food
            {
                return Some(letter);
            }
        }
        None
    }
}
