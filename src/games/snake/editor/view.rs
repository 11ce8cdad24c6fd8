//! The scene editor: the position with its plans, the tools, and the scene's fields.

use itertools::Itertools;

use crate::base::geometry::Area;
use crate::base::language::{Lang, Translations, excerpt};
use crate::base::named::Named;
use crate::base::settings::Key;
use crate::games::snake::editor::properties::{OWN_TREE, SAVED_TREE};
use crate::games::snake::editor::{Property, SceneEditor, SceneMessage, Tool};
use crate::games::snake::rules::{Entrant, SnakeColour};
use crate::games::snake::scene::{CastTree, Measure, ShippedScene};
use crate::games::snake::screen::draw_start;
use crate::games::snake::settings::{
    BANDWIDTH, DELAY, DEPTH, LOSS, MESSAGES, PLAYER, ROLLOUTS, SCENE, SIGHT, SIZE, TICKS,
    write_in_full,
};
use crate::games::snake::{Match, Messages, Overlay, Player, Scene, Setup, Team};
use crate::say;
use crate::sim::Configurable;
use crate::sim::keys::{SEED, TREE};
use crate::ui::editor::{Editable, bottom_bar, sources};
use crate::ui::inspector::{Tab, tab_panel};
use crate::ui::match_screen::{MatchView, ViewState};
use crate::ui::picture::agent_colour;
use crate::ui::saved_work::SavedWork;
use crate::ui::viewport::tool;
use crate::ui::widgets::{
    badge, control, fields, group, heading, labelled, menu, menu_of, number, primary, toggle,
};
use crate::ui::{Action, Colour, Element, Field, Page, Picture, el};

pub fn picture(page: &Page, editor: &SceneEditor) -> Picture {
    let (scene, viewport) = (editor.scene(), &editor.viewport);
    let overlays = Vec::from_iter(
        scene.overlays.iter().chain([&Overlay::Paths]).map(|overlay| overlay.name()),
    );
    let mut picture = editor.preview.picture(&ViewState::still(page, &overlays));
    for Entrant { colour, start, .. } in scene.entrants() {
        let is_chosen = editor.tool == Tool::Start && colour == editor.colour;
        draw_start(
            &mut picture,
            start,
            agent_colour(colour as usize).faded(0.7),
            f64::from(is_chosen),
        );
    }
    if let Some(cell) = scene.check().err().and_then(|fault| fault.cell()) {
        picture.ring(cell.centre(), 0.9, Colour::WHITE.dashed(0.1));
    }
    picture.lines(
        viewport.cursor.map(|cell| viewport.lattice.outline(cell, 0.95)),
        Colour::WHITE.solid(0.1),
    );
    if viewport.is_zoomed() {
        Area { top_left: picture.top_left, size: picture.size } = viewport.window;
    }
    picture
}

pub fn fill(frame: Element, page: &Page, editor: &SceneEditor) -> Element {
    let (lang, bench, fault) = (page.lang(), &editor.bench, editor.scene().fault());
    let status = match fault.as_ref().or(editor.doubt.as_ref()) {
        Some(fault) => el("p.status.warning").with(lang.say(fault)),
        None => el("p.status").with(tool_hint(lang, editor)),
    };
    let shipped = ShippedScene::all()
        .filter_map(|it| Some((it.name.into(), it.load().title.as_ref()?.get(lang).into())));
    let starts = [("empty".into(), say!(lang, "empty-board"))].into_iter().chain(shipped).collect();
    let toolbar = [
        editor.viewport.zoom_buttons(lang, SceneMessage::Viewport),
        sources(lang, starts, SceneMessage::StartFrom),
    ];
    let body = tab_panel(Tab::CLOSED)
        .with(tools(lang, editor))
        .with(editor.scene().is_arena().then(|| el("p.detail").with(say!(lang, "is-arena"))))
        .with(
            (!editor.scene().is_arena() && !editor.scene().settings.has(SEED))
                .then(|| el("p.detail").with(say!(lang, "has-no-seed"))),
        )
        .with(snakes(page, editor.scene()))
        .with_all(words(lang, editor.scene()))
        .with_all(rules(lang, editor.scene()));
    let play = primary(say!(lang, "play"), Action::confirm(SceneMessage::Try))
        .attr("name", "try")
        .flag("disabled", fault.is_some());
    frame
        .flag("data-side", true)
        .with(bench.stage(page, toolbar, say!(lang, "scene-board"), status))
        .with(
            el("div.side")
                .with(bench.origin.tabs(page, SCENE, |key| SceneMessage::Leave(Some(key)).into()))
                .with(body),
        )
        .with(bottom_bar(
            page,
            vec![play],
            bench.undo_stack.buttons(lang, |is_redo| SceneMessage::Undo { is_redo }),
            [SceneMessage::Save, SceneMessage::Leave(None)],
        ))
}

