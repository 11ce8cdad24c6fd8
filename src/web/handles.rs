//! Observers that stop when they are dropped, as gloo's listeners do.

use js_sys::Array;
use wasm_bindgen::prelude::*;
use web_sys::{Element, IntersectionObserver, IntersectionObserverEntry, ResizeObserver};

use super::Js;

/// Reports when an element changes size, and when it enters or leaves the screen.
pub struct Watch {
    size: ResizeObserver,
    sight: IntersectionObserver,
    _callbacks: [Closure<dyn Fn(Array)>; 2],
}

impl Watch {
    pub fn new(
        element: &Element,
        resized: impl Fn() + 'static,
        seen: impl Fn(bool) + 'static,
    ) -> Js<Self> {
        let on_size = Closure::<dyn Fn(Array)>::new(move |_| resized());
        let on_sight = Closure::<dyn Fn(Array)>::new(move |entries: Array| {
            seen(entries.pop().unchecked_into::<IntersectionObserverEntry>().is_intersecting());
        });
        let size = ResizeObserver::new(on_size.as_ref().unchecked_ref())?;
        let sight = IntersectionObserver::new(on_sight.as_ref().unchecked_ref())?;
        size.observe(element);
        sight.observe(element);
        Ok(Self { size, sight, _callbacks: [on_size, on_sight] })
    }
}

impl Drop for Watch {
    fn drop(&mut self) {
        self.size.disconnect();
        self.sight.disconnect();
    }
}
