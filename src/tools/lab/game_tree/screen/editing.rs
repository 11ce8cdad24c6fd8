//! Selecting a node, changing the tree there, and taking the change back.

use super::{TreeLab, TreeMessage};
use crate::ai::game_tree::exam_tree::{NodeId, written};
use crate::ai::game_tree::{ExamTree, Turn};
use crate::base::geometry::Direction;
use crate::base::language::{Lang, Phrase};
use crate::base::named::Named;
use crate::say;
use crate::tools::lab::game_tree::edit::{Change, can_remove, changed, place_of};
use crate::tools::lab::game_tree::{Limit, Method, Working, tree_of};
use crate::ui::widgets::{button, control, icon_button, menu_of};
use crate::ui::{Element, Field, el, icons};

impl TreeLab {
    pub(super) fn can_edit(&self) -> bool {
        !self.walk.is_quiz()
    }

    pub(super) fn remember(&mut self) {
        self.refused = None;
        self.undo_stack.record(self.source.clone(), self.source.len());
    }

    pub(super) fn change(&mut self, change: &Change) -> Result<(), Phrase> {
        let node = self.selected.unwrap_or(ExamTree::ROOT);
        let tree = changed(&self.working, node, change)?;
        if tree == *self.working.tree() {
            return Ok(());
        }
        let text = tree.write();
        let working = Working::new(ExamTree::read(&text)?, self.working.method)?;

        // Reading the text numbers the nodes afresh, in the order of a search.
        let kept = if *change == Change::Remove { tree.nodes[node].parent } else { self.selected };
        self.selected = tree.subtree(ExamTree::ROOT).into_iter().position(|it| Some(it) == kept);
        self.remember();
        self.source = text;
        self.show(working, self.walk.is_quiz());
        Ok(())
    }

    pub(super) fn undo(&mut self, is_redo: bool) {
        let Some(source) = self.undo_stack.go(is_redo, self.source.clone()) else { return };
        let (tree, method) =
            (tree_of(&source).expect("it has been read before"), self.working.method);
        // That tree may lack the estimates that the present depth limit needs.
        let working = Working::new(tree.clone(), method)
            .or_else(|_| Working::new(tree, Method { limit: Limit::None, ..method }));
        (self.source, self.selected, self.refused) = (source, None, None);
        self.show(working.expect("with no limit, any tree can be searched"), self.walk.is_quiz());
    }

    pub(super) fn select_toward(&mut self, direction: Direction) {
        let (game, tree) = (&self.working.game, self.working.tree());
        let sibling = |node: NodeId, offset: isize| {
            let (parent, place) = place_of(tree, node)?;
            game.children(parent).get(place.checked_add_signed(offset)?).copied()
        };
        let next = self.selected.map_or(ExamTree::ROOT, |node| {
            let next = match direction {
                Direction::Up => tree.nodes[node].parent,
                Direction::Down => game.children(node).first().copied(),
                Direction::Left => sibling(node, -1),
                Direction::Right => sibling(node, 1),
            };
            next.unwrap_or(node)
        });
        self.selected = Some(next);
        self.look_at(next);
    }

    /// Makes the controls that change the selected node.
    pub(super) fn node_tools(&self, lang: Lang, node: NodeId) -> Element {
        let (tree, change) = (self.working.tree(), TreeMessage::Change);
        let (place, last) = place_of(tree, node)
            .map_or((0, 0), |(parent, place)| (place, tree.nodes[parent].children.len() - 1));
        let shift = |is_earlier, name, text: String, is_at_edge| {
            button(text, change(Change::Shift { is_earlier }))
                .attr("name", name)
                .flag("disabled", is_at_edge)
        };

        let field = Field::new("value", move |text| change(Change::Value(text)));
        let value =
            control("input", field, &tree.nodes[node].value.map(written).unwrap_or_default());
        let label =
            if tree.is_leaf(node) { say!(lang, "leaf-value") } else { say!(lang, "node-estimate") };
        let field = Field::new("turn", move |name| {
            change(Change::Turn(Turn::from_name(&name).unwrap_or(Turn::Max)))
        });
        let turn = menu_of(field, tree.nodes[node].turn, |turn| lang.label("node-kind", turn))
            .label(say!(lang, "kind-of-node"));
        let remove = icon_button(icons::REMOVE, say!(lang, "graph-remove"), change(Change::Remove));

        el("div.switches.selected")
            .with(el("b").with(tree.name(node)))
            .with(shift(true, "earlier", say!(lang, "search-earlier"), place == 0))
            .with(shift(false, "later", say!(lang, "search-later"), place == last))
            .with((!tree.is_leaf(node)).then_some(turn))
            .with(el("label.inline").with(label).with(value))
            .with(
                button(say!(lang, "add-child"), change(Change::AddChild)).attr("name", "add-child"),
            )
            .with(remove.attr("name", "remove").flag("disabled", !can_remove(tree, node)))
    }
}
