//! The pictures of training: the board, with the value of each move, and the learning curve.

use super::session::Pace;
use super::{TrainingScreen, view};
use crate::base::language::Lang;
use crate::games::snake::Match;
use crate::games::snake::learning::Move;
use crate::games::snake::learning::training::RED;
use crate::games::snake::screen::SnakeView;
use crate::say;
use crate::sim::Timeline;
use crate::ui::figure::{Curve, Curves};
use crate::ui::match_screen::{MatchView, ShownMatch, TimelinePlayer, ViewState};
use crate::ui::picture::agent_colour;
use crate::ui::{Board, Colour, Page, Picture};

impl TrainingScreen {
    pub(super) fn shown_game(&self) -> &Match {
        self.moment().map_or(self.training().game(), |moment| &moment.game)
    }

    /// Says whether the ticks go by slowly enough for their numbers to be read.
    pub(super) fn is_readable(&self) -> bool {
        !self.runner.is_running() || [Pace::Slow, Pace::Normal].contains(&self.runner.job.pace)
    }

    fn curves(&self, lang: Lang) -> Curves {
        let learnt = &self.training().learnt;
        let curve = |name, colour, scores: &[i32]| Curve {
            name,
            colour: agent_colour(colour),
            values: scores.iter().map(|&score| score.into()).collect(),
        };
        let mut curves = vec![curve(say!(lang, "curve-learner"), 0, &learnt.scores)];
        if !self.training().game().world().team().is_empty() {
            curves.push(curve(say!(lang, "curve-rivals"), 2, &learnt.rival_scores));
        }
        let axes = [say!(lang, "curve-score"), say!(lang, "curve-match")];
        Curves { axes, first: 1, last: self.runner.job.goal, now: None, is_noisy: true, curves }
    }
}

/// Writes each move's Q-value beside the head, and points the way that was taken.
fn draw_move(picture: &mut Picture, lang: Lang, game: &Match, made: &Move) {
    let (world, way) = (game.world(), made.way.unit());
    let (head, em) = (world.snakes()[RED].head().centre(), f64::from(world.rules().size) / 20.0);
    picture.arrowhead(head + way * 1.2, way, 0.5, Colour::WHITE);
    let Some((valuation, _)) = &made.chosen else { return };
    for (&way, &value) in valuation.ways.iter().zip(&valuation.values) {
        let plate = if way == made.way { Colour::WHITE } else { Colour::rgb(0xa9b0c0) };
        let reach = 1.2 + em * if way.offset().0 == 0 { 0.7 } else { 1.3 };
        picture.tag(head + way.unit() * reach, 0.62 * em, lang.fixed(value, 2), plate);
    }
}

impl Board for TrainingScreen {
    fn pictures(&self, page: &Page) -> Vec<Picture> {
        let (lang, game) = (page.lang(), self.shown_game());
        let still = SnakeView::new(TimelinePlayer::new(Timeline::new(game.clone())));
        let mut board = still.picture(&ViewState::still(page, &[]));
        if let Some(made) =
            self.moment().and_then(|it| it.made.as_ref()).filter(|_| self.is_readable())
        {
            draw_move(&mut board, lang, game, made);
        }
        vec![board, self.curves(lang).picture(lang)]
    }

    fn picture_titles(&self, page: &Page) -> Vec<String> {
        vec![view::title(page.lang(), self).join(" · ")]
    }

    fn holds_touches(&self) -> bool {
        false
    }
}
