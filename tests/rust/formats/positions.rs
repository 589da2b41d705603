//! Positions as people paste them.

use super::disguises::any_position;
use super::refusal;
use crate::common;
use minesweeper::board::{BoardError, Position};
use minesweeper::error::Coded;
use minesweeper::formats::{Content, FileError, read};
use proptest::prelude::*;
use proptest::sample::{Index, select};

const CLEAN: &str = "4x2x2\nHHFH\n12HH\n";

/// What `read` gives, which must be what parsing gives.
fn parsed(text: &str) -> Result<String, BoardError> {
    let position = text.parse::<Position>();
    let expected = position.clone().map(Content::Position).map_err(FileError::Board);
    assert_eq!(read(text.as_bytes(), "a.mine").map(|file| file.content), expected, "{text}");
    if position != Err(BoardError::BadHeader) {
        assert_eq!(read(text.as_bytes(), "").map(|file| file.content), expected, "{text}");
    }
    position.map(|position| position.to_string())
}

#[test]
fn the_bars_of_two_rows_of_a_table_are_no_spoiler() {
    let table = "3x3x1\n| 1 | 1 | 1 |\n| 1 | H | 1 |\n| 1 | 1 | 1 |";
    for text in [table, &table.replace(' ', ""), &table.replace('|', "│")] {
        assert_eq!(parsed(text).as_deref(), Ok("3x3x1\n111\n1H1\n111\n"), "{text}");
    }
}

#[test]
fn a_disguised_position_is_the_clean_one() {
    for text in [
        "4x2x2\nH H F H\n1 2 H H",
        "4x2x2,,,\r\nH,H,F,H\r\n1,2,H,H\r\n,,,\r\n",
        "\"4x2x2\";;;\n\"H\";\"H\";\"F\";\"H\"\n1;2;\"H\";\"H\"",
        "4x2x2\r\r\nH\tH\tF\tH\r\r\n1\t2\tH\tH\r\r\n\u{1a}",
        "4x2x2\nHH FH\n12 HH",
        "4x2x2\n[[H, H, F, H],\n [1, 2, H, H]]",
        "4x2x2\n\n| H | H | F | H |\n|---|:-:|---|---|\n| 1 | 2 | H | H |",
        "4x2x2\n| H | H | F | H |\n| 1 | 2 | H | H |",
        "4x2x2\n| a | b | c | d |\n|-|-|-|-|\n|H|H|F|H|\n|1|2|H|H|",
        "4x2x2\n+-+-+-+-+\n|H|H|F|H|\n+-+-+-+-+\n|1|2|H|H|\n+-+-+-+-+",
        "4x2x2\n┌────┐\n│HHFH│\n│12HH│\n└────┘",
        "4X2X2\nhhfh\n12hh",
        "４ｘ２ｘ２\nＨＨＦＨ\n１，２，Ｈ，Ｈ",
        "\u{feff}4\u{a0}x\u{a0}2\u{a0}x\u{a0}2\u{2028}H\u{200b}HFH\u{3000}\u{2028}\u{200e}1\u{2009}2\u{2009}H\u{2009}H",
        "On Monday, Ann wrote:\n> > 4x2x2\n> > HHFH\n> >\n> > 12HH\n\nIs row 1 safe?",
        "&gt; 4x2x2<br>\n&gt; HHFH<br>\n&gt; 12HH",
        "“4x2x2\nHHFH\n12”",
        "'4x2x2'\n'HHFH'\n'12HH'",
        "Stuck on a 9x9x10, or rather:\n\n4x2x2\nHHFH\n12HH\nhi, any help with this 4x2x2?",
        "# Puzzle 7 (4x2x2)\n---\nMy game\nHHFH\n12HH.",
        "```text\n4x2x2\nHHFH\n12HH\n```\nThanks!",
        "**4×2×2**\n```\nHHFH\n12HH\n```",
        "- 4x2x2\n- HHFH\n- 12HH",
        "9x9x10\n\n4x2x2\nHHFH\n12HH",
        "4x2/2\nHHFH\n12HH",
        "4*2*2\nHHFH\n12HH",
        "4 x 2, 2 mines\nHHFH\n12HH",
        "4x2x2\n⬜⬜🚩⬜\n1️⃣2️⃣⬜⬜",
        "4x2x2\n:white_large_square::white_large_square::triangular_flag_on_post::white_large_square:\n:one::two:",
        "4x2x2\n||⬛||||⬛||||🚩||||⬛||\n||1️⃣||||2️⃣||||⬛||||⬛||",
        "||4x2x2\nHHFH\n12HH||",
        "4x2x2\n##F#\n12##",
        "4x2x2\n\\#\\#F\\#\n12\\#\\#",
        "4x2x2\n. . F .\n1 2 . .",
        "4x2x2\n--F-\n12--",
        "4x2x2\n??O?\n12",
        "> 4x2x2\n> HHI\n> 12",
        "4x2x2 HHFH 12HH",
        "Is there a safe move in 4x2x2 HHFH 12HH? I see none.",
        "- `4x2x2 HHFH\n  12HH`: \"This 2 already has its mines\"",
        "`4x2x2`, `H H F H`, `1 2 H H` gives 50%",
        "4x2/2 / HHFH / 12HH.",
        "{\"position\": \"4x2x2\\nHHFH\\n12HH\\n\"}",
        "4x2x2\nHHFH\n12HH\n\nAnn wrote:\n> 4x2x2\n> HHFH\n> 12HH",
    ] {
        assert_eq!(parsed(text).as_deref(), Ok(CLEAN), "{text}");
    }
    let windows_1252 = read(b"\x934\xd72\xd72\r\nH\xa0H\xa0F\xa0H\r\n12HH\x94", "").unwrap();
    assert_eq!(windows_1252.content, Content::Position(CLEAN.parse().unwrap()));
}

