//! The size and mines that start a position: `8x8x10`, `8 x 8 / 10` or `8x8, 10 mines`. An unknown total is a `?`,
//! and the initials of the sides that are cut follow it, as in `8x8x?tl`. The name of a shape may come last.

use super::{shape_words, symbols};
use crate::board::{BoardError, Extent, Shape, Side, Sides, Size};

const NOUNS: &[&str] = &["mines", "mine"];

pub struct Header {
    pub width: usize,
    pub height: usize,
    /// `None` if letters follow the mines that mean nothing.
    pub extent: Option<Extent>,
    /// `None` if it names none.
    pub shape: Option<Shape>,
    /// Where it starts in the text.
    pub start: usize,
    /// Where it ends.
    pub end: usize,
}

impl Header {
    /// The first header that starts at `from` or later.
    pub fn find(text: &[u8], from: usize) -> Option<Self> {
        let starts_word = |at: usize| at == 0 || !text[at - 1].is_ascii_alphanumeric();
        (from..text.len())
            .filter(|&at| text[at].is_ascii_digit() && starts_word(at))
            .find_map(|at| Self::at(text, at))
    }

    pub fn at(text: &[u8], start: usize) -> Option<Self> {
        let mut rest = text.get(start..)?;
        let width = number(&mut rest)?;
        let height = take(&mut rest, &["x", "*"]).then(|| number(&mut rest))??;
        let is_in_words = !take(&mut rest, &["x", "*", "/"]);
        if is_in_words {
            take(&mut rest, &[",", "(", "with"]);
        }
        let total = if take(&mut rest, &["?"]) { None } else { Some(number(&mut rest)?) };
        let mut has_noun = take(&mut rest, NOUNS);
        let suffix = if has_noun { &[] } else { word(&mut rest) };
        has_noun = has_noun || take(&mut rest, NOUNS);
        // The mines that are left are not the total, a fourth number is some other notation, and `1x2x1xx` is a row.
        let mut ahead = rest;
        let is_other = take(&mut ahead, &["left", "remain"])
            || rest.first().is_some_and(u8::is_ascii_alphanumeric)
            || !suffix.is_empty() && symbols::strangers(suffix) == 0;
        if is_other || is_in_words && !has_noun {
            return None;
        }
        let (initials, shape) = match shape_words::at_end_of(suffix) {
            Some((initials, shape)) => (initials, Some(shape)),
            None => (suffix, shape_apart(&mut rest)),
        };
        let extent = match total {
            Some(mines) => initials.is_empty().then_some(Extent::Counted(mines)),
            None => sides(initials).map(|cut| Extent::Uncounted { cut }),
        };
        Some(Self { width, height, extent, shape, start, end: text.len() - rest.len() })
    }

    pub fn size(&self) -> Result<Size, BoardError> {
        Size::new(self.width, self.height)?.with_shape(self.shape.unwrap_or_default())
    }
}

fn sides(initials: &[u8]) -> Option<Sides> {
    let side = |letter: &u8| Side::ALL.into_iter().find(|side| side.initial() == letter.to_ascii_lowercase());
    initials.iter().map(side).collect()
}

/// Takes the name of a shape that follows as a word of its own.
fn shape_apart(text: &mut &[u8]) -> Option<Shape> {
    let mut ahead = *text;
    take(&mut ahead, &[",", "(", "-", "/"]);
    ahead = after_spaces(ahead);
    let (_, shape) = shape_words::at_end_of(word(&mut ahead)).filter(|(before, _)| before.is_empty())?;
    *text = ahead;
    Some(shape)
}

/// Takes letters off the front.
fn word<'a>(text: &mut &'a [u8]) -> &'a [u8] {
    text.split_off(..text.iter().take_while(|byte| byte.is_ascii_alphabetic()).count()).unwrap_or_default()
}

fn after_spaces(text: &[u8]) -> &[u8] {
    &text[text.iter().take_while(|&&byte| byte == b' ').count()..]
}

/// Takes one of `words`, in any case, off the front, if one is there.
fn take(text: &mut &[u8], words: &[&str]) -> bool {
    let rest = after_spaces(text);
    for word in words {
        if rest.get(..word.len()).is_some_and(|front| front.eq_ignore_ascii_case(word.as_bytes())) {
            *text = &rest[word.len()..];
            return true;
        }
    }
    false
}

fn number(text: &mut &[u8]) -> Option<usize> {
    *text = after_spaces(text);
    leading_number(text)
}

/// Takes decimal digits off the front. A huge number stops at `u32::MAX`, on every machine alike.
pub fn leading_number(text: &mut &[u8]) -> Option<usize> {
    let digits = text.split_off(..text.iter().take_while(|byte| byte.is_ascii_digit()).count())?;
    let append = |number: u32, digit: &u8| number.saturating_mul(10).saturating_add((digit - b'0').into());
    (!digits.is_empty()).then(|| digits.iter().fold(0, append) as usize)
}
