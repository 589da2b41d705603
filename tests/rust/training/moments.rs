use super::player::Player;
use crate::common;
use minesweeper::board::{Seen, Size};
use minesweeper::deal::Options;
use minesweeper::game::{Action, Click, Game};
use minesweeper::puzzle::Puzzle;
use minesweeper::solver::{Pattern, hint, probabilities};
use minesweeper::training::{Lapse, cut_down, study};
use proptest::prelude::*;

#[test]
fn a_guess_a_wrong_flag_and_a_stall_are_each_a_moment_and_a_quick_safe_move_is_none() {
    for (action, cell, ms, expected) in [
        (Action::Reveal, 0, 900, Some(Lapse::NeedlessGuess)),
        (Action::Reveal, 0, 9000, Some(Lapse::NeedlessGuess)),
        (Action::Flag, 3, 900, Some(Lapse::Mistake)),
        (Action::Reveal, 3, 9000, Some(Lapse::Stall)),
        (Action::Reveal, 3, 900, None),
    ] {
        // The 1 in cell 1 holds the only mine, so 3 and 7 are safe. Nothing proves the flag on 2.
        let mut game = common::game("*... ....");
        game.play(Click::on(Action::Reveal, 1), 0).unwrap();
        game.play(Click::on(Action::Flag, 2), 100).unwrap();
        game.play(Click::on(action, cell), ms).unwrap();
        let moments = study(&game).moments;
        assert_eq!(moments.iter().map(|moment| moment.lapse).collect::<Vec<_>>(), Vec::from_iter(expected));
        for moment in moments {
            assert_eq!(
                (moment.at, moment.played, moment.answer, moment.pattern),
                (2, cell, 3, Pattern::MineCount)
            );
            assert_eq!(moment.game.position(), common::position("4x2x1 H1HH HHHH"));
        }
    }
}

#[test]
fn a_pause_in_a_puzzle_is_no_moment() {
    let layout = common::game("*... ....").layout().unwrap().clone();
    let mut game = Game::from_puzzle(Puzzle::new(layout, vec![1], None).unwrap());
    game.play(Click::on(Action::Flag, 2), 100).unwrap();
    game.play(Click::on(Action::Flag, 6), 200).unwrap();
    game.play(Click::on(Action::Reveal, 3), 60_000).unwrap();
    assert_eq!(game.moves().last().unwrap().outcome.opened(), 2);
    assert_eq!(study(&game).moments, []);
}

#[test]
fn a_forced_guess_is_no_moment_however_long_it_took() {
    let mut game = common::game("*..");
    game.play(Click::on(Action::Reveal, 1), 0).unwrap();
    game.play(Click::on(Action::Reveal, 0), 60_000).unwrap();
    assert_eq!(study(&game).moments, []);
}

#[test]
fn a_piece_of_an_expert_board_is_small_and_needs_the_same_pattern() {
    let (mut pieces, mut small) = (0, 0);
    for seed in 0..12 {
        let mut game = Game::new(Options::new(Size::new(30, 16).unwrap(), 99, seed.to_string())).unwrap();
        let mut near = 255;
        while !game.play(Click::on(Action::Reveal, near), 0).map(|_| game.status().is_over()).unwrap() {
            let advice = hint(&game.position(), Some(near)).unwrap();
            near = advice.cell;
            let Some(proof) =
                advice.proof.filter(|proof| proof.pattern != Pattern::Single || near.is_multiple_of(20))
            else {
                continue;
            };
            let piece = cut_down(&game, near).unwrap().position();
            let odds = probabilities(&piece).unwrap();
            let pattern_at = |cell| hint(&piece, Some(cell)).unwrap().proof.unwrap().pattern;
            assert!(odds.safe_cells().any(|cell| pattern_at(cell) == proof.pattern), "{piece}");
            pieces += 1;
            small += usize::from(piece.size().cells() <= 100);
        }
    }
    assert!(pieces > 100 && 10 * small > 9 * pieces, "{small} of {pieces}");
}

#[test]
fn a_piece_keeps_only_flags_that_it_proves() {
    let moments = study(&Player { haste: 0.2, ..Player::HUMAN }.play(1)).moments;
    assert!(moments.len() > 3);
    for moment in moments {
        let piece = cut_down(&moment.game, moment.answer).unwrap().position();
        let odds = probabilities(&piece).unwrap();
        assert!((0..piece.size().cells()).all(|cell| piece.seen()[cell] != Seen::Flag || odds.is_mine(cell)));
    }
}

proptest! {
    #![proptest_config(common::seeded(300))]

    #[test]
    fn every_moment_of_any_game_has_a_safe_answer(game in common::any_game()) {
        for moment in study(&game).moments {
            prop_assert!(probabilities(&moment.game.position()).unwrap().is_safe(moment.answer));
            prop_assert!(cut_down(&moment.game, moment.answer).is_some());
        }
    }
}
