//! Any text is refused, or gives a position that prints and parses back the same.

#![no_main]

use minesweeper::board::Position;

libfuzzer_sys::fuzz_target!(|text: &str| {
    if let Ok(position) = text.parse::<Position>() {
        assert_eq!(position.to_string().parse(), Ok(position));
    }
});
