//! Explains a move that a search has chosen: what the move is worth, and which reply the agent fears.

use itertools::Itertools;
use itertools::MinMaxResult::MinMax;

use super::explored::Finding;
use super::{Explored, Line, value_text};
use crate::ai::game_tree::{Bound, is_above};
use crate::base::geometry::Direction;
use crate::base::language::Lang;
use crate::games::snake::Match;
use crate::games::snake::look_ahead::{Effort, LookAhead, Method, Searched};
use crate::games::snake::rules::Seat;
use crate::games::snake::words::{going, snake_in_sentence, snake_name};
use crate::say;
use crate::ui::inspector::Why;

/// Gives the reasons for the move, to which the caller adds the move itself.
pub fn explain(lang: Lang, game: &Match, seat: Seat, search: &LookAhead) -> Why {
    let world = game.view_of(seat);
    let (tree, best) = (Explored::new(&world, seat, search), search.best_move());
    let account = Account { lang, game, tree: &tree };

    let mut sentences = effort_in_words(lang, game, &tree);
    sentences.push(account.decision(best));
    sentences.push(account.fear(best));
    sentences.extend(account.crash(best).map(|count| say!(lang, "expects-crash", count)));

    let others = world.snakes()[seat].choices().into_iter().filter(|&way| way != best);
    let rejected = others.map(|way| {
        (say!(lang, "going", way = lang.label("direction", way)), account.drawback(way))
    });
    Why { sentences, rejected: rejected.collect() }
}

/// Says how much the agent searched, and whether its limit stopped it.
pub(super) fn effort_in_words(lang: Lang, game: &Match, tree: &Explored) -> Vec<String> {
    let (search, name) = (tree.search, snake_name(lang, game, tree.model.seats[0]));
    let ticks = say!(lang, "count-of-ticks", count = tree.ticks());
    let (done, was_stopped) = match &search.searched {
        Searched::DepthFirst(_) => (
            say!(
                lang,
                "searched-positions",
                name,
                ticks,
                count = search.positions(),
                method = <&str>::from(search.method)
            ),
            tree.ticks() < tree.ticks_wanted(),
        ),
        Searched::MonteCarlo(grown) => (
            say!(lang, "played-rollouts", name, ticks, count = grown.rollouts.len()),
            grown.rollouts.len() < search.effort.rollouts() as usize,
        ),
    };
    let most = Effort::allowance(tree.model.world.snakes().len());
    let has_deepened = search.method != Method::Mcts && tree.ticks() > 1;
    let remarks = [
        (tree.ticks() < search.effort.depth() && !was_stopped)
            .then(|| say!(lang, "match-ends-there")),
        has_deepened.then(|| say!(lang, "count-includes-shallower")),
        was_stopped.then(|| say!(lang, "search-was-limited", most)),
    ];
    [done].into_iter().chain(remarks.into_iter().flatten()).collect()
}

/// Writes a value in words, such as "at most 2.50".
pub(super) fn worth(lang: Lang, bound: Bound, value: f64) -> String {
    bound.in_words(lang, value_text(lang, value))
}

/// The moves of the first tick, with the value or the mean that the search found for them.
struct Reply {
    line: Line,
    bound: Bound,
    value: f64,
}

struct Account<'a> {
    lang: Lang,
    game: &'a Match,
    tree: &'a Explored<'a>,
}

