//! Text that a person pasted or saved: a position, a link or a game ID, amid whatever else. It gives the one thing
//! that it holds, or an error.

mod board_link;
mod checked;
mod cursor;
mod digits;
mod hexadecimal;
mod own_link;
mod position_link;
mod search;
mod tatham;
mod unescape;

pub use position_link::position_link;

use super::{Content, FileError, Format, MAX_FILE_SIZE, rawvf, text};
use crate::board::{self, BoardError};
use crate::game::{Game, SaveError};
use search::Links;

enum Found {
    /// A link of ours to a board, a replay or a day, in its clean form.
    Fragment(String),
    File(Format, Content),
}

impl Found {
    /// Whether both open the same thing, in whichever format.
    fn is_same(&self, other: &Self) -> bool {
        use Content::{Board, Position};
        match (self, other) {
            (Self::Fragment(one), Self::Fragment(other)) => one == other,
            (Self::File(_, Position(one)), Self::File(_, Position(other))) => one == other,
            (Self::File(_, Board { layout: one, .. }), Self::File(_, Board { layout: other, .. })) => {
                one == other
            }
            _ => false,
        }
    }
}

/// The clean fragment of the link of ours in pasted text or a text file: `#board=…`, `#replay=…` with `&assisted`
/// and `&known` in that order, `#daily=…` or `#position=…`. `None` if there is no such link, or if the bytes are a
/// file of another kind.
///
/// ```
/// let mail = "> Try [today's](https://example.org/%23daily%3D2026-\n> 12-25).";
/// assert_eq!(minesweeper::formats::find_link(mail.as_bytes()), Ok(Some("#daily=2026-12-25".into())));
/// ```
///
/// # Errors
///
/// [`FileError::DamagedLink`], [`FileError::NewerLink`], [`FileError::TooLarge`], and
/// [`BoardError::SecondBoard`] if the text also holds a different link, board or position.
pub fn find_link(bytes: &[u8]) -> Result<Option<String>, FileError> {
    if bytes.len() > MAX_FILE_SIZE {
        return Err(FileError::TooLarge);
    }
    let (found, has_own) = find(&text::unmarked(bytes));
    if !has_own {
        return Ok(None);
    }
    match found? {
        Found::File(_, Content::Position(position)) => Ok(Some(position_link(&position))),
        Found::File(..) => Ok(None),
        Found::Fragment(fragment) => {
            let save = fragment.split(['=', '&']).nth(1).filter(|_| !fragment.starts_with("#daily"));
            match save.map(Game::load) {
                Some(Err(SaveError::TooNew)) => Err(FileError::NewerLink),
                Some(Err(_)) => Err(FileError::DamagedLink),
                _ => Ok(Some(fragment)),
            }
        }
    }
}

/// The position or board in a text. [`BoardError::BadHeader`] says that there is no trace of either.
pub fn read(text: &[u8]) -> Result<(Format, Content), FileError> {
    match find(text).0? {
        Found::File(format, content) => Ok((format, content)),
        Found::Fragment(_) => Err(FileError::UnknownFormat),
    }
}

/// The one thing in a text, and whether the text has any link of ours.
fn find(text: &[u8]) -> (Result<Found, FileError>, bool) {
    let as_found = |position| Found::File(Format::Mine, Content::Position(position));
    if let Some(position) = board::text::read_clean(text) {
        return (Ok(as_found(position)), false);
    }
    if !text::is_text(text) || rawvf::has_board(text) {
        return (Err(BoardError::BadHeader.into()), false);
    }
    let drawn = board::text::read(text);
    let has_no_header = drawn == Err(BoardError::BadHeader);
    let Links { found, has_own, fault, near_miss } = Links::search(text, has_no_header);
    let found = match (fault, found, drawn.map(as_found)) {
        (Some(fault), ..) => Err(fault),
        (_, Some((link, line)), Ok(drawn)) if !link.is_same(&drawn) => {
            Err(BoardError::SecondBoard { line }.into())
        }
        (_, Some((found, _)), _) | (_, None, Ok(found)) => Ok(found),
        (_, None, Err(error)) => Err(near_miss.filter(|_| has_no_header).unwrap_or(error.into())),
    };
    (found, has_own)
}
