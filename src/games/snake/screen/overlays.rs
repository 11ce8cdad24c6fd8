//! What the agents are thinking, drawn on the board.

use std::borrow::Cow;

use itertools::Itertools;

use super::board::Board;
use super::{Overlay, SnakeView, colour_of};
use crate::ai::search::{Moment, Priority};
use crate::base::geometry::{Cell, Lattice, Point};
use crate::games::snake::agents::Thought;
use crate::games::snake::reasoning::view::BELIEFS;
use crate::games::snake::rules::{LENGTH, Seat};
use crate::games::snake::words::{letter_kind, statement_kind};
use crate::say;
use crate::sim::Programmed;
use crate::sim::program::Answer;
use crate::ui::Colour;
use crate::ui::inspector::Tab;
use crate::ui::match_screen::{MatchView, ShownMatch, ViewState};
use crate::ui::picture::SearchPainter;
use crate::ui::programs::{draw_beneath, draw_over};

/// The most paths or arrows that get labels. More labels would hide the board.
const MAX_LABELS: usize = 8;
const MOST_ARROWS: usize = 200;

/// The most searches that are drawn at once. More would be a blur, and slow to draw.
pub const MOST_SEARCHES: usize = 16;

impl SnakeView {
    /// Says whether the overlays show a program.
    /// The red cells are then the ones that the program has marked.
    pub(super) fn shows_programs(&self, state: &ViewState) -> bool {
        state
            .selected
            .map_or(self.setup().has_programs(), |seat| self.game().program_of(seat).is_some())
    }

    /// Says whether a shown agent may plan through blocked cells, which must then show when they
    /// become free.
    pub(super) fn shows_clearing(&self, state: &ViewState) -> bool {
        let is_shown = |seat| state.selected.is_none_or(|selected| selected == seat);
        let is_watched = state.selected.is_some()
            || (self.agent_count() <= MOST_SEARCHES && self.setup().sight.is_none());
        is_watched
            && !self.shows_programs(state)
            && self
                .thoughts()
                .iter()
                .enumerate()
                .any(|(seat, thought)| is_shown(seat) && thought.has_forecast())
    }
}

impl<'a> Board<'a> {
    pub(super) fn overlays_beneath(&mut self) {
        if self.state.shows(Overlay::Sight) || self.state.tab == BELIEFS {
            self.sight();
        }
        if let Some(moment) = &self.stepped {
            let painter = self.painter(self.state.inspected, moment);
            painter.cells(&mut self.picture);
            if self.state.stepper.is_zoomed {
                painter.zoom(&mut self.picture);
            }
        } else if self.state.shows(Overlay::Search) {
            for (seat, thought) in self.thinkers().into_iter().take(MOST_SEARCHES) {
                self.painter(seat, &thought.search.at_end()).cells(&mut self.picture);
            }
        }
        if self.state.shows(Overlay::Blocked) && self.shown.shows_programs(self.state) {
            self.answers().for_each(|it| {
                draw_beneath(&mut self.picture, self.shown.game().lattice(), &it.draw)
            });
        } else if self.state.shows(Overlay::Blocked) {
            self.picture.squares(
                self.known_to_be_blocked().into_iter().map(Cell::centre),
                1.0,
                Colour::BLOCKED,
            );
        }
        if !self.state.overlays.is_empty() || self.state.tab != Tab::CLOSED {
            self.grid();
        }
        if self.state.shows(Overlay::Paths) && self.stepped.is_none() {
            self.thinkers().into_iter().for_each(|(seat, thought)| self.path(seat, thought));
        }
    }

