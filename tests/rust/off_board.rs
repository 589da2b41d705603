//! A cell off the board is an error, a documented panic, or plainly no cell; never another cell.

use crate::common;
use minesweeper::board::Seen;
use minesweeper::deal::deal;
use minesweeper::game::{Action, Click, Mouse, MouseEvent};
use minesweeper::solver::{check_chord, explain, is_best_guess, probabilities};
use std::panic::catch_unwind;

#[test]
fn every_function_that_takes_a_cell_answers_for_one_off_the_board() {
    let mut game = common::game("... .*. ...");
    game.reveal(0, 0, 0).unwrap();
    let (size, position, layout) = (game.size(), game.position(), game.layout().unwrap().clone());
    for cell in [9, 10, usize::MAX] {
        assert!(catch_unwind(|| size.xy(cell)).is_err());
        assert!(catch_unwind(|| size.neighbours(cell).count()).is_err());
        assert!(
            catch_unwind(|| layout.is_mine(cell)).is_err() && catch_unwind(|| layout.number(cell)).is_err()
        );
        assert!(catch_unwind(|| position.number(cell)).is_err());
        assert!(catch_unwind(|| position.clone().set(cell, Seen::Flag)).is_err());

        assert!(deal(game.options(), cell).is_err() && game.flag_around(cell, 0).is_err());
        for action in [Action::Reveal, Action::Flag, Action::Chord] {
            assert!(
                game.play(Click::on(action, cell), 0).is_err()
                    && game.targets(Click::on(action, cell)).is_empty()
            );
        }
        assert_eq!((game.next_unresolved(cell, false), position.next_unresolved(cell, true)), (None, None));
        assert!(
            game.number_state(cell).is_none() && probabilities(&position).unwrap().chance(cell).is_none()
        );
        assert!(matches!(explain(&position, cell), Ok(None)) && is_best_guess(&position, cell) == Ok(false));
        assert!(!matches!(check_chord(&position, cell), Ok(Some(_))));

        let mut mouse = Mouse::default();
        for event in MouseEvent::ALL {
            let click = mouse.handle(event, Some(cell), &game);
            assert!(
                click.is_none_or(|click| click.cell.is_none() || game.play(click, 0).is_err())
                    && mouse.pressed(&game).is_empty()
            );
        }
    }
}
