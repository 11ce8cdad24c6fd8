//! The inspector: one agent's coming tick, in words, as a tree and as a search.

pub mod search;
pub mod tree;

use super::Element;
use super::editors::edit_button;
use super::html::el;
use super::widgets::{button, facts, heading};
use crate::ai::search::Priority;
use crate::app::{Action, App, Table};
use crate::base::named::Named;
use crate::games::hex::Phase;
use crate::say;
use crate::settings::{Editor, Tab};

pub fn panel(app: &App) -> Option<Element> {
    let (lang, agent, view) = (app.lang(), app.inspected(), app.table.view());
    let name = view.name(lang, agent);
    let panel = el("div.inspector");
    // An insight costs the agents a second thinking.
    let inspection = (app.tab() != Tab::Closed).then(|| app.inspection()).flatten();
    let panel = match (app.tab(), inspection, &app.table) {
        (Tab::Closed, ..) => return None,
        (Tab::Messages, ..) => panel.with(view.messages(lang, agent)),
        (_, None, table) if table.is_over() => {
            panel.with(el("p").with(say!(lang, "nothing-after-end")))
        }
        (_, None, _) => panel.with(el("p").with(say!(lang, "played-by-person"))),
        (Tab::Why, ..) => {
            let why = view.why(lang, agent);
            panel
                .with(el("p.why").with(why.sentences.join(" ")))
                .with((!why.rejected.is_empty()).then(|| heading(say!(lang, "rejected"))))
                .with(facts(why.rejected))
        }
        (Tab::Tree, Some(inspection), _) => {
            let marked = |node| app.breakpoints.contains(&node);
            let style = tree::Style {
                lang,
                leaves: &app.settings.game.leaves(),
                trace: Some(inspection.trace),
                marked: &marked,
                faulty_line: None,
                click: Action::ToggleBreakpoint,
            };
            panel
                .with(tree::diagram(&inspection.tree, &mut 0, &style))
                .with(el("p.detail").with(say!(lang, "tree-key")))
                .with(heading(say!(lang, "memory-of", name)))
                .with(facts(view.memory(lang, agent)))
        }
        (Tab::Search, Some(inspection), _) if inspection.search.steps().is_empty() => {
            panel.with(el("p").with(say!(lang, "no-search", name)))
        }
        (Tab::Search, Some(inspection), _) => {
            let moment = app.stepper.moment(inspection.search);
            let is_found = moment
                .current
                .and_then(|node| moment.mark(node))
                .is_some_and(|mark| mark.entry.h == 0);
            panel
                .with(search::controls(app, inspection.search, &say!(lang, "search-of", name)))
                .with(
                    el("div.columns")
                        .with(search::queue(
                            lang,
                            inspection.lattice,
                            Priority::Cheapest,
                            &moment,
                            |cost| cost.to_string(),
                        ))
                        .with(search::pseudocode(
                            lang,
                            Priority::Cheapest,
                            &moment,
                            app.stepper.is_at_end(inspection.search),
                            is_found,
                        )),
                )
        }
        (Tab::Time, _, Table::Hex(table)) => {
            let cost = table.playback.thinking().as_ref().map_or(0, |thought| thought.cost);
            panel
                .with(profile(app, table.profile(app.host.now_ms)))
                .with(el("p.detail").with(say!(lang, "about-profile", nodes = cost)))
        }
        (Tab::Time, ..) => return None,
    };
    Some(panel.with(match app.tab() {
        Tab::Tree => Some(edit_button(lang, Editor::Tree)),
        Tab::Search if app.table.snake().is_some() => {
            Some(button(say!(lang, "send-to-lab"), Action::SendToLab).attr("name", "lab"))
        }
        _ => None,
    }))
}

/// The report's profiler, as bars.
fn profile(app: &App, milliseconds: [f64; 4]) -> Element {
    let longest = milliseconds.into_iter().fold(f64::MIN_POSITIVE, f64::max);
    let bar = |(&phase, time): (&Phase, f64)| {
        let fill = el("i").attr("style", format!("width:{}%", (100.0 * time / longest) as u32));
        let figure = say!(app.lang(), "microseconds", count = (time * 1000.0).round() as u32);
        [
            el("span").with(app.lang().label("phase", phase)),
            el("span.bar").with(fill),
            el("b").with(figure),
        ]
    };
    el("div.bars").with_all(Phase::ALL.iter().zip(milliseconds).flat_map(bar))
}
