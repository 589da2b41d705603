//! Which format a file is in. The extension is tried first, then whatever the content looks like.

use super::decode::{Country, decode};
use super::{Content, File, FileError, Format, MAX_FILE_SIZE};
use super::{avf, evf, mbf, mvf, pasted, rawvf, rmv, tatham_save, text};
use crate::board::BoardError;
use std::borrow::Cow;
use std::cell::OnceCell;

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
    read_with(bytes, name, index, Hints::default())
}

/// What a file may not say of itself.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Hints {
    /// Where it probably comes from, which helps to read its player's name.
    pub country: Option<Country>,
    /// How many mines a position holds, if it has no header.
    pub mines: Option<usize>,
}

/// As [`read_game`], with `hints`.
///
/// # Errors
///
/// As [`read_game`].
pub fn read_with(bytes: &[u8], name: &str, index: usize, hints: Hints) -> Result<File, FileError> {
    if bytes.len() > MAX_FILE_SIZE {
        return Err(FileError::TooLarge);
    }
    let source = Source { bytes, text: OnceCell::new(), index, hints };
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
            // The game ID in a faulty save would pass for all that the file holds.
            Err(error) if format == Format::Tatham => return Err(error),
            Err(error) if !error.is_conclusive() => {
                failure = failure.or(Some(error).filter(|_| likeness == Likeness::Clear));
            }
            result => return result,
        }
    }
    if source.text().trim_ascii().is_empty() {
        return Err(FileError::Empty);
    }
    Err(failure.unwrap_or(FileError::UnknownFormat))
}

/// `Mine` stands for all that is pasted, since one text may hold a position, links and game IDs. `Tatham` is
/// for saved games.
const BY_CONTENT: [Format; 9] = {
    use Format::*;
    [Rmv, Mbf, Rawvf, Tatham, Mine, Avf, Evf, Evfs, Mvf]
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
    text: OnceCell<Cow<'a, str>>,
    index: usize,
    hints: Hints,
}

impl Source<'_> {
    /// Guessing the code page of a whole replay takes longer than playing it, so it waits until a reader needs text.
    fn text(&self) -> &str {
        self.text.get_or_init(|| decode(self.bytes, self.hints.country))
    }

    fn likeness(&self, format: Format) -> Likeness {
        let bytes = self.bytes;
        let (clear, faint) = match format {
            Format::Rmv => (bytes.starts_with(rmv::SIGNATURE), false),
            Format::Mvf => (bytes.starts_with(mvf::SIGNATURE), true),
            Format::Avf => (avf::is_like(bytes), false),
            Format::Mbf | Format::Evf | Format::Evfs => (false, true),
            Format::Rawvf => (rawvf::is_like(self.text()), false),
            Format::Tatham => (tatham_save::is_like(self.text()), false),
            Format::Mine | Format::Link => (true, false),
        };
        match (clear, faint) {
            (true, _) => Likeness::Clear,
            (_, true) => Likeness::Faint,
            _ => Likeness::None,
        }
    }

    fn read(&self, mut format: Format) -> Result<File, FileError> {
        let Self { bytes, index, hints, .. } = *self;
        let mut games = 1;
        let mut content = match format {
            Format::Avf => avf::read(bytes),
            Format::Evf => evf::read(bytes),
            Format::Evfs => {
                let bundle = evf::split_bundle(bytes)?;
                games = bundle.len();
                evf::read(bundle.get(index).ok_or(FileError::NoSuchGame { games })?)
            }
            Format::Rmv => rmv::read(bytes),
            Format::Mvf => mvf::read(bytes),
            Format::Rawvf => rawvf::read(self.text()),
            Format::Mbf => mbf::read(bytes, self.text()),
            Format::Tatham => tatham_save::read(self.text()),
            Format::Mine | Format::Link => pasted::read(self.text(), hints.mines).map(|(found, content)| {
                format = found;
                content
            }),
        }?;
        if let Content::Replay(replay) = &mut content {
            replay.player.country = hints.country;
        }
        if index < games { Ok(File { format, content, games }) } else { Err(FileError::NoSuchGame { games }) }
    }
}
