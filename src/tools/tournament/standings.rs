//! The pairings, and the leaderboard that they make.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use itertools::Itertools;

use super::bout::{Bout, Meeting, SPARRING_PARTNER, settings_of};
use super::disguise::disguised;
use super::entrant::{Entrant, give_pseudonyms};
use crate::base::language::{Lang, Phrase, excerpt};
use crate::base::settings::Settings;
use crate::say;
use crate::sim::Work;
use crate::sim::experiment::Estimate;
use crate::ui::keys::HEADING;

pub struct Tournament {
    /// The entrants, sorted by name so that the order of their files does not matter.
    pub entrants: Vec<Entrant>,
    pub seeds: RangeInclusive<u32>,
    /// The result of each pairing, indexed by its two entrants with the lower index first.
    pub meetings: BTreeMap<[usize; 2], Meeting>,
}

/// One entrant's line of the leaderboard.
pub struct Standing {
    pub entrant: usize,
    /// The place on the leaderboard. Entrants with equal results share a rank.
    pub rank: usize,
    /// Pairings won, drawn and lost.
    pub record: [usize; 3],
    /// The points by which the entrant beats an opponent on a seed, over both roles.
    /// Each seed is a sample.
    pub margin: Option<Estimate>,
    pub error: Option<Phrase>,
}

/// A pairing, as one of its two sides sees it.
pub enum Verdict {
    /// The mean totals of this side and of its opponent.
    Played([f64; 2]),
    Forfeited {
        by_itself: bool,
    },
}

impl Verdict {
    /// Returns 0 for a win, 1 for a draw and 2 for a loss, which is an index into [`Standing::record`].
    pub fn outcome(&self) -> usize {
        match *self {
            // Thirds of a point do not add up exactly.
            Self::Played([own, other]) if (own - other).abs() < 1e-9 => 1,
            Self::Played([own, other]) => 2 * usize::from(own < other),
            Self::Forfeited { by_itself } => 2 * usize::from(by_itself),
        }
    }
}

impl Tournament {
    pub fn new(mut entrants: Vec<Entrant>, seeds: RangeInclusive<u32>) -> Self {
        give_pseudonyms(&mut entrants);
        Self { entrants, seeds, meetings: BTreeMap::new() }
    }

    /// Returns an entrant's qualifying bout against a shipped tree, or `None` if the entrant is
    /// already out.
    pub fn qualifier(&self, entrant: usize) -> Option<Bout> {
        let seed = *self.seeds.start();
        Some(Bout::new(
            [self.entrants[entrant].work.as_ref().ok()?, &Work::Tree(SPARRING_PARTNER.into())],
            seed..=seed,
        ))
    }

    pub fn qualify(&mut self, entrant: usize, meeting: Meeting) {
        meeting.forfeit.into_iter().for_each(|(_, fault)| self.entrants[entrant].work = Err(fault));
    }

    /// Lists every pair of entrants who are still in the tournament.
    pub fn pairs(&self) -> Vec<[usize; 2]> {
        self.entrants.iter().positions(|it| it.work.is_ok()).array_combinations().collect()
    }

    pub fn works(&self, pair: [usize; 2]) -> [&Work; 2] {
        pair.map(|it| {
            self.entrants[it].work.as_ref().expect("only those who are still in are paired")
        })
    }

    /// Returns the meeting of two entrants, and the side (0 or 1) that `own` took in it.
    pub fn meeting(&self, own: usize, other: usize) -> Option<(&Meeting, usize)> {
        Some((self.meetings.get(&[own.min(other), own.max(other)])?, usize::from(own > other)))
    }

    pub fn verdict(&self, own: usize, other: usize) -> Option<Verdict> {
        let (meeting, side) = self.meeting(own, other)?;
        let mean = |side: usize| {
            meeting.totals().map(|it| it[side]).sum::<f64>() / meeting.totals().count() as f64
        };
        Some(match &meeting.forfeit {
            Some((loser, _)) => Verdict::Forfeited { by_itself: *loser == side },
            None => Verdict::Played([mean(side), mean(1 - side)]),
        })
    }

