//! The order into which MVF 0.97 and later shuffle the bits of a snapshot.

use libm::{cos, sin};

/// For each bit of a plain snapshot, the stored bit that holds it.
pub fn bit_order(key: u16, snapshot_bytes: usize) -> Vec<usize> {
    let labels = labels(key);
    let label = |bit: usize| labels[bit / 8] / 10_u32.pow(7 - bit as u32 % 8) % 10;
    let mut order = Vec::new();
    for digit in 0..10 {
        order.extend((0..8 * snapshot_bytes).filter(|&bit| label(bit) == digit));
    }
    order
}

/// For each stored byte, eight decimal digits: one for each bit, by which the bits are sorted.
fn labels(key: u16) -> [u32; 6] {
    let (root, shifted_root) = (f64::from(key).sqrt(), (f64::from(key) + 1000.0).sqrt());
    let waves = [
        cos((root + 1000.0).sqrt() + 1000.0),
        sin(shifted_root.sqrt()),
        cos((root + 1000.0).sqrt()),
        sin(root.sqrt() + 1000.0),
        cos((shifted_root + 1000.0).sqrt()),
        sin((shifted_root + 1000.0).sqrt()),
    ];
    waves.map(|wave| {
        let digits = (wave.abs() * 1e8 + 0.5) as u32;
        if digits < 100_000_000 { digits } else { digits / 10 }
    })
}
