//! What becomes of each move, against the definitions worked out by brute force.

use super::{
    CORNER, CORNER_OPENED, FAIR, POCKET, POCKET_OPENED, any_script, click_for, mine_bits, play, set_up,
};
use crate::common::{around, cases, draw, game_with, layout, layouts_that_fit, seeded};
use minesweeper::board::{Cell, Layout, Position, Shape, Size};
use minesweeper::deal::{DealError, Dealt, Fairness, FirstClick, Options, deal};
use minesweeper::error::Coded;
use minesweeper::game::{Action, Click, Decision, Game, Outcome, Ruling, Status};
use minesweeper::solver::probabilities;
use proptest::strategy::{Strategy, ValueTree};
use proptest::test_runner::TestRunner;
use std::collections::HashMap;

/// Whether some set of uncertain cells, `cell` among them, has the same number of mines in every layout, and adds the
/// same to the number of each other cell in every layout where that is safe.
fn is_in_sealed_pocket(size: Size, layouts: &[u32], cell: Cell) -> bool {
    let others = layouts.iter().fold(0, |cells, layout| cells | layout ^ layouts[0]) & !(1 << cell);
    let masks: Vec<u32> =
        (0..size.cells()).map(|at| around(size, at).iter().map(|near| 1 << near).sum()).collect();
    let is_sealed = |pocket: u32| {
        let is_fixed = |cells: u32, safe: u32| {
            let mut counts = layouts
                .iter()
                .filter(|&layout| layout & safe == 0)
                .map(|layout| (layout & cells).count_ones());
            counts.next().is_none_or(|first| counts.all(|count| count == first))
        };
        is_fixed(pocket, 0)
            && (0..size.cells()).all(|at| pocket >> at & 1 == 1 || is_fixed(pocket & masks[at], 1 << at))
    };
    let subsets =
        std::iter::successors(Some(others), |&subset| subset.checked_sub(1).map(|less| less & others));
    subsets.map(|subset| subset | 1 << cell).any(is_sealed)
}

/// The kind of move, its ruling, and whether it has to lose.
fn expected(
    position: &Position,
    fairness: Fairness,
    targets: &[Cell],
) -> (&'static str, Option<Ruling>, Option<bool>) {
    let (size, layouts) = (position.size(), layouts_that_fit(position));
    let is_always = |cell: Cell, bit| layouts.iter().all(|layout| layout >> cell & 1 == bit);
    let risked: Vec<Cell> = targets.iter().copied().filter(|&cell| !is_always(cell, 0)).collect();
    let has_safe_cell = (0..size.cells()).any(|cell| position.number(cell).is_none() && is_always(cell, 0));
    let may_be_safe = layouts.iter().any(|layout| targets.iter().all(|cell| layout >> cell & 1 == 0));
    if risked.is_empty() {
        ("safe", None, Some(false))
    } else if risked.iter().any(|&cell| is_always(cell, 1)) {
        ("mine", None, Some(true))
    } else if has_safe_cell && !risked.iter().all(|&cell| is_in_sealed_pocket(size, &layouts, cell)) {
        match fairness {
            Fairness::Strict => ("punished", Some(Ruling::Punished), Some(true)),
            _ => ("luck", None, None),
        }
    } else if may_be_safe {
        (if has_safe_cell { "pocket" } else { "forced" }, Some(Ruling::Spared), Some(false))
    } else {
        ("hopeless chord", None, Some(true))
    }
}

