//! Tests of reading, running and writing trees, with leaves whose answers follow a script.

use std::collections::BTreeSet;

use super::*;
use crate::base::language::Lang;
use crate::base::random::{Random, Stream};

const CELLS: Port = Port { name: "cells", default: Some(8), min: 0, max: 9 };
const LEAVES: &[Leaf<usize>] = &[
    Leaf::action("A", 0),
    Leaf::action("B", 1),
    Leaf::action("C", 2),
    Leaf::condition("PlayerWithin", 0).taking(&[CELLS]),
];

/// An actor whose leaves `A`, `B` and `C` each follow a script. The script `"rsf"` returns running,
/// then success, and then failure on every later visit.
struct Scripted {
    scripts: Vec<Vec<char>>,
    visited: String,
    random: Random,
}

impl Actor<usize> for Scripted {
    fn run_leaf(&mut self, leaf: usize, _: &Arguments) -> Status {
        self.visited += LEAVES[leaf].name;
        let script = &mut self.scripts[leaf];
        let letter = if script.len() > 1 { script.remove(0) } else { script[0] };
        match letter {
            's' => Status::Success,
            'f' => Status::Failure,
            _ => Status::Running,
        }
    }

    fn random(&mut self) -> &mut Random {
        &mut self.random
    }
}

fn read(body: &str) -> Result<Tree<usize>, TreeError> {
    Tree::read(&format!("<root>\n<BehaviorTree ID='T'>\n{body}</BehaviorTree></root>"), LEAVES)
}

/// Runs a tree, and describes each tick by the leaves that it visited and the status of the root.
/// `"ABr Bs"` means that the first tick visited A and B and was still running, and that the second
/// tick visited B and succeeded.
fn trace_seeded(body: &str, scripts: &str, ticks: usize, seed: u32) -> String {
    let tree = read(body).unwrap();
    let scripts = scripts.split(' ').map(|script| script.chars().collect()).collect();
    let random = Random::new(seed, Stream::World);
    let mut actor = Scripted { scripts, visited: String::new(), random };
    let mut tree_state = TreeState::default();
    let tick = |_| {
        let status = tree.tick(&mut tree_state, &mut actor);
        let visited = std::mem::take(&mut actor.visited);
        match status {
            Ok(status) => visited + &format!("{status:?}")[..1].to_ascii_lowercase(),
            Err(EndlessLoop(node)) => format!("endless {}", tree.nodes[node].name()),
        }
    };
    (0..ticks).map(tick).collect::<Vec<_>>().join(" ")
}

/// Puts `children` inside `node`, and checks that the ticks go as `expected`.
#[track_caller]
fn check(node: &str, children: &str, scripts: &str, expected: &str) {
    let tag = node.split(' ').next().unwrap();
    let body = format!("<{node}>{children}</{tag}>");
    assert_eq!(trace_seeded(&body, scripts, expected.split(' ').count(), 1), expected);
}

const AB: &str = "<A/><B/>";
const ABC: &str = "<A/><B/><C/>";

#[test]
fn sequences_and_fallbacks_resume_then_start_over() {
    check("Sequence", AB, "s rsf", "ABr Bs ABf ABf");
    check("Fallback", AB, "f rfs", "ABr Bf ABs ABs");
}

#[test]
fn reactive_nodes_recheck_and_halt() {
    let inner = "<A/><Sequence><B/><C/></Sequence>";
    check("ReactiveSequence", inner, "ssfs s r", "ABCr ACr Af ABCr");
    check("ReactiveFallback", inner, "ffrf s r", "ABCr ACr Ar ABCr");
}

#[test]
fn a_sequence_with_memory_survives_failure_and_halt() {
    check("SequenceWithMemory", AB, "s fs", "ABf Bs ABs");
    check(
        "ReactiveSequence",
        "<A/><SequenceStar><B/><C/></SequenceStar>",
        "sfs s r",
        "ABCr Af ACr",
    );
}

#[test]
fn parallel_tests_its_counts_after_each_child() {
    check("Parallel", ABC, "s rs rrs", "ABCr BCr Cs ABCs");
    check("Parallel", ABC, "r f s", "ABf");
    check("Parallel success_count='1'", ABC, "r s s", "ABs");
    check("Parallel success_threshold='2' failure_threshold='3'", ABC, "f f s", "ABf");
}

