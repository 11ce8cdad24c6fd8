use super::*;
use crate::app::App;
use crate::app::tests::{open as test_app, snake};
use crate::geometry::Cell;

fn red_cells(app: &App) -> Vec<Cell> {
    let corners = pictures(app).remove(0).shapes.into_iter().flat_map(|shape| match shape {
        Shape::Rects { corners, fill: Colour::BLOCKED, .. } => corners,
        _ => Vec::new(),
    });
    let mut cells: Vec<Cell> = corners.map(|corner| corner.cell()).collect();
    cells.sort();
    cells
}

fn texts(app: &App) -> Vec<String> {
    let text = |shape| if let Shape::Text { text, .. } = shape { Some(text) } else { None };
    pictures(app).remove(0).shapes.into_iter().filter_map(text).collect()
}

pub(super) fn words(node: &Node) -> String {
    match node {
        Node::Text(text) => text.clone(),
        Node::Element(element) => element.children.iter().map(words).collect::<Vec<_>>().join(" "),
    }
}

#[test]
fn exactly_the_cells_under_snakes_are_red() {
    let app = test_app("seed=3&tick=50&overlay=blocked");
    let snakes = snake(&app).game().world().snakes();
    let mut covered: Vec<Cell> = snakes.iter().flat_map(|snake| snake.body()).copied().collect();
    covered.sort();
    covered.dedup();
    assert!(covered.len() > 20);
    assert_eq!(red_cells(&app), covered);
    assert_eq!(red_cells(&test_app("seed=3&tick=50&overlay=paths,search")), []);
}

#[test]
fn a_selected_agent_narrows_the_overlays() {
    let labels = |query| {
        let known = ["isolate", "richest", "nearest", "au plus près"];
        texts(&test_app(query))
            .into_iter()
            .filter(|text| known.contains(&&text[..]))
            .collect::<Vec<_>>()
    };
    assert_eq!(labels("scene=figure-4.2"), ["isolate", "richest", "nearest"]);
    assert_eq!(labels("scene=figure-4.2&agent=green&lang=fr"), ["au plus près"]);
}

#[test]
fn a_bad_setting_is_explained_in_the_language_asked_for() {
    let shown = |query| words(&page(&test_app(query)));
    assert!(shown("size=0").contains("size cannot be “0”. Allowed: a whole number from 8 to 256."));
    assert!(shown("size=0&lang=fr").contains("un entier de 8 à 256"));
}

#[test]
fn without_panels_only_the_board_is_left() {
    let Node::Element(app) = page(&test_app("scene=trap&panels=none")) else { panic!("no page") };
    assert_eq!(words(&app.children[0]).trim(), "");
    assert!(words(&page(&test_app("scene=trap&panels=caption"))).contains("The trap"));
}