#[test]
fn short_and_empty_rows_are_covered() {
    assert_eq!(parsed("4X3x3\n8?OI\n\n1\n").as_deref(), Ok("4x3x3\n8HFF\nHHHH\n1HHH\n"));
    assert_eq!(parsed("2x3x1\n\n1\n\n").as_deref(), Ok("2x3x1\nHH\n1H\nHH\n"));
    assert_eq!(parsed("```\n2x2x1\n1\n\n```\nHelp").as_deref(), Ok("2x2x1\n1H\nHH\n"));
    assert_eq!(parsed("2x2x1\n\n\n").as_deref(), Ok("2x2x1\nHH\nHH\n"));
}

#[test]
fn a_row_may_look_like_a_rule_or_a_header() {
    assert_eq!(parsed("5x2x3\n-----\n1-2-1").as_deref(), Ok("5x2x3\nHHHHH\n1H2H1\n"));
    assert_eq!(parsed("5x2x3\n1x2x1\nxxxxx").as_deref(), Ok("5x2x3\n1H2H1\nHHHHH\n"));
}

#[test]
fn what_could_mean_two_things_is_refused_with_its_line() {
    for (text, code, line) in [
        ("4x2x2\nHHHH1\n11HH", "unclear-row", 2),
        ("Title\n\n4x2x2\r\nHHHH\r\n\r\n11HHH", "unclear-row", 6),
        ("4x2x2\nH H\n11HH", "unclear-row", 2),
        ("4x2x2\n1'1\nHHHH", "unclear-row", 2),
        ("4x2x2\nHHHH\n 1HH", "unclear-row", 3),
        ("4x2x2\nH,H,H,H\n1,,H,H", "unclear-row", 3),
        ("4x2x2\n1 HHH\n2 11H", "unclear-row", 2),
        ("4x2x2\n1 H H H H\n2 1 1 H H", "unclear-row", 2),
        ("2x4x2\nH H H H\n1 1 H H", "unclear-row", 2),
        ("4x2x2 HH 11HH", "unclear-row", 1),
        ("4x3x2\nHHHH\n11HH\nhi", "unclear-row", 4),
        ("4x2x2\nHHHH\n11..", "unclear-symbol", 3),
        ("4x2x2\n####\n11..", "unclear-symbol", 3),
        ("4x2x2\n⬜⬜⬜⬜\n1️⃣1️⃣🟦🟦", "unclear-symbol", 3),
        ("4x2x2\nHHHH\n19HH", "unclear-symbol", 3),
        ("4x2x2\nHHHH\né1", "unclear-symbol", 3),
        ("4x2x2\nMMMM\n11HH", "unclear-symbol", 2),
        ("4x2x2\n1️⃣||1️⃣||||💣||||💣||\n1️⃣1️⃣||2️⃣||||2️⃣||", "unclear-symbol", 2),
        ("4x3x2\nHHHH\n11HH\n\nThanks", "unclear-symbol", 5),
        ("4x2x2\n1 2 3 4\nH H H H\n1 1 H H", "extra-row", 4),
        ("4x2x2\nHHHH\n11HH\n\n00", "extra-row", 5),
        ("4x2x2 HHHH 11HH\nHHHH", "extra-row", 2),
        ("4x2x2\nHHHH\n11HH\nand then\n4x2x2\nHHHH\n111H", "second-board", 5),
    ] {
        let error = parsed(text).expect_err(text);
        assert_eq!((error.code(), error.details()[0]), (code, ("line", line)), "{text}");
    }
}

