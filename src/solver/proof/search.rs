//! Looks for the simplest proof: by numbers nearby, then by cases, and only then by the mine total.

use super::inequality::cost;
use super::lists::sorted;
use super::outline::{IsMine, outline};
use super::prover::{NodeId, Prover, Style};
use super::shrink::{entails, shrink};
use super::step::Proof;
use super::subproblem::{Claim, Subproblem, distance, is_full, numbers_near};
use super::work::{STAGE, Work};
use crate::board::{Cell, MAX_SIDE, Position, Seen};
use crate::solver::Odds;
use std::cmp::Reverse;

/// A board is searched in windows that reach this far from their centres; one holds a 60×36 board.
pub const WINDOW: usize = 32;
/// In steps from a cell to its neighbour.
const WINDOW_OVERLAP: usize = 4;
/// The most numbers that an argument from the mine total may look at.
pub const MAX_NUMBERS: usize = 20_000;
/// How many rough proofs are pared down and compared, at most.
const DRAFTS: usize = 6;
/// No argument by contradiction is easier than this.
const EASIEST_CONTRADICTION: usize = cost::SUPPOSITION + 4 * cost::SINGLE;

/// A proof, and how hard it is.
type Rated = (usize, Proof);

/// A proof as it was first found.
#[derive(Clone, Copy)]
struct Rough {
    difficulty: usize,
    root: NodeId,
}

/// What an argument may use. Each includes those before it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Means {
    Singles,
    Comparisons,
    /// One supposition at a time.
    Supposition,
    Total,
}

/// What a search looks for a proof of.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Target {
    AnySafeCell,
    AnyWrongFlag,
    /// That it is safe, or that it is a mine.
    Cell(Cell),
}

impl Target {
    pub fn includes(self, position: &Position, cell: Cell, is_mine: bool) -> bool {
        match self {
            Self::AnySafeCell => !is_mine && !position.is_in_rim(cell),
            Self::AnyWrongFlag => !is_mine && position.seen()[cell] == Seen::Flag,
            Self::Cell(target) => target == cell,
        }
    }
}

/// One search.
pub struct Search<'a> {
    pub position: &'a Position,
    /// Without them, only the arguments that are quick to try are tried.
    pub odds: Option<&'a Odds>,
    pub target: Target,
    /// Among equally simple proofs, the one nearest to this cell wins.
    pub near: Cell,
    pub work: &'a mut Work,
}

