//! A case in which a student's team must win a small level of the hex game.

use std::sync::Arc;
use std::task::{Poll, ready};

use serde::Deserialize;

use super::{Attempt, Exhibit, Miss, Progress, Question};
use crate::base::language::Phrase;
use crate::base::settings::Settings;
use crate::games::hex::rules::Outcome;
use crate::games::hex::screen::diagram;
use crate::games::hex::settings::LEVEL;
use crate::games::hex::{Match, Team, hex_ending};
use crate::phrase;
use crate::sim::experiment::play_tick;
use crate::sim::program::{Cast, Failure, Launcher};
use crate::sim::{Configurable, Game, Games, Work};
use crate::tools::assignments::check::{Table, read_table};
use crate::tools::assignments::{Kind, Stage};

struct LevelCase {
    stage: Stage,
    /// The most turns that the team may take, if that is fewer than the level allows.
    turns: Option<u32>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Written {
    level: String,
    turns: Option<u32>,
}

pub(super) fn read(
    table: Table,
    kind: Kind,
    games: &Games,
) -> Result<Vec<Arc<dyn Question>>, Phrase> {
    let Written { level, turns } = read_table(table)?;
    let settings = match level.contains('{') {
        true => Settings::default().with_file(LEVEL, &level),
        false => Settings::default().with(LEVEL, level),
    };
    Ok(vec![Arc::new(LevelCase { stage: Stage::new(settings, kind, games)?, turns })])
}

/// A match, with the tiles that each agent has stood on so far.
struct Walk {
    game: Match,
    trails: Vec<Vec<usize>>,
}

impl Walk {
    fn new(game: Match) -> Self {
        Self { trails: game.world().agents().iter().map(|&tile| vec![tile]).collect(), game }
    }

    fn note_tiles(&mut self) {
        for (trail, &tile) in self.trails.iter_mut().zip(self.game.world().agents()) {
            trail.extend((trail.last() != Some(&tile)).then_some(tile));
        }
    }

    fn is_won(&self) -> bool {
        self.game.world().outcome() == Some(Outcome::Won)
    }

    fn exhibit(&self, caption: Option<Phrase>) -> Exhibit {
        let picture = Some(diagram(self.game.world(), &self.trails));
        Exhibit { caption, picture, code: String::new() }
    }
}

impl Question for LevelCase {
    fn stage(&self) -> Option<Stage> {
        Some(self.stage.clone())
    }

    fn begin(self: Arc<Self>, work: &Work, _: &dyn Launcher) -> Result<Attempt, Failure> {
        let setup = Match::read_setup(&self.stage.with_work(work), 0, false);
        let mut walk = Walk::new(Match::new(setup.map_err(|error| error.cause())?));
        let mut cast = Cast::default();
        Ok(Box::new(move |launcher| {
            if !self.is_settled(&walk.game) {
                ready!(play_tick(&mut walk.game, &mut cast, launcher, 0))?;
                walk.note_tiles();
                return Poll::Ready(Ok(Progress::Unfinished));
            }
            let miss = (!walk.is_won()).then(|| Miss {
                complaint: match walk.game.is_over() {
                    true => hex_ending(&walk.game),
                    false => phrase!("case-not-won", turns = walk.game.tick()),
                },
                tick: None,
                hint: None,
                given: String::new(),
                own: walk.exhibit(None),
                right: self.experts_win().unwrap_or_default(),
            });
            Poll::Ready(Ok(miss.into()))
        }))
    }
}

impl LevelCase {
    fn is_settled(&self, game: &Match) -> bool {
        game.is_over() || self.turns.is_some_and(|most| game.tick() >= most)
    }

    /// Shows how the expert team wins the level, unless it does not win in time either.
    fn experts_win(&self) -> Option<Exhibit> {
        let mut setup = Match::read_setup(&self.stage.settings, 0, false).ok()?;
        setup.team = Team::Expert;
        let mut walk = Walk::new(Match::new(setup));
        while !self.is_settled(&walk.game) {
            walk.game.step();
            walk.note_tiles();
        }
        walk.is_won().then(|| walk.exhibit(Some(hex_ending(&walk.game))))
    }
}
