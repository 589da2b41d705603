//! The link to a position. `docs/formats.md` gives its bytes.

use super::checked;
use super::cursor::{Cursor, Gap, LINE_END, SPACE};
use super::unescape::unescaped;
use crate::board::text::{Ending, read_plain};
use crate::board::{Extent, Position, Seen, Shape, Side, Size};
use crate::formats::{FileError, MAX_FILE_SIZE};
use data_encoding::BASE32_DNSSEC;

const LATEST_VERSION: usize = 2;

/// Version 2 starts with this byte plus the shape's place. The hash does not cover the version, and no link of
/// version 1 starts so.
const FIRST_SHAPE: u8 = 0x80;

/// In place of an unknown total, version 2 has this plus a bit for each cut side.
const UNCOUNTED: usize = 0xffff0;

/// The half-bytes of the width, the height and the mines.
const HEADER_NIBBLES: [usize; 3] = [3, 3, 5];

// Codes 0 to 8 are the numbers.
const COVERED: u8 = 9;
const FLAG: u8 = 10;
const FIRST_REPEAT: u8 = 11;
/// How many more of the cell before it each code from [`FIRST_REPEAT`] on stands for.
const REPEATS: [usize; 5] = [2, 4, 8, 32, 256];

/// The fragment `#position=…` of a link to this position. [`read`](crate::formats::read) reads it back.
///
/// ```
/// use minesweeper::formats::{Content, position_link, read};
///
/// let position = "4x2x2\nHHHH\n11HH\n".parse()?;
/// let message = format!("Is there a safe move in https://example.org/{}?", position_link(&position));
/// assert_eq!(read(message.as_bytes(), "")?.content, Content::Position(position));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn position_link(position: &Position) -> String {
    let cut_bits: usize = position.cut_sides().iter().map(|side| 1 << side as usize).sum();
    let (size, version) = (position.size(), version_of(position));
    let header = [size.width(), size.height(), position.total().unwrap_or(UNCOUNTED + cut_bits)];
    let mut nibbles = Vec::new();
    for (number, length) in header.into_iter().zip(HEADER_NIBBLES) {
        nibbles.extend((0..length).rev().map(|place| (number >> (4 * place) & 15) as u8));
    }
    for run in position.seen().chunk_by(PartialEq::eq) {
        let code = match run[0] {
            Seen::Number(number) => number,
            Seen::Covered => COVERED,
            Seen::Flag => FLAG,
        };
        nibbles.push(code);
        let mut left = run.len() - 1;
        while left > 0 {
            let repeat = REPEATS.iter().rposition(|&count| count <= left);
            nibbles.push(repeat.map_or(code, |index| FIRST_REPEAT + index as u8));
            left -= repeat.map_or(1, |index| REPEATS[index]);
        }
    }
    let mut bytes = Vec::from_iter((version > 1).then(|| FIRST_SHAPE + size.shape().place() as u8));
    bytes.extend(nibbles.chunks(2).map(|pair| pair[0] << 4 | pair.get(1).unwrap_or(&0)));
    format!("#position={version}.{}", checked::spell(bytes, &BASE32_DNSSEC))
}

/// The position in a fragment that starts with `#position=`. What follows it, such as `&answer`, is not read.
///
/// ```
/// use minesweeper::formats::{position_link, read_position_link};
///
/// let position = "4x2x2\nHHHH\n11HH\n".parse()?;
/// assert_eq!(read_position_link(&position_link(&position))?, position);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
///
/// [`FileError::DamagedLink`], [`FileError::NewerLink`] and [`FileError::TooLarge`].
pub fn read_position_link(fragment: &str) -> Result<Position, FileError> {
    if fragment.len() > MAX_FILE_SIZE {
        return Err(FileError::TooLarge);
    }
    let value = fragment.strip_prefix("#position=").ok_or(FileError::DamagedLink)?;
    read(&mut Cursor(&unescaped(value.as_bytes())))
}

/// The lowest that holds the position, since every release reads version 1.
fn version_of(position: &Position) -> usize {
    if position.total().is_some() && position.size().shape() == Shape::Square { 1 } else { 2 }
}

