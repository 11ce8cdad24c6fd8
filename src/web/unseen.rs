//! Keeping a long job going in a hidden tab. Such a tab gets no frames, and its timers are slowed to one
//! a second or less. Messages are not slowed, so the page sends itself one for each slice of work.

use std::cell::Cell;
use std::rc::Rc;

use gloo_events::EventListener;
use wasm_bindgen::JsValue;
use web_sys::{MessageChannel, MessagePort};

use super::instance::{Instance, with};
use super::{Js, document};

pub struct Pump {
    port: MessagePort,
    /// When the message that is on its way was sent, if there is one.
    sent_ms: Cell<Option<f64>>,
    _listener: EventListener,
}

impl Pump {
    pub fn new(instance: &Rc<Instance>) -> Js<Self> {
        let (channel, weak) = (MessageChannel::new()?, Rc::downgrade(instance));
        let listener = EventListener::new(&channel.port2(), "message", move |_| {
            with(&weak, Instance::work_unseen)
        });
        channel.port2().start();
        Ok(Self { port: channel.port1(), sent_ms: Cell::new(None), _listener: listener })
    }
}

impl Instance {
    /// Asks for the next slice of work, if the tab is hidden and there is any.
    pub fn go_on_unseen(&self) -> Js {
        let Some(pump) = self.pump.get() else { return Ok(()) };
        if document().hidden()
            && pump.sent_ms.get().is_none()
            && self.app.borrow().has_unseen_work()
        {
            pump.sent_ms.set(Some(js_sys::Date::now()));
            pump.port.post_message(&JsValue::NULL)?;
        }
        Ok(())
    }

    fn work_unseen(self: &Rc<Self>) -> Js {
        let sent_ms = self.pump.get().and_then(|pump| pump.sent_ms.take());
        let elapsed_ms = sent_ms.map_or(0.0, |sent_ms| js_sys::Date::now() - sent_ms);
        let has_changed = self.app.borrow_mut().advance(elapsed_ms);
        if has_changed { self.refresh() } else { self.carry_out_effects().and(self.go_on_unseen()) }
    }
}
