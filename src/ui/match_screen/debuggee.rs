//! What the debugger needs of a match.

use super::{MatchScreen, MatchView};
use crate::base::geometry::Lattice;
use crate::base::language::Lang;
use crate::say;
use crate::sim::Game;
use crate::sim::program::{Ending, Program, Script};
use crate::ui::{Debuggee, Thought};

impl<V: MatchView> Debuggee for MatchScreen<V> {
    /// The call is the inspected agent's, if this program plays it on this tick. Otherwise it is the first seat's.
    fn thought(&self, program: &Program) -> Option<Thought> {
        let (timeline, game) = (self.current.timeline(), self.current.timeline().now());
        let (tick, programs) = (game.tick(), game.programs().filter(|_| self.seeking.is_none())?);
        let fault = self.fault().filter(|it| it.tick == tick);
        if timeline.is_waiting() && fault.is_none() {
            return None;
        }
        let answers =
            &timeline.answers()[timeline.answers().partition_point(|it| it.tick < tick)..];
        let answered = answers
            .iter()
            .take_while(|it| it.tick == tick)
            .map(|it| (it.seat, Ending::Orders(it.orders.clone())));
        let failed = fault.map(|it| (it.seat, Ending::Failed(*it.failure.clone())));
        let calls = failed
            .into_iter()
            .chain(answered)
            .filter(|&(seat, _)| programs.program_of(seat) == Some(program));
        let (seat, ending) = calls.min_by_key(|&(seat, _)| seat != self.inspected())?;
        Some(Thought { tick, seat, checksum: Some(game.checksum()), ending })
    }

    fn script(&self, program: &Program, thought: &Thought) -> Script {
        Script::of_match(self.current.timeline(), program, thought.seat)
    }

    fn thought_in_words(&self, lang: Lang, &Thought { tick, seat, .. }: &Thought) -> String {
        say!(lang, "call-of-tick", tick, name = self.program_name(lang, seat))
    }

    fn lattice(&self) -> Option<Lattice> {
        Some(self.current.timeline().now().programs()?.lattice())
    }
}
