//! A sentence as plain data. Its words are the caller's, in any language.

use crate::board::Cell;

/// Words to look up, and the values to fill them with.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Phrase {
    /// Which words, such as `"restSafe"`.
    pub key: &'static str,
    /// The values that are numbers, by name.
    pub numbers: Vec<(&'static str, i32)>,
    /// The values that are phrases themselves, by name.
    pub phrases: Vec<(&'static str, Phrase)>,
}

impl Phrase {
    #[inline(never)]
    pub(super) fn new(key: &'static str, numbers: &[(&'static str, i32)]) -> Self {
        Self { key, numbers: numbers.to_vec(), phrases: Vec::new() }
    }

    #[inline(never)]
    pub(super) fn with(mut self, name: &'static str, phrase: Self) -> Self {
        self.phrases.push((name, phrase));
        self
    }
}

/// One sentence of a proof, and the cells that it speaks of.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Sentence {
    /// What it says.
    pub phrase: Phrase,
    /// The numbers that it uses.
    pub clues: Vec<Cell>,
    /// Covered cells that it points at without deciding them.
    pub cells: Vec<Cell>,
    /// Cells that are mines, if what is supposed holds.
    pub mines: Vec<Cell>,
    /// Cells that are safe, if what is supposed holds.
    pub safe: Vec<Cell>,
    /// The cell of each open supposition, outermost first.
    pub supposed: Vec<Cell>,
}

impl Sentence {
    /// How many suppositions are open.
    pub fn depth(&self) -> usize {
        self.supposed.len()
    }
}

/// The cells that a sentence speaks of, as in [`Sentence`].
#[derive(Clone, Copy, Default)]
pub struct Roles<'a> {
    pub clues: &'a [Cell],
    pub cells: &'a [Cell],
    pub mines: &'a [Cell],
    pub safe: &'a [Cell],
}

/// The sentences so far, and what they have supposed.
#[derive(Default)]
pub struct Narrator {
    pub sentences: Vec<Sentence>,
    pub supposed: Vec<Cell>,
}

impl Narrator {
    #[inline(never)]
    pub fn say(&mut self, phrase: Phrase, Roles { clues, cells, mines, safe }: Roles) {
        let [clues, cells, mines, safe, supposed] =
            [clues, cells, mines, safe, &self.supposed].map(<[_]>::to_vec);
        self.sentences.push(Sentence { phrase, clues, cells, mines, safe, supposed });
    }
}
