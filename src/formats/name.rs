//! Players' names, which older programs store in the code page of the player's PC, with no label.

const MAX_CHARACTERS: usize = 255;
const MAX_BYTES: usize = 4 * MAX_CHARACTERS;

/// What Windows-1252 has at 0x80 to 0x9f. All else in it is Latin-1.
const WINDOWS_1252: &str = "€ ‚ƒ„…†‡ˆ‰Š‹Œ Ž  ‘’“”•–—˜™š›œ žŸ";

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
    /// GB18030 if that is, or else as Windows-1252.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn decode(&self) -> Option<String> {
        self.decode_with(|bytes| {
            encoding_rs::GB18030.decode_without_bom_handling_and_without_replacement(bytes).map(Into::into)
        })
    }

    /// The same with a GB18030 decoder of the caller's, such as the browser's, whose tables cost no download.
    pub fn decode_with(&self, gb18030: impl FnOnce(&[u8]) -> Option<String>) -> Option<String> {
        let text = String::from_utf8(self.0.clone()).ok().or_else(|| gb18030(&self.0));
        let text = text.unwrap_or_else(|| self.0.iter().map(|&byte| windows_1252(byte)).collect());
        Some(one_line(&text)).filter(|name| !name.is_empty())
    }
}

fn windows_1252(byte: u8) -> char {
    byte.checked_sub(0x80).and_then(|at| WINDOWS_1252.chars().nth(at.into())).unwrap_or(byte.into())
}

/// The name with a space for every character that could end a line or a field, trimmed and of bounded length.
pub fn one_line(name: &str) -> String {
    let harmless = |symbol| match symbol {
        ..' ' | '\u{7f}'..='\u{9f}' | '\u{2028}' | '\u{2029}' => ' ',
        _ => symbol,
    };
    name.chars().take(MAX_CHARACTERS).map(harmless).collect::<String>().trim_ascii().to_owned()
}
