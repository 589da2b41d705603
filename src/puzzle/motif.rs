//! Where a puzzle's given cells lie, which is what makes one look unlike another.

use crate::board::{Cell, Size};
use crate::rng::SeededRng;

#[derive(Clone, Copy)]
enum Motif {
    Scattered,
    Heart,
    Rim,
    Coast,
    Diagonal,
    Cross,
}

impl Motif {
    const ALL: [Self; 6] =
        [Self::Scattered, Self::Heart, Self::Rim, Self::Coast, Self::Diagonal, Self::Cross];

    /// `across` and `down` run from -100 at one edge to 100 at the other.
    fn holds(self, across: isize, down: isize) -> bool {
        match self {
            Self::Scattered => true,
            Self::Heart => across.abs() + down.abs() <= 110,
            Self::Rim => across.abs().max(down.abs()) >= 80,
            Self::Coast => down <= 0,
            Self::Diagonal => (across - down).abs() <= 70,
            Self::Cross => across.abs().min(down.abs()) <= 35,
        }
    }
}

/// The cells of some motif, turned and mirrored at random.
pub fn any_motif(size: Size, rng: &mut SeededRng) -> Vec<Cell> {
    let motif = Motif::ALL[rng.below(Motif::ALL.len())];
    let (sign, is_turned) = ([1, -1][rng.below(2)], rng.below(2) == 0);
    let centred = |place: usize, side: usize| (200 * place / (side - 1)) as isize - 100;
    let holds = |&cell: &Cell| {
        let (x, y) = size.xy(cell);
        let (across, down) = (centred(x, size.width()), centred(y, size.height()));
        if is_turned { motif.holds(down, sign * across) } else { motif.holds(across, sign * down) }
    };
    (0..size.cells()).filter(holds).collect()
}
