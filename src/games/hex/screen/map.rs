//! The map itself: tiles, sides and plates, in full or as far as a known map knows them.

use super::colour_of;
use crate::base::geometry::{Area, HexGrid, Lattice, Point, Side, Tile};
use crate::games::hex::rules::{Agent, Barrier, Edge, Floor, World};
use crate::games::hex::{Border, Knowledge, KnownMap, agent_letter};
use crate::ui::picture::Palette;
use crate::ui::{Colour, Picture};

const GOAL: Colour = Colour::rgb(0x6ee7a0);
const WALL: Colour = Colour::rgb(0xe2e5ec);
const WINDOW: Colour = Colour::rgb(0x5fd4ff);
const DOOR: Colour = Colour::rgb(0xe89a4a);
pub const PLATE: Colour = Colour::rgb(0xd9a6ff);
const MARGIN: f64 = 0.25;

pub struct Map<'a> {
    pub world: &'a World,
    /// The team's map, which limits what is drawn. If it is `None`, everything is drawn.
    pub known_map: Option<&'a KnownMap>,
    /// Whether to show, dimly, what the known map lacks.
    pub shows_truth: bool,
    pub palette: Palette,
}

pub fn ends(grid: HexGrid, tile: Tile, side: Side) -> [Point; 2] {
    side.ends().map(|end| grid.centre(tile) + end)
}

pub fn draw_agent(picture: &mut Picture, agent: Agent, at: Point) {
    let letter = agent_letter(agent);
    picture.disc(at, 0.36, Colour::BLACK);
    picture.sphere(at, 0.33, colour_of(agent));
    picture.text(at, if letter.len() > 1 { 0.3 } else { 0.42 }, letter, Colour::BLACK);
}

