//! Which cells the player should check.

use super::evidence;
use super::looks::Look;
use super::naming::Naming;
use super::rules::{self, MOST_CONFLICTS};
use super::survey::Verdict;
use crate::board::{Cell, Position, Seen};
use std::cmp::min_by_key;
use std::collections::BTreeSet;

/// A look is doubtful if another name costs less than this much more.
const SURE_MARGIN: f32 = 2.0;
/// The same for an odd look: a rare one, which is unlike most cells of its name.
const SURE_MARGIN_IF_ODD: f32 = 5.0;
const MOST_ODD_CELLS: usize = 3;
/// A look is doubtful if the two networks together give no name this much chance.
const STRANGE: f32 = 0.25;
/// A blank look is doubtful if this share of it differs from the usual one of its name. It may be a flag, or a dialog.
const MARKED: f32 = 0.45;
/// The mismatch in colour and the difference in shape past which two looks cannot show the same digit.
const OTHER_PICTURE: (f32, f32) = (0.3, 1.1);
/// A cell is doubtful if the survey gives its kind less chance than this.
const UNLIKELY: f32 = 0.03;
/// Everything is doubtful if more than this share of the cells is unsure: the rest of such a skin cannot be trusted.
const MOST_UNSURE: f32 = 0.25;

/// A board that has been read, and what the reading rests on.
pub(super) struct Doubts<'a> {
    position: &'a Position,
    looks: &'a [Look],
    verdicts: &'a [Verdict],
    /// By look.
    margins: Vec<f32>,
    /// By cell: how many cells its family has.
    family_sizes: Vec<usize>,
}

impl<'a> Doubts<'a> {
    pub fn new(
        naming: &mut Naming,
        looks: &'a [Look],
        verdicts: &'a [Verdict],
        position: &'a Position,
    ) -> Self {
        let (families, mut sizes) = (naming.families(), vec![0; looks.len()]);
        families.iter().for_each(|&family| sizes[family] += 1);
        let family_sizes = families.iter().map(|&family| sizes[family]).collect();
        Self { position, looks, verdicts, margins: naming.margins(), family_sizes }
    }

    /// In ascending order.
    pub fn cells(&self) -> Vec<Cell> {
        let size = self.position.size();
        let is_hidden = |&cell: &Cell| self.verdicts[cell].hidden > 0.5;
        let mut doubtful = self.unsure_cells();
        let unsure = doubtful.iter().filter(|cell| !is_hidden(cell)).count();
        let off_board = self.verdicts.iter().filter(|cell| cell.off_board > 0.5 && !cell.is_flat).count();
        let conflicts = rules::conflicts(self.position.clone(), MOST_CONFLICTS);
        if conflicts.len() == MOST_CONFLICTS
            || unsure.max(off_board) as f32 > MOST_UNSURE * size.cells() as f32
            || self.verdicts.iter().all(|cell| cell.is_flat)
        {
            return (0..size.cells()).collect();
        }
        let rarer = |[one, other]: [Cell; 2]| min_by_key(other, one, |&cell| self.family_sizes[cell]);
        doubtful.extend(rules::unopened_beside_empty(self.position).map(rarer));
        doubtful.extend((0..size.cells()).filter(is_hidden));
        doubtful.extend(self.suspects(&conflicts));
        doubtful.into_iter().collect()
    }

    /// Those whose pixels leave doubt.
    fn unsure_cells(&self) -> BTreeSet<Cell> {
        let seen = self.position.seen();
        let of_look = |(look, &margin): (&'a Look, &f32)| {
            if self.is_unsure(look, margin) { &look.cells } else { &look.strays }
        };
        let of_looks = self.looks.iter().zip(&self.margins).flat_map(of_look).copied();
        of_looks
            .chain((0..seen.len()).filter(|&cell| is_unlikely(seen[cell], &self.verdicts[cell])))
            .collect()
    }

    fn is_unsure(&self, look: &Look, margin: f32) -> bool {
        let name = |look: &Look| self.position.seen()[look.cells[0]];
        let family_size = |look: &Look| self.family_sizes[look.cells[0]];
        let namesakes = || self.looks.iter().filter(|other| name(other) == name(look));
        let usual = namesakes().max_by_key(|other| (family_size(other), other.cells.len())).unwrap_or(look);
        let is_unusual = family_size(look) < family_size(usual);
        let is_odd = is_unusual && family_size(look) <= MOST_ODD_CELLS;

        let is_unlike = |other: &Look| look.glyph.blank > 0.5 && look.mismatch(other) > MARKED;
        // A dialog may be larger than all the openings, so no 0 is the usual one.
        let is_marked = if name(look) == Seen::Number(0) {
            namesakes().filter(|other| family_size(other) > MOST_ODD_CELLS).any(is_unlike)
        } else {
            is_unusual && is_unlike(usual)
        };
        // A program draws a number in one way, though it may dim it. So of two rare and unlike ones, one is no number.
        let is_rival = |other: &Look| {
            family_size(other) >= family_size(look)
                && look.mismatch(other) > OTHER_PICTURE.0
                && look.difference(other, OTHER_PICTURE.1).is_none()
        };
        let has_rival = matches!(name(look), Seen::Number(1..))
            && family_size(look) <= MOST_ODD_CELLS
            && namesakes().any(is_rival);
        margin < if is_odd { SURE_MARGIN_IF_ODD } else { SURE_MARGIN }
            || is_marked
            || has_rival
            || evidence::chances(look, self.verdicts).iter().all(|&chance| chance < STRANGE)
    }

    /// The cells around numbers that cannot be met. A misread look is misread everywhere, though the rules may show
    /// that in one place only.
    fn suspects(&self, conflicts: &[Cell]) -> Vec<Cell> {
        let size = self.position.size();
        let near: Vec<Cell> =
            conflicts.iter().flat_map(|&cell| size.neighbours(cell).chain([cell])).collect();
        let is_suspect = |(look, margin): &(&Look, &f32)| {
            **margin < SURE_MARGIN_IF_ODD && look.cells.iter().any(|cell| near.contains(cell))
        };
        let alike = self.looks.iter().zip(&self.margins).filter(is_suspect).flat_map(|(look, _)| &look.cells);
        alike.chain(&near).copied().collect()
    }
}

/// Whether the survey speaks against what a cell was named. Looks and rules tell a 0 from a covered cell better.
fn is_unlikely(seen: Seen, cell: &Verdict) -> bool {
    let chance = match seen {
        Seen::Number(0) => cell.empty + cell.covered + cell.number,
        Seen::Number(_) => cell.number,
        Seen::Covered => cell.covered + cell.empty + cell.mine,
        Seen::Flag => cell.flag + cell.mine,
    };
    chance < UNLIKELY && !cell.is_flat
}
