//! Undo and redo.

const MOST_STEPS: usize = 200;
const MOST_BYTES: usize = 32_000_000;

pub struct History<T> {
    past: Vec<T>,
    future: Vec<T>,
}

impl<T> Default for History<T> {
    fn default() -> Self {
        Self { past: Vec::new(), future: Vec::new() }
    }
}

impl<T> History<T> {
    /// Keeps what is about to be changed. The larger it is, the fewer steps are kept.
    pub(super) fn record(&mut self, before: T, bytes: usize) {
        let kept = (MOST_BYTES / bytes.max(1)).min(MOST_STEPS);
        self.past.drain(..self.past.len().saturating_sub(kept));
        self.past.push(before);
        self.future.clear();
    }

    /// Whether there is a step to redo, or else to undo.
    pub fn can_go(&self, is_forward: bool) -> bool {
        !if is_forward { &self.future } else { &self.past }.is_empty()
    }

    /// Trades the present for the state one step away.
    pub(super) fn go(&mut self, is_forward: bool, now: T) -> Option<T> {
        let (from, to) = if is_forward {
            (&mut self.future, &mut self.past)
        } else {
            (&mut self.past, &mut self.future)
        };
        from.pop().inspect(|_| to.push(now))
    }
}
