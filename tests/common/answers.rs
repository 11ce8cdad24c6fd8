//! Answers to the shipped assignments: two right ones, and the mistakes in `tests/mistakes/`.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use serde::Deserialize;
use vivarium::base::language::Lang;
use vivarium::tools::assignments::Assignment;
use vivarium::ui::Registry;

/// A plausible wrong answer to one part. Most are the first right answer, with a few edits.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Mistake {
    pub about: String,
    pub part: String,
    /// Some words of the hint that fits it.
    pub hint: String,
    #[serde(default)]
    edits: Vec<(String, String)>,
    file: Option<String>,
    #[serde(default)]
    starter: bool,
    /// Whether it is in the middling answer, which has one mistake in each part.
    #[serde(default)]
    middling: bool,
}

pub fn shipped(name: &str) -> Assignment {
    Assignment::shipped(name, &Registry::new(vivarium::registry::features()).games).unwrap()
}

pub fn mistakes(name: &str) -> Vec<Mistake> {
    let text = fs::read_to_string(format!("tests/mistakes/{name}.toml")).unwrap();
    toml::from_str::<BTreeMap<String, Vec<Mistake>>>(&text).unwrap().remove("mistake").unwrap()
}

impl Mistake {
    pub fn text(&self, name: &str) -> String {
        if self.starter {
            return shipped(name)
                .parts
                .iter()
                .find(|it| it.name == self.part)
                .unwrap()
                .starter(Lang::En);
        }
        // Some assignments have one right answer for all of their parts.
        let files =
            fs::read_dir(format!("tests/solutions/{name}")).unwrap().map(|it| it.unwrap().path());
        let right = files.max_by_key(|path| path.file_stem().unwrap() == &self.part[..]).unwrap();
        let text = fs::read_to_string(self.file.as_ref().map_or(right, Into::into)).unwrap();
        self.edits.iter().fold(text, |text, (from, to)| {
            assert!(text.contains(from), "{}: there is no {from:?} to edit", self.about);
            text.replace(from, to)
        })
    }
}

pub fn hand_in(name: &str, parts: impl IntoIterator<Item = (String, String)>) -> String {
    serde_json::json!({"assignment": name, "parts": BTreeMap::from_iter(parts)}).to_string()
}

pub fn middling(name: &str) -> String {
    let mistakes = mistakes(name).into_iter().filter(|it| it.middling);
    hand_in(name, mistakes.map(|it| (it.part.clone(), it.text(name))))
}

/// Copies the two right answers into a class, as the students `first` and `second`.
pub fn write_right_ones(name: &str, class: &Path) {
    for (student, folder) in [("first", name.into()), ("second", format!("second/{name}"))] {
        fs::create_dir(class.join(student)).unwrap();
        for file in fs::read_dir(format!("tests/solutions/{folder}")).unwrap().map(Result::unwrap) {
            fs::copy(file.path(), class.join(student).join(file.file_name())).unwrap();
        }
    }
}
