//! The fenced blocks that make a lesson live: its figure, its code and its question.

use crate::base::settings::{Key, Settings};
use crate::sim::keys::{PROGRAM, RULES, TREE};
use crate::tools::lessons::Lesson;
use crate::ui::keys::EDIT;

pub const FIGURE: &str = "figure";
pub const QUESTION: &str = "question";

/// Code that an editor can open.
pub struct Listing {
    /// The setting that takes it.
    pub key: Key,
    pub text: String,
    /// The settings that open the code in its editor.
    pub settings: Settings,
}

pub struct Question {
    pub prompt: String,
    pub options: Vec<Reply>,
}

pub struct Reply {
    pub text: String,
    pub feedback: String,
    pub is_right: bool,
}

fn settings_in(words: &str) -> Settings {
    words.split_whitespace().map(|word| word.split_once('=').unwrap_or((word, "on"))).collect()
}

impl Listing {
    /// Reads a fenced block of code.
    /// `info` holds its language, followed by the settings of the board to run it on.
    pub fn read(info: &str, text: &str) -> Option<Self> {
        let (language, words) = info.split_once(' ')?;
        let (_, key) = [("python", PROGRAM), ("xml", TREE), ("prolog", RULES)]
            .into_iter()
            .find(|it| it.0 == language)?;
        Some(Self {
            key,
            text: text.into(),
            settings: settings_in(words).with(EDIT, key).with_file(key, text),
        })
    }
}

impl Lesson {
    fn block(&self, kind: &str) -> Option<String> {
        self.blocks().find(|it| it.0 == kind).map(|it| it.1)
    }

    pub fn listing(&self) -> Option<Listing> {
        self.blocks().find_map(|(info, text)| Listing::read(info, &text))
    }

    /// Reads the settings of the lesson's figure, such as `board=cup`. After a line such as `graph:`,
    /// the rest is that setting's value. The value `listing` stands for the lesson's code.
    pub fn figure(&self) -> Option<Settings> {
        let text = self.block(FIGURE)?;
        let settings = match text.split_once(":\n") {
            Some((before, file)) => {
                let (words, key) = before.rsplit_once('\n').unwrap_or(("", before));
                settings_in(words).with(key, file)
            }
            None => settings_in(&text),
        };
        let listing = self.listing().filter(|it| settings.get(it.key) == Some("listing"));
        Some(listing.into_iter().fold(settings, |settings, it| settings.with(it.key, it.text)))
    }

    /// Reads the lesson's question. Each line after the prompt is `+ a right answer :: why` or
    /// `- a wrong one :: why not`.
    pub fn question(&self) -> Option<Question> {
        let mut question = Question { prompt: String::new(), options: Vec::new() };
        for line in self.block(QUESTION)?.lines().map(str::trim) {
            match (line.split_at_checked(2), question.options.last_mut()) {
                (Some((sign @ ("+ " | "- "), rest)), _) => {
                    let (text, feedback) = rest.split_once("::").unwrap_or((rest, ""));
                    question.options.push(Reply {
                        text: text.trim().into(),
                        feedback: feedback.trim().into(),
                        is_right: sign == "+ ",
                    });
                }
                (_, Some(option)) => option.feedback += &format!(" {line}"),
                (_, None) => question.prompt += &format!("{line}\n"),
            }
        }
        Some(question)
    }
}
