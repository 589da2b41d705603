//! What the text formats share. All their marks and words are ASCII, so they work on bytes.

use crate::board::text::leading_number;
use data_encoding::Encoding;

/// Whether the bytes lack the lowest control characters, of which every binary format has some.
pub fn is_text(bytes: &[u8]) -> bool {
    bytes.iter().all(|&byte| byte >= b'\t')
}

/// The lines that are not blank, trimmed. They may end in LF, CRLF or CR.
pub struct Lines<'a> {
    rest: &'a str,
    /// The number of the latest line, from 1.
    pub number: usize,
}

impl<'a> Lines<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { rest: text, number: 0 }
    }
}

impl<'a> Iterator for Lines<'a> {
    type Item = &'a str;

    fn next(&mut self) -> Option<&'a str> {
        while !self.rest.is_empty() {
            let (line, rest) = self.rest.split_once(['\r', '\n']).unwrap_or((self.rest, ""));
            self.rest = self.rest[line.len()..].strip_prefix("\r\n").unwrap_or(rest);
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

/// Whether the value of a switch turns it on.
pub fn is_on(value: &[u8]) -> bool {
    !value.is_empty() && !is_any(value, "off no false 0")
}

/// What stands before and after the first colon, trimmed.
pub fn key_and_value(line: &[u8]) -> Option<(&[u8], &[u8])> {
    split(line, b":").map(|(key, value)| (key.trim_ascii(), value.trim_ascii()))
}

/// Decimal digits and nothing else.
pub fn number(mut text: &[u8]) -> Option<usize> {
    leading_number(&mut text).filter(|_| text.is_empty())
}

/// The bits that `digits` spell. A last byte that they do not fill is padded with those of the digit `0`.
pub fn bits(digits: &[u8], encoding: &Encoding) -> Option<Vec<u8>> {
    // Eight digits make whole bytes in any base.
    let mut padded = digits.to_vec();
    padded.resize(digits.len().next_multiple_of(8), b'0');
    let mut bytes = encoding.decode(&padded).ok()?;
    bytes.truncate((digits.len() * encoding.bit_width()).div_ceil(8));
    Some(bytes)
}
