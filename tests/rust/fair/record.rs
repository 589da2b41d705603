//! A fair game through saving, undoing and files.

use super::{FAIR, any_script, click_for, play, set_up};
use crate::common::{draw, game_with, layout, save_text, seeded};
use minesweeper::board::{Shape, Size};
use minesweeper::deal::{Fairness, FirstClick, Options};
use minesweeper::formats::{self, Content, Details, Export};
use minesweeper::game::{Action, Aid, Click, Decision, Game, Ruling, SaveError, Status};
use minesweeper::review::review;
use minesweeper::solver::probabilities;
use proptest::prelude::*;

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn the_draws_depend_on_the_seed_and_the_moves_alone((options, script) in any_script()) {
        let mut game = Game::new(options.clone())?;
        let (mut reloaded, mut timeless) = (game.clone(), game.clone());
        for (action, choice) in script {
            let Some(click) = click_for(&game, action, choice).filter(|_| !game.status().is_over()) else { continue };
            // A move that is taken back leaves no trace, and neither do a reload, a link or the clock.
            if let Some(other) = click_for(&game, Action::Reveal, choice + 1).filter(|_| game.opened() > 0) {
                reloaded.play(other, 0)?;
                reloaded.undo();
            }
            reloaded = Game::load(&reloaded.without_seed().save())?;
            prop_assert_eq!(&reloaded, &game);
            reloaded.play_decided(click, &Game::load(&game.save())?.decide(click)?, game.last_ms() + 7)?;
            game.play(click, game.last_ms() + 7)?;
            timeless.play(click, 0)?;
            prop_assert_eq!((timeless.layout(), timeless.annotations()), (game.layout(), game.annotations()));
        }
    }

    #[test]
    fn a_record_replays_on_its_last_layout_and_is_never_exported_as_standard((options, script) in any_script()) {
        let mut game = Game::new(options.clone())?;
        play(&mut game, Action::Reveal, 0);
        for (action, choice) in script {
            if let Some(click) = click_for(&game, action, choice) {
                game.play(click, game.last_ms() + 250)?;
            }
        }
        let mut classic = Game::from_layout(game.layout().unwrap().clone());
        for made in game.moves() {
            prop_assert_eq!(classic.play(made.click, made.ms)?, made.outcome);
        }
        prop_assert_eq!((draw(&classic), classic.right_flags()), (draw(&game), game.right_flags()));

        if game.size().shape() != Shape::Square {
            return Ok(());
        }
        let verdicts = |game: &Game| review(game, &mut |_| {}).moves.iter().map(|made| (made.verdict, made.ruling)).skip(1).collect::<Vec<_>>();
        for (export, name) in [(Export::Evf, "game.evf"), (Export::Rawvf, "game.rawvf")] {
            let bytes = formats::write(&game, export, &Details::default())?;
            let Content::Replay(replay) = formats::read(&bytes, name)?.content else { unreachable!() };
            prop_assert_eq!((draw(&replay.game), replay.game.options().fairness), (draw(&game), options.fairness));
            let is_hopeless = review(&game, &mut |_| {}).moves.last().unwrap().risk == Some(1.0);
            prop_assert!(is_hopeless || verdicts(&replay.game) == verdicts(&game));
        }
    }
}

#[test]
fn files_name_the_rules_by_the_modes_of_their_formats() {
    let cases = [
        (Fairness::Off, FirstClick::Opening, 4, "Mode: Classic\nFirstClick: Opening\nTime"),
        (Fairness::Forgiving, FirstClick::Opening, 8, "Mode: Lucky\nFairness: Forgiving\n"),
        (Fairness::Forgiving, FirstClick::NoGuess, 8, "Mode: Lucky\nFairness: Forgiving\n"),
        (Fairness::Strict, FirstClick::Opening, 7, "Mode: Lucky\nFairness: Strict\n"),
        (Fairness::Strict, FirstClick::NoGuess, 6, "Mode: Lucky\nFairness: Strict\n"),
    ];
    for (fairness, first_click, mode, lines) in cases {
        let options = Options::new(Size::new(9, 9).unwrap(), 20, "").with_first_click(first_click);
        let mut game = Game::new(options.with_fairness(fairness)).unwrap();
        play(&mut game, Action::Reveal, 40);
        let write = |export| formats::write(&game, export, &Details::default()).unwrap();
        assert_eq!(write(Export::Evf)[8..10], [0, mode]);
        assert!(String::from_utf8(write(Export::Rawvf)).unwrap().contains(lines));
    }
}

/// Strict, 5×2 with 2 mines and no protection, no seed; dealt, with mines in 0 and 7.
const START: [u8; 12] = [0, 2, 5, 2, 2, 0, 0, 0, 0, 1, 0x81, 0];

#[test]
fn the_save_text_is_as_documented() {
    let mut game = set_up("*.... ..*..", Fairness::Strict, "", &[5]);
    let drawn = Decision { ruling: Some(Ruling::Spared), layout: Some(layout(".*... ...*.")) };
    game.play_decided(Click::on(Action::Reveal, 0), &drawn, 9).unwrap();
    game.note_aid(Aid::Autopilot);
    let (redraws, aids) = ([1, 1, 4, 0, 0, 5, 0], [1, 1, 2]);
    let saved = save_text(2, &[&START[..], &redraws, &aids, &[0x80, 3, 0], &[65, 9]].concat());
    assert_eq!((game.save(), Game::load(&saved)), (saved, Ok(game)));

    let rulings =
        [(1, Ruling::Spared, &[0x81, 1][..]), (2, Ruling::Punished, &[66]), (1, Ruling::Unjudged, &[67])];
    for (fairness, ruling, last) in rulings {
        let bytes = [&[0, fairness], &START[2..], &[0, 0, 0x80, 3, 0], last, &[0]].concat();
        let game = Game::load(&save_text(2, &bytes)).unwrap();
        assert_eq!((game.options().fairness, game.ruling()), (FAIR[usize::from(fairness) - 1], Some(ruling)));
    }

    let mut aided = game_with(".*.", |_| {});
    aided.reveal(0, 0, 0).unwrap();
    assert!(aided.save().starts_with("1."));
    aided.flag_around(0, 0).unwrap();
    assert_eq!(
        aided.save(),
        save_text(2, &[0, 0, 3, 1, 1, 0, 0, 0, 0, 1, 0x40, 0, 1, 0, 2, 64, 0, 0x8c, 1, 0])
    );
}

