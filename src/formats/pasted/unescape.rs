//! Undoes what browsers, redirects and mail do to a link, but for its wrapping, which the cursor steps over.

use super::cursor::{Cursor, Gap, LINE_END, SPACE};
use crate::board::text::plain::plain;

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
            marked = percent_decoded(&marked);
        }
    }
    plain(&marked)
}

/// Such mail spells `=` as `=3D`. After `m`, those two characters may also be the start of a board's mines.
fn is_quoted_printable(text: &[u8]) -> bool {
    text.windows(4)
        .any(|window| matches!(window, [before, b'=', b'3', b'D'] if !matches!(before, b'm' | b'M')))
}

fn percent_decoded(text: &[u8]) -> Vec<u8> {
    let mut decoded = Vec::with_capacity(text.len());
    let mut cursor = Cursor(text);
    while let Some(&byte) = cursor.0.split_off_first() {
        let mut ahead = cursor;
        let mut digit = || {
            (ahead.skip_gap() != Gap::Space).then_some(())?;
            char::from(*ahead.0.split_off_first()?).to_digit(16)
        };
        let Some(escaped) = (byte == b'%').then(|| Some(digit()? << 4 | digit()?)).flatten() else {
            decoded.push(byte);
            continue;
        };
        decoded.push(escaped as u8);
        // A line break inside the escape moves behind it, and still counts.
        let escape = cursor.up_to(ahead);
        decoded.extend(escape.iter().filter(|byte| !byte.is_ascii_hexdigit()));
        cursor = ahead;
    }
    decoded
}
