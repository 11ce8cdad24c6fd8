//! "What if?": a copy of the match that goes another way, beside the original and on its clock.

use std::cmp::Ordering;

use itertools::Itertools;

use super::{ChangeOf, Lang, MatchScreen, MatchView, TimelinePlayer};
use crate::base::settings::{Allowed, Key};
use crate::sim::replay::Recordable;
use crate::sim::{Configurable, Timeline};
use crate::ui::match_screen::Settings;
use crate::ui::{Element, Page, PlayState, el};
use crate::{phrase, say};

impl<V: MatchView> MatchScreen<V> {
    /// The first change makes the fork. Later ones change it further.
    fn fork(&mut self, change: Option<ChangeOf<V>>) {
        let Some(change) = change.filter(|_| !self.current.is_over()) else { return };
        if self.original.is_none() {
            self.replace_person_if_needed(&change);
            self.original = Some(self.current.clone());
        }
        self.current.playback_mut().change(change);
        self.play = PlayState::Paused;
        self.breakpoints.clear();
        self.stepper.rewind();
    }

    /// Nobody can play on two boards at once, so a bot takes a person's place on both. The exception is
    /// a match that the person has finished, if it is to be compared with how an agent does in their place.
    fn replace_person_if_needed(&mut self, change: &ChangeOf<V>) {
        let Some((stand_in, hand_over)) = V::stand_in().zip(self.current.hand_over()) else {
            return;
        };
        let timeline = self.current.timeline().clone();
        let joins_later = |(tick, it): &(u32, ChangeOf<V>)| {
            *tick > self.current.tick()
                && V::Game::save_change(it) == V::Game::save_change(&hand_over)
        };
        let has_person = self.current.has_human() || timeline.changes().iter().any(joins_later);
        if has_person && !(timeline.is_complete() && is_of_same_setting::<V>(change, &stand_in)) {
            self.keep_attempt(&timeline);
            self.current.playback_mut().forget_future();
            if self.current.has_human() {
                self.current.playback_mut().change(stand_in);
            }
            self.current.playback_mut().overwritten = None;
        }
    }

    pub(super) fn fork_with(&mut self, key: Key, value: &str, page: &mut Page) {
        let allowed = |change: Option<ChangeOf<V>>| match change
            .as_ref()
            .and_then(|it| self.current.objection_to(it))
        {
            Some(reason) => Err(Settings::default().refuse(key, Allowed::Nothing(reason))),
            None => Ok(change),
        };
        let change = V::Game::read_change(key, value).and_then(allowed);
        page.report(change.map(|change| self.fork(change)));
    }

    pub(super) fn take_over(&mut self, page: &mut Page) {
        page.close_dialog();
        if self.current.has_human() {
            return self.play_from_here(page);
        }
        self.fork(self.current.hand_over());
        if self.current.needs_reflexes() && self.play != PlayState::Over {
            self.count_down(page);
        }
    }

    pub(super) fn end_fork(&mut self, keep: bool, page: &mut Page) {
        if let Some(original) = self.original.take().filter(|_| !keep) {
            self.current = original;
        }
        self.seek(self.current.tick(), page);
    }

    /// Puts this timeline beside the match, as its original.
    pub(super) fn fork_from(&mut self, original: Timeline<V::Game>, page: &mut Page) {
        self.original = Some(V::new(TimelinePlayer::new(original)));
        page.notice = Some(phrase!("forked-to-keep"));
    }

    pub(super) fn sides(&self) -> impl Iterator<Item = &V> {
        self.original.iter().chain([&self.current])
    }

    /// Returns the tick of the shared clock, which goes on after one of the two matches has ended.
    pub(super) fn tick(&self) -> u32 {
        self.sides().map(V::tick).max().unwrap_or(0)
    }

    pub(super) fn last_tick(&self) -> u32 {
        self.sides().map(|side| side.timeline().end()).max().unwrap_or(0)
    }

    pub(super) fn length(&self) -> u32 {
        self.sides().map(V::length).max().unwrap_or(1)
    }

