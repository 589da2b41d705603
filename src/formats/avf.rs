//! AVF, from Minesweeper Arbiter. Filler of varying length parts its sections, so they are found by search.

use super::playback::{CLASSIC_CELL, Moment, Playback};
use super::reader::{CutOff, Places, Reader};
use super::{Content, FileError, PlayedAt};
use crate::board::{Layout, Size};
use crate::game::MouseEvent;

const LEVEL_AT: usize = 5;
const PROGRAM: &[u8] = b"Minesweeper Arbiter";
const QUESTION_MARKS_ON: u8 = 17;

pub fn is_like(bytes: &[u8]) -> bool {
    let tail = &bytes[bytes.len().saturating_sub(200)..];
    matches!(bytes.get(LEVEL_AT), Some(3..=6)) && before_program(tail).is_some()
}

pub fn read(bytes: &[u8]) -> Result<Content, FileError> {
    let mut reader = Reader::at(bytes, LEVEL_AT)?;
    let layout = read_layout(&mut reader)?;
    seek(&mut reader, |next| matches!(next, [b'[', b'0'..=b'3', b'|', ..]))?;
    let question_marks = bytes[bytes.len() - reader.0.len() - 2] == QUESTION_MARKS_ON;
    let from_summary = reader.0;
    seek(&mut reader, |next| next.starts_with(b"]"))?;
    let summary = &from_summary[..from_summary.len() - reader.0.len()];
    reader.byte()?;
    // The first event is in the first second, and less than 512 pixels from the left.
    seek(&mut reader, |next| matches!(next, [_, 0 | 1, 1, ..]))?;

    let mut playback = Playback::new(layout, CLASSIC_CELL, question_marks)?;
    // Of the summary's fields, only the start has a year.
    playback.played_at = summary.split(|&byte| byte == b'|').find_map(PlayedAt::read);
    loop {
        let [code, x_high, seconds_low, x_low, hundredths, y_high, seconds_high, y_low] = reader.array()?;
        let Some(seconds) = u16::from_be_bytes([seconds_high, seconds_low]).checked_sub(1) else { break };
        let at = Moment {
            ms: i64::from(seconds) * 1000 + i64::from(hundredths) * 10,
            x: i16::from_be_bytes([x_high, x_low]).into(),
            y: i16::from_be_bytes([y_high, y_low]).into(),
        };
        playback.event(event(code).ok_or(FileError::Damaged)?, at)?;
    }
    // The name has the line before the program's.
    let lines = before_program(reader.0).and_then(|before| before.strip_suffix(b"\r")).unwrap_or_default();
    playback.finish(lines.rsplit(|&byte| byte == b'\r').next().unwrap_or_default())
}

fn read_layout(reader: &mut Reader) -> Result<Layout, FileError> {
    let (width, height, mines) = match reader.byte()? {
        3 => (8, 8, 10),
        4 => (16, 16, 40),
        5 => (30, 16, 99),
        6 => (reader.number(1)? + 1, reader.number(1)? + 1, reader.number(2)?),
        _ => return Err(FileError::Damaged),
    };
    let size = Size::new(width, height)?;
    Ok(Layout::new(size, reader.cells(size, mines, Places::RowColumnFrom1)?)?)
}

fn seek(reader: &mut Reader, is_found: fn(&[u8]) -> bool) -> Result<(), CutOff> {
    while !is_found(reader.0) {
        reader.byte()?;
    }
    Ok(())
}

fn before_program(bytes: &[u8]) -> Option<&[u8]> {
    bytes.windows(PROGRAM.len()).rposition(|window| window == PROGRAM).map(|at| &bytes[..at])
}

fn event(code: u8) -> Option<MouseEvent> {
    Some(match code {
        1 => MouseEvent::Move,
        3 => MouseEvent::LeftDown,
        5 | 21 => MouseEvent::LeftUp,
        9 => MouseEvent::RightDown,
        17 | 145 => MouseEvent::RightUp,
        33 => MouseEvent::MiddleDown,
        65 | 193 => MouseEvent::MiddleUp,
        11 => MouseEvent::ShiftLeftDown,
        _ => return None,
    })
}
