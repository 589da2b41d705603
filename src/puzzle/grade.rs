//! Grades any puzzle by the rounds that it takes.

use super::rounds::{Grader, Rounds};
use super::{Puzzle, Tier};
use crate::board::{Layout, Position, Seen};
use crate::solver::SolveError;
use crate::solver::count::Budget;

/// What logic makes of a puzzle. It has either a `tier` or a `stuck_at`.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct PuzzleGrade {
    /// How hard it is, if logic finishes it.
    pub tier: Option<Tier>,
    /// Otherwise the position, without flags, in which no covered cell is certainly safe.
    pub stuck_at: Option<Position>,
    /// The rounds in which pairs of numbers led to a safe cell.
    pub pair_rounds: usize,
    /// The rounds that needed more than pairs.
    pub deep_rounds: usize,
}

impl PuzzleGrade {
    /// Whether logic finishes the puzzle.
    pub fn is_solvable(&self) -> bool {
        self.tier.is_some()
    }
}

/// Plays a puzzle in the rounds of `docs/puzzles.md`. The tier that it claims plays no part.
///
/// ```
/// use minesweeper::board::{Layout, Size};
/// use minesweeper::puzzle::{Puzzle, Tier, grade_puzzle};
///
/// let one_two_one = Puzzle::new(Layout::new(Size::new(3, 2)?, [0, 2])?, vec![3, 4, 5], None)?;
/// let grade = grade_puzzle(&one_two_one)?;
/// assert_eq!((grade.tier, grade.pair_rounds, grade.deep_rounds), (Tier::new(1), 1, 0));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
///
/// [`SolveError::TooComplex`] if its deep rounds together pass the limit on work.
pub fn grade_puzzle(puzzle: &Puzzle) -> Result<PuzzleGrade, SolveError> {
    let (grader, rounds) = play_through(puzzle)?;
    let is_solvable = rounds.left == 0;
    Ok(PuzzleGrade {
        tier: is_solvable.then(|| tier_of(&rounds, puzzle.layout().size().cells())),
        stuck_at: (!is_solvable).then(|| position_of(&grader, puzzle.layout())),
        pair_rounds: rounds.pair,
        deep_rounds: rounds.deep,
    })
}

/// Plays as far as logic goes, and leaves the grader there.
pub(super) fn play_through(puzzle: &Puzzle) -> Result<(Grader, Rounds), SolveError> {
    let mut grader = Grader::of_layout(puzzle.layout(), Budget::FULL);
    let rounds = grader.play_on(puzzle.opened());
    if rounds.is_too_complex { Err(SolveError::TooComplex) } else { Ok((grader, rounds)) }
}

fn tier_of(rounds: &Rounds, cells: usize) -> Tier {
    Tier(match rounds.deep {
        // A deep round can be as plain as seeing that no mine is left.
        _ if rounds.pair + rounds.deep < 4 => 1,
        6.. => 5,
        4.. => 4,
        1.. => 3,
        0 if rounds.pair >= 7 && cells > 30 => 2,
        0 => 1,
    })
}

fn position_of(grader: &Grader, layout: &Layout) -> Position {
    let number = |cell| layout.number(cell).filter(|_| !grader.is_covered_and_safe(cell));
    let seen = (0..layout.size().cells()).map(|cell| number(cell).map_or(Seen::Covered, Seen::Number));
    Position::from_checked(layout.size(), layout.mines(), seen.collect())
}
