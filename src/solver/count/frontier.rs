//! The undecided cells that touch a number, grouped by the numbers that they touch.

use crate::solver::grid::{Grid, Spot};
use crate::solver::notes::Notes;

/// Up to eight indices: a cell has no more neighbours.
#[derive(Clone, Copy, Default)]
pub struct Few {
    len: u32,
    items: [u32; 8],
}

impl Few {
    pub fn push(&mut self, item: usize) {
        self.items[self.len as usize] = item as u32;
        self.len += 1;
    }

    pub fn len(&self) -> usize {
        self.len as usize
    }

    pub fn iter(&self) -> impl Iterator<Item = usize> + '_ {
        self.items[..self.len()].iter().map(|&item| item as usize)
    }
}

/// Cells that no number tells apart.
pub struct Group {
    pub spots: Few,
    pub rules: Few,
}

/// A clue in terms of groups.
pub struct Rule {
    pub spot: Spot,
    pub need: u8,
    pub cells: u8,
    pub groups: Few,
    /// While the graph is built: the cells not yet walked.
    pub cells_ahead: u8,
    /// While the graph is built: where its states keep this rule's need.
    pub slot: u8,
}

pub struct Frontier {
    pub groups: Vec<Group>,
    pub rules: Vec<Rule>,
    /// How many cells the groups hold.
    pub cells: usize,
    /// By spot: one bit for each neighbour that is a clue on it. All zero between calls.
    touched_by: Vec<u8>,
    /// By spot: the index of the rule there, if there is one.
    rule_at: Vec<u32>,
}

impl Frontier {
    pub fn new(grid: &Grid) -> Self {
        let (touched_by, rule_at) = (vec![0; grid.len()], vec![0; grid.len()]);
        Self { groups: Vec::new(), rules: Vec::new(), cells: 0, touched_by, rule_at }
    }

    pub fn gather(&mut self, notes: &Notes) {
        let grid = &notes.grid;
        self.groups.clear();
        self.rules.clear();
        self.cells = 0;
        for (spot, note) in notes.at.iter().enumerate().filter(|(_, note)| note.is_clue()) {
            let (cells, need) = (note.undecided, note.need as u8);
            self.rule_at[spot] = self.rules.len() as u32;
            for (side, near) in grid.around(spot).into_iter().enumerate() {
                self.touched_by[near] |= (cells >> side & 1) << (7 - side);
            }
            let cells = cells.count_ones() as u8;
            self.rules.push(Rule { spot, need, cells, groups: Few::default(), cells_ahead: cells, slot: 0 });
        }
        for rule in 0..self.rules.len() {
            // A cell is met first from its first clue, and so are all the others of its group.
            let (clue, first_group) = (self.rules[rule].spot, self.groups.len());
            for spot in grid.among(clue, notes.at[clue].undecided) {
                let touched_by = std::mem::take(&mut self.touched_by[spot]);
                if touched_by != 0 {
                    self.add_cell(spot, grid.among(spot, touched_by), first_group);
                }
            }
        }
    }

    fn add_cell(&mut self, spot: Spot, clues: impl Iterator<Item = Spot>, first_group: usize) {
        let mut rules = Few::default();
        clues.for_each(|clue| rules.push(self.rule_at[clue] as usize));
        let is_same = |group: &Group| group.rules.len == rules.len && group.rules.iter().eq(rules.iter());
        let index =
            first_group + self.groups[first_group..].iter().take_while(|group| !is_same(group)).count();
        if index == self.groups.len() {
            rules.iter().for_each(|rule| self.rules[rule].groups.push(index));
            self.groups.push(Group { spots: Few::default(), rules });
        }
        self.groups[index].spots.push(spot);
        self.cells += 1;
    }
}
