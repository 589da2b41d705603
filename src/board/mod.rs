//! The grid, where its mines are, and what a player sees of it.

mod error;
mod figures;
mod layout;
mod line_fault;
#[cfg(feature = "analysis")]
mod nearness;
mod position;
pub(crate) mod shape;
mod sides;
mod size;
pub(crate) mod text;

pub use error::BoardError;
pub use figures::Figures;
pub use layout::Layout;
pub use line_fault::LineFault;
pub(crate) use position::Extent;
pub use position::{Position, Seen};
pub use shape::Shape;
pub use sides::{Side, Sides};
pub use size::{Cell, MAX_SIDE, Size};
