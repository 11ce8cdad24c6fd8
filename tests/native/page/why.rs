//! Each claim of Snake's Why tab is checked against the board, the search and the messages.
//!
//! The test reads the English text, as a student does. A sentence that it does not know fails it.

use std::collections::{BTreeMap, BTreeSet, VecDeque};
use std::sync::LazyLock;

use rayon::prelude::*;
use regex::Regex;
use vivarium::ai::logic::Fact;
use vivarium::ai::tree::{Kind, Status};
use vivarium::base::geometry::{Cell, Direction};
use vivarium::base::language::Lang;
use vivarium::base::named::Named;
use vivarium::games::snake::Team;
use vivarium::games::snake::agents::{Danger, Destination, Letter, Message, MoveReason, Thought};
use vivarium::games::snake::rules::{Food, LENGTH, World};
use vivarium::games::snake::screen::SnakeView;
use vivarium::sim::Game;
use vivarium::ui::match_screen::{Inspectable, ShownMatch};

use crate::common::page::*;

const NAMES: [&str; 4] = ["Red", "Yellow", "Blue", "Green"];
/// An ordinary thought is checked once in this many ticks, since each explanation costs another thought.
const USUAL_GAP: u32 = 12;

/// What is known of one snake on one tick, apart from its explanation.
struct Witness<'a> {
    seat: usize,
    shown: &'a SnakeView,
    /// The board and everybody's thoughts on each tick so far.
    past: &'a [(World, Vec<Thought>)],
}