#[test]
fn decorators_change_only_a_finished_status() {
    check("Inverter", "<A/>", "sfr", "Af As Ar");
    check("ForceSuccess", "<A/>", "sfr", "As As Ar");
    check("ForceFailure", "<A/>", "sfr", "Af Af Ar");
    check("KeepRunningUntilFailure", "<A/>", "srf", "Ar Ar Af");
    check("Fallback", "<AlwaysFailure/><AlwaysSuccess/><A/>", "f", "s");
}

#[test]
fn loops_count_across_ticks() {
    check("Repeat num_cycles='3'", "<A/>", "srsssf", "AAr AAs AAf");
    check("RetryUntilSuccessful num_attempts='2'", "<A/>", "fffs", "AAf AAs");
}

#[test]
fn an_endless_loop_is_abandoned() {
    let body = "<Sequence><Repeat num_cycles='-1'><A/></Repeat></Sequence>";
    assert_eq!(trace_seeded(body, "s", 1, 1), "endless Repeat");
}

#[test]
fn a_random_fallback_tries_every_order_and_resumes() {
    let body = format!("<RandomFallback>{ABC}</RandomFallback>");
    let orders: BTreeSet<_> = (0..60).map(|seed| trace_seeded(&body, "f f f", 1, seed)).collect();
    assert_eq!(Vec::from_iter(orders), ["ABCf", "ACBf", "BACf", "BCAf", "CABf", "CBAf"]);
    for seed in 0..20 {
        assert!(trace_seeded(&body, "f rrs f", 3, seed).ends_with("Br Br Bs"));
    }
}

#[test]
fn the_main_tree_is_the_one_that_no_other_includes() {
    let text = "<root><BehaviorTree ID='Inner'><Action ID='A' name='go'/></BehaviorTree>
        <BehaviorTree ID='Outer'><SubTree ID='Inner'/></BehaviorTree><TreeNodeModel/></root>";
    let tree = Tree::read(text, LEAVES).unwrap();
    let root = tree.expanded(0);
    let nodes: Vec<_> =
        root.pre_order().into_iter().map(|node| (&node.kind[..], node.label())).collect();
    assert_eq!(nodes, [("SubTree", Some("Inner")), ("A", Some("go"))]);
    assert!(Tree::read(&text.replace("SubTree", "subtree"), LEAVES).is_ok());
    let two = text.replace("<SubTree ID='Inner'/>", "<B/>");
    let expected = TreeFault::NoMainTree(vec!["Inner".into(), "Outer".into()]);
    assert_eq!(Tree::read(&two, LEAVES).unwrap_err().fault, expected);
}

#[test]
fn faults_name_their_node_and_line() {
    let error = read("<Sequence>\n\n<PlayerWithn/></Sequence>").unwrap_err();
    let fault = TreeFault::UnknownNode { node: "PlayerWithn".into(), nearest: "PlayerWithin" };
    assert_eq!(error, TreeError { line: 5, fault });
    let fault = |body| read(body).unwrap_err().fault;
    assert_eq!(fault("<SubTree ID='T'/>"), TreeFault::Recursive("T".into()));
    assert_eq!(fault("<PlayerWithin cells=“3”/>"), TreeFault::CurlyQuotes);
    assert!(matches!(fault("<Selector/>"), TreeFault::UnknownNode { nearest: "Fallback", .. }));
    assert_eq!(fault("<Inverter/>"), TreeFault::NeedsOneChild("Inverter".into()));
    assert!(matches!(fault("<A _skipIf='x'/>"), TreeFault::Unsupported { .. }));
    assert!(matches!(fault("<PlayerWithin cells='{far}'/>"), TreeFault::Unsupported { .. }));
    assert!(matches!(fault("<PlayerWithin cells='10'/>"), TreeFault::BadParameter { max: 9, .. }));
    assert!(matches!(fault("<PlayerWithin cell='1'/>"), TreeFault::UnknownParameter { .. }));
    assert!(matches!(fault("<Repeat><A/></Repeat>"), TreeFault::MissingParameter { .. }));
    assert!(matches!(fault("<A>"), TreeFault::NotXml(_)));
}

