//! Whether some layout of mines fits what was read.

use crate::board::{Cell, Position, Seen, Side, Sides, Size};
use crate::solver::{SolveError, quick_probabilities};
use std::ops::RangeInclusive;

/// The mines of a board that people play, in percent of its cells.
const USUAL_DENSITY: RangeInclusive<usize> = 5..=35;
/// The cells and the mines of Beginner, in both its sizes, Intermediate and Expert.
const USUAL_LEVELS: [(usize, usize); 4] = [(64, 10), (81, 10), (256, 40), (480, 99)];
/// With this many numbers that cannot be met, a reading is past repair, and all of it is doubtful.
pub(super) const MOST_CONFLICTS: usize = 5;

pub(super) fn position(size: Size, seen: Vec<Seen>, cut: Sides) -> Position {
    let whole = Position::from_checked(size, 0, seen).with_total(None);
    whole
        .and_then(|whole| whole.with_cut_sides(cut))
        .expect("any piece of a square board may have an unknown total")
}

/// Up to `most` numbers that cannot be met. Each is forgotten in turn, until some layout fits the rest.
pub(super) fn conflicts(mut position: Position, most: usize) -> Vec<Cell> {
    let mut conflicts = Vec::new();
    while conflicts.len() < most
        && let Err(SolveError::Contradiction { at }) = quick_probabilities(&position)
    {
        let cell = at.and_then(|(x, y)| position.size().cell(x, y).ok()).unwrap_or_default();
        position.set(cell, Seen::Covered);
        conflicts.push(cell);
    }
    conflicts
}

/// The cut sides, and each wall without which the numbers would fit, if they do not.
pub(super) fn without_false_walls(position: &Position) -> Sides {
    let cut = position.cut_sides();
    let fits_with =
        |sides| position.clone().with_cut_sides(sides).is_ok_and(|piece| conflicts(piece, 1).is_empty());
    if fits_with(cut) {
        return cut;
    }
    Side::ALL
        .into_iter()
        .filter(|&side| cut.contains(side) || fits_with(cut.iter().chain([side]).collect()))
        .collect()
}

/// How many numbers along `side` have too few covered neighbours, unless the board goes on there.
pub(super) fn numbers_needing(position: &Position, side: Side) -> usize {
    let size = position.size();
    let is_only_on_side =
        |&cell: &Cell| Side::ALL.into_iter().filter(|&any| size.is_on(any, cell)).eq([side]);
    let is_short = |&cell: &Cell| {
        let covered = size.neighbours(cell).filter(|&near| position.number(near).is_none()).count();
        position.number(cell).is_some_and(|number| usize::from(number) > covered)
    };
    (0..size.cells()).filter(is_only_on_side).filter(is_short).count()
}

/// The cells on both sides of each place where a 0 touches a cell that is not opened.
pub(super) fn unopened_beside_empty(position: &Position) -> impl Iterator<Item = [Cell; 2]> {
    let size = position.size();
    let empty = (0..size.cells()).filter(|&cell| position.number(cell) == Some(0));
    let pairs = empty.flat_map(move |cell| size.neighbours(cell).map(move |near| [cell, near]));
    pairs.filter(|&[_, near]| position.number(near).is_none())
}

/// Whether `left` can be what the mine counter says, and is not the clock: it makes a usual level, or
/// the `other` display does not.
pub(super) fn is_counter(position: &Position, left: usize, other: Option<usize>) -> bool {
    if !position.cut_sides().is_empty() {
        // Nothing can be checked, but of two displays the left is the counter.
        return other.is_some();
    }
    let (cells, flags) = (position.size().cells(), position.flags());
    let is_usual = |count: usize| USUAL_LEVELS.contains(&(cells, count + flags));
    let fits =
        |whole: Position| !matches!(quick_probabilities(&whole), Err(SolveError::Contradiction { .. }));
    USUAL_DENSITY.contains(&(100 * (left + flags) / cells))
        && (is_usual(left) || other.is_some_and(|other| !is_usual(other)))
        && position.clone().with_total(Some(left + flags)).is_ok_and(fits)
}
