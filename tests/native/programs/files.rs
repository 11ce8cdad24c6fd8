//! A program of several files, in the code editor.

use vivarium::ui::{Action, Upload};

use crate::common::page::*;
use crate::common::window::Window;

const MAIN: &str = "import util\ndef act(view):\n    print(util.WORD)\n    return view.heading\n";

fn add_file<'a>(window: &'a mut Window, name: &str) -> &'a mut Window {
    window.click("add-file").enter("file-name", name).click("name-file")
}

fn drop_files(window: &mut Window, files: &[(&str, &str)]) {
    let upload = |&(name, text): &(&str, &str)| Upload {
        name: name.into(),
        bytes: text.as_bytes().to_vec().into(),
    };
    window.with(|app| app.update(Action::OpenFiles(files.iter().map(upload).collect())));
}

#[test]
fn a_file_is_added_run_and_kept_in_the_editor_and_in_an_assignment() {
    for address in ["?edit=program&ticks=3", "?assignment=python"] {
        let mut window = Window::open(address);
        add_file(window.enter("source", MAIN), " util ").enter("source", "WORD = 'kept'");
        assert!(texts_of(&window.click("try").finish().app, "console")[0].contains("kept"));
        assert_eq!(value_of(&window.reload().app, "source"), MAIN);
        assert_eq!(value_of(&window.click("util.py").app, "source"), "WORD = 'kept'");
    }
}

#[test]
fn a_name_that_cannot_be_imported_or_is_taken_is_refused() {
    let mut window = Window::open("?edit=program");
    add_file(&mut window, "util.py");
    for (name, reason) in [
        ("", "cannot import"),
        ("my file", "cannot import"),
        ("2nd", "cannot import"),
        ("../a", "cannot import"),
        ("Util", "in use"),
        ("agent.py", "in use"),
        ("vivarium", "in use"),
        ("random", "its own module"),
        ("json/mine", "its own module"),
    ] {
        assert!(notice(&add_file(&mut window, name).app).contains(reason), "{name}");
        assert!(!has_control(&window.press(&["Escape"]).app, "file-2"));
    }
}

#[test]
fn no_file_can_be_named_after_a_module_of_the_sandboxs_standard_library() {
    let source = "import sys
def act(view):
    print('<', *(it for it in sys.stdlib_module_names if it[0] != '_'), '>')
    return view.heading
";
    let mut window = Window::open("?edit=program&ticks=1&snakes=2");
    let console =
        texts_of(&window.enter("source", source).click("try").finish().app, "console").remove(0);
    let modules = Vec::from_iter(console.split(['<', '>']).nth(1).unwrap().split_whitespace());
    assert!(modules.len() > 150, "{console}");
    window.click("add-file");
    for module in modules {
        assert!(
            notice(&window.enter("file-name", module).click("name-file").app)
                .contains("its own module"),
            "{module}"
        );
    }
}

#[test]
fn undo_brings_back_a_deleted_file_and_opens_it() {
    let mut window = Window::open("?edit=program");
    add_file(&mut window, "util").enter("source", "x = 1\n");
    window.click("rename-file").enter("file-name", "tools").click("name-file");
    assert!(!has_control(&window.click("rename-file").click("delete-file").app, "file-1"));
    assert_eq!(value_of(&window.click("Undo").app, "source"), "x = 1\n");
    assert_eq!(control(&window.app, "file-1").text(), "tools.py");
}

#[test]
fn a_program_is_opened_with_its_helpers_and_a_helper_alone_joins_it() {
    let mut window = Window::open("?edit=program");
    drop_files(&mut window, &[("util.py", "WORD = 1\r\n"), ("mine.py", MAIN)]);
    assert_eq!(value_of(&window.app, "source"), MAIN);
    drop_files(&mut window, &[("util.py", "WORD = 2\r\n")]);
    assert_eq!(value_of(&window.app, "source"), "WORD = 2\n");
    assert!(!has_control(&window.app, "file-2"));
    drop_files(&mut window, &[("a.py", "def act(view): 1"), ("b.py", "def act(view): 2")]);
    assert!(notice(&window.app).contains("not one program"));
    assert_eq!(value_of(&window.click("file-0").app, "source"), MAIN);
}

#[test]
fn the_editor_indents_as_the_file_does() {
    use vivarium::ui::editor::{Syntax, indent_unit};
    let cases = [
        ("", "    "),
        ("if a:\n\tb\n", "\t"),
        ("if a:\n  b\n", "  "),
        ("\t\nif a:\n    (1,\n\t2)\n", "    "),
    ];
    for (text, unit) in cases {
        assert_eq!(indent_unit(text, Syntax::Python), unit, "{text:?}");
    }
}

#[test]
fn in_an_assignment_an_opened_file_costs_no_other_file() {
    let mut window = Window::open("?assignment=python");
    add_file(window.enter("source", MAIN), "util").enter("source", "WORD = 1");
    drop_files(&mut window, &[("tools.py", "def f(): pass\n")]);
    assert!(notice(&window.app).contains("Added to your program: tools.py"));
    assert_eq!(value_of(&window.click("file-0").app, "source"), MAIN);
    drop_files(&mut window, &[("mine.py", "def act(view): return 'up'\n")]);
    assert!(notice(&window.app).contains("has been replaced"));
    assert_eq!(value_of(&window.reload().app, "source"), "def act(view): return 'up'\n");
    assert_eq!(value_of(&window.click("util.py").app, "source"), "WORD = 1");
    assert!(has_control(&window.app, "file-2"));
}

#[test]
fn the_versions_of_a_hand_in_count_the_lines_of_its_code() {
    let mut window = Window::open("?assignment=python");
    for source in ["a\nb\nc\nd\n", "a\nB\nC\nD\n", "z"] {
        window.enter("source", source).click("check").finish();
    }
    assert!(said(&window.click("my-work").click("Versions").app).contains("3 lines changed"));
}

#[test]
fn a_helper_is_not_taken_for_a_part_whose_name_lies_inside_its_own() {
    let mut window = Window::open("?assignment=python");
    drop_files(window.enter("source", MAIN), &[("features.py", "def f(): pass\n")]);
    assert_eq!(value_of(&window.click("file-0").app, "source"), MAIN);
}
