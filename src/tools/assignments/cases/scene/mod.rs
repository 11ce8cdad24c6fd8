//! A case that stages a position of Snake, and judges what one snake does from there.

mod board;
mod play;

use std::sync::Arc;
use std::task::{Poll, ready};

use serde::Deserialize;

use self::board::{Turn, scene_of};
use self::play::{Aim, Play};
use super::{Attempt, Exhibit, Miss, Progress, Question};
use crate::base::format::{ByName, within};
use crate::base::geometry::{Cell, Direction};
use crate::base::language::{Phrase, Worded};
use crate::base::named::Named;
use crate::games::snake::rules::SnakeColour;
use crate::games::snake::settings::{SCENE, TICKS};
use crate::games::snake::{Match, Scene, Team};
use crate::phrase;
use crate::sim::experiment::play_tick;
use crate::sim::keys::PLAYER;
use crate::sim::program::{Cast, Failure, Launcher};
use crate::sim::{Configurable, Games, Work};
use crate::tools::assignments::check::{Table, read_table};
use crate::tools::assignments::stage::settings_in;
use crate::tools::assignments::{Kind, Stage};

const MOST_TICKS: u32 = 200;
/// The match goes on for this long after the case, so that looking ahead never meets its end.
const SPARE_TICKS: u32 = 12;

struct SceneCase {
    /// The settings of the match, apart from its scene.
    stage: Stage,
    /// The scene as the lecturer drew it, and the way in which this case turns it.
    scene: Arc<Scene>,
    turn: Turn,
    seed: u32,
    /// The snake that is judged.
    colour: SnakeColour,
    aim: Aim,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Written {
    scene: String,
    settings: Option<String>,
    seed: Option<u32>,
    snake: Option<ByName<SnakeColour>>,
    turned: Option<bool>,
    moves: Option<Vec<ByName<Direction>>>,
    tick: Option<u32>,
    eats: Option<Vec<(i32, i32)>>,
    keeps_destination: Option<bool>,
    ticks: Option<u32>,
}

pub(super) fn read(
    table: Table,
    kind: Kind,
    games: &Games,
) -> Result<Vec<Arc<dyn Question>>, Phrase> {
    let written: Written = read_table(table)?;
    let aim = written.aim(kind)?;
    let scene = Arc::new(scene_of(&written.scene).map_err(|fault| fault.at("scene"))?);
    let stage = settings_in(written.settings.as_deref().unwrap_or_default())
        .map(|it| it.with_file(SCENE, &scene.write()).with(TICKS, aim.ticks() + SPARE_TICKS))
        .and_then(|settings| Stage::new(settings, kind, games))
        .map_err(|fault| fault.at("settings"))?;

    let is_red = stage.role == PLAYER;
    let mut own = scene.colours().into_iter().filter(|&it| (it == SnakeColour::Red) == is_red);
    let colour = own.find(|&it| written.snake.is_none_or(|named| named.0 == it));
    let colour = colour.ok_or_else(|| phrase!("case-lacks-snake").at("snake"))?;
    let case = |turn: Turn| -> Arc<dyn Question> {
        let (stage, scene, seed) = (stage.clone(), scene.clone(), written.seed.unwrap_or(1));
        let aim = aim.turned(turn, scene.size);
        Arc::new(SceneCase { stage, scene, turn, seed, colour, aim })
    };
    Ok(Turn::all().take(if written.turned == Some(true) { 8 } else { 1 }).map(case).collect())
}

impl Written {
    fn aim(&self, kind: Kind) -> Result<Aim, Phrase> {
        let ticks = || {
            let ticks = self.ticks.ok_or_else(|| phrase!("json-missing").at("ticks"))?;
            within(1..=MOST_TICKS, ticks, "ticks").map_err(|error| error.phrase())
        };
        let keeps_destination = self.keeps_destination == Some(true);
        match (self.moves.as_deref(), self.eats.as_deref(), keeps_destination) {
            (Some(moves @ [_, ..]), None, false) if self.ticks.is_none() => Ok(Aim::Move {
                tick: within(0..=MOST_TICKS, self.tick.unwrap_or(0), "tick")
                    .map_err(|error| error.phrase())?,
                moves: moves.iter().map(|it| it.0).collect(),
            }),
            (None, Some(cells @ [_, ..]), false) if self.tick.is_none() => Ok(Aim::Eat {
                cells: cells.iter().copied().map(Cell::from).collect(),
                ticks: ticks()?,
            }),
            (None, None, true) if kind == Kind::Program => {
                Err(phrase!("programs-have-no-destination").at("keeps_destination"))
            }
            (None, None, true) if self.tick.is_none() => {
                Ok(Aim::KeepDestination { ticks: ticks()? })
            }
            _ => Err(phrase!("scene-case-aim")),
        }
    }
}

impl Question for SceneCase {
    fn stage(&self) -> Option<Stage> {
        let scene = self.turn.of_scene(&self.scene).write();
        Some(
            self.stage
                .with(self.stage.settings.clone().with_file(SCENE, &scene))
                .on_seed(self.seed),
        )
    }

    fn begin(self: Arc<Self>, work: &Work, _: &dyn Launcher) -> Result<Attempt, Failure> {
        let (mut play, mut cast, mut moves) = (self.play(Some(work))?, Cast::default(), Vec::new());
        Ok(Box::new(move |launcher| {
            let before = play.game.world().clone();
            ready!(play_tick(&mut play.game, &mut cast, launcher, self.seed))?;
            moves.push(play.game.world().snakes().iter().map(|it| it.heading).collect());
            let complaint = match play.judge(&before, &self.aim) {
                None => return Poll::Ready(Ok(Progress::Unfinished)),
                Some(verdict) => verdict.err(),
            };
            Poll::Ready(Ok(complaint.map(|complaint| self.miss(complaint, &play, &moves)).into()))
        }))
    }

    fn flaw(&self) -> Option<Phrase> {
        let can_be_shown = !matches!(self.aim, Aim::KeepDestination { .. });
        (can_be_shown && self.right_play().is_none()).then(|| phrase!("case-cannot-be-done"))
    }
}

impl SceneCase {
    /// Starts the match. With no work, a shipped team plays in its place.
    fn play(&self, work: Option<&Work>) -> Result<Play, Phrase> {
        let stage = self.stage().expect("a scene is a stage");
        let settings = work.map_or(stage.settings.clone(), |work| stage.with_work(work));
        let mut setup = Match::read_setup(&settings, self.seed, false).map_err(|it| it.cause())?;
        if work.is_none() && stage.role != PLAYER {
            setup.team = Team::Nearest;
        }
        let game = Match::new(setup);
        let seat =
            game.world().seat_named(self.colour.name()).ok_or(phrase!("case-lacks-snake"))?;
        Ok(Play::new(game, seat))
    }

    fn right_play(&self) -> Option<Play> {
        self.play(None).ok()?.steered_to(&self.aim)
    }

    fn miss(&self, complaint: Phrase, own: &Play, moves: &[Vec<Direction>]) -> Miss {
        let start = self.play(None).expect("the scene has just been played");
        let exhibit = |play: &Play| play.diagram(start.game.world());
        let caption = Some(self.aim.in_words(own.name()));
        Miss {
            complaint,
            tick: Some(start.clone().tick_of_mistake(moves, &self.aim)),
            hint: None,
            given: String::new(),
            own: Exhibit { picture: Some(exhibit(own)), ..Exhibit::default() },
            right: Exhibit {
                caption,
                picture: self.right_play().as_ref().map(exhibit),
                code: String::new(),
            },
        }
    }
}
