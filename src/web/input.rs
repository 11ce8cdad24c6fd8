//! Turning the browser's events into actions.

use std::rc::Rc;

use gloo_events::{EventListener, EventListenerOptions};
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, EventTarget, HtmlElement, KeyboardEvent, MouseEvent};

use super::dom::{set_attribute, value_of};
use super::instance::{Instance, with};
use super::{Js, divider, document, files, pointer, slider, surroundings, window};
use crate::ui::{Action, Field, Handler, KeyPress, Picture, Touch};

type Listener = fn(&Rc<Instance>, &Event) -> Js;

pub fn listen(instance: &Rc<Instance>) -> Vec<EventListener> {
    let on = |target: &EventTarget, name: &'static str, listener: Listener| {
        let weak = Rc::downgrade(instance);
        let options = EventListenerOptions::enable_prevent_default();
        EventListener::new_with_options(target, name, options, move |event| {
            with(&weak, |instance| listener(instance, event));
        })
    };
    let shadow = &instance.shadow;
    // Chromium asks whether to scroll or zoom only of listeners that are on an element.
    let app = shadow.first_element_child().expect("the page has been made");
    let mut listeners = vec![
        on(shadow, "keydown", key),
        on(shadow, "click", control),
        on(shadow, "change", control),
        on(shadow, "input", control),
        on(shadow, "pointerdown", pointer::press),
        on(shadow, "pointermove", |instance, event| pointer::point(instance, event, Touch::Move)),
        on(shadow, "pointerup", |instance, event| pointer::point(instance, event, Touch::Up)),
        on(shadow, "pointercancel", |instance, event| {
            pointer::point(instance, event, Touch::Cancel)
        }),
        on(&app, "wheel", pointer::wheel),
        on(shadow, "dragover", files::drag),
        on(shadow, "drop", files::drag),
        on(&app, "touchstart", pointer::keep_touch),
        on(shadow, "focusout", doubt_focus),
        on(&window(), "blur", doubt_focus),
        // Zooming changes the pixel ratio, and perhaps not the element's size.
        on(&window(), "resize", |instance, _| {
            instance.request_frame();
            Ok(())
        }),
        on(&window(), "beforeprint", |instance, _| {
            instance.app.borrow_mut().prepare_to_print();
            instance.refresh().and(instance.paint_as(Picture::on_paper))
        }),
        on(&window(), "afterprint", |instance, _| instance.paint_in_theme()),
        on(&window(), "pagehide", unload),
        on(&document(), "visibilitychange", |instance, _| {
            if document().hidden() { instance.dispatch(Action::Suspend) } else { Ok(()) }
        }),
    ];
    let of_drags = ["pointerdown", "pointermove", "dblclick"];
    listeners.extend(of_drags.map(|name| on(shadow, name, divider::follow_pointer)));
    let of_fingers = ["pointerdown", "pointermove", "pointerup", "touchend", "touchcancel"];
    listeners.extend(of_fingers.map(|name| on(shadow, name, slider::follow_finger)));
    listeners.extend(surroundings::prefers_light().map(|query| {
        on(&query, "change", |instance, _| {
            instance.dispatch(Action::SystemTheme(surroundings::system_theme()))
        })
    }));
    if surroundings::is_standalone(&instance.host) {
        listeners.push(on(&window(), "popstate", |instance, _| {
            let action =
                if window().history()?.state()?.is_null() { Action::Load } else { Action::GoBack };
            instance.dispatch(action(surroundings::settings(&instance.host)))
        }));
    }
    listeners
}

pub fn target(event: &Event) -> Js<Element> {
    Ok(event.target().ok_or("an event with no target")?.unchecked_into())
}