#[test]
fn every_move_gets_the_ruling_that_brute_force_gives_it() {
    let (mut runner, mut seen, mut shapes) = (TestRunner::new(seeded(1)), HashMap::new(), Vec::new());
    for _ in 0..cases(1500) {
        let (options, script) = any_script().new_tree(&mut runner).unwrap().current();
        let mut game = Game::new(options.clone()).unwrap();
        for (action, choice) in script {
            let Some(click) = click_for(&game, action, choice) else { continue };
            let (before, targets) = (game.clone(), game.targets(click));
            let has_lost = matches!(game.play(click, 0).unwrap(), Outcome::Exploded(_));
            if before.opened() == 0 || targets.is_empty() {
                continue;
            }
            let (kind, ruling, loses) = expected(&before.position(), options.fairness, &targets);
            let would_hit = targets.iter().any(|&cell| before.layout().unwrap().is_mine(cell));
            let context = format!("{kind}: {click:?} on {}", before.position());
            assert_eq!((game.ruling(), has_lost), (ruling, loses.unwrap_or(would_hit)), "{context}");
            assert_eq!(mine_bits(&game) == mine_bits(&before), has_lost == would_hit, "{context}");
            assert!(layouts_that_fit(&before.position()).contains(&mine_bits(&game)), "{context}");
            *seen.entry((kind, action == Action::Chord)).or_insert(0) += 1;
            shapes.push((options.size.shape(), kind));
            if has_lost {
                game = before;
            }
        }
    }
    for kind in ["safe", "mine", "punished", "luck", "forced", "pocket"] {
        assert!(Shape::ALL.iter().all(|&shape| shapes.contains(&(shape, kind))), "{kind}");
        assert!(
            [false, true].iter().all(|&is_chord| seen.contains_key(&(kind, is_chord))),
            "{kind}: {seen:?}"
        );
    }
    assert!(seen.contains_key(&("hopeless chord", true)), "{seen:?}");
}

#[test]
fn a_fifty_fifty_is_forced_only_if_nothing_can_settle_it() {
    let ruling_on = |cell| {
        let mut game = set_up(CORNER, Fairness::Strict, "", CORNER_OPENED);
        play(&mut game, Action::Reveal, cell);
        (game.ruling(), game.status())
    };
    let odds = probabilities(&set_up(CORNER, Fairness::Strict, "", CORNER_OPENED).position()).unwrap();
    assert!([0, 6].iter().all(|&cell| odds.chance(cell) == Some(0.5)) && odds.safe_cells().count() > 0);
    assert_eq!([ruling_on(0), ruling_on(6)], [(Some(Ruling::Spared), Status::Playing); 2]);

    let mut open = set_up("*... ....", Fairness::Strict, "", &[1, 5]);
    assert_eq!(probabilities(&open.position()).unwrap().chance(3), Some(0.0));
    play(&mut open, Action::Reveal, 2);
    assert_eq!((open.ruling(), open.status()), (Some(Ruling::Punished), Status::Lost));
}

#[test]
fn a_sealed_pocket_is_spared_whatever_its_odds_and_size() {
    let mut game = set_up(POCKET, Fairness::Strict, "", POCKET_OPENED);
    assert_eq!(game.position(), "7x3x6\nHHHH21H\nH3HH21H\n1222111".parse().unwrap());
    play(&mut game, Action::Reveal, 0);
    assert_eq!((game.ruling(), game.status()), (Some(Ruling::Spared), Status::Playing));

    // Mines wall off a safe corner, which leaves all the rest of a large board as one pocket.
    let size = Size::new(200, 200).unwrap();
    let mines = [2, 202, 400, 401, 402].into_iter().chain((3000..40_000).step_by(7));
    let layout = Layout::new(size, mines).unwrap();
    let mut game = Game::new(Options::new(size, layout.mines(), "").with_fairness(Fairness::Strict)).unwrap();
    game.accept(Dealt { layout, certificate: None }).unwrap();
    game.play(Click::on(Action::Flag, 0), 0).unwrap();
    for cell in [1, 200, 201] {
        game.play_decided(Click::on(Action::Reveal, cell), &Decision::default(), 0).unwrap();
    }
    assert_eq!(probabilities(&game.position()).unwrap().safe_cells().collect::<Vec<_>>(), [0]);
    play(&mut game, Action::Reveal, 3000);
    assert_eq!((game.ruling(), game.status()), (Some(Ruling::Spared), Status::Playing));
}

#[test]
fn the_first_click_is_safe_with_every_deal_and_a_guess_only_without_protection() {
    for (first_click, fairness, seed) in
        FirstClick::ALL.into_iter().flat_map(|rule| (0..30).map(move |seed| (rule, FAIR[seed % 2], seed)))
    {
        let plain =
            Options::new(Size::new(8, 8).unwrap(), 16, seed.to_string()).with_first_click(first_click);
        let mut game = Game::new(plain.clone().with_fairness(fairness)).unwrap();
        play(&mut game, Action::Reveal, 27);
        assert_eq!(game.status(), Status::Playing);
        assert_eq!(game.ruling(), (first_click == FirstClick::Random).then_some(Ruling::Spared));
        assert_eq!(
            game.rewound(0).layout(),
            Some(&deal(&plain, 27).unwrap().layout),
            "the board of the seed"
        );

        let mut again = game.restarted();
        play(&mut again, Action::Reveal, game.layout().unwrap().mine_cells().next().unwrap());
        assert_eq!((again.status(), again.ruling()), (Status::Playing, Some(Ruling::Spared)));
    }
}