/// Reads from after `#position=`.
pub fn read(cursor: &mut Cursor) -> Result<Position, FileError> {
    let mut ahead = *cursor;
    if ahead.number(Gap::Space).is_none() || ahead.take_byte(Gap::Space, |&byte| byte == b'.').is_none() {
        return read_hand_made(cursor);
    }
    let checked = checked::take(cursor, &BASE32_DNSSEC).ok_or(FileError::DamagedLink)?;
    let (shape, bytes) = match (checked.version, checked.bytes.as_slice()) {
        (1, bytes) => (Shape::Square, bytes),
        (2, [lead @ FIRST_SHAPE..=u8::MAX, bytes @ ..]) => {
            // A later release may add a shape without a new version.
            (*Shape::ALL.get(usize::from(lead - FIRST_SHAPE)).ok_or(FileError::NewerLink)?, bytes)
        }
        (..=LATEST_VERSION, _) => return Err(FileError::DamagedLink),
        _ => return Err(FileError::NewerLink),
    };
    let position = read_bytes(shape, bytes);
    position.filter(|position| version_of(position) == checked.version).ok_or(FileError::DamagedLink)
}

fn read_bytes(shape: Shape, bytes: &[u8]) -> Option<Position> {
    let mut nibbles = (0..2 * bytes.len()).map(|at| bytes[at / 2] >> (4 - at % 2 * 4) & 15);
    let mut header = [0; 3];
    for (number, length) in header.iter_mut().zip(HEADER_NIBBLES) {
        for _ in 0..length {
            *number = *number << 4 | usize::from(nibbles.next()?);
        }
    }
    let [width, height, mines] = header;
    let size = Size::new(width, height).ok()?.with_shape(shape).ok()?;
    let is_cut = |&side: &Side| mines >> side as usize & 1 == 1;
    let extent = match mines {
        UNCOUNTED.. => Extent::Uncounted { cut: Side::ALL.into_iter().filter(is_cut).collect() },
        _ => Extent::Counted(mines),
    };
    let mut seen = Vec::new();
    while seen.len() < size.cells() {
        let (cell, count) = match nibbles.next()? {
            COVERED => (Seen::Covered, 1),
            FLAG => (Seen::Flag, 1),
            repeat @ FIRST_REPEAT.. => (*seen.last()?, REPEATS[usize::from(repeat - FIRST_REPEAT)]),
            number => (Seen::Number(number), 1),
        };
        seen.resize(seen.len() + count, cell);
    }
    let is_all_read = nibbles.next().is_none_or(|padding| padding == 0) && nibbles.next().is_none();
    (is_all_read && seen.len() == size.cells()).then(|| Position::of(size, extent, seen).ok())?
}

/// Reads `.mine` text whose line breaks were escaped. It has no checksum, so its last row must be whole.
fn read_hand_made(cursor: &mut Cursor) -> Result<Position, FileError> {
    let mut text = take_piece(cursor);
    // A wrapped link goes on in each line that has escaped white space, and in one more if that ends its last row.
    let last_piece = loop {
        let mut ahead = *cursor;
        let piece = if ahead.skip_wrapping() { take_piece(&mut ahead) } else { Vec::new() };
        if !piece.iter().any(u8::is_ascii_whitespace) {
            break piece;
        }
        text.extend_from_slice(&piece);
        *cursor = ahead;
    };
    let read = |text: &[u8]| read_plain(text, Ending::PossibleCut);
    read(&text).or_else(|_| read(&[text, last_piece].concat())).map_err(|_| FileError::DamagedLink)
}

/// Takes the text up to white space that was not escaped, or up to another parameter or link.
fn take_piece(cursor: &mut Cursor) -> Vec<u8> {
    let mut piece = Vec::new();
    while let [byte, rest @ ..] = cursor.0
        && !matches!(*byte, LINE_END | SPACE | b'&' | b'=')
        && !(*byte == b'#' && Cursor(rest).take("position="))
    {
        // Forms escape a space as a plus sign.
        piece.push(if *byte == b'+' { b' ' } else { *byte });
        cursor.0 = rest;
    }
    piece
}
