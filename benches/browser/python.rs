//! How long Run takes to play a program's first tick, the first time and after an edit.

use crate::page::Page;

pub fn run(page: &Page) {
    page.open("edit=program&seed=1&ticks=30&speed=100");
    for run in 1..=5 {
        // Each run's program is new, and what it prints tells when it has started.
        let milliseconds = page.run(&format!(
            "const source = $('[name=source]');
             source.value += `\\nprint('run', {run})\\n`;
             source.dispatchEvent(new Event('input', {{bubbles: true}}));
             const start = performance.now();
             $('[name=try]').click();
             return (async () => {{
               while (!$('.console').textContent.includes('run {run}')) await new Promise(go => setTimeout(go, 5));
               return performance.now() - start }})()"
        ));
        println!("run {run}: {:.0} ms", milliseconds.as_f64().unwrap());
        page.wait_for_state("over");
    }
}
