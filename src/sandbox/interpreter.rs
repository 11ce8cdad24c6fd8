//! One instance of Python's WebAssembly: calling it, and saving and restoring its whole state.
//!
//! The names of the exports are those that `src/bin/package/metering.rs` keeps.

use std::cell::{OnceCell, RefCell, RefMut};
use std::io::{Read, Write};
use std::rc::Rc;

use flate2::Compression;
use flate2::read::GzDecoder;
use flate2::write::GzEncoder;
use js_sys::{Array, Function, Object, Uint8Array, WebAssembly};
use vivarium::sim::program::PYTHON_FILES;
use vivarium::sim::program::sandbox::{HaltCause, STACK_BYTES, STACK_GUARD_BYTES, STEPS_LEFT};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;

use crate::js::{Js, call, get};
use crate::system::{EXITED, Machine, Memory, System, imports};

/// The steps that the host's own small calls may take, such as listing a stopped program's frames.
const HOST_STEPS: i64 = 100_000_000;
/// `functools.cache` in C uses the small stack for each call, so it is replaced by the one in Python.
const START: &str = "import _functools; del _functools._lru_cache_wrapper
import vivarium_runner; vivarium_runner.start_sandbox()";

/// The compiled interpreter and its library, which all instances share and none can change.
pub struct Python {
    module: WebAssembly::Module,
    system: System,
}

/// The state of an interpreter between two calls. Its stack is empty then, so that is left out.
pub struct Image {
    /// The memory below the stack.
    data: Uint8Array,
    /// The memory above the stack, as far as it is in use.
    heap: Uint8Array,
    system: System,
}

/// An engine may let many large arrays pile up before it collects them, so these are emptied at once.
impl Drop for Image {
    fn drop(&mut self) {
        for array in [&self.data, &self.heap] {
            // An older engine has no `transfer`, and frees the array later.
            let _ = call(&array.buffer(), "transfer", &[&0.into()]);
        }
    }
}

pub struct Interpreter {
    exports: Object,
    machine: Machine,
    system: Rc<RefCell<System>>,
    /// The lowest address of the stack, and the address just above it.
    stack: [u32; 2],
    stack_pointer: WebAssembly::Global,
}

fn address_in(global: &WebAssembly::Global) -> u32 {
    global.value().unchecked_into_f64() as u32
}

impl Python {
    pub async fn compile(wasm: &Uint8Array, library: Vec<u8>) -> Js<Self> {
        let module = JsFuture::from(WebAssembly::compile(wasm)).await?.unchecked_into();
        let mut system = System::default();
        system.files.add("/lib/python314.zip", library);
        for (name, text) in PYTHON_FILES {
            system.files.add(&format!("/lib/python3.14/{name}"), text.into());
        }
        Ok(Self { module, system })
    }

    /// Starts Python, which takes seconds, and returns its memory for [`Self::started`] to read.
    pub fn start(&self) -> Js<Vec<u8>> {
        let interpreter = Interpreter::new(self)?;
        let with_log = |error| {
            let log = String::from_utf8_lossy(&interpreter.system().log).into_owned();
            JsValue::from(Array::of2(&log.into(), &error))
        };
        interpreter.start().map_err(with_log)?;
        let Image { data, heap, .. } = &interpreter.save()?;
        let mut packed = GzEncoder::new(Vec::new(), Compression::best());
        let parts = [data.length().to_le_bytes().into(), data.to_vec(), heap.to_vec()];
        packed
            .write_all(&parts.concat())
            .and_then(|()| packed.finish())
            .map_err(|it| it.to_string().into())
    }

    pub fn started(&self, packed: &[u8]) -> Js<Image> {
        let mut bytes = Vec::new();
        GzDecoder::new(packed).read_to_end(&mut bytes).map_err(|error| error.to_string())?;
        let (length, rest) = bytes.split_first_chunk().ok_or("the memory is empty")?;
        let (data, heap) = rest.split_at(u32::from_le_bytes(*length) as usize);
        Ok(Image { data: data.into(), heap: heap.into(), system: self.system.clone() })
    }
}

impl Interpreter {
    pub fn new(python: &Python) -> Js<Self> {
        let (system, machine) =
            (Rc::new(RefCell::new(python.system.clone())), Rc::new(OnceCell::new()));
        let imports = imports(&python.module, &system, &machine)?;
        let exports = WebAssembly::Instance::new(&python.module, &imports)?.exports();
        let machine = machine.get_or_init({
            let memory = Memory(get(&exports, "memory")?.unchecked_into());
            let steps_left = get(&exports, STEPS_LEFT)?.unchecked_into();
            || Machine { memory, steps_left }
        });
        let global = |name| get(&exports, name).map(WebAssembly::Global::unchecked_from_js);
        let stack = [address_in(&global("__stack_low")?), address_in(&global("__stack_high")?)];
        let stack_pointer = global("__stack_pointer")?;
        Ok(Self { exports, machine: machine.clone(), system, stack, stack_pointer })
    }

    fn start(&self) -> Js {
        self.system().begin_call(&self.machine, i64::MAX / 2);
        self.call_c("__wasm_call_ctors", &[])?;
        self.call_c("Py_InitializeEx", &[0])?;
        let (thread, lowest) =
            (self.call_c("PyThreadState_Get", &[])?, self.stack[1] - STACK_BYTES);
        let statuses = [
            self.call_c(
                "PyUnstable_ThreadState_SetStackProtection",
                &[thread, lowest, STACK_BYTES],
            )?,
            self.call_c("PyRun_SimpleString", &[self.new_bytes(START.as_bytes())?.1])?,
        ];
        if statuses == [0, 0] { Ok(()) } else { Err("Python did not start".into()) }
    }

