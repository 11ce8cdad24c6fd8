//! Snake in the page.

use itertools::Itertools;
use strum::{IntoStaticStr, VariantArray, VariantNames};

use super::Change;
use super::rules::{Seat, World};
use super::settings::{DELAY, LOSS, MESSAGES, PLAYER};
use super::words::{snake_event, snake_name, verdict};
use crate::base::geometry::{Cell, Lattice};
use crate::base::language::Lang;
use crate::base::settings::{Key, Settings};
use crate::say;
use crate::sim::experiment::{Measurable, Measurement};
use crate::sim::keys::PROGRAM;
use crate::sim::keys::{GAME, RULES, SEED, TEAM, TREE};
use crate::ui::inspector::{Inspection, Tab, Why};
use crate::ui::match_screen::MatchControls;
use crate::ui::match_screen::{MatchMessage, MatchView, ViewState};
use crate::ui::picture::agent_colour;
use crate::ui::widgets::{Legend, button, heading, toggle};
use crate::ui::{Action, Colour, Element, Field, Help, Page, Picture, Preferences, el};

mod board;
mod caption;
mod cards;
mod controls;
mod crashes;
mod crowd;
mod effects;
mod floor;
mod labels;
mod messages;
mod overlays;
mod panels;
mod sight;
mod sounds;
mod steering;
pub mod turning_points;
mod why;

pub use controls::SnakeView;

use super::reasoning;
use crate::games::snake::Match;
use crate::games::snake::settings::{BANDWIDTH, SIGHT};
use crate::sim::Configurable;
use crate::ui::keys::{AGENT, EDIT, TICK};
use crate::ui::saved_work::{LATEST, WORK};
pub use floor::draw_start;
pub(super) use messages::with_fate;

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray, VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum Overlay {
    Blocked,
    Paths,
    Search,
    Messages,
    Sight,
    Beliefs,
}

use crate::base::named::Named;
use crate::games::snake::programs;
use crate::games::snake::words::going;
use crate::ui::inspector;

fn colour_of(seat: Seat, world: &World) -> Colour {
    agent_colour(world.snakes()[seat].colour)
}

impl MatchView for SnakeView {
    type Overlay = Overlay;

    fn tabs(&self) -> Vec<Tab> {
        let beliefs = self.game().has_reasoners().then_some(Tab::Beliefs);
        [Tab::Closed, Tab::Why]
            .into_iter()
            .chain(beliefs)
            .chain([Tab::Tree, Tab::Search, Tab::Messages])
            .collect()
    }

    fn offers(&self, overlay: Overlay) -> bool {
        match overlay {
            Overlay::Sight => self.setup().sight.is_some(),
            Overlay::Beliefs => self.game().has_reasoners(),
            Overlay::Blocked | Overlay::Paths | Overlay::Search | Overlay::Messages => true,
        }
    }

    fn picture(&self, state: &ViewState) -> Picture {
        board::picture(state, self)
    }

    fn board_label(&self, lang: Lang) -> String {
        say!(lang, "snake-board")
    }

    fn standing(&self, lang: Lang) -> String {
        let game = self.game();
        let score =
            |seat| format!("{}\u{a0}{}", self.name(lang, seat), game.world().snakes()[seat].score);
        panels::listed_seats(game, None).into_iter().map(score).join(", ")
    }

    fn name(&self, lang: Lang, seat: Seat) -> String {
        snake_name(lang, self.game(), seat)
    }

    fn colour(&self, seat: Seat) -> Colour {
        colour_of(seat, self.game().world())
    }

    fn change_in_words(&self, lang: Lang, change: &Change) -> String {
        let (key, value) = match *change {
            Change::MoveFood { .. } => return say!(lang, "food-moved"),
            Change::Player(player) => (PLAYER, lang.label("player", player)),
            Change::Team(team) => (TEAM, lang.label("team", team)),
            Change::Messages(kinds) => (MESSAGES, lang.label("messages", kinds)),
            Change::Loss(percent) => (LOSS, percent.to_string()),
            Change::Delay(ticks) => (DELAY, ticks.to_string()),
            Change::Sight(steps) => {
                (SIGHT, steps.map_or_else(|| say!(lang, "no-limit"), |it| it.to_string()))
            }
            Change::Bandwidth(messages) => {
                (BANDWIDTH, messages.map_or_else(|| say!(lang, "no-limit"), |it| it.to_string()))
            }
        };
        say!(lang, "setting-now", setting = lang.label("setting", key), value)
    }

    /// Winning counts before points.
    fn merit(&self, lang: Lang) -> Option<(i64, String)> {
        let Measurement { won, score, .. } = self.game().measure(0);
        let points = say!(lang, "points-an-agent", points = lang.fixed(score? as f64 / 1000.0, 1));
        let words = match won {
            Some(true) => say!(lang, "win-with", points),
            Some(false) => say!(lang, "no-win-with", points),
            None => points,
        };
        Some((score? + if won == Some(true) { i64::MAX / 2 } else { 0 }, words))
    }

    fn incident(&self, lang: Lang, seat: Seat) -> Option<String> {
        crashes::explain(lang, self, seat)
    }

    fn scores(&self, state: &ViewState) -> Element {
        panels::scores(state, self)
    }

