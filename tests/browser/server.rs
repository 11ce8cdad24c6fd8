//! A web host for `dist/` and the tests' own pages. The first part of a path says how it behaves.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::sync::{Arc, Mutex};

use tiny_http::{Header, Request, Response};

pub const PLAIN: &str = "~ada";
pub const OCTET_STREAM: &str = "octet-stream";
pub const STRICT: &str = "strict";
pub const NO_WASM: &str = "no-wasm";

/// Serves each page through [`watched`].
pub const WATCHED: &str = "watched";

/// Makes a page list in `window.errors` all that would be red in its console.
pub fn watched(html: &[u8]) -> String {
    let spy = "<head><script>window.errors = []; console.error = text => errors.push(`${text}`);
        for (const type of ['error', 'unhandledrejection'])
          addEventListener(type, event => errors.push(`${event.message ?? event.reason ?? event.target.outerHTML}`), true)</script>";
    String::from_utf8_lossy(html).replacen("<head>", spy, 1)
}

type Pages = Arc<Mutex<BTreeMap<String, String>>>;

pub struct Server {
    pub dist: PathBuf,
    origin: String,
    pages: Pages,
    requests: Arc<Mutex<Vec<String>>>,
}

impl Server {
    pub fn start(dist: PathBuf) -> Self {
        let server = tiny_http::Server::http("127.0.0.1:0").unwrap();
        let origin = format!("http://{}", server.server_addr());
        let this = Self { dist, origin, pages: Pages::default(), requests: Arc::default() };
        let (dist, pages, requests) =
            (this.dist.clone(), this.pages.clone(), this.requests.clone());
        std::thread::spawn(move || {
            for request in server.incoming_requests() {
                requests.lock().unwrap().push(request.url().into());
                answer(request, &dist, &pages);
            }
        });
        this
    }

    pub fn url(&self, host: &str, path: &str) -> String {
        format!("{}/{host}/{path}", self.origin)
    }

    pub fn has_been_asked_for(&self, path: &str) -> bool {
        self.requests.lock().unwrap().iter().any(|url| url.ends_with(path))
    }

    /// Puts a page beside the game's files, and returns its name.
    pub fn publish(&self, html: String) -> String {
        let mut pages = self.pages.lock().unwrap();
        let name = format!("page-{}.html", pages.len());
        pages.insert(name.clone(), html);
        name
    }
}

fn answer(request: Request, dist: &std::path::Path, pages: &Pages) {
    let url = request.url().split('?').next().unwrap_or_default().to_owned();
    let (host, path) = url[1..].split_once('/').unwrap_or_default();
    let path = if path.is_empty() { "index.html" } else { path };
    let page = pages.lock().unwrap().get(path).cloned();
    let Some(body) = page.map(String::into_bytes).or_else(|| std::fs::read(dist.join(path)).ok())
    else {
        return drop(request.respond(Response::empty(404)));
    };
    let kind = match path.rsplit('.').next() {
        Some("html") => "text/html",
        Some("css") => "text/css",
        Some("js") => "text/javascript",
        Some("wasm") if host != OCTET_STREAM => "application/wasm",
        _ => "application/octet-stream",
    };
    let policy = match host {
        STRICT => Some("script-src 'self' 'wasm-unsafe-eval'"),
        NO_WASM => Some("script-src 'self'"),
        _ => None,
    };
    let body =
        if host == WATCHED && kind == "text/html" { watched(&body).into_bytes() } else { body };
    let header = |name, value| Header::from_bytes(name, value).unwrap();
    let mut response = Response::from_data(body).with_header(header("Content-Type", kind));
    if let Some(policy) = policy {
        response.add_header(header("Content-Security-Policy", policy));
    }
    drop(request.respond(response));
}
