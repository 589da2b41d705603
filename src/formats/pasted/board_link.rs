//! Board links that end in `?b=SIZE&m=MINES`, as LlamaSweeper and the PTT ZiNi calculator take them.

use super::cursor::{Cursor, Gap};
use super::digits;
use crate::board::{Layout, Size};
use crate::formats::{Content, FileError, text};
use data_encoding::BASE32_DNSSEC;

const CELLS_A_DIGIT: usize = 5;

/// Reads from the first of the two parameters. `None` unless both are there; the cursor then shows how far
/// there is no need to try again.
pub fn read(cursor: &mut Cursor) -> Option<Result<Content, FileError>> {
    let (mut size, mut mines) = (None, None);
    loop {
        if cursor.take("b=") {
            size = Some(cursor.take_bytes(Gap::Line, u8::is_ascii_digit, usize::MAX));
        } else if cursor.take("m=") {
            mines = Some(*cursor);
        } else if size.is_none() && mines.is_none() {
            return None;
        } else {
            cursor.take_bytes(Gap::Line, is_in_parameter, usize::MAX);
            cursor.take("=");
        }
        if let (Some(size), Some(mut mines)) = (&size, mines) {
            let content = read_mines(size, &mut mines);
            if mines.0.len() < cursor.0.len() {
                *cursor = mines;
            }
            return Some(content);
        }
        cursor.take_bytes(Gap::Line, is_in_parameter, usize::MAX);
        cursor.take_byte(Gap::Line, |byte| matches!(byte, b'&' | b';'))?;
    }
}

fn is_in_parameter(byte: &u8) -> bool {
    byte.is_ascii_alphanumeric() || matches!(byte, b'_' | b'-' | b'.' | b'+')
}

fn read_mines(size: &[u8], cursor: &mut Cursor) -> Result<Content, FileError> {
    let (width, height) = sides(size).ok_or(FileError::Damaged)?;
    let size = Size::new(width, height)?;
    let count = size.cells().div_ceil(CELLS_A_DIGIT);
    let (digits, doubt) = digits::take(cursor, count)?;
    let (digits, padding) = digits.split_at(count);
    let bitmap = text::bits(digits, &BASE32_DNSSEC).filter(|_| padding.iter().all(|&digit| digit == b'0'));
    doubt.check(Layout::from_bitmap(size, &bitmap.ok_or(FileError::Damaged)?)?).map(Content::board)
}

fn sides(size: &[u8]) -> Option<(usize, usize)> {
    match size {
        b"1" => Some((9, 9)),
        b"2" => Some((16, 16)),
        b"3" => Some((30, 16)),
        _ => {
            let (width, height) = size.split_at(size.len() / 2);
            text::number(width).zip(text::number(height))
        }
    }
}
