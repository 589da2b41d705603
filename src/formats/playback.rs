//! Recorded mouse events, played through the same buttons and rules as a live game.

use super::{Content, FileError, MAX_DATE_MS, MAX_EVENTS, Name};
use crate::board::{Cell, Layout};
use crate::game::{Action, Click, Game, Mouse, MouseEvent, Status, Tile};

/// The side of a cell in pixels, where a format does not say otherwise.
pub const CLASSIC_CELL: usize = 16;

/// A game that somebody played.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Replay {
    /// Its record, from which result, time and clicks follow.
    pub game: Game,
    /// Who played it.
    pub player: Name,
    /// When it began, in milliseconds since 1970, if the file says so in a known time zone.
    pub started_at: Option<u64>,
    /// Whether the file says that the player had help.
    pub assisted: bool,
    /// Where the pointer went, in order of time.
    pub path: Vec<Point>,
}

/// A place of the pointer.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Point {
    /// Milliseconds from the first reveal; negative before it.
    pub ms: i64,
    /// In cells from the left edge, so 0.5 is the middle of the first column. It may lie off the board.
    pub x: f32,
    /// In cells from the top edge.
    pub y: f32,
}

/// When and where an event happened, in the file's own milliseconds and pixels.
#[derive(Clone, Copy, Default)]
pub struct Moment {
    pub ms: i64,
    pub x: i64,
    pub y: i64,
}

/// A replay under way. Events are played as they are read, so no list of them is ever held.
pub struct Playback {
    pub mouse: Mouse,
    pub started_at: Option<u64>,
    pub assisted: bool,
    game: Game,
    cell_size: i64,
    path: Vec<Point>,
    events: usize,
    /// The file's time of its first event, which is the game's 0.
    origin: Option<i64>,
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
            assisted: false,
            game: Game::from_layout(layout),
            cell_size: cell_size as i64,
            path: Vec::new(),
            events: 0,
            origin: None,
            now: 0,
        };
        if question_marks {
            playback.switch_question_marks()?;
        }
        Ok(playback)
    }

    #[inline(never)]
    pub fn event(&mut self, event: MouseEvent, at: Moment) -> Result<(), FileError> {
        if self.is_over() {
            return Ok(());
        }
        self.count_event()?;
        self.now = self.now.max(at.ms - *self.origin.get_or_insert(at.ms));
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
        // The clock of an abandoned game runs to its last event. A chord off the board is the one move
        // that records a time and counts as no click.
        if self.game.status() == Status::Playing && self.game.last_ms() < self.now as u64 {
            self.play(Click { action: Action::Chord, cell: None })?;
        }
        let start = self.game.first_reveal().map_or(0, |first| first.ms as i64);
        for point in &mut self.path {
            point.ms -= start;
        }
        Ok(Content::Replay(Box::new(Replay {
            game: self.game,
            player: Name::new(player),
            started_at: self.started_at.filter(|&ms| ms <= MAX_DATE_MS),
            assisted: self.assisted,
            path: self.path,
        })))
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

    #[inline(never)]
    fn play(&mut self, click: Click) -> Result<(), FileError> {
        self.game.play(click, self.now as u64).map(drop).map_err(|_| FileError::Damaged)
    }
}
