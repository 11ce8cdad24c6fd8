//! The large board, sounds, labels, and what decided a match.

use itertools::Itertools;
use vivarium::base::geometry::{Area, Point};
use vivarium::games::snake::agents::{Destination, Drawback};
use vivarium::games::snake::rules::Event;
use vivarium::games::snake::screen::turning_points::Twist;
use vivarium::sim::Game;
use vivarium::ui::match_screen::ShownMatch;
use vivarium::ui::picture::{Shape, tag_width};
use vivarium::ui::sound::Sound;
use vivarium::ui::{Action, App, Colour, Effect, PlayState};

use crate::common::page::*;
use crate::common::window::Window;

fn has_laboratory(app: &App) -> bool {
    controls(app).iter().any(|it| it.attribute("name") == Some("timeline"))
}

fn sounds(app: &mut App) -> Vec<Sound> {
    app.take_effects()
        .into_iter()
        .filter_map(|effect| if let Effect::Sound(sound) = effect { Some(sound) } else { None })
        .collect()
}

#[test]
fn the_laboratory_opens_on_a_pause_or_on_request() {
    let mut window = Window::open("?seed=3");
    window.click("Play").with(|app| wait(app, 3.0, 10.0));
    assert!(!has_laboratory(&window.app) && !said(&window.app).contains("Settings"));
    assert!(has_laboratory(&window.press(&[" "]).app));
    assert!(!has_laboratory(&window.press(&[" "]).app));
    assert_eq!(window.app.readout().play, PlayState::Countdown(3));
    assert!(
        has_laboratory(&window.click("laboratory").app) && has_laboratory(&window.reload().app)
    );
    assert!(!has_laboratory(&window.click("big-board").app));
}

#[test]
fn embeds_and_addresses_keep_the_panels_that_they_ask_for() {
    assert!(has_laboratory(&open("autoplay")));
    for address in
        ["?autoplay&panels=controls", "?autoplay&inspect=why", "?autoplay&player=nearest"]
    {
        assert!(has_laboratory(&Window::open(address).app), "{address}");
    }
}

#[test]
fn an_embed_is_silent_unless_it_asks_and_a_mute_is_remembered() {
    let heard = |mut app: App| {
        click(&mut app, "Play");
        wait(&mut app, 6.0, 10.0);
        sounds(&mut app)
    };
    assert_eq!(heard(open("seed=3")), []);
    let asked = heard(open("seed=3&sound"));
    assert_eq!(asked[..4], [Sound::Count, Sound::Count, Sound::Count, Sound::Go]);
    assert!(asked.contains(&Sound::Crash));
    assert_eq!(heard(Window::open("?seed=3").app), asked);
    Window::open("").with(|app| app.update(Action::ToggleSound));
    assert_eq!(heard(Window::open("?seed=3&sound=on").app), []);
}

#[test]
fn a_label_covers_no_head_and_no_other_label() {
    for (seed, tick) in (1..=12).cartesian_product([1, 9, 30, 77, 150]) {
        let app = open(&format!("seed={seed}&tick={tick}&player=nearest&overlay=paths,messages"));
        let label = |shape: Shape| match shape {
            Shape::Text { at, size, text, fill: Colour::BLACK, .. } if text.len() > 2 => {
                Some(Area::centred(at, Point::new(tag_width(&text, size), size * 1.4)))
            }
            _ => None,
        };
        let labels = Vec::from_iter(app.pictures().remove(0).shapes.into_iter().filter_map(label));
        let heads = snake(&app)
            .game()
            .world()
            .snakes()
            .iter()
            .filter_map(|it| it.body().first())
            .map(|head| Area::centred(head.centre(), Point::new(0.9, 0.9)));
        assert!(
            !labels.is_empty()
                && labels.iter().array_combinations().all(|[one, other]| !one.overlaps(*other)),
            "{seed} {tick}"
        );
        assert!(
            heads.cartesian_product(&labels).all(|(head, label)| !head.overlaps(*label)),
            "{seed} {tick}"
        );
    }
}

#[test]
fn each_moment_that_decided_a_match_is_true_of_it() {
    let mut twists = Vec::new();
    for (team, seed) in ["thesis", "richest", "expert"].into_iter().cartesian_product(1..=8) {
        let app = open(&format!("seed={seed}&team={team}&player=nearest&ticks=200&tick=200"));
        let (mut timeline, points) = (snake(&app).timeline().clone(), snake(&app).turning_points());
        assert!((2..=3).contains(&points.len()), "{team} {seed}");
        for point in points {
            let (Event::Ate { seat, .. } | Event::Crashed { seat, .. } | Event::Entered { seat }) =
                point.event;
            timeline.seek(point.witness().0);
            let thought = timeline.now().thinking().remove(point.witness().1);
            match (point.twist, point.event) {
                (Some(Twist::Wanted(_)), Event::Ate { food, .. }) => assert_eq!(
                    thought.memory.intent.unwrap().destination,
                    Destination::Food(food.id)
                ),
                (Some(Twist::Left(..)), Event::Ate { food, .. }) => {
                    let (_, drawback) =
                        thought.passed_over.iter().find(|(it, _)| it.id == food.id).unwrap();
                    assert!(
                        matches!(*drawback, Drawback::Claimed(letter) if letter.from == seat)
                            || *drawback == Drawback::LeftTo(seat)
                    );
                }
                (twist, _) => assert_eq!(twist, None),
            }
            twists.extend(point.twist.map(|it| std::mem::discriminant(&it)));
            timeline.seek(point.tick);
            assert!(timeline.step(|_| {}).contains(&point.event));
            for tick in (point.tick..=200).filter(|_| point.lead.is_some()) {
                timeline.seek(tick);
                let [ahead, behind] =
                    point.lead.unwrap().map(|seat| timeline.now().world().snakes()[seat].score);
                assert_eq!(ahead > behind, tick > point.tick, "{team} {seed} {tick}");
            }
        }
    }
    assert_eq!(twists.into_iter().unique().count(), 2);
}

#[test]
fn a_moment_opens_in_the_inspector_and_leads_back_to_the_result() {
    let mut app = open("seed=3&player=nearest&tick=360");
    let (tick_of_moment, seat) = snake(&app).turning_points()[0].witness();
    click(&mut app, "moment");
    assert_eq!((tick(&app), snake_screen(&app).options.selected), (tick_of_moment, Some(seat)));
    assert!(said(&app).contains("Rejected options"));
    click(&mut app, "result");
    assert!(
        said(&app).contains("What decided it") && snake_screen(&app).options.selected.is_none()
    );
}
