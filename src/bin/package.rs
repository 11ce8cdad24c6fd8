//! Finishes `dist/` after Trunk: writes `embed.js` and `vivarium.html`, and weighs the download.

use std::io::Write;
use std::path::PathBuf;
use std::{env, fs};

use anyhow::{Context, ensure};
use base64::prelude::{BASE64_STANDARD, Engine};
use flate2::Compression;
use flate2::write::GzEncoder;
use vivarium::base::language::Lang;
use vivarium::say;

const BUDGET_BYTES: usize = 1_000_000;
const GLUE: &str = "vivarium-web.js";
const WASM: &str = "vivarium-web_bg.wasm";
const SCRIPT_TAG: &str = r#"<script type="module" src="embed.js"></script>"#;

fn main() -> anyhow::Result<()> {
    let dist = PathBuf::from(env::var_os("TRUNK_STAGING_DIR").context("Trunk runs this program")?);
    let read = |name: &str| fs::read_to_string(dist.join(name)).context(name.to_owned());
    let apology = format!("{} {}", say!(Lang::En, "needs-wasm"), say!(Lang::Fr, "needs-wasm"));
    let (glue, page) = (read(GLUE)?, read("index.html")?.replace("NEEDS_WASM", &apology));
    let wasm = fs::read(dist.join(WASM))?;
    ensure!(page.contains(SCRIPT_TAG), "index.html no longer loads embed.js");

    // A cache must not pair this script with another release's wasm.
    let release = vivarium::base::checksum::Checksum::of(wasm.iter().map(|&byte| byte.into()));
    let embed = loader(&glue, &format!("new URL('{WASM}?v={release}', import.meta.url)"), &apology);
    let bytes =
        format!("Uint8Array.from(atob('{}'), c => c.charCodeAt(0))", BASE64_STANDARD.encode(&wasm));
    let inline = format!(
        "<script type=\"module\" id=\"vivarium-inline\">{}</script>",
        loader(&glue, &bytes, &apology)
    );
    fs::write(dist.join("vivarium.html"), page.replace(SCRIPT_TAG, &inline))?;
    fs::write(dist.join("embed.js"), &embed)?;
    fs::write(dist.join("index.html"), &page)?;
    fs::remove_file(dist.join(GLUE))?;

    let total = gzipped(&wasm)? + gzipped(embed.as_bytes())? + gzipped(page.as_bytes())?;
    println!(
        "Download: {} kB gzipped, of a budget of {} kB.",
        total.div_ceil(1000),
        BUDGET_BYTES / 1000
    );
    // Somebody who is only playing, perhaps without wasm-opt, is not stopped by it.
    let is_checked = env::var_os("VIVARIUM_CHECK_SIZE").is_some();
    ensure!(total <= BUDGET_BYTES || !is_checked, "the download is over its budget");
    Ok(())
}

/// wasm-bindgen's glue, and the one statement that starts it. If the wasm cannot start, no Rust
/// runs, so this statement has to say so itself.
fn loader(glue: &str, wasm: &str, apology: &str) -> String {
    let apology = serde_json::json!(apology);
    format!(
        "{glue}\n__wbg_init({{ module_or_path: {wasm} }}).catch(error => {{ console.error(error); \
         for (const game of document.querySelectorAll('vivarium-game')) {{ \
         game.dataset.state = 'error'; if (!game.textContent.trim()) game.textContent = {apology}; }} }});\n"
    )
}

fn gzipped(bytes: &[u8]) -> std::io::Result<usize> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::default());
    encoder.write_all(bytes)?;
    Ok(encoder.finish()?.len())
}
