//! Real Python in the page.

use fantoccini::key::Key;
use vivarium::sim::program::sandbox::Budget;

use crate::common::programs::probe;
use crate::common::{self, Scratch};
use crate::editor::{paste, select_all_code};
use crate::page::Page;
use crate::rewind::stranger;
use crate::server::PLAIN;

crate::tests![
    an_agent_is_typed_run_rewound_and_shared,
    each_fault_is_explained_and_loses_nothing,
    python_reaches_neither_the_page_nor_the_server,
    one_file_has_python_and_the_other_says_so,
];

const DOWNLOADED_PYTHON: &str =
    "performance.getEntriesByType('resource').some(it => it.name.includes('/python/'))";

pub fn open_editor(page: &Page) {
    page.open("");
    page.run("localStorage.clear()");
    page.open("edit=program&seed=4&ticks=30&speed=100");
}

fn run(page: &Page, source: &str) {
    paste(page, source);
    page.click("[name=try]");
}

/// Waits for as long as the page itself waits for Python, since steps take longer on a busy machine.
/// Each script waits 15 s at most, so that the driver does not give up on it.
pub fn wait_long_for(page: &Page, expression: &str) {
    for _ in 0..(Budget::default().backstop_seconds() / 15.0).ceil() as u32 {
        page.run(&format!("return (async () => {{ for (let n = 0; n < 150 && !({expression}); n++) await new Promise(go => setTimeout(go, 100)) }})()"));
    }
    assert_eq!(page.ask(&format!("!!({expression})")), true, "{expression}: {}", page.text(".app"));
}

fn expect_in_console(page: &Page, words: &str) {
    wait_long_for(page, &format!("$('[data-slot=console]').textContent.includes({words:?})"));
}

fn an_agent_is_typed_run_rewound_and_shared(page: &Page) {
    open_editor(page);
    select_all_code(page);
    let typed = "import random\ndef act(view):\nview.say('roll', view.tick)\nreturn random.choice(view.safe_moves() or ['up'])";
    page.type_text(typed);
    let source = page.text("[name=source]");
    assert_eq!(source, typed.replace("\nview", "\n    view").replace("\nreturn", "\n    return"));
    assert_eq!(page.ask(DOWNLOADED_PYTHON), false);
    page.press_with(Key::Control, Key::Return);
    wait_long_for(page, "game.dataset.state == 'over'");
    assert_eq!(page.ask(DOWNLOADED_PYTHON), true);
    let folder = Scratch::new();
    let native = common::json(&format!(
        "snake --seed 4 --ticks 30 --sandbox --program {}",
        folder.write("agent.py", source)
    ));
    assert_eq!(native["checksum"], page.data("checksum"));

    page.click(".running-pane .transport > button");
    page.press([Key::PageDown; 2]);
    assert!(page.text(".said").contains("roll 2"));
    page.click("[aria-label=Share]");
    page.click("[name=moment]");
    let link = page.text("textarea[name=link]");
    assert_eq!(common::json(&format!("replay {link}")), native);
    let other = stranger(page);
    other.visit_game(&link);
    assert_eq!(
        (other.data("checksum"), other.text(".said")),
        (page.data("checksum"), page.text(".said"))
    );
    other.click("[data-main]");
    other.wait_for_state("over");
    assert_eq!(other.ask(DOWNLOADED_PYTHON), false);
}

fn each_fault_is_explained_and_loses_nothing(page: &Page) {
    open_editor(page);
    let on_tick_2 = |line: &str| {
        format!("def act(view):\n    if view.tick == 2:\n        {line}\n    return view.heading\n")
    };
    for (line, words) in [
        ("return 'north'", "north"),
        ("while True: pass", "too long"),
        ("return (", "SyntaxError"),
        ("hoard = bytearray(2**30)", "memory"),
        ("while True: print('x' * 1000)", "too long"),
        ("raise SystemExit", "exited"),
    ] {
        run(page, &on_tick_2(line));
        expect_in_console(page, words);
        assert_eq!(page.text("[name=source]"), on_tick_2(line));
    }
    // Stop closes the sandbox, without waiting for the end of the budget.
    run(
        page,
        "print('begun')\nwhile True:\n    try:\n        while True: pass\n    except BaseException: pass\n",
    );
    page.click("[name=stop]");
    run(page, &on_tick_2("print('well again')"));
    expect_in_console(page, "well again");
    page.reload();
    assert_eq!(page.text("[name=source]"), on_tick_2("print('well again')"));
}

fn python_reaches_neither_the_page_nor_the_server(page: &Page) {
    open_editor(page);
    let (folder, url) = (Scratch::new(), url::Url::parse(&page.server.url(PLAIN, "")).unwrap());
    run(page, &probe(url.port().unwrap(), &folder.write("secret.txt", "secret")));
    expect_in_console(page, "reached []");
    assert_eq!(page.ask("$('iframe').sandbox.value"), "allow-scripts");
    page.run(&format!("return fetch('{}').then(() => 1)", page.server.url(PLAIN, "from-the-page")));
    assert_eq!(
        ["from-python", "from-the-page"].map(|path| page.server.has_been_asked_for(path)),
        [false, true]
    );
}

fn one_file_has_python_and_the_other_says_so(page: &Page) {
    let folder = Scratch::new();
    for (name, awaited) in [
        ("vivarium.html", "$('.console').textContent.includes('vivarium-python.html')"),
        ("vivarium-python.html", "game.dataset.state == 'over'"),
    ] {
        let path = folder.write(name, std::fs::read(page.server.dist.join(name)).unwrap());
        page.visit_game(&format!("file://{path}?game=hex&edit=program&speed=100"));
        page.click("[name=try]");
        wait_long_for(page, awaited);
    }
}
