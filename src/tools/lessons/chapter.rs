//! Reading a chapter from Markdown. It begins with its title and a summary, and has a lesson under each
//! heading of the form `## Title {#name}`.
//!
//! Reading never fails, so that a preview can show a chapter while it is being written. Whatever cannot
//! be understood is left out, and listed among the mistakes.

use std::ops::Range;

use pulldown_cmark::{Event, HeadingLevel, Tag};

use super::blocks::{FIGURE, Listing, Part, QUESTION, resolve_references};
use crate::base::format::with_plain_lines;
use crate::base::language::{Phrase, excerpt};
use crate::base::settings::Settings;
use crate::phrase;
use crate::sim::keys::PROGRAM;
use crate::tools::assignments::ASSIGNMENT;
use crate::tools::question::Question;
use crate::ui::challenges::LESSON;
use crate::ui::formula::formula;
use crate::ui::keys::{CHAPTER, EDIT};
use crate::ui::prose::{fence_of, kind_of, leads_out, parse_markdown};

/// Each figure is a whole game, and a chapter is shown all at once.
const MOST_FIGURES: usize = 60;

#[derive(Clone, Default)]
pub struct Chapter {
    pub name: String,
    pub title: String,
    /// The first paragraph, as plain text.
    pub summary: String,
    /// All that comes before the first lesson, including the summary.
    pub opening: Lesson,
    pub lessons: Vec<Lesson>,
    pub mistakes: Vec<Mistake>,
    /// The settings of each figure, runnable listing and link into the game, with its line.
    pub destinations: Vec<(u32, Settings)>,
}

#[derive(Clone, Default)]
pub struct Lesson {
    pub name: String,
    pub title: String,
    pub parts: Vec<Part>,
    /// The line on which each part begins.
    pub lines: Vec<u32>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Mistake {
    /// The line, counted from 1.
    pub line: u32,
    pub what: Phrase,
}

impl Chapter {
    pub fn read(name: &str, text: &str) -> Self {
        let text = with_plain_lines(text);
        let mut reading = Reading {
            chapter: Self { name: name.into(), ..Self::default() },
            line_ends: Vec::from_iter(text.match_indices('\n').map(|it| it.0)),
            figures: 0,
        };
        let (mut block, mut depth) = (Vec::new(), 0);
        for (event, span) in parse_markdown(&text) {
            reading.check(&event, &text, &span, depth);
            match event {
                Event::Start(_) => depth += 1,
                Event::End(_) => depth -= 1,
                _ => {}
            }
            block.push(event);
            if depth == 0 {
                reading.take(std::mem::take(&mut block), &text[span.clone()], &span);
            }
        }
        reading.finish()
    }

    /// Says whether the chapter can lead to a program: one of its own, an assignment's or another lesson's.
    pub fn uses_python(&self) -> bool {
        let may_run =
            |it: &Settings| [PROGRAM, EDIT, ASSIGNMENT, LESSON].iter().any(|key| it.has(key));
        self.destinations.iter().any(|(_, settings)| may_run(settings))
    }

    /// Lists the opening, and then each lesson.
    pub fn sections(&self) -> impl Iterator<Item = &Lesson> {
        [&self.opening].into_iter().chain(&self.lessons)
    }
}

impl Lesson {
    pub fn figures(&self) -> impl Iterator<Item = &Settings> {
        self.parts.iter().filter_map(|it| if let Part::Figure(it) = it { Some(it) } else { None })
    }

    pub fn listings(&self) -> impl Iterator<Item = &Listing> {
        self.parts.iter().filter_map(|it| if let Part::Code(it) = it { Some(it) } else { None })
    }

    pub fn questions(&self) -> impl Iterator<Item = &Question> {
        self.parts.iter().filter_map(|it| if let Part::Question(it) = it { Some(it) } else { None })
    }

    pub fn prose(&self) -> impl DoubleEndedIterator<Item = &Event<'static>> {
        self.parts.iter().flat_map(|it| if let Part::Prose(it) = it { &it[..] } else { &[] })
    }

    pub fn links(&self) -> impl DoubleEndedIterator<Item = &str> {
        self.prose().filter_map(|event| match event {
            Event::Start(Tag::Link { dest_url, .. }) => Some(&dest_url[..]),
            _ => None,
        })
    }
}

struct Reading {
    chapter: Chapter,
    /// The place in the text of each line's end.
    line_ends: Vec<usize>,
    figures: usize,
}

/// Says whether some LaTeX is left as text after a dollar sign, as happens when a brace is not closed.
fn has_broken_formula(markdown: &str) -> bool {
    let texts = parse_markdown(markdown).filter_map(|(event, span)| match event {
        Event::Text(_) if !markdown[..span.start].ends_with('\\') => Some(&markdown[span]),
        _ => None,
    });
    String::from_iter(texts).split('$').skip(1).any(|after| after.contains(['\\', '{', '^']))
}

fn plain_text(events: &[Event]) -> String {
    let pieces = events.iter().map(|event| match event {
        Event::Text(it) | Event::Code(it) | Event::InlineHtml(it) | Event::InlineMath(it) => {
            &it[..]
        }
        Event::SoftBreak => " ",
        _ => "",
    });
    pieces.collect()
}

impl Reading {
    fn line(&self, span: &Range<usize>) -> u32 {
        self.line_ends.partition_point(|&end| end < span.start) as u32 + 1
    }

    fn note(&mut self, line: u32, what: Phrase) {
        self.chapter.mistakes.push(Mistake { line, what });
    }

    fn lesson(&mut self) -> &mut Lesson {
        self.chapter.lessons.last_mut().unwrap_or(&mut self.chapter.opening)
    }