    pub(super) fn overlays_above(&mut self) {
        if self.state.shows(Overlay::Blocked) && self.shown.shows_clearing(self.state) {
            self.clearing_steps();
        }
        if let Some(moment) = &self.stepped {
            let painter = self.painter(self.state.inspected, moment);
            painter.current(&mut self.picture);
            return painter.numbers(
                &mut self.picture,
                Priority::Cheapest,
                |cost| cost.to_string(),
                &|_| false,
            );
        }
        let ringed =
            self.state.selected.or((self.state.tab != Tab::CLOSED).then_some(self.state.inspected));
        if let Some(seat) = ringed.filter(|&seat| self.world.snakes()[seat].is_on_board()) {
            self.picture.ring(self.glide(seat, 0), 0.68, Colour::WHITE.solid(0.07));
        }
        if (self.state.shows(Overlay::Beliefs) && self.shown.offers(Overlay::Beliefs))
            || self.state.tab == BELIEFS
        {
            self.beliefs();
        }
        self.expected_lines();
        for answer in self.answers().filter(|_| self.state.shows(Overlay::Paths)) {
            let colour = colour_of(answer.seat, self.world);
            draw_over(
                &mut self.picture,
                self.shown.game().lattice(),
                &answer.draw,
                colour,
                lane_of(answer.seat),
            );
        }
        if self.state.shows(Overlay::Messages) || self.state.tab == Tab::MESSAGES {
            self.letters();
        }
        if self.state.shows(Overlay::Paths) && self.thinkers().len() <= MAX_LABELS {
            for (seat, thought) in self.thinkers() {
                if let Some(intent) = thought.memory.intent {
                    self.label(seat, self.lang.say(&intent.strategy));
                }
            }
        }
    }

    /// Returns the answer of the selected seat's program, or of every program if no seat is selected.
    fn answers(&self) -> impl Iterator<Item = &'a Answer> + use<'a> {
        let (answers, selected) =
            (self.shown.game().exchanges().iter().map(|it| &*it.answer), self.state.selected);
        answers.filter(move |answer| selected.is_none_or(|seat| seat == answer.seat))
    }

    /// Writes on each cell under a snake the step from which that cell is free.
    fn clearing_steps(&mut self) {
        // Under limited sight, the numbers come from the selected agent's view, and may be wrong.
        let seat = self.state.selected.filter(|_| self.shown.setup().sight.is_some());
        let view = seat.map_or(Cow::Borrowed(self.world), |seat| self.shown.game().view_of(seat));
        for snake in view.snakes() {
            for (index, cell) in snake.body().iter().enumerate().dedup_by(|a, b| a.1 == b.1) {
                self.picture.haloed_text(
                    cell.centre() + Point::new(0.24, 0.27),
                    0.42,
                    (LENGTH - index).to_string(),
                    Colour::WHITE,
                );
            }
        }
    }

