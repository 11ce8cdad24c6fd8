//! Marking homework.

#[cfg(not(target_arch = "wasm32"))]
mod command;

use crate::ui::Feature;

pub fn feature() -> Feature {
    Feature {
        #[cfg(not(target_arch = "wasm32"))]
        command: Some(command::COMMAND),
        ..Feature::named("mark")
    }
}
