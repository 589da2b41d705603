//! The limit on work, and the one queue that this module sorts with.

use std::{cmp::Reverse, collections::BinaryHeap};

/// The work that each stage of a search may take.
pub const STAGE: u64 = 10_000_000;

/// Counts steps of roughly ten nanoseconds each.
#[derive(Default)]
pub struct Work {
    pub spent: u64,
    limit: u64,
}

impl Work {
    /// Starts a stage with its own allowance, so that one which fails does not starve the next.
    pub fn allow(&mut self, steps: u64) {
        self.limit = self.spent + steps;
    }

    /// `None` once the stage has used its allowance.
    pub fn spend(&mut self, steps: usize) -> Option<()> {
        self.spent += steps as u64;
        (self.spent <= self.limit).then_some(())
    }
}

/// Hands out triples, lowest first. Every ordering here uses it, since each kind of sort is compiled
/// anew, and adds over 1 kB to the download.
#[derive(Default)]
pub struct Queue(BinaryHeap<Reverse<[usize; 3]>>);

impl Queue {
    pub fn push(&mut self, item: [usize; 3]) {
        self.0.push(Reverse(item));
    }
}

impl Iterator for Queue {
    type Item = [usize; 3];

    fn next(&mut self) -> Option<[usize; 3]> {
        self.0.pop().map(|item| item.0)
    }
}

/// The items by rising `key`, each once.
pub fn sorted_by(items: &[usize], key: &dyn Fn(usize) -> usize) -> Vec<usize> {
    let mut queue = Queue::default();
    for &item in items {
        queue.push([key(item), item, 0]);
    }
    let mut sorted = Vec::new();
    for [_, item, _] in queue {
        if sorted.last() != Some(&item) {
            sorted.push(item);
        }
    }
    sorted
}

/// The items in ascending order, each once.
pub fn sorted(items: &[usize]) -> Vec<usize> {
    if items.is_sorted_by(|a, b| a < b) { items.to_vec() } else { sorted_by(items, &|_| 0) }
}
