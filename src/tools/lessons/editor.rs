//! The chapter editor: a lecturer's Markdown, beside a live preview, with its mistakes named.

use std::any::Any;
use std::collections::BTreeMap;

use super::course::text_in;
use super::reader::Reader;
use super::{Chapter, Course, MOST_BYTES, Mistake, chapter_text, shipped_file};
use crate::base::language::{Lang, Phrase};
use crate::base::named::Named;
use crate::base::settings::{Key, SettingError, Settings};
use crate::sim::keys::GAME;
use crate::ui::challenges::{COURSE, LESSON, lesson_address};
use crate::ui::editor::{
    Assistance, CodeField, Editable, Syntax, Workbench, bottom_bar, code_keys, sources,
};
use crate::ui::keys::CHAPTER;
use crate::ui::panes::{Content, Panes, Slot};
use crate::ui::scorm::Scored;
use crate::ui::widgets::{primary, scroller};
use crate::ui::{
    Action, App, Editor, Effect, Element, Field, Help, KeyPress, Page, Scope, Screen,
    ScreenMessage, Shareable, ShellParts, el, icons, opener,
};
use crate::{phrase, say};

pub const EDITOR: Editor = Editor {
    key: CHAPTER,
    extension: "md",
    icon: icons::BOOK,
    serves: |tab| tab.name == COURSE,
    open: opener::<ChapterEditor>(),
};

/// The name of the short example that a new chapter begins as.
const EXAMPLE: &str = "example";
const MOST_MISTAKES_SHOWN: usize = 50;

#[derive(Clone, PartialEq)]
struct ChapterText(String);

impl ChapterText {
    fn shipped(name: &str, lang: Lang) -> Option<Self> {
        text_in(lang, name, &shipped_file).ok().map(Self)
    }
}

impl Editable for ChapterText {
    const KEY: Key = CHAPTER;

    fn blank(_: &Settings, page: &Page) -> Self {
        Self::shipped(EXAMPLE, page.lang()).expect("it ships")
    }

    /// The setting `lesson` may name one of the textbook's chapters to start from.
    fn asked_for(&self, settings: &Settings, lang: Lang) -> Result<Option<Self>, SettingError> {
        let shipped = || Self::shipped(&settings.get(LESSON)?.to_lowercase(), lang);
        Ok(chapter_text(settings)?.map(Self).or_else(shipped))
    }

    fn write(&self) -> String {
        self.0.clone()
    }

    fn title(&self, _: Lang) -> Option<String> {
        Some(Chapter::read("", &self.0).title).filter(|title| !title.is_empty())
    }

    /// A chapter can be read whatever its mistakes, since the parts that have them are left out.
    fn fault(&self) -> Option<Phrase> {
        None
    }
}

pub struct ChapterEditor {
    bench: Workbench<ChapterText>,
    chapter: Chapter,
    reader: Reader,
    /// What is wrong with the settings of each figure, listing and link. Finding that out means opening
    /// them, which is too slow to repeat at every keystroke.
    refusals: BTreeMap<String, Option<Phrase>>,
    /// The name and the title of each chapter that a lecturer can start from, in each language.
    starts: Vec<Vec<(String, String)>>,
}

#[derive(Clone, Debug)]
pub enum ChapterMessage {
    Type(String),
    StartFrom(String),
    Undo {
        is_redo: bool,
    },
    Save,
    /// Shows the chapter as its readers will see it.
    Read,
    Close,
}

impl ScreenMessage for ChapterMessage {}

/// Says why a figure, a listing or a link with these settings would not open.
fn refusal_of(settings: &Settings, page: &Page) -> Option<Phrase> {
    let keys = page.registry.keys();
    match settings.pairs().find(|(key, _)| !keys.contains(key)) {
        Some((key, _)) => Some(phrase!("chapter-has-unknown-setting", key)),
        None => App::refusal_of(settings, page).or_else(|| idle_setting_in(settings, page)),
    }
}

/// Names a setting that belongs to another screen than the game that these settings open. That happens when
/// `algorithm` is given with no board to search, for example.
fn idle_setting_in(settings: &Settings, page: &Page) -> Option<Phrase> {
    let registry = &page.registry;
    let place = registry.place_of(settings).ok().filter(|place| place.editor.is_none())?;
    let game = registry.tab(place.tab).filter(|tab| tab.game.is_some())?;
    let view_keys = registry.view_keys();
    let is_idle = |key: &&Key| !game.keys.contains(key) && !view_keys.contains(key);
    let key =
        registry.tabs().flat_map(|tab| tab.keys).filter(is_idle).find(|key| settings.has(key))?;
    Some(phrase!("chapter-has-idle-setting", key, game = game.title))
}

