//! The debugger's pane: its buttons, what the present step does, and the variables.

use super::lights::Light;
use super::{DebugMessage, Debugger, Session};
use crate::base::language::Lang;
use crate::say;
use crate::sim::program::{Ending, Frame, SourceFile, Step, StepKind, Trace};
use crate::tools::code::CodeMessage;
use crate::ui::panes::Content;
use crate::ui::widgets::{icon_button, scroller, slider};
use crate::ui::{Debuggee, Element, Field, Page, el, icons, programs};

impl Debugger {
    /// `is_outdated` says whether the text in the editor has changed since it was run.
    pub fn pane(
        &self,
        page: &Page,
        board: &dyn Debuggee,
        are_cells_numbers: bool,
        is_outdated: bool,
    ) -> Content {
        let lang = page.lang();
        let body = scroller("div.debugger")
            .attr("role", "group")
            .attr("aria-label", say!(lang, "debugger"));
        let note = |text| el("p.detail").with(text);
        let Some(session) = &self.session else {
            let waiting = note(say!(lang, "debugger-idle"));
            return Content::new(say!(lang, "debugger"), body.with(waiting));
        };
        let moment = board.thought_in_words(lang, &session.thought);
        let body = match (&session.failure, session.trace.as_ref(), self.step()) {
            (Some(failure), ..) => {
                body.with(el("p.warning").with(say!(lang, "not-traced", failure)))
            }
            (_, Some(trace), Some(step)) => body
                .with(self.status(lang, moment, step))
                .with_all(warnings(lang, session, trace))
                .with(is_outdated.then(|| note(say!(lang, "debugger-outdated"))))
                .with(self.variables(lang, trace, step, are_cells_numbers)),
            (_, Some(trace), None) if trace.count == 0 => {
                body.with(note(say!(lang, "no-line-ran"))).with_all(warnings(lang, session, trace))
            }
            _ => body.with(programs::view::progress(
                lang,
                page.python.own(),
                say!(lang, "tracing", moment),
                CodeMessage::Stop,
            )),
        };
        Content::new(say!(lang, "debugger"), body).with_bar(controls(lang, session))
    }

    fn status(&self, lang: Lang, moment: String, step: &Step) -> Element {
        let frame = step.frames.first();
        let (line, result) = (frame.map_or(0, |it| it.line), &step.result);
        let (selector, deed) = match step.kind {
            StepKind::Line => ("span", say!(lang, "line-is-next", line)),
            StepKind::Return => ("span", say!(lang, "line-returns", line, result)),
            StepKind::Raise => ("span.warning", say!(lang, "line-raises", line, result)),
        };
        // A narrow screen shows the board in the place of the code, so the line is quoted.
        let files = SourceFile::split(self.program.source());
        let file = files
            .iter()
            .find(|it| it.path == frame.and_then(|it| it.file.as_deref()).unwrap_or_default());
        let quoted = file.and_then(|it| it.text.lines().nth((line as usize).checked_sub(1)?));
        el("p.step")
            .attr("role", "status")
            .with(el("b").with(moment))
            .with(" ")
            .with(el(selector).with(deed))
            .with(quoted.map(|it| el("code").with(it.trim())))
    }

    fn variables(
        &self,
        lang: Lang,
        trace: &Trace,
        step: &Step,
        are_cells_numbers: bool,
    ) -> Element {
        let lights = self.lights(are_cells_numbers);
        let earlier = self.session.as_ref().and_then(|it| trace.step(it.step.checked_sub(1)?));
        let scope = |title: String,
                     variables: &[(String, usize)],
                     before: Option<&[(String, usize)]>| {
            let row = |variable: &(String, usize)| {
                let (name, value) = (&variable.0, trace.values.get(variable.1)?);
                let light =
                    lights.iter().find(|it| it.name == name && std::ptr::eq(it.value, value));
                let length = value.length.filter(|_| value.text.contains('…'));
                let row = el("tr")
                    .flag("data-changed", before.is_some_and(|before| !before.contains(variable)))
                    .with(
                        el("th")
                            .attr("scope", "row")
                            .with(light.map_or(el("code").with(&name[..]), |it| switch(lang, it))),
                    )
                    .with(el("td").with(el("code").with(&value.text[..])).with(
                        length.map(|count| el("small").with(say!(lang, "item-count", count))),
                    ));
                Some(row)
            };
            let title =
                el("tr").with(el("th").attr("scope", "rowgroup").attr("colspan", 2).with(title));
            (!variables.is_empty())
                .then(|| el("tbody").with(title).with_all(variables.iter().filter_map(row)))
        };
        let of_call = |Frame { call, function, line, variables, .. }: &Frame| {
            let before = earlier.and_then(|it| it.frames.iter().find(|it| it.call == *call));
            scope(
                say!(lang, "in-function", function, line),
                variables,
                before.map(|it| &it.variables[..]),
            )
        };
        let globals =
            scope(say!(lang, "global-variables"), &step.globals, earlier.map(|it| &it.globals[..]));
        el("table.variables").with_all(step.frames.iter().map(of_call)).with(globals)
    }
}

/// Makes a variable's name into the button that lights its cells alone.
fn switch(lang: Lang, light: &Light) -> Element {
    el("button.light")
        .attr("name", format!("light-{}", light.name))
        .attr("aria-pressed", light.is_on)
        .attr("title", say!(lang, "light-cells"))
        .attr("style", format!("--light:{};--on-paper:{}", light.colour, light.colour.on_paper()))
        .on_click(CodeMessage::Debug(DebugMessage::Pick(light.name.into())))
        .with(el("code").with(light.name))
}

fn warnings(lang: Lang, session: &Session, trace: &Trace) -> impl Iterator<Item = Element> {
    // An exception is already named by the step that raises it.
    let failure = match &session.thought.ending {
        Ending::Failed(failure) if trace.raised != Some(session.step) => {
            Some(say!(lang, "call-fails", failure))
        }
        _ => None,
    };
    let cut = trace.cut_after.map(|count| match trace.raised {
        Some(_) => say!(lang, "trace-cut-before-error", count),
        None => say!(lang, "trace-cut", count),
    });
    let differs = trace.differs.then(|| say!(lang, "trace-differs"));
    [failure, cut, differs].into_iter().flatten().map(|text| el("p.hint").with(text))
}

fn controls(lang: Lang, session: &Session) -> Element {
    let last = session.trace.as_ref().map_or(0, |it| it.count.saturating_sub(1));
    let step = |name, path, label, is_forward, skips_calls| {
        icon_button(path, label, CodeMessage::Debug(DebugMessage::Step { is_forward, skips_calls }))
            .attr("name", name)
            .flag("disabled", session.step == if is_forward { last } else { 0 })
    };
    let go_to = Field::new("line", |step| {
        CodeMessage::Debug(DebugMessage::GoTo(step.parse().unwrap_or(0)))
    });
    let count = say!(lang, "step-of", step = session.step + 1, count = last + 1);
    el("div.stepping")
        .with(step("over-back", icons::OVER_BACK, say!(lang, "step-back-over"), false, true))
        .with(step("line-back", icons::LEFT, say!(lang, "line-back"), false, false))
        .with(step("line-forward", icons::RIGHT, say!(lang, "line-forward"), true, false))
        .with(step("over-forward", icons::OVER, say!(lang, "step-over"), true, true))
        .with(
            slider(go_to, say!(lang, "steps-of-call"), session.step, last)
                .attr("style", format!("--played:{}%", 100 * session.step / last.max(1))),
        )
        .with(session.trace.as_ref().map(|_| el("span.detail").with(count)))
}
