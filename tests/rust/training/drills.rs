use crate::common;
use minesweeper::board::{Cell, Position, Seen};
use minesweeper::game::{Action, Click, Game};
use minesweeper::solver::{Pattern, hint, probabilities};
use minesweeper::training::{Drill, drill, objection, turned};
use std::collections::HashSet;

fn drills(pattern: Pattern) -> Vec<Drill> {
    let count = std::env::var("DRILLS").map_or(30, |count| count.parse().unwrap());
    (0..count).map(|seed| drill(pattern, &seed.to_string()).unwrap()).collect()
}

fn cells(position: &Position, wanted: Seen) -> Vec<Cell> {
    (0..position.size().cells()).filter(|&cell| position.seen()[cell] == wanted).collect()
}

fn patterns_every_way(game: &Game) -> [Pattern; 8] {
    std::array::from_fn(|way| {
        hint(&turned(game, way).unwrap().position(), None).unwrap().proof.unwrap().pattern
    })
}

#[test]
fn a_drill_with_an_equally_easy_proof_of_another_pattern_is_passed_over() {
    assert_eq!(patterns_every_way(&drill(Pattern::OneTwoOne, "q0").unwrap().game), [Pattern::OneTwoOne; 8]);
}

#[test]
fn every_drill_needs_its_pattern_and_lists_its_safe_cells() {
    for &pattern in Pattern::ALL {
        let all = drills(pattern);
        for Drill { game, safe_cells, .. } in &all {
            let position = game.position();
            let (size, odds) = (position.size(), probabilities(&position).unwrap());
            assert!(size.width() <= 9 && size.height() <= 9);
            assert_eq!(patterns_every_way(game), [pattern; 8], "{position}");
            assert_eq!(*safe_cells, odds.safe_cells().collect::<Vec<_>>());
            assert!(cells(&position, Seen::Flag).into_iter().all(|flag| odds.is_mine(flag)), "{position}");
            let mut around_zeros =
                cells(&position, Seen::Number(0)).into_iter().flat_map(|zero| size.neighbours(zero));
            assert!(around_zeros.all(|cell| position.number(cell).is_some()), "{position}");
        }
        let pictures: HashSet<_> = all.iter().map(|drill| drill.game.position().to_string()).collect();
        assert!(10 * pictures.len() >= 9 * all.len(), "{pattern:?} repeats");
        assert_eq!(drill(pattern, "0").unwrap(), all[0]);
    }
}

#[test]
fn a_1_2_1_faces_every_way_and_often_hides_behind_flags() {
    let (mut ways, mut hidden, all) = (HashSet::new(), 0, drills(Pattern::OneTwoOne));
    for Drill { game, .. } in &all {
        let (position, size) = (game.position(), game.size());
        let proof = hint(&position, None).unwrap().proof.unwrap();
        let comparison =
            proof.steps.iter().filter_map(|step| step.tally.as_ref()).rfind(|one| one.parts.len() == 1);
        let clue = comparison.unwrap().whole.clue.unwrap();
        let (from, to) = (size.xy(clue), size.xy(proof.cell));
        ways.insert((from.0.cmp(&to.0), from.1.cmp(&to.1)));
        hidden += usize::from(size.neighbours(clue).any(|near| position.seen()[near] == Seen::Flag));
    }
    assert!(ways.len() >= 4, "{ways:?}");
    assert!(4 * hidden > all.len() && hidden < all.len(), "{hidden}");
}

#[test]
fn a_wrong_move_gets_a_layout_that_fits_and_a_right_one_no_objection() {
    for Drill { game, safe_cells, .. } in drills(Pattern::Chain).into_iter().take(10) {
        let (position, size) = (game.position(), game.size());
        let odds = probabilities(&position).unwrap();
        for cell in cells(&position, Seen::Covered) {
            for (action, is_right) in
                [(Action::Reveal, safe_cells.contains(&cell)), (Action::Flag, odds.is_mine(cell))]
            {
                let found = objection(&game, Click::on(action, cell)).unwrap();
                assert_eq!(found.is_none(), is_right);
                let Some(found) = found else { continue };
                let mines_around =
                    |at| size.neighbours(at).filter(|near| found.mine_cells.contains(near)).count();
                assert_eq!((found.cell, Some(found.risk)), (cell, odds.chance(cell)));
                assert_eq!(found.mine_cells.len(), position.mines());
                assert_eq!(found.mine_cells.contains(&cell), action == Action::Reveal);
                assert!(
                    (0..size.cells())
                        .all(|at| position.number(at).is_none_or(|n| usize::from(n) == mines_around(at)))
                );
            }
        }
    }
}

#[test]
fn a_chord_is_judged_by_its_riskiest_cell() {
    let mut game = common::game("*.. ...");
    game.play(Click::on(Action::Reveal, 1), 0).unwrap();
    game.play(Click::on(Action::Reveal, 2), 0).unwrap();
    game.play(Click::on(Action::Flag, 3), 0).unwrap();
    let found = objection(&game, Click::on(Action::Chord, 1)).unwrap().unwrap();
    assert_eq!((found.cell, found.risk, found.mine_cells), (0, 0.5, vec![0]));
    assert_eq!(objection(&game, Click::on(Action::Flag, 3)), Ok(None), "taking a flag off claims nothing");
}

#[test]
fn the_eight_turns_of_an_exercise_differ_and_keep_its_answers() {
    let Drill { game, safe_cells, .. } = drill(Pattern::OneTwo, "turn").unwrap();
    let turns: Vec<Game> = (0..8).map(|way| turned(&game, way).unwrap()).collect();
    assert_eq!(turns[0], game);
    assert_eq!(turns.iter().map(|turn| turn.position().to_string()).collect::<HashSet<_>>().len(), 8);
    for turn in turns {
        let safe = probabilities(&turn.position()).unwrap().safe_cells().count();
        assert_eq!((safe, turn.flags(), turn.opened()), (safe_cells.len(), game.flags(), game.opened()));
    }
}

/// `tests/wasm/training.test.js` reads the same file. A better generator may change it.
#[test]
fn a_seed_gives_the_drill_that_it_gives_in_wasm() {
    let pinned: serde_json::Value = serde_json::from_str(include_str!("../../fixtures/drills.json")).unwrap();
    for &pattern in Pattern::ALL {
        assert_eq!(pinned[pattern.code()], drill(pattern, "same").unwrap().game.position().to_string());
    }
}
