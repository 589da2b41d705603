//! The button rules of classic Minesweeper, for live play and recorded games alike.

use super::{Action, Click, Game, Tile};
use crate::board::{Cell, Position, Size};
use crate::names::variant_name;
use serde::Serialize;

/// Something that the mouse did.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(rename = "MouseEventName"))]
pub enum MouseEvent {
    /// The pointer moved.
    #[serde(rename = "mv")]
    Move,
    /// The left button went down.
    #[serde(rename = "lc")]
    LeftDown,
    /// The left button came up.
    #[serde(rename = "lr")]
    LeftUp,
    /// The right button went down.
    #[serde(rename = "rc")]
    RightDown,
    /// The right button came up.
    #[serde(rename = "rr")]
    RightUp,
    /// The middle button went down.
    #[serde(rename = "mc")]
    MiddleDown,
    /// The middle button came up.
    #[serde(rename = "mr")]
    MiddleUp,
    /// The left button went down with Shift held, so its release chords.
    #[serde(rename = "sc")]
    ShiftLeftDown,
    /// Left and right are now both down.
    #[serde(rename = "cc")]
    BothDown,
}

impl MouseEvent {
    /// Every event.
    pub const ALL: [Self; 9] = {
        use MouseEvent::*;
        [Move, LeftDown, LeftUp, RightDown, RightUp, MiddleDown, MiddleUp, ShiftLeftDown, BothDown]
    };

    /// Its name in the community's notation: `mv`, `lc`, `lr`, `rc`, `rr`, `mc`, `mr`, `sc` or `cc`.
    pub fn name(self) -> &'static str {
        variant_name(self)
    }

    /// The event with this [name](Self::name).
    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|event| event.name() == name)
    }
}

/// What releasing the left button will do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum LeftPress {
    Reveal,
    Chord,
    /// It has served in a chord already, or the middle button has taken it over.
    Spent,
}

/// Turns button events into clicks, which the caller then plays.
///
/// ```
/// use minesweeper::board::{Layout, Size};
/// use minesweeper::game::{Action, Click, Game, Mouse, MouseEvent};
///
/// let game = Game::from_layout(Layout::new(Size::new(3, 1)?, [2])?);
/// let mut mouse = Mouse::default();
/// assert_eq!(mouse.handle(MouseEvent::LeftDown, Some(1), &game), None);
/// assert_eq!(mouse.handle(MouseEvent::LeftUp, Some(0), &game), Some(Click::on(Action::Reveal, 0)));
/// # Ok::<(), minesweeper::board::BoardError>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Mouse {
    /// Whether a left click on an opened cell chords.
    pub left_chords: bool,
    /// Whether the middle button overrules the others: a left press that overlaps it reveals nothing, and a right
    /// press during it flags nothing. Recorded games were played without this rule.
    pub middle_spends_left: bool,
    left: Option<LeftPress>,
    right: bool,
    middle: bool,
    /// A right press that marked nothing. It is a wasted click only if no chord follows, so it waits.
    idle: Option<Click>,
    over: Option<Cell>,
}

impl Mouse {
    /// Takes an event over `cell` (`None` off the board) and returns the click that it completes, if any.
    pub fn handle(&mut self, event: MouseEvent, cell: Option<Cell>, game: &Game) -> Option<Click> {
        self.handle_on(event, cell, game)
    }

    /// Like [`Mouse::handle`], over a position.
    pub fn handle_on_position(
        &mut self,
        event: MouseEvent,
        cell: Option<Cell>,
        position: &Position,
    ) -> Option<Click> {
        self.handle_on(event, cell, position)
    }

    fn handle_on(&mut self, event: MouseEvent, cell: Option<Cell>, board: &dyn Tiles) -> Option<Click> {
        self.over = cell;
        let click = self.change_buttons(event, board);
        if self.is_overruled() && self.left.is_some() {
            self.left = Some(LeftPress::Spent);
        }
        click
    }

