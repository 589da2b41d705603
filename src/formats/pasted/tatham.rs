//! Game IDs of Simon Tatham's Mines, `9x9:4,4,m…`, bare or in a link.

use super::cursor::{Cursor, Gap};
use super::digits::{self, Doubt};
use crate::board::{Layout, Size};
use crate::formats::{Content, FileError, text};
use data_encoding::HEXLOWER_PERMISSIVE;
use sha1_smol::Sha1;

/// More than the mine count and the switches after the sides ever take.
const MAX_OTHER_PARAMETERS: usize = 24;

/// Reads from the width or, in a link, from the `#` before it. `None` for what may be a time, a ratio or a size
/// in a sentence: those count as IDs only if they are all the text, which `is_first` must then start.
pub fn read(cursor: &mut Cursor, is_first: bool) -> Option<Result<Content, FileError>> {
    let is_link = cursor.take("#");
    // Outside a link, a number that ends the line before is no part of the width.
    let width = cursor.number(if is_link { Gap::Line } else { Gap::Soft })?;
    let height = if cursor.take("x") { Some(cursor.number(Gap::Line)?) } else { None };
    let mut others = Vec::new();
    if cursor.take("n") || cursor.take("a") || !cursor.is_at_end_of_word() {
        others = cursor.take_bytes(Gap::Line, u8::is_ascii_alphanumeric, MAX_OTHER_PARAMETERS);
    }
    if !cursor.take(":") {
        let is_seed =
            (height.is_some() || !others.is_empty()) && cursor.take("#") && !cursor.is_at_end_of_word();
        return (is_seed || is_link && height.is_some()).then_some(Err(FileError::NoLayout));
    }
    let is_spaced = cursor.skip_gap() < Gap::Soft;
    let mut undealt = *cursor;
    if undealt.take("r") && undealt.number(Gap::Line).is_some() {
        return Some(Err(FileError::NoLayout));
    }
    let start = take_start(cursor);
    let content = read_mines(cursor, width, height.unwrap_or(width), start);
    let is_surely_id = start.is_some() || is_link || height.is_some() && !is_spaced;
    let is_all_the_text = is_first && content.is_ok() && cursor.is_at_end();
    (is_surely_id || is_all_the_text).then_some(content)
}

/// The column and row of the cell that is opened first.
fn take_start(cursor: &mut Cursor) -> Option<(usize, usize)> {
    let mut ahead = *cursor;
    let mut coordinate = || ahead.number(Gap::Space).filter(|_| ahead.take(","));
    let start = (coordinate()?, coordinate()?);
    ahead.skip_gap();
    *cursor = ahead;
    Some(start)
}

fn read_mines(
    cursor: &mut Cursor,
    width: usize,
    height: usize,
    start: Option<(usize, usize)>,
) -> Result<Content, FileError> {
    let size = Size::new(width, height)?;
    let start_cell = start.map(|(x, y)| size.cell(x, y)).transpose()?;
    let is_masked = cursor.take("m");
    if !is_masked {
        cursor.take("u");
    }
    let count = size.cells().div_ceil(4);
    let (digits, mut doubt) = digits::take(cursor, count)?;
    let mut bitmap = text::bits(&digits, &HEXLOWER_PERMISSIVE)
        .filter(|_| digits.len() == count)
        .ok_or(FileError::Damaged)?;
    if is_masked {
        unmask(&mut bitmap, size.cells());
        // One wrong digit would scramble the whole board, so a standard count of mines is proof.
        doubt = doubt.min(Doubt::Slight);
    }
    let layout = doubt.check(Layout::from_bitmap(size, &bitmap)?)?;
    if start_cell.is_some_and(|cell| layout.is_mine(cell)) {
        return Err(FileError::Damaged);
    }
    Ok(Content::Board { layout, start_cell })
}

/// Each half of the bitmap is hidden under hashes of the other.
fn unmask(bitmap: &mut [u8], cells: usize) {
    let spare_bits = bitmap.len() * 8 - cells;
    let (front, back) = bitmap.split_at_mut(bitmap.len() / 2);
    xor_with_hashes(back, front);
    if let Some(last) = back.last_mut() {
        *last &= 0xff << spare_bits;
    }
    xor_with_hashes(front, back);
}

fn xor_with_hashes(bytes: &mut [u8], key: &[u8]) {
    // The key is hashed once, or the work would grow with the square of the board.
    let keyed = Sha1::from(key);
    for (counter, chunk) in bytes.chunks_mut(sha1_smol::DIGEST_LENGTH).enumerate() {
        let mut hash = keyed.clone();
        hash.update(counter.to_string().as_bytes());
        for (byte, mask) in chunk.iter_mut().zip(hash.digest().bytes()) {
            *byte ^= mask;
        }
    }
}
