//! Settings, sharing and help. A dialog covers only the game, never the page that hosts it.

use super::widgets::{button, icon_button, labelled, menu, menu_of, primary, toggle};
use crate::app::{Action, App, Dialog, Effect, Field, Snippet};
use crate::named::Named;
use crate::settings::Key;
use crate::snake::SceneName;
use crate::view::node::el;
use crate::view::{Element, Handler, icons};

pub fn dialog(app: &App, dialog: Dialog) -> Element {
    let lang = app.lang();
    let (title, body) = match dialog {
        Dialog::Setup => (lang.setup(), setup(app)),
        Dialog::Share => (lang.share(), share(app)),
        Dialog::Help => (lang.help(), help(app)),
    };
    let top = el("div.top").with(el("h2").with(title.clone())).with(icon_button(
        icons::CLOSE,
        lang.close(),
        Action::Escape,
    ));
    let notice = app.notice.as_ref().map(|notice| lang.notice(notice));
    let window = el("div.dialog")
        .attr("role", "dialog")
        .attr("aria-label", title)
        .attr("tabindex", -1)
        .with(top)
        .with(body)
        .with(el("p.notice").attr("role", "alert").with(notice));
    el("div.backdrop").with(window)
}

fn setup(app: &App) -> Element {
    let (lang, setup) = (app.lang(), &app.settings.setup);
    let field = |key, control| labelled(lang.setting(key), control);
    let number = |key: Key, value: String| {
        let input =
            el("input").attr("name", key.name()).attr("inputmode", "numeric").attr("value", value);
        field(key, input.on(Handler::Change(Field::Setting(key))))
    };
    let scenes = SceneName::ALL
        .iter()
        .map(|scene| (scene.name().into(), scene.load().title.get(lang).into()));
    let scenes = [(String::new(), lang.no_scene())].into_iter().chain(scenes);
    let board =
        [(Key::Size, setup.size as usize), (Key::Snakes, setup.snakes), (Key::Food, setup.food)];
    let board =
        board.map(|(key, value)| setup.scene.is_none().then(|| number(key, value.to_string())));
    let fields = el("div.fields")
        .with(field(Key::Scene, menu(Key::Scene, setup.scene.map_or("", Named::name), scenes)))
        .with(field(Key::Team, menu_of(Key::Team, setup.team, |team| lang.team(team))))
        .with(field(Key::Player, menu_of(Key::Player, setup.player, |player| lang.player(player))))
        .with(field(
            Key::Messages,
            menu_of(Key::Messages, setup.messages, |kinds| lang.messages(kinds)),
        ))
        .with(number(Key::Loss, setup.channel.loss_percent.to_string()))
        .with(number(Key::Delay, setup.channel.delay.to_string()))
        .with_all(board)
        .with(number(Key::Ticks, setup.ticks.to_string()))
        .with(number(Key::Seed, setup.seed.to_string()))
        .with(button(lang.new_seed(), Action::NewSeed));
    let buttons = el("div.row")
        .with(toggle(lang.turn_buttons(), app.preferences.turn_buttons, Action::ToggleTurnButtons))
        .with(primary(lang.done(), Action::Escape));
    el("div.body").with(el("p.detail").with(lang.restarts())).with(fields).with(buttons)
}

fn share(app: &App) -> Element {
    let (lang, share) = (app.lang(), app.share());
    let address = el("input")
        .attr("name", "address")
        .attr("inputmode", "url")
        .attr("placeholder", &app.host.address)
        .attr("value", &app.preferences.public_address)
        .on(Handler::Input(Field::PublicAddress));
    let offer = |&snippet: &Snippet| {
        let text = el("textarea")
            .attr("name", snippet.name())
            .attr("rows", if snippet == Snippet::Link { 2 } else { 3 })
            .flag("readonly", true)
            .attr("value", share.snippet(snippet));
        let copy = button(lang.copy(), Action::Ask(Effect::Copy(snippet)));
        el("div.offer")
            .with(labelled(lang.snippet(snippet), text))
            .with(copy.attr("aria-label", lang.copy_this(&lang.snippet(snippet))))
    };
    el("div.body")
        .with(labelled(lang.public_address(), address))
        .with(share.is_private().then(|| el("p.detail").with(lang.private_address())))
        .with_all(Snippet::ALL.iter().map(offer))
        .with(el("div.row").with(primary(lang.download_page(), Action::Ask(Effect::DownloadPage))))
}

fn help(app: &App) -> Element {
    let lang = app.lang();
    let keys = [
        (lang.key_arrows(), lang.help_steer()),
        (lang.key_space(), lang.help_pause()),
        (lang.key_pages(), lang.help_step()),
        ("O".into(), lang.help_overlay()),
        ("1, 2, 3…".into(), lang.help_overlays()),
        ("F".into(), lang.help_food()),
        (lang.key_escape(), lang.help_escape()),
    ];
    let entries =
        keys.into_iter().flat_map(|(key, effect)| [el("dt").with(key), el("dd").with(effect)]);
    el("div.body")
        .attr("tabindex", 0)
        .with(el("p").with(lang.snake_rules()))
        .with(el("dl.keys").with_all(entries))
        .with(el("p.detail").with(lang.credit_thesis()))
}
