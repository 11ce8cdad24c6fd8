//! The page as plain data. Text is only ever a text node or an attribute's value, never markup.

use std::fmt::Display;

use crate::app::{Action, Field};

#[derive(Clone, Debug, PartialEq)]
pub enum Html {
    Text(String),
    Element(Element),
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Element {
    pub tag: &'static str,
    pub attributes: Vec<(&'static str, String)>,
    pub children: Vec<Html>,
    pub handler: Option<Handler>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Handler {
    Click(Action),
    /// Reports a value once it is complete.
    Change(Field),
    /// Reports a value at every keystroke or movement.
    Input(Field),
}

/// `el("p.note")` is a `<p class="note">`.
pub(super) fn el(selector: &'static str) -> Element {
    let (tag, classes) = selector.split_once('.').unwrap_or((selector, ""));
    let element = Element { tag, ..Element::default() };
    if classes.is_empty() { element } else { element.attr("class", classes.replace('.', " ")) }
}

impl Element {
    pub(super) fn attr(mut self, name: &'static str, value: impl Display) -> Self {
        self.attributes.push((name, value.to_string()));
        self
    }

    /// An attribute that is either there or not, such as `disabled`.
    pub(super) fn flag(self, name: &'static str, is_set: bool) -> Self {
        if is_set { self.attr(name, "") } else { self }
    }

    /// Names a control that shows no words, for screen readers and as a tooltip.
    pub(super) fn label(self, label: String) -> Self {
        self.attr("aria-label", &label).attr("title", label)
    }

    pub(super) fn with(mut self, child: impl Into<Html>) -> Self {
        self.children.push(child.into());
        self
    }

    pub(super) fn with_all<N: Into<Html>>(mut self, children: impl IntoIterator<Item = N>) -> Self {
        for child in children {
            self = self.with(child);
        }
        self
    }

    pub(super) fn on(mut self, handler: Handler) -> Self {
        self.handler = Some(handler);
        self
    }

    pub(super) fn on_click(self, action: Action) -> Self {
        self.on(Handler::Click(action))
    }

    pub fn attribute(&self, name: &str) -> Option<&str> {
        self.attributes.iter().find(|(key, _)| *key == name).map(|(_, value)| value.as_str())
    }
}

impl Html {
    /// `None` for a text.
    pub fn as_element(&self) -> Option<&Element> {
        if let Self::Element(element) = self { Some(element) } else { None }
    }
}

impl From<Element> for Html {
    fn from(element: Element) -> Self {
        Self::Element(element)
    }
}

impl From<String> for Html {
    fn from(text: String) -> Self {
        Self::Text(text)
    }
}

impl From<&str> for Html {
    fn from(text: &str) -> Self {
        Self::Text(text.into())
    }
}

/// An absent child leaves an empty text, so that its siblings keep their places, and the focus.
impl<N: Into<Html>> From<Option<N>> for Html {
    fn from(child: Option<N>) -> Self {
        child.map_or(Self::Text(String::new()), Into::into)
    }
}