#[test]
fn limits_hold_with_subtrees_expanded() {
    let nested =
        |depth| format!("{}<A/>{}", "<Inverter>".repeat(depth), "</Inverter>".repeat(depth));
    assert!(read(&nested(63)).is_ok());
    assert_eq!(read(&nested(64)).unwrap_err().fault, TreeFault::TooDeep);
    let doubling = |level: u32| {
        let next = format!("<SubTree ID='T{}'/>", level + 1);
        format!("<BehaviorTree ID='T{level}'><Sequence>{next}{next}</Sequence></BehaviorTree>")
    };
    let trees: String = (0..30).map(doubling).collect();
    let text = format!("<root>{trees}<BehaviorTree ID='T30'><A/></BehaviorTree></root>");
    assert_eq!(Tree::read(&text, LEAVES).unwrap_err().fault, TreeFault::TooManyNodes);
}

#[test]
fn if_then_else_asks_once_and_while_do_else_on_every_tick() {
    check("IfThenElse", ABC, "sf rs f", "ABr Bs ACf");
    check("IfThenElse", AB, "f s", "Af");
    check("WhileDoElse", ABC, "ssf r s", "ABr ABr ACs");
}

#[test]
fn parallel_all_lets_every_child_finish() {
    check("ParallelAll", ABC, "f rs s", "ABCr Bf");
    check("ParallelAll max_failures='2'", ABC, "f s s", "ABCs");
}

#[test]
fn run_once_is_skipped_afterwards_or_repeats_its_result() {
    check("Sequence", "<RunOnce><A/></RunOnce><B/>", "f s", "Af Bs Bs");
    check("Sequence", "<RunOnce then_skip='false'><A/></RunOnce><B/>", "f s", "Af f");
}

#[test]
fn of_nested_loops_the_endless_one_is_blamed() {
    let nested = |outer, inner| {
        format!(
            "<RetryUntilSuccessful num_attempts='{outer}'><Inverter><Repeat num_cycles='{inner}'><A/></Repeat></Inverter></RetryUntilSuccessful>"
        )
    };
    assert_eq!(trace_seeded(&nested(2, -1), "s", 1, 1), "endless Repeat");
    assert_eq!(trace_seeded(&nested(-1, 2), "s", 1, 1), "endless RetryUntilSuccessful");
}

#[test]
fn a_standard_node_that_is_not_supported_is_called_so() {
    assert!(
        Lang::En
            .say(&read("<Timeout msec='5'><A/></Timeout>").unwrap_err())
            .contains("does not support")
    );
}

#[test]
fn a_written_file_declares_every_leaf_with_its_defaults() {
    let leaves = Vec::from_iter(LEAVES.iter().map(Leaf::described));
    let xml = Document::read("<root><BehaviorTree ID='T'><A/></BehaviorTree></root>")
        .unwrap()
        .write(&leaves);
    assert!(
        xml.contains(
            r#"<Condition ID="PlayerWithin"><input_port name="cells" type="int" default="8"/>"#
        ),
        "{xml}"
    );
}

#[test]
fn a_tree_that_behavior_tree_cpp_has_written_with_its_metadata_is_read() {
    let written = |second: &str| {
        format!(
            r#"<root BTCPP_format="4">
<BehaviorTree ID="Main" _fullpath=""><Sequence name="Sequence" _uid="1">
<SubTree ID="Sub" _fullpath="Sub::2" _uid="2"/><SubTree ID="Sub" _fullpath="Sub::4" _uid="4"/>
</Sequence></BehaviorTree>
<BehaviorTree ID="Sub" _fullpath="Sub::2"><AlwaysSuccess name="AlwaysSuccess" _uid="3"/></BehaviorTree>
<BehaviorTree ID="Sub" _fullpath="Sub::4"><{second} name="{second}" _uid="5"/></BehaviorTree>
<TreeNodesModel/></root>"#
        )
    };
    let read = |second| {
        Tree::<()>::read(&written(second), &[])
            .map(|tree| tree.nodes.len())
            .map_err(|error| error.fault)
    };
    assert_eq!(read("AlwaysSuccess"), Ok(5));
    assert_eq!(read("AlwaysFailure"), Err(TreeFault::DuplicateTree("Sub".into())));
}
