//! What the page draws and says of a match.

use vivarium::base::geometry::Cell;
use vivarium::base::language::Lang;
use vivarium::base::named::Named;
use vivarium::games::hex::screen::HexView;
use vivarium::ui::inspector::Why;
use vivarium::ui::match_screen::{Inspectable, MatchScreen, ShownMatch};
use vivarium::ui::picture::Shape;
use vivarium::ui::{App, Colour, Html};

use crate::common::page::*;

fn red_cells(app: &App) -> Vec<Cell> {
    let corners = app.pictures().remove(0).shapes.into_iter().flat_map(|shape| match shape {
        Shape::Rects { corners, fill: Colour::BLOCKED, .. } => corners,
        _ => Vec::new(),
    });
    let mut cells: Vec<Cell> = corners.map(|corner| corner.cell()).collect();
    cells.sort();
    cells
}

fn texts(app: &App) -> Vec<String> {
    let text = |shape| if let Shape::Text { text, .. } = shape { Some(text) } else { None };
    app.pictures().remove(0).shapes.into_iter().filter_map(text).collect()
}

#[test]
fn exactly_the_cells_under_snakes_are_red() {
    let app = open("seed=3&tick=50&overlay=blocked");
    let snakes = snake(&app).game().world().snakes();
    let mut covered: Vec<Cell> = snakes.iter().flat_map(|snake| snake.body()).copied().collect();
    covered.sort();
    covered.dedup();
    assert!(covered.len() > 20);
    assert_eq!(red_cells(&app), covered);
    assert_eq!(red_cells(&open("seed=3&tick=50&overlay=paths,search")), []);
}

#[test]
fn a_selected_agent_narrows_the_overlays() {
    let labels = |query| {
        let known = ["isolate", "richest", "nearest", "au plus près"];
        texts(&open(query))
            .into_iter()
            .filter(|text| known.contains(&&text[..]))
            .collect::<Vec<_>>()
    };
    assert_eq!(labels("scene=figure-4.2"), ["isolate", "richest", "nearest"]);
    assert_eq!(labels("scene=figure-4.2&agent=green&lang=fr"), ["au plus près"]);
}

#[test]
fn a_bad_setting_is_explained_in_the_language_asked_for() {
    let shown = |query| words(&open(query).view());
    assert!(shown("size=0").contains("size cannot be “0”. Allowed: a whole number from 8 to 256."));
    assert!(shown("size=0&lang=fr").contains("un entier de 8 à 256"));
}

#[test]
fn without_panels_only_the_board_is_left() {
    let Html::Element(app) = open("scene=trap&panels=none").view() else { panic!("no page") };
    assert_eq!(words(&app.children[0]).trim(), "");
    assert!(words(&open("scene=trap&panels=caption").view()).contains("The trap"));
}

fn why(app: &App) -> Why {
    match screen::<MatchScreen<HexView>>(app) {
        Some(hex) => hex.current.why(Lang::En, hex.inspected()).unwrap(),
        None => snake(app).why(Lang::En, snake_screen(app).inspected()).unwrap(),
    }
}

#[test]
fn figure_4_4_is_explained_with_the_claim_that_decided_it() {
    let why = why(&open("scene=figure-4.4&agent=green"));
    let sentences = [
        "Green goes for the silver at (11,10), the nearest available food (chosen just now).",
        "It would have taken the gold at (16,3), but Blue claimed it on tick 0.",
        "A* expanded 8 cells and found a path of 7 steps, so it goes left.",
    ];
    assert_eq!(why.sentences, sentences);
    assert_eq!(
        why.rejected[1],
        (
            "the silver at (18,19)".into(),
            "no nearer when the choice was made, at a distance of 13".into()
        )
    );
}

