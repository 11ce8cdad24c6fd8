//! The tree editor and the level editor.

use vivarium::ai::tree::{Element, Move, TreeFault};
use vivarium::base::geometry::{Point, Side};
use vivarium::games::hex::editor::{LevelMessage, Property, Tool};
use vivarium::tools::trees::{TreeEdit, TreeMessage};
use vivarium::ui::match_screen::ShownMatch;
use vivarium::ui::{App, WorkEditor};

use crate::common::page::*;

fn outline(app: &App) -> String {
    fn of(Element { kind, children, .. }: &Element) -> String {
        let inside = Vec::from_iter(children.iter().map(of)).join(" ");
        if children.is_empty() { kind.clone() } else { format!("{kind}({inside})") }
    }
    of(&trees(app).document().unwrap().definitions[0].root)
}

#[test]
fn each_edit_of_the_diagram_is_one_step_to_undo() {
    let mut app = open("edit=tree");
    type_tree(&mut app, "<Isolate/>");
    let steps = [
        (TreeEdit::Add("Fallback"), "Sequence(Isolate Fallback)"),
        (TreeEdit::Add("GangUp"), "Sequence(Isolate Fallback(GangUp))"),
        (TreeEdit::Add("Inverter"), "Sequence(Isolate Fallback(Inverter(GangUp)))"),
        (TreeEdit::Shift(Move::Out), "Sequence(Isolate Fallback Inverter(GangUp))"),
        (TreeEdit::Shift(Move::Up), "Sequence(Isolate Inverter(GangUp) Fallback)"),
        (TreeEdit::Shift(Move::Down), "Sequence(Isolate Fallback Inverter(GangUp))"),
        (TreeEdit::Shift(Move::In), "Sequence(Isolate Fallback(Inverter(GangUp)))"),
        (TreeEdit::Remove, "Sequence(Isolate Fallback)"),
    ];
    for (edit, expected) in steps.clone() {
        app.update(TreeMessage::Edit(edit.clone()).into());
        assert_eq!(outline(&app), expected, "{edit:?}");
    }
    for (_, expected) in steps.into_iter().rev() {
        assert_eq!(outline(&app), expected);
        app.update(TreeMessage::Undo { is_redo: false }.into());
    }
    assert_eq!(outline(&app), "Isolate");
}

#[test]
fn any_run_of_edits_leaves_a_file_that_can_be_read() {
    use vivarium::base::random::{Random, Stream};
    let kinds = ["Sequence", "Repeat", "SubTree", "Parallel", "NearestFood"].map(TreeEdit::Add);
    let moves = [Move::Up, Move::Down, Move::In, Move::Out].map(TreeEdit::Shift);
    let edits = [&kinds[..], &moves, &[TreeEdit::Remove]].concat();
    let (mut app, mut random) = (open("edit=tree"), Random::new(1, Stream::World));
    for _ in 0..400 {
        let editor = trees(&app);
        let document = editor.document().unwrap_or_else(|| panic!("{}", editor.text()));
        let nodes = document.elements().len();
        app.update(TreeMessage::Select(random.below(nodes)).into());
        app.update(TreeMessage::Edit(edits[random.below(edits.len())].clone()).into());
    }
}

#[test]
fn a_fault_is_found_at_its_line_and_the_text_is_kept() {
    let mut app = open("edit=tree");
    let mut fault = |body: &str| {
        type_tree(&mut app, &format!("<Sequence>\n{body}</Sequence>"));
        assert!(trees(&app).text().contains(body));
        let error = trees(&app).fault().cloned().unwrap();
        assert_eq!(error.line, 4, "{body}");
        error.fault
    };
    assert!(matches!(fault("<Isolate"), TreeFault::NotXml(_)));
    assert!(matches!(fault("<Isolat/>"), TreeFault::UnknownNode { nearest: "Isolate", .. }));
    assert_eq!(fault("<SubTree ID='t'/>"), TreeFault::Recursive("t".into()));
    assert_eq!(fault("<Repeat num_cycles='-1'><Isolate/></Repeat>"), TreeFault::Endless("Repeat"));
}

#[test]
fn a_hex_weight_is_a_parameter_that_changes_the_run() {
    let turns = |spread: &str| {
        let mut app = open("level=spread-out&edit=tree");
        let kinds = trees(&app).document().unwrap().elements();
        app.update(
            TreeMessage::Select(kinds.iter().position(|it| it.kind == "Exploration").unwrap())
                .into(),
        );
        app.update(TreeMessage::Edit(TreeEdit::SetAttribute("spread", spread.into())).into());
        app.update(TreeMessage::Try.into());
        wait(&mut app, 30.0, 10.0);
        assert_eq!(hex(&follower(&app)).setup(), hex(&app).setup());
        hex(&app).game().world().agents().to_vec()
    };
    assert_ne!(turns("12"), turns("-12"));
}

#[test]
fn a_drawn_door_and_plate_make_a_level_that_both_teams_win() {
    let mut app = open("edit=level");
    for (property, value) in [(Property::Cols, "5"), (Property::Rows, "1")] {
        app.update(LevelMessage::Enter(property, value.into()).into());
    }
    let grid = levels(&app).level().grid;
    let mut tap = |tool, at: Point| {
        app.update(LevelMessage::PickTool(tool).into());
        stroke(&mut app, at, at);
    };
    [1, 2].into_iter().for_each(|tile| tap(Tool::Agent, grid.centre(tile)));
    [0, 4].into_iter().for_each(|tile| tap(Tool::Goal, grid.centre(tile)));
    tap(Tool::PlateDoor, grid.middle(3, Side::East));
    tap(Tool::Plate, grid.centre(0));
    assert_eq!(levels(&app).level().edge(3, Side::East).unwrap().plates, [0]);
    for team in [vivarium::games::hex::Team::Report, vivarium::games::hex::Team::Expert] {
        app.update(LevelMessage::Try(team).into());
        wait(&mut app, 10.0, 10.0);
        assert_eq!(hex(&app).game().world().agents(), [0, 4], "{team:?}");
        click(&mut app, "edit-level");
    }
}

#[test]
fn a_node_changes_kind_and_keeps_its_name_and_children() {
    let mut app = open("edit=tree");
    type_tree(&mut app, "<Sequence name='mine'><BlockPlayer ticks='3'/></Sequence>");
    app.update(TreeMessage::Edit(TreeEdit::Recast("ReactiveSequence".into())).into());
    app.update(TreeMessage::Select(1).into());
    app.update(TreeMessage::Edit(TreeEdit::Recast("Isolate".into())).into());
    assert_eq!(outline(&app), "ReactiveSequence(Isolate)");
    assert!(trees(&app).fault().is_none() && trees(&app).text().contains("mine"));
}
