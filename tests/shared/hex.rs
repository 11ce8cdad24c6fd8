//! The hex engine against runs of the original, and its teams before the independent referee.

use crate::Shared;
use crate::common::json;

crate::tests![
    recorded_runs_replay_to_their_results,
    the_report_wins_what_it_must_and_is_never_illegal,
    the_expert_wins_every_level_and_sooner,
];

fn recorded_runs_replay_to_their_results(shared: &Shared) {
    let result = |orders: &String| {
        let run = json(&format!("hex {} --orders {orders}", orders.replace(".orders", "")));
        format!("{} {}", run["outcome"].as_str().unwrap(), run["turns"])
    };
    let results: Vec<String> =
        shared.files("hex/course", ".orders.json").iter().map(result).collect();
    assert_eq!(results, ["won 2", "won 6", "illegal 4", "won 19", "won 7", "won 43"]);
}

/// Each level, with the turns in which the referee says that this team won it.
fn judged(shared: &Shared, team: &str) -> Vec<(String, Option<u32>)> {
    let levels =
        [shared.files("hex/course", ".json"), shared.files("hex/generated", ".json")].concat();
    let judge = |level: String| {
        let verdict = shared.referee(
            "hex_referee.py",
            &level,
            &json(&format!("hex {level} --team {team}")).to_string(),
        );
        let turns = verdict
            .strip_prefix("won in ")
            .and_then(|rest| rest.strip_suffix(" turns")?.parse().ok());
        assert!(turns.is_some() || verdict == "legal, but not won", "{level}: {verdict}");
        (level.rsplit('/').next().unwrap().to_owned(), turns)
    };
    levels.into_iter().filter(|level| !level.contains(".orders")).map(judge).collect()
}

fn the_report_wins_what_it_must_and_is_never_illegal(shared: &Shared) {
    for (level, turns) in judged(shared, "report") {
        assert!(turns.is_some() || level.contains("plates") || level.contains("traps"), "{level}");
        assert!(level != "L_232.json" || turns < Some(43));
    }
}

fn the_expert_wins_every_level_and_sooner(shared: &Shared) {
    let mut turns_saved = 0;
    for ((level, expert), (_, report)) in
        judged(shared, "expert").into_iter().zip(judged(shared, "report"))
    {
        let expert = expert.unwrap_or_else(|| panic!("{level} is not won"));
        assert!(level != "L_232.json" || expert <= 27);
        turns_saved += report.map_or(0, |report| report as i32 - expert as i32);
    }
    assert!(turns_saved > 0);
}
