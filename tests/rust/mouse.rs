//! The classic button rules, and how they count clicks.

use crate::common::{self, draw};
use minesweeper::game::{Game, Mouse, MouseEvent};

/// Cells 0 to 3 over 4 to 7, with mines in 0 and 7.
const BOARD: &str = "*... ...*";
const START: &str = "#1## ####";
const FLAGGED: &str = "F1## ####";
const CHORDED: &str = "F11# 111#";

struct Desk {
    game: Game,
    mouse: Mouse,
}

impl Desk {
    fn ready() -> Self {
        Self { game: common::game(BOARD), mouse: Mouse::default() }
    }

    /// One left click has opened cell 1.
    fn started() -> Self {
        Self::ready().after("lc1 lr1")
    }

    /// And one right click has flagged cell 0, so that cell 1 can be chorded.
    fn flagged() -> Self {
        Self::started().after("rc0 rr0")
    }

    /// Each event is its name and a cell; with no cell it is off the board.
    fn after(mut self, events: &str) -> Self {
        for event in events.split_whitespace() {
            let (name, cell) = event.split_at(2);
            if let Some(click) =
                self.mouse.handle(MouseEvent::named(name).unwrap(), cell.parse().ok(), &self.game)
            {
                self.game.play(click, 0).unwrap();
            }
        }
        self
    }

    fn pressed(&self) -> Vec<usize> {
        let mut cells = self.mouse.pressed(&self.game);
        cells.sort();
        cells
    }
}

/// Each case is events, the board after them, and the left, right and double clicks that they add.
#[track_caller]
fn check(desk: fn() -> Desk, cases: &[(&str, &str, [usize; 3])]) {
    let before = desk().game.clicks();
    for &(events, board, added) in cases {
        let game = desk().after(events).game;
        let clicks = game.clicks();
        let counts = [clicks.left - before.left, clicks.right - before.right, clicks.double - before.double];
        assert_eq!((draw(&game).as_str(), counts), (board, added), "{events}");
    }
}

#[test]
fn left_reveals_on_release_and_where_it_is_released() {
    check(Desk::started, &[("lc2 mv3", START, [0, 0, 0]), ("lc2 lr3", "#1#1 ####", [1, 0, 0])]);
}

#[test]
fn right_marks_on_the_press_and_only_while_left_is_up() {
    check(
        Desk::started,
        &[
            ("rc0", FLAGGED, [0, 1, 0]),
            ("rc0 mv2 rr2", FLAGGED, [0, 1, 0]),
            ("rc0 rr0 rc0", START, [0, 2, 0]),
            ("lc0 rc0", START, [0, 0, 0]),
        ],
    );
}

#[test]
fn both_buttons_chord_once_in_any_order() {
    for presses in ["lc1 rc1", "rc1 lc1", "cc1", "lc1 cc1", "rc1 cc1"] {
        check(Desk::flagged, &[(presses, FLAGGED, [0, 0, 0])]);
        for releases in ["lr1", "rr1", "lr1 rr3", "rr1 lr3"] {
            check(Desk::flagged, &[(&format!("{presses} {releases}"), CHORDED, [0, 0, 1])]);
        }
    }
}

#[test]
fn a_held_button_chords_again_and_a_spent_left_is_fresh_after_its_release() {
    check(
        Desk::flagged,
        &[
            ("lc3 rc3 rr3 rc1 rr1 lr3", CHORDED, [0, 0, 2]),
            ("lc3 rc3 rr3 rc1 lr1 rr3", CHORDED, [0, 0, 2]),
            ("lc3 rc3 lr3 lc1 lr1 rr3", CHORDED, [0, 0, 2]),
            ("lc3 rc3 rr3 lr3 lc3 lr3", "F1#1 ####", [1, 0, 1]),
        ],
    );
}

#[test]
fn the_one_and_a_half_click_is_one_right_and_one_double() {
    check(
        Desk::started,
        &[("rc0 mv1 lc1 lr1 rr1", CHORDED, [0, 1, 1]), ("rc0 lc1 rr1 lr1", CHORDED, [0, 1, 1])],
    );
}

#[test]
fn middle_chords_on_release_and_leaves_the_other_buttons_alone() {
    check(
        Desk::flagged,
        &[
            ("mc1", FLAGGED, [0, 0, 0]),
            ("mc3 mr1", CHORDED, [0, 0, 1]),
            ("mr1", CHORDED, [0, 0, 1]),
            ("lc3 mc3 mr3 lr3", "F1#1 ####", [1, 0, 1]),
            ("rc1 mc1 mr1 rr1", CHORDED, [0, 1, 1]),
        ],
    );
}

