//! Reading a mail that has been saved as an `.eml` file.

use itertools::Itertools;
use mail_parser::{MessageParser, MimeHeaders};

use crate::base::format::zip::LazyFile;

pub struct Mail {
    /// The body, in each of the forms in which it was sent.
    pub text: String,
    pub attachments: Vec<LazyFile>,
}

impl Mail {
    pub fn read(bytes: &[u8]) -> Self {
        let Some(message) = MessageParser::default().parse(bytes) else {
            return Self { text: String::from_utf8_lossy(bytes).into(), attachments: Vec::new() };
        };
        let bodies = message.text_bodies().chain(message.html_bodies());
        let attachment = |part: &mail_parser::MessagePart| {
            let unnamed = if part.is_message() { "forwarded.eml" } else { "attachment" };
            LazyFile::in_memory(
                part.attachment_name().unwrap_or(unnamed).into(),
                part.contents().into(),
            )
        };
        Self {
            text: bodies.filter_map(|part| part.text_contents()).unique().join("\n\n"),
            attachments: message.attachments().map(attachment).collect(),
        }
    }

    /// Returns the body, followed by any attached texts.
    pub fn whole_text(self) -> String {
        let attached = self
            .attachments
            .iter()
            .filter_map(|it| String::from_utf8((it.read)(usize::MAX).ok()?).ok());
        [self.text.clone()].into_iter().chain(attached).join("\n\n")
    }
}
