//! The leaves that a game offers to its trees, and their parameters.
//!
//! The catalogues describe a leaf under `node-NAME`, and a parameter under `parameter-NAME`.

use std::marker::PhantomData;

/// A condition or an action. `Code` is what the game needs to run it; with `()`, it is only described.
#[derive(Clone, Copy, Debug)]
pub struct Leaf<Code = ()> {
    pub name: &'static str,
    pub role: LeafRole,
    pub parameters: &'static [Port],
    pub code: Code,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LeafRole {
    Condition,
    Action,
}

impl<Code: Copy> Leaf<Code> {
    pub const fn condition(name: &'static str, code: Code) -> Self {
        Self { name, role: LeafRole::Condition, parameters: &[], code }
    }

    pub const fn action(name: &'static str, code: Code) -> Self {
        Self { name, role: LeafRole::Action, parameters: &[], code }
    }

    pub const fn taking(self, parameters: &'static [Port]) -> Self {
        Self { parameters, ..self }
    }

    /// Without its code, so that any game's leaves can be listed alike.
    pub fn described(&self) -> Leaf {
        Leaf { name: self.name, role: self.role, parameters: self.parameters, code: () }
    }
}

/// A parameter as a file has it: an attribute, which holds a whole number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Port {
    pub name: &'static str,
    /// `None` if the attribute is required.
    pub default: Option<i32>,
    pub min: i32,
    pub max: i32,
}

/// A parameter as a leaf's code has it: a port, and the type that its value is read as.
#[derive(Clone, Copy, Debug)]
pub struct Parameter<T> {
    pub port: Port,
    value: PhantomData<T>,
}

impl Parameter<i32> {
    pub const fn number(name: &'static str, default: i32, min: i32, max: i32) -> Self {
        Self { port: Port { name, default: Some(default), min, max }, value: PhantomData }
    }

    pub fn of(self, arguments: &Arguments) -> i32 {
        arguments.get(self.port.name)
    }
}

impl Parameter<u32> {
    pub const fn count(name: &'static str, default: u32, min: u32, max: u32) -> Self {
        let port = Parameter::number(name, default as i32, min as i32, max as i32).port;
        Self { port, value: PhantomData }
    }

    pub fn of(self, arguments: &Arguments) -> u32 {
        arguments.get(self.port.name) as u32
    }
}

impl Parameter<bool> {
    /// Off unless the file says 1.
    pub const fn switch(name: &'static str) -> Self {
        Self { port: Parameter::number(name, 0, 0, 1).port, value: PhantomData }
    }

    pub fn of(self, arguments: &Arguments) -> bool {
        arguments.get(self.port.name) == 1
    }
}

/// A value for each of one node's parameters, checked when the tree was read.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Arguments(pub(super) Vec<(&'static str, i32)>);

impl Arguments {
    pub(super) fn get(&self, name: &str) -> i32 {
        let argument = self.0.iter().find(|&&(key, _)| key == name);
        argument.expect("a node reads only the parameters that it takes").1
    }
}
