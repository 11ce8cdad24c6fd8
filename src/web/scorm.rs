//! Finding the course platform that plays this package, and keeping it up to date.

use std::cell::RefCell;
use std::rc::Rc;

use gloo_timers::callback::Timeout;
use js_sys::{Array, Function, Reflect};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::Window;

use super::instance::{Instance, with};
use super::{Js, window};
use crate::phrase;
use crate::ui::scorm::{Platform, Session};
use crate::ui::{Action, Host};

/// A platform may send each report to its server while the page waits, so typing is reported in batches.
const REST_MS: u32 = 2000;

/// The object that a platform puts in one of the windows around the package.
struct Api(JsValue);

impl Platform for Api {
    fn call(&self, function: &str, arguments: &[&str]) -> String {
        let arguments: Array = arguments.iter().map(|&it| JsValue::from(it)).collect();
        let answer = Reflect::get(&self.0, &function.into())
            .and_then(|it| it.unchecked_into::<Function>().apply(&self.0, &arguments));
        // Some platforms answer with a boolean or a number, although the standard asks for text.
        answer.map_or(String::new(), |answer| Array::of1(&answer).join("").into())
    }
}

/// The standard says to look in each enclosing window, and then in those of the window that opened them.
fn find_api() -> Option<Api> {
    let outwards = |first: Window| {
        std::iter::successors(Some(first), |inner| inner.parent().ok()?.filter(|it| it != inner))
    };
    let opener = window().top().ok()??.opener().ok().filter(JsValue::is_truthy);
    let mut windows =
        outwards(window()).chain(opener.map(JsCast::unchecked_into).into_iter().flat_map(outwards));
    windows.find_map(|it| Reflect::get(&it, &"API".into()).ok().filter(JsValue::is_truthy)).map(Api)
}

#[derive(Default)]
pub struct Reporter {
    pub session: RefCell<Option<Session>>,
    timer: RefCell<Option<Timeout>>,
}

impl Reporter {
    pub fn begin(host: &mut Host) -> Self {
        let api = host.is_package.then(find_api).flatten();
        Self {
            session: api.and_then(|api| Session::begin(Box::new(api), host)).into(),
            ..Self::default()
        }
    }
}

impl Instance {
    /// A better score is reported at once, and any other change after a short rest.
    pub fn keep_platform_informed(self: &Rc<Self>) {
        let session = self.reporter.session.borrow();
        let Some(session) = session.as_ref().filter(|it| it.has_news()) else { return };
        let is_urgent = session.new_best(&self.app.borrow()).is_some();
        let mut timer = self.reporter.timer.borrow_mut();
        if is_urgent || timer.is_none() {
            let weak = Rc::downgrade(self);
            let delay_ms = if is_urgent { 0 } else { REST_MS };
            *timer = Some(Timeout::new(delay_ms, move || with(&weak, Self::report)));
        }
    }

    fn report(self: &Rc<Self>) -> Js {
        let _finished = self.reporter.timer.take();
        let warning = self
            .reporter
            .session
            .borrow_mut()
            .as_mut()
            .and_then(|it| it.report(&self.app.borrow()));
        warning.map_or(Ok(()), |warning| self.dispatch(Action::Notify(Some(warning))))
    }

    /// Back can bring this very page to life again, but a visit that has ended cannot be continued. The
    /// notice is there for that case.
    pub fn leave_platform(self: &Rc<Self>) -> Js {
        let Some(session) = self.reporter.session.take() else { return Ok(()) };
        session.finish(&self.app.borrow());
        self.dispatch(Action::Notify(Some(phrase!("platform-has-been-left"))))
    }
}
