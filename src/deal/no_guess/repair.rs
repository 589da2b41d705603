//! Moves mines where the logician is stuck.
//!
//! What one number or a pair has proved stays proved when mines move among the undecided cells, so a play can
//! go on after such a move. Only a play that moved nothing counts as the check of a board.

use super::trial::Trial;
use crate::deal::{DealError, Grade, Meter};
use crate::solver::grid::PaddedCell;
use crate::solver::knowledge::CellState;

/// How many stuck numbers are compared, to mend the one that moves and crowds mines least.
const NUMBERS_COMPARED: usize = 6;
const COST_A_MOVE: i32 = 12;
const PARTNER_TRIES: usize = 200;
const WORK_A_MEND: usize = 20;
/// One in so many mines of a wall is moved to breach it.
const WALL_THINNING: usize = 4;

pub struct Repair {
    hardest: Grade,
    plays: u64,
    /// Numbers with undecided neighbours, and some that no longer have any.
    stuck: Vec<PaddedCell>,
    /// How many of the opened cells `stuck` has taken in.
    seen: usize,
    /// The undecided cells, and some that no longer are.
    undecided: Vec<PaddedCell>,
}

impl Repair {
    pub fn new(hardest: Grade) -> Self {
        Self { hardest, plays: 0, stuck: Vec::new(), seen: 0, undecided: Vec::new() }
    }

    /// Plays from the first click, mending as it goes, and says whether the board needed no mending.
    pub fn play_through(&mut self, trial: &mut Trial, meter: &mut Meter) -> Result<bool, DealError> {
        self.plays += 1;
        trial.restart();
        if trial.play(self.hardest)? {
            return Ok(true);
        }
        self.stuck.clear();
        self.seen = 0;
        self.undecided.clear();
        self.undecided.extend(
            trial.grid.cells().filter(|&cell| trial.knowledge.at[cell].state == CellState::Undecided),
        );
        while self.mend(trial) {
            meter.spend(WORK_A_MEND)?;
            // Counting after every move is slow, and a later move may undo its proof: one hard step is enough.
            let hardest = if trial.grade == Grade::Hard { Grade::Medium } else { self.hardest };
            if trial.play(hardest)? {
                return Ok(false);
            }
        }
        self.breach_walls(trial);
        Ok(false)
    }

    /// Makes the undecided neighbours of one number all mines or all safe, if other cells can make up for it.
    fn mend(&mut self, trial: &mut Trial) -> bool {
        let opened = trial.opened[self.seen..].iter().copied();
        let mut clues: Vec<_> = opened.filter(|&cell| trial.knowledge.at[cell].is_clue()).collect();
        clues.sort_unstable();
        self.stuck.extend(clues);
        self.seen = trial.opened.len();

        let fill = self.should_fill(trial);
        let (mut number, mut least) = (0, i32::MAX);
        for _ in 0..NUMBERS_COMPARED {
            let Some(cell) = draw(&mut self.stuck, trial, |trial, cell| trial.knowledge.at[cell].is_clue())
            else {
                return false;
            };
            let cells = trial.grid.among(cell, trial.knowledge.at[cell].undecided);
            let flipped = cells.filter(|&cell| trial.is_mine[cell] != fill);
            let cost = flipped.map(|cell| COST_A_MOVE + crowding(trial, cell)).sum();
            if cost < least {
                (number, least) = (cell, cost);
            }
        }
        let grid = trial.grid;
        for cell in grid.among(number, trial.knowledge.at[number].undecided) {
            if trial.is_mine[cell] != fill {
                let Some(partner) = self.partner(trial, number, fill) else { return false };
                flip(trial, cell);
                flip(trial, partner);
            }
        }
        true
    }

    /// Clearing pushes mines ahead, where they would pile up, so numbers are filled while the rest of the board is
    /// denser than the whole. Filling builds walls, so each play that fails allows more of a pile.
    fn should_fill(&self, trial: &Trial) -> bool {
        let cells = trial.grid.size.cells() as u64;
        let mines = cells - trial.safe_cells as u64;
        let (mines_left, cells_left) = (trial.knowledge.mines as u64, trial.knowledge.undecided as u64);
        let allowed_per_mille = 1000 + self.plays.min(1000).pow(2);
        mines_left * cells * 1000 > mines * cells_left * allowed_per_mille
    }

    /// An undecided cell away from `number` that is a mine, or is none.
    fn partner(&mut self, trial: &mut Trial, number: PaddedCell, is_mine: bool) -> Option<PaddedCell> {
        for _ in 0..PARTNER_TRIES {
            let cell = draw(&mut self.undecided, trial, |trial, cell| {
                trial.knowledge.at[cell].state == CellState::Undecided
            })?;
            if trial.is_mine[cell] == is_mine && !trial.grid.around(number).contains(&cell) {
                return Some(cell);
            }
        }
        None
    }

    /// Moves some of the known mines that wall in the undecided cells into those cells. That may undo proofs, so
    /// the play ends here.
    fn breach_walls(&mut self, trial: &mut Trial) {
        let knowledge = &trial.knowledge;
        let is_wall = |&cell: &PaddedCell| {
            knowledge.at[cell].state == CellState::Mine
                && knowledge.at[cell].undecided != 0
                && knowledge.touches(cell, CellState::Open)
        };
        let mut wall: Vec<PaddedCell> = (0..knowledge.at.len()).filter(is_wall).collect();
        self.undecided
            .retain(|&cell| knowledge.at[cell].state == CellState::Undecided && !trial.is_mine[cell]);
        let moves = wall.len().div_ceil(WALL_THINNING).min(self.undecided.len());
        if moves == 0 {
            return trial.shuffle();
        }
        for (cells, is_mine) in [(&mut wall, false), (&mut self.undecided, true)] {
            trial.rng.choose(cells, moves).iter().for_each(|&cell| trial.is_mine[cell] = is_mine);
        }
    }
}

/// A random one of the `cells` that still belong there. Those met that do not are dropped.
fn draw(
    cells: &mut Vec<PaddedCell>,
    trial: &mut Trial,
    belongs: fn(&Trial, PaddedCell) -> bool,
) -> Option<PaddedCell> {
    while !cells.is_empty() {
        let place = trial.rng.below(cells.len());
        if belongs(trial, cells[place]) {
            return Some(cells[place]);
        }
        cells.swap_remove(place);
    }
    None
}

/// How much closer together the mines would lie if `cell` were flipped. Left alone, mending makes clumps. The
/// border counts as half a mine, or else mines would be driven to the edges.
fn crowding(trial: &Trial, cell: PaddedCell) -> i32 {
    let borders = trial.grid.count_around(cell, |near| trial.knowledge.at[near].state == CellState::Border);
    i32::from(2 * trial.mines_around(cell) + borders) * if trial.is_mine[cell] { -1 } else { 1 }
}

/// Adds or removes the mine of an undecided cell, and corrects the numbers around it.
fn flip(trial: &mut Trial, cell: PaddedCell) {
    trial.is_mine[cell] ^= true;
    for near in trial.grid.around(cell) {
        if trial.knowledge.at[near].state == CellState::Open {
            trial.knowledge.show(near, if trial.is_mine[cell] { 1 } else { -1 });
        }
    }
}
