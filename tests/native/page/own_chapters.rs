//! A lecturer's own chapter: dropping it, editing it, and reading it.

use vivarium::base::language::Lang;
use vivarium::base::named::Named;
use vivarium::base::settings::Settings;
use vivarium::tools::lessons::{Chapter, Course};
use vivarium::ui::markup::written;
use vivarium::ui::prose::prose;
use vivarium::ui::{App, Effect};

use crate::common::page::*;
use crate::common::window::Window;

pub const CHAPTER: &str = include_str!("../../fixtures/v1-chapters/chapter.md");

pub fn reading(text: &str) -> String {
    Settings::default().with_file("chapter", text).to_link()
}

fn mistakes_in(text: &str) -> String {
    let mut app = open("edit=chapter");
    enter(&mut app, "source", text);
    texts_of(&app, "mistakes").remove(0)
}

fn tags(app: &App) -> Vec<&'static str> {
    elements(&app.view()).iter().map(|it| it.tag).collect()
}

#[test]
fn a_dropped_file_opens_beside_its_preview_and_its_link_opens_for_reading() {
    let as_saved_on_windows = format!("\u{feff}{}", CHAPTER.replace('\n', "\r\n"));
    let mut window = Window::open("");
    window.with(|app| open_file(app, "Keys.MD", &as_saved_on_windows));
    assert_eq!(value_of(&window.app, "source"), CHAPTER);
    assert!(texts_of(&window.app, "preview")[0].contains("Does a cell alone make a state?"));
    assert!(texts_of(&window.app, "mistakes")[0].contains("no mistakes"));

    let student = follower(&window.click("Share").app);
    assert!(!has_control(&student, "source") && said(&student).contains("Counting states"));
    assert!(["vivarium-game", "math", "msup"].iter().all(|tag| tags(&student).contains(tag)));
    assert!(said(&student).contains("<script>") && !tags(&student).contains(&"script"));
    assert!(!student.share().needs_python());
}

#[test]
fn an_edit_outlasts_reading_it_a_reload_and_starting_from_another_chapter() {
    let mut window = Window::open("?game=coursework");
    let edited = CHAPTER.replace("Counting states", "My own title");
    window.click("chapter").enter("source", &edited).click("try");
    assert!(said(&window.reload().app).contains("My own title"));
    assert!(!said(&window.app).contains("Edit a copy"));
    assert!(said(&open(&reading(&edited))).contains("Edit a copy"));
    assert_eq!(value_of(&window.click("edit-chapter").app, "source"), edited);
    window.enter("source", &format!("{edited}More.")).enter("from", "search");
    assert!(value_of(&window.app, "source").starts_with("# Search"));
    assert_eq!(window.app.page.library.works().len(), 1, "editing it again made no second work");
    window.click("my-work").click("open-work").click("save");
    assert_eq!(window.download.1, format!("{edited}More."));
}

#[test]
fn each_of_our_chapters_can_be_started_from_whole_and_has_no_mistake() {
    for &lang in Lang::ALL {
        let chapters = Course::shipped(lang).unwrap().chapters;
        for chapter in &chapters {
            let mut app = open(&format!("lesson={}&lang={}", chapter.name, lang.name()));
            click(&mut app, "edit-chapter");
            let copy = Chapter::read("", &value_of(&app, "source"));
            assert_eq!(
                (&copy.title, copy.destinations.len()),
                (&chapter.title, chapter.destinations.len())
            );
            assert_eq!(texts_of(&app, "warning"), [""; 0], "{}", chapter.name);
        }
        assert_eq!(
            texts_of(&open(&format!("edit=chapter&lang={}", lang.name())), "warning"),
            [""; 0]
        );
    }
}

#[test]
fn back_returns_to_the_link_that_was_followed() {
    let mut window = Window::open("?game=plan");
    let view = window.click("a chain of helpers").back().app.view();
    let current = elements(&view).into_iter().filter(|it| it.attribute("data-current").is_some());
    assert_eq!(Vec::from_iter(current.map(|it| it.text())), ["a chain of helpers"]);
}