fn key(instance: &Rc<Instance>, event: &Event) -> Js {
    let event: &KeyboardEvent = event.unchecked_ref();
    let (key, target) = (event.key(), target(event)?);
    if key == "Tab" {
        instance.presses.has_moved_focus.set(false);
    }
    let has_control = event.ctrl_key() || event.meta_key();
    if key == "Enter" && !has_control && target.matches("a")? {
        event.prevent_default();
        target.unchecked_ref::<HtmlElement>().click();
        return Ok(());
    }
    // A control that was only clicked does not keep the arrows, nor does any while a person must steer.
    let is_steering = instance.presses.has_moved_focus.get() || instance.app.borrow().is_steered();
    let is_the_controls_own = match &key[..] {
        // The code editor cancels an Escape that closes its search or its suggestions.
        "Escape" => event.default_prevented(),
        "Enter" if has_control => false,
        _ if target.closest(".cm-editor")?.is_some() => true,
        " " | "Enter" => {
            target.matches("summary, button, select, textarea, input:not([type=range])")?
        }
        _ if key.starts_with("Arrow") && target.matches("textarea")? => true,
        _ if key.starts_with("Arrow") && !is_steering => {
            target.matches("select, textarea, input, [data-scrolls]")?
        }
        _ => target.matches("textarea, input:not([type=range])")?,
    };
    let code = event.code();
    let press = KeyPress { code: &code, label: &key, has_control, has_shift: event.shift_key() };
    if divider::move_by_key(instance, &target, press)? {
        event.prevent_default();
        return Ok(());
    }
    let action = instance
        .app
        .borrow()
        .action_of_key(press)
        .filter(|_| !is_the_controls_own && !event.alt_key());
    let Some(action) = action else { return Ok(()) };
    event.prevent_default();
    // A slide deck around the game must not turn its page as well.
    event.stop_propagation();
    // Enter must then act at the cursor, rather than press the last button.
    if press.arrow().is_some() && !target.matches(".board")? {
        instance.focus_board(true)?;
    }
    if event.repeat() && !press.repeats() { Ok(()) } else { instance.dispatch(action) }
}

fn control(instance: &Rc<Instance>, event: &Event) -> Js {
    let target = target(event)?;
    if event.type_() == "change" && target.matches("[type=file]")? {
        return files::chosen(instance, target.unchecked_ref());
    }
    // A field that is being removed reports its change in the middle of an update.
    let handler = instance.dom.try_borrow().ok().and_then(|dom| dom.handler_of(&target));
    let pressed = (event.type_() == "click").then(|| instance.presses.button.take()).flatten();
    let pressed = pressed.filter(|(button, _)| {
        event.unchecked_ref::<MouseEvent>().detail() > 0 && button.contains(Some(&target))
    });
    match (pressed.map(|(_, handler)| handler).or(handler), &event.type_()[..]) {
        // In a quiz, the second half of a double click would answer the next question.
        (_, "click")
            if event.unchecked_ref::<MouseEvent>().detail() > 1
                && target.closest("[data-single-clicks]")?.is_some() =>
        {
            Ok(())
        }
        (Some(Handler::Click(action)), "click") => {
            // After a press with a pointer, Space should pause rather than press it again.
            if event.unchecked_ref::<MouseEvent>().detail() > 0
                && instance.app.borrow().page.dialog.is_none()
            {
                instance.focus_board(false)?;
            }
            instance.dispatch(action)
        }
        (Some(Handler::Change(field)), "change") | (Some(Handler::Input(field)), "input") => {
            let mut action = Some(field.enter(value_of(&target).unwrap_or_default()));
            if event.type_() == "input"
                && let Some(finger) = instance.presses.on_slider.borrow_mut().as_mut()
            {
                finger.held_back = action.take();
            }
            action.map_or(Ok(()), |action| instance.dispatch(action))?;
            // A menu or a slider goes back from a value that was not taken. Typed text stays, to be mended.
            let wanted = instance.dom.borrow().value_for(&target);
            if let Some(wanted) = wanted.filter(|_| {
                target.is_connected() && target.matches("select, [type=range]") == Ok(true)
            }) {
                set_attribute(&target, "value", &wanted)?;
            }
            let is_pressed_menu =
                instance.presses.has_moved_focus.get() && target.matches(".transport select")?;
            if is_pressed_menu {
                instance.focus_board(false)?;
            }
            Ok(())
        }
        _ => Ok(()),
    }
}

/// Returns the field that is being typed in, with its text, if the screen has not been told of
/// that text yet. A field reports its value only when it is left.
pub fn unreported_typing(instance: &Instance) -> Option<(Field, String)> {
    let control = instance.shadow.active_element()?;
    let (dom, typed) = (instance.dom.borrow(), value_of(&control)?);
    let Handler::Change(field) = dom.handler_of(&control)? else { return None };
    (dom.value_for(&control)? != typed).then_some((field, typed))
}

fn unload(instance: &Rc<Instance>, _: &Event) -> Js {
    let outcome = instance.dispatch(Action::Unload(unreported_typing(instance)));
    outcome.and(instance.leave_platform())
}

fn doubt_focus(instance: &Rc<Instance>, event: &Event) -> Js {
    if event.type_() == "focusout" && document().has_focus()? {
        target(event)?.remove_attribute("data-pressed")?;
    }
    instance.may_have_lost_focus.set(true);
    instance.request_frame();
    Ok(())
}
