//! When a replay was played, whether with help, and whether on a known board.

use super::fixtures::{self, EVENTS, evf, mvf, rmv};
use super::replay;
use crate::common::{self, game};
use minesweeper::formats::{Details, Export, MAX_DATE_MS, Replay, write};
use proptest::prelude::*;

fn written(export: Export, started_at: Option<u64>, assisted: bool) -> Vec<u8> {
    let mut game = game("..* ...");
    game.reveal(0, 0, 5000).unwrap();
    game.reveal(2, 1, 6250).unwrap();
    let mut details = Details::default();
    (details.started_at, details.assisted) = (started_at, assisted);
    write(&game, export, &details).unwrap()
}

fn said(bytes: impl AsRef<[u8]>) -> (Option<u64>, bool) {
    let Replay { started_at, assisted, .. } = replay(bytes, "");
    (started_at, assisted)
}

fn replaced(bytes: &[u8], old: &[u8], new: &[u8]) -> Vec<u8> {
    let at = bytes.windows(old.len()).position(|window| window == old).unwrap();
    [&bytes[..at], new, &bytes[at + old.len()..]].concat()
}

proptest! {
    #![proptest_config(common::seeded(500))]

    #[test]
    fn the_date_and_the_mark_of_help_read_back(
        ms in prop_oneof![1..4_200_000_000_000_u64, 1..=MAX_DATE_MS],
        assisted: bool,
    ) {
        prop_assert_eq!(said(written(Export::Evf, Some(ms), assisted)), (Some(ms), assisted));
        const YEAR_10000: u64 = 253_402_300_800_000;
        let to_the_second = (ms < YEAR_10000).then_some(ms - ms % 1000);
        prop_assert_eq!(said(written(Export::Rawvf, Some(ms), assisted)), (to_the_second, assisted));
    }
}

#[test]
fn no_date_is_made_up() {
    let (evf, rawvf) = (written(Export::Evf, None, false), written(Export::Rawvf, None, false));
    assert_eq!(evf[18..34], [0; 16]);
    assert!(!String::from_utf8_lossy(&rawvf).contains("Timestamp"));
    assert_eq!([said(evf), said(rawvf)], [(None, false); 2]);
    for (extension, bytes) in fixtures::replays() {
        assert_eq!(said(bytes), (None, false), "{extension}");
    }
}

fn played_at(bytes: impl AsRef<[u8]>) -> String {
    replay(bytes, "").played_at.map_or("none".into(), |moment| moment.to_string())
}

#[test]
fn every_format_says_when_its_game_was_played() {
    for level in [&[3][..], &[6, 7, 7, 0, 10]] {
        assert_eq!(played_at(fixtures::avf(level, 127, fixtures::AVF_CODES, b"")), "2020-02-01T10:00:00.000");
    }
    for (release, at, day, expected) in
        [(b'5', 74, 9, "2008-03-09T23:59:58.000"), (b'7', 71, 0, "2008-03-01T23:59:58.000")]
    {
        let mut file = mvf(release);
        assert_eq!(played_at(&file), "none");
        file[at..at + 7].copy_from_slice(&[3, day, 7, 216, 23, 59, 58]);
        assert_eq!(played_at(file), expected);
    }
    let board = [&[0; 4][..], &fixtures::mbf()].concat();
    let dated = [&1_700_000_000_u32.to_be_bytes()[..], &fixtures::mbf()].concat();
    assert_eq!(played_at(rmv(2, 0, &[])), "none");
    assert_eq!(played_at(replaced(&rmv(2, 0, &[]), &board, &dated)), "2023-11-14T22:13:20.000Z");
    assert_eq!(played_at(written(Export::Evf, Some(1_700_000_000_123), false)), "2023-11-14T22:13:20.123Z");
    for (stamp, expected) in [
        ("2024-02-29T14:34:56.5+02:00", "2024-02-29T12:34:56.500Z"),
        ("2021-10-16T16:06:24", "2021-10-16T16:06:24.000"),
        ("2021/10/16 16:06:24", "2021-10-16T16:06:24.000"),
        ("17.4.2018.19:45:57:5503", "2018-04-17T19:45:57.000"),
        ("1700000000", "2023-11-14T22:13:20.000Z"),
        ("4/5/2018 19:45:57", "none"),
        ("30.2.2018.19:45:57:5503", "none"),
        ("17.19:45:57:5503", "none"),
        ("", "none"),
    ] {
        assert_eq!(played_at(format!("Timestamp: {stamp}\n{}", fixtures::rawvf())), expected, "{stamp}");
    }
}

