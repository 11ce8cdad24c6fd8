//! The textbook, and the graphs and figures that it uses.

use fantoccini::key::Key;
use vivarium::base::language::Lang;
use vivarium::base::settings::Settings;
use vivarium::tools::lessons::Course;

use crate::common::Scratch;
use crate::page::Page;
use crate::rewind::drop_file_on;
use crate::server::{PLAIN, WATCHED, watched};

crate::tests![
    every_chapter_opens_without_errors,
    a_chapter_dropped_on_a_figure_opens_in_the_whole_page,
    a_graph_is_typed_and_quizzed,
    a_link_wraps_with_its_sentence_and_is_followed_by_key
];

pub fn course() -> Course {
    Course::shipped(Lang::En).unwrap()
}

fn every_chapter_opens_without_errors(page: &Page) {
    let folder = Scratch::new();
    let single = folder.write(
        "vivarium.html",
        watched(&std::fs::read(page.server.dist.join("vivarium.html")).unwrap()),
    );
    let chapters = course().chapters;
    for (site, lang) in
        [(page.server.url(WATCHED, "index.html"), "en"), (format!("file://{single}"), "fr")]
    {
        page.visit_game(&format!("{site}?lesson={}&lang={lang}", chapters[0].name));
        for (place, chapter) in chapters.iter().enumerate() {
            (place > 0).then(|| page.click("[name=next]"));
            page.wait_for(&format!("$('.lesson-{}-{lang}')", chapter.name));
            let states = page.ask("[...$('article').querySelectorAll('vivarium-game')].map(it => it.dataset.state ?? 'error')");
            assert!(
                states.as_array().unwrap().len()
                    == chapter.lessons.iter().flat_map(|it| it.figures()).count()
                    && !states.to_string().contains("error"),
                "{}: {states}",
                chapter.name
            );
            page.frames(2);
        }
        assert_eq!(page.ask("errors"), serde_json::json!([]), "{site}");
    }
    let released = "snake environment astar safety heuristics trees claims ganging-up cooperation fog plates homework";
    for (name, lang) in itertools::iproduct!(released.split(' '), ["en", "fr"]) {
        assert!(page.server.dist.join(format!("lessons/{lang}/{name}.html")).exists(), "{name}");
    }
    for (file, part) in [("fr/astar", ".lesson-astar-fr"), ("en/homework", ".bench")] {
        page.visit(&page.server.url(WATCHED, &format!("lessons/{file}.html")));
        page.wait_for(&format!("$('{part}')"));
        assert_eq!(page.ask("errors"), serde_json::json!([]));
    }
    page.run("console.error('heard')");
    assert_eq!(page.ask("errors.length"), 1, "the console is being watched");
}

fn a_chapter_dropped_on_a_figure_opens_in_the_whole_page(page: &Page) {
    page.open("lesson=astar");
    page.wait_for("$('figure vivarium-game').dataset.state");
    let figure = "$('figure vivarium-game').shadowRoot.querySelector('.app')";
    drop_file_on(page, figure, "mine.md", "# Mine");
    page.wait_for("$('.preview h1').textContent == 'Mine'");
}

fn a_graph_is_typed_and_quizzed(page: &Page) {
    page.open("game=graph");
    page.click("textarea[name=graph]");
    page.run("$('textarea[name=graph]').select()");
    page.press(
        "s a 1\na g 2\ns g 5"
            .chars()
            .map(|it| if it == '\n' { fantoccini::key::Key::Return.into() } else { it }),
    );
    page.click("[name=apply]");
    page.wait_for("$('.title').textContent.includes('s–a–g costs 3')");
    page.click("[name=quiz]");
    page.click("[name=guess-g]");
    page.wait_for("$('.quiz').textContent.includes('No, it was a')");
}

fn a_link_wraps_with_its_sentence_and_is_followed_by_key(page: &Page) {
    let (above, words) = ("Text.\n\n".repeat(60), "this lesson ".repeat(30));
    let chapter = format!("# T\n\n{above}Read [{words}now](?lesson=jumps), and come back.");
    let link = Settings::default().with_file("chapter", &chapter).to_link();
    page.visit_game(&page.server.url(PLAIN, &format!("index.html{link}")));
    assert_eq!(page.ask("$('.prose .link').getClientRects().length > 1"), true);
    page.run("$('.prose .link').focus()");
    page.press([Key::Return]);
    page.wait_for("location.search.includes('lesson=jumps')");
    page.run("history.back()");
    page.wait_for(
        "$('h1').textContent == 'T' && $('.prose .link').getBoundingClientRect().top < innerHeight",
    );
}
