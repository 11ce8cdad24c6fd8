//! Each claim of Snake's Why tab is checked against the board, the search and the messages.
//!
//! The test reads the English text, as a student does. A sentence that it does not know fails it.

mod claims;
mod learnt;
mod look_ahead;
mod witness;

use std::collections::BTreeSet;

use rayon::prelude::*;
use vivarium::base::language::Lang;
use vivarium::base::named::Named;
use vivarium::games::snake::Team;
use vivarium::games::snake::agents::MoveReason;
use vivarium::ui::match_screen::{Inspectable, ShownMatch};

use crate::common::page::*;

use claims::{PATTERNS, REJECTIONS, SENTENCES, check};
use witness::{Witness, has_call};

/// An ordinary thought is checked once in this many ticks, since each explanation costs another thought.
const USUAL_GAP: u32 = 12;

/// Returns each claim that was checked, or what was wrong with it.
fn check_match(team: &str, seed: u32) -> Vec<Result<&'static str, String>> {
    let player = ["nearest", "novice"][seed as usize % 2];
    let sight = if ["gossip", "reasoner"].contains(&team) { "&sight=5" } else { "" };
    // A search is slow to think and to check, so it gets a short match on a board where snakes meet often.
    let board = if ["minimax", "expectimax", "mcts", "learner"].contains(&team) {
        "&size=11&ticks=40"
    } else {
        ""
    };
    let query = format!("team={team}&player={player}&seed={seed}{sight}{board}");
    let sentences = [SENTENCES, look_ahead::SENTENCES, learnt::SENTENCES].concat();
    let rejections = [learnt::REJECTIONS, REJECTIONS, look_ahead::REJECTIONS].concat();
    let (mut shown, mut past, mut checked) = (snake(&open(&query)).clone(), Vec::new(), Vec::new());
    while !shown.is_over() {
        past.push((shown.game().world().clone(), shown.thoughts().to_vec()));
        for (seat, thought) in shown.thoughts().iter().enumerate() {
            let is_unusual = ![MoveReason::Path, MoveReason::LookAhead, MoveReason::Learnt]
                .contains(&thought.reason)
                || has_call(&thought.sent)
                || has_call(&thought.received)
                || !thought.abandoned.is_empty();
            if !is_unusual && !(shown.tick() + seed).is_multiple_of(USUAL_GAP) {
                continue;
            }
            let (witness, why) =
                (Witness { seat, shown: &shown, past: &past }, shown.why(Lang::En, seat).unwrap());
            let sentences = why.sentences.iter().map(|it| check(&witness, it, &sentences));
            let rejections = why
                .rejected
                .iter()
                .map(|(what, why)| check(&witness, &format!("{what}: {why}"), &rejections));
            let is_silent =
                has_call(&thought.sent) && !why.sentences.concat().contains("called the team");
            let results = sentences
                .chain(rejections)
                .chain(is_silent.then(|| Err("its call is not mentioned".into())));
            checked.extend(results.map(|it| {
                it.map_err(|fault| {
                    format!("?{query}&tick={}&agent={seat}&inspect=why {fault}", shown.tick())
                })
            }));
        }
        shown.step();
    }
    checked
}

#[test]
fn every_claim_of_every_team_holds_over_fifty_seeds() {
    let matches = Vec::from_iter(itertools::iproduct!(Team::NAMES, 1..=50));
    let checked: Vec<_> =
        matches.into_par_iter().flat_map(|(team, seed)| check_match(team, seed)).collect();
    let faults = Vec::from_iter(checked.iter().filter_map(|it| it.as_ref().err()));

    assert!(
        faults.is_empty(),
        "{} claims fail, such as {:#?}",
        faults.len(),
        &faults[..faults.len().min(10)]
    );
    let met = BTreeSet::from_iter(checked.iter().flatten());
    println!("{} claims of {} kinds", checked.len(), met.len());
    assert_eq!(
        Vec::from_iter(PATTERNS.keys().filter(|it| !met.contains(it))),
        [] as [&&str; 0],
        "these were never made"
    );
}

#[test]
fn a_lapse_a_detour_and_a_call_that_came_to_nothing_are_told_as_they_are() {
    let lapse = said(&open("seed=2&team=gang-up&player=novice&tick=90&agent=red&inspect=why"));
    assert!(lapse.contains("going left the first step of its path"), "{lapse}");
    let detour = said(&open("seed=5&player=nearest&tick=174&agent=green&inspect=why"));
    assert!(
        detour.contains("no path that way shorter than 9 steps") && !detour.contains("at least 7"),
        "{detour}"
    );
    let call = (1..4).map(|agent| {
        said(&open(&format!("seed=5&player=nearest&tick=104&agent={agent}&inspect=why")))
    });
    assert_eq!(
        call.filter(|it| it.contains("gave up the strategy “gang up”")
            && it.contains("just called the team"))
            .count(),
        1
    );
}
