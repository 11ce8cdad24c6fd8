//! Unwrapping what cannot fail, without the cost of `expect`.

/// For a result that tests have already seen succeed, such as that of reading a shipped file.
/// `expect` would put the `Debug` code of every error into the download.
#[track_caller]
pub fn tested<T, E>(result: Result<T, E>) -> T {
    let Ok(value) = result else { panic!("something that ships with the program is broken") };
    value
}
