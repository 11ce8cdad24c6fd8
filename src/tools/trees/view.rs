//! The tree editor: a diagram or its XML, the selected node, and a palette.

use super::{TREE, TreeEdit, TreeEditor, TreeMessage};
use crate::ai::tree::{self, Control, Document, LeafRole, Move};
use crate::base::language::{Lang, Worded};
use crate::base::named::Named;
use crate::say;
use crate::sim::AnyGame;
use crate::tools::trees::view::tree::TreeFault;
use crate::ui::editor::{Assistance, CodeField, Syntax, bottom_bar, sources, trial_buttons};
use crate::ui::inspector::tree::{Style, diagram, sign};
use crate::ui::inspector::{Tab, tab_panel};
use crate::ui::panes::Framing;
use crate::ui::widgets::{
    self, choice, control, group, heading, icon_button, labelled, menu, scroller, toast,
};
use crate::ui::{Element, Field, Page, WorkEditor, el, icons};

/// The game that the homework is set on, and that a person plays against the tree.
const HOMEWORK_GAME: &str = "snake";

/// Makes all of the editor but its buttons.
pub fn frame(page: &Page, editor: &TreeEditor, header: Option<Element>) -> Element {
    let (lang, is_free) = (page.lang(), page.framing != Framing::InAssignment);
    let document = editor.document().filter(|_| !editor.shows_xml);
    let view =
        |text, is_xml| choice(text, editor.shows_xml == is_xml, TreeMessage::ShowXml(is_xml));
    let views = el("div.tabs")
        .with(view(say!(lang, "diagram"), false).flag("disabled", editor.document().is_none()))
        .with(view("XML".into(), true).attr("name", "show-xml"));
    let status = match editor.fault().map(Worded::phrase).or(editor.trespass().map(|it| it.1)) {
        Some(fault) => el("p.status.warning").with(lang.say(&fault)),
        None => el("p.status.fine").with(say!(lang, "tree-runs")),
    };
    let pane = el("div.pane")
        .with(el("div.toolbar").with(views).with(
            is_free.then(|| sources(lang, starts(lang, editor.game()), TreeMessage::StartFrom)),
        ))
        .with(document.map_or_else(|| xml(editor), |document| diagrams(lang, editor, document)))
        .with(el("div").attr("role", "status").with(status).with(editor.bench.draft.status(page)));
    let node = editor.node().filter(|_| document.is_some());
    let body = tab_panel(Tab::TREE)
        .with(node.map(|node| properties(lang, editor, node)))
        .with_all(palette(lang, editor));
    el("div.frame.editor.of-tree")
        .with(header)
        .flag("data-side", true)
        .with(el("div.stage").with(pane).with(toast(page)))
        .with(
            el("div.side")
                .with(
                    editor
                        .bench
                        .origin
                        .tabs(page, TREE, |key| TreeMessage::Leave(Some(key)).into()),
                )
                .with(node.map(|node| moves(lang, editor, node)))
                .with(body),
        )
}

pub fn buttons(page: &Page, editor: &TreeEditor) -> Element {
    let lang = page.lang();
    let verb =
        if editor.game().name() == HOMEWORK_GAME { say!(lang, "play") } else { say!(lang, "run") };
    let undo_buttons =
        editor.bench.undo_stack.buttons(lang, |is_redo| TreeMessage::Undo { is_redo });
    let trials = trial_buttons(
        page,
        verb,
        [TreeMessage::Try, TreeMessage::Measure],
        editor.fault().is_none(),
    );
    bottom_bar(page, trials, undo_buttons, [TreeMessage::Save, TreeMessage::Leave(None)])
}

fn starts(lang: Lang, game: &dyn AnyGame) -> Vec<(String, String)> {
    let teams = game.teams().into_iter().map(|(name, title)| (name.into(), lang.say(&title)));
    teams
        .chain(
            (game.name() == HOMEWORK_GAME)
                .then(|| ("homework".into(), say!(lang, "homework-starter"))),
        )
        .collect()
}

fn diagrams(lang: Lang, editor: &TreeEditor, document: &Document) -> Element {
    let (leaves, marked, mut next) = (editor.game().leaves(), |node| node == editor.selected, 0);
    let faulty_line = editor.fault().map(|fault| fault.line).or(editor.trespass().map(|it| it.0));
    let style = Style {
        lang,
        leaves: &leaves,
        trace: None,
        current: None,
        marked: &marked,
        faulty_line,
        click: |node| TreeMessage::Select(node).into(),
    };
    let mut paper = scroller("div.paper");
    for (index, definition) in document.definitions.iter().enumerate() {
        let name =
            if index == document.main { say!(lang, "main-tree") } else { definition.id.clone() };
        paper = paper.with((document.definitions.len() > 1).then(|| heading(name))).with(diagram(
            &definition.root,
            &mut next,
            &style,
        ));
    }
    paper
}

fn xml(editor: &TreeEditor) -> Element {
    let fault = editor.fault().filter(|it| !matches!(it.fault, TreeFault::InRules(_)));
    let field = CodeField {
        syntax: Syntax::Xml,
        label: "XML".into(),
        document: TREE,
        text: editor.text(),
        typing: Field::new("xml", TreeMessage::Type),
        assistance: Assistance::with_undo(|is_redo| TreeMessage::Undo { is_redo }.into()),
        faulty_line: fault.map(|fault| fault.line).or(editor.trespass().map(|it| it.0)),
        fault: String::new(),
        current_line: None,
    };
    field.view()
}

