//! A finger on a slider. Chromium moves the slider as soon as a finger lands on it, even if the finger
//! then scrolls the page. So we hold the value back until the finger slides sideways or taps.

use std::rc::Rc;

use wasm_bindgen::JsCast;
use web_sys::{Event, PointerEvent};

use super::Js;
use super::input::target;
use super::instance::Instance;
use crate::ui::Action;

/// A finger that has moved this far sideways, with no scroll, means to slide.
const SLIDE_PIXELS: i32 = 10;

/// A finger that may yet tap, slide or scroll.
pub struct UndecidedFinger {
    first_x: i32,
    /// What the slider has asked for so far.
    pub held_back: Option<Action>,
}

pub fn follow_finger(instance: &Rc<Instance>, event: &Event) -> Js {
    let (finger, pointer) = (&instance.presses.on_slider, event.unchecked_ref::<PointerEvent>());
    let decided = match &event.type_()[..] {
        "pointerdown" => {
            let has_landed =
                pointer.pointer_type() == "touch" && target(event)?.matches(".slider")?;
            finger.replace(
                has_landed
                    .then(|| UndecidedFinger { first_x: pointer.client_x(), held_back: None }),
            );
            None
        }
        "pointermove" => finger
            .borrow_mut()
            .take_if(|it| (pointer.client_x() - it.first_x).abs() >= SLIDE_PIXELS),
        "pointerup" => finger.take(),
        // A finger that has scrolled sends no `pointerup`, but its touch still ends.
        _ => finger.take().and(None),
    };
    decided.and_then(|it| it.held_back).map_or(Ok(()), |action| instance.dispatch(action))
}
