//! The libraries behind [`Documents`](super::Documents).

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use include_dir::{Dir, include_dir};
use itertools::Itertools;
use mail_parser::MessageParser;
use pulldown_cmark::{CodeBlockKind, Event, Options, Parser, Tag};
use serde_json::{Value, json};

use super::{END, TEXT};
use crate::base::format::zip;

static SHIPPED: Dir = include_dir!("$CARGO_MANIFEST_DIR/www/course");

pub fn answer(task: &str, text: &str) -> String {
    match task {
        "toml" => toml(text).to_string(),
        "markdown" => json!(markdown(text)).to_string(),
        "zip" => {
            let files: Vec<(String, String)> = serde_json::from_str(text).unwrap_or_default();
            BASE64_STANDARD.encode(zip::write(&Vec::from_iter(
                files.into_iter().map(|(name, text)| (name, 0o644, text.into())),
            )))
        }
        "mail" => MessageParser::default().parse(text).map_or(text.into(), |mail| {
            mail.parts.iter().filter_map(|part| part.text_contents()).join("\n\n")
        }),
        _ => {
            SHIPPED.get_file(text).and_then(|file| file.contents_utf8()).unwrap_or_default().into()
        }
    }
}

fn toml(text: &str) -> Value {
    match toml::from_str::<Value>(text) {
        Ok(value) => json!({"value": value}),
        Err(error) => {
            let before = text.bytes().take(error.span().map_or(0, |span| span.start));
            json!({"fault": error.message(), "line": 1 + before.filter(|&byte| byte == b'\n').count()})
        }
    }
}

/// Two strings for each piece. HTML in the text stays text.
fn markdown(text: &str) -> Vec<String> {
    let pieces = |event| match event {
        Event::Start(tag) => opening(tag).into(),
        Event::End(_) => vec![END.into(), String::new()],
        Event::Code(code) => ["code", "", TEXT, &code, END, ""].map(String::from).into(),
        Event::Text(text) | Event::Html(text) | Event::InlineHtml(text) => {
            vec![TEXT.into(), text.to_string()]
        }
        Event::HardBreak => ["br", "", END, ""].map(String::from).into(),
        _ => vec![TEXT.into(), " ".into()],
    };
    Parser::new_ext(text, Options::ENABLE_TABLES).flat_map(pieces).collect()
}

fn opening(tag: Tag) -> [String; 2] {
    let (name, detail) = match &tag {
        Tag::Heading { level, .. } => return [level.to_string(), String::new()],
        Tag::Paragraph | Tag::HtmlBlock => ("p", ""),
        Tag::BlockQuote(_) => ("blockquote", ""),
        Tag::CodeBlock(CodeBlockKind::Fenced(language)) => ("pre", &language[..]),
        Tag::CodeBlock(CodeBlockKind::Indented) => ("pre", ""),
        Tag::List(None) => ("ul", ""),
        Tag::List(Some(_)) => ("ol", ""),
        Tag::Item => ("li", ""),
        Tag::Table(_) => ("table", ""),
        Tag::TableHead => ("tr", "head"),
        Tag::TableRow => ("tr", ""),
        Tag::TableCell => ("td", ""),
        Tag::Emphasis => ("i", ""),
        Tag::Strong => ("b", ""),
        Tag::Link { dest_url, .. } => ("a", &dest_url[..]),
        _ => ("span", ""),
    };
    [name.into(), detail.into()]
}
