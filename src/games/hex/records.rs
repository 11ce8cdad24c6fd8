//! What a replay and an experiment keep of a hex match.

use serde_json::{Value, json};

use super::rules::{Outcome, check_turns};
use super::settings::{BUDGET, LEVEL};
use super::words::hex_ending;
use super::{Change, Match, Orders, Setup};
use crate::base::format::JsonError;
use crate::base::language::{Lang, Phrase};
use crate::base::named::Named;
use crate::base::settings::Settings;
use crate::phrase;
use crate::sim::experiment::{Measure, Measurement};
use crate::sim::keys::TEAM;
use crate::sim::replay::SavedChange;
use crate::sim::{Configurable, Measurable, Recordable, Timeline};

impl Recordable for Match {
    type SavedOrders = Vec<Orders>;

    fn save_orders(&self, orders: &[Orders]) -> Vec<Orders> {
        orders.to_vec()
    }

    fn load_orders(&self, turns: Vec<Orders>) -> Result<Vec<Orders>, JsonError> {
        check_turns(&turns, self.world().agents().len()).map(|()| turns)
    }

    fn save_change(change: &Change) -> SavedChange {
        match *change {
            Change::Team(team) => SavedChange::setting(TEAM, team.name()),
            Change::Budget(nodes) => SavedChange::setting(BUDGET, budget_text(nodes)),
        }
    }

    fn save_setup(setup: &Setup) -> Settings {
        let settings = Self::write_setup(setup).with_file(LEVEL, &setup.level.write());
        settings.with(TEAM, setup.team.name()).with(BUDGET, budget_text(setup.budget))
    }

    fn result(timeline: &Timeline<Self>) -> Value {
        json!(timeline.now().summary(timeline.orders()))
    }

    fn report(timeline: &Timeline<Self>, is_json: bool) -> String {
        timeline.now().printed(timeline.orders(), 0, is_json)
    }
}

fn budget_text(nodes: Option<u32>) -> String {
    nodes.map_or("none".into(), |nodes| nodes.to_string())
}

/// The turns that a match took, or the level's limit if it was not won. It has no column, since an
/// experiment's score already gives the turns of the matches that were won.
const TURNS: Measure = Measure::cost("turns").without_column();

impl Measurable for Match {
    /// The seed makes the level, unless the condition names one.
    fn on_seed(condition: Settings, seed: u32) -> Settings {
        Settings::default().with(LEVEL, format!("generated-{seed}")).with_all(condition)
    }

    fn measures(_: &Settings) -> Vec<Measure> {
        vec![Measure::WIN_RATE, TURNS]
    }

    /// The score is the number of turns, and only a match that was won has one.
    fn measure(&self, seed: u32) -> Measurement {
        let won = self.world().outcome() == Some(Outcome::Won);
        let score = won.then(|| 1000 * i64::from(self.world().turn()));
        let turns = if won { self.world().turn() } else { self.world().level().max_turns };
        Measurement { seed, won: Some(won), score, own: Vec::new() }
            .with(&TURNS, Some(turns.into()))
    }

    fn about_score(_: &Settings) -> Phrase {
        phrase!("score-is-turns")
    }

    fn score_heading() -> Phrase {
        phrase!("turns-when-won")
    }
}

impl Match {
    /// Returns the result as the command line prints it. `history` holds every turn's orders.
    pub(super) fn printed(&self, history: &[Orders], slowest_us: u128, is_json: bool) -> String {
        if !is_json {
            let timing =
                (slowest_us > 0).then(|| format!(" The slowest turn took {slowest_us} µs."));
            return Lang::En.say(&hex_ending(self)) + &timing.unwrap_or_default();
        }
        let mut result = json!(self.summary(history));
        result["slowest_turn_us"] = json!(slowest_us);
        if let Some(Outcome::Illegal(illegal)) = self.world().outcome() {
            result["reason"] = json!(Lang::En.say(&illegal));
        }
        result.to_string()
    }
}
