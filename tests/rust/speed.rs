//! Speed players' figures, the shortest clear, wasted clicks, pace, and boards in a range of 3BV.

use crate::common::{self, game, layout};
use minesweeper::board::{Figures, Layout, Size};
use minesweeper::deal::{FirstClick, Grade, Options};
use minesweeper::error::Coded;
use minesweeper::formats::{Content, read};
use minesweeper::game::{Action, Click, Game, Status};
use minesweeper::speed::{
    WasteKind, deal_in_range, deal_in_range_with_progress, figures, pace, shortest_clear, wasted_clicks, zini,
};
use proptest::prelude::*;
use serde_json::Value;
use std::collections::HashSet;

const RING: &str = "... .*. ...";

/// One move a second, each a letter and a cell: `r`eveal, `f`lag or `c`hord.
fn played(drawing: &str, moves: &str) -> Game {
    let mut game = game(drawing);
    for (second, word) in (0..).zip(moves.split(' ')) {
        let action = [Action::Reveal, Action::Flag, Action::Chord]["rfc".find(&word[..1]).unwrap()];
        game.play(Click::on(action, word[1..].parse().unwrap()), second * 1000).unwrap();
    }
    game
}

fn random_layout(width: usize, height: usize, mines: usize, seed: u32) -> Layout {
    common::random_layout(Size::new(width, height).unwrap(), mines, seed)
}

/// The length of the shortest clear, which must win with no click to spare.
fn checked_clear(layout: &Layout) -> usize {
    let (mut game, clicks) = (Game::from_layout(layout.clone()), shortest_clear(layout));
    for &click in &clicks {
        game.play(click, 0).unwrap();
    }
    assert_eq!((game.status(), figures(&game).effective_clicks), (Status::Won, clicks.len()));
    clicks.len()
}

/// By trying every order of clicks.
fn fewest_clicks(layout: &Layout) -> usize {
    let mut games = vec![Game::from_layout(layout.clone())];
    let mut seen = HashSet::new();
    for clicks in 1.. {
        for game in std::mem::take(&mut games) {
            for cell in 0..layout.size().cells() {
                let is_open = game.tiles()[cell].number().is_some();
                let action = if is_open { Action::Chord } else { Action::Reveal };
                let mut next = game.clone();
                next.play(Click::on(if layout.is_mine(cell) { Action::Flag } else { action }, cell), 0)
                    .unwrap();
                if next.status() == Status::Won {
                    return clicks;
                }
                games.extend(seen.insert(common::draw(&next)).then_some(next));
            }
        }
    }
    unreachable!()
}

fn read_json(path: &std::path::Path) -> Value {
    serde_json::from_slice(&std::fs::read(path).unwrap()).unwrap()
}

#[test]
#[ignore = "needs ../shared"]
fn the_figures_of_real_replays_are_those_of_ms_toollib() {
    let folder = common::shared("samples");
    let known = read_json(&folder.join("figures.json"));
    assert!(known.as_object().unwrap().len() > 20);
    for (name, expected) in known.as_object().unwrap() {
        let content = read(&std::fs::read(folder.join(name)).unwrap(), name).unwrap().content;
        let Content::Replay(replay) = content else { panic!("{name} is no replay") };
        let found = figures(&replay.game);
        assert_eq!(found.zini, expected["zini"], "{name}");
        assert_eq!(found.effective_clicks, expected["effectiveClicks"], "{name}");
        let stnb = found.stnb.map(|stnb| (stnb * 100.0).round() / 100.0);
        assert_eq!(stnb, expected["stnb"].as_f64(), "{name}");
    }
}

#[test]
fn a_mine_counts_for_its_first_flag_and_a_click_for_what_it_opens() {
    // A wrong flag and its removal, a right one put twice, an idle chord and a good one.
    let found = figures(&played(RING, "r0 f1 f1 f4 f4 c0 f4 c0"));
    assert_eq!((found.zini, found.effective_clicks, found.no_flags), (5, 3, false));
    assert_eq!((found.correctness, found.throughput), (Some(3.0 / 8.0), Some(1.0)));
    assert_eq!((found.estimated_time_ms, found.stnb), (Some(7000.0 * 8.0 / 3.0), None));
    assert!(figures(&played(RING, "r0 r1")).no_flags);
}

