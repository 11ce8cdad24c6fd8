//! Real keys, wheels and fingers go where they are meant to.

use fantoccini::key::Key;
use serde_json::{Value, json};

use crate::engine::Engine;
use crate::page::{EMBED, Page, Pixel};
use crate::server::PLAIN;

crate::tests![
    arrows_steer_after_any_control_has_been_clicked,
    enter_acts_at_the_cursor_after_a_tool_was_picked_by_key,
    a_refused_value_holds_done_back,
    text_in_a_field_survives_a_reload,
    cancel_cancels_even_if_it_ends_an_edit,
    control_and_the_wheel_zoom,
    a_host_page_changes_neither_the_letters_nor_the_sharpness,
    a_result_fits_a_small_phone,
    a_double_click_answers_one_question,
    reset_puts_a_lessons_figure_back,
];

/// The other engines' drivers have no second finger, and their swipes do not scroll.
pub const IN_CHROMIUM: &[crate::Test] = &[
    (
        "a_finger_scrolls_past_a_figure_and_changes_nothing",
        a_finger_scrolls_past_a_figure_and_changes_nothing,
    ),
    ("a_finger_taps_a_slider_and_slides_it", a_finger_taps_a_slider_and_slides_it),
    ("a_pinch_zooms_and_a_swipe_scrolls_past_a_lab", a_pinch_zooms_and_a_swipe_scrolls_past_a_lab),
    (
        "a_frame_says_that_a_download_may_be_forbidden",
        a_frame_says_that_a_download_may_be_forbidden,
    ),
];

const IS_ZOOMED: &str = "!$('[name=pan]').disabled";

fn arrows_steer_after_any_control_has_been_clicked(page: &Page) {
    let after = |prepare: &dyn Fn()| {
        page.open("seed=1&snakes=1&tick=2");
        prepare();
        page.press([Key::Up, Key::PageDown]);
        page.data("checksum")
    };
    let steered = after(&|| {});
    assert_eq!(after(&|| page.click(".timeline .slider")), steered);
    assert_eq!(after(&|| page.click(".legend")), steered);
    let use_menu = || {
        page.click(".legend");
        page.run("$('[name=speed]').focus()");
    };
    assert_eq!(after(&use_menu), steered);
}

fn enter_acts_at_the_cursor_after_a_tool_was_picked_by_key(page: &Page) {
    page.open("board=.../.../...&start=0,1&goal=2,1");
    page.run("$('[name=blocked]').focus()");
    page.press([Key::Enter, Key::Up, Key::Enter]);
    page.wait_for("$('.title').textContent.includes('Cost 4')");
}

fn type_into(page: &Page, name: &str, text: &str) {
    page.click(&format!("[name={name}]"));
    page.run(&format!("$('[name={name}]').select()"));
    page.press(text.chars());
}

fn a_refused_value_holds_done_back(page: &Page) {
    page.open("seed=1");
    page.click("[aria-label=Settings]");
    type_into(page, "size", "5");
    page.click(".dialog .primary");
    assert!(page.text(".notice").starts_with("size cannot be “5”"));
    assert_eq!(page.text("[aria-invalid]"), "5");
}

fn text_in_a_field_survives_a_reload(page: &Page) {
    page.open("edit=level&level=fog");
    type_into(page, "idea", "unfinish");
    page.reload();
    assert_eq!(page.text("[name=idea]"), "unfinish");
}

fn cancel_cancels_even_if_it_ends_an_edit(page: &Page) {
    page.open("compare=ticks=9999&seeds=1..9999&autoplay");
    type_into(page, "seeds", "2..9999");
    page.click("[name=run]");
    page.frames(3);
    assert_ne!(page.data("state"), "playing");
}

fn control_and_the_wheel_zoom(page: &Page) {
    // Its driver sends a wheel without the keys that are held.
    if page.engine == Engine::WebKit {
        return;
    }
    page.open("board=rooms");
    let ((x, y), control, pause) =
        (page.middle_of("$('.board')"), char::from(Key::Control), json!({"type": "pause"}));
    let scroll = json!({"type": "scroll", "x": x.round() as i32, "y": y.round() as i32, "deltaX": 0, "deltaY": -120});
    page.perform(json!([
        {"type": "key", "id": "keys", "actions": [{"type": "keyDown", "value": control}, pause, {"type": "keyUp", "value": control}]},
        {"type": "wheel", "id": "wheel", "actions": [pause, scroll, pause]},
    ]));
    page.wait_for(IS_ZOOMED);
}

fn finger(id: &str, from: Pixel, (right, down): Pixel) -> Value {
    let move_to = |share: f64| json!({"type": "pointerMove", "x": (from.0 + right * share) as i32, "y": (from.1 + down * share) as i32, "duration": 30});
    let (press, lift) =
        (json!({"type": "pointerDown", "button": 0}), json!({"type": "pointerUp", "button": 0}));
    let actions =
        [move_to(0.0), press, move_to(0.1), move_to(0.4), move_to(0.7), move_to(1.0), lift];
    json!({"type": "pointer", "id": id, "parameters": {"pointerType": "touch"}, "actions": actions})
}

