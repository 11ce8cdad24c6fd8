//! The expert agent, and the adaptive agent that is built on top of it.
//!
//! A simple agent treats the board as a still picture. Such an agent walks into spaces that are too
//! small for it, and it races for food that another snake will reach first. The expert predicts how
//! the board will change, and so avoids both mistakes. (Asselin's thesis lists such limits in
//! section 4.3.3.)
//!
//! The expert's behaviour tree is `www/trees/expert.xml`. On every tick the tree chooses a
//! destination, and then takes one safe step toward it. Read the files in this order:
//!
//! 1. `forecast` predicts when each cell will be free.
//! 2. `safety` rules out the moves that could get the snake trapped.
//! 3. `moves` finds a path through the forecast with A*, and takes its first step.
//! 4. `trail` packs that path into a message for the team.
//! 5. `meals` chooses the food with the highest utility. The utility depends on `chances`, which
//!    estimates who will get there first, and on the numbers in `weights`.
//! 6. `open_ground` chooses where to wait when no food is worth the trip.
//! 7. `trap` blocks the player, when that would leave the player no way out.
//!
//! The adaptive agent (`www/trees/adaptive.xml`) moves in the same way, but it tries to keep the
//! match close instead of winning it:
//!
//! 8. `experience` measures how well each strategy does against this player.
//! 9. `learning` uses those measurements to choose a strategy.

mod chances;
mod experience;
mod forecast;
pub(super) mod learning;
pub(super) mod meals;
pub(super) mod moves;
pub(super) mod open_ground;
mod safety;
mod trail;
pub(super) mod trap;
mod weights;

pub use experience::{Experience, LearntGain};
pub(super) use forecast::Forecast;
pub use safety::Danger;
pub use trail::Trail;
