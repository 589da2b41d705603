//! What to offer when no board was found: changes that have been tried, and work.

use crate::board::Cell;
use crate::deal::{FirstClick, Meter, Options, deal_metered};
use serde::Serialize;

/// A change works if each of these seeds gets a board within a quarter of the usual work.
const TRIAL_SEEDS: [&str; 3] = ["a", "b", "c"];
const TRIAL_WORK: usize = Meter::MOST_WORK / 4;
/// Percentages of the mines that were asked for.
const FEWER: [usize; 4] = [85, 70, 55, 40];
/// Percentages of the cells. A board with few mines has no need of hard reasoning.
const DENSER: [usize; 3] = [12, 16, 20];

/// Changes to no-guess options, each of which is enough to get a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Alternatives {
    /// Whether dropping the grade is.
    pub any_grade: bool,
    /// Another number of mines that is, which is never 0.
    pub mines: Option<usize>,
}

/// Tries changes to `options`, for which no no-guess board was found from `first`. `report` hears the share that is
/// done.
///
/// ```
/// use minesweeper::board::Size;
/// use minesweeper::deal::{Grade, Options, alternatives};
///
/// let mut options = Options::new(Size::new(9, 9)?, 1, "seed");
/// options.grade = Some(Grade::Hard);
/// let found = alternatives(&options, 40, &mut |_| {});
/// assert_eq!((found.any_grade, found.mines), (true, Some(9)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn alternatives(options: &Options, first: Cell, report: &mut dyn FnMut(f64)) -> Alternatives {
    let mut tried = 0;
    let mut works = |mines, grade| {
        let done = tried as f64 / (1 + FEWER.len() + DENSER.len()) as f64;
        tried += 1;
        TRIAL_SEEDS.iter().all(|&seed| {
            let options =
                Options { mines, grade, seed: seed.into(), first_click: FirstClick::NoGuess, ..*options };
            deal_metered(&options, first, &mut Meter::new(TRIAL_WORK, &mut |_| report(done))).is_ok()
        })
    };
    let any_grade = options.grade.is_some() && works(options.mines, None);
    let denser = DENSER
        .map(|share| options.size.cells() * share / 100)
        .into_iter()
        .filter(|&count| any_grade && count > options.mines);
    let fewer = FEWER.map(|share| options.mines * share / 100).into_iter().filter(|&count| count > 0);
    let mines = denser.chain(fewer).find(|&count| works(count, options.grade));
    Alternatives { any_grade, mines }
}
