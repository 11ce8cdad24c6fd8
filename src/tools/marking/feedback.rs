//! What a student, or their marker, is told of a paper.

use super::Paper;
use crate::base::format::file_name;
use crate::base::language::Lang;
use crate::base::settings::Settings;
use crate::tools::assignments::{Grading, Part, report};
use crate::ui::keys::OVERLAY;
use crate::ui::markup::web_page;
use crate::ui::widgets::heading;
use crate::ui::{Element, el};
use crate::{phrase, say};

/// Makes a link or button that opens a match, from its settings and a label.
pub type Way<'a> = &'a dyn Fn(Settings, String) -> Element;

impl Paper {
    pub(super) fn findings(&self, lang: Lang, way: Way) -> Element {
        let section = |(part, grading): (&Part, &Option<Grading>)| {
            let to_match = |check: usize, seed, label| {
                let work = &grading.as_ref().expect("only a part that was run has matches").work;
                way(
                    part.checks[check].stage(seed).unwrap().with_work(work).with(OVERLAY, "paths"),
                    label,
                )
            };
            let points =
                report::out_of(lang, grading.as_ref().and_then(Grading::points), part.points());
            let seed = None;
            el("section")
                .with(
                    el("h3")
                        .with(el("span").with(part.title.get(lang)))
                        .with(el("span").with(points)),
                )
                .with(report::checks(
                    lang,
                    part,
                    grading.as_ref().map_or(&[], |it| &it.outcomes),
                    &to_match,
                ))
                .with(seed.map(|seed| {
                    el("div.switches").with(to_match(0, seed, say!(lang, "watch-this-part")))
                }))
        };
        let prose = (!self.prose.is_empty()).then(|| {
            el("section")
                .with(heading(say!(lang, "students-words")))
                .with(el("p.prose-kept").with(&self.prose[..]))
        });
        el("div.findings")
            .with_all(self.errors().iter().map(|error| el("p.warning").with(lang.say(error))))
            .with_all(self.remarks.iter().map(|remark| el("p.detail").with(lang.say(remark))))
            .with_all(self.assignment.parts.iter().zip(&self.gradings).map(section))
            .with(prose)
    }

    /// Writes the student's feedback as a web page. `link` gives the address of a match.
    pub fn feedback(&self, lang: Lang, link: &dyn Fn(Settings) -> String) -> String {
        let title = self.assignment.title.get(lang);
        let grade = report::out_of(lang, self.grade(), self.assignment.points());
        let body = el("main")
            .with(el("h1").with(title))
            .with(el("h2").with(lang.say(&phrase!("in-place", place = self.name, fault = grade))))
            .with(self.findings(lang, &|settings, label| {
                el("a").attr("href", link(settings)).with(label)
            }));
        web_page(lang, &format!("{title} · {}", self.name), body)
    }

    /// Returns the file name for the feedback page. It starts with the student's place in the
    /// class, since two names may differ only in characters that a file name cannot hold.
    pub fn feedback_name(&self, place: usize) -> String {
        let id = if self.id == self.name { "" } else { &self.id };
        format!("{:03}-{}", place + 1, file_name(&format!("{} {id}", self.name), "html"))
    }
}
