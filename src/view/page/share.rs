//! The Share dialog: links, snippets and files.

use crate::app::{Action, App, Effect, Field, Screen, Snippet};
use crate::base::named::Named;
use crate::view::html::el;
use crate::view::widgets::{button, labelled, primary, toggle};
use crate::view::{Element, Handler};

pub fn share(app: &App) -> Element {
    let (lang, share) = (app.lang(), app.share());
    let address = el("input")
        .attr("name", Field::PublicAddress.name())
        .attr("inputmode", "url")
        .attr("placeholder", &app.host.address)
        .attr("value", &app.preferences.public_address)
        .on(Handler::Input(Field::PublicAddress));
    let offer = |snippet: Snippet| {
        let text = el("textarea")
            .attr("name", snippet.name())
            .attr("rows", 2)
            .flag("readonly", true)
            .attr("value", share.snippet(snippet));
        let copy = button(lang.copy(), Action::Ask(Effect::Copy(snippet)));
        el("div.offer")
            .with(labelled(lang.snippet(snippet), text))
            .with(copy.attr("aria-label", lang.copy_this(&lang.snippet(snippet))))
    };
    let choice = |text, is_moment| {
        toggle(text, app.shares_moment == is_moment, Action::ShareMoment(is_moment))
    };
    let what = el("div.switches")
        .with(choice(lang.this_moment(), true))
        .with(choice(lang.these_settings(), false));
    let has_board = matches!(app.screen, Screen::Match | Screen::Lab(_) | Screen::LevelEditor(_));
    let files = el("div.switches")
        .with(primary(lang.download_page(), Action::Ask(Effect::DownloadPage)))
        .with(
            app.shows_match()
                .then(|| button(lang.save_replay(), Action::Save).attr("name", "save")),
        )
        .with(has_board.then(|| {
            button(lang.board_as("SVG"), Action::Ask(Effect::DownloadSvg)).attr("name", "svg")
        }))
        .with(has_board.then(|| {
            button(lang.board_as("PNG"), Action::Ask(Effect::DownloadPng)).attr("name", "png")
        }))
        .with(button(lang.open_file(), Action::Ask(Effect::Browse)));
    el("div.body")
        .with((app.shows_match() && app.table.has_history()).then_some(what))
        .with_all(share.snippets().map(offer))
        .with(labelled(lang.public_address(), address))
        .with(share.is_private().then(|| el("p.detail").with(lang.private_address())))
        .with(files)
}
