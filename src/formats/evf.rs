//! EVF 0 to 4, from Metasweeper, and its `.evfs` bundles. Version 4 is written.

use super::button::Button;
use super::conditions::Conditions;
use super::playback::{CLASSIC_CELL, Moment, Playback};
use super::reader::{CutOff, Reader};
use super::script::Script;
use super::{Content, Details, FileError, PlayedAt, name, text, writing};
use crate::board::{Figures, Layout, Size};
use crate::game::{Game, MouseEvent, Status};

const WON: u8 = 0x80;
const FAIR: u8 = 0x20;
const NO_FLAGS: u8 = 0x10;
const CONVERTED: u8 = 0x08;

const END: usize = 0;
const WAIT: usize = 255;

pub fn read(bytes: &[u8]) -> Result<Content, FileError> {
    match Reader(bytes).byte()? {
        // ms-toollib stamps its version 2 files with 0.
        0 => read_as(0, bytes)
            .or_else(|error| if error.is_conclusive() { Err(error) } else { read_as(2, bytes) }),
        version @ 1..=4 => read_as(version, bytes),
        5..=7 => Err(FileError::UnknownVersion),
        _ => Err(FileError::Damaged),
    }
}

fn read_as(version: u8, bytes: &[u8]) -> Result<Content, FileError> {
    let mut reader = Reader::at(bytes, 1)?;
    let summary = reader.byte()?;
    let _settings = reader.take(usize::from(version >= 3))?;
    let (height, width, mines) = (reader.number(1)?, reader.number(1)?, reader.number(2)?);
    let (cell_size, mode) = (reader.number(1)?, reader.number(2)?);
    let About { program, player, started_at, played_at } = match version {
        4 => About::read(&mut reader, summary & CONVERTED != 0)?,
        _ => About::read_older(&mut reader, version >= 2)?,
    };
    let size = Size::new(width, height)?;
    let layout = Layout::from_bitmap(size, reader.take(size.cells().div_ceil(8))?)?;
    if layout.mines() != mines {
        return Err(FileError::Damaged);
    }
    let conditions = read_conditions(program, mode, summary & FAIR != 0)?;
    let mut playback = Playback::new(layout, cell_size, false)?;
    (playback.started_at, playback.played_at, playback.conditions) = (started_at, played_at, conditions);
    if version == 4 { play_deltas(reader, &mut playback) } else { play_records(reader, &mut playback) }?;
    playback.finish(player)
}

/// EVF has no field for our own keys, so they follow our name: `minesweeper 1.0.0 (web; Assisted: On)`.
fn program_with_keys(conditions: &Conditions) -> String {
    let keys: String = conditions.keys().map(|(key, value)| format!("; {key}: {value}")).collect();
    format!("{} (web{keys})", writing::PROGRAM)
}

/// Of another program's file, a clear "fair" bit says nothing: the game may be lost, or its 3BV chosen.
fn read_conditions(program: &[u8], mode: usize, is_fair: bool) -> Result<Conditions, FileError> {
    let after_name = program.strip_prefix(b"minesweeper ");
    let Some(version) = after_name.filter(|version| version.first().is_some_and(u8::is_ascii_digit)) else {
        return Conditions::from_mode(mode);
    };
    let Some(with_keys) = version.strip_suffix(b")") else {
        return Conditions::from_released_mode(mode, is_fair);
    };
    let mut conditions = Conditions::from_mode(mode)?;
    for (key, value) in with_keys.split(|&byte| byte == b';').filter_map(text::key_and_value) {
        conditions.take(key, value)?;
    }
    Ok(conditions)
}

/// The part of the header between the mode and the mines.
struct About<'a> {
    program: &'a [u8],
    player: &'a [u8],
    started_at: Option<u64>,
    played_at: Option<PlayedAt>,
}

