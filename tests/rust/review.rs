//! The verdicts on moves and on losses.

use crate::common;
use minesweeper::board::{Cell, Layout, Position, Size};
use minesweeper::deal::{FirstClick, Options};
use minesweeper::game::{Action, Action::*, Click, Game};
use minesweeper::review::{LossKind, Review, Verdict, loss_verdict, review};
use minesweeper::solver::{Measure, Pattern, check_chord, explain, is_best_guess, probabilities};
use proptest::prelude::*;

/// A game in which the n-th move takes n seconds.
fn played(drawing: &str, clicks: &[(Action, Cell)]) -> Game {
    let mut game = common::game(drawing);
    for (at, &(action, cell)) in clicks.iter().enumerate() {
        game.play(Click::on(action, cell), game.last_ms() + 1000 * (at as u64 + 1)).unwrap();
    }
    game
}

fn reviewed(game: &Game) -> Review {
    review(game, &mut |_| {})
}

fn verdicts(drawing: &str, clicks: &[(Action, Cell)]) -> Vec<Verdict> {
    reviewed(&played(drawing, clicks)).moves.iter().map(|made| made.verdict).collect()
}

#[test]
fn a_game_gets_verdicts_times_and_a_summary() {
    // A wasted click, then: a guess at 1 in 5, a right flag, a guess beside a safe cell, and a proven chord.
    let clicks =
        [(Flag, 1), (Reveal, 0), (Reveal, 0), (Unflag, 1), (Flag, 1), (Reveal, 2), (Reveal, 6), (Chord, 2)];
    let Review { moves, summary, .. } = reviewed(&played(".*..*..*.", &clicks));
    let column =
        |value: fn(&minesweeper::review::ReviewedMove) -> u64| moves.iter().map(value).collect::<Vec<_>>();
    assert_eq!(column(|made| made.index as u64), [0, 1, 3, 4, 5, 6, 7]);
    assert_eq!(column(|made| made.ms / 1000), [0, 0, 7, 12, 18, 25, 33]);
    assert_eq!(column(|made| made.think_ms / 1000), [0, 0, 7, 5, 6, 7, 8]);
    assert_eq!(column(|made| made.opened as u64), [0, 1, 1, 1, 2, 3, 4]);
    use Verdict::*;
    let verdicts: Vec<_> = moves.iter().map(|made| made.verdict).collect();
    assert_eq!(verdicts, [Mark, First, Mark, Mark, ForcedGuess, NeedlessGuess, Proven]);
    assert_eq!((moves[5].better, moves[5].better_risk, moves[6].subject), (Some(3), Some(0.0), 3));

    assert!((summary.luck - 5.0 / 7.0 * 3.0 / 5.0).abs() < 1e-12);
    let sound = 1.0 + f64::from(u8::from(moves[4].is_best_guess.unwrap()));
    assert_eq!(summary.accuracy, Some(sound / 3.0));
    assert_eq!(summary.counts.iter().map(|count| count.1).collect::<Vec<_>>(), [1, 1, 1, 1, 0, 3, 0]);
    assert_eq!(summary.longest_thinks, [6, 2, 5, 4, 3]);
    let times: Vec<_> =
        summary.patterns.iter().map(|time| (time.pattern, time.count, time.mean_ms)).collect();
    assert_eq!(times, [(Pattern::Single, 2, 6500)]);
}

#[test]
fn opening_a_certain_mine_or_flagging_a_safe_cell_is_a_mistake() {
    assert_eq!(verdicts(".*..*", &[(Reveal, 0), (Reveal, 1)])[1], Verdict::Mistake);
    assert_eq!(verdicts(".*...", &[(Reveal, 0), (Flag, 4)])[1], Verdict::Mistake, "by the mine total");
    assert_eq!(verdicts(".*..*", &[(Reveal, 0), (Flag, 3)])[1], Verdict::Mark, "wrong, but not provably");
}

#[test]
fn a_chord_on_an_unproven_flag_is_a_guess_with_the_risk_of_that_flag() {
    let chord = reviewed(&played("*.. ... ..*", &[(Reveal, 1), (Flag, 0), (Chord, 1)])).moves[2];
    assert_eq!((chord.verdict, chord.is_best_guess), (Verdict::ForcedGuess, Some(false)));
    assert!((chord.risk.unwrap() - 0.8).abs() < 1e-12);
}

