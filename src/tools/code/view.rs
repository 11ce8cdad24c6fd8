//! How the code editor looks.

use super::reference::Reference;
use super::{CodeEditor, CodeMessage, Starter};
use crate::base::language::Lang;
use crate::base::named::Named;
use crate::say;
use crate::sim::keys::{PLAYER, PROGRAM};
use crate::sim::program::Failure;
use crate::ui::editor::{Assistance, CodeField, Syntax, bottom_bar, code_keys, sources};
use crate::ui::icons::icon;
use crate::ui::panes::{Content, Framing, Panes, Slot};
use crate::ui::programs::Console;
use crate::ui::programs::view::output;
use crate::ui::widgets::{button, icon_button, menu, scroller};
use crate::ui::{Element, Field, Help, Page, Running, el, icons};

pub fn panes(editor: &CodeEditor, page: &Page, found: Option<&Failure>) -> Panes {
    let (lang, is_run) = (page.lang(), editor.is_run());
    let (console, reference) =
        (editor.console(lang), Reference::of(Starter::usual(editor.tab).unwrap_or(Starter::Team)));
    // Once the text has changed, a line of the last run may be another.
    let of_run = console.failure.as_ref().filter(|_| is_run == Some(true)).map(|it| &it.1);
    // A check plays other matches, so its error would only confuse somebody who is stepping through this one.
    let of_check = found.filter(|_| editor.shown_debugger().is_none());
    let fault = of_run
        .map(|it| (it, in_words(lang, it)))
        .or(of_check.map(|it| (it, say!(lang, "found-by-check", fault = in_words(lang, it)))));
    let below = match editor.shown_debugger().zip(editor.board.debuggee()) {
        Some((debugger, board)) => {
            debugger.pane(page, board, editor.are_cells_numbers(), is_run != Some(true))
        }
        None => Content::new(say!(lang, "console"), console_pane(lang, &console, is_run)),
    };
    let code = el("div.code-pane")
        .with((page.framing != Framing::InAssignment).then(|| starting_points(editor, page)))
        .with(code_field(editor, lang, fault, reference))
        .with(editor.bench.draft.status(page));
    let board = el("div.running-pane").with(editor.board.view(page, None));
    Panes {
        task: None,
        reference: Some(reference.view(lang)),
        code: Content::new(say!(lang, "program-code"), code).with_bar(editor.file_tabs(lang)),
        console: Some(below),
        board_slot: Slot::Board,
        board: Some(Content::new(say!(lang, "program-board"), board)),
        buttons: buttons(editor, page),
    }
}

fn buttons(editor: &CodeEditor, page: &Page) -> Element {
    let (lang, is_free) = (page.lang(), page.framing != Framing::InAssignment);
    let worded = |name, path, text: String, message: CodeMessage| {
        el("button").attr("name", name).on_click(message).with(icon(path)).with(text)
    };
    let run = worded("try", icons::PLAY, say!(lang, "run"), CodeMessage::Run)
        .attr("title", say!(lang, "key-run"));
    let debug = worded("debug", icons::BUG, say!(lang, "debug"), CodeMessage::ToggleDebugger);
    let stop = icon_button(icons::STOP, say!(lang, "stop"), CodeMessage::Stop).attr("name", "stop");
    let measure = button(say!(lang, "measure"), CodeMessage::Measure).attr("name", "measure");
    let mut trials = vec![
        run.attr("class", "primary"),
        debug.attr("aria-pressed", editor.shown_debugger().is_some()),
        stop.flag("disabled", editor.is_run().is_none()),
    ];
    trials.retain(|it| it.attribute("name") != Some("debug") || editor.board.debuggee().is_some());
    trials.extend((is_free && editor.is_a_match(page)).then_some(measure));
    let undo_buttons =
        editor.bench.undo_stack.buttons(lang, |is_redo| CodeMessage::Undo { is_redo });
    bottom_bar(page, trials, undo_buttons, [CodeMessage::Save, CodeMessage::Leave(None)])
}

