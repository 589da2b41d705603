//! Version 3 of the save text, and going back in a game.

use super::{on_mines, other_shapes, size, won};
use crate::common::save_text;
use minesweeper::board::{Layout, Shape};
use minesweeper::deal::{Fairness, Options};
use minesweeper::formats::find_link;
use minesweeper::game::{Aid, Game, SaveError};
use minesweeper::puzzle::Puzzle;
use serde_json::Value;
use std::collections::BTreeSet;

/// From the rules on: a mine in the last of 3×3 cells, no draws and no aids.
const DEALT: [u8; 13] = [0, 3, 3, 1, 0, 0, 0, 0, 1, 0, 0x80, 0, 0];

#[test]
fn the_save_text_is_as_documented() {
    for (shape, code) in [(Shape::Hex, 1), (Shape::Wrap, 2), (Shape::Knight, 3)] {
        let mut game = on_mines(size(3, 3, shape), &[8]);
        game.flag(0, 0, 7).unwrap();
        let saved = save_text(3, &[&[0, 4, code][..], &DEALT, &[72, 7]].concat());
        assert_eq!((game.save(), Game::load(&saved)), (saved.clone(), Ok(game)));
    }
}

#[test]
fn a_shape_is_numbered_by_its_place_in_the_list() {
    for (place, shape) in Shape::ALL.into_iter().enumerate() {
        assert_eq!(shape as usize, place);
    }
}

#[test]
fn saves_that_players_hold_keep_their_meaning() {
    for pinned in serde_json::from_str::<Vec<Value>>(include_str!("../../fixtures/shape-games.json")).unwrap()
    {
        let game = Game::load(pinned["save"].as_str().unwrap()).unwrap();
        assert_eq!(pinned["save"], game.save());
        assert_eq!(pinned["position"], game.position().to_string());
        assert_eq!(pinned["fingerprint"], game.fingerprint());
        let mut again = Game::new(game.options().clone()).unwrap();
        again.play(game.moves()[0].click, 0).unwrap();
        assert_eq!(again.layout(), game.layout());
    }
}

#[test]
fn no_version_passes_for_another() {
    let (plain, mut aided) =
        (on_mines(size(3, 3, Shape::Square), &[8]), on_mines(size(3, 3, Shape::Square), &[8]));
    aided.note_aid(Aid::Autopilot);
    let saves = [plain.save(), aided.save(), on_mines(size(3, 3, Shape::Hex), &[8]).save()];
    for (own, saved) in (1..).zip(saves) {
        for version in 1..=3 {
            let error = Game::load(&format!("{version}{}", &saved[1..])).err();
            assert_eq!(error, (version != own).then_some(SaveError::Damaged), "{saved} as {version}");
        }
    }
}

#[test]
fn a_later_shape_is_newer_and_an_impossible_one_is_damaged() {
    let load =
        |code: usize, rest: &[u8]| Game::load(&save_text(3, &[&[0, 4, code as u8], rest].concat())).err();
    assert_eq!(load(Shape::ALL.len(), &DEALT), Some(SaveError::TooNew));
    assert_eq!(load(0, &DEALT), Some(SaveError::Damaged));
    let narrow = [0, 2, 3, 1, 0, 0, 0, 0, 0, 0, 0];
    assert_eq!([load(1, &narrow), load(2, &narrow)], [None, Some(SaveError::Damaged)]);
}

#[test]
fn a_game_is_saved_and_rewound_at_every_move() {
    for shape in other_shapes() {
        let mut stages: Vec<Game> = Vec::new();
        let mut game = won(Options::new(size(7, 6, shape), 9, "record"), |game| {
            assert_eq!(Game::load(&game.save()).as_ref(), Ok(game));
            if let Some(earlier) = stages.last() {
                let (saved, moves) = (earlier.save(), earlier.moves().len());
                assert_eq!(
                    saved[..10].to_owned() + &game.save_end(&saved[10..], moves).unwrap(),
                    game.save()
                );
            }
            stages.push(game.clone());
        });
        for stage in &stages {
            assert_eq!(&game.rewound(stage.moves().len()), stage);
        }
        assert_eq!(game.restarted().layout(), game.layout());
        let link = format!("#replay={}&assisted", game.save());
        assert_eq!(find_link(format!("See <https://example.org/{link}>.").as_bytes()), Ok(Some(link)));
        assert!(game.undo() && stages.contains(&game) && !game.status().is_over());
    }
}

#[test]
fn puzzles_fair_rules_and_aids_are_saved_with_the_shape() {
    for shape in other_shapes() {
        let size = size(9, 7, shape);
        let puzzle = Puzzle::new(Layout::new(size, [1, 8, 20]).unwrap(), vec![0, 2], None).unwrap();
        let mut fair = Game::new(Options::new(size, 7, "pinned").with_fairness(Fairness::Strict)).unwrap();
        fair.reveal(3, 3, 0).unwrap();
        assert!(!fair.autopilot(50).is_empty());
        for game in [Game::from_puzzle(puzzle), fair] {
            assert_eq!(game.restarted().size(), size);
            assert_eq!(Game::load(&game.save()), Ok(game));
        }
    }
}

#[test]
fn the_same_mines_have_a_fingerprint_for_each_shape() {
    let prints = Shape::ALL.map(|shape| on_mines(size(3, 3, shape), &[8]).fingerprint());
    assert_eq!(BTreeSet::from(prints).len(), prints.len());
    assert_eq!(prints[0], 503711322601485, "the square's is the one from before there were shapes");
}