#[test]
fn a_save_that_no_game_could_have_written_is_refused() {
    let (open_5, spare_0) = ([0x80, 3, 0], [65, 0]);
    let with = |redraws: &[u8], aids: &[u8], last: &[u8]| [&START[..], redraws, aids, &open_5, last].concat();
    assert!(Game::load(&save_text(2, &with(&[1, 1, 2, 0, 0], &[0], &spare_0))).is_ok());
    let cases = [
        ("what version 1 holds", [&[0, 0], &START[2..], &[0, 0]].concat()),
        ("unknown rules", [&[0, 3], &START[2..], &[0, 0]].concat()),
        ("a win by flags", [&START[..7], &[1], &START[8..], &[0, 0]].concat()),
        ("a spared mine", with(&[0], &[0], &spare_0)),
        ("a draw that loses a mine", with(&[1, 1, 1, 0], &[0], &spare_0)),
        ("a draw that changes a number", with(&[1, 1, 2, 0, 3], &[0], &spare_0)),
        ("a draw off the board", with(&[1, 1, 2, 0, 9], &[0], &spare_0)),
        ("an empty draw", with(&[1, 0, 0], &[0], &[])),
        ("a draw for no move", with(&[1, 5, 2, 0, 0], &[0], &[])),
        ("a draw without a ruling", with(&[1, 1, 2, 0, 0], &[0], &[64, 0])),
        ("more cells than are remembered", with(&[1, 1, 0xff, 0xff, 0x7f], &[0], &[])),
        ("an unknown aid", with(&[0], &[1, 2, 0], &[])),
        ("an aid from after the end", with(&[0], &[1, 0, 2], &[])),
        ("an automatic move without an aid", with(&[0], &[0], &[76, 0])),
    ];
    for (what, bytes) in cases {
        assert_eq!(Game::load(&save_text(2, &bytes)), Err(SaveError::Damaged), "{what}");
    }
}

#[test]
fn draws_on_a_huge_board_do_not_pile_up_in_its_save() {
    let options =
        Options::new(Size::new(200, 200).unwrap(), 16_000, "huge").with_first_click(FirstClick::Safe);
    let mut game = Game::new(options.with_fairness(Fairness::Forgiving)).unwrap();
    play(&mut game, Action::Reveal, 0);
    let mut layouts = Vec::new();
    for row in 1..=6 {
        layouts.push(game.layout().unwrap().clone());
        let mine = layouts[row - 1].mine_cells().find(|&cell| cell > row * 2000 + 50).unwrap();
        play(&mut game, Action::Reveal, mine);
        assert_eq!(game.ruling(), Some(Ruling::Spared));
    }
    assert!(game.save().len() < 80_000, "{}", game.save().len());
    assert_eq!(Game::load(&game.save()).as_ref(), Ok(&game));
    assert_eq!(game.rewound(5).layout(), Some(&layouts[4]));
    // That far back the later mines stand in, and the player sees the same.
    assert_ne!(game.rewound(1).layout(), Some(&layouts[0]));
    assert_eq!(game.rewound(1).tiles()[0].number(), layouts[0].number(0));
}

#[test]
fn a_board_to_play_again_has_the_last_mines_unless_that_would_spoil_a_no_guess_board() {
    for first_click in [FirstClick::Opening, FirstClick::NoGuess] {
        let options = Options::new(Size::new(16, 16).unwrap(), 40, "again").with_first_click(first_click);
        let mut game = Game::new(options.with_fairness(Fairness::Strict)).unwrap();
        play(&mut game, Action::Reveal, 136);
        let (dealt, odds) = (game.layout().unwrap().clone(), probabilities(&game.position()).unwrap());
        let lucky =
            (0..256).find(|&cell| odds.chance(cell).is_some_and(|risk| risk > 0.0) && !dealt.is_mine(cell));
        play(&mut game, Action::Reveal, lucky.unwrap());
        assert_eq!((game.status(), game.ruling()), (Status::Lost, Some(Ruling::Punished)));
        let expected = if first_click == FirstClick::NoGuess { &dealt } else { game.layout().unwrap() };
        assert_eq!((game.restarted().layout(), game.restarted().moves()), (Some(expected), &[][..]));
    }
}

/// The wasm tests play the same games, so the two agree with each other.
#[test]
fn released_games_get_the_same_draws_when_they_are_played_again() {
    let saves: Vec<String> = serde_json::from_str(include_str!("../../fixtures/fair-games.json")).unwrap();
    for saved in saves {
        let released = Game::load(&saved).unwrap();
        let mut game = Game::new(released.options().clone()).unwrap();
        for made in released.moves() {
            game.play(made.click, made.ms).unwrap();
        }
        assert_ne!(game.layout(), game.rewound(0).layout());
        assert_eq!(game.save(), saved);
    }
}