#[test]
fn each_mistake_is_named_with_its_line() {
    let cases = [
        (r"It is $\frac{a}{b$.", "Line 3: This looks like a formula"),
        ("```figure\nbord=cup\n```", "Line 3: There is no setting called “bord”"),
        ("```figure\nboard=cup algorithm=star\n```", "astar"),
        ("```figure\nalgorithm=greedy\n```", "open Snake, where “algorithm” does nothing"),
        ("[Go](?level=chain&food=3)", "where “food” does nothing"),
        (r"It is \(x^2\).", "Put it between dollar signs"),
        ("```figure\ntree=listing\n```", "Line 3: “tree=listing” needs code"),
        ("```figure\nlesson=astar\n```", "Line 3: A figure cannot show a lesson"),
        ("```figur\nboard=cup\n```", "Did you mean “figure”?"),
        ("```figure\nboard=cup\n\n```question\nWhy?\n```", "Line 3: This block is never closed"),
        ("```python board=figure\npass\n```", "needs a figure"),
        ("```question\nWhy?\n- No\n- Never\n```", "Line 3: This question has no right answer"),
        ("```question\nWhy?\n+ Yes\n```", "only one option"),
        ("```question\nWhy?\n+ Yes\n- Yes\n```", "“Yes” twice"),
        ("See [the next lesson](#next).", "leads nowhere"),
        ("```question\nHow many?\n= 1,200\n```", "could be read in more than one way"),
        ("```question\n+ Yes\n- No\n```", "asks nothing"),
        ("- item\n\n  ```question\n  Why?\n  = 1\n  ```", "Line 5: A figure or a question cannot"),
        ("Text\nand $\\frac{1}$.", "Line 4: This formula cannot be typeset"),
        ("[Go](?scene=nowhere)", "Line 3: "),
        ("![A cat](https://example.org/cat.png)", "cannot load a picture"),
        ("<div>Hello</div>", "HTML is shown as plain text"),
        ("## A {#a}\n## B {#a}", "Line 4: An earlier lesson is also named “a”"),
    ];
    for (body, expected) in cases {
        let found = mistakes_in(&format!("# Title\n\n{body}\n"));
        assert!(found.contains(expected), "{body}: {found}");
    }
    assert!(mistakes_in("Just words.").contains("Line 1: The chapter has no title"));
    let sound = "# Title\n\nIt costs $5 or $6.\n\n```Question\nWhy?\n* not an option\n+Yes\n-No\n```\n\n```future\nx\n```";
    assert!(mistakes_in(sound).contains("no mistakes"), "{}", mistakes_in(sound));
}

#[test]
fn a_chapter_past_a_limit_is_refused_and_loses_nothing() {
    let mut window = Window::open("?edit=chapter");
    window.enter("source", CHAPTER).with(|app| open_file(app, "big.md", "word ".repeat(50_000)));
    assert!(notice(&window.app).contains("at most 200 kB"), "{}", notice(&window.app));
    assert_eq!(value_of(&window.app, "source"), CHAPTER);

    let many = format!("# Title\n{}", "```figure\nboard=small\n```\n".repeat(100));
    assert_eq!(
        tags(&open(&reading(&many))).iter().filter(|&&it| it == "vivarium-game").count(),
        60
    );
    for (open, close) in [("{", "}"), ("\\sqrt ", ""), ("\\hat ", ""), ("x^", "")] {
        let nested =
            |depth| written(prose(&format!("${}y{}$", open.repeat(depth), close.repeat(depth))));
        assert!(
            nested(240).contains("<code>") && (open == "x^" || nested(60).contains("<mi>y</mi>"))
        );
    }
}

#[test]
fn a_chapters_code_runs_only_when_the_reader_presses_run() {
    let code = "def act(view):\n    return 'up'\n\ndef search(problem):\n    return None\n";
    let settings = [
        "ticks=9 tick=3",
        "autoplay",
        "board=small autoplay",
        "edit=program autoplay",
        "game=hex autoplay",
        "compare=program=own seeds=1..2 autoplay",
    ];
    for settings in settings {
        let text =
            format!("# T\n```python seed=1\n{code}```\n```figure\nprogram=listing {settings}\n```");
        let chapter = Chapter::read("", &text);
        assert!(chapter.uses_python());
        for (_, destination) in chapter.destinations {
            let mut as_figure = App::new(registry(), host(), destination.clone());
            let mut as_link = open(&reading(&format!("# T\n[Go](?{})", destination.to_query())));
            click(&mut as_link, "Go");
            for app in [&mut as_figure, &mut as_link] {
                wait(app, 2.0, 4.0);
                let has_run = app.take_effects().iter().any(|it| matches!(it, Effect::Python(..)));
                assert!(!has_run && app.state() != "error", "{settings}: {}", said(app));
            }
        }
    }
}