    /// Notes whatever would not be shown as its author meant it.
    fn check(&mut self, event: &Event, text: &str, span: &Range<usize>, depth: usize) {
        let line = self.line(span);
        let fault = match event {
            Event::InlineMath(tex) | Event::DisplayMath(tex) => formula(tex, false).err(),
            Event::Start(Tag::Paragraph) if has_broken_formula(&text[span.clone()]) => {
                Some(phrase!("formula-is-unclosed"))
            }
            // LaTeX's own `\(` is only an escaped bracket in Markdown.
            Event::Text(it) if it.starts_with('(') && text[..span.start].ends_with('\\') => {
                Some(phrase!("formula-lacks-dollars"))
            }
            Event::Start(Tag::Image { .. }) => Some(phrase!("chapter-has-picture")),
            Event::Start(Tag::HtmlBlock) => Some(phrase!("chapter-has-html")),
            Event::Start(Tag::CodeBlock(kind)) if depth > 0 => [FIGURE, QUESTION]
                .contains(&kind_of(fence_of(kind)))
                .then(|| phrase!("chapter-nests-block")),
            Event::Start(Tag::Link { dest_url, .. }) if dest_url.starts_with('?') => {
                self.chapter.destinations.push((line, Settings::from_query(dest_url)));
                None
            }
            Event::Start(Tag::Link { dest_url, .. }) if !leads_out(dest_url) => {
                Some(phrase!("chapter-has-dead-link"))
            }
            _ => None,
        };
        fault.into_iter().for_each(|what| self.note(line, what));
    }

    /// Takes one paragraph, heading, list or other block that is not inside another.
    fn take(&mut self, block: Vec<Event<'static>>, source: &str, span: &Range<usize>) {
        let line = self.line(span);
        match &block[0] {
            Event::Start(Tag::Heading { level: HeadingLevel::H1, .. })
                if self.chapter.title.is_empty() =>
            {
                self.chapter.title = plain_text(&block)
            }
            Event::Start(Tag::Heading { level: HeadingLevel::H1 | HeadingLevel::H2, .. }) => {
                self.begin_lesson(&plain_text(&block), line)
            }
            Event::Start(Tag::CodeBlock(kind)) => {
                let (fence, text) = (fence_of(kind), plain_text(&block));
                // The block of a forgotten fence runs on to the next block's opening fence, or to the end.
                let is_unclosed = !source.trim_end().ends_with(['`', '~'])
                    || (!source.starts_with("````")
                        && text.lines().any(|it| it.starts_with("```")));
                if is_unclosed && !fence.is_empty() {
                    self.note(line, phrase!("chapter-leaves-block-open"));
                }
                match self.block(fence, &text) {
                    Ok(part) => self.add(part, line),
                    Err(what) => self.note(line, what),
                }
            }
            first => {
                let is_paragraph = matches!(first, Event::Start(Tag::Paragraph));
                if is_paragraph && self.chapter.summary.is_empty() {
                    self.chapter.summary = plain_text(&block);
                }
                match self.lesson().parts.last_mut() {
                    Some(Part::Prose(events)) => events.extend(block),
                    _ => self.add(Part::Prose(block), line),
                }
            }
        }
    }

    fn add(&mut self, part: Part, line: u32) {
        self.lesson().parts.push(part);
        self.lesson().lines.push(line);
    }

    fn block(&mut self, fence: &str, text: &str) -> Result<Part, Phrase> {
        let kind = kind_of(fence).to_lowercase();
        self.figures += usize::from(kind == FIGURE);
        if kind == FIGURE && self.figures > MOST_FIGURES {
            return Err(phrase!("chapter-has-many-figures", most = MOST_FIGURES));
        }
        let is_misspelt = |meant: &&str| strsim::osa_distance(&kind, meant) == 1;
        if let Some(meant) = [FIGURE, QUESTION].into_iter().find(is_misspelt) {
            return Err(phrase!("chapter-misspells-block", found = kind, meant));
        }
        Part::of_block(fence, text)
    }

    fn begin_lesson(&mut self, heading: &str, line: u32) {
        self.end_lesson();
        let unnamed = format!("lesson-{}", self.chapter.lessons.len() + 1);
        let named = heading.strip_suffix('}').and_then(|it| it.rsplit_once("{#"));
        let (title, name) = named.unwrap_or((heading, &unnamed));
        let name = name.trim().to_lowercase();
        if name.is_empty() || !name.bytes().all(|it| it.is_ascii_alphanumeric() || it == b'-') {
            self.note(line, phrase!("lesson-has-bad-name", name = excerpt(&name)));
        } else if self.chapter.lessons.iter().any(|it| it.name == name) {
            self.note(line, phrase!("lesson-repeats-name", name = excerpt(&name)));
        }
        self.chapter.lessons.push(Lesson { name, title: title.trim().into(), ..Lesson::default() });
    }

    fn end_lesson(&mut self) {
        for (place, line) in self.lesson().lines.clone().into_iter().enumerate() {
            if let Err(what) = resolve_references(&mut self.lesson().parts, place) {
                self.note(line, what);
                continue;
            }
            let settings = match &self.lesson().parts[place] {
                Part::Figure(settings) if [LESSON, CHAPTER].iter().any(|key| settings.has(key)) => {
                    self.note(line, phrase!("figure-shows-lesson"));
                    None
                }
                Part::Figure(settings) => Some(settings.clone()),
                Part::Code(listing) => listing.settings(),
                Part::Prose(_) | Part::Question(_) => None,
            };
            self.chapter.destinations.extend(settings.map(|it| (line, it)));
        }
    }

    fn finish(mut self) -> Chapter {
        self.end_lesson();
        if self.chapter.title.is_empty() {
            self.note(1, phrase!("chapter-has-no-title"));
        }
        self.chapter.mistakes.sort_by_key(|mistake| mistake.line);
        self.chapter
    }
}
