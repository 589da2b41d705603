//! Undoes what browsers, redirects and mail do to a link, but for its wrapping, which the cursor steps over.

use super::cursor::{Cursor, Gap, LINE_END, SPACE};
use crate::board::text::plain::plain;
use percent_encoding::percent_decode;

/// A link in a redirect in a redirect has been escaped three times.
const MAX_ESCAPES: usize = 3;

/// The text in ASCII and without escapes. Its own white space becomes [`LINE_END`] and [`SPACE`], one for one, so
/// that it can be told from white space that was escaped.
pub fn unescaped(text: &[u8]) -> Vec<u8> {
    let is_quoted_printable = is_quoted_printable(text);
    let mut marked = Vec::with_capacity(text.len());
    let mut rest = text;
    while !rest.is_empty() {
        let (byte, length) = match rest {
            [b'\r', b'\r', b'\n', ..] => (LINE_END, 3),
            [b'\r', b'\n', ..] => (LINE_END, 2),
            [b'\r' | b'\n', ..] => (LINE_END, 1),
            [b' ' | b'\t', ..] => (SPACE, 1),
            [b'=', b'3', b'D', ..] if is_quoted_printable => (b'=', 3),
            _ => (rest[0], 1),
        };
        marked.push(byte);
        rest = &rest[length..];
    }
    for _ in 0..MAX_ESCAPES {
        if marked.contains(&b'%') {
            marked = percent_decode(&with_whole_escapes(&marked)).collect();
        }
    }
    plain(&String::from_utf8_lossy(&marked))
}

/// Such mail spells `=` as `=3D`. After `m`, those two characters may also be the start of a board's mines.
fn is_quoted_printable(text: &[u8]) -> bool {
    text.windows(4)
        .any(|window| matches!(window, [before, b'=', b'3', b'D'] if !matches!(before, b'm' | b'M')))
}

/// Mail may wrap a link inside an escape. The line break then moves behind the escape, where it still counts.
fn with_whole_escapes(text: &[u8]) -> Vec<u8> {
    let mut mended = Vec::with_capacity(text.len());
    let mut cursor = Cursor(text);
    while let Some(&byte) = cursor.0.split_off_first() {
        mended.push(byte);
        let mut ahead = cursor;
        if byte == b'%'
            && let [high, low] = ahead.take_bytes(Gap::Line, u8::is_ascii_hexdigit, 2)[..]
        {
            mended.extend([high, low]);
            mended.extend(cursor.up_to(ahead).iter().filter(|byte| !byte.is_ascii_hexdigit()));
            cursor = ahead;
        }
    }
    mended
}