impl Search<'_> {
    /// The simplest proof that can be found.
    pub fn run(&mut self) -> Option<Proof> {
        let goals = self.goals();
        let mut best = self.by_windows(&goals).or_else(|| self.by_cases(&goals, false));
        if best.is_none() && !goals.is_empty() && self.position.total().is_some() {
            let numbers = numbers_near(self.position, 0, MAX_SIDE);
            if numbers.len() <= MAX_NUMBERS {
                best = self.simplest(&numbers, Means::Total).or_else(|| self.by_cases(&goals, true));
            }
        }
        best.map(|(_, proof)| proof)
    }

    /// A direct proof from the numbers around `near`, whose cost does not grow with the board.
    pub fn run_nearby(&mut self) -> Option<Proof> {
        let singles = self.simplest(&numbers_near(self.position, self.near, self.lines(3)), Means::Singles);
        let singles = singles.filter(|&(difficulty, _)| difficulty < cost::SINGLE + cost::PART);
        let best = singles.or_else(|| {
            self.simplest(&numbers_near(self.position, self.near, self.lines(6)), Means::Comparisons)
        });
        best.map(|(_, proof)| proof)
    }

    /// The most columns or rows that so many steps from neighbour to neighbour cover.
    fn lines(&self, steps: usize) -> usize {
        steps * self.position.size().shape().reach()
    }

    fn wants(&self, cell: Cell, is_mine: bool) -> bool {
        self.target.includes(self.position, cell, is_mine)
            && self.odds.is_none_or(|odds| if is_mine { odds.is_mine(cell) } else { odds.is_safe(cell) })
    }

    /// The cells that the odds promise a proof for, nearest first.
    fn goals(&self) -> Vec<Cell> {
        let goals = match (self.odds, self.target) {
            (None, _) => Vec::new(),
            (Some(_), Target::Cell(target)) => vec![target],
            (Some(odds), _) => odds.safe_cells().filter(|&cell| self.wants(cell, false)).collect(),
        };
        self.nearest_first(goals, &|cell| cell)
    }

    /// Goals by the distance of their cells. Those that touch no number are all alike, so only the nearest stays.
    fn nearest_first(&self, mut goals: Vec<usize>, cell_of: &dyn Fn(usize) -> Cell) -> Vec<usize> {
        let (position, mut remote) = (self.position, None);
        let away = |goal| distance(position, self.near, cell_of(goal));
        goals.retain(|&goal| {
            let touches =
                position.size().neighbours(cell_of(goal)).any(|near| position.number(near).is_some());
            if !touches && remote.is_none_or(|remote| away(goal) < away(remote)) {
                remote = Some(goal);
            }
            touches
        });
        goals.extend(remote);
        goals = sorted(&goals);
        goals.sort_by_cached_key(|&goal| away(goal));
        goals
    }

    /// The simplest proof in the nearest window that has one.
    fn by_windows(&mut self, goals: &[Cell]) -> Option<Rated> {
        let size = self.position.size();
        let mut centres = goals.to_vec();
        if size.width().max(size.height()) <= 2 * WINDOW {
            centres = vec![size.height() / 2 * size.width() + size.width() / 2];
        } else if self.odds.is_none() {
            let stride = 2 * (WINDOW - self.lines(WINDOW_OVERLAP));
            for y in (0..size.height() + WINDOW).step_by(stride) {
                for x in (0..size.width() + WINDOW).step_by(stride) {
                    centres.push(y.min(size.height() - 1) * size.width() + x.min(size.width() - 1));
                }
            }
            centres = sorted(&centres);
            centres.sort_by_cached_key(|&cell| distance(self.position, self.near, cell));
            centres.insert(0, self.near);
            centres.truncate(if matches!(self.target, Target::Cell(_)) { 1 } else { usize::MAX });
        }
        // Cheap means first, since costly ones could use up the work before a plain proof is reached.
        let passes = [Means::Singles, Means::Comparisons, Means::Supposition];
        let first = if centres.len() == 1 { 2 } else { usize::from(self.odds.is_some()) };
        for &means in &passes[first..] {
            let limit = self.work.spent + 5 * STAGE;
            for &centre in &centres {
                let best = self.simplest(&numbers_near(self.position, centre, WINDOW), means);
                if best.is_some() {
                    return best;
                }
                self.work.spent += (16 * WINDOW * WINDOW) as u64;
                if self.work.spent > limit {
                    break;
                }
            }
        }
        None
    }

    /// The simplest proof from `numbers` by these means.
    fn simplest(&mut self, numbers: &[Cell], means: Means) -> Option<Rated> {
        let (easiest, first) = self.attempt(numbers, means)?;
        if first.0 <= easiest || means == Means::Total {
            return Some(first);
        }
        // Paring turned an easy argument into a harder one from fewer clues, so look for one that survives it:
        // by single numbers, or without one of those clues.
        let spoilers = first.1.clues.clone();
        let mut best = Some(first);
        for spoiler in spoilers.iter().take(DRAFTS).map(Some).chain([None]) {
            let mut others = numbers.to_vec();
            others.retain(|number| Some(number) != spoiler);
            let means = if spoiler.is_some() { means.min(Means::Comparisons) } else { Means::Singles };
            if let Some((_, other)) = self.attempt(&others, means) {
                keep_easier(&mut best, other);
            }
        }
        best
    }

    /// The difficulty of the easiest rough proof, and the best of the first few once pared down.
    fn attempt(&mut self, numbers: &[Cell], means: Means) -> Option<(usize, Rated)> {
        let subproblem = Subproblem::new(self.position, numbers, means == Means::Total);
        let mut goals = Vec::new();
        for claim in (0..2 * subproblem.cells.len()).map(Claim) {
            if self.wants(subproblem.cells[claim.variable()], claim.is_mine()) {
                goals.push(claim.0);
            }
        }
        let goals = self.nearest_first(goals, &|goal| subproblem.cells[Claim(goal).variable()]);
        goals.first()?;

        self.work.allow(STAGE);
        let style = if means == Means::Singles { Style::Singles } else { Style::Comparisons };
        let (mut prover, state) = Prover::start(subproblem, style, self.work)?;
        // By the rank of its goal.
        let (mut roughs, mut easiest) =
            (vec![Rough { difficulty: usize::MAX, root: 0 }; goals.len()], usize::MAX);
        let mut proven = Vec::new();
        for direct in [true, false] {
            if !direct && (means < Means::Supposition || easiest <= EASIEST_CONTRADICTION) {
                break;
            }
            for (rank, &goal) in goals.iter().enumerate() {
                if state.values[Claim(goal).variable()].is_some() != direct {
                    continue;
                }
                if let Some(root) = prover.prove(&state, Claim(goal), false) {
                    let difficulty = prover.difficulty(root);
                    proven.push(rank);
                    (roughs[rank], easiest) = (Rough { difficulty, root }, easiest.min(difficulty));
                }
            }
        }

        let (subproblem, odds) = (&prover.subproblem, self.odds);
        let is_mine = |cell| {
            odds.is_some_and(|odds| odds.is_mine(cell))
                || subproblem.claim(cell, true).is_some_and(|mine| mine.holds(&state.values))
        };
        let (mut best, mut paring): (Option<Rated>, _) = (None, Work::default());
        proven.sort_by_cached_key(|&rank| (roughs[rank].difficulty, rank));
        for rank in proven.into_iter().take(DRAFTS) {
            let Rough { difficulty, root } = roughs[rank];
            if best.as_ref().is_some_and(|best| best.0 <= difficulty) {
                break;
            }
            let draft = outline(&prover, root, Claim(goals[rank]), &is_mine);
            let pared = pare(self.position, &draft, &is_mine, &mut paring);
            keep_easier(&mut best, pared.unwrap_or((difficulty, draft)));
        }
        self.work.spent += paring.spent;
        Some((easiest, best?))
    }

    /// The simplest argument by cases for one of the first few `goals` that have one.
    fn by_cases(&mut self, goals: &[Cell], with_total: bool) -> Option<Rated> {
        let (position, mut best, mut tried) = (self.position, None, 0);
        let (limit, odds) = (self.work.spent + 5 * STAGE, self.odds?);
        let is_certain = |cell| odds.is_mine(cell);
        for &cell in goals {
            let is_mine = odds.is_mine(cell);
            let reaches: &[usize] =
                if with_total { &[MAX_SIDE] } else { &[self.lines(3), self.lines(8), 2 * WINDOW] };
            for &reach in reaches {
                // Far numbers go first. Full ones go last, since they are the easiest to read.
                let mut numbers = numbers_near(position, cell, reach);
                numbers.sort_by_cached_key(|&number| {
                    (is_full(position, number), Reverse(distance(position, cell, number)))
                });
                let subproblem = Subproblem::new(position, &numbers, with_total);
                self.work.spent += (100 * numbers.len() + 4 * reach.min(2 * WINDOW).pow(2)) as u64;
                self.work.allow(STAGE);
                let Some(goal) = subproblem.claim(cell, is_mine) else { break };
                if with_total || entails(&subproblem, &subproblem.numbers(), goal, self.work) == Some(true) {
                    let core = shrink(&subproblem, goal, self.work);
                    if let Some(rated) =
                        prove_from(position, &core, with_total, (cell, is_mine), &is_certain, self.work)
                    {
                        keep_easier(&mut best, rated);
                    }
                    tried += 1;
                    break;
                }
            }
            if (tried >= DRAFTS / 2 && best.is_some()) || self.work.spent > limit {
                break;
            }
        }
        best
    }
}