/// A claim's words, in which `#` is a number, `@` a cell, `~` a word, and `…` anything.
type Claim = (&'static str, fn(&Witness, &[&str]) -> bool);

const SENTENCES: &[Claim] = &[
    ("~ has crashed, and waits to come back.", |it, _| !it.world().snakes()[it.seat].is_on_board()),
    ("~’s tree found no destination that it can reach.", |it, _| {
        it.thought().memory.intent.is_none()
    }),
    ("~ goes for the ~ at @, the nearest food on offer (…).", |it, s| {
        it.chose_best(s, |it, world, food| {
            world.distance(world.snakes()[it.seat].head(), food.at) as i32
        })
    }),
    ("~ goes for the ~ at @, the richest food on offer (…).", |it, s| {
        it.chose_best(s, |_, _, food| -food.value)
    }),
    ("~ goes for the ~ at @, the food on offer that is nearest to the player (…).", |it, s| {
        it.chose_best(s, |_, world, food| world.distance(world.snakes()[0].head(), food.at) as i32)
    }),
    ("~ goes for the ~ at @, which promises the most points a step (…).", |it, s| {
        it.heads_for_food(s[1], s[2]) && it.chose(s[3]) && it.thought().looks_ahead()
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
    ("~ called for help, so ~ heads for …, beside the player’s way (…).", |it, s| {
        let (calls, thoughts) =
            (&it.decision().1[it.seat].received, it.past.iter().map(|it| &it.1[seat_of(s[0])]));
        let was_sent = |letter: &Letter| {
            letter.message == Message::Call && thoughts.clone().any(|it| it.sent.contains(letter))
        };
        it.heads_for(s[2]) && it.chose(s[3]) && it.is_chasing() && calls.iter().any(was_sent)
    }),
    (
        "No food is worth the trip, so ~ heads for …, where most new food would be its own (…).",
        |it, s| it.heads_for(s[1]) && it.chose(s[2]),
    ),
    ("~ heads for …, which leaves the player no way out (…).", |it, s| {
        it.heads_for(s[1]) && it.chose(s[2])
    }),
    (
        "~ heads for …, which its rules want most of the cells that it can reach (…).",
        |it, s| it.heads_for(s[1]) && it.chose(s[2]) && it.wants_most(cell(s[1])),
    ),
    ("It would have taken the ~ at @, but ~ claimed it on tick #.", |it, s| {
        it.was_claimed(cell(s[1]), s[2], s[3])
    }),
    ("It would have taken the ~ at @, but no path leads there.", |it, s| {
        it.had_no_path(cell(s[1]))
    }),
    (
        "To keep the match close it wanted … a tick on the player, and it has learnt that this strategy comes nearest.",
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
    ("That rests on …: ~ told ~ on tick #.", |it, s| {
        it.past[number(s[3]) as usize].1[seat_of(s[1])].told.iter().any(|letter| {
            letter.to == it.seat
                && format!("{:?}", letter.message)
                    .contains(&format!("{:?}", Fact::read(s[0]).unwrap()))
        })
    }),
    ("That rests on …: ~ remembers it from tick #.", |it, s| {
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
            it.thought().looks_ahead() || it.steps_from(it.head()) == Some(number(s[2]));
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
    ("A novice’s attention wanders, so whatever the plan, it goes ~.", |it, s| {
        it.goes(s[0]) && it.seat == 0 && it.world().snakes()[0].heading == way(s[0])
    }),
];

/// What was turned down, then a colon, then the reason.
const REJECTIONS: &[Claim] = &[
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
            && (it.thought().looks_ahead() || it.needs_at_least(s[0], number(s[2])))
    }),
    ("going ~: …, but not on its path", |it, s| {
        it.is_as_free(s[0], s[1]) && it.thought().path[1] != it.beside(s[0])
    }),
    ("going ~: …, but not its first choice", |it, s| {
        it.is_as_free(s[0], s[1]) && it.thought().path.is_empty()
    }),
    ("going ~: a pocket, with room for only # ~", |it, s| {
        it.has_danger(s[0], Danger::Pocket(number(s[1]) as usize))
    }),
    ("going ~: another snake could close the way after # ~", |it, s| {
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
    ("going ~: a teammate is about to enter", |it, _| {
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
    ("the ~ at @: promises only … points a step", |it, s| {
        it.decision_now().0.food_at(cell(s[1])).is_some()
    }),
    ("the ~ at @: no nearer when it chose, at a distance of #", |it, s| {
        it.is_no_nearer(it.seat, cell(s[1]), number(s[2]))
    }),
    ("the ~ at @: no nearer to the player when it chose, at a distance of #", |it, s| {
        it.is_no_nearer(0, cell(s[1]), number(s[2]))
    }),
    ("the ~ at @: no richer: it is worth #", |it, s| {
        it.decision().0.food_at(cell(s[1])).unwrap().value == number(s[2]) as i32
            && it.chosen_food().value >= number(s[2]) as i32
    }),
    ("the ~ at @: wanted too, as …", |it, s| it.believes(s[2])),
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

static PATTERNS: LazyLock<BTreeMap<&str, Regex>> = LazyLock::new(|| {
    let pattern = |words: &str| {
        let holes = [(r"\#", r"(\d+)"), ("@", r"(\(\d+,\d+\))"), (r"\~", r"(\w+)"), ("…", "(.+?)")];
        let pattern = holes
            .iter()
            .fold(regex::escape(words), |it, (hole, filling)| it.replace(hole, filling));
        Regex::new(&format!("^{pattern}$")).unwrap()
    };
    SENTENCES.iter().chain(REJECTIONS).map(|claim| (claim.0, pattern(claim.0))).collect()
});

fn number(text: &str) -> u32 {
    text.parse().unwrap()
}

fn cell(text: &str) -> Cell {
    let (x, y) = text.trim_matches(['(', ')']).split_once(',').unwrap();
    Cell::new(number(x) as i32, number(y) as i32)
}

fn way(name: &str) -> Direction {
    Direction::from_name(name).unwrap()
}

fn seat_of(name: &str) -> usize {
    NAMES.iter().position(|&it| it == name).unwrap()
}

fn has_call(letters: &[Letter]) -> bool {
    letters.iter().any(|it| it.message == Message::Call)
}

impl Witness<'_> {
    fn world(&self) -> &World {
        self.shown.game().world()
    }

    fn thought(&self) -> &Thought {
        &self.shown.thoughts()[self.seat]
    }

    fn head(&self) -> Cell {
        self.world().snakes()[self.seat].head()
    }

    fn beside(&self, name: &str) -> Cell {
        self.head().step(way(name))
    }

    /// The tick on which the snake chose its destination.
    fn decision(&self) -> &(World, Vec<Thought>) {
        &self.past[self.thought().memory.intent.unwrap().since as usize]
    }

    /// The tick on which the snake last weighed its choice.
    fn decision_now(&self) -> &(World, Vec<Thought>) {
        if self.thought().has_reconsidered { self.past.last().unwrap() } else { self.decision() }
    }

    fn chose(&self, when: &str) -> bool {
        let tick =
            when.strip_prefix("chosen on tick ").map_or(self.world().tick(), number) as usize;
        let intent = |tick: usize| self.past[tick].1[self.seat].memory.intent;
        intent(tick) == self.thought().memory.intent
            && (tick == 0 || intent(tick - 1) != intent(tick))
    }

    /// Compares with the order that the match really gives.
    fn goes(&self, name: &str) -> bool {
        self.shown.game().clone().decide()[self.seat] == way(name)
    }

    fn heads_for(&self, place: &str) -> bool {
        match (self.thought().path.last(), self.thought().memory.intent.unwrap().destination) {
            (Some(&end), _) | (None, Destination::Cell(end)) => end == cell(place),
            (None, _) => place.contains("no path"),
        }
    }

    fn heads_for_food(&self, metal: &str, place: &str) -> bool {
        let food = self.world().food_at(cell(place)).unwrap();
        ["bronze", "silver", "gold"][food.value as usize / 2] == metal
            && food.id == self.chosen_food().id
            && self.thought().path.last().is_none_or(|&end| end == food.at)
    }

    fn chosen_food(&self) -> Food {
        let Destination::Food(id) = self.thought().memory.intent.unwrap().destination else {
            panic!("it is not after food")
        };
        self.decision().0.food_by_id(id).unwrap()
    }

    /// Every piece of a lower rank must have been claimed, or out of reach.
    fn chose_best(&self, said: &[&str], rank: fn(&Self, &World, &Food) -> i32) -> bool {
        let (world, thoughts) = self.decision();
        let mut better = world
            .food()
            .iter()
            .filter(|it| rank(self, world, it) < rank(self, world, &self.chosen_food()));
        self.heads_for_food(said[1], said[2])
            && self.chose(said[3])
            && better.all(|it| {
                thoughts[self.seat].memory.claim_on(it.id).is_some() || self.had_no_path(it.at)
            })
    }

    fn is_no_nearer(&self, seat: usize, food: Cell, distance: u32) -> bool {
        let head = self.decision().0.snakes()[seat].head();
        head.manhattan(food) == distance && head.manhattan(self.chosen_food().at) <= distance
    }

    fn is_chasing(&self) -> bool {
        matches!(self.thought().memory.intent.unwrap().destination, Destination::Player { .. })
    }

    fn is_in_quietest_quarter(&self) -> bool {
        let Destination::Cell(place) = self.thought().memory.intent.unwrap().destination else {
            return false;
        };
        let (world, quarter) = (&self.decision().0, |cell: Cell| (cell.x / 10, cell.y / 10));
        let is_seen = |head: Cell| {
            self.shown
                .game()
                .sight_of(self.seat)
                .is_none_or(|sight| world.sees(self.seat, sight, head))
        };
        let others = world
            .snakes()
            .iter()
            .enumerate()
            .filter(|&(seat, it)| seat != self.seat && it.is_on_board() && is_seen(it.head()));
        let heads_in =
            |wanted| others.clone().filter(|(_, it)| quarter(it.head()) == wanted).count();
        itertools::iproduct!(0..2, 0..2).all(|other| heads_in(quarter(place)) <= heads_in(other))
    }

    /// Finds the latest claim on this cell that the teammate has sent to this snake.
    fn claim_of(&self, food: Cell, name: &str) -> Option<&Letter> {
        let until = &self.past[..=self.decision_now().0.tick() as usize];
        let mut sent = until.iter().flat_map(|it| &it.1[seat_of(name)].sent);
        sent.rfind(|it| {
            it.to == self.seat
                && matches!(it.message, Message::Claim(it) if it.at == food)
                && until.iter().any(|past| past.1[self.seat].received.contains(it))
        })
    }

    fn was_claimed(&self, food: Cell, name: &str, tick: &str) -> bool {
        self.claim_of(food, name).is_some_and(|it| it.sent == number(tick))
    }

    /// An expert's search has its own idea of what is blocked, so only a plain agent's is repeated here.
    fn had_no_path(&self, food: Cell) -> bool {
        let (world, thoughts) = self.decision_now();
        thoughts[self.seat].looks_ahead()
            || steps_between(world, self.seat, world.snakes()[self.seat].head(), food).is_none()
    }

    fn has_failed_to_move(&self) -> bool {
        let tree = &self.shown.game().agent(self.seat).unwrap().tree;
        let is_move = |node: usize| matches!(tree.nodes[node].kind, Kind::Leaf(leaf) if leaf.name == "MoveToDestination");
        self.thought()
            .trace
            .0
            .iter()
            .any(|visit| is_move(visit.node) && visit.status == Some(Status::Failure))
    }

    fn steps_from(&self, from: Cell) -> Option<u32> {
        steps_between(
            &self.shown.game().view_of(self.seat),
            self.seat,
            from,
            *self.thought().path.last().unwrap(),
        )
    }

    fn needs_at_least(&self, name: &str, steps: u32) -> bool {
        let (first, goal) = (self.beside(name), *self.thought().path.last().unwrap());
        let rest = if self.thought().looks_ahead() {
            Some(first.manhattan(goal))
        } else {
            self.steps_from(first)
        };
        rest.is_none_or(|rest| 1 + rest >= steps)
    }

    fn free_ways(&self) -> Vec<Direction> {
        self.world().snakes()[self.seat]
            .choices()
            .into_iter()
            .filter(|&it| self.world().is_free(self.head().step(it)))
            .collect()
    }

    fn is_as_free(&self, name: &str, state: &str) -> bool {
        let cell = self.beside(name);
        match self.world().seat_at(cell) {
            None => state == "free" && self.world().is_free(cell),
            Some(seat) => {
                state.contains("tail") && self.world().snakes()[seat].body().last() == Some(&cell)
            }
        }
    }

    fn has_danger(&self, name: &str, danger: Danger) -> bool {
        self.thought().dangers.contains(&(way(name), Some(danger)))
    }

    fn believes(&self, fact: &str) -> bool {
        self.thought().beliefs.as_ref().unwrap().model.find(&Fact::read(fact).unwrap()).is_some()
    }

    fn believes_in_food(&self, cell: Cell) -> bool {
        self.thought().beliefs.as_ref().unwrap().food().any(|it| it.1 == cell)
    }

    fn wants_most(&self, chosen: Cell) -> bool {
        let (wants, world) = (
            Vec::from_iter(self.thought().beliefs.as_ref().unwrap().wants()),
            self.shown.game().view_of(self.seat),
        );
        let strength = wants.iter().filter(|it| it.1 == chosen).map(|it| it.2).max().unwrap();
        wants.iter().all(|&(_, cell, other)| {
            other <= strength
                || !world.is_free(cell)
                || steps_between(&world, self.seat, self.head(), cell).is_none()
        })
    }

    /// Returns the claim that the text makes, after checking it.
    fn check(&self, text: &str, claims: &[Claim]) -> Result<&'static str, String> {
        let fitting = |claim: &Claim| Some((*claim, PATTERNS[claim.0].captures(text)?));
        let ((words, is_true), said) =
            claims.iter().find_map(fitting).ok_or(format!("unknown: {text}"))?;
        let said = Vec::from_iter(said.iter().skip(1).flatten().map(|it| it.as_str()));
        if is_true(self, &said) { Ok(words) } else { Err(format!("false: {text}")) }
    }
}

/// Counts steps over free cells by breadth-first search. A snake cannot begin by turning back.
fn steps_between(world: &World, seat: usize, from: Cell, to: Cell) -> Option<u32> {
    let me = &world.snakes()[seat];
    let (mut queue, mut seen) = (VecDeque::from([(from, 0)]), vec![false; world.grid().area()]);
    while let Some((cell, steps)) = queue.pop_front() {
        if cell == to {
            return Some(steps);
        }
        for way in Direction::CLOCKWISE
            .into_iter()
            .filter(|&way| cell != me.head() || way != me.heading.opposite())
        {
            let next = cell.step(way);
            if world.is_free(next) && !std::mem::replace(&mut seen[world.grid().index(next)], true)
            {
                queue.push_back((next, steps + 1));
            }
        }
    }
    None
}

/// Returns each claim that was checked, or what was wrong with it.
fn check_match(team: &str, seed: u32) -> Vec<Result<&'static str, String>> {
    let player = ["nearest", "novice"][seed as usize % 2];
    let sight = if ["gossip", "reasoner"].contains(&team) { "&sight=5" } else { "" };
    let query = format!("team={team}&player={player}&seed={seed}{sight}");
    let (mut shown, mut past, mut checked) = (snake(&open(&query)).clone(), Vec::new(), Vec::new());
    while !shown.is_over() {
        past.push((shown.game().world().clone(), shown.thoughts().to_vec()));
        for (seat, thought) in shown.thoughts().iter().enumerate() {
            let is_unusual = thought.reason != MoveReason::Path
                || has_call(&thought.sent)
                || has_call(&thought.received)
                || !thought.abandoned.is_empty();
            if !is_unusual && !(shown.tick() + seed).is_multiple_of(USUAL_GAP) {
                continue;
            }
            let (witness, why) =
                (Witness { seat, shown: &shown, past: &past }, shown.why(Lang::En, seat).unwrap());
            let sentences = why.sentences.iter().map(|it| witness.check(it, SENTENCES));
            let rejections = why
                .rejected
                .iter()
                .map(|(what, why)| witness.check(&format!("{what}: {why}"), REJECTIONS));
            let is_silent =
                has_call(&thought.sent) && !why.sentences.concat().contains("called the team");
            let results = sentences
                .chain(rejections)
                .chain(is_silent.then(|| Err("its call is not mentioned".into())));
            checked.extend(results.map(|it| {
                it.map_err(|fault| {
                    format!("?{query}&tick={}&agent={seat}&inspect=why {fault}", shown.tick())
                })
            }));
        }
        shown.step();
    }
    checked
}

#[test]
fn every_claim_of_every_team_holds_over_fifty_seeds() {
    let matches = Vec::from_iter(itertools::iproduct!(Team::NAMES, 1..=50));
    let checked: Vec<_> =
        matches.into_par_iter().flat_map(|(team, seed)| check_match(team, seed)).collect();
    let faults = Vec::from_iter(checked.iter().filter_map(|it| it.as_ref().err()));

    assert!(
        faults.is_empty(),
        "{} claims fail, such as {:#?}",
        faults.len(),
        &faults[..faults.len().min(10)]
    );
    let met = BTreeSet::from_iter(checked.iter().flatten());
    println!("{} claims of {} kinds", checked.len(), met.len());
    assert_eq!(
        Vec::from_iter(PATTERNS.keys().filter(|it| !met.contains(it))),
        [] as [&&str; 0],
        "these were never made"
    );
}

#[test]
fn a_lapse_a_detour_and_a_call_that_came_to_nothing_are_told_as_they_are() {
    let lapse = said(&open("seed=2&team=gang-up&player=novice&tick=90&agent=red&inspect=why"));
    assert!(lapse.contains("going left the first step of its path"), "{lapse}");
    let detour = said(&open("seed=5&player=nearest&tick=174&agent=green&inspect=why"));
    assert!(
        detour.contains("no path that way shorter than 9 steps") && !detour.contains("at least 7"),
        "{detour}"
    );
    let call = (1..4).map(|agent| {
        said(&open(&format!("seed=5&player=nearest&tick=104&agent={agent}&inspect=why")))
    });
    assert_eq!(
        call.filter(|it| it.contains("gave up the strategy “gang up”")
            && it.contains("just called the team"))
            .count(),
        1
    );
}
