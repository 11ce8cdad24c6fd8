//! Whatever a program does wrong, the command says what and where, and leaves no process.

use super::written;

/// It must end with status 1.
fn complaint(flags: &[&str]) -> String {
    let output = assert_cmd::cargo::cargo_bin_cmd!("vivarium")
        .args(["snake", "--seed", "7", "--timeout", "1"])
        .args(flags)
        .output()
        .unwrap();
    let said = String::from_utf8(output.stderr).unwrap();
    assert_eq!(output.status.code(), Some(1), "{said}");
    said
}

/// Line 3 is run on tick 2.
fn failing(line: &str) -> String {
    format!("def act(view):\n    if view.tick == 2:\n        {line}\n    return view.heading\n")
}

#[test]
fn each_fault_is_named_with_its_seed_tick_and_seat() {
    for (line, words) in [
        ("while True: pass", &["no answer", "line 3"][..]),
        ("while True: print('x' * 1000)", &["no answer", "line 3"]),
        ("__import__('time').sleep(99)", &["no answer", "line 3"]),
        ("hoard = bytearray(2**33)", &["memory", "line 3"]),
        ("raise SystemExit", &["exited", "line 3"]),
        ("__import__('os')._exit(4)", &["exited", "4"]),
        ("view.food[99]", &["IndexError", "line 3", "view.food[99]"]),
        ("return 'north'", &["north", "up"]),
        ("return None", &["no move"]),
        ("view.send('x' * 2000)", &["1024"]),
        ("view.send(1, to=0)", &["teammate"]),
    ] {
        let (file, _folder) = written(&failing(line));
        let said = complaint(&["--program", &file]);
        for word in ["seed 7", "tick 2", "seat 1"].iter().chain(words) {
            assert!(
                said.to_lowercase().contains(&word.to_lowercase()),
                "{line}: no {word} in {said}"
            );
        }
        assert!(said.len() < 5000 && !said.contains("vivarium.py"), "{said}");
    }
}

#[test]
fn a_syntax_error_is_shown_at_its_line() {
    let (file, _folder) = written("x = 1\ndef act(view)\n    return 'up'\n");
    let said = complaint(&["--program", &file]);
    assert!(said.contains("line 2") && said.contains("SyntaxError"), "{said}");
}

#[cfg(unix)]
#[test]
fn a_command_that_breaks_the_protocol_is_told_so() {
    for (command, words) in [
        ("echo hello", "hello"),
        ("echo {}", "move"),
        ("true", "exited"),
        ("cat /dev/zero", "16 MB"),
        ("sh -c 'cat /dev/zero >&2'", "16 MB"),
        ("no-such-program", "no-such-program"),
    ] {
        let said = complaint(&["--command", command]);
        assert!(said.contains(words), "{command}: {said}");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn no_process_is_left_not_even_one_that_the_program_started() {
    let (file, folder) = written(&failing("spawn()"));
    let pids = folder.path("pids");
    let spawn = format!(
        "import os, subprocess\ndef spawn():\n    child = subprocess.Popen(['sleep', '99'])\n    open('{pids}', 'w').write(f'{{os.getpid()}} {{child.pid}}')\n    while True: pass\n"
    );
    folder.write("agent.py", spawn + &failing("spawn()"));
    complaint(&["--program", &file]);
    for pid in std::fs::read_to_string(pids).unwrap().split(' ') {
        // One that has died waits, as a zombie, for whoever has adopted it.
        let status = std::fs::read_to_string(format!("/proc/{pid}/status"));
        assert!(status.is_err() || status.unwrap().contains("zombie"), "{pid}");
    }
}

#[test]
fn the_match_is_saved_up_to_the_fault() {
    let (file, folder) = written(&failing("1 / 0"));
    complaint(&["--program", &file, "--save", &folder.path("saved.json")]);
    assert!(
        crate::common::printed(&format!("replay {}", folder.path("saved.json")))
            .contains("after tick 2")
    );
}

#[test]
fn with_no_python_on_the_path_it_says_so() {
    let mut command = assert_cmd::cargo::cargo_bin_cmd!("vivarium");
    let output = command
        .args(["snake", "--program", "www/programs/en/team.py"])
        .env("PATH", "")
        .output()
        .unwrap();
    assert!(
        String::from_utf8(output.stderr).unwrap().contains("python3") && !output.status.success()
    );
}

#[test]
fn our_own_module_is_not_taken_for_the_students_when_it_lies_below_their_folder() {
    let (file, folder) = written("def act(view):\n    view.move_to((99, 99))\n");
    let mut command = assert_cmd::cargo::cargo_bin_cmd!("vivarium");
    let output =
        command.args(["snake", "--program", &file]).env("TMPDIR", folder.path("")).output();
    let said = String::from_utf8(output.unwrap().stderr).unwrap();
    assert!(said.contains("seat 1: line 2: ValueError") && !said.contains("vivarium.py"), "{said}");
}
