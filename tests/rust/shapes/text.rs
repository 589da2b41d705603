//! The shape in a position's text and link.

use super::{other_shapes, size};
use minesweeper::board::{BoardError, Position, Seen, Shape, Side};
use minesweeper::error::Coded;
use minesweeper::formats::{Content, FileError, Hints, position_link, read, read_with};

const ROWS: &str = "\n1HHH\nHFHH\nHH2H\n";

/// The clean header or the error's code, which must be the same for `read` as for parsing.
fn header_of(text: &str) -> String {
    let position = text.parse::<Position>();
    let expected = position.clone().map(Content::Position).map_err(FileError::Board);
    assert_eq!(read(text.as_bytes(), "").map(|file| file.content), expected, "{text}");
    position.map_or_else(|error| error.code().into(), |position| position.to_string().replace(ROWS, ""))
}

#[test]
fn a_header_gives_its_shape_or_the_cause() {
    let cases: [(&str, &[&str]); 9] = [
        (
            "4x3x2hex",
            &["4x3x2hex", "4X3X2HEX", "4x3x2 hex", "4x3, 2 mines, hex", "4 × 3 / 2 (Hex)", "4x3x2 - hex"],
        ),
        ("4x3x2wrap", &["4x3x2wrap", "4x3 with 2 mines wrap", "Not hex this time: 4x3x2wrap"]),
        ("4x3x?knight", &["4x3x?knight", "4x3x? Knight", "4x3, ? mines, knight"]),
        (
            "4x3x2",
            &["4x3x2square", "4x3x2 square", "Which square is safe?\n4x3x2", "Tom Knight: 4x3x2square"],
        ),
        ("4x3x2", &["4x3x2mines", "On a 1920x1080x24bit screen:\n4x3x2"]),
        ("4x3x?tl", &["4x3x?tl", "4x3x?tlsquare"]),
        ("bad-header", &["4x3x2tri", "4x3x?tri", "4x3x2r", "4x3x2rhex", "4x3x2hexagon"]),
        ("square-only", &["4x3x?tlhex", "4x3x?r wrap"]),
        (
            "unclear-shape",
            &["hex 4x3x2", "4x3x2 hexagonal", "Knight's moves\n\n4x3x2", "4x3x2\nwraps around"],
        ),
    ];
    for (expected, headers) in cases {
        for header in headers {
            assert_eq!(header_of(&format!("{header}{ROWS}")), expected, "{header}");
        }
    }
    assert_eq!(header_of("2x2x1wrap\nHH\nHH\n"), "too-small-for-shape");
}

#[test]
fn rows_of_hexagons_may_be_drawn_as_they_lie() {
    let texts = [
        "4x3x2hex\n1HHH\n HFHH\nHH2H",
        "4x3x2hex\n1 H H H\n H F H H\nH H 2 H\n",
        "> 4x3x2hex\n> 1 . . .\n>  . F . .\n> . . 2 .",
        "Safe? 4x3x2 hex 1HHH HFHH HH2H",
        "4x3x2hex/1HHH/HFHH/HH2H",
    ];
    for text in texts {
        assert_eq!(header_of(text), "4x3x2hex", "{text}");
    }
}

#[test]
fn rows_without_a_header_are_not_taken_for_squares_under_the_name_of_a_shape() {
    let mut hints = Hints::default();
    hints.mines = Some(2);
    for title in ["A hex board", "4x3 knight, 2 mines"] {
        let error = read_with(format!("{title}{ROWS}").as_bytes(), "", 0, hints).unwrap_err();
        assert_eq!(error.code(), "unclear-shape", "{title}");
    }
}

#[test]
fn text_and_links_keep_the_shape() {
    for (shape, total) in other_shapes().flat_map(|shape| [(shape, Some(7)), (shape, None)]) {
        let mut position = Position::covered(size(5, 4, shape), 0).unwrap().with_total(total).unwrap();
        position.set(6, Seen::Number(3));
        let (text, link) = (position.to_string(), position_link(&position));
        let by_hand = format!("#position={}", text.replace('\n', "%0A").replace('?', "%3F"));
        for pasted in [&text, &format!("See https://example.org/{link}."), &by_hand] {
            assert_eq!(read(pasted.as_bytes(), "").unwrap().content, Content::Position(position.clone()));
        }
        assert_eq!(read(link.replace("=2.", "=1.").as_bytes(), "").err(), Some(FileError::DamagedLink));
        assert_eq!(position.with_cut_sides([Side::Top].into_iter().collect()), Err(BoardError::SquareOnly));
    }
    let square = position_link(&Position::covered(size(5, 4, Shape::Square), 7).unwrap());
    assert_eq!(read(square.replace("=1.", "=2.").as_bytes(), "").err(), Some(FileError::DamagedLink));
    // 3x1x1, in the shape at place 127.
    assert_eq!(read(b"#position=2.vs030080008qikfelnng", "").err(), Some(FileError::NewerLink));
}
