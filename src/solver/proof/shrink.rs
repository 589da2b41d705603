//! Drops every clue that a conclusion can do without, by searching for a layout that would refute it.

use super::subproblem::{Claim, Subproblem, Values};
use super::work::Work;
use crate::board::Cell;

/// A bit for each number of mines that some layout has.
type Totals = u128;

/// The most choices within one another, which keeps the stack small.
const MAX_DEPTH: usize = 200;

/// Whether `clues` leave `goal` no alternative. `None` if that cannot be told within the limit on work.
pub fn entails(subproblem: &Subproblem, clues: &[usize], goal: Claim, work: &mut Work) -> Option<bool> {
    let mut values = vec![None; subproblem.cells.len()];
    values[goal.variable()] = Some(!goal.is_mine());
    let mut layouts = Layouts { subproblem, work };
    if layouts.settle(clues, &mut values).is_none() {
        return Some(true);
    }
    let totals = layouts.totals(clues, &values, 0)?;
    let Some(total) = subproblem.total else { return Some(totals == 0) };

    let (need, room) = subproblem.clues[total].left(&values);
    for &variable in clues.iter().flat_map(|&clue| &subproblem.clues[clue].variables) {
        values[variable].get_or_insert(false);
    }
    let free = subproblem.clues[total].left(&values).1;
    let most = need.min(room - free);
    (most < Totals::BITS as i32).then(|| ((need - free).max(0)..=most).all(|mines| totals >> mines & 1 == 0))
}

/// The numbers of `subproblem` that `goal` needs, where those that come first are the first to go.
pub fn shrink(subproblem: &Subproblem, goal: Claim, work: &mut Work) -> Vec<Cell> {
    let (mut clues, mut kept) = (subproblem.numbers(), 0);
    while kept < clues.len() {
        let clue = clues.remove(kept);
        if entails(subproblem, &clues, goal, work) != Some(true) {
            clues.insert(kept, clue);
            kept += 1;
        }
    }
    clues.iter().filter_map(|&clue| subproblem.clues[clue].cell).collect()
}

struct Layouts<'a> {
    subproblem: &'a Subproblem<'a>,
    work: &'a mut Work,
}

impl Layouts<'_> {
    /// Decides all that single numbers force. Returns the mines placed, or `None` if a number cannot be met.
    fn settle(&mut self, clues: &[usize], values: &mut Values) -> Option<u32> {
        let (mut placed, mut changed) = (0, true);
        while std::mem::take(&mut changed) {
            self.work.spent += 2 * clues.len() as u64;
            for &clue in clues {
                let clue = &self.subproblem.clues[clue];
                let (need, room) = clue.left(values);
                if need < 0 || need > room {
                    return None;
                }
                if room > 0 && (need == 0 || need == room) {
                    for &variable in &clue.variables {
                        values[variable].get_or_insert(need > 0);
                    }
                    (placed, changed) = (placed + need as u32, true);
                }
            }
        }
        Some(placed)
    }

    /// How many mines the undecided cells of `clues` can hold. Without the mine total, any layout counts as 0.
    fn totals(&mut self, clues: &[usize], values: &Values, depth: usize) -> Option<Totals> {
        self.work.spend(40 + 4 * clues.len() + values.len() / 32).filter(|()| depth < MAX_DEPTH)?;
        let counts = self.subproblem.total.is_some();
        let mut totals: Totals = 1;
        for component in self.subproblem.components(clues, values) {
            // Every total is found soonest by halving the component; a contradiction, beside the goal.
            let clue = if counts { component[component.len() / 2] } else { *component.iter().max()? };
            let variable = *self.subproblem.clues[clue]
                .variables
                .iter()
                .find(|&&variable| values[variable].is_none())?;
            let mut own: Totals = 0;
            for is_mine in [false, true] {
                let mut values = values.to_vec();
                values[variable] = Some(is_mine);
                if (counts || own == 0)
                    && let Some(placed) = self.settle(&component, &mut values)
                {
                    let placed = if counts { placed + u32::from(is_mine) } else { 0 };
                    own |= self.totals(&component, &values, depth + 1)?.checked_shl(placed).unwrap_or(0);
                }
            }
            let others = std::mem::take(&mut totals);
            while own != 0 {
                totals |= others << own.trailing_zeros();
                own &= own - 1;
            }
            if totals == 0 {
                break;
            }
        }
        Some(totals)
    }
}
