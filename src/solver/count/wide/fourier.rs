//! Picks out the paths that use exactly the mine total.
//!
//! Let a path weigh `z` to the power of its mines less the total. The mean over `n` points `z`, evenly spaced on a
//! circle, is 1 for a path with the right total and 0 for any other, unless it is off by a multiple of `n`. So `n`
//! is taken large enough that, by Chernoff's bound, such paths weigh no more than rounding does.

use super::apart;
use super::layer::Layer;
use crate::solver::SolveError;
use crate::solver::count::Budget;
use num_complex::Complex64;

/// These are shares of the weight of all paths at the circle's real point, by which rounding goes too.
const MOST_ALIASED: f64 = 4e-15;
const LEAST_RIGHT_TOTAL: f64 = 1e-4;
const LEAST_TOLD_FROM_NONE: f64 = 1e-12;

const RADIUS_STEP: f64 = 1.5;
/// Chernoff's bound is taken at this many times the radius. It is tightest so for the usual spread of totals.
const BOUND_STEP: f64 = 5.0;
/// For each edge, and for a layer besides its edges.
const STEPS_BACK: u64 = 2;
const STEPS_BOTH_WAYS: u64 = 4;
const EDGES_A_LAYER: usize = 300;

struct Paths<'a> {
    layers: &'a mut [Layer],
    cells: usize,
    mines: usize,
}

/// Fills in the layouts of every filling, and returns how few can still be told from none.
pub fn weigh(
    layers: &mut [Layer],
    cells: usize,
    mines: usize,
    budget: &mut Budget,
) -> Result<f64, SolveError> {
    let mut edges = 0;
    for layer in layers.iter_mut() {
        layer.values = vec![Complex64::ZERO; layer.nodes];
        edges += (layer.edges.len() + EDGES_A_LAYER) as u64;
    }
    let mut paths = Paths { layers, cells, mines };
    let mut weight_at = |radius: f64| budget.spend(STEPS_BACK * edges).map(|()| paths.back(radius.into()).re);

    // The right total has its greatest share on the circle where all paths weigh least.
    let mut radius = (mines + 1) as f64 / (cells.saturating_sub(mines) + 1) as f64;
    let mut all = weight_at(radius)?;
    let mut step = RADIUS_STEP;
    while step > 0.0 {
        let weight = weight_at(radius * step)?;
        // One layout would weigh 1, so below that there is nothing to find.
        if weight < 0.9 * all && all > 0.5 {
            (radius, all) = (radius * step, weight);
        } else {
            step = if step > 1.0 { 1.0 / step } else { 0.0 };
        }
    }
    let mut aliased = (weight_at(radius * BOUND_STEP)? + weight_at(radius / BOUND_STEP)?) / BOUND_STEP;
    let mut points = 1;
    let is_negligible = |aliased: f64| aliased < MOST_ALIASED * all;
    while points <= cells.max(mines) && !is_negligible(aliased) {
        aliased /= BOUND_STEP * BOUND_STEP;
        points += 2;
    }

    // The lower half of the circle mirrors the upper.
    budget.spend(STEPS_BOTH_WAYS * edges * (points / 2 + 1) as u64)?;
    let mut layouts = 0.0;
    for point in 0..points / 2 + 1 {
        let (sine, cosine) = libm::sincos(std::f64::consts::TAU * point as f64 / points as f64);
        let z = Complex64::new(cosine, sine) * radius;
        let share = if point == 0 { 1.0 } else { 2.0 } / points as f64;
        layouts += share * paths.back(z).re;
        apart(&mut || paths.forth(share));
    }
    // An overflow fails this too.
    if layouts > LEAST_RIGHT_TOTAL * all {
        Ok(LEAST_TOLD_FROM_NONE * all)
    } else {
        Err(SolveError::TooComplex)
    }
}

const END: &[Complex64] = &[Complex64::ONE];

impl Paths<'_> {
    /// Gives every filling its weight and every node its value, and returns the root's.
    fn back(&mut self, z: Complex64) -> Complex64 {
        let (mut later, mut cells, mut taken) = (END, 0, 0);
        for layer in self.layers.iter_mut().rev() {
            // Each layer takes its part of the total off the power, which keeps the values in range.
            cells += layer.cells();
            let mut unit = END[0];
            while taken < self.mines * cells / self.cells {
                unit *= z.inv();
                taken += 1;
            }
            for filling in &mut layer.fillings {
                filling.weight =
                    (0..filling.mines).fold(unit * f64::from(filling.ways), |weight, _| weight * z);
            }
            layer.values.fill(Complex64::ZERO);
            let mut node = 0;
            for &edge in &layer.edges {
                layer.values[node] += later[edge.target()] * layer.fillings[edge.filling()].weight;
                node += usize::from(edge.is_last());
            }
            later = &layer.values;
        }
        later[0]
    }

    /// Adds a share of the paths through each filling to its layouts.
    fn forth(&mut self, share: f64) {
        let mut reached = vec![Complex64::from(share)];
        let mut rest = &mut *self.layers;
        while let [layer, later @ ..] = rest {
            let onward = later.first().map_or(END, |next| &next.values);
            let (mut next, mut node) = (vec![Complex64::ZERO; onward.len()], 0);
            for &edge in &layer.edges {
                let filling = &mut layer.fillings[edge.filling()];
                let weight = reached[node] * filling.weight;
                filling.layouts += (weight * onward[edge.target()]).re;
                next[edge.target()] += weight;
                node += usize::from(edge.is_last());
            }
            (reached, rest) = (next, later);
        }
    }
}
