//! Which numbers are chorded, and what changing that costs.
//!
//! A set of chords costs one click each, one for each mine that they touch, one for each connected group of chords and
//! openings, and one for each lone number that they neither hold nor touch.

use super::openings::Openings;
use crate::board::{Cell, Layout};
use crate::rng::SeededRng;

/// A search for a connection gives up after so many links. The cost may then be off, but never the clear.
const MAX_LINKS_FOLLOWED: usize = 600;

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

pub struct Chords {
    /// The numbers first.
    nodes: Vec<Node>,
    pub is_on: Vec<bool>,
    /// By cell, how many chords touch a mine or a lone number.
    touches: Vec<u8>,
    /// By node, the latest walk that reached it.
    reached_in: Vec<u32>,
    walk: u32,
    waiting: Vec<u32>,
    pub links_followed: usize,
}

impl Chords {
    pub fn new(layout: &Layout, openings: &Openings, numbers: &[Cell]) -> Self {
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

    pub fn links(&self, node: usize) -> impl Iterator<Item = usize> {
        self.nodes[node].links.iter().map(|&link| link as usize)
    }

    /// Returns what that cost.
    pub fn switch_all(&mut self, numbers: &[usize]) -> i32 {
        let mut sum = 0;
        for &node in numbers {
            sum += self.cost(node, i32::MAX).unwrap_or(0);
            self.switch(node);
        }
        sum
    }

    /// Switches a number or, if it is on, perhaps swaps it for a neighbour. Returns what that cost, which is 0 if it
    /// would have been more than `allowed` and so was not done.
    pub fn try_change(&mut self, node: usize, numbers: usize, allowed: i32, rng: &mut SeededRng) -> i32 {
        let links = &self.nodes[node].links;
        let other = self.is_on[node].then(|| links.get(rng.below(links.len() + 2))).flatten();
        let other = other.map(|&other| other as usize).filter(|&other| other < numbers && !self.is_on[other]);
        // Most swaps are seen to be too costly before anything is switched.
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

    pub fn switch(&mut self, node: usize) {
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
