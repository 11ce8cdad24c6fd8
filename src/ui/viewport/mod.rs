//! A board under a person's hand: how near it is seen, and where they touch it.

mod controls;

pub use controls::{tool, viewport_keys};

use super::{Pointer, Touch};
use crate::base::geometry::{Area, Direction, Lattice, Point};

const MARGIN: f64 = 0.25;
const FEWEST_CELLS: f64 = 5.0;
const BUTTON_ZOOM: f64 = 1.6;
const WHEEL_ZOOM: f64 = 1.12;
/// A fast stroke is filled in with points this far apart, so that it leaves no gap.
const STROKE_STEP: f64 = 0.1;

pub struct Viewport {
    pub lattice: Lattice,
    /// The part that is seen.
    pub window: Area,
    /// Shown once the arrow keys have been used.
    pub cursor: Option<usize>,
    /// Whether a drag moves the window, rather than paint.
    pub is_panning: bool,
    pressed: Option<Point>,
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

/// Where the pointer or the cursor has just been.
pub struct Drag {
    pub points: Vec<Point>,
    pub begins: bool,
    pub ends: bool,
}

impl Viewport {
    pub fn new(lattice: Lattice) -> Self {
        let window = Area::around(lattice.extent(), MARGIN);
        Self { lattice, window, cursor: None, is_panning: false, pressed: None }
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

    fn whole(&self) -> Area {
        Area::around(self.lattice.extent(), MARGIN)
    }

    /// Moves the window or the cursor, or else returns the stroke that the message makes.
    pub fn update(&mut self, message: ViewportMessage) -> Option<Drag> {
        let at_cursor = self.cursor.map(|cell| self.lattice.centre(cell));
        match message {
            ViewportMessage::Pointer(pointer) => return self.point(pointer),
            ViewportMessage::Confirm => {
                return Some(Drag { points: vec![at_cursor?], begins: true, ends: true });
            }
            ViewportMessage::Arrow(direction) => self.move_cursor(direction),
            ViewportMessage::Zoom { is_in } => {
                self.zoom(at_cursor.unwrap_or(self.window.centre()), is_in, BUTTON_ZOOM)
            }
            ViewportMessage::TogglePan => self.is_panning ^= true,
        }
        None
    }

    fn point(&mut self, Pointer { touch, on_board: at, .. }: Pointer) -> Option<Drag> {
        match touch {
            Touch::Wheel { is_in } => self.zoom(at, is_in, WHEEL_ZOOM),
            Touch::Down => {
                (self.pressed, self.cursor) = (Some(at), None);
                return (!self.is_panning).then(|| Drag {
                    points: vec![at],
                    begins: true,
                    ends: false,
                });
            }
            Touch::Move if self.is_panning => {
                self.look_at(self.window.centre() + self.pressed? - at, self.window.longer_side())
            }
            Touch::Move => {
                let from = std::mem::replace(self.pressed.as_mut()?, at);
                let steps = ((at - from).length() / STROKE_STEP) as u32 + 1;
                let points =
                    (1..=steps).map(|step| from.toward(at, f64::from(step) / f64::from(steps)));
                return Some(Drag { points: points.collect(), begins: false, ends: false });
            }
            Touch::Up | Touch::Cancel => {
                return self.pressed.take().map(|_| Drag {
                    points: Vec::new(),
                    begins: false,
                    ends: true,
                });
            }
        }
        None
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

    /// `pivot` stays where it is on the screen.
    fn zoom(&mut self, pivot: Point, is_in: bool, factor: f64) {
        let before = self.window.longer_side();
        let side = if is_in { before / factor } else { before * factor }.max(FEWEST_CELLS);
        self.look_at(pivot.toward(self.window.centre(), side / before), side);
        self.is_panning &= self.is_zoomed();
    }

    fn look_at(&mut self, centre: Point, side: f64) {
        self.window = self.whole().zoomed(centre, side);
    }
}
