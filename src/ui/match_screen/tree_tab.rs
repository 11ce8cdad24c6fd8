//! The inspector's tree: its tick, node by node, and a quiz on which node runs next.

use super::{MatchMessage, MatchScreen, MatchView};
use crate::ai::tree::NodeId;
use crate::base::checksum::Checksum;
use crate::base::language::Lang;
use crate::say;
use crate::sim::{Configurable, Game};
use crate::ui::inspector::{Inspection, TreeTick, tree};
use crate::ui::keys::QUIZ;
use crate::ui::widgets::{button, facts, heading, icon_button, toggle};
use crate::ui::{Action, Effect, Element, Page, Panel, PlayState, el, icons};

#[derive(Default)]
pub struct TreeQuiz {
    pub asked: u32,
    pub right: u32,
    /// Whether the last answer was right, and the match, the agent and the step that it led to.
    last: Option<(bool, (Checksum, usize, usize))>,
}

impl<V: MatchView> MatchScreen<V> {
    /// The visits that have begun. One more than there are means that the tick is over.
    fn tree_step(&self, tick: &TreeTick) -> usize {
        let usual = if self.options.is_quiz { 1 } else { tick.end() };
        self.stepper.place().unwrap_or(usual).min(tick.end())
    }

    fn quiz_place(&self, step: usize) -> (Checksum, usize, usize) {
        (self.current.timeline().now().checksum(), self.inspected(), step)
    }

    pub(super) fn step_tree(&mut self, visits: usize, page: &mut Page) {
        if self.play != PlayState::Over {
            (self.play, page.notice) = (PlayState::Paused, None);
        }
        self.stepper.go_to(visits.max(1));
        page.ask(Effect::Reveal);
    }

    pub(super) fn guess_node(&mut self, guess: Option<NodeId>, page: &mut Page) {
        let judge = |inspection: Inspection| {
            let tick = TreeTick::new(&inspection.tree, inspection.trace);
            let step = self.tree_step(&tick);
            (step < tick.end()).then(|| (tick.could_follow(step, guess), step + 1))
        };
        let Some((is_right, step)) = self.inspection().and_then(judge) else { return };
        self.step_tree(step, page);
        let TreeQuiz { asked, right, .. } = self.tree_quiz;
        let last = Some((is_right, self.quiz_place(step)));
        self.tree_quiz = TreeQuiz { asked: asked + 1, right: right + u32::from(is_right), last };
    }

    pub(super) fn with_tree(
        &self,
        panel: Element,
        inspection: &Inspection,
        page: &Page,
    ) -> Element {
        let (lang, tick) = (page.lang(), TreeTick::new(&inspection.tree, inspection.trace));
        let step = self.tree_step(&tick);
        let (trace, is_quiz) = (tick.as_far_as(step), self.options.is_quiz);
        let style = tree::Style {
            lang,
            leaves: &V::Game::leaves(),
            trace: Some(&trace),
            current: tick.node_of(step),
            marked: &|node| self.breakpoints.contains(&node),
            faulty_line: None,
            click: if is_quiz {
                |node| MatchMessage::GuessNode(Some(node)).into()
            } else {
                |node| MatchMessage::ToggleBreakpoint(node).into()
            },
        };
        let panel = panel
            .with(self.tree_controls(lang, &tick, step))
            .with(tree::diagram(&inspection.tree, &mut 0, &style))
            .with(
                el("p.detail")
                    .with(say!(lang, "tree-key"))
                    .with((!is_quiz).then(|| format!(" {}", say!(lang, "click-to-stop")))),
            );
        if !page.shows(Panel::Inspector) {
            return panel;
        }
        panel
            .with(heading(say!(
                lang,
                "memory-of",
                name = self.current.name(lang, self.inspected())
            )))
            .with(facts(self.current.memory(lang, self.inspected())))
    }

    fn tree_controls(&self, lang: Lang, tick: &TreeTick, step: usize) -> Element {
        let (is_quiz, is_over) = (self.options.is_quiz, step == tick.end());
        let to = |path, label, step| icon_button(path, label, MatchMessage::StepTree(step));
        let onward = match (is_quiz, is_over) {
            (true, false) => button(say!(lang, "tick-is-over"), MatchMessage::GuessNode(None))
                .attr("name", "no-node"),
            (true, true) => {
                button(say!(lang, "next-tick"), MatchMessage::StepForward).attr("name", "next-tick")
            }
            (false, true) => button(say!(lang, "node-by-node"), MatchMessage::StepTree(1))
                .attr("name", "next-node"),
            (false, false) => button(say!(lang, "next-node"), MatchMessage::StepTree(step + 1))
                .attr("name", "next-node"),
        };
        let quiz = toggle(
            lang.label("setting", QUIZ),
            is_quiz,
            Action::set(QUIZ, if is_quiz { "off" } else { "on" }),
        );
        let buttons = el("div.step-buttons")
            .with(to(icons::LEFT, say!(lang, "node-back"), step - 1).flag("disabled", step == 1))
            .with(onward)
            .with(quiz.attr("name", QUIZ));
        let TreeQuiz { asked, right, last } = self.tree_quiz;
        let verdict =
            last.filter(|it| is_quiz && it.1 == self.quiz_place(step)).map(|(is_right, _)| {
                match is_right {
                    true => el("b.fine").with(say!(lang, "answer-right") + " "),
                    false => el("b.warning").with(say!(lang, "answer-wrong") + " "),
                }
            });
        let is_stepped = self.stepper.place().is_some() || is_quiz;
        let question = is_quiz.then(|| {
            let score = el("span.detail").with(say!(lang, "quiz-score", right, asked));
            el("p")
                .with((!is_over).then(|| el("b").with(say!(lang, "which-node") + " ")))
                .with(score)
        });
        let account =
            el("p").with(verdict).with(is_stepped.then(|| lang.say(&tick.account_of(step))));
        el("div.stepper.of-tree")
            .with(buttons)
            .with(el("div").attr("aria-live", "polite").with(account).with(question))
    }
}