fn moves(lang: Lang, editor: &TreeEditor, node: &tree::Element) -> Element {
    let edit = |path, label, edit| {
        let is_impossible = editor.edited(&edit).is_none();
        icon_button(path, label, TreeMessage::Edit(edit)).flag("disabled", is_impossible)
    };
    let ways = [
        (icons::UP, Move::Up),
        (icons::DOWN, Move::Down),
        (icons::LEFT, Move::Out),
        (icons::RIGHT, Move::In),
    ];
    group("div.toolbar", say!(lang, "selected-node"))
        .with(el("h2").with(&node.kind[..]))
        .with_all(ways.map(|(path, way)| edit(path, lang.label("move", way), TreeEdit::Shift(way))))
        .with(
            edit(icons::REMOVE, say!(lang, "remove-node"), TreeEdit::Remove).attr("name", "remove"),
        )
}

fn properties(lang: Lang, editor: &TreeEditor, node: &tree::Element) -> Element {
    let field = |name, usual: Option<i32>| {
        let field =
            Field::new(name, move |value| TreeMessage::Edit(TreeEdit::SetAttribute(name, value)));
        let input = control("input", field, node.attribute(name).unwrap_or_default());
        labelled(
            name.into(),
            input
                .attr("autocapitalize", "off")
                .attr("placeholder", usual.map_or(String::new(), |it| it.to_string())),
        )
    };
    let leaves = editor.game().leaves();
    let ports = node.known_parameters(&leaves);
    let parameters = ports.iter().map(|port| field(port.name, port.default));
    let label = if node.control() == Some(Control::SubTree) { "ID" } else { "name" };
    let known = node.control().map(Named::name).or(node.leaf(&leaves).map(|leaf| leaf.name));
    let about = ports.iter().map(|port| (port.name, lang.label("parameter", port.name)));
    el("div.stack")
        .with(el("p").with(known.map(|name| lang.label("node", name))))
        .with(
            el("div.fields")
                .with(kinds(lang, editor, node))
                .with_all(parameters)
                .with(field(label, None)),
        )
        .with((!ports.is_empty()).then(|| widgets::facts(about)))
}

/// The kinds that take as many children as this node's.
fn kinds(lang: Lang, editor: &TreeEditor, node: &tree::Element) -> Option<Element> {
    let mut names = match node.control() {
        Some(Control::SubTree) => return None,
        Some(own) if own.most_children() > 0 => {
            let alike = Control::ALL.iter().filter(|it| it.most_children() == own.most_children());
            Vec::from_iter(alike.map(|it| it.name()))
        }
        _ => editor
            .game()
            .leaves()
            .iter()
            .map(|leaf| leaf.name)
            .filter(|name| !editor.barred.contains(name))
            .collect(),
    };
    if !names.contains(&&node.kind[..]) {
        names.push(&node.kind);
    }
    let options = names.into_iter().map(|name| (name.into(), name.into()));
    Some(labelled(
        say!(lang, "node-kind"),
        menu(
            Field::new("kind", |kind| TreeMessage::Edit(TreeEdit::Recast(kind))),
            &node.kind,
            options,
        ),
    ))
}

/// Makes the palette of nodes to add. Beside the XML it is only a reference, and a click adds nothing.
fn palette(lang: Lang, editor: &TreeEditor) -> Vec<Element> {
    let leaves = editor.game().leaves();
    let entry = |name: &'static str| {
        let new = tree::Element::new(name, &leaves);
        let parameters =
            String::from_iter(new.parameters().map(|(name, value)| format!(" {name}=\"{value}\"")));
        let title = el("b")
            .with(new.control().and_then(sign).map(|sign| format!("{sign} ")))
            .with(name)
            .with(el("small").with(parameters));
        let entry = if editor.shows_xml {
            el("div.entry")
        } else {
            el("button.entry").attr("name", name).on_click(TreeMessage::Edit(TreeEdit::Add(name)))
        };
        entry.with(title).with(el("span.detail").with(lang.label("node", name)))
    };
    let is_allowed = |name: &&str| !editor.barred.contains(name);
    let of_role = |role| {
        Vec::from_iter(
            leaves.iter().filter(|leaf| leaf.role == role).map(|leaf| leaf.name).filter(is_allowed),
        )
    };
    let barred = (!editor.barred.is_empty()).then(|| {
        let name = |&name: &&str| el("s").with(name);
        el("div.palette")
            .with(heading(say!(lang, "leaves-barred")))
            .with(el("p.barred").with_all(editor.barred.iter().map(name)))
    });
    let kinds = [
        (say!(lang, "actions"), of_role(LeafRole::Action)),
        (say!(lang, "conditions"), of_role(LeafRole::Condition)),
        (say!(lang, "controls"), Control::NAMES.to_vec()),
    ];
    let hint = el("p.detail").with(if editor.shows_xml {
        say!(lang, "about-reference")
    } else {
        say!(lang, "about-palette")
    });
    [hint]
        .into_iter()
        .chain(kinds.map(|(title, names)| {
            el("div.palette").with(heading(title)).with_all(names.into_iter().map(entry))
        }))
        .chain(barred)
        .collect()
}