#[test]
fn stnb_is_for_the_ranked_levels_and_no_figure_divides_by_zero() {
    // An opening on each side of a wall.
    let drawing = "........ ........ ........ ******** **...... ........ ........ ........";
    let half = played(drawing, "r0 r0 r24");
    assert_eq!(half.figures().map(|board| (board.solved_bbbv, board.bbbv)), Some((1, 2)));
    let expected = 36.0 / 2f64.powf(1.7) * 0.5f64.sqrt();
    assert!((figures(&half).stnb.unwrap() - expected).abs() < 1e-9);
    assert_eq!(figures(&played(drawing, "r0")).stnb, None);

    let undealt = figures(&Game::new(Options::new(Size::new(8, 8).unwrap(), 10, "")).unwrap());
    assert_eq!([undealt.correctness, undealt.throughput, undealt.estimated_time_ms, undealt.stnb], [None; 4]);
}

#[test]
fn zini_chords_only_where_that_pays() {
    let boards = [RING, "... ...", "..*..", ".*. *.* .*."];
    assert_eq!(boards.map(|drawing| zini(&layout(drawing))), [5, 1, 2, 5]);
}

#[test]
fn on_small_boards_no_order_of_clicks_is_shorter() {
    for seed in 0..24 {
        let layout = random_layout(4, 3, 1 + seed as usize % 4, seed);
        assert_eq!(checked_clear(&layout), fewest_clicks(&layout), "{seed}");
    }
}

#[test]
fn the_shortest_clear_beats_zini_on_expert_and_never_trails_it() {
    let counts = |layout: Layout| (checked_clear(&layout), zini(&layout));
    let expert = (0..3).map(|seed| counts(random_layout(30, 16, 99, seed)));
    assert!(expert.map(|(ours, greedy)| greedy - ours).sum::<usize>() >= 6);
    for (width, height, mines) in [(1, 1, 0), (40, 1, 9), (9, 9, 80), (9, 9, 40), (400, 300, 20_000)] {
        let (ours, greedy) = counts(random_layout(width, height, mines, 1));
        assert!(ours <= greedy, "{width}×{height}/{mines}");
    }
}

#[test]
#[ignore = "needs ../shared"]
fn the_shortest_clear_is_as_short_as_deepchain_on_average() {
    let path = common::shared("clears.json");
    let (mut ours, mut theirs) = (0, 0);
    for board in read_json(&path).as_array().unwrap() {
        let mines = board["mineCells"].as_array().unwrap().iter().map(|cell| cell.as_u64().unwrap() as usize);
        ours += checked_clear(&Layout::new(Size::new(30, 16).unwrap(), mines).unwrap());
        theirs += board["deepChain"].as_u64().unwrap() as usize;
    }
    assert!(0 < ours && ours <= theirs, "{ours} clicks against {theirs}");
}

fn wastes(drawing: &str, moves: &str) -> Vec<(usize, WasteKind, usize, usize)> {
    let all = wasted_clicks(&played(drawing, moves));
    all.iter().map(|waste| (waste.index, waste.kind, waste.cell.unwrap(), waste.clicks)).collect()
}

#[test]
fn idle_clicks_needless_flags_and_missed_chords_are_pointed_out() {
    assert_eq!(wastes("..* ...", "r0 f2 r0 r5"), [(1, WasteKind::Flag, 2, 1), (2, WasteKind::Click, 0, 1)]);
    assert_eq!(wastes(RING, "r0 r1 r3 f4 r2 r5"), [(4, WasteKind::MissedChord, 1, 1)]);
    assert_eq!(wastes(RING, "r1 f4 c1 c3 r8"), []);
}

