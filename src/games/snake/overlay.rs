//! The overlays that can be drawn on Snake's board. A scene names them, and the screen draws them.

use strum::{IntoStaticStr, VariantArray, VariantNames};

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray, VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum Overlay {
    Blocked,
    Paths,
    Search,
    Messages,
    Sight,
    Beliefs,
    LookAhead,
}
