//! Settings as they were typed, and the ways to read a value.

use std::ops::RangeInclusive;

use strum::{IntoStaticStr, VariantArray, VariantNames};

use super::files::is_file;
use super::{FileError, GameName};
use crate::base::geometry::Grid;
use crate::base::named::{Named, place_of};

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray, VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum Key {
    Game,
    Scene,
    Level,
    Seed,
    Team,
    Player,
    Size,
    Snakes,
    Food,
    Ticks,
    Messages,
    Loss,
    Delay,
    Budget,
    Tree,
    Replay,
    Edit,
    Board,
    Grid,
    Start,
    Goal,
    Algorithm,
    Heuristic,
    Ties,
    Weight,
    Versus,
    VersusHeuristic,
    VersusTies,
    VersusWeight,
    Quiz,
    Experiment,
    Compare,
    Seeds,
    Lesson,
    Overlay,
    Tick,
    Agent,
    Inspect,
    Autoplay,
    Speed,
    Panels,
    Lang,
    Theme,
}

impl Key {
    /// Those that a person takes along from one game to another.
    pub const PERSONAL: [Self; 3] = [Self::Panels, Self::Lang, Self::Theme];

    /// The game whose matches it decides, unless it serves both.
    pub fn only_in(self) -> Option<GameName> {
        match self {
            Self::Game | Self::Team | Self::Tree | Self::Replay => None,
            Self::Level | Self::Budget => Some(GameName::Hex),
            key => Self::of_a_match().contains(&key).then_some(GameName::Snake),
        }
    }

    /// Those that decide a match, as opposed to how it is shown.
    pub fn of_a_match() -> &'static [Self] {
        &Self::ALL[..=Self::Replay as usize]
    }
}

/// Boxed, which keeps every `Result` that may hold one small.
pub type SettingError = Box<Refusal>;

