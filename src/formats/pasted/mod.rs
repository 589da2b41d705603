//! Text that a person pasted or saved: a position, a link or a game ID, amid whatever else. It gives the one thing
//! that it holds, or an error.

mod board_link;
mod checked;
mod cursor;
mod digits;
mod found;
mod hexadecimal;
mod own_link;
mod position_link;
mod sealed;
mod search;
mod tatham;
mod unescape;

pub use position_link::{position_link, read_position_link};
pub use sealed::{seal, unseal};

use super::decode::decode;
use super::{Content, FileError, Format, MAX_FILE_SIZE, rawvf, text};
use crate::board::text::{headless, plain::plain};
use crate::board::{self, BoardError, LineFault, Position};
use crate::game::{Game, SaveError};
use found::Found;
use search::Links;

/// The clean fragment of the link of ours in pasted text or a text file: `#board=…`, `#replay=…` with `&assisted`,
/// `&known` and `&player=…` in that order, `#daily=…`, `#daily-puzzle=…`, `#puzzle=…`, `#set=…`, `#challenge=…`, or
/// `#position=…` with its `&answer`. `None` if there is no such link, or if the bytes are a file of another kind.
///
/// ```
/// let mail = "> Try [today's](https://example.org/%23daily%3D2026-\n> 12-25).";
/// assert_eq!(minesweeper::formats::find_link(mail.as_bytes()), Ok(Some("#daily=2026-12-25".into())));
/// ```
///
/// # Errors
///
/// [`FileError::DamagedLink`], [`FileError::NewerLink`], [`FileError::TooLarge`], and
/// [`LineFault::SECOND_BOARD`] if the text also holds a different link, board or position.
pub fn find_link(bytes: &[u8]) -> Result<Option<String>, FileError> {
    if bytes.len() > MAX_FILE_SIZE {
        return Err(FileError::TooLarge);
    }
    let text = decode(bytes, None);
    let Some(unescaped) = unescaped_message(&text).filter(|text| own_link::is_in(text)) else {
        return Ok(None);
    };
    match find(&text, &unescaped, None)? {
        Found::File(_, Content::Position(position)) => Ok(Some(position_link(&position))),
        Found::File(..) => Ok(None),
        Found::Fragment(fragment) => match fragment.save.as_deref().map(Game::load) {
            Some(Err(SaveError::TooNew)) => Err(FileError::NewerLink),
            Some(Err(_)) => Err(FileError::DamagedLink),
            _ => Ok(Some(fragment.text)),
        },
    }
}

/// The position or board in a text. [`BoardError::BadHeader`] says that there is no trace of either.
pub fn read(text: &str, mines: Option<usize>) -> Result<(Format, Content), FileError> {
    if let Some(position) = board::text::read_clean(text.as_bytes()) {
        return Ok((Format::Mine, Content::Position(position)));
    }
    match find(text, &unescaped_message(text).ok_or(BoardError::BadHeader)?, mines)? {
        Found::File(format, content) => Ok((format, content)),
        Found::Fragment(_) => Err(FileError::UnknownFormat),
    }
}

/// A game ID that stands alone.
pub fn read_tatham_id(id: &str) -> Result<Content, FileError> {
    tatham::read(&mut cursor::Cursor(id.as_bytes()), true).unwrap_or(Err(FileError::Damaged))
}

/// `None` for a file of another format, whatever its names and addresses spell.
fn unescaped_message(text: &str) -> Option<Vec<u8>> {
    (text::is_text(text.as_bytes()) && !rawvf::has_board(text)).then(|| unescape::unescaped(text.as_bytes()))
}

/// The one thing in a text. `mines` are those of a position without a header.
fn find(text: &str, unescaped: &[u8], mines: Option<usize>) -> Result<Found, FileError> {
    let drawn =
        board::text::read(text).map(|position| Found::File(Format::Mine, Content::Position(position)));
    let has_no_header = matches!(drawn, Err(BoardError::BadHeader));
    let Links { found, fault, near_miss } = Links::search(unescaped, has_no_header);
    match (fault, found, drawn) {
        (Some(fault), ..) => Err(fault),
        (_, Some((link, line)), Ok(drawn)) if !link.is_same(&drawn) => {
            Err(LineFault::SECOND_BOARD.at(line).into())
        }
        (_, Some((found, _)), _) | (_, None, Ok(found)) => Ok(found),
        (_, None, Err(BoardError::BadHeader)) => match headless::read(&plain(text)) {
            Err(BoardError::BadHeader) => Err(near_miss.unwrap_or(BoardError::BadHeader.into())),
            rows => Ok(Found::File(Format::Mine, Content::Position(with_mines(rows?, mines)?))),
        },
        (_, None, Err(error)) => Err(error.into()),
    }
}

fn with_mines(rows: Position, mines: Option<usize>) -> Result<Position, FileError> {
    let size = rows.size();
    let mines = mines.ok_or(FileError::NoMineTotal { width: size.width(), height: size.height() })?;
    Ok(rows.with_total(Some(mines))?)
}
