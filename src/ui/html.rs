//! The page as plain data. Text is only ever a text node or an attribute's value, never markup.

use std::fmt::Display;

use super::{Action, Field};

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

#[derive(Clone, Debug)]
pub enum Handler {
    Click(Action),
    /// Reports a value once it is complete.
    Change(Field),
    /// Reports a value at every keystroke or movement.
    Input(Field),
}

/// Handlers stay in this tree, and never reach the browser's. So they make no two elements differ.
impl PartialEq for Handler {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

/// `el("p.note")` is a `<p class="note">`.
pub fn el(selector: &'static str) -> Element {
    let (tag, classes) = selector.split_once('.').unwrap_or((selector, ""));
    let element = Element { tag, ..Element::default() };
    if classes.is_empty() { element } else { element.attr("class", classes.replace('.', " ")) }
}

impl Element {
    pub fn attr(mut self, name: &'static str, value: impl Display) -> Self {
        self.attributes.push((name, value.to_string()));
        self
    }

    /// An attribute that is either there or not, such as `disabled`.
    pub fn flag(self, name: &'static str, is_set: bool) -> Self {
        if is_set { self.attr(name, "") } else { self }
    }

    /// Names a control that shows no words, for screen readers and as a tooltip.
    pub fn label(self, label: String) -> Self {
        self.attr("aria-label", &label).attr("title", label)
    }

    pub fn with(mut self, child: impl Into<Html>) -> Self {
        self.children.push(child.into());
        self
    }

    pub fn with_all<N: Into<Html>>(mut self, children: impl IntoIterator<Item = N>) -> Self {
        self.children.extend(children.into_iter().map(Into::into));
        self
    }

    pub fn on(mut self, handler: Handler) -> Self {
        self.handler = Some(handler);
        self
    }

    pub fn on_click(self, action: impl Into<Action>) -> Self {
        self.on(Handler::Click(action.into()))
    }

    /// All the text in it.
    pub fn text(&self) -> String {
        let text = |child: &Html| match child {
            Html::Text(text) => text.clone(),
            Html::Element(element) => element.text(),
        };
        self.children.iter().map(text).collect()
    }

    /// Takes out every control whose name is unwanted.
    pub fn remove(&mut self, is_unwanted: fn(&str) -> bool) {
        for child in &mut self.children {
            match child {
                Html::Element(it) if it.attribute("name").is_some_and(is_unwanted) => {
                    *child = "".into()
                }
                Html::Element(it) => it.remove(is_unwanted),
                Html::Text(_) => {}
            }
        }
    }

    pub fn attribute(&self, name: &str) -> Option<&str> {
        self.attributes.iter().find(|(key, _)| *key == name).map(|(_, value)| value.as_str())
    }
}

impl Html {
    /// The field of this name, if it is one to type in.
    pub fn text_field(&mut self, name: &str) -> Option<&mut Element> {
        let Self::Element(element) = self else { return None };
        if ["input", "textarea"].contains(&element.tag) && element.attribute("name") == Some(name) {
            return Some(element);
        }
        element.children.iter_mut().find_map(|child| child.text_field(name))
    }
    /// Returns this node as an element, or `None` if it is a text.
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
