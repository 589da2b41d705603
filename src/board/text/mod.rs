//! Reading a position from `.mine` text, as programs write it and as people paste it. Whatever could be read in
//! two ways is refused with its line.

mod block;
mod cells;
mod header;
#[cfg(feature = "analysis")]
pub mod headless;
pub mod plain;
mod shape_words;
mod symbols;

#[cfg(feature = "analysis")]
pub use header::leading_number;

use super::{BoardError, LineFault, Position};
use block::Block;
pub use block::Ending;
use header::Header;

/// More sizes than a mail thread would mention. It bounds the work, since a few bytes can draw a large board.
const MAX_HEADERS: usize = 32;

/// How much text after a header shows how its covered cells are drawn.
const SAMPLE_BYTES: usize = 256;

pub fn read(text: &str) -> Result<Position, BoardError> {
    read_clean(text.as_bytes()).map_or_else(|| read_plain(&plain::plain(text), Ending::EndOfText), Ok)
}

/// A short cut for text exactly as it is written, which the solver is handed for every hint.
pub fn read_clean(text: &[u8]) -> Option<Position> {
    let header @ Header { width, height, extent, end, .. } = Header::at(text, 0)?;
    let size = header.size().ok()?;
    let rows = text[end..].strip_prefix(b"\n").filter(|rows| rows.len() == (width + 1) * height)?;
    let mut seen = Vec::with_capacity(size.cells());
    for row in rows.chunks(width + 1) {
        for &symbol in row.strip_suffix(b"\n")? {
            seen.push(symbols::cell(symbol)?);
        }
    }
    Position::of(size, extent?, seen).ok()
}

/// Reads what [`plain::plain`] gave. The text may mention other sizes, and may repeat its position.
pub fn read_plain(text: &[u8], ending: Ending) -> Result<Position, BoardError> {
    let mut found = None;
    let mut last_mention = None;
    let mut next = Header::find(text, 0);
    let (mut line, mut counted) = (1, 0);
    for count in 1.. {
        let Some(header) = next else { break };
        let before = &text[counted..header.start];
        line += before.iter().filter(|&&byte| byte == b'\n').count();
        counted = header.start;
        if count > MAX_HEADERS {
            return Err(LineFault::SECOND_BOARD.at(line));
        }
        next = next_header(text, &header);
        let (body, ending) = match &next {
            Some(next) => (without_last_line(&text[header.end..next.start]), Ending::NextHeader),
            None => (&text[header.end..], ending),
        };
        let caption = lines_around(text, header.start);
        let block = Block { header, line, prefix: last_line(before), caption, body, ending };
        if block.has_rows() {
            let position = block.read()?;
            if found.as_ref().is_some_and(|first| *first != position) {
                return Err(LineFault::SECOND_BOARD.at(line));
            }
            found = Some(position);
        } else {
            last_mention = Some(block);
        }
    }
    found.map_or_else(|| last_mention.ok_or(BoardError::BadHeader)?.read(), Ok)
}

/// Where `x` or `*` draws covered cells, a row such as `1x2x1` looks like a header, and is none.
fn next_header(text: &[u8], header: &Header) -> Option<Header> {
    let next = Header::find(text, header.end)?;
    let nearby = only_cells(&text[header.end..text.len().min(next.end + SAMPLE_BYTES)]);
    let (mut crosses, mut other_covers) = (0, 0);
    for cover in nearby.iter().copied().filter_map(symbols::cover) {
        match cover {
            b'X' | b'*' => crosses += 1,
            _ => other_covers += 1,
        }
    }
    if header.end + nearby.len() < next.end || crosses <= other_covers {
        return Some(next);
    }
    Header::find(text, header.end + only_cells(&text[header.end..]).len())
}

/// The text up to the first symbol that can be no cell.
fn only_cells(text: &[u8]) -> &[u8] {
    let is_word = |&byte: &u8| !symbols::is_separator(byte) && symbols::strangers(&[byte]) > 0;
    &text[..text.iter().position(is_word).unwrap_or(text.len())]
}

/// The line that holds a place, and the nearest on either side that is not blank.
fn lines_around(text: &[u8], at: usize) -> &[u8] {
    let above = text[..at - last_line(&text[..at]).len()].trim_ascii_end();
    let below = text[at + first_line(&text[at..]).len()..].trim_ascii_start();
    &text[above.len() - last_line(above).len()..text.len() - below.len() + first_line(below).len()]
}

fn first_line(text: &[u8]) -> &[u8] {
    text.split(|&byte| byte == b'\n').next().unwrap_or_default()
}

fn last_line(text: &[u8]) -> &[u8] {
    text.rsplit(|&byte| byte == b'\n').next().unwrap_or_default()
}

/// The text as it is, if it has only one line.
fn without_last_line(text: &[u8]) -> &[u8] {
    text.iter().rposition(|&byte| byte == b'\n').map_or(text, |at| &text[..=at])
}
