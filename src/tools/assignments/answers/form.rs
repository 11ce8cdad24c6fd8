//! The form on which a student answers a part's questions. It takes the place of an editor.

use std::sync::Arc;

use super::exercise::Exercise;
use super::{Answers, Asked};
use crate::base::language::Lang;
use crate::base::settings::{SettingError, Settings};
use crate::say;
use crate::sim::program::Failure;
use crate::tools::assignments::{Assignment, Check, Part};
use crate::tools::lab::graph::GraphPicture;
use crate::tools::question::view::{answer_field, option_button, question_box};
use crate::ui::panes::{Content, Panes};
use crate::ui::widgets::{primary, scroller};
use crate::ui::{
    Element, Field, Handler, Page, Screen, ScreenMessage, ShellParts, UndoStack, WorkEditor, el,
};

pub struct Form {
    assignment: Arc<Assignment>,
    part: usize,
    /// The answers, as they are written in the hand-in.
    text: String,
    undo_stack: UndoStack<String>,
}

#[derive(Clone, Debug)]
pub enum FormMessage {
    /// Gives the check at this place an answer.
    Answer(usize, String),
    DrawExercise,
    Undo {
        is_redo: bool,
    },
}

impl ScreenMessage for FormMessage {}

impl Form {
    pub fn new(assignment: Arc<Assignment>, part: usize, text: &str) -> Self {
        Self { assignment, part, text: text.into(), undo_stack: UndoStack::default() }
    }

    fn part(&self) -> &Part {
        &self.assignment.parts[self.part]
    }

    fn sheet(&self) -> Answers {
        Answers::read(&self.text).unwrap_or_default()
    }

    /// Makes the student's graph, or else the button that generates it.
    fn graph(&self, exercise: Exercise, lang: Lang) -> Element {
        let Some(seed) = self.sheet().exercise else {
            let draw = primary(say!(lang, "draw-exercise"), FormMessage::DrawExercise);
            return el("div.stack")
                .with(el("p").with(say!(lang, "about-own-exercise")))
                .with(el("div.switches").with(draw.attr("name", "draw-exercise")));
        };
        let network = exercise.working(seed).network;
        let picture = GraphPicture::bare(&network).picture().on_paper().to_icon();
        el("div.stack")
            .with(
                el("div.own-graph")
                    .attr("role", "img")
                    .attr("aria-label", network.write())
                    .with(picture),
            )
            .with(el("p.detail").with(say!(lang, "exercise-conventions")))
    }

    fn question(&self, place: usize, check: &Check, asked: &Asked, lang: Lang) -> Element {
        let sheet = self.sheet();
        let given = sheet.answers.get(check.id()).map_or("", String::as_str);
        let options = asked.options();
        let choices = options.iter().enumerate().map(|(number, option)| {
            let english = option.get(Lang::En).trim();
            let button = option_button(place + 1, number, option.get(lang), given == english);
            el("li").with(button.on_click(FormMessage::Answer(place, english.into())))
        });
        let title = format!("{}. {}", place + 1, check.name.get(lang));
        let answer = if options.is_empty() {
            let field = Field::new("answer", move |typed| FormMessage::Answer(place, typed));
            let input = answer_field(field.clone(), given, &title, lang);
            el("div.blank").with(input.on(Handler::Input(field)))
        } else {
            el("ol").with_all(choices)
        };
        question_box(&title, &asked.prompt(lang)).with(answer)
    }
}

impl Screen for Form {
    type Message = FormMessage;

    fn open(_: &Settings, _: &mut Page) -> Result<Self, SettingError> {
        unreachable!("no address opens a form: the desk makes it")
    }

    fn follow(&mut self, _: &Settings, _: &mut Page) -> Result<(), SettingError> {
        Ok(())
    }

    fn update(&mut self, message: FormMessage, page: &mut Page) {
        let mut sheet = self.sheet();
        match message {
            FormMessage::Answer(place, answer) => {
                let Some(check) = self.part().checks.get(place) else { return };
                sheet.answers.insert(check.id().into(), answer);
                // The student has seen the questions as they now are, so answers to any others are void.
                let is_asked = |name: &str| self.part().checks.iter().any(|it| it.id() == name);
                sheet.answers.retain(|name, answer| !answer.is_empty() && is_asked(name));
            }
            FormMessage::DrawExercise => {
                // One fresh seed is below a million, so two students in a large class could get the same.
                let [high, low] = [(); 2].map(|()| (page.host.fresh_seed)());
                sheet.exercise.get_or_insert(high.rotate_left(12) ^ low);
            }
            FormMessage::Undo { is_redo } => {
                if let Some(text) = self.undo_stack.go(is_redo, self.text.clone()) {
                    self.text = text;
                    // Undoing must not give the student a chance to draw an easier graph.
                    self.text = Answers { exercise: sheet.exercise, ..self.sheet() }.write();
                }
                return;
            }
        }
        self.type_text(sheet.write(), page);
    }

    fn settings(&self) -> Settings {
        Settings::default()
    }

    fn view(&self, page: &Page, header: Option<Element>) -> Element {
        self.panes(page, None).view(page, header)
    }

    fn editor(&self) -> Option<&dyn WorkEditor> {
        Some(self)
    }

    fn editor_mut(&mut self) -> Option<&mut dyn WorkEditor> {
        Some(self)
    }
}

impl ShellParts for Form {}

impl WorkEditor for Form {
    fn text(&self) -> &str {
        &self.text
    }

    fn type_text(&mut self, text: String, _: &mut Page) {
        if text != self.text {
            let bytes = text.len();
            self.undo_stack.record(std::mem::replace(&mut self.text, text), bytes);
        }
    }

    /// Answers have nothing to play.
    fn try_out(&mut self, _: &mut Page) {}

    fn panes(&self, page: &Page, _: Option<&Failure>) -> Panes {
        let (lang, has_graph) = (page.lang(), self.sheet().exercise.is_some());
        let (mut form, mut is_graph_shown) = (el("div.passages"), false);
        for (place, check) in self.part().checks.iter().enumerate() {
            let Some(asked) = check.asked() else { continue };
            if let Asked::Generated(exercise) = asked {
                if !std::mem::replace(&mut is_graph_shown, true) {
                    form = form.with(self.graph(*exercise, lang));
                }
                if !has_graph {
                    continue;
                }
            }
            form = form.with(self.question(place, check, asked, lang));
        }
        let undo_buttons = self.undo_stack.buttons(lang, |is_redo| FormMessage::Undo { is_redo });
        let paper = scroller("div.paper").with(el("article").with(form));
        Panes::of(
            Content::new(say!(lang, "questions"), paper),
            el("div.transport").with(el("div.trials")).with_all(undo_buttons),
        )
    }
}
