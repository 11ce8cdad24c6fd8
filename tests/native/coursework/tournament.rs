//! The tournament.

use vivarium::base::format::unpack;

use crate::common::answers::hand_in;
use crate::common::class::{tree, zipped};
use crate::common::page::{self, open_file, said};
use crate::common::window::Window;
use crate::common::{Scratch, json, json_lines, printed, vivarium};
use vivarium::base::settings::Settings;

#[test]
fn the_expert_comes_first_in_whatever_order_the_files_come() {
    let teams = [
        "adaptive", "block", "expert", "gang-up", "isolate", "nearest", "richest", "steal",
        "thesis",
    ];
    let mut files = teams.map(|team| format!("www/trees/{team}.xml"));
    let forward = json_lines(&format!("tournament {} --seeds 1..2", files.join(" ")));
    files.reverse();
    assert_eq!(json_lines(&format!("tournament {} --seeds 1..2", files.join(" "))), forward);
    assert_eq!((&forward[0]["student"], &forward[0]["rank"]), (&"expert".into(), &1.into()));
}

#[test]
fn a_total_is_the_teams_mean_in_one_role_and_reds_score_in_the_other() {
    let [nearest, richest] = ["nearest", "richest"].map(|team| format!("www/trees/{team}.xml"));
    let score = |team: &str, red: &str, seat: usize| {
        json(&format!("snake --seed 4 --tree {team} --player {red}"))["scores"][seat]
            .as_f64()
            .unwrap()
    };
    let total = (1..4).map(|seat| score(&nearest, &richest, seat)).sum::<f64>() / 3.0
        + score(&richest, &nearest, 0);
    let winner = json(&format!("tournament {nearest} {richest} --seeds 4..4"));
    assert!(
        (winner["pairings"][0]["totals"][0].as_f64().unwrap() - total).abs() < 1e-6,
        "{winner}"
    );
}

#[test]
fn an_entrant_that_fails_forfeits_and_the_page_agrees_with_the_command_line() {
    let fails = "def act(view):\n    return 1 / 0".to_owned();
    let class = zipped([
        ("ada.xml", tree(20)),
        ("bob.py", fails),
        ("cy.xml", tree(2)),
        ("di.xml", "<root>".into()),
    ]);
    let folder = Scratch::new();
    let (zip, csv) = (folder.write("class.zip", &class), folder.path("out.csv"));
    let command = format!("tournament {zip} --seeds 1..2 --run-programs");
    let rows = json_lines(&command);
    let standings =
        rows.iter().map(|row| (row["student"].as_str().unwrap(), row["error"].is_string()));
    assert_eq!(
        Vec::from_iter(standings),
        [("ada", false), ("cy", false), ("bob", true), ("di", true)]
    );

    printed(&format!("{command} --csv {csv}"));
    let mut window = Window::open("?game=tournament&seeds=1..2");
    window.with(|app| open_file(app, "class.zip", &class)).finish().click("save");
    assert_eq!(window.download.1, std::fs::read_to_string(csv).unwrap());

    let words = said(&window.click("pseudonyms").click("pairing").click("watch").app);
    assert!(
        words.contains(rows[0]["pseudonym"].as_str().unwrap()) && !words.contains("ada "),
        "{words}"
    );
    assert_eq!(page::snake(&window.app).game().setup().seed, 1);
}

#[test]
fn a_part_is_found_by_a_files_name_and_a_barred_leaf_forfeits() {
    let hand_in =
        serde_json::json!({"assignment": "trees", "parts": {"react": tree(1), "share": tree(8)}})
            .to_string();
    let barred = tree(9).replace("Isolate", "BestMeal");
    let class = zipped([
        ("ada/react.xml", tree(1)),
        ("ada/share-1.xml", tree(20)),
        ("bob.json", hand_in),
        ("cy.xml", barred),
    ]);
    let folder = Scratch::new();
    let command =
        format!("tournament {} --seeds 1..1 --without BestMeal", folder.write("class.zip", class));
    let rows = json_lines(&format!("{command} --part share"));
    assert_eq!(Vec::from_iter(rows.iter().map(|row| row["error"].is_null())), [true, true, false]);
    assert!(crate::common::refusal(&format!("{command} --part shar")).contains("react or share"));
}

