//! Moves mines where the logician is stuck.
//!
//! What one number or a pair has proved stays proved when mines move among the undecided cells, so a play can
//! go on after such a move. Only a play that moved nothing counts as the check of a board.

use super::Meter;
use super::table::Table;
use crate::deal::{DealError, Grade};
use crate::solver::grid::Spot;
use crate::solver::notes::Mark;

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
    stuck: Vec<Spot>,
    /// How many of the opened cells `stuck` has taken in.
    seen: usize,
    /// The undecided cells, and some that no longer are.
    undecided: Vec<Spot>,
}

impl Repair {
    pub fn new(hardest: Grade) -> Self {
        Self { hardest, plays: 0, stuck: Vec::new(), seen: 0, undecided: Vec::new() }
    }

    /// Plays from the first click, mending as it goes, and says whether the board needed no mending.
    pub fn play_through(&mut self, table: &mut Table, meter: &mut Meter) -> Result<bool, DealError> {
        self.plays += 1;
        table.restart();
        if table.play(self.hardest)? {
            return Ok(true);
        }
        self.stuck.clear();
        self.seen = 0;
        self.undecided.clear();
        self.undecided
            .extend(table.grid.spots().filter(|&spot| table.notes.at[spot].mark == Mark::Undecided));
        while self.mend(table) {
            meter.spend(WORK_A_MEND)?;
            // Counting after every move is slow, and a later move may undo its proof: one hard step is enough.
            let hardest = if table.grade == Grade::Hard { Grade::Medium } else { self.hardest };
            if table.play(hardest)? {
                return Ok(false);
            }
        }
        self.breach_walls(table);
        Ok(false)
    }

    /// Makes the undecided neighbours of one number all mines or all safe, if other cells can make up for it.
    fn mend(&mut self, table: &mut Table) -> bool {
        let taken = self.stuck.len();
        self.stuck.extend(table.opened[self.seen..].iter().filter(|&&spot| table.notes.at[spot].is_clue()));
        self.stuck[taken..].sort_unstable();
        self.seen = table.opened.len();

        let fill = self.should_fill(table);
        let (mut number, mut least) = (0, i32::MAX);
        for _ in 0..NUMBERS_COMPARED {
            let Some(spot) = draw(&mut self.stuck, table, |table, spot| table.notes.at[spot].is_clue())
            else {
                return false;
            };
            let cells = table.grid.among(spot, table.notes.at[spot].undecided);
            let flipped = cells.filter(|&cell| table.is_mine[cell] != fill);
            let cost = flipped.map(|cell| COST_A_MOVE + crowding(table, cell)).sum();
            if cost < least {
                (number, least) = (spot, cost);
            }
        }
        for spot in table.grid.among(number, table.notes.at[number].undecided) {
            if table.is_mine[spot] != fill {
                let Some(partner) = self.partner(table, number, fill) else { return false };
                flip(table, spot);
                flip(table, partner);
            }
        }
        true
    }

    /// Clearing pushes mines ahead, where they would pile up, so numbers are filled while the rest of the board is
    /// denser than the whole. Filling builds walls, so each play that fails allows more of a pile.
    fn should_fill(&self, table: &Table) -> bool {
        let cells = table.grid.size.cells() as u64;
        let mines = cells - table.safe_cells as u64;
        let (mines_left, cells_left) = (table.notes.mines as u64, table.notes.undecided as u64);
        let allowed_per_mille = 1000 + self.plays.min(1000).pow(2);
        mines_left * cells * 1000 > mines * cells_left * allowed_per_mille
    }

    /// An undecided cell away from `number` that is a mine, or is none.
    fn partner(&mut self, table: &mut Table, number: Spot, is_mine: bool) -> Option<Spot> {
        for _ in 0..PARTNER_TRIES {
            let spot =
                draw(&mut self.undecided, table, |table, spot| table.notes.at[spot].mark == Mark::Undecided)?;
            if table.is_mine[spot] == is_mine && !table.grid.around(number).contains(&spot) {
                return Some(spot);
            }
        }
        None
    }

    /// Moves some of the known mines that wall in the undecided cells into those cells. That may undo proofs, so
    /// the play ends here.
    fn breach_walls(&mut self, table: &mut Table) {
        let notes = &table.notes;
        let is_wall = |&spot: &Spot| {
            notes.at[spot].mark == Mark::Mine
                && notes.at[spot].undecided != 0
                && notes.touches(spot, Mark::Open)
        };
        let mut wall: Vec<Spot> = table.grid.spots().filter(is_wall).collect();
        self.undecided.retain(|&spot| notes.at[spot].mark == Mark::Undecided && !table.is_mine[spot]);
        let moves = wall.len().div_ceil(WALL_THINNING).min(self.undecided.len());
        if moves == 0 {
            return table.shuffle();
        }
        for (spots, is_mine) in [(&mut wall, false), (&mut self.undecided, true)] {
            table.dice.choose(spots, moves).iter().for_each(|&spot| table.is_mine[spot] = is_mine);
        }
    }
}

/// A random one of the `spots` that still belong there. Those met that do not are dropped.
fn draw(spots: &mut Vec<Spot>, table: &mut Table, belongs: fn(&Table, Spot) -> bool) -> Option<Spot> {
    while !spots.is_empty() {
        let place = table.dice.below(spots.len());
        if belongs(table, spots[place]) {
            return Some(spots[place]);
        }
        spots.swap_remove(place);
    }
    None
}

/// How much closer together the mines would lie if `spot` were flipped. Left alone, mending makes clumps. The
/// border counts as half a mine, or else mines would be driven to the edges.
fn crowding(table: &Table, spot: Spot) -> i32 {
    let borders =
        table.grid.around(spot).into_iter().filter(|&near| table.notes.at[near].mark == Mark::Border);
    (2 * i32::from(table.mines_around(spot)) + borders.count() as i32)
        * if table.is_mine[spot] { -1 } else { 1 }
}

/// Adds or removes the mine of an undecided cell, and corrects the numbers around it.
fn flip(table: &mut Table, spot: Spot) {
    table.is_mine[spot] ^= true;
    for near in table.grid.around(spot) {
        if table.notes.at[near].mark == Mark::Open {
            table.notes.show(near, if table.is_mine[spot] { 1 } else { -1 });
        }
    }
}
