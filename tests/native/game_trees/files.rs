//! Exam trees as text, and `vivarium game-tree`.

use serde_json::json;
use vivarium::ai::game_tree::ExamTree;
use vivarium::base::language::Lang;

use super::{MIXED, TWO_PLY, random_tree};
use crate::common::{Scratch, json, printed, refusal};

fn searched(text: &str, flags: &str) -> serde_json::Value {
    let folder = Scratch::new();
    json(format!("game-tree {} {flags}", folder.write("tree.txt", text)).trim())
}

#[test]
fn the_command_gives_the_value_the_move_and_the_visited_nodes() {
    let folder = Scratch::new();
    let file = folder.write("a.txt", MIXED);
    assert_eq!(
        printed(&format!("game-tree {file} --algorithm alpha-beta --prune strict --json")),
        "{\"value\":4.25,\"move\":\"D\",\"visited\":[\"A\",\"B\",\"B.1\",\"B.2\",\"B.3\",\"C\",\"E\",\"D\",\"G\",\"H\"]}\n"
    );
    let mean = searched(MIXED, "--algorithm expectimax");
    assert_eq!((&mean["value"], &mean["move"]), (&json!(7.666666667), &json!("B")));
    let sampled = searched(TWO_PLY, "--algorithm mcts");
    assert_eq!(sampled["move"], "B");
    assert!(printed(&format!("game-tree {file} --explain")).contains("by choosing B at A"));
}

#[test]
fn a_tie_cuts_under_one_convention_only() {
    let count = |flags| {
        searched("max A: B C\nmin B: 3\nmin C: 3 1", flags)["visited"].as_array().unwrap().len()
    };
    assert_eq!(["", "--prune equal", "--prune strict"].map(count), [5, 5, 6]);
}

#[test]
fn a_depth_limit_takes_estimates_and_names_the_line_of_one_that_is_missing() {
    let text = "max A: B C\nmin B: D\nmin C: 4\nmax D: 9\nB = 1\nC = 2\nD = 3";
    assert_eq!(
        ["", "--depth 1", "--depth 2", "--rounds 1"].map(|it| searched(text, it)["value"].clone()),
        [9, 2, 4, 4]
    );
    let folder = Scratch::new();
    let said = refusal(&format!("game-tree {} --depth 1", folder.write("a.txt", TWO_PLY)));
    assert!(said.contains("line 2") && said.contains("B, which has no estimate"), "{said}");
}

#[test]
fn a_bad_tree_is_refused_with_its_line() {
    let wide = format!("max A: B\nmin B:{}", " 1".repeat(4999));
    let deep =
        String::from_iter((0..400).map(|it| format!("max N{it}: N{}\n", it + 1))) + "N400 = 1";
    for (text, line, cause) in [
        ("max A: B\nmin B: C\nmax C: B", 3, "no cycles"),
        ("max A: B\nmin B: A", 2, "no cycles"),
        ("max A: B C\nmin B: D\nmin C: D\nD = 1", 3, "already a child of B"),
        ("max A: B\n\nmin B: 1 X", 3, "no line says what X is"),
        ("max A: B\nchance B: 0.5*1 0.6*2", 2, "add up to 1.1"),
        ("max A: B\nchance B: 0.5*1 2", 2, "every child of B"),
        ("max A: 0.5*1 0.5*2", 1, "not a chance node"),
        ("max A: 1\nmin B: 2", 2, "cannot be reached"),
        ("max A: B\nmin B: 1\nmin b: 2", 3, "already been defined"),
        ("max A:", 1, "no children"),
        ("maxi A: 1", 1, "max, min or chance"),
        ("max A: 1 NaN", 1, "what NaN is"),
        ("max A: 1 1e99", 1, "not a number from"),
        ("max A: 1,5", 1, "one number or several"),
        ("max A: 1\nB C D", 2, "write a node as in"),
        (&wide, 2, "at most 5000 nodes"),
        (&deep, 301, "300 levels"),
    ] {
        let said = Lang::En.say(&ExamTree::read(text).unwrap_err());
        assert!(said.starts_with(&format!("line {line}:")) && said.contains(cause), "{said}");
    }
    assert_eq!(ExamTree::read(&wide[..wide.len() - 2]).unwrap().nodes.len(), 5000);
}

#[test]
fn a_tree_as_people_type_it_is_the_same_tree() {
    for text in [
        format!("\u{feff}\r\n{}", MIXED.replace('\n', " \r\n\r\n")),
        MIXED.replace("max", "MAX").replace("min C: E F", "Min C : e, f").replace(' ', "\t"),
        MIXED
            .replace("3 12 8", "3,12,8")
            .replace("-4.5", "−4,5")
            .replace("0.25*G 0.75*H", "1/4 * G; 75% × H"),
    ] {
        assert_eq!(searched(&text, ""), searched(MIXED, ""), "{text}");
    }
}

#[test]
fn a_written_tree_reads_back_the_same() {
    let meaning = |tree: &ExamTree| {
        Vec::from_iter(
            tree.nodes.iter().map(|it| (it.name.clone(), it.value, it.chance, it.children.clone())),
        )
    };
    for tree in
        (0..200).map(random_tree).chain(ExamTree::read("max A: B # top\nchance B: 1/3*1 2/3*0.1"))
    {
        assert_eq!(meaning(&ExamTree::read(&tree.write()).unwrap()), meaning(&tree));
    }
}
