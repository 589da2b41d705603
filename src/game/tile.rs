use crate::board::Seen;

/// How a cell is drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tile(u8);

impl Tile {
    /// Not opened, and not marked.
    pub const COVERED: Self = Self(9);
    /// Flagged.
    pub const FLAG: Self = Self(10);
    /// Marked with a question mark.
    pub const QUESTION: Self = Self(11);
    /// After a loss: a mine that was not flagged.
    pub const MINE: Self = Self(12);
    /// After a loss: a mine that went off.
    pub const EXPLODED: Self = Self(13);
    /// After a loss: a flag on a safe cell.
    pub const WRONG_FLAG: Self = Self(14);

    pub(super) fn opened(number: u8) -> Self {
        Self(number)
    }

    /// 0 to 8 for an opened cell, then 9 to 14 for the constants in their order.
    pub const fn code(self) -> u8 {
        self.0
    }

    /// The number shown, if the cell is opened.
    pub fn number(self) -> Option<u8> {
        Some(self.0).filter(|&code| code <= 8)
    }

    /// Whether a reveal would open the cell.
    pub fn can_open(self) -> bool {
        self == Self::COVERED || self == Self::QUESTION
    }

    pub(crate) fn seen(self) -> Seen {
        match self {
            Self::FLAG | Self::WRONG_FLAG => Seen::Flag,
            _ => self.number().map_or(Seen::Covered, Seen::Number),
        }
    }
}

impl From<Seen> for Tile {
    fn from(seen: Seen) -> Self {
        match seen {
            Seen::Number(number) => Self::opened(number),
            Seen::Covered => Self::COVERED,
            Seen::Flag => Self::FLAG,
        }
    }
}
