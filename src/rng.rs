//! Seeds, and the random numbers that follow from them.

use fnv::FnvHasher;
use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};
use std::hash::Hasher;

/// A seed that no earlier game had, from the system's entropy.
///
/// # Errors
///
/// If the system has none.
pub fn fresh_seed() -> Result<String, getrandom::Error> {
    getrandom::u64().map(|number| number.to_string())
}

/// Random numbers that depend on the seed alone. `rand`'s own ranges and shuffles may change between
/// versions and word sizes, so only its raw generator is used.
pub(crate) struct SeededRng(Xoshiro256PlusPlus);

impl SeededRng {
    pub fn new(seed: &str) -> Self {
        let mut hasher = FnvHasher::default();
        hasher.write(seed.as_bytes());
        Self(Xoshiro256PlusPlus::seed_from_u64(hasher.finish()))
    }

    /// Each number in `0..bound` with exactly the same chance (Lemire's method).
    pub fn below(&mut self, bound: usize) -> usize {
        let bound = bound as u32;
        loop {
            let product = (self.0.next_u64() >> 32) * u64::from(bound);
            let fraction = product as u32;
            if fraction >= bound || fraction >= bound.wrapping_neg() % bound {
                return (product >> 32) as usize;
            }
        }
    }

    /// A number from 0 to just under 1, in steps of 2⁻⁵³.
    #[cfg(feature = "analysis")]
    pub fn fraction(&mut self) -> f64 {
        (self.0.next_u64() >> 11) as f64 / (1u64 << 53) as f64
    }

    /// Moves a uniform choice of `count` items to the front, and returns them.
    pub fn choose<'a, T>(&mut self, items: &'a mut [T], count: usize) -> &'a [T] {
        for place in 0..count {
            items.swap(place, place + self.below(items.len() - place));
        }
        &items[..count]
    }

    #[cfg(feature = "analysis")]
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        self.choose(items, items.len());
    }
}
