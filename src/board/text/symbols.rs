//! What each byte of plain text means in a row, and what a line is by the looks of it.

use super::plain::OTHER;
use crate::board::Seen;

/// The cell that a symbol of the format stands for, in either case.
pub fn cell(symbol: u8) -> Option<Seen> {
    // A table, since no processor can predict the branches of a board's cells.
    static CELLS: [Option<Seen>; 256] = {
        let (mut cells, mut symbol) = ([None; 256], 0);
        while symbol < cells.len() {
            cells[symbol] = cell_by_rule(symbol as u8);
            symbol += 1;
        }
        cells
    };
    CELLS[usize::from(symbol)]
}

const fn cell_by_rule(symbol: u8) -> Option<Seen> {
    match symbol {
        b'0'..=b'8' => Some(Seen::Number(symbol - b'0')),
        b'H' | b'h' | b'?' => Some(Seen::Covered),
        b'F' | b'f' | b'O' | b'o' | b'I' | b'i' => Some(Seen::Flag),
        _ => None,
    }
}

/// Which way of drawing a covered cell this is: `H` for the format's own, or else the symbol that stands in.
pub fn cover(symbol: u8) -> Option<u8> {
    match symbol.to_ascii_uppercase() {
        b'H' | b'?' => Some(b'H'),
        OTHER => None,
        stand_in @ (b'#' | b'.' | b'-' | b'_' | b'*' | b'~' | b'+' | b'=' | b'@' | b'X' | b'U' | 0x80..) => {
            Some(stand_in)
        }
        _ => None,
    }
}

/// Whether this only parts or encloses cells.
pub fn is_separator(byte: u8) -> bool {
    let is_bracket = matches!(byte, b'(' | b')' | b'[' | b']' | b'{' | b'}' | b'<' | b'>');
    is_bracket || is_quote(byte) || matches!(byte, b' ' | b'\n' | b',' | b';' | b':' | b'|' | b'/' | b'\\')
}

fn is_quote(byte: u8) -> bool {
    matches!(byte, b'"' | b'\'' | b'`')
}

/// The line without one opening quote mark, and without those that close it.
pub fn unquoted(line: &[u8]) -> &[u8] {
    let start = usize::from(line.first().is_some_and(|&byte| is_quote(byte)));
    let end = line.iter().rposition(|&byte| !is_quote(byte)).map_or(start, |last| last + 1);
    &line[start..end]
}

/// The line without its separators.
pub fn of(line: &[u8]) -> Vec<u8> {
    line.iter().copied().filter(|&byte| !is_separator(byte)).collect()
}

/// How many bytes of indentation and mail quoting the line starts with.
pub fn margin(line: &[u8]) -> usize {
    line.iter().take_while(|byte| matches!(byte, b' ' | b'>')).count()
}

/// How many of the symbols can be no cell.
pub fn strangers(symbols: &[u8]) -> usize {
    symbols.iter().filter(|&&symbol| cell(symbol).is_none() && cover(symbol).is_none()).count()
}

/// Whether the symbols were meant as a row, if perhaps a faulty one, and not as words.
pub fn are_like_row(symbols: &[u8], width: usize) -> bool {
    if symbols.len() >= width {
        strangers(symbols) <= usize::from(symbols.len() > 2)
    } else {
        let is_telling = |symbol: &u8| matches!(symbol, b'0'..=b'8' | b'H' | b'h' | b'F' | b'f');
        strangers(symbols) == 0 && symbols.iter().any(is_telling) && !could_be_word(symbols)
    }
}

/// Whether the symbols have the small vowels that make words of cells, such as "hi", "oh" and "if".
pub fn could_be_word(symbols: &[u8]) -> bool {
    symbols.iter().any(|symbol| matches!(symbol, b'i' | b'o')) && symbols.iter().all(u8::is_ascii_alphabetic)
}

/// Whether the symbols could draw a rule: a table's, or one under a title.
pub fn are_like_rule(symbols: &[u8]) -> bool {
    symbols.iter().all(|symbol| matches!(symbol, b'-' | b'=' | b'+' | b'_' | b'~'))
}
