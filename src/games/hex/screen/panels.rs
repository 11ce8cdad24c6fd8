//! The parts of the page that belong to the hex game.

use super::{HexView, Overlay, colour_of};
use crate::base::language::Lang;
use crate::base::named::Named;
use crate::games::hex::agents::Mode;
use crate::games::hex::challenges::lesson_about;
use crate::games::hex::challenges::{MEASURE, near_par};
use crate::games::hex::rules::{Agent, Barrier, Event, Floor, Outcome};
use crate::games::hex::settings::LEVEL;
use crate::games::hex::words::{hex_ending, hex_event, hex_result, score_sum};
use crate::games::hex::{Border, LEVEL_NAMES, Team, agent_letter, level_titles};
use crate::say;
use crate::sim::keys::TEAM;
use crate::ui::match_screen::{MatchMessage, MatchView, ShownMatch, ViewState};
use crate::ui::picture::search_legend;
use crate::ui::widgets::{Legend, badge, button, group, icon_button, menu, primary, toggle};
use crate::ui::{Action, Element, Field, PlayState, challenges, el, icons, widgets};

/// The largest team whose agents each get a description. In a larger team, only their letters fit.
const MOST_DESCRIBED: usize = 6;

pub fn team(state: &ViewState, shown: &HexView) -> Element {
    let (lang, world, thought) =
        (state.lang(), shown.game().world(), shown.playback.thinking().as_ref());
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
    let chosen = if shown.has_human() { Some(shown.active) } else { state.selected };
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
            .on_click(MatchMessage::Select(agent))
            .with(badge(agent_letter(agent), colour_of(agent)))
            .with(
                doing
                    .filter(|_| world.agents().len() <= MOST_DESCRIBED)
                    .map(|doing| el("span.detail").with(doing)),
            )
    };
    let setup = shown.game().setup();
    let playing = if setup.program.is_some() {
        say!(lang, "own-program")
    } else if setup.tree.is_some() && !shown.has_human() {
        say!(lang, "own-tree")
    } else {
        lang.label("hex-team", setup.team)
    };
    group("div.scores.team", lang.label("setting", TEAM))
        .with(clock)
        .with(el("b.playing").with(playing))
        .with_all((0..world.agents().len()).map(member))
}

/// The place of the level among those that ship.
fn level_number(shown: &HexView) -> Option<usize> {
    let level = shown.game().world().level();
    LEVEL_NAMES
        .iter()
        .position(|&name| name == level.name)
        .filter(|&index| level.title.as_ref() == Some(&level_titles()[index]))
}

pub fn level_menu(lang: Lang, shown: &HexView) -> Element {
    let (number, level) = (level_number(shown), shown.game().world().level());
    let shipped = LEVEL_NAMES.iter().zip(level_titles()).zip(1..);
    let shipped = shipped
        .map(|((&name, title), place)| (name.into(), format!("{place}. {}", title.get(lang))));
    let own_name = level.title.as_ref().map_or(&level.name[..], |title| title.get(lang));
    let own = number.is_none().then(|| {
        (String::new(), if own_name.is_empty() { say!(lang, "own-level") } else { own_name.into() })
    });
    menu(
        Field::setting(LEVEL),
        number.map_or("", |index| LEVEL_NAMES[index]),
        own.into_iter().chain(shipped),
    )
}

fn go_to_level(shown: &HexView, offset: isize) -> Option<Action> {
    let name = LEVEL_NAMES.get(level_number(shown)?.checked_add_signed(offset)?)?;
    Some(Action::set(LEVEL, *name))
}

fn change_of_hands(lang: Lang, shown: &HexView) -> Element {
    let (text, team) = if shown.has_human() {
        (say!(lang, "watch-team"), Team::Report)
    } else {
        (say!(lang, "solve-yourself"), Team::Human)
    };
    button(text, MatchMessage::Start(TEAM, team.name())).attr("name", "hands")
}

