//! A browser, driven as a person would: real keys and pointers, and questions about what shows.
//!
//! In the expressions that tests pass, `game` is the page's first element, and `$(selector)` finds
//! a part of it or, failing that, of the page.

use std::fmt::Debug;
use std::path::PathBuf;
use std::time::Duration;

use fantoccini::actions::{
    InputSource, KeyAction, KeyActions, MouseActions, PointerAction, TouchActions,
};
use fantoccini::key::Key;
use fantoccini::{Client, ClientBuilder};
use hyper_util::client::legacy::connect::HttpConnector;
use serde_json::Value;
use tokio::runtime::Runtime;
use vivarium::base::geometry::Point;

use crate::engine::{Driver, Engine};
use crate::server::{PLAIN, Server};

const PRELUDE: &str = "const games = document.querySelectorAll('vivarium-game'), game = games[0];
    const $ = part => game?.shadowRoot?.querySelector(part) ?? document.querySelector(part);";

pub const EMBED: &str = r#"<script type="module" src="embed.js"></script>"#;

pub type Pixel = (f64, f64);

pub struct Page {
    pub engine: Engine,
    pub server: Server,
    client: Client,
    runtime: Runtime,
    _driver: Driver,
}

/// Tries for about half a minute, since a busy machine is slow.
fn patiently<T, E: Debug>(mut attempt: impl FnMut() -> Result<T, E>) -> T {
    for _ in 0..600 {
        if let Ok(value) = attempt() {
            return value;
        }
        std::thread::sleep(Duration::from_millis(50));
    }
    attempt().unwrap()
}

impl Page {
    pub fn start(engine: Engine, dist: PathBuf) -> Self {
        let driver = engine.start_driver();
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap();
        let mut builder = ClientBuilder::new(HttpConnector::new());
        builder.capabilities(serde_json::from_value(engine.capabilities()).unwrap());
        let address = format!("http://127.0.0.1:{}", driver.port);
        let client = patiently(|| runtime.block_on(builder.connect(&address)));
        // WebKit has no window manager to ask, and keeps the size that it has.
        if engine != Engine::WebKit {
            runtime.block_on(client.set_window_size(1280, 900)).unwrap();
        }
        Self { engine, server: Server::start(dist), client, runtime, _driver: driver }
    }

    pub fn visit(&self, url: &str) {
        self.runtime.block_on(self.client.goto("about:blank")).unwrap();
        self.runtime.block_on(self.client.goto(url)).unwrap();
    }

    pub fn visit_game(&self, url: &str) {
        self.visit(url);
        self.wait_for("game.dataset.state");
    }

    /// The stand-alone page.
    pub fn open(&self, query: &str) {
        self.visit_game(&self.server.url(PLAIN, &format!("?{query}")));
    }

    /// Somebody's own page, beside the game's files.
    pub fn host(&self, host: &str, body: &str) {
        let head = r#"<!doctype html><html lang="en"><meta charset="utf-8"><title>Course</title>"#;
        self.visit(&self.server.url(host, &self.server.publish(format!("{head}<body>{body}"))));
    }

