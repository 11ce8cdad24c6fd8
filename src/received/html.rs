//! Reading the HTML that a course platform makes of a text box, and our own downloaded page.

use html_escape::decode_html_entities;
use itertools::Itertools;

use crate::base::settings::Settings;

/// Decodes entities such as `&lt;`. Text boxes indent with no-break spaces, which become plain ones.
pub fn decode_entities(html: &str) -> String {
    decode_html_entities(html).replace('\u{a0}', " ")
}

/// Returns the text that a browser would show, with a new line for each paragraph or break.
pub fn html_text(html: &str) -> String {
    let mut text = String::new();
    for piece in html.split('<') {
        let (tag, after_tag) = piece.split_once('>').unwrap_or(("", piece));
        if tag.starts_with("br") || ["/p", "/div", "/li"].contains(&tag) {
            text.push('\n');
        }
        text.push_str(after_tag);
    }
    decode_entities(&text)
}

/// Returns the attributes of a page's `<vivarium-game>` element.
pub fn attributes_in(html: &str) -> Option<Settings> {
    let tag = html.split_once("<vivarium-game ")?.1.split('>').next()?;
    let pairs = tag.split('"').tuples().map(|(name, value)| {
        (name.trim_end_matches('=').rsplit(' ').next().unwrap_or(name), decode_entities(value))
    });
    Some(pairs.collect())
}