#[test]
fn the_snake_move_that_is_explained_is_the_move_that_is_made() {
    for (seed, team) in (1..=20).zip(vivarium::games::snake::Team::NAMES.iter().copied().cycle()) {
        let mut app = open(&format!(
            "seed={seed}&team={team}&player=novice&loss=10&delay={}&tick=0",
            seed % 3
        ));
        while app.state() != "over" {
            let movers =
                (0..4).filter(|&seat| snake(&app).game().world().snakes()[seat].is_on_board());
            let said: Vec<_> = movers
                .map(|seat| {
                    (seat, snake(&app).why(Lang::En, seat).unwrap().sentences.pop().unwrap())
                })
                .collect();
            press(&mut app, &["PageDown"]);
            for (seat, sentence) in said {
                let made = snake(&app).game().world().snakes()[seat].heading;
                assert!(
                    sentence.ends_with(&format!("goes {}.", made.name())),
                    "seed {seed}: {sentence}"
                );
            }
        }
    }
}

#[test]
fn the_hex_order_that_is_explained_is_the_order_that_is_given() {
    for level in vivarium::games::hex::LEVEL_NAMES.iter().filter(|&&level| level != "one-way") {
        let mut app = open(&format!("level={level}&tick=0"));
        while app.state() != "over" {
            let said = why(&app).sentences.pop().unwrap();
            press(&mut app, &["PageDown"]);
            let given = hex(&app).timeline().orders().last().unwrap().as_ref().unwrap()[0];
            assert_eq!(said, format!("Its order is to {given}."), "{level}");
        }
    }
}

#[test]
fn orders_that_todays_agents_would_not_give_are_not_explained() {
    for file in [
        include_str!("../../fixtures/v1/snake-replay.json"),
        include_str!("../../fixtures/v1/hex-replay.json"),
    ] {
        let mut app = open("");
        open_file(&mut app, "", file);
        let mut differences = 0;
        while app.state() != "over" {
            differences += usize::from(why(&app).sentences[0].starts_with("In this recording"));
            press(&mut app, &["PageDown"]);
        }
        assert!(differences > 0);
    }
}

#[test]
fn every_tab_and_overlay_draws_on_every_tick_of_odd_matches() {
    let matches = [
        "snakes=1",
        "player=none&size=8&loss=50&delay=2",
        "team=gang-up&snakes=9",
        "level=secret-rooms&budget=40",
        "level=one-way",
        "level=chain&team=human",
    ];
    for (query, tab) in matches
        .into_iter()
        .flat_map(|query| registry().inspector_tabs().into_iter().map(move |tab| (query, tab)))
    {
        let mut app =
            open(&format!("{query}&seed=2&ticks=25&tick=0&overlay=all&inspect={tab}&lang=fr"));
        for _ in 0..26 {
            assert!(
                words(&app.view()).contains("Pourquoi") && !app.pictures()[0].shapes.is_empty()
            );
            press(&mut app, &["PageDown"]);
        }
    }
}

#[test]
fn the_message_log_says_what_was_lost_and_what_is_late() {
    let shown = |query| {
        words(&open(&format!("scene=figure-4.4&agent=green&inspect=messages&{query}")).view())
    };
    assert!(shown("").contains("goes for the gold at (16,3), as it said on tick 0"));
    assert!(
        shown("loss=100")
            .contains("Blue claims the gold at (16,3). Lost on its way to Yellow and Green.")
    );
    assert!(
        shown("delay=3").contains("Arrives on tick 3.")
            && shown("delay=3").contains("Blue has said nothing")
    );
}

#[test]
fn an_svg_is_well_formed_and_keeps_text_as_text() {
    let mut picture = open("scene=figure-4.3").pictures().remove(0);
    picture.text(picture.top_left, 1.0, "<img src=x>", Colour::WHITE);
    let svg = picture.to_svg();
    let parsed = roxmltree::Document::parse(&svg).unwrap();
    assert_eq!(parsed.root_element().last_element_child().unwrap().text(), Some("<img src=x>"));
    assert!(parsed.descendants().any(|node| node.attribute("fill") == Some("#c81414")));
}
