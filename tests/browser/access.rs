//! Any screen, any hands: sizes, the keyboard alone, and axe-core's audit.

use fantoccini::key::Key;
use serde_json::json;

use crate::page::{EMBED, Page};
use crate::server::PLAIN;

crate::tests![the_interface_fits_its_frame, the_keyboard_alone_is_enough];

/// These judge the page's markup and colours, which are the same in every engine.
pub const AUDITS: &[crate::Test] = &[("axe_finds_nothing_serious", axe_finds_nothing_serious)];

/// Attributes, and a part to click once the page is open.
const SCREENS: &[(&str, Option<&str>)] = &[
    ("theme=dark", None),
    ("theme=light scene=figure-4.4 overlay=all agent=green lang=fr", None),
    ("theme=projector tick=360 player=nearest lang=fr", None),
    ("theme=dark level=chain team=human overlay=all lang=fr", None),
    ("theme=light level=maze tick=9 inspect=time", None),
    ("theme=light seed=1 tick=50 inspect=tree", None),
    ("theme=dark scene=figure-4.3 inspect=search lang=fr", None),
    ("theme=projector seed=1 tick=50 inspect=messages", Some(".transport [title^=Fork]")),
    ("theme=light game=search inspect=search tick=9", None),
    ("theme=dark game=search quiz lang=fr", None),
    ("theme=projector experiment=strategies", Some(".condition")),
    ("theme=dark edit=tree lang=fr", None),
    ("theme=light edit=tree game=hex", Some("[name=show-xml]")),
    ("theme=dark edit=level lang=fr", None),
    ("theme=light edit=level", Some("[name=my-work]")),
    ("theme=light game=lessons", None),
    ("theme=light game=challenges", None),
    ("theme=light scene=hearsay tick=8 agent=blue inspect=beliefs lang=fr", None),
    ("theme=dark edit=rules", None),
    ("theme=light edit=program lang=fr", None),
    ("theme=dark game=search edit=program", Some("[name=show-board]")),
    ("theme=dark edit=scene scene=pile-up lang=fr", None),
    ("theme=projector scene=manhunt overlay=paths", None),
    ("theme=light scene=dice tick=120", None),
    ("theme=dark lesson=astar", Some("[name=option-2-0]")),
    ("theme=light edit=chapter", None),
    ("theme=dark game=plan lang=fr", None),
    ("theme=light game=graph lang=fr", Some("[name=draw]")),
    ("theme=projector graph=exercise-1 quiz", None),
    ("theme=dark game=graph inspect=search", None),
    ("theme=light game=game-tree algorithm=mcts tick=9", None),
    ("theme=light world=cliff algorithm=sarsa versus=q-learning cell=0,2", None),
    ("theme=dark world=book quiz lang=fr", None),
    ("theme=light game=train", None),
    ("theme=dark game=train lang=fr", Some("[name=forward]")),
    ("theme=dark gametree=exercise-1 quiz lang=fr", Some("[name=check-guess]")),
    ("theme=light player=mcts seed=1 tick=9 agent=red inspect=look-ahead", Some(".branch")),
    ("theme=projector game=search versus=dijkstra", None),
    ("theme=light experiment=custom", None),
    ("theme=light game=coursework", None),
    ("theme=dark game=lab lang=fr", None),
    ("theme=dark assignment=search", Some("[name=show-reference]")),
    ("theme=light edit=program", Some("[name=add-file]")),
    ("theme=dark assignment=trees lang=fr", None),
    ("theme=light assignment=python", Some("[name=hand-in]")),
    ("theme=light game=mark lang=fr", None),
    ("theme=projector game=tournament", None),
    ("theme=dark lang=fr", Some(".header [title=Réglages]")),
    ("theme=light", Some(".header [title=Share]")),
    ("theme=projector", Some(".header [title=Help]")),
];

fn on_each_screen(page: &Page, sizes: &[(u32, u32)], mut check: impl FnMut(&str, (u32, u32))) {
    page.host(PLAIN, EMBED);
    for (attributes, part) in SCREENS {
        page.run(&format!(
            "document.body.innerHTML = '<vivarium-game {attributes}></vivarium-game>'"
        ));
        page.wait_for("game.dataset.state && game.dataset.state != 'loading'");
        part.inspect(|part| drop(page.run(&format!("$({part:?}).click()"))));
        page.wait_for("!$('.code-field') || $('.cm-editor')");
        for &(width, height) in sizes {
            page.run(&format!(
                "game.style = 'position:absolute;top:0;left:0;width:{width}px;height:{height}px'"
            ));
            check(attributes, (width, height));
        }
    }
}

