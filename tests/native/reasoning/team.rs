//! What the rules make an agent remember, tell and do.

use vivarium::ai::logic::Fact;
use vivarium::base::geometry::Cell;
use vivarium::base::language::Lang;
use vivarium::base::named::Named;
use vivarium::base::settings::Settings;
use vivarium::games::snake::Match;
use vivarium::games::snake::reasoning::{Rulebook, Source};
use vivarium::sim::Game;

use super::played;

const BLUE: usize = 2;

/// `None` if it does not believe it, and `Some(None)` if it has just concluded it.
fn source(game: &Match, seat: usize, fact: &str) -> Option<Option<Source>> {
    let beliefs = game.thinking().swap_remove(seat).beliefs?;
    beliefs.model.find(&Fact::read(fact).unwrap()).map(|id| beliefs.source(id))
}

fn scene(query: &str, ticks: u32) -> Match {
    played(&Settings::from_query(query), ticks)
}

#[test]
fn a_belief_keeps_its_source_and_tick() {
    assert_eq!(
        source(&scene("scene=hearsay", 0), BLUE, "food(7,4,3,0)"),
        Some(Some(Source::Told(1, 0)))
    );
    assert_eq!(source(&scene("scene=hearsay&bandwidth=0", 0), BLUE, "food(7,4,3,0)"), None);
    assert_eq!(source(&scene("scene=hearsay&loss=100", 0), BLUE, "food(7,4,3,0)"), None);
    assert_eq!(source(&scene("scene=hearsay&delay=3", 2), BLUE, "food(7,4,3,0)"), None);
    assert_eq!(
        source(&scene("scene=hearsay&delay=3", 3), BLUE, "food(7,4,3,0)"),
        Some(Some(Source::Told(1, 0)))
    );
}

#[test]
fn the_two_scenes_do_what_their_captions_say() {
    let (silver, destination) =
        (Cell::new(7, 4), |game: Match| game.thinking()[BLUE].path.last().copied());
    assert_eq!(destination(scene("scene=hearsay", 0)), Some(silver));
    let later = scene("scene=hearsay", 8);
    assert!(later.world().food_at(silver).is_none() && later.world().snakes()[1].score >= 8);
    assert!(
        [silver, Cell::new(6, 3)].contains(&destination(later).unwrap()),
        "Blue is still on its way"
    );
    assert_ne!(destination(scene("scene=inference", 0)), Some(silver));
    assert!(["theirs(7,4)", "theirs(6,3)"].iter().all(|fact| source(
        &scene("scene=inference", 0),
        BLUE,
        fact
    ) == Some(None)));
}

#[test]
fn a_rule_that_is_told_is_used() {
    let has_inferred = |query: &str, ticks| {
        source(&scene(&format!("scene=inference&{query}"), ticks), BLUE, "theirs(7,4)").is_some()
    };
    assert!(
        !has_inferred("rules=untaught", 0)
            && has_inferred("rules=taught", 0)
            && has_inferred("rules=taught", 2)
    );
    assert!(!has_inferred("rules=taught&delay=2", 1) && has_inferred("rules=taught&delay=2", 2));
}

#[test]
fn the_rules_decide_where_to_go_and_what_is_kept() {
    let rules =
        "want(0,0,1). want(99,0,9). keep_first(T) :- now(T), T = 0. keep_first(T) :- first(T).";
    let game = played(&Settings::default().with_file("rules", rules), 3);
    assert_eq!(game.thinking()[BLUE].path.last(), Some(&Cell::new(0, 0)));
    assert_eq!(
        (source(&game, BLUE, "first(0)"), source(&game, BLUE, "now(0)")),
        (Some(Some(Source::Concluded(0))), None)
    );
}

#[test]
fn every_language_has_the_same_rules_each_with_its_sentence() {
    for (name, &lang) in itertools::iproduct!(Rulebook::names(), Lang::ALL) {
        let [english, other] = [Lang::En, lang]
            .map(|lang| Rulebook::shipped(name, lang).unwrap().program.rules.clone());
        assert!(english.iter().map(|it| &it.text).eq(other.iter().map(|it| &it.text)));
        for (english, other) in english.iter().zip(&other) {
            assert!(
                !other.comment.is_empty() && Rulebook::comment_on(english, lang) == other.comment,
                "{}",
                other.text
            );
        }
    }
}
