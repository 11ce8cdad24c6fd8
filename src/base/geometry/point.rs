//! Positions between cells, for pointers and pictures. No rule depends on them.

use std::ops::{Add, Mul, Sub};

use serde::{Deserialize, Serialize};

use super::{Cell, Direction};

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Point {
    pub x: f64,
    pub y: f64,
}

impl Point {
    pub const fn new(x: f64, y: f64) -> Self {
        Self { x, y }
    }

    /// The point that lies `share` of the way to `other`.
    pub fn toward(self, other: Self, share: f64) -> Self {
        self + (other - self) * share
    }

    pub fn length(self) -> f64 {
        (self.x * self.x + self.y * self.y).sqrt()
    }

    pub fn turned_right(self) -> Self {
        Self::new(-self.y, self.x)
    }

    /// The square cell that holds this point.
    pub fn cell(self) -> Cell {
        Cell::new(self.x.floor() as i32, self.y.floor() as i32)
    }
}

impl Cell {
    pub fn corner(self) -> Point {
        Point::new(self.x.into(), self.y.into())
    }

    pub fn centre(self) -> Point {
        self.corner() + Point::new(0.5, 0.5)
    }
}

impl Direction {
    pub fn unit(self) -> Point {
        Cell::from(self.offset()).corner()
    }
}

impl Add for Point {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Point {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self::new(self.x - other.x, self.y - other.y)
    }
}

impl Mul<f64> for Point {
    type Output = Self;

    fn mul(self, factor: f64) -> Self {
        Self::new(self.x * factor, self.y * factor)
    }
}
