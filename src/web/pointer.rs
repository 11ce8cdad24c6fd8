//! The mouse, fingers and the wheel.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use wasm_bindgen::JsCast;
use web_sys::{Element, Event, MouseEvent, PointerEvent, WheelEvent};

use super::Js;
use super::input::target;
use super::instance::Instance;
use super::slider::UndecidedFinger;
use crate::base::geometry::Point;
use crate::ui::{Action, Handler, Pointer, Touch};

/// A wheel's notch is a hundred pixels or three lines; a touchpad sends a few pixels at a time.
const MOST_WHEEL_PIXELS: f64 = 20.0;
const ZOOM_A_PIXEL: f64 = 0.01;

#[derive(Default)]
pub struct Presses {
    /// Whether the focus was last moved by a pointer, rather than by Tab.
    pub has_moved_focus: Cell<bool>,

    /// Whether the last press was made by a finger.
    is_finger: Cell<bool>,
    /// What a button did when it was pressed. The field that this leaves may change it before the click.
    pub button: RefCell<Option<(Element, Handler)>>,
    pub on_slider: RefCell<Option<UndecidedFinger>>,
    /// The id and the position of each finger that is on the board.
    fingers: RefCell<Vec<(i32, Point)>>,
}

pub fn press(instance: &Rc<Instance>, event: &Event) -> Js {
    let target = target(event)?;
    let handler = instance.dom.borrow().handler_of(&target);
    instance.presses.button.replace(target.closest("button")?.zip(handler));
    instance.presses.has_moved_focus.set(true);
    instance.presses.is_finger.set(event.unchecked_ref::<PointerEvent>().pointer_type() == "touch");
    point(instance, event, Touch::Down)
}

pub fn point(instance: &Rc<Instance>, event: &Event, touch: Touch) -> Js {
    let (event, target): (&PointerEvent, _) = (event.unchecked_ref(), target(event)?);
    let is_hovering = touch == Touch::Move && event.buttons() == 0;
    if is_hovering || event.button() > 0 {
        return Ok(());
    }
    // While a person steers, a swipe counts wherever it is.
    if !target.matches(".board")? {
        let is_swipe = instance.app.borrow().is_steered()
            && event.is_primary()
            && !target.matches("input, select")?;
        let board = instance.shadow.query_selector(".board")?.filter(|_| is_swipe);
        return board.map_or(Ok(()), |board| send(instance, &board, place_of(event), |_| touch));
    }
    if touch == Touch::Down {
        instance.focus_board(false)?;
        // A drag goes on past the board's edge. A pointer that is already up cannot be held.
        let _ = target.set_pointer_capture(event.pointer_id());
    }
    match follow_fingers(instance, event, touch) {
        [_, Some(_)] if touch == Touch::Down && zooms(instance) => {
            send(instance, &target, place_of(event), |_| Touch::Cancel)
        }
        [Some([a, b]), Some([c, d])] if zooms(instance) => {
            let scale = (c - d).length().max(1.0) / (a - b).length().max(1.0);
            send(instance, &target, c.toward(d, 0.5), |on_board| Touch::Zoom {
                scale,
                from: on_board(a.toward(b, 0.5)),
            })
        }
        _ if event.is_primary() => send(instance, &target, place_of(event), |_| touch),
        _ => Ok(()),
    }
}

/// The first two fingers, if there are two, before this event and after it.
fn follow_fingers(
    instance: &Instance,
    event: &PointerEvent,
    touch: Touch,
) -> [Option<[Point; 2]>; 2] {
    let mut fingers = instance.presses.fingers.borrow_mut();
    let pair = |fingers: &[(i32, Point)]| Some([fingers.first()?.1, fingers.get(1)?.1]);
    // A new first finger clears the list, since a finger whose board was removed is never seen to lift.
    if touch == Touch::Down && event.is_primary() {
        fingers.clear();
    }
    let before = pair(&fingers);
    let id = event.pointer_id();
    match (touch, fingers.iter_mut().find(|(other, _)| *other == id)) {
        (Touch::Down | Touch::Move, Some((_, place))) => *place = place_of(event),
        (Touch::Down | Touch::Move, None) => fingers.push((id, place_of(event))),
        _ => fingers.retain(|(other, _)| *other != id),
    }
    [before, pair(&fingers)]
}

/// Zooms the board when the wheel turns with Ctrl held, which is also what a pinch on a touchpad
/// sends. The wheel alone scrolls the page.
pub fn wheel(instance: &Rc<Instance>, event: &Event) -> Js {
    let (target, event): (_, &WheelEvent) = (target(event)?, event.unchecked_ref());
    if !event.ctrl_key() || !target.matches(".board")? || !zooms(instance) {
        return Ok(());
    }
    event.prevent_default();
    let pixels = event.delta_y()
        * if event.delta_mode() == WheelEvent::DOM_DELTA_PIXEL { 1.0 } else { MOST_WHEEL_PIXELS };
    let growth = 1.0 + ZOOM_A_PIXEL * pixels.abs().min(MOST_WHEEL_PIXELS);
    let (scale, at) = (if pixels < 0.0 { growth } else { 1.0 / growth }, place_of(event));
    send(instance, &target, at, |on_board| Touch::Zoom { scale, from: on_board(at) })
}

/// Follows `pointerdown`, so the app already knows whether this touch took hold of something.
pub fn keep_touch(instance: &Rc<Instance>, event: &Event) -> Js {
    if target(event)?.tag_name() == "CANVAS"
        && instance.app.borrow().board().is_some_and(|board| board.holds_touches())
    {
        event.prevent_default();
    }
    Ok(())
}

fn zooms(instance: &Instance) -> bool {
    instance.app.borrow().board().is_some_and(|board| board.zooms())
}

fn place_of(event: &MouseEvent) -> Point {
    Point::new(event.client_x().into(), event.client_y().into())
}

/// `touch` is given a function that converts a point on the screen to a point on the board.
fn send(
    instance: &Rc<Instance>,
    board: &Element,
    on_screen: Point,
    touch: impl FnOnce(&dyn Fn(Point) -> Point) -> Touch,
) -> Js {
    let area = board.get_bounding_client_rect();
    let fit = instance.picture_on(board)?.fit(Point::new(area.width(), area.height()));
    let on_board = |point| fit.to_picture(point - Point::new(area.left(), area.top()));
    instance.dispatch(Action::Pointer(Pointer {
        touch: touch(&on_board),
        on_board: on_board(on_screen),
        on_screen,
        is_finger: instance.presses.is_finger.get(),
    }))
}
