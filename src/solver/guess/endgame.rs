//! Perfect play, by searching every way in which the game can go on over a list of all its layouts.

use crate::solver::SolveError;
use crate::solver::count::{Budget, WideFloat};
use crate::solver::counted::CountedPosition;
use crate::solver::grid::PaddedCell;
use std::ops::Range;

const MOST_LAYOUTS: f64 = 5000.0;
const BUDGET: Budget = Budget(10_000_000);

/// One bit for each undecided cell.
type Cells = u64;

/// What is known of the wins in one set of layouts.
#[derive(Clone, Copy, Default)]
struct Memo {
    /// A 64-bit hash of the set.
    key: u64,
    wins: u32,
    /// Otherwise `wins` is an upper bound.
    is_exact: bool,
}

pub struct Endgame {
    /// The cell that wins the most layouts.
    pub best: PaddedCell,
    best_wins: u32,
    padded_cells: Vec<PaddedCell>,
    /// The undecided neighbours of each undecided cell.
    around: [Cells; 64],
    /// Every layout, then the subsets under search, as a stack.
    layouts: Vec<Cells>,
    total: usize,
    memos: Vec<Memo>,
    budget: Budget,
}

impl Endgame {
    /// A cell that is `known_best` is the only one tried. Fails where there are too many cells, layouts or steps.
    pub fn solve(counted: &CountedPosition, known_best: Option<PaddedCell>) -> Result<Self, SolveError> {
        let mut endgame = Self::new(counted)?;
        let (cell, wins) = match known_best.and_then(|padded| endgame.cell_at(padded)) {
            Some(cell) => (cell, endgame.first_guess(cell, 0)?),
            None => endgame.best_guess(0..endgame.total, endgame.all_cells(), 0)?,
        };
        Ok(Self { best: endgame.padded_cells[cell], best_wins: wins, ..endgame })
    }

    fn cell_at(&self, padded: PaddedCell) -> Option<usize> {
        self.padded_cells.iter().position(|&other| other == padded)
    }

    fn all_cells(&self) -> Cells {
        Cells::MAX >> (64 - self.padded_cells.len())
    }

    fn first_guess(&mut self, cell: usize, to_beat: u32) -> Result<u32, SolveError> {
        let branches = self.split(0..self.total, cell)?;
        self.add_wins(&branches, self.all_cells() & !(1 << cell), to_beat)
    }

    fn new(counted: &CountedPosition) -> Result<Self, SolveError> {
        let knowledge = &counted.knowledge;
        if knowledge.undecided > Cells::BITS as usize
            || counted.count.layouts.share_of(WideFloat::from(MOST_LAYOUTS)) > 1.0
        {
            return Err(SolveError::TooComplex);
        }
        // In the order of the count, numbers are finished early, which cuts the listing short.
        let mut padded_cells: Vec<PaddedCell> =
            counted.count.frontier.iter().map(|&(padded, _)| padded).collect();
        knowledge.list_interior(&mut padded_cells);
        let bit = |padded| padded_cells.iter().position(|&other| other == padded).map_or(0, |cell| 1 << cell);
        let around = |padded: PaddedCell| {
            knowledge.grid.among(padded, knowledge.at[padded].undecided).map(bit).sum::<Cells>()
        };
        let mut equations: Vec<Vec<(Cells, u32)>> = Vec::new();
        for &padded in &padded_cells {
            let mut own = vec![(Cells::MAX >> (64 - padded_cells.len()), knowledge.mines as u32)];
            for clue in knowledge.grid.around(padded).into_iter().filter(|&near| knowledge.at[near].is_clue())
            {
                own.push((around(clue), knowledge.at[clue].need as u32));
            }
            equations.push(own);
        }
        let around = std::array::from_fn(|cell| padded_cells.get(cell).map_or(0, |&padded| around(padded)));
        let mut endgame = Self {
            best: 0,
            best_wins: 0,
            padded_cells,
            around,
            layouts: Vec::new(),
            total: 0,
            memos: Vec::new(),
            budget: BUDGET,
        };
        endgame.list_layouts(&equations, 0, 0)?;
        endgame.total = endgame.layouts.len();
        endgame.memos.resize((endgame.total * 16).next_power_of_two().min(1 << 17), Memo::default());
        Ok(endgame)
    }

    /// `equations` holds, for each cell, the sets that it belongs to and the mines that each must have.
    fn list_layouts(
        &mut self,
        equations: &[Vec<(Cells, u32)>],
        cell: usize,
        mines: Cells,
    ) -> Result<(), SolveError> {
        let Some(own_equations) = equations.get(cell) else {
            self.layouts.push(mines);
            return Ok(());
        };
        self.budget.spend(10)?;
        for mines in [mines, mines | 1 << cell] {
            let can_be_met = |&(cells, need): &(Cells, u32)| {
                let placed = (mines & cells).count_ones();
                placed <= need && need <= placed + (cells >> cell >> 1).count_ones()
            };
            if own_equations.iter().rev().all(can_be_met) {
                self.list_layouts(equations, cell + 1, mines)?;
            }
        }
        Ok(())
    }

    /// Whether a guess at `padded` wins as many layouts as the best.
    pub fn is_as_good(&mut self, padded: PaddedCell) -> Result<bool, SolveError> {
        let Some(cell) = self.cell_at(padded) else { return Ok(false) };
        self.budget = BUDGET;
        Ok(self.first_guess(cell, self.best_wins - 1)? >= self.best_wins)
    }

    pub fn win_chance(&self) -> f64 {
        f64::from(self.best_wins) / self.total as f64
    }

