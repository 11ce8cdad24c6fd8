//! The column beside the board: the inspector's tabs, the caption, and the overlays.

use crate::app::{Action, App};
use crate::named::Named;
use crate::settings::{Key, Overlay, Panel, Tab};
use crate::view::icons::{self, icon};
use crate::view::node::el;
use crate::view::widgets::{legend_entry, toggle};
use crate::view::{Element, inspector};

pub fn notes(app: &App) -> Option<Element> {
    let is_closed = app.tab() == Tab::Closed;
    let caption = app.table.view().caption(app).filter(|_| is_closed && app.shows(Panel::Caption));
    let switches = app.shows(Panel::Overlays).then(|| switches(app));
    let tabs = app.shows(Panel::Inspector).then(|| tabs(app));
    let is_needed = caption.is_some() || switches.is_some() || tabs.is_some();
    // Another class for each tab, so that each starts from its top.
    let body = el("div")
        .attr("class", format!("notes {}", app.tab().name()))
        .attr("tabindex", 0)
        .flag("data-scrolls", true)
        .with(inspector::panel(app))
        .with(switches)
        .with(caption)
        .with(app.shows(Panel::Overlays).then(|| legend(app)));
    is_needed.then(|| el("div.side").with(tabs).with(body))
}

fn tabs(app: &App) -> Element {
    let tab = |&tab: &Tab| {
        let value = if tab == Tab::Closed { "" } else { tab.name() };
        el("button")
            .attr("name", format!("tab-{}", tab.name()))
            .attr("aria-pressed", tab == app.tab())
            .on_click(Action::Set(Key::Inspect, value.into()))
            .with(app.lang().tab(tab))
    };
    el("div.tabs")
        .attr("role", "group")
        .attr("aria-label", app.lang().setting(Key::Inspect))
        .with_all(app.table.tabs().iter().map(tab))
}

fn switches(app: &App) -> Element {
    let lang = app.lang();
    let switch = |&overlay: &Overlay| {
        toggle(
            lang.overlay(overlay),
            app.overlays.contains(&overlay),
            Action::ToggleOverlay(overlay),
        )
        .attr("name", overlay.name())
    };
    let narrowed = app.selected.filter(|_| !app.overlays.is_empty()).map(|agent| {
        el("button.narrowed")
            .attr("title", lang.show_everyone())
            .on_click(Action::Set(Key::Agent, String::new()))
            .with(lang.only(&app.table.view().name(lang, agent)))
            .with(icon(icons::CLOSE))
    });
    el("div.switches")
        .attr("role", "group")
        .attr("aria-label", lang.overlays())
        .with_all(app.table.overlays().iter().map(switch))
        .with(narrowed)
}

fn legend(app: &App) -> Element {
    let layers = app.overlays.iter().copied().map(Some).chain([None]);
    let entries = layers.flat_map(|overlay| app.table.view().legend(app, overlay));
    el("ul.legend").with_all(entries.map(|(swatch, text)| legend_entry(swatch, text)))
}
