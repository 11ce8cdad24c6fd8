//! What is typed in the level editor, rather than drawn.

use std::ops::RangeInclusive;

use strum::{IntoStaticStr, VariantArray, VariantNames};

use super::LevelEditor;
use crate::base::geometry::{Grid, HexGrid};
use crate::base::language::Translations;
use crate::base::named::Named;
use crate::base::settings::{Allowed, SettingError, Settings};
use crate::games::hex::rules::{MAX_SIDE, MAX_TURNS};
use crate::ui::Page;

/// The properties of a level that are typed. They have the same names as in a level's file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray, VariantNames)]
#[strum(serialize_all = "snake_case")]
pub enum Property {
    Name,
    Title,
    Idea,
    Cols,
    Rows,
    Vision,
    MaxTurns,
    Seed,
}

impl LevelEditor {
    pub(super) fn set_property(
        &mut self,
        property: Property,
        text: &str,
        page: &mut Page,
    ) -> Result<(), SettingError> {
        let (key, Grid { width, height }, mut level) =
            (property.name(), self.bench.work.grid.0, self.bench.work.clone());
        let typed = Settings::default().with(key, text);
        let required = |range: RangeInclusive<u32>| {
            typed.whole(key, range.clone())?.ok_or_else(|| typed.refuse(key, Allowed::Whole(range)))
        };
        match property {
            Property::Name => level.name = text.trim().into(),
            Property::Title => {
                level.title = Translations::edited(level.title.as_ref(), page.lang(), text.trim())
            }
            Property::Idea => {
                level.idea = Translations::edited(level.idea.as_ref(), page.lang(), text.trim())
            }
            Property::Cols => {
                level =
                    level.resized(HexGrid(Grid { width: required(1..=MAX_SIDE)? as i32, height }))
            }
            Property::Rows => {
                level =
                    level.resized(HexGrid(Grid { width, height: required(1..=MAX_SIDE)? as i32 }))
            }
            Property::Vision => level.vision = typed.limit(key, 0..=2 * MAX_SIDE)?,
            Property::MaxTurns => level.max_turns = required(1..=MAX_TURNS)?,
            Property::Seed => {
                (self.seed, self.is_seed_spent) = (required(0..=u32::MAX)?, false);
                self.generate(page);
                return Ok(());
            }
        }
        self.bench.change_to(level, page);
        if property == Property::Name && self.level().title.is_none() {
            self.bench.draft.rename(text, page);
        }
        Ok(())
    }
}
