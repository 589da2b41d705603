//! Pasted text with one byte for each character that the eye sees, so that readers need know only ASCII.

/// Stands for any character that means nothing to a reader.
pub const OTHER: u8 = u8::MAX;

/// Shapes that people draw covered cells with. Each has a byte of its own, from 0x80, since two of them in one
/// position mean two things.
const SHAPES: &str = "⬜⬛🟦🟩🟥🟧🟨🟪🟫🔲🔳⏹■□▪▫◼◻◾◽█▓▒░▢☐·•●○";

/// What mail, HTML, Markdown, string literals and Discord spell at length. A line break that is spelled out
/// becomes a slash, since it starts no line of the text as pasted.
const SPELLINGS: [(&str, char); 27] = [
    ("\r\r\n", '\n'),
    ("\r\n", '\n'),
    ("\\n", '/'),
    ("\\r", '/'),
    ("\\_", '_'),
    ("\\*", '*'),
    ("\\#", '#'),
    ("\\-", '-'),
    ("\\.", '.'),
    ("\\&", '&'),
    ("<br>", '/'),
    ("&amp;", '&'),
    ("&gt;", '>'),
    ("&nbsp;", ' '),
    (":zero:", '0'),
    (":one:", '1'),
    (":two:", '2'),
    (":three:", '3'),
    (":four:", '4'),
    (":five:", '5'),
    (":six:", '6'),
    (":seven:", '7'),
    (":eight:", '8'),
    (":bomb:", '💣'),
    (":triangular_flag_on_post:", '🚩'),
    (":white_large_square:", '⬜'),
    (":black_large_square:", '⬛'),
];

/// The text in ASCII, with LF for every line end. Bytes that are not UTF-8 are taken for Windows-1252.
pub fn plain(text: &[u8]) -> Vec<u8> {
    let mut plain = Vec::with_capacity(text.len());
    for chunk in text.utf8_chunks() {
        let mut rest = chunk.valid();
        loop {
            let (kept, odd) = rest.split_at_checked(plain_length(rest.as_bytes())).unwrap_or_default();
            plain.extend_from_slice(kept.as_bytes());
            let Some(symbol) = odd.chars().next() else { break };
            let spelled =
                matches!(symbol, '\r' | '\\' | '<' | '&' | ':').then(|| spelled_at(odd.as_bytes())).flatten();
            let (symbol, length) = spelled.unwrap_or((symbol, symbol.len_utf8()));
            plain.extend(plain_byte(symbol));
            rest = odd.get(length..).unwrap_or_default();
        }
        for &byte in chunk.invalid() {
            plain.extend(plain_byte(windows_1252(byte)));
        }
    }
    plain
}

/// How many bytes at the start of the text are surely plain as they stand.
pub fn plain_length(text: &[u8]) -> usize {
    let is_odd = |at: usize| match text[at] {
        b':' | b'&' | b'<' => text.get(at + 1).is_some_and(u8::is_ascii_lowercase),
        byte => matches!(byte, b'\t' | 0x0c | b'\r' | 0x1a | b'\\' | 0x80..),
    };
    (0..text.len()).find(|&at| is_odd(at)).unwrap_or(text.len())
}

/// The size, mines and unread rows of text that is as long as its header says.
#[cfg(all(target_arch = "wasm32", feature = "analysis"))]
pub fn clean_rows(text: &[u8]) -> Option<(crate::board::Size, usize, &[u8])> {
    let super::Header { width, height, mines, end, .. } = super::Header::at(text, 0)?;
    let size = crate::board::Size::new(width, height).ok()?;
    let rows = text.get(end..)?.strip_prefix(b"\n")?;
    (rows.len() == (width + 1) * height && mines <= size.cells()).then_some((size, mines, rows))
}

/// The character that the text starts by spelling, and the length of that spelling.
fn spelled_at(text: &[u8]) -> Option<(char, usize)> {
    // Most differ within two bytes, which spares comparing the rest.
    let start = text.first_chunk::<2>()?;
    let mut alike = SPELLINGS.iter().filter(|(long, _)| long.as_bytes().first_chunk() == Some(start));
    alike.find(|(long, _)| text.starts_with(long.as_bytes())).map(|&(long, short)| (short, long.len()))
}

/// `None` for a character that takes no room.
fn plain_byte(symbol: char) -> Option<u8> {
    Some(match symbol {
        '\r' | '\u{85}' | '\u{2028}' | '\u{2029}' => b'\n',
        // The end-of-file mark of DOS, the soft hyphen, marks of joining and direction, and the parts that make
        // a digit a keycap.
        '\u{1a}' | '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' => return None,
        '\u{2060}'..='\u{2069}' | '\u{feff}' | '\u{fe0e}' | '\u{fe0f}' | '\u{20e3}' => return None,
        _ if is_space(symbol) => b' ',
        '\0'..='\u{7f}' => symbol as u8,
        '！'..='～' => (symbol as u32 - '！' as u32) as u8 + b'!',
        '×' | '✕' | '✖' => b'x',
        '‘'..='‟' | '«' | '»' | '「'..='』' => b'"',
        '‐' | '‑' | '−' => b'-',
        '、' => b',',
        '。' => b'.',
        '─'..='╿' | '¦' => b'|',
        '🚩' | '⛳' | '🏴' | '⚑' | '⚐' => b'F',
        // A mine on display is a covered cell.
        '❓' | '❔' | '💣' | '💥' => b'?',
        // The ranges that hold the shapes, so that letters are spared the search.
        '·' | '•'..='⬜' | '🔲'.. => {
            SHAPES.chars().position(|shape| shape == symbol).map_or(OTHER, |index| 0x80 + index as u8)
        }
        _ => OTHER,
    })
}

/// Whether this is a space of any width within a line.
pub fn is_space(symbol: char) -> bool {
    matches!(
        symbol,
        ' ' | '\t' | '\u{c}' | '\u{a0}' | '\u{2000}'..='\u{200a}' | '\u{202f}' | '\u{205f}' | '\u{3000}'
    )
}

/// The character that this byte is in Windows-1252.
pub fn windows_1252(byte: u8) -> char {
    /// What it has at 0x80 to 0x9f. All else in it is Latin-1.
    const OWN: &str = "€ ‚ƒ„…†‡ˆ‰Š‹Œ Ž  ‘’“”•–—˜™š›œ žŸ";
    byte.checked_sub(0x80).and_then(|at| OWN.chars().nth(at.into())).unwrap_or(byte.into())
}
