//! The rules, on boards drawn in text.

use crate::common::{self, draw, game, game_with, layout};
use minesweeper::board::{BoardError, Figures, Layout, Size};
use minesweeper::deal::{DealError, Dealt, Options};
use minesweeper::game::{Action, Click, Clicks, Game, Outcome, Reason, Status};

fn nothing(reason: Reason) -> Result<Outcome, DealError> {
    Ok(Outcome::Nothing(reason))
}

#[test]
fn a_number_counts_all_eight_neighbours_and_does_not_wrap_round_an_edge() {
    let mut ringed = game("***. *.*. ***.");
    assert_eq!(ringed.reveal(1, 1, 0), Ok(Outcome::Opened(1)));
    ringed.reveal(3, 0, 0).unwrap();
    assert_eq!(draw(&ringed), "###2 #8## ####");
    assert_eq!(ringed.status(), Status::Playing);
}

#[test]
fn a_zero_floods_through_corners_and_stops_at_numbers() {
    let mut game = game("....* ..... ..... ..... *....");
    assert_eq!(game.reveal(0, 0, 0), Ok(Outcome::Opened(23)));
    assert_eq!(draw(&game), "0001F 00011 00000 11000 F1000");

    let mut game = common::game("...* .... .... *...");
    game.reveal(0, 0, 0).unwrap();
    assert_eq!(draw(&game), "001F 0011 1100 F100", "the two blocks of zeros touch at a corner");

    let mut game = common::game("..*.. ..*..");
    game.reveal(0, 0, 0).unwrap();
    assert_eq!(draw(&game), "02### 02###");
}

#[test]
fn a_flood_passes_flags_by_and_opens_question_marks() {
    let mut game = game_with("..... ....*", |options| options.question_marks = true);
    for x in [1, 2, 2] {
        game.flag(x, 0, 0).unwrap();
    }
    assert_eq!(draw(&game), "#F?## #####");
    game.reveal(0, 0, 0).unwrap();
    assert_eq!(draw(&game), "0F01# 0001#");

    game.unflag(1, 0, 0).unwrap();
    assert_eq!(game.chord(0, 0, 0), Ok(Outcome::Opened(1)), "a zero can be chorded too");
}

#[test]
fn a_million_cells_flood_without_recursion() {
    let mut game = Game::from_layout(Layout::new(Size::new(1000, 1000).unwrap(), [0]).unwrap());
    assert_eq!(game.reveal(999, 999, 0), Ok(Outcome::Opened(999_999)));
    assert_eq!(game.status(), Status::Won);
}

#[test]
fn marks_cycle_and_the_counter_may_go_below_zero() {
    let mut game = game("..*");
    assert_eq!([game.flag(0, 0, 0), game.flag(1, 0, 0)], [Ok(Outcome::Flagged), Ok(Outcome::Flagged)]);
    assert_eq!((game.mines_left(), game.status()), (-1, Status::Ready));
    assert_eq!([game.flag(0, 0, 0), game.unflag(1, 0, 0)], [Ok(Outcome::Unflagged), Ok(Outcome::Unflagged)]);

    let switch = Click { action: Action::SwitchQuestionMarks, cell: None };
    assert_eq!(game.play(switch, 0), Ok(Outcome::Switched));
    let steps =
        [(Outcome::Flagged, "F##", 0), (Outcome::Questioned, "?##", 1), (Outcome::Unflagged, "###", 1)];
    for (outcome, drawn, mines_left) in steps {
        assert_eq!(game.flag(0, 0, 0), Ok(outcome));
        assert_eq!((draw(&game).as_str(), game.mines_left()), (drawn, mines_left));
    }
}

#[test]
fn a_question_mark_is_a_covered_cell_to_chords_and_to_the_solver() {
    let mut game = game_with("*.. ...", |options| options.question_marks = true);
    game.reveal(1, 0, 0).unwrap();
    for (x, y) in [(0, 0), (0, 0), (0, 1), (0, 1)] {
        game.flag(x, y, 0).unwrap();
    }
    assert_eq!(game.position().to_string(), "3x2x1\nH1H\nHHH\n");
    assert_eq!(game.chord(1, 0, 0), nothing(Reason::FlagsMismatch));
    assert_eq!(game.unflag(0, 0, 0), Ok(Outcome::Unflagged));
    game.flag(0, 0, 0).unwrap();
    assert_eq!(game.chord(1, 0, 0), Ok(Outcome::Opened(4)));
}

