//! Which format a file is in. The extension is tried first, then whatever the content looks like.

use super::decode::{Country, decode};
use super::{Content, File, FileError, Format, MAX_FILE_SIZE};
use super::{avf, evf, mbf, mvf, pasted, rawvf, rmv, text};
use crate::board::BoardError;

/// Reads a board, a position or a replay; of a bundle, the first game. `name` may be empty, as for pasted text.
///
/// # Errors
///
/// If it is of no known format, damaged, or past a limit. `docs/formats.md` lists each cause.
pub fn read(bytes: &[u8], name: &str) -> Result<File, FileError> {
    read_game(bytes, name, 0)
}

/// Reads the game of a bundle that has this `index`, from 0.
///
/// # Errors
///
/// As [`read`], or if the file has no such game.
pub fn read_game(bytes: &[u8], name: &str, index: usize) -> Result<File, FileError> {
    read_from(bytes, name, index, None)
}

/// As [`read_game`], for a file that probably comes from this `country`, which helps to read its player's name.
///
/// # Errors
///
/// As [`read_game`].
pub fn read_from(
    bytes: &[u8],
    name: &str,
    index: usize,
    country: Option<Country>,
) -> Result<File, FileError> {
    if bytes.len() > MAX_FILE_SIZE {
        return Err(FileError::TooLarge);
    }
    let source = Source { bytes, text: &decode(bytes, country), index, country };
    if source.text.trim_ascii().is_empty() {
        return Err(FileError::Empty);
    }
    let extension = name.as_bytes().rsplit(|&byte| byte == b'.').next().unwrap_or_default().trim_ascii();
    let named = by_extension(extension);
    let mut failure = text::is_any(extension, "mvr").then_some(FileError::Encrypted);
    let others = BY_CONTENT.into_iter().filter(|&format| Some(format) != named);
    for format in named.into_iter().chain(others) {
        let likeness = if Some(format) == named { Likeness::Clear } else { source.likeness(format) };
        if likeness == Likeness::None {
            continue;
        }
        match source.read(format) {
            // Text that holds nothing at all is a faulty position only if it is named as one.
            Err(FileError::Board(BoardError::BadHeader)) if Some(format) != named => {}
            Err(error) if !error.is_conclusive() => {
                failure = failure.or(Some(error).filter(|_| likeness == Likeness::Clear));
            }
            result => return result,
        }
    }
    Err(failure.unwrap_or(FileError::UnknownFormat))
}

/// `Mine` stands for all that is pasted, since one text may hold a position, links and game IDs.
const BY_CONTENT: [Format; 8] = {
    use Format::*;
    [Rmv, Mbf, Rawvf, Mine, Avf, Evf, Evfs, Mvf]
};

fn by_extension(extension: &[u8]) -> Option<Format> {
    let found = BY_CONTENT.into_iter().find(|format| text::is_any(extension, format.name()));
    found.or(text::is_any(extension, "abf").then_some(Format::Mbf))
}

/// How much a file looks like a format.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Likeness {
    None,
    /// Worth a try, but a failure says nothing about the file.
    Faint,
    /// A failure means that the file is a damaged one of this format.
    Clear,
}

struct Source<'a> {
    bytes: &'a [u8],
    text: &'a str,
    index: usize,
    country: Option<Country>,
}

impl Source<'_> {
    fn likeness(&self, format: Format) -> Likeness {
        let Self { bytes, text, .. } = *self;
        let (clear, faint) = match format {
            Format::Rmv => (bytes.starts_with(rmv::SIGNATURE), false),
            Format::Mvf => (bytes.starts_with(mvf::SIGNATURE), true),
            Format::Avf => (avf::is_like(bytes), false),
            Format::Mbf | Format::Evf | Format::Evfs => (false, true),
            Format::Rawvf => (rawvf::is_like(text), false),
            Format::Mine | Format::Link | Format::Tatham => (true, false),
        };
        match (clear, faint) {
            (true, _) => Likeness::Clear,
            (_, true) => Likeness::Faint,
            _ => Likeness::None,
        }
    }

    fn read(&self, mut format: Format) -> Result<File, FileError> {
        let Self { bytes, text, index, country } = *self;
        let mut games = 1;
        let mut content = match format {
            Format::Avf => avf::read(bytes),
            Format::Evf => evf::read(bytes),
            Format::Evfs => evf::unbundle(bytes, index, &mut games).and_then(evf::read),
            Format::Rmv => rmv::read(bytes),
            Format::Mvf => mvf::read(bytes),
            Format::Rawvf => rawvf::read(text),
            Format::Mbf => mbf::read(bytes, text),
            Format::Mine | Format::Link | Format::Tatham => pasted::read(text).map(|(found, content)| {
                format = found;
                content
            }),
        }?;
        if let Content::Replay(replay) = &mut content {
            replay.player.country = country;
        }
        if index < games { Ok(File { format, content, games }) } else { Err(FileError::NoSuchGame { games }) }
    }
}
