//! A behaviour tree as a diagram, with children in order from the top. They stand to the right of
//! their parent where there is room for that, and otherwise below it.

use itertools::Itertools;

use crate::ai::tree;
use crate::ai::tree::{Control, Leaf, LeafRole, NodeId, Status, Trace};
use crate::base::language::Lang;
use crate::base::named::Named;
use crate::ui::{Action, Element, el};

/// A loop can visit a node thousands of times in a tick.
const MOST_VISITS_SHOWN: usize = 3;

pub struct Style<'a> {
    pub lang: Lang,
    pub leaves: &'a [Leaf],
    pub trace: Option<&'a Trace>,
    /// The node that has been reached, in a tick that is being stepped through.
    pub current: Option<NodeId>,
    pub marked: &'a dyn Fn(NodeId) -> bool,
    pub faulty_line: Option<u32>,
    pub click: fn(NodeId) -> Action,
}

/// `next` numbers the nodes, each before its children.
pub fn diagram(root: &tree::Element, next: &mut NodeId, style: &Style) -> Element {
    let needs = [20, 30, 45, 65].into_iter().find(|&em| width(root) <= f64::from(em));
    el("div.diagram")
        .attr("data-needs", needs.unwrap_or(0))
        .attr("style", format!("--rows:{}", root.pre_order().len()))
        .with(el("ul").with(branch(root, next, style)))
}

/// Estimates the width of a subtree in ems, with room for the mark of a visit.
fn width(element: &tree::Element) -> f64 {
    let parameters =
        element.parameters().map(|(name, value)| name.len() + value.len() + 2).sum::<usize>();
    let letters = element.kind.len() + element.label().map_or(0, str::len) + parameters;
    0.55 * letters as f64 + 4.5 + element.children.iter().map(width).fold(0.0, f64::max)
}

fn branch(element: &tree::Element, next: &mut NodeId, style: &Style) -> Element {
    let node = node(element, *next, style);
    *next += 1;
    let children: Vec<Element> =
        element.children.iter().map(|child| branch(child, next, style)).collect();
    el("li").with(node).with((!children.is_empty()).then(|| el("ul").with_all(children)))
}

/// The signs that textbooks use.
pub fn sign(control: Control) -> Option<&'static str> {
    Some(match control {
        Control::Sequence | Control::ReactiveSequence | Control::SequenceWithMemory => "→",
        Control::Fallback | Control::ReactiveFallback | Control::RandomFallback => "?",
        Control::Parallel => "⇉",
        _ => return None,
    })
}

fn node(element: &tree::Element, id: NodeId, style: &Style) -> Element {
    let (lang, control) = (style.lang, element.control());
    let leaf = element.leaf(style.leaves);
    let role = match (control, leaf.map(|leaf| leaf.role)) {
        (Some(_), _) => "control",
        (_, Some(LeafRole::Condition)) => "condition",
        (_, Some(LeafRole::Action)) => "action",
        (None, None) => "unknown",
    };
    let parameters = element.parameters().map(|(name, value)| format!("{name}={value}")).join(" ");
    let visits: Vec<_> = style.trace.iter().flat_map(|trace| trace.of(id)).collect();
    let status = visits.last().and_then(|(_, visit)| visit.status);
    let shown = visits.iter().take(MOST_VISITS_SHOWN).map(|&(order, visit)| {
        let (name, mark) = status_signs(visit.status);
        el("span.visit").attr("data-status", name).with(format!("{} {mark}", order + 1).trim_end())
    });
    let description = [
        Some(element.kind.clone()),
        element.label().map(String::from),
        Some(parameters.clone()).filter(|it| !it.is_empty()),
        status.map(|status| lang.label("status", status)),
        control
            .map(Named::name)
            .or(leaf.map(|leaf| leaf.name))
            .map(|name| lang.label("node", name)),
    ];
    el("button.node")
        .attr("data-role", role)
        .attr("data-status", if style.trace.is_some() { status_signs(status).0 } else { "" })
        .flag("data-faulty", style.faulty_line == Some(element.line))
        .attr("aria-pressed", (style.marked)(id))
        .label(Vec::from_iter(description.into_iter().flatten()).join(" · "))
        .on_click((style.click)(id))
        .flag("data-current", style.current == Some(id))
        .with(control.and_then(sign).map(|sign| el("span.sign").with(sign)))
        .with(el("span.kind").with(&element.kind[..]))
        .with(element.label().map(|label| el("small").with(label)))
        .with((!parameters.is_empty()).then(|| el("code").with(parameters)))
        .with_all(shown)
}

/// Returns a CSS class and a symbol for a status, so that it can be recognised without seeing its
/// colour.
fn status_signs(status: Option<Status>) -> (&'static str, &'static str) {
    match status {
        Some(Status::Success) => ("success", "✓"),
        Some(Status::Failure) => ("failure", "✗"),
        Some(Status::Running) => ("running", "…"),
        Some(Status::Skipped) => ("idle", "↷"),
        None => ("idle", ""),
    }
}
