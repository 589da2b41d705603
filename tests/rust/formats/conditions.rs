//! The modes, bits and keys that say under which conditions a game was played.

use super::fixtures::{self, EVENTS, evf, rmv};
use super::{refusal, replay};
use crate::common::{self, game_with};
use minesweeper::deal::Fairness::{self, Forgiving, Off, Strict};
use minesweeper::deal::FirstClick::{self, NoGuess, Opening, Random, Safe};
use minesweeper::formats::{Details, Export, Replay, write};
use minesweeper::game::Game;
use proptest::prelude::*;
use proptest::sample::select;

const FAIR: u8 = 0x20;
const MODE_AT: usize = 9;

#[derive(Clone, Copy, Debug, PartialEq)]
enum End {
    Won,
    Lost,
    Unfinished,
}

fn played(first_click: FirstClick, fairness: Fairness, end: End) -> Game {
    let mut game = game_with("...*. ..... ...*. .....", |options| {
        (options.first_click, options.fairness) = (first_click, fairness);
    });
    game.reveal(0, 0, 0).unwrap();
    let cells: &[_] = match end {
        End::Won => &[(3, 1), (3, 3), (4, 1), (4, 0), (4, 2), (4, 3)],
        End::Lost => &[(3, 0)],
        End::Unfinished => &[],
    };
    for &(x, y) in cells {
        game.reveal(x, y, 1000).unwrap();
    }
    assert_eq!(game.status().is_over(), end != End::Unfinished);
    game
}

/// Whether it was helped, and its rules.
fn said(file: impl AsRef<[u8]>) -> (bool, Fairness, FirstClick) {
    let Replay { assisted, game, .. } = replay(file, "");
    (assisted, game.options().fairness, game.options().first_click)
}

fn written(game: &Game, export: Export) -> Vec<u8> {
    write(game, export, &Details::default()).unwrap()
}

#[test]
fn each_rule_is_written_as_the_mode_that_other_programs_give_it() {
    for (first_click, fairness, mode) in [
        (Random, Off, 0),
        (Safe, Off, 0),
        (Opening, Off, 4),
        (NoGuess, Off, 5),
        (NoGuess, Strict, 6),
        (Opening, Strict, 7),
        (Opening, Forgiving, 8),
        (NoGuess, Forgiving, 8),
    ] {
        assert_eq!(written(&played(first_click, fairness, End::Won), Export::Evf)[MODE_AT], mode);
    }
}

#[test]
fn each_mode_of_another_program_is_read_as_it_means_it() {
    for (mode, meaning) in [
        (0, (false, Off, Random)),
        (4, (false, Off, Opening)),
        (5, (false, Off, NoGuess)),
        (6, (false, Strict, NoGuess)),
        (7, (false, Strict, Random)),
        (8, (false, Forgiving, Random)),
        (9, (true, Off, NoGuess)),
        (10, (true, Off, Random)),
    ] {
        for file in [evf(3, mode, &EVENTS), evf(4, mode, &EVENTS), rmv(2, mode, &[])] {
            assert_eq!(said(file), meaning, "mode {mode}");
        }
        assert_eq!(said(rmv(1, mode, &[])), (false, Off, Random), "version 1 has no such modes");
    }
    assert_eq!(said(format!("Mode: ng\n{}", fixtures::rawvf())), (false, Off, NoGuess));
}

#[test]
fn an_evf_of_an_earlier_release_opens_as_what_it_was() {
    let file = written(&played(Random, Off, End::Lost), Export::Evf);
    let keys_at = file.windows(6).position(|window| window == b" (web)").unwrap();
    let mut released = [&file[..keys_at], &file[keys_at + 6..]].concat();
    for (mode, fairness, first_click) in [
        (0, Off, Random),
        (5, Off, NoGuess),
        (6, Strict, NoGuess),
        (9, Strict, Random),
        (10, Forgiving, Random),
    ] {
        for assisted in [false, true] {
            (released[1], released[MODE_AT]) = (if assisted { 0 } else { FAIR }, mode);
            assert_eq!(said(&released), (assisted, fairness, first_click), "mode {mode}");
        }
    }
}

#[test]
fn a_lost_rawvf_ends_in_boom() {
    assert!(written(&played(Opening, Off, End::Lost), Export::Rawvf).ends_with(b"\n1.000 boom\n"));
}

#[test]
fn a_range_that_is_none_is_refused() {
    for range in ["9-3", "many", "3"] {
        assert_eq!(refusal(format!("BBBVRange: {range}\n{}", fixtures::rawvf()), "a.rawvf"), "damaged-file");
    }
}

proptest! {
    #![proptest_config(common::seeded(500))]

    #[test]
    fn all_conditions_read_back_and_only_a_plain_win_is_fair(
        first_click in select(&FirstClick::ALL),
        fairness in select(&Fairness::ALL),
        end in select(&[End::Won, End::Lost, End::Unfinished]),
        assisted: bool,
        known_board: bool,
        bbbv_range in prop::option::of(Just(2..=1_000_000)),
    ) {
        let game = played(first_click, fairness, end);
        let mut details = Details::default();
        (details.assisted, details.known_board, details.bbbv_range) = (assisted, known_board, bbbv_range.clone());
        let [evf, rawvf] = [Export::Evf, Export::Rawvf].map(|export| write(&game, export, &details).unwrap());
        prop_assert_eq!(evf[1] & FAIR != 0, end == End::Won && !assisted && bbbv_range.is_none());
        prop_assert!(!String::from_utf8_lossy(&rawvf).contains("Cheat"));
        for file in [evf, rawvf] {
            let back = replay(&file, "");
            prop_assert_eq!(said(file), (assisted, fairness, first_click));
            prop_assert_eq!((back.known_board, &back.bbbv_range), (known_board, &bbbv_range));
            prop_assert_eq!(Game::load(&back.game.save()).unwrap(), back.game);
        }
    }
}
