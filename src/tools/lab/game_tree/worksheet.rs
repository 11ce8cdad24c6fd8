//! A page to print: the tree as a question, and its worked answer on a sheet of its own.

use itertools::Itertools;

use super::Working;
use super::layout::Layout;
use super::marks::{self, Mark};
use super::picture::TreePicture;
use super::story::{Narrator, steps_of};
use crate::base::language::Lang;
use crate::say;
use crate::tools::lab::worksheet::{illustration, worksheet as page};
use crate::ui::el;
use crate::ui::figure::{side_by_side, with_legend};

/// Returns `None` for Monte Carlo search, which depends on random numbers and cannot be set as an exercise.
pub fn worksheet(lang: Lang, working: &Working) -> Option<String> {
    let narrator = Narrator::new(lang, working)?;
    let (layout, events) = (Layout::new(working, lang), steps_of(narrator.recording));
    let drawn = |marks: Vec<Mark>, text: String| {
        let scene = TreePicture::whole(lang, working, &layout, marks);
        illustration(
            with_legend(
                side_by_side(vec![scene.picture()], Vec::new()).expect("there is one"),
                scene.legend(),
            ),
            text,
        )
        .attr("class", "full")
    };

    let tasks = [
        Some(say!(
            lang,
            "task-values",
            algorithm = lang.label("algorithm", working.method.algorithm)
        )),
        working.method.has_bounds().then(|| say!(lang, "task-bounds")),
        working.method.has_bounds().then(|| say!(lang, "task-cuts")),
        working.decision().best_move.map(|_| say!(lang, "task-move")),
    ];
    let steps = events.iter().map(|&it| el("li").with(narrator.tell(it)));
    let answer = vec![
        drawn(marks::after_events(&narrator, &events, true), working.result(lang)),
        el("ol").with_all(steps),
    ];
    let question = drawn(marks::blank(working), working.tree().write());
    Some(page(
        lang,
        question,
        tasks.into_iter().flatten().collect_vec(),
        working.conventions(lang),
        answer,
    ))
}