    fn painter<'m>(&self, seat: Seat, moment: &'m Moment) -> SearchPainter<'m> {
        let lattice = Lattice::Square(self.world.grid());
        SearchPainter {
            lattice,
            moment,
            colour: colour_of(seat, self.world),
            palette: self.palette,
        }
    }

    /// Draws an arrow for each letter that is read in the coming tick, and a shorter one for each
    /// lost letter.
    fn letters(&mut self) {
        let (lang, thoughts) = (self.lang, self.shown.thoughts());
        let letters = thoughts
            .iter()
            .flat_map(|it| &it.received)
            .chain(thoughts.iter().flat_map(|it| &it.sent).filter(|it| it.due.is_none()));
        let letters = letters
            .filter(|it| !it.message.is_path())
            .map(|it| ([it.from, it.to], it.due.is_some(), letter_kind(lang, it)));
        let statements = thoughts
            .iter()
            .flat_map(|it| &it.heard)
            .chain(thoughts.iter().flat_map(|it| &it.told).filter(|it| it.due.is_none()));
        let statements =
            statements.map(|it| ([it.from, it.to], it.due.is_some(), statement_kind(lang, it)));
        let exchanges = self.shown.game().exchanges().iter();
        let notes = exchanges.flat_map(|it| {
            it.received.iter().chain(it.sent.iter().flatten().filter(|it| it.due.is_none()))
        });
        let notes = notes.map(|it| {
            (
                [it.from, it.to],
                it.due.is_some(),
                if it.due.is_some() {
                    say!(lang, "letter-note")
                } else {
                    say!(lang, "letter-lost")
                },
            )
        });
        let is_shown = |(ends, ..): &([Seat; 2], bool, String)| {
            self.state.selected.is_none_or(|seat| ends.contains(&seat))
        };
        let shown = Vec::from_iter(
            letters.chain(statements).chain(notes).filter(is_shown).take(MOST_ARROWS),
        );
        // If one snake sends another several letters, only the last is drawn.
        let shown = Vec::from_iter(
            shown
                .iter()
                .enumerate()
                .filter(|&(index, it)| shown[index + 1..].iter().all(|later| later.0 != it.0))
                .map(|(_, it)| it),
        );
        let (world, width) = (self.world, 0.12 * self.em.max(1.0));
        let heads = |ends: &[Seat; 2]| ends.map(|seat| world.snakes()[seat].head().centre());
        for (ends, has_arrived, _) in &shown {
            let [from, to] = heads(ends);
            let end = if *has_arrived { to } else { from.toward(to, 0.7) };
            self.picture.arrow([from, end], 0.7, colour_of(ends[0], world).dashed(width));
        }
        for (ends, _, kind) in shown.iter().filter(|_| shown.len() <= MAX_LABELS) {
            let [from, to] = heads(ends);
            self.place_label(
                from.toward(to, 0.42),
                0.0,
                0.5 * self.em,
                kind.clone(),
                colour_of(ends[0], world),
            );
        }
    }

    /// The agents on the board whose thoughts are shown.
    pub(super) fn thinkers(&self) -> Vec<(Seat, &'a Thought)> {
        if !(self.state.shows(Overlay::Paths) || self.state.shows(Overlay::Search)) {
            return Vec::new();
        }
        let is_shown = |seat| self.state.selected.is_none_or(|selected| selected == seat);
        let thoughts = self.shown.thoughts().iter().enumerate();
        thoughts.filter(|&(seat, thought)| thought.order.is_some() && is_shown(seat)).collect()
    }

    pub(super) fn grid(&mut self) {
        let size = self.world.rules().size;
        let across = |at| vec![Cell::new(0, at).corner(), Cell::new(size, at).corner()];
        let down = |at| vec![Cell::new(at, 0).corner(), Cell::new(at, size).corner()];
        let lines = (1..size).flat_map(|at| [across(at), down(at)]);
        self.picture.lines(lines, self.palette.grid.solid(0.035 * self.palette.weight));
        let (on_wall, spacing) = (-0.3 * self.em, self.em.ceil() as usize);
        for number in (0..size).step_by(spacing) {
            let middle = f64::from(number) + 0.5;
            for at in [Point::new(middle, on_wall), Point::new(on_wall, middle)] {
                self.picture.text(at, 0.38 * self.em, number, self.palette.on_wall);
            }
        }
    }

    fn path(&mut self, seat: Seat, thought: &Thought) {
        let Some(goal) = thought.path.last().map(|cell| cell.centre()) else { return };
        let (colour, weight) = (colour_of(seat, self.world), self.palette.weight);
        let lane = lane_of(seat);
        let mut points: Vec<Point> = thought.path.iter().map(|cell| cell.centre() + lane).collect();
        let last = points.len() - 1;
        points[last] = points[last].toward(points[last - 1], 0.6);
        points.insert(0, self.glide(seat, 0) + lane);
        self.picture.line(points, colour.solid(0.12 * weight));
        // Rings on the same goal differ in size, so that all of them show.
        let others = self.thinkers().into_iter().take_while(|&(other, _)| other < seat);
        let rivals = others.filter(|(_, other)| other.path.last() == thought.path.last()).count();
        self.picture.ring(goal, 0.6 + 0.17 * rivals.min(3) as f64, colour.solid(0.09 * weight));
    }
}

/// Each path runs a little off centre, so that two through one cell both show.
pub(super) fn lane_of(seat: Seat) -> Point {
    Point::new(1.0, 1.0) * ((seat % 4) as f64 * 0.1 - 0.15)
}
