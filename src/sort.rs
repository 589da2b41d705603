//! The crate's one sort, on a heap. Each type and key that the standard sort is used on adds 3.7 kB to the download.

use std::collections::BinaryHeap;

/// The items by rising `key` and then by their own value, each once.
pub fn sorted_by(items: &[usize], key: &dyn Fn(usize) -> usize) -> Vec<usize> {
    let mut keyed = items.iter().map(|&item| (key(item), item)).collect::<BinaryHeap<_>>().into_sorted_vec();
    keyed.dedup();
    keyed.iter().map(|&(_, item)| item).collect()
}

/// The items in ascending order, each once.
pub fn sorted(items: &[usize]) -> Vec<usize> {
    if items.is_sorted_by(|a, b| a < b) { items.to_vec() } else { sorted_by(items, &|_| 0) }
}
