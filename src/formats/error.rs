use super::{MAX_EVENTS, MAX_FILE_SIZE};
use crate::board::BoardError;
use crate::error::Coded;
use std::fmt;

/// The longest side that fits the one byte that EVF and MBF give it.
const MAX_BYTE_SIDE: usize = u8::MAX as usize;

/// Why a file was not read or not written.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum FileError {
    /// The file is larger than [`MAX_FILE_SIZE`].
    TooLarge,
    /// The file holds nothing but white space.
    Empty,
    /// The file is in no format that is read.
    UnknownFormat,
    /// The format is known, but not this version of it.
    UnknownVersion,
    /// The file is cut off, or contradicts its format.
    Damaged,
    /// A line of a text replay makes no sense.
    BadLine {
        /// Its number, from 1.
        line: usize,
    },
    /// The file's board is impossible.
    Board(BoardError),
    /// A link of ours is cut off or altered.
    DamagedLink,
    /// A link of ours was made by a later release.
    NewerLink,
    /// A Tatham seed, or an ID copied before the first click.
    NoLayout,
    /// A saved game of another of Simon Tatham's puzzles.
    OtherPuzzle,
    /// The text has rows and no header, so the mines must be given as a hint.
    NoMineTotal {
        /// The width of the rows.
        width: usize,
        /// How many there are.
        height: usize,
    },
    /// A Minesweeper X replay.
    Encrypted,
    /// The game was played under other rules, such as extra lives or recursive chords.
    UnsupportedRules,
    /// A Marathon game or a practice set.
    SeveralBoards,
    /// The replay has more than [`MAX_EVENTS`] events.
    TooManyEvents,
    /// A game was asked for that the file does not have.
    NoSuchGame {
        /// How many it has.
        games: usize,
    },
    /// The game to be written has no mines yet.
    NotDealt,
    /// No cell has been opened in the game to be written as a replay.
    NotStarted,
    /// A puzzle is to be written as a replay, and no replay format has cells that are open from the start.
    PuzzleReplay,
    /// A side of the board to be written is longer than 255.
    SideTooLong,
    /// The game to be written lasted more than 2³² milliseconds.
    GameTooLong,
}

impl FileError {
    /// Whether the file was understood, so that no guess at another format can explain it better.
    pub(super) fn is_conclusive(&self) -> bool {
        use FileError::*;
        matches!(
            self,
            NoLayout
                | NoMineTotal { .. }
                | UnsupportedRules
                | SeveralBoards
                | TooManyEvents
                | NoSuchGame { .. }
        )
    }
}

impl From<BoardError> for FileError {
    fn from(error: BoardError) -> Self {
        Self::Board(error)
    }
}

impl fmt::Display for FileError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Board(error) => return error.fmt(f),
            Self::BadLine { line } => return write!(f, "line {line} of the replay is damaged or cut off"),
            Self::TooManyEvents => return write!(f, "the replay has more than {MAX_EVENTS} mouse events"),
            Self::NoSuchGame { games } => return write!(f, "no such game: the file holds {games}"),
            Self::NoMineTotal { width, height } => {
                return write!(f, "the rows do not say how many mines they hold: put {width}x{height}xMINES above them");
            }
            Self::OtherPuzzle => "this is a saved game of another of Simon Tatham's puzzles, not of Mines",
            Self::TooLarge => "the file is larger than 32 MB",
            Self::Empty => "the file is empty",
            Self::UnknownFormat => {
                "this is no whole replay (AVF, EVF, RMV, MVF, RAWVF), board (MBF, ABF, link, Tatham ID) or .mine position"
            }
            Self::UnknownVersion => "this version of the format is not known: convert the file to RAWVF",
            Self::Damaged => "the file is damaged or cut off",
            Self::DamagedLink => "the link is damaged or cut off",
            Self::NewerLink => "the link was made by a newer version",
            Self::NoLayout => {
                "this Tatham seed or ID holds no mine layout: make the first click there, then copy the Game ID"
            }
            Self::Encrypted => {
                "Minesweeper X replays (.mvr) are encrypted and cannot be read: save the board there as .mbf instead"
            }
            Self::UnsupportedRules => {
                "the game was played under other rules, such as extra lives or automatic flags and chords"
            }
            Self::SeveralBoards => "Marathon games and practice sets hold several boards: export a single game",
            Self::NotDealt => "the mines are not dealt yet: open a cell first",
            Self::NotStarted => "there is nothing to replay yet: open a cell first",
            Self::PuzzleReplay => "no replay format can hold a puzzle: keep its save text instead",
            Self::SideTooLong => "EVF and MBF take sides of up to 255 cells: use RAWVF",
            Self::GameTooLong => "a replay cannot last more than 49 days",
        })
    }
}

impl std::error::Error for FileError {}

impl Coded for FileError {
    fn code(&self) -> &'static str {
        match self {
            Self::TooLarge => "file-too-large",
            Self::Empty => "empty-file",
            Self::UnknownFormat => "unknown-format",
            Self::UnknownVersion => "unknown-version",
            Self::Damaged => "damaged-file",
            Self::BadLine { .. } => "bad-line",
            Self::Board(error) => error.code(),
            Self::DamagedLink => "damaged-link",
            Self::NewerLink => "newer-save",
            Self::NoLayout => "no-layout",
            Self::OtherPuzzle => "other-puzzle",
            Self::NoMineTotal { .. } => "no-mine-total",
            Self::Encrypted => "encrypted-replay",
            Self::UnsupportedRules => "unsupported-rules",
            Self::SeveralBoards => "several-boards",
            Self::TooManyEvents => "too-many-events",
            Self::NoSuchGame { .. } => "no-such-game",
            Self::NotDealt => "not-dealt",
            Self::NotStarted => "not-started",
            Self::PuzzleReplay => "puzzle-replay",
            Self::SideTooLong => "side-too-long",
            Self::GameTooLong => "game-too-long",
        }
    }

    fn details(&self) -> Vec<(&'static str, usize)> {
        vec![match *self {
            Self::Board(ref error) => return error.details(),
            Self::NoMineTotal { width, height } => return vec![("width", width), ("height", height)],
            Self::TooLarge => ("megabytes", MAX_FILE_SIZE >> 20),
            Self::BadLine { line } => ("line", line),
            Self::TooManyEvents => ("max", MAX_EVENTS),
            Self::NoSuchGame { games } => ("games", games),
            Self::SideTooLong => ("max", MAX_BYTE_SIDE),
            _ => return Vec::new(),
        }]
    }
}
