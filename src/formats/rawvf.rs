//! RAWVF, the text replay: `Key: value` lines, the board, then an event a line.

use super::conditions::Conditions;
use super::playback::{CLASSIC_CELL, Playback};
use super::rawvf_line::Line;
use super::script::Script;
use super::text::{self, Lines, is_any, key_and_value};
use super::{Content, Details, FileError, PlayedAt, name, timestamp, writing};
use crate::board::text::plain::{plain, plain_length};
use crate::board::{Figures, Layout, Size};
use crate::deal::{Fairness, FirstClick};
use crate::game::{Game, Status};
use std::borrow::Cow;
use std::fmt::{self, Write};

const RULE_CHANGES: &str = "Lives Autoflag Lawnmower ElmarTechnique NonoMouse SuperFlag";

pub fn is_like(text: &str) -> bool {
    let has = |wanted: &str| {
        let mut keyed = Lines::new(text).filter(|line| line.len() > wanted.len()).map(plain_line);
        keyed.any(|line| key_and_value(&line).is_some_and(|(key, _)| is_any(key, wanted)))
    };
    has("Width") && has("Height")
}

/// Whether the text is surely a replay, and no message that only gives a width and a height.
pub fn has_board(text: &str) -> bool {
    is_like(text) && Lines::new(text).any(|line| is_row(&plain_line(line)) && line.contains('*'))
}

pub fn read(text: &str) -> Result<Content, FileError> {
    let mut lines = Lines::new(text);
    let (header, top_row) = Header::read(&mut lines)?;
    let layout = header.read_layout(top_row, &mut lines)?;
    let cell_size = header.cell_size.unwrap_or(CLASSIC_CELL);
    let mut playback = Playback::new(layout, cell_size, header.question_marks)?;
    playback.mouse.left_chords = header.left_chords;
    playback.started_at = header.started_at;
    playback.played_at = header.played_at;
    playback.conditions = header.conditions;
    let (mut has_mouse, mut first_unknown) = (false, None);
    while let Some(line) = lines.next() {
        let bad_line = FileError::BadLine { line: lines.number };
        match Line::parse(&plain_line(line), cell_size as i64).ok_or(bad_line)? {
            Line::Mouse(event, at) => {
                has_mouse = true;
                playback.event(event, at)?;
            }
            Line::SwitchQuestionMarks => playback.switch_question_marks()?,
            Line::AnotherBoard => return Err(FileError::SeveralBoards),
            Line::Remark => {}
            Line::Unknown => first_unknown = first_unknown.or(Some(lines.number)),
        }
    }
    // Commentary needs something to comment on, so these lines are the events, in a form that is not understood.
    if let Some(line) = first_unknown.filter(|_| !has_mouse) {
        return Err(FileError::BadLine { line });
    }
    playback.finish(header.player.as_bytes())
}

/// The line without odd spaces, full-width characters or mail quoting. It may be empty.
fn plain_line(line: &str) -> Cow<'_, [u8]> {
    if plain_length(line.as_bytes()) == line.len() && !line.starts_with('>') {
        return line.as_bytes().into();
    }
    let plain = plain(line);
    let margin = plain.iter().take_while(|byte| matches!(byte, b' ' | b'>')).count();
    plain[margin..].trim_ascii().to_vec().into()
}

fn is_row(line: &[u8]) -> bool {
    !line.is_empty() && line.iter().all(|byte| matches!(byte, b'*' | b'0'))
}

#[derive(Default)]
struct Header<'a> {
    width: Option<usize>,
    height: Option<usize>,
    mines: Option<usize>,
    cell_size: Option<usize>,
    question_marks: bool,
    left_chords: bool,
    player: &'a str,
    started_at: Option<u64>,
    played_at: Option<PlayedAt>,
    conditions: Conditions,
    has_description: bool,
    has_board_events: bool,
}

impl<'a> Header<'a> {
    /// Also returns the board's top row, which ends the header: not every file has a `Board:` line.
    fn read(lines: &mut Lines<'a>) -> Result<(Self, Cow<'a, [u8]>), FileError> {
        let mut header = Self::default();
        loop {
            let raw = lines.next().ok_or(FileError::Damaged)?;
            let line = plain_line(raw);
            if is_row(&line) {
                return Ok((header, line));
            }
            if let Some((key, value)) = key_and_value(&line) {
                header.take(key, value, lines.number)?;
                if is_any(key, "Player") {
                    // From the raw line, since the plain one has lost all but ASCII.
                    header.player = raw.split_once([':', '：']).map_or("", |(_, name)| name.trim());
                }
            }
        }
    }

    fn take(&mut self, key: &[u8], value: &[u8], line: usize) -> Result<(), FileError> {
        let is_on = text::is_on(value);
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
        if is_any(key, "Timestamp") {
            (self.started_at, self.played_at) = (timestamp::read(value), PlayedAt::read(value));
        }
        if is_any(key, "Mode") {
            self.conditions.assisted |= is_any(value, "Cheat");
            self.conditions.known_board |= is_any(value, "UPK");
            if is_any(value, "NG") {
                self.conditions.first_click = Some(FirstClick::NoGuess);
            }
        }
        self.conditions.take(key, value)?;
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

    fn read_layout(&self, mut row: Cow<'a, [u8]>, lines: &mut Lines<'a>) -> Result<Layout, FileError> {
        let (width, height) = self.width.zip(self.height).ok_or(FileError::Damaged)?;
        let size = Size::new(width, height)?;
        let mut mines = Vec::new();
        for y in 0..height {
            if y > 0 {
                row = lines.map(plain_line).find(|line| !line.is_empty()).ok_or(FileError::Damaged)?;
            }
            if row.len() != width || !is_row(&row) {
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

pub fn write(
    game: &Game,
    layout: &Layout,
    details: &Details,
    path: &[super::Point],
) -> Result<String, FileError> {
    let script = Script::of(game, layout, path)?;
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
    let conditions = Conditions::of(game, details);
    // Never `Cheat`, which flop-player refuses.
    let mode = match conditions.first_click {
        _ if conditions.known_board => "UPK",
        _ if conditions.fairness != Fairness::Off => "Lucky",
        Some(FirstClick::NoGuess) => "NG",
        _ => "Classic",
    };
    let (program, player) = (writing::PROGRAM, name::one_line(&details.player));
    writeln!(out, "RawVF_Version: Rev6.1\nProgram: {program}\nPlayer: {player}")?;
    if let Some(stamp) = details.started_at.and_then(timestamp::write) {
        writeln!(out, "Timestamp: {stamp}")?;
    }
    writeln!(
        out,
        "Level: {level}\nWidth: {width}\nHeight: {height}\nMines: {mines}\nMarks: Off\nMode: {mode}"
    )?;
    for (key, value) in conditions.keys() {
        writeln!(out, "{key}: {value}")?;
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
    // The format's reference parser stops at a `lost` that has a time.
    let result = if game.status() == Status::Won { "won" } else { "boom" };
    if game.status().is_over() { writeln!(out, "{} {result}", Seconds(game.time_ms())) } else { Ok(()) }
}

/// Milliseconds that print as seconds.
struct Seconds(u64);

impl fmt::Display for Seconds {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}.{:03}", self.0 / 1000, self.0 % 1000)
    }
}
