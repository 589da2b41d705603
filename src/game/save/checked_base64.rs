//! Bytes as text that survives storage and URLs, with a checksum that shows when it did not.

const DIGITS: &[u8; 64] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";

/// Unpadded base64url of the bytes and their checksum.
pub fn encode(mut bytes: Vec<u8>) -> String {
    bytes.extend(checksum(&bytes));
    let mut text = String::with_capacity(bytes.len() * 4 / 3 + 1);
    for triple in bytes.chunks(3) {
        let bits = (0..3).fold(0, |bits, at| bits << 8 | usize::from(*triple.get(at).unwrap_or(&0)));
        for digit in 0..=triple.len() {
            text.push(char::from(DIGITS[bits >> (18 - 6 * digit) & 63]));
        }
    }
    text
}

/// The bytes that [`encode`] was given, or `None` if any digit was changed, lost or added.
pub fn decode(text: &str) -> Option<Vec<u8>> {
    let mut bytes = Vec::with_capacity(text.len() * 3 / 4);
    let (mut bits, mut held) = (0, 0);
    for symbol in text.bytes() {
        bits = bits << 6 | DIGITS.iter().position(|&digit| digit == symbol)?;
        held += 6;
        if held >= 8 {
            held -= 8;
            bytes.push((bits >> held) as u8);
            bits &= (1 << held) - 1;
        }
    }
    let stored = bytes.split_off(bytes.len().checked_sub(4)?);
    // A fuzzer cannot forge checksums, and would otherwise never reach the reader behind this one.
    (bits == 0 && held < 6 && (stored == checksum(&bytes) || cfg!(fuzzing))).then_some(bytes)
}

/// 32-bit FNV-1a.
fn checksum(bytes: &[u8]) -> [u8; 4] {
    let mix = |hash: u32, &byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193);
    bytes.iter().fold(0x811c_9dc5, mix).to_be_bytes()
}
