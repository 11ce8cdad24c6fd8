//! The sandbox under Deno, which is given no permissions. `src/cli/programs/deno.rs` is the other end.
//!
//! Everything comes on standard input and goes to standard output, as packets: a length in four
//! bytes, and then that many bytes. Python's files come first, and then the questions.

use gloo_timers::callback::Interval;
use js_sys::Uint8Array;
use vivarium::sim::program::sandbox::edition;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::spawn_local;

use crate::host::Host;
use crate::interpreter::Python;
use crate::js::{Js, call, get, new_worker, on_message};

const PARENT_CHECK_MS: u32 = 100;

#[wasm_bindgen(js_namespace = Deno)]
extern "C" {
    fn exit(status: i32);
}

#[wasm_bindgen(js_namespace = ["Deno", "stdin"])]
extern "C" {
    #[wasm_bindgen(catch, js_name = readSync)]
    fn read_input(buffer: &mut [u8]) -> Js<Option<u32>>;
}

#[wasm_bindgen(js_namespace = ["Deno", "stdout"])]
extern "C" {
    #[wasm_bindgen(catch, js_name = writeSync)]
    fn write_output(bytes: &[u8]) -> Js<u32>;
}

/// Runs on the main thread, which stays idle so that it can end the process at once if the marker is
/// killed, even while a program is thinking.
pub fn start_worker() -> Js {
    let parent = || get(&get(&js_sys::global(), "Deno")?, "ppid");
    let first_parent = parent();
    let script = read_packet()?.ok_or("no script came")?;
    let worker = new_worker(&String::from_utf8_lossy(&script))?;
    Interval::new(PARENT_CHECK_MS, move || {
        if parent() != first_parent {
            exit(1);
        }
    })
    .forget();
    // The worker's only message says whether all went well.
    on_message(&worker, |event| {
        exit(if event.data().is_truthy() { 0 } else { 1 });
        Ok(())
    })
}

/// Runs in the worker, until standard input ends.
pub fn serve() -> Js {
    spawn_local(async {
        let served = answer_questions().await.inspect_err(web_sys::console::error_1);
        let _ = call(&js_sys::global(), "postMessage", &[&served.is_ok().into()]);
    });
    Ok(())
}

async fn answer_questions() -> Js {
    let file = || read_packet()?.ok_or(JsValue::from("a file is missing"));
    let python = Python::compile(&Uint8Array::from(&file()?[..]), file()?).await?;
    let memory = file()?;
    // When the site is built there is no memory yet, and this is how it is made.
    if memory.is_empty() {
        return write_packet(&python.start()?);
    }
    let mut host = Host::new(python, &memory)?;
    write_packet(edition().as_bytes())?;
    while let Some(question) = read_packet()? {
        write_packet(host.answer(&question)?.as_bytes())?;
    }
    Ok(())
}

/// Returns `None` at the end of the input.
fn read_packet() -> Js<Option<Vec<u8>>> {
    let mut length = [0; 4];
    if !fill(&mut length)? {
        return Ok(None);
    }
    let mut packet = vec![0; u32::from_le_bytes(length) as usize];
    Ok(fill(&mut packet)?.then_some(packet))
}

/// Returns whether there was enough input to fill the buffer.
fn fill(mut buffer: &mut [u8]) -> Js<bool> {
    while !buffer.is_empty() {
        let Some(count) = read_input(buffer)? else { return Ok(false) };
        buffer = &mut buffer[count as usize..];
    }
    Ok(true)
}

fn write_packet(bytes: &[u8]) -> Js {
    let packet = [&(bytes.len() as u32).to_le_bytes(), bytes].concat();
    let mut rest = &packet[..];
    while !rest.is_empty() {
        rest = &rest[write_output(rest)? as usize..];
    }
    Ok(())
}