pub fn caption(state: &ViewState, shown: &HexView) -> Element {
    let lang = state.lang();
    let neighbour = |path, label, offset| {
        let action = go_to_level(shown, offset);
        icon_button(path, label, action.clone().unwrap_or(Action::Escape))
            .flag("disabled", action.is_none())
    };
    let picker = el("div.picker")
        .with(neighbour(icons::LEFT, say!(lang, "previous-level"), -1))
        .with(level_menu(lang, shown).label(lang.label("setting", LEVEL)))
        .with(neighbour(icons::RIGHT, say!(lang, "next-level"), 1));
    let idea = shown.game().world().level().idea.as_ref().map(|idea| el("p").with(idea.get(lang)));
    let watch = (state.play == PlayState::Ready && !shown.has_human())
        .then(|| primary(say!(lang, "watch-team"), MatchMessage::TogglePause));
    // Working out par for a large level of somebody's own would hold up its opening.
    let par = shown.is_shipped_level.then(|| shown.par()).flatten();
    let par = par.map(|par| el("p.detail").with(say!(lang, "par", par, near = near_par(par))));
    el("div.caption.level")
        .with(picker)
        .with(idea)
        .with(par)
        .with(el("div.switches").with(watch).with(change_of_hands(lang, shown)))
}

pub fn ending(state: &ViewState, shown: &HexView) -> Option<Element> {
    let (lang, world) = (state.lang(), shown.game().world());
    let is_won = world.outcome()? == Outcome::Won;
    let comparison = shown.has_human().then(|| {
        let results = [(Team::Human, world)]
            .into_iter()
            .chain(shown.rivals().iter().map(|(team, world)| (*team, world)));
        let rows = results.map(|(team, world)| {
            vec![lang.label("hex-team", team).into(), hex_result(lang, world).into()]
        });
        widgets::table([], rows).attr("class", "result")
    });
    let next = go_to_level(shown, 1)
        .filter(|_| is_won)
        .map(|action| primary(say!(lang, "next-level"), action).attr("name", "next"));
    let buttons = el("div.row")
        .with(next)
        .with(button(say!(lang, "review"), MatchMessage::Replay))
        .with(change_of_hands(lang, shown))
        .with(challenges::lesson_button(state.page, lesson_about(world.level())));
    let attempt = shown.attempt();
    Some(
        el("div.card")
            .with(el("h2").with(lang.say(&hex_ending(shown.game())).trim_end_matches('.')))
            .with(attempt.as_ref().map(|it| challenges::stars(lang, it.result.stars)))
            .with(attempt.and_then(|it| challenges::standing(state.page, &it, MEASURE)))
            .with(comparison)
            .with(buttons),
    )
}

pub fn hands(state: &ViewState, shown: &HexView) -> Element {
    let (lang, letter) = (state.lang(), agent_letter(shown.active));
    let prompt = match shown.refusal {
        Some(refusal) => el("p.refusal").with(lang.say(&refusal)),
        None if shown.game().world().outcome().is_some() => {
            el("p").with(lang.say(&hex_ending(shown.game())))
        }
        None if shown.is_searching => el("p").with(say!(lang, "pick-wall", agent = letter)),
        None => el("p").with(say!(lang, "send-agent", agent = letter)),
    };
    let can_go = shown.manual.has_commands() && !state.play.is_running();
    let buttons = el("div.switches")
        .with(
            primary(say!(lang, "go"), MatchMessage::TogglePause)
                .flag("disabled", !can_go)
                .attr("name", "go"),
        )
        .with(
            button(say!(lang, "undo"), MatchMessage::StepBack)
                .flag("disabled", shown.game().world().turn() == 0)
                .attr("name", "undo"),
        )
        .with(
            toggle(say!(lang, "search-wall"), shown.is_searching, MatchMessage::Grab)
                .attr("name", "search-wall"),
        );
    let searches =
        shown.playback.events.iter().filter(|event| matches!(event, Event::Searched { .. }));
    let findings = searches
        .filter_map(|&event| hex_event(lang, event))
        .map(|finding| el("p").with(el("b").with(finding)));
    el("div.hands")
        .with(el("div").attr("aria-live", "polite").with_all(findings).with(prompt))
        .with(buttons)
}

