//! The changes that the tree editor can make to a document.
//!
//! The editor refers to a node by its number, which is its index in [`Document::elements`]. Inside
//! this file, we convert that number into an *address*, which makes it easy to find the node's
//! parent and its *siblings* (the other children of that parent).
//!
//! Each change returns the number of the node that the editor should select next, or `None` if the
//! change cannot be made.

use strum::{IntoStaticStr, VariantArray, VariantNames};

use super::{Control, Definition, Document, Element, Leaf, NodeId, Port};
use crate::base::named::Named;

/// The ways to move a node, together with everything below it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray, VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum Move {
    /// The node swaps places with the sibling before it.
    Up,
    /// The node swaps places with the sibling after it.
    Down,
    /// The node leaves its parent, and goes just after that parent.
    Out,
    /// The node becomes the last child of the sibling before it.
    In,
}

/// The way to a node: the index of its tree, and then the position of each child on the way down.
/// So `[0]` is the root of the first tree, and `[0, 2]` is the third child of that root.
type Address = Vec<usize>;

/// The value that a new node gets for a parameter with no default, such as the count of a loop.
const SUGGESTED_VALUE: i32 = 2;

impl Element {
    /// Makes a node of this kind, with no children and with a value for each of its parameters.
    pub fn new(kind: &str, leaves: &[Leaf]) -> Self {
        let mut element = Self { kind: kind.into(), ..Self::default() };
        for parameter in element.known_parameters(leaves) {
            let value = parameter.default.unwrap_or(SUGGESTED_VALUE);
            element.set(parameter.name, &value.to_string());
        }
        element
    }

    /// Lists the parameters that this kind of node takes. An unknown kind takes none.
    pub fn known_parameters(&self, leaves: &[Leaf]) -> Vec<Port> {
        if let Some(control) = self.control() {
            control.parameters(self.children.len())
        } else if let Some(leaf) = self.leaf(leaves) {
            leaf.parameters.to_vec()
        } else {
            Vec::new()
        }
    }

    /// Sets an attribute, or removes it if the value is empty. Control characters are dropped from
    /// the value, because XML forbids most of them.
    pub fn set(&mut self, name: &str, value: &str) {
        let value = value.trim().replace(char::is_control, "");
        match self.attributes.iter_mut().find(|(key, _)| key == name) {
            Some((_, old_value)) => *old_value = value,
            None => self.attributes.push((name.into(), value)),
        }
        self.attributes.retain(|(key, value)| key != name || !value.is_empty());
    }

    /// Tells whether this node can take another child. A node that is not built in counts as a
    /// leaf, unless it has children already.
    fn has_room(&self) -> bool {
        match self.control() {
            Some(control) => self.children.len() < control.most_children(),
            None => !self.children.is_empty(),
        }
    }

    /// Adds this node's `own` address to the list, followed by those of everything below it.
    fn list_addresses(&self, own: &[usize], list: &mut Vec<Address>) {
        list.push(own.to_vec());
        for (position, child) in self.children.iter().enumerate() {
            child.list_addresses(&child_address(own, position), list);
        }
    }
}

impl Document {
    /// Lists the nodes of all the trees in the order of the file. The methods that change a
    /// document take an index into this list, and return the index of the node to select next.
    pub fn elements(&self) -> Vec<&Element> {
        let mut elements = Vec::new();
        for definition in &self.definitions {
            elements.extend(definition.root.pre_order());
        }
        elements
    }

    /// Sets an attribute of a node, as [`Element::set`] does.
    pub fn set(&mut self, id: NodeId, name: &str, value: &str) -> Option<NodeId> {
        let address = self.address_of(id)?;
        self.element_at(&address).set(name, value);
        Some(id)
    }

    /// Adds a new node as the last child of node `id` if there is room, and otherwise after it.
    /// A new `SubTree` node also gets a new, empty tree to refer to.
    pub fn add(&mut self, id: NodeId, mut new: Element) -> Option<NodeId> {
        if new.control() == Some(Control::SubTree) {
            new.set("ID", &self.add_definition());
        }
        let mut address = self.address_of(id)?;
        let selected = self.element_at(&address);
        if selected.has_room() {
            let last_child = child_address(&address, selected.children.len());
            return self.insert(&last_child, new);
        }

        // Climb until we reach a node whose parent has room for a sibling.
        while let Some((parent, position)) = parent_and_position(&address) {
            if self.element_at(parent).has_room() {
                return self.insert(&child_address(parent, position + 1), new);
            }
            address.pop();
        }

        // We have reached the root without finding room, so the tree needs a new root.
        self.wrap(self.id_at(&address)?, empty_sequence());
        self.insert(&child_address(&address, 1), new)
    }

