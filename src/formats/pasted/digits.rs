//! The mines of another program's link, which have a known length and no checksum. A link that was cut off must not
//! be made whole by the words that happen to follow it.

use super::cursor::{Cursor, Gap};
use crate::board::Layout;
use crate::formats::FileError;

/// As long as a year.
const MAX_EVERYDAY_NUMBER: usize = 4;

/// How much a piece beyond a gap looks like text of its own.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Doubt {
    None,
    /// It is short enough to be a number or an initial.
    Slight,
    /// It could be a word, or is short and on the same line.
    Grave,
}

impl Doubt {
    fn of(gap: Gap, piece: &[u8]) -> Self {
        let is_initial = matches!(piece, [letter] if !b"aAiI".contains(letter));
        let is_short = piece.len() <= MAX_EVERYDAY_NUMBER && !piece.starts_with(b"0");
        match gap {
            Gap::None | Gap::Soft => Self::None,
            _ if piece.iter().all(u8::is_ascii_alphabetic) && !is_initial => Self::Grave,
            Gap::Space if is_short => Self::Grave,
            Gap::Line if is_short => Self::Slight,
            _ => Self::None,
        }
    }

    /// Passes the layout on if it dispels the doubt. A slight one gives way to the mine count of a standard level.
    pub fn check(self, layout: Layout) -> Result<Layout, FileError> {
        let level = (layout.size().width(), layout.size().height(), layout.mines());
        let is_standard =
            matches!(level, (8, 8, 10) | (9, 9, 10) | (16, 16, 40) | (30, 16, 99) | (16, 30, 99));
        if self == Self::None || self == Self::Slight && is_standard {
            Ok(layout)
        } else {
            Err(FileError::Damaged)
        }
    }
}

/// Takes whole words until they have `count` digits or more.
#[inline(never)]
pub fn take(cursor: &mut Cursor, count: usize) -> Result<(Vec<u8>, Doubt), FileError> {
    let (mut digits, mut doubt) = (Vec::new(), Doubt::None);
    let mut ahead = *cursor;
    while digits.len() < count {
        let (gap, piece) = (ahead.skip_gap(), ahead.word());
        if piece.is_empty() {
            return Err(FileError::Damaged);
        }
        doubt = doubt.max(Doubt::of(gap, &piece));
        digits.extend_from_slice(&piece);
    }
    *cursor = ahead;
    Ok((digits, doubt))
}
