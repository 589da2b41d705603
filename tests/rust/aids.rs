//! Moves made for the player, and what a glance at a number tells.

use crate::common::{draw, game, game_with, seeded};
use minesweeper::board::Size;
use minesweeper::deal::Options;
use minesweeper::formats::{self, Content, Details, Export};
use minesweeper::game::{Action, Aid, Click, Game, NumberState, Status, Tile};
use minesweeper::review::{Verdict, review};
use proptest::prelude::*;

#[test]
fn a_number_flags_its_neighbours_only_if_they_must_all_be_mines() {
    let mut game = game_with("*.*. .... ...*", |options| options.question_marks = true);
    game.reveal(0, 2, 0).unwrap();
    game.reveal(1, 0, 0).unwrap();
    assert_eq!(draw(&game), "#2## 122# 001#");
    for cell in [6, 10, 8, 3] {
        assert_eq!((game.flag_around(cell, 0), game.aids().count()), (Ok(vec![]), 0));
    }
    game.flag(0, 0, 0).unwrap();
    game.flag(0, 0, 0).unwrap();
    assert_eq!(game.flag_around(1, 0), Ok(vec![0, 2]));
    assert_eq!((draw(&game).as_str(), game.flag_around(1, 0)), ("F2F# 122# 001#", Ok(vec![])));
    assert_eq!((game.aids().collect::<Vec<_>>(), game.clicks().total()), (vec![Aid::FlagAround], 4));
    assert!(game.flag_around(12, 0).is_err());
}

#[test]
fn a_number_is_spent_or_overflagged_by_the_flags_alone() {
    let mut game = game("*.*. .... ...*");
    game.reveal(0, 2, 0).unwrap();
    let states = |game: &Game| [4, 10, 8, 0].map(|cell| game.number_state(cell));
    assert_eq!(states(&game), [None; 4]);
    // The wrong flag does as well as the right one would, so this gives nothing away.
    game.flag(1, 0, 0).unwrap();
    assert_eq!(states(&game), [None; 4], "the 1 still tells that its other neighbour is safe");
    game.flag(0, 0, 0).unwrap();
    assert_eq!(states(&game), [Some(NumberState::Overflagged), None, None, None]);
    game.flag(1, 0, 0).unwrap();
    game.reveal(1, 0, 0).unwrap();
    assert_eq!(states(&game), [Some(NumberState::Spent), None, None, None]);
    game.reveal(2, 0, 0).unwrap();
    assert_eq!(states(&game), [None; 4], "once the game is over");
}

/// The cells that single numbers settle from those open in `game`, found without the crate's help.
fn settled_by_single_numbers(game: &Game) -> Vec<Option<bool>> {
    let (size, layout) = (game.size(), game.layout().unwrap());
    let mut is_mine: Vec<_> = game.tiles().iter().map(|tile| tile.number().map(|_| false)).collect();
    loop {
        let before = is_mine.clone();
        for cell in (0..size.cells()).filter(|&cell| before[cell] == Some(false)) {
            let count = |wanted| size.neighbours(cell).filter(|&near| before[near] == wanted).count();
            let need = usize::from(layout.number(cell).unwrap()) - count(Some(true));
            for near in size.neighbours(cell).filter(|&near| before[near].is_none()) {
                is_mine[near] = is_mine[near].or((need == 0 || need == count(None)).then_some(need > 0));
            }
        }
        if is_mine == before {
            return is_mine;
        }
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn autopilot_makes_exactly_the_moves_that_single_numbers_settle_whatever_the_flags(
        seed: u32,
        mines in 5..35_usize,
        marks in prop::collection::vec(0..144_usize, 0..60),
    ) {
        let mut options = Options::new(Size::new(12, 12)?, mines, seed.to_string());
        options.question_marks = true;
        let mut game = Game::new(options)?;
        game.reveal(6, 6, 0)?;
        for cell in marks {
            game.play(Click::on(Action::Flag, cell), 0)?;
        }
        let (before, settled) = (game.clone(), settled_by_single_numbers(&game));
        while !game.autopilot(game.last_ms() + 50).is_empty() {}
        prop_assert_ne!(game.status(), Status::Lost);
        for (cell, (&tile, settled)) in game.tiles().iter().zip(settled).enumerate() {
            match settled {
                Some(is_mine) => prop_assert_eq!((tile == Tile::FLAG, tile.number().is_none()), (is_mine, is_mine)),
                None => prop_assert!(tile == before.tiles()[cell] || game.status() == Status::Won),
            }
        }
        prop_assert_eq!(game.clicks(), before.clicks());
        prop_assert_eq!(Game::load(&game.save())?, game.clone());
        prop_assert_eq!(game.rewound(before.moves().len()), before);
    }
}

#[test]
fn autopilot_looks_only_near_changes_and_misses_nothing_that_a_look_at_the_whole_board_finds() {
    for seed in 0..40 {
        let mut game = Game::new(Options::new(Size::new(20, 15).unwrap(), 50, seed.to_string())).unwrap();
        game.reveal(10, 7, 0).unwrap();
        for round in 0..60 {
            assert_eq!(Game::load(&game.save()).unwrap().autopilot(0), game.autopilot(0), "seed {seed}");
            let cell = (seed + 37 * round) % 300;
            let may_open = round % 3 == 0 && !game.layout().unwrap().is_mine(cell);
            game.play(Click::on(if may_open { Action::Reveal } else { Action::Flag }, cell), 0).unwrap();
        }
    }
}

#[test]
fn an_aid_gets_the_player_no_credit_in_a_review_and_is_owned_up_to_in_files() {
    let mut game = Game::new(Options::new(Size::new(9, 9).unwrap(), 10, "aided")).unwrap();
    game.reveal(4, 4, 0).unwrap();
    while !game.autopilot(game.last_ms() + 50).is_empty() {}
    let review = review(&game, &mut |_| {});
    assert!(review.moves.len() > 10 && review.moves[1..].iter().all(|made| made.is_automatic));
    assert!(
        review.summary.counts.iter().all(|&(verdict, count)| count == usize::from(verdict == Verdict::First))
    );
    assert_eq!((review.summary.accuracy, review.summary.patterns.len()), (None, 0));
    for (export, name) in [(Export::Evf, "game.evf"), (Export::Rawvf, "game.rawvf")] {
        let file = formats::read(&formats::write(&game, export, &Details::default()).unwrap(), name).unwrap();
        let Content::Replay(replay) = file.content else { unreachable!() };
        assert_eq!((replay.assisted, draw(&replay.game)), (true, draw(&game)));
    }
    assert_eq!(game.restarted().aids().count(), 0);
}
