//! MBF and ABF: a size and a list of mines, as bytes or as hexadecimal text.

use super::reader::{Places, Reader};
use super::{Content, FileError, writing};
use crate::board::Layout;
use data_encoding::HEXLOWER_PERMISSIVE;

pub fn read(bytes: &[u8], text: &str) -> Result<Content, FileError> {
    read_bytes(bytes).or_else(|error| read_bytes(&from_hexadecimal(text).ok_or(error)?))
}

pub fn read_bytes(bytes: &[u8]) -> Result<Content, FileError> {
    if bytes.len() != 4 + 2 * Reader::at(bytes, 2)?.number(2)? {
        return Err(FileError::Damaged);
    }
    Reader(bytes).layout(Places::ColumnRowFrom0).map(Content::board)
}

fn from_hexadecimal(text: &str) -> Option<Vec<u8>> {
    HEXLOWER_PERMISSIVE.decode(text.split_ascii_whitespace().collect::<String>().as_bytes()).ok()
}

pub fn write(layout: &Layout) -> Result<Vec<u8>, FileError> {
    let [width, height] = writing::sides_as_bytes(layout.size())?;
    let [high, low] = (layout.mines() as u16).to_be_bytes();
    let mut bytes = vec![width, height, high, low];
    for cell in layout.mine_cells() {
        let (x, y) = layout.size().xy(cell);
        bytes.extend_from_slice(&[x as u8, y as u8]);
    }
    Ok(bytes)
}
