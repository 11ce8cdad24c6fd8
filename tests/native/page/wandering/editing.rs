//! What the wanderer does in an editor, where chance alone would seldom do it.

use vivarium::games::hex::editor::LevelEditor;
use vivarium::games::snake::editor::SceneEditor;
use vivarium::games::snake::rules::SnakeColour;
use vivarium::tools::assignments::{Desk, DeskMessage};
use vivarium::tools::trees::TreeEditor;
use vivarium::ui::match_screen::MatchMessage;
use vivarium::ui::{Action, App, Element};

use super::Walk;
use super::checks::edited_text;
use crate::common::page::*;

/// The deeds of this file, each of which some walk must do.
pub const DEEDS: [&str; 7] = [
    "spoil",
    "open-version",
    "return from another editor",
    "return from a trial",
    "return from Measure",
    "return from the match",
    "check",
];

fn named(app: &App, is_wanted: impl Fn(&str) -> bool) -> Vec<Element> {
    controls(app).into_iter().filter(|it| it.attribute("name").is_some_and(&is_wanted)).collect()
}

/// Returns all that a person would expect to find again: the work, its undo, its role, and where it is saved.
fn left_in_editor(app: &App) -> impl PartialEq + std::fmt::Debug + use<> {
    let can = |labels: [&str; 2]| {
        controls(app)
            .iter()
            .any(|it| it.attribute("aria-label").is_some_and(|it| labels.contains(&it)))
    };
    let role =
        named(app, |name| name == "role").pop().map(|it| it.attribute("value").unwrap().to_owned());
    let page = app.view();
    let saved_as = elements(&page)
        .into_iter()
        .find(|it| it.attribute("class") == Some("status detail"))
        .map(Element::text);
    (edited_text(app), can(["Undo", "Annuler"]), can(["Redo", "Rétablir"]), role, saved_as)
}

impl Walk {
    pub(super) fn work_in_editor(&mut self) {
        self.note("nothing").with(|app| {
            app.page.close_dialog();
            app.update(Action::Escape);
        });
        match self.random.below(6) {
            0 | 1 => self.spoil_draft(),
            2 => self.open_earlier_version(),
            _ => self.leave_editor_and_return(),
        }
    }

    /// Makes a change after which the work cannot run.
    fn spoil_draft(&mut self) {
        let number = self.random.below(1000);
        let window = self.note("spoil");
        if let Some(editor) = screen::<LevelEditor>(&window.app) {
            let places = Vec::from_iter(
                editor.level().grid.tiles().take(4).map(|tile| editor.level().grid.centre(tile)),
            );
            window.click("agent").with(|app| places.into_iter().for_each(|at| stroke(app, at, at)));
        } else if let Some(editor) = screen::<SceneEditor>(&window.app) {
            let start = editor.scene().entrant(SnakeColour::Red).start.cell;
            window.click("block").with(|app| tap(app, start));
        } else if screen::<TreeEditor>(&window.app).is_some() {
            window.with(|app| type_tree(app, &format!("<Oops{number}/>")));
        } else {
            window.enter("source", &format!("oops({number}"));
        }
    }

    fn open_earlier_version(&mut self) {
        self.note("my-work").click("my-work");
        if named(&self.window.app, |name| name == "open-work").is_empty() {
            return;
        }
        let versions = named(&self.window.click("Versions").app, |name| name == "open-version");
        let place = self.random.below(versions.len());
        let text = self.window.app.page.library.works()[0]
            .versions
            .iter()
            .rev()
            .nth(place)
            .unwrap()
            .text
            .clone();
        let app = &self.note("open-version").with(|app| activate(app, &versions[place])).app;
        assert!(edited_text(app).is_none_or(|it| it.1 == text), "another version has opened");
    }

    fn leave_editor_and_return(&mut self) {
        let key = self.window.app.place().unwrap().editor.unwrap();
        let own_tab = format!("edit-{key}");
        let is_a_way_out = |name: &str| {
            ["try", "report", "measure", "close"].contains(&name)
                || (name.starts_with("edit-") && name != own_tab)
        };
        let mut ways = named(&self.window.app, is_a_way_out);
        let way = ways.swap_remove(self.random.below(ways.len()));
        let deed = match way.attribute("name").unwrap() {
            "try" | "report" => "return from a trial",
            "measure" => "return from Measure",
            "close" => "return from the match",
            _ => "return from another editor",
        };
        let (place, before) = (self.window.app.place(), left_in_editor(&self.window.app));
        let is_changed_elsewhere = self.is_changed_elsewhere();
        self.log.push(way.attribute("name").unwrap().into());
        let window = self.note(deed).with(|app| activate(app, &way));
        match deed {
            _ if window.app.place() == place => return,
            "return from Measure" => {
                // The clock stands still here, so the experiment would be played in a single frame.
                window.with(|app| {
                    app.update(vivarium::tools::experiments::ExperimentMessage::Cancel.into())
                });
                let edit = named(&window.app, |name| name.starts_with("edit-")).remove(0);
                window.with(|app| activate(app, &edit))
            }
            "return from another editor" => window.click(&own_tab),
            "return from a trial" if key == "chapter" => window.click(&own_tab),
            _ if key == "chapter" => window
                .click("section-teach")
                .with(|app| app.update(vivarium::ui::Action::ShowEditor("lessons", key))),
            _ if ["game-tree", "mdp", "train"].contains(&window.app.place().unwrap().tab) => {
                window.click(&own_tab)
            }
            _ if window.app.place().unwrap().tab == "search" => window.with(|app| {
                app.update(vivarium::tools::lab::screen::LabMessage::OpenEditor.into())
            }),
            _ => window.with(|app| app.update(MatchMessage::Edit(key).into())),
        };
        if is_changed_elsewhere {
            self.note("open-work");
        } else {
            assert_eq!(left_in_editor(&window.app), before, "the editor is not as it was left");
        }
    }

    /// A shipped assignment's checks are stopped at once, since they would take most of a minute.
    pub(super) fn check_my_work(&mut self, button: &Element) {
        let desk = |app: &App| {
            screen::<Desk>(app).map(|desk| (desk.hand_in.clone(), desk.assignment.source.len()))
        };
        let before = desk(&self.window.app);
        let is_short =
            screen::<Desk>(&self.window.app).unwrap().assignment.source.contains("ticks=40");
        let window = self.note(if is_short { "check" } else { "check and stop" }).with(|app| {
            activate(app, button);
            if !is_short {
                app.update(DeskMessage::StopChecking.into());
            }
        });
        if is_short {
            window.with(|app| wait(app, 1.0, 4.0));
        }
        assert!(desk(&window.app) == before, "a check has changed the work");
    }
}
