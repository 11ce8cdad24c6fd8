//! The parts of the page that belong to the hex game.

use super::colour_of;
use crate::app::{Action, App, Field, HexView, PlayState};
use crate::base::language::Lang;
use crate::base::named::Named;
use crate::games::hex::agents::Score;
use crate::games::hex::rules::{Agent, Barrier, Floor, Outcome};
use crate::games::hex::words::{hex_ending, hex_result, score_sum};
use crate::games::hex::{Border, LEVEL_NAMES, Team, agent_letter, level_titles};
use crate::say;
use crate::settings::{Key, Overlay};
use crate::view::game::Legend;
use crate::view::html::el;
use crate::view::widgets::{badge, button, group, icon_button, menu, primary, toggle};
use crate::view::{Element, icons, search, widgets};

/// With more agents, only their letters fit.
const MOST_DESCRIBED: usize = 6;

pub fn team(app: &App, table: &HexView) -> Element {
    let (lang, world, thought) =
        (app.lang(), table.game().world(), table.playback.thinking().as_ref());
    let mode = thought.and_then(|it| {
        if it.passes > 0 {
            Some(say!(lang, "thinking"))
        } else {
            Some(lang.label("mode", it.mode?))
        }
    });
    let clock = el("div.clock")
        .with(
            el("span.time")
                .attr("title", say!(lang, "turn-limit", limit = world.level().max_turns))
                .with(say!(lang, "turn-of", turn = world.turn())),
        )
        .with(el("span.detail").with(
            mode.unwrap_or_else(|| say!(lang, "turn-limit", limit = world.level().max_turns)),
        ));
    let chosen = if table.has_human() { Some(table.active) } else { app.selected };
    let member = |agent: Agent| {
        let task = thought.and_then(|thought| thought.tasks[agent]);
        let is_home = world.level().floors[world.agents()[agent]] == Floor::Goal
            && task.is_none_or(|it| it.tile == world.agents()[agent]);
        let doing = if is_home {
            Some(say!(lang, "on-goal"))
        } else {
            task.map(|task| lang.say(&task.purpose))
        };
        el("button.score")
            .attr("aria-pressed", chosen == Some(agent))
            .attr(
                "aria-label",
                format!("{} {}", agent_letter(agent), doing.as_deref().unwrap_or_default()),
            )
            .on_click(Action::Select(agent))
            .with(badge(agent_letter(agent), colour_of(agent)))
            .with(
                doing
                    .filter(|_| world.agents().len() <= MOST_DESCRIBED)
                    .map(|doing| el("span.detail").with(doing)),
            )
    };
    group("div.scores.team", lang.label("setting", Key::Team))
        .with(clock)
        .with_all((0..world.agents().len()).map(member))
}

/// The place of the level among those that ship.
fn level_number(table: &HexView) -> Option<usize> {
    let level = table.game().world().level();
    LEVEL_NAMES
        .iter()
        .position(|&name| name == level.name)
        .filter(|&index| level.title.as_ref() == Some(&level_titles()[index]))
}

pub fn level_menu(lang: Lang, table: &HexView) -> Element {
    let (number, level) = (level_number(table), table.game().world().level());
    let shipped = LEVEL_NAMES.iter().zip(level_titles()).zip(1..);
    let shipped = shipped
        .map(|((&name, title), place)| (name.into(), format!("{place}. {}", title.get(lang))));
    let own_name = level.title.as_ref().map_or(&level.name[..], |title| title.get(lang));
    let own = number.is_none().then(|| {
        (String::new(), if own_name.is_empty() { say!(lang, "own-level") } else { own_name.into() })
    });
    menu(
        Field::Setting(Key::Level),
        number.map_or("", |index| LEVEL_NAMES[index]),
        own.into_iter().chain(shipped),
    )
}

fn go_to_level(table: &HexView, offset: isize) -> Option<Action> {
    let name = LEVEL_NAMES.get(level_number(table)?.checked_add_signed(offset)?)?;
    Some(Action::Set(Key::Level, name.to_string()))
}

fn change_of_hands(lang: Lang, table: &HexView) -> Element {
    let (text, team) = if table.has_human() {
        (say!(lang, "watch-team"), Team::Report)
    } else {
        (say!(lang, "solve-yourself"), Team::Human)
    };
    button(text, Action::Start(Key::Team, team.name().into())).attr("name", "hands")
}

pub fn caption(app: &App, table: &HexView) -> Element {
    let lang = app.lang();
    let neighbour = |path, label, offset| {
        let action = go_to_level(table, offset);
        icon_button(path, label, action.clone().unwrap_or(Action::Escape))
            .flag("disabled", action.is_none())
    };
    let picker = el("div.picker")
        .with(neighbour(icons::LEFT, say!(lang, "previous-level"), -1))
        .with(level_menu(lang, table).label(lang.label("setting", Key::Level)))
        .with(neighbour(icons::RIGHT, say!(lang, "next-level"), 1));
    let idea = table.game().world().level().idea.as_ref().map(|idea| el("p").with(idea.get(lang)));
    let watch = (app.phase == PlayState::Ready && !table.has_human())
        .then(|| primary(say!(lang, "watch-team"), Action::TogglePause));
    el("div.caption.level")
        .with(picker)
        .with(idea)
        .with(el("div.switches").with(watch).with(change_of_hands(lang, table)))
}

