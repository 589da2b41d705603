//! Searches for the numbers to chord, by rounds of simulated annealing.
//!
//! A set of chords costs one click each, one for each mine that they touch, one for each connected group of chords and
//! openings, and one for each lone number that they neither hold nor touch.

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
/// A search for a connection gives up after so many links. The cost may then be off, but never the clear.
const MAX_LINKS_FOLLOWED: usize = 600;
const MAX_LINKS_IN_ALL: usize = 100_000_000;

/// A number or an opening.
#[derive(Default)]
struct Node {
    links: Vec<u32>,
    /// Those of its links that are on.
    live_links: Vec<u32>,
    mines: Vec<u32>,
    /// Those that chording it opens, itself included.
    lone_numbers: Vec<u32>,
}

struct Search {
    /// The numbers first.
    nodes: Vec<Node>,
    is_on: Vec<bool>,
    /// By cell, how many chords touch a mine or a lone number.
    touches: Vec<u8>,
    /// By node, the latest walk that reached it.
    reached_in: Vec<u32>,
    walk: u32,
    waiting: Vec<u32>,
    links_followed: usize,
}

/// Improves `is_chorded`, which goes by cell.
pub fn anneal(layout: &Layout, openings: &Openings, is_chorded: &mut [bool]) {
    let numbers: Vec<Cell> = (0..is_chorded.len()).filter(|&cell| layout.number(cell) > Some(0)).collect();
    let mut search = Search::new(layout, openings, &numbers);
    (0..numbers.len()).filter(|&node| is_chorded[numbers[node]]).for_each(|node| search.switch(node));
    let steps = MAX_STEPS.min(STEPS_A_NUMBER * numbers.len());
    let rounds = (steps / (STEPS_A_NUMBER_A_ROUND * numbers.len()).max(1)).max(1);
    let hottest = if steps < LEAST_STEPS_TO_MELT * numbers.len() { TEMPERATURES.1 } else { TEMPERATURES.0 };
    let rng = &mut SeededRng::new("shortest clear");
    for _ in 0..rounds {
        let before = search.is_on.clone();
        let cost = search.cool(numbers.len(), steps / rounds, hottest, rng);
        search.keep_better_parts(&before, cost);
    }
    numbers.into_iter().zip(search.is_on).for_each(|(cell, is_on)| is_chorded[cell] = is_on);
}

/// By products alone, which unlike `exp` give the same on every device.
fn exp_of_minus(x: f64) -> f64 {
    (0..10).fold(1.0 - x / 1024.0, |power, _| power * power)
}

impl Search {
    fn new(layout: &Layout, openings: &Openings, numbers: &[Cell]) -> Self {
        let size = layout.size();
        let mut node_of: Vec<_> =
            openings.of.iter().map(|of| of.map(|opening| numbers.len() as u32 + opening)).collect();
        numbers.iter().enumerate().for_each(|(node, &cell)| node_of[cell] = Some(node as u32));
        let mut nodes: Vec<Node> =
            (0..numbers.len() + openings.firsts.len()).map(|_| Node::default()).collect();
        for (node, &cell) in numbers.iter().enumerate() {
            for near in size.neighbours(cell).chain([cell]) {
                if openings.is_lone[near] {
                    nodes[node].lone_numbers.push(near as u32);
                }
                match node_of[near] {
                    None => nodes[node].mines.push(near as u32),
                    Some(other) if near == cell || nodes[node].links.contains(&other) => {}
                    Some(other) => {
                        nodes[node].links.push(other);
                        if other as usize >= numbers.len() {
                            nodes[node].live_links.push(other);
                        }
                    }
                }
            }
        }
        Self {
            is_on: (0..nodes.len()).map(|node| node >= numbers.len()).collect(),
            touches: vec![0; size.cells()],
            reached_in: vec![0; nodes.len()],
            nodes,
            walk: 0,
            waiting: Vec::new(),
            links_followed: 0,
        }
    }

    /// Melts the chords and lets them set again. Returns what that added to the clicks.
    fn cool(&mut self, numbers: usize, steps: usize, hottest: f64, rng: &mut SeededRng) -> i32 {
        let mut cost = 0;
        for stage in 0..STAGES {
            if self.links_followed > MAX_LINKS_IN_ALL {
                break;
            }
            let temperature = hottest + (TEMPERATURES.1 - hottest) * stage as f64 / (STAGES - 1) as f64;
            let chance_of_one_more = exp_of_minus(1.0 / temperature);
            for step in 0..steps / STAGES {
                let (mut allowed, mut draw) = (0, rng.fraction());
                while draw < chance_of_one_more && allowed < 8 {
                    (allowed, draw) = (allowed + 1, draw / chance_of_one_more);
                }
                cost += self.try_change((stage * (steps / STAGES) + step) % numbers, numbers, allowed, rng);
            }
        }
        cost
    }

    /// Two clears differ in separate parts of the board, and neither is the better in all of them. This goes back to
    /// the one `before` wherever that saves clicks, and everywhere if this one would still cost more.
    fn keep_better_parts(&mut self, before: &[bool], mut cost: i32) {
        let mut is_left: Vec<bool> =
            self.is_on.iter().zip(before).map(|(now, before)| now != before).collect();
        let mut kept = Vec::new();
        for first in 0..is_left.len() {
            let mut part: Vec<usize> =
                std::mem::take(&mut is_left[first]).then_some(first).into_iter().collect();
            let mut next = 0;
            while let Some(&node) = part.get(next) {
                // An opening has no links of its own, so a part does not spread through it.
                let links = |node: usize| self.nodes[node].links.iter().map(|&link| link as usize);
                let near = links(node).flat_map(|link| links(link).chain([link]));
                part.extend(near.filter(|&other| std::mem::take(&mut is_left[other])));
                next += 1;
            }
            let change = self.switch_all(&part);
            if change < 0 {
                cost += change;
            } else {
                self.switch_all(&part);
                kept.extend(part);
            }
        }
        if cost > 0 {
            self.switch_all(&kept);
        }
    }

