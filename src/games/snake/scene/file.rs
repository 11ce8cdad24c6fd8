//! A scene's JSON. `docs/scenes.md` describes it.

use itertools::Itertools;
use serde::Deserialize;
use serde_json::{Value, json};

use crate::ai::tree::Tree;
use crate::base::format::{ByName, Json, JsonError, JsonFault, VERSION, within};
use crate::base::geometry::{Cell, Direction};
use crate::base::language::{Phrase, Translations, Worded, quoted};
use crate::base::named::Named;
use crate::base::settings::Settings;
use crate::games::snake::agents::LEAVES;
use crate::games::snake::rules::{Walls, signs_in};
use crate::games::snake::scene::{
    Arc, BTreeMap, CastTree, Goal, MOST_POINTS, Measure, SIZES, SceneError, Sketch, SnakeColour,
    Start,
};
use crate::games::snake::settings::{
    BANDWIDTH, DELAY, DEPTH, LOSS, MESSAGES, PLAYER, ROLLOUTS, SIGHT, TICKS, read_setup_on,
};
use crate::games::snake::{Overlay, Player, Scene, Team};
use crate::phrase;
use crate::sim::keys::SEED;
use crate::ui::keys::OVERLAY;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct SceneFile {
    #[serde(rename = "version")]
    _version: Option<u32>,
    title: Option<Translations>,
    caption: Option<Translations>,
    overlay: Option<String>,
    hint: Option<Translations>,
    lesson: Option<String>,
    goal: Option<GoalFile>,
    seed: Option<u32>,
    ticks: Option<u32>,
    player: Option<String>,
    messages: Option<String>,
    loss: Option<u32>,
    delay: Option<u32>,
    sight: Option<u32>,
    bandwidth: Option<u32>,
    depth: Option<u32>,
    rollouts: Option<u32>,
    scores: Option<Vec<i32>>,
    trees: Option<BTreeMap<String, String>>,
    starts: Option<Vec<StartFile>>,
    board: Vec<String>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct GoalFile {
    measure: ByName<Measure>,
    stars: Vec<i32>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct StartFile {
    at: Vec<u32>,
    heading: ByName<Direction>,
}

impl Scene {
    pub fn read(text: &str) -> Result<Self, SceneError> {
        let scene = Self::read_draft(text)?;
        scene.check().map(|()| scene)
    }

    /// Reads a scene as a draft, which may still have the faults that [`Self::check`] finds.
    pub fn read_draft(text: &str) -> Result<Self, SceneError> {
        let file: SceneFile = Json::parse_versioned(text)?.read()?;
        let overlays =
            Settings::default().with(OVERLAY, file.overlay.as_deref().unwrap_or_default());
        let mut scene = Self {
            settings: file.settings()?,
            overlays: overlays
                .list_among(OVERLAY, Overlay::ALL)
                .map_err(SceneError::Setting)?
                .unwrap_or_default(),
            goal: file.goal.map(read_goal).transpose()?,
            title: file.title,
            caption: file.caption,
            hint: file.hint,
            lesson: file.lesson,
            ..read_board(&file.board)?
        };
        scene.read_scores(&file.scores.unwrap_or_default())?;
        scene.read_starts(&file.starts.unwrap_or_default())?;
        file.trees.iter().flatten().try_for_each(|(snake, tree)| scene.read_tree(snake, tree))?;
        Ok(scene)
    }

    /// Returns the colours of the snakes, after checking that a list of `found` entries is empty or
    /// has one entry for each snake.
    fn listed(&self, found: usize, key: &str) -> Result<Vec<SnakeColour>, JsonError> {
        let (colours, wanted) = (self.colours(), self.colours().len());
        if found == 0 || found == wanted {
            Ok(colours)
        } else {
            Err(JsonFault::WrongLength { found, wanted }.at(key))
        }
    }

    fn read_scores(&mut self, scores: &[i32]) -> Result<(), SceneError> {
        for (seat, (colour, &score)) in
            self.listed(scores.len(), "scores")?.into_iter().zip(scores).enumerate()
        {
            if !(-MOST_POINTS..=MOST_POINTS).contains(&score) {
                let allowed = phrase!("allowed-whole", min = -MOST_POINTS, max = MOST_POINTS);
                return Err(SceneError::Value(
                    format!("scores[{seat}]"),
                    phrase!("not-allowed", found = score, allowed),
                ));
            }
            self.edit_role(colour, |role| role.score = score);
        }
        Ok(())
    }

    fn read_starts(&mut self, starts: &[StartFile]) -> Result<(), JsonError> {
        for (seat, (colour, start)) in
            self.listed(starts.len(), "starts")?.into_iter().zip(starts).enumerate()
        {
            let place = format!("starts[{seat}].at");
            let [x, y] = start.at[..] else {
                return Err(JsonFault::WrongLength { found: start.at.len(), wanted: 2 }.at(place));
            };
            let axis = |value| within(0..=self.size as u32 - 1, value, &place).map(|it| it as i32);
            let start = Start { cell: Cell::new(axis(x)?, axis(y)?), heading: start.heading.0 };
            self.edit_role(colour, |role| role.start = Some(start));
        }
        Ok(())
    }

    /// `snake` is a seat or a colour, and `tree` a team's name or a tree's XML.
    fn read_tree(&mut self, snake: &str, tree: &str) -> Result<(), SceneError> {
        let (place, colours) = (format!("trees.{snake}"), self.colours());
        let agents =
            Vec::from_iter(colours.iter().copied().filter(|&colour| colour != SnakeColour::Red));
        let named = snake
            .parse()
            .ok()
            .and_then(|seat: usize| colours.get(seat).copied())
            .or(SnakeColour::from_name(snake));
        let Some(colour) = named.filter(|colour| agents.contains(colour)) else {
            return Err(SceneError::Value(place, phrase!("scene-no-such-agent")));
        };
        let tree = CastTree::read(tree).map_err(|fault| SceneError::Value(place, fault))?;
        self.edit_role(colour, |role| role.tree = Some(tree));
        Ok(())
    }

    /// Writes the scene as JSON, with a line for each key and for each row of the board.
    pub fn write(&self) -> String {
        let entrants = self.entrants();
        let scores = Vec::from_iter(entrants.iter().map(|it| it.score));
        let trees = entrants
            .iter()
            .enumerate()
            .filter_map(|(seat, it)| Some((seat.to_string(), self.role(it.colour).tree?.text())));
        let trees: BTreeMap<_, _> = trees.collect();
        let has_starts = entrants.iter().any(|it| self.role(it.colour).start.is_some());
        let words = [
            ("version", json!(VERSION)),
            ("title", json!(self.title)),
            ("caption", json!(self.caption)),
            (
                "overlay",
                json!(
                    (!self.overlays.is_empty()).then(|| self
                        .overlays
                        .iter()
                        .map(|it| it.name())
                        .join(","))
                ),
            ),
            ("hint", json!(self.hint)),
            ("lesson", json!(self.lesson)),
            (
                "goal",
                json!(
                    self.goal
                        .map(|goal| json!({"measure": goal.measure.name(), "stars": goal.stars}))
                ),
            ),
        ];
        let settings = self
            .settings
            .pairs()
            .sorted()
            .map(|(key, value)| (key, value.parse::<u32>().map_or(json!(value), Value::from)));
        let snakes = [
            ("scores", json!(scores.iter().any(|&score| score != 0).then_some(&scores))),
            ("trees", json!((!trees.is_empty()).then_some(&trees))),
            (
                "starts",
                json!(has_starts.then(|| Vec::from_iter(entrants.iter().map(|it| it.start)))),
            ),
        ];
        let entries =
            words.into_iter().chain(settings).chain(snakes).filter(|(_, value)| !value.is_null());
        let lines = entries.map(|(key, value)| format!(" \"{key}\": {value},\n")).join("");
        format!(
            "{{\n{lines} \"board\": [\n  \"{}\"\n ]\n}}\n",
            self.sketch.rows(self.grid()).join("\",\n  \"")
        )
    }
}

impl CastTree {
    pub fn read(text: &str) -> Result<Self, Phrase> {
        match Team::from_name(text) {
            Some(team) => Ok(Self::Shipped(team)),
            None if text.contains('<') => Tree::read(text, &LEAVES)
                .map(|tree| Self::Own(Arc::new(tree)))
                .map_err(|error| error.phrase()),
            None => Err(phrase!(
                "not-allowed",
                found = quoted(text),
                allowed = Phrase::either(Team::NAMES)
            )),
        }
    }

    pub fn text(&self) -> String {
        match self {
            Self::Shipped(team) => team.name().into(),
            Self::Own(tree) => tree.source.clone(),
        }
    }
}

impl SceneFile {
    fn settings(&self) -> Result<Settings, SceneError> {
        let numbers = [
            (SEED, self.seed),
            (TICKS, self.ticks),
            (LOSS, self.loss),
            (DELAY, self.delay),
            (SIGHT, self.sight),
            (BANDWIDTH, self.bandwidth),
            (DEPTH, self.depth),
            (ROLLOUTS, self.rollouts),
        ];
        let numbers =
            numbers.into_iter().filter_map(|(key, number)| Some((key, number?.to_string())));
        let names = [(PLAYER, &self.player), (MESSAGES, &self.messages)].into_iter();
        let settings = Settings::from_iter(
            numbers
                .chain(names.filter_map(|(key, name)| Some((key, name.as_ref()?.to_lowercase())))),
        );
        // A scene can only name a bot as its player.
        // If it names none, a person plays where that is possible.
        settings.choice_among(PLAYER, &Player::BOTS).map_err(SceneError::Setting)?;
        read_setup_on(None, &settings, 0, true).map(|_| settings).map_err(SceneError::Setting)
    }
}

fn read_goal(GoalFile { measure, stars }: GoalFile) -> Result<Goal, SceneError> {
    Goal::new(measure.0, &stars).map_err(|fault| SceneError::Value("goal.stars".into(), fault))
}

fn read_board(rows: &[String]) -> Result<Scene, SceneError> {
    let rows = Vec::from_iter(rows.iter().map(String::as_str).filter(|row| !row.trim().is_empty()));
    let wanted = rows.len();
    if !SIZES.contains(&(wanted as u32)) {
        return Err(SceneError::RowCount(wanted));
    }
    if let Some((found, row)) =
        rows.iter().map(|row| signs_in(row).count()).zip(0..).find(|&(found, _)| found != wanted)
    {
        return Err(SceneError::RowLength { row, found, wanted });
    }
    let sketch = Sketch::read(rows).map_err(|(cell, fault)| SceneError::Sketch(cell, fault))?;
    if !sketch.walls.is_empty() && wanted as i32 > Walls::LARGEST_BOARD {
        return Err(SceneError::TooLargeForWalls);
    }
    Ok(Scene { sketch, ..Scene::empty(wanted as i32) })
}
