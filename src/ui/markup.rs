//! Elements written out, as a web page that stands alone.

use super::{Element, Html};
use crate::base::format::escape;
use crate::base::language::Lang;
use crate::base::named::Named;

/// The tag that marks a page as one of ours, so that somebody else's page is never overwritten.
pub const GENERATOR: &str = r#"<meta name="generator" content="Vivarium">"#;

const STYLES: &str = include_str!("../../www/report.css");

pub fn web_page(lang: Lang, title: &str, body: Element) -> String {
    format!(
        "<!doctype html>\n<html lang=\"{}\"><head><meta charset=\"utf-8\">{GENERATOR}\
         <meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\
         <title>{}</title><style>{STYLES}</style></head>\n<body>{}</body></html>\n",
        lang.name(),
        escape(title),
        written(body)
    )
}

pub fn written(element: Element) -> String {
    let mut text = String::new();
    write(&element.into(), &mut text);
    text
}

fn write(node: &Html, out: &mut String) {
    match node {
        Html::Text(text) => *out += &escape(text),
        Html::Element(element) => {
            let attributes = element
                .attributes
                .iter()
                .map(|(name, value)| format!(" {name}=\"{}\"", escape(value)));
            *out += &format!("<{}{}>", element.tag, String::from_iter(attributes));
            element.children.iter().for_each(|child| write(child, out));
            if !["br", "img"].contains(&element.tag) {
                *out += &format!("</{}>", element.tag);
            }
        }
    }
}