#[derive(Clone, Debug, PartialEq)]
pub struct Refusal {
    pub key: Key,
    pub value: String,
    pub allowed: Allowed,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Allowed {
    OneOf(Vec<&'static str>),
    /// `all`, `none`, or several of these.
    ListOf(Vec<&'static str>),
    Whole(RangeInclusive<u32>),
    Decimal(RangeInclusive<f64>),
    /// No more than fit on a board of this size.
    Fitting {
        most: usize,
        size: i32,
    },
    /// One of this many agents.
    Agent(usize),
    /// Nothing, because a scene decides it.
    NotWithScene,
    /// Nothing, because only this other game has the setting.
    OnlyIn(GameName),
    /// A rising range of at most this many seeds.
    Seeds(u32),
    /// Settings of a match and parameters of its tree, which this word is not.
    Conditions(String),
    /// At most this many conditions, and at least one.
    ConditionCount(usize),
    /// A cell of this board.
    Cell(Grid),
    /// A file without this fault.
    File(Box<FileError>),
}

/// A value for each [`Key`]; an empty one is no value.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Given(Vec<String>);

impl Default for Given {
    fn default() -> Self {
        Self(vec![String::new(); Key::ALL.len()])
    }
}

impl Given {
    /// Takes in a URL's query or fragment. Course platforms add keys of their own, which are ignored.
    pub fn read_query(&mut self, query: &str) {
        for (name, value) in form_urlencoded::parse(query.trim_start_matches(['?', '#']).as_bytes())
        {
            if let Some(key) = Key::from_name(&name) {
                self.set(key, Some(&value));
            }
        }
    }

    pub fn from_query(query: &str) -> Self {
        let mut given = Self::default();
        given.read_query(query);
        given
    }

    pub fn to_query(&self) -> String {
        let pairs = self.pairs().map(|(key, value)| (key.name(), value));
        let query = form_urlencoded::Serializer::new(String::new()).extend_pairs(pairs).finish();
        // Commas are legal in a query, and lists read better with them.
        query.replace("%2C", ",")
    }

    /// An empty value is no value, except that a bare `autoplay` is on, as HTML has it.
    pub fn set(&mut self, key: Key, value: Option<&str>) {
        self.0[key as usize] = match value {
            // A file keeps its first lines, so that errors give true line numbers.
            Some(file) if is_file(file) => file,
            Some(bare) if [Key::Autoplay, Key::Quiz].contains(&key) && bare.trim().is_empty() => {
                "on"
            }
            value => value.unwrap_or_default().trim(),
        }
        .into();
    }

    pub fn with(mut self, key: Key, value: impl ToString) -> Self {
        self.set(key, Some(&value.to_string()));
        self
    }

    /// With these settings as `other` has them.
    pub fn with_those(mut self, keys: &[Key], other: &Self) -> Self {
        keys.iter().for_each(|&key| self.set(key, other.get(key)));
        self
    }

    pub fn without(mut self, keys: &[Key]) -> Self {
        keys.iter().for_each(|&key| self.set(key, None));
        self
    }

    pub fn get(&self, key: Key) -> Option<&str> {
        Some(&self.0[key as usize][..]).filter(|value| !value.is_empty())
    }

    pub fn pairs(&self) -> impl Iterator<Item = (Key, &str)> {
        Key::ALL.iter().filter_map(|&key| Some((key, self.get(key)?)))
    }

    pub fn refuse(&self, key: Key, allowed: Allowed) -> SettingError {
        Box::new(Refusal { key, value: self.get(key).unwrap_or_default().into(), allowed })
    }

    /// `Ok(None)` if the setting is absent; an error if `parse` makes nothing of it.
    pub(super) fn read<T>(
        &self,
        key: Key,
        allowed: Allowed,
        parse: impl FnOnce(&str) -> Option<T>,
    ) -> Result<Option<T>, SettingError> {
        self.get(key).map(|value| parse(value).ok_or_else(|| self.refuse(key, allowed))).transpose()
    }

    pub fn choice<T: Named>(&self, key: Key) -> Result<Option<T>, SettingError> {
        Ok(self.place_among(key, T::NAMES)?.map(|place| T::ALL[place]))
    }

    pub fn choice_among<T: Named>(&self, key: Key, among: &[T]) -> Result<Option<T>, SettingError> {
        let names = Vec::from_iter(among.iter().map(|choice| choice.name()));
        Ok(self.place_among(key, &names)?.map(|place| among[place]))
    }

    fn place_among(&self, key: Key, names: &[&'static str]) -> Result<Option<usize>, SettingError> {
        self.read(key, Allowed::OneOf(names.to_vec()), |name| place_of(name, names))
    }

    pub(super) fn list<T: Named>(&self, key: Key) -> Result<Option<Vec<T>>, SettingError> {
        let places =
            self.read(key, Allowed::ListOf(T::NAMES.to_vec()), |list| places_of(list, T::NAMES))?;
        Ok(places.map(|places| places.iter().map(|&place| T::ALL[place]).collect()))
    }

    pub(super) fn decimal(
        &self,
        key: Key,
        range: RangeInclusive<f64>,
    ) -> Result<Option<f64>, SettingError> {
        self.read(key, Allowed::Decimal(range.clone()), |text| {
            let number = text.trim_end_matches(['x', 'X', '×']).replace(',', ".");
            number.trim().parse().ok().filter(|number| range.contains(number))
        })
    }

    /// Off unless it is given.
    pub fn flag(&self, key: Key) -> Result<bool, SettingError> {
        let flag = self.read(key, Allowed::OneOf(vec!["on", "off"]), |text| {
            match &text.to_ascii_lowercase()[..] {
                "on" | "true" | "1" => Some(true),
                "off" | "false" | "0" => Some(false),
                // As HTML has it.
                own => (own == key.name()).then_some(true),
            }
        });
        Ok(flag?.unwrap_or(false))
    }

    /// `A..B`, both ends included, and no more than `most` seeds.
    pub fn seeds(&self, most: u32) -> Result<Option<RangeInclusive<u32>>, SettingError> {
        self.read(Key::Seeds, Allowed::Seeds(most), |text| {
            let (first, last) = ["..=", "..", "-"]
                .iter()
                .find_map(|sign| text.split_once(sign))
                .unwrap_or((text, text));
            let (first, last): (u32, u32) = (first.trim().parse().ok()?, last.trim().parse().ok()?);
            (last.checked_sub(first)? < most).then_some(first..=last)
        })
    }

    pub(super) fn whole(
        &self,
        key: Key,
        range: RangeInclusive<u32>,
    ) -> Result<Option<u32>, SettingError> {
        let unit = if key == Key::Loss { "%" } else { "" };
        self.read(key, Allowed::Whole(range.clone()), |text| {
            text.trim_end_matches(unit).trim().parse().ok().filter(|number| range.contains(number))
        })
    }
}

fn places_of(list: &str, names: &[&str]) -> Option<Vec<usize>> {
    match &list.to_ascii_lowercase()[..] {
        "none" => Some(Vec::new()),
        "all" => Some((0..names.len()).collect()),
        list => {
            let listed = list.split([',', ';', ' ']).filter(|name| !name.is_empty());
            listed.map(|name| place_of(name, names)).collect()
        }
    }
}
