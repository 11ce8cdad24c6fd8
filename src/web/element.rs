//! Defining `<vivarium-game>`, with no JavaScript source and no `eval`.

use std::cell::RefCell;
use std::rc::Rc;

use js_sys::{Array, Function, Object, Proxy, Reflect};
use wasm_bindgen::prelude::*;
use web_sys::{HtmlElement, ShadowRoot};

use super::instance::Instance;
use super::{Js, log_failure, surroundings, window};
use crate::say;
use crate::ui::Action;

const TAG: &str = "vivarium-game";

thread_local! {
    /// The only owner of each instance, so removing one from here frees all that it holds.
    static MOUNTED: RefCell<Vec<Rc<Instance>>> = const { RefCell::new(Vec::new()) };
}

pub fn define() -> Js {
    let registry = window().custom_elements();
    if !registry.get(TAG).is_undefined() {
        return Ok(());
    }
    let base: Function = Reflect::get(&window(), &"HTMLElement".into())?.unchecked_into();
    let prototype =
        Object::create(Reflect::get(&base, &"prototype".into())?.unchecked_ref::<Object>());
    add_method(&prototype, "connectedCallback", connect)?;
    add_method(&prototype, "disconnectedCallback", disconnect)?;
    add_method(&prototype, "attributeChangedCallback", follow_attribute)?;

    // A bound function constructs its target, and has no prototype of its own to get in the way.
    let class: Object = Proxy::new(&base.bind0(&JsValue::NULL), &Object::new()).unchecked_into();
    let observed: Array = surroundings::registry().keys().into_iter().map(JsValue::from).collect();
    add_property(&class, "prototype", &prototype)?;
    add_property(&class, "observedAttributes", &observed)?;
    registry.define(TAG, class.unchecked_ref())
}

fn add_property(object: &Object, name: &str, value: &JsValue) -> Js {
    let descriptor = Object::new();
    Reflect::set(&descriptor, &"value".into(), value)?;
    Object::define_property(object, &name.into(), &descriptor);
    Ok(())
}

/// A Rust closure is never given `this`, but a proxy's `apply` trap is.
fn add_method(prototype: &Object, name: &str, method: fn(HtmlElement, Array) -> Js) -> Js {
    let trap =
        move |_: JsValue, this: HtmlElement, arguments: Array| log_failure(method(this, arguments));
    let trap = Closure::<dyn Fn(JsValue, HtmlElement, Array)>::new(trap).into_js_value();
    let handler = Object::new();
    Reflect::set(&handler, &"apply".into(), &trap)?;
    add_property(prototype, name, &Proxy::new(&trap, &handler))
}

fn instance_of(host: &HtmlElement) -> Option<Rc<Instance>> {
    MOUNTED.with_borrow(|mounted| mounted.iter().find(|instance| instance.host == *host).cloned())
}

fn connect(host: HtmlElement, _: Array) -> Js {
    if !host.is_connected() || instance_of(&host).is_some() {
        return Ok(());
    }
    let instance = Instance::mount(host)?;
    MOUNTED.with_borrow_mut(|mounted| mounted.push(instance.clone()));
    instance.refresh()
}

fn disconnect(host: HtmlElement, _: Array) -> Js {
    // An element that was only moved is in the page again by now, and keeps its match.
    if !host.is_connected() {
        // Held until the list is free again: a lesson's own games are removed along with it.
        let _removed = instance_of(&host);
        MOUNTED.with_borrow_mut(|mounted| mounted.retain(|instance| instance.host != host));
    }
    Ok(())
}

/// Tells the app that an attribute has changed. Before the element is connected there is nothing to
/// do, since mounting reads every attribute.
fn follow_attribute(host: HtmlElement, arguments: Array) -> Js {
    let [name, before, after] = [0, 1, 2].map(|index| arguments.get(index).as_string());
    let key = surroundings::registry().keys().into_iter().find(|&key| Some(key) == name.as_deref());
    match instance_of(&host).zip(key).filter(|_| before != after) {
        Some((instance, key)) => {
            instance.dispatch(Action::Attribute(key, surroundings::attributes(&host)))
        }
        None => Ok(()),
    }
}

/// Shows a message in every game on the page after a panic, since none of them can go on.
pub fn report_failure() {
    let message = say!(surroundings::browser_lang(), "crashed");
    let mounted =
        MOUNTED.with(|mounted| mounted.try_borrow().map(|all| all.clone()).unwrap_or_default());
    for instance in mounted {
        instance.shadow.set_text_content(Some(&message));
        log_failure(instance.host.set_attribute("data-state", "error"));
    }
}

/// Says whether this game is inside another, as a lesson's figure is.
pub fn is_nested(element: &HtmlElement) -> bool {
    let root = element.get_root_node().dyn_into::<ShadowRoot>();
    root.is_ok_and(|root| root.host().local_name() == TAG)
}
