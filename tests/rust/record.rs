//! A game is its record: replaying, undoing, saving and loading it.

use crate::common::{self, DIGITS, any_game, draw, layout, save_text};
use minesweeper::board::Size;
use minesweeper::deal::{Certificate, Dealt, FirstClick, Grade, Method, Options};
use minesweeper::game::{Action, Click, Game, SaveError, Status, Tile};
use proptest::prelude::*;
use proptest::sample::Index;
use proptest::strategy::ValueTree;
use proptest::test_runner::TestRunner;

fn save_of(bytes: &[u8]) -> String {
    save_text(1, bytes)
}

#[test]
fn the_save_text_is_as_documented() {
    let mut options = Options::new(Size::new(5, 2).unwrap(), 2, "é").with_first_click(FirstClick::NoGuess);
    (options.grade, options.question_marks) = (Some(Grade::Hard), true);
    let mut game = Game::new(options).unwrap();
    let header = [5, 2, 2, 3, 3, 2, 2, 0xc3, 0xa9];
    assert_eq!(game.save(), save_of(&[&header[..], &[0]].concat()));

    let certificate = Some(Certificate { method: Method::Repair, grade: Grade::Hard });
    game.accept(Dealt { layout: layout("...*. ....*"), certificate }).unwrap();
    game.reveal(0, 0, 300).unwrap();
    game.flag(3, 0, 305).unwrap();
    game.play(Click { action: Action::Chord, cell: None }, 305).unwrap();
    let saved = save_of(&[&header[..], &[2, 1, 2, 0x10, 0x40], &[8, 0xac, 2, 33, 5, 3, 0]].concat());
    assert_eq!(game.save(), saved);
    assert_eq!(Game::load(&format!(" {saved}\r\n")), Ok(game));
}

#[test]
fn every_choice_keeps_its_number() {
    let check = |game: &Game, bytes: &[u8]| {
        assert_eq!(game.save(), save_of(bytes));
        assert_eq!(Game::load(&save_of(bytes)).as_ref(), Ok(game));
    };
    let undealt = |change: &dyn Fn(&mut Options)| {
        let mut options = Options::new(Size::new(4, 1).unwrap(), 1, "").with_first_click(FirstClick::Random);
        change(&mut options);
        Game::new(options).unwrap()
    };
    use FirstClick::*;
    for (first_click, code) in [(Random, 0), (Safe, 1), (Opening, 2), (NoGuess, 3)] {
        check(&undealt(&|options| options.first_click = first_click), &[4, 1, 1, code, 0, 0, 0, 0]);
    }
    check(&undealt(&|options| options.win_by_flags = true), &[4, 1, 1, 0, 0, 1, 0, 0]);
    check(&undealt(&|options| options.question_marks = true), &[4, 1, 1, 0, 0, 2, 0, 0]);
    for (grade, asked, found) in [(Grade::Easy, 1, 0), (Grade::Medium, 2, 1), (Grade::Hard, 3, 2)] {
        for (method, code) in [(Method::Uniform, 0), (Method::Repair, 1)] {
            let mut game = undealt(&|options| options.grade = Some(grade));
            game.accept(Dealt { layout: layout("...*"), certificate: Some(Certificate { method, grade }) })
                .unwrap();
            check(&game, &[4, 1, 1, 0, asked, 0, 0, 2, code, found, 0x10]);
        }
    }
    use Action::*;
    for (action, code) in [(Reveal, 0), (Flag, 1), (Unflag, 2), (Chord, 3), (SwitchQuestionMarks, 4)] {
        let mut game = undealt(&|_| {});
        game.play(Click { action, cell: None }, 7).unwrap();
        check(&game, &[4, 1, 1, 0, 0, 0, 0, 0, code, 7]);
    }
}

#[test]
fn a_save_that_no_game_could_have_written_is_refused() {
    let dealt = [3, 1, 1, 0, 0, 0, 0, 1, 0x20];
    let with_moves = |moves: &[u8]| [&dealt[..], moves].concat();
    assert_eq!(Game::load(&save_of(&with_moves(&[8, 0]))).map(|game| game.status()), Ok(Status::Won));
    let longest = [0xff, 0xff, 0xff, 0xff, 0xff, 0xff, 0xff, 0xff, 0xff, 1];
    let cases = [
        ("no width", vec![0, 1, 0, 0, 0, 0, 0, 0]),
        ("too many mines", vec![3, 1, 3, 0, 0, 0, 0, 0]),
        ("an unknown first-click rule", vec![3, 1, 1, 4, 0, 0, 0, 0]),
        ("an unknown grade", vec![3, 1, 1, 0, 4, 0, 0, 0]),
        ("an unknown switch", vec![3, 1, 1, 0, 0, 4, 0, 0]),
        ("an unknown stage", vec![3, 1, 1, 0, 0, 0, 0, 3, 0x20]),
        ("an unknown method", vec![3, 1, 1, 0, 0, 0, 0, 2, 2, 0, 0x20]),
        ("a seed longer than the save", vec![3, 1, 1, 0, 0, 0, 0xff, 0xff, 0x7f, 0]),
        ("a seed that is no text", vec![3, 1, 1, 0, 0, 0, 1, 0xff, 0]),
        ("another number of mines", vec![3, 1, 1, 0, 0, 0, 0, 1, 0x60]),
        ("a reveal without a layout", vec![3, 1, 1, 0, 0, 0, 0, 0, 8, 0]),
        ("an unknown action", with_moves(&[13, 0])),
        ("a move off the board", with_moves(&[32, 0])),
        ("a move without its time", with_moves(&[8])),
        ("a move after the end", with_moves(&[8, 0, 8, 0])),
        ("times that overflow", with_moves(&[&[9], &longest[..], &[9, 1]].concat())),
    ];
    for (what, bytes) in cases {
        assert_eq!(Game::load(&save_of(&bytes)), Err(SaveError::Damaged), "{what}");
    }
    for text in ["", "1.", ".", "1.é", "{}", "0.AAAA"] {
        assert_eq!(Game::load(text), Err(SaveError::Damaged), "{text}");
    }
    assert_eq!(Game::load(&save_text(2, &dealt)), Err(SaveError::Damaged));
    assert_eq!(Game::load(&save_text(4, &dealt)), Err(SaveError::TooNew));
}

