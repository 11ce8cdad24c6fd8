//! The Snake board: shaded spheres and coins, on a black floor.

use super::{Overlay, SnakeView, colour_of};
use crate::ai::search::Moment;
use crate::base::geometry::{Area, Cell, Direction, Point};
use crate::base::language::Lang;
use crate::games::snake::rules::{Event, Food, LENGTH, RESPAWN, Seat, World};
use crate::games::snake::screen::draw_start;
use crate::games::snake::words::snake_letter;
use crate::say;
use crate::ui::match_screen::{ShownMatch, ViewState};
use crate::ui::picture::Palette;
use crate::ui::{Colour, Picture, PlayState};

const HEAD_RADIUS: f64 = 0.5;
const TAIL_RADIUS: f64 = 0.22;

/// A picture of the board while it is being drawn.
pub(super) struct Board<'a> {
    pub picture: Picture,
    pub state: &'a ViewState<'a>,
    pub shown: &'a SnakeView,
    pub world: &'a World,
    pub lang: Lang,
    pub palette: Palette,
    /// A twentieth of the board's side.
    /// Labels are measured in this unit, so that they can be read on any board.
    pub em: f64,
    /// The search that the inspector is stepping through.
    pub stepped: Option<Moment>,
    /// The areas that labels already cover.
    pub labels: Vec<Area>,
}

pub fn picture(state: &ViewState, shown: &SnakeView) -> Picture {
    let world = shown.game().world();
    let em = f64::from(world.rules().size) / 20.0;
    let (lang, palette) = (state.lang(), Palette::of(state.page.theme()));
    let stepped = state.stepped_search(|seat| Some(&shown.thoughts()[seat].search));
    let mut board = Board {
        picture: Picture::default(),
        state,
        shown,
        world,
        lang,
        palette,
        em,
        stepped,
        labels: Vec::new(),
    };
    board.floor();
    if board.future() {
        return board.picture;
    }
    board.overlays_beneath();
    if board.is_crowded() {
        board.crowd();
    } else {
        board.food();
        board.snakes();
    }
    board.overlays_above();
    board.hints();
    board.popups();
    board.jolt();
    board.picture
}

