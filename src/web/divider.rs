//! The dividers between panes, which a pointer drags and the arrow keys move.

use std::rc::Rc;

use wasm_bindgen::JsCast;
use web_sys::{Element, Event, PointerEvent};

use super::Js;
use super::input::target;
use super::instance::Instance;
use crate::base::geometry::{Direction, Point};
use crate::ui::{Handler, KeyPress};

const PIXELS_A_KEY: f64 = 24.0;

pub fn follow_pointer(instance: &Rc<Instance>, event: &Event) -> Js {
    let (divider, pointer): (_, &PointerEvent) = (target(event)?, event.unchecked_ref());
    match &event.type_()[..] {
        _ if !divider.matches(".divider")? => Ok(()),
        // With no value, the pane goes back to its usual size.
        "dblclick" => report(instance, &divider, String::new()),
        "pointerdown" => divider.set_pointer_capture(pointer.pointer_id()),
        _ if divider.has_pointer_capture(pointer.pointer_id()) => move_to(
            instance,
            &divider,
            Point::new(pointer.client_x().into(), pointer.client_y().into()),
        ),
        _ => Ok(()),
    }
}

/// Returns whether the key was an arrow, pressed on a divider.
pub fn move_by_key(instance: &Rc<Instance>, divider: &Element, key: KeyPress) -> Js<bool> {
    let Some(direction) = key.arrow().filter(|_| divider.matches(".divider") == Ok(true)) else {
        return Ok(false);
    };
    let (x, y) = match direction {
        Direction::Up => (0.0, -1.0),
        Direction::Right => (1.0, 0.0),
        Direction::Down => (0.0, 1.0),
        Direction::Left => (-1.0, 0.0),
    };
    let area = divider.get_bounding_client_rect();
    let middle = Point::new(area.x() + area.width() / 2.0, area.y() + area.height() / 2.0);
    move_to(instance, divider, middle + Point::new(x, y) * PIXELS_A_KEY).map(|()| true)
}

/// Reports the size of the divider's pane, as a percentage of the room that the panes share.
fn move_to(instance: &Rc<Instance>, divider: &Element, to: Point) -> Js {
    let room =
        divider.closest(".panes")?.ok_or("a divider outside the panes")?.get_bounding_client_rect();
    let share = match divider.get_attribute("data-edge").as_deref() {
        Some("left") => (to.x - room.left()) / room.width(),
        Some("right") => (room.right() - to.x) / room.width(),
        _ => (room.bottom() - to.y) / room.height(),
    };
    report(instance, divider, (100.0 * share).to_string())
}

fn report(instance: &Rc<Instance>, divider: &Element, size: String) -> Js {
    let handler = instance.dom.borrow().handler_of(divider);
    let Some(Handler::Input(field)) = handler else { return Ok(()) };
    instance.dispatch(field.enter(size))
}
