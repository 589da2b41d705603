//! One line below the board of a RAWVF.

use super::playback::Moment;
use super::text::{self, is_any};
use crate::game::MouseEvent;

const REMARKS: &str =
    "Events: start won lost boom blast nonstandard sx sy closed flag pressed questionmark pressedqm";

pub enum Line {
    Mouse(MouseEvent, Moment),
    SwitchQuestionMarks,
    AnotherBoard,
    /// What a cell shows, or the result: all follow from the mouse.
    Remark,
    /// Words that are no event, such as a converter's commentary.
    Unknown,
}

impl Line {
    /// `None` for what is meant as a mouse event, and cannot be read.
    pub fn parse(line: &[u8], cell_size: i64) -> Option<Self> {
        let bracket = text::split(line, b"(");
        let mut head = bracket.map_or(line, |(head, _)| head);
        let (time, name) = (text::word(&mut head), text::word(&mut head));
        if is_any(time, "Board:") {
            return Some(Self::AnotherBoard);
        } else if is_any(name, "mt") {
            return Some(Self::SwitchQuestionMarks);
        }
        let Some(event) = event_named(name) else {
            let is_timed = thousandths(time).is_some();
            return if names_event(line) {
                None
            } else if line.is_empty() || is_remark(if is_timed { name } else { time }) {
                Some(Self::Remark)
            } else {
                // A time with too short a name, or a place, is what is left of a mouse event.
                let has_place =
                    bracket.is_some_and(|(_, mut rest)| thousandths(text::word(&mut rest)).is_some());
                (!has_place && (!is_timed || name.len() > 2)).then_some(Self::Unknown)
            };
        };
        let (mut place, buttons) = match bracket {
            Some((_, rest)) => text::split(rest, b")")?,
            None => (head, &[][..]),
        };
        let mut pixel = || {
            let number = thousandths(text::word(&mut place))?.div_euclid(1000);
            // Without pixels, the column and row, from 1, have to do.
            if bracket.is_some() {
                Some(number)
            } else {
                (number - 1).checked_mul(cell_size)?.checked_add(cell_size / 2)
            }
        };
        let at = Moment { ms: thousandths(time)?, x: pixel()?, y: pixel()? };
        // Further events on the line would be lost.
        (!names_event(buttons) && !names_event(place) && !names_event(head)).then_some(Self::Mouse(event, at))
    }
}

fn event_named(name: &[u8]) -> Option<MouseEvent> {
    MouseEvent::ALL.into_iter().find(|event| is_any(name, event.name()))
}

/// Whether the text has numbers and a mouse event's name, however they are parted.
fn names_event(text: &[u8]) -> bool {
    text.iter().any(u8::is_ascii_alphabetic)
        && text.iter().any(u8::is_ascii_digit)
        && text
            .split(|byte| !byte.is_ascii_alphabetic())
            .any(|word| word.len() == 2 && event_named(word).is_some())
}

fn is_remark(name: &[u8]) -> bool {
    let is_number = name.split_last().is_some_and(|(_, stem)| is_any(stem, "number"));
    is_number || is_any(name, REMARKS)
}

/// A decimal number times 1000, rounded. Its separator may be a comma.
fn thousandths(number: &[u8]) -> Option<i64> {
    let (sign, digits) = match number {
        [b'-', digits @ ..] => (-1, digits),
        [b'+', digits @ ..] | digits => (1, digits),
    };
    let (whole, fraction) = text::split(digits, b".,").unwrap_or((digits, b"0"));
    text::number(fraction)?;
    let digit = |place: usize| fraction.get(place).map_or(0, |digit| i64::from(digit - b'0'));
    let truncated = (0..3).fold(text::number(whole)? as i64, |number, place| number * 10 + digit(place));
    Some(sign * (truncated + i64::from(digit(3) >= 5)))
}
