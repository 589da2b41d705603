//! Whole Expert games, by a bot that guesses only when it has to.

use super::{FAIR, play};
use crate::common;
use minesweeper::board::{Cell, Shape};
use minesweeper::deal::{Fairness, FirstClick, Options};
use minesweeper::game::{Action, Game, Ruling, Status};
use minesweeper::solver::{Odds, probabilities};

fn expert(seed: usize, fairness: Fairness) -> Game {
    let shape = if seed % 50 < 44 { Shape::Square } else { Shape::ALL[1 + seed % 50 / 2 % 3] };
    let options =
        Options::new(common::size(30, 16, shape), common::expert_mines(shape), format!("bot {seed}"));
    let first_click = FirstClick::ALL[seed % 3];
    let mut game = Game::new(options.with_first_click(first_click).with_fairness(fairness)).unwrap();
    play(&mut game, Action::Reveal, seed % 480);
    game
}

fn uncertain_cells(odds: &Odds) -> Vec<Cell> {
    (0..480).filter(|&cell| odds.chance(cell).is_some_and(|risk| risk > 0.0 && risk < 1.0)).collect()
}

/// Opens every safe cell, or else any cell that is not a certain mine, however risky.
fn go_on(game: &mut Game, odds: &Odds, choice: usize) {
    let mut cells: Vec<Cell> = odds.safe_cells().collect();
    if cells.is_empty() {
        let uncertain = uncertain_cells(odds);
        cells.push(uncertain[choice % uncertain.len()]);
    }
    for cell in cells {
        play(game, Action::Reveal, cell);
    }
}

#[test]
fn a_bot_that_guesses_only_when_forced_wins_every_game() {
    let games = if std::env::var_os("THOROUGH").is_some() { 10_000 } else { 1000 };
    let mut spared = 0;
    for seed in 0..games {
        let mut game = expert(seed, FAIR[seed % 2]);
        while game.status() == Status::Playing {
            let odds = probabilities(&game.position()).unwrap();
            go_on(&mut game, &odds, seed);
        }
        assert_eq!(game.status(), Status::Won, "seed {seed}");
        spared += game.annotations().iter().filter(|noted| noted.ruling == Some(Ruling::Spared)).count();
    }
    assert!(spared > 2 * games, "{spared}");
}

/// The risk of `cell` once every safe cell is open, and every one that those show to be safe.
fn risk_after_waiting(mut game: Game, cell: Cell) -> Option<f64> {
    loop {
        let odds = probabilities(&game.position()).unwrap();
        if odds.safe_cells().next().is_none() {
            return odds.chance(cell);
        }
        go_on(&mut game, &odds, 0);
    }
}

#[test]
fn under_strict_a_guess_beside_safe_cells_loses_unless_waiting_changes_nothing() {
    let (mut punished, mut spared) = (0, 0);
    for seed in 0..100 {
        let mut game = expert(seed, Fairness::Strict);
        while game.status() == Status::Playing {
            let odds = probabilities(&game.position()).unwrap();
            let guesses = uncertain_cells(&odds).into_iter().filter(|_| odds.safe_cells().next().is_some());
            for cell in guesses.skip(seed % 40).step_by(40) {
                let mut rash = game.clone();
                play(&mut rash, Action::Reveal, cell);
                if rash.ruling() == Some(Ruling::Spared) {
                    let change = risk_after_waiting(game.clone(), cell).unwrap() - odds.chance(cell).unwrap();
                    assert!(change.abs() < 1e-9, "{cell} in {}", game.position());
                    spared += 1;
                } else {
                    assert_eq!((rash.status(), rash.ruling()), (Status::Lost, Some(Ruling::Punished)));
                    punished += 1;
                }
            }
            go_on(&mut game, &odds, seed);
        }
    }
    assert!(punished > 10_000 && spared > 50, "{punished}, {spared}");
}
