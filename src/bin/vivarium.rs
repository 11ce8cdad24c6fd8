//! The command line.

fn main() -> std::process::ExitCode {
    vivarium::cli::main()
}
