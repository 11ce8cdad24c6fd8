//! Graphs in the lab: reading, searching, the quiz, drawing and exercises.

use pathfinding::prelude::{bfs, dijkstra};
use vivarium::base::geometry::Point;
use vivarium::base::language::Lang;
use vivarium::base::random::{Random, Stream};
use vivarium::base::settings::Settings;
use vivarium::tools::lab::graph::{GraphLab, GraphMessage, Network, UNIT, Working};
use vivarium::ui::{App, Touch};

use crate::common::page::*;
use crate::common::window::Window;

fn lab_on(text: &str, query: &str) -> App {
    open(&Settings::from_query(query).with_file("graph", text).to_link())
}

fn working(app: &App) -> &Working {
    &screen::<GraphLab>(app).unwrap().working
}

fn order(app: &App) -> String {
    working(app).recording.expansions().map(|it| working(app).network.name(it)).collect()
}

/// Its text, and its steps by the places of their letters. It goes from A to B.
fn random_graph(seed: u32) -> (String, Vec<Vec<(usize, u32)>>) {
    let mut random = Random::new(seed, Stream::World);
    let (count, letter) = (3 + random.below(8), |node: usize| char::from(b'A' + node as u8));
    let (mut text, mut steps) = (String::from("start A\ngoal B\n"), vec![Vec::new(); count]);
    for (from, to) in itertools::iproduct!(0..count, 0..count).filter(|(from, to)| from < to) {
        let (cost, sign) =
            (random.below(10) as u32, random.pick(&["-", ">", "<", "", "", "", ""]).unwrap());
        text.extend(
            (!sign.is_empty()).then(|| format!("{} {sign} {} {cost}\n", letter(from), letter(to))),
        );
        steps[from].extend(["-", ">"].contains(&sign).then_some((to, cost)));
        steps[to].extend(["-", "<"].contains(&sign).then_some((from, cost)));
    }
    (0..count).for_each(|node| {
        text += &format!(
            "h({}) = {}\n",
            letter(node),
            if node == 1 { 0 } else { random.below(3 + seed as usize % 9) }
        )
    });
    (text, steps)
}

#[test]
fn costs_and_faults_agree_with_the_pathfinding_crate() {
    let mut kinds = std::collections::BTreeSet::new();
    for seed in 0..300 {
        let (text, steps) = random_graph(seed);
        let least =
            |from: usize| dijkstra(&from, |&it| steps[it].clone(), |&it| it == 1).map(|it| it.1);
        let path =
            |algorithm| working(&lab_on(&text, &format!("algorithm={algorithm}"))).path.clone();
        let app = lab_on(&text, "");
        let (audit, h) =
            (&working(&app).audit, |node: usize| working(&app).network.nodes[node].h / UNIT);
        let too_high = (0..steps.len()).filter(|&node| least(node).is_some_and(|it| h(node) > it));
        let too_steep = (0..steps.len())
            .flat_map(|from| steps[from].iter().filter(move |it| h(from) > h(it.0) + it.1));
        assert!(
            too_high.eq(audit.overestimates.iter().map(|it| it.0))
                && too_steep.count() == audit.inconsistencies.len()
        );

        assert_eq!(path("dijkstra").map(|it| it.cost / UNIT), least(0), "{text}");
        assert!(
            !audit.inconsistencies.is_empty() || path("astar").map(|it| it.cost / UNIT) == least(0),
            "{text}"
        );
        let fewest = bfs(&0, |&it| Vec::from_iter(steps[it].iter().map(|it| it.0)), |&it| it == 1);
        assert_eq!(path("bfs").map(|it| it.nodes.len()), fewest.map(|it| it.len()));
        for found in ["bfs", "dfs", "greedy", "astar", "weighted"].map(path) {
            let cost = |pair: &[usize]| steps[pair[0]].iter().find(|it| it.0 == pair[1]).unwrap().1;
            assert!(
                found.is_some() == least(0).is_some()
                    && found.is_none_or(
                        |it| it.nodes.windows(2).map(cost).sum::<u32>() == it.cost / UNIT
                    )
            );
        }
        kinds.insert((least(0).is_some(), audit.inconsistencies.is_empty()));
    }
    assert_eq!(kinds.len(), 4);
}

