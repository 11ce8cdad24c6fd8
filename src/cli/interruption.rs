//! Ctrl-C. The first lets a command keep what it has done; a second stops it at once.

use std::process::ExitCode;
use std::sync::atomic::{AtomicBool, Ordering};

/// The exit status after Ctrl-C, which is the one that shells report.
pub const STATUS: u8 = 130;

static HAS_COME: AtomicBool = AtomicBool::new(false);

pub fn catch() -> Result<(), ctrlc::Error> {
    static IS_CAUGHT: AtomicBool = AtomicBool::new(false);
    if IS_CAUGHT.swap(true, Ordering::Relaxed) {
        return Ok(());
    }
    ctrlc::set_handler(|| {
        if HAS_COME.swap(true, Ordering::Relaxed) {
            std::process::exit(STATUS.into());
        }
    })
}

pub fn has_come() -> bool {
    HAS_COME.load(Ordering::Relaxed)
}

pub fn exit_code() -> ExitCode {
    if !has_come() {
        return ExitCode::SUCCESS;
    }
    super::warn("Interrupted. These are the results so far.");
    STATUS.into()
}