fn the_interface_fits_its_frame(page: &Page) {
    let mut faults = Vec::new();
    on_each_screen(page, &[(320, 480), (640, 360), (1100, 720), (1920, 1080)], |screen, size| {
        // What lies in a part that scrolls may be below the frame, but never beside it.
        let outside = page.run(
                "const frame = game.getBoundingClientRect();
                 return [...game.shadowRoot.querySelectorAll('button, select, input, canvas, .card, .dialog')]
                     .filter(part => { const box = part.getBoundingClientRect();
                         return box.width && (box.left < frame.left - 1 || (box.right > frame.right + 1 && !part.closest('.diagram'))
                             || (box.bottom > frame.bottom + 1 && !part.closest('[data-scrolls], .body, .card'))) })
                     .map(part => part.outerHTML.slice(0, 90))",
            );
        faults.extend((outside != json!([])).then(|| format!("{screen} at {size:?}: {outside}")));
        // A board that shares its frame with tools may be smaller.
        let least =
            size.0.min(size.1) / if page.ask("!$('.tools, .quiz')") == true { 2 } else { 4 };
        let too_small = board_side(page).filter(|&side| side < least.into());
        faults.extend(too_small.map(|side| format!("{screen} at {size:?}: a board of {side} px")));
    });
    assert!(faults.is_empty(), "{faults:#?}");
}

/// Measures the shorter side of the board, if the screen has one. A board behind a tab is first brought
/// out with that tab, as a person would bring it out. A board that stays hidden measures 0.
fn board_side(page: &Page) -> Option<u64> {
    page.run(
        "const ways_back = [];
         for (const name of ['show-board']) {
             const tab = $(`[name=${name}][aria-pressed=false]`);
             if ($('.board') && !$('.board').checkVisibility() && tab?.checkVisibility()) {
                 ways_back.unshift(tab.parentElement.querySelector('[aria-pressed=true]').name);
                 tab.click();
             }
         }
         const side = $('.board') && Math.min($('.board').offsetWidth, $('.board').offsetHeight);
         ways_back.forEach(name => $(`[name=${name}]`).click());
         return side",
    )
    .as_u64()
}

fn the_keyboard_alone_is_enough(page: &Page) {
    page.open_sized((760, 500), "seed=1 tick=5");
    let tab_to = |part: &str| {
        let is_there = (0..40).any(|_| {
            page.press([Key::Tab]);
            page.ask(&format!("game.shadowRoot.activeElement?.matches({part:?})")) == true
        });
        assert!(is_there, "Tab never reaches {part}");
        assert_eq!(
            page.ask("getComputedStyle(game.shadowRoot.activeElement).outlineStyle"),
            "solid"
        );
    };
    tab_to("[title=Settings]");
    page.press([Key::Enter]);
    tab_to("input[name=ticks]");
    page.press([Key::End, Key::Backspace, Key::Enter, Key::Escape]);
    assert_eq!(page.ask("$('[name=timeline]').max"), "36");
    tab_to("[name=paths]");
    page.press([' ']);
    assert_eq!(page.ask("$('[name=paths]').getAttribute('aria-pressed')"), "true");
}

fn axe_finds_nothing_serious(page: &Page) {
    let path = std::env::var("VIVARIUM_AXE").expect("./dev test installs axe-core with npm");
    let axe = std::fs::read_to_string(path).expect("./dev test installs axe-core with npm");
    let violations = || {
        if page.ask("!window.axe") == true {
            page.run(&axe);
        }
        page.ask(
            "axe.run({resultTypes: ['violations']}).then(audit => audit.violations
                .filter(found => ['serious', 'critical'].includes(found.impact))
                .map(found => found.id + ': ' + found.nodes[0].html))",
        )
    };
    on_each_screen(page, &[(760, 500), (360, 540)], |screen, size| {
        assert_eq!(violations(), json!([]), "{screen} at {size:?}")
    });
    for (place, chapter) in crate::chapters::course().chapters.iter().enumerate() {
        page.open(&format!("lesson={}&theme={}", chapter.name, ["dark", "light"][place % 2]));
        page.wait_for("$('article')");
        assert_eq!(violations(), json!([]), "{}", chapter.name);
    }
    for theme in ["dark", "light"] {
        page.open(&format!("edit=program&theme={theme}"));
        crate::editor::paste(page, "def act(view):\n    goal = (1, 2)\n    return goal[2]\n");
        page.click("[name=try]");
        crate::python::wait_long_for(page, "$('.variables')");
        assert_eq!(violations(), json!([]), "the debugger");
    }
    page.open("");
    assert_eq!(violations(), json!([]));
    page.run("$('.header').append(document.createElement('button'))");
    assert_ne!(violations(), json!([]), "the audit sees inside the element");
}
