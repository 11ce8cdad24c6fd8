//! The quiz's panel: its question, the controls that answer it, and the verdict on the last answer.

use super::{TreeLab, TreeMessage};
use crate::ai::game_tree::{ExamTree, Window};
use crate::base::language::Lang;
use crate::say;
use crate::tools::lab::Quiz;
use crate::tools::lab::game_tree::figure;
use crate::tools::lab::game_tree::quiz::{Answer, Guess, Question};
use crate::tools::lab::game_tree::story::Narrator;
use crate::ui::widgets::{button, control, menu, primary};
use crate::ui::{Action, Element, Field, el};

pub fn panel(lang: Lang, lab: &TreeLab, quiz: &Quiz<Answer>) -> Option<Element> {
    let narrator = Narrator::new(lang, &lab.working)?;
    let verdict = quiz.answer.map(|answer| {
        el(if answer.is_right { "p.fine" } else { "p.warning" }).with(answer.in_words(&narrator))
    });
    // In a form, Enter in a field presses the button. This method sends nothing anywhere.
    let controls =
        el("form.switches.guesses").attr("method", "dialog").flag("data-single-clicks", true);
    Some(match lab.question() {
        Some(question) => quiz.panel(
            lang,
            question.in_words(&narrator),
            verdict,
            controls.with_all(answers(lab, &narrator, question)),
        ),
        None => {
            let again = button(say!(lang, "new-exercise"), TreeMessage::NewExercise)
                .attr("name", "another");
            quiz.panel(lang, lab.working.result(lang), verdict, controls.with(again))
        }
    })
}

fn answers(lab: &TreeLab, narrator: &Narrator, question: Question) -> Vec<Element> {
    let (lang, working) = (narrator.lang, &lab.working);
    let guess = |name: &str, text: String, guess| {
        button(text, TreeMessage::Guess(guess)).attr("name", format!("guess-{name}"))
    };
    let check = || {
        primary(say!(lang, "check-answer"), Action::confirm(TreeMessage::Check))
            .attr("name", "check-guess")
    };
    match (question, question.choices(working, narrator.recording)) {
        (Question::Cut(_), _) => vec![
            guess("cut", say!(lang, "guess-cut"), Guess::Cut(true)),
            guess("go-on", say!(lang, "guess-go-on"), Guess::Cut(false)),
        ],
        (Question::Move, _) => {
            let named = |&child: &usize| {
                guess(
                    working.tree().name(child),
                    working.tree().name(child).into(),
                    Guess::Move(child),
                )
            };
            working.game.children(ExamTree::ROOT).iter().map(named).collect()
        }
        (Question::Bounds(_), choices) => {
            let (window, choices) = (lab.draft.0, choices.unwrap_or_default());
            let bound = |name, letter: &str, current: f64, with: fn(Window, f64) -> Window| {
                let field = Field::new(name, move |text| {
                    TreeMessage::DraftBounds(with(window, text.parse().unwrap_or(current)))
                });
                let options = choices.iter().map(|&it| (it.to_string(), figure(lang, it)));
                el("label.inline").with(format!("{letter} =")).with(menu(
                    field,
                    &current.to_string(),
                    options,
                ))
            };
            vec![
                bound("alpha", "α", window.alpha, |window, alpha| Window { alpha, ..window }),
                bound("beta", "β", window.beta, |window, beta| Window { beta, ..window }),
                check(),
            ]
        }
        (Question::Value(_), Some(choices)) => choices
            .into_iter()
            .map(|it| guess(&it.to_string(), figure(lang, it), Guess::Value(it)))
            .collect(),
        (Question::Value(_), None) => {
            let field =
                control("input", Field::new("guess", TreeMessage::DraftValue), &lab.draft.1);
            vec![el("label.inline").with(say!(lang, "leaf-value")).with(field), check()]
        }
    }
}