#[test]
fn a_typed_answer_is_marked_as_a_person_would_mark_it() {
    let is_right = |answer: &str, typed: &str| {
        let mut app =
            open(&reading(&format!("# T\n```question\nWhat?\n= {answer} :: Indeed.\n```")));
        enter(&mut app, "answer", typed);
        said(&app).contains("Indeed.")
    };
    let same = [
        ("8.2", " 8,20 "),
        ("117600", "117,600"),
        ("117600", "117 600"),
        ("-3", "−3"),
        ("93.75%", "93.75 %"),
        ("93.75%", "93.75"),
        ("S A G", "s → a → g"),
        ("S A G", "SAG"),
        ("(3, 15)", "3 15"),
        ("a queue", "A Queue."),
        ("S A G", "S-A-G"),
        ("S A G", "S -> A > G"),
        ("breadth-first", "Breadth first"),
        ("g+h", "G + H."),
        ("(3, -1)", "3 −1"),
        ("n!", "N !"),
        ("2*n^2", "2 × n²"),
        ("h <= g", "h ≤ g"),
        ("Dijkstra’s algorithm", "dijkstra's algorithm"),
        ("came_from", "came from"),
        ("S A G", "[S, A, G]"),
        ("8,2", "8.2"),
    ];
    let different = [
        ("3", "-3"),
        ("8.2", "82"),
        ("(3, 15)", "(31, 5)"),
        ("S A G", "S G A"),
        ("12", "1 2"),
        ("500", "0,500"),
        ("g+h", "g-h"),
        ("g+h", "g*h"),
        ("g-h", "gh"),
        ("A*", "A"),
        ("A", "A*"),
        ("2*(g+h)", "2*g+h"),
        ("g < h", "g > h"),
        ("dx-dy", "dx dy"),
        ("0.25", "0.25%"),
        ("infinity", "-infinity"),
        ("x", "-x"),
        ("x y", "-x y"),
        ("(A or B) and C", "A or (B and C)"),
        ("[0, 1)", "[0, 1]"),
        ("(0, 1)", "[0, 1]"),
        ("[A, [B, C]]", "[[A, B], C]"),
        ("O(n log n)", "O(n - log n)"),
        ("n log n", "n-log n"),
        ("max(a, b)", "max(ab)"),
        ("(0,0), (0,1), (1,1)", "(0,0,0),(1,1,1)"),
        ("(1.5, 2)", "(15, 2)"),
        ("(0.5, 2)", "(0, 5, 2)"),
    ];
    for (answer, typed) in same {
        assert!(is_right(answer, typed), "{typed} is {answer}");
    }
    for (answer, typed) in different {
        assert!(!is_right(answer, typed), "{typed} is not {answer}");
    }
    for marked in "!'%&~#@∞∈°".chars().map(|sign| format!("n{sign}")) {
        assert!(is_right(&marked, &marked), "{marked}");
        assert!(!is_right(&marked, "n") && !is_right("n", &marked), "{marked} is not n");
    }
}

#[test]
fn an_answer_that_may_mean_the_same_is_not_called_wrong() {
    let mut window = Window::open(&reading("# T\n```question\nWhat?\n= g + h\n- g\n? Add.\n```"));
    let page = said(&window.enter("answer", "h+g").app);
    assert!(page.contains("in another way") && page.contains("Add.") && !page.contains("No."));
    assert!(has_control(&window.app, "show-answer"));
    assert!(said(&window.enter("answer", "g").app).contains("No."));
}

#[test]
fn a_wrong_number_gets_its_own_feedback_or_the_hint_and_the_answer_can_be_shown() {
    let mut window = Window::open(&reading(CHAPTER));
    assert!(said(&window.enter("answer", "6").app).contains("Multiply, and do not add."));
    assert!(said(&window.enter("answer", "7").app).contains("Each key is either held or not."));
    assert!(said(&window.enter("answer", "8 sets").app).contains("Type just a number"));
    assert!(
        said(&window.enter("answer", "9").click("show-answer").app).contains("The answer is 8.")
    );
    assert!(!said(&window.reload().app).contains("Answered"));
    window.enter("answer", "8");
    let reworded = Window::open(&reading(&CHAPTER.replace("Counting", "Many")));
    assert!(said(&reworded.app).contains("Answered"), "a question is known by its own words");
}
