//! What the course map remembers of a shipped assignment: each part's best points.

use super::{ASSIGNMENT, Assignment};
use crate::ui::Page;
use crate::ui::challenges::{Attempt, Best};

/// A best score is a whole number, so points are kept in thousandths.
const SCALE: f64 = 1000.0;

impl Assignment {
    /// Returns the id under which a part's progress is kept, or `None` if the assignment is not ours.
    pub fn progress_id(&self, part: usize) -> Option<String> {
        let setting = self.setting();
        let name = setting.get(ASSIGNMENT).filter(|name| Self::shipped_names().contains(name))?;
        Some(format!("{ASSIGNMENT}.{name}.{}", self.parts[part].name))
    }

    pub fn best_points(&self, part: usize, page: &Page) -> Option<f64> {
        Some(f64::from(page.progress.best(&self.progress_id(part)?)?.score) / SCALE)
    }

    pub(super) fn record_points(&self, part: usize, points: f64, page: &mut Page) {
        if let Some(id) = self.progress_id(part) {
            let result = Best { stars: 0, score: (points * SCALE).round() as i32 };
            page.progress.record(Attempt { id, result, is_lower_better: false });
        }
    }
}