/// Makes the row that chooses what is edited: which kind of work, for whom, and from which start.
fn starting_points(editor: &CodeEditor, page: &Page) -> Element {
    let lang = page.lang();
    let starters = Starter::ALL
        .iter()
        .filter(|it| it.tab() == editor.tab)
        .map(|&it| (it.name().into(), lang.label("starter", it)));
    let cast =
        Field::new("role", |role| CodeMessage::Cast(if role == PLAYER { PLAYER } else { PROGRAM }));
    let roles = [PROGRAM, PLAYER].map(|role| (role.into(), lang.label("role", role)));
    let role = (editor.tab == Starter::Player.tab())
        .then(|| menu(cast, editor.role(), roles).label(say!(lang, "role")));
    let editors =
        editor.bench.origin.tabs(page, PROGRAM, |key| CodeMessage::Leave(Some(key)).into());
    el("div.toolbar").with(el("div").with(editors)).with(role).with(sources(
        lang,
        starters.collect(),
        CodeMessage::StartFrom,
    ))
}

fn in_words(lang: Lang, failure: &Failure) -> String {
    match failure.is_exception() {
        true => lang.say(&failure.reason),
        false => say!(lang, "program-stops-here", reason = failure.reason),
    }
}

/// `fault` is the failure to mark at its line, with its words.
fn code_field(
    editor: &CodeEditor,
    lang: Lang,
    fault: Option<(&Failure, String)>,
    reference: Reference,
) -> Element {
    let (_, file) = editor.open_file();
    let is_here = |path: Option<&str>| path.unwrap_or_default() == file.path;
    let (failure, words) = fault.filter(|(it, _)| is_here(it.file.as_deref())).unzip();
    let debugger = editor.shown_debugger().filter(|_| editor.is_run() == Some(true));
    let frame = debugger.and_then(|it| it.frame()).filter(|it| is_here(it.file.as_deref()));
    let field = CodeField {
        syntax: Syntax::Python,
        label: say!(lang, "program-code"),
        document: &format!("{}/{}", editor.tab, file.path),
        text: &file.text,
        typing: Field::new("source", CodeMessage::Type),
        assistance: Assistance {
            undo: |is_redo| CodeMessage::Undo { is_redo }.into(),
            suggest: Box::new(move |line| reference.suggestions(line, lang)),
            pick_line: Some(|line| CodeMessage::DebugLine(line).into()),
        },
        faulty_line: failure.and_then(|it| it.line),
        fault: words.unwrap_or_default(),
        current_line: frame.map(|it| it.line),
    };
    field.view()
}

fn console_pane(lang: Lang, console: &Console, is_run: Option<bool>) -> Element {
    let entry = |(who, text): &(String, String)| {
        el("div.printed")
            .with(el("span.detail").with(&who[..]))
            .with(el("pre").with(text.trim_end()))
    };
    let failure = console.failure.as_ref().map(|(sentence, failure)| {
        el("div").with(output(failure)).with(el("p.warning").with(&sentence[..]))
    });
    let hint = match is_run {
        None => Some(say!(lang, "console-unrun")),
        Some(false) => Some(say!(lang, "console-outdated")),
        Some(true) => {
            (console.printed.is_empty() && failure.is_none()).then(|| say!(lang, "console-empty"))
        }
    };
    let lines = el("div")
        .with(el("div").with_all(console.printed.iter().map(entry)))
        .with(failure)
        .with(hint.map(|it| el("p.detail").with(it)));
    scroller("div.console")
        .attr("role", "group")
        .attr("aria-label", say!(lang, "console"))
        .with(lines)
}

pub fn help(lang: Lang) -> Help {
    let of_running = [
        (say!(lang, "key-run"), say!(lang, "help-run")),
        (say!(lang, "key-suggest"), say!(lang, "help-suggest")),
    ];
    let of_debugger = [
        ("← →".into(), say!(lang, "help-debug-step")),
        ("↑ ↓".into(), say!(lang, "help-debug-over")),
        (say!(lang, "key-pages"), say!(lang, "help-debug-tick")),
        (say!(lang, "key-line-number"), say!(lang, "help-debug-line")),
    ];
    Help {
        about: say!(lang, "about-code-editor"),
        keys: of_running.into_iter().chain(code_keys(lang)).chain(of_debugger).collect(),
        small_print: say!(lang, "about-drafts"),
    }
}
