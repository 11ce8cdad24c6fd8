//! Rewrites Pyodide's wasm, so that Python behaves alike in every engine and needs no JavaScript.
//!
//! 1. It counts steps, and traps when it has none left. A Python program cannot catch a trap, and the
//!    counter is outside its memory. Work that is done in C, such as sorting, is counted too.
//! 2. Each call uses some of the stack in Python's own memory. That is the only stack that
//!    Python can measure, so without this a deep recursion would overflow the engine's stack, whose
//!    size differs between browsers, instead of raising `RecursionError`. Where CPython does not
//!    check its stack, the call traps when that is used up.
//! 3. It cannot see how large its memory is, since that depends on what the instance ran before. So it
//!    always asks the host for more, and the host applies the limit.
//! 4. It calls C functions through a [`trampoline`] of its own, which Pyodide has in JavaScript.
//!
//! This leans on the insides of one pinned Pyodide, and fails if a name that it needs has gone.

use std::collections::BTreeMap;

use anyhow::{Context, Result, bail};
use vivarium::sim::program::sandbox::{STACK_BYTES, STACK_GUARD_BYTES, STEPS_LEFT};
use wasm_encoder::reencode::{Reencode, RoundtripReencoder};
use wasm_encoder::{
    BlockType, CodeSection, ConstExpr, ExportKind, ExportSection, Function, FunctionSection,
    GlobalSection, GlobalType, InstructionSink, Module, RawSection, ValType,
};
use wasmparser::{
    ElementItems, ElementKind, FuncType, FunctionBody, Operator, Parser, Payload, TypeRef,
};

/// What a pass through a long loop costs, such as the interpreter's own. It runs only a small part of
/// its instructions on each pass. A short loop costs less, as [`cost_of_a_pass`] works out.
const STEPS_A_LONG_PASS: usize = 64;
const STEPS_A_CALL: usize = 24;
/// A processor runs several simple instructions at once.
const INSTRUCTIONS_A_STEP: usize = 3;
/// Copying or filling memory costs one step for every 2³ bytes.
const BYTES_A_STEP_LOG2: i64 = 3;
/// What a function is charged on Python's stack. This is about eight times its frame in the engine,
/// so that what it really keeps on Python's stack hardly counts.
const STACK_BYTES_A_FRAME: u32 = 512;
const STACK_BYTES_A_VARIABLE: u32 = 32;
/// Freeing a long chain of objects goes on until Python's stack is nearly used up. That is ordinary
/// work, so it is charged extra, to keep it far from the engine's limit.
const FREE_OBJECT: &str = "_Py_Dealloc";
const STACK_BYTES_A_FREE: i32 = 2048;
const TRAMPOLINE: &str = "_PyEM_TrampolineCall_JS";

/// The exports that `src/sandbox/` uses. Pyodide has thousands more, which slow the start of each seat.
const EXPORTS: [&str; 17] = [
    "memory",
    "__wasm_call_ctors",
    "__stack_pointer",
    "__stack_low",
    "__stack_high",
    "sbrk",
    "dump_traceback",
    "Py_InitializeEx",
    "PyThreadState_Get",
    "PyUnstable_ThreadState_SetStackProtection",
    "PyRun_SimpleString",
    "PyImport_ImportModuleAttrString",
    "PyObject_CallOneArg",
    "PyBytes_FromStringAndSize",
    "PyBytes_AsString",
    "PyBytes_Size",
    "Py_DecRef",
];

/// What the rewriting needs to know of the module before it starts.
#[derive(Default)]
struct Survey {
    types: Vec<FuncType>,
    /// The type of each function, imported ones first.
    functions: Vec<u32>,
    globals: u32,
    /// The function in each slot of the table of function pointers.
    table: Vec<Option<u32>>,
    trampoline: Option<u32>,
    /// The index of each export, by its name.
    exports: BTreeMap<String, (ExportKind, u32)>,
}

