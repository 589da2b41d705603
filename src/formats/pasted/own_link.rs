//! Links of ours: to a board, a replay, a day, a position, a puzzle of the path, a set or a challenge.

use super::checked;
use super::cursor::{Cursor, Gap};
use super::found::{Found, Fragment};
use super::{position_link, sealed};
use crate::formats::{Content, FileError, Format, text};
use data_encoding::{BASE64URL_NOPAD, HEXLOWER_PERMISSIVE};
use time::{Date, Month};

const KEYS: [(&str, Kind); 8] = [
    ("board=", Kind::Board),
    ("replay=", Kind::Replay),
    ("daily=", Kind::Daily),
    ("daily-puzzle=", Kind::DailyPuzzle),
    ("position=", Kind::Position),
    ("puzzle=", Kind::PathPuzzle),
    ("set=", Kind::Set),
    ("challenge=", Kind::Challenge),
];

/// What may follow a replay, in the order of a clean link.
const FLAGS: [&str; 2] = ["assisted", "known"];
/// It comes after them.
const PLAYER: &str = "player=";
/// It may follow a position, with the cell whose proof is meant.
const ANSWER: &str = "&answer";

#[derive(Clone, Copy)]
enum Kind {
    Board,
    Replay,
    Daily,
    DailyPuzzle,
    Position,
    PathPuzzle,
    Set,
    Challenge,
}

/// Takes the `#` and the key of a link of ours. A fragment that starts the text may have lost its `#`.
fn take_kind(cursor: &mut Cursor, is_first: bool) -> Option<Kind> {
    (cursor.take("#") || is_first).then_some(())?;
    // Rows of `#` are common, and need not try each key.
    Cursor(cursor.0).take_byte(Gap::Line, u8::is_ascii_alphabetic)?;
    KEYS.into_iter().find(|(key, _)| cursor.take(key)).map(|(_, kind)| kind)
}

/// Whether the unescaped text has a link of ours, whole or not.
pub fn is_in(text: &[u8]) -> bool {
    let mut first_word = Cursor(text);
    first_word.skip_gap();
    let starts_at = |at: usize| text[at] == b'#' && take_kind(&mut Cursor(&text[at..]), false).is_some();
    take_kind(&mut first_word, true).is_some() || (0..text.len()).any(starts_at)
}

/// `None` if no link of ours starts here.
pub fn read(cursor: &mut Cursor, is_first: bool) -> Option<Result<Found, FileError>> {
    let fragment = match take_kind(cursor, is_first)? {
        Kind::Board => take_save(cursor, "#board="),
        Kind::Replay => take_save(cursor, "#replay=").and_then(|fragment| with_flags(cursor, fragment)),
        Kind::Daily => take_day(cursor, "#daily="),
        Kind::DailyPuzzle => take_day(cursor, "#daily-puzzle="),
        Kind::PathPuzzle => take_number(cursor, "#puzzle="),
        Kind::Set => return Some(take_sealed(cursor, "#set=")),
        Kind::Challenge => return Some(take_sealed(cursor, "#challenge=")),
        Kind::Position => return Some(take_position(cursor)),
    };
    Some(fragment.map(Found::Fragment).ok_or(FileError::DamagedLink))
}

/// A link that opens on its answer is more than a position.
fn take_position(cursor: &mut Cursor) -> Result<Found, FileError> {
    let position = position_link::read(cursor)?;
    if !cursor.take(ANSWER) {
        return Ok(Found::File(Format::Link, Content::Position(position)));
    }
    let mut text = position_link::position_link(&position) + ANSWER;
    if cursor.take("=") {
        let cell = cursor.number(Gap::Soft).and_then(|cell| position.size().check(cell).ok());
        text += &format!("={}", cell.ok_or(FileError::DamagedLink)?);
    }
    Ok(Found::Fragment(Fragment { text, save: None }))
}

fn take_save(cursor: &mut Cursor, key: &str) -> Option<Fragment> {
    let save = checked::take(cursor, &BASE64URL_NOPAD)?.text;
    Some(Fragment { text: [key, &save].concat(), save: Some(save) })
}

fn take_number(cursor: &mut Cursor, key: &str) -> Option<Fragment> {
    let number = cursor.number(Gap::Soft).filter(|_| cursor.is_at_end_of_word())?;
    Some(Fragment { text: format!("{key}{number}"), save: None })
}

fn take_sealed(cursor: &mut Cursor, key: &str) -> Result<Found, FileError> {
    Ok(Found::Fragment(Fragment { text: [key, &sealed::take(cursor)?.text].concat(), save: None }))
}

/// `None` if the link ends inside a flag, since the game would pass for one without it.
fn with_flags(cursor: &mut Cursor, mut fragment: Fragment) -> Option<Fragment> {
    let mut are_set = [false; FLAGS.len()];
    let mut player = None;
    while cursor.take("&") {
        if cursor.take(PLAYER) {
            player = Some(take_name(cursor)?);
            continue;
        }
        if let Some(index) = FLAGS.iter().position(|flag| cursor.take(flag)) {
            are_set[index] = true;
            continue;
        }
        let name = cursor.word();
        if FLAGS.iter().chain([&PLAYER]).any(|flag| flag.as_bytes().starts_with(&name)) {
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
        fragment.text.push('&');
        fragment.text.push_str(flag);
    }
    fragment.text.extend(player.map(|name| format!("&{PLAYER}{name}")));
    Some(fragment)
}

/// A count of bytes, a dot, and those bytes of UTF-8 in hexadecimal. The count shows where it ends, however it was
/// wrapped.
fn take_name(cursor: &mut Cursor) -> Option<String> {
    let count = cursor.number(Gap::Line).filter(|_| cursor.take("."))?;
    let digits = cursor.take_bytes(Gap::Line, u8::is_ascii_hexdigit, 2 * count);
    let name = String::from_utf8(HEXLOWER_PERMISSIVE.decode(&digits).ok()?).ok()?;
    (name.len() == count && cursor.is_at_end_of_word())
        .then(|| format!("{count}.{}", HEXLOWER_PERMISSIVE.encode(name.as_bytes())))
}

fn take_day(cursor: &mut Cursor, key: &str) -> Option<Fragment> {
    let mut fragment = String::from(key);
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
    Date::from_calendar_date(year as i32, Month::try_from(month as u8).ok()?, day as u8).ok()?;
    cursor.is_at_end_of_word().then_some(Fragment { text: fragment, save: None })
}
