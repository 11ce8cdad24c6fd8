use vivarium::games::snake::agents::Message;

use super::*;

fn both_crash_on(name: &str) -> u32 {
    (0..12)
        .find(|&tick| world_at(name, tick).snakes()[2..].iter().all(|it| it.crashes == 1))
        .unwrap()
}

#[test]
fn claims() {
    let (silent, app, played) = (figure("claims"), figure("claims/2"), Played::by("claims", 1));
    let goals = [1, 2, 3].map(|seat| goal_of(&app, seat));
    assert_eq!([goal_of(&silent, 2), goal_of(&silent, 3)], [goals[1]; 2]);
    (1..)
        .zip(goals)
        .for_each(|(seat, it)| played.says(&format!("[0 {seat}] I claim ({}, {})", it.x, it.y)));
    let green = snake(&app).game().world().snakes()[3].head();
    let ([p_gold, p_silver], [q_gold, q_silver]) = ([3, 4], [1, 8]);
    let numbers: &[&dyn ToString] = &[
        &goals.iter().join(" "),
        &green.manhattan(goals[1]),
        &green.manhattan(goals[2]),
        &both_crash_on("claims"),
        &p_silver,
        &q_silver,
        &(p_gold + q_silver),
    ];
    says("claims", numbers, &[&"Green", &(p_gold + q_silver - (q_gold + p_silver))]);
}

#[test]
fn conventions() {
    let (app, silent, played) = (
        figure("conventions"),
        figure_with("conventions", "messages=off"),
        Played::by("conventions", 1),
    );
    let (world, mut distances) = (snake(&app).game().world(), String::new());
    assert_eq!(goal_of(&silent, 0), goal_of(&silent, 1));
    for (seat, owner) in ["Yellow", "Blue"].iter().enumerate() {
        let goal = goal_of(&app, seat);
        let steps = [0, 1].map(|it| world.snakes()[it].head().manhattan(goal));
        has_row("conventions", &[&steps[0], &steps[1], owner]);
        played.says(&format!("[0 {seat}] I am going for ({}, {})", goal.x, goal.y));
        distances += &format!("{goal} {steps:?} ");
    }
    let steps = [cell(2, 2), cell(9, 3), cell(5, 9)].map(|it| it.manhattan(cell(6, 4)));
    says(
        "conventions",
        &[&distances, &format!("{steps:?}"), &cell(9, 3)],
        &[steps.iter().min().unwrap(), &"Both"],
    );
}

#[test]
fn ganging_up() {
    let app = figure("ganging-up");
    let listed =
        App::new(registry(), host(), settings_of("ganging-up").with("tree", code("ganging-up")));
    for (seat, row) in (1..).zip(rows_of("ganging-up")) {
        assert_eq!(
            [row[1].clone(), row[3].replace(' ', "")],
            [(seat - 1).to_string(), goal_of(&app, seat).to_string().replace(' ', "")]
        );
        assert_eq!(goal_of(&listed, seat), goal_of(&app, seat));
    }
    assert!(snake(&app).thoughts()[1].sent.iter().any(|letter| letter.message == Message::Call));
    let rows = measured(open("compare=team=gang-up;team=nearest&seeds=1..100"));
    let wins = |row: usize| (rows[row].win_rate.unwrap().mean * 100.0).round();
    let cells = (1..4)
        .map(|seat| goal_of(&app, seat))
        .chain([snake(&app).game().world().snakes()[0].head()])
        .join(" ");
    let (yellow, blue, team) = (0, 1, 3);
    says(
        "ganging-up",
        &[&cells, &0, &100, &wins(0), &wins(1)],
        &[&((yellow + team - blue) % team), &"Hardly any"],
    );
}

#[test]
fn lossy() {
    let news = "for value, tick in [(5, 0), (0, 6), (5, 3)]:\n  learn((16, 3), value, tick)\n  print(facts[16, 3])";
    assert_eq!(printed_by(&(code("lossy") + news)), "(5, 0)\n(0, 6)\n(0, 6)");
    let rows = measured(figure("lossy/2"));
    let worse = if gain(&rows[3]) < gain(&rows[2]) { "late" } else { "Losing" };
    let all_lost = 100.0 * 0.5f64.powi(4);
    let numbers: &[&dyn ToString] = &[
        &both_crash_on("lossy"),
        &rows[1..].iter().map(|it| tenths(gain(it))).join(" "),
        &cell(16, 3),
        &"6 7",
        &all_lost,
        &format!("{0:.0} {0:.1}", 100.0 - all_lost),
    ];
    says("lossy", numbers, &[&worse, &format!("{}%", 100.0 - all_lost)]);
}
