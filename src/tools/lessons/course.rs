//! Reading the chapters. Each begins with its title and a summary, and has a lesson under each
//! heading of the form `## Title {#name}`.

use itertools::Itertools;

use crate::base::documents::{Documents, END, Piece, TEXT};
use crate::base::format::{with_plain_lines, without_mark};
use crate::base::language::Lang;
use crate::base::named::Named;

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
    pub pieces: Vec<Piece>,
}

impl Course {
    /// The error is for whoever wrote the files. A chapter with no translation is read in English.
    pub fn read(documents: Documents, lang: Lang) -> Result<Self, String> {
        let chapter = |name: &str| {
            let [english, own] =
                [Lang::En, lang].map(|it| format!("chapters/{}/{name}.md", it.name()));
            let read = |path: &str| {
                let text = with_plain_lines(&documents.shipped(path)?);
                Some(
                    Chapter::read(name, &documents.markdown(&text))
                        .map_err(|fault| format!("{path}: {fault}")),
                )
            };
            let original = read(&english).ok_or(format!("{english} is missing"))??;
            match (lang != Lang::En).then(|| read(&own)).flatten() {
                Some(translation) => translation?
                    .with_blocks_of(&original)
                    .map_err(|fault| format!("{own}: {fault}")),
                None => Ok(original),
            }
        };
        let index = documents.shipped("chapters/index.txt").unwrap_or_default();
        let course = Self {
            chapters: without_mark(&index)
                .split_whitespace()
                .map(chapter)
                .collect::<Result<_, _>>()?,
        };
        if let Some(name) = course.pages().map(|it| it.0).duplicates().next() {
            return Err(format!("two chapters or lessons are named {name}"));
        }
        let is_unanswerable = |it: &&Lesson| {
            it.question().is_some_and(|it| it.options.iter().all(|option| !option.is_right))
        };
        if let Some(lesson) = course.lessons().find(is_unanswerable) {
            return Err(format!(
                "the question of {} has no right answer, on a line that begins with +",
                lesson.name
            ));
        }
        Ok(course)
    }

    pub fn lessons(&self) -> impl Iterator<Item = &Lesson> {
        self.chapters.iter().flat_map(|chapter| &chapter.lessons)
    }

    /// The name and the title of each chapter and each lesson.
    pub fn pages(&self) -> impl Iterator<Item = (&str, &str)> {
        let chapters = self.chapters.iter().map(|it| (&it.name[..], &it.title[..]));
        chapters.chain(self.lessons().map(|it| (&it.name[..], &it.title[..])))
    }
}

/// The text of the element that has just been opened, if it has none inside it.
fn leading_text(pieces: &[Piece]) -> (String, &[Piece]) {
    let length = pieces.iter().take_while(|it| it.0 == TEXT).count();
    (
        pieces[..length].iter().map(|it| &it.1[..]).collect(),
        pieces.get(length + 1..).unwrap_or_default(),
    )
}

impl Chapter {
    fn read(name: &str, pieces: &[Piece]) -> Result<Self, String> {
        let mut parts = pieces.split(|it| it.0 == "h2");
        let opening = parts.next().and_then(<[Piece]>::split_first).filter(|it| it.0.0 == "h1");
        let (title, rest) =
            leading_text(opening.ok_or("it must begin with its title, after a #")?.1);
        let lesson = |pieces| {
            let (heading, pieces) = leading_text(pieces);
            let named = heading.strip_suffix('}').and_then(|it| it.rsplit_once("{#"));
            let is_a_name = |name: &str| {
                !name.is_empty()
                    && name
                        .bytes()
                        .all(|it| it.is_ascii_lowercase() || it.is_ascii_digit() || it == b'-')
            };
            let (title, name) = named
                .filter(|it| is_a_name(it.1))
                .ok_or(format!("“{heading}” must be plain text, and end in {{#a-name}}"))?;
            Ok(Lesson { name: name.into(), title: title.trim().into(), pieces: pieces.into() })
        };
        let lessons: Vec<Lesson> = parts.map(lesson).collect::<Result<_, String>>()?;
        let summary = rest.iter().filter(|it| it.0 == TEXT).map(|it| &it.1[..]).collect();
        lessons.first().ok_or("it has no lesson, under a ##")?;
        Ok(Self { name: name.into(), title, summary, lessons })
    }

    /// A translation leaves a block empty to have the original's.
    fn with_blocks_of(mut self, original: &Self) -> Result<Self, String> {
        if !self.lessons.iter().map(|it| &it.name).eq(original.lessons.iter().map(|it| &it.name)) {
            return Err("its lessons must have the same names as in English".into());
        }
        for (own, original) in self.lessons.iter_mut().zip(&original.lessons) {
            while let Some(at) =
                own.pieces.windows(2).position(|it| it[0].0 == "pre" && it[1].0 == END)
            {
                let kind = own.pieces[at].1.clone();
                let (info, text) = original
                    .blocks()
                    .find(|it| kind_of(it.0) == kind)
                    .ok_or(format!("{} has no {kind} in English", own.name))?;
                own.pieces.splice(at..=at, [("pre".into(), info.into()), (TEXT.into(), text)]);
            }
        }
        Ok(self)
    }
}

/// The first word after a block's opening fence.
pub fn kind_of(info: &str) -> &str {
    info.split(' ').next().unwrap_or_default()
}

impl Lesson {
    /// Each fenced block: what follows its opening fence, and its text.
    pub fn blocks(&self) -> impl Iterator<Item = (&str, String)> {
        let fences = self.pieces.iter().enumerate().filter(|(_, it)| it.0 == "pre");
        fences.map(|(at, fence)| (&fence.1[..], leading_text(&self.pieces[at + 1..]).0))
    }
}
