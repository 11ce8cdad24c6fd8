//! Turning the browser's events into actions.

use std::rc::Rc;

use gloo_events::{EventListener, EventListenerOptions};
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, EventTarget, KeyboardEvent, MouseEvent, PointerEvent, WheelEvent};

use super::dom::{set_attribute, value_of};
use super::instance::{Instance, with};
use super::{Js, document, files, surroundings, window};
use crate::base::geometry::Point;
use crate::ui::{Action, Handler, KeyPress, Pointer, Touch};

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
    let mut listeners = vec![
        on(shadow, "keydown", key),
        on(shadow, "click", control),
        on(shadow, "change", control),
        on(shadow, "input", control),
        on(shadow, "pointerdown", |instance, event| point(instance, event, Touch::Down)),
        on(shadow, "pointermove", |instance, event| point(instance, event, Touch::Move)),
        on(shadow, "pointerup", |instance, event| point(instance, event, Touch::Up)),
        on(shadow, "pointercancel", |instance, event| point(instance, event, Touch::Cancel)),
        on(shadow, "wheel", wheel),
        on(shadow, "dragover", files::drag),
        on(shadow, "drop", files::drag),
        on(shadow, "touchstart", keep_touch),
        on(shadow, "focusout", doubt_focus),
        on(&window(), "blur", doubt_focus),
        // Zooming changes the pixel ratio, and perhaps not the element's size.
        on(&window(), "resize", |instance, _| instance.paint()),
        on(&document(), "visibilitychange", |instance, _| {
            if document().hidden() { instance.dispatch(Action::Suspend) } else { Ok(()) }
        }),
    ];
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

fn target(event: &Event) -> Js<Element> {
    Ok(event.target().ok_or("an event with no target")?.unchecked_into())
}

fn key(instance: &Rc<Instance>, event: &Event) -> Js {
    let event: &KeyboardEvent = event.unchecked_ref();
    let (key, target) = (event.key(), target(event)?);
    let is_the_controls_own = match &key[..] {
        "Escape" => false,
        " " | "Enter" => target.matches("button, select, textarea, input:not([type=range])")?,
        _ if key.starts_with("Arrow") => {
            target.matches("select, textarea, input, [data-scrolls]")?
        }
        _ => target.matches("textarea, input:not([type=range])")?,
    };
    let (code, has_control) = (event.code(), event.ctrl_key() || event.meta_key());
    let press = KeyPress { code: &code, label: &key, has_control, has_shift: event.shift_key() };
    let action = instance
        .app
        .borrow()
        .action_of_key(press)
        .filter(|_| !is_the_controls_own && !event.alt_key());
    let Some(action) = action else { return Ok(()) };
    event.prevent_default();
    // A slide deck around the game must not turn its page as well.
    event.stop_propagation();
    if event.repeat() && !press.repeats() { Ok(()) } else { instance.dispatch(action) }
}

fn control(instance: &Rc<Instance>, event: &Event) -> Js {
    let target = target(event)?;
    if event.type_() == "change" && target.matches("[type=file]")? {
        return files::chosen(instance, target.unchecked_ref());
    }
    // A field that is being removed reports its change in the middle of an update.
    let handler = instance.dom.try_borrow().ok().and_then(|dom| dom.handler_of(&target));
    match (handler, &event.type_()[..]) {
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
            instance.dispatch(field.enter(value_of(&target).unwrap_or_default()))?;
            // A menu or a slider goes back from a value that was not taken. Typed text stays, to be mended.
            let wanted = instance.dom.borrow().value_for(&target);
            if let Some(wanted) = wanted.filter(|_| {
                target.is_connected() && target.matches("select, [type=range]") == Ok(true)
            }) {
                set_attribute(&target, "value", &wanted)?;
            }
            Ok(())
        }
        _ => Ok(()),
    }
}

fn point(instance: &Rc<Instance>, event: &Event, touch: Touch) -> Js {
    let (event, target): (&PointerEvent, _) = (event.unchecked_ref(), target(event)?);
    let is_hovering = touch == Touch::Move && event.buttons() == 0;
    if is_hovering || !event.is_primary() || event.button() > 0 || !target.matches(".board")? {
        return Ok(());
    }
    if touch == Touch::Down {
        instance.focus_board(false)?;
        // A drag goes on past the board's edge. A pointer that is already up cannot be held.
        let _ = target.set_pointer_capture(event.pointer_id());
    }
    send_pointer(instance, event, touch)
}

/// With Ctrl, which a pinch on a touchpad sends too. The wheel alone scrolls the page.
fn wheel(instance: &Rc<Instance>, event: &Event) -> Js {
    let event: &WheelEvent = event.unchecked_ref();
    if !event.ctrl_key()
        || !target(event)?.matches(".board")?
        || !instance.app.borrow().screen().is_some_and(|screen| screen.zooms())
    {
        return Ok(());
    }
    event.prevent_default();
    send_pointer(instance, event, Touch::Wheel { is_in: event.delta_y() < 0.0 })
}

fn send_pointer(instance: &Rc<Instance>, event: &MouseEvent, touch: Touch) -> Js {
    let picture = instance.picture()?;
    let area = target(event)?.get_bounding_client_rect();
    let on_screen = Point::new(event.client_x().into(), event.client_y().into());
    let fit = picture.fit(Point::new(area.width(), area.height()));
    let on_board = fit.to_picture(on_screen - Point::new(area.left(), area.top()));
    instance.dispatch(Action::Pointer(Pointer { touch, on_board, on_screen }))
}

/// Follows `pointerdown`, so the app already knows whether this touch took hold of something.
fn keep_touch(instance: &Rc<Instance>, event: &Event) -> Js {
    if target(event)?.tag_name() == "CANVAS"
        && instance.app.borrow().screen().is_some_and(|screen| screen.holds_touches())
    {
        event.prevent_default();
    }
    Ok(())
}

fn doubt_focus(instance: &Rc<Instance>, event: &Event) -> Js {
    if event.type_() == "focusout" && document().has_focus()? {
        target(event)?.remove_attribute("data-pressed")?;
    }
    instance.may_have_lost_focus.set(true);
    instance.request_frame();
    Ok(())
}
