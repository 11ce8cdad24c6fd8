//! `<vivarium-game>` as a guest in somebody's page.

use fantoccini::key::Key;
use serde_json::json;

use crate::page::{EMBED, Page};
use crate::server::PLAIN;
use crate::snake::BLOCKED;

crate::tests![
    keys_go_only_where_the_focus_is,
    attributes_are_followed_and_styles_kept_apart,
    no_work_is_done_off_screen_or_paused,
    removed_elements_give_their_memory_back,
];

const LONG: &str = r#"<div style="height:4000px"></div>"#;

fn keys_go_only_where_the_focus_is(page: &Page) {
    let game = r#"<vivarium-game seed="1" tick="0" style="height:240px"></vivarium-game>"#;
    page.host(PLAIN, &format!("{EMBED}<h1>Course</h1><input>{game}{game}{LONG}"));
    page.wait_for("games[1].dataset.state");
    let ticks = || page.ask("[...games].map(game => +game.dataset.tick)");

    page.drag(&[page.middle_of("games[1].shadowRoot.querySelector('.board')")]);
    page.press([Key::Down, Key::PageDown]);
    page.click(".board");
    page.press([Key::PageDown]);
    page.frames(20);
    assert_eq!((ticks(), page.ask("scrollY")), (json!([1, 1]), json!(0)));
    assert_eq!(page.ask("game.dataset.checksum == games[1].dataset.checksum"), false);

    page.drag(&[page.middle_of("document.querySelector('input')")]);
    page.press("wasd o".chars().chain([Key::Left.into(), '1']));
    assert_eq!(page.ask("document.querySelector('input').value"), "wasd 1o");

    page.drag(&[page.middle_of("document.querySelector('h1')")]);
    page.press([Key::Down, Key::Down]);
    page.wait_for("scrollY > 0");
    assert_eq!((ticks(), page.data("state")), (json!([1, 1]), "paused".into()));
}

fn attributes_are_followed_and_styles_kept_apart(page: &Page) {
    let outside =
        "<style>button { display: none } body { color: lime }</style><p class=unseen>Ours</p>";
    page.host(PLAIN, &format!("{EMBED}<vivarium-game seed=3 tick=40></vivarium-game>{outside}"));
    page.wait_for_state("paused");
    assert_eq!(page.ask("$('button.score').offsetWidth > 0"), true);
    assert_ne!(page.ask("getComputedStyle($('.app')).color"), "rgb(0, 255, 0)");
    assert_eq!(page.ask("getComputedStyle(document.querySelector('p')).position"), "static");

    let checksum = page.data("checksum");
    page.run("game.setAttribute('overlay', 'blocked'); game.setAttribute('lang', 'fr')");
    assert!(page.pixels_of(BLOCKED) > 0);
    assert_eq!(
        (page.data("checksum"), page.text(".score .name")),
        (checksum.clone(), "Vous".into())
    );
    page.run("game.setAttribute('seed', 'many')");
    assert_eq!(page.data("state"), "error");
    page.run("game.setAttribute('seed', '4'); game.setAttribute('panels', 'none')");
    assert_ne!(page.data("checksum"), checksum);
    assert_eq!(page.ask("$('.board').offsetHeight == game.offsetHeight"), true);
}

/// How many frames the game asks for while the browser paints twenty.
fn frames_asked_for(page: &Page) -> u64 {
    page.frames(10);
    let asked = page.run(
        "const real = requestAnimationFrame.bind(window); let asked = 0;
         window.requestAnimationFrame = work => { asked++; return real(work) };
         return (async () => { for (let n = 0; n < 20; n++) await new Promise(real);
             window.requestAnimationFrame = real; return asked })()",
    );
    asked.as_u64().unwrap()
}

fn no_work_is_done_off_screen_or_paused(page: &Page) {
    page.host(
        PLAIN,
        &format!("{EMBED}{LONG}<vivarium-game player=nearest ticks=9999 autoplay></vivarium-game>"),
    );
    page.wait_for_state("playing");
    assert_eq!((frames_asked_for(page), page.data("tick")), (0, "0".into()));
    page.run("game.scrollIntoView()");
    page.wait_for("game.dataset.tick > 0");
    assert!(frames_asked_for(page) > 10);
    page.run("scrollTo(0, 0)");
    assert_eq!(frames_asked_for(page), 0);
    page.click("[data-main]");
    page.wait_for_state("paused");
    // Points may still be floating up.
    assert!((0..10).any(|_| frames_asked_for(page) == 0));
}

fn removed_elements_give_their_memory_back(page: &Page) {
    page.host(
        PLAIN,
        r#"<script type="module">import start from './embed.js';
        const wait = () => customElements.whenDefined('vivarium-game');
        window.memory = (await wait().then(() => start())).memory</script>"#,
    );
    page.wait_for("window.memory !== undefined");
    let bytes_after_mounting = |times: u32, then: &str| {
        let bytes = page.run(&format!(
            "for (let n = 0; n < {times}; n++) {{
                 document.body.insertAdjacentHTML('beforeend', '<vivarium-game seed=1 tick=40 overlay=all></vivarium-game>');
                 {then} }}
             return memory.buffer.byteLength"
        ));
        bytes.as_u64().unwrap()
    };
    let warm = bytes_after_mounting(20, "document.body.lastChild.remove()");
    assert_eq!(bytes_after_mounting(200, "document.body.lastChild.remove()"), warm);
    assert!(bytes_after_mounting(40, "") > warm, "the measure sees elements that stay");
}
