use super::fixtures::rawvf;
use super::{board, refusal, replay, result};
use crate::common::{draw, layout};
use minesweeper::formats::{FileError, read};
use minesweeper::game::Status;

const MASKED: &str = "9x9:4,4,mb071b49fbd1cb6a0d5868";
const POSITION: &str = "3x2x1\n1FH\n11H\n";

/// A replay on `..*` over `...`, with more header lines and these events.
fn small(header: &str, events: &str) -> String {
    format!("Width: 3\nHeight: 2\nMines: 1\n{header}\nBoard:\n00*\n000\n{}", events.replace("; ", "\n"))
}

#[test]
fn text_reads_the_same_as_other_tools_save_it() {
    let utf16 = |text: &str, bytes: fn(u16) -> [u8; 2]| {
        format!("\u{feff}{text}").encode_utf16().flat_map(bytes).collect()
    };
    for text in [&rawvf(), POSITION, MASKED, "https://example.org/?b=32&m=4g\n", "03 02 00 01\n02 00\n"] {
        let forms: [Vec<u8>; 8] = [
            text.replace('\n', "\r\n").into(),
            text.replace('\n', "\r").into(),
            format!("\u{feff}{text}").into(),
            format!("\n \n{}\n\n", text.replace('\n', "\n\n")).into(),
            format!("  {} \t", text.replace('\n', " \t\n  ")).into(),
            text.trim_end().into(),
            utf16(&text.replace('\n', "\r\n"), u16::to_le_bytes),
            utf16(text, u16::to_be_bytes),
        ];
        let expected = read(text.as_bytes(), "").unwrap();
        for (index, form) in forms.iter().enumerate() {
            for name in ["", "a.TXT", "a.mine", "a.rawvf"] {
                assert_eq!(read(form, name).as_ref(), Ok(&expected), "form {index} of {text} as {name:?}");
            }
        }
    }
}

#[test]
fn utf_32_and_utf_16_without_a_byte_order_mark_are_refused_and_not_misread() {
    for text in [&rawvf(), POSITION, MASKED] {
        let marked = format!("\u{feff}{text}");
        let forms: [Vec<u8>; 4] = [
            text.encode_utf16().flat_map(u16::to_le_bytes).collect(),
            text.encode_utf16().flat_map(u16::to_be_bytes).collect(),
            marked.chars().flat_map(|symbol| u32::from(symbol).to_le_bytes()).collect(),
            marked.chars().flat_map(|symbol| u32::from(symbol).to_be_bytes()).collect(),
        ];
        assert_eq!(forms.map(|form| refusal(form, "a.txt")), ["unknown-format"; 4], "{text}");
    }
}

#[test]
fn rawvf_needs_only_its_mouse_lines() {
    let text = "height : 2\nWIDTH:3\nSkin:\nRAW_3BV: 2\n00*\n000\n-0.25 start\n-0.25 lc (0 0) (l)\n-0.2 LR 9 9 (0 0)\n\
        Cell opened (Number 0) 1 1\nnumber0 1 1\n0.1 Solved 3BV: 1 of 2\n0.2 sx 5\n1,5 lc 3 2\n1.9996 lr 3 2\nwon";
    assert_eq!(result(&replay(text, "")), (Status::Won, 2200, [2, 0, 0]));
}

#[test]
fn rawvf_pixels_round_down_and_follow_the_square_size() {
    let drawn = |header, events| draw(&replay(small(header, events), "").game);
    assert_eq!(drawn("", "0 lc (-1 0); 0 lr (-1 0); 0 lc (0 -0.5); 0 lr (0 -0.5)"), "### ###");
    assert_eq!(drawn("SquareSize: 64", "0 lc (127 63); 0 lr (127 63)"), "#1# ###");
}

#[test]
fn rawvf_has_question_marks_and_one_button_chords() {
    let drawn = |header, events| draw(&replay(small(header, events), "").game);
    let twice = "0 rc (0 0); 0 rr (0 0); 0 rc (0 0); 0 rr (0 0)";
    let switched = format!("0 mt; {twice}");
    assert_eq!(drawn("Marks: Off", twice), "### ###");
    assert_eq!(drawn("QuestionMarks: ON", twice), "?## ###");
    assert_eq!(drawn("", &switched), "?## ###");
    assert_eq!(drawn("Marks: on", &switched), "### ###");

    let click = "0 lc (16 0); 0 lr (16 0); 1 rc (32 0); 1 rr (32 0); 2 lc (16 0); 2 lr (16 0)";
    let with_shift = click.replace("2 lc", "2 sc");
    assert_eq!(drawn("", click), "#1F ###");
    assert_eq!(drawn("SuperClick: on", click), "01F 011");
    assert_eq!(drawn("", &with_shift), "01F 011");
}

#[test]
fn rawvf_refuses_other_rules_and_damage() {
    for header in
        ["Lives: 3", "Autoflag: on", "Lawnmower: On", "ElmarTechnique: on", "NonoMouse: on", "SuperFlag: on"]
    {
        assert_eq!(refusal(small(header, ""), ""), "unsupported-rules", "{header}");
    }
    assert_eq!(refusal(small("Lives: 1\nAutoflag: off\nSuperFlag:\nBoardEvents: On", ""), ""), "read");
    assert_eq!(refusal(small("Level: Marathon", ""), ""), "several-boards");
    assert_eq!(refusal(format!("Description: x\n{}", small("BoardEvents: On", "")), ""), "several-boards");
    assert_eq!(refusal(small("", "Board:; 00*"), ""), "several-boards");
    assert_eq!(refusal(small("Mines: 2", ""), ""), "damaged-file");
    assert_eq!(refusal(small("SquareSize: 0", ""), ""), "damaged-file");
    assert_eq!(refusal(small("Width: 99999999999999999999", ""), ""), "bad-size");
    for (header, events, line) in
        [("Width: wide", "", 4), ("Width: 4", "", 6), ("", "0 mv (1 1); x lc (1 1)", 9)]
    {
        let text = small(header, events).replace('\n', "\r\n");
        assert_eq!(read(text.as_bytes(), ""), Err(FileError::BadLine { line }));
    }
}

