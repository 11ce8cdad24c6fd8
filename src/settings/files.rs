//! Settings whose value is a whole file, as it is written or packed for a link.

use std::borrow::Cow;
use std::sync::Arc;

use super::{Allowed, Given, Key, SettingError};
use crate::format::{JsonError, PackError, unpack};
use crate::hex::rules::LevelError;
use crate::tree::{Leaf, Tree, TreeError};

#[derive(Clone, Debug, PartialEq)]
pub enum FileError {
    Packing(PackError),
    Json(JsonError),
    Level(LevelError),
    Tree(TreeError),
    /// A replay's orders do not lead to the result that it records.
    WrongResult,
}

impl From<JsonError> for FileError {
    fn from(error: JsonError) -> Self {
        Self::Json(error)
    }
}

impl Given {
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
