//! The community's boards and replays, read and written. `docs/formats.md` lists them and their limits.
//!
//! ```
//! use minesweeper::formats::{self, Content, Details, Export};
//! use minesweeper::game::Game;
//!
//! let file = formats::read(b"9x9:4,4,mb071b49fbd1cb6a0d5868", "pasted.txt")?;
//! let Content::Board { layout, start_cell } = file.content else { panic!("an ID is a board") };
//! assert_eq!((layout.mines(), start_cell), (10, Some(40)));
//!
//! let mut game = Game::from_layout(layout);
//! game.reveal(4, 4, 0)?;
//! let bytes = formats::write(&game, Export::Evf, &Details::default())?;
//! let Content::Replay(replay) = formats::read(&bytes, "game.evf")?.content else { panic!() };
//! assert_eq!(replay.game.tiles(), game.tiles());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod avf;
mod button;
mod detect;
mod error;
mod evf;
mod export;
mod mbf;
mod mvf;
mod name;
mod pasted;
mod playback;
mod rawvf;
mod rawvf_line;
mod reader;
mod rmv;
mod script;
mod shuffle;
mod text;
mod timestamp;
mod western;

pub use detect::{read, read_game};
pub use error::FileError;
pub use export::{Details, Export, write, write_with_path};
pub use name::Name;
pub use pasted::{find_link, position_link};
pub use playback::{Point, Replay};

use crate::board::{Cell, Layout, Position};

/// The largest file that is read, in bytes.
pub const MAX_FILE_SIZE: usize = 32 << 20;

/// The most mouse events that a replay may hold, read or written.
pub const MAX_EVENTS: usize = 1_000_000;

/// The latest start of a game that is read, in milliseconds since 1970: the last that JavaScript's `Date` holds.
pub const MAX_DATE_MS: u64 = 8_640_000_000_000_000;

/// A kind of file that is read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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
    /// A board as a game ID of Simon Tatham's Mines.
    Tatham,
    /// A position as `.mine` text.
    Mine,
}

impl Format {
    /// A short name in lower case, which is the extension where the format has one.
    pub fn name(self) -> &'static str {
        match self {
            Self::Avf => "avf",
            Self::Evf => "evf",
            Self::Evfs => "evfs",
            Self::Rmv => "rmv",
            Self::Mvf => "mvf",
            Self::Rawvf => "rawvf",
            Self::Mbf => "mbf",
            Self::Link => "link",
            Self::Tatham => "tatham",
            Self::Mine => "mine",
        }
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
    /// How many games it holds: 1, unless it is a bundle. [`read_game`] reads the others.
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
    fn board(layout: Layout) -> Self {
        Self::Board { layout, start_cell: None }
    }
}
