//! The cells that have been read so far, and what they have settled about the notation.

use super::symbols;
use crate::board::{BoardError, LineFault, Seen};

#[derive(Default)]
pub struct Cells {
    pub seen: Vec<Seen>,
    /// The one way in which covered cells are drawn. A second symbol might as well mean zero, or a flag.
    pub cover: Option<u8>,
    /// The line of the last byte, if that is a bar without its pair.
    bar_on_line: Option<usize>,
    /// Discord hides what stands between `||` and `||`.
    is_in_spoiler: bool,
    numbers_are_in_spoilers: Option<bool>,
}

impl Cells {
    /// Adds the cells of a part of this line.
    pub fn add(&mut self, text: &[u8], line: usize) -> Result<(), BoardError> {
        for &byte in text {
            // The bar that ends one row of a table and the bar that starts the next are no pair.
            let is_after_bar = self.bar_on_line == Some(line);
            self.is_in_spoiler ^= is_after_bar && byte == b'|';
            self.bar_on_line = (!is_after_bar && byte == b'|').then_some(line);
            if !symbols::is_separator(byte) {
                let seen = self.meaning(byte).ok_or(LineFault::UNCLEAR_SYMBOL.at(line))?;
                self.seen.push(seen);
            }
        }
        Ok(())
    }

    fn meaning(&mut self, symbol: u8) -> Option<Seen> {
        if let Some(cover) = symbols::cover(symbol) {
            return (*self.cover.get_or_insert(cover) == cover).then_some(Seen::Covered);
        }
        // Where only some numbers are hidden, they may be the cells that the player has yet to open.
        symbols::cell(symbol).filter(|&seen| {
            seen == Seen::Flag
                || *self.numbers_are_in_spoilers.get_or_insert(self.is_in_spoiler) == self.is_in_spoiler
        })
    }

    /// The last row without what ends its sentence: any of `marks` past `width` symbols that draws no cell here.
    pub fn without_ending<'a>(&self, row: &'a [u8], width: usize, marks: &[u8]) -> &'a [u8] {
        let mut places = (0..row.len()).filter(|&at| !symbols::is_separator(row[at]));
        let (cells, ending) = row.split_at(places.nth(width).unwrap_or(row.len()));
        let cover = self.cover.or_else(|| cells.iter().copied().find_map(symbols::cover));
        let may_be_cell = |byte: u8| cover.map_or(symbols::cover(byte).is_some(), |cover| cover == byte);
        let is_mark = |byte: &u8| marks.contains(byte) && !may_be_cell(*byte) && !cells.contains(byte);
        if symbols::of(ending).iter().all(is_mark) { cells } else { row }
    }
}
