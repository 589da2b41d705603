//! RMV 1 and 2, from Viennasweeper: a table of lengths, then the sections.

use super::conditions::Conditions;
use super::playback::{CLASSIC_CELL, Moment, Playback};
use super::reader::{CutOff, Places, Reader};
use super::{Content, FileError, PlayedAt, evf};
use crate::game::MouseEvent;

pub const SIGNATURE: &[u8] = b"*rmv";

/// Where the grid begins in the window, from which version 1 measures.
const GRID_CORNER: (i64, i64) = (12, 56);

pub fn read(bytes: &[u8]) -> Result<Content, FileError> {
    let mut reader = Reader(bytes.strip_prefix(SIGNATURE).ok_or(FileError::Damaged)?);
    let is_v2 = match reader.number(2)? {
        1 => false,
        2 => true,
        _ => return Err(FileError::UnknownVersion),
    };
    let Sections { mut player, mut board, mut pre_flags, properties, events } =
        Sections::read(reader, is_v2)?;
    let has_name = player.number(2).is_ok_and(|fields| fields > 0);
    let name = if has_name { player.counted(1)? } else { &[] };
    let board_made_at = board.number(4)?;
    let layout = board.layout(Places::ColumnRowFrom0)?;
    let size = layout.size();

    let property = |index| Reader::at(properties, index)?.number(1);
    let conditions = Conditions::from_mode(property(2).ok().filter(|&mode| is_v2 || mode <= 3).unwrap_or(0))?;
    let mut playback =
        Playback::new(layout, if is_v2 { property(6)? } else { CLASSIC_CELL }, property(0)? != 0)?;
    (playback.conditions, playback.played_at) = (conditions, PlayedAt::utc(board_made_at as u64 * 1000));
    if !pre_flags.0.is_empty() {
        let count = pre_flags.number(2)?;
        for cell in pre_flags.cells(size, count, Places::ColumnRowFrom0)? {
            playback.pre_flag(Some(cell))?;
        }
    }
    play_events(events, is_v2, &mut playback)?;
    playback.finish(name)
}

struct Sections<'a> {
    player: Reader<'a>,
    board: Reader<'a>,
    pre_flags: Reader<'a>,
    properties: &'a [u8],
    events: Reader<'a>,
}

impl<'a> Sections<'a> {
    /// `lengths` stands after the version.
    fn read(mut lengths: Reader<'a>, is_v2: bool) -> Result<Self, CutOff> {
        let _program_and_file_size = lengths.take(if is_v2 { 6 } else { 4 })?;
        let mut body = Reader::at(lengths.0, 18)?;
        let mut next = |length_bytes| body.take(lengths.number(length_bytes)?).map(Reader);
        if !is_v2 {
            let _result = next(2)?;
        }
        let _program = next(2)?;
        let (player, board, pre_flags, properties) = (next(2)?, next(2)?, next(2)?, next(2)?.0);
        if is_v2 {
            let _extensions = next(2)?;
        }
        Ok(Self { player, board, pre_flags, properties, events: next(4)? })
    }
}

fn play_events(mut events: Reader, is_v2: bool, playback: &mut Playback) -> Result<(), FileError> {
    let mut last: Option<Moment> = None;
    while let Ok(code) = events.number(1) {
        let (event, at) = match (code, last) {
            (1..=7, _) => (evf::event_of(code).ok_or(FileError::Damaged)?, read_moment(&mut events, is_v2)?),
            (28, Some(last)) => {
                let (ms, delta) = (events.wide(1)?, events.byte()? as i8);
                let (dx, dy) = (i64::from(delta >> 4), i64::from(delta << 4 >> 4));
                (MouseEvent::Move, Moment { ms: last.ms + ms, x: last.x + dx, y: last.y + dy })
            }
            // A clock reading, or how a cell looks now.
            (0 | 9..=14 | 18..=27, _) => {
                events.take(if code == 0 { 4 } else { 2 })?;
                continue;
            }
            (15..=17, _) => break,
            _ => return Err(FileError::Damaged),
        };
        // Recording begins with the release that opened the first cell.
        if last.replace(at).is_none() {
            playback.event(MouseEvent::LeftDown, at)?;
        }
        playback.event(event, at)?;
    }
    Ok(())
}

fn read_moment(events: &mut Reader, is_v2: bool) -> Result<Moment, CutOff> {
    let (ms, _buttons) = (events.wide(3)?, events.byte()?);
    let (left, top) = if is_v2 { (0, 0) } else { GRID_CORNER };
    Ok(Moment { ms, x: events.signed()? - left, y: events.signed()? - top })
}
