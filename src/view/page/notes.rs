//! The column beside the board: the inspector's tabs, the caption, and the overlays.

use crate::app::{Action, App};
use crate::base::named::Named;
use crate::say;
use crate::settings::{Key, Overlay, Panel, Tab};
use crate::view::html::el;
use crate::view::icons::icon;
use crate::view::widgets::{group, tabs, toggle};
use crate::view::{Element, editors, icons, inspector, widgets};

pub fn notes(app: &App) -> Option<Element> {
    let is_closed = app.tab() == Tab::Closed;
    let caption = app.table.view().caption(app).filter(|_| is_closed && app.shows(Panel::Caption));
    let switches = app.shows(Panel::Overlays).then(|| switches(app));
    let tabs = app
        .shows(Panel::Inspector)
        .then(|| tabs(app.lang(), app.table.tabs(), app.tab(), |lang, tab| lang.label("tab", tab)));
    let is_needed = caption.is_some() || switches.is_some() || tabs.is_some();
    let body = widgets::tab_panel(app.tab())
        .with(is_closed.then(|| editors::way_back(app)).flatten())
        .with(inspector::panel(app))
        .with(switches)
        .with(caption)
        .with(app.shows(Panel::Overlays).then(|| legend(app)));
    is_needed.then(|| el("div.side").with(tabs).with(body))
}

fn switches(app: &App) -> Element {
    let lang = app.lang();
    let switch = |&overlay: &Overlay| {
        toggle(
            lang.label("overlay", overlay),
            app.overlays.contains(&overlay),
            Action::ToggleOverlay(overlay),
        )
        .attr("name", overlay.name())
    };
    let narrowed = app.selected.filter(|_| !app.overlays.is_empty()).map(|agent| {
        el("button.narrowed")
            .attr("title", say!(lang, "show-everyone"))
            .on_click(Action::Set(Key::Agent, String::new()))
            .with(say!(lang, "only", name = app.table.view().name(lang, agent)))
            .with(icon(icons::CLOSE))
    });
    group("div.switches", say!(lang, "overlays"))
        .with_all(app.table.overlays().iter().map(switch))
        .with(narrowed)
}

fn legend(app: &App) -> Element {
    let layers = app.overlays.iter().copied().map(Some).chain([None]);
    widgets::legend(layers.flat_map(|overlay| app.table.view().legend(app, overlay)).collect())
}
