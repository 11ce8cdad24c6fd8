//! The debugger, on the real sandbox.

use vivarium::base::geometry::{Cell, Point};
use vivarium::ui::picture::Shape;

use crate::common::page::*;
use crate::common::window::Window;

const ADDS: &str = "def double(n):
    return 2 * n

def act(view):
    total = 0
    for n in (1, 2):
        total += double(n)
    return (view.safe_moves() or ['up'])[0]
";

fn having_run(address: &str, source: &str) -> Window {
    let mut window = Window::open(address);
    window.enter("source", source).click("try").finish();
    window
}

fn debugging(source: &str, tick: u32) -> Window {
    let mut window = having_run("?edit=program&seed=4&ticks=12", source);
    window.enter("timeline", &tick.to_string()).click("debug").finish();
    window
}

fn line(window: &Window) -> u32 {
    control(&window.app, "source").attribute("data-current-line").unwrap().parse().unwrap()
}

/// Returns the value that is shown for a variable, in the innermost call that has one of that name.
fn variable(window: &Window, name: &str) -> Option<String> {
    let page = window.app.view();
    let cell = |row: &vivarium::ui::Element, place: usize| {
        Some(row.children.get(place)?.as_element()?.text())
    };
    elements(&page)
        .into_iter()
        .filter(|it| it.tag == "tr")
        .find(|it| cell(it, 0).as_deref() == Some(name))
        .and_then(|it| cell(it, 1))
}

/// Lists the line of each step, until this button has no more to give.
fn lines_by(window: &mut Window, button: &str) -> Vec<u32> {
    let mut lines = vec![line(window)];
    while has_control(&window.app, button) {
        lines.push(line(window.click(button).finish()));
    }
    lines
}

#[test]
fn it_goes_through_the_students_own_lines_forwards_and_backwards() {
    let mut window = debugging(ADDS, 3);
    let forwards = lines_by(&mut window, "line-forward");
    assert_eq!(forwards, [5, 6, 7, 2, 2, 6, 7, 2, 2, 6, 8, 8]);
    assert_eq!(variable(&window, "total").unwrap(), "6");
    assert!(
        said(&window.app).contains("Tick 3, Yellow")
            && said(&window.app).contains("Line 8 returns '")
    );
    assert!(lines_by(&mut window, "line-back").iter().eq(forwards.iter().rev()));
    assert_eq!(variable(&window, "total"), None);
    assert_eq!(lines_by(&mut window, "over-forward"), [5, 6, 7, 6, 7, 6, 8, 8]);
    window.press(&["ArrowUp", "ArrowUp", "ArrowLeft"]);
    assert!(said(&window.app).contains("Line 2 returns 4"));
    assert_eq!([variable(&window, "n").unwrap(), variable(&window, "total").unwrap()], ["2", "2"]);
}

#[test]
fn a_traced_call_has_the_memory_and_the_dice_of_the_real_one_and_changes_no_checksum() {
    let source = "import random
rolls = []
def act(view):
    rolls.append(random.randrange(1000))
    seen = (len(rolls), sum(rolls), len(view.inbox))
    view.say('seen', seen)
    view.send(view.tick)
    return random.choice(view.safe_moves() or ['up'])
";
    let untraced = checksum(&having_run("?edit=program&seed=4&ticks=12", source).app);
    // This match is played one tick at a time, and each is traced before the next is played.
    let mut window = Window::open("?edit=program&seed=4&ticks=12&agent=blue");
    window.enter("source", source).click("debug").finish();
    for tick in 0..12 {
        let before = checksum(&window.app);
        window.enter("line", "999").finish();
        let (seen, words) = (variable(&window, "seen").unwrap(), said(&window.app));
        assert!(
            words.contains(&format!("Tick {tick}, Blue"))
                && words.contains(&format!("seen {}", &seen[..seen.find(')').unwrap()])),
            "{words}"
        );
        assert!(!words.contains("ends differently"));
        assert_eq!(checksum(&window.app), before);
        window.press(&["PageDown"]).finish();
    }
    assert_eq!(checksum(&window.app), untraced);
}

