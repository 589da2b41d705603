//! The one way in which binary formats reach their bytes. Numbers are big-endian.

use super::FileError;
use crate::board::{Cell, Layout, Size};

/// The bytes ran out.
pub struct CutOff;

impl From<CutOff> for FileError {
    fn from(_: CutOff) -> Self {
        Self::Damaged
    }
}

/// How a list of mines gives each place.
#[derive(Clone, Copy)]
pub enum Places {
    ColumnRowFrom0,
    ColumnRowFrom1,
    RowColumnFrom1,
}

/// The bytes that are still to be read.
pub struct Reader<'a>(pub &'a [u8]);

impl<'a> Reader<'a> {
    pub fn at(bytes: &'a [u8], offset: usize) -> Result<Self, CutOff> {
        bytes.get(offset..).map(Self).ok_or(CutOff)
    }

    pub fn take(&mut self, count: usize) -> Result<&'a [u8], CutOff> {
        self.0.split_off(..count).ok_or(CutOff)
    }

    pub fn array<const N: usize>(&mut self) -> Result<[u8; N], CutOff> {
        self.take(N)?.try_into().map_err(|_| CutOff)
    }

    pub fn byte(&mut self) -> Result<u8, CutOff> {
        self.0.split_off_first().copied().ok_or(CutOff)
    }

    /// An unsigned number of up to four bytes.
    pub fn number(&mut self, bytes: usize) -> Result<usize, CutOff> {
        Ok(self.take(bytes)?.iter().fold(0, |number, &byte| number << 8 | usize::from(byte)))
    }

    /// The same, for sums of times and pixels.
    pub fn wide(&mut self, bytes: usize) -> Result<i64, CutOff> {
        Ok(self.number(bytes)? as i64)
    }

    /// Two bytes in two's complement.
    pub fn signed(&mut self) -> Result<i64, CutOff> {
        Ok((self.number(2)? as i16).into())
    }

    /// Bytes that follow their own count, which is `count_bytes` long.
    pub fn counted(&mut self, count_bytes: usize) -> Result<&'a [u8], CutOff> {
        let count = self.number(count_bytes)?;
        self.take(count)
    }

    /// Bytes up to a zero, which is consumed.
    pub fn terminated(&mut self) -> Result<&'a [u8], CutOff> {
        let text = self.take(self.0.iter().position(|&byte| byte == 0).ok_or(CutOff)?)?;
        self.take(1).and(Ok(text))
    }

    pub fn skip_terminated(&mut self, count: usize) -> Result<(), CutOff> {
        (0..count).try_for_each(|_| self.terminated().map(drop))
    }

    /// `count` places of two bytes each.
    pub fn cells(&mut self, size: Size, count: usize, places: Places) -> Result<Vec<Cell>, FileError> {
        let mut cells = Vec::new();
        for pair in self.take(count * 2)?.chunks_exact(2) {
            let (first, second) = (usize::from(pair[0]), usize::from(pair[1]));
            cells.push(match places {
                Places::ColumnRowFrom0 => size.cell(first, second),
                Places::ColumnRowFrom1 => size.cell(first.wrapping_sub(1), second.wrapping_sub(1)),
                Places::RowColumnFrom1 => size.cell(second.wrapping_sub(1), first.wrapping_sub(1)),
            }?);
        }
        Ok(cells)
    }

    /// Width, height, a count of mines and their places, as MBF, RMV and MVF have them.
    pub fn layout(&mut self, places: Places) -> Result<Layout, FileError> {
        let size = Size::new(self.number(1)?, self.number(1)?)?;
        let mines = self.number(2)?;
        Ok(Layout::new(size, self.cells(size, mines, places)?)?)
    }
}
