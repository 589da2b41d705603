//! Pasted text with one byte for each character that the eye sees, so that readers need know only ASCII.

/// Stands for any character that means nothing to a reader.
pub const OTHER: u8 = u8::MAX;

/// Squares and dots that people draw covered cells with. Each has a byte of its own, from 0x80, since two of them in one
/// position mean two things.
const COVERS: &str = "⬜⬛🟦🟩🟥🟧🟨🟪🟫🔲🔳⏹■□▪▫◼◻◾◽█▓▒░▢☐·•●○";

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

/// The text in ASCII, with LF for every line end.
pub fn plain(mut text: &str) -> Vec<u8> {
    let mut plain = Vec::with_capacity(text.len());
    loop {
        let (kept, odd) = text.split_at(plain_length(text.as_bytes()));
        plain.extend_from_slice(kept.as_bytes());
        let Some(symbol) = odd.chars().next() else { return plain };
        let spelled =
            matches!(symbol, '\r' | '\\' | '<' | '&' | ':').then(|| spelled_at(odd.as_bytes())).flatten();
        let (symbol, length) = spelled.unwrap_or((symbol, symbol.len_utf8()));
        plain.extend(plain_byte(symbol));
        text = &odd[length..];
    }
}

/// How many bytes at the start of the text are surely plain as they stand.
pub fn plain_length(text: &[u8]) -> usize {
    let is_odd = |at: usize| match text[at] {
        b':' | b'&' | b'<' => text.get(at + 1).is_some_and(u8::is_ascii_lowercase),
        byte => matches!(byte, b'\t' | 0x0c | b'\r' | 0x1a | b'\\' | 0x80..),
    };
    (0..text.len()).find(|&at| is_odd(at)).unwrap_or(text.len())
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
        // The ranges that hold those of `COVERS`, so that letters are spared the search.
        '·' | '•'..='⬜' | '🔲'.. => {
            COVERS.chars().position(|cover| cover == symbol).map_or(OTHER, |index| 0x80 + index as u8)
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
