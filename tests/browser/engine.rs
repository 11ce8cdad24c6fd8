//! Starting each browser engine's WebDriver.

use std::io::{BufRead, BufReader};
use std::net::TcpListener;
use std::process::{Child, Command, Stdio};

use serde_json::{Value, json};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Engine {
    Chromium,
    Firefox,
    WebKit,
}

/// Programs that are stopped when this is dropped.
pub struct Driver {
    pub port: u16,
    processes: Vec<Child>,
}

impl Drop for Driver {
    fn drop(&mut self) {
        for process in self.processes.iter_mut().rev() {
            let _ = process.kill().and_then(|()| process.wait());
        }
    }
}

fn is_installed(program: &str) -> bool {
    let path = std::env::var_os("PATH").unwrap_or_default();
    std::env::split_paths(&path).any(|folder| folder.join(program).exists())
}

impl Engine {
    pub const ALL: [Self; 3] = [Self::Chromium, Self::Firefox, Self::WebKit];

    fn programs(self) -> &'static [&'static str] {
        match self {
            Self::Chromium => &["chromedriver"],
            Self::Firefox => &["geckodriver", "firefox"],
            Self::WebKit => &["WebKitWebDriver", "Xvfb"],
        }
    }

    /// A program that it needs and that is not installed.
    pub fn lack(self) -> Option<&'static str> {
        self.programs().iter().copied().find(|program| !is_installed(program))
    }

    pub fn start_driver(self) -> Driver {
        let port = TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap().port();
        let mut command = Command::new(self.programs()[0]);
        command.arg(format!("--port={port}")).stdout(Stdio::null()).stderr(Stdio::null());
        let mut driver = Driver { port, processes: Vec::new() };
        if self == Self::WebKit {
            // It has no headless mode. Xvfb prints the number of a free display once it is ready.
            let mut screen = Command::new("Xvfb");
            screen.args(["-displayfd", "1", "-screen", "0", "1400x1100x24", "-nolisten", "tcp"]);
            driver
                .processes
                .push(screen.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap());
            let mut display = String::new();
            BufReader::new(driver.processes[0].stdout.take().unwrap())
                .read_line(&mut display)
                .unwrap();
            // With no sound card, its audio can crash it. This sink takes the sound and drops it.
            command.env("GST_PLUGIN_FEATURE_RANK", "fakeaudiosink:MAX");
            command.env("WEBKIT_SKIA_ENABLE_CPU_RENDERING", "1");
            command.env("DISPLAY", format!(":{}", display.trim()));
        }
        driver.processes.push(command.spawn().unwrap());
        driver
    }

    pub fn capabilities(self) -> Value {
        match self {
            Self::Chromium => {
                let mut flags = vec![
                    "--headless",
                    "--disable-gpu",
                    "--disable-quic",
                    "--no-first-run",
                    "--disable-background-networking",
                    "--disable-component-update",
                    "--disable-sync",
                    "--disable-dev-shm-usage",
                ];
                // Chromium refuses to run its sandbox as root.
                if Command::new("id").arg("-u").output().is_ok_and(|id| id.stdout == b"0\n") {
                    flags.push("--no-sandbox");
                }
                json!({"goog:chromeOptions": {"args": flags}})
            }
            Self::Firefox => json!({"moz:firefoxOptions": {"args": ["-headless"]}}),
            // WebKitGTK 2.50 frees an accelerated canvas's textures on the wrong thread, which crashes it
            // now and then. Like Chromium, it therefore draws without a GPU here.
            Self::WebKit => {
                let flags = ["--automation", "--enable-2d-canvas-acceleration=false"];
                json!({"webkitgtk:browserOptions": {"args": flags}})
            }
        }
    }
}
