//! Other programs' links and game IDs, amid other text.

use super::disguises::{mailed, quoted_printable, surrounded};
use super::{board, refusal};
use crate::common;
use minesweeper::board::{Layout, LineFault, Size};
use minesweeper::deal::{FirstClick, Options, deal};
use minesweeper::formats::{Content, Export, FileError, find_link, read, write};
use minesweeper::game::Game;
use proptest::prelude::*;
use proptest::sample::select;

const MASKED: &str = "9x9:4,4,mb071b49fbd1cb6a0d5868";

fn dealt(width: usize, height: usize, mines: usize, seed: u32) -> Layout {
    let options = Options::new(Size::new(width, height).unwrap(), mines, seed.to_string());
    deal(&options.with_first_click(FirstClick::Safe), 0).unwrap().layout
}

fn digits(layout: &Layout, bits: usize) -> String {
    let cells = layout.size().cells();
    let bit = |cell| u32::from(cell < cells && layout.is_mine(cell));
    let digit =
        |first| char::from_digit((first..first + bits).fold(0, |value, cell| value << 1 | bit(cell)), 32);
    (0..cells).step_by(bits).filter_map(digit).collect()
}

/// As a board link, a Tatham ID, and hexadecimal MBF with and without spaces.
fn spellings(layout: &Layout) -> [String; 4] {
    let (width, height) = (layout.size().width(), layout.size().height());
    let mbf = write(&Game::from_layout(layout.clone()), Export::Mbf, &Default::default()).unwrap();
    let bytes: Vec<String> = mbf.iter().map(|byte| format!("{byte:02x}")).collect();
    [
        format!("https://example.org/#/editor?b={width:02}{height:02}&m={}", digits(layout, 5)),
        format!("https://example.org/mines.html#{width}x{height}:0,0,u{}", digits(layout, 4)),
        bytes.join(" "),
        bytes.concat(),
    ]
}

fn layout_in(text: &str) -> Option<Layout> {
    match read(text.as_bytes(), "").ok()?.content {
        Content::Board { layout, .. } => Some(layout),
        other => panic!("{text} is {other:?}"),
    }
}

#[test]
fn a_link_is_found_amid_other_text() {
    let parted = "https://example.org/?b=32&lang=en&m=4g";
    for link in spellings(&dealt(9, 9, 10, 1)).iter().map(String::as_str).chain([MASKED, parted]) {
        let expected = read(link.as_bytes(), "").unwrap();
        for text in surrounded(link) {
            let context = String::from_utf8_lossy(&text);
            assert_eq!(read(&text, "board.txt").as_ref(), Ok(&expected), "{context}");
            assert_eq!(find_link(&text), Ok(None), "{context}");
        }
    }
}

#[test]
fn a_masked_id_is_read_wherever_it_is_wrapped() {
    let link = format!("https://example.org/mines.html#{MASKED}");
    for text in (5..link.len()).flat_map(|width| mailed(&link, width)) {
        assert_eq!(board(&text, ""), board(MASKED, ""), "{text}");
    }
}

#[test]
fn mines_that_start_like_quoted_printable_are_kept() {
    let expected = (common::layout("...** .**.*"), None);
    assert_eq!(board("?b=52&m=3D", ""), expected);
    assert_eq!(board("?b=3D52&m=3D3D", ""), expected);
}

#[test]
fn two_different_boards_are_refused_and_one_in_two_forms_is_not() {
    let (one, other) = (spellings(&dealt(9, 9, 10, 1)), spellings(&dealt(9, 9, 10, 2)));
    for (index, first) in one.iter().enumerate() {
        for second in &other {
            let text = format!("Try {first}\nor this:\n{second}");
            assert_eq!(
                read(text.as_bytes(), ""),
                Err(FileError::Board(LineFault::SECOND_BOARD.at(3))),
                "{text}"
            );
        }
        assert_eq!(layout_in(&format!("{first} or {}", one[(index + 1) % 4])), Some(dealt(9, 9, 10, 1)));
    }
    assert_eq!(refusal(format!("{} or {}", one[0], &other[0][..other[0].len() - 1]), ""), "damaged-file");
    assert_eq!(refusal(format!("3x1x1\n1HH\n{MASKED}"), ""), "second-board");
}

#[test]
fn everyday_text_is_no_board() {
    for text in
        ["We won 2:3 at 12:30", "On 2x2: a hard one", "Order 20240000 of 1 May", "https://example.org/?m=1"]
    {
        assert_eq!(refusal(text, ""), "unknown-format", "{text}");
    }
    assert_eq!(refusal("Try https://example.org/mines.html#9x9n10%23123456.", ""), "no-layout");
}

fn any_layout() -> impl Strategy<Value = Layout> {
    let levels = [(9, 9, 10), (16, 16, 40), (30, 16, 99), (10, 7, 20)];
    (select(levels.to_vec()), any::<u32>())
        .prop_map(|((width, height, mines), seed)| dealt(width, height, mines, seed))
}

proptest! {
    #![proptest_config(common::seeded(200))]

    #[test]
    fn a_wrapped_link_is_its_board_unless_a_piece_of_it_could_be_a_word(layout in any_layout(), width in 20..80_usize) {
        for link in spellings(&layout) {
            prop_assert_eq!(layout_in(&quoted_printable(&link, width)), Some(layout.clone()), "{}", link);
            for text in mailed(&link, width) {
                let last_piece = text.trim_end_matches("\nThanks\n").rsplit([' ', '\n']).next().unwrap();
                let is_doubtful = last_piece.len() < 5 || last_piece.bytes().all(|byte| byte.is_ascii_alphabetic());
                prop_assert!(layout_in(&text).map_or(is_doubtful, |found| found == layout), "{}", text);
            }
        }
    }

    #[test]
    fn a_cut_link_is_not_made_whole_by_the_words_after_it(layout in any_layout(), lost in 1..8_usize) {
        for link in spellings(&layout) {
            let cut = &link[..link.len() - lost];
            for after in ["", ".", " a bad one", " 2 of them", "\nI lost", "\na bad one", "\n2. Next", "\n4 of us", "\n10 mines", "\n2024 was better", "\nok", "\nBob", "\nface it", "\nThanks", "\n> cheers"] {
                let text = [cut, after].concat();
                prop_assert!(layout_in(&text).is_none_or(|found| found == layout), "{}", text);
            }
        }
    }
}