#[test]
fn tatham_ids_are_read_masked_plain_and_in_links() {
    let expected = board("9x9:4,4,u004000007c00010022080", "");
    assert_eq!(expected.0.mine_cells().collect::<Vec<_>>(), [9, 33, 34, 35, 36, 37, 55, 66, 70, 76]);
    assert_eq!(expected.1, Some(40));
    for id in [
        MASKED,
        "9n10a:4,4,004000007C00010022080",
        "https://example.org/js/mines.html#9x9:4,4,mb071b49fbd1cb6a0d5868",
        "https://example.org/js/mines.html#9x9n10%3A4%2c4%2CmB071B49FBD1CB6A0D5868",
    ] {
        assert_eq!(board(id, "id.txt"), expected, "{id}");
    }
    assert_eq!(board("3x2:30", ""), (layout("..* *.."), None));
    assert_eq!(board("3x2:1,0,30", "").1, Some(1));
}

#[test]
fn tatham_forms_without_a_layout_say_so() {
    let link = "https://example.org/mines.html#";
    for id in [
        "9x9n10#123456",
        "9n10%23123",
        "9x9:r10,u,abcdef",
        &format!("{link}9x9n10%231"),
        &format!("{link}9x9n10"),
    ] {
        assert_eq!(refusal(id, ""), "no-layout", "{id}");
    }
    assert_eq!(refusal(&MASKED[..25], ""), "damaged-file");
    assert_eq!(refusal("3x2:2,0,30", ""), "damaged-file", "the start is a mine");
    assert_eq!(refusal("3x2:3,0,30", ""), "off-board");
    assert_eq!(refusal("12:30 lunch", ""), "unknown-format");
}

#[test]
fn links_hold_five_cells_a_digit() {
    let expected = (layout("..* ..*"), None);
    for link in ["https://example.org/#/zini?b=32&m=4g", "?m=4G&b=0302#top", "b=32&amp;m=4g0"] {
        assert_eq!(board(link, ""), expected, "{link}");
    }
    for (size, width, height) in
        [("1", 9, 9), ("2", 16, 16), ("3", 30, 16), ("912", 9, 12), ("100100", 100, 100)]
    {
        let (layout, _) = board(format!("?b={size}&m=1{}", "0".repeat((width * height - 1) / 5)), "");
        assert_eq!((layout.size().width(), layout.size().height()), (width, height));
        assert_eq!(layout.mine_cells().collect::<Vec<_>>(), [4]);
    }
    for link in ["?b=32&m=4", "?b=32&m=4w", "?b=32&m=4g1", "?b=4&m=0"] {
        assert_eq!(refusal(link, ""), "damaged-file", "{link}");
    }
}

#[test]
fn rawvf_with_odd_spaces_is_read_as_the_clean_file() {
    let clean = rawvf().replace("Ann", "Ann Lee");
    let expected = replay(&clean, "");
    let spaces = ["\u{a0}", "\u{202f}", "\u{2009}", "\u{3000}", "\t"].map(str::as_bytes);
    for space in spaces.into_iter().chain([&b"\xa0"[..]]) {
        let lines = clean.lines().map(|line| [line, ""].join(" ")).collect::<Vec<_>>().join("\n");
        let odd = replay(lines.as_bytes().split(|&byte| byte == b' ').collect::<Vec<_>>().join(space), "");
        assert_eq!((&odd.game, &odd.path), (&expected.game, &expected.path), "{space:?}");
        assert_eq!(odd.player.decode().as_deref(), Some("Ann Lee"), "{space:?}");
    }
    let quoted = format!("> {}", clean.replace('\n', "\n>\n> "));
    assert_eq!(replay(quoted, ""), expected);
    assert_eq!(replay(clean.replace(": ", "："), ""), expected);
}

#[test]
fn a_rawvf_event_that_is_not_understood_is_never_skipped() {
    let refused_line = |events: &str| match read(small("", events).as_bytes(), "") {
        Err(FileError::BadLine { line }) => Some(line),
        _ => None,
    };
    for event in [
        "0.5,lr,1,1,(8,8)",
        "0.5lr (8 8)",
        "0.5Â lr (8 8)",
        "lr (8 8)",
        "7 0.5 lr (8 8)",
        "0.5 lx 1 1 (8 8)",
        "0.5 l",
        "0.5",
        "(8 8)",
        "0.5 lr (8 8) 0.6 lc (8 8)",
        "0.5 start 0.5 lr (8 8)",
    ] {
        assert_eq!(refused_line(&format!("0 lc (8 8); {event}")), Some(9), "{event}");
    }
    assert_eq!(refused_line("Events:; 0 start; 0 press 1 1; 0 release 1 1"), Some(10));
    assert_eq!(refusal(small("", "Events:; 0 start; closed 1 1"), ""), "read");
    assert_eq!(refusal(small("", "0 lc (8 8) (lr); Thanks to Mr Lee"), ""), "read");
}
