//! The part of a position that an argument may use.

use super::lists::{filtered, sorted};
use crate::board::{Cell, Position, Seen};

/// A covered cell as an unknown: an index into [`Subproblem::cells`].
pub type Variable = usize;

/// What is known of each variable: whether it is a mine.
pub type Values = [Option<bool>];

/// That a variable is a mine, or that it is safe.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Claim(pub usize);

impl Claim {
    pub fn new(variable: Variable, is_mine: bool) -> Self {
        Self(variable * 2 + usize::from(is_mine))
    }

    pub fn variable(self) -> Variable {
        self.0 / 2
    }

    pub fn is_mine(self) -> bool {
        self.0 % 2 == 1
    }

    pub fn opposite(self) -> Self {
        Self(self.0 ^ 1)
    }

    pub fn holds(self, values: &Values) -> bool {
        values[self.variable()] == Some(self.is_mine())
    }
}

/// So many mines among these variables.
pub struct Clue {
    /// `None` for the mine total.
    pub cell: Option<Cell>,
    pub mines: i32,
    pub variables: Vec<Variable>,
}

impl Clue {
    /// The mines that it still needs, and its undecided variables.
    pub fn left(&self, values: &Values) -> (i32, i32) {
        self.variables.iter().fold((self.mines, 0), |(need, room), &variable| match values[variable] {
            Some(is_mine) => (need - i32::from(is_mine), room),
            None => (need, room + 1),
        })
    }
}

/// Some numbers of a position and the covered cells that they touch; with the mine total, every covered cell.
pub struct Subproblem<'a> {
    pub position: &'a Position,
    /// In ascending order.
    pub cells: Vec<Cell>,
    /// In the order given, and then the mine total if it is in use.
    pub clues: Vec<Clue>,
    /// The index of the mine total in `clues`.
    pub total: Option<usize>,
    /// By variable, the numbers that touch it.
    pub touching: Vec<Vec<usize>>,
    /// Whether steps that only prove flags right are kept from the player.
    folds: bool,
}

impl<'a> Subproblem<'a> {
    pub fn new(position: &'a Position, numbers: &[Cell], with_total: bool) -> Self {
        Self { folds: true, ..Self::net_of(position, numbers, with_total, &[]) }
    }

    /// With the ascending `flags` taken to be mines, for which each clue must have room.
    pub fn net_of(position: &'a Position, numbers: &[Cell], with_total: bool, flags: &[Cell]) -> Self {
        let is_open = |cell: &Cell| flags.binary_search(cell).is_err();
        let mut around: Vec<Vec<Cell>> = numbers.iter().map(|&cell| covered_around(position, cell)).collect();
        let flagged: Vec<usize> =
            around.iter_mut().map(|cells| cells.extract_if(.., |cell| !is_open(cell)).count()).collect();
        let cells = if with_total {
            (0..position.size().cells())
                .filter(|&cell| position.number(cell).is_none())
                .filter(is_open)
                .collect()
        } else {
            sorted(&around.concat())
        };
        let touching = vec![Vec::new(); cells.len()];
        let total = with_total.then_some(numbers.len());
        let mut subproblem = Self { position, cells, clues: Vec::new(), total, touching, folds: false };
        for ((&cell, mut variables), flagged) in numbers.iter().zip(around).zip(flagged) {
            for variable in &mut variables {
                *variable = subproblem.cells.partition_point(|&other| other < *variable);
                subproblem.touching[*variable].push(subproblem.clues.len());
            }
            let mines = position.number(cell).map_or(0, i32::from) - flagged as i32;
            subproblem.clues.push(Clue { cell: Some(cell), mines, variables });
        }
        if with_total {
            let variables = (0..subproblem.cells.len()).collect();
            subproblem.clues.push(Clue {
                cell: None,
                mines: (position.mines() - flags.len()) as i32,
                variables,
            });
        }
        subproblem
    }

    /// The index of every clue but the mine total.
    pub fn numbers(&self) -> Vec<usize> {
        (0..self.total.unwrap_or(self.clues.len())).collect()
    }

    pub fn claim(&self, cell: Cell, is_mine: bool) -> Option<Claim> {
        Some(Claim::new(self.cells.binary_search(&cell).ok()?, is_mine))
    }

    pub fn is_foldable(&self, claim: Claim) -> bool {
        self.folds && claim.is_mine() && self.position.seen()[self.cells[claim.variable()]] == Seen::Flag
    }

    /// Those of `clues` that have undecided variables, in sets that share none with each other.
    pub fn components(&self, clues: &[usize], values: &Values) -> Vec<Vec<usize>> {
        let mut waiting = vec![false; self.clues.len()];
        for &clue in clues {
            waiting[clue] = self.clues[clue].left(values).1 > 0;
        }
        let mut components = Vec::new();
        for &first in clues {
            if !std::mem::take(&mut waiting[first]) {
                continue;
            }
            let (mut component, mut done) = (vec![first], 0);
            while let Some(&clue) = component.get(done) {
                done += 1;
                for &variable in
                    self.clues[clue].variables.iter().filter(|&&variable| values[variable].is_none())
                {
                    for &other in &self.touching[variable] {
                        if std::mem::take(&mut waiting[other]) {
                            component.push(other);
                        }
                    }
                }
            }
            components.push(component);
        }
        components
    }
}

pub fn covered_around(position: &Position, cell: Cell) -> Vec<Cell> {
    each_covered_around(position, cell).collect()
}

fn each_covered_around(position: &Position, cell: Cell) -> impl Iterator<Item = Cell> {
    position.size().neighbours(cell).filter(|&near| position.number(near).is_none())
}

pub fn flags_around(position: &Position, cell: Cell) -> Vec<Cell> {
    position.size().neighbours(cell).filter(|&near| position.seen()[near] == Seen::Flag).collect()
}

pub fn all_flags(position: &Position) -> Vec<Cell> {
    (0..position.size().cells()).filter(|&cell| position.seen()[cell] == Seen::Flag).collect()
}

pub fn flagged(position: &Position, cells: &[Cell]) -> Vec<Cell> {
    filtered(cells, |cell| position.seen()[cell] == Seen::Flag)
}

/// Whether `cell` is a number that has only as many covered neighbours as mines.
pub fn is_full(position: &Position, cell: Cell) -> bool {
    position
        .number(cell)
        .is_some_and(|number| usize::from(number) == each_covered_around(position, cell).count())
}

/// The numbers with a covered neighbour that lie at most `reach` columns and rows from `centre`, in ascending order.
pub fn numbers_near(position: &Position, centre: Cell, reach: usize) -> Vec<Cell> {
    let [columns, rows] = position.size().lines_near(centre, reach).map(|lines| sorted(&lines));
    let mut numbers = Vec::new();
    for row in rows {
        for cell in columns.iter().map(|column| row * position.size().width() + column) {
            if position.number(cell).is_some() && each_covered_around(position, cell).next().is_some() {
                numbers.push(cell);
            }
        }
    }
    numbers
}

/// The square of the distance between two cells.
pub fn distance(position: &Position, from: Cell, to: Cell) -> usize {
    let (across, down) = position.size().gap(from, to);
    across.pow(2) + down.pow(2)
}