/// The indices that the new instructions refer to.
struct Indices {
    steps_left: u32,
    /// A global that holds the length of a copy while its cost is worked out.
    length: u32,
    stack_pointer: u32,
    stack_top: u32,
    imported_trampoline: u32,
    own_trampoline: u32,
}

pub fn metered(wasm: &[u8]) -> Result<Vec<u8>> {
    let survey = Survey::of(wasm)?;
    let indices = Indices {
        steps_left: survey.globals,
        length: survey.globals + 1,
        stack_pointer: survey.export("__stack_pointer")?.1,
        stack_top: survey.export("__stack_high")?.1,
        imported_trampoline: survey.trampoline.context("Pyodide imports no trampoline")?,
        own_trampoline: survey.functions.len() as u32,
    };
    let (mut module, mut code, mut bodies_left) = (Module::new(), CodeSection::new(), 0);
    for payload in Parser::new(0).parse_all(wasm) {
        match payload? {
            Payload::FunctionSection(old) => {
                let mut functions = FunctionSection::new();
                RoundtripReencoder.parse_function_section(&mut functions, old)?;
                functions.function(survey.functions[indices.imported_trampoline as usize]);
                module.section(&functions);
            }
            Payload::GlobalSection(old) => {
                let mut globals = GlobalSection::new();
                RoundtripReencoder.parse_global_section(&mut globals, old)?;
                let variable = |val_type| GlobalType { val_type, mutable: true, shared: false };
                globals.global(variable(ValType::I64), &ConstExpr::i64_const(i64::MAX));
                globals.global(variable(ValType::I32), &ConstExpr::i32_const(0));
                module.section(&globals);
            }
            Payload::ExportSection(_) => {
                let mut exports = ExportSection::new();
                for name in EXPORTS {
                    let (kind, index) = survey.export(name)?;
                    exports.export(name, kind, index);
                }
                module.section(exports.export(STEPS_LEFT, ExportKind::Global, indices.steps_left));
            }
            Payload::CodeSectionStart { count, .. } => bodies_left = count,
            Payload::CodeSectionEntry(body) => {
                let function = survey.functions.len() - bodies_left as usize;
                let function_type = &survey.types[survey.functions[function] as usize];
                let extra = if function as u32 == survey.export(FREE_OBJECT)?.1 {
                    STACK_BYTES_A_FREE
                } else {
                    0
                };
                let frame = frame_bytes(&body, function_type)? + extra;
                code.raw(&rewritten(&body, function_type, frame, &indices)?);
                bodies_left -= 1;
                if bodies_left == 0 {
                    module.section(code.function(&trampoline(&survey)?));
                }
            }
            other => {
                if let Some((id, range)) = other.as_section() {
                    let data = &wasm[range.start as usize..range.end as usize];
                    module.section(&RawSection { id, data });
                }
            }
        }
    }
    Ok(module.finish())
}

impl Survey {
    fn of(wasm: &[u8]) -> Result<Self> {
        let mut survey = Self::default();
        for payload in Parser::new(0).parse_all(wasm) {
            match payload? {
                Payload::TypeSection(types) => {
                    survey.types = types.into_iter_err_on_gc_types().collect::<Result<_, _>>()?;
                }
                Payload::ImportSection(imports) => {
                    for import in imports.into_imports() {
                        survey.note_import(&import?);
                    }
                }
                Payload::FunctionSection(functions) => {
                    for function in functions {
                        survey.functions.push(function?);
                    }
                }
                Payload::GlobalSection(globals) => survey.globals += globals.count(),
                Payload::ExportSection(exports) => {
                    for export in exports {
                        let wasmparser::Export { name, kind, index } = export?;
                        survey.exports.insert(name.into(), (kind.into(), index));
                    }
                }
                Payload::ElementSection(elements) => {
                    for element in elements {
                        survey.note_table(element?)?;
                    }
                }
                _ => {}
            }
        }
        Ok(survey)
    }

    fn export(&self, name: &str) -> Result<(ExportKind, u32)> {
        self.exports.get(name).copied().with_context(|| format!("Pyodide does not export {name}"))
    }

