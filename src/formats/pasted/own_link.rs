//! Links of ours: to a board, a replay, a day or a position.

use super::checked::{self, Alphabet};
use super::cursor::{Cursor, Gap};
use super::{Found, position_link};
use crate::formats::{Content, FileError, Format, text};

/// What may follow a replay, in the order of a clean link.
const FLAGS: [&str; 2] = ["assisted", "known"];

/// Reads from after the `#`. `None` if this is no link of ours.
pub fn read(cursor: &mut Cursor) -> Option<Result<Found, FileError>> {
    let fragment = if cursor.take("board=") {
        take_save(cursor, "#board=")
    } else if cursor.take("replay=") {
        take_save(cursor, "#replay=").and_then(|fragment| with_flags(cursor, fragment))
    } else if cursor.take("daily=") {
        take_day(cursor)
    } else if cursor.take("position=") {
        return Some(
            position_link::read(cursor)
                .map(|position| Found::File(Format::Link, Content::Position(position))),
        );
    } else {
        return None;
    };
    Some(fragment.map(Found::Fragment).ok_or(FileError::DamagedLink))
}

fn take_save(cursor: &mut Cursor, key: &str) -> Option<String> {
    Some([key, &checked::take(cursor, Alphabet::Base64Url)?.text].concat())
}

/// `None` if the link ends inside a flag, since the game would pass for one without it.
fn with_flags(cursor: &mut Cursor, mut fragment: String) -> Option<String> {
    let mut are_set = [false; FLAGS.len()];
    while cursor.take("&") {
        if let Some(index) = FLAGS.iter().position(|flag| cursor.take(flag)) {
            are_set[index] = true;
            continue;
        }
        let name = cursor.word();
        if FLAGS.iter().any(|flag| flag.as_bytes().starts_with(&name)) {
            return None;
        }
        // Another site's parameter.
        cursor.take_bytes(
            Gap::None,
            |byte| byte.is_ascii_alphanumeric() || b"=_-".contains(byte),
            usize::MAX,
        );
    }
    for (flag, _) in FLAGS.into_iter().zip(are_set).filter(|&(_, is_set)| is_set) {
        fragment.push('&');
        fragment.push_str(flag);
    }
    Some(fragment)
}

fn take_day(cursor: &mut Cursor) -> Option<String> {
    let mut fragment = String::from("#daily=");
    let mut date = [0; 3];
    for (index, length) in [4, 2, 2].into_iter().enumerate() {
        if index > 0 {
            fragment.push(cursor.take("-").then_some('-')?);
        }
        // A day that lost its last digit must not take a number from the next line.
        let widest = if index == 2 { Gap::Soft } else { Gap::Line };
        cursor.skip_wrapping();
        let digits = cursor.take_bytes(widest, u8::is_ascii_digit, length);
        date[index] = text::number(&digits).filter(|_| digits.len() == length)?;
        fragment.extend(digits.into_iter().map(char::from));
    }
    let [year, month, day] = date;
    let is_leap_year = year % 4 == 0 && (year % 100 != 0 || year % 400 == 0);
    let days = match month {
        2 => 28 + usize::from(is_leap_year),
        4 | 6 | 9 | 11 => 30,
        1..=12 => 31,
        _ => return None,
    };
    ((1..=days).contains(&day) && cursor.is_at_end_of_word()).then_some(fragment)
}
