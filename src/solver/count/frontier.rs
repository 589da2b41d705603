//! The undecided cells that touch a number, grouped by the numbers that they touch.

use super::USUAL_GROUPS;
use crate::solver::grid::{PaddedCell, PaddedGrid};
use crate::solver::knowledge::Knowledge;

/// Up to eight indices: a cell has no more neighbours.
#[derive(Clone, Copy, Default)]
pub struct ShortList {
    len: u32,
    items: [u32; 8],
}

impl ShortList {
    pub fn push(&mut self, item: usize) {
        self.items[self.len as usize] = item as u32;
        self.len += 1;
    }

    pub fn len(&self) -> usize {
        self.len as usize
    }

    pub fn iter(&self) -> impl Iterator<Item = usize> + '_ {
        self.items[..self.len()].iter().map(|&item| item as usize)
    }
}

/// Cells that no number tells apart.
pub struct CellGroup {
    pub cells: ShortList,
    pub equations: ShortList,
}

/// A clue in terms of groups.
pub struct Equation {
    pub clue: PaddedCell,
    pub need: u8,
    pub cells: u8,
    pub groups: ShortList,
    /// While the graph is built: the cells not yet walked.
    pub cells_ahead: u8,
    /// While the graph is built: where its states keep this equation's need.
    pub slot: u8,
}

pub struct Frontier {
    pub groups: Vec<CellGroup>,
    pub equations: Vec<Equation>,
    /// How many cells the groups hold.
    pub cells: usize,
    /// By padded cell: one bit for each neighbour that is a clue on it. All zero between calls.
    touched_by: Vec<u8>,
    /// By padded cell: the index of the equation there, if there is one.
    equation_at: Vec<u32>,
}

impl Frontier {
    pub fn new(grid: &PaddedGrid) -> Self {
        let (touched_by, equation_at) = (vec![0; grid.len()], vec![0; grid.len()]);
        Self {
            groups: Vec::with_capacity(USUAL_GROUPS),
            equations: Vec::with_capacity(USUAL_GROUPS),
            cells: 0,
            touched_by,
            equation_at,
        }
    }

    pub fn gather(&mut self, knowledge: &Knowledge) {
        let grid = &knowledge.grid;
        self.groups.clear();
        self.equations.clear();
        self.cells = 0;
        for (cell, known) in knowledge.at.iter().enumerate().filter(|(_, known)| known.is_clue()) {
            let (mut sides, cells) = (known.undecided, known.undecided.count_ones() as u8);
            self.equation_at[cell] = self.equations.len() as u32;
            while sides != 0 {
                let side = sides.trailing_zeros() as usize;
                self.touched_by[grid.neighbour(cell, side)] |= 0x80 >> side;
                sides &= sides - 1;
            }
            let (need, groups) = (known.need as u8, ShortList::default());
            self.equations.push(Equation { clue: cell, need, cells, groups, cells_ahead: cells, slot: 0 });
        }
        for equation in 0..self.equations.len() {
            // A cell is met first from its first clue, and so are all the others of its group.
            let (clue, first_group) = (self.equations[equation].clue, self.groups.len());
            for cell in grid.among(clue, knowledge.at[clue].undecided) {
                let touched_by = std::mem::take(&mut self.touched_by[cell]);
                if touched_by != 0 {
                    self.add_cell(cell, grid.among(cell, touched_by), first_group);
                }
            }
        }
    }

    fn add_cell(&mut self, cell: PaddedCell, clues: impl Iterator<Item = PaddedCell>, first_group: usize) {
        let mut equations = ShortList::default();
        clues.for_each(|clue| equations.push(self.equation_at[clue] as usize));
        let is_same = |group: &CellGroup| {
            group.equations.len == equations.len && group.equations.iter().eq(equations.iter())
        };
        let index =
            first_group + self.groups[first_group..].iter().take_while(|group| !is_same(group)).count();
        if index == self.groups.len() {
            equations.iter().for_each(|equation| self.equations[equation].groups.push(index));
            self.groups.push(CellGroup { cells: ShortList::default(), equations });
        }
        self.groups[index].cells.push(cell);
        self.cells += 1;
    }
}
