//! The settings that say what is trained, how, and against whom.

use super::own::{learner_of, split};
use super::{Learner, Learnt, Model, MoveFeature, Training};
use crate::ai::learning::Rates;
use crate::base::named::Named;
use crate::base::settings::{Allowed, Key, SettingError, Settings};
use crate::games::snake::settings::{FOOD, SCENE, SIZE, SNAKES, TICKS};
use crate::games::snake::{Match, Player, Setup, Team};
use crate::phrase;
use crate::sim::Configurable;
use crate::sim::keys::{ALPHA, EPSILON, LEARNT, PLAYER, PROGRAM, SEED, TEAM};
use crate::sim::program::Program;

pub const LEARNER: Key = "learner";
pub const FEATURES: Key = "features";
pub const GAMMA: Key = "gamma";
/// The settings of the match that training takes.
pub const AGAINST: [Key; 6] = [TEAM, SCENE, SIZE, SNAKES, FOOD, TICKS];
/// The settings that decide how a student's program is trained.
pub const TRAINING_KEYS: [Key; 10] =
    [ALPHA, GAMMA, EPSILON, SEED, TEAM, SCENE, SIZE, SNAKES, FOOD, TICKS];

impl Training {
    /// Starts from what `learnt` or a trained `program` holds, or else from nothing. Any other setting
    /// replaces what that file says.
    pub fn read(settings: &Settings) -> Result<Self, SettingError> {
        let (program, mut learnt) = starting_point(settings)?;
        let rate =
            |key, usual| Ok::<_, SettingError>(settings.decimal(key, 0.0..=1.0)?.unwrap_or(usual));
        learnt.rates = Rates {
            alpha: rate(ALPHA, learnt.rates.alpha)?,
            gamma: rate(GAMMA, learnt.rates.gamma)?,
            epsilon: rate(EPSILON, learnt.rates.epsilon)?,
        };
        learnt.next_seed = settings.whole(SEED, 0..=u32::MAX)?.unwrap_or(learnt.next_seed);

        // A new scene brings its own board.
        let kept: &[Key] = if settings.has(SCENE) { &[TEAM] } else { &AGAINST };
        let against = learnt.against.only(kept).with_all(settings.only(&AGAINST));
        let setup = setup_of(&against)?;
        learnt.against = Match::write_setup(&setup).only(&AGAINST).with(TEAM, setup.team.name());
        Ok(Self::new(learnt, program, setup))
    }

    /// Returns the settings that would train the same kind of learner in the same way, from nothing.
    pub fn recipe(&self) -> Settings {
        let (learnt, usual) = (&self.learnt, self.learnt.learner().usual_rates());
        let kind = match &learnt.model {
            Model::Linear { features, .. } if features != MoveFeature::ALL => {
                Settings::default().with_list(FEATURES, features)
            }
            Model::Table(_) => Settings::default().with(LEARNER, Learner::Table.name()),
            Model::Linear { .. } | Model::OwnFeatures { .. } | Model::OwnMemory(_) => {
                Settings::default()
            }
        };
        let is_usual_team = learnt.against.get(TEAM) == Some(Team::Nearest.name());
        kind.with_unless(ALPHA, learnt.rates.alpha, usual.alpha)
            .with_unless(GAMMA, learnt.rates.gamma, usual.gamma)
            .with_unless(EPSILON, learnt.rates.epsilon, usual.epsilon)
            .with_all(learnt.against.clone().without(if is_usual_team { &[TEAM] } else { &[] }))
    }
}

fn starting_point(settings: &Settings) -> Result<(Option<Program>, Learnt), SettingError> {
    let refuse = |key, reason| Err(settings.refuse(key, Allowed::Nothing(reason)));
    let chosen = [LEARNER, FEATURES].into_iter().find(|key| settings.has(key));
    if let Some(program) = Program::asked_for(settings, PROGRAM)? {
        if let Some(key) = chosen.or(settings.has(LEARNT).then_some(LEARNT)) {
            return refuse(key, phrase!("program-is-the-learner", key));
        }
        let (bare, learnt) = split(&program).map_err(|it| settings.refuse_file(PROGRAM, &it))?;
        let learner = learner_of(&bare);
        let learnt = learnt.filter(|it| it.learner() == learner);
        return Ok((Some(bare), learnt.unwrap_or_else(|| Learnt::new(learner, &[]))));
    }
    let learner = settings.choice_among(LEARNER, &Learner::OURS)?.unwrap_or(Learner::Linear);
    match (Learnt::in_setting(settings, LEARNT)?, settings.list_among(FEATURES, MoveFeature::ALL)?)
    {
        (Some(_), _) if let Some(key) = chosen => {
            refuse(key, phrase!("learnt-is-the-learner", key))
        }
        (Some(learnt), _) => Ok((None, learnt)),
        (None, Some(_)) if learner == Learner::Table => {
            refuse(FEATURES, phrase!("table-has-no-features"))
        }
        (None, features) => {
            Ok((None, Learnt::new(learner, features.as_deref().unwrap_or(MoveFeature::ALL))))
        }
    }
}

/// Makes the match in which the learner trains. It takes the seat that a person would have.
fn setup_of(against: &Settings) -> Result<Setup, SettingError> {
    let usual = Settings::default().with(TEAM, Team::Nearest.name());
    let settings = usual.with_all(against.clone()).with(PLAYER, Player::Human.name());
    match Match::read_setup(&settings, 0, true)? {
        setup if setup.player == Player::Human => Ok(setup),
        _ => Err(settings.refuse(SCENE, Allowed::Nothing(phrase!("scene-has-no-player")))),
    }
}
