//! Sharing a command's work among the processor's cores.

use std::sync::atomic::{AtomicUsize, Ordering};

use rayon::prelude::*;

/// Does the jobs on all cores. If any fail, the error is that of the first, whichever core is quicker.
pub fn in_order<J: Sync, T: Send, E: Send>(
    jobs: &[J],
    work: impl Fn(&J) -> Result<T, E> + Sync,
) -> Result<Vec<T>, E> {
    let first_failed = AtomicUsize::new(usize::MAX);
    let attempt = |(place, job)| {
        let is_needed = place < first_failed.load(Ordering::Relaxed);
        is_needed.then(|| {
            work(job).inspect_err(|_| _ = first_failed.fetch_min(place, Ordering::Relaxed))
        })
    };
    let outcomes: Vec<Result<T, E>> = jobs.par_iter().enumerate().filter_map(attempt).collect();
    outcomes.into_iter().collect()
}
