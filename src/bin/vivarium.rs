//! The command line.

use vivarium::registry::{commands, features};
use vivarium::ui::Registry;

fn main() -> std::process::ExitCode {
    vivarium::cli::run(&Registry::new(features()), &commands())
}
