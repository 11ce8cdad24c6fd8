//! Draws a grid world with its values, its Q-values or its policy.

use strum::{IntoStaticStr, VariantArray, VariantNames};

use super::Snapshot;
use crate::ai::learning::grid_world::Tile;
use crate::ai::learning::{Experience, GridWorld, State};
use crate::base::geometry::{Area, Direction, Point};
use crate::base::language::Lang;
use crate::say;
use crate::ui::picture::{Palette, agent_colour};
use crate::ui::widgets::Legend;
use crate::ui::{Colour, Picture, Theme};

const GAIN: Colour = Colour::rgb(0x17805a);
const LOSS: Colour = Colour::rgb(0xa8480f);
const CLIFF: Colour = Colour::rgb(0x8890a2);

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray, VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum Show {
    Values,
    QValues,
    Policy,
}

pub struct WorldPicture<'a> {
    pub lang: Lang,
    pub palette: Palette,
    pub world: &'a GridWorld,
    pub snapshot: &'a Snapshot,
    pub show: Show,
    /// Whether the values come with the policy's arrows, which would give a quiz's answer away.
    pub has_arrows: bool,
    /// The step that a learner has just made, or is about to learn from.
    pub experience: Option<Experience>,
    pub selected: Option<State>,
    pub area: Area,
}

/// Draws a whole world as a small, still picture, for feedback on a student's work.
pub fn diagram(
    world: &GridWorld,
    snapshot: &Snapshot,
    show: Show,
    selected: Option<State>,
) -> Picture {
    let area = Area::around(Point::new(world.grid.width.into(), world.grid.height.into()), 0.1);
    let palette = Palette::of(Theme::Dark);
    WorldPicture {
        lang: Lang::En,
        palette,
        world,
        snapshot,
        show,
        has_arrows: false,
        experience: None,
        selected,
        area,
    }
    .picture()
}

