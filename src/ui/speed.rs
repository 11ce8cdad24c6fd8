//! How fast something plays, as a multiple of its own pace.

use super::keys::SPEED;
use super::widgets::menu;
use super::{Element, Field};
use crate::base::language::Lang;
use crate::base::settings::{SettingError, Settings};

const OFFERED: [f64; 6] = [0.25, 0.5, 1.0, 2.0, 4.0, 16.0];

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Speed(pub f64);

impl Default for Speed {
    fn default() -> Self {
        Self(1.0)
    }
}

impl Speed {
    pub fn read(settings: &Settings) -> Result<Self, SettingError> {
        Ok(settings.decimal(SPEED, 0.05..=100.0)?.map(Self).unwrap_or_default())
    }

    pub fn settings(self) -> Settings {
        Settings::default().with_unless(SPEED, self.0, Self::default().0)
    }

    pub fn menu(self, lang: Lang) -> Element {
        let speeds = OFFERED.into_iter().chain((!OFFERED.contains(&self.0)).then_some(self.0));
        let speeds = speeds.map(|speed| (speed.to_string(), lang.decimal(speed) + "×"));
        menu(Field::setting(SPEED), &self.0.to_string(), speeds).label(lang.label("setting", SPEED))
    }
}
