//! From options, a seed and a first cell to a layout.

mod error;
#[cfg_attr(not(feature = "analysis"), expect(dead_code, reason = "only searches spend work"))]
mod meter;
#[cfg(feature = "analysis")]
mod no_guess;
mod options;

pub use crate::rng::fresh_seed;
pub use error::DealError;
pub(crate) use meter::Meter;
#[cfg(feature = "analysis")]
pub use no_guess::{Alternatives, alternatives};
pub use options::{Certificate, Fairness, FirstClick, Grade, Method, Options};

use crate::board::{Cell, Layout};
use crate::rng::SeededRng;

/// A layout, and its certificate if it was made to need no guess.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Dealt {
    /// Where the mines are.
    pub layout: Layout,
    /// `None` for an ordinary board.
    pub certificate: Option<Certificate>,
}

/// The layout that a game with these options gets when `first` is opened.
///
/// ```
/// use minesweeper::{board::Size, deal::{Options, deal}};
///
/// let dealt = deal(&Options::new(Size::new(9, 9)?, 10, "seed"), 40)?;
/// assert_eq!(dealt.layout.number(40), Some(0));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
///
/// If [`Options::check`] fails, `first` is off the board, or no no-guess board comes within the step limit.
pub fn deal(options: &Options, first: Cell) -> Result<Dealt, DealError> {
    deal_with_progress(options, first, &mut |_| {})
}

/// The same as [`deal`]. While a no-guess board takes long, `report` is told how much of the step limit has been
/// used, from 0 to 1, at most twenty times.
///
/// # Errors
///
/// As [`deal`].
pub fn deal_with_progress(
    options: &Options,
    first: Cell,
    report: &mut dyn FnMut(f64),
) -> Result<Dealt, DealError> {
    deal_metered(options, first, &mut Meter::new(Meter::MOST_WORK, report))
}

/// The same, with the work charged to a meter that several deals may share.
#[cfg_attr(not(feature = "analysis"), expect(unused_variables, reason = "only no-guess boards take long"))]
pub(crate) fn deal_metered(options: &Options, first: Cell, meter: &mut Meter) -> Result<Dealt, DealError> {
    options.check()?;
    options.size.check(first)?;
    if options.first_click == FirstClick::NoGuess {
        #[cfg(feature = "analysis")]
        return no_guess::deal(options, first, meter);
        #[cfg(not(feature = "analysis"))]
        return Err(DealError::NoSolver);
    }
    let mut cells = cells_that_may_hold_mines(options, first);
    let mines = SeededRng::new(&options.seed).choose(&mut cells, options.mines);
    Ok(Dealt { layout: Layout::new(options.size, mines.iter().copied())?, certificate: None })
}

fn cells_that_may_hold_mines(options: &Options, first: Cell) -> Vec<Cell> {
    let mut may_hold = vec![true; options.size.cells()];
    may_hold[first] = options.first_click == FirstClick::Random;
    if matches!(options.first_click, FirstClick::Opening | FirstClick::NoGuess) {
        options.size.neighbours(first).for_each(|near| may_hold[near] = false);
    }
    let mut cells: Vec<Cell> = (0..may_hold.len()).collect();
    cells.retain(|&cell| may_hold[cell]);
    cells
}