fn a_pinch_zooms_and_a_swipe_scrolls_past_a_lab(page: &Page) {
    page.host(
        PLAIN,
        &format!("{EMBED}<vivarium-game board=empty></vivarium-game><p style='height:3000px'>"),
    );
    let (x, y) = page.middle_of("$('.board')");
    page.perform(json!([finger("a", (x, y + 90.0), (0.0, -150.0))]));
    page.wait_for("scrollY > 50");
    page.host(PLAIN, &format!("{EMBED}<vivarium-game board=empty></vivarium-game>"));
    page.wait_for("$('.board')");
    page.perform(json!([
        finger("a", (x - 30.0, y + 60.0), (-90.0, 0.0)),
        finger("b", (x + 30.0, y + 60.0), (90.0, 0.0))
    ]));
    page.wait_for(IS_ZOOMED);
    assert_eq!(page.text("[name=board]"), "empty");
    // After its driver's pinch, Chromium often sends no touch events to the tab's later pages.
    page.replace_tab();
}

fn a_frame_says_that_a_download_may_be_forbidden(page: &Page) {
    page.host(PLAIN, r#"<iframe sandbox="allow-scripts" width="900" height="600" src="vivarium.html?edit=tree"></iframe>"#);
    page.enter_frame();
    page.click("[name=remove]:enabled, [name=Isolate]");
    page.click("[name=save]");
    assert!(page.text(".toast").contains("forbids downloads"));
    assert!(page.text(".status + .status").starts_with("Not saved"));
    page.leave_frame();
}

fn a_host_page_changes_neither_the_letters_nor_the_sharpness(page: &Page) {
    let style = "<style>* { letter-spacing: 9px; text-transform: uppercase } div { width: 400px; transform: scale(2); transform-origin: 0 0 }</style>";
    let unseen = "<p style='height:9000px'></p><vivarium-game tick=9></vivarium-game>";
    page.host(
        PLAIN,
        &format!("{EMBED}{style}<div><vivarium-game tick=9></vivarium-game></div>{unseen}"),
    );
    page.wait_for(
        "Math.abs($('.board').width - 2 * devicePixelRatio * $('.board').clientWidth) < 3",
    );
    assert_eq!(page.ask("(({letterSpacing, textTransform}) => letterSpacing + textTransform)(getComputedStyle($('.time')))"), "normalnone");
    let is_painted = "games[1].shadowRoot.querySelector('canvas').width != 300";
    assert_eq!(page.ask(is_painted), false);
    page.run("dispatchEvent(new Event('beforeprint'))");
    assert_eq!(page.ask(is_painted), true);
}

fn a_result_fits_a_small_phone(page: &Page) {
    for lang in ["en", "fr"] {
        page.open_sized((320, 568), &format!("lang={lang} seed=1 ticks=1 tick=0"));
        page.click(".board");
        page.press([Key::PageDown]);
        assert_eq!(
            page.wait_for("[$('.card').scrollHeight - $('.card').clientHeight]"),
            json!([0]),
            "{lang}"
        );
    }
}

fn a_double_click_answers_one_question(page: &Page) {
    page.open("graph=exercise-1&quiz");
    let (x, y) = page.middle_of("$('.guesses button')");
    let [press, lift] = ["pointerDown", "pointerUp"].map(|kind| json!({"type": kind, "button": 0}));
    let actions =
        json!([{"type": "pointerMove", "x": x as i32, "y": y as i32}, press, lift, press, lift]);
    page.perform(json!([{"type": "pointer", "id": "mouse", "parameters": {"pointerType": "mouse"}, "actions": actions}]));
    page.frames(2);
    assert!(page.text(".quiz").contains("right out of 1"), "{}", page.text(".quiz"));
}

fn reset_puts_a_lessons_figure_back(page: &Page) {
    let tick = "$('figure vivarium-game').dataset.tick";
    page.open("lesson=astar");
    let described = page.wait_for(tick);
    page.run("$('figure vivarium-game').shadowRoot.querySelector('.transport button').click()");
    assert_ne!(page.ask(tick), described);
    page.click("[name=reset-figure]");
    page.wait_for(&format!("{tick} === {described}"));
}

fn a_finger_scrolls_past_a_figure_and_changes_nothing(page: &Page) {
    // Each figure has its food, its start or its slider's far end under the finger.
    let scene = r#"{"board":["R.......","........","........","...5....","........","........","........","........"]}"#;
    let figures = [
        (format!("scene='{scene}' panels=none"), ".board"),
        ("board=.../.../... start=1,1 goal=2,2 tick=1 panels=none".into(), ".board"),
        ("board=cup tick=1".into(), ".slider"),
    ];
    for (attributes, part) in figures {
        page.host(PLAIN, &format!("{EMBED}<vivarium-game {attributes} style='height:400px'></vivarium-game><p style='height:3000px'>"));
        let (x, y) = page.middle_of(&format!("$('{part}')"));
        let before = (page.data("tick"), page.ask("games[0].dataset.checksum ?? ''"));
        page.perform(json!([finger("a", (x, y), (0.0, -150.0))]));
        page.wait_for("scrollY > 50");
        assert_eq!(
            (page.data("tick"), page.ask("games[0].dataset.checksum ?? ''")),
            before,
            "{attributes}"
        );
    }
}

fn a_finger_taps_a_slider_and_slides_it(page: &Page) {
    page.host(PLAIN, &format!("{EMBED}<vivarium-game board=cup tick=1></vivarium-game>"));
    let (middle, tick) =
        (page.middle_of("$('.slider')"), || page.data("tick").parse::<u32>().unwrap());
    page.perform(json!([finger("a", middle, (0.0, 0.0))]));
    page.wait_for("games[0].dataset.tick > 1");
    let tapped = tick();
    page.perform(json!([finger("a", middle, (-60.0, 0.0))]));
    page.wait_for(&format!("games[0].dataset.tick < {tapped}"));
    assert!(tick() > 1);
}
