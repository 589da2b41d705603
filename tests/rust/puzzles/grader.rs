//! Plays a puzzle in the rounds of `docs/puzzles.md`. It uses no logic of the crate: one bit a cell, and plain search.

use crate::common;
use minesweeper::board::Size;

type Cells = u128;

#[derive(Debug, Default, PartialEq, Eq)]
pub struct Grade {
    pub pair: usize,
    pub deep: usize,
    pub is_finished: bool,
    /// The cells that single numbers give before the first round, and after the last with that round's own.
    pub head: u32,
    pub tail: u32,
    /// The cells that are open at the end.
    pub open: u32,
}

pub struct Board {
    around: Vec<Cells>,
    mines: Cells,
    open: Cells,
    flags: Cells,
}

fn each(cells: Cells) -> impl Iterator<Item = usize> {
    (0..128).filter(move |cell| cells >> cell & 1 == 1)
}

impl Board {
    pub fn new(size: Size, mines: &[usize], opened: &[usize]) -> Self {
        let set = |cells: &[usize]| cells.iter().map(|cell| 1 << cell).sum();
        let around = (0..size.cells()).map(|cell| set(&common::around(size, cell))).collect();
        Self { around, mines: set(mines), open: set(opened), flags: 0 }
    }

    fn undecided(&self) -> Cells {
        ((1 << self.around.len()) - 1) & !self.open & !self.flags
    }

    /// For each number, its undecided neighbours and how many of them are mines.
    fn clues(&self) -> Vec<(Cells, u32)> {
        let clues = each(self.open).map(|cell| self.around[cell] & self.undecided());
        clues.filter(|&cells| cells != 0).map(|cells| (cells, (cells & self.mines).count_ones())).collect()
    }

    /// Says whether anything was new.
    fn decide(&mut self, safe: Cells, mines: Cells) -> bool {
        assert_eq!((safe & self.mines, mines & !self.mines), (0, 0), "a deduction is wrong");
        self.open |= safe;
        self.flags |= mines;
        safe | mines != 0
    }

    fn single_round(&mut self) -> bool {
        let (mut safe, mut mines) = (0, 0);
        for (cells, need) in self.clues() {
            safe |= if need == 0 { cells } else { 0 };
            mines |= if need == cells.count_ones() { cells } else { 0 };
        }
        self.decide(safe, mines)
    }

    fn pair_round(&mut self) -> bool {
        let (clues, mut safe, mut mines) = (self.clues(), 0, 0);
        for &(a, a_needs) in &clues {
            for &(b, b_needs) in &clues {
                if a & b != 0 && a_needs == b_needs + (a & !b).count_ones() {
                    mines |= a & !b;
                    safe |= b & !a;
                }
            }
        }
        self.decide(safe, mines)
    }

    /// The undecided cells that are safe in every layout, or with `are_mines` those that are mines in every one.
    pub fn certain(&self, are_mines: bool) -> Cells {
        let mut clues = self.clues();
        clues.push((self.undecided(), (self.undecided() & self.mines).count_ones()));
        let can_be_otherwise = |&cell: &usize| {
            let (mines, safe) = if are_mines { (0, 1 << cell) } else { (1 << cell, 0) };
            has_layout(&clues, mines, safe)
        };
        each(self.undecided()).filter(|cell| !can_be_otherwise(cell)).map(|cell| 1 << cell).sum()
    }

    /// `flags_mines` is whether a deep round also keeps in mind the mines that it proves.
    pub fn grade(mut self, flags_mines: bool) -> Grade {
        let mut grade = Grade::default();
        let mut before = self.open;
        loop {
            while self.single_round() {}
            grade.tail = (self.open & !before).count_ones();
            if grade.pair + grade.deep == 0 {
                grade.head = grade.tail;
            }
            (before, grade.open) = (self.open, self.open.count_ones());
            if self.undecided() & !self.mines == 0 {
                return Grade { is_finished: true, ..grade };
            }
            if self.pair_round() {
                grade.pair += 1;
                continue;
            }
            let (safe, mines) = (self.certain(false), if flags_mines { self.certain(true) } else { 0 });
            if safe == 0 {
                return grade;
            }
            self.decide(safe, mines);
            grade.deep += 1;
        }
    }
}

/// Whether the clues can all be met with these cells so. It goes on at the clue with the fewest cells left.
fn has_layout(clues: &[(Cells, u32)], mines: Cells, safe: Cells) -> bool {
    let is_broken = |&(cells, need): &(Cells, u32)| {
        (cells & mines).count_ones() > need || (cells & !safe).count_ones() < need
    };
    if clues.iter().any(is_broken) {
        return false;
    }
    let left = clues.iter().map(|(cells, _)| cells & !mines & !safe).filter(|&cells| cells != 0);
    let Some(cells) = left.min_by_key(|cells| cells.count_ones()) else { return true };
    let cell = 1 << cells.trailing_zeros();
    has_layout(clues, mines, safe | cell) || has_layout(clues, mines | cell, safe)
}

#[test]
fn the_grader_tells_the_kinds_of_round_apart() {
    let graded = |width, height, mines: &[usize], opened: &[usize]| {
        let Grade { pair, deep, is_finished, .. } =
            Board::new(Size::new(width, height).unwrap(), mines, opened).grade(false);
        (pair, deep, is_finished)
    };
    assert_eq!(graded(4, 1, &[3], &[0]), (0, 0, true), "single numbers");
    assert_eq!(graded(3, 2, &[0, 2], &[3, 4, 5]), (1, 0, true), "1-2-1");
    assert_eq!(graded(4, 1, &[0], &[1]), (0, 1, true), "only the total shows that the last cell is safe");
    assert_eq!(graded(2, 2, &[0], &[2, 3]), (0, 0, false), "a 50/50");
}
