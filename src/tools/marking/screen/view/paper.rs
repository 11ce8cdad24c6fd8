//! One paper, opened: its files, what the lecturer can decide about it, and the outcome of its checks.

use itertools::Itertools;

use super::files::recipients;
use crate::base::language::{Lang, excerpt};
use crate::base::settings::Settings;
use crate::say;
use crate::tools::assignments::{FoundWork, Origin, Part};
use crate::tools::class::{FoundFile, Reading};
use crate::tools::marking::Paper;
use crate::tools::marking::decision::Version;
use crate::tools::marking::placing::choices;
use crate::tools::marking::screen::{MarkingMessage, MarkingScreen};
use crate::ui::keys::HEADING;
use crate::ui::widgets::{button, control, heading, labelled, menu, primary, scroller};
use crate::ui::{Element, Field, Handler, el};

/// The value of a menu of versions when the lecturer says that the part has none.
const MISSING: &str = "missing";

pub fn opened(lang: Lang, screen: &MarkingScreen, paper: &Paper) -> Element {
    let way = |settings: Settings, label| {
        button(label, MarkingMessage::Watch(settings.with(HEADING, &paper.student.name)))
            .attr("name", "watch")
    };
    let versions =
        paper.parts().iter().enumerate().map(|(place, part)| versions(lang, paper, place, part));
    let owner = recipients(lang, screen.class(), "give-paper", &paper.student.key());
    let decisions = el("div.findings")
        .with(
            el("section.stack")
                .with(heading(say!(lang, "files-handed-in")))
                .with(files(lang, paper))
                .with(labelled(say!(lang, "whose-files"), owner)),
        )
        .with(el("section.stack").with(heading(say!(lang, "versions-marked"))).with_all(versions))
        .with(
            el("section.stack")
                .with(heading(say!(lang, "your-own-grade")))
                .with(adjustment(lang, screen, paper)),
        );
    let keep = paper.is_decision_outdated().then(|| {
        let keep = button(say!(lang, "keep-decisions"), MarkingMessage::KeepDecisions);
        el("div.switches").with(keep.attr("name", "keep-decisions"))
    });
    el("div").with(keep).with(decisions).with(paper.findings(lang, &way))
}

fn files(lang: Lang, paper: &Paper) -> Element {
    let entry = |file: &FoundFile| {
        let doubt = match &file.reading {
            Reading::Understood => None,
            Reading::Doubtful(_) => Some(el("small").with(say!(lang, "not-understood"))),
        };
        let text =
            (!file.text.trim().is_empty()).then(|| scroller("pre.listing").with(&file.text[..]));
        let save = button(say!(lang, "save-file"), MarkingMessage::SaveFile(file.file.clone()))
            .attr("name", "save-file");
        el("details")
            .with(el("summary").with(&file.file.path[..]).with(doubt))
            .with(text)
            .with(el("div.switches").with(save))
    };
    let superseded = paper
        .student
        .superseded
        .iter()
        .map(|file| el("p.detail").with(say!(lang, "file-superseded", file)));
    let has_namesakes = !paper.student.files.iter().map(|file| &file.path).all_unique();
    el("div.handed-in")
        .with_all(paper.found.files.iter().map(entry))
        .with(has_namesakes.then(|| el("p.detail").with(say!(lang, "files-of-one-name"))))
        .with_all(superseded)
}

/// Makes the menu that says which of the student's works answers a part.
fn versions(lang: Lang, paper: &Paper, place: usize, part: &Part) -> Element {
    let choices = choices(&paper.found, part);
    let current = match paper.decision.versions.get(&part.name) {
        None => String::new(),
        Some(Version::Missing) => MISSING.into(),
        Some(Version::Text(text)) => choices
            .iter()
            .position(|it| it.text == *text)
            .map(|it| it.to_string())
            .unwrap_or_default(),
    };
    let found = match paper.placed.slots[place].answer().filter(|answer| !answer.is_chosen) {
        Some(answer) => say!(lang, "version-found", file = excerpt(&answer.file)),
        None => say!(lang, "version-unchosen"),
    };
    let label = |(number, work): (usize, &&FoundWork)| {
        let name = match &work.origin {
            Origin::Part { name, .. } => format!("{} › {}", work.file, excerpt(name)),
            Origin::Bare(_) => work.file.clone(),
        };
        (number.to_string(), format!("{}. {name}", number + 1))
    };
    let options = [(String::new(), found)].into_iter().chain(choices.iter().enumerate().map(label));
    let options = Vec::from_iter(options.chain([(MISSING.into(), say!(lang, "version-missing"))]));
    let (name, texts) =
        (part.name.clone(), Vec::from_iter(choices.iter().map(|it| it.text.clone())));
    let choose = Field::new("version", move |choice| {
        let text = choice.parse().ok().and_then(|it: usize| texts.get(it)).cloned();
        MarkingMessage::ChooseVersion(
            name.clone(),
            text.map(Version::Text).or((choice == MISSING).then_some(Version::Missing)),
        )
    });
    labelled(part.title.get(lang).into(), menu(choose, &current, options))
}

fn adjustment(lang: Lang, screen: &MarkingScreen, paper: &Paper) -> Element {
    let (grade, reason) = screen.form(paper, lang);
    let most = paper.terms.assignment.points();
    let typed = |tag, field: Field, value: &str| {
        control(tag, field.clone(), value).on(Handler::Input(field))
    };
    let grade = typed("input", Field::new("grade", MarkingMessage::TypeGrade), &grade)
        .attr("inputmode", "decimal");
    let reason = typed("textarea", Field::new("reason", MarkingMessage::TypeReason), &reason)
        .attr("class", "notes")
        .attr("rows", 2);
    let remove = paper.decision.adjustment.as_ref().map(|_| {
        button(say!(lang, "remove-adjustment"), MarkingMessage::RemoveAdjustment)
            .attr("name", "remove-adjustment")
    });
    el("div.stack")
        .with(labelled(say!(lang, "grade-out-of", most), grade))
        .with(labelled(say!(lang, "reason-for-student"), reason))
        .with(
            el("div.switches")
                .with(
                    primary(say!(lang, "adjust-grade"), MarkingMessage::Adjust)
                        .attr("name", "adjust"),
                )
                .with(remove),
        )
}
