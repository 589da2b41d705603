//! Boards and replays, read and written.

mod binary;
mod conditions;
mod damage;
mod details;
mod disguises;
mod export;
mod fixtures;
mod headless;
mod links;
mod names;
mod own_links;
mod positions;
mod samples;
mod tatham_saves;
mod text;
mod time;

use minesweeper::board::Layout;
use minesweeper::error::Coded;
use minesweeper::formats::{Content, Replay, read};
use minesweeper::game::{Clicks, Status};

fn replay(bytes: impl AsRef<[u8]>, name: &str) -> Replay {
    match read(bytes.as_ref(), name).map(|file| file.content) {
        Ok(Content::Replay(replay)) => *replay,
        other => panic!("{name} is no replay: {other:?}"),
    }
}

fn board(bytes: impl AsRef<[u8]>, name: &str) -> (Layout, Option<usize>) {
    match read(bytes.as_ref(), name).map(|file| file.content) {
        Ok(Content::Board { layout, start_cell }) => (layout, start_cell),
        other => panic!("{name} is no board: {other:?}"),
    }
}

/// The code of the error, or "read".
fn refusal(bytes: impl AsRef<[u8]>, name: &str) -> &'static str {
    read(bytes.as_ref(), name).map_or_else(|error| error.code(), |_| "read")
}

/// Status, time, and left, right and double clicks.
fn result(replay: &Replay) -> (Status, u64, [usize; 3]) {
    let Clicks { left, right, double } = replay.game.clicks();
    (replay.game.status(), replay.game.time_ms(), [left, right, double])
}
