//! Makes a puzzle: random mines with as few given cells as they need, and then small changes towards its tier.

use super::brief::Brief;
use super::draft::Draft;
use super::motif::any_motif;
use super::rounds::{Grader, Rounds};
use super::tuning::Tuning;
use super::{Puzzle, PuzzleError, Tier};
use crate::board::{Cell, Layout, Position, Shape, Size};
use crate::rng::SeededRng;

/// Hints are slow, so a draft that failed them is changed so many times before they are tried again.
const CHANGES_BETWEEN_HINTS: usize = 30;
const MOST_CLIMBS: usize = 300;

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
    let (brief, tuning) = (Brief::of(tier), Tuning::of(shape));
    let sizes = brief.sizes(tuning.least_room);
    let mut rng = SeededRng::new(&format!("puzzle/{}/{seed}", tier.number()));
    for _ in 0..MOST_CLIMBS {
        let (width, height) = sizes[rng.below(sizes.len())];
        let size = Size::new(width, height)?.with_shape(shape)?;
        let mines = size.cells() * (tuning.mines_percent.start + rng.below(tuning.mines_percent.len())) / 100;
        if let Some((layout, opened)) = climb(brief, &tuning, &Position::covered(size, mines)?, &mut rng) {
            return Puzzle::new(layout, opened, Some(tier));
        }
    }
    Err(PuzzleError::NoPuzzleFound)
}

/// The mines and the opened cells, unless the climb stalls.
fn climb(
    brief: &Brief,
    tuning: &Tuning,
    covered: &Position,
    rng: &mut SeededRng,
) -> Option<(Layout, Vec<Cell>)> {
    let (size, mut grader) =
        (covered.size(), Grader::new(covered, *brief.deep_rounds.end(), tuning.deep_round));
    let motif = any_motif(size, rng);
    let mut draft = Draft::new(size, covered.mines(), &motif, rng);
    draft.thin_out(rng, |draft| grader.play(draft, &|_| true, true).left == 0);

    let patience = tuning.patience * size.cells() * (15 + 10 * brief.deep_rounds.start());
    let (mut distance, mut least) = (usize::MAX, usize::MAX);
    let (mut tries_since_gain, mut changes_until_hints) = (0, 0_usize);
    while tries_since_gain < patience {
        tries_since_gain += 1;
        let Some(changed) = draft.changed(tuning.moves_far, rng) else { continue };
        let roll = rng.below(1000);
        let bound = distance.saturating_add(tuning.lenience.iter().filter(|&&chance| roll < chance).count());
        let is_hopeful = |rounds: &Rounds| brief.dullness(rounds, size) <= bound;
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
            && brief.shortfall(&grader.play(&draft, &|_| true, false)) == 0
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