#[test]
fn an_exception_opens_it_at_its_line_with_the_values_of_that_moment() {
    let source = "def act(view):
    known = {0: 'a', 1: 'b'}
    try:
        names = [known[n] for n in range(view.tick)]
    finally:
        known = None
    return view.heading
";
    let mut window = having_run("?edit=program&seed=4", source);
    assert_eq!((tick(&window.app), line(&window)), (3, 4));
    assert!(said(&window.app).contains("Line 4 raises KeyError: 2"));
    assert_eq!(
        [variable(&window, "n").unwrap(), variable(&window, "known").unwrap()],
        ["2", "{0: 'a', 1: 'b'}"]
    );
    // The values stay while the line is mended, but no line of the new text is marked.
    window.enter("source", &format!("\n{source}"));
    assert_eq!((line(&window), variable(&window, "n").unwrap()), (0, "2".into()));
    window.enter("source", "def act(view):\n    return view.heading\n").click("try").finish();
    assert_eq!((tick(&window.app), variable(&window, "view")), (360, None));
}

#[test]
fn a_syntax_error_is_shown_at_its_line_without_the_debugger() {
    let window = having_run("?edit=program", "def act(view):\n    x = 1\n    if x\n");
    let field = control(&window.app, "source");
    assert_eq!(field.attribute("data-faulty-line"), Some("3"));
    assert!(field.attribute("data-fault").unwrap().starts_with("SyntaxError"));
    assert!(texts_of(&window.app, "console")[0].contains("SyntaxError"));
}

#[test]
fn every_step_of_a_long_call_can_be_reached_and_a_very_long_one_is_cut() {
    let counts = |last: u32, end: &str| {
        format!(
            "def act(view):\n    for n in range({last} * (view.tick == 1)):\n        last = n\n    return {end}\n"
        )
    };
    let mut window = debugging(&counts(5000, "view.heading"), 1);
    assert!(said(&window.app).contains("1 / 10003") && !said(&window.app).contains("was cut"));
    assert_eq!(variable(window.enter("line", "7001").finish(), "n").unwrap(), "3500");
    assert_eq!(variable(window.enter("line", "2").finish(), "n").unwrap(), "0");

    let window = debugging(&counts(300_000, "view.heading"), 1);
    assert!(
        said(&window.app).contains("the trace was cut after")
            && !said(&window.app).contains("ends differently")
    );
    let window =
        having_run("?edit=program", &counts(300_000, "view.heading if view.tick < 1 else 1 / 0"));
    assert!(said(&window.app).contains("the trace was cut after"));
    assert_eq!((line(&window), variable(&window, "last").unwrap()), (4, "299999".into()));
}

#[test]
fn an_endless_loop_is_traced_even_if_it_catches_everything() {
    let source = "def act(view):\n    while True:\n        try:\n            while True: pass\n        except BaseException:\n            pass\n";
    let mut window = having_run("?edit=program", source);
    let words = said(&window.click("debug").finish().app);
    assert!(words.contains("the trace was cut after") && words.contains("too long"), "{words}");
}

#[test]
fn a_recursion_without_end_opens_at_its_line() {
    let window = having_run(
        "?edit=program",
        "def down(n):\n    return down(n + 1)\ndef act(view):\n    return down(0)\n",
    );
    assert!(said(&window.app).contains("Line 2 raises RecursionError"), "{}", said(&window.app));
    assert!(variable(&window, "n").unwrap().parse::<u32>().unwrap() > 1000);
}

#[test]
fn it_says_so_if_the_call_ends_differently_under_the_tracer() {
    let source =
        "import sys\ndef act(view):\n    return 'up' if sys.monitoring.get_tool(0) else 'left'\n";
    assert!(said(&debugging(source, 0).app).contains("ends differently"));
}

