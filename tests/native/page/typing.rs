//! A typed value is taken, or refused in so many words. The old one is never used in its place.

use vivarium::ui::{Action, Handler};

use crate::common::page::*;
use crate::common::window::Window;

#[test]
fn a_refused_value_keeps_its_dialog_open_until_it_is_mended() {
    for (name, typed) in [("size", "5"), ("loss", "150%")] {
        let mut window = Window::open("?seed=1");
        window.click("Settings").enter(name, typed).enter("ticks", "50").click("Done");
        assert!(window.app.page.dialog.is_some() && notice(&window.app).contains(typed));
        assert_eq!(control(&window.app, name).attribute("aria-invalid"), Some("true"));
        assert_eq!(window.enter(name, "12").click("Done").app.page.dialog, None);
    }
}

#[test]
fn closing_a_dialog_on_a_refused_value_says_that_it_was_not_taken() {
    let mut window = Window::open("?seed=1");
    assert!(
        notice(&window.click("Settings").enter("size", "5").press(&["Escape"]).app)
            .contains("size cannot")
    );
}

#[test]
fn a_value_that_another_field_has_made_right_is_taken() {
    let mut window = Window::open("?seed=1");
    window.click("Settings").enter("snakes", "60").enter("size", "40").click("Done");
    assert_eq!(snake(&window.app).game().setup().snakes, 60);
}

#[test]
fn a_typo_in_an_experiment_is_neither_run_nor_shared_nor_lost() {
    let mut window = Window::open("?compare=ticks=5&seeds=1..2");
    window.enter("compare", "team=exprt").click("run").click("Share");
    assert_eq!((window.app.state(), window.app.page.dialog), ("ready", None));
    assert_eq!(value_of(&window.reload().app, "compare"), "team=exprt");
    assert!(value_of(&window.click("teams").app, "compare").contains("team=expert"));
    assert_eq!(window.click("run").app.state(), "playing");
}

#[test]
fn text_in_a_field_that_was_not_left_survives_a_reload() {
    for (address, name, text) in
        [("?edit=level&level=fog", "idea", "Mine"), ("?experiment=teams", "compare", "ticks=9")]
    {
        let mut window = Window::open(address);
        let Some(Handler::Change(field)) = control(&window.app, name).handler.clone() else {
            panic!("no field")
        };
        window.app.update(Action::Unload(Some((field, text.into()))));
        assert_eq!(value_of(&window.reload().app, name), text);
        assert_eq!(window.app.page.library.works().len(), 1);
    }
}

#[test]
fn generate_makes_the_level_of_the_seed_that_is_typed_and_then_the_next() {
    let mut window = Window::open("?edit=level");
    assert_eq!(
        levels(&window.enter("seed", "42").click("generate").app).level().name,
        "generated-42"
    );
    assert_eq!(levels(&window.click("generate").app).level().name, "generated-43");
}

#[test]
fn every_placeholder_is_a_value_that_its_field_takes() {
    let mut tried = 0;
    for (address, dialog) in
        [("?edit=level&lang=fr", None), ("?edit=level", None), ("?game=hex", Some("Settings"))]
    {
        let mut window = Window::open(address);
        dialog.map(|name| window.click(name));
        for field in controls(&window.app) {
            if let Some((name, text)) = field
                .attribute("name")
                .zip(field.attribute("placeholder").filter(|it| !it.is_empty()))
            {
                assert_eq!(notice(&window.enter(name, text).app), "", "{name}");
                tried += 1;
            }
        }
    }
    assert_eq!(tried, 3);
}

#[test]
fn a_link_opens_with_its_sentences_punctuation() {
    for ending in [".", ",", ")", ").", "!", "»"] {
        let app = open(&format!("seed=3&overlay=blocked{ending}"));
        assert_eq!(snake_screen(&app).options.overlays, ["blocked"]);
    }
    assert_eq!(lab(&open("start=0,0&goal=1,0&board=....")).terrain.board.grid.width, 4);
}

#[test]
fn conditions_may_have_spaces_round_their_signs_and_may_not_be_empty() {
    let mut app = open("compare=team=nearest");
    enter(&mut app, "compare", "team = expert");
    enter(&mut app, "compare", "");
    assert!(notice(&app).contains("at least one condition"));
    assert_eq!(experiment(&app).results().experiment.written_conditions(), "team=expert");
}
