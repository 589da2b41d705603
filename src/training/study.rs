//! What one game has to teach: where its player went wrong, and how they fared with each pattern.

use super::{Tally, with_proven_flags};
use crate::board::{Cell, Size};
use crate::game::{Click, Game};
use crate::names::variant_name;
use crate::review::{ReviewedMove, Verdict, review};
use crate::solver::{Gamble, Pattern, hint};
use serde::Serialize;

/// Only so many lapses are looked into, since each costs a count of the whole board.
const MAX_LAPSES: usize = 40;
const MAX_STALLS: usize = 3;
/// A stall is a pause of this many times the game's median, and no shorter than so many milliseconds.
const STALL: (u64, u64) = (6, 5000);

/// What went wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Lapse {
    /// A guess, though a cell was safe.
    NeedlessGuess,
    /// A certain mine opened, or a certainly safe cell flagged.
    Mistake,
    /// A long pause, though a cell was safe. In a puzzle, no pause is one.
    Stall,
}

impl Lapse {
    /// A name such as `"stall"`. It never changes between releases.
    pub fn code(self) -> &'static str {
        variant_name(self)
    }
}

/// A position of the game in which a safe cell was there to be found.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Moment {
    /// The place in [`Review::moves`](crate::review::Review::moves) of the move that was made instead.
    pub at: usize,
    /// What was wrong with that move.
    pub lapse: Lapse,
    /// Where it was made.
    pub played: Cell,
    /// How long it took.
    pub think_ms: u64,
    /// The safe cell with the simplest proof.
    pub answer: Cell,
    /// The pattern of that proof.
    pub pattern: Pattern,
    /// The position as an exercise, without the flags that nothing proved.
    pub game: Game,
}

/// What [`study`] finds.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Study {
    /// In the order of the game. No two have the same answer.
    pub moments: Vec<Moment>,
    /// One for each pattern that came up, for [`skills`](super::skills()).
    pub tallies: Vec<Tally>,
}

/// Reviews a game, finished or not, for what can be learnt from it. The patterns are those of squares, so a game of
/// another shape has no moments and no tallies.
///
/// ```
/// use minesweeper::board::{Layout, Size};
/// use minesweeper::{game::Game, training::{Lapse, study}};
///
/// let mut game = Game::from_layout(Layout::new(Size::new(4, 1)?, [1])?);
/// game.reveal(0, 0, 0)?;
/// game.reveal(1, 0, 900)?;
/// assert_eq!(study(&game).moments[0].lapse, Lapse::Mistake);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn study(game: &Game) -> Study {
    if game.size().square_only().is_err() {
        return Study { moments: Vec::new(), tallies: Vec::new() };
    }
    let moves = review(game, &mut |_| {}).moves;
    let mut tallies: Vec<Tally> = Pattern::ALL.iter().map(|&pattern| Tally::new(pattern)).collect();
    for (pattern, think_ms) in sightings(&moves, game.size()) {
        tallies[pattern as usize].see(think_ms);
    }
    // A puzzle is there to be thought about.
    let counts = |&(_, lapse): &(usize, Lapse)| lapse != Lapse::Stall || game.puzzle().is_none();
    let mut moments: Vec<Moment> = Vec::new();
    for (at, lapse) in lapses(&moves).into_iter().filter(counts) {
        let Some(moment) = moment(game, at, &moves[at], lapse) else { continue };
        let earlier = moments.iter().position(|earlier| earlier.answer == moment.answer);
        // A stall that ended in a guess is one moment, and so are two guesses past the same safe cell.
        if earlier.is_some_and(|earlier| lapse == Lapse::Stall || moments[earlier].lapse != Lapse::Stall) {
            continue;
        }
        if lapse != Lapse::Stall {
            tallies[moves[at].pattern.unwrap_or(moment.pattern) as usize].missed += 1;
        }
        moments.retain(|earlier| earlier.answer != moment.answer);
        moments.push(moment);
    }
    tallies.retain(|tally| tally.chances() > 0);
    Study { moments, tallies }
}

/// One deduction often gives several moves in a row, of which only the first shows how long it took.
fn sightings(moves: &[ReviewedMove], size: Size) -> impl Iterator<Item = (Pattern, u64)> {
    moves.iter().enumerate().filter_map(move |(at, made)| {
        let is_sound = matches!(made.verdict, Verdict::Proven | Verdict::Mark) && !made.is_automatic;
        let pattern = made.pattern.filter(|_| is_sound)?;
        let follows_on = moves[..at].last().is_some_and(|last| {
            let (here, there) = (size.xy(made.subject), size.xy(last.subject));
            last.pattern == made.pattern && here.0.abs_diff(there.0).max(here.1.abs_diff(there.1)) <= 3
        });
        (pattern == Pattern::Single || !follows_on).then_some((pattern, made.think_ms))
    })
}

fn lapses(moves: &[ReviewedMove]) -> Vec<(usize, Lapse)> {
    let mut pauses: Vec<usize> = (0..moves.len()).filter(|&at| !moves[at].is_automatic).collect();
    pauses.sort_by_cached_key(|&at| moves[at].think_ms);
    let median = pauses.get(pauses.len().saturating_sub(1) / 2).map_or(0, |&at| moves[at].think_ms);
    let longest = &pauses[pauses.len().saturating_sub(MAX_STALLS)..];
    let lapse = |(at, made): (usize, &ReviewedMove)| match made.verdict {
        Verdict::NeedlessGuess => Some((at, Lapse::NeedlessGuess)),
        Verdict::Mistake => Some((at, Lapse::Mistake)),
        _ if made.think_ms < median.saturating_mul(STALL.0).max(STALL.1) => None,
        _ => longest.contains(&at).then_some((at, Lapse::Stall)),
    };
    let mut lapses: Vec<_> = moves.iter().enumerate().filter_map(lapse).collect();
    // The last, since those hold the fatal move.
    lapses.drain(..lapses.len().saturating_sub(MAX_LAPSES));
    lapses
}

fn moment(game: &Game, at: usize, made: &ReviewedMove, lapse: Lapse) -> Option<Moment> {
    let before = game.on_last_layout(made.index);
    let (position, targets) = (before.position(), before.targets(Click::on(made.action, made.cell)));
    // A guess in a sealed pocket may as well be taken at once.
    if lapse == Lapse::NeedlessGuess && Gamble::of(&position, &targets) == Ok(Gamble::Forced) {
        return None;
    }
    let game = with_proven_flags(before.layout()?.clone(), position.seen())?;
    let proof = hint(&game.position(), Some(made.cell)).ok()?.proof?;
    let (answer, pattern) = (proof.cell, proof.pattern);
    Some(Moment { at, lapse, played: made.cell, think_ms: made.think_ms, answer, pattern, game })
}
