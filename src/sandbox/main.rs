//! What runs inside the sandbox: first in its frame, and then in the frame's worker, beside Python.
//!
//! The frame has no origin, and a policy that forbids the network. The worker inherits both.
//! `web/python` is the other end.

#[cfg(target_arch = "wasm32")]
mod frame;
#[cfg(target_arch = "wasm32")]
mod js;
#[cfg(target_arch = "wasm32")]
mod limits;
#[cfg(target_arch = "wasm32")]
mod worker;

fn main() {
    #[cfg(target_arch = "wasm32")]
    wasm_bindgen::UnwrapThrowExt::unwrap_throw(
        web_sys::window().map_or_else(worker::start, |window| frame::start(&window)),
    );
}
