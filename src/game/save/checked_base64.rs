//! Bytes as text that survives storage and URLs, with a checksum that shows when it did not.

const DIGITS: &[u8; 64] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";

pub const EMPTY_HASH: u32 = 0x811c_9dc5;

/// Unpadded base64url of the bytes and their checksum.
pub fn encode(bytes: Vec<u8>) -> String {
    let hash = mix(EMPTY_HASH, &bytes);
    spell(bytes, hash)
}

/// What `end` becomes when `more` bytes follow. It is the last digits of a text, from a multiple of four on.
pub fn extend(end: &str, more: &[u8]) -> Option<String> {
    let (mut bytes, hash) = unspell(end)?;
    bytes.extend(more);
    Some(spell(bytes, mix(hash, more)))
}

/// The bytes that [`encode`] was given, or `None` if any digit was changed, lost or added.
pub fn decode(text: &str) -> Option<Vec<u8>> {
    let (bytes, hash) = unspell(text)?;
    // A fuzzer cannot forge checksums, and would otherwise never reach the reader behind this one.
    (hash == mix(EMPTY_HASH, &bytes) || cfg!(fuzzing)).then_some(bytes)
}

fn spell(mut bytes: Vec<u8>, hash: u32) -> String {
    bytes.extend(hash.to_be_bytes());
    let mut text = String::with_capacity(bytes.len() * 4 / 3 + 1);
    for triple in bytes.chunks(3) {
        let bits = (0..3).fold(0, |bits, at| bits << 8 | usize::from(*triple.get(at).unwrap_or(&0)));
        for digit in 0..=triple.len() {
            text.push(char::from(DIGITS[bits >> (18 - 6 * digit) & 63]));
        }
    }
    text
}

/// The inverse of `DIGITS`.
pub fn value_of(digit: u8) -> Option<usize> {
    Some(usize::from(match digit {
        b'A'..=b'Z' => digit - b'A',
        b'a'..=b'z' => digit - b'a' + 26,
        b'0'..=b'9' => digit - b'0' + 52,
        b'-' => 62,
        b'_' => 63,
        _ => return None,
    }))
}

fn unspell(text: &str) -> Option<(Vec<u8>, u32)> {
    let mut bytes = Vec::with_capacity(text.len() * 3 / 4);
    let (mut bits, mut held) = (0, 0);
    for symbol in text.bytes() {
        bits = bits << 6 | value_of(symbol)?;
        held += 6;
        if held >= 8 {
            held -= 8;
            bytes.push((bits >> held) as u8);
            bits &= (1 << held) - 1;
        }
    }
    let hash = u32::from_be_bytes(*bytes.last_chunk()?);
    bytes.truncate(bytes.len() - 4);
    (bits == 0 && held < 6).then_some((bytes, hash))
}

/// 32-bit FNV-1a, which can be taken up again from its last value.
pub fn mix(hash: u32, bytes: &[u8]) -> u32 {
    bytes.iter().fold(hash, |hash, &byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193))
}