    fn usual_overlays(&self) -> Vec<Overlay> {
        if self.setup().has_programs() {
            return vec![Overlay::Blocked, Overlay::Paths];
        }
        self.scene()
            .filter(|scene| scene.goal.is_none())
            .map(|scene| scene.overlays.clone())
            .unwrap_or_default()
    }

    fn paused_buttons(&self, lang: Lang) -> Vec<Element> {
        vec![caption::stage_button(lang, self)]
    }

    fn caption(&self, state: &ViewState) -> Option<Element> {
        caption::caption(state, self)
    }

    fn card(&self, state: &ViewState) -> Option<Element> {
        cards::card(state, self)
    }

    fn hands(&self, state: &ViewState) -> Option<Element> {
        (state.page.preferences.turn_buttons && self.has_human())
            .then(|| panels::turn_buttons(state.lang()))
    }

    fn legend(&self, state: &ViewState, overlay: Option<Overlay>) -> Legend {
        panels::legend(state, self, overlay)
    }

    fn news(&self, lang: Lang) -> Vec<String> {
        let verdict = self.is_over().then(|| verdict(lang, self.game()));
        self.news
            .iter()
            .map(|&event| snake_event(lang, self.game(), event))
            .chain(verdict)
            .collect()
    }

    fn help(lang: Lang) -> Help {
        let keys = vec![
            (say!(lang, "key-arrows"), say!(lang, "help-steer")),
            ("F".into(), say!(lang, "help-food")),
        ];
        Help { about: say!(lang, "snake-rules"), keys, small_print: say!(lang, "credit-thesis") }
    }

    fn live_settings(&self, lang: Lang, field: fn(Key) -> Field) -> Vec<(Key, Element)> {
        panels::live_settings(lang, self.setup(), field)
    }

    fn fixed_settings(&self, lang: Lang) -> Vec<(Key, Element)> {
        panels::fixed_settings(lang, self.setup())
    }

    fn settings_buttons(&self, page: &Page) -> Vec<Element> {
        let (lang, is_on) = (page.lang(), page.preferences.turn_buttons);
        let switch =
            Action::Prefer(Preferences { turn_buttons: !is_on, ..page.preferences.clone() });
        let new_seed = button(say!(lang, "new-seed"), MatchMessage::NewSeed);
        let has_own_seed = self.scene().is_some_and(|scene| scene.settings.has(SEED));
        vec![
            new_seed.flag("disabled", has_own_seed),
            toggle(say!(lang, "turn-buttons"), is_on, switch),
        ]
    }

    fn has_own(&self, key: Key) -> bool {
        match key {
            TREE => self.setup().tree.is_some(),
            PROGRAM => self.setup().has_programs(),
            RULES => self.setup().rules.as_ref().is_some_and(|rules| rules.name.is_none()),
            _ => self.scene().is_some_and(|scene| scene.name.is_none()),
        }
    }

    fn inspection(&self, seat: Seat) -> Option<Inspection<'_>> {
        let (thought, tree) = (&self.thoughts()[seat], self.game().agent(seat)?.tree.expanded(0));
        let lattice = Lattice::Square(self.game().world().grid());
        Some(Inspection { tree, trace: &thought.trace, search: &thought.search, lattice })
    }

    fn why(&self, lang: Lang, seat: Seat) -> Why {
        why::why(lang, self, seat)
    }

    fn memory(&self, lang: Lang, seat: Seat) -> Vec<(String, String)> {
        messages::memory(lang, self, seat)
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

    fn program_mail(&self, lang: Lang, seat: Seat) -> Vec<(String, String)> {
        programs::view::mail_of(lang, self, seat)
    }

    fn tab_content(&self, state: &ViewState) -> Option<Element> {
        let lang = state.lang();
        match state.tab {
            Tab::Messages if self.setup().program.is_some() => {
                let log = inspector::log(
                    lang,
                    Some(programs::view::log(lang, self)),
                    say!(lang, "no-messages"),
                );
                Some(el("div.stack").with(heading(say!(lang, "message-log"))).with(log))
            }
            Tab::Messages => Some(messages::panel(lang, self, state.inspected)),
            Tab::Search => Some(
                button(
                    say!(lang, "send-to-lab"),
                    Action::Visit(self.search_in_lab(state.inspected)),
                )
                .attr("name", "lab"),
            ),
            Tab::Beliefs if self.inspection(state.inspected).is_some() && !self.is_over() => {
                let beliefs = reasoning::view::panel(state, self, |tick, seat, fact| {
                    MatchMessage::Ask(tick, seat, fact).into()
                });
                let edit = button(
                    lang.label("edit", RULES),
                    Action::Visit(self.in_rules_editor(state.inspected)),
                );
                Some(el("div.stack").with(beliefs).with(edit.attr("name", "edit-rules")))
            }
            Tab::Closed | Tab::Why | Tab::Tree | Tab::Time | Tab::Beliefs => None,
        }
    }
}

impl SnakeView {
    fn in_rules_editor(&self, seat: Seat) -> Settings {
        let settings = Match::write_setup(self.setup()).with(GAME, Match::NAME).with(EDIT, RULES);
        settings
            .with(TICK, self.tick())
            .with(AGENT, seat)
            .with(WORK, if self.has_own(RULES) { LATEST } else { "" })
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
