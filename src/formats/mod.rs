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
mod conditions;
mod decode;
mod detect;
mod error;
mod evf;
mod export;
mod file;
mod limits;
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
mod tatham_save;
mod text;
mod timestamp;
mod writing;

pub use decode::Country;
pub use detect::{Hints, read, read_game, read_with};
pub use error::FileError;
pub use evf::split_bundle;
pub use export::{Export, write, write_with_path};
pub use file::{Content, File, Format, Point, Replay};
pub use limits::{MAX_DATE_MS, MAX_EVENTS, MAX_FILE_SIZE};
pub use name::Name;
pub use pasted::{find_link, position_link, read_position_link, seal, unseal};
pub use timestamp::PlayedAt;
pub use writing::Details;
