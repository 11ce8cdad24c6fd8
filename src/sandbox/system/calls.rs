//! The functions that Python's wasm imports. Their names and layouts are Emscripten's.
//!
//! A system call that is not written here fails with "not implemented", as sockets and processes do.
//! Any other import is part of Pyodide's bridge to JavaScript, and stops the program.

use std::cell::{OnceCell, RefCell};
use std::rc::Rc;

use js_sys::{Object, WebAssembly};
use wasm_bindgen::prelude::*;

use super::{Errno, Machine, System, calendar, file_calls};
use crate::js::{Js, get, set};

/// What is thrown when Python ends its own process.
pub const EXITED: &str = "exited";
/// A call out of Python takes about as long as this many steps.
const STEPS_A_CALL: usize = 10_000;
/// C's `EAI_FAIL`.
const NO_NAME_SERVICE: i32 = -4;
/// The program's clock starts on 1 January 2000.
const FIRST_SECOND: f64 = 946_684_800.0;
/// Python reads these as it starts. The runner then clears them.
const ENVIRONMENT: [&str; 5] = [
    "PYTHONHOME=/",
    "PYTHONUNBUFFERED=1",
    "PYTHONHASHSEED=0",
    "PYTHONDONTWRITEBYTECODE=1",
    "LANG=C.UTF-8",
];

/// The first arguments of a call. Most are addresses or sizes, which are unsigned.
pub type Arguments = [i64; 5];
type Import = dyn Fn(JsValue, JsValue, JsValue, JsValue, JsValue) -> Js<JsValue>;

/// Makes the imports of one instance. `machine` is filled in once that instance exists.
pub fn imports(
    module: &WebAssembly::Module,
    system: &Rc<RefCell<System>>,
    machine: &Rc<OnceCell<Machine>>,
) -> Js<Object> {
    let imports = Object::new();
    for import in WebAssembly::Module::imports(module) {
        let text = |key| get(&import, key).map(|it| it.as_string().unwrap_or_default());
        let (group, name) = (text("module")?, text("name")?);
        let value = if text("kind")? == "global" {
            unused_pointer()?
        } else {
            let (system, machine, name) = (system.clone(), machine.clone(), name.clone());
            let function = move |a, b, c, d, e| {
                let machine = machine.get().ok_or("the instance has not started")?;
                machine.charge(STEPS_A_CALL);
                carry_out(&name, [a, b, c, d, e].map(number), &mut system.borrow_mut(), machine)
            };
            Closure::<Import>::new(function).into_js_value()
        };
        if get(&imports, &group)?.is_undefined() {
            set(&imports, &group, &Object::new())?;
        }
        set(&get(&imports, &group)?, &name, &value)?;
    }
    Ok(imports)
}

/// The only globals that Python imports are pointers to functions of the browser's console.
fn unused_pointer() -> Js<JsValue> {
    let description = Object::new();
    set(&description, "value", &"i32".into())?;
    set(&description, "mutable", &JsValue::TRUE)?;
    Ok(WebAssembly::Global::new(&description, &0.into())?.into())
}

/// An argument of 64 bits comes as a `BigInt`.
fn number(value: JsValue) -> i64 {
    match value.as_f64() {
        Some(number) => number as i64,
        None if value.is_undefined() => 0,
        None => value.try_into().unwrap_or_default(),
    }
}

fn carry_out(
    name: &str,
    arguments: Arguments,
    system: &mut System,
    machine: &Machine,
) -> Js<JsValue> {
    let ([a, b, c, ..], memory) = (arguments.map(|it| it as u32), &machine.memory);
    // WASI's calls return an error's number, and Emscripten's own return its negative.
    let status = |result: Result<(), Errno>| result.map_or_else(|it| it as i32, |()| 0).into();
    Ok(match name {
        _ if let Some(name) = name.strip_prefix("fd_") => {
            status(file_calls::on_descriptor(name, arguments, system, machine))
        }
        _ if let Some(name) = name.strip_prefix("__syscall_") => {
            let result = file_calls::on_path(name, arguments, &mut system.files, memory);
            result.unwrap_or_else(|error| -(error as i32)).into()
        }

        "emscripten_get_now" => (1000.0 * system.seconds(machine)).into(),
        "emscripten_date_now" => (1000.0 * (FIRST_SECOND + system.seconds(machine))).into(),
        "clock_time_get" => {
            let start = if a == 0 { FIRST_SECOND as u64 * 1_000_000_000 } else { 0 };
            let nanoseconds = start + (1e9 * system.seconds(machine)) as u64;
            status(memory.write(c, &nanoseconds.to_le_bytes()))
        }
        "clock_res_get" => status(memory.write(b, &1_u64.to_le_bytes())),
        "_tzset_js" => {
            let names = memory.write(c, b"UTC\0");
            status(names.and(memory.write(arguments[3] as u32, b"UTC\0")))
        }
        "_localtime_js" | "_gmtime_js" => {
            status(memory.write_words(b, &calendar::fields_of(arguments[0])))
        }
        "_mktime_js" | "_timegm_js" => {
            let seconds = memory.read_words(a, 6).map_or(-1, |it| calendar::seconds_of(&it));
            let _ = memory.write_words(a, &calendar::fields_of(seconds));
            seconds.into()
        }

        "random_get" => status(memory.read(a, b).and_then(|mut bytes| {
            machine.charge(50 * bytes.len());
            bytes.fill_with(|| system.random.below(256) as u8);
            memory.write(a, &bytes)
        })),
        "environ_sizes_get" => {
            let bytes = ENVIRONMENT.iter().map(|it| it.len() as u32 + 1).sum();
            status(
                memory
                    .write_words(a, &[ENVIRONMENT.len() as u32])
                    .and(memory.write_words(b, &[bytes])),
            )
        }
        "environ_get" => status(write_environment(machine, a, b)),

        "emscripten_get_heap_max" => system.most_bytes.into(),
        "emscripten_resize_heap" => system.grow(machine, a).into(),

        "exit" | "proc_exit" => return Err(EXITED.into()),
        "_setitimer_js" | "_mmap_js" | "_emscripten_system" => {
            (-(Errno::NotSupported as i32)).into()
        }
        // These ask about the surroundings, or set up something that is absent here.
        "_Py_emscripten_runtime"
        | "_Py_CheckEmscriptenSignals_Helper"
        | "emscripten_set_up_async_input_device_js"
        | "_dlopen_js"
        | "_dlsym_js"
        | "getprotobyname"
        | "_emscripten_lookup_name"
        | "_try_fcntl64" => 0.into(),
        "__hiwire_deduplicate_new" | "_maybe_poll_async" => JsValue::NULL,
        "_emscripten_get_progname" => status(memory.write(a, b"python\0")),
        "getaddrinfo" | "getnameinfo" => NO_NAME_SERVICE.into(),
        _ => {
            let message = format!("The sandbox has no {name}.\n");
            system.add_to_log(message.as_bytes());
            return Err(message.into());
        }
    })
}

fn write_environment(machine: &Machine, mut pointers: u32, mut texts: u32) -> Result<(), Errno> {
    for variable in ENVIRONMENT {
        machine.memory.write_words(pointers, &[texts])?;
        machine.memory.write(texts, format!("{variable}\0").as_bytes())?;
        (pointers, texts) = (pointers + 4, texts + variable.len() as u32 + 1);
    }
    Ok(())
}
