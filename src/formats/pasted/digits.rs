//! The mines of another program's link, which have a known length and no checksum. A link that was cut off must not
//! be made whole by the words that happen to follow it.

use super::cursor::{Cursor, Gap, LINE_END};
use crate::board::Layout;
use crate::formats::FileError;

/// As long as a year.
const MAX_EVERYDAY_NUMBER: usize = 4;

/// How much a piece beyond a gap looks like text of its own.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Doubt {
    None,
    /// It is short enough to be a number or an initial, but has its line to itself.
    Slight,
    /// It could be a word, or a number in a sentence.
    Grave,
}

impl Doubt {
    pub fn of(gap: Gap, piece: &[u8], after: Cursor) -> Self {
        let is_initial = matches!(piece, [letter] if !b"aAiI".contains(letter));
        let is_short = piece.len() <= MAX_EVERYDAY_NUMBER && !piece.starts_with(b"00");
        let ends_line = || {
            after
                .0
                .iter()
                .find(|&&byte| byte == LINE_END || byte.is_ascii_alphanumeric())
                .is_none_or(|&byte| byte == LINE_END)
        };
        match gap {
            Gap::None | Gap::Soft => Self::None,
            _ if piece.iter().all(u8::is_ascii_alphabetic) && !is_initial => Self::Grave,
            _ if !is_short => Self::None,
            Gap::Line if ends_line() => Self::Slight,
            _ => Self::Grave,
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
pub fn take(cursor: &mut Cursor, count: usize) -> Result<(Vec<u8>, Doubt), FileError> {
    let (mut digits, mut doubt) = (Vec::new(), Doubt::None);
    let mut ahead = *cursor;
    while digits.len() < count {
        let (gap, piece) = (ahead.skip_gap(), ahead.word());
        if piece.is_empty() {
            return Err(FileError::Damaged);
        }
        doubt = doubt.max(Doubt::of(gap, &piece, ahead));
        digits.extend_from_slice(&piece);
    }
    *cursor = ahead;
    Ok((digits, doubt))
}