/// Lists the middles of the cells that the debugger has filled, variable by variable.
fn lit(window: &mut Window) -> Vec<Vec<Point>> {
    let with = window.app.pictures().pop().unwrap().shapes;
    let is_light = |fill: vivarium::ui::Colour| (fill.opacity() - 0.1).abs() < 0.005;
    let middles = |shape: Shape| match shape {
        Shape::Rects { corners, size, fill } if is_light(fill) => {
            Some(corners.iter().map(|&it| it + size * 0.5).collect())
        }
        _ => None,
    };
    with.into_iter().filter_map(middles).collect()
}

#[test]
fn a_variable_that_holds_cells_lights_them() {
    let source = "WAYS = [(0, 1), (1, 0)]
def act(view):
    goal = (4, 9)
    queue = [(7, (1, 2), (3, 3)), (8, (5, 6), None)]
    costs = {(2, 2): 5}
    outside, count = (-1, 4), 3
    return view.heading
";
    let mut window = debugging(source, 1);
    let cells =
        |cells: &[(i32, i32)]| Vec::from_iter(cells.iter().map(|&(x, y)| Cell::new(x, y).centre()));
    assert_eq!(lit(&mut window), Vec::<Vec<Point>>::new());
    window.enter("line", "99");
    assert_eq!(lit(&mut window), [cells(&[(4, 9)]), cells(&[(1, 2), (5, 6)]), cells(&[(2, 2)])]);
    assert_eq!(lit(window.click("light-WAYS")), [cells(&[(0, 1), (1, 0)])]);
    assert_eq!(lit(window.click("light-WAYS")).len(), 3);
    assert!(
        lettering(&window.click("light-costs").app.pictures()[0])
            .iter()
            .any(|it| it.0 == "5" && it.1 == Cell::new(2, 2).centre())
    );
    assert_eq!(lit(window.click("debug")).len(), 0);
}

#[test]
fn a_number_is_lit_as_a_tile_only_on_request() {
    let mut window = Window::open("?level=helper&edit=program");
    window.click("debug").finish().enter("line", "9999");
    assert!(said(&window.app).contains("Tick 0,"));
    let shapes = |window: &Window| window.app.pictures()[0].shapes.len();
    let before = shapes(&window);
    assert!(shapes(window.click("light-taken")) > before);
}

#[test]
fn in_a_search_the_board_and_the_debugger_follow_each_other() {
    let mut window = Window::open("?board=small&edit=program");
    window.click("debug").finish().press(&["PageDown"; 3]).finish();
    assert_eq!((tick(&window.app), line(&window)), (3, 15));
    let third = variable(&window, "cell");
    window.press(&["ArrowLeft"]);
    assert_eq!((tick(&window.app), line(&window)), (2, 14));
    assert_eq!(variable(&window, "cell"), third);
    window.press(&["PageUp"]);
    assert_eq!(tick(&window.app), 1);
    assert_ne!(variable(&window, "cell"), third);
}

#[test]
fn it_opens_the_helper_file_that_a_step_is_in() {
    let source = "import util\ndef act(view):\n    return util.pick(view)\n# vivarium-file: util.py\ndef pick(view):\n    return view.nowhere\n";
    let mut window = having_run("?edit=program", source);
    assert!(value_of(&window.app, "source").starts_with("def pick") && line(&window) == 2);
    window.press(&["ArrowUp", "ArrowUp"]);
    assert!(value_of(&window.app, "source").starts_with("import util") && line(&window) == 3);
}

#[test]
fn a_click_on_a_lines_number_goes_there() {
    use vivarium::tools::code::CodeMessage::DebugLine;
    let mut window = debugging(ADDS, 3);
    window.with(|app| app.update(DebugLine(8).into()));
    assert_eq!((line(&window), variable(&window, "total").unwrap()), (8, "6".into()));
    window.with(|app| app.update(DebugLine(3).into()));
    assert_eq!(notice(&window.app), "Line 3 does not run in this call.");
}

