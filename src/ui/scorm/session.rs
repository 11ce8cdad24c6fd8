//! One visit to a package: restoring the student's work, and reporting the work and the score.

use std::collections::BTreeMap;
use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::storage::StudentStorage;
use crate::base::checksum::Checksum;
use crate::base::format::{VERSION, pack, plain_number, rounded, unpack};
use crate::base::language::Phrase;
use crate::phrase;
use crate::ui::challenges::{ANSWERED, Best, Progress};
use crate::ui::saved_work::{Library, SavedWork};
use crate::ui::{App, Host, Storage};

const SCORE: &str = "cmi.core.score.raw";
const STATUS: &str = "cmi.core.lesson_status";
const SAVED: &str = "cmi.suspend_data";

/// The functions that a course platform offers, such as `LMSGetValue`. Each takes and returns text.
pub trait Platform {
    fn call(&self, function: &str, arguments: &[&str]) -> String;
}

/// What the platform keeps for the student.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
struct Saved {
    version: u32,
    /// The ids of the questions that have been answered correctly.
    answered: Vec<String>,
    best: BTreeMap<String, Best>,
    /// Each saved work, with only its latest version.
    works: Vec<SavedWork>,
}

pub struct Session {
    platform: Box<dyn Platform>,
    storage: Rc<StudentStorage>,
    /// The id of what is scored. A student may wander off to another chapter, and that earns nothing here.
    subject: String,
    /// The best score that the platform has, from 0 to 100. Moodle keeps the last one, so no lower one is sent.
    best: Option<f64>,
    saved: Saved,
    /// What the student was told last about the platform, so that it is not repeated at every keystroke.
    warning: Option<Phrase>,
}

impl Session {
    /// Starts the visit, and gives the host this student's storage. Returns `None` if the platform refuses.
    pub fn begin(platform: Box<dyn Platform>, host: &mut Host) -> Option<Self> {
        if platform.call("LMSInitialize", &[""]) != "true" {
            return None;
        }
        let get = |name| platform.call("LMSGetValue", &[name]);
        let owner = format!("{}\n{}", get("cmi.core.student_id"), host.home_settings.to_query());
        let prefix = format!("vivarium.scorm.{}.", Checksum::of_text(&owner));
        let storage = Rc::new(StudentStorage::new(host.storage.clone(), prefix));
        let saved = unpack(&get(SAVED)).ok().and_then(|text| serde_json::from_str(&text).ok());
        let saved: Saved = saved.unwrap_or_default();
        saved.add_to(storage.clone());
        storage.has_changed.set(true);
        host.storage = storage.clone();

        let (best, is_new) =
            (get(SCORE).parse().ok(), ["", "not attempted"].contains(&&get(STATUS)[..]));
        let subject = String::new();
        let session = Self { platform, storage, subject, best, saved, warning: None };
        // Without a status, leaving counts as completing. Without "suspend", the work is not given back.
        if is_new {
            session.set(STATUS, "incomplete");
        }
        session.set("cmi.core.exit", "suspend");
        Some(session)
    }

    /// Takes what the page has opened on as the thing to be scored.
    pub fn watch(&mut self, app: &App) {
        self.subject = app.scored().map(|it| it.id).unwrap_or_default();
    }

    pub fn has_news(&self) -> bool {
        self.storage.has_changed.get()
    }

    /// Returns the score that is due to the platform, if it is better than the one that it has.
    pub fn new_best(&self, app: &App) -> Option<f64> {
        let score = rounded(100.0 * app.share_earned(&self.subject)?, 2).min(100.0);
        (score > self.best.unwrap_or(0.0)).then_some(score)
    }

    /// Sends the score and the work. Returns a warning for the student, if there is a new one.
    pub fn report(&mut self, app: &App) -> Option<Phrase> {
        self.storage.has_changed.set(false);
        let score = self.new_best(app);
        let is_scored = score.is_none_or(|score| self.send_score(score));
        let is_saved = self.send_work();
        let is_committed = self.platform.call("LMSCommit", &[""]) == "true" && is_scored;
        if is_committed {
            self.best = score.or(self.best);
        }
        let warning = match (is_committed, is_saved) {
            (false, _) => Some(phrase!("platform-unreachable")),
            (true, false) if self.storage.is_all_in_browser() => Some(phrase!("platform-is-full")),
            (true, false) => Some(phrase!("platform-and-browser-are-full")),
            (true, true) => None,
        };
        let before = std::mem::replace(&mut self.warning, warning.clone());
        warning.filter(|it| Some(it) != before.as_ref())
    }

    pub fn finish(mut self, app: &App) {
        self.report(app);
        self.platform.call("LMSFinish", &[""]);
    }

    fn set(&self, name: &str, value: &str) -> bool {
        self.platform.call("LMSSetValue", &[name, value]) == "true"
    }

    fn send_score(&self, score: f64) -> bool {
        self.set("cmi.core.score.min", "0");
        self.set("cmi.core.score.max", "100");
        self.set(SCORE, &plain_number(score)) && (score < 100.0 || self.set(STATUS, "completed"))
    }

    /// Returns whether the platform now has all the work. If that is too long, the platform gets the new
    /// results with the work that it had before, or else the results alone.
    fn send_work(&mut self) -> bool {
        let whole = Saved::of(self.storage.clone());
        let with_works = |works| Saved { works, ..whole.clone() };
        let offers = [whole.clone(), with_works(self.saved.works.clone()), with_works(Vec::new())];
        let is_taken = |offer: &Saved| {
            let text = pack(&serde_json::to_string(offer).expect("it is plain data"));
            // A platform may also cut the text short, and still say that all is well.
            self.set(SAVED, &text) && self.platform.call("LMSGetValue", &[SAVED]) == text
        };
        if let Some(taken) = offers.into_iter().find(is_taken) {
            self.saved = taken;
        }
        self.saved == whole
    }
}

impl Saved {
    fn of(storage: Rc<dyn Storage>) -> Self {
        let names = storage.names();
        let mut answered = Vec::from_iter(
            names.iter().filter_map(|it| it.strip_prefix(ANSWERED)).map(String::from),
        );
        answered.sort();
        let works =
            Library::new(storage.clone()).works().into_iter().map(SavedWork::without_history);
        Self {
            version: VERSION,
            answered,
            best: Progress::new(storage).all(),
            works: works.collect(),
        }
    }

    /// Adds this to what the browser holds. The student may have used another computer since their last
    /// visit here, or the platform may have refused their last save, so neither side overwrites the other.
    fn add_to(&self, storage: Rc<dyn Storage>) {
        for id in &self.answered {
            _ = storage.set(&format!("{ANSWERED}{id}"), "1");
        }
        let (mut progress, mut library) = (Progress::new(storage.clone()), Library::new(storage));
        self.best.iter().for_each(|(id, &best)| progress.merge(id, best));
        self.works.iter().for_each(|work| library.merge(work.clone()));
    }
}