#[test]
fn a_save_with_more_than_four_million_moves_is_refused() {
    let mut game = common::game(".*");
    for _ in 0..=4_000_000 {
        game.play(Click { action: Action::Chord, cell: None }, 0).unwrap();
    }
    assert_eq!(Game::load(&game.save()).err(), Some(SaveError::Damaged));
}

#[test]
fn the_random_games_reach_every_status() {
    let mut runner = TestRunner::new(common::seeded(1));
    let statuses: Vec<_> =
        (0..200).map(|_| any_game().new_tree(&mut runner).unwrap().current().status()).collect();
    for status in [Status::Ready, Status::Playing, Status::Won, Status::Lost] {
        assert!(statuses.contains(&status), "{status:?}");
    }
}

#[test]
fn undo_takes_back_a_loss_and_skips_moves_that_changed_nothing() {
    let mut game = common::game(".*..*");
    assert!(!game.undo());
    for x in [0, 0, 1] {
        game.reveal(x, 0, 0).unwrap();
    }
    assert!(game.undo());
    assert_eq!((draw(&game).as_str(), game.status()), ("1####", Status::Playing));
    assert!(game.undo());
    assert_eq!(game, common::game(".*..*"));
}

#[test]
fn undo_keeps_the_setting_for_question_marks() {
    let mut game = common::game(".*.");
    game.flag(1, 0, 0).unwrap();
    game.play(Click { action: Action::SwitchQuestionMarks, cell: None }, 0).unwrap();
    assert!(game.undo());
    assert_eq!((draw(&game).as_str(), game.question_marks()), ("###", true));
}

proptest! {
    #![proptest_config(common::seeded(300))]

    #[test]
    fn replaying_saving_and_loading_give_the_live_game_at_every_stage(game in any_game()) {
        let mut live = Game::new(game.options().clone())?;
        for (index, made) in game.moves().iter().enumerate() {
            let rewound = game.rewound(index);
            prop_assert_eq!((rewound.tiles(), rewound.moves()), (live.tiles(), live.moves()));
            // Play goes on from the loaded game, so one saved before the deal must get the same mines.
            let loaded = Game::load(&live.save())?;
            prop_assert_eq!(&loaded, &live);
            live = loaded;
            prop_assert_eq!(live.play(made.click, made.ms)?, made.outcome);
        }
        prop_assert_eq!(&live, &game);
        prop_assert_eq!(&game.rewound(game.moves().len()), &game);
        prop_assert_eq!(Game::load(&game.save())?, game);
    }

    #[test]
    fn the_counts_agree_with_the_tiles(game in any_game()) {
        let count = |wanted: &dyn Fn(Tile) -> bool| game.tiles().iter().filter(|&&tile| wanted(tile)).count();
        prop_assert_eq!(game.opened(), count(&|tile| tile.number().is_some()));
        prop_assert_eq!(game.opened(), game.moves().iter().map(|made| made.outcome.opened()).sum::<usize>());
        prop_assert_eq!(game.flags(), count(&|tile| tile == Tile::FLAG || tile == Tile::WRONG_FLAG));
        prop_assert_eq!(game.right_flags(), game.status().is_over().then(|| count(&|tile| tile == Tile::FLAG)));
        prop_assert_eq!(game.status() == Status::Lost, count(&|tile| tile == Tile::EXPLODED) > 0);
    }

    #[test]
    fn undo_retraces_every_board_that_was_seen(mut game in any_game()) {
        let mut seen: Vec<String> = (0..=game.moves().len()).map(|moves| draw(&game.rewound(moves))).collect();
        seen.dedup();
        while let Some(board) = seen.pop() {
            prop_assert_eq!(draw(&game), board);
            prop_assert_eq!(&Game::load(&game.save())?, &game);
            prop_assert_eq!(game.undo(), !seen.is_empty());
        }
    }

    #[test]
    fn the_shared_form_keeps_its_seed_only_while_the_deal_needs_it(game in any_game()) {
        let shared = Game::load(&game.clone().without_seed().save())?;
        prop_assert_eq!((shared.layout(), shared.moves()), (game.layout(), game.moves()));
        prop_assert_eq!(shared.options().seed.is_empty(), game.layout().is_some());
    }

    #[test]
    fn a_save_that_is_cut_off_or_altered_is_refused(game in any_game(), at: Index, digit: Index) {
        let saved = game.save();
        let (front, back) = saved.split_at(at.index(saved.len()));
        let digit = char::from(*digit.get(DIGITS));
        let rest = &back[1..];
        for damaged in [front.into(), format!("{front}{rest}"), format!("{front}{digit}{rest}"), format!("{front}{digit}{back}")] {
            prop_assert!(damaged == saved || Game::load(&damaged).is_err(), "{}", damaged);
        }
    }
}
