//! How long twenty matches of training take, natively and in the page at full speed.

use std::task::Poll;

use vivarium::base::settings::Settings;
use vivarium::games::snake::learning::Training;
use vivarium::sim::program::NoPrograms;

use crate::milliseconds;
use crate::page::Page;

const ROUNDS: usize = 7;

/// Presses Train. Returns the time until it ends, the longest wait between two turns of the event loop, and
/// the file that was saved.
const TRAIN: &str = "let last = performance.now(), longest = 0; const start = last;
    setInterval(() => { longest = Math.max(longest, performance.now() - last); last = performance.now() }, 1);
    $('[name=train]').click();
    const saved = () => JSON.parse(localStorage[Object.keys(localStorage).find(it => it.includes('.work.'))]).versions.at(-1).text;
    return new Promise(done => new MutationObserver(() => game.dataset.state == 'over' && done([performance.now() - start, longest, saved()])).observe(game, {attributes: true}))";

pub fn run(page: &Page) {
    let mut rounds = [Vec::new(), Vec::new(), Vec::new()];
    for _ in 0..ROUNDS {
        let mut training = Training::read(&Settings::default()).unwrap();
        rounds[0].push(milliseconds(|| {
            while training.learnt.scores.len() < 20 {
                assert!(matches!(training.step(&NoPrograms), Poll::Ready(Ok(_))));
            }
        }));
        page.open("game=train&pace=full");
        page.run("localStorage.clear()");
        let (elapsed, longest, saved): (f64, f64, String) =
            serde_json::from_value(page.run(TRAIN)).unwrap();
        assert_eq!(saved, training.learnt.write());
        rounds[1].push(elapsed);
        rounds[2].push(longest);
    }
    for (name, mut times) in ["native", "Chromium", "longest wait"].into_iter().zip(rounds) {
        times.sort_by(f64::total_cmp);
        println!(
            "{name:13} median {:5.0} ms, at most {:5.0}",
            times[ROUNDS / 2],
            times[ROUNDS - 1]
        );
    }
}
