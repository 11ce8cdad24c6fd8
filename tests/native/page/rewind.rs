//! Marks, forks, breakpoints, the search's steps, and keeping a moment.

use vivarium::base::geometry::Cell;
use vivarium::base::language::Lang;
use vivarium::base::settings::Settings;
use vivarium::games::snake::screen::SnakeView;
use vivarium::sim::{Game, Landmark};
use vivarium::ui::inspector::{SearchMove, Tab};
use vivarium::ui::match_screen::{Inspectable, MatchMessage, ShownMatch};
use vivarium::ui::shell::Snippet;
use vivarium::ui::{Action, App, PlayState, Upload};

use crate::common::page::*;

fn reopened(app: &mut App) -> (App, String) {
    click(app, "Share");
    let link = app.share().snippet(Snippet::Link);
    (open(link.split_once('#').unwrap().1), link)
}

#[test]
fn a_mark_is_the_tick_before_its_crash() {
    let mut app = open("snakes=1&tick=0&seed=1");
    press(&mut app, &["PageDown"; 20]);
    assert_eq!(snake(&app).timeline().landmarks(), [(17, Landmark { kind: "crash", agent: 0 })]);
    press(&mut app, &["KeyB"]);
    assert_eq!(
        (player_head(&app), app.action_of_key(key("KeyN")).is_none()),
        (Cell::new(19, 17), true)
    );
}

#[test]
fn a_fork_runs_beside_its_original_on_one_clock() {
    let mut app = open("seed=2&player=nearest&tick=60");
    let at_60 = checksum(&app);
    app.update(MatchMessage::Seek(20).into());
    app.update(MatchMessage::Fork("loss", "101".into()).into());
    assert!(snake_screen(&app).original.is_none() && app.page.notice.is_some());
    app.update(MatchMessage::Fork("team", "block".into()).into());
    press(&mut app, &["PageDown"; 40]);
    let both = |app: &App| {
        Vec::from_iter(
            snake_screen(app)
                .on_boards(&app.page)
                .map(|shown| (shown.tick(), shown.game().checksum())),
        )
    };
    assert!(both(&app)[0] == (60, at_60) && both(&app)[1].0 == 60 && both(&app)[1].1 != at_60);
    assert_eq!(checksum(&reopened(&mut app).0), checksum(&app));
    app.update(MatchMessage::Seek(20).into());
    assert_eq!(both(&app)[0], both(&app)[1]);
    app.update(MatchMessage::EndFork { keep: false }.into());
    app.update(MatchMessage::Seek(60).into());
    assert_eq!(both(&app), [(60, at_60)]);
}

#[test]
fn taking_over_counts_down_and_gives_the_keys() {
    let mut app = open("seed=2&player=nearest&tick=30");
    app.update(MatchMessage::TakeOver.into());
    assert_eq!(
        (
            app.readout().play,
            Vec::from_iter(snake_screen(&app).on_boards(&app.page).map(SnakeView::has_human))
        ),
        (PlayState::Countdown(3), vec![false, true])
    );
}

#[test]
fn a_breakpoint_stops_before_the_tick_that_visits_its_node() {
    let mut app = open("level=fog&inspect=tree");
    let tree = hex_screen(&app).tree_run().unwrap().tree;
    let node = tree.pre_order().iter().position(|node| node.kind == "Exploitation").unwrap();
    let visits = |app: &App| hex_screen(app).tree_run().unwrap().trace.of(node).count();
    app.update(MatchMessage::ToggleBreakpoint(node).into());
    press(&mut app, &[" "]);
    wait(&mut app, 20.0, 20.0);
    assert!(notice(&app).contains("breakpoint"));
    assert_eq!((app.state(), visits(&app)), ("paused", 1));
    press(&mut app, &["PageUp"]);
    assert_eq!(visits(&app), 0);
}

#[test]
fn stepping_a_search_expands_the_head_of_its_queue_and_can_go_back() {
    let mut app = open("scene=figure-4.3&inspect=search");
    let moment = |app: &App| {
        snake_screen(app)
            .stepper
            .moment(snake_screen(app).thought(Inspectable::search_run).unwrap().search)
    };
    let all = moment(&app).expansions;
    app.update(MatchMessage::StepSearch(SearchMove::ToExpansion(0)).into());
    for done in 1..=all {
        let before = moment(&app);
        app.update(MatchMessage::StepSearch(SearchMove::Forward).into());
        assert_eq!(
            (moment(&app).expansions, moment(&app).current),
            (done, before.queue().next().map(|it| it.node))
        );
        app.update(MatchMessage::StepSearch(SearchMove::Back).into());
        assert_eq!(moment(&app), before);
        app.update(MatchMessage::StepSearch(SearchMove::Forward).into());
    }
}

#[test]
fn a_short_link_reopens_the_moment_of_a_match_played_by_hand() {
    let mut app = open("seed=8&tick=0&overlay=paths");
    for tick in 0..360 {
        press(&mut app, &[["KeyW", "KeyA", "KeyS", "KeyD"][tick * tick / 97 % 4], "PageDown"]);
    }
    app.update(MatchMessage::Seek(200).into());
    app.update(MatchMessage::Select(3).into());
    let (opened, link) = reopened(&mut app);
    assert!(link.len() < 2000, "{}", link.len());
    let options = &snake_screen(&opened).options;
    assert_eq!(
        (snake(&opened).timeline().end(), options.selected, options.tab, &options.overlays[..]),
        (360, Some(3), Tab::WHY, &["paths"][..])
    );
    assert_eq!(snake(&opened).game(), snake(&app).game());
}

#[test]
fn a_damaged_link_or_file_leaves_the_match_alone() {
    let mut app = open("seed=8&tick=50");
    let (before, link) = (checksum(&app), reopened(&mut app).1);
    let cut = Settings::from_query(&link[link.find("replay=").unwrap()..][..200]);
    let file = |text: &str| {
        Action::OpenFiles(vec![Upload { name: "mine".into(), bytes: Vec::from(text).into() }])
    };
    for (action, message) in [
        (Action::Load(cut), "replay: the link is cut off or damaged."),
        (file("{\"version\":3}"), "mine: the file has format version 3"),
        (file("{\"rows\":3}"), "mine: cols: it is missing."),
        (file("\n<root>\n<oops"), "mine: line 3: this is not well-formed XML"),
        (file(""), "mine: it is not a tree, a scene, a level"),
    ] {
        app.update(action);
        let said = Lang::En.say(app.page.notice.as_ref().unwrap());
        assert!(said.starts_with(message), "{said}");
        assert_eq!((app.state(), checksum(&app)), ("paused", before));
    }
}

#[test]
fn dragged_food_stays_when_messages_are_switched() {
    let mut app = open("scene=figure-4.4");
    drag(&mut app, Cell::new(16, 3), Cell::new(13, 0));
    app.update(Action::Set("messages", "off".into()));
    assert!(snake(&app).game().world().food_at(Cell::new(13, 0)).is_some());
}
