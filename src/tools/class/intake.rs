//! Taking a class into the page, for marking or for a tournament.

use std::io::Cursor;
use std::ops::RangeInclusive;

use itertools::Itertools;

use super::Roster;
use crate::base::format::zip::{self, LazyFile};
use crate::base::language::Lang;
use crate::base::settings::seeds_text;
use crate::sim::keys::SEEDS;
use crate::ui::job::progress_row;
use crate::ui::widgets::{button, control, labelled};
use crate::ui::{Action, Effect, Element, Field, Page, Upload, el};
use crate::{phrase, say};

/// Reads a class from uploaded files. If they hold no class, it shows a notice and returns `None`.
pub fn roster_of(uploads: &[Upload], page: &mut Page) -> Option<Roster> {
    let pick = |upload: &Upload| {
        let archive =
            upload.ends_with(".zip").then(|| zip::entries(Cursor::new(upload.bytes.clone())));
        (LazyFile::in_memory(upload.name.clone(), upload.bytes.clone()), archive)
    };
    let roster = Roster::open_zips(uploads.iter().map(pick).collect()).and_then(Roster::of);
    let roster = roster.and_then(|it| {
        if it.students.is_empty() { Err(phrase!("no-submissions")) } else { Ok(it) }
    });
    roster.map_err(|fault| page.notice = Some(fault)).ok()
}

/// An invitation to drop a class, or else the one that has been dropped.
pub fn drop_zone(lang: Lang, roster: &Roster) -> Element {
    let choose = |text| button(text, Action::Ask(Effect::Browse)).attr("name", "choose-class");
    let strays = (!roster.strays.is_empty()).then(|| {
        el("p.warning").with(say!(
            lang,
            "stray-files",
            files = roster.strays.iter().take(10).join(", ")
        ))
    });
    match roster.students.len() {
        0 => el("div.drop-zone")
            .with(el("p").with(el("b").with(say!(lang, "drop-the-class"))))
            .with(choose(say!(lang, "choose-files")))
            .with(el("p.detail").with(say!(lang, "stays-here"))),
        count => el("div.stack")
            .with(
                el("div.toolbar")
                    .with(el("b").with(say!(lang, "students-count", count)))
                    .with(choose(say!(lang, "another-class"))),
            )
            .with(strays),
    }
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

pub fn seeds_field(lang: Lang, seeds: Option<&RangeInclusive<u32>>) -> Element {
    let text = seeds.map(seeds_text).unwrap_or_default();
    labelled(
        lang.label("setting", SEEDS),
        control("input", Field::setting(SEEDS), &text)
            .attr("placeholder", say!(lang, "seeds-of-assignment")),
    )
}