    pub fn system(&self) -> RefMut<'_, System> {
        self.system.borrow_mut()
    }

    pub fn memory_bytes(&self) -> u32 {
        self.machine.memory.bytes().length()
    }

    pub fn save(&self) -> Js<Image> {
        self.machine.set_steps_left(HOST_STEPS);
        let (end_of_heap, bytes) = (self.call_c("sbrk", &[0])?, self.machine.memory.bytes());
        let (data, heap) = (bytes.slice(0, self.stack[0]), bytes.slice(self.stack[1], end_of_heap));
        Ok(Image { data, heap, system: self.system().clone() })
    }

    /// Overwrites every byte of the state, so nothing is left of whatever ran here before.
    pub fn restore(&self, image: &Image) -> Js {
        let end_of_heap = self.stack[1] + image.heap.length();
        self.machine.memory.grow_to(end_of_heap)?;
        let bytes = self.machine.memory.bytes();
        bytes.set(&image.data, 0);
        bytes.fill(0, self.stack[0], self.stack[1]);
        bytes.set(&image.heap, self.stack[1]);
        bytes.fill(0, end_of_heap, bytes.length());
        self.stack_pointer.set_value(&self.stack[1].into());
        *self.system() = image.system.clone();
        Ok(())
    }

    /// Calls a function of `vivarium_runner.py`, which takes bytes and returns bytes. Also returns the
    /// number of steps that it took. After an error, the interpreter must be restored before it is used.
    pub fn call(
        &self,
        function: &str,
        argument: &[u8],
        steps: i64,
    ) -> (Result<Vec<u8>, HaltCause>, i64) {
        self.system().begin_call(&self.machine, steps);
        let result = self.call_python(function, argument);
        let steps_left = self.machine.steps_left();
        // A stack overflow in one of our own calls leaves the system borrowed.
        let has_been_refused = self.system.try_borrow_mut().map_or(true, |mut system| {
            system.end_call(&self.machine);
            system.was_refused_memory
        });
        let result = match result {
            _ if has_been_refused => Err(HaltCause::EngineFailed),
            Ok(Some(bytes)) => Ok(bytes),
            Ok(None) => Err(HaltCause::Crashed),
            Err(error) if error == EXITED => Err(HaltCause::Exited),
            // Every trap is a `RuntimeError`, and what our own calls throw is a text.
            Err(error)
                if !error.is_string() && !error.is_instance_of::<WebAssembly::RuntimeError>() =>
            {
                Err(HaltCause::EngineFailed)
            }
            Err(_) if steps_left < 0 => Err(HaltCause::OutOfSteps),
            Err(_) if address_in(&self.stack_pointer) <= self.stack[1] - STACK_BYTES => {
                Err(HaltCause::TooDeep)
            }
            Err(_) => Err(HaltCause::Crashed),
        };
        (result, steps - steps_left)
    }

    /// Returns `None` if the function raised an exception, which only a damaged runner does.
    fn call_python(&self, function: &str, argument: &[u8]) -> Js<Option<Vec<u8>>> {
        let (module, name) =
            (self.new_bytes(b"vivarium_runner")?, self.new_bytes(function.as_bytes())?);
        let function = self.call_c("PyImport_ImportModuleAttrString", &[module.1, name.1])?;
        if function == 0 {
            return Ok(None);
        }
        let argument = self.new_bytes(argument)?.0;
        let result = self.call_c("PyObject_CallOneArg", &[function, argument])?;
        if result == 0 {
            return Ok(None);
        }
        let (start, length) =
            (self.call_c("PyBytes_AsString", &[result])?, self.call_c("PyBytes_Size", &[result])?);
        let bytes = self.machine.memory.read(start, length.min(crate::host::MOST_LINE_BYTES)).ok();
        for object in [module.0, name.0, function, argument, result] {
            self.call_c("Py_DecRef", &[object])?;
        }
        Ok(bytes)
    }

    /// Makes a Python `bytes`. Returns the object, and the address of its content, which ends in a zero.
    fn new_bytes(&self, content: &[u8]) -> Js<(u32, u32)> {
        let object = self.call_c("PyBytes_FromStringAndSize", &[0, content.len() as u32])?;
        if object == 0 {
            return Err("Python has no memory left".into());
        }
        let address = self.call_c("PyBytes_AsString", &[object])?;
        self.machine.memory.write(address, content).map_err(|_| "a bad address")?;
        Ok((object, address))
    }

    fn call_c(&self, name: &str, arguments: &[u32]) -> Js<u32> {
        let function: Function = get(&self.exports, name)?.unchecked_into();
        let arguments = Array::from_iter(arguments.iter().map(|&it| JsValue::from(it)));
        Ok(function.apply(&JsValue::NULL, &arguments)?.as_f64().unwrap_or_default() as i32 as u32)
    }

    /// Lists the frames of a program that has been stopped, as [`crate::traceback`] reads them.
    pub fn frames(&self) -> String {
        self.system().begin_call(&self.machine, HOST_STEPS);
        // The program's frames are still on the stack, which may be full, so this runs beyond the guard.
        self.stack_pointer.set_value(&(self.stack[1] - STACK_BYTES - STACK_GUARD_BYTES).into());
        // If this fails too, the list is merely shorter.
        let _ = self.call_c("dump_traceback", &[]);
        String::from_utf8_lossy(&self.system().log).into()
    }
}
