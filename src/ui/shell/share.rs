//! The ways to hand the current settings to somebody else.

use strum::{IntoStaticStr, VariantArray, VariantNames};

use super::{App, Settings};
use crate::base::format::escape;
use crate::base::named::Named;
use crate::ui::Dialog;

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray, VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum Snippet {
    Link,
    Iframe,
    Element,
}

pub struct Share {
    /// The stand-alone page: a folder, with its final slash, or an HTML file.
    page: String,
    settings: Settings,
}

impl App {
    pub(super) fn shares_moment(&self) -> bool {
        self.page.dialog == Some(Dialog::Share { is_moment: true })
            && self.screen().is_some_and(|it| it.has_moment())
    }

    pub fn share(&self) -> Share {
        let settings =
            self.screen().map(|screen| self.for_link(screen.shared(self.shares_moment())));
        let public = &self.page.preferences.public_address;
        let page = page_at(if public.is_empty() { &self.page.host.address } else { public });
        Share { page, settings: settings.unwrap_or_default().packed() }
    }
}

/// Makes a page's address of whatever a person may paste or type for it.
fn page_at(address: &str) -> String {
    let address = address.split(['?', '#']).next().unwrap_or_default().replace(' ', "%20");
    let scheme = if address.contains("://") { "" } else { "https://" };
    let is_whole =
        [".html", ".htm", "/"].iter().any(|end| address.to_ascii_lowercase().ends_with(end));
    format!("{scheme}{address}{}", if is_whole { "" } else { "/" })
}

impl Share {
    /// Whether the address works on this computer only.
    pub fn is_private(&self) -> bool {
        ["file:", "://localhost", "://127.", "://[::1]", "about:"]
            .iter()
            .any(|sign| self.page.contains(sign))
    }

    /// A page on a disk cannot load `embed.js`, so it offers no element.
    pub fn snippets(&self) -> impl Iterator<Item = Snippet> {
        Snippet::ALL
            .iter()
            .copied()
            .filter(|&it| it != Snippet::Element || !self.page.starts_with("file:"))
    }

    pub fn snippet(&self, snippet: Snippet) -> String {
        match snippet {
            Snippet::Link => format!("{}{}", self.page, self.settings.to_link()),
            Snippet::Iframe => format!(
                r#"<iframe src="{}" title="Vivarium" width="100%" height="600" style="border:0" allow="fullscreen"></iframe>"#,
                escape(&self.snippet(Snippet::Link))
            ),
            Snippet::Element => {
                let folder = self.page.trim_end_matches(|sign| sign != '/');
                let script =
                    format!(r#"<script type="module" src="{}embed.js"></script>"#, escape(folder));
                format!("{script}\n<vivarium-game{}></vivarium-game>", self.attributes())
            }
        }
    }

    fn attributes(&self) -> String {
        self.settings.pairs().map(|(key, value)| format!(r#" {key}="{}""#, escape(value))).collect()
    }
}

/// `vivarium.html`, with these settings on its element in place of any that it had.
pub fn single_file_with(page: &str, share: &Share) -> Option<String> {
    let (before, rest) = page.split_once("<vivarium-game ")?;
    // The element's first child is its fallback message.
    let after = &rest[rest.find("<p ")?..];
    Some(format!("{before}<vivarium-game standalone{}>{after}", share.attributes()))
}
