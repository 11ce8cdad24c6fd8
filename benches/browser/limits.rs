//! The longest that each of the heaviest inputs keeps the page from answering, and the memory that it takes.

use serde_json::json;
use vivarium::base::settings::Settings;

use crate::page::{EMBED, Page};
use crate::server::PLAIN;

/// Keeps hold of the wasm's memory, and notes the longest wait between two turns of the event loop.
const WATCH: &str = "<script>const start = WebAssembly.instantiateStreaming;
    WebAssembly.instantiateStreaming = async (...given) => (window.started = await start(...given));
    let last = 0; window.longest = 0;
    setInterval(() => { longest = Math.max(longest, performance.now() - last); last = performance.now() }, 1)</script>";
const WATCHED_MS: u32 = 3000;
const GIANT: &str = "seed=1&size=256&snakes=256&food=1000&ticks=100000&player=nearest";

fn open_map(side: usize) -> String {
    format!(
        "type octile\nheight {side}\nwidth {side}\nmap\n{}",
        format!("{}\n", ".".repeat(side)).repeat(side)
    )
}

fn open_level(side: u32, agents: u32) -> String {
    let (starts, goals) =
        (Vec::from_iter(0..agents), Vec::from_iter(side * side - agents..side * side));
    json!({"rows": side, "cols": side, "vision": null, "max_turns": 100_000, "agents": starts, "goals": goals}).to_string()
}

fn open_world(rule: &str) -> String {
    format!(
        "discount 1\n{rule}\nS{}\n{}",
        ".".repeat(19),
        format!("{}\n", ".".repeat(20)).repeat(19)
    )
}

fn inputs() -> Vec<(&'static str, Settings)> {
    let query = |query: &str| Settings::from_query(&query.replace("autoplay", "autoplay=on"));
    let giant = |more| query(&format!("{GIANT}&{more}"));
    let (slow_tree, many_doors) = (
        include_str!("../../tests/cases/slow-tree.xml"),
        include_str!("../../tests/cases/many-doors.json"),
    );
    vec![
        ("the default match", query("seed=1&player=nearest&autoplay")),
        ("100,000 ticks at once", query("seed=1&ticks=100000&tick=100000")),
        ("largest board, last tick", giant("tick=100000")),
        ("largest board, speed 100", giant("speed=100&autoplay")),
        ("largest board, all overlays", giant("overlay=all&autoplay")),
        ("largest board, expert team", giant("team=expert&autoplay")),
        (
            "search: expectimax, depth 8",
            query("seed=1&size=12&team=expectimax&player=expectimax&depth=8&autoplay"),
        ),
        (
            "search: mcts, most rollouts",
            query("seed=1&size=12&team=mcts&player=mcts&depth=8&rollouts=10000&autoplay"),
        ),
        ("search: largest board, minimax", giant("team=minimax&depth=8&autoplay")),
        (
            "search: a tree of 4,095 nodes",
            query("gametree=random-2x11-1&algorithm=mcts&rollouts=20000"),
        ),
        (
            "learning: 400 cells, unsettled",
            query("versus=policy-iteration").with_file("world", &open_world("step 1")),
        ),
        (
            "learning: 400 cells, learners",
            query("algorithm=sarsa&versus=q-learning&episodes=20000")
                .with_file("world", &open_world("step -1")),
        ),
        (
            "learning: largest board",
            query(
                "game=train&size=256&snakes=256&food=1000&ticks=100000&team=learner&pace=full&autoplay",
            ),
        ),
        ("slow-tree.xml in the editor", query("edit=tree").with_file("tree", slow_tree)),
        ("many-doors.json, report", query("autoplay").with_file("level", many_doors)),
        ("many-doors.json, expert", query("team=expert&autoplay").with_file("level", many_doors)),
        ("128×128 level, 4 agents", query("autoplay").with_file("level", &open_level(128, 4))),
        ("128×128 level, 64 agents", query("autoplay").with_file("level", &open_level(128, 64))),
        ("512×512 map, Dijkstra", query("algorithm=dijkstra").with_file("board", &open_map(512))),
        ("2048×2048 map, A*", query("").with_file("board", &open_map(2048))),
        (
            "2048×2048 map, Dijkstra",
            query("algorithm=dijkstra").with_file("board", &open_map(2048)),
        ),
        (
            "15 MB of nested JSON",
            query("").with_file("replay", &format!("{{\"a\":[{}[]]}}", "[[]],".repeat(3_000_000))),
        ),
        (
            "15 MB of XML in the editor",
            query("edit=tree")
                .with_file("tree", &format!("<root>{}</root>", "<a/>\n".repeat(3_000_000))),
        ),
    ]
}

pub fn run(page: &Page) {
    println!("{:30} longest ms   MB", "input");
    let only = std::env::var("VIVARIUM_INPUT").unwrap_or_default();
    for (name, settings) in inputs().into_iter().filter(|(name, _)| name.contains(&only)) {
        page.host(PLAIN, &format!("{WATCH}{EMBED}<vivarium-game tick=1></vivarium-game>"));
        page.wait_for("game.dataset.state");
        page.frames(10);
        let attributes = String::from_iter(
            settings.packed().pairs().map(|(key, value)| format!(" {key}='{value}'")),
        );

        let element = json!(format!("<vivarium-game{attributes}></vivarium-game>"));
        let figures = page.run(&format!(
            "longest = 0; game.outerHTML = {element};
            return new Promise(done => setTimeout(() => setTimeout(() => done([longest, started.instance.exports.memory.buffer.byteLength / 1e6]), 9), {WATCHED_MS}))"
        ));
        let [longest, megabytes]: [f64; 2] = serde_json::from_value(figures).unwrap();
        println!("{name:30} {longest:10.0} {megabytes:4.0}");
    }
}
