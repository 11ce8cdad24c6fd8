//! The ready-made States tab: a tree's tick, beside the state machine that would do the same.

use super::{InspectorTab, MatchScreen, MatchView, tab_body};
use crate::say;
use crate::ui::inspector::Tab;
use crate::ui::inspector::machine::Machine;
use crate::ui::{Element, Page, el};

impl<V: MatchView> InspectorTab<V> {
    /// `is_offered` should say whether the team's tree makes a [`Machine`].
    pub fn machine(is_offered: fn(&V) -> bool) -> Self {
        Self { is_offered, ..Self::new(Tab::MACHINE, MatchScreen::machine_tab) }
    }
}

impl<V: MatchView> MatchScreen<V> {
    fn machine_tab(&self, page: &Page) -> Element {
        let lang = page.lang();
        let Some(run) = self.tree_run() else { return tab_body().with(self.no_thought(lang)) };
        let Some(machine) = Machine::of(&run.tree) else {
            return tab_body().with(el("p").with(say!(lang, "machine-needs-names")));
        };
        let before = self.current.tick().checked_sub(1).and_then(|tick| {
            let mut earlier = self.current.clone();
            earlier.seek(tick);
            machine.state_in(earlier.tree_run(self.inspected())?.trace)
        });

        tab_body()
            .with(machine.diagram(before, machine.state_in(run.trace)))
            .with(el("p.machine-account").with(lang.say(&machine.account(before, run.trace))))
            .with(self.tree_diagram(&run, run.trace, None, lang))
    }
}
