//! Which format a file is in. The extension is tried first, then whatever the content looks like.

use super::{Content, File, FileError, Format, MAX_FILE_SIZE};
use super::{avf, evf, link, mbf, mvf, rawvf, rmv, tatham, text};
use crate::board::Position;

/// Reads a board, a position or a replay; of a bundle, the first game. `name` may be empty, as for pasted text.
pub fn read(bytes: &[u8], name: &str) -> Result<File, FileError> {
    read_game(bytes, name, 0)
}

/// Reads the game of a bundle that has this `index`, from 0.
pub fn read_game(bytes: &[u8], name: &str, index: usize) -> Result<File, FileError> {
    if bytes.len() > MAX_FILE_SIZE {
        return Err(FileError::TooLarge);
    }
    let text = text::unmarked(bytes);
    let source = Source { bytes, text: text::trim(&text), whole_text: &text, index };
    if source.text.is_empty() {
        return Err(FileError::Empty);
    }
    let extension = text::trim(name.as_bytes().rsplit(|&byte| byte == b'.').next().unwrap_or_default());
    let named = by_extension(extension);
    let mut failure = text::is_any(extension, "mvr").then_some(FileError::Encrypted);
    let others = BY_CONTENT.into_iter().filter(|&format| Some(format) != named);
    for format in named.into_iter().chain(others) {
        let likeness = if Some(format) == named { Likeness::Clear } else { source.likeness(format) };
        if likeness == Likeness::None {
            continue;
        }
        match source.read(format) {
            Err(error) if !error.is_conclusive() => {
                failure = failure.or(Some(error).filter(|_| likeness == Likeness::Clear));
            }
            result => return result,
        }
    }
    Err(failure.unwrap_or(FileError::UnknownFormat))
}

const BY_CONTENT: [Format; 10] = {
    use Format::*;
    [Rmv, Mbf, Rawvf, Mine, Link, Tatham, Avf, Evf, Evfs, Mvf]
};

fn by_extension(extension: &[u8]) -> Option<Format> {
    let has_extension = |format: &Format| !matches!(format, Format::Link | Format::Tatham);
    let found = BY_CONTENT.into_iter().find(|format| text::is_any(extension, format.name()));
    found.filter(has_extension).or(text::is_any(extension, "abf").then_some(Format::Mbf))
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
    text: &'a [u8],
    /// With its blank lines, which count in line numbers and can be rows of a position.
    whole_text: &'a [u8],
    index: usize,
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
            Format::Mine => (text::Lines::new(text).next().is_some_and(Position::is_header), false),
            Format::Link => (link::parameters(text).is_some(), false),
            Format::Tatham => (tatham::is_like(text), true),
        };
        match (clear, faint) {
            (true, _) => Likeness::Clear,
            (_, true) => Likeness::Faint,
            _ => Likeness::None,
        }
    }

    fn read(&self, format: Format) -> Result<File, FileError> {
        let Self { bytes, text, whole_text, index } = *self;
        let mut games = 1;
        let content = match format {
            Format::Avf => avf::read(bytes),
            Format::Evf => evf::read(bytes),
            Format::Evfs => evf::unbundle(bytes, index, &mut games).and_then(evf::read),
            Format::Rmv => rmv::read(bytes),
            Format::Mvf => mvf::read(bytes),
            Format::Rawvf => rawvf::read(whole_text),
            Format::Mbf => mbf::read(bytes, text),
            Format::Link => link::read(text),
            Format::Tatham => tatham::read(text),
            Format::Mine => Position::from_bytes(whole_text).map(Content::Position).map_err(Into::into),
        }?;
        if index < games { Ok(File { format, content, games }) } else { Err(FileError::NoSuchGame { games }) }
    }
}
