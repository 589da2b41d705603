//! Measures a puzzle by playing it in rounds, always with the easiest kind of reasoning that finds something.

use super::draft::Draft;
use crate::board::{Cell, Layout, Position};
use crate::solver::SolveError;
use crate::solver::count::{Budget, Counter};
use crate::solver::knowledge::{CellState, Knowledge};

#[derive(Default)]
pub struct Rounds {
    /// Those that led to a safe cell. One that only finds mines is left out, so this never overstates.
    pub pair: usize,
    pub deep: usize,
    /// The cells that were open when single numbers first ran out. The puzzle starts there.
    pub start: Vec<Cell>,
    /// For each round, how many cells it opened, with those that single numbers then gave.
    pub yields: Vec<usize>,
    /// How many safe cells are still covered.
    pub left: usize,
    /// Whether it stopped at a count that was over the limit, and so may not be stuck.
    pub is_too_complex: bool,
}

/// Keeps its buffers from one play to the next.
pub struct Grader {
    covered: Knowledge,
    /// Where the last play ended.
    pub knowledge: Knowledge,
    counter: Counter,
    /// By padded cell.
    is_mine: Vec<bool>,
    most_deep_rounds: usize,
    /// What the count of one deep round may take.
    pub deep_round: Budget,
    /// What all further counts may take together.
    pub budget: Budget,
}

impl Grader {
    pub fn new(covered: &Position, most_deep_rounds: usize, deep_round: Budget) -> Self {
        let covered = Knowledge::as_seen(covered);
        let grid = covered.grid;
        Self {
            knowledge: covered.clone(),
            covered,
            counter: Counter::new(grid),
            is_mine: vec![false; grid.len()],
            most_deep_rounds,
            deep_round,
            budget: Budget(u64::MAX),
        }
    }

    /// For [`Grader::play_on`], with nothing open and no limit on rounds.
    pub fn of_layout(layout: &Layout, budget: Budget) -> Self {
        let mut grader = Self { budget, ..Self::new(&Position::covering(layout), usize::MAX, budget) };
        for cell in layout.mine_cells() {
            grader.is_mine[grader.covered.grid.pad(cell)] = true;
        }
        grader
    }

    /// Stops where it would take one deep round too many, or is no longer hopeful. With `flags_mines`, a deep round also
    /// keeps the mines that it proves in mind, as some players do.
    pub fn play(&mut self, draft: &Draft, is_hopeful: &dyn Fn(&Rounds) -> bool, flags_mines: bool) -> Rounds {
        let grid = self.covered.grid;
        self.knowledge.reset_to(&self.covered);
        for (cell, padded) in grid.cells().enumerate() {
            self.is_mine[padded] = draft.is_mine[cell];
            if draft.is_given[cell] {
                self.knowledge.decide(padded, false);
            }
        }
        self.play_rounds(is_hopeful, flags_mines)
    }

    /// Opens some more safe cells, and plays on as far as logic goes.
    pub fn play_on(&mut self, cells: &[Cell]) -> Rounds {
        for &cell in cells {
            if self.is_covered_and_safe(cell) {
                self.knowledge.decide(self.covered.grid.pad(cell), false);
            }
        }
        self.play_rounds(&|_| true, true)
    }

    pub fn is_covered_and_safe(&self, cell: Cell) -> bool {
        let cell = self.covered.grid.pad(cell);
        self.knowledge.at[cell].state == CellState::Undecided && !self.is_mine[cell]
    }

    fn play_rounds(&mut self, is_hopeful: &dyn Fn(&Rounds) -> bool, flags_mines: bool) -> Rounds {
        let start = self.open();
        let left = self.knowledge.safe_cells_left();
        let mut rounds = Rounds { start, left, ..Rounds::default() };
        while rounds.left > 0 && is_hopeful(&rounds) {
            if self.pair_round() {
                rounds.pair += 1;
            } else if rounds.deep == self.most_deep_rounds {
                break;
            } else {
                match self.deep_round(flags_mines) {
                    Ok(true) => rounds.deep += 1,
                    found => return Rounds { is_too_complex: found.is_err(), ..rounds },
                }
            }
            let opened = self.open().len();
            rounds.yields.push(opened);
            rounds.left -= opened;
        }
        rounds
    }

    /// Opens the cells that are known to be safe, and all that single numbers then give.
    fn open(&mut self) -> Vec<Cell> {
        let (grid, mut opened) = (self.covered.grid, Vec::new());
        while self.has_safe_cell() {
            while let Some(cell) = self.knowledge.safe.pop() {
                self.knowledge.show(cell, grid.count_around(cell, |near| self.is_mine[near]));
                opened.push(grid.unpad(cell));
            }
        }
        opened
    }

    /// The numbers come from a real layout, so they never contradict each other.
    fn has_safe_cell(&mut self) -> bool {
        self.knowledge.apply_singles().is_ok() && !self.knowledge.safe.is_empty()
    }

    fn pair_round(&mut self) -> bool {
        while self.knowledge.apply_all_pairs() {
            if self.has_safe_cell() {
                return true;
            }
        }
        false
    }

    fn deep_round(&mut self, flags_mines: bool) -> Result<bool, SolveError> {
        let (knowledge, allowed) = (&mut self.knowledge, self.deep_round.0.min(self.budget.0));
        self.counter.budget = Budget(allowed);
        let count = self.counter.count(knowledge);
        self.budget.0 -= allowed - self.counter.budget.0;
        for (cell, is_mine) in knowledge.certainties(&count?) {
            if flags_mines || !is_mine {
                knowledge.decide(cell, is_mine);
            }
        }
        Ok(!knowledge.safe.is_empty())
    }
}