#[test]
fn a_move_that_does_nothing_says_why_and_changes_no_tile() {
    let mut game = game("*...* ..... ....*");
    game.reveal(1, 2, 0).unwrap();
    game.flag(0, 0, 0).unwrap();
    game.flag(4, 0, 0).unwrap();
    game.flag(4, 1, 0).unwrap();
    let before = "F101F 1102F 0001#";
    let cases = [
        (Action::Reveal, Some(1), Reason::AlreadyOpen),
        (Action::Flag, Some(1), Reason::AlreadyOpen),
        (Action::Unflag, Some(1), Reason::AlreadyOpen),
        (Action::Reveal, Some(0), Reason::Flagged),
        (Action::Chord, Some(3), Reason::FlagsMismatch),
        (Action::Chord, Some(0), Reason::NotOpen),
        (Action::Chord, Some(14), Reason::NotOpen),
        (Action::Chord, Some(1), Reason::NothingToOpen),
        (Action::Unflag, Some(14), Reason::NotFlagged),
        (Action::Reveal, None, Reason::OffBoard),
    ];
    for (action, cell, reason) in cases {
        assert_eq!(game.play(Click { action, cell }, 0), nothing(reason), "{action:?} on {cell:?}");
        assert_eq!(draw(&game), before);
    }
    assert_eq!(game.moves().len(), 4 + cases.len(), "they are recorded all the same");

    game.reveal(4, 2, 0).unwrap();
    let lost = game.clone();
    for action in Action::ALL {
        assert_eq!(game.play(Click::on(action, 9), 5), nothing(Reason::GameOver));
    }
    assert_eq!(game, lost);
}

#[test]
fn opening_every_safe_cell_wins_and_flags_the_rest() {
    let mut game = game("*.. ..*");
    for (x, y) in [(1, 0), (2, 0), (0, 1), (1, 1)] {
        assert_eq!(game.right_flags(), None);
        game.reveal(x, y, 0).unwrap();
    }
    assert_eq!((game.status(), game.mines_left(), game.right_flags()), (Status::Won, 0, Some(2)));
    assert_eq!(draw(&game), "F21 12F");
}

#[test]
fn flags_win_only_by_option_after_a_reveal_and_when_they_are_exactly_the_mines() {
    let flagged = |win_by_flags, cells: &[usize]| {
        let mut game = game_with("*...*", |options| options.win_by_flags = win_by_flags);
        game.reveal(1, 0, 0).unwrap();
        for &x in cells {
            game.flag(x, 0, 0).unwrap();
        }
        game.status()
    };
    assert_eq!(flagged(false, &[0, 4]), Status::Playing);
    assert_eq!(flagged(true, &[0, 4]), Status::Won);
    assert_eq!(flagged(true, &[0, 3]), Status::Playing, "the right count in the wrong places");
    assert_eq!(flagged(true, &[0, 3, 4]), Status::Playing, "flagging everything");
    assert_eq!(flagged(true, &[0, 3, 4, 3]), Status::Won, "lifting the last wrong flag");

    let mut options = Options::new(Size::new(5, 1).unwrap(), 1, "");
    options.win_by_flags = true;
    let mut game = Game::new(options).unwrap();
    game.flag(0, 0, 0).unwrap();
    game.accept(Dealt { layout: layout("*...."), certificate: None }).unwrap();
    assert_eq!(game.status(), Status::Ready);
    game.reveal(1, 0, 0).unwrap();
    assert_eq!(game.status(), Status::Won, "a flag from before the deal counts");
}