#[test]
fn the_setting_makes_middle_overrule_the_other_buttons() {
    let overruling = || {
        let mut desk = Desk::flagged();
        desk.mouse.middle_spends_left = true;
        desk.mouse.reset();
        desk
    };
    for other in ["lc", "sc"] {
        for presses in [format!("{other}3 mc3"), format!("mc3 {other}3")] {
            for releases in ["lr3 mr1", "mr1 lr3"] {
                check(overruling, &[(&format!("{presses} {releases}"), CHORDED, [0, 0, 1])]);
            }
        }
    }
    check(
        overruling,
        &[
            ("mc3 lc3 lr3 lc3 lr3", FLAGGED, [0, 0, 0]),
            ("mc3 rc3 rr3 mr3", FLAGGED, [0, 0, 1]),
            ("mc1 rc1 mr1 rr1", CHORDED, [0, 0, 1]),
            ("lc3 mc3 mr3 lr3 lc3 lr3", "F1#1 ####", [1, 0, 1]),
            ("mc3 rc3 mr3 rr3 rc3 rr3", "F1#F ####", [0, 1, 1]),
        ],
    );
    assert_eq!(overruling().after("lc3 mc3 mr3").pressed(), [0; 0]);
}

#[test]
fn a_position_gets_the_same_clicks_and_pressed_cells_as_its_game() {
    let game = Desk::flagged().game;
    let position = game.position();
    let events = MouseEvent::ALL.map(|event| [None, Some(0), Some(1), Some(3)].map(|cell| (event, cell)));
    let events = events.as_flattened();
    for run in 0..events.len().pow(3) {
        let mut on_game = Mouse::default();
        on_game.left_chords = run % 2 == 0;
        let mut on_position = on_game.clone();
        for (event, cell) in [0, 1, 2].map(|place| events[run / events.len().pow(place) % events.len()]) {
            assert_eq!(
                on_position.handle_on_position(event, cell, &position),
                on_game.handle(event, cell, &game)
            );
            assert_eq!(on_position.pressed_on_position(&position), on_game.pressed(&game));
        }
    }
}

#[test]
fn a_second_press_and_a_stray_release_are_ignored() {
    check(
        Desk::started,
        &[
            ("rc0 rc2", FLAGGED, [0, 1, 0]),
            ("lr2 rr2", START, [0, 0, 0]),
            ("lc2 rr2 lr3", "#1#1 ####", [1, 0, 0]),
            ("rc1 lr1 rr1", START, [0, 1, 0]),
            ("lc3 rc3 rr3 lc3 lr3", START, [0, 0, 1]),
        ],
    );
}

#[test]
fn shift_and_the_setting_make_left_chord() {
    check(Desk::flagged, &[("sc1 lr1", CHORDED, [0, 0, 1]), ("sc3 lr3 lc3 lr3", "F1#1 ####", [1, 0, 1])]);
    let left_chords = || {
        let mut desk = Desk::flagged();
        desk.mouse.left_chords = true;
        desk.mouse.reset();
        desk
    };
    check(left_chords, &[("lc3 lr1", CHORDED, [0, 0, 1]), ("lc1 lr3", "F1#1 ####", [1, 0, 0])]);
}

#[test]
fn wasted_clicks_count_except_chords_off_the_board() {
    check(
        Desk::flagged,
        &[
            ("lc1 lr1 lc0 lr0 lc lr", FLAGGED, [3, 0, 0]),
            ("rc1 rr1 rc rr", FLAGGED, [0, 2, 0]),
            ("mc0 mr0 mc3 mr3", FLAGGED, [0, 0, 2]),
            ("mc1 mr lc1 rc1 lr rr", FLAGGED, [0, 0, 0]),
            ("rc lc lr rr", FLAGGED, [0, 0, 0]),
        ],
    );
    assert!(Desk::started().after("rc1").mouse.unfinished().is_some());
    assert_eq!(Desk::started().after("rc1 lc1 lr1").mouse.unfinished(), None);
}

#[test]
fn before_the_first_reveal_clicks_count_only_while_a_flag_stands() {
    check(
        Desk::ready,
        &[
            ("lc lr rc rr mc1 mr1 lc1 lr1", START, [1, 0, 0]),
            ("rc0 rr0 lc0 lr0 mc1 mr1 lc1 lr1", FLAGGED, [2, 1, 1]),
            ("rc0 rr0 lc0 lr0 mc1 mr1 rc0 rr0 lc1 lr1", START, [1, 0, 0]),
            ("lc1 lr1 rc0 rr0 rc0 rr0", START, [1, 2, 0]),
        ],
    );
}

#[test]
fn the_cells_that_a_release_would_try_look_pressed() {
    let cases: [(&str, &[usize]); 11] = [
        ("mv2", &[]),
        ("lc2 mv3", &[3]),
        ("lc0", &[]),
        ("lc1", &[]),
        ("lc2 mv", &[]),
        ("lc1 rc1", &[2, 4, 5, 6]),
        ("mc3", &[2, 3, 6, 7]),
        ("sc3", &[2, 3, 6, 7]),
        ("lc3 rc3 rr3", &[]),
        ("lc3 rc3 lr3", &[]),
        ("lc7 lr7 lc3", &[]),
    ];
    for (events, cells) in cases {
        assert_eq!(Desk::flagged().after(events).pressed(), cells, "{events}");
    }
}

#[test]
fn leaving_the_window_clears_the_press() {
    let mut desk = Desk::flagged().after("lc3 rc3 mc3");
    assert_eq!(desk.mouse.buttons(), [true; 3]);
    desk.mouse.reset();
    assert_eq!((desk.mouse.buttons(), desk.pressed()), ([false; 3], vec![]));
    assert_eq!(desk.after("lr3 rr1").game, Desk::flagged().game);
}