impl ChapterEditor {
    pub fn text(&self) -> &str {
        &self.bench.work.0
    }

    fn read_text(&mut self, page: &Page) {
        self.chapter = Chapter::read("", self.text());
        let known = std::mem::take(&mut self.refusals);
        for (line, settings) in &self.chapter.destinations {
            let query = settings.to_query();
            let refusal = known.get(&query).cloned().unwrap_or_else(|| refusal_of(settings, page));
            self.chapter.mistakes.extend(refusal.clone().map(|what| Mistake { line: *line, what }));
            self.refusals.insert(query, refusal);
        }
        self.chapter.mistakes.sort_by_key(|mistake| mistake.line);
    }

    /// Scrolls the preview to the passage that a keystroke has changed.
    fn follow_typing(&mut self, before: &str, page: &mut Page) {
        let same_lines =
            before.lines().zip(self.text().lines()).take_while(|(old, new)| old == new);
        let changed = same_lines.count() as u32 + 1;
        let starts = self.chapter.sections().flat_map(|it| it.lines.iter().copied());
        let current = starts.filter(|&line| line <= changed).max();
        if std::mem::replace(&mut self.reader.current_line, current) != current {
            page.ask(Effect::Reveal);
        }
    }

    fn mistakes(&self, lang: Lang) -> Element {
        let mistakes = &self.chapter.mistakes;
        let shown = mistakes.iter().take(MOST_MISTAKES_SHOWN).map(|it| {
            el("p.status.warning").with(say!(
                lang,
                "mistake-on-line",
                line = it.line,
                what = it.what
            ))
        });
        let count = mistakes.len().saturating_sub(MOST_MISTAKES_SHOWN);
        scroller("div.mistakes")
            .with(
                mistakes
                    .is_empty()
                    .then(|| el("p.status.fine").with(say!(lang, "chapter-is-sound"))),
            )
            .with_all(shown)
            .with(
                (count > 0)
                    .then(|| el("p.status.warning").with(say!(lang, "more-mistakes", count))),
            )
    }

    fn source_pane(&self, page: &Page) -> Element {
        let lang = page.lang();
        let source = CodeField {
            syntax: Syntax::Markdown,
            label: lang.label("setting", CHAPTER),
            document: CHAPTER,
            text: self.text(),
            typing: Field::new("source", ChapterMessage::Type),
            assistance: Assistance::with_undo(|is_redo| ChapterMessage::Undo { is_redo }.into()),
            faulty_line: self.chapter.mistakes.first().map(|it| it.line),
            fault: String::new(),
            current_line: None,
        };
        let starts = sources(lang, self.starts[lang as usize].clone(), ChapterMessage::StartFrom);
        el("div.code-pane")
            .with(el("div.toolbar").with(el("div")).with(starts))
            .with(source.view())
            .with(
                el("div")
                    .attr("role", "status")
                    .with(self.mistakes(lang))
                    .with(self.bench.draft.status(page)),
            )
    }

    fn for_readers(&self) -> Settings {
        lesson_address("").with_exact_file(CHAPTER, self.text())
    }
}

impl Screen for ChapterEditor {
    type Message = ChapterMessage;

    fn open(settings: &Settings, page: &mut Page) -> Result<Self, SettingError> {
        let starts_in = |&lang: &Lang| {
            let chapters = Course::shipped(lang).expect("the build checks it").chapters;
            let example = (EXAMPLE.into(), say!(lang, "example-chapter"));
            [example]
                .into_iter()
                .chain(chapters.into_iter().map(|it| (it.name, it.title)))
                .collect()
        };
        let mut editor = Self {
            bench: Workbench::open(settings, page)?,
            chapter: Chapter::default(),
            reader: Reader::default(),
            refusals: BTreeMap::new(),
            starts: Lang::ALL.iter().map(starts_in).collect(),
        };
        editor.reader.answers.is_trial = true;
        editor.read_text(page);
        Ok(editor)
    }

    fn follow(&mut self, settings: &Settings, page: &mut Page) -> Result<(), SettingError> {
        self.bench.follow(settings, page).map(|()| self.read_text(page))
    }

