//! The first release kept two drafts for each editor. Each becomes a work.

use super::Library;
use crate::base::checksum::Checksum;
use crate::base::language::Lang;
use crate::sim::keys::TREE;
use crate::ui::{Host, Registry};

/// The checksums of the drafts that have been taken in. The drafts themselves stay, for any copy
/// of that release which is still in use.
const MIGRATED: &str = "vivarium.migrated";

impl Library {
    pub fn take_in_old_drafts(&mut self, registry: &Registry, host: &Host, lang: Lang) {
        for game in registry.tabs().map(|tab| tab.name) {
            for kind in registry.editors(game).into_iter().map(|editor| editor.key) {
                let slot = if kind == TREE { format!("{game}-{kind}") } else { kind.into() };
                for (prefix, age_ms) in [("earlier-", 1), ("", 0)] {
                    if let Some(text) = self.storage.get(&format!("vivarium.{prefix}{slot}")) {
                        self.take_in(text, [game, kind], age_ms, host, lang);
                    }
                }
            }
        }
    }

    fn take_in(
        &mut self,
        text: String,
        [game, kind]: [&'static str; 2],
        age_ms: u64,
        host: &Host,
        lang: Lang,
    ) {
        let migrated = self.storage.get(MIGRATED).unwrap_or_default();
        let checksum = Checksum::of(game.bytes().chain(text.bytes()).map(i32::from)).to_string();
        if migrated.contains(&checksum) {
            return;
        }
        let mut work =
            self.new_work(&checksum, &lang.label("untitled", kind), [game, kind], text, host);
        work.versions[0].saved_ms -= age_ms;
        self.put(work);
        if self.fault(&checksum).is_none() {
            let _ = self.storage.set(MIGRATED, &format!("{migrated} {checksum}"));
        }
    }
}
