//! Stepping through a tree's tick, and its quiz.

use vivarium::base::settings::Settings;
use vivarium::ui::App;
use vivarium::ui::match_screen::MatchMessage;

use crate::common::page::*;
use crate::common::window::Window;

const TREE: &str = "<root><BehaviorTree><Sequence><Fallback><AlwaysFailure/><NearestFood/></Fallback><MoveToDestination/></Sequence></BehaviorTree></root>";

fn address(more: &str) -> String {
    Settings::from_query(&format!("seed=3&player=nearest&tick=0&agent=yellow&inspect=tree&{more}"))
        .with_file("tree", TREE)
        .to_link()
}

fn statuses(app: &App) -> String {
    let page = app.view();
    let nodes = elements(&page).into_iter().filter(|it| it.attribute("class") == Some("node"));
    nodes.map(|it| &it.attribute("data-status").unwrap()[..1]).collect()
}

#[test]
fn a_node_has_no_answer_until_its_children_have_given_theirs() {
    let mut window = Window::open(&address(""));
    let steps = [(); 6].map(|()| statuses(&window.click("next-node").app));
    assert_eq!(steps, ["iiiii", "iiiii", "iifii", "iifsi", "isfsr", "rsfsr"]);
    window.click("One node back");
    assert!(
        said(&window.reload().app)
            .contains("Fallback returns “success”. So Sequence runs MoveToDestination.")
    );
    let page = said(&window.press(&["PageDown"]).click("next-node").click("next-node").app);
    assert!(page.contains("Sequence goes straight to MoveToDestination"), "{page}");
}

#[test]
fn the_quiz_takes_the_trees_own_order_in_both_games() {
    for query in [
        "seed=3&team=thesis&player=nearest",
        "seed=2&team=expert&player=nearest",
        "level=chain",
        "level=one-way&team=expert",
    ] {
        let mut app = open(&format!("{query}&tick=0&inspect=tree&quiz"));
        let mut asked = 0;
        for _ in 0..5 {
            let inspection = screen::<
                vivarium::ui::match_screen::MatchScreen<vivarium::games::hex::screen::HexView>,
            >(&app)
            .map_or_else(|| snake_screen(&app).tree_run(), |it| it.tree_run());
            let order = Vec::from_iter(
                inspection.unwrap().trace.0.iter().skip(1).map(|it| Some(it.node)).chain([None]),
            );
            for next in order {
                app.update(MatchMessage::GuessNode(next).into());
                asked += 1;
            }
            assert!(said(&app).contains(&format!("{asked} right out of {asked}")), "{query}");
            click(&mut app, "next-tick");
        }
    }
}

#[test]
fn a_wrong_guess_is_told_why() {
    let mut app = open(&address("quiz=on&step=3"));
    app.update(MatchMessage::GuessNode(Some(4)).into());
    let page = said(&app);
    assert!(
        page.contains("No.")
            && page.contains("AlwaysFailure returns “failure”. So Fallback runs NearestFood.")
            && page.contains("0 right out of 1")
    );
}
