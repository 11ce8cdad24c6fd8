//! Results that cannot be errors, such as that of reading a file that ships and is tested.

use std::fmt::Debug;

pub trait Surely<T> {
    /// As `expect`, but a release leaves out the code that would print the error, which is large.
    fn surely(self, why: &'static str) -> T;
}

impl<T, E: Debug> Surely<T> for Result<T, E> {
    #[track_caller]
    fn surely(self, why: &'static str) -> T {
        match self {
            Ok(value) => value,
            Err(error) if cfg!(debug_assertions) => panic!("{why}: {error:?}"),
            Err(_) => panic!("{why}"),
        }
    }
}
