//! What the numbers make of pencil marks.

use crate::common::game;
use minesweeper::game::Game;

/// The 1, 2 and 1 in cells 3, 4 and 5 lie under three covered cells.
fn one_two_one() -> Game {
    let mut game = game("*.* ...");
    for x in 0..3 {
        game.reveal(x, 1, 0).unwrap();
    }
    game
}

const NOTHING: [Vec<usize>; 2] = [Vec::new(), Vec::new()];

fn check(game: &Game, mines: &[usize], safe: &[usize]) -> [Vec<usize>; 2] {
    let check = game.check_pencil(mines, safe).unwrap();
    [check.met, check.broken].map(|mut cells| {
        cells.sort_unstable();
        cells
    })
}

#[test]
fn a_number_is_met_by_all_its_mines_and_broken_by_too_many_or_too_few_cells() {
    let game = one_two_one();
    assert_eq!(check(&game, &[1], &[]), [vec![3, 5], vec![]], "a wrong guess is met as a right one is");
    assert_eq!(check(&game, &[1], &[0, 2]), [vec![3, 5], vec![4]]);
    assert_eq!(check(&game, &[0, 1], &[]), [vec![4, 5], vec![3]]);
    assert_eq!(check(&game, &[], &[1]), NOTHING);
}

#[test]
fn flags_count_as_mines_but_only_where_a_mark_bears_on_the_number() {
    let mut game = one_two_one();
    game.flag(0, 0, 0).unwrap();
    assert_eq!(check(&game, &[2], &[]), [vec![4, 5], vec![]]);
    assert_eq!(check(&game, &[3], &[0]), NOTHING, "on an opened cell, and on a flag");
    assert!(game.check_pencil(&[6], &[]).is_err());
}
