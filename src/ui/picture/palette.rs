//! The colours of the board. Those of the page around it are in `www/game.css`.

use serde::{Deserialize, Serialize};

use crate::ui::Theme;

/// Red, green, blue and opacity.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Colour([u8; 4]);

impl Colour {
    pub const BLACK: Self = Self::rgb(0x000000);
    pub const WHITE: Self = Self::rgb(0xffffff);
    /// What A* may not enter, in every game.
    pub const BLOCKED: Self = Self::rgb(0xc81414);

    /// The start and the goal of a search.
    pub const END: Self = Self::rgb(0x6ee7a0);

    pub const fn rgb(hex: u32) -> Self {
        Self((hex << 8 | 0xff).to_be_bytes())
    }

    pub fn opacity(self) -> f64 {
        f64::from(self.0[3]) / 255.0
    }

    /// Returns this colour with the given opacity.
    pub fn faded(mut self, opacity: f64) -> Self {
        self.0[3] = (opacity * 255.0) as u8;
        self
    }

    pub fn mixed(mut self, other: Self, share: f64) -> Self {
        for (own, other) in self.0.iter_mut().zip(other.0).take(3) {
            *own = (f64::from(*own) * (1.0 - share) + f64::from(other) * share) as u8;
        }
        self
    }

    /// Returns the colour to use on a light background.
    /// It has the same hue, but is as dark as this one is light.
    pub fn on_paper(self) -> Self {
        let [red, green, blue, opacity] = self.0;
        let (most, least) = (red.max(green).max(blue), red.min(green).min(blue));
        let [red, green, blue] = [red, green, blue].map(|it| it - least + (255 - most));
        // A vivid yellow or green is light even so, and would not show against white.
        let glare = f64::from(green.saturating_sub(blue).min(most - least)) / 255.0;
        Self([red, green, blue, opacity]).mixed(Self::BLACK, 0.25 * glare)
    }

    /// The stops of a radial gradient, from a sphere's highlight to its rim.
    pub fn sphere_shades(self) -> [(f32, Self); 3] {
        [(0.0, self.mixed(Self::WHITE, 0.7)), (0.4, self), (1.0, self.mixed(Self::BLACK, 0.5))]
    }
}

/// A colour is written in CSS's hexadecimal notation.
impl std::fmt::Display for Colour {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match u32::from_be_bytes(self.0) {
            opaque if self.0[3] == 0xff => write!(formatter, "#{:06x}", opaque >> 8),
            translucent => write!(formatter, "#{translucent:08x}"),
        }
    }
}

/// Red, yellow, blue and green as in the thesis, then more for a crowd.
const AGENTS: [u32; 10] = [
    0xff5252, 0xffd60a, 0x4aa3ff, 0x3ddc6e, 0xc58bff, 0xff9f43, 0x3fe0e0, 0xff8ad0, 0xbfe85a,
    0x9aa8ff,
];

/// Returns the colour of an agent. Only the first agent is red, however many there are.
pub fn agent_colour(index: usize) -> Colour {
    Colour::rgb(AGENTS[if index == 0 { 0 } else { 1 + (index - 1) % (AGENTS.len() - 1) }])
}

/// The colours and line weight of a board. The floor is black in every theme, as in the thesis.
#[derive(Clone, Copy)]
pub struct Palette {
    /// Every second cell of a square floor.
    pub floor: Colour,
    pub wall: Colour,
    pub on_wall: Colour,
    pub grid: Colour,
    /// Multiplies the width of lines.
    pub weight: f64,
}

impl Palette {
    pub fn of(theme: Theme) -> Self {
        let (floor, wall, on_wall, grid, weight) = match theme {
            Theme::Dark | Theme::Light => (0x111318, 0x555b66, 0xf2f4f8, 0x30343c, 1.0),
            Theme::Projector => (0x1e2128, 0xb8bcc4, 0x000000, 0x70757f, 1.5),
        };
        Self {
            floor: Colour::rgb(floor),
            wall: Colour::rgb(wall),
            on_wall: Colour::rgb(on_wall),
            grid: Colour::rgb(grid),
            weight,
        }
    }
}
