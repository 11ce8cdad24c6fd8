//! The Share dialog: links, snippets and files.

use crate::app::{Action, App, Effect, Field, Screen, Snippet};
use crate::base::named::Named;
use crate::say;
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
        let copy = button(say!(lang, "copy"), Action::Ask(Effect::Copy(snippet)));
        el("div.offer").with(labelled(lang.label("snippet", snippet), text)).with(
            copy.attr("aria-label", say!(lang, "copy-this", what = lang.label("snippet", snippet))),
        )
    };
    let choice = |text, is_moment| {
        toggle(text, app.shares_moment == is_moment, Action::ShareMoment(is_moment))
    };
    let what = el("div.switches")
        .with(choice(say!(lang, "this-moment"), true))
        .with(choice(say!(lang, "these-settings"), false));
    let has_board = matches!(app.screen, Screen::Match | Screen::Lab(_) | Screen::LevelEditor(_));
    let files = el("div.switches")
        .with(primary(say!(lang, "download-page"), Action::Ask(Effect::DownloadPage)))
        .with(
            app.shows_match()
                .then(|| button(say!(lang, "save-replay"), Action::Save).attr("name", "save")),
        )
        .with(has_board.then(|| {
            button(say!(lang, "board-as", format = "SVG"), Action::Ask(Effect::DownloadSvg))
                .attr("name", "svg")
        }))
        .with(has_board.then(|| {
            button(say!(lang, "board-as", format = "PNG"), Action::Ask(Effect::DownloadPng))
                .attr("name", "png")
        }))
        .with(button(say!(lang, "open-file"), Action::Ask(Effect::Browse)));
    el("div.body")
        .with((app.shows_match() && app.table.has_history()).then_some(what))
        .with_all(share.snippets().map(offer))
        .with(labelled(say!(lang, "public-address"), address))
        .with(share.is_private().then(|| el("p.detail").with(say!(lang, "private-address"))))
        .with(files)
}
