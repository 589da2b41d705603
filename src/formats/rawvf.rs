//! RAWVF, the text replay: `Key: value` lines, the board, then an event a line.

use super::playback::{CLASSIC_CELL, Moment, Playback};
use super::script::Script;
use super::text::{self, Lines, is_any};
use super::{Content, Details, FileError, export, name, timestamp};
use crate::board::{Figures, Layout, Size};
use crate::game::{Game, MouseEvent, Status};
use std::fmt::{self, Write};

const RULE_CHANGES: &str = "Lives Autoflag Lawnmower ElmarTechnique NonoMouse SuperFlag";

pub fn is_like(text: &[u8]) -> bool {
    let has =
        |wanted| Lines::new(text).any(|line| key_and_value(line).is_some_and(|(key, _)| is_any(key, wanted)));
    has("Width") && has("Height")
}

pub fn read(text: &[u8]) -> Result<Content, FileError> {
    let mut lines = Lines::new(text);
    let (header, top_row) = Header::read(&mut lines)?;
    let layout = header.read_layout(top_row, &mut lines)?;
    let cell_size = header.cell_size.unwrap_or(CLASSIC_CELL);
    let mut playback = Playback::new(layout, cell_size, header.question_marks)?;
    playback.mouse.left_chords = header.left_chords;
    playback.started_at = header.started_at;
    playback.assisted = header.assisted;
    playback.known_board = header.known_board;
    while let Some(line) = lines.next() {
        match Line::parse(line, cell_size as i64).ok_or(FileError::BadLine { line: lines.number })? {
            Line::Mouse(event, at) => playback.event(event, at)?,
            Line::SwitchQuestionMarks => playback.switch_question_marks()?,
            Line::AnotherBoard => return Err(FileError::SeveralBoards),
            Line::Remark => {}
        }
    }
    playback.finish(header.player)
}

fn key_and_value(line: &[u8]) -> Option<(&[u8], &[u8])> {
    text::split(line, b":").map(|(key, value)| (text::trim(key), text::trim(value)))
}

fn is_row(line: &[u8]) -> bool {
    line.iter().all(|byte| matches!(byte, b'*' | b'0'))
}

#[derive(Default)]
struct Header<'a> {
    width: Option<usize>,
    height: Option<usize>,
    mines: Option<usize>,
    cell_size: Option<usize>,
    question_marks: bool,
    left_chords: bool,
    player: &'a [u8],
    started_at: Option<u64>,
    assisted: bool,
    known_board: bool,
    has_description: bool,
    has_board_events: bool,
}

impl<'a> Header<'a> {
    /// Also returns the board's top row, which ends the header: not every file has a `Board:` line.
    fn read(lines: &mut Lines<'a>) -> Result<(Self, &'a [u8]), FileError> {
        let mut header = Self::default();
        loop {
            let line = lines.next().ok_or(FileError::Damaged)?;
            if is_row(line) {
                return Ok((header, line));
            }
            if let Some((key, value)) = key_and_value(line) {
                header.take(key, value, lines.number)?;
            }
        }
    }

    fn take(&mut self, key: &[u8], value: &'a [u8], line: usize) -> Result<(), FileError> {
        let is_on = !value.is_empty() && !is_any(value, "off no false 0");
        let numbers = [
            ("Width", &mut self.width),
            ("Height", &mut self.height),
            ("Mines", &mut self.mines),
            ("SquareSize", &mut self.cell_size),
        ];
        for (_, number) in numbers.into_iter().filter(|(name, _)| is_any(key, name) && !value.is_empty()) {
            *number = Some(text::number(value).ok_or(FileError::BadLine { line })?);
        }
        self.question_marks |= is_on && is_any(key, "Marks QuestionMarks");
        self.left_chords |= is_on && is_any(key, "SuperClick");
        self.has_board_events |= is_on && is_any(key, "BoardEvents");
        self.has_description |= is_any(key, "Description");
        if is_any(key, "Player") {
            self.player = value;
        }
        if is_any(key, "Timestamp") {
            self.started_at = timestamp::read(value);
        }
        self.assisted |= is_any(key, "Mode") && is_any(value, "Cheat");
        self.assisted |= is_on && is_any(key, "Assisted");
        self.known_board |= is_any(key, "Mode") && is_any(value, "UPK");
        let is_practice_set = self.has_description && self.has_board_events;
        if is_practice_set || (is_any(key, "Level") && is_any(value, "Marathon")) {
            return Err(FileError::SeveralBoards);
        }
        let is_one_life = is_any(key, "Lives") && value == b"1";
        if is_on && is_any(key, RULE_CHANGES) && !is_one_life {
            return Err(FileError::UnsupportedRules);
        }
        Ok(())
    }

