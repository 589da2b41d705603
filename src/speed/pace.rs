//! When each part of a board's 3BV was solved.

use super::openings::Openings;
use crate::game::{Game, Status};

/// For each 3BV that was solved, the milliseconds from the start until then, in ascending order. A win by flags
/// solves all that is left. It tells how far a game had come, and nothing of where.
pub fn pace(game: &Game) -> Vec<u64> {
    let Some(layout) = game.layout() else { return Vec::new() };
    let (openings, start) = (Openings::of(layout), game.start_ms().unwrap_or(0));
    let mut replay = game.on_last_layout(0);
    // By cell, how many moves had been made once it was open.
    let mut opened_by: Vec<_> = replay.tiles().iter().map(|tile| tile.number().map(|_| 0)).collect();
    for (at, (made, &noted)) in game.moves().iter().zip(game.annotations()).enumerate() {
        let mut waiting = replay.targets(made.click);
        replay.record(made.click, made.ms, noted);
        while let Some(cell) = waiting.pop() {
            if let (None, Some(number)) = (opened_by[cell], replay.tiles()[cell].number()) {
                opened_by[cell] = Some(at + 1);
                waiting.extend(layout.size().neighbours(cell).filter(|_| number == 0));
            }
        }
    }
    let never = if game.status() == Status::Won { game.moves().len() } else { usize::MAX };
    // For each opening and then each lone number, how many moves had been made once it was solved.
    let mut solved_by = vec![0; openings.firsts.len()];
    for (cell, moves) in opened_by.into_iter().map(|moves| moves.unwrap_or(never)).enumerate() {
        match openings.of[cell] {
            Some(opening) => solved_by[opening as usize] = moves.max(solved_by[opening as usize]),
            None if openings.is_lone[cell] => solved_by.push(moves),
            None => {}
        }
    }
    solved_by.retain(|&moves| moves != usize::MAX);
    solved_by.sort_unstable();
    let ms_after =
        |moves: usize| game.moves()[..moves].last().map_or(0, |made| made.ms.saturating_sub(start));
    solved_by.into_iter().map(ms_after).collect()
}