    fn note_import(&mut self, import: &wasmparser::Import) {
        match import.ty {
            TypeRef::Func(function_type) => {
                if import.name == TRAMPOLINE {
                    self.trampoline = Some(self.functions.len() as u32);
                }
                self.functions.push(function_type);
            }
            TypeRef::Global(_) => self.globals += 1,
            _ => {}
        }
    }

    fn note_table(&mut self, element: wasmparser::Element) -> Result<()> {
        if let ElementKind::Active { offset_expr, .. } = element.kind
            && let Operator::I32Const { value } = offset_expr.get_operators_reader().read()?
            && let ElementItems::Functions(functions) = element.items
            && self.table.is_empty()
        {
            self.table = vec![None; value as usize];
            for function in functions {
                self.table.push(Some(function?));
            }
            return Ok(());
        }
        bail!("Pyodide's table of functions is no longer one plain list")
    }
}

/// Returns a function's body with the new instructions in it. `frame` is what the function is charged
/// on Python's stack, unless it calls nothing.
fn rewritten(
    body: &FunctionBody,
    function_type: &FuncType,
    frame: i32,
    indices: &Indices,
) -> Result<Vec<u8>> {
    let operators = body.get_operators_reader()?.into_iter_with_offsets();
    let operators = operators.collect::<Result<Vec<_>, _>>()?;
    let old = body.as_bytes();
    let start_of = |place: usize| {
        operators.get(place).map_or(old.len(), |it| (it.1 - body.range().start) as usize)
    };
    let mut new = old[..start_of(0)].to_vec();
    let is_call =
        |it: &(Operator, _)| matches!(it.0, Operator::Call { .. } | Operator::CallIndirect { .. });
    let frame = operators.iter().any(is_call).then_some(frame);
    if let Some(bytes) = frame {
        let mut code = InstructionSink::new(&mut new);
        move_stack(&mut code, -bytes, indices);
        check_stack(&mut code, indices);
        let results = match function_type.results() {
            [] => BlockType::Empty,
            [result] => BlockType::Result(RoundtripReencoder.val_type(*result)?),
            _ => bail!("a function has several results"),
        };
        // The body's own last `end` now closes this block, after which the stack is given back.
        // WebKit lets an exception be delegated only to a `try`, which without a `catch` is a block.
        match operators.iter().any(|it| matches!(it.0, Operator::Delegate { .. })) {
            true => code.try_(results),
            false => code.block(results),
        };
    }
    for (place, (operator, _)) in operators.iter().enumerate() {
        let unchanged = &old[start_of(place)..start_of(place + 1)];
        match operator {
            Operator::Loop { .. } => {
                new.extend(unchanged);
                let steps = cost_of_a_pass(operators[place..].iter().map(|it| &it.0));
                charge_for_pass(&mut InstructionSink::new(&mut new), steps, indices);
            }
            Operator::MemoryCopy { .. } | Operator::MemoryFill { .. }
                if !matches!(operators[place - 1].0, Operator::I32Const { .. }) =>
            {
                charge_for_copy(&mut InstructionSink::new(&mut new), indices);
                new.extend(unchanged);
            }
            Operator::MemorySize { .. } => _ = InstructionSink::new(&mut new).i32_const(0),
            Operator::Return if let Some(bytes) = frame => {
                move_stack(&mut InstructionSink::new(&mut new), bytes, indices);
                new.extend(unchanged);
            }
            Operator::Call { function_index } if *function_index == indices.imported_trampoline => {
                InstructionSink::new(&mut new).call(indices.own_trampoline);
            }
            _ => new.extend(unchanged),
        }
    }
    if let Some(bytes) = frame {
        let mut code = InstructionSink::new(&mut new);
        move_stack(&mut code, bytes, indices);
        code.end();
    }
    Ok(new)
}