    /// Returns what that cost.
    fn switch_all(&mut self, numbers: &[usize]) -> i32 {
        let mut sum = 0;
        for &node in numbers {
            sum += self.cost(node, i32::MAX).unwrap_or(0);
            self.switch(node);
        }
        sum
    }

    /// Switches a number or, if it is on, perhaps swaps it for a neighbour. Returns what that cost, which is 0 if it
    /// would have been more than `allowed` and so was not done.
    fn try_change(&mut self, node: usize, numbers: usize, allowed: i32, rng: &mut SeededRng) -> i32 {
        let links = &self.nodes[node].links;
        let other = self.is_on[node].then(|| links.get(rng.below(links.len() + 2))).flatten();
        let other = other.map(|&other| other as usize).filter(|&other| other < numbers && !self.is_on[other]);
        // Most swaps are seen to be too dear before anything is switched.
        let spare = other.map_or(0, |other| self.most_saved_by_swap(node, other));
        let Some(cost) = self.cost(node, allowed + spare) else { return 0 };
        self.switch(node);
        let Some(other) = other else { return cost };
        let Some(further) = self.cost(other, allowed - cost) else {
            self.switch(node);
            return 0;
        };
        self.switch(other);
        cost + further
    }

    /// At most what switching `other` on would save, once `node` is off.
    fn most_saved_by_swap(&self, node: usize, other: usize) -> i32 {
        let (Node { live_links, mines, lone_numbers, .. }, leaving) = (&self.nodes[other], &self.nodes[node]);
        let untouched = |cells: &[u32], its: &[u32]| {
            let is_untouched = |cell: &&u32| match self.touches[**cell as usize] {
                0 => true,
                touches => touches == 1 && its.contains(cell),
            };
            cells.iter().filter(is_untouched).count() as i32
        };
        untouched(lone_numbers, &leaving.lone_numbers) - untouched(mines, &leaving.mines) - 2
            + (live_links.len() as i32 - 1)
    }

    /// What switching a number would add to the clicks, unless that is more than `allowed`.
    fn cost(&mut self, node: usize, allowed: i32) -> Option<i32> {
        let (Node { live_links, mines, lone_numbers, .. }, is_on) = (&self.nodes[node], self.is_on[node]);
        let only_its = |cells: &[u32]| {
            cells.iter().filter(|&&cell| self.touches[cell as usize] == u8::from(is_on)).count() as i32
        };
        // Of having it, if it joined nothing: its chord, its own first click, and its flags, less what it opens.
        let alone = 2 + only_its(mines) - only_its(lone_numbers);
        let linked = live_links.len() as i32;
        let least = if is_on { linked.min(1) - alone } else { alone - linked.min(4) };
        if least > allowed {
            return None;
        }
        let groups = if linked < 2 { linked } else { self.groups_around(node) };
        Some(if is_on { groups - alone } else { alone - groups }).filter(|&cost| cost <= allowed)
    }

    /// How many groups a node touches, when it is left out itself.
    fn groups_around(&mut self, node: usize) -> i32 {
        let Self { nodes, reached_in, waiting, .. } = self;
        self.walk += 2;
        let (wanted, reached) = (self.walk - 1, self.walk);
        let (mut groups, mut left, mut followed) = (0, 0, 0);
        for &other in &nodes[node].live_links {
            reached_in[other as usize] = wanted;
            left += 1;
        }
        reached_in[node] = reached;
        for &start in &nodes[node].live_links {
            if reached_in[start as usize] != wanted {
                continue;
            }
            (groups, left, reached_in[start as usize]) = (groups + 1, left - 1, reached);
            waiting.clear();
            waiting.push(start);
            let mut next = 0;
            while left > 0 && next < waiting.len() && followed < MAX_LINKS_FOLLOWED {
                let links = &nodes[waiting[next] as usize].live_links;
                for &other in links.iter().take(MAX_LINKS_FOLLOWED) {
                    if reached_in[other as usize] != reached {
                        left -= i32::from(reached_in[other as usize] == wanted);
                        reached_in[other as usize] = reached;
                        waiting.push(other);
                    }
                }
                (next, followed) = (next + 1, followed + links.len().min(MAX_LINKS_FOLLOWED));
            }
        }
        self.links_followed += followed;
        groups
    }

    fn switch(&mut self, node: usize) {
        self.is_on[node] ^= true;
        for at in 0..self.nodes[node].links.len() {
            let other = self.nodes[node].links[at] as usize;
            let live = &mut self.nodes[other].live_links;
            if self.is_on[node] {
                live.push(node as u32);
            } else if let Some(place) = live.iter().position(|&one| one as usize == node) {
                live.swap_remove(place);
            }
        }
        let change = if self.is_on[node] { 1 } else { -1 };
        for &cell in self.nodes[node].mines.iter().chain(&self.nodes[node].lone_numbers) {
            self.touches[cell as usize] = self.touches[cell as usize].wrapping_add_signed(change);
        }
    }
}
