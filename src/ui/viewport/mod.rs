//! A board that a person can zoom, pan and draw on: which part of it is seen, and where they touch it.

mod controls;

pub use controls::{tool, viewport_keys};

use super::{Pointer, Touch};
use crate::base::geometry::{Area, Direction, Lattice, Point};

const MARGIN: f64 = 0.25;
const FEWEST_CELLS: f64 = 5.0;
const BUTTON_ZOOM: f64 = 1.6;
/// A press that strays by fewer pixels is still a tap.
const TAP_PIXELS: f64 = 6.0;
/// A fast stroke is filled in with points this far apart, so that it leaves no gap.
const STROKE_STEP: f64 = 0.1;

pub struct Viewport {
    pub lattice: Lattice,
    /// The part that is seen.
    pub window: Area,
    /// The keyboard's cursor, which is shown once the arrow keys have been used.
    pub cursor: Option<usize>,
    /// Whether a drag moves the window, rather than paint.
    pub is_panning: bool,
    press: Option<Press>,
}

#[derive(Clone, Copy)]
struct Press {
    /// The pointer as it was when the press began.
    /// Once the press is a stroke, this is its latest position.
    pointer: Pointer,
    is_stroke: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ViewportMessage {
    Pointer(Pointer),
    Arrow(Direction),
    /// Acts at the keyboard's cursor.
    Confirm,
    Zoom {
        is_in: bool,
    },
    TogglePan,
}

/// What a person does on the board. Nothing is known, and so nothing is done, until a press moves or ends.
pub enum Gesture {
    /// A tap with the pointer, or a press of Enter at the cursor.
    Tap(Point),
    /// The points of a stroke, as they come.
    Begin(Vec<Point>),
    Continue(Vec<Point>),
    End,
    /// The stroke was the start of a scroll or a pinch, and must leave no trace.
    Cancel,
}

impl Viewport {
    pub fn new(lattice: Lattice) -> Self {
        let window = Area::around(lattice.extent(), MARGIN);
        Self { lattice, window, cursor: None, is_panning: false, press: None }
    }

    /// Starts afresh if the board has another shape.
    pub fn fit(&mut self, lattice: Lattice) {
        if lattice != self.lattice {
            *self = Self::new(lattice);
        }
    }

    pub fn is_zoomed(&self) -> bool {
        self.window.longer_side() < self.whole().longer_side()
    }

    pub fn pressed_at(&self) -> Option<Point> {
        self.press.map(|press| press.pointer.on_board)
    }

    /// Follows a pointer that may tap but not draw. Once it has strayed, its press counts for nothing.
    pub fn give_up_tap(&mut self, to: Pointer) {
        self.press.take_if(|press| (to.on_screen - press.pointer.on_screen).length() >= TAP_PIXELS);
    }

    fn whole(&self) -> Area {
        Area::around(self.lattice.extent(), MARGIN)
    }

    /// Moves the window or the cursor, or else returns the gesture that the message makes.
    pub fn update(&mut self, message: ViewportMessage) -> Option<Gesture> {
        let at_cursor = self.cursor.map(|cell| self.lattice.centre(cell));
        match message {
            ViewportMessage::Pointer(pointer) => return self.point(pointer),
            ViewportMessage::Confirm => return at_cursor.map(Gesture::Tap),
            ViewportMessage::Arrow(direction) => self.move_cursor(direction),
            ViewportMessage::Zoom { is_in } => {
                let pivot = at_cursor.unwrap_or(self.window.centre());
                self.zoom([pivot; 2], if is_in { BUTTON_ZOOM } else { 1.0 / BUTTON_ZOOM })
            }
            ViewportMessage::TogglePan => self.is_panning ^= true,
        }
        None
    }

    fn point(&mut self, pointer: Pointer) -> Option<Gesture> {
        let at = pointer.on_board;
        match pointer.touch {
            Touch::Zoom { scale, from } => self.zoom([from, at], scale),
            Touch::Down => {
                (self.press, self.cursor) = (Some(Press { pointer, is_stroke: false }), None)
            }
            Touch::Move if self.is_panning => self
                .look_at(self.window.centre() + self.pressed_at()? - at, self.window.longer_side()),
            Touch::Move => return self.stroke_to(pointer),
            Touch::Up => {
                let press = self.press.take().filter(|_| !self.is_panning)?;
                return Some(if press.is_stroke {
                    Gesture::End
                } else {
                    Gesture::Tap(press.pointer.on_board)
                });
            }
            Touch::Cancel => return self.press.take()?.is_stroke.then_some(Gesture::Cancel),
        }
        None
    }

    /// Follows a pointer on a board that has no tools, where a drag moves the window. Returns the place of a tap.
    pub fn pan_or_tap(&mut self, pointer: Pointer) -> Option<Point> {
        let has_strayed =
            |press: Press| (pointer.on_screen - press.pointer.on_screen).length() >= TAP_PIXELS;
        self.is_panning |= pointer.touch == Touch::Move && self.press.is_some_and(has_strayed);
        let gesture = self.point(pointer);
        self.is_panning &= self.press.is_some() && pointer.touch == Touch::Move;
        if let Some(Gesture::Tap(point)) = gesture { Some(point) } else { None }
    }

    /// Moves the window to a point, unless that is already well within it.
    pub fn follow(&mut self, point: Point) {
        if !Area::centred(self.window.centre(), self.window.size * 0.6)
            .overlaps(Area::centred(point, Point::default()))
        {
            self.look_at(point, self.window.longer_side());
        }
    }

    fn stroke_to(&mut self, to: Pointer) -> Option<Gesture> {
        let Press { pointer: from, is_stroke } = self.press?;
        if !is_stroke && (to.on_screen - from.on_screen).length() < TAP_PIXELS {
            return None;
        }
        self.press = Some(Press { pointer: to, is_stroke: true });
        let steps = ((to.on_board - from.on_board).length() / STROKE_STEP) as u32 + 1;
        let points = (0..=steps)
            .map(|step| from.on_board.toward(to.on_board, f64::from(step) / f64::from(steps)));
        Some(if is_stroke { Gesture::Continue } else { Gesture::Begin }(points.collect()))
    }

    fn move_cursor(&mut self, direction: Direction) {
        let grid = self.lattice.grid();
        let next = self.cursor.map(|from| {
            Some(grid.cell(from).step(direction))
                .filter(|&to| grid.contains(to))
                .map_or(from, |to| grid.index(to))
        });
        let cell = next.or(self.lattice.at(self.window.centre())).unwrap_or(0);
        self.cursor = Some(cell);
        self.keep_in_sight(cell);
    }

    pub fn keep_in_sight(&mut self, cell: usize) {
        let (offset, size) = (self.lattice.centre(cell) - self.window.centre(), self.window.size);
        if offset.x.abs() > size.x / 2.0 - 0.5 || offset.y.abs() > size.y / 2.0 - 0.5 {
            self.look_at(self.lattice.centre(cell), self.window.longer_side());
        }
    }

    /// The board's point `from` comes to where `to` is on the screen.
    fn zoom(&mut self, [from, to]: [Point; 2], scale: f64) {
        let before = self.window.longer_side();
        let side = (before / scale).max(FEWEST_CELLS);
        self.look_at(from + (self.window.centre() - to) * (side / before), side);
        self.is_panning &= self.is_zoomed();
    }

    /// Shows a square of this side around a point, as far as the board reaches.
    pub fn look_at(&mut self, centre: Point, side: f64) {
        self.window = self.whole().zoomed(centre, side);
    }
}
