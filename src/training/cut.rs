//! Cuts a position down to the part that one proof needs.

use super::{exercise, with_proven_flags};
use crate::board::{Cell, Layout, Position, Seen, Size};
use crate::game::Game;
use crate::rng::SeededRng;
use crate::solver::{Odds, Proof, hint, quick_probabilities};

/// How far a piece reaches past the cells of the proof. With no margin, its shape would half give the answer away.
const MARGINS: [usize; 5] = [1, 2, 0, 3, 5];
const TRIES_A_MARGIN: usize = 24;

/// A small exercise with the same easiest pattern as `game` has at `near`; where no piece keeps that, all of it.
/// `None` if no cell is provably safe, or the game is not of squares.
pub fn cut_down(game: &Game, near: Cell) -> Option<Game> {
    game.size().square_only().ok()?;
    let (position, layout) = (game.position(), game.layout()?);
    let proof = hint(&position, Some(near)).ok()?.proof?;
    let odds = quick_probabilities(&position).ok()?;
    let whole = Whole { matters: cells_that_matter(&position, &odds, &proof), position, odds, layout, proof };
    let rng = &mut SeededRng::new("cut");
    let piece = MARGINS.into_iter().find_map(|margin| {
        let (size, cells) = whole.window(margin)?;
        (0..TRIES_A_MARGIN).find_map(|tried| {
            whole.piece(size, &cells, (tried > 0).then_some(&mut *rng), 2 * tried < TRIES_A_MARGIN)
        })
    });
    piece.or_else(|| with_proven_flags(layout.clone(), whole.position.seen()))
}

/// By cell. A count of mines takes in every cell that is still in doubt.
fn cells_that_matter(position: &Position, odds: &Odds, proof: &Proof) -> Vec<bool> {
    let size = position.size();
    let is_counted = |cell| proof.uses_mine_count && odds.chance(cell).is_some_and(|risk| risk < 1.0);
    let mut matters: Vec<bool> = (0..size.cells()).map(is_counted).collect();
    for &clue in &proof.clues {
        size.neighbours(clue).chain([clue]).for_each(|cell| matters[cell] = true);
    }
    matters
}

struct Whole<'a> {
    position: Position,
    odds: Odds,
    layout: &'a Layout,
    proof: Proof,
    matters: Vec<bool>,
}

impl Whole<'_> {
    /// The size of a piece, and for each of its cells the cell of the whole. Rows and columns that are far from all
    /// that matters are left out, in the middle too.
    fn window(&self, margin: usize) -> Option<(Size, Vec<Cell>)> {
        let size = self.position.size();
        let places: Vec<_> =
            (0..size.cells()).filter(|&cell| self.matters[cell]).map(|cell| size.xy(cell)).collect();
        let lines = |along: fn(&(usize, usize)) -> usize, length: usize| -> Vec<usize> {
            (0..length)
                .filter(|line| places.iter().any(|place| along(place).abs_diff(*line) <= margin))
                .collect()
        };
        let (columns, rows) = (lines(|place| place.0, size.width()), lines(|place| place.1, size.height()));
        let cells = rows.iter().flat_map(|y| columns.iter().map(move |x| y * size.width() + x)).collect();
        Some((Size::new(columns.len(), rows.len()).ok()?, cells))
    }

    fn is_free(&self, cell: Cell) -> bool {
        !self.matters[cell] && !self.odds.is_mine(cell)
    }

    /// Numbers on the rim lose neighbours, and may then tell too much. With `rng`, the mines that do not matter are
    /// laid afresh, which gives them another chance not to.
    fn piece(
        &self,
        size: Size,
        cells: &[Cell],
        mut rng: Option<&mut SeededRng>,
        opens_others: bool,
    ) -> Option<Game> {
        let mut seen: Vec<Seen> = cells.iter().map(|&cell| self.position.seen()[cell]).collect();
        let is_mine = |&at: &usize| match &mut rng {
            Some(rng) if seen[at] == Seen::Covered && self.is_free(cells[at]) => rng.below(3) == 0,
            _ => self.layout.is_mine(cells[at]),
        };
        let layout = Layout::new(size, (0..cells.len()).filter(is_mine)).ok()?;
        // Any other safe cell would be a right answer that teaches something else, but opening it may tell too much.
        loop {
            let odds = quick_probabilities(&exercise(layout.clone(), &seen)?.position()).ok()?;
            let others: Vec<_> = odds.safe_cells().filter(|&at| !self.matters[cells[at]]).collect();
            if others.is_empty() || !opens_others {
                break;
            }
            others.into_iter().for_each(|at| seen[at] = Seen::Number(0));
        }
        let game = with_proven_flags(layout, &seen)?;
        let position = game.position();
        let answer = cells.iter().position(|&cell| cell == self.proof.cell)?;
        let is_alike = quick_probabilities(&position).ok()?.is_safe(answer)
            && hint(&position, Some(answer)).ok()?.proof?.pattern == self.proof.pattern;
        is_alike.then_some(game)
    }
}
