//! Deno, which runs the sandbox on the command line, with no permissions at all.
//! `src/sandbox/deno.rs` is the other end.

use std::ffi::OsStr;
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::process::{ChildStdout, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::time::Duration;
use std::{env, fs, thread};

use base64::prelude::{BASE64_STANDARD, Engine};
use command_group::{CommandGroup, GroupChild};
use tempfile::TempDir;

use crate::cli::{Deadline, interruption};
use crate::phrase;
use crate::sim::program::Failure;
use crate::sim::program::sandbox::{FILES, SCRIPT_FILE};

const FLAGS: [&str; 7] =
    ["run", "--quiet", "--no-prompt", "--no-config", "--no-lock", "--no-remote", "--no-npm"];
/// The only variable that Deno inherits. No program starts on Windows without it.
const WINDOWS_FOLDER: &str = "SystemRoot";
const ERRORS_FILE: &str = "errors.txt";
const WAITING_INTERVAL: Duration = Duration::from_millis(50);

/// Returns the folder of the running `vivarium`, where a release keeps Deno and Python.
pub(super) fn own_folder() -> Option<PathBuf> {
    Some(env::current_exe().ok()?.canonicalize().ok()?.parent()?.into())
}

/// Finds a Deno that runs: the one beside this program, or else the one on the PATH.
pub fn find_deno() -> Result<PathBuf, Failure> {
    let name = format!("deno{}", env::consts::EXE_SUFFIX);
    let beside = own_folder().map(|folder| folder.join(&name)).filter(|path| path.is_file());
    // A `deno` from npm is only a script that starts the real one, so Deno is asked where it is.
    let asked = Command::new(beside.unwrap_or(name.into()))
        .args(["eval", "--no-config", "console.log(Deno.execPath())"])
        .env("DENO_NO_UPDATE_CHECK", "1")
        .current_dir(env::temp_dir())
        .output();
    match asked {
        Ok(output) if output.status.success() && !output.stdout.is_empty() => {
            Ok(String::from_utf8_lossy(&output.stdout).trim().into())
        }
        Ok(output) => {
            Err(not_started(output.status).showing(&String::from_utf8_lossy(&output.stderr), ""))
        }
        Err(error) if error.kind() == io::ErrorKind::NotFound => {
            Err(Failure::of_the_machine(phrase!("no-deno")))
        }
        Err(error) => Err(not_started(error)),
    }
}

fn not_started(cause: impl ToString) -> Failure {
    Failure::of_the_machine(phrase!("deno-not-started", cause = cause.to_string()))
}

/// A running sandbox. Dropping it ends the process.
pub struct Deno {
    child: GroupChild,
    /// Threads do the reading and writing, so that a process that hangs cannot hold up the caller.
    to_write: Sender<Vec<u8>>,
    packets: Receiver<Vec<u8>>,
    /// Deno's working folder and cache, which no other process shares.
    folder: TempDir,
}

impl Deno {
    /// Starts the sandbox that is in the folder `python`, and gives it Python's files.
    pub fn start(deno: &Path, python: &Path) -> Result<Self, Failure> {
        Self::spawn(deno, python).map_err(not_started)
    }

    fn spawn(deno: &Path, python: &Path) -> io::Result<Self> {
        let folder = tempfile::Builder::new().prefix("vivarium-").tempdir()?;
        let script = folder.path().join("sandbox.mjs");
        fs::copy(python.join(SCRIPT_FILE), &script)?;
        let mut command = Command::new(deno);
        command.args(FLAGS).arg(script).current_dir(folder.path()).env_clear();
        command.envs(env::var_os(WINDOWS_FOLDER).map(|value| (WINDOWS_FOLDER, value)));
        let on = OsStr::new("1");
        command.envs([
            ("DENO_DIR", folder.path().as_os_str()),
            ("DENO_NO_UPDATE_CHECK", on),
            ("NO_COLOR", on),
        ]);
        command.stdin(Stdio::piped()).stdout(Stdio::piped());
        command.stderr(fs::File::create(folder.path().join(ERRORS_FILE))?);
        // The process has a group of its own, so that Ctrl-C and Ctrl-Z reach only the marker.
        // Windows ends the group with the marker. Elsewhere the sandbox notices that it has gone.
        let mut group = command.group();
        #[cfg(windows)]
        group.kill_on_drop(true);
        let mut child = group.spawn()?;
        let (input, output) = (child.inner().stdin.take(), child.inner().stdout.take());
        let (mut input, mut output) = input.zip(output).expect("both are piped");
        let ((to_write, unwritten), (read, packets)) =
            (mpsc::channel::<Vec<u8>>(), mpsc::channel());
        let deno = Self { child, to_write, packets, folder };
        thread::Builder::new()
            .spawn(move || unwritten.iter().try_for_each(|it| input.write_all(&it)))?;
        thread::Builder::new().spawn(move || {
            while read_packet(&mut output).is_ok_and(|packet| read.send(packet).is_ok()) {}
        })?;
        for name in FILES {
            let bytes = fs::read(python.join(name))?;
            if name == SCRIPT_FILE {
                deno.send(
                    format!("data:text/javascript;base64,{}", BASE64_STANDARD.encode(bytes))
                        .as_bytes(),
                );
            } else {
                deno.send(&bytes);
            }
        }
        Ok(deno)
    }

    /// If the process has ended, that is noticed when its answer is awaited.
    pub fn send(&self, bytes: &[u8]) {
        let _ = self.to_write.send([&(bytes.len() as u32).to_le_bytes(), bytes].concat());
    }

    /// Waits for the next packet. Every failure is the machine's.
    pub fn receive(&self, most_seconds: f64) -> Result<Vec<u8>, Failure> {
        let deadline = Deadline::after(most_seconds);
        let reason = loop {
            match self.packets.recv_timeout(WAITING_INTERVAL) {
                Ok(packet) => return Ok(packet),
                Err(RecvTimeoutError::Disconnected) => break phrase!("sandbox-ended"),
                Err(_) if interruption::has_come() => break phrase!("program-stopped"),
                Err(_) if deadline.has_passed() => break phrase!("sandbox-silent"),
                Err(RecvTimeoutError::Timeout) => {}
            }
        };
        let errors = fs::read_to_string(self.folder.path().join(ERRORS_FILE)).unwrap_or_default();
        Err(Failure::of_the_machine(reason).showing("", &errors))
    }
}

fn read_packet(output: &mut ChildStdout) -> io::Result<Vec<u8>> {
    let mut length = [0; 4];
    output.read_exact(&mut length)?;
    let mut packet = vec![0; u32::from_le_bytes(length) as usize];
    output.read_exact(&mut packet).map(|()| packet)
}

impl Drop for Deno {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.inner().wait();
    }
}
