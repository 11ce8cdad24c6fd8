//! Leaves that go beyond the thesis, by removing the limits of its section 4.3.3.
//!
//! An expert sees the board in time as well as space (`forecast`), rules out the moves that could
//! trap it (`safety`), weighs each meal against who would get there first (`meals`), and tells its
//! team the path that it takes (`moves`). `learning` is the adaptive team's own part.

mod forecast;
pub(super) mod learning;
pub(super) mod meals;
pub(super) mod moves;
mod safety;
mod trail;
mod weights;

pub(super) use forecast::Forecast;
pub use learning::{Experience, LearntGain};
pub use safety::Danger;
pub use trail::Trail;
