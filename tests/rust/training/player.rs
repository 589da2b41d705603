//! A simulated player, who takes the easiest safe move that they can see and guesses when they see none.

use minesweeper::board::{Cell, Size};
use minesweeper::deal::Options;
use minesweeper::game::{Action, Click, Game, Tile};
use minesweeper::solver::{Pattern, explain, hint, probabilities};

#[derive(Clone, Copy)]
pub struct Player {
    /// Their usual time for each of `Pattern::ALL`.
    pub ms: [f64; 10],
    pub blind_to: Option<Pattern>,
    /// The chance that they guess on any move, whatever there was to see.
    pub haste: f64,
    pub uses_flags: bool,
}

impl Player {
    pub const EVEN: Self = Self { ms: [900.0; 10], blind_to: None, haste: 0.0, uses_flags: false };
    pub const HUMAN: Self = Self {
        ms: [600.0, 1300.0, 1500.0, 1100.0, 1400.0, 1800.0, 2800.0, 4000.0, 6000.0, 3500.0],
        uses_flags: true,
        ..Self::EVEN
    };

    pub fn slow_at(mut self, pattern: Pattern) -> Self {
        self.ms[pattern as usize] = 4.0 * Self::HUMAN.ms[pattern as usize];
        self
    }

    /// They never guess wrong, so that every game is a long one.
    pub fn play(&self, seed: u64) -> Game {
        let mut state = seed.wrapping_mul(0x9e37_79b9_7f4a_7c15) | 1;
        let mut random = || {
            state = state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
            (state >> 11) as f64 / (1u64 << 53) as f64
        };
        let mut game = Game::new(Options::new(Size::new(12, 12).unwrap(), 32, seed.to_string())).unwrap();
        let (mut last, mut ms, mood) = (78, 0, 0.8 + 0.4 * random());
        game.play(Click::on(Action::Reveal, last), 0).unwrap();
        while !game.status().is_over() {
            let seen = if random() < self.haste { None } else { self.see(&game, last) };
            let (cell, pattern, mines) =
                seen.unwrap_or_else(|| (guess(&game, random()), Pattern::Pair, Vec::new()));
            let noise = (random() + random() + random() - 1.5).exp();
            ms += (self.ms[pattern as usize] * mood * noise) as u64;
            game.play(Click::on(Action::Reveal, cell), ms).unwrap();
            for mine in mines.into_iter().filter(|_| self.uses_flags) {
                if game.tiles()[mine] == Tile::COVERED {
                    ms += (self.ms[0] * mood) as u64;
                    game.play(Click::on(Action::Flag, mine), ms).unwrap();
                }
            }
            last = cell;
        }
        game
    }

    /// A safe cell, its pattern, and the mines that were found on the way to it.
    fn see(&self, game: &Game, near: Cell) -> Option<(Cell, Pattern, Vec<Cell>)> {
        let position = game.position();
        let mut proof = hint(&position, Some(near)).ok()?.proof?;
        if Some(proof.pattern) == self.blind_to {
            let odds = probabilities(&position).ok()?;
            let mut others = odds.safe_cells().filter_map(|cell| explain(&position, cell).ok()??.proof);
            proof = others.find(|other| Some(other.pattern) != self.blind_to)?;
        }
        let mines = proof.steps.iter().filter(|step| step.depth == 0).flat_map(|step| step.mines.clone());
        Some((proof.cell, proof.pattern, mines.collect()))
    }
}

fn guess(game: &Game, share: f64) -> Cell {
    let is_lucky =
        |&cell: &Cell| game.tiles()[cell] == Tile::COVERED && !game.layout().unwrap().is_mine(cell);
    let lucky: Vec<Cell> = (0..game.size().cells()).filter(is_lucky).collect();
    lucky[(share * lucky.len() as f64) as usize]
}
