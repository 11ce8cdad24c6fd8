//! The role of a screen that paints on canvases.

use crate::ui::widgets::Legend;
use crate::ui::{Page, Picture, Pointer};

pub trait Board {
    /// Draws one picture for each of the screen's canvases, in order.
    fn pictures(&self, page: &Page) -> Vec<Picture>;

    /// Gives each picture the title that it has in a saved figure.
    fn picture_titles(&self, _page: &Page) -> Vec<String> {
        Vec::new()
    }

    fn legend(&self, _page: &Page) -> Legend {
        Legend::new()
    }

    /// Says what has just happened on the board, for a screen reader.
    fn news(&self, _page: &Page) -> String {
        String::new()
    }

    /// Follows a finger or the mouse.
    fn point(&mut self, _pointer: Pointer, _page: &mut Page) {}

    /// Lets go of whatever is held or selected.
    fn escape(&mut self) {}

    /// Says whether a touch on the board is the screen's, and so must not scroll the page.
    fn holds_touches(&self) -> bool;

    /// Says whether the pictures are recoloured for a light page. If not, their floor stays black.
    fn follows_theme(&self) -> bool {
        false
    }

    /// Says whether the wheel, with Ctrl, zooms the board rather than the page.
    fn zooms(&self) -> bool {
        false
    }
}