    /// An element of an exact size, since a window cannot be made so small.
    pub fn open_sized(&self, (width, height): (u32, u32), attributes: &str) {
        let style = format!("position:absolute;top:0;left:0;width:{width}px;height:{height}px");
        self.host(
            PLAIN,
            &format!(r#"{EMBED}<vivarium-game style="{style}" {attributes}></vivarium-game>"#),
        );
        self.wait_for("game.dataset.state");
    }

    pub fn enter_frame(&self) {
        patiently(|| self.runtime.block_on(self.client.enter_frame(0)));
    }

    pub fn leave_frame(&self) {
        self.runtime.block_on(self.client.enter_parent_frame()).unwrap();
    }

    fn try_run(&self, statements: &str) -> Result<Value, String> {
        let script = format!("{PRELUDE}{statements}");
        self.runtime
            .block_on(self.client.execute(&script, Vec::new()))
            .map_err(|error| error.to_string())
    }

    pub fn run(&self, statements: &str) -> Value {
        self.try_run(statements).unwrap()
    }

    pub fn ask(&self, expression: &str) -> Value {
        self.run(&format!("return {expression}"))
    }

    /// Returns the expression's value, once it is one that counts as true.
    pub fn wait_for(&self, expression: &str) -> Value {
        patiently(|| match self.try_run(&format!("return ({expression}) || null"))? {
            Value::Null => Err(format!("still not true: {expression}")),
            value => Ok(value),
        })
    }

    /// Waits for the browser to have painted this many frames.
    pub fn frames(&self, count: u32) {
        self.run(&format!(
            "return (async () => {{ for (let n = 0; n < {count}; n++) await new Promise(requestAnimationFrame) }})()"
        ));
    }

    pub fn data(&self, name: &str) -> String {
        self.ask(&format!("game.dataset.{name}")).as_str().unwrap().into()
    }

    pub fn wait_for_state(&self, state: &str) {
        self.wait_for(&format!("game.dataset.state == '{state}'"));
    }

    /// What a part says, or for a field what it holds.
    pub fn text(&self, part: &str) -> String {
        let text = self.wait_for(&format!("$({part:?}).value || $({part:?}).textContent"));
        text.as_str().unwrap().into()
    }

    pub fn press<K: Into<char>>(&self, keys: impl IntoIterator<Item = K>) {
        let mut actions = KeyActions::new("keys".into());
        for value in keys.into_iter().map(Into::into) {
            actions = actions.then(KeyAction::Down { value }).then(KeyAction::Up { value });
        }
        self.runtime.block_on(self.client.perform_actions(actions)).unwrap();
    }

    /// Types a text, in which a line break is the Return key.
    pub fn type_text(&self, text: &str) {
        self.press(text.chars().map(|sign| if sign == '\n' { Key::Return.into() } else { sign }));
    }

    pub fn press_with(&self, held: Key, key: impl Into<char>) {
        let (held, key) = (held.into(), key.into());
        let strokes = [
            KeyAction::Down { value: held },
            KeyAction::Down { value: key },
            KeyAction::Up { value: key },
            KeyAction::Up { value: held },
        ];
        let actions = strokes.into_iter().fold(KeyActions::new("keys".into()), InputSource::then);
        self.runtime.block_on(self.client.perform_actions(actions)).unwrap();
    }

    /// The middle of an element, once it is in view.
    pub fn middle_of(&self, element: &str) -> Pixel {
        self.wait_for(element);
        let middle = self.run(&format!(
            "const it = {element}; it.scrollIntoView({{block: 'nearest'}});
             const box = it.getBoundingClientRect(); return [box.x + box.width / 2, box.y + box.height / 2]"
        ));
        serde_json::from_value(middle).unwrap()
    }

    pub fn click(&self, part: &str) {
        self.drag(&[self.middle_of(&format!("$({part:?})"))]);
    }

    /// Clicks in a picture of this size, so far from its middle.
    pub fn click_picture(&self, size: Point, offset: Point) {
        self.drag(&[self.pixel_in_picture(size, offset)]);
    }

    pub fn pixel_in_picture(&self, size: Point, offset: Point) -> Pixel {
        let (x, y) = self.middle_of("$('.board')");
        let scale = self.ask(&format!(
            "Math.min($('.board').offsetWidth / {}, $('.board').offsetHeight / {})",
            size.x, size.y
        ));
        (x + offset.x * scale.as_f64().unwrap(), y + offset.y * scale.as_f64().unwrap())
    }

    /// Presses the mouse at the first point and lets go at the last.
    pub fn drag(&self, points: &[Pixel]) {
        let actions = stroke(points).fold(MouseActions::new("mouse".into()), InputSource::then);
        self.runtime.block_on(self.client.perform_actions(actions)).unwrap();
    }

    /// WebKit's driver has no touch screen, so there the same pointer events come from the mouse.
    pub fn swipe(&self, points: &[Pixel]) {
        if self.engine == Engine::WebKit {
            return self.drag(points);
        }
        let actions = stroke(points).fold(TouchActions::new("finger".into()), InputSource::then);
        self.runtime.block_on(self.client.perform_actions(actions)).unwrap();
    }

    /// Performs WebDriver's own actions, for what the client has no words for: several fingers, or a wheel with a key.
    pub fn perform(&self, sources: Value) {
        self.runtime.block_on(self.client.issue_cmd(RawActions(sources))).unwrap();
        // Otherwise Chromium's driver keeps these fingers, and the next test's is not the first.
        self.runtime.block_on(self.client.release_actions()).unwrap();
    }

    /// Closes this tab and carries on in a new one.
    pub fn replace_tab(&self) {
        let tab = self.runtime.block_on(self.client.new_window(true)).unwrap();
        self.runtime.block_on(self.client.close_window()).unwrap();
        self.runtime.block_on(self.client.switch_to_window(tab.handle)).unwrap();
    }

    pub fn reload(&self) {
        self.runtime.block_on(self.client.refresh()).unwrap();
        self.wait_for("game.dataset.state");
    }

    /// How many of the board's pixels have exactly this colour.
    pub fn pixels_of(&self, [red, green, blue]: [u8; 3]) -> u64 {
        self.frames(3);
        let count = self.run(&format!(
            "const board = $('.board'), rgba = board.getContext('2d').getImageData(0, 0, board.width, board.height).data;
             return rgba.filter((_, i) => i % 4 == 0 && rgba[i] == {red} && rgba[i + 1] == {green} && rgba[i + 2] == {blue}).length"
        ));
        count.as_u64().unwrap()
    }
}

#[derive(Debug)]
struct RawActions(Value);

impl fantoccini::wd::WebDriverCompatibleCommand for RawActions {
    fn endpoint(
        &self,
        base: &url::Url,
        session: Option<&str>,
    ) -> Result<url::Url, url::ParseError> {
        base.join(&format!("session/{}/actions", session.unwrap_or_default()))
    }

    fn method_and_body(&self, _: &url::Url) -> (http::Method, Option<String>) {
        (http::Method::POST, Some(serde_json::json!({"actions": self.0}).to_string()))
    }
}

fn stroke(points: &[Pixel]) -> impl Iterator<Item = PointerAction> {
    let move_to =
        |&(x, y): &Pixel| PointerAction::MoveTo { duration: None, x: x.round(), y: y.round() };
    let start = [move_to(&points[0]), PointerAction::Down { button: 0 }];
    start
        .into_iter()
        .chain(points[1..].iter().map(move_to))
        .chain([PointerAction::Up { button: 0 }])
}

impl Drop for Page {
    fn drop(&mut self) {
        let _ = self.runtime.block_on(self.client.clone().close());
    }
}
