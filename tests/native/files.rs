//! The command line loses nobody's file, and reads those that people really have.

use std::fs::read_to_string;
use std::process::{Command, Stdio};

use assert_cmd::cargo::cargo_bin;
use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};
use vivarium::base::format::escape;
use vivarium::base::settings::Settings;
use vivarium::ui::shell::single_file_with;

use crate::common::page::open;
use crate::common::{Scratch, json, json_lines, printed, refusal};

const STARTER: &str = include_str!("../../www/homework/starter.xml");

fn link(tree: &str) -> String {
    format!(
        "https://example.org/{}",
        Settings::from_query("edit=tree").with_file("tree", tree).to_link()
    )
}

/// Runs a line of the shell in a folder, where `vivarium` is ours. Returns its status.
#[cfg(unix)]
fn shell(folder: &Scratch, line: &str) -> Option<i32> {
    let line = line.replace("vivarium", &cargo_bin!("vivarium").display().to_string());
    Command::new("bash")
        .args(["-c", &line])
        .current_dir(folder.path(""))
        .output()
        .unwrap()
        .status
        .code()
}

#[test]
fn an_output_never_replaces_an_input() {
    let folder = Scratch::new();
    let [a, b] = ["a.xml", "b.xml"].map(|name| folder.write(name, STARTER));
    for command in [
        format!("mark --seeds 1 --csv {a} {b}"),
        format!("snake --tree {a} --save {a}"),
        format!("hex wall --profile {a}"),
    ] {
        assert!(refusal(&command).contains("would overwrite"));
        assert_eq!(read_to_string(&a).unwrap(), STARTER);
    }
}

#[test]
fn an_unwritable_path_is_found_before_the_work() {
    // The tree's fault would only be met in play.
    assert!(refusal("experiment --compare tree=own --tree tests/cases/slow-tree.xml --csv /no/such/folder.csv").contains("cannot write"));
}

#[cfg(unix)]
#[test]
fn a_failed_write_leaves_the_old_file() {
    let folder = Scratch::new();
    let old = folder.write("log.jsonl", "old");
    assert_eq!(
        shell(&folder, "trap '' XFSZ; ulimit -f 1; vivarium snake --log log.jsonl"),
        Some(2)
    );
    assert_eq!(
        (read_to_string(old).unwrap(), std::fs::read_dir(folder.path("")).unwrap().count()),
        ("old".into(), 1)
    );
}

#[cfg(unix)]
#[test]
fn a_reader_that_leaves_costs_no_file_and_causes_no_panic() {
    let folder = Scratch::new();
    folder.write("bad.xml", "<root>");
    for (command, file) in [
        ("snake --seed 1 --save p.json", "p.json"),
        ("mark bad.xml --seeds 1 --csv m.csv", "m.csv"),
    ] {
        assert_eq!(
            shell(
                &folder,
                &format!("set -o pipefail; (sleep 0.2; vivarium {command} 2>&1) | true")
            ),
            Some(0)
        );
        assert!(!read_to_string(folder.path(file)).unwrap().is_empty());
    }
}

#[cfg(unix)]
#[test]
fn ctrl_c_keeps_the_marks_so_far() {
    let folder = Scratch::new();
    folder.write("a.xml", STARTER);
    assert_eq!(shell(&folder, "mkfifo b.xml"), Some(0));
    let arguments = ["mark", "a.xml", "b.xml", "--seeds", "1", "--csv", "marks.csv"];
    let mut marking = Command::new(cargo_bin!("vivarium"))
        .args(arguments)
        .current_dir(folder.path(""))
        .stdout(Stdio::null())
        .stderr(Stdio::null())
        .spawn()
        .unwrap();
    // The pipe opens once the first is marked, and holds the second up until the signal has come.
    shell(&folder, &format!("exec 3>b.xml; kill -INT {}; sleep 0.5", marking.id()));
    assert_eq!(marking.wait().unwrap().code(), Some(130));
    assert!(
        read_to_string(folder.path("marks.csv"))
            .unwrap()
            .lines()
            .nth(1)
            .unwrap()
            .starts_with("a.xml,,1,")
    );
}

