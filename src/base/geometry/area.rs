//! A rectangle of a picture.

use super::Point;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Area {
    pub top_left: Point,
    pub size: Point,
}

impl Area {
    /// Returns the rectangle from the origin to `extent`, with a margin added on every side.
    pub fn around(extent: Point, margin: f64) -> Self {
        let margin = Point::new(margin, margin);
        Self { top_left: margin * -1.0, size: extent + margin * 2.0 }
    }

    pub fn centred(centre: Point, size: Point) -> Self {
        Self { top_left: centre - size * 0.5, size }
    }

    pub fn overlaps(self, other: Self) -> bool {
        let (offset, reach) = (other.centre() - self.centre(), (self.size + other.size) * 0.5);
        offset.x.abs() < reach.x && offset.y.abs() < reach.y
    }

    /// Returns the given rectangle, moved by the least distance that brings it inside this one.
    pub fn holding(self, Self { top_left: wanted, size }: Self) -> Self {
        let (first, last) = (self.top_left, self.top_left + self.size - size);
        Self {
            top_left: Point::new(
                wanted.x.min(last.x).max(first.x),
                wanted.y.min(last.y).max(first.y),
            ),
            size,
        }
    }

    pub fn centre(self) -> Point {
        self.top_left + self.size * 0.5
    }

    pub fn longer_side(self) -> f64 {
        self.size.x.max(self.size.y)
    }

    /// Says whether a cell with this centre could be visible in the rectangle.
    pub fn is_near(self, point: Point) -> bool {
        let offset = point - self.centre();
        offset.x.abs() < self.size.x / 2.0 + 1.0 && offset.y.abs() < self.size.y / 2.0 + 1.0
    }

    /// Returns a square of this side, cut to fit the rectangle, and as near to `centre` as it can
    /// be without leaving the rectangle.
    pub fn zoomed(self, centre: Point, side: f64) -> Self {
        self.holding(Self::centred(
            centre,
            Point::new(side.min(self.size.x), side.min(self.size.y)),
        ))
    }
}
