//! The verdict on one move, from what the player could see before it.

use super::{ReviewedMove, Verdict};
use crate::board::{Cell, Position, Seen};
use crate::deal::Fairness;
use crate::game::{Annotation, Game, Move, Outcome, Ruling};
use crate::solver::{Gamble, Odds, Pattern, Proof, Reading, Search, Target, Work};
use crate::solver::{best_move, chance_of_mines, edge_over, is_best_guess, quick_probabilities};

/// The work that a review may spend on whole boards, in the proof search's steps.
const BUDGET: u64 = 1_000_000_000;
/// Proofs from nearby numbers are cheap on any board, so they go on for longer.
const NEARBY_BUDGET: u64 = 2 * BUDGET;
/// The solver does not say what a call took, so each is charged a generous guess: so much for each cell of the
/// board when it counts, and a flat sum when it gives up or looks for the best guess.
const COUNT_A_CELL: u64 = 30;
const GIVING_UP: u64 = 200_000_000;
const BEST_GUESS: u64 = 10_000_000;
/// A board of so many cells is counted even when that only serves to name a pattern.
const CHEAP_TO_COUNT: usize = 2500;
/// Risks that differ by less than this differ only by rounding.
const SAME_RISK: f64 = 1e-9;
/// What a search takes before it counts any steps.
const A_SEARCH: u64 = 2000;

