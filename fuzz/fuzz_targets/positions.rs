//! Any text is refused, or gives a position that reads back the same from its text and from its link.

#![no_main]

use minesweeper::board::Position;
use minesweeper::formats::{Content, Hints, position_link, read, read_with};

libfuzzer_sys::fuzz_target!(|text: &str| {
    if let Ok(position) = text.parse() {
        check(position);
    }
    // Rows without a header are read only as a file, and with a total.
    let mut hints = Hints::default();
    hints.mines = Some(3);
    if let Ok(Content::Position(position)) = read_with(text.as_bytes(), "", 0, hints).map(|file| file.content)
    {
        check(position);
    }
});

fn check(position: Position) {
    assert_eq!(position.to_string().parse().as_ref(), Ok(&position));
    let linked = read(position_link(&position).as_bytes(), "").map(|file| file.content);
    assert_eq!(linked, Ok(Content::Position(position)));
}