fn keep_easier(best: &mut Option<Rated>, other: Rated) {
    if best.as_ref().is_none_or(|best| other.0 < best.0) {
        *best = Some(other);
    }
}

/// The proof of the same cell from as few of its clues as it needs; `None` if it needs them all.
fn pare(position: &Position, draft: &Proof, is_certain: IsMine, work: &mut Work) -> Option<Rated> {
    let mut numbers = draft.clues.clone();
    numbers.sort_by_cached_key(|&number| is_full(position, number));
    let subproblem = Subproblem::new(position, &numbers, draft.uses_mine_count);
    work.allow(STAGE);
    let core = shrink(&subproblem, subproblem.claim(draft.cell, draft.is_mine)?, work);
    if core.len() == numbers.len() {
        return None;
    }
    prove_from(position, &core, draft.uses_mine_count, (draft.cell, draft.is_mine), is_certain, work)
}

/// A proof from just these numbers, with as many suppositions as it takes.
fn prove_from(
    position: &Position,
    numbers: &[Cell],
    with_total: bool,
    (cell, is_mine): (Cell, bool),
    is_certain: IsMine,
    work: &mut Work,
) -> Option<Rated> {
    let subproblem = Subproblem::new(position, numbers, with_total);
    let goal = subproblem.claim(cell, is_mine)?;
    work.allow(2 * STAGE);
    let (mut prover, state) = Prover::start(subproblem, Style::Comparisons, work)?;
    let root = prover.prove(&state, goal, true)?;
    Some((prover.difficulty(root), outline(&prover, root, goal, is_certain)))
}
