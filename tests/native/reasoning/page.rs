//! Beliefs in the inspector and on the board, and the rules editor.

use std::collections::BTreeSet;

use vivarium::base::geometry::Cell;
use vivarium::games::snake::reasoning::editor::RulesEditor;
use vivarium::ui::match_screen::MatchMessage;
use vivarium::ui::picture::Shape;
use vivarium::ui::{App, Colour, Scope, WorkEditor};

use crate::common::page::*;
use crate::common::window::Window;

#[track_caller]
fn expect(app: &App, sentences: &[&str]) {
    let said = Vec::from_iter(said(app).split_whitespace()).join(" ");
    sentences
        .iter()
        .for_each(|sentence| assert!(said.contains(sentence), "no {sentence:?} in: {said}"));
}

#[test]
fn a_proof_goes_across_teammates_to_who_saw_what_and_a_click_goes_there() {
    let mut app = open("scene=hearsay&tick=8&agent=blue&inspect=beliefs");
    expect(
        &app,
        &[
            "the gold at (6,3) False: it is gone.",
            "The belief behind its move",
            "Yellow told Blue on tick",
            "see(6,3,5) Yellow saw this on tick",
        ],
    );
    click(&mut app, "visit");
    assert!(tick(&app) < 8 && snake_screen(&app).options.selected == Some(1));
    expect(
        &follower_at_moment(&app),
        &[&format!("tell_food(6,3,5,{}) It tells of the food", tick(&app))],
    );
}

fn follower_at_moment(app: &App) -> App {
    open(&app.screen().unwrap().shared(Scope::Moment).to_link())
}

#[test]
fn why_cites_the_belief_and_says_when_it_is_false() {
    expect(
        &open("scene=hearsay&tick=8&agent=blue&inspect=why"),
        &[
            "It believes want(6,3,",
            "This belief depends on food(6,3,5,",
            "That food is no longer there.",
        ],
    );
    expect(
        &open("scene=inference&agent=blue&inspect=why"),
        &[
            "The condition not theirs(7,4) fails. Yellow is nearer to (7,4): a distance of 4 against 14.",
        ],
    );
    expect(
        &open("scene=inference&agent=blue&inspect=why&lang=fr"),
        &["Jaune est plus près de (7,4)"],
    );
}

#[test]
fn a_fact_that_was_not_derived_has_the_condition_that_failed() {
    let mut app = open("scene=inference&agent=yellow&inspect=beliefs");
    for (question, answer) in [
        ("theirs(7, 4)", "The condition steps(blue,7,4,E) fails."),
        ("nonsense", "no rule concludes it"),
        ("want(", "That is not a fact"),
    ] {
        enter(&mut app, "belief", question);
        expect(&app, &[answer]);
    }
}

#[test]
fn the_red_cells_are_those_that_the_agent_was_handed_as_blocked() {
    for (tick, agent) in itertools::iproduct!([9, 40, 77], 1..4) {
        let app = open(&format!(
            "seed=2&scene=rooms&sight=4&player=nearest&tick={tick}&agent={agent}&overlay=blocked"
        ));
        let red = |shape| {
            if let Shape::Rects { corners, fill: Colour::BLOCKED, .. } = shape {
                corners
            } else {
                Vec::new()
            }
        };
        let red: BTreeSet<Cell> = app
            .pictures()
            .remove(0)
            .shapes
            .into_iter()
            .flat_map(red)
            .map(|corner| corner.cell())
            .collect();
        let view = snake(&app).game().view_of(agent);
        assert_eq!(red, view.grid().cells().filter(|&cell| !view.is_free(cell)).collect());
    }
}

#[test]
fn a_fork_changes_sight_and_its_replay_keeps_that() {
    let mut app = open("seed=2&team=reasoner&player=nearest&tick=20");
    app.update(MatchMessage::Fork("sight", "3".into()).into());
    press(&mut app, &["PageDown"; 20]);
    let other = follower_at_moment(&app);
    assert_eq!((snake(&other).game().setup().sight, checksum(&other)), (Some(3), checksum(&app)));
    assert_ne!(checksum(&app), checksum(&open("seed=2&team=reasoner&player=nearest&tick=40")));
}

#[test]
fn a_changed_rule_changes_the_beliefs_on_the_same_board_and_is_kept() {
    let mut window = Window::open(
        "?seed=2&team=reasoner&sight=5&player=nearest&tick=30&agent=blue&inspect=beliefs",
    );
    window.click("edit-rules");
    let text = screen::<RulesEditor>(&window.app).unwrap().text().to_owned()
        + "% Now is $T.\nmine(T) :- now(T), me(blue).";
    window.enter("source", &text).enter("belief", "mine(_)");
    expect(&window.app, &["mine(30) Now is 30."]);
    window.enter("source", &format!("{text}\nbad(X)."));
    expect(&window.app, &["the variable X is unsafe", "mine(30)"]);
    window.enter("source", &text).reload().enter("belief", "mine(_)");
    expect(&window.app, &["mine(30) Now is 30.", "Kept in My work"]);
    window.click("try");
    assert_eq!(snake(&follower(&window.app)).game().setup().rules.as_ref().unwrap().source, text);
    window.back().click("measure");
    assert!(experiment(&window.app).results().experiment.conditions[1].uses_own("rules"));
}

