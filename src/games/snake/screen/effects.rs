//! Visual effects: sparks, debris, floating points, a change of lead and the last seconds.
//!
//! With reduced motion, only what stands still is drawn.

use crate::base::geometry::Point;
use crate::base::language::signed;
use crate::games::snake::rules::Snake;
use crate::games::snake::screen::board::Board;
use crate::games::snake::screen::colour_of;
use crate::ui::match_screen::{Popup, ShownMatch};
use crate::ui::{Colour, PlayState};

/// Eight directions, evenly spaced round a circle.
const SPOKES: [Point; 8] = [
    Point::new(0.92, 0.38),
    Point::new(0.38, 0.92),
    Point::new(-0.38, 0.92),
    Point::new(-0.92, 0.38),
    Point::new(-0.92, -0.38),
    Point::new(-0.38, -0.92),
    Point::new(0.38, -0.92),
    Point::new(0.92, -0.38),
];
/// The share of a popup's life that its burst takes.
const BURST: f64 = 0.5;
const GLOW_TICKS: f64 = 6.0;

impl Board<'_> {
    fn is_still(&self) -> bool {
        self.state.page.host.reduced_motion
    }

    /// Draws the last seconds as a large, faint number on the floor, where the player is looking.
    pub(super) fn last_seconds(&mut self) {
        if self.shown.is_ending() && self.shown.has_human() && self.state.play == PlayState::Playing
        {
            let middle = Point::new(self.em, self.em) * 10.0;
            self.picture.text(
                middle,
                9.0 * self.em,
                self.shown.seconds_left(),
                Colour::WHITE.faded(0.14),
            );
        }
    }

    /// The wall round the board takes on the colour of a new leader, and fades.
    pub(super) fn wall_colour(&self) -> Colour {
        let Some((seat, Some(since))) = self.shown.leader.filter(|_| {
            self.state.play == PlayState::Playing && !self.is_still() && self.shown.has_human()
        }) else {
            return self.palette.wall;
        };
        let ticks = f64::from(self.world.tick().saturating_sub(since))
            + self.shown.playback.motion.progress();
        colour_of(seat, self.world).mixed(self.palette.wall, (ticks / GLOW_TICKS).min(1.0))
    }

    pub(super) fn popups(&mut self) {
        for popup in &self.shown.playback.motion.popups {
            if popup.age < BURST && !self.is_still() && !self.is_crowded() {
                self.burst(popup);
            }
            self.points(popup);
        }
    }

    /// A meal throws sparks, and more for richer food. A crash throws pieces of the snake.
    fn burst(&mut self, &Popup { at, points, colour, age }: &Popup) {
        let left = 1.0 - age / BURST;
        let spread = 1.0 - left * left;
        if points > 0 {
            let reach = 0.5 + spread * (0.5 + 0.2 * f64::from(points));
            self.picture.ring(at, reach * 0.75, colour.faded(left).solid(0.12 * left));
            let spark = |spoke: Point| vec![at + spoke * reach, at + spoke * (reach + 0.45 * left)];
            self.picture.lines(SPOKES.map(spark), colour.faded(left).solid(0.11));
        } else {
            self.picture.disc(at, 0.5 + spread, Colour::WHITE.faded(0.55 * left * left));
            for (spoke, reach) in SPOKES.into_iter().zip([2.4, 1.5, 2.0].into_iter().cycle()) {
                self.picture.disc(at + spoke * (0.3 + reach * spread), 0.26 * left, colour);
            }
        }
    }

    fn points(&mut self, popup: &Popup) {
        let size = self.em * if self.is_crowded() { 0.45 } else { 0.95 };
        let rise = if self.is_still() { 0.0 } else { popup.age };
        let at = popup.at - Point::new(0.0, (0.9 + rise) * size);
        let (text, colour) = match popup.points {
            gain @ 0.. => (format!("+{gain}"), Colour::WHITE),
            loss => (signed(loss), Colour::rgb(0xff9d8a)),
        };
        let opacity = (3.0 - 3.0 * popup.age).min(1.0);
        self.picture.haloed_text(
            Point::new(at.x, at.y.max(0.0)),
            size,
            text,
            colour.faded(opacity),
        );
    }

    /// The board jolts as a person's snake hits something.
    pub(super) fn jolt(&mut self) {
        let has_crashed =
            |snake: &&Snake| self.shown.has_human() && snake.crashed_on == Some(self.world.tick());
        if let Some(player) = self.world.player().filter(has_crashed).filter(|_| !self.is_still()) {
            let left = 1.0 - self.shown.playback.motion.progress();
            self.picture.top_left =
                self.picture.top_left - player.heading.unit() * (0.25 * self.em * left * left);
        }
    }
}
