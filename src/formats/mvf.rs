//! MVF, from Minesweeper Clone. It holds snapshots of the mouse, whose bits the later versions shuffle.

use super::button::Button;
use super::playback::{CLASSIC_CELL, Moment, Playback};
use super::reader::{CutOff, Places, Reader};
use super::shuffle::bit_order;
use super::{Content, FileError, PlayedAt};
use crate::game::MouseEvent;

pub const SIGNATURE: &[u8] = &[0x11, 0x4d];

const UPK_MODE: usize = 3;
const CHEAT_MODE: usize = 4;

/// Up to version 0.96 a snapshot has one byte for its seconds.
const LAST_PLAIN_MS: i64 = 255_000;

pub fn read(bytes: &[u8]) -> Result<Content, FileError> {
    match bytes {
        [8, 8, 0, 10, ..] | [16, 16, 0, 40, ..] | [30, 16, 0, 99, ..] => read_plain(bytes),
        [0, 0, ..] => read_shuffled(Reader::at(bytes, 7)?, Release::V097),
        _ if bytes.starts_with(SIGNATURE) => match Reader::at(bytes, 27)?.byte()? {
            b'5' => read_shuffled(Reader::at(bytes, 74)?, Release::V097),
            b'8' => read_shuffled(Reader::at(bytes, 74)?, Release::FunnyMode),
            b'6' | b'7' => read_shuffled(Reader::at(bytes, 71)?, Release::V2006),
            _ => Err(FileError::UnknownVersion),
        },
        _ => Err(FileError::Damaged),
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Release {
    V097,
    /// A modified 0.97, whose games are all UPK.
    FunnyMode,
    /// Also 2007.
    V2006,
}

fn read_shuffled(mut reader: Reader, release: Release) -> Result<Content, FileError> {
    let [month, day, year_high, year_low, hour, minute, second, _level, mode] =
        reader.array()?.map(usize::from);
    // The time, and in 0.97 five figures: all computed here.
    let (summary_bytes, snapshot_bytes) = match release {
        Release::V097 | Release::FunnyMode => (13, 5),
        Release::V2006 => (3, 6),
    };
    reader.take(summary_bytes)?;
    let question_marks = reader.byte()? != 0;
    let mut playback = Playback::new(reader.layout(Places::ColumnRowFrom1)?, CLASSIC_CELL, question_marks)?;
    // The releases of 2006 and 2007 may write 0 for the day.
    playback.played_at =
        PlayedAt::local([year_high << 8 | year_low, month, day.max(1), hour, minute, second]);
    playback.conditions.assisted = mode == CHEAT_MODE;
    playback.conditions.known_board = mode == UPK_MODE || release == Release::FunnyMode;
    let name = reader.counted(1)?;
    let order = bit_order(reader.number(2)? as u16, snapshot_bytes);
    let count = reader.number(3)?;

    let mut snapshots = Snapshots::new(playback);
    for stored in reader.take(count * snapshot_bytes)?.chunks(snapshot_bytes) {
        let plain =
            order.iter().rfold(0, |plain, &at| plain << 1 | i64::from(stored[at / 8] >> (at % 8) & 1));
        let field = |from: u32, bits: u32| plain >> from & ((1 << bits) - 1);
        let at = match release {
            Release::V097 | Release::FunnyMode => {
                Moment { ms: field(28, 10) * 1000 + field(21, 7) * 10, x: field(12, 9), y: field(3, 9) }
            }
            Release::V2006 => Moment { ms: field(25, 22), x: field(14, 11) - 32, y: field(3, 11) - 32 },
        };
        snapshots.play(at, [plain & 4 != 0, plain & 1 != 0, plain & 2 != 0])?;
    }
    snapshots.playback.finish(name)
}

/// Version 0.96 and older.
fn read_plain(bytes: &[u8]) -> Result<Content, FileError> {
    let (body, final_ms, name) = split_ending(bytes)?;
    let mut reader = Reader(body);
    let layout = reader.layout(Places::ColumnRowFrom0)?;
    let [question_marks, _] = reader.array()?;

    let mut snapshots = Snapshots::new(Playback::new(layout, CLASSIC_CELL, question_marks != 0)?);
    while let Ok(stored) = reader.take(8) {
        let mut stored = Reader(stored);
        let (ms, buttons) = (stored.wide(1)? * 1000 + stored.wide(1)? * 10, stored.byte()?);
        // A step back in time ends the list, but the first press may be stamped later than its release.
        let earliest = snapshots.last.filter(|_| snapshots.playback.has_started()).map_or(0, |last| last.ms);
        if !(earliest..=final_ms).contains(&ms) {
            break;
        }
        let at = Moment { ms, x: stored.signed()?, y: stored.signed()? };
        snapshots.play(at, [buttons & 1 != 0, buttons & 4 != 0, buttons & 2 != 0])?;
    }
    // The last release may be missing.
    let last = snapshots.last.ok_or(FileError::Damaged)?;
    snapshots.play(last, [false; 3])?;
    // With no signature and no count of snapshots, only the game's end shows that the file is whole.
    if !snapshots.playback.is_over() && last.ms < LAST_PLAIN_MS {
        return Err(FileError::Damaged);
    }
    snapshots.playback.finish(name)
}

/// What stands before the final time, that time, and the name.
fn split_ending(bytes: &[u8]) -> Result<(&[u8], i64, &[u8]), CutOff> {
    let from_end = |count| bytes.split_at_checked(bytes.len().wrapping_sub(count)).ok_or(CutOff);
    let is_digit = |count| from_end(count).map(|(_, tail)| tail[0].is_ascii_digit());
    let (ending_bytes, name_bytes) = if !is_digit(1)? && !is_digit(22)? {
        (125, 100)
    } else if from_end(13)?.1.starts_with(b"   ") {
        (113, 100)
    } else {
        (13, 0)
    };
    let (body, ending) = from_end(ending_bytes)?;
    let mut ending = Reader(ending);
    Ok((body, ending.wide(2)? * 1000 + ending.wide(1)? * 10, ending.take(name_bytes)?))
}

/// Turns the differences between snapshots into events.
struct Snapshots {
    playback: Playback,
    last: Option<Moment>,
}

impl Snapshots {
    fn new(playback: Playback) -> Self {
        Self { playback, last: None }
    }

    /// Takes which buttons are down. Presses come before releases.
    fn play(&mut self, at: Moment, [left, right, middle]: [bool; 3]) -> Result<(), FileError> {
        self.last = Some(at);
        self.playback.event(MouseEvent::Move, at)?;
        let buttons = [(Button::Left, left), (Button::Right, right), (Button::Middle, middle)];
        let before = self.playback.mouse.clone();
        for (button, is_down) in buttons {
            if is_down && !button.is_down(&before) {
                self.playback.event(button.press(), at)?;
            }
        }
        for (button, is_down) in buttons {
            if !is_down && button.is_down(&before) {
                self.playback.event(button.release(), at)?;
            }
        }
        Ok(())
    }
}
