//! The verdict on one move, from what the player could see before it.

use super::{ReviewedMove, Verdict};
use crate::board::{Cell, Position, Seen};
use crate::game::{Game, Move, Outcome};
use crate::solver::{Odds, Proof, Search, Work, best_move, is_best_guess, probabilities};

/// The work that a review may spend on whole boards, in the proof search's steps.
const BUDGET: u64 = 1_000_000_000;
/// Proofs from nearby numbers are cheap on any board, so they go on for longer.
const NEARBY_BUDGET: u64 = 2 * BUDGET;
/// The solver does not say what a call took, so each is charged a generous guess: so much for each cell of the
/// board when it counts, and a flat sum when it gives up or looks for the best guess.
const COUNT_A_CELL: u64 = 30;
const GIVING_UP: u64 = 200_000_000;
const BEST_GUESS: u64 = 10_000_000;
/// What a search takes before it counts any steps.
const A_SEARCH: u64 = 2000;

/// Follows a game move by move.
pub(super) struct Judge {
    game: Game,
    /// Kept in step with `game`, since reading it afresh would cost a scan of the board at every move.
    position: Position,
    /// The odds of `position` once asked for, and within that `None` if there are none to be had.
    odds: Option<Option<Odds>>,
    work: Work,
}

impl Judge {
    /// A judge who stands before the move `index` of `game`.
    pub fn before(game: &Game, index: usize) -> Self {
        let game = game.rewound(index);
        Self { position: game.position(), game, odds: None, work: Work::default() }
    }

    /// Judges the next move of the record, and makes it. The times are left at 0.
    pub fn judge(&mut self, made: &Move) -> Option<ReviewedMove> {
        let (index, targets) = (self.game.moves().len(), self.game.targets(made.click));
        let mut judged = made.click.cell.filter(|_| made.outcome.changed_board()).map(|cell| ReviewedMove {
            index,
            ms: 0,
            think_ms: 0,
            action: made.click.action,
            cell,
            verdict: Verdict::Mark,
            subject: targets.first().copied().unwrap_or(cell),
            risk: None,
            is_best_guess: None,
            pattern: None,
            better: None,
            better_risk: None,
            opened: self.game.opened() + made.outcome.opened(),
            exploded: matches!(made.outcome, Outcome::Exploded(_)),
        });
        if let Some(judged) = &mut judged {
            if targets.is_empty() {
                if made.outcome == Outcome::Flagged && self.game.opened() > 0 {
                    self.judge_flag(judged);
                }
            } else if self.game.opened() == 0 {
                judged.verdict = Verdict::First;
            } else if self.judge_opening(judged, &targets).is_none() {
                judged.verdict = Verdict::Unjudged;
            }
        }
        // A recorded move was played once already, so it cannot fail.
        let _ = self.game.play(made.click, made.ms);
        self.catch_up(made.click.cell, targets);
        judged
    }

    fn catch_up(&mut self, clicked: Option<Cell>, mut opened: Vec<Cell>) {
        let tiles = self.game.tiles();
        while let Some(cell) = opened.pop() {
            if let (None, Some(number)) = (self.position.number(cell), tiles[cell].number()) {
                self.position.set(cell, Seen::Number(number));
                self.odds = None;
                if number == 0 {
                    opened.extend(self.game.size().neighbours(cell));
                }
            }
        }
        if let Some(cell) = clicked {
            self.position.set(cell, tiles[cell].seen());
        }
    }

    fn judge_flag(&mut self, judged: &mut ReviewedMove) {
        let cell = judged.cell;
        let mut proof = self.prove_nearby(cell);
        // A flag on a mine cannot be provably wrong, which spares counting for nearly every flag.
        if proof.is_none() && self.game.layout().is_some_and(|layout| !layout.is_mine(cell)) {
            match self.odds().map(|odds| odds.is_safe(cell)) {
                None => judged.verdict = Verdict::Unjudged,
                Some(true) => (judged.verdict, proof) = (Verdict::Mistake, self.prove(Some(cell), cell)),
                Some(false) => {}
            }
        }
        if proof.as_ref().is_some_and(|proof| !proof.is_mine) {
            judged.verdict = Verdict::Mistake;
        }
        judged.pattern = proof.map(|proof| proof.pattern);
    }

