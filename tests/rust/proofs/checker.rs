//! Checks a proof with none of the prover's code, seeing no number but those that the proof names.

use crate::common::around;
use minesweeper::board::{Cell, Position};
use minesweeper::solver::{Bound, Comparison, Constraint, Proof, ProofStep, ProofStepKind};
use std::collections::{BTreeMap, BTreeSet};

/// Whether each decided cell is a mine.
type Facts = BTreeMap<Cell, bool>;

/// So many mines among these cells.
type Equation = (usize, Vec<Cell>);

/// All that the checker is shown. Flags are covered cells like any other.
#[derive(Clone)]
pub struct Evidence {
    covered: Vec<Cell>,
    /// By the cell of the number, with `None` for the mine total.
    equations: BTreeMap<Option<Cell>, Equation>,
}

impl Evidence {
    pub fn of(position: &Position, proof: &Proof) -> Self {
        let size = position.size();
        let covered: Vec<Cell> = (0..size.cells()).filter(|&cell| position.number(cell).is_none()).collect();
        let mut equations = BTreeMap::new();
        for &clue in &proof.clues {
            let cells =
                around(size, clue).into_iter().filter(|&cell| position.number(cell).is_none()).collect();
            equations.insert(Some(clue), (position.number(clue).expect("a clue is open").into(), cells));
        }
        if proof.uses_mine_count {
            equations.insert(None, (position.mines(), covered.clone()));
        }
        Self { covered, equations }
    }

    /// Checks every step, the conclusion, and that no clue can be dropped.
    pub fn check(&self, proof: &Proof) -> Result<(), String> {
        let facts = self.follow(&proof.steps)?;
        ensure(facts.get(&proof.cell) == Some(&proof.is_mine), "the steps do not decide the cell")?;
        let safe: Vec<Cell> = facts.iter().filter(|fact| !fact.1).map(|fact| *fact.0).collect();
        ensure(safe == proof.safe_cells, "the safe cells are not those of the steps")?;
        ensure(!self.allows(proof.cell, !proof.is_mine), "a layout refutes the proof")?;
        for clue in self.equations.keys() {
            let mut fewer = self.clone();
            fewer.equations.remove(clue);
            ensure(fewer.allows(proof.cell, !proof.is_mine), &format!("the clue {clue:?} is needless"))?;
        }
        Ok(())
    }

    fn follow(&self, steps: &[ProofStep]) -> Result<Facts, String> {
        let mut facts = Facts::new();
        // For each open supposition: the facts before it, and what it supposes.
        let mut open: Vec<(Facts, (Cell, bool))> = Vec::new();
        let mut absurd = false;
        for step in steps {
            let mines = step.mines.iter().map(|&cell| (cell, true));
            let claims: Vec<_> = mines.chain(step.safe.iter().map(|&cell| (cell, false))).collect();
            ensure(claims.iter().all(|claim| self.covered.contains(&claim.0)), "a claim on an open cell")?;
            ensure(
                absurd == (step.kind == ProofStepKind::Conclude),
                "only a contradiction ends a supposition",
            )?;
            match (step.kind, &step.tally, claims.as_slice()) {
                (ProofStepKind::Suppose, None, &[claim]) => open.push((facts.clone(), claim)),
                (ProofStepKind::Conclude, None, &[(cell, is_mine)]) => {
                    let (before, supposed) = open.pop().ok_or("nothing was supposed")?;
                    ensure(supposed == (cell, !is_mine), "the conclusion is not the opposite")?;
                    (facts, absurd) = (before, false);
                }
                (ProofStepKind::Contradict, Some(comparison), []) => {
                    ensure(self.is_broken(comparison, &facts, None)?, "no contradiction")?;
                    absurd = true;
                }
                (ProofStepKind::Deduce, Some(comparison), [_, ..]) => {
                    for &(cell, is_mine) in &claims {
                        ensure(
                            self.is_broken(comparison, &facts, Some((cell, !is_mine)))?,
                            "it does not follow",
                        )?;
                    }
                }
                _ => return Err("a malformed step".into()),
            }
            facts.extend(claims);
            ensure(step.depth == open.len(), "the wrong depth")?;
        }
        ensure(open.is_empty() && !absurd, "a supposition stays open")?;
        Ok(facts)
    }