    fn standing(&self, entrant: usize) -> Standing {
        let (mut record, mut error) = ([0; 3], self.entrants[entrant].work.clone().err());
        let (mut margins, mut played) = (vec![0.0; self.seeds.clone().count()], 0.0);
        for other in 0..self.entrants.len() {
            let Some(((meeting, side), verdict)) =
                self.meeting(entrant, other).zip(self.verdict(entrant, other))
            else {
                continue;
            };
            record[verdict.outcome()] += 1;
            match &meeting.forfeit {
                Some((loser, fault)) => error = error.or((*loser == side).then(|| fault.clone())),
                None => {
                    margins
                        .iter_mut()
                        .zip(meeting.totals())
                        .for_each(|(sum, totals)| *sum += totals[side] - totals[1 - side]);
                    played += 1.0;
                }
            }
        }
        let margin = (played > 0.0)
            .then(|| Estimate::of_mean(&Vec::from_iter(margins.iter().map(|sum| sum / played))))
            .flatten();
        Standing { entrant, rank: 0, record, margin, error }
    }

    /// Returns the leaderboard, sorted by pairings won and then by margin. A draw counts as half a
    /// win, and entrants who are out come last.
    pub fn standings(&self, has_pseudonyms: bool) -> Vec<Standing> {
        let merit = |it: &Standing| {
            let margin = it.margin.map_or(i64::MIN, |margin| (margin.mean * 1e6).round() as i64);
            Reverse((
                self.entrants[it.entrant].work.is_ok(),
                2 * it.record[0] + it.record[1],
                margin,
            ))
        };
        // If equals stayed in the order of their names, that would give their pseudonyms away.
        let entrants = (0..self.entrants.len())
            .sorted_by_key(|&it| has_pseudonyms.then_some(&self.entrants[it].pseudonym));
        let mut standings =
            Vec::from_iter(entrants.map(|it| self.standing(it)).sorted_by_key(merit));
        for place in 0..standings.len() {
            standings[place].rank =
                1 + standings.partition_point(|it| merit(it) < merit(&standings[place]));
        }
        standings
    }

    /// Returns the works that show one match, in which the first of the two entrants drives the team.
    /// Under pseudonyms they are disguised, which cannot be done for a match that was not finished.
    pub fn shown_works(
        &self,
        pair: [usize; 2],
        seed: u32,
        has_pseudonyms: bool,
    ) -> Option<[Work; 2]> {
        if !has_pseudonyms {
            return Some(self.works(pair).map(Work::clone));
        }
        let (meeting, side) = self.meeting(pair[0], pair[1])?;
        let moves = meeting.moves.get(2 * (seed - self.seeds.start()) as usize + side)?;
        Some(self.works(pair).map(|work| disguised(work, moves)))
    }

    /// Returns the settings that show that match, with a heading for the projector.
    pub fn match_settings(
        &self,
        pair: [usize; 2],
        seed: u32,
        has_pseudonyms: bool,
        lang: Lang,
    ) -> Option<Settings> {
        let works = self.shown_works(pair, seed, has_pseudonyms)?;
        let [team, red] = pair.map(|it| excerpt(self.entrants[it].called(has_pseudonyms)));
        Some(
            settings_of(works.each_ref(), seed)
                .with(HEADING, say!(lang, "red-against-team", red, team)),
        )
    }

    /// Lists the parts that could play. If there are several, a person must choose one.
    /// Where no hand-in names any, a part is a word by which several entrants tell their files apart.
    pub fn parts(&self) -> Vec<&String> {
        let named = self.entrants.iter().flat_map(|it| &it.parts).unique().collect_vec();
        let words = self.entrants.iter().flat_map(|it| &it.file_words).duplicates();
        if named.is_empty() { words.collect() } else { named }
    }
}

/// Puts an entrant's fault into words. A fault may name a file, and a file its owner, so under
/// pseudonyms no more is said than that the entrant forfeits.
pub fn fault_in_words(fault: &Phrase, has_pseudonyms: bool, lang: Lang) -> String {
    if has_pseudonyms { say!(lang, "forfeited") } else { lang.say(fault) }
}
