//! Keeping the browser's address and history up with the app.

use std::rc::Rc;

use gloo_timers::callback::Timeout;
use wasm_bindgen::JsValue;

use super::instance::{Instance, with};
use super::{Js, surroundings, window};

/// Safari throws after a hundred changes to the history in thirty seconds.
const REST_MS: u32 = 320;

impl Instance {
    /// Rewrites the browser's address.
    /// This happens at once, unless the address has only just been rewritten.
    pub fn update_address(self: &Rc<Self>) {
        if self.address_timer.borrow().is_some() {
            return;
        }
        let Some(ending) = self.app.borrow_mut().take_address() else { return };
        // Steering does not change the address. Rewriting it anyway would delay the rewrite for a pause.
        if window()
            .location()
            .href()
            .is_ok_and(|href| whole(&ending).is_ok_and(|it| href.ends_with(&it)))
            && window().history().and_then(|it| it.state()).is_ok_and(|state| !state.is_null())
        {
            return;
        }
        // A sandboxed frame may refuse, and the game works without it.
        let _ = replace(&ending);
        let weak = Rc::downgrade(self);
        let timer = Timeout::new(REST_MS, move || {
            with(&weak, |instance| {
                let _finished = instance.address_timer.take();
                instance.update_address();
                Ok(())
            });
        });
        self.address_timer.replace(Some(timer));
    }
}

/// Our own entries of the history have a state, which tells Back from a pasted link.
fn replace(ending: &str) -> Js {
    window().history()?.replace_state_with_url(&JsValue::TRUE, "", Some(&whole(ending)?))
}

pub fn turn_page(left: &str, opened: &str) -> Js {
    // A frame must not take over the Back button of the page around it.
    if surroundings::is_framed() {
        return replace(opened);
    }
    replace(left)?;
    window().history()?.push_state_with_url(&JsValue::TRUE, "", Some(&whole(opened)?))
}

fn whole(ending: &str) -> Js<String> {
    Ok(window().location().pathname()? + ending.trim_end_matches('?'))
}
