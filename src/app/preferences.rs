//! What a browser remembers between visits, where it has storage.

use serde_json::json;
use strum::{IntoStaticStr, VariantArray, VariantNames};

use crate::base::format::{Field, VERSION, parse_json};
use crate::base::language::Lang;
use crate::base::named::Named;
use crate::settings::{GameName, Theme};

/// Each is stored apart, so that one tab does not undo another's work. A draft is its own file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray, VariantNames)]
pub enum Slot {
    #[strum(serialize = "vivarium.preferences")]
    Preferences,
    #[strum(serialize = "vivarium.snake-tree")]
    SnakeTree,
    #[strum(serialize = "vivarium.hex-tree")]
    HexTree,
    #[strum(serialize = "vivarium.level")]
    Level,
    #[strum(serialize = "vivarium.earlier-snake-tree")]
    EarlierSnakeTree,
    #[strum(serialize = "vivarium.earlier-hex-tree")]
    EarlierHexTree,
    #[strum(serialize = "vivarium.earlier-level")]
    EarlierLevel,
}

impl Slot {
    pub(super) fn tree(game: GameName) -> Self {
        if game == GameName::Hex { Self::HexTree } else { Self::SnakeTree }
    }

    /// Where the draft before this one is kept.
    pub(super) fn earlier(self) -> Self {
        match self {
            Self::SnakeTree => Self::EarlierSnakeTree,
            Self::HexTree => Self::EarlierHexTree,
            _ => Self::EarlierLevel,
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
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
        let value = parse_json(stored).unwrap_or_default();
        let stored = Field::root(&value);
        Self {
            lang: stored.get("lang").choice().ok(),
            theme: stored.get("theme").choice().ok(),
            turn_buttons: stored.get("turn_buttons").flag().unwrap_or(false),
            public_address: stored.get("public_address").text().unwrap_or_default().into(),
        }
    }

    pub fn write(&self) -> String {
        let Self { lang, theme, turn_buttons, public_address } = self;
        json!({
            "version": VERSION, "lang": lang.map(Named::name), "theme": theme.map(Named::name), "turn_buttons": turn_buttons,
            "public_address": public_address,
        })
        .to_string()
    }
}