fn frame_bytes(body: &FunctionBody, function_type: &FuncType) -> Result<i32> {
    let mut variables = function_type.params().len() as u32;
    for group in body.get_locals_reader()? {
        variables += group?.0;
    }
    Ok((STACK_BYTES_A_FRAME + STACK_BYTES_A_VARIABLE * variables) as i32)
}

/// `operators` starts with the loop, and may go on past its end.
fn cost_of_a_pass<'a>(operators: impl Iterator<Item = &'a Operator<'a>>) -> usize {
    let (mut depth, mut calls) = (0, 0);
    for (instructions, operator) in operators.take(STEPS_A_LONG_PASS).enumerate() {
        match operator {
            Operator::Block { .. } | Operator::Loop { .. } => depth += 1,
            Operator::If { .. } | Operator::Try { .. } => depth += 1,
            Operator::End | Operator::Delegate { .. } => depth -= 1,
            Operator::Call { .. } | Operator::CallIndirect { .. } => calls += 1,
            _ => {}
        }
        if depth == 0 {
            return STEPS_A_LONG_PASS
                .min(1 + instructions / INSTRUCTIONS_A_STEP + calls * STEPS_A_CALL);
        }
    }
    STEPS_A_LONG_PASS
}

fn charge_for_pass(code: &mut InstructionSink, steps: usize, indices: &Indices) {
    code.global_get(indices.steps_left)
        .i64_const(steps as i64)
        .i64_sub()
        .global_set(indices.steps_left);
    code.global_get(indices.steps_left).i64_const(0).i64_lt_s();
    code.if_(BlockType::Empty).unreachable().end();
}

/// The length of the copy is on top of the operand stack, and is left there.
fn charge_for_copy(code: &mut InstructionSink, indices: &Indices) {
    code.global_set(indices.length).global_get(indices.steps_left);
    code.global_get(indices.length).i64_extend_i32_u().i64_const(BYTES_A_STEP_LOG2).i64_shr_u();
    code.i64_sub().global_set(indices.steps_left).global_get(indices.length);
}

fn move_stack(code: &mut InstructionSink, bytes: i32, indices: &Indices) {
    code.global_get(indices.stack_pointer).i32_const(bytes).i32_add();
    code.global_set(indices.stack_pointer);
}

/// Traps if the stack pointer is in the guard, which lies just below the part that Python may use.
fn check_stack(code: &mut InstructionSink, indices: &Indices) {
    code.global_get(indices.stack_top).i32_const(STACK_BYTES as i32).i32_sub();
    code.global_get(indices.stack_pointer).i32_sub().i32_const(STACK_GUARD_BYTES as i32).i32_lt_u();
    code.if_(BlockType::Empty).unreachable().end();
}

/// Makes the function `(pointer, a, b, c)`, which calls `pointer` with as many of the three arguments
/// as that takes. CPython passes some C functions more arguments than they declare, and wasm forbids it.
fn trampoline(survey: &Survey) -> Result<Function> {
    const MOST_ARGUMENTS: u32 = 3;
    let arguments_of = |function: &Option<u32>| {
        let function_type = function.map(|it| survey.functions[it as usize] as usize);
        function_type.map_or(0, |it| survey.types[it].params().len() as u32).min(MOST_ARGUMENTS)
    };
    let mut function = Function::new([]);
    let mut code = function.instructions();
    for _ in 0..=MOST_ARGUMENTS {
        code.block(BlockType::Empty);
    }
    code.local_get(0).br_table(survey.table.iter().map(arguments_of), MOST_ARGUMENTS);
    for count in 0..=MOST_ARGUMENTS {
        let integers = |count| vec![wasmparser::ValType::I32; count as usize];
        let wanted = FuncType::new(integers(count), integers(1));
        let function_type = survey.types.iter().position(|it| *it == wanted);
        code.end();
        for argument in 1..=count {
            code.local_get(argument);
        }
        code.local_get(0).call_indirect(0, function_type.context("a type is missing")? as u32);
        code.return_();
    }
    code.end();
    Ok(function)
}