fn tools(lang: Lang, editor: &SceneEditor) -> Element {
    let snakes = SnakeColour::ALL
        .iter()
        .map(|&colour| (Tool::Snake(colour), colour.name(), lang.label("snake-colour", colour)));
    let others = [
        (Tool::Food(5), "gold"),
        (Tool::Food(3), "silver"),
        (Tool::Food(1), "bronze"),
        (Tool::Wall, "block"),
        (Tool::Start, "entrance"),
        (Tool::Erase, "erase"),
    ];
    let others = others.map(|(it, name)| (it, name, lang.label("tool", name)));
    let pick = |(it, name, text)| {
        tool(
            name,
            text,
            it == editor.tool && !editor.viewport.is_panning,
            SceneMessage::PickTool(it),
        )
    };
    group("div.switches.tools", say!(lang, "tools")).with_all(snakes.chain(others).map(pick))
}

fn tool_hint(lang: Lang, editor: &SceneEditor) -> String {
    match editor.tool {
        Tool::Wall => say!(lang, "hint-walls"),
        Tool::Food(_) => say!(lang, "hint-food"),
        Tool::Snake(_) => say!(lang, "hint-snake"),
        Tool::Start => say!(lang, "hint-start"),
        Tool::Erase => say!(lang, "hint-erase-cells"),
    }
}

fn field(property: Property) -> Field {
    Field::new(property.name(), move |text| SceneMessage::Enter(property, text))
}

/// Makes a line for each snake, which shows who plays it and its points.
fn snakes(page: &Page, scene: &Scene) -> Element {
    let lang = page.lang();
    let line = |colour: SnakeColour| {
        let name = lang.label("snake-colour", colour);
        let mind = if colour == SnakeColour::Red {
            player_menu(lang, scene)
        } else {
            tree_menu(page, scene, colour)
        };
        let score =
            control("input", field(Property::Score(colour)), &scene.role(colour).score.to_string());
        [
            badge(name.chars().take(1).collect(), agent_colour(colour as usize)),
            mind.label(Property::Tree(colour).label(lang)),
            score.label(Property::Score(colour).label(lang)),
        ]
    };
    let headings = [
        el("span"),
        el("span.detail").with(say!(lang, "played-by")),
        el("span.detail").with(say!(lang, "points")),
    ];
    el("div.cast").with_all(headings).with_all(scene.colours().into_iter().flat_map(line))
}

fn player_menu(lang: Lang, scene: &Scene) -> Element {
    let bots = Player::BOTS.map(|bot| (bot.name().into(), lang.label("player", bot)));
    let options = [(String::new(), say!(lang, "a-person"))].into_iter().chain(bots);
    menu(field(Property::Setting(PLAYER)), scene.settings.get(PLAYER).unwrap_or_default(), options)
}

