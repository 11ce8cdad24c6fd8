//! What a search expects, drawn on the board: a line of play, and the position that a node stands for.

use itertools::Itertools;

use super::board::Board;
use super::overlays::{MOST_SEARCHES, lane_of};
use super::{Overlay, colour_of};
use crate::base::geometry::{Direction, Point};
use crate::games::snake::look_ahead::view::{Explored, Focus, LOOK_AHEAD};
use crate::games::snake::look_ahead::{Model, Position};
use crate::games::snake::rules::{LENGTH, Seat};
use crate::say;
use crate::ui::Colour;

impl Board<'_> {
    /// Draws the position of the node that is chosen in the Look-ahead tab, in place of the present.
    /// Returns false, and draws nothing, if no node is chosen.
    pub(super) fn future(&mut self) -> bool {
        let (seat, shown) = (self.state.inspected, self.shown);
        let is_open = self.state.tab == LOOK_AHEAD;
        let Some(search) = is_open.then(|| shown.thoughts()[seat].look_ahead.as_ref()).flatten()
        else {
            return false;
        };
        let world = shown.game().view_of(seat);
        let mut tree = Explored::new(&world, seat, search);
        let focus = Focus::new(&mut tree, self.state);
        if focus.shown == 0 {
            return false;
        }

        let position = tree.position(focus.chosen());
        self.grid();
        self.scenery(&tree.model, &position);
        for (place, mover) in tree.model.movers(&position).iter().enumerate() {
            let seat = tree.model.seats[place];
            let (colour, head) = (colour_of(seat, self.world), mover.head().centre());
            if mover.has_crashed {
                self.crash_mark(head - mover.heading.unit() * 0.3, colour);
                continue;
            }
            let facing =
                mover.body[1].direction_to(mover.head()).unwrap_or(world.snakes()[seat].heading);
            self.snake_at(seat, &mover.body.map(|cell| cell.centre()), facing, colour);
            if place < position.next {
                let way = mover.heading.unit();
                self.picture.arrowhead(head + way * 1.15, way, 0.5, Colour::WHITE);
            }
        }
        self.line_of_play(&tree, focus.chosen(), Colour::WHITE.faded(0.75));

        let words = match position.ticks {
            0 => say!(self.lang, "imagined-now"),
            count => say!(self.lang, "imagined-after", count),
        };
        let is_high = position.me().head().y < self.world.rules().size / 2;
        let side = f64::from(self.world.rules().size);
        let at = Point::new(side / 2.0, if is_high { side } else { 0.0 });
        self.picture.tag(at, 0.7 * self.em, words, colour_of(seat, self.world));
        true
    }

    /// Draws the food that is left, and the snakes that do not move in the model, as dim obstacles.
    fn scenery(&mut self, model: &Model, position: &Position) {
        let eaten = Vec::from_iter(
            model.food_in(&model.start()).filter(|food| !model.food_in(position).contains(food)),
        );
        for &food in model.world.food().iter().filter(|food| !eaten.contains(food)) {
            self.coin(food, 1.0);
        }
        let snakes = model.world.snakes().iter().enumerate();
        for (seat, snake) in snakes.filter(|(seat, _)| !model.seats.contains(seat)) {
            let body = snake.body().iter().take(LENGTH - position.ticks as usize);
            let colour = colour_of(seat, self.world).mixed(Colour::BLACK, 0.55);
            self.spheres(&Vec::from_iter(body.map(|cell| cell.centre())), colour, 1.0);
        }
    }

    /// Draws the line of play that each shown agent expects.
    pub(super) fn expected_lines(&mut self) {
        let is_open = self.state.tab == LOOK_AHEAD;
        if !is_open && !self.state.shows(Overlay::LookAhead) {
            return;
        }
        let (shown, only) =
            (self.shown, if is_open { Some(self.state.inspected) } else { self.state.selected });
        let thoughts = shown
            .thoughts()
            .iter()
            .enumerate()
            .filter(|&(seat, _)| only.is_none_or(|it| it == seat));
        let searches =
            thoughts.filter_map(|(seat, thought)| Some((seat, thought.look_ahead.as_ref()?)));
        for (seat, search) in searches.take(MOST_SEARCHES) {
            let world = shown.game().view_of(seat);
            let mut tree = Explored::new(&world, seat, search);
            let line = Focus::new(&mut tree, self.state).line;
            self.line_of_play(&tree, &line, colour_of(seat, self.world));
        }
    }

    /// Draws where the agent's head goes along a line, and in dashes where its rivals' heads go.
    fn line_of_play(&mut self, tree: &Explored, line: &[Direction], colour: Colour) {
        let (positions, agent): (_, Seat) = (tree.positions(line), tree.model.seats[0]);
        let width = 0.12 * self.palette.weight;
        for place in 0..tree.model.seats.len() {
            let movers = Vec::from_iter(positions.iter().map(|it| tree.model.movers(it)[place]));
            let heads =
                Vec::from_iter(movers.iter().map(|it| it.head().centre() + lane_of(agent)).dedup());
            let [.., before, last] = heads[..] else { continue };
            self.picture.line(
                heads,
                if place == 0 { colour.solid(width) } else { colour.dashed(0.7 * width) },
            );
            if movers[line.len()].has_crashed {
                self.crash_mark(last, colour);
            } else {
                self.picture.arrowhead(last + (last - before) * 0.25, last - before, 0.34, colour);
            }
        }
    }
}
