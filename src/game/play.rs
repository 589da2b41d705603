use super::field::Field;
use super::redraws::Redraws;
use super::{Action, Aid, Annotation, Click, Clicks, Move, Outcome, Reason, Tile};
use crate::board::{BoardError, Cell, Figures, Layout, Position, Size};
use crate::deal::{Certificate, DealError, Dealt, Fairness, FirstClick, Options};
use crate::puzzle::Puzzle;
use serde::Serialize;

/// How far a game has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Status {
    /// No cell has been opened.
    Ready,
    /// Under way.
    Playing,
    /// Won.
    Won,
    /// A mine went off.
    Lost,
}

impl Status {
    /// Whether the game is won or lost.
    pub fn is_over(self) -> bool {
        matches!(self, Self::Won | Self::Lost)
    }
}

/// A game is its record: options, layout, timed moves, and what fair rules and aids did. All else follows.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    pub(super) options: Options,
    pub(super) dealt: Option<Dealt>,
    pub(super) puzzle: Option<Puzzle>,
    pub(super) moves: Vec<Move>,
    /// One for each move.
    pub(super) annotations: Vec<Annotation>,
    pub(super) redraws: Redraws,
    /// Each aid that was on, and how many moves had been made when it was first noted.
    pub(super) aids: Vec<(Aid, usize)>,
    pub(super) field: Field,
    pub(super) status: Status,
    pub(super) clicks: Clicks,
    /// How many moves came and went before the start, and count for nothing.
    pub(super) uncounted: usize,
    pub(super) question_marks: bool,
    /// Flags on mines, kept up to date so that winning by flags needs no scan of the board.
    pub(super) right_flags: usize,
}

impl Game {
    /// A game whose mines are dealt when its first cell is opened.
    ///
    /// # Errors
    ///
    /// As [`Options::check`].
    pub fn new(options: Options) -> Result<Self, BoardError> {
        options.check()?;
        Ok(Self::start(options, None))
    }

    /// A game on a fixed layout: the first click has no protection.
    pub fn from_layout(layout: Layout) -> Self {
        let options = Options::new(layout.size(), layout.mines(), "").with_first_click(FirstClick::Random);
        Self::start(options, Some(Dealt { layout, certificate: None }))
    }

    /// A puzzle, with its given cells open. A move that is not certainly safe is a [slip](super::Ruling::Unproven).
    pub fn from_puzzle(puzzle: Puzzle) -> Self {
        let mut game = Self::from_layout(puzzle.layout().clone());
        let outcome = game.field.open(puzzle.layout(), puzzle.opened());
        game.settle(outcome);
        Self { puzzle: Some(puzzle), ..game }
    }

    pub(super) fn start(options: Options, dealt: Option<Dealt>) -> Self {
        Self {
            field: Field::new(options.size),
            question_marks: options.question_marks,
            options,
            dealt,
            puzzle: None,
            moves: Vec::new(),
            annotations: Vec::new(),
            redraws: Redraws::default(),
            aids: Vec::new(),
            status: Status::Ready,
            clicks: Clicks::default(),
            uncounted: 0,
            right_flags: 0,
        }
    }

    /// Hands in a layout that was dealt elsewhere, such as on another thread.
    ///
    /// # Errors
    ///
    /// [`DealError::WrongLayout`] if the game has its mines, or these are of another size or count.
    pub fn accept(&mut self, dealt: Dealt) -> Result<(), DealError> {
        let fits = dealt.layout.size() == self.size() && dealt.layout.mines() == self.options.mines;
        if self.dealt.is_some() || !fits {
            return Err(DealError::WrongLayout);
        }
        self.right_flags = self.field.right_flags(&dealt.layout);
        self.dealt = Some(dealt);
        Ok(())
    }

    /// Opens the cell in column `x` and row `y`, at time `ms`.
    ///
    /// # Errors
    ///
    /// As [`Game::play`].
    pub fn reveal(&mut self, x: usize, y: usize, ms: u64) -> Result<Outcome, DealError> {
        self.play_at(Action::Reveal, x, y, ms)
    }

    /// Plants a flag, or steps it on to a question mark or to nothing.
    ///
    /// # Errors
    ///
    /// As [`Game::play`].
    pub fn flag(&mut self, x: usize, y: usize, ms: u64) -> Result<Outcome, DealError> {
        self.play_at(Action::Flag, x, y, ms)
    }

    /// Takes a flag or question mark away.
    ///
    /// # Errors
    ///
    /// As [`Game::play`].
    pub fn unflag(&mut self, x: usize, y: usize, ms: u64) -> Result<Outcome, DealError> {
        self.play_at(Action::Unflag, x, y, ms)
    }