#[test]
fn the_quiz_takes_the_searchs_own_order_and_no_worse_node() {
    for (seed, algorithm) in
        itertools::iproduct!(0..30, ["bfs", "dfs", "dijkstra", "greedy", "astar", "weighted"])
    {
        let query = format!("algorithm={algorithm}&quiz=on");
        let mut app = lab_on(&random_graph(seed).0, &query);
        for (done, node) in Vec::from_iter(working(&app).recording.expansions().enumerate().skip(1))
        {
            let queue = Vec::from_iter(screen::<GraphLab>(&app).unwrap().moment().queue());
            let (mut other, worst) = (
                lab_on(&random_graph(seed).0, &format!("{query}&tick={done}")),
                queue[queue.len() - 1],
            );
            other.update(GraphMessage::Guess(worst.node).into());
            app.update(GraphMessage::Guess(node).into());
            let right = |app: &App| {
                screen::<GraphLab>(app).unwrap().walk.quiz.as_ref().unwrap().score.right as usize
            };
            let is_as_good = worst.node == node
                || (!algorithm.ends_with("fs")
                    && worst.rank.priority() == queue[0].rank.priority());
            assert_eq!((right(&app), right(&other)), (done, is_as_good.into()));
        }
    }
}

#[test]
fn ties_and_neighbours_go_in_alphabetical_order() {
    let text = "S - C 1\nS - B 1\nS - A 1\nA - D 1\nC - G 1";
    let orders =
        ["bfs", "dfs", "dijkstra"].map(|it| order(&lab_on(text, &format!("algorithm={it}"))));
    assert_eq!(orders, ["SABCDG", "SADBCG", "SABCDG"]);
}

#[test]
fn the_open_list_is_saved_step_by_step() {
    let mut window = Window::open("?game=graph&inspect=search");
    let lines = Vec::from_iter(window.click("save-table").download.1.lines().skip(1).take(3));
    assert_eq!(
        lines,
        ["0,,S (0+7=7)", "1,S,\"A (1+6=7), B (4+4=8)\"", "2,A,\"B (3+4=7), C (6+2=8)\""]
    );
}

#[test]
fn a_graph_reads_the_same_however_it_is_typed() {
    let clean = Network::read("start S\ngoal H\nS - A 1.5\nA > H 2\nh S=3 A=1.5").unwrap();
    for text in [
        "\u{feff}Start: s\r\n\r\nGOAL = H\r\ns-a: 1,5\r\na->h 2\r\nh(S) = 3\r\nH(A) = 1,5 # low",
        "départ S\nbut H\nS;A;1,5\nH ← A 2\nA - S 1.5\nh S 3, A 1.5",
        "goal,H\nS,A,1.5\nA→H\t2\nh,S,3\nh,A,1.5",
    ] {
        assert_eq!(
            Network::read(text).unwrap().write().to_uppercase().replace("A - S", "S - A"),
            clean.write().to_uppercase(),
            "{text}"
        );
    }
    assert_eq!(Network::read(&clean.write()), Ok(clean));
}

#[test]
fn a_faulty_graph_names_its_line_and_cause() {
    let many = String::from_iter((0..30).map(|it| format!("S - N{it} 1\n")));
    for (text, cause) in [
        ("S - A", "line 1"),
        ("\nS - A -3", "“-3”"),
        ("S - A 1.255", "decimal"),
        ("S - S 1", "itself"),
        ("S - A 1\nA - S 2", "already"),
        ("S - New York 3", "no spaces"),
        (&many, "26 nodes"),
    ] {
        assert!(Lang::En.say(&Network::read(text).unwrap_err()).contains(cause), "{text}");
    }
}

#[test]
fn a_drawn_graph_is_searched_undone_and_reloaded() {
    let mut window =
        Window::open(&Settings::default().with_file("graph", "S - G 9\nat S 0 0 G 6 0").to_link());
    let tap = |window: &mut Window, x, y| {
        _ = window.with(|app| {
            [Touch::Down, Touch::Up].into_iter().for_each(|it| touch(app, it, Point::new(x, y)))
        })
    };
    tap(window.click("draw"), 3.0, 3.0);
    for (x, cost) in [(0.0, "2"), (6.0, "3,5")] {
        let edges = working(&window.app).network.edges.len();
        tap(&mut window, 3.0, 3.0);
        tap(&mut window, x, 0.0);
        assert_eq!(
            working(&window.app).network.edges.len(),
            edges,
            "choosing a second node adds no edge"
        );
        tap(window.click("add-edge"), 3.0, 3.0);
        window.enter("figure", cost).press(&["Escape"]);
    }
    tap(&mut window, 3.0, 3.0);
    window.enter("figure", "-1");
    assert!(notice(&window.app).contains("-1"));
    window.enter("figure", "4").with(|app| stroke(app, Point::new(3.0, 3.0), Point::new(3.0, 2.0)));
    let page = said(&window.duplicate().app);
    assert!(
        page.contains("S–A–G costs 5.5") && page.contains("h(A) is 4, but the true cost is 3.5"),
        "{page}"
    );
    assert_eq!(working(&window.app).network.nodes[0].at, Some(Point::new(3.0, 2.0)));
    assert!(said(&window.click("Undo").click("Undo").app).contains("h is admissible"));
}

