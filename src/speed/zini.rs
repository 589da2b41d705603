//! ZiNi: the clicks that a greedy player needs who knows the mines.

use super::openings::{Clearing, Openings};
use crate::board::{Cell, Layout};
use std::{cmp::Reverse, collections::BinaryHeap};

/// A number to chord. Of those that save as much, the first by columns is taken.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Offer {
    premium: isize,
    by_column: Reverse<usize>,
    cell: Cell,
}

/// The clicks of a player who always chords the number that saves most.
///
/// ```
/// use minesweeper::board::{Layout, Size};
///
/// assert_eq!(minesweeper::speed::zini(&Layout::new(Size::new(3, 3)?, [4])?), 5);
/// # Ok::<(), minesweeper::board::BoardError>(())
/// ```
pub fn zini(layout: &Layout) -> usize {
    play_greedily(layout, &Openings::of(layout)).0
}

/// The clicks, and by cell whether it was chorded.
pub(super) fn play_greedily(layout: &Layout, openings: &Openings) -> (usize, Vec<bool>) {
    let size = layout.size();
    let mut by_column = (0..size.cells()).map(|at| at % size.height() * size.width() + at / size.height());
    let (mut clearing, mut offers) = (Clearing::new(layout), BinaryHeap::new());
    let (mut clicks, mut is_chorded) = (0, vec![false; size.cells()]);
    let mut premiums = vec![-1; size.cells()];
    let mut stale: Vec<Cell> = (0..size.cells()).collect();
    loop {
        for cell in stale.drain(..) {
            let now = premium(layout, openings, &clearing.is_done, cell);
            if std::mem::replace(&mut premiums[cell], now) != now && now >= 0 {
                let (x, y) = size.xy(cell);
                offers.push(Offer { premium: now, by_column: Reverse(x * size.height() + y), cell });
            }
        }
        let best = std::iter::from_fn(|| offers.pop()).find(|offer| premiums[offer.cell] == offer.premium);
        if let Some(Offer { cell: number, .. }) = best {
            clicks += 1 + usize::from(clearing.settle(number));
            for near in size.neighbours(number) {
                clicks += usize::from(clearing.settle(near) && layout.is_mine(near));
            }
            is_chorded[number] = true;
        } else {
            let is_left = |&cell: &Cell| {
                !clearing.is_done[cell] && (openings.is_lone[cell] || openings.of[cell].is_some())
            };
            let Some(cell) = by_column.find(is_left) else { return (clicks, is_chorded) };
            clicks += usize::from(clearing.settle(cell));
        }
        for cell in clearing.changed.drain(..) {
            stale.extend(size.neighbours(cell).chain([cell]).filter(|&near| layout.number(near) > Some(0)));
        }
    }
}

/// What chording a number would save, over opening its neighbours one by one.
fn premium(layout: &Layout, openings: &Openings, is_done: &[bool], cell: Cell) -> isize {
    if layout.number(cell) <= Some(0) {
        return -1;
    }
    let (mut premium, mut met) = (-1 - isize::from(!is_done[cell] && !openings.is_lone[cell]), [None; 8]);
    for (side, near) in layout.size().neighbours(cell).filter(|&near| !is_done[near]).enumerate() {
        let is_new_opening = openings.of[near].is_some() && !met.contains(&openings.of[near]);
        met[side] = openings.of[near];
        premium += isize::from(openings.is_lone[near] || is_new_opening) - isize::from(layout.is_mine(near));
    }
    premium
}
