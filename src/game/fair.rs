//! Playing under fair rules. Deciding on a guess takes the solver; checking a decision and playing it does not.

use super::redraws::Redraw;
use super::{Action, Annotation, Click, Game, Outcome};
use crate::board::{Cell, Layout};
use crate::deal::{DealError, Fairness, FirstClick, deal};
use crate::names::variant_name;
use serde::Serialize;

/// What fair rules, or those of a puzzle, made of a guess.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Ruling {
    /// It was forced, and so it was safe.
    Spared,
    /// It was needless under [`Fairness::Strict`], and so it lost.
    Punished,
    /// The position was too complex to count, so the move was played on the mines as they lay.
    Unjudged,
    /// A slip: it was not certainly safe, and in a puzzle such a move opens nothing.
    Unproven,
}

impl Ruling {
    /// Every ruling.
    pub const ALL: &[Self] = &[Self::Spared, Self::Punished, Self::Unjudged, Self::Unproven];

    /// A name such as `"spared"`. It never changes between releases.
    pub fn code(self) -> &'static str {
        variant_name(self)
    }
}

/// How a move is to be played. The default leaves it to the mines as they lie.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Decision {
    /// `None` for a move that is certain, or left to luck.
    pub ruling: Option<Ruling>,
    /// The mines drawn again, where they disagreed with the ruling.
    pub layout: Option<Layout>,
}

impl Game {
    /// Whether this click takes the solver: the rules are fair or a puzzle's, and single numbers do not settle it.
    pub fn needs_ruling(&self, click: Click) -> bool {
        if self.options().fairness == Fairness::Off && self.puzzle().is_none() {
            return false;
        }
        let targets = self.targets(click);
        if self.opened() == 0 && self.puzzle().is_none() {
            let is_unprotected = self.options().first_click == FirstClick::Random;
            return targets
                .iter()
                .any(|&cell| self.layout().map_or(is_unprotected, |layout| layout.is_mine(cell)));
        }
        !targets.iter().all(|&cell| self.field.is_plainly_safe(cell))
            && !targets.iter().any(|&cell| self.field.is_plainly_mine(cell))
    }

    /// What the rules make of a click. It changes nothing, so it can be worked out on another thread.
    ///
    /// # Errors
    ///
    /// [`DealError::NoSolver`] if the click [needs a ruling](Self::needs_ruling) and the build has no solver.
    pub fn decide(&self, click: Click) -> Result<Decision, DealError> {
        if self.needs_ruling(click) {
            #[cfg(feature = "analysis")]
            return super::referee::decide(self, click);
            #[cfg(not(feature = "analysis"))]
            return Err(DealError::NoSolver);
        }
        if self.puzzle().is_some() {
            let is_slip = self.targets(click).iter().any(|&cell| self.field.is_plainly_mine(cell));
            return Ok(Decision { ruling: is_slip.then_some(Ruling::Unproven), layout: None });
        }
        // An unprotected first click is a forced guess, also where it happens to be safe.
        let options = self.options();
        let is_blind = options.fairness != Fairness::Off && options.first_click == FirstClick::Random;
        let is_guess = is_blind && options.mines > 0 && self.opened() == 0 && !self.targets(click).is_empty();
        Ok(Decision { ruling: is_guess.then_some(Ruling::Spared), layout: None })
    }

    /// Makes a move as [`Game::decide`] said, here or on a copy of this game. An error leaves the game as it was.
    ///
    /// # Errors
    ///
    /// Those of [`Game::play`], and [`DealError::WrongDecision`] if the decision would make a number untrue, or is
    /// not one that these rules could give for this click.
    pub fn play_decided(&mut self, click: Click, decision: &Decision, ms: u64) -> Result<Outcome, DealError> {
        if let Some(cell) = click.cell {
            self.size().check(cell)?;
        }
        let dealt = self.deals_at(click).map(|first| deal(self.options(), first)).transpose()?;
        let present = dealt.as_ref().map(|dealt| &dealt.layout).or(self.layout());
        let moved = match (&decision.layout, present) {
            (None, _) => Vec::new(),
            (Some(drawn), Some(present)) if drawn.size() == present.size() => (0..self.size().cells())
                .filter(|&cell| drawn.is_mine(cell) != present.is_mine(cell))
                .collect(),
            _ => return Err(DealError::WrongDecision),
        };
        if !self.allows(click, decision.ruling, &moved, present) {
            return Err(DealError::WrongDecision);
        }
        if let Some(dealt) = dealt {
            self.accept(dealt)?;
        }
        self.move_mines(moved);
        Ok(self.record(click, ms, Annotation { ruling: decision.ruling, is_automatic: false }))
    }

    /// Whether a click could get this ruling, with the mines of `layout` changed in the ascending cells `moved`.
    pub(super) fn allows(
        &self,
        click: Click,
        ruling: Option<Ruling>,
        moved: &[Cell],
        layout: Option<&Layout>,
    ) -> bool {
        let (Some(ruling), Some(layout)) = (ruling, layout) else {
            return ruling.is_none() && moved.is_empty();
        };
        if self.puzzle().is_some() {
            let opens = matches!(click.action, Action::Reveal | Action::Chord);
            return opens && moved.is_empty() && matches!(ruling, Ruling::Unproven | Ruling::Unjudged);
        }
        let (size, fairness, targets) = (self.size(), self.options().fairness, self.targets(click));
        let is_moved = |cell: Cell| moved.binary_search(&cell).is_ok();
        let hits = targets.iter().any(|&cell| layout.is_mine(cell) != is_moved(cell));
        let is_kept_to = match ruling {
            Ruling::Spared => !hits,
            Ruling::Punished => hits && fairness == Fairness::Strict,
            Ruling::Unjudged => moved.is_empty(),
            Ruling::Unproven => false,
        };
        let gain = |cell: Cell| if layout.is_mine(cell) { -1 } else { 1 };
        let is_open = |cell: Cell| self.tiles()[cell].number().is_some();
        let stays_true =
            |number| size.neighbours(number).filter(|&near| is_moved(near)).map(gain).sum::<isize>() == 0;
        fairness != Fairness::Off
            && !targets.is_empty()
            && is_kept_to
            && moved.iter().copied().map(gain).sum::<isize>() == 0
            && moved.iter().all(|&cell| {
                !is_open(cell) && size.neighbours(cell).filter(|&near| is_open(near)).all(stays_true)
            })
    }

    /// Changes the mines for the coming move, in a way that [`Game::allows`].
    pub(super) fn move_mines(&mut self, cells: Vec<Cell>) {
        let index = self.moves().len();
        let Some(dealt) = self.dealt.as_mut().filter(|_| !cells.is_empty()) else { return };
        let right_flags = |layout: &Layout| self.field.right_flags_among(layout, &cells);
        self.right_flags -= right_flags(&dealt.layout);
        dealt.layout.toggle(&cells);
        self.right_flags += right_flags(&dealt.layout);
        self.redraws.remember(Redraw { index, cells });
    }

    /// How many moves of a puzzle were slips.
    pub fn slips(&self) -> usize {
        self.annotations().iter().filter(|noted| noted.is_slip()).count()
    }

    /// What the rules made of the last move.
    pub fn ruling(&self) -> Option<Ruling> {
        self.annotations().last()?.ruling
    }
}
