//! Limits that Python meets as exceptions, so that it can say at which line. They protect nothing:
//! the page closes a sandbox that gets round them.

use std::cell::Cell;
use std::rc::Rc;

use js_sys::{Date, Function, Object, Reflect};
use wasm_bindgen::prelude::*;

use crate::js::{Js, call, get, set};

const MOST_BYTES: f64 = 512.0 * 1024.0 * 1024.0;
const PAGE_BYTES: f64 = 65536.0;
const SIGINT: u8 = 2;

/// Emscripten turns a memory that will not grow into a failed `malloc`, and Python that into `MemoryError`.
pub fn limit_memory() -> Js {
    let memories = get(&get(&get(&js_sys::global(), "WebAssembly")?, "Memory")?, "prototype")?;
    let trap = |grow: Function, memory: JsValue, arguments: js_sys::Array| -> Js<JsValue> {
        let bytes = get(&get(&memory, "buffer")?, "byteLength")?.as_f64().unwrap_or_default();
        match bytes + arguments.get(0).as_f64().unwrap_or_default() * PAGE_BYTES <= MOST_BYTES {
            true => grow.apply(&memory, &arguments),
            false => Err("too much memory".into()),
        }
    };
    let handler = Object::new();
    set(
        &handler,
        "apply",
        &Closure::<dyn Fn(Function, JsValue, js_sys::Array) -> Js<JsValue>>::new(trap)
            .into_js_value(),
    )?;
    set(&memories, "grow", &js_sys::Proxy::new(&get(&memories, "grow")?, &handler))
}

/// Python's time limit.
/// Pyodide checks a buffer for a signal every so often, and this buffer reads a clock.
pub struct Deadline(Rc<Cell<Option<f64>>>);

impl Deadline {
    pub fn new(pyodide: &JsValue) -> Js<Self> {
        /// The clock is read once in this many checks, since reading it costs more than Python does
        /// between two checks.
        const LOOKS_A_READING: u32 = 64;
        let (due, looks) = (Rc::new(Cell::new(None)), Cell::new(0_u32));
        let deadline = Self(due.clone());
        let look = move || {
            let is_read = looks.replace(looks.get().wrapping_add(1)) % LOOKS_A_READING == 0;
            let is_late = is_read && due.get().is_some_and(|due_ms| Date::now() > due_ms);
            if is_late && due.take().is_some() { SIGINT } else { 0 }
        };
        let (buffer, property) = (Object::new(), Object::new());
        set(&property, "get", &Closure::<dyn Fn() -> u8>::new(look).into_js_value())?;
        // Pyodide clears the signal after each look, which `Number` takes no notice of.
        set(&property, "set", &get(&js_sys::global(), "Number")?)?;
        Reflect::define_property(&buffer, &0.into(), &property)?;
        call(pyodide, "setInterruptBuffer", &[&buffer]).map(|_| deadline)
    }

    pub fn within<T>(&self, seconds: f64, work: impl FnOnce() -> T) -> T {
        self.0.set(Some(Date::now() + 1000.0 * seconds));
        let outcome = work();
        self.0.set(None);
        outcome
    }
}
