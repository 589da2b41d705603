//! The numbers that have undecided neighbours, and what each may need when only some of those are left.

use crate::solver::SolveError;
use crate::solver::grid::PaddedCell;
use crate::solver::knowledge::Knowledge;

/// So that a byte can name one.
pub const MOST_CLUES: usize = 256;

/// One bit for each neighbour of a clue.
pub type Sides = u8;

pub struct Clue {
    pub cell: PaddedCell,
    pub need: u8,
    pub sides: Sides,
    /// With each clue that shares cells with it, itself included.
    pub overlaps: Vec<Overlap>,
    /// By a set of its sides: bit `n` says that they may hold `n` mines, for all that the clues around it tell.
    pub may_hold: [u8; 256],
}

pub struct Overlap {
    pub other: u8,
    /// The shared cells, as this clue sees them and as the other does.
    pub own: Sides,
    pub others: Sides,
}

pub fn count(sides: Sides) -> u8 {
    sides.count_ones() as u8
}

pub fn each(mut sides: Sides) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let side = (sides != 0).then(|| sides.trailing_zeros() as usize % 8)?;
        sides &= sides - 1;
        Some(side)
    })
}

pub fn subsets(sides: Sides) -> impl Iterator<Item = Sides> {
    (0..256).map(|subset: u32| subset as u8).filter(move |subset| subset & !sides == 0)
}

pub fn gather(knowledge: &Knowledge) -> Result<Vec<Clue>, SolveError> {
    let (grid, mut clues) = (&knowledge.grid, Vec::new());
    for (cell, known) in knowledge.at.iter().enumerate().filter(|(_, known)| known.is_clue()) {
        if clues.len() == MOST_CLUES {
            return Err(SolveError::TooComplex);
        }
        let (need, sides) = (known.need as u8, known.undecided);
        clues.push(Clue { cell, need, sides, overlaps: Vec::new(), may_hold: [0; 256] });
    }
    let around: Vec<_> = clues.iter().map(|clue| grid.around(clue.cell)).collect();
    for index in 0..clues.len() {
        let sides = clues[index].sides;
        let (mut overlaps, mut is_ruled_out) = (Vec::new(), [false; 256]);
        for (other, clue) in clues.iter().enumerate() {
            let (mut own, mut others) = (0, 0);
            for side in each(sides) {
                let near = around[index][side];
                for other_side in each(clue.sides).filter(|&side| around[other][side] == near) {
                    (own, others) = (own | 1 << side, others | 1 << other_side);
                }
            }
            if own != 0 {
                overlaps.push(Overlap { other: other as u8, own, others });
                for (mines, is_ruled_out) in is_ruled_out.iter_mut().enumerate() {
                    let elsewhere = clue.need.wrapping_sub(count(mines as u8 & own));
                    *is_ruled_out |= elsewhere > count(clue.sides & !others);
                }
            }
        }
        let clue = &mut clues[index];
        clue.overlaps = overlaps;
        for mines in subsets(sides).filter(|&mines| !is_ruled_out[usize::from(mines)]) {
            for (set, counts) in clue.may_hold.iter_mut().enumerate() {
                *counts |= 1 << count(mines & set as u8);
            }
        }
    }
    Ok(clues)
}