#[test]
fn moving_on_before_a_trace_has_come_never_hurries_the_sandbox() {
    use vivarium::ui::Effect;
    use vivarium::ui::programs::Request;
    let mut window = debugging(ADDS, 3);
    press(&mut window.app, &["PageDown"]);
    let asked = window.app.take_effects();
    assert!(matches!(asked[..], [Effect::Python(_, Request::Ask { .. })]));
    press(&mut window.app, &["PageDown", "PageDown"]);
    assert_eq!(window.app.take_effects(), []);
    window.with(|app| asked.into_iter().for_each(|it| app.page.ask(it)));
    assert!(said(&window.finish().app).contains("Tick 6, Yellow") && line(&window) == 5);
}

#[test]
fn an_exception_in_a_search_opens_it_too() {
    let source = "def search(problem):\n    steps = problem.successors(problem.start)\n    return steps[9]\n";
    for address in ["?board=small&edit=program", "?assignment=search"] {
        let window = having_run(address, source);
        assert!(said(&window.app).contains("Line 3 raises IndexError"), "{address}");
    }
}

#[test]
fn a_heuristic_is_shown_estimating_the_cell_that_the_board_expands() {
    // This leads A* straight up from the start, at (1, 3).
    let source =
        "def heuristic(cell, goal):\n    return 0 if cell[0] == 1 and cell[1] <= 3 else 1000\n";
    let mut window = having_run("?board=small&edit=program", source);
    window.click("debug").finish();
    for (expansion, cell) in [("1", "(1, 3)"), ("4", "(1, 0)"), ("2", "(1, 2)")] {
        window.enter("expansion", expansion).finish();
        assert_eq!((line(&window), variable(&window, "cell").unwrap()), (2, cell.into()));
    }
}

#[test]
fn a_failed_case_pauses_on_the_call_that_chose_the_wrong_move() {
    let mut window = Window::open("?assignment=python&part=race");
    window.enter("source", "def act(view):\n    return 'up' if view.tick else 'down'\n");
    let words = said(&window.click("check").finish().click("watch").finish().app);
    assert!(
        words.contains("On tick 0, Yellow went")
            && words.contains("wrong choice is made on tick 0"),
        "{words}"
    );
    assert!(said(&window.click("debug").finish().app).contains("Tick 0, Yellow"));
}

#[test]
fn an_error_that_a_check_finds_is_marked_at_its_line_until_the_text_changes() {
    let source = "def act(view):\n    x = 1\n    return view.nowhere\n";
    let mut window = Window::open("?assignment=python");
    let field = control(&window.enter("source", source).click("check").finish().app, "source");
    assert_eq!(field.attribute("data-faulty-line"), Some("3"));
    assert!(field.attribute("data-fault").unwrap().starts_with("In a check: AttributeError"));
    let field = control(&window.enter("source", &format!("\n{source}")).app, "source");
    assert_eq!(field.attribute("data-faulty-line"), Some("0"));
}

#[test]
fn an_error_of_another_match_is_not_marked_while_this_one_is_debugged() {
    let mut window = Window::open("?assignment=python");
    window
        .enter("source", "def act(view):\n    return ['up'][view.tick]\n")
        .click("check")
        .finish();
    let faulty =
        |window: &Window| control(&window.app, "source").attribute("data-faulty-line") == Some("2");
    assert!(faulty(&window) && !faulty(window.click("debug").finish()));
}

#[test]
fn an_error_with_no_line_of_the_students_is_said_once() {
    let mut window = Window::open("?assignment=search&part=hexagons");
    window.enter("source", "def heuristic(cell, goal):\n    pass\n").click("try").finish();
    let console = texts_of(&window.app, "console").remove(0);
    assert_eq!(console.matches("TypeError").count(), 1, "{console}");
}
