//! From asking for the page to its first board, over a modest link, beside the time that its bytes need.

use std::io::Write;
use std::time::Duration;

use flate2::Compression;
use flate2::write::GzEncoder;
use tiny_http::{Header, Response, Server};

use crate::page::Page;

/// A link of 10 Mbit/s.
const BYTES_A_SECOND: f64 = 1_250_000.0;
const LATENCY: Duration = Duration::from_millis(40);
const FILES: [(&str, &str); 3] = [
    ("index.html", "text/html"),
    ("embed.js", "text/javascript"),
    ("vivarium-web_bg.wasm", "application/wasm"),
];
const STOPWATCH: &str = "<head><script>(function look() {
    const root = document.querySelector('vivarium-game')?.shadowRoot;
    const board = (root?.querySelector('vivarium-game')?.shadowRoot ?? root)?.querySelector('.board');
    if (board?.hasAttribute('width')) window.painted = performance.now(); else requestAnimationFrame(look) })()</script>";

pub fn run(page: &Page) {
    let gzipped = FILES.map(|(name, _)| {
        let (bytes, mut encoder) = (
            std::fs::read(page.server.dist.join(name)).unwrap(),
            GzEncoder::new(Vec::new(), Compression::default()),
        );
        let bytes = if name == FILES[0].0 {
            String::from_utf8(bytes).unwrap().replacen("<head>", STOPWATCH, 1).into()
        } else {
            bytes
        };
        encoder.write_all(&bytes).unwrap();
        encoder.finish().unwrap()
    });
    let sizes = gzipped.each_ref().map(Vec::len);
    let server = Server::http("127.0.0.1:0").unwrap();
    let origin = format!("http://{}", server.server_addr());
    std::thread::spawn(move || serve(&server, &gzipped));
    println!("page            kB  first board, s  the link alone, s");
    for query in ["seed=1", "lesson=astar"] {
        let mut times = [(); 5].map(|()| {
            page.visit(&format!("{origin}/index.html?{query}"));
            page.wait_for("window.painted").as_f64().unwrap() / 1000.0
        });
        times.sort_by(f64::total_cmp);
        let link: Duration = sizes.iter().map(|&bytes| delay(bytes)).sum();
        println!(
            "{query:13} {:4} {:15.2} {:18.2}",
            sizes.iter().sum::<usize>() / 1000,
            times[2],
            link.as_secs_f64()
        );
    }
}

fn delay(bytes: usize) -> Duration {
    LATENCY + Duration::from_secs_f64(bytes as f64 / BYTES_A_SECOND)
}

/// Each file comes whole, when its last byte would have.
fn serve(server: &Server, gzipped: &[Vec<u8>]) {
    for request in server.incoming_requests() {
        let Some(file) = FILES.iter().position(|it| request.url()[1..].starts_with(it.0)) else {
            continue;
        };
        std::thread::sleep(delay(gzipped[file].len()));
        let headers = [
            ("Content-Type", FILES[file].1),
            ("Content-Encoding", "gzip"),
            ("Cache-Control", "no-store"),
        ];
        let add = |response: Response<_>, (name, value)| {
            response.with_header(Header::from_bytes(name, value).unwrap())
        };
        drop(
            request.respond(headers.into_iter().fold(Response::from_data(&gzipped[file][..]), add)),
        );
    }
}