    fn read_layout(&self, top_row: &'a [u8], lines: &mut Lines<'a>) -> Result<Layout, FileError> {
        let (width, height) = self.width.zip(self.height).ok_or(FileError::Damaged)?;
        let size = Size::new(width, height)?;
        let mut mines = Vec::new();
        for y in 0..height {
            let row = if y == 0 { top_row } else { lines.next().ok_or(FileError::Damaged)? };
            if row.len() != width || !is_row(row) {
                return Err(FileError::BadLine { line: lines.number });
            }
            mines.extend((0..width).filter(|&x| row[x] == b'*').map(|x| y * width + x));
        }
        if self.mines.is_some_and(|count| count != mines.len()) {
            return Err(FileError::Damaged);
        }
        Ok(Layout::new(size, mines)?)
    }
}

/// A line below the board.
enum Line {
    Mouse(MouseEvent, Moment),
    SwitchQuestionMarks,
    AnotherBoard,
    /// What a cell shows, the result, a converter's commentary: all follow from the mouse.
    Remark,
}

impl Line {
    /// `None` for a mouse event whose time or place cannot be read.
    fn parse(line: &[u8], cell_size: i64) -> Option<Self> {
        let bracket = text::split(line, b"(");
        let mut head = bracket.map_or(line, |(head, _)| head);
        let (time, name) = (text::word(&mut head), text::word(&mut head));
        if is_any(time, "Board:") {
            return Some(Self::AnotherBoard);
        } else if is_any(name, "mt") {
            return Some(Self::SwitchQuestionMarks);
        }
        let named = MouseEvent::ALL.into_iter().find(|event| is_any(name, event.name()));
        let Some(event) = named else { return Some(Self::Remark) };
        let mut place = match bracket {
            Some((_, rest)) => text::split(rest, b")")?.0,
            None => head,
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
        Some(Self::Mouse(event, Moment { ms: thousandths(time)?, x: pixel()?, y: pixel()? }))
    }
}

/// A decimal number times 1000, rounded. Its separator may be a comma.
#[inline(never)]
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

pub fn write(game: &Game, layout: &Layout, details: &Details) -> Result<String, FileError> {
    let script = Script::of(game, layout)?;
    let mut out = String::new();
    // Writing to a string cannot fail.
    _ = write_header(&mut out, game, layout, details).and_then(|()| write_events(&mut out, game, &script));
    Ok(out)
}

fn write_header(out: &mut String, game: &Game, layout: &Layout, details: &Details) -> fmt::Result {
    let (width, height, mines) = (layout.size().width(), layout.size().height(), layout.mines());
    let level = match (width, height, mines) {
        (8, 8, 10) => "Beginner",
        (16, 16, 40) => "Intermediate",
        (30, 16, 99) => "Expert",
        _ => "Custom",
    };
    let mode = match game.certificate() {
        _ if details.known_board => "UPK",
        _ if details.assisted => "Cheat",
        Some(_) => "NG",
        None => "Classic",
    };
    let (program, player) = (export::PROGRAM, name::one_line(&details.player));
    writeln!(out, "RawVF_Version: Rev6.1\nProgram: {program}\nPlayer: {player}")?;
    if let Some(ms) = details.started_at {
        writeln!(out, "Timestamp: {}", timestamp::write(ms))?;
    }
    writeln!(
        out,
        "Level: {level}\nWidth: {width}\nHeight: {height}\nMines: {mines}\nMarks: Off\nMode: {mode}"
    )?;
    // A file has one mode, so help on a known board takes a key of our own.
    if details.known_board && details.assisted {
        out.write_str("Assisted: On\n")?;
    }
    writeln!(out, "Time: {}\nBBBV: {}\nBoard:", Seconds(game.time_ms()), Figures::of(layout).bbbv)?;
    for cell in 0..layout.size().cells() {
        out.write_str(if layout.is_mine(cell) { "*" } else { "0" })?;
        if cell % width == width - 1 {
            out.write_str("\n")?;
        }
    }
    Ok(())
}

fn write_events(out: &mut String, game: &Game, script: &Script) -> fmt::Result {
    out.write_str("Events:\n0.000 start\n")?;
    for &(event, at) in &script.events {
        let (x, y) = (at.x as usize, at.y as usize);
        let (column, row) = (x / CLASSIC_CELL + 1, y / CLASSIC_CELL + 1);
        writeln!(out, "{} {} {column} {row} ({x} {y})", Seconds(at.ms as u64), event.name())?;
    }
    let result = if game.status() == Status::Won { "won" } else { "lost" };
    if game.status().is_over() { writeln!(out, "{} {result}", Seconds(game.time_ms())) } else { Ok(()) }
}

/// Milliseconds that print as seconds.
struct Seconds(u64);

impl fmt::Display for Seconds {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}.{:03}", self.0 / 1000, self.0 % 1000)
    }
}