impl Account<'_> {
    fn finding(&self, way: Direction) -> Option<Finding> {
        self.tree.child(0, way).map(|node| self.tree.finding(node))
    }

    fn decision(&self, best: Direction) -> String {
        let (lang, way) = (self.lang, self.lang.label("direction", best));
        match self.finding(best).expect("the best move was searched") {
            Finding::Value(_, value) => {
                say!(lang, "best-move-is-worth", way, value = value_text(lang, value))
            }
            Finding::Sampled(tally) => {
                say!(
                    lang,
                    "best-move-was-tried",
                    way,
                    count = tally.visits,
                    value = value_text(lang, tally.mean())
                )
            }
        }
    }

    /// Says what the rivals do on the first tick of a line, such as "Red goes left".
    fn replies(&self, line: &[Direction]) -> Option<String> {
        let lang = self.lang;
        let reply = |(&seat, &way)| {
            format!("{} {}", snake_in_sentence(lang, self.game, seat), going(lang, way))
        };
        let replies = self.tree.model.seats.iter().zip(line).skip(1).map(reply);
        replies.reduce(|first, second| say!(lang, "both-replies", first, second))
    }

    fn fear(&self, best: Direction) -> String {
        let (lang, tree) = (self.lang, self.tree);
        if tree.model.seats.len() == 1 {
            return say!(lang, "fears-nobody");
        }
        let tried = self.tried_replies(vec![best]);
        let values = tried.iter().map(|it| it.value);
        let are_tied = matches!(values.minmax(), MinMax(least, most) if !is_above(most, least));
        match (tree.search.method, self.replies(&tree.continued(vec![best]))) {
            (Method::Mcts, _) if are_tied => say!(lang, "sampled-replies-are-alike"),
            _ if are_tied && tried.iter().all(|it| it.bound == Bound::Exactly) => {
                say!(lang, "replies-are-alike")
            }
            (Method::Expectimax, _) => {
                let worst = tried.iter().min_by(|a, b| a.value.total_cmp(&b.value));
                let Reply { line, value, .. } = worst.expect("a rival always has a move");
                let replies = self.replies(line).expect("every reply was searched");
                say!(lang, "averages-replies", replies, value = value_text(lang, *value))
            }
            (Method::Minimax, Some(replies)) if are_tied => {
                say!(lang, "replies-may-be-alike", replies)
            }
            (Method::Minimax, Some(replies)) => say!(lang, "fears-reply", replies),
            (Method::Mcts, Some(replies)) => say!(lang, "samples-reply", replies),
            (_, None) => say!(lang, "tried-no-reply"),
        }
    }

    /// Lists the replies to a line that the search tried on the first tick.
    fn tried_replies(&self, line: Line) -> Vec<Reply> {
        let Some(node) = self.tree.node_at(&line) else { return Vec::new() };
        if line.len() < self.tree.model.seats.len() {
            let onward = |&way| self.tried_replies([&line[..], &[way]].concat());
            return self.tree.moves(node).iter().flat_map(onward).collect();
        }
        let (bound, value) = match self.tree.finding(node) {
            Finding::Value(bound, value) => (bound, value),
            Finding::Sampled(tally) => (Bound::Exactly, tally.mean()),
        };
        vec![Reply { line, bound, value }]
    }

    /// Returns the number of ticks after which minimax expects to crash if it makes this move.
    fn crash(&self, way: Direction) -> Option<u32> {
        let end = self.tree.position(&self.tree.continued(vec![way]));
        (self.tree.search.method == Method::Minimax && end.me().has_crashed).then_some(end.ticks)
    }

    fn drawback(&self, way: Direction) -> String {
        let (lang, tree) = (self.lang, self.tree);
        match self.finding(way) {
            None if tree.moves(0).contains(&way) => say!(lang, "move-was-not-tried"),
            None if tree.model.world.is_floor(tree.model.start().me().head().step(way)) => {
                say!(lang, "move-hits-a-body")
            }
            None => say!(lang, "is-wall"),
            Some(Finding::Sampled(tally)) => {
                say!(
                    lang,
                    "move-was-tried",
                    count = tally.visits,
                    value = value_text(lang, tally.mean())
                )
            }
            Some(Finding::Value(bound, value)) => {
                let worth = worth(lang, bound, value);
                let replies = self.replies(&tree.continued(vec![way]));
                let verdict = match replies.filter(|_| tree.search.method == Method::Minimax) {
                    Some(replies) => say!(lang, "move-is-worth-if", worth, replies),
                    None => say!(lang, "move-is-worth", worth),
                };
                let crash = self.crash(way).map(|count| say!(lang, "line-ends-in-crash", count));
                [verdict].into_iter().chain(crash).join(", ")
            }
        }
    }
}