    /// Opens the neighbours of a number that has all its flags.
    ///
    /// # Errors
    ///
    /// As [`Game::play`].
    pub fn chord(&mut self, x: usize, y: usize, ms: u64) -> Result<Outcome, DealError> {
        self.play_at(Action::Chord, x, y, ms)
    }

    fn play_at(&mut self, action: Action, x: usize, y: usize, ms: u64) -> Result<Outcome, DealError> {
        self.play(Click::on(action, self.size().cell(x, y)?), ms)
    }

    /// Makes a move and records it, even if it changes nothing. An error leaves the game as it was.
    ///
    /// A time before that of the last move counts as that of the last move. Under fair rules, [`Game::ruling`] then
    /// says what they made of it.
    ///
    /// # Errors
    ///
    /// If the cell is off the board, or the move needs a deal or a ruling that cannot be had.
    pub fn play(&mut self, click: Click, ms: u64) -> Result<Outcome, DealError> {
        self.play_decided(click, &self.decide(click)?, ms)
    }

    /// The first cell, if this click would have the mines dealt.
    pub fn deals_at(&self, click: Click) -> Option<Cell> {
        click.cell.filter(|_| self.dealt.is_none() && !self.targets(click).is_empty())
    }

    /// The cells that a click would open directly, before any flood.
    pub fn targets(&self, click: Click) -> Vec<Cell> {
        let cell = click.cell.filter(|&cell| cell < self.size().cells() && !self.status.is_over());
        cell.and_then(|cell| self.targets_on(click.action, cell).ok()).unwrap_or_default()
    }

    fn targets_on(&self, action: Action, cell: Cell) -> Result<Vec<Cell>, Reason> {
        match action {
            Action::Reveal => self.field.reveal_targets(cell),
            Action::Chord => self.field.chord_targets(cell),
            _ => Err(Reason::NothingToOpen),
        }
    }

    /// Plays a click on the mines as they lie.
    pub(crate) fn record(&mut self, click: Click, ms: u64, annotation: Annotation) -> Outcome {
        if self.status.is_over() {
            return Outcome::Nothing(Reason::GameOver);
        }
        let applied = if annotation.is_slip() { Err(Reason::NothingToOpen) } else { self.apply(click) };
        let outcome = applied.unwrap_or_else(Outcome::Nothing);
        self.moves.push(Move { click, ms: ms.max(self.last_ms()), outcome });
        self.annotations.push(annotation);
        if !annotation.is_automatic {
            self.clicks.count(click);
        }
        self.settle(outcome);
        // The ranking sites' rule: before the start, clicks count only while a flag stands.
        if self.status == Status::Ready && self.field.flags == 0 {
            (self.clicks, self.uncounted) = (Clicks::default(), self.moves.len());
        }
        outcome
    }

    fn apply(&mut self, click: Click) -> Result<Outcome, Reason> {
        if click.action == Action::SwitchQuestionMarks {
            self.question_marks = !self.question_marks;
            return Ok(Outcome::Switched);
        }
        let cell = click.cell.ok_or(Reason::OffBoard)?;
        if matches!(click.action, Action::Flag | Action::Unflag) {
            return Ok(self.mark(click.action, cell));
        }
        let targets = self.targets_on(click.action, cell)?;
        let dealt = self.dealt.as_ref().ok_or(Reason::NothingToOpen)?;
        Ok(self.field.open(&dealt.layout, &targets))
    }

    fn mark(&mut self, action: Action, cell: Cell) -> Outcome {
        let flags_before = self.field.flags;
        let outcome = match action {
            Action::Flag => self.field.cycle_mark(cell, self.question_marks),
            _ => self.field.clear_mark(cell),
        };
        if self.layout().is_some_and(|layout| layout.is_mine(cell)) {
            self.right_flags = self.right_flags + self.field.flags - flags_before;
        }
        outcome
    }

    fn settle(&mut self, outcome: Outcome) {
        let Some(Dealt { layout, .. }) = &self.dealt else { return };
        if let Outcome::Exploded(_) = outcome {
            self.status = Status::Lost;
            self.field.show_loss(layout);
        } else if self.field.opened > 0 {
            let cleared = self.field.opened + layout.mines() == layout.size().cells();
            let flagged = self.field.flags == layout.mines() && self.right_flags == layout.mines();
            self.status = Status::Playing;
            if cleared || (self.options.win_by_flags && flagged) {
                self.status = Status::Won;
                self.right_flags = layout.mines();
                self.field.show_win(layout);
            }
        }
    }

    /// The same game without its seed, which the layout makes needless: the form to share. Under fair rules it
    /// stays, since the draws depend on it.
    #[must_use]
    pub fn without_seed(mut self) -> Self {
        if self.dealt.is_some() && self.options.fairness == Fairness::Off {
            self.options.seed.clear();
        }
        self
    }

