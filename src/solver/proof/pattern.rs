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
    // The numbers of the line from the first through the second, and how many of them face the same wall.
    let (from, to) = (size.xy(first), size.xy(second));
    let (mut line, mut wall, mut facing) = ([0; 4], None, 0);
    for (at, need) in line.iter_mut().enumerate() {
        let along = |from: usize, to: usize| (from + at * to).wrapping_sub(at * from);
        let Ok(cell) = size.cell(along(from.0, to.0), along(from.1, to.1)) else { break };
        *need = position.number(cell).map_or(0, i32::from);
        let mut faces_wall = facing == at && from.0.abs_diff(to.0) + from.1.abs_diff(to.1) == 1;
        for near in covered_around(position, cell) {
            let across = if from.1 == to.1 { size.xy(near).1 } else { size.xy(near).0 };
            if is_found(near) {
                *need -= 1;
            } else {
                faces_wall &= *wall.get_or_insert(across) == across;
            }
        }
        facing += usize::from(faces_wall);
    }
    match line {
        [1, 1, ..] => Pattern::OneOne,
        [1, 2, 1, _] if facing >= 3 => Pattern::OneTwoOne,
        [1, 2, 2, 1] if facing == 4 => Pattern::OneTwoTwoOne,
        [1, 2, ..] => Pattern::OneTwo,
        _ => Pattern::Pair,
    }
}
