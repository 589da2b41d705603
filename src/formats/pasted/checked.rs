//! The value of a link of ours: a version, a dot, and digits whose bytes end in their 32-bit FNV-1a hash. The hash
//! shows where a value ends, however it was wrapped and whatever follows it.

use super::cursor::{Cursor, Gap};
use crate::formats::text;
use crate::game::save::checked_base64::{EMPTY_HASH, mix};
use data_encoding::{Character, Encoding};

pub struct Checked {
    pub version: usize,
    /// The whole value, unwrapped.
    pub text: String,
    /// Without the hash.
    pub bytes: Vec<u8>,
}

/// `None` if the digits run out before their hash.
pub fn take(cursor: &mut Cursor, encoding: &Encoding) -> Option<Checked> {
    let mut ahead = *cursor;
    let version = ahead.number(Gap::Space)?;
    ahead.take_byte(Gap::Space, |&byte| byte == b'.')?;
    let is_digit = |&byte: &u8| matches!(encoding.interpret_byte(byte), Character::Symbol { .. });
    // They may run on into the words after the link.
    let digits = Cursor(ahead.0).take_bytes(Gap::Space, is_digit, usize::MAX);
    let bytes = text::bits(&digits, encoding)?;
    let (mut hash, mut hashed) = (EMPTY_HASH, 0);
    for count in 1..=digits.len() {
        ahead.take_byte(Gap::Space, is_digit)?;
        let Ok(length) = encoding.decode_len(count) else { continue };
        let Some((body, &stored)) = bytes[..length].split_last_chunk() else { continue };
        (hash, hashed) = (mix(hash, &body[hashed..]), body.len());
        if hash == u32::from_be_bytes(stored) && !body.is_empty() && ahead.is_at_end_of_word() {
            // The last digit's spare bits must be zero too.
            encoding.decode(&digits[..count]).ok()?;
            *cursor = ahead;
            let text = format!("{version}.{}", str::from_utf8(&digits[..count]).ok()?);
            return Some(Checked { version, text, bytes: body.to_vec() });
        }
    }
    None
}

/// The digits of the bytes and their hash.
pub fn spell(mut bytes: Vec<u8>, encoding: &Encoding) -> String {
    bytes.extend(mix(EMPTY_HASH, &bytes).to_be_bytes());
    encoding.encode(&bytes)
}
