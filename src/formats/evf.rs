//! EVF 0 to 4, from Metasweeper, and its `.evfs` bundles. Version 4 is written.

use super::button::Button;
use super::playback::{CLASSIC_CELL, Moment, Playback};
use super::reader::{CutOff, Reader};
use super::script::Script;
use super::{Content, Details, FileError, name, writing};
use crate::board::{Figures, Layout, Size};
use crate::deal::Fairness;
use crate::game::{Game, MouseEvent, Status};

const WON: u8 = 0x80;
const FAIR: u8 = 0x20;
const NO_FLAGS: u8 = 0x10;
const CONVERTED: u8 = 0x08;

/// RMV numbers its modes as EVF does.
pub const UPK_MODE: usize = 1;
pub const CHEAT_MODE: usize = 2;
const NO_GUESS_MODE: usize = 5;
const STRICT_NO_GUESS_MODE: usize = 6;
const STRICT_MODE: usize = 9;
const FORGIVING_MODE: usize = 10;

const END: usize = 0;
const WAIT: usize = 255;

/// Whether this mode chords or flags by itself.
pub fn changes_rules(mode: usize) -> bool {
    (11..=16).contains(&mode)
}

pub fn fairness_of(mode: usize) -> Fairness {
    match mode {
        STRICT_NO_GUESS_MODE | STRICT_MODE => Fairness::Strict,
        FORGIVING_MODE => Fairness::Forgiving,
        _ => Fairness::Off,
    }
}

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
    let About { program, player, started_at } = match version {
        4 => About::read(&mut reader, summary & CONVERTED != 0)?,
        _ => About::read_older(&mut reader, version >= 2)?,
    };
    let size = Size::new(width, height)?;
    let layout = Layout::from_bitmap(size, reader.take(size.cells().div_ceil(8))?)?;
    if layout.mines() != mines {
        return Err(FileError::Damaged);
    }
    if changes_rules(mode) {
        return Err(FileError::UnsupportedRules);
    }
    let mut playback = Playback::new(layout, cell_size, false)?;
    playback.started_at = started_at;
    // The bit vouches for a game. Another program may leave it clear because it does not know.
    playback.assisted = mode == CHEAT_MODE || (summary & FAIR == 0 && writing::is_own_program(program));
    playback.known_board = mode == UPK_MODE;
    playback.fairness = fairness_of(mode);
    if version == 4 { play_deltas(reader, &mut playback) } else { play_records(reader, &mut playback) }?;
    playback.finish(player)
}

/// The part of the header between the mode and the mines.
struct About<'a> {
    program: &'a [u8],
    player: &'a [u8],
    started_at: Option<u64>,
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
        Ok(Self { program, player, started_at: (start != 0 && !is_converted).then_some(start / 1000) })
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
        Ok(Self { program, player, started_at: is_microseconds.then(|| microseconds() / 1000) })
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

/// The bytes of one game of a bundle. It also counts the `games`.
pub fn unbundle<'a>(bytes: &'a [u8], index: usize, games: &mut usize) -> Result<&'a [u8], FileError> {
    let mut reader = Reader(bytes.strip_prefix(&[0]).ok_or(FileError::Damaged)?);
    let checksum_bytes = reader.number(2)?;
    let mut wanted = None;
    *games = 0;
    while !reader.0.is_empty() {
        let (_name, game, _checksum) =
            (reader.terminated()?, reader.counted(4)?, reader.take(checksum_bytes)?);
        wanted = wanted.or((*games == index).then_some(game));
        *games += 1;
    }
    wanted.ok_or(if *games == 0 { FileError::Damaged } else { FileError::NoSuchGame { games: *games } })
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
    let summary = bit(game.status() == Status::Won, WON)
        | bit(!details.assisted, FAIR)
        | bit(!game.has_placed_flag(), NO_FLAGS);
    let mode = match (game.options().fairness, game.certificate()) {
        _ if details.known_board => UPK_MODE,
        (Fairness::Forgiving, _) => FORGIVING_MODE,
        (Fairness::Strict, Some(_)) => STRICT_NO_GUESS_MODE,
        (Fairness::Strict, None) => STRICT_MODE,
        (Fairness::Off, Some(_)) => NO_GUESS_MODE,
        (Fairness::Off, None) => 0,
    };
    let microseconds =
        |ms: u64| details.started_at.map_or(0, |start| start.saturating_add(ms).saturating_mul(1000));

    let mut out = Writer(vec![4, summary, 0, height, width]);
    out.number(2, layout.mines() as u64);
    out.bytes(&[CLASSIC_CELL as u8, 0, mode as u8]);
    out.number(2, Figures::of(layout).bbbv as u64);
    out.number(4, game.time_ms());
    out.bytes(b"XX");
    out.number(8, microseconds(0));
    out.number(8, microseconds(game.time_ms()));
    for text in [writing::PROGRAM, &name::one_line(&details.player), "", ""] {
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
