//! What a move did.

use crate::game::{self, Game, Ruling, Status};
use serde::Serialize;
use tsify::Tsify;

/// What a move did. `reason` says why, when `kind` is 'nothing'.
#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct Outcome {
    kind: OutcomeKind,
    reason: Option<Reason>,
    opened: usize,
    status: Status,
    #[tsify(type = "Exclude<Ruling, 'unproven'> | null")]
    ruling: Option<Ruling>,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "kebab-case")]
enum OutcomeKind {
    Opened,
    Exploded,
    Flagged,
    Questioned,
    Unflagged,
    Switched,
    Nothing,
}

/// Why a move did nothing. 'unproven' is a puzzle's slip.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "kebab-case")]
enum Reason {
    AlreadyOpen,
    Flagged,
    FlagsMismatch,
    NotOpen,
    NothingToOpen,
    NotFlagged,
    OffBoard,
    GameOver,
    Unproven,
}

impl Outcome {
    /// Of the move that has just been made in `game`.
    pub fn of(outcome: game::Outcome, game: &Game) -> Self {
        let is_slip = game.ruling() == Some(Ruling::Unproven);
        let (kind, reason) = match outcome {
            game::Outcome::Opened(_) => (OutcomeKind::Opened, None),
            game::Outcome::Exploded(_) => (OutcomeKind::Exploded, None),
            game::Outcome::Flagged => (OutcomeKind::Flagged, None),
            game::Outcome::Questioned => (OutcomeKind::Questioned, None),
            game::Outcome::Unflagged => (OutcomeKind::Unflagged, None),
            game::Outcome::Switched => (OutcomeKind::Switched, None),
            game::Outcome::Nothing(_) if is_slip => (OutcomeKind::Nothing, Some(Reason::Unproven)),
            game::Outcome::Nothing(reason) => (OutcomeKind::Nothing, Some(reason.into())),
        };
        let ruling = game.ruling().filter(|_| outcome.changed_board());
        Self { kind, reason, opened: outcome.opened(), status: game.status(), ruling }
    }
}

impl From<game::Reason> for Reason {
    fn from(reason: game::Reason) -> Self {
        match reason {
            game::Reason::AlreadyOpen => Self::AlreadyOpen,
            game::Reason::Flagged => Self::Flagged,
            game::Reason::FlagsMismatch => Self::FlagsMismatch,
            game::Reason::NotOpen => Self::NotOpen,
            game::Reason::NothingToOpen => Self::NothingToOpen,
            game::Reason::NotFlagged => Self::NotFlagged,
            game::Reason::OffBoard => Self::OffBoard,
            game::Reason::GameOver => Self::GameOver,
        }
    }
}