impl<'a> About<'a> {
    fn read(reader: &mut Reader<'a>, is_converted: bool) -> Result<Self, CutOff> {
        let _bbbv_time_and_country = reader.take(8)?;
        let (start, _end) = (u64::from_be_bytes(reader.array()?), reader.take(8)?);
        let program = reader.terminated()?;
        // The converter and the original's encoding.
        reader.skip_terminated(if is_converted { 2 } else { 0 })?;
        let player = reader.terminated()?;
        let (_tournament, _tag, _device) = (reader.terminated()?, reader.terminated()?, reader.counted(2)?);
        // A converter had to guess the time zone of its source.
        let started_at = (start != 0 && !is_converted).then_some(start / 1000);
        Ok(Self { program, player, started_at, played_at: PlayedAt::utc(start / 1000) })
    }

    fn read_older(reader: &mut Reader<'a>, has_device: bool) -> Result<Self, CutOff> {
        let _bbbv_and_time = reader.take(5)?;
        let (program, player) = (reader.terminated()?, reader.terminated()?);
        let (_tournament, _tag, start) = (reader.terminated()?, reader.terminated()?, reader.terminated()?);
        // The end and the country.
        reader.skip_terminated(2 + usize::from(has_device))?;
        // Microseconds have 16 digits from 2001 to 2286. Other text is a date that a converter copied.
        let is_microseconds = start.len() == 16 && start.iter().all(u8::is_ascii_digit);
        let microseconds = || start.iter().fold(0, |number, digit| number * 10 + u64::from(digit - b'0'));
        let started_at = is_microseconds.then(|| microseconds() / 1000);
        let played_at = started_at.map_or_else(|| PlayedAt::read(start), PlayedAt::utc);
        Ok(Self { program, player, started_at, played_at })
    }
}

/// Before version 4, each event has its own time and place.
fn play_records(mut reader: Reader, playback: &mut Playback) -> Result<(), FileError> {
    // Nothing else would tell the zeros of some other file from a replay without events.
    if reader.0.starts_with(&[0]) {
        return Err(FileError::Damaged);
    }
    loop {
        match reader.number(1)? {
            END | 255 => return Ok(()),
            code => {
                play(code, Moment { ms: reader.wide(3)?, x: reader.wide(2)?, y: reader.wide(2)? }, playback)?
            }
        }
    }
}

/// In version 4, each event adds to the time and place of the one before.
fn play_deltas(mut reader: Reader, playback: &mut Playback) -> Result<(), FileError> {
    let metrics = reader.number(2)?;
    reader.skip_terminated(metrics)?;
    let mut at = Moment::default();
    loop {
        let code = reader.number(1)?;
        if code == END {
            return Ok(());
        }
        at.ms += reader.wide(if code == WAIT { 2 } else { 1 })?;
        match code {
            // Changes of the game's status, of a cell's look and of a metric tell nothing new.
            WAIT | 81..=83 | 99 => {}
            100..=121 => _ = reader.take(2)?,
            200 => _ = reader.take(10)?,
            201 => _ = (reader.take(2)?, reader.terminated()?),
            _ => {
                at.x += reader.signed()?;
                at.y += reader.signed()?;
                play(code, at, playback)?;
            }
        }
    }
}

fn play(code: usize, at: Moment, playback: &mut Playback) -> Result<(), FileError> {
    let event = match code {
        8 => return playback.pre_flag(playback.cell(at)),
        10 => Button::Left.toggle(&playback.mouse),
        11 => Button::Right.toggle(&playback.mouse),
        12 => Button::Middle.toggle(&playback.mouse),
        _ => event_of(code).ok_or(FileError::Damaged)?,
    };
    playback.event(event, at)
}

/// RMV has the same codes from 1 to 7.
pub fn event_of(code: usize) -> Option<MouseEvent> {
    Some(match code {
        1 => MouseEvent::Move,
        2 => MouseEvent::LeftDown,
        3 => MouseEvent::LeftUp,
        4 => MouseEvent::RightDown,
        5 => MouseEvent::RightUp,
        6 => MouseEvent::MiddleDown,
        7 => MouseEvent::MiddleUp,
        9 => MouseEvent::BothDown,
        _ => return None,
    })
}

