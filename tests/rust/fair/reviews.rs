//! A review judges by the rule that was played.

use super::{CORNER, CORNER_OPENED, POCKET, POCKET_OPENED, play, set_up};
use minesweeper::deal::Fairness;
use minesweeper::game::{Action, Click, Decision, Game, Ruling};
use minesweeper::review::{LossKind, ReviewedMove, Verdict, loss_verdict, review};
use minesweeper::solver::probabilities;

fn last_move(game: &Game) -> (ReviewedMove, f64) {
    let review = review(game, &mut |_| {});
    (*review.moves.last().unwrap(), review.summary.luck)
}

#[test]
fn any_forced_guess_is_as_good_as_the_best_and_takes_no_luck() {
    // The cell beside a 3 is far riskier than those away from it.
    let guess = |fairness| {
        let mut game = set_up("**... ..... *.... ....*", fairness, "", &[6]);
        play(&mut game, Action::Reveal, 7);
        game
    };
    let drawing_has_no_safe_cell =
        |game: &Game| probabilities(&game.rewound(1).position()).unwrap().safe_cells().count() == 0;
    let (classic, fair) = (guess(Fairness::Off), guess(Fairness::Forgiving));
    assert!(drawing_has_no_safe_cell(&classic));
    let ((plain, plain_luck), (spared, luck)) = (last_move(&classic), last_move(&fair));
    assert_eq!((plain.verdict, plain.is_best_guess, plain.ruling), (Verdict::ForcedGuess, Some(false), None));
    assert_eq!(
        (spared.verdict, spared.is_best_guess, spared.better),
        (Verdict::ForcedGuess, Some(true), None)
    );
    assert_eq!(
        (spared.ruling, spared.risk, luck, plain_luck),
        (Some(Ruling::Spared), plain.risk, 1.0, 0.625)
    );
}

#[test]
fn a_lasting_fifty_fifty_is_forced_under_fair_rules_and_a_loss_to_it_says_so_under_any() {
    let guess = |fairness| {
        let mut game = set_up(CORNER, fairness, "", CORNER_OPENED);
        play(&mut game, Action::Reveal, 0);
        game
    };
    assert_eq!(last_move(&guess(Fairness::Strict)).0.verdict, Verdict::ForcedGuess);
    let loss = loss_verdict(&guess(Fairness::Off)).unwrap();
    assert_eq!((loss.kind, loss.ruling, loss.was_forced), (LossKind::SafeExisted, None, true));
}

#[test]
fn a_stored_game_keeps_the_ruling_that_it_got_in_a_pocket() {
    for (fairness, cell, ruling) in
        [(Fairness::Strict, 0, Some(Ruling::Punished)), (Fairness::Forgiving, 1, None)]
    {
        let mut game = set_up(POCKET, fairness, "stored", POCKET_OPENED);
        game.play_decided(Click::on(Action::Reveal, cell), &Decision { ruling, layout: None }, 0).unwrap();
        let (made, _) = last_move(&Game::load(&game.save()).unwrap());
        assert_eq!((made.verdict, made.ruling), (Verdict::NeedlessGuess, ruling));
    }
}

#[test]
fn a_punished_guess_is_needless_and_comes_with_the_cell_that_was_safe() {
    let mut game = set_up("*... ....", Fairness::Strict, "", &[1, 5]);
    play(&mut game, Action::Reveal, 2);
    let ((made, luck), loss) = (last_move(&game), loss_verdict(&game).unwrap());
    assert_eq!(
        (made.verdict, made.ruling, made.risk, luck),
        (Verdict::NeedlessGuess, Some(Ruling::Punished), Some(0.25), 0.0)
    );
    assert_eq!(
        (loss.kind, loss.ruling, loss.was_forced),
        (LossKind::SafeExisted, Some(Ruling::Punished), false)
    );
    assert!([3, 7].contains(&loss.better.unwrap()));
}
