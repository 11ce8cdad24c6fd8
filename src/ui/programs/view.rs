//! What a screen shows while a program is yet to run, is being waited for, or has failed.

use super::{Sandbox, Status};
use crate::base::language::{Lang, Phrase};
use crate::say;
use crate::sim::program::{Failure, Program};
use crate::ui::editor::{Syntax, listing};
use crate::ui::widgets::{button, primary};
use crate::ui::{Action, Element, el};

/// How long a wait must last before it is shown. Showing a shorter one would only make the page flicker.
pub const NOTICEABLE_MS: f64 = 400.0;

/// The code, and the button that runs it. A card that covers something is given `close`.
pub fn consent(
    lang: Lang,
    programs: &[Program],
    run: impl Into<Action>,
    close: Option<Action>,
) -> Element {
    let code = |program: &Program| {
        listing(Some(Syntax::Python), program.source())
            .attr("role", "group")
            .attr("aria-label", say!(lang, "program-code"))
    };
    el("div.card.consent")
        .with(el("p").with(say!(lang, "program-consent")))
        .with_all(programs.iter().map(code))
        .with(
            el("div.row").with(primary(say!(lang, "run"), run).attr("name", "run-program")).with(
                close.map(|close| button(say!(lang, "not-now"), close).attr("name", "not-now")),
            ),
        )
}

/// Makes the line that stands in for the card of [`consent`] while that is closed.
pub fn unrun(lang: Lang, show: impl Into<Action>) -> Element {
    el("div.running")
        .with(el("p").with(say!(lang, "program-needed")))
        .with(button(say!(lang, "see-the-code"), show).attr("name", "see-code"))
}

/// `waiting` says for what, once Python has started.
pub fn progress(
    lang: Lang,
    sandbox: &Sandbox,
    waiting: String,
    stop: impl Into<Action>,
) -> Element {
    let (text, share) = match sandbox.status() {
        Status::Loading(share) if share < 1.0 => (say!(lang, "python-loading"), Some(share)),
        Status::Closed | Status::Loading(_) => (say!(lang, "python-starting"), None),
        Status::Ready => (waiting, None),
    };
    let bar = share.map(|share| {
        el("progress")
            .attr("max", 100)
            .attr("value", (100.0 * share) as u32)
            .attr("aria-label", &text)
    });
    el("div.running")
        .attr("role", "status")
        .with(el("p").with(text))
        .with(bar)
        .with(button(say!(lang, "stop"), stop).attr("name", "stop-waiting"))
}

/// `sentence` says where and why.
pub fn failure(lang: Lang, sentence: String, retry: impl Into<Action>) -> Element {
    el("div.running.failed")
        .attr("role", "alert")
        .with(el("p.warning").with(sentence))
        .with(button(say!(lang, "try-again"), retry).attr("name", "retry"))
}

pub fn output(failure: &Failure) -> Option<Element> {
    // A traceback that has none of the student's lines only repeats the reason.
    let is_repeated =
        matches!(&failure.reason, Phrase::Verbatim(reason) if **reason == *failure.output);
    (!failure.output.is_empty() && !is_repeated).then(|| el("pre.output").with(&failure.output[..]))
}
