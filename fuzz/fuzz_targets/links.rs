//! Any bytes hold no link, are refused, or give a clean link that is found again as it is. A fuzzer seldom hits
//! a checksum, so the bytes are also tried as the content of a link whose checksum is right.

#![no_main]

use data_encoding::{BASE32_DNSSEC, BASE64URL_NOPAD};
use minesweeper::formats::{find_link, position_link, read_position_link, seal, unseal};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if let Ok(Some(fragment)) = find_link(bytes) {
        assert_eq!(find_link(fragment.as_bytes()), Ok(Some(fragment)));
    }
    let text = String::from_utf8_lossy(bytes);
    check_position(&text);
    if let Ok(content) = unseal(&text) {
        assert_eq!(unseal(&seal(content.clone())), Ok(content));
    }

    let sealed = seal(bytes.to_vec());
    // Bytes that hold the checksum of their own start end there.
    if let Ok(content) = unseal(&sealed) {
        assert!(bytes.starts_with(&content));
    }
    let (_, digits) = sealed.split_once('.').unwrap();
    let digits = BASE32_DNSSEC.encode(&BASE64URL_NOPAD.decode(digits.as_bytes()).unwrap());
    for version in [1, 2] {
        check_position(&format!("{version}.{digits}"));
    }
});

fn check_position(value: &str) {
    if let Ok(position) = read_position_link(&format!("#position={value}")) {
        assert_eq!(read_position_link(&position_link(&position)), Ok(position));
    }
}