#[test]
fn a_tree_is_found_in_whatever_carries_it() {
    let (class, link) = (Scratch::new(), link(STARTER));
    let editor = open(link.split_once('#').unwrap().1);
    let texts = [
        format!("{link}\nThanks"),
        format!("Look: {link}!"),
        format!(
            "https://eur01.safelinks.protection.outlook.com/?url={}&data=05%7C02&reserved=0",
            utf8_percent_encode(&link, NON_ALPHANUMERIC)
        ),
        format!("<p>{}</p>", escape(STARTER).replace('\n', "<br>").replace("  ", "&nbsp; ")),
        single_file_with(include_str!("../../www/index.html"), &editor.share()).unwrap(),
        format!("{link} or, the same, {link}"),
    ];
    texts
        .iter()
        .enumerate()
        .for_each(|(index, text)| _ = class.write(&format!("{index}.txt"), text));
    let marks =
        json_lines(&format!("mark www/homework/starter.xml {} --seeds 1..2", class.path("")));
    assert_eq!(Vec::from_iter(marks.iter().map(|mark| &mark["score"])), [&marks[0]["score"]; 7]);
}

#[test]
fn what_cannot_be_marked_is_named_for_what_it_is() {
    let (folder, two) = (
        Scratch::new(),
        format!("{}\n\n{}", link(STARTER), link(&STARTER.replace("Richest", "Nearest"))),
    );
    for (text, cause) in [
        (&two[..], "2 different versions"),
        ("%PDF-1.7", "it is not a tree"),
        (include_str!("../cases/slow-tree.xml"), "Repeat was still looping"),
    ] {
        let mark = json(&format!("mark {} --seeds 1..400", folder.write("work", text)));
        assert!(mark["error"].as_str().unwrap().contains(cause), "{mark}");
    }
}

#[test]
fn a_tree_as_groot_saves_it_runs() {
    let groot = r#"<?xml version="1.0" encoding="UTF-8"?><root BTCPP_format="4" main_tree_to_execute="a">
        <BehaviorTree ID="a"><SubTree ID="b" _autoremap="true"/></BehaviorTree>
        <BehaviorTree ID="b"><BlockPlayer ticks=""/></BehaviorTree></root>"#;
    let folder = Scratch::new();
    assert_eq!(json(&format!("tree check {}", folder.write("a.xml", groot)))["runs"], true);
}

#[test]
fn a_csv_that_is_cut_off_is_not_joined() {
    let (folder, whole) = (Scratch::new(), include_str!("../fixtures/v1/experiment.csv"));
    for cut in [whole.len() - whole.rfind(',').unwrap() - 1, 9] {
        let said = refusal(&format!(
            "experiment --join {}",
            folder.write("cut.csv", &whole[..whole.len() - cut])
        ));
        assert!(said.contains("cut off") || said.contains("cells"), "{said}");
    }
}

#[test]
fn a_csv_over_the_limit_for_other_files_is_joined() {
    let (folder, whole) = (Scratch::new(), include_str!("../fixtures/v1/experiment.csv"));
    let large = folder.write("large.csv", whole.to_owned() + &"\n".repeat(17_000_000));
    assert_eq!(
        printed(&format!("experiment --join {large}")),
        printed("experiment --join tests/fixtures/v1/experiment.csv")
    );
}

#[test]
fn water_is_crossed_from_water_and_a_version_0_scenario_is_read() {
    let folder = Scratch::new();
    let map = folder.write("a.map", "type octile\nheight 2\nwidth 3\nmap\nWWW\n...\n");
    let scenario = folder.write("a.scen", "0 a.map 0 0 2 0 2\n0 a.map 0 1 2 0 0\n");
    let lengths = json_lines(&format!("search {map} --scen {scenario}"));
    assert_eq!(Vec::from_iter(lengths.iter().map(|it| it["length"].as_f64())), [Some(2.0), None]);
}

#[test]
fn no_slice_of_a_profile_overlaps_the_next() {
    let path = Scratch::new();
    printed(&format!("hex maze --profile {}", path.path("trace.json")));
    let trace: serde_json::Value =
        serde_json::from_str(&read_to_string(path.path("trace.json")).unwrap()).unwrap();
    let nanoseconds =
        |slice: &serde_json::Value, key| (slice[key].as_f64().unwrap() * 1000.0) as u64;
    let phases = Vec::from_iter(
        trace["traceEvents"].as_array().unwrap().iter().filter(|it| it["name"] != "turn"),
    );
    assert!(
        phases.len() > 100
            && phases.windows(2).all(|it| nanoseconds(it[0], "ts") + nanoseconds(it[0], "dur")
                <= nanoseconds(it[1], "ts"))
    );
}