impl Board<'_> {
    fn food(&mut self) {
        let progress = self.shown.playback.motion.progress();
        let eaten: Vec<Food> = (self.shown.playback.events.iter())
            .filter_map(
                |event| if let Event::Ate { food, .. } = event { Some(*food) } else { None },
            )
            .collect();
        // The newest pieces are those that replace the eaten ones.
        let settled = self.world.food().len() - eaten.len();
        for (index, &food) in self.world.food().iter().enumerate() {
            self.coin(food, if index < settled { 1.0 } else { progress });
        }
        for food in eaten.into_iter().filter(|_| progress < 1.0) {
            self.coin(food, 1.0 - progress * progress);
        }
    }

    pub(super) fn coin(&mut self, food: Food, scale: f64) {
        let (metal, radius) = metal_and_radius(food.value);
        let (centre, radius) = (food.at.centre(), radius * scale);
        self.picture.disc(centre, radius, metal.mixed(Colour::BLACK, 0.35));
        self.picture.disc(centre, radius * 0.84, metal);
        self.picture.text(centre, radius * 1.45, food.value, Colour::BLACK);
        if self.shown.held_food == Some(food.id) {
            self.picture.ring(centre, 0.85, Colour::WHITE.dashed(0.08));
        }
    }

    /// Returns the point at which to draw a segment, on its way from where it was a tick ago.
    pub(super) fn glide(&self, seat: Seat, index: usize) -> Point {
        let now = self.world.snakes()[seat].body()[index].centre();
        let before = self.shown.before.get(seat).and_then(|snake| snake.body().get(index));
        before.map_or(now, |before| {
            before.centre().toward(now, self.shown.playback.motion.progress())
        })
    }

    fn snakes(&mut self) {
        let progress = self.shown.playback.motion.progress();
        for (seat, snake) in self.world.snakes().iter().enumerate() {
            let colour = colour_of(seat, self.world);
            match snake.crashed_on {
                None => self.snake(seat, colour),
                Some(tick) => {
                    if tick == self.world.tick() && progress < 1.0 {
                        let body = self.shown.before[seat].body().iter().map(|cell| cell.centre());
                        self.spheres(&body.collect::<Vec<_>>(), colour, 1.0 - progress);
                    }
                    self.waiting(seat, colour, tick);
                }
            }
        }
    }

    pub(super) fn snake(&mut self, seat: Seat, colour: Colour) {
        let centres: Vec<Point> = (0..LENGTH).map(|index| self.glide(seat, index)).collect();
        if self.state.shows(Overlay::Blocked)
            && self.world.team().start > seat
            && !self.shown.shows_programs(self.state)
        {
            // Red on red needs an outline.
            self.picture.line(centres.iter().copied(), Colour::WHITE.solid(0.32));
            for (index, &centre) in centres.iter().enumerate() {
                self.picture.disc(centre, radius_of(index) + 0.05, Colour::WHITE);
            }
        }
        self.snake_at(seat, &centres, self.world.snakes()[seat].heading, colour);
    }

    /// Draws a snake, with its eyes and its letter, whose segments are at these points.
    pub(super) fn snake_at(
        &mut self,
        seat: Seat,
        centres: &[Point],
        heading: Direction,
        colour: Colour,
    ) {
        self.spheres(centres, colour, 1.0);

        let forward = heading.unit();
        for side in [-1.0, 1.0] {
            let eye = centres[0] + forward * 0.17 + forward.turned_right() * (0.21 * side);
            self.picture.disc(eye, 0.155, Colour::WHITE);
            self.picture.disc(eye + forward * 0.05, 0.085, Colour::BLACK);
        }
        let letter = snake_letter(self.lang, self.shown.game(), seat);
        let size = 0.62 / (letter.len() as f64).sqrt();
        if (centres[1] - centres[0]).length() > 0.6 {
            self.picture.text(centres[1], size, letter, Colour::BLACK);
        } else {
            self.picture.text(centres[0] - forward * 0.9, size, letter, colour);
        }
    }

    pub(super) fn spheres(&mut self, centres: &[Point], colour: Colour, scale: f64) {
        let spine = colour.mixed(Colour::BLACK, 0.5).solid(0.22 * scale);
        self.picture.line(centres.iter().copied(), spine);
        for (index, &centre) in centres.iter().enumerate().rev() {
            self.picture.sphere(centre, radius_of(index) * scale, colour);
        }
    }

    /// Marks where a crashed snake hit, and where and when it will be back.
    fn waiting(&mut self, seat: Seat, colour: Colour, crashed_on: u32) {
        let snake = &self.world.snakes()[seat];
        let waited = self.world.tick() - crashed_on;
        let charge =
            (f64::from(waited) + self.shown.playback.motion.progress()) / f64::from(RESPAWN);
        draw_start(&mut self.picture, snake.start, colour, charge.min(1.0));
        if waited < 3 {
            self.crash_mark(snake.head().centre() - snake.heading.unit() * 0.5, colour);
        }
    }

    pub(super) fn crash_mark(&mut self, at: Point, colour: Colour) {
        let arms = [Cell::new(1, 1), Cell::new(1, -1)].map(|arm| arm.corner() * 0.28);
        self.picture.lines(arms.map(|arm| vec![at - arm, at + arm]), colour.solid(0.14));
    }

    /// Shows a person which snake is theirs, and where it is about to go.
    fn hints(&mut self) {
        let Some(player) = self.world.player() else { return };
        let is_waiting = matches!(
            self.state.play,
            PlayState::Countdown(_) | PlayState::Paused | PlayState::Ready
        );
        if self.shown.has_human() && player.is_on_board() && is_waiting {
            let way = self.shown.next_turn().unwrap_or(player.heading).unit();
            self.picture.arrowhead(self.glide(0, 0) + way * 1.1, way, 0.42, Colour::WHITE);
            if self.state.play != PlayState::Paused {
                self.label(0, say!(self.lang, "you"));
            }
        }
    }
}

fn radius_of(segment: usize) -> f64 {
    HEAD_RADIUS - (HEAD_RADIUS - TAIL_RADIUS) * segment as f64 / (LENGTH - 1) as f64
}

pub(super) fn metal_and_radius(value: i32) -> (Colour, f64) {
    match value {
        5 => (Colour::rgb(0xf5b81c), 0.46),
        3 => (Colour::rgb(0xd3dae3), 0.41),
        _ => (Colour::rgb(0xd08848), 0.36),
    }
}
