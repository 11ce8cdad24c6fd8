//! What a screen's programs have printed, for the code editor to show.

use crate::sim::program::Failure;

#[derive(Default)]
pub struct Console {
    /// Who printed and when, and the text. The latest comes last.
    pub printed: Vec<(String, String)>,
    /// A program's failure, if there was one, with a sentence that says where it happened.
    pub failure: Option<(String, Failure)>,
}
