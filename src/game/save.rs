//! A game's record as one line of URL-safe text. `docs/formats.md` gives the layout of its bytes.

use super::{Action, Click, Game, checked_base64};
use crate::board::{Layout, Size};
use crate::deal::{Certificate, Dealt, FirstClick, Grade, Method, Options};
use crate::error::Coded;
use std::fmt;

const VERSION: &str = "1";
const MAX_LENGTH: usize = 32 << 20;
/// Four for each cell of the largest board. A move takes two bytes in a save, but 32 in memory.
const MAX_MOVES: usize = 4_000_000;

/// Why a saved game was not loaded.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum SaveError {
    /// It is cut off, altered, or no saved game at all.
    Damaged,
    /// A later release wrote it.
    TooNew,
}

impl fmt::Display for SaveError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Damaged => "the saved game is damaged or cut off",
            Self::TooNew => "the game was saved by a newer version",
        })
    }
}

impl std::error::Error for SaveError {}

impl Coded for SaveError {
    fn code(&self) -> &'static str {
        match self {
            Self::Damaged => "damaged-save",
            Self::TooNew => "newer-save",
        }
    }
}

impl Game {
    /// The whole game as text, at any stage.
    ///
    /// ```
    /// use minesweeper::{board::Size, deal::Options, game::Game};
    ///
    /// let mut game = Game::new(Options::new(Size::new(9, 9)?, 10, "seed"))?;
    /// game.reveal(4, 4, 0)?;
    /// assert_eq!(Game::load(&game.save())?, game);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn save(&self) -> String {
        let mut out = Writer(Vec::new());
        let options = self.options();
        let switches = usize::from(options.win_by_flags) | usize::from(options.question_marks) << 1;
        out.numbers(&[
            options.size.width(),
            options.size.height(),
            options.mines,
            options.first_click as usize,
        ]);
        out.numbers(&[options.grade.map_or(0, |grade| 1 + grade as usize), switches, options.seed.len()]);
        out.0.extend(options.seed.bytes());
        match (self.layout(), self.certificate()) {
            (None, _) => out.numbers(&[UNDEALT]),
            (_, None) => out.numbers(&[ORDINARY]),
            (_, Some(Certificate { method, grade })) => {
                out.numbers(&[CERTIFIED, method as usize, grade as usize])
            }
        }
        out.0.extend(self.layout().map(Layout::bitmap).unwrap_or_default());
        let mut last_ms = 0;
        for made in self.moves() {
            let place = made.click.cell.map_or(0, |cell| cell + 1);
            out.numbers(&[place << ACTION_BITS | made.click.action as usize]);
            out.number(made.ms - std::mem::replace(&mut last_ms, made.ms));
        }
        [VERSION, ".", &checked_base64::encode(out.0)].concat()
    }

    /// Reads what [`Game::save`] wrote: all of it, or an error.
    pub fn load(saved: &str) -> Result<Self, SaveError> {
        let (version, body) = saved.trim_ascii().split_once('.').ok_or(SaveError::Damaged)?;
        if saved.len() > MAX_LENGTH {
            return Err(SaveError::Damaged);
        }
        let bytes = checked_base64::decode(body).ok_or(SaveError::Damaged)?;
        match version {
            VERSION => Reader(&bytes).game().ok_or(SaveError::Damaged),
            _ if version.parse::<usize>().is_ok_and(|number| number > 1) => Err(SaveError::TooNew),
            _ => Err(SaveError::Damaged),
        }
    }
}

const UNDEALT: usize = 0;
const ORDINARY: usize = 1;
const CERTIFIED: usize = 2;
const ACTION_BITS: usize = 3;

struct Writer(Vec<u8>);

impl Writer {
    /// Seven bits a byte, low bits first (LEB128).
    fn number(&mut self, mut number: u64) {
        while number >= 0x80 {
            self.0.push(number as u8 | 0x80);
            number >>= 7;
        }
        self.0.push(number as u8);
    }

    fn numbers(&mut self, numbers: &[usize]) {
        for &number in numbers {
            self.number(number as u64);
        }
    }
}

struct Reader<'a>(&'a [u8]);

impl<'a> Reader<'a> {
    fn bytes(&mut self, count: usize) -> Option<&'a [u8]> {
        self.0.split_off(..count)
    }

    fn long(&mut self) -> Option<u64> {
        let mut number = 0;
        for shift in (0..64).step_by(7) {
            let byte = self.bytes(1)?[0];
            number |= u64::from(byte & 0x7f) << shift;
            if byte < 0x80 {
                return Some(number);
            }
        }
        None
    }

    fn number(&mut self) -> Option<usize> {
        self.long()?.try_into().ok()
    }

    fn one_of<T: Copy>(&mut self, choices: &[T]) -> Option<T> {
        choices.get(self.number()?).copied()
    }

    fn options(&mut self) -> Option<Options> {
        let mut options = Options::new(Size::new(self.number()?, self.number()?).ok()?, self.number()?, "");
        options.first_click = self.one_of(&FirstClick::ALL)?;
        options.grade = self.one_of(&[None, Some(Grade::Easy), Some(Grade::Medium), Some(Grade::Hard)])?;
        (options.win_by_flags, options.question_marks) =
            self.one_of(&[(false, false), (true, false), (false, true), (true, true)])?;
        let seed_length = self.number()?;
        options.seed = std::str::from_utf8(self.bytes(seed_length)?).ok()?.to_owned();
        Some(options)
    }

    fn game(mut self) -> Option<Game> {
        let mut game = Game::new(self.options()?).ok()?;
        let stage = self.one_of(&[UNDEALT, ORDINARY, CERTIFIED])?;
        if stage != UNDEALT {
            let certificate = match stage {
                CERTIFIED => {
                    Some(Certificate { method: self.one_of(&Method::ALL)?, grade: self.one_of(&Grade::ALL)? })
                }
                _ => None,
            };
            let layout =
                Layout::from_bitmap(game.size(), self.bytes(game.size().cells().div_ceil(8))?).ok()?;
            game.accept(Dealt { layout, certificate }).ok()?;
        }
        while !self.0.is_empty() {
            let packed = self.number()?;
            let action = *Action::ALL.get(packed % (1 << ACTION_BITS))?;
            let click = Click { action, cell: (packed >> ACTION_BITS).checked_sub(1) };
            // No game that was really played goes on after its end, or opens a cell without a layout.
            if game.status().is_over() || game.deals_at(click).is_some() || game.moves().len() == MAX_MOVES {
                return None;
            }
            game.play(click, game.last_ms().checked_add(self.long()?)?).ok()?;
        }
        Some(game)
    }
}