    fn update(&mut self, message: ChapterMessage, page: &mut Page) {
        let before = self.text().to_owned();
        self.reader.opened = None;
        match message {
            ChapterMessage::Type(text) if text.len() > MOST_BYTES => {
                page.notice = Some(phrase!("chapter-too-long", most = MOST_BYTES / 1000))
            }
            ChapterMessage::Type(text) => self.bench.type_over(ChapterText(text), page),
            ChapterMessage::StartFrom(name) => {
                if let Some(text) = ChapterText::shipped(&name, page.lang()) {
                    let title = text.title(page.lang()).unwrap_or_default();
                    self.bench.begin_with(text, title, page);
                }
            }
            ChapterMessage::Undo { is_redo } => self.bench.undo(is_redo, page),
            ChapterMessage::Save => page.ask(Effect::Download {
                name: self.bench.draft.file_name(EDITOR.extension, page),
                text: before.clone(),
            }),
            ChapterMessage::Read => {
                self.bench.draft.seal();
                page.then(Action::Visit(self.bench.carrying(self.for_readers())));
            }
            ChapterMessage::Close => {
                self.bench.draft.seal();
                page.then(Action::Visit(self.bench.origin.settings.only(&[GAME, LESSON])));
            }
        }
        if before != self.text() {
            self.read_text(page);
            self.follow_typing(&before, page);
        }
    }

    fn forward(&mut self, message: &dyn Any, page: &mut Page) {
        if let Some(message) = message.downcast_ref() {
            self.reader.update(message, &self.chapter, page);
        }
    }

    fn settings(&self) -> Settings {
        self.bench.settings()
    }

    fn view(&self, page: &Page, header: Option<Element>) -> Element {
        let lang = page.lang();
        let read = primary(say!(lang, "read-chapter"), ChapterMessage::Read).attr("name", "try");
        let undo_buttons =
            self.bench.undo_stack.buttons(lang, |is_redo| ChapterMessage::Undo { is_redo });
        let buttons = bottom_bar(
            page,
            vec![read],
            undo_buttons,
            [ChapterMessage::Save, ChapterMessage::Close],
        );
        let title =
            el("h1").with((!self.chapter.title.is_empty()).then_some(&self.chapter.title[..]));
        let paper = scroller("div.paper").with(self.reader.chapter(&self.chapter, title, page));
        let source = Content::new(lang.label("setting", CHAPTER), self.source_pane(page));
        let preview = Content::new(say!(lang, "preview"), el("div.preview").with(paper));
        Panes { board: Some(preview), board_slot: Slot::Preview, ..Panes::of(source, buttons) }
            .view(page, header)
    }

    fn key(&self, key: KeyPress) -> Option<Action> {
        key.is_redo().map(|is_redo| ChapterMessage::Undo { is_redo }.into())
    }

    fn shareable(&self) -> Option<&dyn Shareable> {
        Some(self)
    }
}

impl ShellParts for ChapterEditor {
    fn help(&self, lang: Lang) -> Help {
        let signs = [
            ("# …, ## …", say!(lang, "markdown-headings")),
            ("$f = g + h$", say!(lang, "markdown-formula")),
            ("[…](?scene=trap)", say!(lang, "markdown-link")),
            ("```figure", say!(lang, "markdown-figure")),
            ("```python board=cup", say!(lang, "markdown-code")),
            ("```question", say!(lang, "markdown-question")),
        ];
        let signs = signs.into_iter().map(|(sign, words)| (sign.into(), words));
        Help {
            about: say!(lang, "about-chapter-editor"),
            keys: signs.chain(code_keys(lang).into_iter().skip(2)).collect(),
            small_print: say!(lang, "about-drafts"),
        }
    }

    fn way_up(&self) -> Option<Action> {
        Some(ChapterMessage::Close.into())
    }
}

impl Shareable for ChapterEditor {
    fn scopes(&self) -> Vec<Scope> {
        vec![Scope::Play, Scope::Editor]
    }

    fn shared(&self, scope: Scope) -> Settings {
        match scope {
            Scope::Editor => self.bench.shared(scope, Settings::default()).without(&[LESSON]),
            _ => self.for_readers(),
        }
    }

    fn share_warning(&self, lang: Lang) -> Option<String> {
        let Mistake { line, what } = self.chapter.mistakes.first()?;
        Some(say!(lang, "chapter-has-mistake", line, what))
    }

    fn uses_python(&self) -> bool {
        self.chapter.uses_python()
    }

    fn scored(&self, page: &Page) -> Option<Scored> {
        Some(self.reader.answers.score(&self.chapter, self.for_readers(), page))
    }
}