fn code_of(event: MouseEvent) -> u8 {
    match event {
        MouseEvent::Move => 1,
        // EVF knows no Shift.
        MouseEvent::LeftDown | MouseEvent::ShiftLeftDown => 2,
        MouseEvent::LeftUp => 3,
        MouseEvent::RightDown => 4,
        MouseEvent::RightUp => 5,
        MouseEvent::MiddleDown => 6,
        MouseEvent::MiddleUp => 7,
        MouseEvent::BothDown => 9,
    }
}

/// The EVF files in an `.evfs` bundle, which [`read`](super::read) reads one by one.
///
/// # Errors
///
/// [`FileError::Damaged`] if the bundle is cut off, or holds none.
pub fn split_bundle(bytes: &[u8]) -> Result<Vec<&[u8]>, FileError> {
    let mut reader = Reader(bytes.strip_prefix(&[0]).ok_or(FileError::Damaged)?);
    let checksum_bytes = reader.number(2)?;
    let mut games = Vec::new();
    while !reader.0.is_empty() || games.is_empty() {
        let (_name, game, _checksum) =
            (reader.terminated()?, reader.counted(4)?, reader.take(checksum_bytes)?);
        games.push(game);
    }
    Ok(games)
}

pub fn write(
    game: &Game,
    layout: &Layout,
    details: &Details,
    path: &[super::Point],
) -> Result<Vec<u8>, FileError> {
    let [width, height] = writing::sides_as_bytes(layout.size())?;
    let script = Script::of(game, layout, path)?;
    let bit = |is_set: bool, bit: u8| if is_set { bit } else { 0 };
    let conditions = Conditions::of(game, details);
    let is_won = game.status() == Status::Won;
    let is_fair = is_won && !conditions.assisted && conditions.bbbv_range.is_none();
    let summary = bit(is_won, WON) | bit(is_fair, FAIR) | bit(!game.has_placed_flag(), NO_FLAGS);
    let microseconds =
        |ms: u64| details.started_at.map_or(0, |start| start.saturating_add(ms).saturating_mul(1000));

    let mut out = Writer(vec![4, summary, 0, height, width]);
    out.number(2, layout.mines() as u64);
    out.bytes(&[CLASSIC_CELL as u8, 0, conditions.mode() as u8]);
    out.number(2, Figures::of(layout).bbbv as u64);
    out.number(4, game.time_ms());
    out.bytes(b"XX");
    out.number(8, microseconds(0));
    out.number(8, microseconds(game.time_ms()));
    for text in [&program_with_keys(&conditions), &name::one_line(&details.player), "", ""] {
        out.bytes(text.as_bytes());
        out.bytes(&[0]);
    }
    // No device before the mines, and no metrics after them.
    out.number(2, 0);
    out.bytes(&layout.bitmap());
    out.number(2, 0);
    write_deltas(&mut out, &script);
    out.bytes(&[END as u8, 0, 0]);
    Ok(out.0)
}

fn write_deltas(out: &mut Writer, script: &Script) {
    let mut last = Moment::default();
    for &(event, at) in &script.events {
        let mut gap = (at.ms - last.ms) as u64;
        while gap > u8::MAX.into() {
            let wait = gap.min(u16::MAX.into());
            out.bytes(&[WAIT as u8]);
            out.number(2, wait);
            gap -= wait;
        }
        out.bytes(&[code_of(event), gap as u8]);
        out.number(2, (at.x - last.x) as u64);
        out.number(2, (at.y - last.y) as u64);
        last = at;
    }
}

struct Writer(Vec<u8>);

impl Writer {
    fn bytes(&mut self, bytes: &[u8]) {
        self.0.extend_from_slice(bytes);
    }

    /// The lowest `count` bytes of a number, high byte first.
    fn number(&mut self, count: usize, number: u64) {
        self.bytes(&number.to_be_bytes()[8 - count..]);
    }
}
