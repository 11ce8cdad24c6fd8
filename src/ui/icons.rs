//! Line icons, each one path on a 24-unit square.

use super::Element;
use super::html::el;
use crate::base::geometry::Direction;

pub const PLAY: &str = "M8 5l11 7-11 7z";
pub const PAUSE: &str = "M8 5v14M16 5v14";
pub const TO_START: &str = "M6 5v14M19 5l-9 7 9 7z";
pub const AGAIN: &str = "M4 4v5h5M4.6 9A8 8 0 1 1 4.3 14";
pub const LEFT: &str = "M15 5l-7 7 7 7";
pub const RIGHT: &str = "M9 5l7 7-7 7";
pub const UP: &str = "M5 15l7-7 7 7";
pub const DOWN: &str = "M5 9l7 7 7-7";
pub const SETUP: &str =
    "M4 7h8m4 0h4M4 17h4m4 0h8M12 7a2 2 0 1 0 4 0a2 2 0 1 0-4 0M8 17a2 2 0 1 0 4 0a2 2 0 1 0-4 0";
pub const SHARE: &str = "M12 15V4M8 8l4-4 4 4M5 13v7h14v-7";
pub const THEME: &str = "M12 4a8 8 0 1 0 0 16a8 8 0 1 0 0-16v16M14.5 5v14M17 6.5v11";
pub const FULLSCREEN: &str = "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5";
pub const HELP: &str = "M8.5 9a3.5 3.5 0 1 1 5 3.2c-1 .5-1.5 1.3-1.5 2.3M12 18.5v.1";
pub const CLOSE: &str = "M6 6l12 12M18 6L6 18";
pub const MARK_BEHIND: &str = "M20 7l-5 5 5 5M7 8l4 4-4 4-4-4z";
pub const MARK_AHEAD: &str = "M4 7l5 5-5 5M17 8l4 4-4 4-4-4z";
pub const FORK: &str = "M3 17h18M7 17c5 0 4-10 9-10h5M18 4l3 3-3 3";
pub const TO_END: &str = "M18 5v14M5 5l9 7-9 7z";
pub const EDIT: &str = "M4 20l1-5L16 4l4 4L9 19zM13 7l4 4";
pub const UNDO: &str = "M9 5l-5 5 5 5M4 10h11a4.5 4.5 0 0 1 0 9h-3";
pub const REDO: &str = "M15 5l5 5-5 5M20 10H9a4.5 4.5 0 0 0 0 9h3";
pub const PLUS: &str = "M5 12h14M12 5v14";
pub const MINUS: &str = "M5 12h14";
pub const PAN: &str = "M12 3v18M3 12h18M9 6l3-3 3 3M9 18l3 3 3-3M6 9l-3 3 3 3M18 9l3 3-3 3";
pub const REMOVE: &str = "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13";
pub const OPEN: &str = "M3 19V5h6l2 3h8v3M3 19l3-8h16l-3 8z";
pub const SAVE: &str = "M12 4v11M8 11l4 4 4-4M5 20h14";
pub const VERSIONS: &str = "M4 4v5h5M4.6 9A8 8 0 1 1 4.3 14M12 8v4.5l3 2";
pub const STAR: &str = "M12 3l2.7 5.8 6.3.8-4.6 4.3 1.2 6.3-5.6-3.1-5.6 3.1 1.2-6.3L3 9.6l6.3-.8z";
pub const CROWN: &str = "M4 18h16l1-11-5 4-4-6-4 6-5-4z";
pub const SOUND: &str = "M4 9v6h4l5 4V5L8 9zM16.5 9a4 4 0 0 1 0 6M19 6a8 8 0 0 1 0 12";
pub const MUTED: &str = "M4 9v6h4l5 4V5L8 9zM16.5 9.5l5 5M21.5 9.5l-5 5";
pub const PANELS: &str = "M3 5h18v14H3zM14 5v14M14 11h7";
pub const BOARD: &str = "M4 4h16v16H4zM9 15h4V9h2";
pub const OVER: &str = "M5 5l7 7-7 7M13 5l7 7-7 7";
pub const OVER_BACK: &str = "M19 5l-7 7 7 7M11 5l-7 7 7 7";
pub const STOP: &str = "M5 5h14v14H5z";
pub const BUG: &str = "M8 9h8v6a4 4 0 0 1-8 0zM9.5 9V7a2.5 2.5 0 0 1 5 0v2M4 13h4M16 13h4M5 7l3 3M19 7l-3 3M5 20l3.5-3M19 20l-3.5-3";
pub const EYE: &str =
    "M2 12c5-8 15-8 20 0c-5 8-15 8-20 0zM9.5 12a2.5 2.5 0 1 0 5 0a2.5 2.5 0 1 0-5 0";
pub const BOOK: &str = "M12 7c-2-2-6-2-9-2v13c3 0 7 0 9 2c2-2 6-2 9-2V5c-3 0-7 0-9 2v13";
pub const CODE: &str = "M8 7l-5 5 5 5M16 7l5 5-5 5M13.5 5l-3 14";
pub const DONE: &str = "M5 13l4 4L19 7";
pub const TREE: &str = "M9 3h6v5H9zM3 16h6v5H3zM15 16h6v5h-6zM12 8v4M6 16v-4h12v4";
pub const GRAPH: &str = "M3 6a2 2 0 1 0 4 0a2 2 0 1 0-4 0M17 8a2 2 0 1 0 4 0a2 2 0 1 0-4 0M9 19a2 2 0 1 0 4 0a2 2 0 1 0-4 0M7 6.3l10 1.4M6 8l4 9M18 10l-6 7";
pub const GAME_TREE: &str = "M12 3l3.5 6h-7zM2.5 15h7L6 21zM14.5 15h7L18 21zM12 9l-6 6M12 9l6 6";
pub const CHART: &str = "M4 4v16h16M9 16v-4M13.5 16V7M18 16v-6";
pub const CURVE: &str = "M4 4v16h16M7 17c3 0 3-9 7-9h6";
pub const GRID: &str = "M3 5h18v14H3zM9 5v14M15 5v14M3 12h18";
pub const HEXAGON: &str = "M12 3l8 4.5v9L12 21l-8-4.5v-9z";
pub const RULES: &str = "M4 8h11M4 16h11M14 4l6 8-6 8";
pub const TASK: &str = "M9 3h6v4H9zM9 5H5v16h14V5h-4M9 14l2 2 4-4";
pub const LOGO: &str = "M4 19h11a3.5 3.5 0 0 0 0-7H9a3.5 3.5 0 0 1 0-7h6M20 5v.1";

pub fn icon(path: &'static str) -> Element {
    el("svg.icon")
        .attr("viewBox", "0 0 24 24")
        .attr("aria-hidden", true)
        .with(el("path").attr("d", path))
}

/// Returns the arrow that points this way.
pub fn arrow(way: Direction) -> &'static str {
    [UP, RIGHT, DOWN, LEFT][way as usize]
}

/// An arrow with a shaft. Beside a number, a plain arrowhead would be read as "less than" or "greater than".
pub fn long_arrow(way: Direction) -> &'static str {
    [
        "M12 21V3M6 9l6-6 6 6",
        "M3 12h18M15 6l6 6-6 6",
        "M12 3v18M6 15l6 6 6-6",
        "M21 12H3M9 6l-6 6 6 6",
    ][way as usize]
}
