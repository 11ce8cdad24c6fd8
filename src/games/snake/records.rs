//! What a replay and an experiment keep of a Snake match.

use std::collections::BTreeMap;

use itertools::Itertools;
use serde_json::{Value, json};

use super::rules::{FoodId, Snake, Winner};
use super::settings::{DELAY, LOSS, MESSAGES, PLAYER, write_in_full};
use super::words::snake_name;
use super::{Change, Match, Player, Setup, Summary};
use crate::ai::logic::{LogicFault, Program};
use crate::base::format::{JsonError, JsonFault};
use crate::base::geometry::{Cell, Direction};
use crate::base::language::{Lang, Phrase};
use crate::base::named::{Named, place_of};
use crate::base::settings::{SettingError, Settings};
use crate::games::snake::reasoning::Rulebook;
use crate::games::snake::settings::{BANDWIDTH, DEPTH, ROLLOUTS, SIGHT};
use crate::phrase;
use crate::sim::experiment::{Measure, Measurement, thousandths};
use crate::sim::keys::{RULES, SEED, SIDE, TEAM};
use crate::sim::replay::SavedChange;
use crate::sim::{Configurable, Game, Measurable, Recordable, Timeline};

/// The letter that stands for each [`Direction`] in a replay, in clockwise order.
const LETTERS: &[&str] = &["U", "R", "D", "L"];

impl Recordable for Match {
    /// A string for each snake, since runs of one letter pack well.
    type SavedOrders = Vec<String>;

    fn save_orders(&self, orders: &[Vec<Direction>]) -> Vec<String> {
        let letters =
            |seat: usize| orders.iter().map(|tick| LETTERS[tick[seat] as usize]).collect();
        (0..self.world().snakes().len()).map(letters).collect()
    }

    fn load_orders(&self, snakes: Vec<String>) -> Result<Vec<Vec<Direction>>, JsonError> {
        let (found, wanted) = (snakes.len(), self.world().snakes().len());
        if found != wanted {
            return Err(JsonFault::WrongLength { found, wanted }.at("orders"));
        }
        let wanted = snakes[0].len().min(self.setup().ticks as usize);
        let mut orders = vec![Vec::new(); wanted];
        for (seat, letters) in snakes.iter().enumerate() {
            let refuse = |fault: JsonFault| fault.at(format!("orders[{seat}]"));
            if letters.len() != wanted {
                return Err(refuse(JsonFault::WrongLength { found: letters.len(), wanted }));
            }
            for (tick, letter) in orders.iter_mut().zip(letters.matches(|_| true)) {
                let unknown =
                    || refuse(JsonFault::NotOneOf { found: letter.into(), names: LETTERS });
                tick.push(Direction::CLOCKWISE[place_of(letter, LETTERS).ok_or_else(unknown)?]);
            }
        }
        Ok(orders)
    }

    fn save_change(change: &Change) -> SavedChange {
        match *change {
            Change::MoveFood { food, to } => {
                SavedChange::numbers(&[("food", food.0), ("x", to.x as u32), ("y", to.y as u32)])
            }
            Change::Player(player) => SavedChange::setting(PLAYER, player.name()),
            Change::Team(team) => SavedChange::setting(TEAM, team.name()),
            Change::Messages(kinds) => SavedChange::setting(MESSAGES, kinds.name()),
            Change::Loss(percent) => SavedChange::setting(LOSS, percent),
            Change::Delay(ticks) => SavedChange::setting(DELAY, ticks),
            Change::Sight(steps) => {
                SavedChange::setting(SIGHT, steps.map_or("all".into(), |it| it.to_string()))
            }
            Change::Depth(ticks) => SavedChange::setting(DEPTH, ticks),
            Change::Rollouts(count) => SavedChange::setting(ROLLOUTS, count),
            Change::Bandwidth(messages) => {
                SavedChange::setting(BANDWIDTH, messages.map_or("all".into(), |it| it.to_string()))
            }
        }
    }

    fn load_change(numbers: &BTreeMap<String, u32>) -> Option<Change> {
        let axis = |name| i32::try_from(*numbers.get(name)?).ok();
        Some(Change::MoveFood {
            food: FoodId(*numbers.get("food")?),
            to: Cell::new(axis("x")?, axis("y")?),
        })
    }

    fn save_setup(setup: &Setup) -> Settings {
        write_in_full(setup)
    }