    /// For a game without moves, which is not won by flags. A promise that its mines leave no room for is not taken.
    #[cfg(feature = "analysis")]
    pub(crate) fn with_rules(self, first_click: Option<FirstClick>, fairness: Fairness) -> Self {
        let has_room = |rule: &FirstClick| self.options.mines <= rule.max_mines(self.size());
        let first_click = first_click.filter(has_room).unwrap_or(self.options.first_click);
        Self { options: self.options.with_first_click(first_click).with_fairness(fairness), ..self }
    }

    /// The options that the game began with.
    pub fn options(&self) -> &Options {
        &self.options
    }

    /// The puzzle that this game is an attempt at.
    pub fn puzzle(&self) -> Option<&Puzzle> {
        self.puzzle.as_ref()
    }

    /// The board's size.
    pub fn size(&self) -> Size {
        self.options.size
    }

    /// Where the mines are, once dealt. Fair rules may yet move those that no number has shown.
    pub fn layout(&self) -> Option<&Layout> {
        self.dealt.as_ref().map(|dealt| &dealt.layout)
    }

    /// How the board was made and how hard it is, if it was dealt to need no guess.
    pub fn certificate(&self) -> Option<Certificate> {
        self.dealt.as_ref()?.certificate
    }

    /// Every move so far.
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// What else is known of each of [`Game::moves`].
    pub fn annotations(&self) -> &[Annotation] {
        &self.annotations
    }

    /// How far the game has come.
    pub fn status(&self) -> Status {
        self.status
    }

    /// How each cell is drawn, by index.
    pub fn tiles(&self) -> &[Tile] {
        &self.field.tiles
    }

    /// What the player sees, for the solver.
    pub fn position(&self) -> Position {
        let seen = self.tiles().iter().map(|tile| tile.seen()).collect();
        Position::from_checked(self.size(), self.options.mines, seen)
    }

    /// The nearest number after `from` (or before it) that still touches a cell neither opened nor flagged.
    /// The search wraps around the board.
    pub fn next_unresolved(&self, from: Cell, backwards: bool) -> Option<Cell> {
        let (size, tiles) = (self.size(), self.tiles());
        size.cells_after(size.check(from).ok()?, backwards).find(|&cell| {
            tiles[cell].number().is_some() && size.neighbours(cell).any(|near| tiles[near].can_open())
        })
    }

    /// Whether question marks are on now.
    pub fn question_marks(&self) -> bool {
        self.question_marks
    }

    /// How many safe cells are open.
    pub fn opened(&self) -> usize {
        self.field.opened
    }

    /// How many flags stand.
    pub fn flags(&self) -> usize {
        self.field.flags
    }

    /// Whether a flag was ever planted, by the player or an aid. As with [`Game::clicks`], flags that were all taken back
    /// before the start do not count.
    pub fn has_placed_flag(&self) -> bool {
        self.counted_moves().any(|(made, _)| made.outcome == Outcome::Flagged)
    }

    /// The moves that the figures go by, each with what else is known of it.
    pub(crate) fn counted_moves(&self) -> impl Iterator<Item = (&Move, &Annotation)> {
        self.moves.iter().zip(&self.annotations).skip(self.uncounted)
    }

    /// Mines less flags; it can be negative.
    pub fn mines_left(&self) -> isize {
        self.options.mines as isize - self.field.flags as isize
    }

    /// How many flags stand on mines. It is a secret until the game is over.
    pub fn right_flags(&self) -> Option<usize> {
        self.status.is_over().then_some(self.right_flags)
    }

    /// The clicks so far.
    pub fn clicks(&self) -> Clicks {
        self.clicks
    }

    /// The move that opened the first cell.
    pub fn first_reveal(&self) -> Option<&Move> {
        self.moves.iter().find(|made| matches!(made.outcome, Outcome::Opened(_) | Outcome::Exploded(_)))
    }

    /// The time of the last move, on the caller's clock.
    pub fn last_ms(&self) -> u64 {
        self.moves.last().map_or(0, |made| made.ms)
    }

    /// When the clock started: at the first opened cell or, in a puzzle, at the first move of any kind.
    pub fn start_ms(&self) -> Option<u64> {
        if self.puzzle.is_some() { self.moves.first() } else { self.first_reveal() }.map(|first| first.ms)
    }

    /// Milliseconds from the start to the last move.
    pub fn time_ms(&self) -> u64 {
        self.start_ms().map_or(0, |start| self.last_ms() - start)
    }

    /// The board's 3BV and how much of it is solved, once dealt.
    pub fn figures(&self) -> Option<Figures> {
        Some(Figures::measure(self.layout()?, &|cell| self.tiles()[cell].number().is_some()))
    }
}
