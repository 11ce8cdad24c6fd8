//! A case in which a student chooses a grid world's discount, noise and step reward, so that the best policy
//! takes a wanted route. Any numbers that do so are right.

use std::collections::BTreeSet;
use std::sync::Arc;
use std::task::{Poll, ready};

use serde::Deserialize;
use serde_json::Value;

use super::call::{evaluate, in_python};
use super::{Attempt, Exhibit, Miss, Question};
use crate::ai::learning::grid_world::{LARGEST_REWARD, Tile};
use crate::ai::learning::{GridWorld, State};
use crate::base::geometry::{Cell, Direction};
use crate::base::language::{Phrase, Worded};
use crate::base::settings::Settings;
use crate::phrase;
use crate::sim::program::{Failure, Launcher, cut};
use crate::sim::{Games, Work};
use crate::tools::assignments::check::{Table, read_table};
use crate::tools::assignments::interview::Interview;
use crate::tools::assignments::{Kind, Stage};
use crate::tools::lab::mdp::{
    Method, Run, Show, Snapshot, WORLD, diagram, read_world, world_settings,
};

struct PolicyCase {
    stage: Stage,
    world: GridWorld,
    call: String,
    exit: State,
    through: Option<State>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Written {
    choose: String,
    world: String,
    exit: Vec<i32>,
    through: Option<Vec<i32>>,
}

pub(super) fn read(
    table: Table,
    kind: Kind,
    games: &Games,
) -> Result<Vec<Arc<dyn Question>>, Phrase> {
    let written: Written = read_table(table)?;
    let world = read_world(&Settings::default().with(WORLD, &written.world))
        .map_err(|error| error.phrase())?;
    let state_at = |cell: &[i32]| match *cell {
        [x, y] if world.grid.contains(Cell::new(x, y)) => Some(world.grid.index(Cell::new(x, y))),
        _ => None,
    };
    let exit = state_at(&written.exit).filter(|&it| matches!(world.tiles[it], Tile::Exit(_)));
    let through = written.through.map(|cell| {
        let state =
            state_at(&cell).filter(|&it| world.tiles[it] == Tile::Floor && it != world.start);
        state.ok_or(phrase!("cell-is-no-floor").at("through"))
    });
    Ok(vec![Arc::new(PolicyCase {
        stage: Stage::new(world_settings(&world), kind, games)?,
        exit: exit.ok_or(phrase!("cell-is-no-exit").at("exit"))?,
        through: through.transpose()?,
        call: written.choose.trim().into(),
        world,
    })])
}

impl Question for PolicyCase {
    fn stage(&self) -> Option<Stage> {
        Some(self.stage.clone())
    }

    fn begin(self: Arc<Self>, work: &Work, launcher: &dyn Launcher) -> Result<Attempt, Failure> {
        let mut interview = Interview::begin(work, launcher)?;
        Ok(Box::new(move |_| {
            let chosen = ready!(evaluate(&mut interview, &self.call))?;
            Poll::Ready(Ok(self.miss(&chosen).into()))
        }))
    }
}

impl PolicyCase {
    fn miss(&self, chosen: &Value) -> Option<Miss> {
        let run = self.world_with(chosen).map(|world| Run::new(&world, Method::USUAL));
        let solved = run.as_ref().map(|run| (run, run.at(run.last_frame())));
        let complaint = match &solved {
            None => phrase!("choice-is-malformed"),
            Some((run, snapshot)) => {
                run.shortfall().or_else(|| self.fault_in(&run.world, snapshot))?
            }
        };
        let (exit, through) =
            (self.world.grid.cell(self.exit), self.through.map(|it| self.world.grid.cell(it)));
        let wanted = through.map_or(phrase!("route-wanted", exit), |through| {
            phrase!("route-wanted-through", exit, through)
        });
        let picture =
            solved.map(|(run, snapshot)| diagram(&run.world, &snapshot, Show::Policy, None));
        Some(Miss {
            complaint,
            tick: None,
            hint: None,
            given: self.call.clone(),
            own: Exhibit { picture, ..Exhibit::of_code(cut(&in_python(chosen), 200)) },
            right: Exhibit { caption: Some(wanted), ..Exhibit::default() },
        })
    }

    /// Reads a dict such as `{"discount": 0.9, "noise": 0.2, "step": 0}`.
    fn world_with(&self, chosen: &Value) -> Option<GridWorld> {
        let rules = chosen.as_object().filter(|it| it.len() == 3)?;
        let number =
            |key, low, high| rules.get(key)?.as_f64().filter(|it| (low..=high).contains(it));
        Some(GridWorld {
            discount: number("discount", 0.0, 1.0)?,
            noise: number("noise", 0.0, 1.0)?,
            step: number("step", -LARGEST_REWARD, LARGEST_REWARD)?,
            ..self.world.clone()
        })
    }

    /// Follows the best actions from the start, as if nothing slipped. Where several tie, each of them
    /// must lead the wanted way, so that no answer is right or wrong by a tie-break.
    fn fault_in(&self, world: &GridWorld, snapshot: &Snapshot) -> Option<Phrase> {
        // Each place is a cell, with whether the route to it has passed the cell `through`.
        let mut places = BTreeSet::from([(world.start, self.through.is_none())]);
        for _ in 0..=world.tiles.len() {
            let mut next_places = BTreeSet::new();
            for (state, has_passed) in places {
                let cell = world.grid.cell(state);
                match world.tiles[state] {
                    Tile::Exit(_) if state != self.exit => {
                        return Some(phrase!("route-ends-elsewhere", cell));
                    }
                    Tile::Exit(_) if !has_passed => {
                        return Some(phrase!(
                            "route-misses-cell",
                            cell = world.grid.cell(self.through?)
                        ));
                    }
                    Tile::Exit(_) => {}
                    _ => next_places.extend(snapshot.policy[state].iter().map(|&action| {
                        let next = world.result(state, Direction::CLOCKWISE[action]).next;
                        (next, has_passed || Some(next) == self.through)
                    })),
                }
            }
            places = next_places;
        }
        // A route with more steps than there are cells has come back to one of them.
        (!places.is_empty()).then(|| phrase!("route-never-ends"))
    }
}
