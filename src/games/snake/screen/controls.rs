//! How a person controls a Snake match: steering, and moving food while the match is paused.

use super::SnakeView;
use super::steering::swipe;
use crate::base::geometry::{Cell, Direction, Point};
use crate::games::snake::rules::FoodId;
use crate::games::snake::{Change, Player};
use crate::ui::match_screen::{Input, MatchControls, Reaction, ShownMatch, Wants};
use crate::ui::{PlayState, Pointer, Touch};

/// How far from a piece of food, in cells, a finger may land and still take it.
const GRAB_REACH: f64 = 1.1;

#[derive(Clone, Copy)]
pub(super) enum Press {
    /// A press that may steer.
    /// It holds the point where it began or last swiped, and whether it is still a tap.
    Finger { from: Point, is_tap: bool },
    /// The cell that the food is being carried over.
    Carrying(Cell),
}

impl MatchControls for SnakeView {
    fn respond(&mut self, input: Input, play: PlayState) -> Reaction {
        match input {
            Input::Pointer(pointer) => return self.point(pointer, play),
            Input::Choose(seat) => return Reaction::Select(seat),
            Input::Arrow(direction) => return self.arrow(direction),
            Input::Grab => self.grab(play),
            Input::Confirm => {}
        }
        Reaction::Nothing
    }

    fn wants(&self) -> Wants {
        Wants {
            arrows: self.has_human() || self.held_food.is_some(),
            touches: matches!(self.press, Some(Press::Carrying(_))),
        }
    }

    fn let_go(&mut self) -> bool {
        self.held_food.take().is_some()
    }

    fn stand_in() -> Option<Change> {
        Some(Change::Player(Player::Nearest))
    }

    fn hand_over(&self) -> Option<Change> {
        self.game().world().player().map(|_| Change::Player(Player::Human))
    }
}

impl SnakeView {
    /// Moves the food that is held, or else steers.
    fn arrow(&mut self, direction: Direction) -> Reaction {
        let world = self.game().world();
        if let Some(food) = self.held_food.and_then(|id| world.food_by_id(id)) {
            let mut ahead = (1..world.rules().size).map(|count| food.at.steps(direction, count));
            if let Some(to) = ahead.find(|&cell| world.can_hold_food(cell)) {
                self.playback.change(Change::MoveFood { food: food.id, to });
            }
            Reaction::Nothing
        } else {
            self.steer(direction)
        }
    }

    /// Follows a finger or the mouse.
    fn point(&mut self, pointer: Pointer, play: PlayState) -> Reaction {
        let cell = pointer.on_board.cell();
        let near = self.food_near(pointer.on_board).filter(|_| play == PlayState::Paused);
        match (pointer.touch, self.press.take()) {
            (Touch::Down, _) => {
                // A finger may be swiping or scrolling, so it carries only food that a tap has picked.
                let is_meant = |&food: &FoodId| !pointer.is_finger || self.held_food == Some(food);
                self.held_food = near.filter(is_meant);
                self.press = Some(match self.held_food {
                    Some(_) => Press::Carrying(cell),
                    None => Press::Finger { from: pointer.on_screen, is_tap: true },
                });
            }
            (Touch::Move, Some(Press::Carrying(over))) => {
                self.press = Some(Press::Carrying(cell));
                if let Some(food) = self.held_food
                    && cell != over
                    && self.game().world().can_hold_food(cell)
                {
                    self.playback.change(Change::MoveFood { food, to: cell });
                }
            }
            (Touch::Move, Some(press @ Press::Finger { from, .. })) => {
                self.press = Some(press);
                if let Some(direction) = swipe(pointer.on_screen - from) {
                    self.press = Some(Press::Finger { from: pointer.on_screen, is_tap: false });
                    if matches!(play, PlayState::Playing | PlayState::Countdown(_)) {
                        return self.steer(direction);
                    }
                }
            }
            (Touch::Up, Some(Press::Finger { is_tap: true, .. })) => {
                self.held_food = near;
                return self
                    .game()
                    .world()
                    .seat_at(cell)
                    .map_or(Reaction::Nothing, Reaction::Select);
            }
            (_, Some(Press::Carrying(_))) => self.held_food = None,
            _ => {}
        }
        Reaction::Nothing
    }

    /// Takes the next piece of food, for the arrows to move.
    fn grab(&mut self, play: PlayState) {
        if play == PlayState::Paused {
            let mut pieces = self.game().world().food().iter().map(|food| food.id);
            self.held_food = pieces.find(|&id| Some(id) > self.held_food);
        }
    }

    fn steer(&mut self, direction: Direction) -> Reaction {
        let player = &self.playback.timeline.now().world().snakes()[0];
        if self.has_human() {
            if player.is_on_board() {
                self.turns.push(direction, player.heading);
            }
            self.playback.forget_future();
        }
        Reaction::Steer
    }

    fn food_near(&self, point: Point) -> Option<FoodId> {
        let world = self.game().world();
        let distances =
            world.food().iter().map(|food| ((food.at.centre() - point).length(), food.id));
        let (distance, id) = distances.min_by(|a, b| a.0.total_cmp(&b.0))?;
        (distance <= GRAB_REACH && world.seat_at(point.cell()).is_none()).then_some(id)
    }
}
