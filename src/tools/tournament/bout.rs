//! Two works meeting on each seed twice: each drives the team once, while the other drives red.

use std::ops::RangeInclusive;
use std::task::{Poll, ready};

use itertools::Itertools;

use crate::base::language::{Phrase, Worded};
use crate::base::named::Named;
use crate::base::settings::Settings;
use crate::games::snake::Match;
use crate::phrase;
use crate::sim::experiment::play_tick;
use crate::sim::keys::{GAME, PLAYER, SEED};
use crate::sim::program::{Cast, Failure, Launcher, NoPrograms};
use crate::sim::{Configurable, Game, Work};

/// How long one side's programs may think in one match, so that a slow one cannot hold up the rest.
/// It is measured by the clock that follows their steps, which is the same on every machine.
const MOST_SECONDS: u32 = 600;
/// The tree that an entrant plays first, to qualify. An entrant who cannot finish that bout is out.
pub const SPARRING_PARTNER: &str = include_str!("../../../www/trees/nearest.xml");

/// How two sides have done.
#[derive(Clone, Debug, Default)]
pub struct Meeting {
    /// The team's mean score and Red's score in each match.
    /// Each seed has two matches, one with each side as the team.
    pub scores: Vec<[f64; 2]>,
    /// If a program plays, each seat's moves in each of those matches, by their first letters.
    pub moves: Vec<Vec<String>>,
    /// The side that failed, and why.
    pub forfeit: Option<(usize, Phrase)>,
}

pub struct Bout {
    pub works: [Work; 2],
    seeds: RangeInclusive<u32>,
    pub meeting: Meeting,
    game: Option<(Match, Cast)>,
    /// How long each side has thought in the present match.
    spent: [f64; 2],
    moves: Vec<String>,
}

pub fn settings_of([team, red]: [&Work; 2], seed: u32) -> Settings {
    Settings::default()
        .with(GAME, Match::NAME)
        .with(SEED, seed)
        .with_all(red.to_setting(PLAYER))
        .with_all(team.to_setting(team.kind().key()))
}

impl Meeting {
    /// Returns each side's total on each seed, which is its score as the team plus its score as Red.
    pub fn totals(&self) -> impl Iterator<Item = [f64; 2]> {
        self.scores
            .iter()
            .tuples()
            .map(|(first, second)| [first[0] + second[1], first[1] + second[0]])
    }
}

impl Bout {
    pub fn new(works: [&Work; 2], seeds: RangeInclusive<u32>) -> Self {
        Self {
            works: works.map(Work::clone),
            seeds,
            meeting: Meeting::default(),
            game: None,
            spent: [0.0; 2],
            moves: Vec::new(),
        }
    }

    /// Plays a little of the bout, and returns whether it is over. A failure of the machine is an
    /// error, since it must not make anybody forfeit.
    pub fn step(&mut self, launcher: &dyn Launcher) -> Poll<Result<bool, Failure>> {
        let played = self.meeting.scores.len();
        let Some(seed) =
            self.seeds.clone().nth(played / 2).filter(|_| self.meeting.forfeit.is_none())
        else {
            return Poll::Ready(Ok(true));
        };
        match ready!(self.play(seed, played % 2, launcher)) {
            Err((_, failure)) if failure.is_of_the_machine => return Poll::Ready(Err(failure)),
            Err((side, failure)) => self.meeting.forfeit = Some((side, failure.reason)),
            Ok(()) => {}
        }
        Poll::Ready(Ok(false))
    }

    fn play(
        &mut self,
        seed: u32,
        team: usize,
        launcher: &dyn Launcher,
    ) -> Poll<Result<(), (usize, Failure)>> {
        let red = 1 - team;
        let Some((game, cast)) = &mut self.game else {
            let setup = Match::read_setup(
                &settings_of([&self.works[team], &self.works[red]], seed),
                seed,
                false,
            );
            let setup = setup.map_err(|error| {
                (if error.key == PLAYER { red } else { team }, error.cause().into())
            })?;
            let game = Match::new(setup);
            self.moves =
                vec![String::new(); game.programs().map_or(0, |_| game.world().snakes().len())];
            (self.game, self.spent) = (Some((game, Cast::default())), [0.0; 2]);
            return Poll::Ready(Ok(()));
        };
        if let Some(side) = game.awaited().map(|seat| if seat == 0 { red } else { team }) {
            ready!(cast.next_answer(game, launcher)).map_err(|fault| {
                let reason = phrase!("on-seed", seed, fault);
                (side, Failure { reason, line: None, ..*fault.failure })
            })?;
            self.spent[side] += cast.latest_seconds;
            if self.spent[side] > MOST_SECONDS.into() {
                let reason = phrase!("match-too-slow", seconds = MOST_SECONDS);
                return Poll::Ready(Err((side, reason.into())));
            }
            return Poll::Ready(Ok(()));
        }
        match ready!(play_tick(game, cast, &NoPrograms, seed)) {
            Err(stopped) => {
                let is_reds = game.agent(0).is_some_and(|agent| agent.endless_loop.is_some());
                return Poll::Ready(Err((
                    if is_reds { red } else { team },
                    stopped.phrase().into(),
                )));
            }
            Ok(true) => {
                let (red, team) = game.world().snakes().split_first().expect("red plays");
                let mean = team.iter().map(|snake| f64::from(snake.score)).sum::<f64>()
                    / team.len() as f64;
                self.meeting.scores.push([mean, red.score.into()]);
                self.meeting.moves.push(std::mem::take(&mut self.moves));
                self.game = None;
            }
            Ok(false) => {
                for (moves, snake) in self.moves.iter_mut().zip(game.world().snakes()) {
                    moves.push_str(&snake.heading.name()[..1]);
                }
            }
        }
        Poll::Ready(Ok(()))
    }
}
