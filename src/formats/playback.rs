//! Recorded mouse events, played through the same buttons and rules as a live game.

use super::conditions::Conditions;
use super::{Content, FileError, MAX_DATE_MS, MAX_EVENTS, Name, PlayedAt, Point, Replay};
use crate::board::{Cell, Layout};
use crate::game::{Action, Annotation, Click, Game, Mouse, MouseEvent, Status, Tile};

/// The side of a cell in pixels, where a format does not say otherwise.
pub const CLASSIC_CELL: usize = 16;

/// When and where an event happened, in the file's own milliseconds and pixels.
#[derive(Clone, Copy, Default)]
pub struct Moment {
    pub ms: i64,
    pub x: i64,
    pub y: i64,
}

/// A replay under way. Events are played as they are read, so no list of them is ever held.
///
/// Stamps may be out of order. Those of the first reveal and of the end decide the game's time, and the others
/// give way, so the moves get their times only when both are known.
pub struct Playback {
    pub mouse: Mouse,
    pub started_at: Option<u64>,
    pub played_at: Option<PlayedAt>,
    pub conditions: Conditions,
    game: Game,
    /// The file's time of each move.
    stamps: Vec<i64>,
    cell_size: i64,
    path: Vec<Point>,
    events: usize,
    /// The file's time of its first event, which is the game's 0.
    origin: Option<i64>,
    /// The file's time of the first reveal.
    start: Option<i64>,
    /// The file's time of its latest event.
    now: i64,
}

impl Playback {
    pub fn new(layout: Layout, cell_size: usize, question_marks: bool) -> Result<Self, FileError> {
        if cell_size == 0 {
            return Err(FileError::Damaged);
        }
        let mut playback = Self {
            mouse: Mouse::default(),
            started_at: None,
            played_at: None,
            conditions: Conditions::default(),
            game: Game::from_layout(layout),
            stamps: Vec::new(),
            cell_size: cell_size as i64,
            path: Vec::new(),
            events: 0,
            origin: None,
            start: None,
            now: i64::MIN,
        };
        if question_marks {
            playback.switch_question_marks()?;
        }
        Ok(playback)
    }

    pub fn event(&mut self, event: MouseEvent, at: Moment) -> Result<(), FileError> {
        if self.is_over() {
            return Ok(());
        }
        self.count_event()?;
        self.origin.get_or_insert(at.ms);
        self.now = at.ms;
        self.trace(at);
        if let Some(click) = self.mouse.handle(event, self.cell(at), &self.game) {
            self.play(click)?;
        }
        Ok(())
    }

    /// A flag that stood before the recording began.
    pub fn pre_flag(&mut self, cell: Option<Cell>) -> Result<(), FileError> {
        self.count_event()?;
        match cell.filter(|&cell| self.game.tiles()[cell] == Tile::COVERED) {
            Some(cell) => self.play(Click::on(Action::Flag, cell)),
            None => Ok(()),
        }
    }

    pub fn switch_question_marks(&mut self) -> Result<(), FileError> {
        self.count_event()?;
        self.play(Click { action: Action::SwitchQuestionMarks, cell: None })
    }

    pub fn has_started(&self) -> bool {
        self.start.is_some()
    }

    pub fn is_over(&self) -> bool {
        self.game.status().is_over()
    }

    /// The cell under the pointer.
    pub fn cell(&self, at: Moment) -> Option<Cell> {
        let index = |pixel: i64| usize::try_from(pixel.div_euclid(self.cell_size)).ok();
        self.game.size().cell(index(at.x)?, index(at.y)?).ok()
    }

    pub fn finish(mut self, player: &[u8]) -> Result<Content, FileError> {
        if let Some(click) = self.mouse.unfinished() {
            self.play(click)?;
        }
        if self.game.status() == Status::Playing {
            // The clock of an abandoned game runs to its last event. A chord off the board is the one move
            // that records a time and counts as no click.
            let last_move = self.stamps.iter().fold(i64::MIN, |latest, &stamp| latest.max(stamp));
            if last_move < self.now {
                self.play(Click { action: Action::Chord, cell: None })?;
            }
            self.now = self.now.max(last_move);
        }
        let origin = self.origin.unwrap_or(0);
        let start = self.start.unwrap_or(origin);
        self.pull_back_to(self.now.max(start));

        let Conditions { assisted, known_board, fairness, first_click, bbbv_range } = self.conditions;
        let mut game = self.game.restarted().with_rules(first_click, fairness);
        for (made, stamp) in self.game.moves().iter().zip(self.stamps) {
            game.record(made.click, (stamp.max(origin) - origin) as u64, Annotation::default());
        }
        let mut latest = origin;
        for point in &mut self.path {
            latest = latest.max(point.ms);
            point.ms = latest - start;
        }
        Ok(Content::Replay(Box::new(Replay {
            game,
            player: Name { bytes: player.to_vec(), country: None },
            started_at: self.started_at.filter(|&ms| ms <= MAX_DATE_MS),
            played_at: self.played_at,
            assisted,
            known_board,
            bbbv_range,
            path: self.path,
        })))
    }

    /// Makes nothing that has happened so far later than `ms`.
    fn pull_back_to(&mut self, ms: i64) {
        let points = self.path.iter_mut().map(|point| &mut point.ms);
        for stamp in points.chain(&mut self.stamps).chain(&mut self.origin) {
            *stamp = ms.min(*stamp);
        }
    }

    fn count_event(&mut self) -> Result<(), FileError> {
        self.events += 1;
        if self.events > MAX_EVENTS { Err(FileError::TooManyEvents) } else { Ok(()) }
    }

    fn trace(&mut self, at: Moment) {
        let in_cells = |pixel| pixel as f32 / self.cell_size as f32;
        let point = Point { ms: self.now, x: in_cells(at.x), y: in_cells(at.y) };
        // The far corner stands for "somewhere off the board", and is no place that the pointer went.
        let size = self.game.size();
        let is_stand_in = (point.x, point.y) == (size.width() as f32, size.height() as f32);
        if !is_stand_in && self.path.last() != Some(&point) {
            self.path.push(point);
        }
    }

    fn play(&mut self, click: Click) -> Result<(), FileError> {
        self.game.play(click, 0).map_err(|_| FileError::Damaged)?;
        self.stamps.resize(self.game.moves().len(), self.now);
        if !self.has_started() && self.game.status() != Status::Ready {
            self.start = Some(self.now);
            self.pull_back_to(self.now);
        }
        Ok(())
    }
}
