//! Rows without a header. Their size is their own, so they must all be whole.

use super::block::{Block, Ending};
use super::header::{Header, leading_number};
use super::symbols::{self, are_like_rule};
use crate::board::{BoardError, Extent, LineFault, Position};

/// So many cells that count up are more likely the numbers of the columns or rows.
const FEWEST_LABELS: usize = 4;

struct Line {
    /// From 1.
    number: usize,
    /// Its place in the text.
    start: usize,
    symbols: Vec<u8>,
}

/// The position that the rows in plain text draw, with no mines. [`BoardError::BadHeader`] if there are no such rows.
pub fn read(text: &[u8]) -> Result<Position, BoardError> {
    let lines = lines_of(text);
    let mut runs = lines.split(|line| is_words(&line.symbols)).filter_map(rows_among);
    let rows = runs.next().ok_or(BoardError::BadHeader)?;
    let (top, width) = (rows[0], rows[0].symbols.len());
    let places = top.number..=rows[rows.len() - 1].number;
    let is_stray_row = |line: &&Line| {
        let is_row = line.symbols.len() == width && !is_words(&line.symbols) && !are_like_rule(&line.symbols);
        is_row && !places.contains(&line.number) && !names_width(&line.symbols, width)
    };
    // Words part it from the others, and may be a row that is past reading.
    if let Some(other) = runs.next().map(|rows| rows[0]).or(lines.iter().find(is_stray_row)) {
        return Err(LineFault::SECOND_BOARD.at(other.number));
    }
    if let Some(uneven) = rows.iter().find(|row| row.symbols.len() != width) {
        return Err(LineFault::UNCLEAR_ROW.at(uneven.number));
    }
    if counts_up(top.symbols.iter().copied()) || counts_up(rows.iter().map(|row| row.symbols[0])) {
        return Err(LineFault::UNCLEAR_ROW.at(top.number));
    }
    // A block begins with the rest of its header's line.
    let body = [b"\n", &text[top.start..]].concat();
    let header =
        Header { width, height: rows.len(), extent: Some(Extent::Counted(0)), shape: None, start: 0, end: 0 };
    Block { header, line: top.number - 1, prefix: b"", caption: text, body: &body, ending: Ending::EndOfText }
        .read()
}

/// Those that are not blank.
fn lines_of(text: &[u8]) -> Vec<Line> {
    let mut end = 0;
    let lines = text.split_inclusive(|&byte| byte == b'\n').zip(1..).map(|(line, number)| {
        end += line.len();
        Line { number, start: end - line.len(), symbols: symbols::of(line) }
    });
    lines.filter(|line| !line.symbols.is_empty()).collect()
}

/// A row with slips in it is still a row, or the position would lose that row without a word.
fn is_words(symbols: &[u8]) -> bool {
    2 * symbols::strangers(symbols) >= symbols.len() || symbols::could_be_word(symbols)
}

/// `None` unless there are two rows or more, and a cell in them that is not open.
fn rows_among(mut lines: &[Line]) -> Option<Vec<&Line>> {
    if let [title, top, ..] = lines
        && names_width(&title.symbols, top.symbols.len())
    {
        lines = &lines[1..];
    }
    let mut sure_rows = lines.iter().filter(|line| !are_like_rule(&line.symbols));
    let width = sure_rows.clone().next()?.symbols.len();
    let cover = sure_rows.find_map(|row| row.symbols.iter().copied().find_map(symbols::cover));
    let is_row = |Line { symbols, .. }: &&Line| {
        !are_like_rule(symbols) || symbols.len() == width && cover.is_none_or(|cover| cover == symbols[0])
    };
    let rows: Vec<_> = lines.iter().filter(is_row).collect();
    let is_unopened = |&symbol: &u8| !symbol.is_ascii_digit() && symbols::strangers(&[symbol]) == 0;
    (rows.len() > 1 && width > 1 && rows.iter().any(|row| row.symbols.iter().any(is_unopened)))
        .then_some(rows)
}

/// Whether the symbols are a size without mines, such as `8x8`.
fn names_width(mut symbols: &[u8], width: usize) -> bool {
    leading_number(&mut symbols) == Some(width)
        && matches!(symbols.split_off_first(), Some(b'x' | b'X'))
        && leading_number(&mut symbols).is_some()
        && symbols.is_empty()
}

fn counts_up(symbols: impl Iterator<Item = u8>) -> bool {
    let symbols: Vec<u8> = symbols.collect();
    symbols.len() >= FEWEST_LABELS
        && (b"012345678".starts_with(&symbols) || b"12345678".starts_with(&symbols))
}
