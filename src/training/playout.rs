//! A game played by logic on a small random board, which stops wherever there is something to find.

use crate::board::{Layout, Position, Seen, Size};
use crate::rng::SeededRng;
use crate::solver::count::Counter;
use crate::solver::knowledge::{CellState, Knowledge};

/// The easiest kind of reasoning that finds a safe cell.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Depth {
    Single,
    Pair,
    Deep,
}

pub struct Playout {
    pub layout: Layout,
    /// With a flag on each mine that was found before the latest stop.
    pub position: Position,
    knowledge: Knowledge,
    counter: Counter,
}

impl Playout {
    /// `None` if the board has no opening.
    pub fn new(size: Size, mines: usize, rng: &mut SeededRng) -> Option<Self> {
        let mut cells: Vec<_> = (0..size.cells()).collect();
        let layout = Layout::new(size, rng.choose(&mut cells, mines).iter().copied()).ok()?;
        cells.retain(|&cell| layout.number(cell) == Some(0));
        let first = *cells.get(rng.below(cells.len().max(1)))?;
        let position = Position::covering(&layout);
        let mut knowledge = Knowledge::as_seen(&position);
        knowledge.decide(knowledge.grid.pad(first), false);
        Some(Self { layout, position, counter: Counter::new(knowledge.grid), knowledge })
    }

    /// Opens the cells that the last stop found, and stops at the next that has one. `None` at the end of the game.
    pub fn advance(&mut self, rng: &mut SeededRng) -> Option<Depth> {
        loop {
            self.open_safe_cells();
            if self.has_safe_cell() {
                return Some(Depth::Single);
            }
            self.flag_mines();
            while self.knowledge.apply_all_pairs() {
                if self.has_safe_cell() {
                    return Some(Depth::Pair);
                }
            }
            let count = self.counter.count(&self.knowledge).ok()?;
            self.knowledge.apply_certainties(&count);
            if self.has_safe_cell() {
                return Some(Depth::Deep);
            }
            // A lucky guess.
            let Knowledge { grid, at, .. } = &self.knowledge;
            let mut lucky: Vec<_> = count.frontier.iter().map(|&(cell, _)| cell).collect();
            lucky.retain(|&cell| {
                at[cell].state == CellState::Undecided && !self.layout.is_mine(grid.unpad(cell))
            });
            self.knowledge.decide(*lucky.get(rng.below(lucky.len().max(1)))?, false);
        }
    }

    pub fn opened(&self) -> usize {
        self.position.seen().iter().filter(|seen| matches!(seen, Seen::Number(_))).count()
    }

    /// Whether numbers in a row or column still need these mines, with the flags taken as read.
    pub fn has_line(&self, needs: &[u8]) -> bool {
        let (size, seen) = (self.position.size(), self.position.seen());
        let need = |x, y| {
            let cell = size.cell(x, y).ok()?;
            let flags = size.neighbours(cell).filter(|&near| seen[near] == Seen::Flag).count();
            Some(self.position.number(cell)? - flags as u8)
        };
        let starts_at = |(x, y): (usize, usize), (across, down): (usize, usize)| {
            needs.iter().enumerate().all(|(at, &wanted)| need(x + at * across, y + at * down) == Some(wanted))
        };
        (0..size.cells()).any(|cell| [(1, 0), (0, 1)].into_iter().any(|way| starts_at(size.xy(cell), way)))
    }

    fn open_safe_cells(&mut self) {
        while let Some(padded) = self.knowledge.safe.pop() {
            let cell = self.knowledge.grid.unpad(padded);
            let number = self.layout.number(cell).unwrap_or_default();
            self.knowledge.show(padded, number as i8);
            self.position.set(cell, Seen::Number(number));
        }
    }

    fn flag_mines(&mut self) {
        for (cell, padded) in self.knowledge.grid.cells().enumerate() {
            if self.knowledge.at[padded].state == CellState::Mine {
                self.position.set(cell, Seen::Flag);
            }
        }
    }

    /// The numbers come from a real layout, so they never contradict each other.
    fn has_safe_cell(&mut self) -> bool {
        self.knowledge.apply_singles().is_ok() && !self.knowledge.safe.is_empty()
    }
}
