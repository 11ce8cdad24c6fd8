//! The bundled typefaces. They are inside the wasm, so every form of the game has them, and no
//! Content-Security-Policy can block them.

use web_sys::{FontFace, FontFaceDescriptors};

use super::{Js, document};

/// The names are our own, so that they cannot change the text of the page around the game.
const FACES: [(&str, &[u8]); 2] = [
    ("Vivarium Sans", include_bytes!("../../www/fonts/inter.woff2")),
    ("Vivarium Mono", include_bytes!("../../www/fonts/jetbrains-mono.woff2")),
];

/// Adds them to the document, since a shadow root cannot have typefaces of its own.
pub fn add() -> Js {
    let every_weight = FontFaceDescriptors::new();
    every_weight.set_weight("100 800");
    FACES.into_iter().try_for_each(|(name, bytes)| {
        let bytes = js_sys::Uint8Array::from(bytes).buffer();
        document().fonts().add(&FontFace::new_with_array_buffer_and_descriptors(
            name,
            &bytes,
            &every_weight,
        )?)
    })
}
