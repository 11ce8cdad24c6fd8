//! The tree as a board: its picture, and what a tap or a drag on it does.

use super::{TreeLab, view};
use crate::base::language::Lang;
use crate::say;
use crate::tools::lab::game_tree::marks;
use crate::tools::lab::game_tree::picture::TreePicture;
use crate::ui::widgets::Legend;
use crate::ui::{Board, Page, Picture, Pointer};

/// A tap on a wide tree zooms in until this much of its width is in view.
const CLOSE_UP: f64 = 11.0;

impl TreeLab {
    fn scene(&self, lang: Lang) -> TreePicture<'_> {
        let (working, layout, marks) = (&self.working, self.layout(lang), self.marks(lang));
        TreePicture {
            lang,
            working,
            layout,
            marks,
            selected: self.selected,
            area: self.viewport.window,
        }
    }
}

impl Board for TreeLab {
    fn pictures(&self, page: &Page) -> Vec<Picture> {
        let mut scene = self.scene(page.lang());
        if self.is_bare(page) {
            scene.marks = marks::blank(&self.working);
        }
        vec![scene.picture()]
    }

    fn picture_titles(&self, page: &Page) -> Vec<String> {
        vec![view::title(page.lang(), self).join(" · ")]
    }

    fn legend(&self, page: &Page) -> Legend {
        self.scene(page.lang()).legend()
    }

    fn news(&self, page: &Page) -> String {
        self.selected
            .map(|node| say!(page.lang(), "node-selected", name = self.working.tree().name(node)))
            .unwrap_or_default()
    }

    fn point(&mut self, pointer: Pointer, page: &mut Page) {
        let Some(point) = self.viewport.pan_or_tap(pointer) else { return };
        let layout = self.layout(page.lang());
        if pointer.is_finger && layout.is_wide() && !self.viewport.is_zoomed() {
            // A finger could not pick out one node of so many.
            self.viewport.look_at(point, CLOSE_UP);
        } else if self.can_edit() && view::has_tools(page) {
            self.selected = layout.node_at(point).filter(|&node| Some(node) != self.selected);
        }
    }

    fn escape(&mut self) {
        self.selected = None;
    }

    fn holds_touches(&self) -> bool {
        self.viewport.is_zoomed()
    }

    fn follows_theme(&self) -> bool {
        true
    }

    fn zooms(&self) -> bool {
        true
    }
}
