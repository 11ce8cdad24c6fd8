//! Steps through a Monte Carlo search, one phase of one rollout at a time.

use super::{Explored, FUTURE, Line, value_text};
use crate::ai::game_tree::{MonteCarloTree, Phase, Rollout};
use crate::base::geometry::Direction;
use crate::base::language::Lang;
use crate::base::named::Named;
use crate::base::settings::Settings;
use crate::games::snake::look_ahead::Searched;
use crate::say;
use crate::ui::inspector::phases;
use crate::ui::keys::STEP;
use crate::ui::match_screen::MatchMessage;
use crate::ui::widgets::{button, icon_button, slider};
use crate::ui::{Element, Field, el, icons};

/// One phase of one rollout.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Moment {
    /// The number of rollouts that were played before this one.
    pub earlier: usize,
    pub phase: Phase,
}

impl Moment {
    /// Returns the value of the setting `step` for this moment. Steps are counted from 1.
    fn step(self) -> usize {
        Phase::ALL.len() * self.earlier + self.phase as usize + 1
    }
}

impl<'a> Explored<'a> {
    fn monte_carlo(&self) -> Option<&'a MonteCarloTree<Direction>> {
        if let Searched::MonteCarlo(tree) = &self.search.searched { Some(tree) } else { None }
    }

    /// Shows the tree as it was at this step. Does nothing after the last step, or for another kind of search.
    pub(super) fn wind_to(&mut self, step: usize) -> Option<Moment> {
        let (tree, (earlier, phase)) = (self.monte_carlo()?, Phase::of_step(step - 1));
        tree.rollouts.get(earlier)?;
        self.tallies = tree.tallies_at(earlier, phase);
        self.grown = self.tallies.len();
        Some(Moment { earlier, phase })
    }

    /// Returns the moves that the rollout has made by this moment.
    pub(super) fn line_at(&self, Moment { earlier, phase }: Moment) -> Line {
        self.monte_carlo().map_or_else(Line::new, |tree| tree.moves_at(earlier, phase))
    }
}

/// Makes the buttons that step through the rollouts, and says what the present phase does.
pub(super) fn stepper(lang: Lang, tree: &Explored, moment: Option<Moment>) -> Option<Element> {
    let rollouts = &tree.monte_carlo()?.rollouts;
    let end = Phase::ALL.len() * rollouts.len() + 1;
    let step = moment.map_or(end, Moment::step);
    let go_to = |step: usize| {
        MatchMessage::Examine(Settings::from_iter([
            (STEP, step.to_string()),
            (FUTURE, String::new()),
        ]))
    };
    let start_of = |earlier: usize| Moment { earlier, phase: Phase::Selection }.step();

    let (onward, next) = match moment {
        Some(_) => (say!(lang, "next-phase"), step + 1),
        None => (say!(lang, "step-through-rollouts"), 1),
    };
    let back = icon_button(icons::LEFT, say!(lang, "phase-back"), go_to(step - 1));
    let buttons = el("div.step-buttons")
        .with(back.attr("name", "phase-back").flag("disabled", step == 1))
        .with(button(onward, go_to(next)).attr("name", "next-phase"))
        .with(
            button(say!(lang, "all-rollouts"), go_to(end))
                .attr("name", "all-rollouts")
                .flag("disabled", moment.is_none()),
        );
    let field = Field::new("rollout", move |earlier| go_to(start_of(earlier.parse().unwrap_or(0))));
    let earlier = moment.map_or(rollouts.len(), |it| it.earlier);

    let account = moment.map(|Moment { earlier, phase }| {
        let count = say!(lang, "rollout-of", number = earlier + 1, all = rollouts.len());
        let words = el("p").with(el("b").with(count)).with(" ").with(account(
            lang,
            &rollouts[earlier],
            phase,
        ));
        el("div.stack").with(phases(lang, phase)).with(words)
    });
    Some(
        el("div.stepper")
            .with(buttons)
            .with(slider(field, say!(lang, "rollout"), earlier, rollouts.len()))
            .with(el("div").attr("aria-live", "polite").with(account)),
    )
}

fn account(lang: Lang, rollout: &Rollout<Direction>, phase: Phase) -> String {
    let value = value_text(lang, rollout.value);
    match phase {
        Phase::Selection if rollout.added.is_none() => say!(lang, "selection-reaches-leaf"),
        Phase::Selection if rollout.selected == 0 => say!(lang, "selection-stays-at-root"),
        Phase::Selection => say!(lang, "selection-descends"),
        Phase::Expansion if rollout.added.is_none() => say!(lang, "expansion-adds-nothing"),
        Phase::Expansion => say!(lang, "expansion-adds-move"),
        Phase::Simulation if rollout.simulated.is_empty() => {
            say!(lang, "simulation-has-no-move", value)
        }
        Phase::Simulation => say!(lang, "simulation-plays", count = rollout.simulated.len(), value),
        Phase::BackingUp => say!(lang, "backing-up-adds", value),
    }
}