    pub(super) fn has_ended(&self) -> bool {
        self.current.is_over()
            && !self.original.as_ref().is_some_and(|it| it.tick() == self.tick() && can_go_on(it))
    }

    pub(super) fn step_original(&mut self, from_tick: u32, glide_ms: f64) {
        if let Some(original) =
            self.original.as_mut().filter(|it| it.tick() == from_tick && can_go_on(*it))
        {
            original.step();
            original.playback_mut().motion.glide(glide_ms, self.clock);
        }
    }

    /// The fork's changes, from the first that the original lacks.
    fn own_changes(&self) -> &[(u32, ChangeOf<V>)] {
        let (own, others) = (
            self.current.timeline().changes(),
            self.original.as_ref().map_or(&[][..], |it| it.timeline().changes()),
        );
        let saved = |(tick, change): &(u32, ChangeOf<V>)| (*tick, V::Game::save_change(change));
        &own[own.iter().zip(others).take_while(|(own, other)| saved(own) == saved(other)).count()..]
    }

    /// The last tick that the two have in common.
    pub(super) fn parting(&self) -> u32 {
        let others = self.original.as_ref().map_or(&[][..], |it| it.timeline().orders());
        let alike = self
            .current
            .timeline()
            .orders()
            .iter()
            .zip(others)
            .take_while(|(own, other)| own == other)
            .count();
        self.own_changes().first().map_or(u32::MAX, |&(tick, _)| tick).min(alike as u32)
    }

    /// Says that a bot has taken the person's place, if that happened where the two matches part.
    fn about_stand_in(&self, lang: Lang) -> Option<String> {
        let (changes, own, stand_in) =
            (self.current.timeline().changes(), self.own_changes(), V::stand_in()?);
        let (tick, last_in_common) = changes[..changes.len() - own.len()].last()?;
        let is_replaced = *tick == self.parting()
            && V::Game::save_change(last_in_common) == V::Game::save_change(&stand_in);
        is_replaced.then(|| {
            match own.iter().any(|(_, change)| is_of_same_setting::<V>(change, &stand_in)) {
                true => say!(lang, "stand-in-in-original"),
                false => say!(lang, "stand-in-in-both"),
            }
        })
    }

    /// What differs and, once both have ended, what came of it.
    pub(super) fn comparison(&self, lang: Lang) -> Option<Element> {
        let (original, tick) = (self.original.as_ref()?, self.parting());
        let latest = self
            .own_changes()
            .iter()
            .rev()
            .unique_by(|(_, change)| V::Game::save_change(change).set);
        let changes =
            Vec::from_iter(latest.map(|(_, change)| self.current.change_in_words(lang, change)));
        let changes = if changes.is_empty() {
            say!(lang, "other-moves")
        } else {
            changes.into_iter().rev().join(" · ")
        };
        let merits = self
            .current
            .merit(lang)
            .zip(original.merit(lang))
            .filter(|_| self.current.is_over() && original.is_over());
        let verdict = merits.map(|((own, fork), (other, original))| match own.cmp(&other) {
            Ordering::Greater => say!(lang, "fork-better", fork, original),
            Ordering::Less => say!(lang, "fork-worse", fork, original),
            Ordering::Equal => say!(lang, "fork-same", fork),
        });
        Some(
            el("p.comparison")
                .with(say!(lang, "fork-differs", tick, changes))
                .with(" ")
                .with(self.about_stand_in(lang).map(|it| it + " "))
                .with(verdict.map(|it| el("b").with(it))),
        )
    }
}

/// Agents play on to the end; a person's match stops where they left it.
fn can_go_on(original: &impl MatchView) -> bool {
    !original.is_over() && (original.timeline().is_in_the_past() || !original.has_human())
}

fn is_of_same_setting<V: MatchView>(one: &ChangeOf<V>, other: &ChangeOf<V>) -> bool {
    V::Game::save_change(one).set == V::Game::save_change(other).set
}
