//! The files of a program: a tab for each, and adding, renaming and deleting them.

use itertools::Itertools;

use super::program_text::Code;
use super::{CodeEditor, CodeMessage};
use crate::base::format::with_plain_lines;
use crate::base::language::{Lang, Phrase};
use crate::sim::program::{
    MOST_SOURCE_BYTES, Program, SourceFile, entry_points_in, imported_among, is_module_path,
    too_long,
};
use crate::ui::panes::Framing;
use crate::ui::widgets::{button, choice, control, group, icon_button, labelled, primary};
use crate::ui::{Dialog, Effect, Element, Field, Handler, Page, Upload, WorkEditor, el, icons};
use crate::{phrase, say};

/// The name that the main file has in the sandbox, and so in a traceback.
const MAIN_FILE: &str = "agent.py";
/// The names of Python's standard modules, one on each line. `import` finds these before a student's files.
const STANDARD_MODULES: &str = include_str!("../../../www/python/standard-modules.txt");
pub const NAMING: &str = "file-name";

/// What is being typed in the dialog that names a file.
#[derive(Default)]
pub struct Naming {
    name: String,
    /// Whether the name is for a new file, rather than for the one that is open.
    is_new: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub enum FileMessage {
    Show(usize),
    AskForName { is_new: bool },
    TypeName(String),
    Confirm,
    Delete,
}

impl CodeEditor {
    pub(super) fn files(&self) -> Vec<SourceFile> {
        SourceFile::split(self.text())
    }

    /// Returns the file that is open, and its place among the files.
    pub(super) fn open_file(&self) -> (usize, SourceFile) {
        let mut files = self.files();
        let place = self.file.min(files.len() - 1);
        (place, files.swap_remove(place))
    }

    /// Opens a helper file by its path, or else the main file.
    pub(super) fn show_file(&mut self, path: Option<&str>) {
        let place = self.files().iter().position(|it| it.path == path.unwrap_or_default());
        self.file = place.unwrap_or(self.file);
    }

    pub(super) fn type_in_file(&mut self, text: String, page: &mut Page) {
        let mut files = self.files();
        files[self.open_file().0].text = text;
        self.type_text(SourceFile::join(&files), page);
    }

    /// Undoes or redoes a change, and opens the file that it was made in.
    pub(super) fn undo(&mut self, is_redo: bool, page: &mut Page) {
        let before = self.files();
        self.bench.undo(is_redo, page);
        page.notice = None;
        let changed = self.files().iter().position(|file| !before.contains(file));
        self.file = changed.unwrap_or(self.file);
    }

    pub(super) fn update_files(&mut self, message: FileMessage, page: &mut Page) {
        let (mut files, (place, open)) = (self.files(), self.open_file());
        match message {
            FileMessage::Show(file) => self.file = file,
            FileMessage::AskForName { is_new } => {
                self.naming =
                    Naming { name: if is_new { String::new() } else { open.path }, is_new };
                (page.dialog, page.notice) = (Some(Dialog::Own(NAMING)), None);
                page.ask(Effect::FocusDialog);
            }
            FileMessage::TypeName(name) => self.naming.name = name,
            FileMessage::Confirm => {
                let place = if self.naming.is_new { files.len() } else { place };
                match path_for(&self.naming.name, &files, place) {
                    Err(reason) => page.notice = Some(reason),
                    Ok(path) => {
                        files.resize(
                            files.len().max(place + 1),
                            SourceFile { path: String::new(), text: String::new() },
                        );
                        (files[place].path, self.file, page.notice) = (path, place, None);
                        self.change_files(&files, page);
                    }
                }
            }
            FileMessage::Delete if place > 0 => {
                files.remove(place);
                self.bench.draft.seal();
                (self.file, page.notice) = (0, Some(phrase!("file-deleted", file = open.path)));
                self.change_files(&files, page);
            }
            FileMessage::Delete => {}
        }
    }

    fn change_files(&mut self, files: &[SourceFile], page: &mut Page) {
        page.close_dialog();
        page.ask(Effect::FocusCode);
        match SourceFile::join(files) {
            text if text.len() > MOST_SOURCE_BYTES => page.notice = Some(too_long()),
            text => self.bench.change_to(Code(text), page),
        }
    }