pub fn ending(app: &App, table: &HexView) -> Option<Element> {
    let (lang, world) = (app.lang(), table.game().world());
    let is_won = world.outcome()? == Outcome::Won;
    let comparison = table.has_human().then(|| {
        let results = [(Team::Human, world)]
            .into_iter()
            .chain(table.rivals().iter().map(|(team, world)| (*team, world)));
        let rows = results.map(|(team, world)| {
            vec![lang.label("hex-team", team).into(), hex_result(lang, world).into()]
        });
        widgets::table([], rows).attr("class", "result")
    });
    let next = go_to_level(table, 1)
        .filter(|_| is_won)
        .map(|action| primary(say!(lang, "next-level"), action));
    let buttons = el("div.row")
        .with(next)
        .with(button(say!(lang, "review"), Action::StepBack))
        .with(change_of_hands(lang, table));
    Some(
        el("div.card")
            .with(el("h2").with(hex_ending(lang, world).trim_end_matches('.')))
            .with(comparison)
            .with(buttons),
    )
}

pub fn hands(app: &App, table: &HexView) -> Element {
    let (lang, letter) = (app.lang(), agent_letter(table.active));
    let prompt = match table.refusal {
        Some(refusal) => el("p.refusal").with(lang.say(&refusal)),
        None if table.game().world().outcome().is_some() => {
            el("p").with(hex_ending(lang, table.game().world()))
        }
        None if table.is_searching => el("p").with(say!(lang, "pick-wall", agent = letter)),
        None => el("p").with(say!(lang, "send-agent", agent = letter)),
    };
    let can_go = table.manual.has_commands() && !app.is_running();
    let buttons = el("div.switches")
        .with(
            primary(say!(lang, "go"), Action::TogglePause)
                .flag("disabled", !can_go)
                .attr("name", "go"),
        )
        .with(
            button(say!(lang, "undo"), Action::StepBack)
                .flag("disabled", table.game().world().turn() == 0)
                .attr("name", "undo"),
        )
        .with(
            toggle(say!(lang, "search-wall"), table.is_searching, Action::Grab)
                .attr("name", "search-wall"),
        );
    el("div.hands").with(el("div").attr("aria-live", "polite").with(prompt)).with(buttons)
}

pub fn legend(app: &App, table: &HexView, overlay: Option<Overlay>) -> Legend {
    let lang = app.lang();
    match overlay {
        Some(Overlay::Blocked) => vec![("blocked", say!(lang, "legend-uncrossable"))],
        Some(Overlay::Paths) => {
            vec![("path", say!(lang, "legend-path")), ("target", say!(lang, "legend-destination"))]
        }
        Some(Overlay::Search) => search::legend(lang),
        Some(Overlay::Times) => vec![("none", say!(lang, "legend-times"))],
        Some(Overlay::Scores) => {
            vec![("none", best_score(app, table).unwrap_or_else(|| say!(lang, "legend-no-scores")))]
        }
        Some(Overlay::Plates) => vec![("message", say!(lang, "legend-holding"))],
        Some(Overlay::Truth) => vec![("none", say!(lang, "legend-truth"))],
        Some(Overlay::Messages) => Vec::new(),
        None => {
            let edges = table.game().world().level().edges();
            let has = |wanted: fn(Barrier) -> bool| edges.iter().any(|edge| wanted(edge.barrier));
            // From the known map, or the legend would give a hidden door away.
            let mut borders =
                table.game().known_map().tiles.iter().flat_map(|ground| ground.borders);
            let has_seen_a_door = borders.any(|border| matches!(border, Border::Door { .. }));
            let entries = [
                (true, ("goal", say!(lang, "legend-goal"))),
                (true, ("visited", say!(lang, "legend-visited"))),
                (
                    has(|it| matches!(it, Barrier::Wall | Barrier::HiddenDoor)),
                    ("wall", say!(lang, "tool-wall")),
                ),
                (has(|it| it == Barrier::Window), ("window", say!(lang, "legend-window"))),
                (has_seen_a_door, ("door", say!(lang, "legend-door"))),
                (has(|it| it == Barrier::PlateDoor), ("plate", say!(lang, "legend-plate"))),
            ];
            entries.into_iter().filter(|(is_there, _)| *is_there).map(|(_, entry)| entry).collect()
        }
    }
}

/// The winning tile's score, term by term.
fn best_score(app: &App, table: &HexView) -> Option<String> {
    let (thought, agent) = (table.playback.thinking().as_ref()?, app.inspected());
    let tile = thought.first_choices[agent]?.tile;
    let score: &Score = thought.scores[agent].iter().find(|score| score.tile == tile)?;
    Some(say!(
        app.lang(),
        "legend-scores",
        agent = agent_letter(agent),
        best = score_sum(app.lang(), score)
    ))
}
