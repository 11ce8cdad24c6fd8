//! Finishes `dist/` after Trunk: writes `embed.js`, `editor.js`, the single files, `lessons/` and `python/`.

mod metering;
mod python;

use std::path::{Path, PathBuf};
use std::{env, fs};

use anyhow::{Context, ensure};
use base64::prelude::{BASE64_STANDARD, Engine};
use vivarium::base::format::escape;
use vivarium::base::language::Lang;
use vivarium::base::named::Named;
use vivarium::say;
use vivarium::tools::assignments::ASSIGNMENT;
use vivarium::tools::lessons::Course;
use vivarium::ui::editor::EDITOR_FILE;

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
    let bytes = as_expression(&wasm);
    let inline = format!(
        "{}<script type=\"module\" id=\"vivarium-inline\">{}</script>",
        add_editor(&dist)?,
        loader(&glue, &bytes, &apology)
    );
    fs::write(dist.join("vivarium.html"), page.replace(SCRIPT_TAG, &inline))?;
    if let Some(files) = python::add(&dist)? {
        fs::write(dist.join("vivarium-python.html"), page.replace(SCRIPT_TAG, &(files + &inline)))?;
    }
    add_lessons(&dist, &page)?;
    fs::write(dist.join("embed.js"), &embed)?;
    fs::write(dist.join("index.html"), &page)?;
    fs::remove_file(dist.join(GLUE))?;
    Ok(())
}

/// Copies CodeMirror into `dist/`, and returns it as HTML for the single files. If `./dev` has not
/// supplied it, the page keeps plain text fields.
fn add_editor(dist: &Path) -> anyhow::Result<String> {
    let Some(bundle) = env::var_os("VIVARIUM_EDITOR") else {
        println!("This build has no code editor in it.");
        return Ok(String::new());
    };
    let script = fs::read(bundle).context(EDITOR_FILE)?;
    fs::write(dist.join(EDITOR_FILE), &script)?;
    Ok(as_element(EDITOR_FILE, "text/javascript", &script))
}

/// Makes the element in which a single file holds another file, as a `data:` address.
fn as_element(name: &str, media_type: &str, bytes: &[u8]) -> String {
    let bytes = BASE64_STANDARD.encode(bytes);
    format!(
        "<script type=\"text/plain\" id=\"vivarium-{name}\">data:{media_type};base64,{bytes}</script>\n"
    )
}

/// A page for each chapter and lesson, in each language. `homework` leads to its assignment.
fn add_lessons(dist: &Path, page: &str) -> anyhow::Result<()> {
    for &lang in Lang::ALL {
        let course = Course::shipped(lang).map_err(anyhow::Error::msg)?;
        let (tag, homework) = (lang.name(), lang.label("game", ASSIGNMENT));
        let folder = dist.join("lessons").join(tag);
        fs::create_dir_all(&folder)?;
        for (name, title) in course.pages().chain([("homework", &homework[..])]) {
            let page = page
                .replace("<html lang=\"en\">", &format!("<html lang=\"{tag}\">"))
                .replace("<title>", &format!("<title>{} · ", escape(title)))
                .replace(
                    "<vivarium-game standalone>",
                    &format!("<vivarium-game lesson=\"{name}\" lang=\"{tag}\">"),
                )
                .replace("src=\"embed.js\"", "src=\"../../embed.js\"");
            fs::write(folder.join(format!("{name}.html")), page)?;
        }
    }
    Ok(())
}

fn as_expression(bytes: &[u8]) -> String {
    format!("Uint8Array.from(atob('{}'), c => c.charCodeAt(0))", BASE64_STANDARD.encode(bytes))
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
