//! How the code editor looks.

use super::{CodeEditor, CodeMessage, Starter};
use crate::base::language::Lang;
use crate::base::named::Named;
use crate::say;
use crate::sim::keys::{PLAYER, PROGRAM};
use crate::ui::editor::{bottom_bar, code_field, sources};
use crate::ui::programs::Console;
use crate::ui::programs::view::output;
use crate::ui::widgets::{button, choice, menu, primary, scroller};
use crate::ui::{Element, Field, Help, Page, WorkEditor, el};

pub fn frame(editor: &CodeEditor, page: &Page, header: Option<Element>) -> Element {
    let lang = page.lang();
    let trials = [
        Some(
            primary(say!(lang, "run"), CodeMessage::Run)
                .attr("name", "try")
                .attr("title", say!(lang, "key-run")),
        ),
        Some(
            button(say!(lang, "stop"), CodeMessage::Stop)
                .attr("name", "stop")
                .flag("disabled", editor.is_run().is_none()),
        ),
        editor
            .is_a_match(page)
            .then(|| button(say!(lang, "measure"), CodeMessage::Measure).attr("name", "measure")),
    ];
    let undo_buttons =
        editor.bench.undo_stack.buttons(lang, |is_redo| CodeMessage::Undo { is_redo });
    let view = |text, shows_board| {
        choice(text, editor.shows_board == shows_board, CodeMessage::ShowBoard(shows_board))
    };
    let views = el("div.tabs.views")
        .with(view(say!(lang, "program-code"), false).attr("name", "show-code"))
        .with(view(say!(lang, "program-board"), true).attr("name", "show-board"));
    el("div.coding")
        .flag("data-shows-board", editor.shows_board)
        .with(header)
        .with(views)
        .with(code_pane(editor, page))
        .with(el("div.running-pane").with(editor.board.view(page, None)))
        .with(bottom_bar(
            lang,
            trials.into_iter().flatten().collect(),
            undo_buttons,
            [CodeMessage::Save, CodeMessage::Leave(None)],
        ))
}

fn code_pane(editor: &CodeEditor, page: &Page) -> Element {
    let lang = page.lang();
    let console = editor.board.running().map(|board| board.console(lang)).unwrap_or_default();
    let starters = Starter::ALL
        .iter()
        .filter(|it| it.tab() == editor.tab)
        .map(|&it| (it.name().into(), lang.label("starter", it)));
    let cast =
        Field::new("role", |role| CodeMessage::Cast(if role == PLAYER { PLAYER } else { PROGRAM }));
    let roles = [PROGRAM, PLAYER].map(|role| (role.into(), lang.label("role", role)));
    let role = (editor.tab == Starter::Player.tab())
        .then(|| menu(cast, editor.role(), roles).label(say!(lang, "role")));
    // Once the text has changed, the line may be another.
    let faulty_line = console
        .failure
        .as_ref()
        .and_then(|(_, it)| editor.program().line_in_source(it.file.as_deref(), it.line?))
        .filter(|_| editor.is_run() == Some(true));
    el("div.code-pane")
        .with(editor.bench.origin.tabs(page, PROGRAM, |key| CodeMessage::Leave(Some(key)).into()))
        .with(el("div.toolbar").with(el("div").with(role)).with(sources(
            lang,
            starters.collect(),
            CodeMessage::StartFrom,
        )))
        .with(code_field(
            Field::new("source", CodeMessage::Type),
            &say!(lang, "program-code"),
            editor.text(),
            faulty_line,
        ))
        .with(console_pane(lang, &console, editor.is_run()))
        .with(editor.bench.draft.status(page))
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

/// The module's reference, for this tab's job.
pub fn help(lang: Lang, tab: &str) -> Help {
    let names: &[(&str, &'static str)] = match Starter::usual(tab) {
        Some(Starter::Hex) => &[
            ("def act(view)", "hex-act"),
            ("view.agents, .goals, .tick", "hex-agents"),
            ("view.tiles[tile], .doors", "hex-tiles"),
            ("view.exits(tile), .neighbour(tile, side)", "hex-exits"),
            ("view.order_toward(tile, side)", "hex-order"),
            ("view.say(…), .draw(path, blocked, labels)", "say"),
        ],
        Some(Starter::Search) => &[
            ("def search(problem)", "search"),
            ("problem.start, .goal, .is_goal(cell)", "problem"),
            ("problem.successors(cell)", "successors"),
            ("def heuristic(cell, goal)", "heuristic"),
        ],
        _ => &[
            ("def act(view)", "act"),
            ("view.head, .heading, .body, .score, .seat, .team", "me"),
            ("view.food, .snakes, .size, .tick", "board"),
            ("view.blocked, .is_free(cell), .neighbours(cell)", "cells"),
            ("view.legal_moves(), .safe_moves()", "moves"),
            ("view.after(move), .move_to(cell)", "after"),
            ("view.send(body, to), .inbox", "mail"),
            ("view.say(…), .draw(path, blocked, labels)", "say"),
            ("view.position.step({seat: move})", "position"),
        ],
    };
    let keys = [
        (say!(lang, "key-run"), say!(lang, "help-run")),
        (say!(lang, "key-indent"), say!(lang, "help-indent")),
        ("Ctrl+/".into(), say!(lang, "help-comment")),
    ];
    let reference = names.iter().map(|&(code, name)| (code.into(), lang.label("reference", name)));
    Help {
        about: say!(lang, "about-code-editor"),
        keys: reference.chain(keys).collect(),
        small_print: say!(lang, "about-drafts"),
    }
}
