//! The dialog "My work".

use super::{SavedWork, Version, WORK};
use crate::base::format::pack;
use crate::base::language::Lang;
use crate::base::settings::Settings;
use crate::say;
use crate::sim::keys::GAME;
use crate::ui::keys::{EDIT, ROLE};
use crate::ui::widgets::{age, button, control, icon_button, primary};
use crate::ui::{Action, Dialog, Element, Field, Page, el, icons};
use itertools::Itertools;

/// What is unfolded, under the work that has this id.
#[derive(Clone, Debug, Default, PartialEq)]
pub enum WorkList {
    #[default]
    Folded,
    Versions(String),
    Deleting(String),
}

#[derive(Clone, Debug)]
pub enum ListMessage {
    Show(WorkList),
    Rename { id: String, name: String },
    Delete(String),
}

pub fn my_work_button(lang: Lang) -> Element {
    button(say!(lang, "my-work"), Action::Open(Dialog::Work)).attr("name", "my-work")
}

impl WorkList {
    pub fn update(&mut self, message: ListMessage, page: &mut Page) {
        match message {
            ListMessage::Show(shown) => *self = shown,
            ListMessage::Rename { id, name } => page.library.rename(&id, &name),
            ListMessage::Delete(id) => page.library.delete(&id),
        }
    }

    pub fn view(&self, page: &Page) -> Element {
        let (lang, works) = (page.lang(), page.library.works());
        let about =
            if works.is_empty() { say!(lang, "no-work") } else { say!(lang, "about-my-work") };
        let entries = works.iter().filter_map(|work| self.entry(work, page));
        el("div.body").with(el("p.detail").with(about)).with(el("ul.works").with_all(entries))
    }

    /// Makes the list's entry for a work. Returns `None` if this page has no screen that can open it.
    fn entry(&self, work: &SavedWork, page: &Page) -> Option<Element> {
        let (lang, id, game) = (page.lang(), work.id.clone(), page.registry.tab(&work.game)?);
        let editor = page.registry.editors(game.name).into_iter().find(|it| it.key == work.kind);
        // A screen may keep a work itself, with no editor around it.
        let key =
            editor.map(|it| it.key).or(game.keys.iter().copied().find(|&key| key == work.kind))?;

        let editor =
            Settings::default().with(GAME, game.name).with(EDIT, editor.map_or("", |it| it.key));
        let rename = Field::new("work-name", move |name| {
            Action::Work(ListMessage::Rename { id: id.clone(), name })
        });
        let kind =
            [lang.say(&game.title), lang.label("setting", key), age(work.latest().saved_ms, page)]
                .iter()
                .dedup()
                .join(" · ");
        let unsaved = page
            .library
            .fault(&work.id)
            .map(|_| el("b.warning").with(format!(" · {}", say!(lang, "not-saved"))));
        let download = work.download(&page.registry);
        let unfold = |wanted: Self| {
            Action::Work(ListMessage::Show(if wanted == *self { Self::Folded } else { wanted }))
        };
        let (versions, deleting) =
            (Self::Versions(work.id.clone()), Self::Deleting(work.id.clone()));
        let unfolded = if *self == versions {
            Some(earlier_versions(work, &editor, page))
        } else {
            (*self == deleting).then(|| deletion(lang, work))
        };
        let buttons = el("div.toolbar")
            .with(el("span.detail").with(kind).with(unsaved))
            .with(
                icon_button(icons::VERSIONS, say!(lang, "versions"), unfold(versions.clone()))
                    .attr("aria-expanded", *self == versions),
            )
            .with(icon_button(icons::SAVE, say!(lang, "save-file"), Action::Ask(download)))
            .with(icon_button(icons::REMOVE, say!(lang, "delete"), unfold(deleting)));
        let open = primary(say!(lang, "open"), Action::Visit(editor.with(WORK, &work.id)));
        let title = el("div.offer")
            .with(
                control("input", rename, &work.name)
                    .attr("aria-label", say!(lang, "property-name")),
            )
            .with(
                open.attr("name", "open-work")
                    .attr("aria-label", say!(lang, "open-this", name = work.name)),
            );
        Some(el("li").with(title).with(buttons).with(unfolded))
    }
}

fn earlier_versions(work: &SavedWork, editor: &Settings, page: &Page) -> Element {
    let lang = page.lang();
    let version = |(place, version): (usize, &Version)| {
        let (number, age) = (place + 1, age(version.saved_ms, page));
        let text = match work.versions[..place].last() {
            Some(before) => say!(
                lang,
                "version-with-changes",
                number,
                age,
                count = changed_lines(&before.text, &version.text)
            ),
            None => say!(lang, "version-of", number, age),
        };
        let settings = editor
            .clone()
            .with_all(Settings::from_query(&work.settings).only(&[ROLE]))
            .with_all(Settings::from_iter([(&work.kind, pack(&version.text))]));
        button(text, Action::Visit(settings)).attr("name", "open-version")
    };
    el("div.stack")
        .with(el("p.detail").with(say!(lang, "about-versions")))
        .with(el("div.switches").with_all(work.versions.iter().enumerate().rev().map(version)))
}

/// Counts the lines that were added or those that were removed, whichever are more.
fn changed_lines(before: &str, after: &str) -> usize {
    // A hand-in is one line of JSON, in which the line breaks of the student's code are escaped.
    let [before, after] = [before, after]
        .map(|it| if it.lines().count() == 1 { it.replace("\\n", "\n") } else { it.into() });
    let kept = before
        .lines()
        .sorted()
        .merge_join_by(after.lines().sorted(), Ord::cmp)
        .filter(|it| it.is_both())
        .count();
    before.lines().count().max(after.lines().count()) - kept
}

fn deletion(lang: Lang, work: &SavedWork) -> Element {
    let delete =
        button(say!(lang, "delete-for-good"), Action::Work(ListMessage::Delete(work.id.clone())));
    let keep = button(say!(lang, "keep"), Action::Work(ListMessage::Show(WorkList::Folded)));
    el("div.switches").with(delete.attr("name", "delete").attr("class", "warning")).with(keep)
}
