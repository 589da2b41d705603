//! Pencil marks: what the numbers make of cells that the player supposes to be mines, or safe.

use super::{Game, Tile};
use crate::board::{BoardError, Cell};

/// The numbers that pencil marks touch and have a bearing on, each once. Flags count as mines.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct PencilCheck {
    /// They have exactly their mines.
    pub met: Vec<Cell>,
    /// They have too many, or too few cells left.
    pub broken: Vec<Cell>,
}

impl Game {
    /// Takes `mines` to be mines and `safe` to be safe. It only counts around each number, so it gives nothing away.
    /// A mark on an opened or flagged cell says nothing.
    ///
    /// ```
    /// use minesweeper::{board::{Layout, Size}, game::Game};
    ///
    /// let mut game = Game::from_layout(Layout::new(Size::new(4, 1)?, [0])?);
    /// game.reveal(1, 0, 0)?;
    /// assert_eq!(game.check_pencil(&[2], &[])?.met, [1]);
    /// assert_eq!(game.check_pencil(&[], &[0, 2])?.broken, [1]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// [`BoardError::OffBoard`] if the board has no such cell.
    pub fn check_pencil(&self, mines: &[Cell], safe: &[Cell]) -> Result<PencilCheck, BoardError> {
        let (size, tiles) = (self.size(), self.tiles());
        let (mut supposed, mut is_checked) = (vec![None; size.cells()], vec![false; size.cells()]);
        for (cells, is_mine) in [(safe, false), (mines, true)] {
            for &cell in cells {
                supposed[cell] = tiles[size.check(cell)?].can_open().then_some(is_mine);
            }
        }
        let mut check = PencilCheck::default();
        let marked = mines.iter().chain(safe).filter(|&&cell| supposed[cell].is_some());
        for cell in marked.flat_map(|&cell| size.neighbours(cell)) {
            let Some(number) = tiles[cell].number().map(usize::from) else { continue };
            if std::mem::replace(&mut is_checked[cell], true) {
                continue;
            }
            let around = || self.field.unopened_around(cell);
            let least =
                around().filter(|&near| tiles[near] == Tile::FLAG || supposed[near] == Some(true)).count();
            let most = around().filter(|&near| supposed[near] != Some(false)).count();
            if !(least..=most).contains(&number) {
                check.broken.push(cell);
            } else if least == number {
                check.met.push(cell);
            }
        }
        Ok(check)
    }
}