#[test]
fn a_chord_is_missed_only_if_its_mines_could_be_seen() {
    // Flag and chord would have saved two clicks, for one who knew which of five cells was the mine.
    assert_eq!(wastes(RING, "r1 r0 r2 r3 r5"), []);
    assert_eq!(wastes(RING, "r1 f4 r0 r2 r3 r5"), [(2, WasteKind::MissedChord, 1, 3)]);
}

#[test]
fn pace_is_the_time_of_each_part_of_the_3bv() {
    assert_eq!(pace(&played(RING, "r0 f4 c0 r8")), [0, 2000, 2000, 3000]);
    assert_eq!(pace(&played("..*..", "r1 r4 r0")), [1000, 2000], "an opening counts once it is whole");
    assert_eq!(pace(&played(RING, "r4")), [0; 0]);
}

#[test]
fn a_board_in_a_range_keeps_the_rules_of_its_deal() {
    for first_click in FirstClick::ALL {
        let options = Options::new(Size::new(8, 8).unwrap(), 10, "range").with_first_click(first_click);
        let dealt = deal_in_range(&options, 27, 5..=6).unwrap();
        assert!((5..=6).contains(&Figures::of(&dealt.layout).bbbv));
        assert_eq!(dealt.certificate.is_some(), first_click == FirstClick::NoGuess);
        assert_eq!(deal_in_range(&options, 27, 5..=6).unwrap().layout, dealt.layout);
    }
}

#[test]
fn a_range_out_of_reach_says_what_was_found() {
    let options = Options::new(Size::new(1000, 1000).unwrap(), 0, "");
    let error = deal_in_range(&options, 0, 2..=3).unwrap_err();
    assert_eq!((error.code(), error.details()), ("no-board-in-range", vec![("lowest", 1), ("highest", 1)]));
}

#[test]
fn all_the_boards_tried_for_a_range_share_the_work_of_one_and_report_it() {
    let mut options = Options::new(Size::new(30, 16).unwrap(), 99, "").with_first_click(FirstClick::NoGuess);
    options.grade = Some(Grade::Easy);
    let mut reports = Vec::new();
    let found = deal_in_range_with_progress(&options, 255, 250..=300, &mut |share| reports.push(share));
    assert_eq!(found.unwrap_err().code(), "no-board-in-range");
    assert!(reports.is_sorted() && (19..=20).contains(&reports.len()), "{reports:?}");
}

#[test]
fn flags_that_came_and_went_before_the_start_count_for_nothing() {
    let (gone, standing) = (played(RING, "f4 f4 r0 r0"), played(RING, "f4 r0 f4"));
    assert_eq!((gone.clicks().right, figures(&gone).no_flags, figures(&gone).effective_clicks), (0, true, 1));
    assert_eq!((standing.clicks().right, figures(&standing).no_flags), (2, false));
    assert_eq!(
        wasted_clicks(&gone).iter().map(|waste| (waste.index, waste.number)).collect::<Vec<_>>(),
        [(3, 2)]
    );
}

#[test]
fn a_wasted_click_is_numbered_among_the_players_own() {
    let mut game = played(".*...*.", "r0 r2");
    while !game.autopilot(0).is_empty() {}
    game.play(Click::on(Action::Reveal, 0), 0).unwrap();
    assert_eq!(
        wasted_clicks(&game).iter().map(|waste| (waste.index, waste.number)).collect::<Vec<_>>(),
        [(5, 3)]
    );
}

proptest! {
    #![proptest_config(common::seeded(300))]

    #[test]
    fn the_measures_of_any_game_agree_with_each_other(game in common::any_game()) {
        let (times, wastes, clicks) = (pace(&game), wasted_clicks(&game), game.clicks().total());
        let board = game.figures().unwrap_or_default();
        prop_assert_eq!(times.len(), if game.status() == Status::Won { board.bbbv } else { board.solved_bbbv });
        prop_assert!(times.is_sorted() && times.last() <= Some(&game.time_ms()));
        prop_assert!(wastes.is_sorted_by(|a, b| a.index < b.index));
        prop_assert!(wastes.iter().map(|waste| waste.clicks).sum::<usize>() <= clicks);
        prop_assert!(figures(&game).effective_clicks <= clicks);
    }
}