impl Map<'_> {
    fn grid(&self) -> HexGrid {
        self.world.level().grid
    }

    fn knowledge(&self, tile: Tile) -> Knowledge {
        self.known_map.map_or(Knowledge::Known, |known_map| known_map.tiles[tile].knowledge)
    }

    fn is_seen(&self, tile: Tile) -> bool {
        self.knowledge(tile) >= Knowledge::Known
    }

    pub fn is_shown(&self, tile: Tile) -> bool {
        self.shows_truth || self.is_seen(tile)
    }

    fn is_edge_seen(&self, edge: &Edge) -> bool {
        self.known_map
            .is_none_or(|known_map| known_map.border(edge.tile, edge.side) != Border::Unseen)
    }

    pub fn shown_edges(&self) -> impl Iterator<Item = &Edge> {
        self.world.level().edges().iter().filter(|edge| self.shows_truth || self.is_edge_seen(edge))
    }

    fn dimmed(colour: Colour, is_seen: bool) -> Colour {
        if is_seen { colour } else { colour.mixed(Colour::BLACK, 0.58) }
    }

    /// A new picture, with the tiles on it.
    pub fn ground(&self) -> Picture {
        let (grid, mut picture) =
            (self.grid(), Picture::black(Area::around(self.grid().extent(), MARGIN)));
        let is_forbidden =
            |tile: Tile| self.is_shown(tile) && self.world.level().floors[tile] == Floor::Forbidden;
        let lighter = (self.palette.weight - 1.0) * 0.2;
        for (knowledge, shade) in [
            (Knowledge::Unknown, 0x101217),
            (Knowledge::Presumed, 0x1c2029),
            (Knowledge::Known, 0x333a4a),
            (Knowledge::Visited, 0x475066),
        ] {
            let tiles = grid
                .tiles()
                .filter(|&tile| self.knowledge(tile) == knowledge && !is_forbidden(tile));
            picture.cells(
                Lattice::Hex(grid),
                tiles,
                Colour::rgb(shade).mixed(Colour::WHITE, lighter),
            );
        }
        picture
    }

    /// Draws the goals, the forbidden tiles and the plates.
    pub fn markings(&self, picture: &mut Picture) {
        for tile in self.grid().tiles() {
            let (centre, is_seen) = (self.grid().centre(tile), self.is_seen(tile));
            match self.world.level().floors[tile] {
                _ if self.knowledge(tile) == Knowledge::Presumed && !self.shows_truth => {
                    picture.text(centre, 0.45, "?", Colour::rgb(0x8890a2));
                }
                _ if !self.is_shown(tile) => {}
                Floor::Plain => {}
                Floor::Goal => {
                    picture.disc(centre, 0.41, Self::dimmed(GOAL, is_seen).faded(0.25));
                    picture.ring(centre, 0.41, Self::dimmed(GOAL, is_seen).solid(0.06));
                    picture.text(centre, 0.5, "★", Self::dimmed(GOAL, is_seen));
                }
                Floor::Forbidden => {
                    let arms = [Point::new(0.13, 0.13), Point::new(0.13, -0.13)];
                    picture.lines(
                        arms.map(|arm| vec![centre - arm, centre + arm]),
                        Self::dimmed(Colour::rgb(0x6b7384), is_seen).solid(0.05),
                    );
                    picture.line(
                        Lattice::Hex(self.grid()).outline(tile, 0.9),
                        Colour::rgb(0x2a2f3b).solid(0.02),
                    );
                }
            }
        }
        self.plates(picture);
    }

    /// Plate doors, each with the number that it shares with its plates.
    fn plate_doors(&self) -> impl Iterator<Item = (&Edge, usize)> {
        self.world.level().edges().iter().filter(|edge| !edge.plates.is_empty()).zip(1..)
    }

    fn plates(&self, picture: &mut Picture) {
        let mut labels = vec![Vec::new(); self.grid().area()];
        for (edge, number) in self.plate_doors() {
            let is_linked = self.shows_truth || self.is_edge_seen(edge);
            for &plate in edge.plates.iter().filter(|&&plate| self.is_shown(plate)) {
                labels[plate].push(if is_linked { number.to_string() } else { "?".into() });
                if is_linked {
                    let link =
                        [self.grid().centre(plate), self.grid().middle(edge.tile, edge.side)];
                    let opacity = if self.world.agents().contains(&plate) { 0.95 } else { 0.4 };
                    picture.line(link, PLATE.faded(opacity).dashed(0.035 * self.palette.weight));
                }
            }
        }
        for (plate, numbers) in labels.iter().enumerate().filter(|(_, numbers)| !numbers.is_empty())
        {
            let (centre, colour) =
                (self.grid().centre(plate), Self::dimmed(PLATE, self.is_seen(plate)));
            picture.squares([centre], 0.62, colour);
            picture.squares([centre], 0.52, colour.mixed(Colour::BLACK, 0.7));
            picture.text(centre, 0.36 / (numbers.len() as f64).sqrt(), numbers.join(","), colour);
        }
    }

    pub fn sides(&self, picture: &mut Picture) {
        let (grid, width) = (self.grid(), 0.085 * self.palette.weight.min(1.25));
        let look = |edge: &Edge| match self.world.barrier(edge.tile, edge.side) {
            Some(Barrier::HiddenDoor) if !self.shows_truth => Some(Barrier::Wall),
            barrier => barrier,
        };
        for is_seen in [false, true] {
            let lines_of = |barrier| {
                let edges = self.shown_edges().filter(move |edge| {
                    look(edge) == Some(barrier) && self.is_edge_seen(edge) == is_seen
                });
                edges.map(|edge| ends(grid, edge.tile, edge.side).to_vec())
            };
            picture.lines(lines_of(Barrier::Window), Self::dimmed(WINDOW, is_seen).solid(width));
            picture.lines(lines_of(Barrier::Window), Colour::BLACK.solid(width * 0.4));
            picture.lines(
                lines_of(Barrier::Wall).chain(lines_of(Barrier::HiddenDoor)),
                Self::dimmed(WALL, is_seen).solid(width),
            );
        }
        for edge in self.shown_edges() {
            let is_searched = self.known_map.is_some_and(|known_map| {
                known_map.border(edge.tile, edge.side) == Border::Wall { searched: true }
            });
            let [a, b] = ends(grid, edge.tile, edge.side);
            match look(edge) {
                Some(Barrier::HiddenDoor) => [0.25, 0.5, 0.75]
                    .into_iter()
                    .for_each(|share| picture.disc(a.toward(b, share), 0.07, DOOR)),
                Some(Barrier::Door { .. }) => self.door(picture, edge, DOOR, None),
                _ if is_searched => {
                    let (middle, arms) =
                        (a.toward(b, 0.5), [Point::new(0.06, 0.06), Point::new(0.06, -0.06)]);
                    picture.disc(middle, 0.13, WALL);
                    picture.lines(
                        arms.map(|arm| vec![middle - arm, middle + arm]),
                        Colour::BLACK.solid(0.04),
                    );
                }
                _ => {}
            }
        }
        for (edge, number) in
            self.plate_doors().filter(|(edge, _)| self.shows_truth || self.is_edge_seen(edge))
        {
            self.door(picture, edge, PLATE, Some(number));
        }
    }

    /// An open door shows only its posts.
    fn door(&self, picture: &mut Picture, edge: &Edge, colour: Colour, number: Option<usize>) {
        let ([a, b], colour) = (
            ends(self.grid(), edge.tile, edge.side),
            Self::dimmed(colour, self.is_edge_seen(edge)),
        );
        if self.world.is_open(edge.tile, edge.side) {
            return picture
                .lines([vec![a, a.toward(b, 0.1)], vec![b, b.toward(a, 0.1)]], colour.solid(0.15));
        }
        let middle = a.toward(b, 0.5);
        picture.line([a, b], colour.solid(0.15));
        match number {
            None => picture.disc(middle, 0.045, Colour::BLACK),
            Some(number) => {
                picture.disc(middle, 0.17, colour);
                picture.text(middle, 0.26, number, Colour::BLACK);
            }
        }
    }
}