impl WorldPicture<'_> {
    pub fn picture(&self) -> Picture {
        let mut picture = Picture::black(self.area);
        let scale = self.snapshot.values.iter().fold(1e-9, |most: f64, it| most.max(it.abs()));
        for state in 0..self.world.tiles.len() {
            self.draw_cell(&mut picture, state, scale);
        }
        if self.show == Show::Policy {
            let (cells, has_ended) = self.snapshot.route(self.world);
            let mut points = Vec::from_iter(cells.into_iter().map(|it| self.centre(it)));
            // The line stops short of an exit's number.
            if let ([.., before, last], true) = (&mut points[..], has_ended) {
                *last = before.toward(*last, 0.5);
            }
            picture.line(points, agent_colour(2).faded(0.6).solid(0.2));
        }
        for state in 0..self.world.tiles.len() {
            self.write_in_cell(&mut picture, state);
        }
        if let Some(Experience { state, next, .. }) = self.experience {
            // The agent keeps to a corner, so that it hides no number.
            let corner = |state| self.centre(state) + Point::new(0.36, -0.36);
            picture.ring(corner(state), 0.08, agent_colour(1).solid(0.03));
            if self.world.grid.cell(state).manhattan(self.world.grid.cell(next)) == 1 {
                picture.arrow([corner(state), corner(next)], 0.11, agent_colour(1).solid(0.035));
            }
            picture.disc(corner(next), 0.12, Colour::WHITE);
            picture.disc(corner(next), 0.1, agent_colour(1));
        }
        self.selected
            .iter()
            .for_each(|&it| picture.line(square(self.centre(it), 0.49), Colour::WHITE.solid(0.05)));
        picture
    }

    pub fn legend(&self) -> Legend {
        let (lang, has) = (self.lang, |tile: fn(&Tile) -> bool| self.world.tiles.iter().any(tile));
        let entries = [
            (true, "gain", say!(lang, "legend-gain")),
            (true, "loss", say!(lang, "legend-loss")),
            (has(|it| matches!(it, Tile::Exit(_))), "exit", say!(lang, "legend-exit")),
            (
                has(|it| *it == Tile::Cliff),
                "cliff",
                say!(lang, "legend-cliff", reward = self.world.cliff),
            ),
            (self.show == Show::Policy, "path", say!(lang, "legend-route")),
            (self.experience.is_some(), "agent", say!(lang, "legend-learner")),
        ];
        entries.into_iter().filter(|it| it.0).map(|(_, swatch, text)| (swatch, text)).collect()
    }

    fn centre(&self, state: State) -> Point {
        self.world.grid.cell(state).centre()
    }

    fn shade(&self, value: f64, scale: f64) -> Colour {
        let strength = (value.abs() / scale).min(1.0).sqrt();
        self.palette.floor.mixed(if value < 0.0 { LOSS } else { GAIN }, strength)
    }

    fn draw_cell(&self, picture: &mut Picture, state: State, scale: f64) {
        let centre = self.centre(state);
        picture.squares([centre], 1.02, self.palette.grid);
        let fill = match self.world.tiles[state] {
            Tile::Wall => self.palette.wall,
            Tile::Cliff => Colour::BLACK,
            Tile::Floor | Tile::Exit(_) => self.shade(self.snapshot.values[state], scale),
        };
        picture.squares([centre], 0.97, fill);
        match self.world.tiles[state] {
            Tile::Floor if self.show == Show::QValues => {
                for (way, &value) in Direction::CLOCKWISE.into_iter().zip(&self.snapshot.q[state]) {
                    let (edge, across) =
                        (centre + way.unit() * 0.485, way.unit().turned_right() * 0.485);
                    picture
                        .polygon([centre, edge + across, edge - across], self.shade(value, scale));
                }
                let corners = square(centre, 0.485);
                picture.lines(
                    [0, 1].map(|it| vec![corners[it], corners[it + 2]]),
                    self.palette.grid.solid(0.015),
                );
            }
            Tile::Exit(_) => picture.line(square(centre, 0.42), Colour::WHITE.solid(0.03)),
            Tile::Cliff => {
                let edge = [-0.36, -0.18, 0.0, 0.18, 0.36]
                    .into_iter()
                    .zip([0.12, -0.12].into_iter().cycle());
                picture.line(edge.map(|(x, y)| centre + Point::new(x, y)), CLIFF.solid(0.06));
            }
            Tile::Floor | Tile::Wall => {}
        }
    }

    fn write_in_cell(&self, picture: &mut Picture, state: State) {
        let (centre, white) = (self.centre(state), Colour::WHITE);
        let value = self.figure(self.snapshot.values[state]);
        // If all four actions tie, the policy says nothing.
        let ways =
            Some(&self.snapshot.policy[state]).filter(|it| it.len() < 4).into_iter().flatten();
        let ways = ways.map(|&action| Direction::CLOCKWISE[action].unit());
        match (self.world.tiles[state], self.show) {
            (Tile::Wall | Tile::Cliff, _) => {}
            (Tile::Exit(reward), show) => {
                let label =
                    format!("{}{}", if reward > 0.0 { "+" } else { "" }, self.lang.decimal(reward));
                if show == Show::Policy {
                    picture.text(centre, fitting(&label, 0.34, 0.75), label, white);
                } else {
                    picture.text(
                        centre - Point::new(0.0, 0.24),
                        fitting(&label, 0.19, 0.75),
                        label,
                        white,
                    );
                    picture.text(
                        centre + Point::new(0.0, 0.08),
                        fitting(&value, 0.27, 0.75),
                        value,
                        white,
                    );
                }
            }
            (Tile::Floor, Show::Values) => {
                picture.text(centre, fitting(&value, 0.27, 0.72), value, white);
                ways.filter(|_| self.has_arrows)
                    .for_each(|way| picture.arrowhead(centre + way * 0.47, way, 0.1, white));
            }
            (Tile::Floor, Show::Policy) => {
                ways.for_each(|way| {
                    picture.arrow(
                        [centre - way * 0.1, centre + way * 0.38],
                        0.0,
                        white.solid(0.055),
                    )
                });
            }
            (Tile::Floor, Show::QValues) => {
                for (way, &value) in Direction::CLOCKWISE.into_iter().zip(&self.snapshot.q[state]) {
                    let (text, reach) =
                        (self.figure(value), if way.offset().0 == 0 { 0.33 } else { 0.26 });
                    picture.text(
                        centre + way.unit() * reach,
                        fitting(&text, 0.16, 0.45),
                        text,
                        white,
                    );
                }
            }
        }
        if state == self.world.start {
            picture.text(centre + Point::new(-0.38, 0.37), 0.19, "S", agent_colour(1));
        }
    }

    fn figure(&self, value: f64) -> String {
        self.lang.fixed(value, if value.abs() < 99.995 { 2 } else { 0 })
    }
}

/// Returns the size of letters, at most `usual`, in which a text fits this width.
fn fitting(text: &str, usual: f64, width: f64) -> f64 {
    usual.min(width / (0.56 * text.chars().count() as f64))
}

/// Returns the corners of a square, with the first repeated at the end.
fn square(centre: Point, half: f64) -> [Point; 5] {
    [(-1.0, -1.0), (1.0, -1.0), (1.0, 1.0), (-1.0, 1.0), (-1.0, -1.0)]
        .map(|(x, y)| centre + Point::new(x, y) * half)
}
