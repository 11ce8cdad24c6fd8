//! A person's place in a recorded search, and the quiz on what comes next. Boards, graphs and game
//! trees share it.

use super::{Answer, Method, Quiz};
use crate::ai::search::{Cost, Node, Recording};
use crate::base::language::Lang;
use crate::base::settings::{SettingError, Settings};
use crate::say;
use crate::ui::inspector::{self, Score, SearchMove, Stepped, Stepper, Tab};
use crate::ui::keys::{INSPECT, QUIZ, STEP, TICK};
use crate::ui::{Element, Page};

/// `A` is a marked answer to one question of the quiz.
pub struct Walkthrough<A = Answer> {
    pub stepper: Stepper,
    pub quiz: Option<Quiz<A>>,
    /// The lab shows its steps in [`Tab::SEARCH`], and its choices in any other.
    pub tab: Tab,
}

/// What the settings ask of a [`Walkthrough`]. It is read first, so that a refusal changes nothing.
pub struct Request {
    pub is_quiz: bool,
    tab: Tab,
    expansions: Option<u32>,
    steps: Option<u32>,
    score: Score,
}

impl Request {
    pub fn read(settings: &Settings, page: &Page) -> Result<Self, SettingError> {
        Ok(Self {
            expansions: settings.whole(TICK, 0..=u32::MAX)?,
            is_quiz: settings.flag(QUIZ)?,
            steps: settings.whole(STEP, 1..=u32::MAX)?,
            tab: Tab::read(settings, page)?,
            score: Score::read(settings),
        })
    }
}

/// A person's answer to "Which node is expanded next?".
pub struct Guess {
    pub node: Node,
    pub method: Method,
    /// The cost that is shown as 1.
    pub unit: Cost,
}

impl<A> Default for Walkthrough<A> {
    fn default() -> Self {
        Self { stepper: Stepper::default(), quiz: None, tab: Tab::CLOSED }
    }
}

impl Walkthrough {
    /// Marks a guess against the open list. Returns whether it counted, and the search has moved on.
    pub fn guess(&mut self, guess: Guess, search: &Recording, page: &mut Page) -> bool {
        let Some(quiz) = self.quiz.as_mut().filter(|_| !self.stepper.is_at_end(search)) else {
            return false;
        };
        let moment = self.stepper.moment(search);
        match quiz.mark(guess.node, (page.host.now_ms)(), &moment, guess.method, guess.unit) {
            None => false,
            Some(answer @ Answer::NotOpen(_)) => {
                quiz.answer = Some(answer);
                false
            }
            Some(answer) => {
                self.answer(answer, answer.is_right(), search, "search", page);
                true
            }
        }
    }
}

impl<A> Walkthrough<A> {
    pub fn is_quiz(&self) -> bool {
        self.quiz.is_some()
    }

    /// Begins on a new search. A quiz starts at its first question, and otherwise its end is shown.
    pub fn restart<S: Stepped>(&mut self, is_quiz: bool, search: &S) {
        self.stepper = Stepper::default();
        self.quiz = is_quiz.then(Quiz::default);
        if is_quiz {
            self.stepper.go(SearchMove::ToExpansion(S::FIRST_QUESTION), search);
        }
    }

    /// Goes to the tab and the place that the settings name. Returns whether they name a place.
    pub fn follow(&mut self, request: &Request, search: &impl Stepped) -> bool {
        self.tab = request.tab;
        if let Some(expansions) = request.expansions {
            self.go(SearchMove::ToExpansion(expansions as usize), search);
        }
        let steps = request.steps.filter(|_| !self.is_quiz());
        if let Some(steps) = steps {
            self.stepper.go_to(steps as usize);
        }
        if let Some(quiz) = self.quiz.as_mut().filter(|_| request.score.asked > 0) {
            quiz.score = request.score;
        }
        request.expansions.is_some() || steps.is_some()
    }

    pub fn go(&mut self, movement: SearchMove, search: &impl Stepped) {
        // A quiz asks for the next expansion, so it never stops in the middle of one.
        let is_too_fine = self.is_quiz() && movement == SearchMove::Line;
        let before = self.stepper.expansions(search);
        self.stepper.go(if is_too_fine { SearchMove::Forward } else { movement }, search);
        match &mut self.quiz {
            Some(quiz) if movement == SearchMove::ToExpansion(0) => *quiz = Quiz::default(),
            Some(quiz) => (quiz.answer, quiz.revealed) = (None, quiz.revealed.max(before)),
            None => {}
        }
    }

    /// Takes the marked answer to the present question, and goes on to the next. `source` names the kind
    /// of quiz for the page around the game. A question whose answer has been seen does not score.
    pub fn answer(
        &mut self,
        answer: A,
        is_right: bool,
        search: &impl Stepped,
        source: &str,
        page: &mut Page,
    ) {
        let Some(quiz) = &mut self.quiz else { return };
        let scores = self.stepper.expansions(search) >= quiz.revealed;
        self.stepper.go(SearchMove::Forward, search);
        quiz.answer = Some(answer);
        if scores {
            quiz.score.count(is_right);
            quiz.score.announce(source, is_right, self.stepper.is_at_end(search), page);
        }
    }

    /// Returns the settings that hold for the whole search.
    pub fn settings(&self) -> Settings {
        Settings::default().with_flag(QUIZ, self.is_quiz()).with_unless(
            INSPECT,
            self.tab.name(),
            Tab::CLOSED.name(),
        )
    }

    /// Returns the settings that bring this reader back: their place, and their score.
    pub fn progress(&self, search: &impl Stepped) -> Settings {
        self.place(search)
            .with_all(self.quiz.as_ref().map(|quiz| quiz.score.setting()).unwrap_or_default())
    }

    /// Returns the place at which somebody else should open the search. A quiz opens at its first
    /// question, however far it has been answered here.
    pub fn shared_place(&self, search: &impl Stepped) -> Settings {
        if self.is_quiz() { Settings::default() } else { self.place(search) }
    }

    /// Returns the settings that name the present place, unless the search would open there anyway.
    fn place<S: Stepped>(&self, search: &S) -> Settings {
        let opens_at =
            if self.is_quiz() { S::FIRST_QUESTION } else { search.expansions_in(search.length()) };
        let place =
            Settings::default().with_unless(TICK, self.stepper.expansions(search), opens_at);
        if self.stepper.is_between_expansions(search) {
            place.with_all(self.stepper.settings())
        } else {
            place
        }
    }
}

/// Makes the lab's two tabs.
pub fn tabs(lang: Lang, current: Tab) -> Element {
    let all = [(Tab::CLOSED, say!(lang, "lab-choices")), (Tab::SEARCH, say!(lang, "lab-steps"))];
    inspector::tabs(lang, all, current)
}
