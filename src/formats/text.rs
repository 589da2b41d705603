//! What the text formats share. They work on bytes, since a name in them may be in any encoding.

use std::borrow::Cow;

/// The file without a byte order mark, and as UTF-8 if the mark said UTF-16.
pub fn unmarked(bytes: &[u8]) -> Cow<'_, [u8]> {
    let (high, rest) = match bytes {
        [0xff, 0xfe, rest @ ..] => (1, rest),
        [0xfe, 0xff, rest @ ..] => (0, rest),
        [0xef, 0xbb, 0xbf, rest @ ..] | rest => return rest.into(),
    };
    let units = rest.chunks_exact(2).map(|pair| u16::from_be_bytes([pair[high], pair[1 - high]]));
    let text: String = char::decode_utf16(units).map(|symbol| symbol.unwrap_or('\u{fffd}')).collect();
    text.into_bytes().into()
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

    #[inline(never)]
    fn next(&mut self) -> Option<&'a [u8]> {
        while !self.rest.is_empty() {
            let (line, rest) = split(self.rest, b"\r\n").unwrap_or((self.rest, &[]));
            let ended_in_cr = self.rest.get(line.len()) == Some(&b'\r');
            self.rest = rest.strip_prefix(b"\n").filter(|_| ended_in_cr).unwrap_or(rest);
            self.number += 1;
            let line = trim(line);
            if !line.is_empty() {
                return Some(line);
            }
        }
        None
    }
}

#[inline(never)]
pub fn trim(text: &[u8]) -> &[u8] {
    text.trim_ascii()
}

/// The text's only line. Bytes with a zero among them are no text, though they may lack a line end.
pub fn single_line(text: &[u8]) -> Option<&[u8]> {
    let mut lines = Lines::new(text);
    lines.next().filter(|line| !line.contains(&0) && lines.next().is_none())
}

/// What stands before and after the first of any of `marks`.
#[inline(never)]
pub fn split<'a>(text: &'a [u8], marks: &[u8]) -> Option<(&'a [u8], &'a [u8])> {
    let at = text.iter().position(|byte| marks.iter().any(|mark| mark == byte))?;
    Some((&text[..at], &text[at + 1..]))
}

/// Takes the next word off the front; it is empty at the end.
#[inline(never)]
pub fn word<'a>(text: &mut &'a [u8]) -> &'a [u8] {
    let trimmed = trim(text);
    let (word, rest) = split(trimmed, b" \t").unwrap_or((trimmed, &[]));
    *text = rest;
    word
}

/// Whether the text is one of the `words`, which spaces part, in any case.
#[inline(never)]
pub fn is_any(text: &[u8], words: &str) -> bool {
    words.as_bytes().split(|&byte| byte == b' ').any(|word| word.eq_ignore_ascii_case(text))
}

/// Takes decimal digits off the front. A huge number stops at `u32::MAX`, on every machine alike.
#[inline(never)]
pub fn leading_number(text: &mut &[u8]) -> Option<usize> {
    let digits = text.split_off(..text.iter().take_while(|byte| byte.is_ascii_digit()).count())?;
    let append = |number: u32, digit: &u8| number.saturating_mul(10).saturating_add((digit - b'0').into());
    (!digits.is_empty()).then(|| digits.iter().fold(0, append) as usize)
}

/// Decimal digits and nothing else.
pub fn number(mut text: &[u8]) -> Option<usize> {
    leading_number(&mut text).filter(|_| text.is_empty())
}

/// The bits of `digits`, each worth `width` of them, top bit first and padded with zeros to whole bytes.
#[inline(never)]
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
