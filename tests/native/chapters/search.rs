use vivarium::tools::lab::graph::{GraphLab, Network, UNIT, Working};

use super::*;
use crate::common::page::{lab, length, screen, snake};

/// The cost of one of its searches, and its expansions.
fn outcome(app: &App, search: usize) -> (f64, u64) {
    (length(app, search).unwrap(), lab(app).solutions[search].expanded)
}

fn run_on(name: &str, source: &str) -> Value {
    let (board, folder) = (settings_of(name).get("board").unwrap().to_owned(), Scratch::new());
    let board = if board.contains('/') { folder.write("board.txt", board) } else { board };
    run_with(&format!("search {board} --program FILE"), "a.py", source)
}

fn cost_of_code(name: &str) -> f64 {
    run_on(name, &code(name, "python"))["length"].as_f64().unwrap()
}

fn working(app: &App) -> &Working {
    &screen::<GraphLab>(app).unwrap().working
}

/// The cost of the path that it finds, and the least.
fn costs(working: &Working) -> [u32; 2] {
    [working.path.as_ref().unwrap().cost, working.network.to_goal()[working.network.start].unwrap()]
        .map(|it| it / UNIT)
}

fn changed(name: &str, line: &str) -> Working {
    let text = format!("{}\n{line}", settings_of(name).get("graph").unwrap());
    Working::new(Network::read(&text).unwrap(), working(&figure(name)).method)
}

fn on_mud(changes: &str) -> App {
    figure_with("costs", changes)
}

#[test]
fn breadth_first() {
    let (steps, expanded) = outcome(&figure("breadth-first"), 0);
    let depth_first =
        run_on("breadth-first", &code("breadth-first", "python").replace("popleft", "pop"));
    assert!(
        cost_of_code("breadth-first") == steps && depth_first["length"].as_f64().unwrap() > steps
    );
    says("breadth-first", &[&steps, &expanded], "longer");
}

#[test]
fn costs_differ() {
    let app = figure("costs");
    assert_eq!(cost_of_code("costs"), outcome(&app, 1).0);
    says("costs", &[&outcome(&app, 0).0, &outcome(&app, 1).0], "cheaper route");
}

#[test]
fn greedy() {
    let (app, wading) = (figure("greedy"), on_mud("algorithm=greedy"));
    let [(cost, expanded), (least, all)] = [0, 1].map(|it| outcome(&app, it));
    assert!(cost_of_code("greedy") > least);
    assert_eq!(lab(&wading).solutions[0].verdict.path().unwrap().len(), 7, "a straight line");
    says("greedy", &[&cost, &expanded, &least, &all, &outcome(&wading, 0).0], "Wade");
}

#[test]
fn a_star() {
    let entry = |expansions: u32| {
        let app = figure_with("astar", &format!("tick={expansions}"));
        screen::<GraphLab>(&app).unwrap().moment().mark(2).unwrap().entry
    };
    let app = figure("astar");
    assert_eq!(
        String::from_iter(
            working(&app).recording.expansions().map(|it| working(&app).network.name(it))
        ),
        "SABCG"
    );
    assert_eq!(
        run_with("search cup --program FILE", "a.py", &code("astar", "python"))["length"],
        json("search cup")["length"]
    );
    let [first, now, f] = [entry(2).g, entry(3).g, entry(3).g + entry(3).h].map(|it| it / UNIT);
    says("astar", &[&first, &now, &f], &now.to_string());
}

#[test]
fn red_cells() {
    let app = figure("red-cells");
    let (world, thought) = (snake(&app).game().world(), &snake(&app).thoughts()[1]);
    let (head, goal) = (world.snakes()[1].head(), *thought.path.last().unwrap());
    assert_eq!(world.food_at(goal).unwrap().value, 5);
    let steps = thought.path.iter().filter(|&&cell| cell != head).count();
    says(
        "red-cells",
        &[&head.manhattan(goal), &steps, &thought.search.expansions().count()],
        "move",
    );
}

#[test]
fn heuristics() {
    let app = figure("heuristics");
    let [(cost, few), (least, many)] = [0, 1].map(|it| outcome(&app, it));
    let straight =
        code("heuristics", "python").replace("across + down", "(across**2 + down**2) ** 0.5");
    let [own, straight] =
        [code("heuristics", "python"), straight].map(|it| run_on("heuristics", &it));
    assert!(
        cost == least
            && own["expanded"] == few
            && straight["length"] == cost
            && straight["expanded"].as_u64() > Some(few)
    );
    says("heuristics", &[&cost, &few, &many, &straight["expanded"], &"2 0.5"], "more cells");
}

#[test]
fn admissible() {
    let app = figure("admissible");
    let ([found, least], [(0, truth)]) =
        (costs(working(&app)), &working(&app).audit.overestimates[..])
    else {
        panic!()
    };
    assert!(working(&app).recording.expansions().all(|node| node != 0), "A is never expanded");
    assert_eq!(
        [2, 3].map(|h| changed("admissible", &format!("h A={h}")).audit.overestimates.len()),
        [0, 1]
    );
    says("admissible", &[&found, &least, truth], &truth.to_string());
}

#[test]
fn consistent() {
    let app = figure("consistent");
    assert_eq!(
        (&working(&app).audit.overestimates[..], &working(&app).audit.inconsistencies[..]),
        (&[][..], &[(0, 2, 1.0)][..])
    );
    let changes = ["h C=0", "h B=4", "h A=2"].map(|line| changed("consistent", line));
    assert_eq!(
        changes.each_ref().map(|it| it.audit.inconsistencies.is_empty()),
        [false, false, true]
    );
    let [found, least] = costs(working(&app));
    assert_eq!(costs(&changes[2]), [least; 2]);
    let listing = lesson_in(Lang::En, "consistent").listing().unwrap().settings;
    let page = crate::common::page::said(
        &crate::common::window::Window::open(&listing.to_link()).click("try").finish().app,
    );
    assert!(
        page.contains("never overestimates") && !page.contains("the heuristic is consistent"),
        "{page}"
    );
    says("consistent", &[&found, &least], "h(A)");
}

#[test]
fn jumps() {
    let app = figure("jumps");
    let [(cost, few), (least, many)] = [0, 1].map(|it| outcome(&app, it));
    let muddy = on_mud("algorithm=jps&grid=8");
    assert!(cost == least && outcome(&muddy, 0).0 > outcome(&muddy, 1).0);
    let is_free = "lambda x, y: x < 9 and (x, y) != (3, 1)";
    assert_eq!(
        evaluate("jumps", &format!("[jump_right({is_free}, 0, y, (7, 5)) for y in (0, 5, 8)]")),
        "[(4, 0), (7, 5), None]"
    );
    says("jumps", &[&format!("{cost:.3}"), &few, &many], "No");
}