    /// `None` if the position is too complex to judge.
    fn judge_opening(&mut self, judged: &mut ReviewedMove, targets: &[Cell]) -> Option<()> {
        // The riskiest cell decides the verdict; among cells that are all certain, the hardest.
        let (mut worst, mut unknown) = ((-1.0, None), false);
        for &cell in targets {
            let mut proof = self.prove_nearby(cell);
            let certain = proof.as_ref().map(|proof| f64::from(u8::from(proof.is_mine)));
            let Some(risk) = certain.or_else(|| self.odds()?.chance(cell)) else {
                unknown = true;
                continue;
            };
            if proof.is_none() && (risk == 0.0 || risk == 1.0) {
                proof = self.prove(Some(cell), cell);
            }
            let own = (risk, proof.map(|proof| proof.pattern));
            if own > worst {
                (worst, judged.subject) = (own, cell);
            }
        }
        let (mut risk, pattern) = worst;
        if risk == 0.0 && !unknown {
            (judged.verdict, judged.risk, judged.pattern) = (Verdict::Proven, Some(0.0), pattern);
            return Some(());
        }
        self.odds();
        judged.better = self.prove(None, judged.cell).map(|proof| proof.cell);
        judged.better = judged.better.or_else(|| self.odds()?.safe_cells().next());
        judged.better_risk = judged.better.map(|_| 0.0);
        if risk < 1.0 {
            if unknown {
                return None;
            }
            // A chord is safe only if every flag that it counts on is right.
            for near in self.game.size().neighbours(judged.cell).filter(|_| targets.len() > 1) {
                if self.position.seen()[near] == Seen::Flag {
                    risk = risk.max(1.0 - self.odds()?.chance(near)?);
                }
            }
        }
        (judged.risk, judged.pattern) = (Some(risk), pattern);
        judged.verdict = match judged.better {
            _ if risk == 1.0 => Verdict::Mistake,
            Some(_) => Verdict::NeedlessGuess,
            None => Verdict::ForcedGuess,
        };
        if judged.better.is_none() {
            self.compare_with_best(judged);
        }
        (judged.verdict != Verdict::ForcedGuess || judged.is_best_guess.is_some()).then_some(())
    }

    fn compare_with_best(&mut self, judged: &mut ReviewedMove) -> Option<()> {
        let own_risk = self.odds()?.chance(judged.subject)?;
        self.charge(BEST_GUESS + 4 * COUNT_A_CELL * self.game.size().cells() as u64)?;
        if judged.verdict == Verdict::ForcedGuess {
            // A chord may risk more than its riskiest cell does.
            let risks_no_more = judged.risk? <= own_risk + super::SAME_RISK;
            judged.is_best_guess = Some(risks_no_more && is_best_guess(&self.position, judged.subject).ok()?);
        }
        if judged.is_best_guess != Some(true) {
            let best = best_move(&self.position).ok()?;
            (judged.better, judged.better_risk) = (Some(best.cell), Some(best.risk));
        }
        Some(())
    }

    /// The flags that a chord on `cell` counts on, and that stand on no mine.
    pub fn wrong_flags_around(&self, cell: Cell) -> Vec<Cell> {
        let is_wrong = |&near: &Cell| {
            self.position.seen()[near] == Seen::Flag
                && self.game.layout().is_some_and(|mines| !mines.is_mine(near))
        };
        self.game.size().neighbours(cell).filter(is_wrong).collect()
    }

    fn odds(&mut self) -> Option<&Odds> {
        if self.odds.is_none() {
            self.charge(COUNT_A_CELL * self.game.size().cells() as u64)?;
            let odds = probabilities(&self.position).ok();
            self.work.spent += if odds.is_none() { GIVING_UP } else { 0 };
            self.odds = Some(odds);
        }
        self.odds.as_ref()?.as_ref()
    }

    /// `None` if the budget was used up before.
    fn charge(&mut self, steps: u64) -> Option<()> {
        (self.work.spent < BUDGET).then(|| self.work.spent += steps)
    }

    fn search(&mut self, target: Option<Cell>, near: Cell, budget: u64) -> Option<Search<'_>> {
        self.work.spent += A_SEARCH;
        let odds = self.odds.as_ref().and_then(Option::as_ref);
        (self.work.spent < budget).then_some(Search {
            position: &self.position,
            odds,
            target,
            near,
            work: &mut self.work,
        })
    }

    fn prove_nearby(&mut self, cell: Cell) -> Option<Proof> {
        self.search(Some(cell), cell, NEARBY_BUDGET)?.run_nearby()
    }

    fn prove(&mut self, target: Option<Cell>, near: Cell) -> Option<Proof> {
        self.search(target, near, BUDGET)?.run()
    }
}