#[test]
fn endless_rules_stop_with_their_line_in_the_editor_and_in_a_match() {
    let mut app = open("edit=rules");
    enter(&mut app, "source", "n(0).\nn(X+1) :- n(X).");
    expect(&app, &["line 2: this rule was still running"]);
    expect(&open("rules=n(0). n(X*1-1) :- n(X).&tick=3"), &["line 1 of its rules"]);
}

#[test]
fn the_editor_opens_on_the_rules_and_beliefs_of_a_scenes_own_agents() {
    let mut app = open("scene=hearsay&tick=8&agent=blue&inspect=beliefs");
    click(&mut app, "edit-rules");
    expect(&app, &["not claim(X,Y)", "the gold at (6,3) False: it is gone."]);
}

#[test]
fn a_likely_slip_is_pointed_out_and_an_empty_text_stays_empty() {
    let mut window = Window::open("?edit=rules");
    expect(&window.app, &["which the game can run"]);
    expect(
        &window.enter("source", "want(X,Y,V) :- sees(X,Y,V).").app,
        &["line 1: nothing gives or concludes sees with 3 arguments"],
    );
    expect(
        &window.enter("source", "want(X,Y) :- see(X,Y,_).").app,
        &["No rule concludes want(X,Y,W)"],
    );
    for text in ["", "gossip"] {
        assert_eq!(
            screen::<RulesEditor>(&window.enter("source", text).reload().app).unwrap().text(),
            text
        );
    }
}

#[test]
fn rules_that_have_been_stopped_want_nothing() {
    let app = open(
        "seed=3&player=nearest&tick=8&inspect=why&rules=n(0) :- now(T), T > 5. n(X-1) :- n(X). want(19,19,1).",
    );
    assert!(
        said(&app).contains("line 1 of its rules")
            && !said(&app).contains("its rules rank highest")
    );
}

#[test]
fn a_question_without_an_answer_gets_its_true_reason() {
    let answer = |fact: &str| {
        said(&open(&format!("scene=hearsay&tick=8&agent=blue&inspect=beliefs&belief={fact}")))
    };
    assert!(answer("see(1,1,5)").contains("Blue does not perceive see(1,1,5) on this tick"));
    assert!(answer("looked(0,0,3)").contains("Blue does not remember looked(0,0,3)"));
    assert!(
        answer("seen(1,1,5)").contains("Check its name")
            && answer("see(1,1)").contains("Check its name")
    );
    assert!(answer("steps(A,X,X,D)").contains("steps(A,X,X,D) does not follow"));
    assert!(!answer("steps(A,X,Y,D)").contains("does not follow"));
    let unvisited = answer("keep_looked(2,2,_)");
    assert!(unvisited.contains("knows of no look at the spot (2,2) since tick 0"), "{unvisited}");
}

#[test]
fn a_comment_that_never_ends_and_a_negated_symbol_are_refused() {
    let status = |text: &str| {
        let mut app = open("edit=rules");
        enter(&mut app, "source", text);
        said(&app)
    };
    assert!(
        status(include_str!("../../cases/open-comment.lp"))
            .contains("line 2: “%*” begins a comment that no “*%” ends")
    );
    assert!(status("p :-\n%*** banner\nq. %* note *%\nq.").contains("line 2: “%*” begins"));
    assert!(status("%*%\np.").contains("line 1: “%*” begins"));
    assert!(status("%* a %* b *% c *% want(1,1,1).").contains("✓ 1 rule"));
    assert!(status("q.\np(-a).").contains("line 2: a minus sign cannot stand before the symbol a"));
}

#[test]
fn a_replay_whose_rules_were_let_pass_still_opens_whole() {
    let mut app = open("seed=2&player=nearest&sight=5&rules=want(1,1,1).&tick=20");
    app.update(vivarium::ui::match_screen::MatchMessage::SaveReplay.into());
    let replay = download(&mut app).1;
    for rules in ["want(1,1,1). %*** the end", "want(1,1,1). p(-a)."] {
        let mut reader = open("");
        open_file(&mut reader, "old.json", replay.replace("want(1,1,1).", rules));
        assert_eq!(
            (checksum(&reader), &snake(&reader).game().setup().rules.as_ref().unwrap().source[..]),
            (checksum(&app), rules)
        );
    }
}
