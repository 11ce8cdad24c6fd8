//! What a scene says beside its board: its caption and, for a challenge, its goal and its hint.

use itertools::Itertools;

use crate::base::language::signed;
use crate::base::named::Named;
use crate::base::settings::Settings;
use crate::games::snake::challenges::{id_of, is_as_set};
use crate::games::snake::scene::Goal;
use crate::games::snake::screen::{Lang, Overlay, SnakeView};
use crate::games::snake::settings::{MESSAGES, SCENE};
use crate::games::snake::{Match, Messages, Scene};
use crate::say;
use crate::sim::Configurable;
use crate::sim::keys::GAME;
use crate::ui::keys::{EDIT, OVERLAY};
use crate::ui::match_screen::{MatchMessage, ShownMatch, ViewState};
use crate::ui::widgets::{button, primary, toggle};
use crate::ui::{Action, Element, Page, PlayState, challenges, el};

pub fn caption(state: &ViewState, shown: &SnakeView) -> Option<Element> {
    let (lang, scene, setup) = (state.lang(), shown.scene()?, shown.game().setup());
    // An arena's start screen names it, and needs the room.
    let is_worth_showing = scene.needs_briefing() || state.play != PlayState::Ready;
    if !is_worth_showing
        || (scene.title.is_none() && scene.caption.is_none() && scene.goal.is_none())
    {
        return None;
    }
    let is_about_messages = matches!(scene.name, Some("figure-4.4" | "figure-4.5"));
    let are_on = setup.messages != Messages::Off;
    let switch = toggle(
        say!(lang, "use-messages"),
        are_on,
        Action::set(MESSAGES, if are_on { "off" } else { "on" }),
    );
    let is_recast = scene.has_cast() && setup.cast().is_none() && scene.caption.is_some();
    let caption = el("div.caption")
        .with(scene.title.as_ref().map(|title| el("h2").with(title.get(lang))))
        .with(scene.caption.as_ref().map(|caption| el("p").with(caption.get(lang))))
        .with(is_recast.then(|| el("p.warning").with(say!(lang, "another-team-plays"))))
        .with(is_about_messages.then_some(switch));
    Some(match setup.goal() {
        Some(goal) => caption.with_all(briefing(state, shown, scene, goal)),
        None => caption.with(lesson_button(state.page, scene)),
    })
}

pub fn briefing(
    state: &ViewState,
    shown: &SnakeView,
    scene: &Scene,
    goal: Goal,
) -> [Option<Element>; 5] {
    let (lang, is_hinted) = (state.lang(), !state.overlays.is_empty());
    let overlays = if scene.overlays.is_empty() {
        Overlay::Paths.name().into()
    } else {
        scene.overlays.iter().map(|it| it.name()).join(",")
    };
    let hint = toggle(
        say!(lang, "hint"),
        is_hinted,
        Action::set(OVERLAY, if is_hinted { "none".into() } else { overlays }),
    );
    let play = match state.play {
        PlayState::Ready => primary(
            if shown.has_human() { say!(lang, "play") } else { say!(lang, "watch") },
            MatchMessage::TogglePause,
        ),
        _ => button(say!(lang, "start-again"), MatchMessage::PlayAgain),
    };
    let best = state.page.progress.best(&id_of(Some(scene)));
    let best = best.map(|best| {
        say!(lang, "your-best", figure = challenges::figure(lang, goal.measure.name(), best.score))
    });
    [
        Some(targets(lang, goal)),
        Some(
            el("div.switches")
                .with(play.attr("name", "start"))
                .with(hint.attr("name", "hint"))
                .with(lesson_button(state.page, scene)),
        ),
        scene.hint.as_ref().filter(|_| is_hinted).map(|hint| el("p.hint").with(hint.get(lang))),
        (!is_as_set(shown.timeline())).then(|| el("p.detail").with(say!(lang, "stars-not-kept"))),
        best.map(|best| el("p.detail").with(best)),
    ]
}

fn targets(lang: Lang, goal: Goal) -> Element {
    let target = |(stars, figure): (u8, i32)| {
        el("li").with(challenges::stars(lang, stars)).with(signed(figure))
    };
    el("div.targets")
        .with(el("b").with(lang.label("goal", goal.measure)))
        .with(el("ul").with_all((1..).zip(goal.stars).map(target)))
}

pub fn lesson_button(page: &Page, scene: &Scene) -> Option<Element> {
    challenges::lesson_button(page, scene.lesson.as_ref()?)
}

/// How the goal stands, beside the scores.
pub fn goal_meter(lang: Lang, game: &Match) -> Option<Element> {
    let goal = game.setup().goal()?;
    let figure = goal.measure.of(game);
    let words = el("b").with(challenges::figure(lang, goal.measure.name(), figure));
    Some(el("div.meter").with(words).with(challenges::stars(lang, goal.stars_for(figure))))
}

pub fn stage_button(lang: Lang, shown: &SnakeView) -> Element {
    let editor = Settings::default().with(GAME, Match::NAME).with(EDIT, SCENE);
    let staged = editor.with_file(SCENE, &Scene::of_moment(shown.game()).write());
    let is_crowd =
        (0..shown.agent_count()).any(|seat| shown.game().world().colour_of(seat).is_none());
    let text = if is_crowd { say!(lang, "stage-four") } else { say!(lang, "stage-moment") };
    button(text, Action::Visit(staged)).attr("name", "stage")
}
