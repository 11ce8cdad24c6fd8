//! Short sounds, as notes that the browser synthesises.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sound {
    /// A beat of a countdown, or one of the last seconds.
    Count,
    Go,
    /// The person gains so many points.
    Gain(i32),
    RivalGain,
    Crash,
    RivalCrash,
    LeadWon,
    LeadLost,
    Door,
    Win,
    Loss,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Note {
    /// The time at which the note starts, in seconds from now.
    pub start: f64,
    pub seconds: f64,
    /// The pitch of the note at its start and at its end.
    pub hertz: [f32; 2],
    pub volume: f32,
    pub is_rough: bool,
}

// The notes of a chord of C major, in hertz.
const C4: f32 = 261.6;
const E4: f32 = 329.6;
const G4: f32 = 392.0;
const C5: f32 = 523.3;
const E5: f32 = 659.3;
const G5: f32 = 784.0;
const C6: f32 = 1046.5;

impl Sound {
    pub fn notes(self) -> Vec<Note> {
        match self {
            Self::Count => tune(&[C5], 0.08, 0.1),
            Self::Go => tune(&[C6], 0.14, 0.1),
            // The richer the food, the longer the run.
            Self::Gain(..=1) => tune(&[E5], 0.06, 0.16),
            Self::Gain(2..=3) => tune(&[E5, G5], 0.06, 0.16),
            Self::Gain(_) => tune(&[E5, G5, C6], 0.06, 0.16),
            Self::RivalGain => tune(&[E4], 0.04, 0.04),
            Self::Crash => thud(0.32, 0.14),
            Self::RivalCrash => thud(0.15, 0.05),
            Self::LeadWon => later(tune(&[G4, C5, G5], 0.08, 0.12)),
            Self::LeadLost => later(tune(&[G4, C4], 0.1, 0.1)),
            Self::Door => tune(&[G4, C5], 0.07, 0.1),
            Self::Win => later(tune(&[C5, E5, G5, C6], 0.13, 0.16)),
            Self::Loss => later(tune(&[G4, E4, C4], 0.18, 0.12)),
        }
    }
}

fn tune(pitches: &[f32], beat: f64, volume: f32) -> Vec<Note> {
    let note = |(&pitch, place): (&f32, u32)| Note {
        start: beat * f64::from(place),
        seconds: 2.0 * beat,
        hertz: [pitch; 2],
        volume,
        is_rough: false,
    };
    pitches.iter().zip(0..).map(note).collect()
}

fn thud(seconds: f64, volume: f32) -> Vec<Note> {
    vec![Note { start: 0.0, seconds, hertz: [180.0, 40.0], volume, is_rough: true }]
}

/// Delays the notes, so that they follow the sound of the meal or crash that caused them.
fn later(notes: Vec<Note>) -> Vec<Note> {
    notes.into_iter().map(|note| Note { start: note.start + 0.2, ..note }).collect()
}
