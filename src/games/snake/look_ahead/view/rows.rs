//! Draws a game tree folded along one line of play. Each level is a row, with a button for each move.

use super::explored::Finding;
use super::focus::written;
use super::{Explored, FUTURE, Focus, value_text};
use crate::ai::game_tree::{Bound, Phase, Turn, ln, upper_bound};
use crate::base::geometry::Direction;
use crate::base::language::Lang;
use crate::base::named::Named;
use crate::base::settings::Settings;
use crate::games::snake::Match;
use crate::games::snake::look_ahead::{EXPLORATION, Method, Position};
use crate::games::snake::screen::snake_badge;
use crate::games::snake::words::snake_name;
use crate::say;
use crate::ui::match_screen::MatchMessage;
use crate::ui::{Element, el, icons};

pub(super) struct Rows<'a> {
    pub lang: Lang,
    pub game: &'a Match,
    pub tree: &'a Explored<'a>,
    pub focus: &'a Focus,
}

impl Rows<'_> {
    pub(super) fn view(&self) -> Element {
        let line = &self.focus.line;
        let rows =
            self.tree.positions(line).into_iter().enumerate().map_while(|(level, position)| {
                let node = self.tree.node_at(&line[..level])?;
                (!self.tree.moves(node).is_empty()).then(|| self.row(level, node, &position))
            });
        el("ol.futures").attr("aria-label", say!(self.lang, "searched-tree")).with_all(rows)
    }

    fn row(&self, level: usize, node: usize, position: &Position) -> Element {
        let (lang, model) = (self.lang, &self.tree.model);
        let seat = model.seats[position.next];
        let turn = match self.tree.search.method {
            _ if position.next == 0 => Turn::Max,
            Method::Expectimax => Turn::Chance,
            Method::Minimax | Method::Mcts => Turn::Min,
        };
        let role = say!(lang, "level-of-tree", turn = turn.name(), tick = position.ticks + 1);
        let mover = el("span.mover").with(snake_badge(lang, self.game, seat)).with(
            el("span")
                .with(el("b").with(snake_name(lang, self.game, seat)))
                .with(el("span.detail").with(role)),
        );

        let has_crashed = model.movers(position)[position.next].has_crashed;
        let branches = self
            .tree
            .moves(node)
            .iter()
            .map(|&way| self.branch(level, node, turn, way, has_crashed));
        el("li").with(mover).with(el("div.branches").with_all(branches))
    }

    fn branch(
        &self,
        level: usize,
        node: usize,
        turn: Turn,
        way: Direction,
        has_crashed: bool,
    ) -> Element {
        let (lang, tree, focus) = (self.lang, self.tree, self.focus);
        let line = [&focus.line[..level], &[way]].concat();
        let is_chosen = line == focus.chosen();
        let child = tree.child(node, way);

        // A second click on the chosen node brings the present back.
        let future = written(tree.model.world.tick(), if is_chosen { &[] } else { &line });
        let action = MatchMessage::Examine(Settings::from_iter([(FUTURE, future)]));
        let name = match has_crashed {
            true => el("span.way").with(say!(lang, "off-board")),
            false => el("span.way")
                .with(icons::icon(icons::long_arrow(way)))
                .with(lang.label("direction", way)),
        };

        let (value, detail) = match child.map(|child| tree.finding(child)) {
            None if tree.search.method == Method::Mcts => (say!(lang, "untried"), None),
            None => (say!(lang, "pruned"), None),
            Some(Finding::Value(bound, value)) => (bounded(lang, bound, value), None),
            Some(Finding::Sampled(tally)) if tally.visits == 0 => (say!(lang, "new-node"), None),
            Some(Finding::Sampled(tally)) => {
                let visits = say!(lang, "visits", count = tally.visits);
                let is_selecting = focus.moment.is_some_and(|it| it.phase == Phase::Selection)
                    && tree.moves(node).iter().all(|&way| tree.child(node, way).is_some());
                let score = upper_bound(turn, tally, ln(tree.tallies[node].visits), EXPLORATION);
                let score =
                    is_selecting.then(|| format!(" · UCT\u{a0}{}", value_text(lang, score)));
                (value_text(lang, tally.mean()), Some(visits + &score.unwrap_or_default()))
            }
        };
        el("button.branch")
            .attr("name", format!("future-{}", written(0, &line).trim_start_matches("0:")))
            .attr("aria-pressed", is_chosen)
            .flag("data-open", focus.line.get(level) == Some(&way))
            .flag("data-pruned", child.is_none())
            .on_click(action)
            .with(name)
            .with(el("b").with(value))
            .with(detail.map(|text| el("span.detail").with(text)))
    }
}

/// Writes a value, with a sign in front if it is only a bound.
pub(super) fn bounded(lang: Lang, bound: Bound, value: f64) -> String {
    format!("{}{}", bound.sign(), value_text(lang, value))
}
