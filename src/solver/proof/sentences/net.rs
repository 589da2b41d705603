//! Numbers as the player reads them: net of the cells that are known.

use super::sentence::Phrase;
use crate::board::{Cell, Position};
use crate::solver::proof::lists::{count, joined, within, without};
use crate::solver::proof::subproblem::flags_around;
use crate::solver::{Comparison, Constraint};

/// A number, or the mine total, net of what is known.
#[derive(Default)]
pub struct NetClue {
    /// `None` for the mine total.
    pub cell: Option<Cell>,
    /// What it shows.
    pub number: i32,
    /// The mines that it still needs among its `undecided` cells.
    pub need: i32,
    /// In ascending order.
    pub undecided: Vec<Cell>,
    pub mines: Vec<Cell>,
    pub safe: Vec<Cell>,
}

impl NetClue {
    /// One constraint of `comparison`, which is itself net of the `flags` that are taken to be mines.
    pub fn new(
        position: &Position,
        flags: &[Cell],
        constraint: &Constraint,
        comparison: &Comparison,
    ) -> Self {
        let (Constraint { clue, cells, .. }, Comparison { known_mines, known_safe, .. }) =
            (constraint, comparison);
        let flags = match *clue {
            Some(number) => within(&flags_around(position, number), flags),
            None => flags.to_vec(),
        };
        let (number, mines) =
            (constraint.mines as i32 + count(&flags), joined(&flags, &within(cells, known_mines)));
        let undecided = without(&without(cells, known_mines), known_safe);
        Self {
            cell: *clue,
            number,
            need: number - count(&mines),
            undecided,
            mines,
            safe: within(cells, known_safe),
        }
    }

    pub fn is_total(&self) -> bool {
        self.cell.is_none()
    }

    /// The start of a sentence, such as "B needs 1 more mine".
    pub fn needs(&self) -> Phrase {
        let Self { number, need, .. } = *self;
        let has_mines = !self.mines.is_empty();
        if self.is_total() {
            let key = match need {
                _ if !has_mines => "totalNeeds",
                0 => "totalNeedsNone",
                _ => "totalNeedsMore",
            };
            return Phrase::new(key, &[("n", need), ("number", number)]);
        }
        let subject = Phrase::new("thisNumber", &[("number", number)]);
        Phrase::new(if has_mines { "needsMore" } else { "needs" }, &[("n", need)]).with("subject", subject)
    }
}
