//! The tabs of Snake's inspector.

use itertools::Itertools;

use super::{SnakeView, crashes, messages, why};
use crate::base::geometry::{Cell, Lattice};
use crate::base::language::Lang;
use crate::base::named::Named;
use crate::base::settings::Settings;
use crate::games::snake::rules::Seat;
use crate::games::snake::words::going;
use crate::games::snake::{look_ahead, programs, reasoning};
use crate::say;
use crate::sim::keys::GAME;
use crate::ui::inspector::machine::Machine;
use crate::ui::inspector::{self, Tab, Why};
use crate::ui::match_screen::{
    Inspectable, InspectorTab, MatchScreen, MatchView, ProgramAnswer, SearchRun, ShownMatch,
    TreeRun, tab_body,
};
use crate::ui::widgets::{button, heading};
use crate::ui::{Action, Element, Page, el};

impl Inspectable for SnakeView {
    fn tabs() -> Vec<InspectorTab<Self>> {
        vec![
            InspectorTab { view: why_tab, ..InspectorTab::why() },
            reasoning::view::tab(),
            look_ahead::view::tab(),
            InspectorTab::tree(),
            InspectorTab::machine(Self::has_machine),
            InspectorTab { view: search_tab, ..InspectorTab::search() },
            InspectorTab::new(Tab::MESSAGES, messages_tab),
        ]
    }

    fn why(&self, lang: Lang, seat: Seat) -> Option<Why> {
        self.game().agent(seat).map(|_| why::why(lang, self, seat))
    }

    fn tree_run(&self, seat: Seat) -> Option<TreeRun<'_>> {
        let tree = self.game().agent(seat)?.tree.expanded(0);
        Some(TreeRun { tree, trace: &self.thoughts()[seat].trace })
    }

    fn memory(&self, lang: Lang, seat: Seat) -> Vec<(String, String)> {
        messages::memory(lang, self, seat)
    }

    fn search_run(&self, seat: Seat) -> Option<SearchRun<'_>> {
        let lattice = Lattice::Square(self.game().world().grid());
        self.game()
            .agent(seat)
            .map(|_| SearchRun { search: &self.thoughts()[seat].search, lattice })
    }

    fn program_answer(&self, lang: Lang, seat: Seat) -> ProgramAnswer {
        ProgramAnswer {
            order: self.answer_in_words(lang, seat),
            mail: programs::view::mail_of(lang, self, seat),
        }
    }
}

/// A crash is explained first, even a person's.
fn why_tab(screen: &MatchScreen<SnakeView>, page: &Page) -> Element {
    let crash = screen.current.crash_in_words(page.lang(), screen.inspected());
    screen.with_reasons(tab_body().with(crash.map(|words| el("p.incident").with(words))), page)
}

fn search_tab(screen: &MatchScreen<SnakeView>, page: &Page) -> Element {
    let to_lab = Action::Visit(screen.current.search_in_lab(screen.inspected()));
    screen
        .search_tab(page)
        .with(button(say!(page.lang(), "send-to-lab"), to_lab).attr("name", "lab"))
}

fn messages_tab(screen: &MatchScreen<SnakeView>, page: &Page) -> Element {
    let (lang, shown) = (page.lang(), &screen.current);
    if shown.setup().program.is_none() {
        return tab_body().with(messages::panel(lang, shown, screen.inspected()));
    }
    let log =
        inspector::log(lang, Some(programs::view::log(lang, shown)), say!(lang, "no-messages"));
    tab_body().with(el("div.stack").with(heading(say!(lang, "message-log"))).with(log))
}

impl SnakeView {
    fn has_machine(&self) -> bool {
        self.setup().tree.as_ref().is_some_and(|tree| Machine::of(&tree.expanded(0)).is_some())
    }

    /// Explains a crash that this snake is about to have, or has just had.
    pub fn crash_in_words(&self, lang: Lang, seat: Seat) -> Option<String> {
        crashes::explain(lang, self, seat)
    }

    fn answer_in_words(&self, lang: Lang, seat: Seat) -> Option<String> {
        let (name, snake) = (self.name(lang, seat), &self.game().world().snakes()[seat]);
        if !snake.is_on_board() {
            return Some(say!(lang, "is-off-board", name));
        }
        let order = self.game().exchange_of(seat)?.order;
        Some(match order == snake.heading.opposite() {
            true => say!(
                lang,
                "program-reverses",
                name,
                order = order.name(),
                going = going(lang, snake.heading)
            ),
            false => {
                say!(lang, "program-moves", name, order = order.name(), going = going(lang, order))
            }
        })
    }

    /// A link to the search lab, where the snakes become walls and the search is this seat's.
    fn search_in_lab(&self, seat: Seat) -> Settings {
        let world = self.game().view_of(seat);
        let (size, snake) = (world.rules().size, &world.snakes()[seat]);
        let start = if snake.is_on_board() { snake.head() } else { snake.start.cell };
        let nearest_food =
            world.food().iter().map(|food| food.at).min_by_key(|cell| cell.manhattan(start));
        let goal = self.thoughts()[seat].path.last().copied().or(nearest_food).unwrap_or(start);
        let row = |y| {
            String::from_iter(
                (0..size).map(|x| if world.is_free(Cell::new(x, y)) { '.' } else { '#' }),
            )
        };
        let settings =
            Settings::default().with(GAME, "search").with("start", start).with("goal", goal);
        settings.with_file("board", &(0..size).map(row).join("\n"))
    }
}