    fn change_buttons(&mut self, event: MouseEvent, board: &dyn Tiles) -> Option<Click> {
        let cell = self.over;
        let click = |action| Click { action, cell };
        match event {
            MouseEvent::Move => {}
            MouseEvent::LeftDown => self.left = self.left.or(Some(LeftPress::Reveal)),
            MouseEvent::ShiftLeftDown => self.left = self.left.or(Some(LeftPress::Chord)),
            MouseEvent::BothDown => {
                self.left = self.left.or(Some(LeftPress::Reveal));
                self.right = true;
            }
            MouseEvent::MiddleDown => self.middle = true,
            MouseEvent::MiddleUp => {
                self.middle = false;
                return Some(click(Action::Chord));
            }
            MouseEvent::LeftUp => {
                let action = self.left_action(board);
                self.left.take()?;
                self.idle = None;
                return action.map(click);
            }
            MouseEvent::RightDown => {
                if std::mem::replace(&mut self.right, true) || self.left.is_some() || self.is_overruled() {
                    return None;
                }
                if cell.is_some() && !self.is_over_number(board) {
                    return Some(click(Action::Flag));
                }
                self.idle = Some(click(Action::Flag));
            }
            MouseEvent::RightUp if std::mem::take(&mut self.right) => {
                let idle = self.idle.take();
                if self.left.is_none() {
                    return idle;
                }
                self.left = Some(LeftPress::Spent);
                return Some(click(Action::Chord));
            }
            MouseEvent::RightUp => {}
        }
        None
    }

    /// The wasted right click that is still waiting for its release, for a recording that ends first.
    pub fn unfinished(&self) -> Option<Click> {
        self.idle
    }

    /// Whether the left, right and middle buttons are down.
    pub fn buttons(&self) -> [bool; 3] {
        [self.left.is_some(), self.right, self.middle]
    }

    /// Lets go of every button without a click, as when the window loses the pointer.
    pub fn reset(&mut self) {
        let Self { left_chords, middle_spends_left, .. } = *self;
        *self = Self { left_chords, middle_spends_left, ..Self::default() };
    }

    /// The cells that look pressed.
    pub fn pressed(&self, game: &Game) -> Vec<Cell> {
        if game.status().is_over() { Vec::new() } else { self.pressed_on(game) }
    }

    /// The cells of a position that look pressed.
    pub fn pressed_on_position(&self, position: &Position) -> Vec<Cell> {
        self.pressed_on(position)
    }

    fn pressed_on(&self, board: &dyn Tiles) -> Vec<Cell> {
        let Some(cell) = self.cell_on(board) else { return Vec::new() };
        let mut cells = match if self.middle { Some(Action::Chord) } else { self.left_action(board) } {
            Some(Action::Chord) => board.size().neighbours(cell).chain([cell]).collect(),
            Some(_) => vec![cell],
            None => Vec::new(),
        };
        cells.retain(|&cell| board.tile(cell).can_open());
        cells
    }

    fn left_action(&self, board: &dyn Tiles) -> Option<Action> {
        match self.left? {
            _ if self.right => Some(Action::Chord),
            LeftPress::Spent => None,
            LeftPress::Chord => Some(Action::Chord),
            LeftPress::Reveal if self.left_chords && self.is_over_number(board) => Some(Action::Chord),
            LeftPress::Reveal => Some(Action::Reveal),
        }
    }

    fn is_overruled(&self) -> bool {
        self.middle_spends_left && self.middle
    }

    fn is_over_number(&self, board: &dyn Tiles) -> bool {
        self.cell_on(board).is_some_and(|cell| board.tile(cell).number().is_some())
    }

    /// The cell under the pointer, unless the board has since been swapped for one that lacks it.
    fn cell_on(&self, board: &dyn Tiles) -> Option<Cell> {
        self.over.filter(|&cell| cell < board.size().cells())
    }
}

/// All that the buttons need to know of a board.
trait Tiles {
    fn size(&self) -> Size;
    fn tile(&self, cell: Cell) -> Tile;
}

impl Tiles for Game {
    fn size(&self) -> Size {
        self.size()
    }

    fn tile(&self, cell: Cell) -> Tile {
        self.tiles()[cell]
    }
}

impl Tiles for Position {
    fn size(&self) -> Size {
        self.size()
    }

    fn tile(&self, cell: Cell) -> Tile {
        self.seen()[cell].into()
    }
}
