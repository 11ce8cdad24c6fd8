//! What Why can say of an agent that searches the game tree. Values are checked by a plain search with no pruning.

use vivarium::ai::game_tree::{GameTree, Phase, Tally};
use vivarium::base::geometry::Direction;
use vivarium::games::snake::look_ahead::{Method, Model, Position, Searched};

use super::claims::Claim;
use super::witness::*;
use crate::game_trees::oracle;

const DEPTH: u32 = 3;

pub const SENTENCES: &[Claim] = &[
    ("~ looked # ~ ahead with …, and searched # ~.", |it, s| {
        number(s[1]) == ticks(it)
            && (s[3] == "alpha-beta") == (method(it) == Method::Minimax)
            && number(s[4]) > 0
    }),
    ("The match ends there.", |it, _| it.world().tick() + ticks(it) == it.world().rules().ticks),
    ("That count includes the shallower searches that it made first.", |it, _| {
        let Searched::DepthFirst(found) = &it.thought().look_ahead.as_ref().unwrap().searched
        else {
            return false;
        };
        found.states >= found.recording.visits.len() as u64
    }),
    (
        "Every reply that it tried has the same mean result, so it fears none in particular.",
        |it, _| {
            let tallies = replies(it, vec![own_move(it)]).into_iter().map(|line| tally(it, &line));
            let means = Vec::from_iter(tallies.filter(|it| it.visits > 0).map(Tally::mean));
            means.len() > 1 && means.iter().all(|mean| (mean - means[0]).abs() < 1e-6)
        },
    ),
    ("~ played # rollouts (random games) of up to # ~.", |it, s| {
        tally(it, &[]).visits == number(s[1]) && number(s[2]) == ticks(it)
    }),
    ("Going ~ is worth …, and no other move is worth more.", |it, s| {
        it.goes(s[0]) && is_near(value(it, &[way(s[0])]), s[1]) && is_near(value(it, &[]), s[1])
    }),
    ("Going ~ had # visits, with a mean result of …, and no other move had more.", |it, s| {
        let is_less = |&other: &Direction| tally(it, &[other]).visits <= number(s[1]);
        it.goes(s[0]) && is_tally(it, s[0], &s[1..]) && Direction::CLOCKWISE.iter().all(is_less)
    }),
    ("So it goes ~.", |it, s| it.goes(s[0])),
    ("No rival that it can see is near enough to matter, so it fears no reply.", |it, _| {
        let heads = it.world().snakes().iter().filter(|snake| snake.is_on_board());
        heads.filter(|snake| snake.head().manhattan(it.head()) <= 2 * DEPTH).count() == 1
    }),
    ("Every reply is worth the same to it, so it fears none in particular.", |it, _| {
        replies(it, vec![own_move(it)]).iter().all(|reply| is_as_bad_as_any(it, reply))
    }),
    (
        "No reply is worse for it than this one: …. The others may be just as bad, since alpha-beta left each as soon as it was known to be no worse.",
        |it, s| {
            replies(it, vec![own_move(it)]).len() > 1
                && is_as_bad_as_any(it, &line(it, own_move(it), s[0]))
        },
    ),
    ("The reply that it fears is this: …. No other reply is worse for it.", |it, s| {
        is_as_bad_as_any(it, &line(it, own_move(it), s[0]))
    }),
    (
        "That value is a mean over all the replies. The worst of them would leave it …: ….",
        |it, s| {
            let worst = line(it, own_move(it), s[1]);
            is_near(value(it, &worst), s[0]) && value(it, &worst) <= value(it, &worst[..1]) + 1e-9
        },
    ),
    ("The reply that it fears is the one that it tried most often: ….", |it, s| {
        let feared = line(it, own_move(it), s[0]);
        Direction::CLOCKWISE
            .iter()
            .all(|&other| tally(it, &[feared[0], other]).visits <= tally(it, &feared[..2]).visits)
    }),
    ("In the line of play that it expects, it crashes after # ~.", |it, s| {
        can_crash(&model(it), &after(it, &[own_move(it)]), number(s[0]))
    }),
];

