//! A game's moves as mouse events that every viewer understands: one button a move, where the pointer was or
//! else in the middle of the cell, and neither question marks nor a win by flags.

use super::button::Button;
use super::playback::{CLASSIC_CELL, Moment};
use super::{FileError, MAX_EVENTS, Point};
use crate::board::{Cell, Layout, Size};
use crate::game::{Action, Click, Game, MouseEvent, Outcome, Reason, Status};

pub struct Script {
    /// Time 0 is the first reveal, and all that came before it.
    pub events: Vec<(MouseEvent, Moment)>,
    size: Size,
}

impl Script {
    pub fn of(game: &Game, layout: &Layout, path: &[Point]) -> Result<Self, FileError> {
        let start = game.first_reveal().ok_or(FileError::NotStarted)?.ms;
        let end = u32::try_from(game.time_ms()).map_err(|_| FileError::GameTooLong)?.into();
        let mut script = Self { events: Vec::new(), size: game.size() };
        let mut flagged = vec![false; game.size().cells()];
        let mut has_started = false;
        let mut path = path.iter().filter(|point| point.ms >= 0).peekable();
        for made in game.moves() {
            let (cell, ms) = (made.click.cell, made.ms.saturating_sub(start) as i64);
            while let Some(point) = path.next_if(|point| point.ms <= ms) {
                script.follow(point)?;
            }
            match made.click.action {
                Action::Reveal => {
                    // ms-toollib loses track of the buttons after a left click on a flag before the start.
                    has_started |= made.outcome.changed_board();
                    script.click(Button::Left, cell.filter(|_| has_started), ms)?;
                }
                Action::Chord if cell.is_some() => script.click(Button::Middle, cell, ms)?,
                Action::Chord | Action::SwitchQuestionMarks => {}
                Action::Flag | Action::Unflag => {
                    // A click that neither plants nor lifts a flag must not do so in the viewer either. Off
                    // the board it still counts.
                    let is_flag = made.outcome == Outcome::Flagged;
                    let toggles =
                        cell.is_some_and(|cell| std::mem::replace(&mut flagged[cell], is_flag) != is_flag);
                    let is_open = made.outcome == Outcome::Nothing(Reason::AlreadyOpen);
                    script.click(Button::Right, cell.filter(|_| toggles || is_open), ms)?;
                }
            }
        }
        if game.status() == Status::Won && game.options().win_by_flags {
            script.open_the_rest(game, layout, end)?;
        }
        if let Some(&(_, last)) = script.events.last().filter(|(_, last)| last.ms < end) {
            script.push(MouseEvent::Move, Moment { ms: end, ..last })?;
        }
        Ok(script)
    }

    /// After a win by flags, opens the safe cells that are left, in no time.
    fn open_the_rest(&mut self, game: &Game, layout: &Layout, ms: i64) -> Result<(), FileError> {
        // The same moves without that rule show which cells each of these reveals floods.
        let mut plain = Game::from_layout(layout.clone());
        let switch = Click { action: Action::SwitchQuestionMarks, cell: None };
        let switch = game.options().question_marks.then_some(switch);
        for click in switch.into_iter().chain(game.moves().iter().map(|made| made.click)) {
            _ = plain.play(click, 0);
        }
        for cell in 0..self.size.cells() {
            if plain.tiles()[cell].can_open() {
                _ = plain.play(Click::on(Action::Reveal, cell), 0);
                self.click(Button::Left, Some(cell), ms)?;
            }
        }
        Ok(())
    }

    fn click(&mut self, button: Button, cell: Option<Cell>, ms: i64) -> Result<(), FileError> {
        // Viewers expect any place off the board to be the far corner.
        let ((x, y), inset) = match cell {
            Some(cell) => (self.size.xy(cell), CLASSIC_CELL / 2),
            None => ((self.size.width(), self.size.height()), 0),
        };
        let pixel = |index| (index * CLASSIC_CELL + inset) as i64;
        let pointer = self
            .events
            .last()
            .filter(|(event, at)| *event == MouseEvent::Move && cell.is_some() && self.cell_at(*at) == cell);
        let at = pointer.map_or(Moment { ms, x: pixel(x), y: pixel(y) }, |&(_, at)| Moment { ms, ..at });
        // ms-toollib aborts on a file that begins with the middle button.
        if self.events.is_empty() {
            self.push(MouseEvent::Move, at)?;
        }
        self.push(button.press(), at)?;
        self.push(button.release(), at)
    }

    /// A place off the board, or out of order, is left out.
    fn follow(&mut self, point: &Point) -> Result<(), FileError> {
        let pixel = |cells: f32| (cells * CLASSIC_CELL as f32).floor() as i64;
        let at = Moment { ms: point.ms, x: pixel(point.x), y: pixel(point.y) };
        let is_in_order = self.events.last().is_none_or(|(_, last)| last.ms <= at.ms);
        if is_in_order && self.cell_at(at).is_some() { self.push(MouseEvent::Move, at) } else { Ok(()) }
    }

    fn cell_at(&self, at: Moment) -> Option<Cell> {
        let index = |pixel| usize::try_from(pixel).ok().map(|pixel| pixel / CLASSIC_CELL);
        self.size.cell(index(at.x)?, index(at.y)?).ok()
    }

    fn push(&mut self, event: MouseEvent, at: Moment) -> Result<(), FileError> {
        self.events.push((event, at));
        if self.events.len() > MAX_EVENTS { Err(FileError::TooManyEvents) } else { Ok(()) }
    }
}
