//! Changing a document. Its nodes are numbered through all its trees, each before its children.

use strum::{IntoStaticStr, VariantArray, VariantNames};

use super::{Control, Definition, Document, Element, Leaf, NodeId, Port};
use crate::base::named::Named;

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray, VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum Move {
    Up,
    Down,
    /// Out of its parent, to just after it.
    Out,
    /// To the end of the sibling above it.
    In,
}

/// The number of a tree, then the position of each child on the way down.
type Address = Vec<usize>;

impl Element {
    /// With its parameters at their defaults.
    pub fn new(kind: &str, leaves: &[Leaf]) -> Self {
        let mut element = Self { kind: kind.into(), ..Self::default() };
        for Port { name, default, .. } in element.known_parameters(leaves) {
            element.set(name, &default.unwrap_or(2).to_string());
        }
        element
    }

    pub fn known_parameters(&self, leaves: &[Leaf]) -> Vec<Port> {
        let of_leaf = self.leaf(leaves).map(|leaf| leaf.parameters.to_vec());
        self.control().map(|it| it.parameters(self.children.len())).or(of_leaf).unwrap_or_default()
    }

    /// An empty value removes the attribute.
    pub fn set(&mut self, name: &str, value: &str) {
        let value: String = value.trim().chars().filter(|sign| !sign.is_control()).collect();
        match self.attributes.iter_mut().find(|(key, _)| key == name) {
            Some(attribute) => attribute.1 = value,
            None => self.attributes.push((name.into(), value)),
        }
        self.attributes.retain(|(key, value)| key != name || !value.is_empty());
    }

    fn has_room(&self) -> bool {
        self.control()
            .map_or(!self.children.is_empty(), |it| self.children.len() < it.most_children())
    }

    fn list_addresses(&self, own: Address, all: &mut Vec<Address>) {
        all.push(own.clone());
        for (position, child) in self.children.iter().enumerate() {
            child.list_addresses([&own[..], &[position]].concat(), all);
        }
    }
}

/// Each change returns the number of the node to look at next, or `None` if it cannot be made.
impl Document {
    pub fn elements(&self) -> Vec<&Element> {
        self.definitions.iter().flat_map(|definition| definition.root.in_order()).collect()
    }

    pub fn set(&mut self, id: NodeId, name: &str, value: &str) -> Option<NodeId> {
        self.at(&self.address(id)?).set(name, value);
        Some(id)
    }

    /// Inside that node if it has room, and otherwise after it.
    pub fn add(&mut self, id: NodeId, mut new: Element) -> Option<NodeId> {
        if new.control() == Some(Control::SubTree) {
            new.set("ID", &self.add_definition());
        }
        let mut address = self.address(id)?;
        if self.at(&address).has_room() {
            let last = self.at(&address).children.len();
            address.push(last);
            return self.insert(&address, new);
        }
        while address.len() > 1 && !self.at(&address[..address.len() - 1]).has_room() {
            address.pop();
        }
        if address.len() == 1 {
            self.wrap(self.number(&address)?, Element::new(Control::Sequence.name(), &[]));
            address.push(0);
        }
        *address.last_mut()? += 1;
        self.insert(&address, new)
    }

    /// Gives that node another kind. It keeps its name and its children.
    pub fn recast(&mut self, id: NodeId, new: Element) -> Option<NodeId> {
        let place = self.at(&self.address(id)?);
        place.attributes.retain(|(key, _)| key == "name");
        place.attributes.extend(new.attributes);
        place.kind = new.kind;
        Some(id)
    }

    /// Makes that node the only child of a new one.
    pub fn wrap(&mut self, id: NodeId, parent: Element) -> Option<NodeId> {
        let place = self.at(&self.address(id)?);
        let child = std::mem::replace(place, parent);
        place.children.push(child);
        Some(id)
    }

    /// With all beneath it. A root takes its tree along, except the main one, which is emptied.
    pub fn remove(&mut self, id: NodeId) -> Option<NodeId> {
        match self.address(id)?[..] {
            [tree] if tree == self.main => {
                self.definitions[tree].root = Element::new(Control::Sequence.name(), &[])
            }
            [tree] => {
                self.definitions.remove(tree);
                self.main -= usize::from(tree < self.main);
            }
            ref address => _ = self.take(address),
        }
        Some(id.saturating_sub(1))
    }

    pub fn shift(&mut self, id: NodeId, way: Move) -> Option<NodeId> {
        let from = self.address(id).filter(|address| address.len() > 1)?;
        let (&position, parent) = from.split_last()?;
        let sibling = |position: usize| [parent, &[position]].concat();
        let to = match way {
            Move::Up => sibling(position.checked_sub(1)?),
            Move::Down => {
                (position + 1 < self.at(parent).children.len()).then(|| sibling(position + 1))?
            }
            Move::Out => {
                let (&place, above) = parent.split_last().filter(|_| parent.len() > 1)?;
                [above, &[place + 1]].concat()
            }
            Move::In => {
                let above = sibling(position.checked_sub(1)?);
                let last = Some(self.at(&above)).filter(|it| it.has_room())?.children.len();
                [&above[..], &[last]].concat()
            }
        };
        let element = self.take(&from);
        self.insert(&to, element)
    }

    fn add_definition(&mut self) -> String {
        let is_free = |id: &String| self.definitions.iter().all(|it| it.id != *id);
        let id = (1..).map(|number: u32| format!("part{number}")).find(is_free).unwrap_or_default();
        let root = Element::new(Control::Sequence.name(), &[]);
        self.definitions.push(Definition { id: id.clone(), attributes: Vec::new(), root });
        id
    }

    fn addresses(&self) -> Vec<Address> {
        let mut all = Vec::new();
        self.definitions
            .iter()
            .enumerate()
            .for_each(|(tree, it)| it.root.list_addresses(vec![tree], &mut all));
        all
    }

    fn address(&self, id: NodeId) -> Option<Address> {
        self.addresses().get(id).cloned()
    }

    fn number(&self, address: &[usize]) -> Option<NodeId> {
        self.addresses().iter().position(|it| it == address)
    }

    fn at(&mut self, address: &[usize]) -> &mut Element {
        let root = &mut self.definitions[address[0]].root;
        address[1..].iter().fold(root, |element, &position| &mut element.children[position])
    }

    fn take(&mut self, address: &[usize]) -> Element {
        self.at(&address[..address.len() - 1]).children.remove(address[address.len() - 1])
    }

    fn insert(&mut self, address: &[usize], element: Element) -> Option<NodeId> {
        let (&position, parent) = address.split_last()?;
        self.at(parent).children.insert(position, element);
        self.number(address)
    }
}
