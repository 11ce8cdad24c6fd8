//! What a browser remembers between visits, where it has storage.

use serde::Deserialize;
use serde_json::json;

use super::Theme;
use crate::base::format::{Json, VERSION};
use crate::base::language::Lang;
use crate::base::named::Named;
use crate::ui::panes::Layout;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Preferences {
    pub lang: Option<Lang>,
    pub theme: Option<Theme>,
    pub turn_buttons: bool,
    pub is_muted: bool,
    /// The address at which the lecturer has published the game for others.
    pub public_address: String,
    pub layout: Layout,
}

/// Names stay text, so that one from a later release costs only its own preference.
#[derive(Default, Deserialize)]
#[serde(default)]
struct Stored {
    lang: Option<String>,
    theme: Option<String>,
    turn_buttons: bool,
    muted: bool,
    public_address: String,
    layout: Layout,
}

impl Preferences {
    pub const NAME: &str = "vivarium.preferences";

    /// Unreadable preferences are not worth a message: the defaults serve.
    pub fn read(text: &str) -> Self {
        let Stored { lang, theme, turn_buttons, muted, public_address, layout } =
            Json::parse(text).and_then(Json::read).unwrap_or_default();
        let (lang, theme) = (
            lang.as_deref().and_then(Lang::from_name),
            theme.as_deref().and_then(Theme::from_name),
        );
        Self { lang, theme, turn_buttons, is_muted: muted, public_address, layout }
    }

    pub fn write(&self) -> String {
        let stored = json!({
            "version": VERSION, "lang": self.lang.map(Named::name), "theme": self.theme.map(Named::name),
            "turn_buttons": self.turn_buttons, "public_address": self.public_address,
            "muted": self.is_muted, "layout": self.layout,
        });
        stored.to_string()
    }
}
