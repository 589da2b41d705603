//! Saved games of Simon Tatham's Mines: lines of `KEY:LENGTH:VALUE`, with the game ID and every move.

use super::text::{self, Lines};
use super::{Content, FileError, MAX_EVENTS, Replay, pasted};
use crate::board::Size;
use crate::game::{Action, Annotation, Click, Game, Status};

pub fn is_like(text: &str) -> bool {
    Lines::new(text).any(|line| unquoted(line).starts_with("SAVEFILE:"))
}

/// The game as it stood when it was saved, without the moves that were undone.
pub fn read(text: &str) -> Result<Content, FileError> {
    let save = Save::read(text)?;
    let id = format!("{}:{}", save.parameters, save.description);
    let Content::Board { layout, start_cell } = pasted::read_tatham_id(&id)? else {
        return Err(FileError::Damaged);
    };
    let first = Vec::from_iter(start_cell.map(|cell| Click::on(Action::Reveal, cell)));
    let mut clicks = if save.has_first_click_as_move { Vec::new() } else { first.clone() };
    let in_force = save.position.checked_sub(1).and_then(|count| save.steps.get(..count));
    for &(line, step) in in_force.ok_or(FileError::Damaged)? {
        match step {
            Step::Moves(moves) => {
                for made in moves.split(';') {
                    clicks.push(read_move(made, layout.size()).ok_or(FileError::BadLine { line })?);
                }
            }
            Step::Restart => clicks.clone_from(&first),
            // The solution would leave nothing to play.
            Step::Solve => {}
        }
        if clicks.len() > MAX_EVENTS {
            return Err(FileError::TooManyEvents);
        }
    }
    let mut game = Game::from_layout(layout);
    for click in clicks {
        // Moves have no times, so all that the clock showed passes after the first.
        let ms = if game.status() == Status::Ready { 0 } else { save.elapsed_ms };
        game.record(click, ms, Annotation::default());
    }
    if game.status() == Status::Playing && game.time_ms() < save.elapsed_ms {
        // A chord off the board records a time, and counts as no click.
        game.record(Click { action: Action::Chord, cell: None }, save.elapsed_ms, Annotation::default());
    }
    let assisted = save.steps.iter().any(|(_, step)| matches!(step, Step::Solve));
    Ok(Content::Replay(Box::new(Replay { assisted, ..Replay::of(game) })))
}

#[derive(Clone, Copy)]
enum Step<'a> {
    Moves(&'a str),
    Restart,
    Solve,
}

#[derive(Default)]
struct Save<'a> {
    parameters: &'a str,
    description: &'a str,
    /// A board that was dealt at its first click has a second description, without that click.
    has_first_click_as_move: bool,
    elapsed_ms: u64,
    /// Each with its line.
    steps: Vec<(usize, Step<'a>)>,
    /// Among the states of the game, of which the first is before any step. From 1.
    position: usize,
}

impl<'a> Save<'a> {
    fn read(text: &'a str) -> Result<Self, FileError> {
        let mut save = Self::default();
        let mut lines = Lines::new(text);
        let mut states = 0;
        lines.find(|line| unquoted(line).starts_with("SAVEFILE:"));
        while let Some(line) = lines.next() {
            let bad_line = || FileError::BadLine { line: lines.number };
            let Some((key, value)) = key_and_value(unquoted(line)) else {
                // Words may follow a save that was pasted.
                if save.position > 0 && save.steps.len() + 1 == states {
                    break;
                }
                return Err(bad_line());
            };
            let number = || text::number(value.as_bytes()).ok_or_else(bad_line);
            match (key, value) {
                ("GAME", game) if game != "Mines" => return Err(FileError::OtherPuzzle),
                ("CPARAMS", _) => save.parameters = value,
                ("DESC", _) => save.description = value,
                ("PRIVDESC", _) => save.has_first_click_as_move = true,
                ("TIME", _) => save.elapsed_ms = read_seconds(value).ok_or_else(bad_line)?,
                ("NSTATES", _) => states = number()?,
                ("STATEPOS", _) => save.position = number()?,
                ("SOLVE", _) | ("MOVE", "S") => save.steps.push((lines.number, Step::Solve)),
                ("RESTART", _) => save.steps.push((lines.number, Step::Restart)),
                ("MOVE", _) => save.steps.push((lines.number, Step::Moves(value))),
                _ => {}
            }
        }
        Ok(save)
    }
}

fn unquoted(line: &str) -> &str {
    line.trim_matches(|symbol: char| symbol == '>' || symbol.is_whitespace())
}

/// `None` unless the value has the length that the line gives it.
fn key_and_value(line: &str) -> Option<(&str, &str)> {
    let (key, rest) = line.split_once(':')?;
    let (length, value) = rest.split_once(':')?;
    (text::number(length.as_bytes())? == value.len()).then_some((key.trim_end(), value))
}

/// In milliseconds. The separator is that of the player's language.
fn read_seconds(value: &str) -> Option<u64> {
    let seconds: f64 = value.replace(',', ".").parse().ok()?;
    (0.0..=f64::from(u32::MAX)).contains(&seconds).then(|| (seconds * 1000.0).round() as u64)
}

/// Such as `O4,4`.
fn read_move(made: &str, size: Size) -> Option<Click> {
    let (letter, place) = made.as_bytes().split_first()?;
    let action = match letter {
        b'O' => Action::Reveal,
        b'F' => Action::Flag,
        b'C' => Action::Chord,
        _ => return None,
    };
    let (x, y) = text::split(place, b",")?;
    Some(Click::on(action, size.cell(text::number(x)?, text::number(y)?).ok()?))
}
