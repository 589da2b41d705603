//! Every layout that fits is drawn equally often: against brute force, and against the exact odds.

use super::{FAIR, mine_bits, play, set_up};
use crate::common::{layouts_that_fit, position, shown};
use minesweeper::board::{Position, Size};
use minesweeper::deal::{Fairness, Options};
use minesweeper::game::{Action, Game, Ruling};
use minesweeper::solver::{SolveError, probabilities, sample_mines};
use std::collections::HashMap;

const DRAWS_A_LAYOUT: usize = 30;

/// How many standard deviations the chi-square of the draws lies above its mean (Wilson and Hilferty).
fn surprise(layouts: &[u32], mut draw: impl FnMut(&str) -> u32) -> f64 {
    assert!(layouts.len() > 1);
    let each = DRAWS_A_LAYOUT.max(3000 / layouts.len());
    let mut seen: HashMap<u32, f64> = layouts.iter().map(|&layout| (layout, 0.0)).collect();
    for seed in 0..each * layouts.len() {
        *seen.get_mut(&draw(&seed.to_string())).expect("a layout that fits") += 1.0;
    }
    let chi_square: f64 = seen.values().map(|count| (count - each as f64).powi(2) / each as f64).sum();
    let freedom = (layouts.len() - 1) as f64;
    let variance = 2.0 / (9.0 * freedom);
    ((chi_square / freedom).cbrt() - (1.0 - variance)) / variance.sqrt()
}

fn sampled_bits(position: &Position, seed: &str) -> u32 {
    sample_mines(position, seed).unwrap().iter().map(|cell| 1 << cell).sum()
}

#[test]
fn small_positions_pass_the_chi_square_test() {
    // Components whose mines trade with each other and with the interior; then positions at random.
    let mut positions = vec![position("11x2x4 H1H1HHHH1H1 HHHHHHHHHHH"), position("7x2x3 H1H1H1H HHHHHHH")];
    positions.extend(
        (0..40)
            .map(|seed| shown(6, 4, 5 + seed % 3, &seed.to_string(), |x, y| (x * 2 + y * 3 + seed) % 5 < 2)),
    );
    let mut tested = 0;
    for position in &positions {
        let layouts = layouts_that_fit(position);
        if (2..1500).contains(&layouts.len()) {
            let surprise = surprise(&layouts, |seed| sampled_bits(position, seed));
            assert!(surprise < 4.0, "{surprise} on {position}");
            tested += 1;
        }
    }
    assert!(tested > 30, "{tested}");
}

#[test]
fn the_chi_square_test_catches_a_bias() {
    let position = position("5x2x2 H1H1H HHHHH");
    let biased = |seed: &str| match sampled_bits(&position, seed) {
        bits if bits & 1 == 1 && seed.ends_with(['0', '3', '6']) => {
            sampled_bits(&position, &format!("{seed} again"))
        }
        bits => bits,
    };
    assert!(surprise(&layouts_that_fit(&position), biased) > 4.0);
}

#[test]
fn a_draw_for_a_ruling_is_uniform_among_the_layouts_that_fit_it() {
    // Nothing is safe around a lone 2, and beside the second board's 0s something is.
    let (blind, sighted) = ("*.... ..*.. *..*.", "...*.. ...... ....*. .*...*");
    let cases = [
        (blind, &[6][..], &[][..], Action::Reveal, 0, Ruling::Spared),
        (blind, &[6], &[], Action::Reveal, 13, Ruling::Spared),
        (blind, &[1], &[2, 5], Action::Chord, 1, Ruling::Spared),
        (sighted, &[0], &[], Action::Reveal, 17, Ruling::Punished),
        (sighted, &[0, 10], &[3, 16], Action::Chord, 10, Ruling::Punished),
    ];
    for (drawing, opened, flags, action, cell, ruling) in cases {
        let start = |seed: &str| {
            let mut game = set_up(drawing, Fairness::Strict, seed, opened);
            flags.iter().for_each(|&flag| _ = play(&mut game, Action::Flag, flag));
            game
        };
        let before = start("");
        let targets: u32 =
            before.targets(minesweeper::game::Click::on(action, cell)).iter().map(|cell| 1 << cell).sum();
        let mut layouts = layouts_that_fit(&before.position());
        layouts.retain(|layout| (layout & targets == 0) == (ruling == Ruling::Spared));
        assert!(!layouts.contains(&mine_bits(&before)), "the mines must disagree with the ruling");
        let surprise = surprise(&layouts, |seed| {
            let mut game = start(seed);
            play(&mut game, action, cell);
            assert_eq!(game.ruling(), Some(ruling));
            mine_bits(&game)
        });
        assert!(surprise < 4.0, "{surprise} for {action:?} on {cell}");
    }
}

/// The position at which logic first runs out.
fn first_guess(width: usize, height: usize, mines: usize, seed: usize) -> Position {
    let options = Options::new(Size::new(width, height).unwrap(), mines, seed.to_string());
    let mut game = Game::new(options.with_fairness(FAIR[0])).unwrap();
    game.reveal(3, 3, 0).unwrap();
    while !game.autopilot(0).is_empty() {}
    game.position()
}

#[test]
fn each_cell_is_mined_as_often_as_its_odds_say() {
    // Past 1,000 undecided cells the weights are of another type.
    let expert = (0..6).map(|seed| (first_guess(30, 16, 99, seed), 3000));
    for (position, draws) in expert.chain([(first_guess(60, 40, 500, 1), 1000)]) {
        let (odds, mut mined) = (probabilities(&position).unwrap(), vec![0.0; position.size().cells()]);
        for seed in 0..draws {
            let mines = sample_mines(&position, &seed.to_string()).unwrap();
            assert_eq!(mines.len(), position.mines());
            mines.into_iter().for_each(|cell| mined[cell] += 1.0);
        }
        for (cell, mined) in mined.into_iter().enumerate() {
            let (chance, draws) = (odds.chance(cell).unwrap_or(0.0), f64::from(draws));
            let deviation = (draws * chance * (1.0 - chance)).sqrt();
            assert!((mined - draws * chance).abs() <= 5.0 * deviation, "{mined} of {draws} at {chance}");
        }
    }
}

#[test]
fn a_position_that_no_layout_fits_is_refused() {
    for text in ["3x1x1 2HH", "4x1x3 H1HH", "3x1x0 1HH"] {
        assert!(matches!(sample_mines(&position(text), ""), Err(SolveError::Contradiction { .. })), "{text}");
    }
}
