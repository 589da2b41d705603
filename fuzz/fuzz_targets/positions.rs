//! Any text is refused, or gives a position that reads back the same from its text and from its link.

#![no_main]

use minesweeper::board::Position;
use minesweeper::formats::{Content, position_link, read};

libfuzzer_sys::fuzz_target!(|text: &str| {
    if let Ok(position) = text.parse::<Position>() {
        assert_eq!(position.to_string().parse().as_ref(), Ok(&position));
        let linked = read(position_link(&position).as_bytes(), "").map(|file| file.content);
        assert_eq!(linked, Ok(Content::Position(position)));
    }
});
