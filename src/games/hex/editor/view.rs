//! The level editor: the true map, the tools, and the level's figures.

use super::{LevelEditor, LevelMessage, Property, Tool};
use crate::base::geometry::Area;
use crate::base::language::{Lang, Translations};
use crate::base::named::Named;
use crate::games::hex::rules::World;
use crate::games::hex::screen::map::{Map, PLATE, draw_agent, ends};
use crate::games::hex::settings::LEVEL;
use crate::games::hex::{LEVEL_NAMES, Team, level_titles};
use crate::say;
use crate::ui::editor::{bottom_bar, sources};
use crate::ui::inspector::{Tab, tab_panel};
use crate::ui::picture::Palette;
use crate::ui::viewport::tool;
use crate::ui::widgets::{button, control, group, labelled, number, primary};
use crate::ui::{Action, Colour, Element, Field, Page, Picture, el};

pub fn picture(page: &Page, editor: &LevelEditor) -> Picture {
    let (world, grid) = (World::new(editor.bench.work.clone().into()), editor.bench.work.grid);
    let map = Map {
        world: &world,
        known_map: None,
        shows_truth: true,
        palette: Palette::of(page.theme()),
    };
    let mut picture = map.ground();
    map.markings(&mut picture);
    map.sides(&mut picture);
    for (agent, &tile) in editor.bench.work.agents.iter().enumerate() {
        draw_agent(&mut picture, agent, grid.centre(tile));
    }
    if let Some((tile, side)) = editor.chosen_door().filter(|_| editor.tool == Tool::Plate) {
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

pub fn fill(frame: Element, page: &Page, editor: &LevelEditor) -> Element {
    let (lang, fault) = (page.lang(), editor.bench.work.check().err());
    let status = match &fault {
        Some(fault) if editor.tool != Tool::Plate => el("p.status.warning").with(lang.say(fault)),
        _ => el("p.status").with(tool_hint(lang, editor.tool, editor.chosen_door().is_some())),
    };
    let shipped = LEVEL_NAMES
        .iter()
        .zip(level_titles())
        .map(|(&name, title)| (name.into(), title.get(lang).into()));
    let starts = [("blank".into(), say!(lang, "blank-level"))].into_iter().chain(shipped).collect();
    let toolbar = [
        editor.viewport.zoom_buttons(lang, LevelMessage::Viewport),
        sources(lang, starts, LevelMessage::StartFrom),
    ];
    let pick = |&it: &Tool| {
        tool(
            it.name(),
            lang.label("tool", it),
            it == editor.tool && !editor.viewport.is_panning,
            LevelMessage::PickTool(it),
        )
    };
    let body = tab_panel(Tab::CLOSED)
        .with(group("div.switches.tools", say!(lang, "tools")).with_all(Tool::ALL.iter().map(pick)))
        .with_all(properties(lang, editor));
    let trial = |(team, text): (Team, String)| {
        let make = if team == Team::Report { primary } else { button };
        make(text, Action::confirm(LevelMessage::Try(team)))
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
        .with(editor.bench.stage(page, toolbar, say!(lang, "level-board"), status))
        .with(
            el("div.side")
                .with(
                    editor
                        .bench
                        .origin
                        .tabs(page, LEVEL, |key| LevelMessage::Leave(Some(key)).into()),
                )
                .with(body),
        )
        .with(bottom_bar(
            page,
            trials.map(trial).into(),
            editor.bench.undo_stack.buttons(lang, |is_redo| LevelMessage::Undo { is_redo }),
            [LevelMessage::Save, LevelMessage::Leave(None)],
        ))
}

fn properties(lang: Lang, editor: &LevelEditor) -> [Element; 5] {
    let (level, seed) = (editor.level(), &editor.seed);
    let field = |property: Property| {
        Field::new(property.name(), move |text| LevelMessage::Enter(property, text))
    };
    let text = |property, value: &str| {
        labelled(lang.label("property", property), control("input", field(property), value))
    };
    let whole = |property, value: Option<u32>| {
        let value = value.map_or(String::new(), |value| value.to_string());
        let placeholder =
            if property == Property::Vision { say!(lang, "no-limit") } else { String::new() };
        labelled(
            lang.label("property", property),
            number(field(property), value).attr("placeholder", placeholder),
        )
    };
    let figures = el("div.fields")
        .with(whole(Property::Cols, Some(level.grid.0.width as u32)))
        .with(whole(Property::Rows, Some(level.grid.0.height as u32)))
        .with(whole(Property::Vision, level.vision))
        .with(whole(Property::MaxTurns, Some(level.max_turns)));
    let translated = |property, texts: &Option<Translations>| {
        text(property, texts.as_ref().and_then(|it| it.only_in(lang)).unwrap_or_default())
    };
    let generator = el("div.offer").with(whole(Property::Seed, Some(*seed))).with(
        button(say!(lang, "generate"), Action::confirm(LevelMessage::Generate))
            .attr("name", "generate"),
    );
    [
        figures,
        generator,
        text(Property::Name, &level.name),
        translated(Property::Title, &level.title),
        translated(Property::Idea, &level.idea),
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
