//! A case that runs a student's `value_sweep` or `q_update` on a grid world, and compares every number
//! after every step with ours.

use std::sync::Arc;
use std::task::{Poll, ready};

use serde::Deserialize;

use super::{Attempt, Exhibit, Miss, Question};
use crate::base::format::ByName;
use crate::base::language::{Phrase, Worded};
use crate::base::named::Named;
use crate::base::settings::Settings;
use crate::phrase;
use crate::sim::keys::{ALPHA, EPSILON, SEED};
use crate::sim::program::{Failure, Launcher};
use crate::sim::{Games, Work};
use crate::tools::assignments::check::{Table, read_table};
use crate::tools::assignments::interview::Interview;
use crate::tools::assignments::{Kind, Stage};
use crate::tools::lab::mdp::own::{self, Steps};
use crate::tools::lab::mdp::{
    ALGORITHM, Algorithm, EPISODES, Method, Run, Show, WORLD, diagram, read_world, world_settings,
};

struct WorldCase {
    stage: Stage,
    run: Run,
    /// The number of sweeps or updates that are compared.
    steps: usize,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Written {
    world: String,
    algorithm: Option<ByName<Algorithm>>,
    sweeps: Option<u32>,
    episodes: Option<u32>,
    alpha: Option<f64>,
    epsilon: Option<f64>,
    seed: Option<u32>,
}

pub(super) fn read(
    table: Table,
    kind: Kind,
    games: &Games,
) -> Result<Vec<Arc<dyn Question>>, Phrase> {
    let written: Written = read_table(table)?;
    let algorithm = written.algorithm.map_or(Algorithm::ValueIteration, |it| it.0);
    if algorithm == Algorithm::PolicyIteration {
        let allowed = Phrase::either(&[0, 2, 3].map(|place| Algorithm::NAMES[place]));
        return Err(phrase!("not-allowed", found = algorithm.name(), allowed).at(ALGORITHM));
    }
    let text = |value: Option<f64>| value.map_or(String::new(), |it| it.to_string());
    let of_learner = Settings::default()
        .with(EPISODES, text(written.episodes.map(f64::from)))
        .with(ALPHA, text(written.alpha))
        .with(EPSILON, text(written.epsilon))
        .with(SEED, text(written.seed.map(f64::from)));
    let unused = if algorithm.is_learner() {
        written.sweeps.map(|_| "sweeps")
    } else {
        of_learner.pairs().next().map(|it| it.0)
    };
    if let Some(key) = unused {
        return Err(phrase!("key-is-for-another-algorithm", algorithm = algorithm.name()).at(key));
    }

    let settings = Settings::default()
        .with(WORLD, &written.world)
        .with(ALGORITHM, algorithm.name())
        .with_all(of_learner);
    let world = read_world(&settings).map_err(|error| error.phrase())?;
    let run = Run::new(&world, Method::read(&settings).map_err(|error| error.phrase())?);
    let steps = match written.sweeps.map(|it| it as usize) {
        None => own::steps_compared(&run),
        Some(count @ 1..=own::MOST_SWEEPS) => count,
        Some(found) => {
            let allowed = phrase!("allowed-whole", min = 1, max = own::MOST_SWEEPS);
            return Err(phrase!("not-allowed", found, allowed).at("sweeps"));
        }
    };
    let stage = Stage::new(world_settings(&world).with_all(run.method.write()), kind, games)?;
    Ok(vec![Arc::new(WorldCase { stage, run, steps })])
}

impl Question for WorldCase {
    fn stage(&self) -> Option<Stage> {
        Some(self.stage.clone())
    }

    fn begin(self: Arc<Self>, work: &Work, launcher: &dyn Launcher) -> Result<Attempt, Failure> {
        let mut interview = Interview::begin(work, launcher)?;
        Ok(Box::new(move |_| {
            let (steps, _) = ready!(interview.ask(|it| own::ask(it, &self.run, self.steps)))?;
            Poll::Ready(Ok(self.miss(&steps).into()))
        }))
    }
}

impl WorldCase {
    fn miss(&self, steps: &Steps) -> Option<Miss> {
        let (run, difference) = (&self.run, steps.difference(&self.run)?);
        let show = if run.method.algorithm.is_learner() { Show::QValues } else { Show::Values };
        let exhibit = |steps: &Steps| {
            let picture = diagram(
                &run.world,
                &steps.at(run, difference.frame),
                show,
                Some(difference.entry.0),
            );
            Exhibit { picture: Some(picture), ..Exhibit::default() }
        };
        Some(Miss {
            complaint: difference.complaint(run),
            tick: None,
            hint: difference.mistake.map(|it| it.hint()),
            given: own::call_in_python(run, difference.frame),
            own: exhibit(steps),
            right: exhibit(&Steps::of(run, difference.frame)),
        })
    }
}
