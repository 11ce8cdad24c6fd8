//! The shipped levels as challenges: a person plays against par, which is the best team's turns.

use crate::base::checksum::Checksum;
use crate::base::language::Lang;
use crate::base::named::Named;
use crate::base::settings::Settings;
use crate::games::hex::rules::{Level, Outcome, World};
use crate::games::hex::settings::{LEVEL, is_shipped};
use crate::games::hex::{LEVEL_NAMES, Match, Team, shipped_level};
use crate::sim::keys::{GAME, TEAM};
use crate::sim::{Configurable, Timeline};
use crate::ui::challenges::{Attempt, Best, Challenge, ChallengeArc};

pub const MEASURE: &str = "turns";

pub fn arcs() -> Vec<ChallengeArc> {
    let challenge = |level: Level| Challenge {
        id: id_of(&level.name),
        lesson: Some(lesson_about(&level).into()),
        title: level.title.expect("a shipped level has a title"),
        measure: MEASURE,
        settings: Settings::default()
            .with(GAME, Match::NAME)
            .with(LEVEL, level.name)
            .with(TEAM, Team::Human.name()),
    };
    vec![ChallengeArc {
        name: "hex",
        challenges: LEVEL_NAMES.iter().copied().filter_map(shipped_level).map(challenge).collect(),
    }]
}

/// Names the lesson that explains how a team solves this level.
pub fn lesson_about(level: &Level) -> &'static str {
    if level.edges().iter().any(|edge| !edge.plates.is_empty()) { "plates" } else { "fog" }
}

fn id_of(name: &str) -> String {
    format!("{}.{name}", Match::NAME)
}

pub fn turns_to_win(world: &World) -> Option<u32> {
    (world.outcome() == Some(Outcome::Won)).then(|| world.turn())
}

/// The most turns that earn two stars. Any win earns one, and par earns three.
pub fn near_par(par: u32) -> u32 {
    par + par.div_ceil(2)
}

/// Returns `None` unless a person has played the level from its start.
pub fn id_and_title(timeline: &Timeline<Match>, lang: Lang) -> Option<(String, String)> {
    if timeline.start().setup().team != Team::Human || !timeline.changes().is_empty() {
        return None;
    }
    let level = timeline.now().world().level();
    let name = if is_shipped(level) {
        level.name.clone()
    } else {
        Checksum::of_text(&level.write()).to_string()
    };
    Some((id_of(&name), level.title.as_ref().map_or(&level.name[..], |it| it.get(lang)).into()))
}

/// Scores the match as an attempt at a challenge.
/// Returns `None` unless a person played it from its start and won.
pub fn attempt(timeline: &Timeline<Match>, par: u32) -> Option<Attempt> {
    let (id, _) = id_and_title(timeline, Lang::En)?;
    let turns = turns_to_win(timeline.now().world())?;
    let stars = 1 + u8::from(turns <= near_par(par)) + u8::from(turns <= par);
    Some(Attempt { id, result: Best { stars, score: turns as i32 }, is_lower_better: true })
}