#[test]
fn a_loss_shows_every_mine_the_fatal_ones_and_the_wrong_flags() {
    let mut game = game("*.*.* ..... ....*");
    game.reveal(1, 0, 0).unwrap();
    for (x, y) in [(0, 1), (1, 1), (4, 0)] {
        game.flag(x, y, 0).unwrap();
    }
    assert_eq!(game.chord(1, 0, 0), Ok(Outcome::Exploded(1)));
    assert_eq!(draw(&game), "!2!#F XX1## ####*");
    assert_eq!((game.status(), game.flags(), game.right_flags()), (Status::Lost, 3, Some(1)));
    assert_eq!(game.position().to_string(), "5x3x4\nH2HHF\nFF1HH\nHHHHH\n");
}

#[test]
fn a_fixed_layout_gives_the_first_click_no_protection() {
    let mut game = game("*.");
    assert_eq!(game.reveal(0, 0, 70), Ok(Outcome::Exploded(0)));
    assert_eq!((game.status(), game.time_ms()), (Status::Lost, 0));
}

#[test]
fn the_clock_runs_from_the_first_opened_cell_and_never_backwards() {
    let mut game = game(".*.*.");
    game.flag(1, 0, 100).unwrap();
    game.reveal(1, 0, 200).unwrap();
    assert_eq!(game.time_ms(), 0);
    game.reveal(0, 0, 1000).unwrap();
    game.reveal(2, 0, 1500).unwrap();
    game.reveal(4, 0, 1200).unwrap();
    game.reveal(4, 0, 9000).unwrap();
    assert_eq!(game.time_ms(), 500);
}

#[test]
fn figures_count_openings_islands_and_what_is_solved() {
    let figures = |drawing| {
        let Figures { bbbv, openings, islands, .. } = Figures::of(&layout(drawing));
        (bbbv, openings, islands)
    };
    assert_eq!(figures("."), (1, 1, 0));
    assert_eq!(figures("... .*. ..."), (8, 0, 1));
    assert_eq!(figures(".* *."), (2, 0, 1), "islands join at corners");
    assert_eq!(figures("...* .... .... *..."), (1, 1, 0), "and so do openings");
    assert_eq!(figures("..*.*..*.."), (5, 2, 2));

    let mut game = game("..*.*..*..");
    for (x, ms) in [(1, 0), (3, 1000), (9, 3000), (9, 4000)] {
        game.reveal(x, 0, ms).unwrap();
    }
    let figures = game.figures().unwrap();
    assert_eq!(figures.solved_bbbv, 2, "the rim of an opening is worth nothing");
    assert_eq!(game.clicks(), Clicks { left: 4, right: 0, double: 0 });
    assert_eq!((figures.per_second(game.time_ms()), figures.efficiency(4)), (Some(0.5), Some(0.5)));
    assert_eq!((figures.per_second(0), figures.efficiency(0)), (None, None));
}

#[test]
fn what_does_not_fit_is_refused_and_leaves_the_game_as_it_was() {
    for (width, height) in [(0, 5), (5, 0), (1001, 5), (5, usize::MAX)] {
        assert_eq!(Size::new(width, height), Err(BoardError::BadSize));
    }
    let size = Size::new(2, 1).unwrap();
    let off_board = BoardError::OffBoard { width: 2, height: 1 };
    assert_eq!(Layout::new(size, [2]), Err(off_board.clone()));
    assert_eq!(Layout::new(size, [1, 1]), Err(BoardError::RepeatedMine { x: 1, y: 0 }));
    assert_eq!(Layout::new(size, [0, 1]), Err(BoardError::TooManyMines { max: 1 }));

    let fresh = Game::new(Options::new(size, 0, "")).unwrap();
    let mut game = fresh.clone();
    assert_eq!(game.reveal(2, 0, 0), Err(off_board.clone().into()));
    assert_eq!(game.flag(0, usize::MAX, 0), Err(off_board.clone().into()));
    assert_eq!(game.play(Click::on(Action::Chord, 2), 0), Err(off_board.into()));
    for wrong in [".*", "...", ". ."] {
        assert_eq!(
            game.accept(Dealt { layout: layout(wrong), certificate: None }),
            Err(DealError::WrongLayout)
        );
    }
    assert_eq!(game, fresh);
    let dealt = Dealt { layout: layout(".."), certificate: None };
    assert_eq!([game.accept(dealt.clone()), game.accept(dealt)], [Ok(()), Err(DealError::WrongLayout)]);
}
