//! The names that players give to kinds of reasoning.

use super::step::{Comparison, ProofStep};
use super::subproblem::{covered_around, is_full};
use crate::board::{Cell, Position, Seen};
use crate::names::variant_name;
use serde::Serialize;

/// A kind of reasoning, from the easiest to the hardest. Numbers in a name are net of the mines already found.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Pattern {
    /// One number at a time.
    Single,
    /// A 1 whose mine also satisfies another 1.
    #[serde(rename = "1-1")]
    OneOne,
    /// A 2 that can get only one of its mines from the cells of a 1.
    #[serde(rename = "1-2")]
    OneTwo,
    /// A 1-2 that is part of a 1-2-1 along a wall.
    #[serde(rename = "1-2-1")]
    OneTwoOne,
    /// A 1-2 that is part of a 1-2-2-1 along a wall.
    #[serde(rename = "1-2-2-1")]
    OneTwoTwoOne,
    /// Any other two numbers that share cells.
    Pair,
    /// Three numbers at once, or several pairs in turn.
    Chain,
    /// A supposition that leads to a contradiction.
    Contradiction,
    /// Suppositions within a supposition.
    Cases,
    /// It needs the mine total.
    MineCount,
}

impl Pattern {
    /// Every pattern, the easiest first.
    pub const ALL: &[Self] = &[
        Self::Single,
        Self::OneOne,
        Self::OneTwo,
        Self::OneTwoOne,
        Self::OneTwoTwoOne,
        Self::Pair,
        Self::Chain,
        Self::Contradiction,
        Self::Cases,
        Self::MineCount,
    ];

    /// A name such as `"1-2-1"`. It never changes between releases.
    pub fn code(self) -> &'static str {
        variant_name(self)
    }
}

/// Names the steps that the player is shown.
pub fn classify(position: &Position, steps: &[ProofStep]) -> Pattern {
    let mut pattern = Pattern::Single;
    for step in steps.iter().filter(|step| !step.folded) {
        let own = match (step.depth, &step.tally) {
            (_, Some(comparison)) if comparison.whole.clue.is_none() => Pattern::MineCount,
            (0, Some(comparison)) if comparison.parts.is_empty() => Pattern::Single,
            (0, Some(comparison)) if comparison.parts.len() == 1 && pattern == Pattern::Single => {
                name_pair(position, comparison)
            }
            (0, Some(_)) => Pattern::Chain,
            (0, None) => Pattern::Single,
            (1, _) => Pattern::Contradiction,
            _ => Pattern::Cases,
        };
        pattern = pattern.max(own);
    }
    pattern
}

fn name_pair(position: &Position, comparison: &Comparison) -> Pattern {
    let (Some(first), Some(second)) = (comparison.whole.clue, comparison.parts[0].clue) else {
        return Pattern::Pair;
    };
    let size = position.size();
    let is_found = |cell: Cell| {
        position.seen()[cell] == Seen::Flag
            || comparison.known_mines.contains(&cell)
            || size.neighbours(cell).any(|near| is_full(position, near))
    };
    let need = |cell: Cell| {
        let found = covered_around(position, cell).into_iter().filter(|&near| is_found(near));
        position.number(cell).map_or(0, i32::from) - found.count() as i32
    };
    let line: Vec<i32> = along_a_wall(position, first, second, &is_found).into_iter().map(need).collect();
    match ([need(first), need(second)], &line[..]) {
        ([1, 1], _) => Pattern::OneOne,
        (_, [1, 2, 1, ..]) => Pattern::OneTwoOne,
        (_, [1, 2, 2, 1]) => Pattern::OneTwoTwoOne,
        ([1, 2], _) => Pattern::OneTwo,
        _ => Pattern::Pair,
    }
}

/// Up to four cells of the row or column from `first` through `second`, as far as all their covered neighbours that
/// are not found lie in one line beside them. Only where neighbours fill a block does a number face three cells of it.
fn along_a_wall(
    position: &Position,
    first: Cell,
    second: Cell,
    is_found: &dyn Fn(Cell) -> bool,
) -> Vec<Cell> {
    let size = position.size();
    let moved = |cell, step| size.step(size.xy(cell), step).map(|(x, y)| y * size.width() + x);
    let step =
        [(1, 0), (-1, 0), (0, 1), (0, -1)].into_iter().find(|&step| moved(first, step) == Some(second));
    let Some(step) = step.filter(|_| size.shape().has_blocks()) else { return Vec::new() };
    let mut wall = None;
    let faces_wall = |&cell: &Cell| {
        covered_around(position, cell).into_iter().filter(|&near| !is_found(near)).all(|near| {
            let across = if step.1 == 0 { size.xy(near).1 } else { size.xy(near).0 };
            *wall.get_or_insert(across) == across
        })
    };
    std::iter::successors(Some(first), |&cell| moved(cell, step)).take(4).take_while(faces_wall).collect()
}