/// What a proof has shown of a cell.
struct Finding {
    is_mine: bool,
    pattern: Pattern,
}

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
        let game = game.on_last_layout(index);
        Self { position: game.position(), game, odds: None, work: Work::default() }
    }

    /// Judges the next move of the record, and makes it. The times are left at 0.
    pub fn judge(&mut self, made: &Move, annotation: Annotation) -> Option<ReviewedMove> {
        let (index, targets) = (self.game.moves().len(), self.game.targets(made.click));
        let is_telling = made.outcome.changed_board() || (annotation.is_slip() && !targets.is_empty());
        let mut judged = made.click.cell.filter(|_| is_telling).map(|cell| ReviewedMove {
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
            edge: None,
            opened: self.game.opened() + made.outcome.opened(),
            exploded: matches!(made.outcome, Outcome::Exploded(_)),
            ruling: annotation.ruling,
            is_automatic: annotation.is_automatic,
        });
        if let Some(judged) = &mut judged {
            if targets.is_empty() {
                if made.outcome == Outcome::Flagged && self.game.opened() > 0 {
                    self.judge_flag(judged);
                }
            } else if self.game.opened() == 0 && self.game.puzzle().is_none() {
                judged.verdict = Verdict::First;
                // That the click was unprotected shows only when it hits a mine.
                let density = self.position.mines() as f64 / self.game.size().cells() as f64;
                judged.risk = judged.exploded.then_some(density);
            } else if judged.ruling == Some(Ruling::Unjudged)
                || self.judge_opening(judged, &targets).is_none()
            {
                judged.verdict = Verdict::Unjudged;
            }
        }
        self.game.record(made.click, made.ms, annotation);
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
                Some(true) => (judged.verdict, proof) = (Verdict::Mistake, self.prove(cell)),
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
                proof = self.prove(cell);
            }
            let own = (risk, proof.map(|proof| proof.pattern));
            if own > worst {
                (worst, judged.subject) = (own, cell);
            }
        }
        let (mut risk, mut pattern) = worst;
        if risk == 0.0 && !unknown {
            (judged.verdict, judged.risk, judged.pattern) = (Verdict::Proven, Some(0.0), pattern);
            return Some(());
        }
        self.odds();
        judged.better = self.simplest_safe_cell(judged.cell);
        judged.better = judged.better.or_else(|| self.odds()?.safe_cells().next());
        judged.better_risk = judged.better.map(|_| 0.0);
        if risk < 1.0 {
            if unknown {
                return None;
            }
            if targets.len() > 1 {
                risk = self.chord_risk(judged.cell)?;
            }
            if let Some(flag) = self.provably_wrong_flag(judged.cell).filter(|_| risk == 1.0) {
                (judged.subject, pattern) = (flag, self.prove(flag).map(|proof| proof.pattern));
            }
        }
        (judged.risk, judged.pattern) = (Some(risk), pattern);
        if risk < 1.0 && judged.ruling.is_none() {
            judged.ruling = self.infer_ruling(targets, judged.exploded);
        }
        if judged.ruling == Some(Ruling::Spared) {
            // Any forced guess is safe, so none is better than another.
            (judged.verdict, judged.is_best_guess) = (Verdict::ForcedGuess, Some(true));
            (judged.better, judged.better_risk) = (None, None);
            return Some(());
        }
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

    /// A replay file names its rules, but holds no rulings. A game with a seed was played here, and has its own.
    fn infer_ruling(&mut self, targets: &[Cell], exploded: bool) -> Option<Ruling> {
        let options = Some(self.game.options()).filter(|options| options.seed.is_empty())?;
        let (ruling, gamble) = match options.fairness {
            Fairness::Forgiving | Fairness::Strict if !exploded => (Ruling::Spared, Gamble::Forced),
            Fairness::Strict => (Ruling::Punished, Gamble::Needless),
            _ => return None,
        };
        self.charge(3 * COUNT_A_CELL * self.game.size().cells() as u64)?;
        (Gamble::of(&self.position, targets) == Ok(gamble)).then_some(ruling)
    }

    /// A chord is safe only if every flag that it counts on is right.
    fn chord_risk(&mut self, cell: Cell) -> Option<f64> {
        self.charge(2 * COUNT_A_CELL * self.game.size().cells() as u64)?;
        Some(1.0 - chance_of_mines(&self.position, &self.flags_around(cell)).ok()?)
    }

    fn provably_wrong_flag(&mut self, cell: Cell) -> Option<Cell> {
        let (flags, odds) = (self.flags_around(cell), self.odds()?);
        flags.into_iter().find(|&flag| odds.is_safe(flag))
    }

    fn compare_with_best(&mut self, judged: &mut ReviewedMove) -> Option<()> {
        let (risk, own_risk) = (judged.risk?, self.odds()?.chance(judged.subject)?);
        self.charge(BEST_GUESS + 4 * COUNT_A_CELL * self.game.size().cells() as u64)?;
        // A chord may risk more than its riskiest cell does.
        let is_as_good = risk < 1.0
            && risk <= own_risk + SAME_RISK
            && is_best_guess(&self.position, judged.subject).ok()?;
        if !is_as_good {
            let best = best_move(&self.position).ok()?;
            judged.edge =
                (risk < 1.0).then(|| edge_over(&self.position, &best, judged.subject, risk)).flatten();
            if risk == 1.0 || judged.edge.is_some() {
                (judged.better, judged.better_risk) = (Some(best.cell), Some(best.risk));
            }
        }
        judged.is_best_guess = (judged.verdict == Verdict::ForcedGuess).then_some(judged.edge.is_none());
        Some(())
    }

    fn flags_around(&self, cell: Cell) -> Vec<Cell> {
        self.game.size().neighbours(cell).filter(|&near| self.position.seen()[near] == Seen::Flag).collect()
    }

    /// The flags that a chord on `cell` counts on, and that stand on no mine.
    pub fn wrong_flags_around(&self, cell: Cell) -> Vec<Cell> {
        let mut flags = self.flags_around(cell);
        flags.retain(|&flag| self.game.layout().is_some_and(|mines| !mines.is_mine(flag)));
        flags
    }

    fn odds(&mut self) -> Option<&Odds> {
        if self.odds.is_none() {
            self.charge(COUNT_A_CELL * self.game.size().cells() as u64)?;
            let odds = quick_probabilities(&self.position).ok();
            self.work.spent += if odds.is_none() { GIVING_UP } else { 0 };
            self.odds = Some(odds);
        }
        self.odds.as_ref()?.as_ref()
    }

    /// `None` if the budget was used up before.
    fn charge(&mut self, steps: u64) -> Option<()> {
        (self.work.spent < BUDGET).then(|| self.work.spent += steps)
    }

    fn search(&mut self, target: Target, near: Cell, budget: u64) -> Option<Search<'_>> {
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

    fn prove_nearby(&mut self, cell: Cell) -> Option<Finding> {
        let proof = self.search(Target::Cell(cell), cell, NEARBY_BUDGET)?.run_nearby()?;
        Some(self.finding(&proof))
    }

    fn prove(&mut self, cell: Cell) -> Option<Finding> {
        let proof = self.search(Target::Cell(cell), cell, BUDGET)?.run()?;
        Some(self.finding(&proof))
    }

    /// Right flags can make a proof simpler, and only the odds know them all.
    fn finding(&mut self, proof: &Proof) -> Finding {
        if proof.pattern == Pattern::Single {
            return Finding { is_mine: proof.is_mine, pattern: proof.pattern };
        }
        if self.game.size().cells() <= CHEAP_TO_COUNT && self.position.seen().contains(&Seen::Flag) {
            self.odds();
        }
        let odds = self.odds.as_ref().and_then(Option::as_ref);
        let reading = Reading::of(&self.position, odds, proof, &mut self.work);
        Finding { is_mine: proof.is_mine, pattern: reading.map_or(proof.pattern, |reading| reading.pattern) }
    }

    fn simplest_safe_cell(&mut self, near: Cell) -> Option<Cell> {
        self.search(Target::AnySafeCell, near, BUDGET)?.run().map(|proof| proof.cell)
    }
}
