//! Small pieces of a board, for legends and for the editors' tools.

use super::Colour;
use crate::base::geometry::{Area, Point};
use crate::ui::picture::agent_colour;
use crate::ui::{Element, Picture};

/// Makes a swatch for a black floor and one for a light board, of which the page's styles show one.
pub fn swatch_icons(name: &str) -> Vec<Element> {
    let both =
        swatch(name).map(|piece| [("on-black", piece.clone()), ("on-paper", piece.on_paper())]);
    both.into_iter().flatten().map(|(class, piece)| piece.to_icon().attr("class", class)).collect()
}

/// Each is a unit square. `None` for a line of a legend that has only words.
pub fn swatch(name: &str) -> Option<Picture> {
    let mut piece = Picture::black(Area::around(Point::new(1.0, 1.0), 0.0));
    let (rgb, middle, blue) = (Colour::rgb, Point::new(0.5, 0.5), agent_colour(2));
    let through =
        |points: &[(f64, f64)]| Vec::from_iter(points.iter().map(|&(x, y)| Point::new(x, y)));
    let (across, upright) =
        (through(&[(0.1, 0.5), (0.9, 0.5)]), |x| through(&[(x, 0.1), (x, 0.9)]));
    let frame = through(&[(0.2, 0.2), (0.8, 0.2), (0.8, 0.8), (0.2, 0.8), (0.2, 0.2)]);
    let cross = [through(&[(0.25, 0.25), (0.75, 0.75)]), through(&[(0.25, 0.75), (0.75, 0.25)])];
    match name {
        "hint" | "none" => return None,
        "blocked" => piece.squares([middle], 1.0, Colour::BLOCKED),
        "block" => piece.squares([middle], 1.0, rgb(0x555b66)),
        "closed" => piece.squares([middle], 1.0, blue.faded(0.45)),
        "lit" => piece.squares([middle], 1.0, Colour::WHITE.faded(0.27)),
        "water" => piece.squares([middle], 1.0, rgb(0x14507a)),
        "visited" => piece.squares([middle], 1.0, rgb(0x475066)),
        "cost-3" => piece.squares([middle], 1.0, rgb(0x4f3718)),
        "cost-9" => piece.squares([middle], 1.0, rgb(0x96682d)),
        "gain" => piece.squares([middle], 1.0, rgb(0x17805a)),
        "loss" => piece.squares([middle], 1.0, rgb(0xa8480f)),
        "cliff" => piece.line(
            through(&[(0.1, 0.65), (0.3, 0.35), (0.5, 0.65), (0.7, 0.35), (0.9, 0.65)]),
            rgb(0x8890a2).solid(0.1),
        ),
        "path" => piece.line(across, blue.solid(0.2)),
        "reply" => piece.line(across, blue.dashed(0.1)),
        "crash" => piece.lines(cross, blue.solid(0.14)),
        "found" => piece.line(across, agent_colour(1).solid(0.2)),
        "best" => piece.line(across, Colour::WHITE.dashed(0.1)),
        "message" => piece.line(across, agent_colour(1).dashed(0.12)),
        "wall" => piece.line(upright(0.5), rgb(0xe2e5ec).solid(0.22)),
        "window" => piece.lines([upright(0.38), upright(0.62)], rgb(0x5fd4ff).solid(0.1)),
        "door" => piece.line(upright(0.5), rgb(0xe89a4a).solid(0.32)),
        "hidden-door" => piece.line(upright(0.5), rgb(0xe89a4a).dashed(0.14)),
        "plate-door" => piece.line(upright(0.5), rgb(0xd9a6ff).solid(0.32)),
        "plate" => piece.line(frame, rgb(0xd9a6ff).solid(0.12)),
        "open" => piece.line(frame, blue.solid(0.11)),
        "current" | "entrance" | "exit" => piece.line(frame, Colour::WHITE.solid(0.11)),
        "believed" => piece.line(frame, agent_colour(1).solid(0.11)),
        "stale" => piece.line(frame, agent_colour(1).dashed(0.08)),
        "mistaken" => piece.lines([frame, cross[1].clone()], rgb(0xff9d8a).dashed(0.08)),
        "forbidden" => piece.lines(cross, rgb(0x8890a2).solid(0.1)),
        "overestimate" => {
            piece.polygon(through(&[(0.0, 0.0), (0.7, 0.0), (0.0, 0.7)]), agent_colour(5))
        }
        "inconsistent" => {
            piece.polygon(through(&[(1.0, 0.0), (0.3, 0.0), (1.0, 0.7)]), agent_colour(6))
        }
        "too-high" => piece.line(across, agent_colour(5).solid(0.45)),
        "steep" => piece.line(across, agent_colour(6).solid(0.16)),
        "target" | "open-node" => piece.ring(middle, 0.35, blue.solid(0.14)),
        "current-node" => piece.ring(middle, 0.35, Colour::WHITE.solid(0.14)),
        "closed-node" => piece.disc(middle, 0.42, blue.faded(0.45)),
        "max" => piece.line(
            through(&[(0.5, 0.15), (0.9, 0.82), (0.1, 0.82), (0.5, 0.15)]),
            Colour::WHITE.solid(0.09),
        ),
        "min" => piece.line(
            through(&[(0.5, 0.85), (0.9, 0.18), (0.1, 0.18), (0.5, 0.85)]),
            Colour::WHITE.solid(0.09),
        ),
        "chance" => piece.ring(middle, 0.35, Colour::WHITE.solid(0.09)),
        "cut" => piece.lines(cross, rgb(0xff7a66).solid(0.14)),
        "our-badge" => piece.disc(middle, 0.3, rgb(0xa8d1ff)),
        "own-badge" => piece.disc(middle, 0.3, agent_colour(5)),
        "red" => piece.disc(middle, 0.43, agent_colour(0)),
        "yellow" | "agent" => piece.disc(middle, 0.43, agent_colour(1)),
        "blue" => piece.disc(middle, 0.43, blue),
        "green" => piece.disc(middle, 0.43, agent_colour(3)),
        "gold" => piece.disc(middle, 0.38, rgb(0xf5b81c)),
        "silver" => piece.disc(middle, 0.34, rgb(0xd3dae3)),
        "bronze" => piece.disc(middle, 0.3, rgb(0xd08848)),
        "goal" => {
            piece.ring(middle, 0.4, Colour::END.solid(0.1));
            piece.disc(middle, 0.15, Colour::END);
        }
        "searched" => {
            piece.disc(middle, 0.4, rgb(0xe2e5ec));
            piece.lines(cross, Colour::BLACK.solid(0.1));
        }
        "start" | "finish" => piece.end_mark(middle, 1.05, name == "finish"),
        _ => debug_assert!(name == "erase", "there is no swatch {name}"),
    }
    Some(piece)
}
