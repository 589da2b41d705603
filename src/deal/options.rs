use crate::board::{BoardError, Size};
use serde::Serialize;

/// What the first click is promised.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(rename = "Deal"))]
#[serde(rename_all = "kebab-case")]
pub enum FirstClick {
    /// Nothing: it may be a mine.
    Random,
    /// It is safe.
    Safe,
    /// It shows 0, and so opens an area.
    #[default]
    Opening,
    /// It opens an area, from which logic alone clears the board.
    NoGuess,
}

impl FirstClick {
    /// Every rule.
    pub const ALL: [Self; 4] = [Self::Random, Self::Safe, Self::Opening, Self::NoGuess];

    /// The most mines with which the promise can be kept, wherever the first click lands.
    pub fn max_mines(self, size: Size) -> usize {
        match self {
            Self::Random | Self::Safe => size.cells() - 1,
            Self::Opening | Self::NoGuess => size.cells() - 1 - size.most_neighbours(),
        }
    }
}

/// What becomes of a guess. It is forced if no cell is certainly safe, or if it is a 50/50 that nothing can settle.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Fairness {
    /// Every guess is left to luck.
    #[default]
    Off,
    /// A forced guess is safe, and a needless one is left to luck.
    Forgiving,
    /// A forced guess is safe, and a needless one loses.
    Strict,
}

impl Fairness {
    /// Every rule.
    pub const ALL: [Self; 3] = [Self::Off, Self::Forgiving, Self::Strict];
}

/// The hardest reasoning that a no-guess board needs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Grade {
    /// Single numbers.
    Easy,
    /// Pairs of numbers.
    Medium,
    /// Longer chains, or the mine count.
    Hard,
}

impl Grade {
    /// Every grade.
    pub const ALL: [Self; 3] = [Self::Easy, Self::Medium, Self::Hard];
}

/// How a no-guess board was made.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Method {
    /// Dealt again until solvable, so every solvable layout is equally likely.
    Uniform,
    /// Mines were moved where the solver was stuck.
    Repair,
}

impl Method {
    /// Every method.
    pub const ALL: [Self; 2] = [Self::Uniform, Self::Repair];
}

/// What is known of a board that was checked to need no guess.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Certificate {
    /// How it was made.
    pub method: Method,
    /// How hard it is.
    pub grade: Grade,
}

/// Everything that decides a game before its first move.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Options {
    /// The board's size.
    pub size: Size,
    /// How many mines it holds.
    pub mines: usize,
    /// Any text. With the first cell, it decides the layout.
    pub seed: String,
    /// What the first click is promised.
    pub first_click: FirstClick,
    /// The grade that a no-guess board must have; `None` takes any.
    pub grade: Option<Grade>,
    /// Whether flagging exactly the mines also wins.
    pub win_by_flags: bool,
    /// Whether a flag turns into a question mark before it clears.
    pub question_marks: bool,
    /// What becomes of a guess.
    pub fairness: Fairness,
}

impl Options {
    /// The default rules: the first click opens an area, and only opening every safe cell wins.
    pub fn new(size: Size, mines: usize, seed: impl Into<String>) -> Self {
        Self {
            size,
            mines,
            seed: seed.into(),
            first_click: FirstClick::default(),
            grade: None,
            win_by_flags: false,
            question_marks: false,
            fairness: Fairness::Off,
        }
    }

    /// The same options under another first-click rule.
    #[must_use]
    pub fn with_first_click(self, first_click: FirstClick) -> Self {
        Self { first_click, ..self }
    }

    /// The same options under another rule for guesses.
    #[must_use]
    pub fn with_fairness(self, fairness: Fairness) -> Self {
        Self { fairness, ..self }
    }

    /// Refuses more mines than the first-click rule leaves room for, and fair rules with a win by flags.
    ///
    /// # Errors
    ///
    /// [`BoardError::TooManyMines`] or [`BoardError::FairWinByFlags`].
    pub fn check(&self) -> Result<(), BoardError> {
        if self.win_by_flags && self.fairness != Fairness::Off {
            return Err(BoardError::FairWinByFlags);
        }
        let max = self.first_click.max_mines(self.size);
        if self.mines > max { Err(BoardError::TooManyMines { max }) } else { Ok(()) }
    }
}
