//! A work in an editor: its undo, its place in My work, and the match that it is for.

use super::Origin;
use crate::base::language::{Lang, Phrase};
use crate::base::settings::{Key, SettingError, Settings};
use crate::sim::keys::GAME;
use crate::ui::keys::{AGENT, EDIT};
use crate::ui::saved_work::{Draft, WORK, WorkIds};
use crate::ui::viewport::Gesture;
use crate::ui::{Action, Element, Page, Scope, UndoStack, el, widgets};
use crate::{phrase, say};

/// Keystrokes that follow each other this closely are undone together.
const TYPING_MS: f64 = 1000.0;

/// What a [`Workbench`] holds.
pub trait Editable: Clone + PartialEq {
    /// The setting that takes it.
    const KEY: Key;

    /// Makes the work to begin from, in the editor that these settings open.
    fn blank(settings: &Settings, page: &Page) -> Self;

    /// Reads the work that the setting names or holds, even if it cannot be played yet. `self` is the
    /// work that is open, which tells a tree what game it is for.
    fn asked_for(&self, settings: &Settings, lang: Lang) -> Result<Option<Self>, SettingError>;

    fn write(&self) -> String;

    /// Estimates the number of bytes in a copy of the work.
    fn footprint(&self) -> usize {
        4 * self.write().len()
    }

    /// Returns the title that the work gives itself, which is then its name in My work.
    fn title(&self, _lang: Lang) -> Option<String> {
        None
    }

    /// Why it cannot be played.
    fn fault(&self) -> Option<Phrase>;

    /// Changes a match's settings so that this work is played in it.
    fn in_match(&self, settings: Settings) -> Settings {
        settings.without(&[AGENT]).with_exact_file(Self::KEY, &self.write())
    }
}

pub struct Workbench<D> {
    pub work: D,
    pub undo_stack: UndoStack<D>,
    pub draft: Draft,
    pub origin: Origin,
    /// The work as it was, while a stroke is changing it.
    before_stroke: Option<D>,
    typed_ms: Option<f64>,
    /// The language of the page when the work was opened, in which a shipped work has its words.
    lang: Lang,
}

impl<D: Editable> Workbench<D> {
    pub fn open(settings: &Settings, page: &Page) -> Result<Self, SettingError> {
        let game = page.registry.place_of(settings)?.tab;
        let (work, draft) = (D::blank(settings, page), Draft::new(game, D::KEY, page));
        let (undo_stack, origin, before_stroke) = Default::default();
        let mut bench = Self {
            work,
            undo_stack,
            draft,
            origin,
            before_stroke,
            typed_ms: None,
            lang: page.lang(),
        };
        bench.follow(settings, page)?;
        bench.draft.or_start_from(&bench.work.write());
        Ok(bench)
    }

    /// Opens the work that these settings ask for. If they ask for none, the current work is kept.
    pub fn follow(&mut self, settings: &Settings, page: &Page) -> Result<(), SettingError> {
        let lang = page.lang();
        let file = self.work.asked_for(settings, lang)?.map(|work| work.write());
        let read = |text: String| {
            self.work.asked_for(&Settings::default().with_exact_file(D::KEY, &text), lang).ok()?
        };
        let before = self.draft.identity();
        if let Some(work) = self.draft.follow(settings, file, page).and_then(read) {
            self.open_afresh(work);
        }
        // A change that the match could not take, because it had a fault, is still owed to it.
        let is_owed = self.origin.takes_work
            && self.draft.identity() == before
            && WorkIds::read(settings).of(D::KEY).is_some();
        (self.origin, self.lang) = (Origin::new(settings, D::KEY, page), lang);
        self.origin.takes_work |= is_owed;
        Ok(())
    }

    pub fn begin_with(&mut self, work: D, name: String, page: &Page) {
        self.draft.start_from(&work.write(), Some(name), page);
        self.open_afresh(work);
    }

    /// Opens another work and clears the undo history, since Undo must not lead back into the
    /// previous work.
    fn open_afresh(&mut self, work: D) {
        if work != self.work {
            self.undo_stack = UndoStack::default();
            self.show(work);
        }
        self.origin.takes_work = true;
    }

    fn show(&mut self, work: D) -> D {
        self.typed_ms = None;
        std::mem::replace(&mut self.work, work)
    }

    pub fn change_to(&mut self, work: D, page: &mut Page) {
        let before = self.show(work);
        self.commit(before, page);
    }

    pub fn type_over(&mut self, work: D, page: &mut Page) {
        let now_ms = (page.host.now_ms)();
        if self.typed_ms.is_some_and(|typed_ms| now_ms - typed_ms < TYPING_MS) {
            self.show(work);
            self.store(page);
        } else {
            self.change_to(work, page);
        }
        self.typed_ms = Some(now_ms);
    }

