//! The inspector's Look-ahead tab, which a match has only if some of its agents search the game tree.

use itertools::Itertools;

use super::explored::Finding;
use super::rows::Rows;
use super::why::{effort_in_words, worth};
use super::{Explored, FUTURE, Focus, rollouts, value_text};
use crate::ai::game_tree::{GameTree, Turn};
use crate::base::language::Lang;
use crate::games::snake::Match;
use crate::games::snake::look_ahead::{Position, Searched, Term};
use crate::games::snake::screen::SnakeView;
use crate::games::snake::words::{snake_in_sentence, snake_name};
use crate::say;
use crate::ui::inspector::Tab;
use crate::ui::match_screen::{InspectorTab, MatchScreen, tab_body};
use crate::ui::widgets::{heading, table};
use crate::ui::{Element, Html, Page, el};

pub const LOOK_AHEAD: Tab = Tab("look-ahead");

pub fn tab() -> InspectorTab<SnakeView> {
    InspectorTab {
        keys: &[FUTURE],
        is_stepped: true,
        is_offered: |shown| shown.game().looks_ahead(),
        ..InspectorTab::new(LOOK_AHEAD, view)
    }
}

fn view(screen: &MatchScreen<SnakeView>, page: &Page) -> Element {
    let (lang, game, seat) = (page.lang(), screen.current.game(), screen.inspected());
    if screen.thought(|shown, seat| shown.game().agent(seat)).is_none() {
        return tab_body().with(screen.no_thought(lang));
    }
    let Some(search) = &screen.current.thoughts()[seat].look_ahead else {
        let name = snake_name(lang, game, seat);
        return tab_body().with(el("p").with(match game.world().snakes()[seat].is_on_board() {
            true => say!(lang, "searched-no-tree", name),
            false => say!(lang, "is-off-board", name),
        }));
    };

    let world = game.view_of(seat);
    let mut tree = Explored::new(&world, seat, search);
    let focus = Focus::new(&mut tree, &screen.view_state(page));
    let summary = effort_in_words(lang, game, &tree)
        .into_iter()
        .chain([model_in_words(lang, game, &tree)])
        .join(" ");
    let folded = Rows { lang, game, tree: &tree, focus: &focus }.view();
    tab_body()
        .with(focus.moment.is_none().then(|| el("p").with(summary)))
        .with(rollouts::stepper(lang, &tree, focus.moment))
        .with(focus.is_lost.then(|| el("p.warning").with(say!(lang, "no-such-future"))))
        .with(el("div.columns").with(folded).with(chosen_position(lang, game, &tree, &focus)))
        .with(el("p.detail").with(lang.label("reading", search.method)))
}

/// Says which rivals reply in the agent's model.
fn model_in_words(lang: Lang, game: &Match, tree: &Explored) -> String {
    let name = |place: usize| snake_in_sentence(lang, game, tree.model.seats[place]);
    match tree.model.seats.len() {
        1 => say!(lang, "model-alone"),
        2 => say!(lang, "model-with-rival", rival = name(1)),
        _ => say!(lang, "model-with-rivals", first = name(1), second = name(2)),
    }
}

/// Describes the position on the board, and adds up its evaluation.
fn chosen_position(lang: Lang, game: &Match, tree: &Explored, focus: &Focus) -> Element {
    let position = tree.position(focus.chosen());
    let on_board = tree.model.world.snakes().iter().filter(|it| it.is_on_board());
    let has_others = on_board.count() > tree.model.seats.len();
    let title = match (focus.shown, position.next) {
        (0, _) => say!(lang, "present-position"),
        (_, 0) => say!(lang, "position-after", count = position.ticks),
        _ => say!(lang, "position-within", tick = position.ticks + 1),
    };
    let about = match focus.moment {
        Some(_) => None,
        None if focus.shown == 0 => Some(say!(lang, "choose-a-future")),
        None => Some(node_in_words(lang, game, tree, focus)),
    };
    el("div.stack")
        .attr("aria-live", "polite")
        .with(heading(title))
        .with(about.map(|words| el("p").with(words)))
        .with(terms(lang, tree, &position))
        .with(
            tree.model
                .is_over(&position)
                .then(|| el("p.detail").with(say!(lang, "game-is-over-here"))),
        )
        .with(
            (focus.shown > 0 && has_others)
                .then(|| el("p.detail").with(say!(lang, "others-are-dim"))),
        )
}

/// Says where the chosen node's value comes from, or why it has none.
fn node_in_words(lang: Lang, game: &Match, tree: &Explored, focus: &Focus) -> String {
    let line = focus.chosen();
    let (node, searched) = (tree.node_at(line), &tree.search.searched);
    match (node.map(|node| (node, tree.finding(node))), searched) {
        (Some((_, Finding::Sampled(tally))), _) => {
            say!(
                lang,
                "node-was-sampled",
                count = tally.visits,
                value = value_text(lang, tally.mean())
            )
        }
        (Some((node, _)), _) if tree.moves(node).is_empty() => say!(lang, "node-is-leaf"),
        (Some((_, Finding::Value(bound, value))), _) => {
            say!(lang, "node-was-searched", worth = worth(lang, bound, value))
        }
        (None, Searched::MonteCarlo(_)) => say!(lang, "node-was-not-tried"),
        (None, Searched::DepthFirst(found)) => {
            let recording = &found.recording;
            let parent =
                tree.node_at(&line[..line.len() - 1]).expect("only the last move is pruned");
            let cut = recording.cut(parent).expect("a move that was not searched was pruned");
            let level =
                (0..line.len()).find(|&level| tree.node_at(&line[..level]) == Some(cut.chooser));
            let there = tree.position(&line[..level.expect("the chooser is above the cut")]);
            let way = recording.move_to(cut.alternative).expect("it is a child");
            let (name, tick) =
                (snake_in_sentence(lang, game, tree.model.seats[there.next]), there.ticks + 1);
            let [value, bound] =
                [recording.visits[parent].decision.value, cut.bound].map(|it| value_text(lang, it));
            let way = lang.label("direction", way);
            match recording.visits[parent].turn {
                Turn::Max => say!(lang, "future-cut-at-max", value, bound, name, way, tick),
                _ => say!(lang, "future-cut-at-min", value, bound, name, way, tick),
            }
        }
    }
}

fn terms(lang: Lang, tree: &Explored, position: &Position) -> Element {
    let row = |term: Term| -> Vec<Html> {
        let (amount, weight) = (term.amount(&tree.model, position), term.weight());
        let figures = [
            lang.rounded(amount, 2),
            lang.decimal(weight),
            value_text(lang, amount * weight + 0.0),
        ];
        [lang.label("term", term)].into_iter().chain(figures).map(Html::from).collect()
    };
    let total = el("b").with(value_text(lang, tree.model.evaluate(position)));
    let total = vec![say!(lang, "evaluation").into(), "".into(), "".into(), total.into()];
    let headings =
        [say!(lang, "term"), say!(lang, "amount"), say!(lang, "weight"), say!(lang, "product")];
    table(headings, Term::ALL.into_iter().map(row).chain([total])).attr("class", "terms")
}
