//! The sandbox: the one host of students' Python, in the page and on the command line alike.
//!
//! It runs Pyodide's WebAssembly without Pyodide's JavaScript. Python can therefore reach nothing but
//! the `system` that is written here, and a seat's whole state is its memory and that system.
//! Around it is a second wall: a frame with no origin in the page, or Deno with no permissions.
//!
//! | Module | Does |
//! |---|---|
//! | `page`, `deno` | carry questions and outcomes to and from a worker |
//! | `host` | gives each seat a fresh interpreter, and answers a question |
//! | `interpreter` | calls one instance of Python, and saves and restores its state |
//! | `system` | Python's files, clock, random numbers and memory limit |
//! | `board` | the board or the game tree of a search, and the count of its expansions |
//! | `traceback` | says where a program was when it was stopped |

#[cfg(target_arch = "wasm32")]
mod board;
#[cfg(target_arch = "wasm32")]
mod deno;
#[cfg(target_arch = "wasm32")]
mod host;
#[cfg(target_arch = "wasm32")]
mod interpreter;
#[cfg(target_arch = "wasm32")]
mod js;
#[cfg(target_arch = "wasm32")]
mod page;
#[cfg(target_arch = "wasm32")]
mod system;
#[cfg(target_arch = "wasm32")]
mod traceback;

fn main() {
    #[cfg(target_arch = "wasm32")]
    {
        console_error_panic_hook::set_once();
        let is_in_worker = js::has_global("WorkerGlobalScope");
        let started = match (js::has_global("Deno"), is_in_worker) {
            (true, false) => deno::start_worker(),
            (true, true) => deno::serve(),
            (false, false) => page::start_worker(),
            (false, true) => page::serve(),
        };
        started.unwrap_or_else(|error| wasm_bindgen::throw_val(error));
    }
}
