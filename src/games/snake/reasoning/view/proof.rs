//! A belief's proof, followed through memory and teammates down to who saw what, and when.
//!
//! No agent keeps a proof of what it remembers or was told. The tick on which that was concluded is
//! thought again, and the proof goes on there.

use super::words::{origin, sentence_of};
use crate::ai::logic::{Derivation, Fact, FactId, Literal};
use crate::base::language::Lang;
use crate::games::snake::reasoning::beliefs::{KEEP, TELL};
use crate::games::snake::reasoning::{Beliefs, Source};
use crate::games::snake::rules::Seat;
use crate::games::snake::screen::SnakeView;
use crate::say;
use crate::ui::match_screen::MatchView;
use crate::ui::widgets::button;
use crate::ui::{Action, Element, el};

/// One proof shows at most this many facts, and goes to at most this many other ticks or agents.
const MOST_STEPS_SHOWN: u32 = 120;
const MOST_HOPS: u32 = 6;

pub struct Prover<'a> {
    lang: Lang,
    shown: &'a SnakeView,
    /// What a click on a fact of another tick or agent does.
    visit: fn(u32, Seat, String) -> Action,
    steps_left: u32,
    hops_left: u32,
}

impl<'a> Prover<'a> {
    pub fn new(lang: Lang, shown: &'a SnakeView, visit: fn(u32, Seat, String) -> Action) -> Self {
        Self { lang, shown, visit, steps_left: MOST_STEPS_SHOWN, hops_left: MOST_HOPS }
    }

    /// Makes the list item for one fact of a proof.
    /// A fact that was concluded from others unfolds to show them.
    pub fn step(&mut self, seat: Seat, beliefs: &Beliefs, id: FactId, is_open: bool) -> Element {
        self.steps_left = self.steps_left.saturating_sub(1);
        let (lang, fact) = (self.lang, beliefs.model.fact(id));
        let (words, grounds) = match (beliefs.source(id), beliefs.model.derivation(id)) {
            (Some(source), _) => (
                Some(origin(lang, self.shown.game(), seat, fact, source)),
                self.earlier(seat, fact, source),
            ),
            (None, step) => {
                (sentence_of(lang, beliefs, id), step.map(|step| self.by_rule(seat, beliefs, step)))
            }
        };
        let claim = |selector| {
            el(selector).with(el("code").with(fact.to_string())).with(" ").with(words.clone())
        };
        el("li").with(match grounds {
            Some(grounds) => {
                el("details").flag("open", is_open).with(claim("summary")).with(grounds)
            }
            None => claim("p"),
        })
    }

    fn by_rule(&mut self, seat: Seat, beliefs: &Beliefs, step: &Derivation) -> Element {
        let (lang, rule) = (self.lang, &step.rule);
        let learnt = self.shown.thoughts()[seat]
            .memory
            .knowledge
            .learnt
            .iter()
            .find(|(known, ..)| known == rule);
        let learnt = learnt.map(|&(_, from, tick)| {
            say!(lang, "rule-from", name = self.shown.name(lang, from), tick)
        });
        let tests = rule.body.iter().filter(|it| !matches!(it, Literal::Holds(_)));
        let tests =
            tests.map(|it| el("li").with(el("code").with(rule.written(it, &step.bindings))));
        let mut grounds =
            el("ul").with(el("li.rule").with(el("code").with(&rule.text[..])).with(learnt));
        for &premise in &step.premises {
            if self.steps_left == 0 {
                return grounds.with(el("li.detail").with(say!(lang, "proof-goes-on")));
            }
            grounds = grounds.with(self.step(seat, beliefs, premise, false));
        }
        grounds.with_all(tests)
    }

    /// Makes a button that goes to the tick on which a remembered or told fact was concluded,
    /// followed by its proof on that tick. Returns `None` for a fact that was perceived.
    fn earlier(&mut self, seat: Seat, fact: &Fact, source: Source) -> Option<Element> {
        let (author, prefix, tick) = match source {
            Source::Perceived(_) => return None,
            Source::Concluded(tick) => (seat, KEEP, tick),
            Source::Told(from, tick) => (from, TELL, tick),
        };
        let conclusion = Fact::new(&format!("{prefix}{}", fact.name), fact.values.clone());
        let text = say!(self.lang, "go-to-belief", name = self.shown.name(self.lang, author), tick);
        let way_there =
            button(text, (self.visit)(tick, author, conclusion.to_string())).attr("name", "visit");
        let beliefs = (self.hops_left > 0).then(|| self.shown.beliefs_on(tick, author)).flatten();
        self.hops_left = self.hops_left.saturating_sub(1);
        let proof = beliefs.and_then(|beliefs| {
            Some(self.step(author, &beliefs, beliefs.model.find(&conclusion)?, true))
        });
        Some(el("ul").with(el("li").with(way_there)).with(proof))
    }
}
