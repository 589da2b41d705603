//! What a text may hold.

use crate::formats::{Content, Format};

pub enum Found {
    Fragment(Fragment),
    File(Format, Content),
}

impl Found {
    /// Whether both open the same thing, in whichever format.
    pub fn is_same(&self, other: &Self) -> bool {
        use Content::{Board, Position};
        match (self, other) {
            (Self::Fragment(one), Self::Fragment(other)) => one.text == other.text,
            (Self::File(_, Position(one)), Self::File(_, Position(other))) => one == other,
            (Self::File(_, Board { layout: one, .. }), Self::File(_, Board { layout: other, .. })) => {
                one == other
            }
            _ => false,
        }
    }
}

/// A link to a board, a replay, a day, a set, a challenge or an answer.
pub struct Fragment {
    /// Its clean form, from the `#`.
    pub text: String,
    /// The save in it, whose hash is right. Loading one takes long, so that is left to the caller.
    pub save: Option<String>,
}
