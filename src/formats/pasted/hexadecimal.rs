//! An MBF as hexadecimal digits amid other text.

use super::cursor::Cursor;
use super::digits::Doubt;
use crate::formats::{Content, mbf};
use data_encoding::HEXLOWER_PERMISSIVE;

/// The digits of the width, the height and the count of mines.
const HEADER_DIGITS: usize = 8;
const DIGITS_A_MINE: usize = 4;

/// Takes a whole run of hexadecimal words, or else one other word, so that no part of a damaged board is tried as one of its own.
/// `None` unless the run is a board with mines.
pub fn read(cursor: &mut Cursor) -> Option<Content> {
    let mut digits = Vec::new();
    let mut board_digits = None;
    let mut doubt = Doubt::None;
    loop {
        let mut ahead = *cursor;
        ahead.take(",");
        let gap = ahead.skip_gap();
        ahead.take("0x");
        let word = ahead.word();
        // Words such as "a" and "face" count only where digits are missing.
        let is_missing = !digits.is_empty() && board_digits.is_none_or(|count| digits.len() < count);
        if !word.iter().all(u8::is_ascii_hexdigit)
            || !word.iter().any(|byte| is_missing || byte.is_ascii_digit())
        {
            if digits.is_empty() {
                *cursor = ahead;
            }
            break;
        }
        // A last byte that lost its second digit must not take one from the text after it.
        let ends_board = is_missing && board_digits.is_some_and(|count| digits.len() + word.len() >= count);
        if ends_board && digits.len() % 2 == 1 {
            doubt = Doubt::of(gap, &word, ahead);
        }
        digits.extend_from_slice(&word);
        *cursor = ahead;
        board_digits = board_digits.or_else(|| {
            let mines = HEXLOWER_PERMISSIVE.decode(digits.get(4..HEADER_DIGITS)?).ok()?;
            Some(HEADER_DIGITS + DIGITS_A_MINE * (usize::from(mines[0]) << 8 | usize::from(mines[1])))
        });
    }
    // A number may follow in the sentence, but not enough for one more mine.
    let count =
        board_digits.filter(|&count| count > HEADER_DIGITS && digits.len() < count + DIGITS_A_MINE)?;
    mbf::read_bytes(&HEXLOWER_PERMISSIVE.decode(digits.get(..count).filter(|_| doubt < Doubt::Grave)?).ok()?)
        .ok()
}
