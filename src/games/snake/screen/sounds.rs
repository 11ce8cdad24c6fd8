//! What a tick sounds like to the player.

use crate::games::snake::rules::{Event, Winner};
use crate::games::snake::screen::SnakeView;
use crate::sim::Game;
use crate::ui::match_screen::ShownMatch;
use crate::ui::sound::Sound;

pub fn of_tick(shown: &SnakeView) -> Vec<Sound> {
    let is_player = |seat| !shown.game().world().team().contains(&seat);
    let of_event = |event: &Event| match *event {
        Event::Ate { seat, food } => {
            Some(if is_player(seat) { Sound::Gain(food.value) } else { Sound::RivalGain })
        }
        Event::Crashed { seat, .. } => {
            Some(if is_player(seat) { Sound::Crash } else { Sound::RivalCrash })
        }
        Event::Entered { seat } => is_player(seat).then_some(Sound::Go),
    };
    let ticks_left = shown.setup().ticks - shown.tick();
    let count = (shown.is_ending() && ticks_left.is_multiple_of(SnakeView::TICKS_PER_SECOND))
        .then_some(Sound::Count);
    let mut sounds = Vec::new();
    for sound in shown
        .playback
        .events
        .iter()
        .filter_map(of_event)
        .chain(count)
        .chain(ending(shown).or(change_of_lead(shown)))
    {
        sounds.extend((!sounds.contains(&sound)).then_some(sound));
    }
    sounds
}

fn ending(shown: &SnakeView) -> Option<Sound> {
    let game = Some(shown.game()).filter(|game| game.is_over())?;
    let has_won = match game.setup().goal() {
        Some(goal) => goal.stars_for(goal.measure.of(game)) > 0,
        None => game.world().winner()? == Winner::Player,
    };
    Some(if has_won { Sound::Win } else { Sound::Loss })
}

fn change_of_lead(shown: &SnakeView) -> Option<Sound> {
    let (seat, _) = shown.leader.filter(|&(_, since)| since == Some(shown.tick()))?;
    shown.game().world().player()?;
    let was_level_or_ahead = shown.before.iter().all(|snake| snake.score <= shown.before[0].score);
    if seat == 0 { Some(Sound::LeadWon) } else { was_level_or_ahead.then_some(Sound::LeadLost) }
}