#[test]
fn neither_a_refusal_nor_a_new_exercise_loses_a_typed_graph() {
    let mut window = Window::open("?game=graph");
    window.enter("graph", "S - X 1\nX - G 1.255").click("tab-search").click("tab-none");
    assert!(
        value_of(&window.app, "graph").contains("1.255") && said(&window.app).contains("line 2")
    );
    window.enter("graph", "S - X 1\nX - G 2").click("exercise").back();
    assert_eq!(order(&window.app), "SXG");
}

#[test]
fn an_exercise_has_one_right_answer_which_its_worksheet_gives() {
    let mut faulty = 0;
    for seed in 1..=40 {
        let app = open(&format!("graph=exercise-{seed}"));
        for ties in ["low-h", "newest", "oldest"] {
            assert_eq!(order(&open(&format!("graph=exercise-{seed}&ties={ties}"))), order(&app));
        }
        faulty += usize::from(!working(&app).audit.inconsistencies.is_empty());
    }
    assert!((10..=30).contains(&faulty));
    let mut window = Window::open("?graph=exercise-1&inspect=search");
    let result = working(&window.app).result(Lang::En);
    assert!(
        window
            .click("save-worksheet")
            .download
            .1
            .split_once("Worked answer")
            .unwrap()
            .1
            .contains(&result)
    );
    assert_eq!(
        result, "S–C–F–G costs 11, the lowest possible.",
        "a link to an exercise keeps its graph"
    );
}

#[test]
fn a_search_ends_at_whichever_of_several_goals_it_expands_first() {
    for text in
        [include_str!("../cases/two-goals.txt"), "Goals: G1, G2\r\nS - A 1\nA - G1 2\nS - G2 9"]
    {
        let app = lab_on(text, "");
        assert!(said(&app).contains("S–A–G1 costs 3, the lowest possible"), "{}", said(&app));
        assert_eq!(
            Network::read(&working(&app).network.write()).as_ref(),
            Ok(&working(&app).network)
        );
        assert!(
            said(&lab_on(text, "algorithm=bfs"))
                .contains("S–G2 costs 9, but the cheapest path costs 3")
        );
        assert!(
            said(&lab_on(&format!("{text}\nh A=2.25"), ""))
                .contains("h(A) is 2.25, but the true cost is 2.")
        );
    }
    assert_eq!(Network::read("Start,Goal,3").unwrap().edges.len(), 1);
    assert_eq!(Network::read("Goal,B,3").unwrap().edges.len(), 1);
}

#[test]
fn a_second_start_or_estimate_gets_a_warning_with_its_line() {
    for (text, words) in [
        ("start S\nS - G 1\nstart G", "line 3: this start replaces"),
        ("h S=1\nS - G 1\nh S=2", "line 3: this estimate for S replaces"),
    ] {
        assert!(said(&lab_on(text, "")).contains(words));
    }
    assert!(!said(&lab_on("h S=1\nS - G 1\nh S=1", "")).contains("replaces"));
}

#[test]
fn two_decimal_places_are_kept_exactly_even_under_a_weight() {
    let text = "S - A 1.25\nS - B 1.26\nA - G 9\nB - G 9\nh A=5.25 B=5.25";
    let table = working(&lab_on(text, "algorithm=weighted&weight=1.25")).to_csv(Lang::En);
    assert!(table.contains("A (1.25+6.5625=7.8125), B (1.26+6.5625=7.8225)"), "{table}");
}

#[test]
fn an_estimate_for_a_misspelt_node_is_pointed_out() {
    let doubt = |text| Network::doubt_about(text).map(|it| Lang::En.say(&it));
    assert!(
        doubt("S - A 1\nh AA=2").unwrap().starts_with("line 2: AA has an estimate but no edge")
    );
    assert_eq!(doubt("h A=2\nS - A 1"), None);
}