    /// The layouts of `set` that perfect play wins, if more than `to_beat`; else a bound from there to `to_beat`.
    /// Only the `useful` cells can still tell them apart.
    fn wins(&mut self, set: Range<usize>, mut useful: Cells, to_beat: u32) -> Result<u32, SolveError> {
        if set.len() == 1 || set.len() as u32 <= to_beat {
            return Ok(set.len() as u32);
        }
        self.budget.spend(20 + 2 * set.len() as u64)?;
        let layouts = &self.layouts[set.clone()];
        let (mut sometimes, mut always, mut key) = (0, Cells::MAX, 0u64);
        for &layout in layouts {
            (sometimes, always) = (sometimes | layout, always & layout);
            key = (key.rotate_left(23) ^ layout).wrapping_mul(0x9e37_79b9_7f4a_7c15);
            key ^= key >> 32;
        }
        let place = key as usize & (self.memos.len() - 1);
        let memo = self.memos[place];
        if memo.key == key && memo.wins > 0 && (memo.is_exact || memo.wins <= to_beat) {
            return Ok(memo.wins);
        }
        useful &= !always;
        let mut telling = None;
        for cell in each(useful & !sometimes) {
            useful &= !(1 << cell);
            let around = self.around[cell] & sometimes & !always;
            let first = (layouts[0] & around).count_ones();
            if around != 0 && layouts.iter().any(|layout| (layout & around).count_ones() != first) {
                telling = Some(cell);
                break;
            }
        }
        let wins = match telling {
            Some(cell) => {
                let branches = self.split(set, cell)?;
                self.add_wins(&branches, useful, to_beat)?
            }
            None if set.len() == 2 => 1,
            None => self.best_guess(set, useful, to_beat)?.1,
        };
        self.memos[place] = Memo { key, wins, is_exact: wins > to_beat };
        Ok(wins)
    }

    /// Like [`Endgame::wins`] where no safe cell tells anything, with the cell to guess.
    fn best_guess(
        &mut self,
        set: Range<usize>,
        mut useful: Cells,
        to_beat: u32,
    ) -> Result<(usize, u32), SolveError> {
        self.budget.spend(50 + 10 * set.len() as u64)?;
        let mut survivors = [set.len() as u32; 64];
        for &layout in &self.layouts[set.clone()] {
            each(layout & useful).for_each(|cell| survivors[cell] -= 1);
        }
        // Any guess wins one layout, so only those that may win more are searched.
        let safest = |cells| {
            each(cells).reduce(|best, cell| if survivors[cell] > survivors[best] { cell } else { best })
        };
        let (mut best, mut untried) = ((safest(useful).unwrap_or(0), 1), useful);
        while let Some(cell) = safest(untried) {
            untried &= !(1 << cell);
            let to_beat = to_beat.max(best.1);
            if survivors[cell] <= to_beat {
                best.1 = best.1.max(survivors[cell]);
                break;
            }
            let branches = self.split(set.clone(), cell)?;
            useful &= !(u64::from(branches.is_whole()) << cell);
            // A cell whose number is known can wait: opening it later is no riskier, and no less telling.
            if branches.is_whole() {
                self.layouts.truncate(branches.0[0]);
                continue;
            }
            let wins = self.add_wins(&branches, useful & !(1 << cell), to_beat)?;
            if wins > best.1 {
                best = (cell, wins);
            }
        }
        Ok(best)
    }

    /// Pushes the layouts in which `cell` is safe on the stack, by the number that it shows. Each branch keeps its
    /// order, so that a set has one hash however it is reached.
    fn split(&mut self, set: Range<usize>, cell: usize) -> Result<Branches, SolveError> {
        self.budget.spend(30 + 4 * set.len() as u64)?;
        let around = self.around[cell];
        let shown =
            |layout: Cells| if layout >> cell & 1 == 1 { 9 } else { (layout & around).count_ones() as usize };
        let mut sizes = [0; 10];
        self.layouts[set.clone()].iter().for_each(|&layout| sizes[shown(layout)] += 1);
        let mut starts = [self.layouts.len(); 10];
        (1..10).for_each(|number| starts[number] = starts[number - 1] + sizes[number - 1]);
        self.layouts.resize(starts[0] + set.len(), 0);
        let mut ends = starts;
        for at in set {
            let layout = self.layouts[at];
            let end = &mut ends[shown(layout)];
            self.layouts[*end] = layout;
            *end += 1;
        }
        Ok(Branches(starts))
    }

    /// The wins over all branches, bounded as in [`Endgame::wins`]. Pops the branches.
    fn add_wins(&mut self, branches: &Branches, useful: Cells, to_beat: u32) -> Result<u32, SolveError> {
        let mut at_most = (branches.0[9] - branches.0[0]) as u32;
        for branch in branches.iter() {
            let others = at_most - branch.len() as u32;
            at_most = others + self.wins(branch, useful, to_beat.saturating_sub(others))?;
            if at_most <= to_beat {
                break;
            }
        }
        self.layouts.truncate(branches.0[0]);
        Ok(at_most)
    }
}

/// Where on the stack the layouts that show 0 to 8 start, and where the last of them end.
struct Branches([usize; 10]);

impl Branches {
    fn iter(&self) -> impl Iterator<Item = Range<usize>> {
        self.0.windows(2).map(|ends| ends[0]..ends[1]).filter(|branch| !branch.is_empty())
    }

    fn is_whole(&self) -> bool {
        self.iter().nth(1).is_none()
    }
}

fn each(mut cells: Cells) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let cell = (cells != 0).then(|| cells.trailing_zeros() as usize)?;
        cells &= cells - 1;
        Some(cell)
    })
}