pub const REJECTIONS: &[Claim] = &[
    ("going ~: a snake’s body is in the way", |it, s| {
        it.world().seat_at(it.beside(s[0])).is_some()
    }),
    ("going ~: it had # ~, with a mean result of …", |it, s| is_tally(it, s[0], &[s[1], s[3]])),
    ("going ~: it is worth …, and that line ends in a crash after # ~", |it, s| {
        is_worth(it, s[0], s[1]) && can_crash(&model(it), &after(it, &[way(s[0])]), number(s[2]))
    }),
    ("going ~: it is worth …", |it, s| is_worth(it, s[0], s[1])),
];

fn model<'a>(it: &'a Witness) -> Model<'a> {
    Model::new(it.world(), it.seat, DEPTH)
}

fn method(it: &Witness) -> Method {
    it.thought().look_ahead.as_ref().unwrap().method
}

fn ticks(it: &Witness) -> u32 {
    DEPTH.min(it.world().rules().ticks - it.world().tick())
}

fn own_move(it: &Witness) -> Direction {
    it.thought().order.unwrap()
}

/// Reads words such as "Red goes up and Blue goes left", which must name the rivals in their order.
fn line(it: &Witness, first: Direction, replies: &str) -> Vec<Direction> {
    let reply = |(words, &seat): (&str, &usize)| {
        let (name, direction) = words.split_once(" goes ").unwrap();
        assert_eq!(seat_of(name), seat);
        way(direction)
    };
    [first]
        .into_iter()
        .chain(replies.split(" and ").zip(&model(it).seats[1..]).map(reply))
        .collect()
}

fn after(it: &Witness, line: &[Direction]) -> Position {
    line.iter().fold(model(it).start(), |position, &way| model(it).result(&position, way))
}

fn value(it: &Witness, line: &[Direction]) -> f64 {
    let levels = model(it).levels(DEPTH) - line.len() as u32;
    oracle::value(&model(it), &after(it, line), levels, method(it) == Method::Expectimax)
}

/// Lists every way in which the rivals can complete the first tick of a line.
fn replies(it: &Witness, line: Vec<Direction>) -> Vec<Vec<Direction>> {
    if line.len() == model(it).seats.len() {
        return vec![line];
    }
    let ways = model(it).moves(&after(it, &line)).into_iter();
    ways.flat_map(|way| replies(it, [&line[..], &[way]].concat())).collect()
}

fn is_as_bad_as_any(it: &Witness, line: &[Direction]) -> bool {
    (value(it, line) - value(it, &line[..1])).abs() < 1e-9
}

fn figure(text: &str) -> f64 {
    text.replace('−', "-").parse().unwrap()
}

fn is_near(value: f64, text: &str) -> bool {
    (value - figure(text)).abs() < 0.0051
}

/// Checks words such as "at most 2.50 if Red goes up".
fn is_worth(it: &Witness, direction: &str, words: &str) -> bool {
    let (worth, line) = match words.split_once(" if ") {
        Some((worth, replies)) => (worth, line(it, way(direction), replies)),
        None => (words, vec![way(direction)]),
    };
    match worth.strip_prefix("at most ") {
        Some(bound) => value(it, &line) < figure(bound) + 0.0051,
        None => is_near(value(it, &line), worth),
    }
}

fn can_crash(model: &Model, position: &Position, ticks: u32) -> bool {
    let goes_on = |way| can_crash(model, &model.result(position, way), ticks);
    if position.ticks == ticks {
        position.me().has_crashed
    } else {
        model.moves(position).into_iter().any(goes_on)
    }
}

/// Counts the rollouts that began with these moves inside the tree, from the record of each rollout.
fn tally(it: &Witness, line: &[Direction]) -> Tally {
    let Searched::MonteCarlo(tree) = &it.thought().look_ahead.as_ref().unwrap().searched else {
        panic!()
    };
    let rollouts = (0..tree.rollouts.len())
        .filter(|&it| tree.moves_at(it, Phase::Expansion).starts_with(line));
    Tally {
        visits: rollouts.clone().count() as u32,
        total: rollouts.map(|it| tree.rollouts[it].value).sum(),
    }
}

fn is_tally(it: &Witness, direction: &str, said: &[&str]) -> bool {
    let tally = tally(it, &[way(direction)]);
    tally.visits == number(said[0]) && is_near(tally.mean(), said[1])
}
