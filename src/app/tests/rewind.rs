//! Marks, forks, breakpoints, the search's steps, and keeping a moment.

use super::*;
use crate::settings::Tab;
use crate::sim::game::Landmark;

fn reopened(app: &mut App) -> (App, String) {
    app.update(Action::Open(Dialog::Share));
    let link = app.share().snippet(Snippet::Link);
    (open(link.split_once('#').unwrap().1), link)
}

#[test]
fn a_mark_is_the_tick_before_its_crash() {
    let mut app = open("snakes=1&tick=0&seed=1");
    press(&mut app, &["PageDown"; 20]);
    assert_eq!(app.table.landmarks(), [(17, Landmark::Crash)]);
    press(&mut app, &["KeyB"]);
    assert_eq!((player_head(&app), app.action_of_key("KeyN", "n")), (Cell::new(19, 17), None));
}

#[test]
fn a_fork_runs_beside_its_original_on_one_clock() {
    let mut app = open("seed=2&player=nearest&tick=60");
    let at_60 = app.table.checksum();
    app.update(Action::Seek(20));
    app.update(Action::Enter(Field::Fork(Key::Loss), "101".into()));
    assert!(app.original.is_none() && app.notice.is_some());
    app.update(Action::Enter(Field::Fork(Key::Team), "block".into()));
    press(&mut app, &["PageDown"; 40]);
    let both =
        |app: &App| Vec::from_iter(app.shown().map(|table| (table.tick(), table.checksum())));
    assert!(both(&app)[0] == (60, at_60) && both(&app)[1].0 == 60 && both(&app)[1].1 != at_60);
    assert_eq!(reopened(&mut app).0.table.checksum(), app.table.checksum());
    app.update(Action::Seek(20));
    assert_eq!(both(&app)[0], both(&app)[1]);
    app.update(Action::EndFork { keep: false });
    app.update(Action::Seek(60));
    assert_eq!(both(&app), [(60, at_60)]);
}

#[test]
fn taking_over_counts_down_and_gives_the_keys() {
    let mut app = open("seed=2&player=nearest&tick=30");
    app.update(Action::TakeOver);
    assert_eq!(
        (app.phase, Vec::from_iter(app.shown().map(Table::has_human))),
        (PlayState::Countdown(3), vec![false, true])
    );
}

#[test]
fn a_breakpoint_stops_before_the_tick_that_visits_its_node() {
    let mut app = open("level=fog&inspect=tree");
    let tree = app.inspection().unwrap().tree;
    let node = tree.in_order().iter().position(|node| node.kind == "Exploitation").unwrap();
    app.update(Action::ToggleBreakpoint(node));
    press(&mut app, &[" "]);
    wait(&mut app, 20.0, 20.0);
    assert_eq!((app.state(), &app.notice), ("paused", &Some(Notice::Breakpoint)));
    assert_eq!(app.inspection().unwrap().trace.of(node).count(), 1);
    press(&mut app, &["PageUp"]);
    assert_eq!(app.inspection().unwrap().trace.of(node).count(), 0);
}

#[test]
fn stepping_a_search_expands_the_head_of_its_queue_and_can_go_back() {
    let mut app = open("scene=figure-4.3&inspect=search");
    let moment = |app: &App| app.stepper.moment(app.inspection().unwrap().search);
    let all = moment(&app).expansions;
    app.update(Action::StepSearch(SearchMove::ToExpansion(0)));
    for done in 1..=all {
        let before = moment(&app);
        app.update(Action::StepSearch(SearchMove::Forward));
        assert_eq!(
            (moment(&app).expansions, moment(&app).current),
            (done, before.queue().next().map(|it| it.node))
        );
        app.update(Action::StepSearch(SearchMove::Back));
        assert_eq!(moment(&app), before);
        app.update(Action::StepSearch(SearchMove::Forward));
    }
}

#[test]
fn a_short_link_reopens_the_moment_of_a_match_played_by_hand() {
    let mut app = open("seed=8&tick=0&overlay=paths");
    for tick in 0..360 {
        press(&mut app, &[["KeyW", "KeyA", "KeyS", "KeyD"][tick * tick / 97 % 4], "PageDown"]);
    }
    app.update(Action::Seek(200));
    app.update(Action::Select(3));
    let (opened, link) = reopened(&mut app);
    assert!(link.len() < 2000, "{}", link.len());
    assert_eq!(
        (opened.table.end(), opened.selected, opened.tab(), &opened.overlays),
        (360, Some(3), Tab::Why, &vec![Overlay::Paths])
    );
    assert_eq!(snake(&opened).game(), snake(&app).game());
}

#[test]
fn a_damaged_link_or_file_leaves_the_match_alone() {
    let mut app = open("seed=8&tick=50");
    let (checksum, link) = (app.table.checksum(), reopened(&mut app).1);
    let cut = Given::from_query(&link.split_once('#').unwrap().1[..200]);
    let file = |text: &str| Action::OpenFile { name: "mine".into(), text: text.into() };
    for (action, message) in [
        (Action::Load(cut), "replay: the link is cut off or damaged."),
        (file("{\"version\":3}"), "mine: it has format version 3"),
        (file("{\"rows\":3}"), "mine: cols: it is missing."),
        (file("\n<root>\n<oops"), "mine: line 3: this is not well-formed XML"),
        (file(""), "mine: the JSON is cut off"),
    ] {
        app.update(action);
        let said = Lang::En.say(app.notice.as_ref().unwrap());
        assert!(said.starts_with(message), "{said}");
        assert_eq!((app.state(), app.table.checksum()), ("paused", checksum));
    }
}

#[test]
fn dragged_food_stays_when_messages_are_switched() {
    let mut app = open("scene=figure-4.4");
    drag(&mut app, Cell::new(16, 3), Cell::new(13, 0));
    app.update(Action::Set(Key::Messages, "off".into()));
    assert!(snake(&app).game().world().food_at(Cell::new(13, 0)).is_some());
}
