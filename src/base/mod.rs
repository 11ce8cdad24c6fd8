//! The small vocabulary that everything else shares. It knows nothing of the rest.

pub mod checksum;
pub mod format;
pub mod geometry;
pub mod language;
pub mod named;
pub mod random;
pub mod settings;
