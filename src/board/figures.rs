use super::{Cell, Layout, Size};

/// The measures by which players compare boards.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Figures {
    /// 3BV, the fewest reveals that clear the board: openings plus numbers that no opening uncovers.
    pub bbbv: usize,
    /// The part of the 3BV that has been opened.
    pub solved_bbbv: usize,
    /// Connected areas of zeros.
    pub openings: usize,
    /// Connected areas of numbers that no opening uncovers.
    pub islands: usize,
}

impl Figures {
    /// Measures `layout`, of which the cells that pass `is_open` have been opened.
    pub fn measure(layout: &Layout, is_open: &dyn Fn(Cell) -> bool) -> Self {
        let size = layout.size();
        let kind =
            |cell| layout.number(cell).map(|number| if number == 0 { Kind::Zero } else { Kind::Number });
        let mut waiting: Vec<Option<Kind>> = (0..size.cells()).map(kind).collect();
        let mut figures = Self::default();
        for_each_area(size, &mut waiting, Kind::Zero, &mut |opening| {
            figures.openings += 1;
            figures.bbbv += 1;
            figures.solved_bbbv += usize::from(opening.iter().all(|&cell| is_open(cell)));
        });
        // The openings have taken their rims with them.
        for_each_area(size, &mut waiting, Kind::Number, &mut |island| {
            figures.islands += 1;
            figures.bbbv += island.len();
            figures.solved_bbbv += island.iter().filter(|&&cell| is_open(cell)).count();
        });
        figures
    }

    /// Measures a board on which nothing has been opened.
    pub fn of(layout: &Layout) -> Self {
        Self::measure(layout, &|_| false)
    }

    /// Solved 3BV a second; `None` if no time passed.
    pub fn per_second(self, time_ms: u64) -> Option<f64> {
        (time_ms > 0).then(|| self.solved_bbbv as f64 * 1000.0 / time_ms as f64)
    }

    /// Solved 3BV a click, which chords can lift above 1; `None` if there was no click.
    pub fn efficiency(self, clicks: usize) -> Option<f64> {
        (clicks > 0).then(|| self.solved_bbbv as f64 / clicks as f64)
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Zero,
    Number,
}

/// Visits each connected area of one kind, and takes it and all that touches it out of `waiting`.
fn for_each_area(size: Size, waiting: &mut [Option<Kind>], kind: Kind, visit: &mut dyn FnMut(&[Cell])) {
    let mut area = Vec::new();
    for first in 0..waiting.len() {
        if waiting[first] != Some(kind) {
            continue;
        }
        waiting[first] = None;
        area.clear();
        area.push(first);
        let mut next = 0;
        while let Some(&cell) = area.get(next) {
            next += 1;
            area.extend(size.neighbours(cell).filter(|&near| waiting[near].take() == Some(kind)));
        }
        visit(&area);
    }
}
