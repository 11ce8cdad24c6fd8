//! What a browser remembers between visits, where it has storage.

use serde::{Deserialize, Serialize};

use crate::language::Lang;
use crate::settings::Theme;

const VERSION: u32 = 1;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Preferences {
    pub lang: Option<Lang>,
    pub theme: Option<Theme>,
    pub turn_buttons: bool,
    /// Where the lecturer has put the game for others to reach.
    pub public_address: String,
}

impl Preferences {
    /// Unreadable preferences are not worth a message: the defaults serve.
    pub fn read(stored: &str) -> Self {
        serde_json::from_str(stored).unwrap_or_default()
    }

    pub fn write(&self) -> String {
        let mut stored = serde_json::json!(self);
        stored["version"] = VERSION.into();
        stored.to_string()
    }
}
