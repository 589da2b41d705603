//! Players' names, which older programs store in the code page of the player's PC, with no label.

use super::decode::{Country, decode};
use crate::board::text::plain::is_space;

const MAX_CHARACTERS: usize = 255;

/// A player's name as the file has it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Name {
    pub(super) bytes: Vec<u8>,
    pub(super) country: Option<Country>,
}

impl Name {
    /// The name on one line, read in its likeliest encoding, or `None` if it is blank.
    pub fn decode(&self) -> Option<String> {
        Some(one_line(&decode(&self.bytes, self.country))).filter(|name| !name.is_empty())
    }
}

/// The name with a plain space for every odd one and for all that could end a line or a field,
/// trimmed and of bounded length.
pub fn one_line(name: &str) -> String {
    let harmless = |symbol| match symbol {
        ..' ' | '\u{7f}'..='\u{9f}' | '\u{2028}' | '\u{2029}' => ' ',
        _ if is_space(symbol) => ' ',
        _ => symbol,
    };
    name.chars().take(MAX_CHARACTERS).map(harmless).collect::<String>().trim_ascii().to_owned()
}
