//! The game, for the browser. `./dev build` compiles it to wasm.

fn main() {
    #[cfg(target_arch = "wasm32")]
    vivarium::web::start();
}
