//! What a file turns out to hold.

use super::{Name, PlayedAt};
use crate::board::{Cell, Layout, Position};
use crate::game::Game;
use crate::names::variant_name;
use serde::Serialize;
use std::ops::RangeInclusive;

/// A kind of file that is read.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(rename = "FileFormat"))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Format {
    /// A replay from Minesweeper Arbiter.
    Avf,
    /// A replay from Metasweeper.
    Evf,
    /// A bundle of EVF replays.
    Evfs,
    /// A replay from Viennasweeper.
    Rmv,
    /// A replay from Minesweeper Clone.
    Mvf,
    /// A replay as text.
    Rawvf,
    /// A board as MBF or ABF, in bytes or in hexadecimal.
    Mbf,
    /// A board as a link that ends in `?b=…&m=…`, or a position as a link of ours.
    Link,
    /// A game ID of Simon Tatham's Mines, which is a board, or a game that was saved there.
    Tatham,
    /// A position as `.mine` text.
    Mine,
}

impl Format {
    /// A short name in lower case, which is the extension where the format has one.
    pub fn name(self) -> &'static str {
        variant_name(self)
    }
}

/// A file that was read.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct File {
    /// What it turned out to be, whatever its name said.
    pub format: Format,
    /// What it holds.
    pub content: Content,
    /// How many games it holds: 1, unless it is a bundle. [`read_game`](super::read_game) reads the others.
    pub games: usize,
}

/// What a file holds.
#[derive(Clone, Debug, PartialEq)]
pub enum Content {
    /// A game that somebody played.
    Replay(Box<Replay>),
    /// Mines to play on.
    Board {
        /// Where they are.
        layout: Layout,
        /// A safe cell that is meant to be opened first.
        start_cell: Option<Cell>,
    },
    /// What a player saw, without the mines.
    Position(Position),
}

impl Content {
    pub(super) fn board(layout: Layout) -> Self {
        Self::Board { layout, start_cell: None }
    }
}

/// A game that somebody played.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Replay {
    /// Its record, from which result, time and clicks follow.
    pub game: Game,
    /// Who played it.
    pub player: Name,
    /// When it began, in milliseconds since 1970, if the file says so in a known time zone.
    pub started_at: Option<u64>,
    /// When it was played, if the file says so at all.
    pub played_at: Option<PlayedAt>,
    /// Whether the file says that the player had help.
    pub assisted: bool,
    /// Whether the file says that the player had seen the board before, which the formats call UPK.
    pub known_board: bool,
    /// The range of 3BV that its board was chosen in, which only files of ours say.
    pub bbbv_range: Option<RangeInclusive<usize>>,
    /// Where the pointer went, in order of time.
    pub path: Vec<Point>,
}

impl Replay {
    /// A game of which nothing else is known.
    pub(super) fn of(game: Game) -> Self {
        Self {
            game,
            player: Name::default(),
            started_at: None,
            played_at: None,
            assisted: false,
            known_board: false,
            bbbv_range: None,
            path: Vec::new(),
        }
    }
}

/// A place of the pointer.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Point {
    /// Milliseconds from the first reveal; negative before it.
    pub ms: i64,
    /// In cells from the left edge, so 0.5 is the middle of the first column. It may lie off the board.
    pub x: f32,
    /// In cells from the top edge.
    pub y: f32,
}
