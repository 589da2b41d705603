//! Tells a name in Windows-1252 from one in GB18030. An accented letter with the letter after it is also a valid,
//! though rare, Chinese character, so only the spelling can tell.

/// Accented letters that Western names have side by side at the start or end of a word. Other such pairs are far
/// more often one of the common Chinese characters.
#[rustfmt::skip]
const PAIRS: [(char, char); 16] = [
    ('ç', 'ã'), ('ç', 'õ'), ('ä', 'ä'), ('ö', 'ö'), ('ä', 'ß'), ('ö', 'ß'), ('ü', 'ß'), ('ü', 'ç'),
    ('ç', 'ö'), ('é', 'é'), ('í', 'ñ'), ('ú', 'ñ'), ('á', 'ñ'), ('þ', 'ó'), ('ó', 'ð'), ('í', 'ð'),
];

#[derive(Clone, Copy, PartialEq, Eq)]
enum Case {
    Upper,
    Lower,
}

/// Whether the bytes, read as Windows-1252, are spelled like a name.
pub fn is_western_name(name: &[u8]) -> bool {
    let plain_letters = name.iter().filter(|byte| byte.is_ascii_alphabetic()).count();
    // After an accented letter, ´ is rather the second half of a common Chinese character.
    let has_stray_accent = name.windows(2).any(|pair| matches!(pair, [0x80..=0xff, 0xb4]));
    plain_letters >= 2
        && !has_stray_accent
        && name.split(|&byte| parts_words(byte)).all(|word| word.is_ascii() || is_western_word(word))
}

/// Beyond ASCII, that is the apostrophes ’ and ´, the dash – and the no-break space.
fn parts_words(byte: u8) -> bool {
    matches!(byte, 0x92 | 0xb4 | 0x96 | 0xa0) || byte.is_ascii() && !byte.is_ascii_alphabetic()
}

fn is_western_word(word: &[u8]) -> bool {
    let is_inside_small_letters = |at: usize| {
        at > 0 && word.len() > at + 2 && word[at..at + 3].iter().all(|&byte| case(byte) == Some(Case::Lower))
    };
    let is_known = |pair: &[u8]| PAIRS.contains(&(small(pair[0]), small(pair[1])));
    let plain_letters = word.iter().filter(|byte| byte.is_ascii()).count();
    let is_spelled_well = word.windows(2).enumerate().all(|(at, pair)| {
        let rises = case(pair[0]) == Some(Case::Lower) && case(pair[1]) == Some(Case::Upper);
        match (pair[0].is_ascii(), pair[1].is_ascii()) {
            (true, true) => true,
            (true, false) => !rises,
            // As in "JoséLuis".
            (false, true) => !rises || at > 1 && word.len() > at + 2,
            (false, false) => !rises && (is_known(pair) || is_inside_small_letters(at)),
        }
    });
    let is_long_enough = plain_letters >= 2 || plain_letters == 1 && case(word[0]) == Some(Case::Upper);
    is_spelled_well && is_long_enough && word.iter().all(|&byte| case(byte).is_some())
}

/// An accented letter in lower case.
fn small(letter: u8) -> char {
    char::from(if case(letter) == Some(Case::Upper) { letter | 0x20 } else { letter })
}

/// `None` for what is no letter.
fn case(byte: u8) -> Option<Case> {
    match byte {
        // The signs × and ÷.
        0xd7 | 0xf7 => None,
        b'A'..=b'Z' | 0xc0..=0xde | 0x8a | 0x8c | 0x8e | 0x9f => Some(Case::Upper),
        b'a'..=b'z' | 0xdf..=0xff | 0x9a | 0x9c | 0x9e => Some(Case::Lower),
        _ => None,
    }
}
