use super::fixtures::{self, AVF_CODES, EVENTS, RESULT, avf, evf, evfs, mines, old_mvf, rmv};
use super::{board, refusal, replay, result};
use crate::common;
use minesweeper::formats::{Content, FileError, Point, read, read_game};
use minesweeper::game::Status;

#[test]
fn every_version_of_every_replay_format_gives_the_same_game_whatever_its_name() {
    for (index, (extension, bytes)) in fixtures::replays().into_iter().enumerate() {
        let upper = format!("a [1]=b.c.{}", extension.to_uppercase());
        for name in [&format!("game.{extension}"), &upper, "", "game.txt", "game.mbf", "game.avf", "game.mvr"]
        {
            let context = format!("fixture {index}, {extension}, as {name:?}");
            assert_eq!(read(&bytes, name).map(|file| file.format.name()), Ok(extension), "{context}");
            let replay = replay(&bytes, name);
            assert_eq!(replay.game.layout(), Some(&mines()), "{context}");
            assert_eq!(result(&replay), RESULT, "{context}");
            assert_eq!(replay.player.decode().as_deref(), Some("Ann"), "{context}");
            assert_eq!(replay.path.last(), Some(&Point { ms: 1750, x: 0.5, y: 1.5 }), "{context}");
        }
    }
}

#[test]
fn the_oldest_mvf_has_no_name() {
    let replay = replay(old_mvf(b"0123456789"), "old.mvf");
    assert_eq!((result(&replay), replay.player.decode()), (RESULT, None));
}

#[test]
fn avf_gives_question_marks_and_shift_clicks() {
    assert!(replay(avf(&[3], 17, AVF_CODES, b""), "").game.question_marks());
    assert!(!replay(avf(&[3], 127, AVF_CODES, b""), "").game.question_marks());
    // With Shift, the first click is a chord, which opens nothing.
    assert_eq!(replay(avf(&[3], 127, [1, 11, 5, 9, 17, 33, 65], b""), "").game.status(), Status::Ready);
}

#[test]
fn rmv_gives_pre_flags_and_short_moves() {
    // A flag on the mine at (7, 6).
    let replay = replay(rmv(2, 0, &[0, 1, 7, 6]), "a.rmv");
    assert_eq!(result(&replay), (Status::Won, 1750, [1, 2, 2]));
    assert_eq!(replay.path[1], Point { ms: 100, x: 141.0 / 32.0, y: 114.0 / 32.0 });
}

#[test]
fn evf_gives_pre_flags_both_buttons_and_toggles() {
    let events = [
        (8, 0, 24, 8),
        (8, 0, 24, 8),
        (10, 100, 72, 56),
        (10, 300, 72, 56),
        (11, 400, 40, 8),
        (9, 450, 40, 8),
        (11, 500, 40, 8),
        (10, 550, 40, 8),
        (1, 600, 128, 128),
        (12, 700, 8, 24),
        (12, 800, 8, 24),
    ];
    for version in [3, 4] {
        let replay = replay(evf(version, 0, &events), "a.evf");
        assert_eq!(result(&replay), (Status::Won, 500, [1, 1, 2]));
        assert_eq!(replay.path[0].ms, -200);
        assert!(replay.path.iter().all(|point| point.x < 8.0), "the corner only stands for off the board");
    }
}

#[test]
fn a_loss_ends_the_replay_and_an_abandoned_game_runs_to_its_last_event() {
    let lost =
        replay(evf(4, 0, &[&EVENTS[..2], &[(2, 50, 24, 8), (3, 70, 24, 8)], &EVENTS[2..]].concat()), "");
    assert_eq!(result(&lost), (Status::Lost, 70, [2, 0, 0]));
    assert_eq!(lost.path.last().unwrap().ms, 70);
    assert_eq!(result(&replay(evf(4, 0, &EVENTS[..3]), "")), (Status::Playing, 100, [1, 0, 0]));
}

#[test]
fn a_bundle_gives_each_of_its_games() {
    let bundle = evfs(&[evf(4, 0, &EVENTS), evf(3, 0, &EVENTS[..2])]);
    let second = read_game(&bundle, "a.evfs", 1).unwrap();
    assert_eq!(second.games, 2);
    assert!(matches!(second.content, Content::Replay(replay) if replay.game.status() == Status::Playing));
    assert_eq!(read_game(&bundle, "a.evfs", 2), Err(FileError::NoSuchGame { games: 2 }));
}

#[test]
fn mbf_lists_columns_then_rows_in_any_order() {
    let expected = (common::layout("..* *.."), None);
    for name in ["a.mbf", "a.ABF", ""] {
        assert_eq!(board([3, 2, 0, 2, 0, 1, 2, 0], name), expected);
        assert_eq!(board("0302 0002\r\n02 00 00 01\n", name), expected);
    }
    assert_eq!(board([0xff, 0xfe, 0, 1, 1, 0], "").0.size().height(), 254, "it only looks like UTF-16");
}

#[test]
fn refusals_name_their_cause() {
    assert_eq!(refusal(evf(4, 11, &EVENTS), ""), "unsupported-rules");
    assert_eq!(refusal(evf(0, 16, &EVENTS), "a.evf"), "unsupported-rules");
    assert_eq!(refusal(rmv(2, 13, &[]), ""), "unsupported-rules");
    assert_eq!(refusal(rmv(3, 0, &[]), ""), "unknown-version");
    assert_eq!(refusal(evf(5, 0, &EVENTS), "a.evf"), "unknown-version");
    assert_eq!(refusal(fixtures::mvf(b'9'), ""), "unknown-version");
    assert_eq!(refusal(evf(3, 0, &[(13, 0, 0, 0)]), "a.evf"), "damaged-file");
    assert_eq!(refusal([99; 300], "a.mvr"), "encrypted-replay");
    assert_eq!(refusal(b"\0\0\0\x18ftypmp42", "a.mp4"), "unknown-format");
    assert_eq!(refusal([3, 2, 0, 1, 3, 0], "a.mbf"), "off-board");
    assert_eq!(refusal([3, 2, 0, 2, 1, 1, 1, 1], "a.mbf"), "repeated-mine");
    assert_eq!(refusal([0, 2, 0, 0], "a.mbf"), "bad-size");
    assert_eq!(refusal([3, 2, 255, 255, 1, 1], "a.mbf"), "damaged-file");
}
