//! What to offer when no board was found: changes that have been tried, and work.

use super::{MOST_WORK, Meter, deal_within};
use crate::board::Cell;
use crate::deal::{FirstClick, Options};

/// A change works if each of these seeds gets a board within a quarter of the usual work.
const TRIAL_SEEDS: [&str; 3] = ["a", "b", "c"];
const TRIAL_WORK: usize = MOST_WORK / 4;
/// Percentages of the mines that were asked for.
const FEWER: [usize; 4] = [85, 70, 55, 40];
/// Percentages of the cells. A board with few mines has no need of hard reasoning.
const DENSER: [usize; 3] = [12, 16, 20];

/// Changes to no-guess options, each of which is enough to get a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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
            let meter = Meter { work: 0, limit: TRIAL_WORK, report: &mut |_| report(done) };
            options.check().and(options.size.check(first)).is_ok()
                && deal_within(&options, first, meter).is_ok()
        })
    };
    let any_grade = options.grade.is_some() && works(options.mines, None);
    let mut mines = None;
    for (at, share) in DENSER.iter().chain(&FEWER).enumerate() {
        let is_denser = at < DENSER.len();
        let count = if is_denser { options.size.cells() } else { options.mines } * share / 100;
        let may_help = if is_denser { any_grade && count > options.mines } else { count > 0 };
        if may_help && works(count, options.grade) {
            mines = Some(count);
            break;
        }
    }
    Alternatives { any_grade, mines }
}
