//! Positions whose easiest safe move needs one pattern, found by playing small games or bred from specimens.

use super::playout::{Depth, Playout};
use super::specimens::any_specimen;
use super::{exercise, turned, with_proven_flags};
use crate::board::{Cell, Position, Seen, Size};
use crate::error::Coded;
use crate::game::Game;
use crate::rng::SeededRng;
use crate::solver::{Pattern, hint, quick_probabilities};
use std::fmt;

const MAX_BOARDS: usize = 20_000;
const MUTATIONS: usize = 40;
/// With more, a press at random would often be right.
const MAX_SAFE_CELLS: usize = 4;
const LEAST_WRONG_ANSWERS: usize = 4;
/// A person has to be able to find the proof.
const MAX_SENTENCES: usize = 16;

/// A position of at most 9×9 cells, to find a safe cell in.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Drill {
    /// The exercise. Its [`Game::position`] is what the player sees.
    pub game: Game,
    /// Every certainly safe cell, in ascending order. Any of them is a right answer.
    pub safe_cells: Vec<Cell>,
}

/// No drill was found within the step limit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NoDrillFound;

impl fmt::Display for NoDrillFound {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("no drill of that pattern was found: try another seed")
    }
}

impl std::error::Error for NoDrillFound {}

impl Coded for NoDrillFound {
    fn code(&self) -> &'static str {
        "no-drill-found"
    }
}

/// A position whose [`hint`] names `pattern`, however it is [`turned`]. A seed gives the same one on every device.
///
/// ```
/// use minesweeper::{solver::{Pattern, hint}, training::drill};
///
/// let drill = drill(Pattern::OneTwoOne, "any text")?;
/// assert_eq!(hint(&drill.game.position(), None)?.proof.unwrap().pattern, Pattern::OneTwoOne);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
///
/// If none is found within the step limit. It never gives another pattern instead.
pub fn drill(pattern: Pattern, seed: &str) -> Result<Drill, NoDrillFound> {
    let mut rng = SeededRng::new(&format!("drill/{}/{seed}", pattern.code()));
    let find = if pattern == Pattern::Cases { breed } else { search_one_board };
    // Among equally easy proofs a hint takes the nearest, which may be of another pattern once the board is turned.
    let holds_every_way = |drill: &Drill| {
        (1..8)
            .all(|way| turned(&drill.game, way).is_some_and(|game| hints_at(&game.position(), None, pattern)))
    };
    (0..MAX_BOARDS).filter_map(|_| find(pattern, &mut rng)).find(holds_every_way).ok_or(NoDrillFound)
}

/// Lays and lifts mines beside the numbers of a specimen, and keeps each change that leaves it a drill.
fn breed(pattern: Pattern, rng: &mut SeededRng) -> Option<Drill> {
    let (layout, seen) = any_specimen(rng)?;
    let mut drill = accept(turned(&exercise(layout, &seen)?, rng.below(8))?, pattern)?;
    // Or it would drift towards more mines than any real game has.
    let most_mines = drill.game.options().mines;
    for _ in 0..MUTATIONS {
        let mutant = mutate(&drill, rng).filter(|game| game.options().mines <= most_mines);
        drill = mutant.and_then(|game| accept(game, pattern)).unwrap_or(drill);
    }
    Some(drill)
}

fn mutate(drill: &Drill, rng: &mut SeededRng) -> Option<Game> {
    let (position, mut layout) = (drill.game.position(), drill.game.layout()?.clone());
    let (size, mut seen) = (position.size(), position.seen().to_vec());
    let is_open = |cell| position.number(cell).is_some();
    let rim: Vec<Cell> = (0..size.cells())
        .filter(|&cell| size.neighbours(cell).any(|near| is_open(near) != is_open(cell)))
        .collect();
    let cell = rim[rng.below(rim.len())];
    layout.toggle(&[cell]);
    seen[cell] = match seen[cell] {
        Seen::Number(_) => Seen::Flag,
        Seen::Flag => Seen::Number(0),
        Seen::Covered => Seen::Covered,
    };
    with_proven_flags(layout, &seen)
}

fn search_one_board(pattern: Pattern, rng: &mut SeededRng) -> Option<Drill> {
    let (depth, line, percent): (_, &[u8], _) = match pattern {
        Pattern::Single => (Depth::Single, &[], 18..26),
        Pattern::OneOne | Pattern::OneTwo | Pattern::Pair => (Depth::Pair, &[], 16..26),
        Pattern::OneTwoOne => (Depth::Pair, &[1, 2, 1], 18..26),
        Pattern::OneTwoTwoOne => (Depth::Pair, &[1, 2, 2, 1], 18..26),
        Pattern::Chain | Pattern::MineCount => (Depth::Deep, &[], 18..28),
        Pattern::Contradiction | Pattern::Cases => (Depth::Deep, &[], 24..32),
    };
    let size = Size::new(6 + rng.below(4), 6 + rng.below(4)).ok()?;
    let mines = size.cells() * (percent.start + rng.below(percent.len())) / 100;
    let mut playout = Playout::new(size, mines, rng)?;
    // Some players flag, and some do not.
    let has_flags = depth == Depth::Deep || rng.below(4) > 0;
    while let Some(reached) = playout.advance(rng) {
        let is_begun = 4 * playout.opened() >= size.cells();
        if reached != depth || !is_begun || !playout.has_line(line) {
            continue;
        }
        let shown = |&seen: &Seen| if seen == Seen::Flag && !has_flags { Seen::Covered } else { seen };
        let seen: Vec<Seen> = playout.position.seen().iter().map(shown).collect();
        if let Some(drill) = exercise(playout.layout.clone(), &seen).and_then(|game| accept(game, pattern)) {
            return Some(drill);
        }
    }
    None
}

fn accept(game: Game, pattern: Pattern) -> Option<Drill> {
    let position = game.position();
    let odds = quick_probabilities(&position).ok()?;
    let safe_cells: Vec<Cell> = odds.safe_cells().collect();
    let covered = position.seen().iter().filter(|&&seen| seen == Seen::Covered).count();
    if !(1..=MAX_SAFE_CELLS).contains(&safe_cells.len()) || covered < safe_cells.len() + LEAST_WRONG_ANSWERS {
        return None;
    }
    let fits = |near| hints_at(&position, near, pattern);
    // From both ends, so that no other pattern is just as easy.
    (fits(None) && fits(safe_cells.last().copied())).then_some(Drill { game, safe_cells })
}

fn hints_at(position: &Position, near: Option<Cell>, pattern: Pattern) -> bool {
    hint(position, near).is_ok_and(|hint| {
        hint.sentences.len() <= MAX_SENTENCES && hint.proof.is_some_and(|proof| proof.pattern == pattern)
    })
}
