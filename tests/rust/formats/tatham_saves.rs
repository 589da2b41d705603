//! Games that were saved in Simon Tatham's Mines.

use super::{board, refusal, replay};
use crate::common::draw;
use minesweeper::formats::{Format, read};
use minesweeper::game::{Game, Status};

/// Written by that program. Its last move, which hit a mine, was undone.
const SAVE: &str = include_str!("../../fixtures/files/tatham.sav");
const ID: &str = "9x9:4,4,m9eed07198e89048f2e4d0";

fn opened_at_start() -> Game {
    let mut game = Game::from_layout(board(ID, "").0);
    game.reveal(4, 4, 0).unwrap();
    game
}

/// With one more step after all the others.
fn followed_by(step: &str) -> String {
    SAVE.replace("NSTATES :1:9\nSTATEPOS:1:8", "NSTATES :2:10\nSTATEPOS:2:10")
        .replace("MOVE    :4:O0,0", "MOVE    :4:F0,0")
        + step
}

#[test]
fn a_save_opens_where_its_player_stood() {
    let mut expected = opened_at_start();
    for x in 5..9 {
        expected.flag(x, 0, 0).unwrap();
    }
    let quoted = format!("Stuck here:\n> {}\nAny idea?", SAVE.replace('\n', "\n> "));
    for (text, name) in [(SAVE, "a.sav"), (SAVE, ""), (&SAVE.replace('\n', "\r\n"), "a.txt"), (&quoted, "")] {
        let found = replay(text, name);
        assert_eq!(
            (draw(&found.game), found.game.time_ms(), found.assisted),
            (draw(&expected), 11_876, false)
        );
        assert_eq!(read(text.as_bytes(), name).unwrap().format, Format::Tatham);
    }
}

#[test]
fn a_move_that_was_not_undone_is_in_force() {
    assert_eq!(replay(SAVE.replace("STATEPOS:1:8", "STATEPOS:1:9"), "").game.status(), Status::Lost);
    assert_eq!(replay(SAVE.replace("STATEPOS:1:8", "STATEPOS:1:1"), "").game.status(), Status::Ready);
    assert_eq!(replay(followed_by("MOVE    :9:F5,0;F6,0"), "").game.flags(), 3);
}

#[test]
fn a_restart_goes_back_to_the_first_click_and_the_solution_is_left_out() {
    let restarted = replay(followed_by(&format!("RESTART :26:{}", &ID[4..])), "");
    assert_eq!((draw(&restarted.game), restarted.game.time_ms()), (draw(&opened_at_start()), 11_876));
    for step in ["SOLVE   :1:S", "MOVE    :1:S"] {
        let solved = replay(followed_by(step), "");
        assert_eq!((solved.game.status(), solved.game.flags(), solved.assisted), (Status::Playing, 5, true));
    }
}

#[test]
fn a_game_from_an_id_has_its_first_cell_open_without_a_move() {
    let lines = SAVE.lines().filter(|line| !line.starts_with("PRIVDESC") && !line.starts_with("MOVE"));
    let save = lines.collect::<Vec<_>>().join("\n").replace(":1:9", ":1:1").replace(":1:8", ":1:1");
    assert_eq!(draw(&replay(save, "").game), draw(&opened_at_start()));
}

#[test]
fn a_faulty_save_is_refused_and_never_taken_for_its_board_alone() {
    for (old, new, code) in [
        (":5:Mines", ":4:Solo", "other-puzzle"),
        (":26:4,4,m9eed07198e89048f2e4d0", ":9:r10,u,8cb", "no-layout"),
        (":4:F5,0", ":4:F9,0", "bad-line"),
        (":4:F5,0", ":4:X5,0", "bad-line"),
        (":4:F5,0", ":5:F5,0", "bad-line"),
        (":7:11.8764", ":3:NaN", "bad-line"),
        ("STATEPOS:1:8", "STATEPOS:1:0", "damaged-file"),
    ] {
        assert_eq!(refusal(SAVE.replace(old, new), "a.sav"), code, "{new}");
    }
    for length in 10..SAVE.rfind("F0,0").unwrap() + 4 {
        assert!(["bad-line", "damaged-file"].contains(&refusal(&SAVE[..length], "a.sav")), "cut at {length}");
    }
}
