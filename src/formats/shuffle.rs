//! The order into which MVF 0.97 and later shuffle the bits of a snapshot.

use std::f64::consts::FRAC_PI_2;

/// For each bit of a plain snapshot, the stored bit that holds it.
pub fn bit_order(key: u16, snapshot_bytes: usize) -> Vec<usize> {
    let labels = labels(key, magnitude);
    let label = |bit: usize| labels[bit / 8] / 10_u32.pow(7 - bit as u32 % 8) % 10;
    let mut order = Vec::new();
    for digit in 0..10 {
        order.extend((0..8 * snapshot_bytes).filter(|&bit| label(bit) == digit));
    }
    order
}

#[derive(Clone, Copy, PartialEq)]
enum Wave {
    Sine,
    Cosine,
}

/// For each stored byte, eight decimal digits: one for each bit, by which the bits are sorted.
fn labels(key: u16, magnitude: fn(Wave, f64) -> f64) -> [u32; 6] {
    let (root, shifted_root) = (f64::from(key).sqrt(), (f64::from(key) + 1000.0).sqrt());
    let angles = [
        (Wave::Cosine, (root + 1000.0).sqrt() + 1000.0),
        (Wave::Sine, shifted_root.sqrt()),
        (Wave::Cosine, (root + 1000.0).sqrt()),
        (Wave::Sine, root.sqrt() + 1000.0),
        (Wave::Cosine, (shifted_root + 1000.0).sqrt()),
        (Wave::Sine, (shifted_root + 1000.0).sqrt()),
    ];
    angles.map(|(wave, angle)| {
        let digits = (magnitude(wave, angle) * 1e8 + 0.5) as u32;
        if digits < 100_000_000 { digits } else { digits / 10 }
    })
}

/// The absolute sine or cosine of a modest positive angle. The standard ones add 3 kB to the download.
fn magnitude(wave: Wave, angle: f64) -> f64 {
    // A quarter turn in two parts, of which the first is short enough to multiply exactly.
    const QUARTER: (f64, f64) = (1.570_796_326_734_125_6, 6.077_100_506_506_192e-11);
    let quarters = (angle / FRAC_PI_2 + 0.5) as u32;
    let rest = angle - f64::from(quarters) * QUARTER.0 - f64::from(quarters) * QUARTER.1;
    let is_sine = (wave == Wave::Sine) == quarters.is_multiple_of(2);
    let taylor = (1..=10).rfold(1.0, |sum, term| {
        let power = f64::from(2 * term + u32::from(is_sine));
        1.0 - sum * rest * rest / (power * (power - 1.0))
    });
    if is_sine { rest.abs() * taylor } else { taylor }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_key_gives_the_labels_that_the_standard_functions_give() {
        let standard =
            |wave, angle: f64| if wave == Wave::Sine { angle.sin().abs() } else { angle.cos().abs() };
        for key in 0..=u16::MAX {
            assert_eq!(labels(key, magnitude), labels(key, standard), "key {key}");
        }
    }
}
