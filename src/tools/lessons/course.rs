//! Reading the chapters. Each begins with its title and a summary, and has a lesson under each
//! heading of the form `## Title {#name}`.

use include_dir::{Dir, include_dir};
use itertools::Itertools;
use pulldown_cmark::{CodeBlockKind, Event, HeadingLevel, Tag, TagEnd};

use crate::base::format::{with_plain_lines, without_mark};
use crate::base::language::Lang;
use crate::base::named::Named;
use crate::ui::prose::{fence_of, parse_markdown, prose_with};

static SHIPPED: Dir = include_dir!("$CARGO_MANIFEST_DIR/www/course/chapters");

pub struct Course {
    pub chapters: Vec<Chapter>,
}

pub struct Chapter {
    pub name: String,
    pub title: String,
    pub summary: String,
    pub lessons: Vec<Lesson>,
}

pub struct Lesson {
    pub name: String,
    pub title: String,
    pub markdown: Vec<Event<'static>>,
}

/// Returns the text of a file in `www/course/chapters/`, such as `en/search.md`.
pub fn shipped_file(path: &str) -> Option<&'static str> {
    SHIPPED.get_file(path)?.contents_utf8()
}

impl Course {
    pub fn shipped(lang: Lang) -> Result<Self, String> {
        Self::read(shipped_file, lang)
    }

    /// Reads the chapters that `index.txt` lists. An error is worded for whoever wrote the files.
    pub fn read<'a>(file: impl Fn(&str) -> Option<&'a str>, lang: Lang) -> Result<Self, String> {
        let index = file("index.txt").ok_or("chapters/index.txt is missing")?;
        let chapters = without_mark(index)
            .split_whitespace()
            .map(|name| Chapter::in_language(name, &file, lang))
            .try_collect()?;
        let course = Self { chapters };
        if let Some(name) = course.pages().map(|(name, _)| name).duplicates().next() {
            return Err(format!("two chapters or lessons are named {name}"));
        }
        for lesson in course.lessons() {
            if let Some(question) = lesson.question()
                && !question.options.iter().any(|option| option.is_right)
            {
                return Err(format!(
                    "the question of {} has no right answer, on a line that begins with +",
                    lesson.name
                ));
            }
        }
        Ok(course)
    }

    pub fn lessons(&self) -> impl Iterator<Item = &Lesson> {
        self.chapters.iter().flat_map(|chapter| &chapter.lessons)
    }

    /// Lists the name and the title of each chapter and each lesson.
    pub fn pages(&self) -> impl Iterator<Item = (&str, &str)> {
        let chapters = self.chapters.iter().map(|it| (&it.name[..], &it.title[..]));
        chapters.chain(self.lessons().map(|it| (&it.name[..], &it.title[..])))
    }
}

/// Returns the plain text of the element that has just been opened, and the events after its end.
fn leading_text<'a>(events: &'a [Event<'static>]) -> (String, &'a [Event<'static>]) {
    let mut text = String::new();
    let mut rest = events.iter();
    while let Some(Event::Text(piece) | Event::InlineHtml(piece)) = rest.next() {
        text.push_str(piece);
    }
    (text, rest.as_slice())
}

fn is_heading(event: &Event, wanted: HeadingLevel) -> bool {
    matches!(event, Event::Start(Tag::Heading { level, .. }) if *level == wanted)
}

impl Chapter {
    /// A chapter that has no translation is read in English.
    fn in_language<'a>(
        name: &str,
        file: &impl Fn(&str) -> Option<&'a str>,
        lang: Lang,
    ) -> Result<Self, String> {
        let path = |lang: Lang| format!("{}/{name}.md", lang.name());
        let in_file = |lang| move |fault| format!("chapters/{}: {fault}", path(lang));
        let english =
            file(&path(Lang::En)).ok_or(format!("chapters/{} is missing", path(Lang::En)))?;
        let original = Self::read(name, english).map_err(in_file(Lang::En))?;
        match file(&path(lang)).filter(|_| lang != Lang::En) {
            Some(text) => Self::read(name, text)
                .and_then(|translation| translation.with_blocks_of(&original))
                .map_err(in_file(lang)),
            None => Ok(original),
        }
    }

    fn read(name: &str, text: &str) -> Result<Self, String> {
        let events = parse_markdown(&with_plain_lines(text));
        let mut sections = events.split(|event| is_heading(event, HeadingLevel::H2));
        let (title, summary) = match sections.next() {
            Some([first, rest @ ..]) if is_heading(first, HeadingLevel::H1) => leading_text(rest),
            _ => return Err("it must begin with its title, after a #".into()),
        };
        let lessons: Vec<Lesson> = sections.map(Lesson::read).try_collect()?;
        if lessons.is_empty() {
            return Err("it has no lesson, under a ##".into());
        }
        let summary = prose_with(summary, &mut |_, _| None).text();
        Ok(Self { name: name.into(), title, summary, lessons })
    }

    /// Fills each block that a translation has left empty with the original's block of that kind.
    fn with_blocks_of(mut self, original: &Self) -> Result<Self, String> {
        if !self.lessons.iter().map(|it| &it.name).eq(original.lessons.iter().map(|it| &it.name)) {
            return Err("its lessons must have the same names as in English".into());
        }
        for (own, original) in self.lessons.iter_mut().zip(&original.lessons) {
            let mut filled = Vec::new();
            for (place, event) in own.markdown.iter().enumerate() {
                match (event, own.markdown.get(place + 1)) {
                    (Event::Start(Tag::CodeBlock(empty)), Some(Event::End(TagEnd::CodeBlock))) => {
                        let kind = fence_of(empty);
                        let (info, text) = original
                            .blocks()
                            .find(|(info, _)| kind_of(info) == kind)
                            .ok_or(format!("{} has no {kind} in English", own.name))?;
                        let fence = CodeBlockKind::Fenced(info.to_owned().into());
                        filled.extend([
                            Event::Start(Tag::CodeBlock(fence)),
                            Event::Text(text.into()),
                        ]);
                    }
                    _ => filled.push(event.clone()),
                }
            }
            own.markdown = filled;
        }
        Ok(self)
    }
}

/// Returns the first word after a block's opening fence.
pub fn kind_of(info: &str) -> &str {
    info.split(' ').next().unwrap_or_default()
}

impl Lesson {
    /// `section` begins just inside the lesson's heading.
    fn read(section: &[Event<'static>]) -> Result<Self, String> {
        let (heading, markdown) = leading_text(section);
        let is_for_a_name =
            |byte: u8| byte.is_ascii_lowercase() || byte.is_ascii_digit() || byte == b'-';
        let (title, name) = heading
            .strip_suffix('}')
            .and_then(|heading| heading.rsplit_once("{#"))
            .filter(|(_, name)| !name.is_empty() && name.bytes().all(is_for_a_name))
            .ok_or(format!("“{heading}” must be plain text, and end in {{#a-name}}"))?;
        Ok(Self { name: name.into(), title: title.trim().into(), markdown: markdown.into() })
    }

    /// Lists each fenced block: what follows its opening fence, and its text.
    pub fn blocks(&self) -> impl Iterator<Item = (&str, String)> {
        self.markdown.iter().enumerate().filter_map(|(place, event)| match event {
            Event::Start(Tag::CodeBlock(kind)) => {
                Some((fence_of(kind), leading_text(&self.markdown[place + 1..]).0))
            }
            _ => None,
        })
    }
}
