//! Game IDs of Simon Tatham's Mines, `9x9:4,4,m…`, bare or in a link.

use super::{Content, FileError, text};
use crate::board::{Layout, Size};
use sha1_smol::Sha1;

/// Whether the text starts like an ID with both its sides.
pub fn is_like(text: &[u8]) -> bool {
    Id::parse(text).is_some_and(|id| id.height.is_some())
}

pub fn read(text: &[u8]) -> Result<Content, FileError> {
    let id = Id::parse(text).ok_or(FileError::Damaged)?;
    let mut description = match &id.rest[..] {
        [b':', b'r', b'0'..=b'9', ..] | [b'#', ..] | [] => return Err(FileError::NoLayout),
        [_, description @ ..] => text::trim(description),
    };
    let size = Size::new(id.width, id.height.unwrap_or(id.width))?;
    let mut start_cell = None;
    if let Some((x, rest)) = text::split(description, b",") {
        let (y, rest) = text::split(rest, b",").ok_or(FileError::Damaged)?;
        let (x, y) = text::number(x).zip(text::number(y)).ok_or(FileError::Damaged)?;
        (start_cell, description) = (Some(size.cell(x, y)?), rest);
    }
    let (masked, digits) = match description {
        [b'm' | b'M', digits @ ..] => (true, digits),
        [b'u' | b'U', digits @ ..] | digits => (false, digits),
    };
    if digits.len() != size.cells().div_ceil(4) {
        return Err(FileError::Damaged);
    }
    let mut bitmap = text::bits(digits, 4).ok_or(FileError::Damaged)?;
    if masked {
        unmask(&mut bitmap, size.cells());
    }
    let layout = Layout::from_bitmap(size, &bitmap)?;
    if start_cell.is_some_and(|cell| layout.is_mine(cell)) {
        return Err(FileError::Damaged);
    }
    Ok(Content::Board { layout, start_cell })
}

struct Id {
    width: usize,
    height: Option<usize>,
    /// From the `:` of a description or the `#` of a seed. It is empty for a link with a size alone.
    rest: Vec<u8>,
}

impl Id {
    fn parse(text: &[u8]) -> Option<Self> {
        let line = text::single_line(text)?;
        let is_link = !line.first()?.is_ascii_digit();
        let decoded = percent_decoded(if is_link { text::split(line, b"#")?.1 } else { line });
        let mut rest = &decoded[..];
        let width = text::leading_number(&mut rest)?;
        let mut height = None;
        if let [b'x' | b'X', after @ ..] = rest {
            rest = after;
            height = Some(text::leading_number(&mut rest)?);
        }
        let other_parameters = rest.iter().take_while(|byte| !matches!(byte, b':' | b'#' | b' ')).count();
        let rest = text::trim(&rest[other_parameters..]);
        let is_id = rest.first().map_or(is_link && height.is_some(), |byte| matches!(byte, b':' | b'#'));
        is_id.then(|| Self { width, height, rest: rest.to_vec() })
    }
}

fn percent_decoded(mut text: &[u8]) -> Vec<u8> {
    let mut decoded = Vec::new();
    while let Some(&byte) = text.split_off_first() {
        match text.get(..2).filter(|_| byte == b'%').and_then(|digits| text::bits(digits, 4)) {
            Some(escaped) => {
                decoded.extend_from_slice(&escaped);
                text = &text[2..];
            }
            None => decoded.push(byte),
        }
    }
    decoded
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

#[inline(never)]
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
