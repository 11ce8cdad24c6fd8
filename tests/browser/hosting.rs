//! Every kind of place where a lecturer may put the game. All are under a sub-path.

use crate::common;
use crate::common::Scratch;
use crate::page::{EMBED, Page};
use crate::server::{NO_WASM, OCTET_STREAM, PLAIN, STRICT};

crate::tests![
    wasm_served_as_plain_bytes_starts,
    a_strict_policy_allows_the_site_and_the_element,
    forbidden_wasm_is_explained,
    the_html_alone_says_what_it_is_and_shows_progress,
    the_single_file_runs_from_a_disk,
    a_sandboxed_frame_runs_and_reports_to_its_parent,
    the_documented_snippets_run,
    shared_snippets_and_the_download_reopen_the_set_up,
    a_denied_clipboard_leaves_the_text_selected,
];

const QUICK: &str = "seed=7&player=nearest&ticks=40&speed=100&autoplay";

fn expect_quick_match(page: &Page) {
    page.wait_for_state("over");
    assert_eq!(common::json("snake --seed 7 --ticks 40")["checksum"], page.data("checksum"));
}

fn quick_element() -> String {
    format!("{EMBED}<vivarium-game {}></vivarium-game>", QUICK.replace('&', " "))
}

fn wasm_served_as_plain_bytes_starts(page: &Page) {
    page.visit(&page.server.url(OCTET_STREAM, &format!("index.html#{QUICK}")));
    expect_quick_match(page);
}

fn a_strict_policy_allows_the_site_and_the_element(page: &Page) {
    page.visit(&page.server.url(STRICT, &format!("?{QUICK}")));
    expect_quick_match(page);
    page.host(STRICT, &quick_element());
    expect_quick_match(page);
}

fn the_html_alone_says_what_it_is_and_shows_progress(page: &Page) {
    let html = std::fs::read_to_string(page.server.dist.join("index.html")).unwrap();
    let without_script = html.replace(EMBED, "");
    assert_ne!(html, without_script);
    page.visit(&page.server.url(PLAIN, &page.server.publish(without_script)));
    let words = page.ask("document.body.innerText").to_string();
    assert!(words.contains("learning game AI") && !words.contains("forbid"), "{words}");
    assert_eq!(page.ask("$('progress').offsetWidth > 0"), true);
    page.open("");
    assert_eq!(page.ask("document.querySelector('progress').offsetWidth"), 0);
}

fn forbidden_wasm_is_explained(page: &Page) {
    let expect_apology = || {
        page.wait_for_state("error");
        page.wait_for("game.innerText.includes('needs JavaScript and WebAssembly')");
    };
    page.visit(&page.server.url(NO_WASM, ""));
    expect_apology();
    page.host(NO_WASM, &quick_element());
    expect_apology();
}

fn the_single_file_runs_from_a_disk(page: &Page) {
    let alone = Scratch::new();
    let path =
        alone.write("game.html", std::fs::read(page.server.dist.join("vivarium.html")).unwrap());
    page.visit(&format!("file://{path}?{QUICK}"));
    expect_quick_match(page);
}

fn a_sandboxed_frame_runs_and_reports_to_its_parent(page: &Page) {
    let listener = "<script>onmessage = event => window.heard = event.data</script>";
    let frame = format!(
        r#"<iframe sandbox="allow-scripts" width="700" height="500" src="vivarium.html?{QUICK}"></iframe>"#
    );
    page.host(PLAIN, &format!("{listener}{frame}"));
    let heard = page.wait_for("window.heard");
    assert_eq!((&heard["type"], &heard["seed"]), (&"vivarium-over".into(), &7.into()));
    page.enter_frame();
    expect_quick_match(page);
    assert_eq!(page.run("try { return !localStorage } catch { return 'throws' }"), "throws");
    page.run("$('.header [lang=fr]').click()");
    page.wait_for("$('.app').lang == 'fr'");
    page.leave_frame();
}

/// Waits for the game that a snippet holds, in a frame or not.
fn expect_game(page: &Page, snippet: &str, check: impl Fn()) {
    page.host(PLAIN, snippet);
    let is_framed = snippet.contains("<iframe");
    if is_framed {
        page.enter_frame();
    }
    page.wait_for("[...games].every(game => game.dataset.state) && $('.board')");
    check();
    if is_framed {
        page.leave_frame();
    }
}

fn the_documented_snippets_run(page: &Page) {
    let blocks = include_str!("../../docs/embedding.md").split("```html\n").skip(1);
    let snippets: Vec<&str> = blocks.map(|block| block.split("```").next().unwrap()).collect();
    assert!(snippets.len() >= 4);
    for snippet in snippets {
        let snippet = snippet.replace("https://example.edu/vivarium/", &page.server.url(PLAIN, ""));
        expect_game(page, &snippet, || {
            assert_ne!(page.data("state"), "error", "{snippet}");
            if snippet.contains("vivarium-over") {
                page.wait_for("/^[0-9]/.test($('output').value)");
            }
        });
    }
}

/// Keeps what the page offers as a download, for `window.saved` to give its name and text.
pub fn catch_downloads(page: &Page) {
    page.run(
        "URL.createObjectURL = blob => { window.blob = blob; return '#' };
         HTMLAnchorElement.prototype.click = async function () {
             window.saved = {name: this.download, text: this.href.startsWith('data:') ? this.href
                 : new TextDecoder('utf-8', {ignoreBOM: true}).decode(await blob.arrayBuffer())} }",
    );
}

fn shared_snippets_and_the_download_reopen_the_set_up(page: &Page) {
    for start in ["index.html", "vivarium.html"] {
        page.visit_game(
            &page.server.url(PLAIN, &format!("{start}?team=block&tick=30&player=novice")),
        );
        let checksum = page.data("checksum");
        let is_same = || assert_eq!(page.data("checksum"), checksum);
        page.click("[aria-label=Share]");
        let [link, frame, element] =
            ["link", "iframe", "element"].map(|name| page.text(&format!("textarea[name={name}]")));
        catch_downloads(page);
        page.click(".dialog .primary");
        let file = page.wait_for("window.saved?.text");

        page.visit_game(&link);
        is_same();
        expect_game(page, &frame, is_same);
        expect_game(page, &element, is_same);
        let folder = Scratch::new();
        page.visit_game(&format!("file://{}", folder.write("saved.html", file.as_str().unwrap())));
        is_same();
    }
}

fn a_denied_clipboard_leaves_the_text_selected(page: &Page) {
    page.open("seed=5");
    page.run("navigator.clipboard.writeText = () => Promise.reject()");
    page.click("[aria-label=Share]");
    page.click(".offer button");
    assert!(page.text(".notice").contains("The text is selected"));
    assert_eq!(
        page.ask("$('textarea').selectionEnd - $('textarea').selectionStart"),
        page.text("textarea").len()
    );
}
