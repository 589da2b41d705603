//! A layout's openings and lone numbers, which together are its 3BV, and a board that is cleared with the mines known.

use crate::board::{Cell, Layout};

pub struct Openings {
    /// By cell, the opening that a 0 belongs to.
    pub of: Vec<Option<u32>>,
    /// By cell, whether it is a number that touches no 0.
    pub is_lone: Vec<bool>,
    /// A cell of each opening.
    pub firsts: Vec<Cell>,
}

impl Openings {
    pub fn of(layout: &Layout) -> Self {
        let size = layout.size();
        let mut is_lone: Vec<bool> = (0..size.cells()).map(|cell| layout.number(cell) > Some(0)).collect();
        let (mut of, mut firsts, mut waiting) = (vec![None; size.cells()], Vec::new(), Vec::new());
        for first in (0..size.cells()).filter(|&cell| layout.number(cell) == Some(0)) {
            if of[first].is_some() {
                continue;
            }
            of[first] = Some(firsts.len() as u32);
            firsts.push(first);
            waiting.push(first);
            while let Some(zero) = waiting.pop() {
                for near in size.neighbours(zero) {
                    is_lone[near] = false;
                    if layout.number(near) == Some(0) && of[near].is_none() {
                        of[near] = of[first];
                        waiting.push(near);
                    }
                }
            }
        }
        Self { of, is_lone, firsts }
    }
}

pub struct Clearing<'a> {
    layout: &'a Layout,
    /// By cell: open if it is safe, and flagged if it is a mine.
    pub is_done: Vec<bool>,
    /// The cells that were done, in order, until the caller takes them.
    pub changed: Vec<Cell>,
}

impl<'a> Clearing<'a> {
    pub fn new(layout: &'a Layout) -> Self {
        Self { layout, is_done: vec![false; layout.size().cells()], changed: Vec::new() }
    }

    /// Opens a safe cell, with its flood, or flags a mine. Returns whether that was still to do.
    pub fn settle(&mut self, cell: Cell) -> bool {
        let first = self.changed.len();
        self.mark(cell);
        let mut next = first;
        while let Some(&done) = self.changed.get(next) {
            next += 1;
            if self.layout.number(done) == Some(0) {
                self.layout.size().neighbours(done).for_each(|near| self.mark(near));
            }
        }
        next > first
    }

    fn mark(&mut self, cell: Cell) {
        if !std::mem::replace(&mut self.is_done[cell], true) {
            self.changed.push(cell);
        }
    }
}