fn tree_menu(page: &Page, scene: &Scene, colour: SnakeColour) -> Element {
    let (lang, tree) = (page.lang(), scene.role(colour).tree);
    let works = Vec::from_iter(
        page.library
            .works()
            .into_iter()
            .filter(|work| work.game == Match::NAME && work.kind == TREE),
    );
    let saved = |work: &SavedWork| format!("{SAVED_TREE}{}", work.id);
    let current = match &tree {
        None => String::new(),
        Some(CastTree::Shipped(team)) => team.name().into(),
        Some(CastTree::Own(tree)) => works
            .iter()
            .find(|work| work.latest().text == tree.source)
            .map_or(OWN_TREE.into(), saved),
    };
    let teams = Team::ALL.iter().map(|&team| (team.name().into(), lang.label("team", team)));
    let own = (current == OWN_TREE).then(|| (OWN_TREE.into(), say!(lang, "own-tree")));
    let options =
        [(String::new(), say!(lang, "team-of-match"))].into_iter().chain(teams).chain(own);
    menu(
        field(Property::Tree(colour)),
        &current,
        options.chain(works.iter().map(|work| (saved(work), excerpt(&work.name)))),
    )
}

fn text_field(
    lang: Lang,
    tag: &'static str,
    property: Property,
    texts: &Option<Translations>,
) -> Element {
    let text = texts.as_ref().and_then(|it| it.only_in(lang)).unwrap_or_default();
    labelled(property.label(lang), control(tag, field(property), text))
}

fn words(lang: Lang, scene: &Scene) -> [Element; 4] {
    let switch = |&overlay: &Overlay| {
        toggle(
            lang.label("overlay", overlay),
            scene.overlays.contains(&overlay),
            SceneMessage::ToggleOverlay(overlay),
        )
        .attr("name", overlay.name())
    };
    let purpose = if scene.goal.is_some() {
        say!(lang, "overlays-as-hint")
    } else {
        say!(lang, "overlays-at-start")
    };
    [
        text_field(lang, "input", Property::Title, &scene.title),
        text_field(lang, "textarea", Property::Caption, &scene.caption),
        heading(purpose.clone()),
        group("div.switches", purpose).with_all(
            Overlay::ALL
                .iter()
                .filter(|it| {
                    scene.settings.has(SIGHT) || ![Overlay::Sight, Overlay::Beliefs].contains(it)
                })
                .map(switch),
        ),
    ]
}

fn rules(lang: Lang, scene: &Scene) -> [Option<Element>; 4] {
    let measures =
        Measure::ALL.iter().map(|&measure| (measure.name().into(), lang.label("goal", measure)));
    let measures = [(String::new(), say!(lang, "no-goal"))].into_iter().chain(measures);
    let goal =
        menu(field(Property::Measure), scene.goal.map_or("", |goal| goal.measure.name()), measures);
    let stars = scene
        .goal
        .map(|goal| control("input", field(Property::Stars), &goal.stars.iter().join(", ")));
    let usual = write_in_full(&Setup::default());
    let figure = |key: Key| {
        let placeholder = if key == SEED { "" } else { usual.get(key).unwrap_or_default() };
        (
            key,
            number(field(Property::Setting(key)), scene.settings.get(key).unwrap_or_default())
                .attr("placeholder", placeholder),
        )
    };
    let kinds = scene.settings.choice(MESSAGES).ok().flatten().unwrap_or(Messages::On);
    let messages =
        menu_of(field(Property::Setting(MESSAGES)), kinds, |kinds| lang.label("messages", kinds));
    let controls = vec![
        (SIZE, number(field(Property::Size), scene.size)),
        figure(TICKS),
        figure(SEED),
        (MESSAGES, messages),
        figure(LOSS),
        figure(DELAY),
        figure(SIGHT),
        figure(BANDWIDTH),
        figure(DEPTH),
        figure(ROLLOUTS),
    ];
    [
        Some(labelled(Property::Measure.label(lang), goal)),
        stars.map(|stars| labelled(Property::Stars.label(lang), stars)),
        scene.goal.map(|_| text_field(lang, "textarea", Property::Hint, &scene.hint)),
        Some(fields(lang, controls)),
    ]
}
