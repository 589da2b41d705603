//! Makes a puzzle: random mines with as few given cells as they need, and then small changes towards its tier.

use super::brief::Brief;
use super::draft::Draft;
use super::motif::any_motif;
use super::rounds::{Grader, Rounds};
use super::{Puzzle, PuzzleError, Tier};
use crate::board::{Cell, Layout, Position, Shape, Size};
use crate::rng::SeededRng;
use std::ops::Range;

const MINES_PERCENT: Range<usize> = 27..33;
/// In 1000, the chance of keeping a change that is worse by 1, 2 or 3. Without it a climb sticks on the first hill.
const LENIENCE: [usize; 3] = [200, 50, 12];
/// Hints are slow, so a draft that failed them is changed so many times before they are tried again.
const CHANGES_BETWEEN_HINTS: usize = 30;
const MOST_CLIMBS: usize = 100;

/// A puzzle of a tier, on squares. A seed gives the same one on every device, but a later release may give another.
///
/// ```
/// use minesweeper::game::{Action, Click, Game, Status};
/// use minesweeper::puzzle::{Tier, puzzle};
///
/// let mut game = Game::from_puzzle(puzzle(Tier::ALL[2], "any text")?);
/// while game.status() == Status::Playing {
///     let cell = minesweeper::solver::hint(&game.position(), None)?.cell;
///     game.play(Click::on(Action::Reveal, cell), 0)?;
/// }
/// assert_eq!((game.status(), game.slips()), (Status::Won, 0));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
///
/// [`PuzzleError::NoPuzzleFound`] past the limit on work. It never gives an easier puzzle instead.
pub fn puzzle(tier: Tier, seed: &str) -> Result<Puzzle, PuzzleError> {
    shaped_puzzle(tier, Shape::Square, seed)
}

/// The same as [`puzzle`], on a board of any shape.
///
/// # Errors
///
/// As [`puzzle`].
pub fn shaped_puzzle(tier: Tier, shape: Shape, seed: &str) -> Result<Puzzle, PuzzleError> {
    let brief = Brief::of(tier);
    let mut rng = SeededRng::new(&format!("puzzle/{}/{seed}", tier.number()));
    for _ in 0..MOST_CLIMBS {
        let (width, height) = brief.sizes[rng.below(brief.sizes.len())];
        let size = Size::new(width, height)?.with_shape(shape)?;
        let mines = size.cells() * (MINES_PERCENT.start + rng.below(MINES_PERCENT.len())) / 100;
        if let Some((layout, opened)) = climb(brief, &Position::covered(size, mines)?, &mut rng) {
            return Puzzle::new(layout, opened, Some(tier));
        }
    }
    Err(PuzzleError::NoPuzzleFound)
}

/// The mines and the opened cells, unless the climb stalls.
fn climb(brief: &Brief, covered: &Position, rng: &mut SeededRng) -> Option<(Layout, Vec<Cell>)> {
    let (size, mut grader) = (covered.size(), Grader::new(covered));
    let motif = any_motif(size, rng);
    let allows_deep = |rounds: &Rounds| brief.allows_deep_round(rounds);
    let mut draft = Draft::new(size, covered.mines(), &motif, rng);
    draft.thin_out(rng, |draft| grader.play(draft, &allows_deep, true).left == 0);

    let patience = size.cells() * (15 + 10 * brief.deep_rounds.start());
    let (mut distance, mut least) = (usize::MAX, usize::MAX);
    let (mut tries_since_gain, mut changes_until_hints) = (0, 0_usize);
    while tries_since_gain < patience {
        tries_since_gain += 1;
        let Some(changed) = draft.changed(rng) else { continue };
        let roll = rng.below(1000);
        let bound = distance.saturating_add(LENIENCE.iter().filter(|&&chance| roll < chance).count());
        let is_hopeful = |rounds: &Rounds| allows_deep(rounds) && brief.dullness(rounds, size) <= bound;
        let rounds = grader.play(&changed, &is_hopeful, true);
        let reached = brief.shortfall(&rounds) + brief.dullness(&rounds, size);
        if reached > bound {
            continue;
        }
        (draft, distance, changes_until_hints) = (changed, reached, changes_until_hints.saturating_sub(1));
        if distance < least {
            (least, tries_since_gain) = (distance, 0);
        }
        // The tier holds whether or not the player flags the mines that a deep round proves.
        if distance == 0
            && changes_until_hints == 0
            && brief.shortfall(&grader.play(&draft, &allows_deep, false)) == 0
        {
            let layout = Layout::new(size, draft.cells_where(|cell| draft.is_mine[cell])).ok()?;
            if brief.is_followable(&layout, &rounds.start) {
                return Some((layout, rounds.start));
            }
            changes_until_hints = CHANGES_BETWEEN_HINTS;
        }
    }
    None
}
