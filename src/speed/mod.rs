//! What speed players go by: their figures, the fewest clicks, and the pace of a game. `docs/speed.md` defines them.

mod anneal;
mod chords;
mod figures;
mod openings;
mod pace;
mod range;
mod shortest;
mod waste;
mod zini;

pub use figures::{SpeedFigures, figures};
pub use pace::pace;
pub use range::{RangeError, deal_in_range, deal_in_range_with_progress};
pub use shortest::shortest_clear;
pub use waste::{Waste, WasteKind, wasted_clicks};
pub use zini::zini;
