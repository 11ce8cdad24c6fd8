//! Taking a class into the page, for marking or for a tournament.

use std::io::Cursor;

use super::{Clues, Roster};
use crate::base::format::zip::{self, LazyFile};
use crate::base::language::{Lang, Phrase};
use crate::say;
use crate::sim::keys::SEEDS;
use crate::ui::job::progress_row;
use crate::ui::widgets::{button, control, labelled};
use crate::ui::{Action, Effect, Element, Field, Upload, el};

/// Reads a class, or more students for one, from uploaded files.
pub fn roster_of(
    uploads: &[Upload],
    is_whole_class: bool,
    clues: &Clues,
) -> Result<Roster, Phrase> {
    let pick = |upload: &Upload| {
        let archive =
            upload.ends_with(".zip").then(|| zip::entries(Cursor::new(upload.bytes.clone())));
        (LazyFile::in_memory(upload.name.clone(), upload.bytes.clone()), archive)
    };
    Roster::of(uploads.iter().map(pick).collect(), is_whole_class, clues)
}

pub fn choose_files(text: String) -> Element {
    button(text, Action::Ask(Effect::Browse)).attr("name", "choose-class")
}

/// An invitation to drop a class. `small_print` says what becomes of the files.
pub fn drop_zone(lang: Lang, small_print: String) -> Element {
    el("div.drop-zone")
        .with(el("p").with(el("b").with(say!(lang, "drop-the-class"))))
        .with(choose_files(say!(lang, "choose-files")))
        .with(el("p.detail").with(small_print))
}

/// Shows how many pieces of all are done, with the button that pauses or goes on.
pub fn progress(
    lang: Lang,
    text: String,
    counts: [usize; 2],
    is_running: bool,
    toggle: impl Into<Action>,
) -> Element {
    let verb = if is_running { say!(lang, "pause") } else { say!(lang, "go-on") };
    progress_row(text, counts, button(verb, toggle).attr("name", "toggle-run"))
}

pub fn seeds_field(lang: Lang, seeds: &str) -> Element {
    labelled(
        lang.label("setting", SEEDS),
        control("input", Field::setting(SEEDS), seeds)
            .attr("placeholder", say!(lang, "seeds-of-assignment")),
    )
}
