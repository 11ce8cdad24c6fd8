//! Trying again is not a fork, and a real fork of a person's match is fair.

use vivarium::ui::match_screen::{MatchMessage, ShownMatch};
use vivarium::ui::{Action, App, PlayState};

use crate::common::page::*;
use crate::common::solutions::solution;
use crate::common::window::Window;

fn seek(window: &mut Window, tick: u32) -> &mut Window {
    window.enter("timeline", &tick.to_string())
}

#[test]
fn a_rewound_challenge_is_played_on_for_its_stars_and_the_earlier_attempt_is_kept() {
    let mut window = Window::open("?scene=pile-up");
    let unsteered = checksum(&window.press(&[" "]).finish().app);
    seek(window.click("laboratory"), 0).click("play-from-here");
    assert_eq!(window.app.readout().play, PlayState::Countdown(3));
    assert!(window.app.pictures().len() == 1 && notice(&window.app).is_empty());
    let turns = solution("pile-up");
    window.with(|app| {
        while app.state() != "over" {
            turns
                .get(&tick(app))
                .into_iter()
                .for_each(|&way| app.update(MatchMessage::Arrow(way).into()));
            app.update(MatchMessage::StepForward.into());
        }
    });
    assert_eq!(window.app.page.progress.best("snake.pile-up").unwrap().stars, 3);
    let solved = checksum(&window.app);
    assert!(said(&window.app).contains("Next challenge"));
    assert_eq!(checksum(&window.reload().click("other-attempt").app), unsteered);
    assert_eq!(checksum(&window.click("other-attempt").app), solved);
}

#[test]
fn steering_or_taking_over_in_ones_own_past_counts_down_and_changes_no_setting() {
    let ways: [fn(&mut App); 2] =
        [|app| press(app, &["ArrowUp"]), |app| app.update(MatchMessage::TakeOver.into())];
    for way in ways {
        let mut window = Window::open("?seed=3&ticks=12&panels=all");
        let ending = checksum(&window.press(&[" "]).finish().app);
        seek(&mut window, 2).with(way);
        assert_eq!(
            (window.app.readout().play, window.app.pictures().len()),
            (PlayState::Countdown(3), 1)
        );
        assert!(snake(&window.app).timeline().changes().is_empty());
        // An attempt that is broken off does not take the place of the finished one.
        seek(window.press(&["PageDown"; 3]), 3).click("play-from-here").press(&[" "]);
        assert_eq!(checksum(&window.click("other-attempt").app), ending);
    }
}

#[test]
fn a_hex_level_that_was_won_is_tried_again_on_one_board() {
    let level = r#"{"rows":1,"cols":4,"vision":4,"max_turns":9,"agents":[1],"goals":[3]}"#;
    let mut window = Window::open(&format!("?team=human&level={level}"));
    let go = |window: &mut Window, tile| {
        let at = hex(&window.app).game().known_map().grid.centre(tile);
        window.with(|app| stroke(app, at, at)).finish();
    };
    [0, 3].into_iter().for_each(|tile| go(&mut window, tile));
    go(seek(&mut window, 0), 3);
    assert_eq!((window.app.pictures().len(), tick(&window.app)), (1, 2));
    assert!(said(&window.app).contains("Your best yet!"));
    assert_eq!(tick(&window.click("other-attempt").app), 4);
}

#[test]
fn a_fork_of_a_persons_match_has_a_bot_on_both_boards_and_gives_its_verdict() {
    for played in [0, 300] {
        let mut window = Window::open("?seed=3&tick=60&agent=green&inspect=why&speed=100");
        window.with(|app| (0..played).for_each(|_| app.update(MatchMessage::StepForward.into())));
        let own = checksum(&window.app);
        seek(&mut window, 60)
            .with(|app| app.update(MatchMessage::Fork("messages", "off".into()).into()));
        let page = said(&window.press(&[" "]).finish().app);
        assert!(
            page.contains("differs: Messages → None.")
                && page.contains("A bot takes your place in both"),
            "{page}"
        );
        assert!(page.contains("This time the team did"), "{page}");
        let original = snake_screen(&window.app).original.as_ref().unwrap();

        assert!(original.is_over() && !original.has_human() && !snake(&window.app).has_human());

        window.with(|app| app.update(MatchMessage::EndFork { keep: true }.into()));
        assert_eq!(checksum(&window.click("other-attempt").app), own);
    }
}

#[test]
fn a_finished_match_can_be_compared_with_a_bot_in_ones_place() {
    let mut window = Window::open("?seed=3&ticks=20&panels=all");
    window.press(&[" "]).finish();
    seek(&mut window, 5)
        .with(|app| app.update(MatchMessage::Fork("player", "expert".into()).into()));
    let page = said(&window.press(&[" "]).finish().app);
    assert!(snake_screen(&window.app).original.as_ref().unwrap().has_human());
    assert!(
        page.contains("This time the team did") && !page.contains("takes your place"),
        "{page}"
    );
}

#[test]
fn space_at_the_end_keeps_the_result_and_the_next_challenge_stays_slow() {
    let mut window = Window::open("?scene=pile-up");
    window.with(|app| app.update(Action::set("speed", "0.5"))).press(&[" "]).finish().press(&[" "]);
    assert_eq!(window.app.state(), "over");
    assert_eq!(snake_screen(&window.click("next").app).options.speed.0, 0.5);
    window.click("challenges").click("snake.dice");
    assert_eq!(snake_screen(&window.app).options.speed.0, 0.5);
}

#[test]
fn any_arrow_plays_on_from_the_past_even_while_red_has_crashed() {
    for key in ["ArrowUp", "ArrowRight", "ArrowDown", "ArrowLeft"] {
        let mut window = Window::open("?scene=short-sighted");
        seek(window.press(&[" "]).finish().click("laboratory"), 68);
        assert!(!snake(&window.app).game().world().snakes()[0].is_on_board());
        window.press(&[key]);
        assert!(matches!(window.app.readout().play, PlayState::Countdown(_)), "{key}");
    }
}