    /// Takes helper files, which join the open program, or a program together with its helpers. Returns
    /// `false` for anything else, which is then opened as it would be anywhere.
    pub(super) fn take_python(&mut self, uploads: &[Upload], page: &mut Page) -> bool {
        let read = |it: &Upload| {
            let text = with_plain_lines(&it.text().ok().filter(|_| it.ends_with(".py"))?);
            Some(SourceFile { path: it.name.clone(), text })
        };
        let Some(dropped) = uploads.iter().map(read).collect::<Option<Vec<_>>>() else {
            return false;
        };
        let mut files = self.files();
        let imported = imported_among(self.text(), &dropped);
        let is_helper = |file: &SourceFile| {
            let is_callable = !entry_points_in(&file.text).is_empty();
            imported.contains(&file) || (!is_callable && path_for(&file.path, &[], 0).is_ok())
        };
        if dropped.iter().all(is_helper) {
            files.retain(|file| dropped.iter().all(|it| it.path != file.path));
            self.bench.draft.seal();
            self.file = files.len();
            page.notice =
                Some(phrase!("files-added", files = dropped.iter().map(|it| &it.path).join(", ")));
            self.change_files(&[files, dropped].concat(), page);
            return true;
        }

        let is_main = |main: &&SourceFile| {
            let helpers = imported_among(&main.text, &dropped);
            dropped.iter().all(|it| it == *main || helpers.contains(&it))
        };
        let program = dropped
            .iter()
            .find(is_main)
            .map(|main| (&main.path, Program::with_helpers(&main.text, &dropped)));
        match program {
            _ if dropped.len() == 1 || page.framing == Framing::InAssignment => return false,
            Some((_, program)) if program.source().len() > MOST_SOURCE_BYTES => {
                page.notice = Some(too_long())
            }
            Some((path, program)) => {
                self.bench.begin_with(
                    Code(program.source().into()),
                    path.trim_end_matches(".py").into(),
                    page,
                );
                self.file = 0;
            }
            None => page.notice = Some(phrase!("not-one-program")),
        }
        true
    }

    pub(super) fn file_tabs(&self, lang: Lang) -> Element {
        let (open, send) = (self.open_file().0, CodeMessage::File);
        let tab = |(place, file): (usize, SourceFile)| {
            let name = if place == 0 { MAIN_FILE.into() } else { file.path };
            choice(name, place == open, send(FileMessage::Show(place)))
                .attr("name", format!("file-{place}"))
        };
        let ask = |name, path, label, is_new| {
            icon_button(path, label, send(FileMessage::AskForName { is_new })).attr("name", name)
        };
        group("div.files", say!(lang, "program-files"))
            .with(el("div.tabs").with_all(self.files().into_iter().enumerate().map(tab)))
            .with(
                (open > 0)
                    .then(|| ask("rename-file", icons::EDIT, say!(lang, "rename-file"), false)),
            )
            .with(ask("add-file", icons::PLUS, say!(lang, "add-file"), true))
    }

    pub(super) fn naming_dialog(&self, lang: Lang) -> (String, Element) {
        let Naming { name, is_new } = &self.naming;
        let typing = Field::new(NAMING, |name| CodeMessage::File(FileMessage::TypeName(name)));
        let field = control("input", typing.clone(), name)
            .attr("placeholder", "helpers.py")
            .attr("autocapitalize", "off")
            .flag("data-first", true)
            .on(Handler::Input(typing));
        let (title, verb) = match is_new {
            true => (say!(lang, "add-file"), say!(lang, "add")),
            false => (say!(lang, "rename-file"), say!(lang, "rename")),
        };
        let delete = button(say!(lang, "delete-file"), CodeMessage::File(FileMessage::Delete));
        let buttons = el("div.row")
            .with(primary(verb, CodeMessage::File(FileMessage::Confirm)).attr("name", "name-file"))
            .with((!is_new).then(|| delete.attr("name", "delete-file").attr("type", "button")));
        // In a form, Enter presses the first button. This method sends nothing anywhere.
        let form = el("form.body").attr("method", "dialog");
        let about = el("p.detail").with(say!(lang, "about-files"));
        (title, form.with(about).with(labelled(say!(lang, "file-name"), field)).with(buttons))
    }
}

/// Makes a path of the name that was typed for the file at this place, or says why it cannot be used.
fn path_for(typed: &str, files: &[SourceFile], place: usize) -> Result<String, Phrase> {
    let typed = typed.trim();
    let file = if typed.ends_with(".py") { typed.into() } else { format!("{typed}.py") };
    let others =
        files.iter().enumerate().filter(|&(other, _)| other != place).map(|(_, it)| &it.path[..]);
    // Some disks do not tell letter cases apart.
    if others.chain([MAIN_FILE, "vivarium.py"]).any(|it| it.eq_ignore_ascii_case(&file)) {
        return Err(phrase!("file-name-taken", file));
    }
    if let Some(module) =
        STANDARD_MODULES.lines().find(|&it| file.split(['/', '.']).next() == Some(it))
    {
        return Err(phrase!("file-name-standard", module));
    }
    let starts_well = file.split('/').all(|name| !name.starts_with(char::is_numeric));
    (is_module_path(&file) && starts_well).then_some(file).ok_or(phrase!("file-name-unusable"))
}