pub fn legend(state: &ViewState, shown: &HexView, overlay: Option<Overlay>) -> Legend {
    let lang = state.lang();
    match overlay {
        Some(Overlay::Blocked) => vec![("blocked", say!(lang, "legend-uncrossable"))],
        Some(Overlay::Paths) => {
            vec![("path", say!(lang, "legend-path")), ("target", say!(lang, "legend-destination"))]
        }
        Some(Overlay::Search) => search_legend(lang),
        Some(Overlay::Times) => vec![("none", say!(lang, "legend-times"))],
        Some(Overlay::Scores) => {
            vec![("none", about_scores(state, shown))]
        }
        Some(Overlay::Plates) => vec![("message", say!(lang, "legend-holding"))],
        Some(Overlay::Truth) => vec![("none", say!(lang, "legend-truth"))],

        None => {
            // The legend lists only what is drawn, or it would give away what the fog hides.
            let (level, tiles) = (shown.game().world().level(), &shown.game().known_map().tiles);
            let has_seen = |wanted: fn(Border) -> bool| {
                tiles.iter().flat_map(|ground| ground.borders).any(wanted)
            };
            let is_revealed = |wanted: fn(Barrier) -> bool| {
                state.shows(Overlay::Truth) && level.edges().iter().any(|edge| wanted(edge.barrier))
            };
            let has_goal = state.shows(Overlay::Truth)
                || tiles.iter().any(|ground| ground.floor == Floor::Goal);
            let has_wall = has_seen(|it| matches!(it, Border::Wall { .. }))
                || is_revealed(|it| matches!(it, Barrier::Wall | Barrier::HiddenDoor));
            let has_window =
                has_seen(|it| it == Border::Window) || is_revealed(|it| it == Barrier::Window);
            let has_door = has_seen(|it| matches!(it, Border::Door { .. }))
                || is_revealed(|it| matches!(it, Barrier::Door { .. }));
            let has_plate = has_seen(|it| matches!(it, Border::PlateDoor(_)))
                || tiles.iter().any(|ground| ground.has_plate)
                || is_revealed(|it| it == Barrier::PlateDoor);
            let entries = [
                (has_goal, ("goal", say!(lang, "legend-goal"))),
                (true, ("visited", say!(lang, "legend-visited"))),
                (has_wall, ("wall", say!(lang, "tool-wall"))),
                (has_window, ("window", say!(lang, "legend-window"))),
                (
                    has_seen(|it| it == Border::Wall { searched: true }),
                    ("searched", say!(lang, "legend-searched")),
                ),
                (has_door, ("door", say!(lang, "legend-door"))),
                (has_plate, ("plate", say!(lang, "legend-plate"))),
            ];
            entries.into_iter().filter(|(is_there, _)| *is_there).map(|(_, entry)| entry).collect()
        }
    }
}

/// The winning tile's score, term by term, or why there is none.
fn about_scores(state: &ViewState, shown: &HexView) -> String {
    let (lang, agent, thought) =
        (state.lang(), agent_letter(state.inspected), shown.playback.thinking().as_ref());
    let scores = thought.iter().flat_map(|thought| &thought.scores[state.inspected]);
    // If scores are equal, the first tile wins.
    match scores.rev().max_by(|a, b| a.total.total_cmp(&b.total)) {
        Some(best) => say!(lang, "legend-scores", agent, best = score_sum(lang, best)),
        None if thought.is_some_and(|it| it.mode == Some(Mode::Exploitation)) => {
            say!(lang, "legend-no-scores")
        }
        None => say!(lang, "legend-not-scored", agent),
    }
}
