//! Numbers as the player reads them: net of the cells that are known.

use super::lists::{count, joined, within, without};
use super::sentence::Phrase;
use crate::board::Cell;
use crate::solver::proof::work::sorted;
use crate::solver::{Comparison, Constraint};

/// A number, or the mine total, net of what is known. Its lists of cells ascend.
pub struct NetClue {
    /// `None` for the mine total.
    pub cell: Option<Cell>,
    /// What it shows.
    pub number: i32,
    /// The mines that it still needs among its `undecided` cells.
    pub need: i32,
    pub undecided: Vec<Cell>,
    pub mines: Vec<Cell>,
    pub safe: Vec<Cell>,
}

impl NetClue {
    #[inline(never)]
    fn new(constraint: &Constraint, known_mines: &[Cell], known_safe: &[Cell]) -> Self {
        let Constraint { clue, cells, .. } = constraint;
        let (number, mines) = (constraint.mines as i32, within(cells, known_mines));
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

    /// Its cell, if it has one, as a sentence's `clues`.
    pub fn clues(&self) -> &[Cell] {
        self.cell.as_slice()
    }

    /// The start of a sentence, such as "This 3 needs 1 more mine". `previous` was spoken of just before.
    #[inline(never)]
    pub fn needs(&self, previous: Option<&Self>) -> Phrase {
        let Self { number, need, .. } = *self;
        let has_mines = !self.mines.is_empty();
        if self.is_total() {
            let key = if has_mines { "totalNeedsMore" } else { "totalNeeds" };
            return Phrase::new(key, &[("n", need), ("number", number)]);
        }
        let is_alike = previous.is_some_and(|previous| previous.number == number);
        let subject = Phrase::new(if is_alike { "otherNumber" } else { "thisNumber" }, &[("number", number)]);
        let key = match need {
            0 => "needsNone",
            _ if has_mines => "needsMore",
            _ => "needs",
        };
        Phrase::new(key, &[("n", need)]).with("subject", subject)
    }
}

/// The whole and the parts of a comparison, with the player's right flags taken as mines where they fit.
pub fn net_clues(comparison: &Comparison) -> (NetClue, Vec<NetClue>) {
    let Comparison { whole, parts, known_mines, known_safe, right_flags, .. } = comparison;
    let with_flags = sorted(&joined(known_mines, right_flags));
    // Under a false supposition, the flags may be more than a number has room for.
    let has_room = |constraint: &Constraint| within(&constraint.cells, &with_flags).len() <= constraint.mines;
    let mines = if has_room(whole) && parts.iter().all(has_room) { &with_flags } else { known_mines };
    let net = |constraint| NetClue::new(constraint, mines, known_safe);
    (net(whole), parts.iter().map(net).collect())
}
