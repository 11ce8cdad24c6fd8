//! The page's end of a sandbox: a frame with no origin, and a port to the worker inside it.
//! `src/sandbox/` is the other end. Whatever comes back from there is only ever taken as text.

pub mod download;

use std::rc::{Rc, Weak};

use gloo_events::EventListener;
use gloo_timers::callback::Timeout;
use js_sys::Array;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::spawn_local;
use web_sys::{HtmlIFrameElement, MessageChannel, MessageEvent, MessagePort};

use super::instance::{Instance, with};
use super::{Js, document, window};
use crate::base::language::Phrase;
use crate::phrase;
use crate::sim::program::sandbox::edition;
use crate::ui::Action;
use crate::ui::programs::{Report, Request, SandboxId};

const POLICY: &str =
    "default-src 'none'; script-src 'unsafe-inline' 'wasm-unsafe-eval' data:; worker-src data:";
/// How long to wait for the frame to start. A frame that is forbidden to run reports no error.
const FRAME_MS: u32 = 10_000;
const START_MS: u32 = 120_000;
const HURRIED_MS: u32 = 300;

pub struct Frame {
    id: SandboxId,
    element: HtmlIFrameElement,
    port: MessagePort,
    listeners: Vec<EventListener>,
    /// The timer that closes the sandbox, unless a message comes from it first.
    timer: Option<Timeout>,
    is_ready: bool,
}

impl Drop for Frame {
    fn drop(&mut self) {
        self.port.close();
        self.element.remove();
    }
}

impl Instance {
    pub fn ask_python(self: &Rc<Self>, id: SandboxId, request: Request) -> Js {
        match request {
            Request::Open => self.open_sandbox(id)?,
            Request::Ask { text, seconds } => {
                self.expect(id, (1000.0 * seconds) as u32, phrase!("sandbox-silent"));
                self.with_frame(id, |frame| frame.port.post_message(&text.into())).transpose()?;
            }
            Request::Hurry => self.expect(id, HURRIED_MS, phrase!("program-stopped")),
            Request::Close => self.sandboxes.borrow_mut().retain(|frame| frame.id != id),
        }
        Ok(())
    }

    fn with_frame<T>(&self, id: SandboxId, work: impl FnOnce(&mut Frame) -> T) -> Option<T> {
        self.sandboxes.borrow_mut().iter_mut().find(|frame| frame.id == id).map(work)
    }

    fn expect(self: &Rc<Self>, id: SandboxId, within_ms: u32, otherwise: Phrase) {
        let weak = Rc::downgrade(self);
        self.with_frame(id, |frame| {
            frame.timer =
                Some(Timeout::new(within_ms, move || report(&weak, id, Report::Closed(otherwise))))
        });
    }

    fn open_sandbox(self: &Rc<Self>, id: SandboxId) -> Js {
        let (channel, weak) = (MessageChannel::new()?, Rc::downgrade(self));
        let element: HtmlIFrameElement = document().create_element("iframe")?.unchecked_into();
        element.set_attribute("sandbox", "allow-scripts")?;
        element.set_hidden(true);
        let (port, heard) = (channel.port1(), weak.clone());
        let listeners = vec![EventListener::new(&port, "message", move |event| {
            with(&heard, |it| it.hear(id, event.unchecked_ref::<MessageEvent>().data()))
        })];
        port.start();
        self.sandboxes.borrow_mut().push(Frame {
            id,
            element,
            port,
            listeners,
            timer: None,
            is_ready: false,
        });
        spawn_local(async move {
            match download::python(&|share| report(&weak, id, Report::Loading(share))).await {
                Ok(files) => {
                    with(&weak, |instance| instance.fill_frame(id, files, channel.port2()))
                }
                Err(reason) => report(&weak, id, Report::Closed(reason)),
            }
        });
        Ok(())
    }

    fn fill_frame(self: &Rc<Self>, id: SandboxId, files: download::Files, port: MessagePort) -> Js {
        let Some(element) = self.with_frame(id, |frame| frame.element.clone()) else {
            return Ok(());
        };
        element.set_srcdoc(&format!(r#"<meta http-equiv="Content-Security-Policy" content="{POLICY}"><script type="module">{}</script>"#, files.script));
        // Beside the page's own nodes, so that it is removed with them.
        self.shadow.append_child(&element)?;
        let (weak, mut port) = (Rc::downgrade(self), Some(port));
        let greeting = EventListener::new(&window(), "message", move |event| {
            let source = event.unchecked_ref::<MessageEvent>().source().map(JsValue::from);
            if let Some(frame) = element.content_window().filter(|it| source == Some(it.into()))
                && let Some(port) = port.take()
            {
                with(&weak, |instance| {
                    instance.expect(id, START_MS, phrase!("python-not-started"));
                    frame.post_message_with_transfer(&files.for_worker, "*", &Array::of1(&port))
                });
            }
        });
        self.with_frame(id, |frame| frame.listeners.push(greeting));
        self.expect(id, FRAME_MS, phrase!("python-not-started"));
        Ok(())
    }

    /// A sandbox that speaks when it has not been asked is closed, so that it cannot keep the page busy.
    fn hear(self: &Rc<Self>, id: SandboxId, message: JsValue) -> Js {
        let state = self.with_frame(id, |frame| {
            (frame.timer.take().is_some(), std::mem::replace(&mut frame.is_ready, true))
        });
        let news = match (state, message.as_string()) {
            (Some((true, true)), Some(line)) => Report::Answer(line),
            (Some((true, false)), Some(its)) if its == edition() => Report::Ready,
            (Some((true, false)), Some(_)) => {
                Report::Closed(phrase!("python-of-another-release", folder = "python/"))
            }
            (Some((_, false)), _) => Report::Closed(phrase!("python-not-started")),
            _ => Report::Closed(phrase!("sandbox-ended")),
        };
        report(&Rc::downgrade(self), id, news);
        Ok(())
    }
}

/// The page itself catches up on the next frame.
fn report(instance: &Weak<Instance>, id: SandboxId, report: Report) {
    with(instance, |instance| {
        if let Report::Closed(_) = report {
            instance.ask_python(id, Request::Close)?;
        }
        instance.app.borrow_mut().update(Action::Python(id, report));
        instance.request_frame();
        instance.carry_out_effects()
    });
}