#[test]
fn in_the_page_a_sandbox_that_dies_costs_nobody_a_pairing() {
    let program = include_str!("../../../www/programs/en/team.py");
    let class = zipped([("a.py", program), ("b.py", "def act(view): return 'up'")]);
    let [sound, disturbed] = [None, Some(2000)].map(|answers_left| {
        let mut window = Window::open("?game=tournament&seeds=1..1");
        window.sandboxes.answers_left = answers_left;
        window.with(|app| open_file(app, "class.zip", &class)).finish();
        if answers_left.is_some() {
            assert!(said(&window.app).contains("nobody forfeits"));
            window.click("retry").finish();
        }
        window.click("save").download.1.clone()
    });
    assert_eq!(sound, disturbed);
}

#[test]
fn pseudonyms_hide_a_name_wherever_it_is_and_the_match_stays_the_same() {
    let program = include_str!("../../../www/programs/en/team.py")
        .replace("I am going for", "Lovelace is going for");
    let signed_tree = "<!-- Lovelace --><root main_tree_to_execute='Lovelace'><BehaviorTree ID='Lovelace'>\
        <ReactiveSequence name='Lovelace' _description='Lovelace'><SubTree ID='Lovelace2'/><MoveToDestination/></ReactiveSequence>\
        </BehaviorTree><BehaviorTree ID='Lovelace2'><Fallback><NearbyFood within='7'/><Isolate/></Fallback></BehaviorTree></root>";
    let fails_later = "import lovelace\ndef act(view): return lovelace.way(view)";
    let class = zipped([
        ("Lovelace A/agent.py", &format!("# By Lovelace\n{program}")[..]),
        ("Lovelace B/a.xml", signed_tree),
        ("Lovelace C/agent.py", fails_later),
        ("Lovelace C/lovelace.py", "def way(view): return 1 / 0"),
    ]);
    let mut window = Window::open("?game=tournament&seeds=3..4&pseudonyms");
    window.click("Teach").click("mark").with(|app| open_file(app, "class.zip", &class));
    window.enter("assignment", "trees").finish().click("hold-tournament").finish();
    assert!(!said(&window.app).to_lowercase().contains("lovelace"), "{}", said(&window.app));
    let hidden = page::checksum(&window.click("pairing").click("watch").finish().app);
    let unpacked = |text: &str| {
        String::from_iter(
            Settings::from_query(text).pairs().map(|(_, value)| unpack(value).unwrap()),
        )
    };
    let works = unpacked(window.address());
    assert!(works.contains("NearbyFood") && !works.contains("Lovelace"), "{works}");
    window.back().click("pseudonyms").click("pairing").click("watch").finish();
    assert_eq!((page::checksum(&window.app), page::tick(&window.app)), (hidden, 360));

    let folder = Scratch::new();
    let (zip, html) = (folder.write("class.zip", &class), folder.path("out.html"));
    let output = vivarium(&format!(
        "tournament {zip} --seeds 1..1 --run-programs --pseudonyms --html {html}"
    ));
    let html = std::fs::read_to_string(html).unwrap();
    let shown = [
        unpacked(&html),
        String::from_utf8([output.stdout, output.stderr].concat()).unwrap(),
        html,
    ];
    assert!(
        shown[0].contains("MOVES") && !shown.concat().to_lowercase().contains("lovelace"),
        "{shown:?}"
    );
}

#[test]
fn the_page_asks_which_part_plays_before_anybody_forfeits() {
    let hand_in = |first, second| {
        hand_in("trees", [("react".into(), tree(first)), ("share".into(), tree(second))])
    };
    let hand_ins = zipped([("a.json", hand_in(1, 20)), ("b.json", hand_in(20, 1))]);
    let files =
        [("a/react.xml", 1), ("a/share.xml", 20), ("b/react/my.xml", 20), ("b/share/my.xml", 1)];
    for class in [hand_ins, zipped(files.map(|(path, within)| (path, tree(within))))] {
        let mut window = Window::open("?game=tournament&seeds=1..1");
        let page = said(&window.with(|app| open_file(app, "class.zip", &class)).finish().app);
        assert!(
            page.contains("Choose the part that plays, and") && !page.contains("1. "),
            "{page}"
        );
        assert!(said(&window.enter("part", "share").finish().app).contains("1. a"));
        assert!(said(&window.enter("part", "react").finish().app).contains("1. b"));
    }
}
