//! Every sentence that Why can say, with what must hold for it to be true.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use regex::Regex;
use vivarium::ai::logic::Fact;
use vivarium::ai::tree::{Kind, Status};
use vivarium::games::snake::agents::{Danger, Drawback, Letter, Message, Thought};
use vivarium::games::snake::rules::LENGTH;
use vivarium::ui::match_screen::ShownMatch;

use super::witness::*;

/// A claim's words, in which `#` is a number, `@` a cell, `~` a word, and `…` anything.
pub type Claim = (&'static str, fn(&Witness, &[&str]) -> bool);

pub const SENTENCES: &[Claim] = &[
    ("~ has crashed, and waits to come back.", |it, _| !it.world().snakes()[it.seat].is_on_board()),
    ("~’s tree found no destination that it can reach.", |it, _| {
        it.thought().memory.intent.is_none()
    }),
    ("~ goes for the ~ at @, the nearest available food (…).", |it, s| {
        it.chose_best(s, |it, world, food| {
            world.distance(world.snakes()[it.seat].head(), food.at) as i32
        })
    }),
    ("~ goes for the ~ at @, the most valuable food available (…).", |it, s| {
        it.chose_best(s, |_, _, food| -food.value)
    }),
    ("~ goes for the ~ at @, the available food that is nearest to the player (…).", |it, s| {
        it.chose_best(s, |_, world, food| world.distance(world.snakes()[0].head(), food.at) as i32)
    }),
    ("~ goes for the ~ at @, which has the highest utility (…).", |it, s| {
        it.heads_for_food(s[1], s[2]) && it.chose(s[3]) && it.thought().has_forecast()
    }),
    (
        "It gave that food a utility of …, at # ~ and with a #% chance of getting there first.",
        |it, s| {
            let others =
                it.decision_now().1[it.seat].passed_over.iter().filter_map(|other| match other.1 {
                    Drawback::PromisesOnly(prospect) => Some(prospect.utility),
                    _ => None,
                });
            it.is_plausible(it.chosen_food().at, s)
                && others.fold(0.0, f64::max) <= s[0].parse::<f64>().unwrap() + 0.006
        },
    ),
    ("Utility is roughly chance × points ÷ steps, and is raised by …", |it, _| {
        it.thought().has_forecast()
    }),
    ("~ heads for …, in the quietest quarter of the board (…).", |it, s| {
        it.heads_for(s[1]) && it.chose(s[2]) && it.is_in_quietest_quarter()
    }),
    ("~ heads for …, to cut the player off (…).", |it, s| {
        it.heads_for(s[1]) && it.chose(s[2]) && it.is_chasing()
    }),
    ("~ has called the team, and heads for … to cut the player off (…).", |it, s| {
        it.heads_for(s[1])
            && it.chose(s[2])
            && it.is_chasing()
            && has_call(&it.decision().1[it.seat].sent)
    }),
    ("~ called for help, so ~ heads for …, beside the player’s route (…).", |it, s| {
        let (calls, thoughts) =
            (&it.decision().1[it.seat].received, it.past.iter().map(|it| &it.1[seat_of(s[0])]));
        let was_sent = |letter: &Letter| {
            letter.message == Message::Call && thoughts.clone().any(|it| it.sent.contains(letter))
        };
        it.heads_for(s[2]) && it.chose(s[3]) && it.is_chasing() && calls.iter().any(was_sent)
    }),
    (
        "No food is worth the trip, so ~ heads for …, where it would be first to reach the most new food (…).",
        |it, s| it.heads_for(s[1]) && it.chose(s[2]),
    ),
    ("~ heads for …, which leaves the player no way out (…).", |it, s| {
        it.heads_for(s[1]) && it.chose(s[2])
    }),
    ("~ heads for …, the reachable cell that its rules rank highest (…).", |it, s| {
        it.heads_for(s[1]) && it.chose(s[2]) && it.wants_most(cell(s[1]))
    }),
    ("It would have taken the ~ at @, but ~ claimed it on tick #.", |it, s| {
        it.was_claimed(cell(s[1]), s[2], s[3])
    }),
    ("It would have taken the ~ at @, but no path leads there.", |it, s| {
        it.had_no_path(cell(s[1]))
    }),
    (
        "To keep the match close, it wanted to gain … per tick on the player, and it has learnt that this strategy comes closest to that.",
        |it, _| it.thought().memory.experience.is_some(),
    ),
    (
        "On this tick it gave up the strategy “…”, because no path led to that destination.",
        |it, _| it.has_failed_to_move(),
    ),
    (
        "It has just called the team for help, although it is not blocking the player itself.",
        |it, _| has_call(&it.thought().sent),
    ),
    ("It believes …(…).", |it, s| it.believes(&format!("{}({})", s[0], s[1]))),
    ("The food at @ is worth #, at a distance of #.", |it, s| {
        it.believes_in_food(cell(s[0])) && it.head().manhattan(cell(s[0])) == number(s[2])
    }),
    ("The spot @ is at a distance of #, and has not been looked at since tick #.", |it, s| {
        it.head().manhattan(cell(s[0])) == number(s[1])
    }),
    ("This belief depends on …: ~ told ~ on tick #.", |it, s| {
        it.past[number(s[3]) as usize].1[seat_of(s[1])].told.iter().any(|letter| {
            letter.to == it.seat
                && format!("{:?}", letter.message)
                    .contains(&format!("{:?}", Fact::read(s[0]).unwrap()))
        })
    }),
    ("This belief depends on …: ~ remembers it from tick #.", |it, s| {
        it.believes(s[0]) && it.past[number(s[2]) as usize].1[it.seat].beliefs.is_some()
    }),
    ("That food is no longer there.", |it, _| {
        it.thought().path.last().is_none_or(|&cell| {
            it.thought().beliefs.as_ref().unwrap().food().any(|(_, at, value)| {
                at == cell && it.world().food_at(cell).map(|it| it.value) != Some(value)
            })
        })
    }),
    ("It sees only # steps from its head.", |it, s| it.shown.setup().sight == Some(number(s[0]))),
    ("A* expanded # ~ and found a path of # ~, so it goes ~.", |it, s| {
        let Thought { search, path, .. } = it.thought();
        let is_shortest =
            it.thought().has_forecast() || it.steps_from(it.head()) == Some(number(s[2]));
        search.expansions().count() == number(s[0]) as usize
            && path.len() - 1 == number(s[2]) as usize
            && path[1] == it.head().step(way(s[4]))
            && it.goes(s[4])
            && is_shortest
    }),
    ("With no path to follow, it takes the first free cell, and goes ~.", |it, s| {
        it.goes(s[0]) && it.thought().path.is_empty() && it.free_ways().first() == Some(&way(s[0]))
    }),
    ("With no safe path there, it takes its safest move, and goes ~.", |it, s| {
        it.goes(s[0])
            && it.thought().path.is_empty()
            && it.thought().dangers.contains(&(way(s[0]), None))
    }),
    ("Every cell around it is blocked, so it just goes ~.", |it, s| {
        it.goes(s[0]) && it.free_ways().is_empty()
    }),
    ("The novice is sometimes distracted, so whatever its plan was, it goes ~.", |it, s| {
        it.goes(s[0]) && it.seat == 0 && it.world().snakes()[0].heading == way(s[0])
    }),
];

/// What was turned down, then a colon, then the reason.
pub const REJECTIONS: &[Claim] = &[
    ("going ~: the wall", |it, s| !it.world().is_floor(it.beside(s[0]))),
    ("going ~: blocked: ~", |it, s| it.world().seat_at(it.beside(s[0])) == Some(seat_of(s[1]))),
    ("going ~: the first step of its path, which it does not take on this tick", |it, s| {
        it.thought().path[1] == it.beside(s[0]) && !it.goes(s[0])
    }),
    ("going ~: …, but a path that way would be longer, with at least # steps", |it, s| {
        it.is_as_free(s[0], s[1])
            && number(s[2]) as usize >= it.thought().path.len()
            && it.needs_at_least(s[0], number(s[2]))
    }),
    ("going ~: …, but A* found no path that way shorter than # ~", |it, s| {
        it.is_as_free(s[0], s[1])
            && number(s[2]) as usize == it.thought().path.len() - 1
            && (it.thought().has_forecast() || it.needs_at_least(s[0], number(s[2])))
    }),
    ("going ~: …, but not on its path", |it, s| {
        it.is_as_free(s[0], s[1]) && it.thought().path[1] != it.beside(s[0])
    }),
    ("going ~: …, but not its first choice", |it, s| {
        it.is_as_free(s[0], s[1]) && it.thought().path.is_empty()
    }),
    ("going ~: an enclosed space, with room for only # ~", |it, s| {
        it.has_danger(s[0], Danger::Pocket(number(s[1]) as usize))
    }),
    ("going ~: another snake could block the way after # ~", |it, s| {
        it.has_danger(s[0], Danger::Closable(number(s[1]) as usize))
    }),
    ("going ~: another head could take that cell", |it, s| {
        let mut others =
            it.world().snakes().iter().enumerate().filter(|&(seat, _)| seat != it.seat);
        others.any(|(_, other)| {
            if other.is_on_board() {
                other.head().manhattan(it.beside(s[0])) == 1
            } else {
                other.start.cell.manhattan(it.beside(s[0])) <= 1
            }
        })
    }),
    ("going ~: a teammate is about to enter that cell", |it, _| {
        it.world().team().any(|seat| it.thought().memory.path_from(seat).is_some())
    }),
    ("the ~ at @: ~ claimed it on tick #", |it, s| it.was_claimed(cell(s[1]), s[2], s[3])),
    ("the ~ at @: ~ has announced a path to it, and is better placed", |it, s| {
        let letter = it.decision_now().1[it.seat].memory.path_from(seat_of(s[2])).unwrap();
        let (world, thoughts) = &it.past[letter.sent as usize];
        let (teammate, first_step) = (
            &thoughts[letter.from],
            world.snakes()[letter.from].head().step(thoughts[letter.from].order.unwrap()),
        );
        teammate.sent.contains(letter)
            && (teammate.path.contains(&cell(s[1])) || first_step == cell(s[1]))
    }),
    ("the ~ at @: ~ is nearer, and seems to be heading for it", |it, s| {
        let body = it.decision_now().0.snakes()[seat_of(s[2])].body();
        body[0].manhattan(cell(s[1])) <= body[1].manhattan(cell(s[1]))
    }),
    ("the ~ at @: no path leads there", |it, s| it.had_no_path(cell(s[1]))),
    ("the ~ at @: the match ends before it could get there", |it, s| {
        // A detour around a snake takes fewer steps than twice its length.
        it.world().rules().ticks - it.world().tick()
            < it.head().manhattan(cell(s[1])) + 2 * LENGTH as u32
    }),
    (
        "the ~ at @: a utility of only …, at # ~ and with a #% chance of getting there first",
        |it, s| it.is_plausible(cell(s[1]), &s[2..]),
    ),
    ("the ~ at @: no nearer when the choice was made, at a distance of #", |it, s| {
        it.is_no_nearer(it.seat, cell(s[1]), number(s[2]))
    }),
    (
        "the ~ at @: no nearer to the player when the choice was made, at a distance of #",
        |it, s| it.is_no_nearer(0, cell(s[1]), number(s[2])),
    ),
    ("the ~ at @: no more valuable: it is worth #", |it, s| {
        it.decision().0.food_at(cell(s[1])).unwrap().value == number(s[2]) as i32
            && it.chosen_food().value >= number(s[2]) as i32
    }),
    ("the ~ at @: also wanted, because of …", |it, s| it.believes(s[2])),
    ("the ~ at @: The condition not … fails. …", |it, s| it.believes(s[2])),
    ("branch “…”: ~ was false", |it, s| {
        let tree = &it.shown.game().agent(it.seat).unwrap().tree;
        let is_it =
            |node: usize| matches!(tree.nodes[node].kind, Kind::Leaf(leaf) if leaf.name == s[1]);
        it.decision_now().1[it.seat]
            .trace
            .0
            .iter()
            .any(|visit| is_it(visit.node) && visit.status == Some(Status::Failure))
    }),
];

pub static PATTERNS: LazyLock<BTreeMap<&str, Regex>> = LazyLock::new(|| {
    let pattern = |words: &str| {
        let holes = [(r"\#", r"(\d+)"), ("@", r"(\(\d+,\d+\))"), (r"\~", r"(\w+)"), ("…", "(.+?)")];
        let pattern = holes
            .iter()
            .fold(regex::escape(words), |it, (hole, filling)| it.replace(hole, filling));
        Regex::new(&format!("^{pattern}$")).unwrap()
    };
    let of_searches = super::look_ahead::SENTENCES.iter().chain(super::look_ahead::REJECTIONS);
    SENTENCES
        .iter()
        .chain(REJECTIONS)
        .chain(of_searches)
        .chain(super::learnt::SENTENCES.iter().chain(super::learnt::REJECTIONS))
        .map(|claim| (claim.0, pattern(claim.0)))
        .collect()
});

/// Returns the claim that the text makes, after checking it.
pub fn check(witness: &Witness, text: &str, claims: &[Claim]) -> Result<&'static str, String> {
    let fitting = |claim: &Claim| Some((*claim, PATTERNS[claim.0].captures(text)?));
    let ((words, is_true), said) =
        claims.iter().find_map(fitting).ok_or(format!("unknown: {text}"))?;
    let said = Vec::from_iter(said.iter().skip(1).flatten().map(|it| it.as_str()));
    if is_true(witness, &said) { Ok(words) } else { Err(format!("false: {text}")) }
}
