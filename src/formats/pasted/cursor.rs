//! Reads a link across the line breaks and quoting that a mail client has put into it.

/// A line end of the text as pasted.
pub const LINE_END: u8 = 0x1e;
/// A space of the text as pasted.
pub const SPACE: u8 = 0x1f;

/// More digits than any side or count has, and few enough for any machine's numbers.
const MAX_NUMBER_DIGITS: usize = 9;

/// What stands between two pieces of text, in rising order of evidence that they belong together.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Gap {
    Space,
    Line,
    /// The `=` and line end with which quoted-printable mail wraps.
    Soft,
    None,
}

/// The text that is still to be read.
#[derive(Clone, Copy)]
pub struct Cursor<'a>(pub &'a [u8]);

impl<'a> Cursor<'a> {
    /// The text between here and a later place.
    pub fn up_to(self, later: Self) -> &'a [u8] {
        &self.0[..self.0.len() - later.0.len()]
    }

    /// Steps over white space and mail quoting.
    pub fn skip_gap(&mut self) -> Gap {
        if matches!(self.0.first(), Some(..=b' ' | b'=')) { self.skip_any_gap() } else { Gap::None }
    }

    fn skip_any_gap(&mut self) -> Gap {
        let mut gap = None;
        loop {
            let (part, rest) = match self.0 {
                [b'=', LINE_END, rest @ ..] => (Gap::Soft, rest),
                [LINE_END | b'\n', rest @ ..] => (Gap::Line, rest),
                [SPACE | b' ', rest @ ..] => (Gap::Space, rest),
                [b'>', rest @ ..] if gap.is_some() => (Gap::Space, rest),
                _ => return gap.unwrap_or(Gap::None),
            };
            (gap, self.0) = (gap.max(Some(part)), rest);
        }
    }

    /// Steps over one line break of the text as pasted, with its quoting, if one comes next.
    pub fn skip_wrapping(&mut self) -> bool {
        let mut ahead = *self;
        let skip_all = |text: &mut &[u8], bytes: &[u8]| {
            *text = &text[text.iter().take_while(|byte| bytes.contains(byte)).count()..];
        };
        skip_all(&mut ahead.0, &[SPACE, b'=']);
        let is_wrapped = ahead.0.split_off_first() == Some(&LINE_END);
        if is_wrapped {
            skip_all(&mut ahead.0, &[SPACE, b'>']);
            *self = ahead;
        }
        is_wrapped
    }

    /// Takes `word`, in any case and across line breaks, if it comes next.
    pub fn take(&mut self, word: &str) -> bool {
        let mut ahead = *self;
        for wanted in word.bytes() {
            match (ahead.skip_gap(), ahead.0) {
                (Gap::Space, _) => return false,
                (_, [byte, rest @ ..]) if byte.eq_ignore_ascii_case(&wanted) => ahead.0 = rest,
                // What looked like a soft break was the sign itself, at the end of a line.
                (Gap::Soft, _) if wanted == b'=' => {}
                _ => return false,
            }
        }
        *self = ahead;
        true
    }

    /// Takes the byte that comes next, if it is wanted and lies beyond no wider gap than `widest`.
    pub fn take_byte(&mut self, widest: Gap, is_wanted: impl Fn(&u8) -> bool) -> Option<u8> {
        let mut ahead = *self;
        let is_near = ahead.skip_gap() >= widest;
        let byte = *ahead.0.split_off_first().filter(|byte| is_near && is_wanted(byte))?;
        *self = ahead;
        Some(byte)
    }

    /// Takes up to `limit` such bytes.
    pub fn take_bytes(&mut self, widest: Gap, is_wanted: impl Fn(&u8) -> bool, limit: usize) -> Vec<u8> {
        std::iter::from_fn(|| self.take_byte(widest, &is_wanted)).take(limit).collect()
    }

    /// Takes letters and digits, up to any gap but a soft break.
    pub fn word(&mut self) -> Vec<u8> {
        self.take_bytes(Gap::Soft, u8::is_ascii_alphanumeric, usize::MAX)
    }

    pub fn number(&mut self, widest: Gap) -> Option<usize> {
        let digits =
            std::iter::from_fn(|| self.take_byte(widest, u8::is_ascii_digit)).take(MAX_NUMBER_DIGITS);
        digits.map(|digit| usize::from(digit - b'0')).reduce(|number, digit| number * 10 + digit)
    }

    /// Whether no letter or digit follows in the same word.
    pub fn is_at_end_of_word(mut self) -> bool {
        self.take_byte(Gap::Soft, u8::is_ascii_alphanumeric).is_none()
    }

    /// Whether nothing but white space is left.
    pub fn is_at_end(mut self) -> bool {
        self.skip_gap();
        self.0.is_empty()
    }
}
