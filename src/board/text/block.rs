//! A header with the text below it, up to the next header, and how that text makes rows.

use super::cells::Cells;
use super::header::Header;
use super::plain::OTHER;
use super::shape_words;
use super::symbols::{self, are_like_row, are_like_rule, is_separator};
use crate::board::{BoardError, LineFault, Position, Seen};

/// What follows a block.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Ending {
    NextHeader,
    EndOfText,
    /// The end of a text that may have been cut off, so that a short last row proves nothing.
    PossibleCut,
}

pub struct Block<'a> {
    pub header: Header,
    /// The number of the header's line.
    pub line: usize,
    /// What stands before the header on its line.
    pub prefix: &'a [u8],
    /// The text that may say what kind of board this is.
    pub caption: &'a [u8],
    /// From the end of the header.
    pub body: &'a [u8],
    pub ending: Ending,
}

impl<'a> Block<'a> {
    /// Whether this is meant as a position, and is no mere mention of a size.
    pub fn has_rows(&self) -> bool {
        self.is_on_one_line()
            || self.lines_below().any(|line| are_like_row(&symbols::of(line), self.header.width))
    }

    pub fn read(&self) -> Result<Position, BoardError> {
        let extent = self.header.extent.ok_or(LineFault::UNKNOWN_SHAPE.at(self.line))?;
        if self.header.shape.is_none() && shape_words::is_any_in(self.caption) {
            return Err(LineFault::UNCLEAR_SHAPE.at(self.line));
        }
        let size = self.header.size()?;
        // A fault of the header comes before one of the rows.
        Position::blank(size, extent)?;
        let seen = if self.is_on_one_line() { self.read_words() } else { self.read_lines() }?;
        Position::of(size, extent, seen)
    }