    /// Gives a node the kind and the attributes of `new`. The node keeps its name and its children.
    pub fn recast(&mut self, id: NodeId, new: Element) -> Option<NodeId> {
        let address = self.address_of(id)?;
        let element = self.element_at(&address);
        element.attributes.retain(|(key, _)| key == "name");
        element.attributes.extend(new.attributes);
        element.kind = new.kind;
        Some(id)
    }

    /// Puts `parent` in the place of a node, and makes that node its child.
    pub fn wrap(&mut self, id: NodeId, parent: Element) -> Option<NodeId> {
        let address = self.address_of(id)?;
        let element = self.element_at(&address);
        let child = std::mem::replace(element, parent);
        element.children.push(child);
        Some(id)
    }

    /// Removes a node and everything below it. Removing a root removes its whole tree, except that
    /// the main tree must stay, and so becomes an empty sequence.
    pub fn remove(&mut self, id: NodeId) -> Option<NodeId> {
        let address = self.address_of(id)?;
        let tree = address[0];
        if let Some((parent, position)) = parent_and_position(&address) {
            self.element_at(parent).children.remove(position);
        } else if tree == self.main {
            self.definitions[tree].root = empty_sequence();
        } else {
            self.definitions.remove(tree);
            if tree < self.main {
                self.main -= 1;
            }
        }
        Some(id.saturating_sub(1))
    }

    /// Moves a node one place in this direction. A root cannot be moved.
    pub fn shift(&mut self, id: NodeId, way: Move) -> Option<NodeId> {
        let address = self.address_of(id)?;
        let (parent, position) = parent_and_position(&address)?;
        let destination = self.destination(parent, position, way)?;
        let element = self.element_at(parent).children.remove(position);
        self.insert(&destination, element)
    }

    /// Returns the address to which a move takes the child at `position` of `parent`, or `None` if
    /// there is nowhere to go.
    fn destination(&mut self, parent: &[usize], position: usize, way: Move) -> Option<Address> {
        let is_first = position == 0;
        let is_last = position + 1 == self.element_at(parent).children.len();
        match way {
            Move::Up | Move::In if is_first => None,
            Move::Down if is_last => None,
            Move::Up => Some(child_address(parent, position - 1)),
            Move::Down => Some(child_address(parent, position + 1)),
            Move::Out => {
                let (grandparent, parent_position) = parent_and_position(parent)?;
                Some(child_address(grandparent, parent_position + 1))
            }
            Move::In => {
                let sibling_address = child_address(parent, position - 1);
                let sibling = self.element_at(&sibling_address);
                if !sibling.has_room() {
                    return None;
                }
                Some(child_address(&sibling_address, sibling.children.len()))
            }
        }
    }

    /// Adds an empty tree, and returns its name: the first of `part1`, `part2`, … that is free.
    fn add_definition(&mut self) -> String {
        let mut number = 1;
        while self.definitions.iter().any(|definition| definition.id == format!("part{number}")) {
            number += 1;
        }
        let id = format!("part{number}");
        let root = empty_sequence();
        self.definitions.push(Definition { id: id.clone(), attributes: Vec::new(), root });
        id
    }

    /// Lists the address of every node, in the same order as `elements`.
    fn addresses(&self) -> Vec<Address> {
        let mut list = Vec::new();
        for (tree, definition) in self.definitions.iter().enumerate() {
            definition.root.list_addresses(&[tree], &mut list);
        }
        list
    }

    fn address_of(&self, id: NodeId) -> Option<Address> {
        self.addresses().get(id).cloned()
    }

    fn id_at(&self, address: &[usize]) -> Option<NodeId> {
        self.addresses().iter().position(|other| other == address)
    }

    /// Follows an address down from the root of its tree.
    fn element_at(&mut self, address: &[usize]) -> &mut Element {
        let mut element = &mut self.definitions[address[0]].root;
        for &position in &address[1..] {
            element = &mut element.children[position];
        }
        element
    }

    /// Inserts an element so that it has this address, and returns its number.
    fn insert(&mut self, address: &[usize], element: Element) -> Option<NodeId> {
        let (parent, position) = parent_and_position(address)?;
        self.element_at(parent).children.insert(position, element);
        self.id_at(address)
    }
}

fn empty_sequence() -> Element {
    Element::new(Control::Sequence.name(), &[])
}

fn child_address(parent: &[usize], position: usize) -> Address {
    let mut address = parent.to_vec();
    address.push(position);
    address
}

/// Splits the address of a node into the address of its parent and its position in that parent.
/// A root has no parent, and gives `None`.
fn parent_and_position(address: &[usize]) -> Option<(&[usize], usize)> {
    let (&position, parent) = address.split_last()?;
    if parent.is_empty() { None } else { Some((parent, position)) }
}