#[test]
fn a_chord_on_several_unproven_flags_has_the_risk_that_any_is_wrong() {
    let chord = reviewed(&played("*.* ... ...", &[(Reveal, 4), (Flag, 0), (Flag, 2), (Chord, 4)])).moves[3];
    assert!((chord.risk.unwrap() - 27.0 / 28.0).abs() < 1e-12);
}

#[test]
fn a_fatal_first_click_has_the_board_s_risk_and_counts_towards_luck() {
    let game = played("*...", &[(Reveal, 0)]);
    assert_eq!((loss_verdict(&game).unwrap().risk, reviewed(&game).summary.luck), (Some(0.25), 0.75));
}

/// Of all the layouts that fit, the share in which `cell` is safe, and its number then makes another cell safe.
fn chance_of_progress(position: &Position, cell: Cell) -> f64 {
    let (size, layouts) = (position.size(), common::layouts_that_fit(position));
    let shown = |layout: u32| size.neighbours(cell).filter(|near| layout >> near & 1 == 1).count();
    let leads_on = |&number: &usize| {
        let alike = layouts.iter().filter(|&&layout| layout >> cell & 1 == 0 && shown(layout) == number);
        let (ever, count) = alike.fold((1 << cell, 0), |(ever, count), layout| (ever | layout, count + 1));
        let is_safe = |other: Cell| position.number(other).is_none() && ever >> other & 1 == 0;
        if count == 1 || (0..size.cells()).any(is_safe) { count } else { 0 }
    };
    (0..=8).map(|number| leads_on(&number)).sum::<usize>() as f64 / layouts.len() as f64
}

#[test]
fn a_better_guess_is_named_only_with_an_edge_that_matters() {
    let (mut measures, mut let_pass) = (Vec::new(), 0);
    for (seed, cell) in (0..12).flat_map(|seed| (1..25).map(move |cell| (seed, cell))) {
        let options = Options::new(Size::new(5, 5).unwrap(), 4 + seed % 2, seed.to_string());
        let mut game = Game::new(options.with_first_click(FirstClick::Safe)).unwrap();
        game.reveal(0, 0, 0).unwrap();
        let position = game.position();
        game.play(Click::on(Reveal, cell), 0).unwrap();
        let Some(&made) = reviewed(&game).moves.get(1).filter(|made| made.verdict == Verdict::ForcedGuess)
        else {
            continue;
        };
        assert_eq!(
            (made.is_best_guess, made.better.is_some()),
            (Some(made.edge.is_none()), made.edge.is_some())
        );
        let Some(edge) = made.edge else {
            let_pass += usize::from(!is_best_guess(&position, cell).unwrap());
            continue;
        };
        assert!((edge.own - edge.best).abs() > 0.0199);
        if edge.measure == Measure::Progress && !measures.contains(&edge.measure) {
            assert!((edge.own - chance_of_progress(&position, cell)).abs() < 1e-9);
            assert!((edge.best - chance_of_progress(&position, made.better.unwrap())).abs() < 1e-9);
        }
        measures.push(edge.measure);
    }
    assert!(
        [Measure::Risk, Measure::Wins, Measure::Progress].iter().all(|measure| measures.contains(measure))
    );
    assert!(let_pass > 0);
}

#[test]
fn a_game_with_no_moves_has_an_empty_review() {
    let review = reviewed(&Game::new(Options::new(Size::new(9, 9).unwrap(), 10, "")).unwrap());
    assert_eq!((review.moves, review.summary.accuracy, review.summary.luck), (vec![], None, 1.0));
}

