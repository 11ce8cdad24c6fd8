//! The level editor: the true map, the tools, and the level's figures.

use super::{bottom_bar, start_menu, tabs};
use crate::app::{Action, App, Field, LevelEditor, Property, Tool};
use crate::base::geometry::Area;
use crate::base::language::Lang;
use crate::base::named::Named;
use crate::games::hex::rules::World;
use crate::games::hex::{LEVEL_NAMES, Team, level_titles};
use crate::say;
use crate::settings::{Editor, Tab};
use crate::view::hex::map::{Map, PLATE, draw_agent, ends};
use crate::view::html::el;
use crate::view::page::toast;
use crate::view::palette::Palette;
use crate::view::viewport::{tool, zoom_buttons};
use crate::view::widgets::{button, control, group, labelled, number, primary};
use crate::view::{Colour, Element, Picture, widgets};

pub fn picture(app: &App, editor: &LevelEditor) -> Picture {
    let (world, grid) = (World::new(editor.level.clone().into()), editor.level.grid);
    let map = Map {
        world: &world,
        known_map: None,
        shows_truth: true,
        palette: Palette::of(app.theme()),
    };
    let mut picture = map.ground();
    map.markings(&mut picture);
    map.sides(&mut picture);
    for (agent, &tile) in editor.level.agents.iter().enumerate() {
        draw_agent(&mut picture, agent, grid.centre(tile));
    }
    if let Some((tile, side)) = editor.door.filter(|_| editor.tool == Tool::Plate) {
        picture.ring(grid.middle(tile, side), 0.36, PLATE.dashed(0.05));
    }
    if let Some(tile) = editor.viewport.cursor {
        picture.line(editor.viewport.lattice.outline(tile, 0.85), Colour::WHITE.dashed(0.05));
        let side = ends(grid, tile, editor.side).map(|end| grid.centre(tile).toward(end, 0.8));
        picture.lines(
            editor.tool.draws_sides().then(|| side.to_vec()),
            Colour::rgb(0xffd60a).solid(0.1),
        );
    }
    Area { top_left: picture.top_left, size: picture.size } = editor.viewport.window;
    picture
}

/// For a screen reader.
pub fn news(lang: Lang, editor: &LevelEditor) -> String {
    editor.viewport.cursor.map_or(String::new(), |tile| {
        format!("{} {}", say!(lang, "cursor-on", tile), editor.side.name())
    })
}

pub fn fill(frame: Element, app: &App, editor: &LevelEditor) -> Element {
    let (lang, fault) = (app.lang(), editor.level.check().err());
    let status = match &fault {
        Some(fault) if editor.tool != Tool::Plate => el("p.status.warning").with(lang.say(fault)),
        _ => el("p.status").with(tool_hint(lang, editor.tool, editor.door.is_some())),
    };
    let shipped = LEVEL_NAMES
        .iter()
        .zip(level_titles())
        .map(|(&name, title)| (name.into(), title.get(lang).into()));
    let sources =
        [("blank".into(), say!(lang, "blank-level"))].into_iter().chain(shipped).collect();
    let pane = el("div.pane")
        .with(el("div.toolbar").with(zoom_buttons(lang, &editor.viewport)).with(start_menu(
            lang,
            editor.earlier.text.is_some(),
            sources,
        )))
        .with(el("div.fill").with(widgets::board(say!(lang, "level-board"), true)))
        .with(el("div").attr("role", "status").with(status));
    let pick = |&it: &Tool| {
        tool(
            it.name(),
            lang.label("tool", it),
            it == editor.tool && !editor.viewport.is_panning,
            Action::PickTool(it),
        )
    };
    let notes = widgets::tab_panel(Tab::Closed)
        .with(group("div.switches.tools", say!(lang, "tools")).with_all(Tool::ALL.iter().map(pick)))
        .with_all(properties(lang, editor));
    let trial = |(team, text): (Team, String)| {
        let make = if team == Team::Report { primary } else { button };
        make(text, Action::TryDraft(team.name()))
            .attr("name", team.name())
            .flag("disabled", fault.is_some())
    };
    let trials = [
        (Team::Report, say!(lang, "test-report")),
        (Team::Expert, say!(lang, "test-expert")),
        (Team::Human, say!(lang, "play")),
    ];
    frame
        .flag("data-side", true)
        .with(el("div.stage").with(pane).with(toast(app)))
        .with(el("div.side").with(tabs(app, Editor::Level)).with(notes))
        .with(bottom_bar(lang, &|way| editor.history.can_go(way), trials.map(trial).into()))
}

fn properties(lang: Lang, LevelEditor { level, seed, .. }: &LevelEditor) -> [Element; 4] {
    let text = |property, value: &str| {
        labelled(lang.label("property", property), control("input", Field::Level(property), value))
    };
    let whole = |property, value: Option<u32>| {
        let value = value.map_or(String::new(), |value| value.to_string());
        labelled(
            lang.label("property", property),
            number(Field::Level(property), value).attr("placeholder", say!(lang, "no-limit")),
        )
    };
    let figures = el("div.fields")
        .with(whole(Property::Columns, Some(level.grid.0.width as u32)))
        .with(whole(Property::Rows, Some(level.grid.0.height as u32)))
        .with(whole(Property::Vision, level.vision))
        .with(whole(Property::MaxTurns, Some(level.max_turns)));
    let next = Action::Enter(Field::Level(Property::Seed), seed.wrapping_add(1).to_string());
    let generator = el("div.offer")
        .with(whole(Property::Seed, Some(*seed)))
        .with(button(say!(lang, "generate"), next).attr("name", "generate"));
    [
        figures,
        generator,
        text(Property::Name, &level.name),
        text(Property::Idea, level.idea.as_ref().map_or("", |idea| idea.get(lang))),
    ]
}

/// `has_door` says whether a door is chosen, for plates to be linked to.
fn tool_hint(lang: Lang, tool: Tool, has_door: bool) -> String {
    match tool {
        Tool::Plate if has_door => say!(lang, "hint-plates"),
        Tool::Plate => say!(lang, "hint-door-first"),
        Tool::PlateDoor => say!(lang, "hint-plate-door"),
        Tool::Erase => say!(lang, "hint-erase"),
        Tool::Wall | Tool::Window | Tool::Door | Tool::HiddenDoor => say!(lang, "hint-sides"),
        Tool::Agent | Tool::Goal | Tool::Forbidden => say!(lang, "hint-tiles"),
    }
}
