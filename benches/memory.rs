//! What a timeline holds on the heap. Counting slows allocation, so this is apart from `speed`.

use std::alloc::System;

use stats_alloc::{INSTRUMENTED_SYSTEM, Region, StatsAlloc};
use vivarium::games::snake::{Match, Setup};
use vivarium::sim::Timeline;

#[global_allocator]
static ALLOCATOR: &StatsAlloc<System> = &INSTRUMENTED_SYSTEM;

fn main() {
    println!("\n## memory\n  ticks  snapshots       kB");
    for ticks in [360, 10_000, 100_000] {
        let region = Region::new(ALLOCATOR);
        let mut timeline = Timeline::new(Match::new(Setup { seed: 1, ticks, ..Setup::default() }));
        timeline.seek(ticks);
        let held = region.change().bytes_allocated - region.change().bytes_deallocated;
        println!("{ticks:7} {:10} {:8}", timeline.snapshots(), held / 1000);
    }
}
