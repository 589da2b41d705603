//! The conditions that a game was played under, and the two ways in which a file says them: its format's mode, and keys
//! of our own for all that one mode cannot hold.

use super::text::{self, is_any};
use super::{Details, FileError};
use crate::deal::{Fairness, FirstClick};
use crate::game::Game;
use std::ops::RangeInclusive;

/// The modes of EVF. RMV 2 has the same, and RMV 1 those up to 3.
mod mode {
    use std::ops::RangeInclusive;

    pub const STANDARD: usize = 0;
    pub const UPK: usize = 1;
    pub const CHEAT: usize = 2;
    pub const OPENING: usize = 4;
    pub const NO_GUESS: usize = 5;
    pub const STRICT_NO_GUESS: usize = 6;
    pub const STRICT: usize = 7;
    pub const FORGIVING: usize = 8;
    /// Any guess that could be safe is made safe, on a no-guess board and on any.
    pub const GUESSABLE_NO_GUESS: usize = 9;
    pub const GUESSABLE: usize = 10;
    /// Chords or flags are made for the player.
    pub const RECURSIVE: RangeInclusive<usize> = 11..=16;
}

#[derive(Clone, Default)]
pub struct Conditions {
    pub assisted: bool,
    pub known_board: bool,
    /// A file holds the last layout of a fair game, on which every move is played as it lies.
    pub fairness: Fairness,
    /// `None` where the file does not say.
    pub first_click: Option<FirstClick>,
    pub bbbv_range: Option<RangeInclusive<usize>>,
}

impl Conditions {
    pub fn of(game: &Game, details: &Details) -> Self {
        Self {
            assisted: details.assisted || game.aids().next().is_some(),
            known_board: details.known_board,
            fairness: game.options().fairness,
            first_click: Some(game.options().first_click).filter(|&rule| rule != FirstClick::Random),
            bbbv_range: details.bbbv_range.clone(),
        }
    }

    pub fn from_mode(mode: usize) -> Result<Self, FileError> {
        use mode::*;
        if RECURSIVE.contains(&mode) {
            return Err(FileError::UnsupportedRules);
        }
        Ok(Self {
            assisted: matches!(mode, CHEAT | GUESSABLE_NO_GUESS | GUESSABLE),
            known_board: mode == UPK,
            fairness: match mode {
                STRICT_NO_GUESS | STRICT => Fairness::Strict,
                FORGIVING => Fairness::Forgiving,
                _ => Fairness::Off,
            },
            first_click: match mode {
                OPENING => Some(FirstClick::Opening),
                NO_GUESS | STRICT_NO_GUESS | GUESSABLE_NO_GUESS => Some(FirstClick::NoGuess),
                _ => None,
            },
            bbbv_range: None,
        })
    }

    /// For an EVF of ours without keys. The releases that wrote those gave Strict and Forgiving the modes 9 and 10, and
    /// cleared the "fair" bit for help alone.
    pub fn from_released_mode(mode: usize, is_fair: bool) -> Result<Self, FileError> {
        let meant = match mode {
            9 => mode::STRICT,
            10 => mode::FORGIVING,
            _ => mode,
        };
        Ok(Self { assisted: !is_fair, ..Self::from_mode(meant)? })
    }

    pub fn mode(&self) -> usize {
        match (self.fairness, self.first_click) {
            _ if self.known_board => mode::UPK,
            (Fairness::Forgiving, _) => mode::FORGIVING,
            (Fairness::Strict, Some(FirstClick::NoGuess)) => mode::STRICT_NO_GUESS,
            (Fairness::Strict, _) => mode::STRICT,
            (Fairness::Off, Some(FirstClick::NoGuess)) => mode::NO_GUESS,
            (Fairness::Off, Some(FirstClick::Opening)) => mode::OPENING,
            (Fairness::Off, _) => mode::STANDARD,
        }
    }

    /// Our own keys, each with its value, for whatever is not plain.
    pub fn keys(&self) -> impl Iterator<Item = (&'static str, String)> {
        let fairness = Some(self.fairness).filter(|&fairness| fairness != Fairness::Off);
        let range = self.bbbv_range.as_ref().map(|range| format!("{}-{}", range.start(), range.end()));
        [
            ("Assisted", self.assisted.then(|| "On".into())),
            ("Fairness", fairness.map(|fairness| fairness_name(fairness).into())),
            ("FirstClick", self.first_click.map(|rule| first_click_name(rule).into())),
            ("BBBVRange", range),
        ]
        .into_iter()
        .filter_map(|(key, value)| Some((key, value?)))
    }

    /// Takes one of [`Self::keys`], and passes over any other key.
    pub fn take(&mut self, key: &[u8], value: &[u8]) -> Result<(), FileError> {
        if is_any(key, "Assisted") {
            self.assisted |= text::is_on(value);
        } else if is_any(key, "Fairness") {
            let named = Fairness::ALL.into_iter().find(|&fairness| is_any(value, fairness_name(fairness)));
            self.fairness = named.ok_or(FileError::UnsupportedRules)?;
        } else if is_any(key, "FirstClick") {
            self.first_click =
                FirstClick::ALL.into_iter().find(|&rule| is_any(value, first_click_name(rule)));
        } else if is_any(key, "BBBVRange") {
            self.bbbv_range = Some(read_range(value).ok_or(FileError::Damaged)?);
        }
        Ok(())
    }
}

fn read_range(value: &[u8]) -> Option<RangeInclusive<usize>> {
    let (min, max) = text::split(value, b"-")?;
    Some(text::number(min.trim_ascii())?..=text::number(max.trim_ascii())?).filter(|range| !range.is_empty())
}

fn fairness_name(fairness: Fairness) -> &'static str {
    match fairness {
        Fairness::Off => "Off",
        Fairness::Forgiving => "Forgiving",
        Fairness::Strict => "Strict",
    }
}

fn first_click_name(rule: FirstClick) -> &'static str {
    match rule {
        FirstClick::Random => "Random",
        FirstClick::Safe => "Safe",
        FirstClick::Opening => "Opening",
        FirstClick::NoGuess => "NoGuess",
    }
}
