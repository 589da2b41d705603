//! Sealed pockets: cells with the same number of mines in every layout, whose arrangements no other cell could ever
//! tell apart. Waiting cannot help there.

use super::SolveError;
use super::count::Counter;
use super::counted::CountedPosition;
use super::grid::PaddedCell;
use super::knowledge::CellState;

/// Chances that differ by less than this differ only by rounding.
const ROUNDING: f64 = 1e-9;

/// Whether all the undecided `cells` lie in sealed pockets.
///
/// The pocket grows from them. Supposing one of its cells shifts some chances. Each cell whose chance shifts belongs
/// to it, and so does each neighbour whose number would show the shift. If that neighbour is safe, there is no seal.
pub fn are_sealed(
    counted: &CountedPosition,
    cells: Vec<PaddedCell>,
    counter: &mut Counter,
) -> Result<bool, SolveError> {
    let (knowledge, risks) = (&counted.knowledge, counted.risks());
    let around = |cell| knowledge.grid.around(cell);
    let (mut pocket, mut is_inside) = (cells, vec![false; risks.len()]);
    pocket.iter().for_each(|&cell| is_inside[cell] = true);
    let (mut next, mut has_tried_interior) = (0, false);
    while let Some(&cell) = pocket.get(next) {
        next += 1;
        // Cells that touch no number are alike, so after the first, only their neighbours can be news.
        let is_repeat =
            !knowledge.touches(cell, CellState::Open) && std::mem::replace(&mut has_tried_interior, true);
        let is_settled = |near: PaddedCell| {
            is_inside[near] || matches!(knowledge.at[near].state, CellState::Mine | CellState::Border)
        };
        if is_repeat && around(cell).into_iter().all(is_settled) {
            continue;
        }
        let shifts = shifts_of_chances(counted, &risks, cell, counter)?;
        let would_show = |cell| around(cell).iter().map(|&near| shifts[near]).sum::<f64>().abs() > ROUNDING;
        if knowledge.safe.iter().any(|&safe| would_show(safe)) {
            return Ok(false);
        }
        let shifted = (0..shifts.len()).filter(|&other| shifts[other].abs() > ROUNDING);
        let witnesses =
            around(cell).into_iter().filter(|&near| counted.is_undecided(near) && would_show(near));
        pocket.extend(
            shifted.chain(witnesses).filter(|&other| !std::mem::replace(&mut is_inside[other], true)),
        );
    }
    Ok(true)
}

/// By padded cell, how its chance of a mine changes in the less likely case of `cell`, which changes them most.
fn shifts_of_chances(
    counted: &CountedPosition,
    risks: &[f64],
    cell: PaddedCell,
    counter: &mut Counter,
) -> Result<Vec<f64>, SolveError> {
    let supposed = counted.suppose(counter, &|knowledge| knowledge.decide(cell, risks[cell] < 0.5))?;
    let (supposed, _) = supposed.ok_or(SolveError::Contradiction { at: None })?;
    let mut shifts = supposed.risks();
    counter.budget.spend(4 * shifts.len() as u64)?;
    for (other, shift) in shifts.iter_mut().enumerate().filter(|&(other, _)| counted.is_undecided(other)) {
        *shift += f64::from(u8::from(supposed.knowledge.at[other].state == CellState::Mine)) - risks[other];
    }
    Ok(shifts)
}
