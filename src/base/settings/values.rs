//! The kinds of value. Each reader gives `Ok(None)` for a setting that is absent.

use std::ops::RangeInclusive;

use super::{Allowed, Key, SettingError, Settings};
use crate::base::language::Lang;
use crate::base::named::{Named, place_of};
use crate::{phrase, say};

type Reading<T> = Result<Option<T>, SettingError>;

impl Settings {
    /// Reads a setting with `parse`, and refuses the value if `parse` returns `None`.
    pub fn read<T>(
        &self,
        key: Key,
        allowed: Allowed,
        parse: impl FnOnce(&str) -> Option<T>,
    ) -> Reading<T> {
        self.get(key).map(|value| parse(value).ok_or_else(|| self.refuse(key, allowed))).transpose()
    }

    pub fn choice<T: Named>(&self, key: Key) -> Reading<T> {
        self.choice_among(key, T::ALL)
    }

    pub fn choice_among<T: Copy + Into<&'static str>>(&self, key: Key, among: &[T]) -> Reading<T> {
        let names = Vec::from_iter(among.iter().map(|&choice| choice.into()));
        self.read(key, Allowed::OneOf(names.clone()), |name| Some(among[place_of(name, &names)?]))
    }

    /// Reads `all`, `none`, or a list of values from `among`. The result is in the order of `among`.
    pub fn list_among<T: Copy + Into<&'static str>>(
        &self,
        key: Key,
        among: &[T],
    ) -> Reading<Vec<T>> {
        let names = Vec::from_iter(among.iter().map(|&choice| choice.into()));
        self.read(
            key,
            Allowed::ListOf(names.clone()),
            |list| match &list.to_ascii_lowercase()[..] {
                "none" => Some(Vec::new()),
                "all" => Some(among.to_vec()),
                list => {
                    let listed = list.split([',', ';', ' ']).filter(|name| !name.is_empty());
                    let places: Vec<usize> =
                        listed.map(|name| place_of(name, &names)).collect::<Option<_>>()?;
                    Some(
                        (0..among.len())
                            .filter(|place| places.contains(place))
                            .map(|place| among[place])
                            .collect(),
                    )
                }
            },
        )
    }

    pub fn with_list<T: Copy + Into<&'static str>>(self, key: Key, list: &[T]) -> Self {
        let names: Vec<&str> = list.iter().map(|&choice| choice.into()).collect();
        self.with(key, if names.is_empty() { "none".into() } else { names.join(",") })
    }

    pub fn whole(&self, key: Key, range: RangeInclusive<u32>) -> Reading<u32> {
        self.read(key, Allowed::Whole(range.clone()), |text| {
            text.parse().ok().filter(|it| range.contains(it))
        })
    }

    /// Reads a whole number that is a limit.
    /// `none`, `all` and the words for "no limit" in any language give `None`.
    pub fn limit(&self, key: Key, range: RangeInclusive<u32>) -> Reading<u32> {
        let is = |words: &str| self.get(key).is_some_and(|text| text.eq_ignore_ascii_case(words));
        if is("none") || is("all") || Lang::ALL.iter().any(|&lang| is(&say!(lang, "no-limit"))) {
            Ok(None)
        } else {
            self.whole(key, range)
        }
    }

    /// Reads a percentage from 0 to 100, with or without the `%` sign.
    pub fn percent(&self, key: Key) -> Reading<u32> {
        self.read(key, Allowed::Whole(0..=100), |text| {
            text.trim_end_matches('%').trim().parse().ok().filter(|&percent| percent <= 100)
        })
    }

    /// Reads a decimal number, written with a point or a comma. It may end in `x` or `×`, as in `2x`.
    pub fn decimal(&self, key: Key, range: RangeInclusive<f64>) -> Reading<f64> {
        self.read(key, Allowed::Decimal(range.clone()), |text| {
            let number = text.trim_end_matches(['x', 'X', '×']).replace(',', ".");
            number.trim().parse().ok().filter(|number| range.contains(number))
        })
    }

    /// Reads an on/off setting, which is off by default. As in HTML, its bare name turns it on, and
    /// so does its name as a value.
    pub fn flag(&self, key: Key) -> Result<bool, SettingError> {
        match &self.typed(key).unwrap_or("off").to_ascii_lowercase()[..] {
            "" | "on" | "true" | "1" => Ok(true),
            "off" | "false" | "0" => Ok(false),
            own if own == key => Ok(true),
            _ => Err(self.refuse(key, Allowed::OneOf(vec!["on", "off"]))),
        }
    }

    pub fn with_flag(self, key: Key, is_on: bool) -> Self {
        self.with(key, if is_on { "on" } else { "" })
    }

    /// Reads a range `A..B` of at most `most` seeds. Both ends are included.
    pub fn seeds(&self, key: Key, most: u32) -> Reading<RangeInclusive<u32>> {
        self.read(key, Allowed::Described(phrase!("allowed-seeds", most)), |text| {
            let ends = ["..=", "..", "-"].iter().find_map(|sign| text.split_once(sign));
            let (first, last) = ends.unwrap_or((text, text));
            let (first, last): (u32, u32) = (first.trim().parse().ok()?, last.trim().parse().ok()?);
            (last.checked_sub(first)? < most).then_some(first..=last)
        })
    }
}

/// Writes a range as [`Settings::seeds`] reads it.
pub fn seeds_text(seeds: &RangeInclusive<u32>) -> String {
    format!("{}..{}", seeds.start(), seeds.end())
}
