//! Searches for the numbers to chord, by rounds of simulated annealing.

use super::chords::Chords;
use super::openings::Openings;
use crate::board::{Cell, Layout};
use crate::rng::SeededRng;

const MAX_STEPS: usize = 1_200_000;
const STEPS_A_NUMBER: usize = 3500;
const STEPS_A_NUMBER_A_ROUND: usize = 300;
const TEMPERATURES: (f64, f64) = (0.28, 0.1);
/// With fewer steps for each number, a hot start would lose more than there is time to win back.
const LEAST_STEPS_TO_MELT: usize = 100;
const STAGES: usize = 50;
const MAX_LINKS_IN_ALL: usize = 100_000_000;

/// Improves `is_chorded`, which goes by cell.
pub fn anneal(layout: &Layout, openings: &Openings, is_chorded: &mut [bool]) {
    let numbers: Vec<Cell> = (0..is_chorded.len()).filter(|&cell| layout.number(cell) > Some(0)).collect();
    let mut chords = Chords::new(layout, openings, &numbers);
    (0..numbers.len()).filter(|&node| is_chorded[numbers[node]]).for_each(|node| chords.switch(node));
    let steps = MAX_STEPS.min(STEPS_A_NUMBER * numbers.len());
    let rounds = (steps / (STEPS_A_NUMBER_A_ROUND * numbers.len()).max(1)).max(1);
    let hottest = if steps < LEAST_STEPS_TO_MELT * numbers.len() { TEMPERATURES.1 } else { TEMPERATURES.0 };
    let rng = &mut SeededRng::new("shortest clear");
    for _ in 0..rounds {
        let before = chords.is_on.clone();
        let cost = cool(&mut chords, numbers.len(), steps / rounds, hottest, rng);
        keep_better_parts(&mut chords, &before, cost);
    }
    numbers.into_iter().zip(chords.is_on).for_each(|(cell, is_on)| is_chorded[cell] = is_on);
}

/// Melts the chords and lets them set again. Returns what that added to the clicks.
fn cool(chords: &mut Chords, numbers: usize, steps: usize, hottest: f64, rng: &mut SeededRng) -> i32 {
    let mut cost = 0;
    for stage in 0..STAGES {
        if chords.links_followed > MAX_LINKS_IN_ALL {
            break;
        }
        let temperature = hottest + (TEMPERATURES.1 - hottest) * stage as f64 / (STAGES - 1) as f64;
        let chance_of_one_more = libm::exp(-1.0 / temperature);
        for step in 0..steps / STAGES {
            let (mut allowed, mut draw) = (0, rng.fraction());
            while draw < chance_of_one_more && allowed < 8 {
                (allowed, draw) = (allowed + 1, draw / chance_of_one_more);
            }
            cost += chords.try_change((stage * (steps / STAGES) + step) % numbers, numbers, allowed, rng);
        }
    }
    cost
}

/// Two clears differ in separate parts of the board, and neither is the better in all of them. This goes back to
/// the one `before` wherever that saves clicks, and everywhere if this one would still cost more.
fn keep_better_parts(chords: &mut Chords, before: &[bool], mut cost: i32) {
    let mut is_left: Vec<bool> = chords.is_on.iter().zip(before).map(|(now, before)| now != before).collect();
    let mut kept = Vec::new();
    for first in 0..is_left.len() {
        let mut part: Vec<usize> = std::mem::take(&mut is_left[first]).then_some(first).into_iter().collect();
        let mut next = 0;
        while let Some(&node) = part.get(next) {
            // An opening has no links of its own, so a part does not spread through it.
            let near = chords.links(node).flat_map(|link| chords.links(link).chain([link]));
            part.extend(near.filter(|&other| std::mem::take(&mut is_left[other])));
            next += 1;
        }
        let change = chords.switch_all(&part);
        if change < 0 {
            cost += change;
        } else {
            chords.switch_all(&part);
            kept.extend(part);
        }
    }
    if cost > 0 {
        chords.switch_all(&kept);
    }
}
