//! The names of shapes in text.

use crate::board::Shape;
use crate::names::variant_name;

/// The shape whose name a word ends in, in any case, and the letters before that name.
pub fn at_end_of(word: &[u8]) -> Option<(&[u8], Shape)> {
    Shape::ALL.into_iter().find_map(|shape| {
        let name = variant_name(shape).as_bytes();
        let (before, end) = word.split_at(word.len().checked_sub(name.len())?);
        end.eq_ignore_ascii_case(name).then_some((before, shape))
    })
}

/// Whether a word starts with the name of a shape. "Square" does not count, since players call any cell that.
pub fn is_any_in(text: &[u8]) -> bool {
    let starts_with = |word: &[u8], name: &str| {
        word.get(..name.len()).is_some_and(|start| start.eq_ignore_ascii_case(name.as_bytes()))
    };
    Shape::ALL
        .into_iter()
        .filter(|&shape| shape != Shape::Square)
        .map(variant_name)
        .any(|name| text.split(|byte| !byte.is_ascii_alphabetic()).any(|word| starts_with(word, name)))
}
