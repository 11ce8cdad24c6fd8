//! Keeping programs up with a timeline. A program cannot be rewound, so after a change to the
//! past it starts again, and is fed every tick up to the change.

use std::task::{Poll, ready};

use super::{Cast, Fault, Launcher};
use crate::sim::{Game, Timeline};

pub struct Follower<G> {
    /// The match as far as the programs have been told of it.
    game: G,
    cast: Cast,
}

impl<G: Game> Follower<G> {
    pub fn new(timeline: &Timeline<G>) -> Self {
        Self { game: timeline.unanswered_start(), cast: Cast::default() }
    }

    pub fn tick(&self) -> u32 {
        self.game.tick()
    }

    /// Feeds the programs the ticks that they have missed. It is ready once the timeline has the
    /// answers for the tick after its last.
    pub fn catch_up(
        &mut self,
        timeline: &mut Timeline<G>,
        launcher: &dyn Launcher,
    ) -> Poll<Result<(), Fault>> {
        loop {
            let is_at_end = self.game.tick() == timeline.end();
            match ready!(self.cast.next_answer(&mut self.game, launcher))? {
                Some(answer) if is_at_end => timeline.hear(answer),
                Some(_) => {}
                None if is_at_end => return Poll::Ready(Ok(())),
                None => timeline.redo_unanswered(&mut self.game),
            }
        }
    }
}

/// Plays to the end, or to a fault, with a launcher that waits for its answers.
pub fn play_out<G: Game>(timeline: &mut Timeline<G>, launcher: &dyn Launcher) -> Result<(), Fault> {
    let mut follower = timeline.now().programs().is_some().then(|| Follower::new(timeline));
    loop {
        if let Some(Poll::Ready(Err(fault))) =
            follower.as_mut().map(|it| it.catch_up(timeline, launcher))
        {
            return Err(fault);
        }
        if timeline.now().is_over() || timeline.now().endless_loop().is_some() {
            return Ok(());
        }
        timeline.step(|_| {});
    }
}
