//! Each part's best points, for the course map and for a course platform.

use serde_json::json;

use super::{ASSIGNMENT, Assignment};
use crate::base::checksum::Checksum;
use crate::base::format::rounded;
use crate::ui::challenges::{Attempt, Best};
use crate::ui::{Announcement, Page};

/// A best score is a whole number, so points are kept in thousandths.
const SCALE: f64 = 1000.0;

impl Assignment {
    /// Returns the id under which a part's progress is kept. A lecturer's own assignment is known by its
    /// whole text, since points that were earned on an earlier version may no longer be due.
    pub fn progress_id(&self, part: usize) -> String {
        let own = || format!("own.{}", Checksum::of_text(self.source.trim()));
        format!("{ASSIGNMENT}.{}.{}", self.name.clone().unwrap_or_else(own), self.parts[part].name)
    }

    pub fn best_points(&self, part: usize, page: &Page) -> Option<f64> {
        Some(f64::from(page.progress.best(&self.progress_id(part))?.score) / SCALE)
    }

    /// Returns the sum of each part's best points.
    pub(super) fn best_total(&self, page: &Page) -> f64 {
        (0..self.parts.len())
            .fold(0.0, |sum, part| sum + self.best_points(part, page).unwrap_or(0.0))
    }

    /// Keeps the points that a check has given, and tells the page around the game.
    pub(super) fn report_points(&self, part: usize, points: f64, page: &mut Page) {
        let result = Best { stars: 0, score: (points * SCALE).round() as i32 };
        page.progress.record(Attempt {
            id: self.progress_id(part),
            result,
            is_lower_better: false,
        });
        let detail = json!({
            "assignment": self.id(), "part": self.parts[part].name,
            "points": rounded(points, 2), "out_of": self.parts[part].points(),
            "best_total": rounded(self.best_total(page), 2), "total_out_of": self.checkable_points(),
        });
        page.announce(Announcement::Checked, detail);
    }
}