    /// Whether the whole less the parts misses its due, whatever lies in the cells that the comparison leaves open.
    fn is_broken(
        &self,
        comparison: &Comparison,
        facts: &Facts,
        also: Option<(Cell, bool)>,
    ) -> Result<bool, String> {
        let mut known: Facts = comparison.known_mines.iter().map(|&cell| (cell, true)).collect();
        known.extend(comparison.known_safe.iter().map(|&cell| (cell, false)));
        ensure(
            known.iter().all(|(cell, value)| facts.get(cell) == Some(value)),
            "a premise was never shown",
        )?;
        known.extend(also);

        let sign = if comparison.bound == Bound::AtLeast { 1 } else { -1 };
        let (mut factors, mut due) = (BTreeMap::<Cell, i64>::new(), 0);
        for (constraint, sign) in
            comparison.parts.iter().map(|part| (part, -sign)).chain([(&comparison.whole, sign)])
        {
            let Constraint { clue, mines, cells, .. } = constraint;
            ensure(
                self.equations.get(clue) == Some(&(*mines, cells.clone())),
                "a constraint is not among the clues",
            )?;
            due += sign * *mines as i64;
            for &cell in cells {
                *factors.entry(cell).or_default() += sign;
            }
        }
        let least = |(cell, &factor): (&Cell, &i64)| {
            known.get(cell).map_or(factor.min(0), |&mine| factor * i64::from(mine))
        };
        Ok(factors.iter().map(least).sum::<i64>() > due)
    }

    /// Whether any layout fits the evidence with `cell` so.
    fn allows(&self, cell: Cell, is_mine: bool) -> bool {
        let mut numbers: Vec<Equation> =
            self.equations.range(Some(0)..).map(|entry| entry.1.clone()).collect();
        numbers.push((usize::from(is_mine), vec![cell]));
        let (mut totals, mut free) = (BTreeSet::from([0]), self.covered.len());
        while let Some(first) = numbers.pop() {
            let (mut cells, mut linked) = (first.1.clone(), vec![first]);
            while let Some(at) =
                numbers.iter().position(|other| other.1.iter().any(|cell| cells.contains(cell)))
            {
                linked.push(numbers.remove(at));
                cells.extend(
                    linked[linked.len() - 1]
                        .1
                        .iter()
                        .filter(|cell| !cells.contains(cell))
                        .collect::<Vec<_>>(),
                );
            }
            let mut own = BTreeSet::new();
            enumerate(&linked, &cells, &mut Facts::new(), &mut own);
            totals = totals.iter().flat_map(|sum| own.iter().map(move |more| sum + more)).collect();
            free -= cells.len();
        }
        let fits =
            |sum: usize| self.equations.get(&None).is_none_or(|total| (sum..=sum + free).contains(&total.0));
        totals.into_iter().any(fits)
    }
}

/// Adds to `totals` the number of mines in each way of filling `cells`.
fn enumerate(equations: &[Equation], cells: &[Cell], facts: &mut Facts, totals: &mut BTreeSet<usize>) {
    let Some((cell, rest)) = cells.split_first() else {
        totals.insert(facts.values().filter(|&&is_mine| is_mine).count());
        return;
    };
    for is_mine in [false, true] {
        facts.insert(*cell, is_mine);
        let can_hold = |(mines, among): &Equation| {
            let count = |value| among.iter().filter(|cell| facts.get(cell) == Some(&value)).count();
            (count(true)..=among.len() - count(false)).contains(mines)
        };
        if equations.iter().filter(|equation| equation.1.contains(cell)).all(can_hold) {
            enumerate(equations, rest, facts, totals);
        }
    }
    facts.remove(cell);
}

fn ensure(holds: bool, otherwise: &str) -> Result<(), String> {
    if holds { Ok(()) } else { Err(otherwise.into()) }
}
