//! The files that make up the class, and the classes that the browser has kept.

use itertools::Itertools;

use crate::base::language::{Lang, excerpt};
use crate::say;
use crate::tools::class::{Student, intake};
use crate::tools::marking::screen::class::Class;
use crate::tools::marking::screen::kept::{Dropped, Gift, Kept};
use crate::tools::marking::screen::{MarkingMessage, MarkingScreen};
use crate::ui::widgets::{age, button, heading, menu};
use crate::ui::{Action, Element, Field, Page, el};

/// Each stray file has a menu of the whole class, so a long list is shown a little at a time.
const MOST_STRAYS_LISTED: usize = 20;

pub fn files(page: &Page, screen: &MarkingScreen) -> Element {
    let (lang, class) = (page.lang(), screen.class());
    let record = &class.kept.record;
    let drops = record.drops.iter().chain(&record.gradebook).map(|dropped| {
        let remove =
            button(say!(lang, "remove-files"), MarkingMessage::RemoveDrop(dropped.id.clone()));
        line(names_of(dropped), [remove.attr("name", "remove-drop")])
    });
    let gifts = record.gifts.iter().map(|gift| {
        let undo = button(say!(lang, "take-back"), MarkingMessage::TakeBack(gift.clone()));
        line(
            say!(lang, "given-to", files = gift.source, student = gift.name),
            [undo.attr("name", "take-back")],
        )
    });
    let is_unsaved = class.kept.is_unsaved || (page.vault.has_refused && class.kept.id.is_some());
    let top = match record.drops.is_empty() {
        true => intake::drop_zone(lang, say!(lang, "stays-in-this-browser")),
        false => el("div.toolbar")
            .with(el("b").with(say!(lang, "students-count", count = class.roster.students.len())))
            .with(intake::choose_files(say!(lang, "add-files")))
            .with(
                button(say!(lang, "begin-another-class"), MarkingMessage::OpenClass(None))
                    .attr("name", "another-class"),
            ),
    };
    el("div.stack")
        .with(top)
        .with(el("ul.lines").with_all(drops).with_all(gifts))
        .with(class.fault.as_ref().map(|fault| el("p.warning").with(lang.say(fault))))
        .with(is_unsaved.then(|| el("p.warning").with(say!(lang, "class-not-kept"))))
        .with(strays(lang, class))
        .with(class.kept.id.is_none().then(|| kept_classes(page, screen)).flatten())
}

/// Makes a line of a list, with a text and the controls that act on it.
fn line(text: String, controls: impl IntoIterator<Item = Element>) -> Element {
    el("li").with(el("span").with(text)).with_all(controls)
}

fn names_of(dropped: &Dropped) -> String {
    let more = if dropped.names.len() > 3 { ", …" } else { "" };
    dropped.names.iter().take(3).join(", ") + more
}

fn strays(lang: Lang, class: &Class) -> Option<Element> {
    let strays = &class.roster.strays;
    let listed = strays.iter().take(MOST_STRAYS_LISTED).map(|file| {
        let save = button(say!(lang, "save-file"), MarkingMessage::SaveFile(file.clone()));
        line(file.path.clone(), [save, recipients(lang, class, "give-stray", &file.path)])
    });
    (!strays.is_empty()).then(|| {
        el("div.stack")
            .with(el("p.warning").with(say!(lang, "strays", count = strays.len())))
            .with(el("ul.lines").with_all(listed))
    })
}

/// Makes a menu that gives a stray file, or all of a paper's files, to a student.
pub fn recipients(lang: Lang, class: &Class, name: &'static str, source: &str) -> Element {
    let mut people = class.recipients();
    people.retain(|(id, name)| Student::key_of(id, name) != source);
    let label = |(id, name): &(String, String)| {
        if id == name { excerpt(name) } else { format!("{} ({id})", excerpt(name)) }
    };
    let options =
        Vec::from_iter(people.iter().enumerate().map(|(place, it)| (place.to_string(), label(it))));
    let source = source.to_owned();
    let give = Field::new(name, move |choice| {
        match choice.parse().ok().and_then(|it: usize| people.get(it)) {
            Some((id, name)) => MarkingMessage::Give(Gift {
                source: source.clone(),
                id: id.clone(),
                name: name.clone(),
            })
            .into(),
            None => Action::Notify(None),
        }
    });
    menu(give, "", [(String::new(), say!(lang, "give-to"))].into_iter().chain(options))
        .attr("aria-label", say!(lang, "give-to"))
}

fn kept_classes(page: &Page, screen: &MarkingScreen) -> Option<Element> {
    let lang = page.lang();
    let entry = |Kept { id, record, .. }: Kept| {
        let files = record.drops.iter().chain(&record.gradebook).map(names_of).join(", ");
        let controls = match id.clone().filter(|_| id == screen.doomed) {
            Some(id) => [
                button(say!(lang, "delete-for-good"), MarkingMessage::Forget(id))
                    .attr("name", "forget-for-good")
                    .attr("class", "warning"),
                button(say!(lang, "keep"), MarkingMessage::AskToForget(None)),
            ],
            None => [
                button(say!(lang, "go-on"), MarkingMessage::OpenClass(id.clone()))
                    .attr("name", "open-class"),
                button(say!(lang, "forget-class"), MarkingMessage::AskToForget(id))
                    .attr("name", "forget-class"),
            ],
        };
        line(
            [files, age(record.saved_ms, page)].iter().filter(|it| !it.is_empty()).join(" · "),
            controls,
        )
    };
    let entries = Vec::from_iter(Kept::all(page).into_iter().map(entry));
    (!entries.is_empty()).then(|| {
        el("div.stack")
            .with(heading(say!(lang, "kept-classes")))
            .with(el("ul.lines").with_all(entries))
    })
}
