//! Players' names, which older programs store in the code page of the player's PC, with no label.

use super::western::is_western_name;
use crate::board::text::plain::{is_space, windows_1252};

const MAX_CHARACTERS: usize = 255;
const MAX_BYTES: usize = 4 * MAX_CHARACTERS;

/// A player's name as the file has it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Name(Vec<u8>);

impl Name {
    pub(super) fn new(bytes: &[u8]) -> Self {
        let limit = bytes.len().min(MAX_BYTES);
        // Cutting inside a UTF-8 character would make the whole name look like another encoding.
        let starts_character = |&at: &usize| bytes.get(at).is_none_or(|byte| byte & 0xc0 != 0x80);
        Self(bytes[..(0..=limit).rev().find(starts_character).unwrap_or(limit)].to_vec())
    }

    /// The name on one line, or `None` if it is blank. It is read as UTF-8 if that is valid, or else as
    /// GB18030 if that is and the name is not spelled like a Western one, or else as Windows-1252.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn decode(&self) -> Option<String> {
        self.decode_with(|bytes| {
            encoding_rs::GB18030.decode_without_bom_handling_and_without_replacement(bytes).map(Into::into)
        })
    }

    /// The same with a GB18030 decoder of the caller's, such as the browser's, whose tables cost no download.
    pub fn decode_with(&self, gb18030: impl FnOnce(&[u8]) -> Option<String>) -> Option<String> {
        let chinese = || if is_western_name(&self.0) { None } else { gb18030(&self.0) };
        let text = String::from_utf8(self.0.clone()).ok().or_else(chinese);
        let text = text.unwrap_or_else(|| self.0.iter().map(|&byte| windows_1252(byte)).collect());
        Some(one_line(&text)).filter(|name| !name.is_empty())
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
