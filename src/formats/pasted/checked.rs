//! The value of a link of ours: a version, a dot, and digits whose bytes end in their 32-bit FNV-1a hash. The hash
//! shows where a value ends, however it was wrapped and whatever follows it.

use super::cursor::{Cursor, Gap};
use crate::game::save::checked_base64::{EMPTY_HASH, mix, value_of};

const HASH_BYTES: usize = 4;

/// How a value spells its bytes, top bit first.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Alphabet {
    /// That of a save.
    Base64Url,
    /// `0` to `9` and `a` to `v`, read in either case.
    Base32,
}

impl Alphabet {
    fn bits(self) -> u32 {
        if self == Self::Base32 { 5 } else { 6 }
    }

    fn value(self, digit: u8) -> Option<u32> {
        match self {
            Self::Base32 => char::from(digit).to_digit(32),
            Self::Base64Url => value_of(digit).map(|value| value as u32),
        }
    }
}

pub struct Checked {
    pub version: usize,
    /// The whole value, unwrapped.
    pub text: String,
    /// Without the hash.
    pub bytes: Vec<u8>,
}

/// `None` if the digits run out before their hash.
pub fn take(cursor: &mut Cursor, alphabet: Alphabet) -> Option<Checked> {
    let mut ahead = *cursor;
    let version = ahead.number(Gap::Space)?;
    ahead.take_byte(Gap::Space, |&byte| byte == b'.')?;
    let (mut text, mut bytes) = (format!("{version}."), Vec::new());
    let (mut bits, mut held) = (0, 0);
    // The last four bytes so far, and the hash of those before them.
    let (mut stored, mut hash) = (0_u32, EMPTY_HASH);
    loop {
        let digit = ahead.take_byte(Gap::Space, |_| true)?;
        text.push(digit.into());
        bits = bits << alphabet.bits() | alphabet.value(digit)?;
        held += alphabet.bits();
        if held < 8 {
            continue;
        }
        held -= 8;
        if bytes.len() >= HASH_BYTES {
            hash = mix(hash, &[(stored >> 24) as u8]);
        }
        stored = stored << 8 | bits >> held;
        bytes.push((bits >> held) as u8);
        bits &= (1 << held) - 1;
        if bytes.len() > HASH_BYTES && stored == hash && bits == 0 && ahead.is_at_end_of_word() {
            bytes.truncate(bytes.len() - HASH_BYTES);
            *cursor = ahead;
            return Some(Checked { version, text, bytes });
        }
    }
}

/// Appends the bytes and their hash in base 32.
pub fn write_base32(out: &mut String, mut bytes: Vec<u8>) {
    let hash = mix(EMPTY_HASH, &bytes);
    bytes.extend_from_slice(&hash.to_be_bytes());
    let bit = |at: usize| bytes.get(at / 8).map_or(0, |byte| byte >> (7 - at % 8) & 1);
    for first in (0..bytes.len() * 8).step_by(5) {
        let value = (first..first + 5).fold(0, |value, at| value << 1 | bit(at));
        out.push(char::from(if value < 10 { b'0' + value } else { b'a' + value - 10 }));
    }
}
