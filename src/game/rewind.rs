//! Going back in a game, which is playing fewer of its moves.

use super::{Action, Annotation, Click, Game, Ruling};
use crate::deal::Dealt;

impl Game {
    /// The game as it stood after its first `moves` moves, with the mines as they lay then.
    #[must_use]
    pub fn rewound(&self, moves: usize) -> Self {
        let mut dealt = self.dealt.clone();
        let redraws = dealt.as_mut().map(|dealt| self.redraws.take_back(&mut dealt.layout, moves));
        let aids = self.aids.iter().copied().filter(|&(_, since)| since <= moves).collect();
        Self { redraws: redraws.unwrap_or_default(), aids, ..self.replayed(dealt, moves) }
    }

    /// The same board to play again, with the mines as they lie now. A no-guess board stays as it was dealt, since
    /// the draw that punished a guess on it would not keep its promise.
    #[must_use]
    pub fn restarted(&self) -> Self {
        let mut dealt = self.dealt.clone();
        if let Some(Dealt { layout, certificate: Some(_) }) = &mut dealt
            && self.ruling() == Some(Ruling::Punished)
        {
            self.redraws.take_back(layout, self.moves.len() - 1);
        }
        self.replayed(dealt, 0)
    }

    /// The game after its first `moves` moves on its last layout, on which all the others can be recorded too.
    #[cfg(feature = "analysis")]
    pub(crate) fn on_last_layout(&self, moves: usize) -> Self {
        self.replayed(self.dealt.clone(), moves)
    }

    fn replayed(&self, dealt: Option<Dealt>, moves: usize) -> Self {
        let mut game = match &self.puzzle {
            Some(puzzle) => Self::from_puzzle(puzzle.clone()),
            None => Self::start(self.options.clone(), dealt),
        };
        for (earlier, &annotation) in self.moves.iter().zip(&self.annotations).take(moves) {
            game.record(earlier.click, earlier.ms, annotation);
        }
        game
    }

    /// Takes back the last move that changed the board, but no slip. Returns whether there was one.
    pub fn undo(&mut self) -> bool {
        let Some(last) = self.moves.iter().rposition(|made| made.outcome.changed_board()) else {
            return false;
        };
        let rewound = self.rewound(last);
        let Self { question_marks, moves, annotations, .. } = std::mem::replace(self, rewound);
        for (slip, annotation) in
            moves.iter().zip(annotations).skip(last).filter(|(_, noted)| noted.is_slip())
        {
            self.record(slip.click, slip.ms, annotation);
        }
        // A setting that was changed since then stays as the player left it.
        if self.question_marks != question_marks {
            self.record(Click { action: Action::SwitchQuestionMarks, cell: None }, 0, Annotation::default());
        }
        true
    }
}