#[test]
fn a_position_that_is_not_whole_is_refused() {
    for (text, code) in [
        ("3x2x1\n1FH\n", "missing-rows"),
        ("3x2x1 1FH", "missing-rows"),
        ("3x2x1\n\n1FH\n\n\n", "missing-rows"),
        ("```\n3x2x1\n1FH\n```\n\n", "missing-rows"),
        ("3x2x1\n1FH\n\nIt is 3x2x1", "missing-rows"),
        ("3x2x7\n1FH\n11H\n", "too-many-mines"),
        ("3000x2x1\n", "bad-size"),
        ("3x2\n", "bad-header"),
    ] {
        assert_eq!(parsed(text).map_err(|error| error.code()), Err(code), "{text}");
    }
    for (header, code) in
        [("3x2", "no-mine-total"), ("3x2, 1 mine left", "no-mine-total"), ("3x2x1x1", "unclear-row")]
    {
        let text = format!("{header}\n1FH\n11H\n");
        assert_eq!(
            (text.parse::<Position>(), refusal(&text, "")),
            (Err(BoardError::BadHeader), code),
            "{text}"
        );
    }
    assert_eq!(refusal("\u{feff} \r\n", "a.mine"), "empty-file");
}

/// Ways to write a position, each of which is chosen apart from the others.
#[derive(Clone, Debug)]
struct Style {
    header: &'static str,
    cover: &'static str,
    separator: &'static str,
    line_start: &'static str,
    line_end: &'static str,
    around: (&'static str, &'static str),
    alphabet: fn(char) -> String,
}

impl Style {
    fn any() -> impl Strategy<Value = Self> {
        let alphabets: [fn(char) -> String; 4] = [
            |symbol| symbol.into(),
            |symbol| symbol.to_lowercase().collect(),
            |symbol| char::from_u32(symbol as u32 + 0xfee0).unwrap().into(),
            |symbol| if symbol == 'F' { "🚩".into() } else { format!("{symbol}\u{fe0f}\u{20e3}") },
        ];
        (
            select(&["WxHxM", "W×H×M", "WxH/M", "W X H X M", "WxH (M mines)"][..]),
            select(&["H", "h", "?", "#", ".", "-", "_", "x", "*", "■", "⬜"][..]),
            select(&["", " ", ",", ", ", "\t", "|", " | ", ";", "\u{a0}", "\u{200b}"][..]),
            select(&["", "  ", "> ", ">> ", "\t", "`"][..]),
            select(&["\n", "\r\n", "\r", " \n", "\n\n"][..]),
            select(&[("", ""), ("Help me:\n", "\nAny safe move?"), ("```\n", "```"), ("\"", "\"")][..]),
            select(alphabets.to_vec()),
        )
            .prop_map(|(header, cover, separator, line_start, line_end, around, alphabet)| Self {
                header,
                cover,
                separator,
                line_start,
                line_end,
                around,
                alphabet,
            })
    }

    fn lines(&self, position: &Position) -> Vec<String> {
        let size = position.size();
        let numbers = [("W", size.width()), ("H", size.height()), ("M", position.mines())];
        let header =
            numbers.iter().fold(self.header.to_owned(), |text, (name, n)| text.replace(name, &n.to_string()));
        let cell = |symbol| if symbol == 'H' { self.cover.into() } else { (self.alphabet)(symbol) };
        let row = |row: &str| row.chars().map(cell).collect::<Vec<String>>().join(self.separator);
        [header].into_iter().chain(position.to_string().lines().skip(1).map(row)).collect()
    }

    fn text(&self, lines: &[String]) -> String {
        let lines: String =
            lines.iter().map(|line| [self.line_start, line, self.line_end].concat()).collect();
        [self.around.0, &lines, self.around.1].concat()
    }
}

proptest! {
    #![proptest_config(common::seeded(5000))]

    #[test]
    fn any_position_in_any_style_is_itself(position in any_position(), style in Style::any()) {
        let text = style.text(&style.lines(&position));
        prop_assert_eq!(parsed(&text), Ok(position.to_string()), "{}", text);
    }

    #[test]
    fn on_one_line_it_is_itself_or_refused(position in any_position(), style in Style::any()) {
        let text = Style { line_end: " ", ..style.clone() }.text(&style.lines(&position));
        let is_plain = style.cover == "H" && position.size().width() > 1;
        prop_assert!(parsed(&text).map_or(!is_plain, |found| found == position.to_string()), "{}", text);
    }

    #[test]
    fn with_a_cell_or_a_row_too_many_it_is_refused(
        position in any_position(),
        style in Style::any(),
        at: Index,
        adds_row: bool,
    ) {
        let mut lines = style.lines(&position);
        let at = 1 + at.index(lines.len() - 1);
        if adds_row {
            lines.insert(at, vec!["1"; position.size().width()].join(style.separator));
        } else {
            lines[at] = ["1", &lines[at]].join(style.separator);
        }
        let text = style.text(&lines);
        prop_assert!(parsed(&text).is_err(), "{}", text);
    }
}
