//! Playing notes, with Web Audio.

use std::cell::OnceCell;

use web_sys::{AudioContext, AudioContextState, OscillatorType};

use super::Js;
use crate::ui::sound::{Note, Sound};

/// A note that began or ended at full volume would click.
const ATTACK_SECONDS: f64 = 0.005;
const SILENCE: f32 = 0.0001;

thread_local! {
    /// The audio context. It is made for the first sound, so that a silent page never has one.
    static CONTEXT: OnceCell<Option<AudioContext>> = const { OnceCell::new() };
}

pub fn play(sound: Sound) -> Js {
    let Some(context) = CONTEXT.with(|it| it.get_or_init(|| AudioContext::new().ok()).clone())
    else {
        return Ok(());
    };
    if context.state() != AudioContextState::Running {
        // A browser refuses until the page has been touched, and notes would pile up for then.
        _ = context.resume()?;
        return Ok(());
    }
    sound.notes().into_iter().try_for_each(|note| schedule(&context, note))
}

fn schedule(context: &AudioContext, note: Note) -> Js {
    let (oscillator, amplifier) = (context.create_oscillator()?, context.create_gain()?);
    let start = context.current_time() + note.start;
    let end = start + note.seconds;
    oscillator.set_type(if note.is_rough {
        OscillatorType::Sawtooth
    } else {
        OscillatorType::Triangle
    });
    oscillator
        .frequency()
        .set_value_at_time(note.hertz[0], start)?
        .exponential_ramp_to_value_at_time(note.hertz[1], end)?;
    amplifier
        .gain()
        .set_value_at_time(SILENCE, start)?
        .linear_ramp_to_value_at_time(note.volume, start + ATTACK_SECONDS)?
        .exponential_ramp_to_value_at_time(SILENCE, end)?;
    oscillator
        .connect_with_audio_node(&amplifier)?
        .connect_with_audio_node(&context.destination())?;
    oscillator.start_with_when(start)?;
    oscillator.stop_with_when(end)
}
