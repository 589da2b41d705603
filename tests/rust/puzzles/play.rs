//! A puzzle in play: slips, undo, its save, its review and its files.

use super::grader::Board;
use crate::common::{draw, layout, nth_shape, save_text, seeded};
use minesweeper::error::Coded;
use minesweeper::formats::{self, Details, Export};
use minesweeper::game::{Action, Click, Game, Outcome, Ruling, Status};
use minesweeper::puzzle::{Puzzle, Tier, shaped_puzzle};
use minesweeper::review::{Verdict, review};
use proptest::prelude::*;

/// Under the 1-1 only cell 2 is certainly safe. Cell 0 is a mine, 1 is safe, and nothing tells them apart yet.
fn corner() -> Game {
    Game::from_puzzle(Puzzle::new(layout("*..* ...."), vec![4, 5], None).unwrap())
}

fn play(game: &mut Game, action: Action, cell: usize) -> Option<Ruling> {
    game.play(Click::on(action, cell), game.last_ms() + 100).unwrap();
    game.ruling()
}

#[test]
fn a_slip_opens_nothing_and_does_not_tell_whether_it_was_a_mine() {
    let [on_mine, on_safe] = [0, 1].map(|cell| {
        let mut game = corner();
        assert_eq!(play(&mut game, Action::Reveal, cell), Some(Ruling::Unproven));
        let judged = review(&game, &mut |_| {}).moves[0];
        (draw(&game), game.status(), game.slips(), game.moves()[0].outcome, judged.verdict, judged.risk)
    });
    assert_eq!(on_mine, on_safe);
    assert_eq!((on_mine.0.as_str(), on_mine.1, on_mine.2), ("#### 11##", Status::Playing, 1));
}

#[test]
fn a_chord_on_an_unproven_flag_is_a_slip_even_if_the_flag_is_right() {
    let mut game = corner();
    play(&mut game, Action::Flag, 0);
    assert_eq!(play(&mut game, Action::Chord, 5), Some(Ruling::Unproven));
    assert_eq!((draw(&game).as_str(), game.slips()), ("F### 11##", 1));
}

#[test]
fn undo_takes_back_a_move_but_no_slip_and_no_given_cell() {
    let mut game = corner();
    assert!(!game.undo());
    play(&mut game, Action::Reveal, 2);
    play(&mut game, Action::Reveal, 0);
    assert!(game.undo());
    assert_eq!((draw(&game), game.slips()), (draw(&corner()), 1));
    assert!(!game.undo());
    assert_eq!(game.restarted(), corner());
}

#[test]
fn its_clock_starts_at_the_first_move_and_its_review_has_no_first_click() {
    let mut game = corner();
    for (action, cell) in [(Action::Flag, 0), (Action::Reveal, 1), (Action::Reveal, 2)] {
        play(&mut game, action, cell);
    }
    assert_eq!(game.time_ms(), 200);
    let verdicts = review(&game, &mut |_| {}).moves.iter().map(|made| made.verdict).collect::<Vec<_>>();
    assert_eq!(verdicts, [Verdict::Mark, Verdict::NeedlessGuess, Verdict::Proven]);
}

#[test]
fn its_save_is_as_the_docs_lay_it_out() {
    let mut game = Game::from_puzzle(Puzzle::new(layout("*..* ...."), vec![4, 5], Tier::new(3)).unwrap());
    play(&mut game, Action::Reveal, 0);
    let (rules, options, mines) = ([0, 3], [4, 2, 2, 0, 0, 0, 0], [1, 0b1001_0000]);
    let (given, no_draws_or_aids, slip) = ([3, 2, 4, 0], [0, 0], [8 * 8 + 5, 100]);
    assert_eq!(
        game.save(),
        save_text(2, &[&rules[..], &options, &mines, &given, &no_draws_or_aids, &slip].concat())
    );
}

#[test]
fn a_puzzle_that_cannot_be_is_refused_and_so_is_a_replay_file_of_any() {
    let refusal = |opened| Puzzle::new(layout("*. .."), opened, None).unwrap_err().code();
    assert_eq!([refusal(vec![0]), refusal(vec![4])], ["opened-mine", "off-board"]);
    assert_eq!([0, 6].map(Tier::new), [None, None]);
    let mut game = corner();
    play(&mut game, Action::Reveal, 2);
    for export in [Export::Evf, Export::Rawvf] {
        assert_eq!(formats::write(&game, export, &Details::default()).unwrap_err().code(), "puzzle-replay");
    }
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn a_move_slips_unless_all_its_cells_are_certainly_safe_and_the_save_holds_it(
        seed in 0..1000_u32,
        moves in prop::collection::vec((0..6_usize, 0..1000_usize), 1..80),
    ) {
        let made = shaped_puzzle(Tier::ALL[0], nth_shape(seed as usize), &seed.to_string())?;
        let (size, mines) = (made.layout().size(), Vec::from_iter(made.layout().mine_cells()));
        let (mut game, mut slips) = (Game::from_puzzle(made), 0);
        for (action, place) in moves {
            let action = [Action::Flag, Action::Chord].get(action).copied().unwrap_or(Action::Reveal);
            let click = Click::on(action, place % size.cells());
            let open = Vec::from_iter((0..size.cells()).filter(|&cell| game.tiles()[cell].number().is_some()));
            let safe = Board::new(size, &mines, &open).certain(false);
            let targets = game.targets(click);
            let is_slip = targets.iter().any(|cell| safe >> cell & 1 == 0);
            let outcome = game.play(click, game.last_ms() + 10)?;
            slips += usize::from(is_slip);
            prop_assert_eq!(matches!(outcome, Outcome::Opened(_)), !targets.is_empty() && !is_slip);
            prop_assert_eq!(game.slips(), slips);
            prop_assert_ne!(game.status(), Status::Lost);
        }
        prop_assert_eq!(&Game::load(&game.save())?, &game);
        let reviewed = review(&game, &mut |_| {}).moves;
        prop_assert_eq!(reviewed.iter().filter(|made| made.ruling == Some(Ruling::Unproven)).count(), slips);
    }
}