    /// The rest of the header's line comes first.
    fn lines(&self) -> impl Iterator<Item = &'a [u8]> {
        self.body.strip_suffix(b"\n").unwrap_or(self.body).split(|&byte| byte == b'\n')
    }

    fn lines_below(&self) -> impl Iterator<Item = &'a [u8]> {
        self.lines().skip(1).map(|line| self.without_bullet(line))
    }

    /// A list's bullet or a comment's mark could be a cell, unless the header has it too and the row has no room.
    fn without_bullet(&self, line: &'a [u8]) -> &'a [u8] {
        let rest = line.strip_prefix(self.prefix).filter(|_| self.prefix.ends_with(b" "));
        rest.filter(|_| symbols::of(line).len() > self.header.width).unwrap_or(line)
    }

    fn is_on_one_line(&self) -> bool {
        let mut first_row = symbols::of(self.lines().next().unwrap_or_default());
        first_row.truncate(self.header.width);
        // A lone mark after the header ends a sentence.
        symbols::strangers(&first_row) == 0 && are_like_row(&first_row, self.header.width.max(2))
            || self.header.width == 1 && self.lines_below().next().is_none()
    }

    /// Rows that run on from the header's line. Only their lengths part them, so each word must be a whole row, or
    /// each a single cell.
    fn read_words(&self) -> Result<Vec<Seen>, BoardError> {
        let Header { width, height, .. } = self.header;
        let mut cells = Cells::default();
        let mut word_length = None;
        let mut line = self.line;
        for word in self.body.split_inclusive(|&byte| is_separator(byte)) {
            let symbols = symbols::of(word);
            let left = width * height - cells.seen.len();
            if symbols.is_empty() {
                cells.add(word, line)?;
            } else {
                let length = *word_length.get_or_insert(if symbols.len() == 1 { 1 } else { width });
                if left == 0 {
                    let is_row = symbols.len() >= length && are_like_row(&symbols, length.max(2));
                    return if is_row { Err(LineFault::EXTRA_ROW.at(line)) } else { Ok(cells.seen) };
                }
                let marks: &[u8] = if left == length { &[b'.', b'!', b'?', b'*', b'_', OTHER] } else { &[] };
                let before = cells.seen.len();
                cells.add(cells.without_ending(word, length, marks), line)?;
                if cells.seen.len() != before + length {
                    return Err(LineFault::UNCLEAR_ROW.at(line));
                }
            }
            line += usize::from(word.ends_with(b"\n"));
        }
        let found = cells.seen.len() / width;
        if found == height { Ok(cells.seen) } else { Err(BoardError::MissingRows { found, height }) }
    }

    /// A row a line.
    fn read_lines(&self) -> Result<Vec<Seen>, BoardError> {
        let Header { width, height, .. } = self.header;
        let mut cells = Cells::default();
        cells.cover = self.first_cover();
        let mut row_lines = Vec::new();
        let mut first_remark = None;
        for (line, text) in (self.line + 1..).zip(self.lines_below()) {
            let symbols = symbols::of(text);
            if self.is_filler(&symbols, cells.cover) {
                continue;
            } else if row_lines.len() == height {
                if are_like_row(&symbols, width) {
                    return Err(LineFault::EXTRA_ROW.at(line));
                }
                break;
            } else if symbols::strangers(&symbols) > 1 {
                // Words may come before the rows, as a subtitle, and otherwise end them.
                first_remark = first_remark.or(Some(line));
                if row_lines.is_empty() {
                    continue;
                }
                break;
            }
            row_lines.push(line);
            let row = cells.without_ending(text, width, if row_lines.len() == height { b".!" } else { b"" });
            cells.add(row, line)?;
            if !self.is_clear_row(row) {
                return Err(LineFault::UNCLEAR_ROW.at(line));
            }
            cells.seen.resize(row_lines.len() * width, Seen::Covered);
        }
        if row_lines.len() == height {
            return Ok(cells.seen);
        }
        self.with_blank_rows(&cells.seen, &row_lines).ok_or(match first_remark {
            Some(line) => LineFault::UNCLEAR_SYMBOL.at(line),
            None => BoardError::MissingRows { found: row_lines.len(), height },
        })
    }

    /// How the first row that is surely one draws covered cells.
    fn first_cover(&self) -> Option<u8> {
        let lines = self.lines_below().map(symbols::of);
        let rows = lines.filter(|symbols| symbols::strangers(symbols) == 0 && !are_like_rule(symbols));
        rows.take(self.header.height)
            .find_map(|symbols| symbols.into_iter().take(self.header.width).find_map(symbols::cover))
    }

    /// Whether a line with these symbols is blank, a fence or a rule. Dashes are a row if they can be cells.
    fn is_filler(&self, symbols: &[u8], cover: Option<u8>) -> bool {
        let can_be_row = symbols.len() <= self.header.width
            && symbols.first().is_some_and(|&first| cover.is_none_or(|cover| cover == first));
        are_like_rule(symbols) && !can_be_row
    }

    /// Whether a row of known symbols can be read in one way only.
    fn is_clear_row(&self, row: &[u8]) -> bool {
        let symbols = symbols::of(row);
        if symbols.len() < self.header.width {
            // The format covers the rest of a short row. A separator in it, or a space before it, may be a cell too.
            let margin = symbols::margin(row);
            let rest = symbols::unquoted(row[margin..].trim_ascii_end());
            let may_be_cut = self.ending == Ending::PossibleCut && self.body.ends_with(row);
            return (margin == 0 || margin == symbols::margin(self.prefix))
                && !rest.iter().copied().any(is_separator)
                && !symbols::could_be_word(&symbols)
                && !may_be_cut;
        }
        let mut words = row.split(|&byte| is_separator(byte)).filter(|word| !word.is_empty());
        let (first, second) = (words.next().unwrap_or_default(), words.next().unwrap_or_default());
        let may_be_row_number = first.len() < second.len() && first.first().is_some_and(u8::is_ascii_digit);
        symbols.len() == self.header.width && !may_be_row_number
    }

    /// The format lets an empty line stand for a covered row, so those are padding only where rows are to spare.
    /// `None` unless the empty lines make up the height in one way.
    fn with_blank_rows(&self, rows: &[Seen], row_lines: &[usize]) -> Option<Vec<Seen>> {
        let Header { width, height, .. } = self.header;
        let mut rows = rows.chunks(width).zip(row_lines).peekable();
        let mut seen = Vec::new();
        for (line, text) in (self.line + 1..).zip(self.lines_below()) {
            match rows.next_if(|&(_, &row_line)| row_line == line) {
                Some((row, _)) if seen.len() < width * height => seen.extend_from_slice(row),
                // A fence ends the rows. Before words, an empty line may only start a paragraph.
                None if !symbols::of(text).is_empty() => return None,
                None if symbols::margin(text) < text.len() => break,
                None if seen.len() < width * height => seen.resize(seen.len() + width, Seen::Covered),
                // With a line to spare, an empty one below the header may be a row or padding.
                None if row_lines.first().is_none_or(|&first| first == self.line + 1) => {}
                _ => return None,
            }
        }
        let is_whole = seen.len() == width * height && rows.next().is_none();
        (is_whole && self.ending != Ending::NextHeader).then_some(seen)
    }
}
