//! Board links that end in `?b=SIZE&m=MINES`, as LlamaSweeper and the PTT ZiNi calculator take them.

use super::{Content, FileError, text};
use crate::board::{Layout, Size};

const CELLS_A_DIGIT: usize = 5;

/// The values of `b` and `m`.
pub fn parameters(text: &[u8]) -> Option<(&[u8], &[u8])> {
    let (mut size, mut mines) = (None, None);
    // A semicolon ends the `&amp;` of a link that was copied from a page's source.
    for parameter in text::single_line(text)?.split(|byte| matches!(byte, b'?' | b'&' | b'#' | b';')) {
        match parameter {
            [b'b' | b'B', b'=', value @ ..] => size = Some(value),
            [b'm' | b'M', b'=', value @ ..] => mines = Some(value),
            _ => {}
        }
    }
    size.zip(mines)
}

pub fn read(text: &[u8]) -> Result<Content, FileError> {
    let (size, digits) = parameters(text).ok_or(FileError::Damaged)?;
    let (width, height) = sides(size).ok_or(FileError::Damaged)?;
    let size = Size::new(width, height)?;
    let (digits, padding) =
        digits.split_at_checked(size.cells().div_ceil(CELLS_A_DIGIT)).ok_or(FileError::Damaged)?;
    let bitmap = text::bits(digits, CELLS_A_DIGIT).filter(|_| padding.iter().all(|&digit| digit == b'0'));
    Ok(Content::board(Layout::from_bitmap(size, &bitmap.ok_or(FileError::Damaged)?)?))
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
