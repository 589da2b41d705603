//! The value of a link whose content is the page's own: a set of puzzles, or a challenge.

use super::checked::{self, Checked};
use super::cursor::Cursor;
use crate::formats::FileError;
use data_encoding::BASE64URL_NOPAD;

const VERSION: usize = 1;

/// Bytes as the value of a link, with a version and a hash, so that [`find_link`](super::find_link) finds its end.
/// There must be at least one byte, or the value reads as damaged.
///
/// ```
/// use minesweeper::formats::{FileError, seal, unseal};
///
/// let value = seal(b"any bytes".to_vec());
/// assert_eq!(unseal(&value), Ok(b"any bytes".to_vec()));
/// assert_eq!(unseal(&value[..value.len() - 1]), Err(FileError::DamagedLink));
/// ```
pub fn seal(bytes: Vec<u8>) -> String {
    format!("{VERSION}.{}", checked::spell(bytes, &BASE64URL_NOPAD))
}

/// The bytes that [`seal`] was given.
///
/// # Errors
///
/// [`FileError::NewerLink`] for a whole value of a later version, and otherwise [`FileError::DamagedLink`].
pub fn unseal(value: &str) -> Result<Vec<u8>, FileError> {
    Ok(take(&mut Cursor(value.as_bytes()))?.bytes)
}

pub(super) fn take(cursor: &mut Cursor) -> Result<Checked, FileError> {
    match checked::take(cursor, &BASE64URL_NOPAD) {
        Some(checked) if checked.version == VERSION => Ok(checked),
        Some(checked) if checked.version > VERSION => Err(FileError::NewerLink),
        _ => Err(FileError::DamagedLink),
    }
}
