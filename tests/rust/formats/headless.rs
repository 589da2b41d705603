//! Rows without a header.

use super::disguises::any_position;
use super::refusal;
use crate::common;
use minesweeper::board::{BoardError, Seen};
use minesweeper::formats::{Content, FileError, Hints, read, read_with};
use proptest::prelude::*;

fn with_mines(text: &str, mines: usize) -> Result<String, FileError> {
    let mut hints = Hints::default();
    hints.mines = Some(mines);
    read_with(text.as_bytes(), "", 0, hints).map(|file| match file.content {
        Content::Position(position) => position.to_string(),
        other => panic!("no position: {other:?}"),
    })
}

#[test]
fn rows_ask_for_their_mines_and_are_then_a_position() {
    for text in [
        "HHFH\n12HH",
        "##F#\r\n12##\r\n",
        "--F-\n12--",
        "H H F H\n\n1 2 H H",
        "| H | H | F | H |\n|---|---|---|---|\n| 1 | 2 | H | H |",
        "Is there a safe move?\n```\nHHFH\n12HH\n```\nThanks!",
        "> ⬜⬜🚩⬜\n> 1️⃣2️⃣⬜⬜",
        "4x2\nHHFH\n12HH",
        "H,H,F,H\n1,2,H,H",
    ] {
        assert_eq!(read(text.as_bytes(), ""), Err(FileError::NoMineTotal { width: 4, height: 2 }), "{text}");
        assert_eq!(with_mines(text, 2).as_deref(), Ok("4x2x2\nHHFH\n12HH\n"), "{text}");
    }
    assert_eq!(with_mines("----\n1-F-\n--1F", 2).unwrap(), "4x3x2\nHHHH\n1HFH\nHH1F\n");
    assert_eq!(with_mines("#1F#1\n##111", 2).unwrap(), "5x2x2\nH1FH1\nHH111\n", "no Tatham seed");
    assert_eq!(with_mines("HH\n1H", 5), Err(BoardError::TooManyMines { max: 4 }.into()));
    assert_eq!(with_mines("2x2x1\nHH\n1H", 3).unwrap(), "2x2x1\nHH\n1H\n", "a header has the last word");
}

#[test]
fn rows_that_could_be_read_in_two_ways_are_refused() {
    for (text, code) in [
        ("HHHH\n12H\nHHHH", "unclear-row"),
        ("1234\nHHHH\n12HH", "unclear-row"),
        ("1 H H\n2 H H\n3 1 H\n4 0 1", "unclear-row"),
        ("HHHH\n12HH\nHHZH", "unclear-symbol"),
        ("##..\n12##", "unclear-symbol"),
        ("HHHH\n12HH\nor else\nHHH\n1HH", "second-board"),
        ("H,H,H,H,H\n1,2,H,F,1\n0,NaN,2,2,1", "unclear-row"),
        ("HHHH\nsomething\n12HH\n01HH", "second-board"),
        ("HHHH", "unknown-format"),
        ("2024\n2025", "unknown-format"),
        ("Dear Ann,\n----\nhi\n----", "unknown-format"),
    ] {
        assert_eq!(refusal(text, ""), code, "{text}");
    }
}

proptest! {
    #![proptest_config(common::seeded(500))]

    #[test]
    fn a_position_without_its_header_is_never_another(position in any_position()) {
        let text = position.to_string();
        let found = with_mines(text.split_once('\n').unwrap().1, position.mines());
        let is_plain = position.size().width().min(position.size().height()) > 1 && position.seen().contains(&Seen::Covered);
        prop_assert!(found.as_ref().map_or(!is_plain, |found| *found == text), "{text} gave {found:?}");
    }
}