#[test]
fn a_rawvf_date_counts_only_if_it_exists_and_has_a_time_zone() {
    let date = |stamp: &str| said(format!("Timestamp: {stamp}\n{}", fixtures::rawvf())).0;
    assert_eq!(date("2024-02-29T12:34:56Z"), Some(1_709_210_096_000));
    assert_eq!(date("2024-02-29T14:34:56.5+02:00"), Some(1_709_210_096_500));
    assert_eq!(date("1970-01-01T00:00:00Z"), Some(0));
    for stamp in [
        "",
        "2021-10-16T16:06:24",
        "17.4.2018.19:45:57:5503",
        "2023-02-29T12:34:56Z",
        "2024-13-01T00:00:00Z",
        "2024-01-01T24:00:00Z",
        "2024-01-01T00:00:00Z+1",
        "1969-12-31T23:59:59Z",
        "0-0-0T0:0:0Z",
        "300000-01-01T00:00:00Z",
        "4294967295-01-01T00:00:00Z",
    ] {
        assert_eq!(date(stamp), None, "{stamp}");
    }
}

#[test]
fn an_evf_date_counts_unless_a_converter_supplied_it() {
    for version in 0..=3 {
        let with = |start: &str| {
            replaced(&evf(version, 0, &EVENTS), b"tag\x001", format!("tag\0{start}").as_bytes())
        };
        assert_eq!(said(with("1700000000123456")).0, Some(1_700_000_000_123));
        assert_eq!([said(with("1700000000")).0, said(with("1.2.2020.10:00:0")).0], [None; 2]);
    }
    let mut converted = evf(4, 0, &EVENTS);
    converted[18..26].copy_from_slice(&1_700_000_000_123_456_u64.to_be_bytes());
    assert_eq!(said(converted).0, None);
    assert_eq!(said(written(Export::Evf, Some(MAX_DATE_MS + 1), false)).0, None);
}

#[test]
fn another_program_says_help_by_its_cheat_mode_and_not_by_a_clear_fair_bit() {
    assert!(!said(replaced(&written(Export::Evf, None, true), b"minesweeper ", b"Other ")).1);
    for (mode, assisted) in [(1, false), (2, true), (3, false)] {
        for file in [evf(3, mode, &EVENTS), evf(4, mode, &EVENTS), rmv(1, mode, &[]), rmv(2, mode, &[])] {
            assert_eq!(said(file).1, assisted, "mode {mode}");
        }
    }
    for (release, mode_at) in [(b'5', 82), (b'7', 79)] {
        let mut file = mvf(release);
        file[mode_at] = 4;
        assert!(said(file).1);
    }
    let rawvf = |mode: &str| said(format!("Mode: {mode}\n{}", fixtures::rawvf())).1;
    assert_eq!(["cheat", "upk", "Classic"].map(rawvf), [true, false, false]);
}

#[test]
fn a_known_board_is_written_as_upk_and_reads_back_with_or_without_help() {
    let mut game = game("..* ...");
    game.reveal(0, 0, 0).unwrap();
    for (known_board, assisted, evf_mode, rawvf_mode) in [
        (false, false, 0, "Classic"),
        (false, true, 0, "Classic"),
        (true, false, 1, "UPK"),
        (true, true, 1, "UPK"),
    ] {
        let mut details = Details::default();
        (details.known_board, details.assisted) = (known_board, assisted);
        let [evf, rawvf] = [Export::Evf, Export::Rawvf].map(|export| write(&game, export, &details).unwrap());
        assert_eq!(evf[8..10], [0, evf_mode]);
        assert!(String::from_utf8_lossy(&rawvf).contains(&format!("\nMode: {rawvf_mode}\n")));
        for back in [replay(evf, ""), replay(rawvf, "")] {
            assert_eq!((back.known_board, back.assisted), (known_board, assisted));
        }
    }
}

#[test]
fn other_programs_say_a_known_board_by_their_upk_mode() {
    let is_known = |file: Vec<u8>| replay(file, "").known_board;
    for mode in 0..4 {
        for file in [evf(3, mode, &EVENTS), evf(4, mode, &EVENTS), rmv(1, mode, &[]), rmv(2, mode, &[])] {
            assert_eq!(is_known(file), mode == 1, "mode {mode}");
        }
        for (release, mode_at) in [(b'5', 82), (b'7', 79), (b'8', 82)] {
            let mut file = mvf(release);
            file[mode_at] = mode + 1;
            assert_eq!(is_known(file), mode + 1 == 3 || release == b'8', "mode {mode}");
        }
    }
    assert!(is_known(format!("mode: upk\n{}", fixtures::rawvf()).into()));
}
