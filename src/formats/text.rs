//! What the text formats share. They work on bytes, since a name in them may be in any encoding.

pub use crate::board::text::leading_number;
use std::borrow::Cow;

/// The file without a byte order mark, and as UTF-8 if it was UTF-16 or UTF-32.
pub fn unmarked(bytes: &[u8]) -> Cow<'_, [u8]> {
    let (unit_bytes, is_low_first, rest) = match bytes {
        [0xff, 0xfe, 0, 0, rest @ ..] => (4, true, rest),
        [0, 0, 0xfe, 0xff, rest @ ..] => (4, false, rest),
        [0xff, 0xfe, rest @ ..] | rest @ [b'\t'..=b'~', 0, b'\t'..=b'~', 0, ..] => (2, true, rest),
        [0xfe, 0xff, rest @ ..] | rest @ [0, b'\t'..=b'~', 0, b'\t'..=b'~', ..] => (2, false, rest),
        [0xef, 0xbb, 0xbf, rest @ ..] | rest => return rest.into(),
    };
    let append = |unit: u32, &byte: &u8| unit << 8 | u32::from(byte);
    let mut units = rest
        .chunks_exact(unit_bytes)
        .map(|unit| if is_low_first { unit.iter().rfold(0, append) } else { unit.iter().fold(0, append) });
    let mut text = String::new();
    while let Some(mut unit) = units.next() {
        // In UTF-16, a pair of surrogates holds ten bits each.
        if (0xd800..0xdc00).contains(&unit) {
            unit = 0x1_0000 + ((unit & 0x3ff) << 10 | units.next().unwrap_or(0) & 0x3ff);
        }
        text.push(char::from_u32(unit).unwrap_or(char::REPLACEMENT_CHARACTER));
    }
    text.into_bytes().into()
}

/// Whether the bytes lack the lowest control characters, of which every binary format has some.
pub fn is_text(bytes: &[u8]) -> bool {
    bytes.iter().all(|&byte| byte >= b'\t')
}

/// The lines that are not blank, trimmed. They may end in LF, CRLF or CR.
pub struct Lines<'a> {
    rest: &'a [u8],
    /// The number of the latest line, from 1.
    pub number: usize,
}

impl<'a> Lines<'a> {
    pub fn new(text: &'a [u8]) -> Self {
        Self { rest: text, number: 0 }
    }
}

impl<'a> Iterator for Lines<'a> {
    type Item = &'a [u8];

    fn next(&mut self) -> Option<&'a [u8]> {
        while !self.rest.is_empty() {
            let (line, rest) = split(self.rest, b"\r\n").unwrap_or((self.rest, &[]));
            let ended_in_cr = self.rest.get(line.len()) == Some(&b'\r');
            self.rest = rest.strip_prefix(b"\n").filter(|_| ended_in_cr).unwrap_or(rest);
            self.number += 1;
            let line = line.trim_ascii();
            if !line.is_empty() {
                return Some(line);
            }
        }
        None
    }
}

/// What stands before and after the first of any of `marks`.
pub fn split<'a>(text: &'a [u8], marks: &[u8]) -> Option<(&'a [u8], &'a [u8])> {
    let at = text.iter().position(|byte| marks.iter().any(|mark| mark == byte))?;
    Some((&text[..at], &text[at + 1..]))
}

/// Takes the next word off the front; it is empty at the end.
pub fn word<'a>(text: &mut &'a [u8]) -> &'a [u8] {
    let trimmed = text.trim_ascii();
    let (word, rest) = split(trimmed, b" \t").unwrap_or((trimmed, &[]));
    *text = rest;
    word
}

/// Whether the text is one of the `words`, which spaces part, in any case.
pub fn is_any(text: &[u8], words: &str) -> bool {
    words.as_bytes().split(|&byte| byte == b' ').any(|word| word.eq_ignore_ascii_case(text))
}

/// Decimal digits and nothing else.
pub fn number(mut text: &[u8]) -> Option<usize> {
    leading_number(&mut text).filter(|_| text.is_empty())
}

/// The bits of `digits`, each worth `width` of them, top bit first and padded with zeros to whole bytes.
pub fn bits(digits: &[u8], width: usize) -> Option<Vec<u8>> {
    let mut bytes = vec![0; (digits.len() * width).div_ceil(8)];
    for (place, &digit) in digits.iter().enumerate() {
        let value = char::from(digit).to_digit(1 << width)? as u8;
        for bit in 0..width {
            let at = place * width + bit;
            bytes[at / 8] |= (value >> (width - 1 - bit) & 1) << (7 - at % 8);
        }
    }
    Some(bytes)
}