    /// Earlier releases let two mistakes in rules pass. Such a replay still plays by its orders, and keeps
    /// the text of its rules for the editor, but its agents no longer think by them.
    fn load_setup(settings: &Settings) -> Result<Setup, SettingError> {
        let source = Rulebook::own_text_in(settings)?.filter(|text| {
            let fault = Program::read(text).err().map(|error| error.fault);
            matches!(fault, Some(LogicFault::UnclosedComment | LogicFault::NegatedSymbol(_)))
        });
        let Some(source) = source else { return Self::read_setup(settings, 0, true) };
        let rules = Some(Rulebook { name: None, source, program: Default::default() }.into());
        Ok(Setup { rules, ..Self::read_setup(&settings.clone().without(&[RULES]), 0, true)? })
    }

    fn result(timeline: &Timeline<Self>) -> Value {
        json!(timeline.now().summary())
    }

    /// A match may have been saved before its end, when nobody has won yet.
    fn report(timeline: &Timeline<Self>, is_json: bool) -> String {
        let game = timeline.now();
        let summary =
            Summary { winner: game.world().winner().filter(|_| game.is_over()), ..game.summary() };
        let line = summary.line(&game.english_names(), is_json);
        match is_json || game.is_over() {
            true => line,
            false => {
                format!("{line}\nIt stops after tick {} of {}.", game.tick(), game.setup().ticks)
            }
        }
    }
}

const CRASHES: Measure = Measure::cost("crashes");

impl Measurable for Match {
    /// The bot is named, so that the same settings give the same match in the page.
    fn on_seed(condition: Settings, seed: u32) -> Settings {
        Settings::default()
            .with(PLAYER, Player::Nearest.name())
            .with_all(condition)
            .with(SEED, seed)
    }

    fn measures(settings: &Settings) -> Vec<Measure> {
        if settings.get(PLAYER) == Some(Player::None.name()) {
            vec![Measure::SCORE, CRASHES]
        } else {
            vec![Measure::SCORE, Measure::WIN_RATE, CRASHES]
        }
    }

    /// Takes the mean points and crashes of an agent, or else the player's own.
    fn measure(&self, seed: u32) -> Measurement {
        let (seats, side) = match self.setup().measures_player {
            true => (0..self.world().team().start, Winner::Player),
            false => (self.world().team(), Winner::Team),
        };
        let team = &self.world().snakes()[seats];
        let mean = |of: fn(&Snake) -> f64| {
            (!team.is_empty()).then(|| team.iter().map(of).sum::<f64>() / team.len() as f64)
        };
        let won = self.world().winner().map(|winner| winner == side);
        let score = mean(|snake| snake.score.into()).map(thousandths);
        Measurement { seed, won, score, own: Vec::new() }
            .with(&CRASHES, mean(|snake| snake.crashes.into()))
    }

    fn score_heading() -> Phrase {
        phrase!("agent-score")
    }

    fn about_score(settings: &Settings) -> Phrase {
        if settings.get(SIDE) == Some(PLAYER) {
            phrase!("score-is-reds")
        } else {
            phrase!("score-is-teams")
        }
    }
}

impl Match {
    /// Returns the English name of the snake in each seat, for the command line.
    pub(super) fn english_names(&self) -> Vec<String> {
        (0..self.world().snakes().len()).map(|seat| snake_name(Lang::En, self, seat)).collect()
    }
}

impl Summary {
    /// Returns the summary as the line that the command line prints.
    pub(super) fn line(&self, names: &[String], is_json: bool) -> String {
        let verdict = match self.winner {
            _ if is_json => return serde_json::to_string(self).expect("it is plain data"),
            Some(Winner::Player) => "; the player wins",
            Some(Winner::Team) => "; the team wins",
            Some(Winner::Draw) => "; a draw",
            None => "",
        };
        let goal = self.goal.map_or(String::new(), |it| {
            format!("; {} {}, for {} of 3 stars", it.measure, it.figure, it.stars)
        });
        format!("Seed {}: {}{verdict}{goal}", self.seed, by_name(names, &self.scores))
    }
}

pub(super) fn by_name(
    names: &[String],
    values: impl IntoIterator<Item: std::fmt::Display>,
) -> String {
    names.iter().zip(values).map(|(name, value)| format!("{name} {value}")).join(", ")
}
