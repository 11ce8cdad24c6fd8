//! The leaves that a game offers to its trees, and their parameters.
//!
//! A *parameter* lets the author of a tree tune a leaf, as `cells` does in
//! `<PlayerWithin cells="3"/>`. The value that a node gives to a parameter is its *argument*.
//!
//! The help texts are in the catalogues in `www/text/`. A leaf is described under the key
//! `node-NAME`, and a parameter under `parameter-NAME`.

use std::marker::PhantomData;

/// A condition or an action that a game offers.
///
/// `Code` is whatever the game needs to run the leaf, such as a function. A plain `Leaf` has no
/// code, and only describes the leaf, which is all that an editor needs.
#[derive(Clone, Copy, Debug)]
pub struct Leaf<Code = ()> {
    /// The name that a tree file uses for the leaf, such as `PlayerWithin`.
    pub name: &'static str,
    /// Whether the leaf is a condition or an action.
    pub role: LeafRole,
    /// The parameters that the leaf takes.
    pub parameters: &'static [Port],
    /// The value that is passed to [`Actor::run_leaf`](super::Actor::run_leaf).
    pub code: Code,
}

/// The two kinds of leaf. The engine runs both in the same way, but people read them differently.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LeafRole {
    /// A leaf that asks a question, and succeeds if the answer is yes.
    Condition,
    /// A leaf that does something, which may take several ticks.
    Action,
}

impl<Code: Copy> Leaf<Code> {
    /// Makes a condition with no parameters.
    pub const fn condition(name: &'static str, code: Code) -> Self {
        Self { name, role: LeafRole::Condition, parameters: &[], code }
    }

    /// Makes an action with no parameters.
    pub const fn action(name: &'static str, code: Code) -> Self {
        Self { name, role: LeafRole::Action, parameters: &[], code }
    }

    /// Gives the leaf these parameters, as in `Leaf::condition(…).taking(&[CELLS.port])`.
    pub const fn taking(self, parameters: &'static [Port]) -> Self {
        Self { parameters, ..self }
    }

    /// Returns a copy without the code, so that the leaves of all games have the same type.
    pub fn described(&self) -> Leaf {
        Leaf { name: self.name, role: self.role, parameters: self.parameters, code: () }
    }
}

/// Describes a parameter as a tree file sees it: an XML attribute that holds a whole number.
/// "Port" is the word that BehaviorTree.CPP uses for a parameter.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Port {
    /// The name of the attribute.
    pub name: &'static str,
    /// The value to use if the attribute is missing. If this is `None`, the attribute is required.
    pub default: Option<i32>,
    /// The lowest value that is allowed.
    pub min: i32,
    /// The highest value that is allowed.
    pub max: i32,
}

/// Describes a parameter as a leaf's code sees it: a port whose value is read as the type `T`.
#[derive(Clone, Copy, Debug)]
pub struct Parameter<T> {
    /// The name, the default and the range of the parameter.
    pub port: Port,
    /// This field stores nothing. Rust only requires that some field mentions `T`.
    value: PhantomData<T>,
}

impl Parameter<i32> {
    /// Makes a parameter that holds a whole number from `min` to `max`.
    pub const fn number(name: &'static str, default: i32, min: i32, max: i32) -> Self {
        Self { port: Port { name, default: Some(default), min, max }, value: PhantomData }
    }

    /// Reads this parameter from a node's arguments. Panics if the leaf does not take it.
    pub fn of(self, arguments: &Arguments) -> i32 {
        arguments.get(self.port.name)
    }
}

impl Parameter<u32> {
    /// Makes a parameter that holds a number from `min` to `max`, and is never negative.
    pub const fn count(name: &'static str, default: u32, min: u32, max: u32) -> Self {
        let port = Parameter::number(name, default as i32, min as i32, max as i32).port;
        Self { port, value: PhantomData }
    }

    /// Reads this parameter from a node's arguments. Panics if the leaf does not take it.
    pub fn of(self, arguments: &Arguments) -> u32 {
        arguments.get(self.port.name) as u32
    }
}

impl Parameter<bool> {
    /// Makes a parameter that is off unless the file sets it to `1` or `true`.
    pub const fn switch(name: &'static str) -> Self {
        Self { port: Parameter::number(name, 0, 0, 1).port, value: PhantomData }
    }

    /// Reads this parameter from a node's arguments. Panics if the leaf does not take it.
    pub fn of(self, arguments: &Arguments) -> bool {
        arguments.get(self.port.name) == 1
    }
}

/// The name and the value of each parameter of one node. The values were checked when the tree was
/// read, so a leaf can trust them to be in range.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Arguments(pub(super) Vec<(&'static str, i32)>);

impl Arguments {
    /// Returns the value of the parameter with this name.
    pub(super) fn get(&self, name: &str) -> i32 {
        let argument = self.0.iter().find(|&&(key, _)| key == name);
        let &(_, value) = argument.expect("a node reads only the parameters that it takes");
        value
    }
}
