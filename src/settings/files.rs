//! Settings whose value is a whole file, as it is written or packed for a link.

use std::borrow::Cow;
use std::sync::Arc;

use super::{Allowed, Given, Key, SettingError};
use crate::ai::tree::{Leaf, Tree, TreeError};
use crate::base::format::{JsonError, PackError, is_packed, pack, unpack};
use crate::games::hex::rules::LevelError;
use crate::tools::lab::MapError;

const FILES: [Key; 4] = [Key::Level, Key::Tree, Key::Replay, Key::Board];

#[derive(Clone, Debug, PartialEq)]
pub enum FileError {
    Setting(SettingError),
    Packing(PackError),
    Json(JsonError),
    Level(LevelError),
    Tree(TreeError),
    Map(MapError),
    /// A replay's orders do not lead to the result that it records.
    WrongResult,
}

impl From<SettingError> for FileError {
    fn from(error: SettingError) -> Self {
        Self::Setting(error)
    }
}

impl From<JsonError> for FileError {
    fn from(error: JsonError) -> Self {
        Self::Json(error)
    }
}

/// As opposed to a name, or a file that is already packed.
pub(super) fn is_file(value: &str) -> bool {
    !is_packed(value.trim()) && (value.contains(['{', '<']) || value.trim().contains(['\n', '\r']))
}

impl Given {
    /// With each file packed, as links and attributes carry it.
    pub fn packed(mut self) -> Self {
        for key in FILES {
            if let Some(file) = self.get(key).filter(|value| is_file(value)) {
                self.set(key, Some(&pack(file)));
            }
        }
        self
    }

    /// The end of a link. A file goes in the fragment, which no server sees or limits.
    pub fn to_link(&self) -> String {
        let packed = self.clone().packed();
        let has_file = FILES.iter().any(|&key| packed.get(key).is_some_and(is_packed));
        format!("{}{}", if has_file { '#' } else { '?' }, packed.to_query())
    }

    pub fn file(&self, key: Key) -> Result<Option<Cow<'_, str>>, SettingError> {
        let text = self.get(key).map(unpack).transpose();
        text.map_err(|error| self.refuse_file(key, FileError::Packing(error)))
    }

    pub fn refuse_file(&self, key: Key, error: FileError) -> SettingError {
        self.refuse(key, Allowed::File(Box::new(error)))
    }

    pub(super) fn tree<R: Copy>(
        &self,
        leaves: &[Leaf<R>],
    ) -> Result<Option<Arc<Tree<R>>>, SettingError> {
        let tree = self.file(Key::Tree)?.map(|text| Tree::read(&text, leaves).map(Arc::new));
        tree.transpose().map_err(|error| self.refuse_file(Key::Tree, FileError::Tree(error)))
    }
}