    /// Makes one step to undo of whatever has changed since, and stores it.
    fn commit(&mut self, before: D, page: &mut Page) {
        if before != self.work {
            let (bytes, old_title) = (before.footprint(), before.title(page.lang()));
            self.undo_stack.record(before, bytes);
            self.store(page);
            if let Some(title) =
                self.work.title(page.lang()).filter(|it| Some(it) != old_title.as_ref())
            {
                self.draft.rename(&title, page);
            }
        }
    }

    fn store(&mut self, page: &mut Page) {
        if let Some(title) = self.work.title(page.lang()) {
            self.draft.suggest_name(&title);
        }
        self.draft.store(self.work.write(), page);
        self.origin.takes_work = true;
    }

    pub fn undo(&mut self, is_redo: bool, page: &mut Page) {
        if let Some(work) = self.undo_stack.go(is_redo, self.work.clone()) {
            self.show(work);
            self.store(page);
        }
    }

    /// Call this before a gesture changes the work, and [`Self::finish`] after.
    pub fn prepare(&mut self) {
        self.before_stroke.get_or_insert_with(|| self.work.clone());
    }

    /// A tap or a whole stroke is one step to undo, and one that is cancelled leaves no trace.
    pub fn finish(&mut self, gesture: &Gesture, page: &mut Page) {
        let is_under_way = matches!(gesture, Gesture::Begin(_) | Gesture::Continue(_));
        match self.before_stroke.take_if(|_| !is_under_way) {
            Some(before) if matches!(gesture, Gesture::Cancel) => _ = self.show(before),
            Some(before) => self.commit(before, page),
            None => {}
        }
    }

    /// Returns the settings of the match that the editor was opened from, with this work in it.
    pub fn trial(&self) -> Settings {
        self.carrying(self.work.in_match(self.origin.settings.clone()))
    }

    /// Adds this work's identity to the settings of another screen, so that Edit leads back to it.
    pub fn carrying(&self, settings: Settings) -> Settings {
        self.origin.other_works.clone().with(D::KEY, &self.draft.identity()).into_settings(settings)
    }

    /// Goes to the match, or to another of its editors.
    pub fn leave(&mut self, editor: Option<Key>, page: &mut Page) {
        self.draft.seal();
        let fault = self.work.fault().filter(|_| self.origin.takes_work);
        page.then(Action::Visit(
            self.carrying(self.way_out()).with(EDIT, editor.unwrap_or_default()),
        ));
        if let Some(fault) = fault.filter(|_| editor.is_none()) {
            page.then(Action::Notify(Some(phrase!("left-behind", fault))));
        }
    }

    fn is_work_of_origin(&self) -> bool {
        self.work
            .asked_for(&self.origin.settings, self.lang)
            .is_ok_and(|work| work.as_ref() == Some(&self.work))
    }

    fn way_out(&self) -> Settings {
        let is_playable = |work: Option<D>| work.is_none_or(|work| work.fault().is_none());
        if self.origin.takes_work && self.work.fault().is_none() && !self.is_work_of_origin() {
            self.trial()
        } else if self.work.asked_for(&self.origin.settings, self.lang).is_ok_and(is_playable) {
            self.origin.settings.clone()
        } else {
            self.origin.for_trial().without(&[D::KEY])
        }
    }

    /// Returns the settings that reopen the editor.
    pub fn settings(&self) -> Settings {
        let others = &self.origin.other_works;
        let settings =
            others.clone().into_settings(self.origin.settings.clone().with(EDIT, D::KEY));
        match self.draft.address(others.clone()) {
            Some(work) => settings.without(&[D::KEY]).with_all(work),
            None if self.is_work_of_origin() => settings,
            None => settings.with_exact_file(D::KEY, &self.work.write()),
        }
    }

    /// A work that can be played is shared ready for that, which gives nothing away.
    pub fn scopes(&self) -> Vec<Scope> {
        self.work
            .fault()
            .is_none()
            .then_some(Scope::Play)
            .into_iter()
            .chain([Scope::Editor])
            .collect()
    }

    /// `for_play` are the other settings of a link that is ready to play.
    pub fn shared(&self, scope: Scope, for_play: Settings) -> Settings {
        let settings = if scope == Scope::Play {
            for_play.with_all(self.origin.settings.only(&[GAME]))
        } else {
            self.settings().without(&[WORK])
        };
        settings.with_exact_file(D::KEY, &self.work.write())
    }

    pub fn share_warning(&self, lang: Lang) -> Option<String> {
        self.work.fault().map(|fault| say!(lang, "cannot-run", fault))
    }

    /// The board between its toolbar and its lines of status.
    pub fn stage(
        &self,
        page: &Page,
        toolbar: [Element; 2],
        label: String,
        status: Element,
    ) -> Element {
        let pane = el("div.pane")
            .with(el("div.toolbar").with_all(toolbar))
            .with(el("div.fill").with(widgets::board(label, true)))
            .with(el("div").attr("role", "status").with(status).with(self.draft.status(page)));
        el("div.stage").with(pane).with(widgets::toast(page))
    }
}
