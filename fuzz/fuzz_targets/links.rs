//! Any bytes hold no link, are refused, or give a clean link that is found again as it is.

#![no_main]

use minesweeper::formats::{find_link, position_link, read_position_link};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if let Ok(position) = read_position_link(&format!("#position={}", String::from_utf8_lossy(bytes))) {
        assert_eq!(read_position_link(&position_link(&position)), Ok(position));
    }
    if let Ok(Some(fragment)) = find_link(bytes) {
        assert_eq!(find_link(fragment.as_bytes()), Ok(Some(fragment)));
    }
});