#[test]
fn fair_rules_cannot_be_won_by_flags() {
    let mut options = Options::new(Size::new(9, 9).unwrap(), 10, "").with_fairness(Fairness::Forgiving);
    options.win_by_flags = true;
    assert_eq!(Game::new(options.clone()).unwrap_err().code(), "bad-argument");
    assert_eq!(deal(&options, 0).unwrap_err().code(), "bad-argument");
}

#[test]
fn a_position_too_complex_to_count_is_left_to_luck_but_for_what_nearby_numbers_prove() {
    let options =
        Options::new(Size::new(81, 81).unwrap(), 1900, "lattice").with_first_click(FirstClick::Safe);
    let mut game = Game::new(options.with_fairness(Fairness::Strict)).unwrap();
    play(&mut game, Action::Reveal, 0);
    let mines = game.layout().unwrap().clone();
    for cell in (0..81 * 81).filter(|&cell| cell % 81 % 2 == 1 && cell / 81 % 2 == 1 && !mines.is_mine(cell))
    {
        game.play_decided(Click::on(Action::Reveal, cell), &Decision::default(), 0).unwrap();
    }
    let clicks = (40 * 81..41 * 81)
        .map(|cell| Click::on(Action::Reveal, cell))
        .filter(|&click| game.needs_ruling(click));
    let (mut proven, mut unjudged) = (false, [false; 2]);
    for click in clicks {
        let (mut next, is_mine) = (game.clone(), mines.is_mine(click.cell.unwrap()));
        next.play(click, 0).unwrap();
        assert_eq!((next.layout(), next.status() == Status::Lost), (Some(&mines), is_mine));
        proven |= next.ruling().is_none();
        unjudged[usize::from(is_mine)] |= next.ruling() == Some(Ruling::Unjudged);
        if proven && unjudged == [true; 2] {
            return assert_eq!(Game::load(&next.save()), Ok(next));
        }
    }
    panic!("proven: {proven}, unjudged: {unjudged:?}");
}

#[test]
fn a_decision_that_the_rules_or_the_numbers_do_not_allow_is_refused() {
    let fair = set_up("*.... ..*..", Fairness::Forgiving, "", &[5]);
    let mut classic = game_with("*.... ..*..", |_| {});
    play(&mut classic, Action::Reveal, 5);
    let (spared, reveal) = (Some(Ruling::Spared), Click::on(Action::Reveal, 0));
    let cases = [
        ("a mine left in a spared cell", &fair, reveal, spared, None),
        ("a number made untrue", &fair, reveal, spared, Some("....* ..*..")),
        ("a mine in an opened cell", &fair, reveal, spared, Some(".*... *....")),
        ("another number of mines", &fair, reveal, spared, Some(".*... .....")),
        ("another size", &fair, reveal, spared, Some(".*.. ..*.")),
        ("mines moved without a ruling", &fair, reveal, None, Some(".*... ..*..")),
        ("mines moved unjudged", &fair, reveal, Some(Ruling::Unjudged), Some(".*... ..*..")),
        ("a punishment under Forgiving", &fair, reveal, Some(Ruling::Punished), None),
        ("a ruling on a flag", &fair, Click::on(Action::Flag, 0), spared, None),
        ("a ruling without fair rules", &classic, reveal, spared, Some(".*... ..*..")),
    ];
    for (what, before, click, ruling, drawing) in cases {
        let mut game = before.clone();
        let refusal = game.play_decided(click, &Decision { ruling, layout: drawing.map(layout) }, 0);
        assert_eq!((refusal, &game), (Err(DealError::WrongDecision), before), "{what}");
    }
    let mut game = fair;
    game.play_decided(reveal, &Decision { ruling: spared, layout: Some(layout(".*... ..*..")) }, 0).unwrap();
    assert_eq!(draw(&game), "1#### 1####");
}