#[test]
fn each_kind_of_loss_is_told_apart() {
    let loss = |drawing, clicks: &[(Action, Cell)]| loss_verdict(&played(drawing, clicks)).unwrap();
    assert_eq!(loss("*..", &[(Reveal, 0)]).kind, LossKind::FirstClick);
    assert_eq!(loss("*..", &[(Reveal, 1), (Reveal, 0)]).kind, LossKind::BestGuess);
    let chord = loss("*..", &[(Reveal, 1), (Flag, 2), (Chord, 1)]);
    assert_eq!((chord.kind, chord.index, chord.wrong_flags), (LossKind::WrongFlagChord, 2, vec![2]));
    let safe = loss("*...", &[(Reveal, 1), (Reveal, 0)]);
    assert_eq!((safe.kind, safe.risk, safe.better), (LossKind::SafeExisted, Some(0.5), Some(3)));
    let safer = loss(".*....*", &[(Reveal, 0), (Reveal, 1)]);
    assert_eq!((safer.kind, safer.risk), (LossKind::SaferExisted, Some(1.0)));
    assert!((safer.better_risk.unwrap() - 0.2).abs() < 1e-12);
    assert_eq!(loss_verdict(&played("*..", &[(Reveal, 1)])), None);
}

#[test]
fn a_huge_game_runs_out_of_work_and_says_so() {
    let size = Size::new(1000, 1000).unwrap();
    let mut game = Game::from_layout(Layout::new(size, (0..size.cells()).step_by(7)).unwrap());
    for cell in (1..size.cells()).step_by(7 * 500) {
        game.play(Click::on(Reveal, cell), 0).unwrap();
    }
    let mut heard = Vec::new();
    let moves = review(&game, &mut |done| heard.push(done)).moves;
    assert_ne!(moves[1].verdict, Verdict::Unjudged);
    assert_eq!(moves.last().unwrap().verdict, Verdict::Unjudged);
    assert!(heard.len() <= 100 && heard.is_sorted() && heard.last() == Some(&1.0));
}

proptest! {
    #![proptest_config(common::seeded(150))]

    /// The review takes short cuts, which must agree with counting every position afresh.
    #[test]
    fn verdicts_agree_with_the_odds(
        size in common::any_size(Just((8, 8))), seed in 0..10_000u32,
        clicks in prop::collection::vec((0..5usize, 0..64usize), 120),
    ) {
        let mut game = Game::new(Options::new(size, 13, seed.to_string())).unwrap();
        game.reveal(3, 3, 0).unwrap();
        for (turn, (kind, cell)) in clicks.into_iter().enumerate() {
            let is_mine = game.layout().unwrap().is_mine(cell);
            let action = if kind < 2 { Chord } else if is_mine == (turn % 29 < 28) { Flag } else { Reveal };
            game.play(Click::on(action, cell), 0).unwrap();
        }
        for made in &reviewed(&game).moves[1..] {
            let before = game.rewound(made.index);
            let (position, targets) = (before.position(), before.targets(Click::on(made.action, made.cell)));
            let odds = probabilities(&position).unwrap();
            let is_planted = made.action == Flag && before.tiles()[made.cell].can_open();
            let is_doomed = || check_chord(&position, made.cell).unwrap().is_some_and(|check| check.chance == 0.0);
            let expected = match &targets[..] {
                [] if is_planted && odds.is_safe(made.cell) => Verdict::Mistake,
                [] => Verdict::Mark,
                cells if cells.iter().all(|&cell| odds.is_safe(cell)) => Verdict::Proven,
                cells if cells.iter().any(|&cell| odds.is_mine(cell)) => Verdict::Mistake,
                _ if made.action == Chord && is_doomed() => Verdict::Mistake,
                _ if odds.safe_cells().next().is_some() => Verdict::NeedlessGuess,
                _ => Verdict::ForcedGuess,
            };
            prop_assert_eq!(made.verdict, expected);
            prop_assert_eq!(made.opened, game.rewound(made.index + 1).opened());
            prop_assert_eq!(made.better_risk, made.better.and_then(|cell| odds.chance(cell)));
            if let [cell] = targets[..] {
                prop_assert_eq!(made.risk, odds.chance(cell));
                prop_assert_eq!(made.is_best_guess.is_some(), expected == Verdict::ForcedGuess);
                prop_assert!(made.is_best_guess != Some(false) || !is_best_guess(&position, cell).unwrap());
            }
            if expected == Verdict::Proven {
                let proof = explain(&position, made.subject).unwrap().unwrap().proof.unwrap();
                prop_assert_eq!(made.pattern, Some(proof.pattern));
            }
        }
    }
}
