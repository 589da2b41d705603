//! Bytes as text that survives storage and URLs, with a checksum that shows when it did not.

use base64ct::{Base64UrlUnpadded, Encoding};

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
    Base64UrlUnpadded::encode_string(&bytes)
}

fn unspell(text: &str) -> Option<(Vec<u8>, u32)> {
    let bytes = Base64UrlUnpadded::decode_vec(text).ok()?;
    let (body, &hash) = bytes.split_last_chunk()?;
    Some((body.to_vec(), u32::from_be_bytes(hash)))
}

/// 32-bit FNV-1a, which can be taken up again from its last value. The `fnv` crate has only the 64-bit one.
pub fn mix(hash: u32, bytes: &[u8]) -> u32 {
    bytes.iter().fold(hash, |hash, &byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193))
}
