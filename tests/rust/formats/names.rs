//! Names in the code page of the player's PC.

use super::fixtures::{AVF_CODES, avf, rawvf};
use super::replay;
use encoding_rs::{BIG5, EUC_KR, Encoding, GBK, SHIFT_JIS, UTF_8, WINDOWS_1250, WINDOWS_1251, WINDOWS_1252};
use minesweeper::formats::{Content, Country, Hints, read_with};

/// The name must come back from a binary file, which holds its bytes alone, and from a text file that is all in `encoding`.
fn assert_read(names: &str, encoding: &'static Encoding, country: Option<&str>) {
    for name in names.split(", ") {
        let text = rawvf().replace("Ann", name);
        for file in [avf(&[3], 127, AVF_CODES, &encoding.encode(name).0), encoding.encode(&text).0.into()] {
            let mut hints = Hints::default();
            hints.country = country.map(|code| Country::new(code).unwrap());
            let read = read_with(&file, "", 0, hints);
            let Content::Replay(replay) = read.unwrap().content else { panic!("no replay") };
            assert_eq!(replay.player.decode().as_deref(), Some(name), "in {}", encoding.name());
        }
    }
}

#[test]
fn a_name_is_read_in_its_code_page() {
    assert_read("Müller, François, Björn Åberg, José García, Gonçalves, Søren Kjær", WINDOWS_1252, None);
    assert_read("Дмитрий Иванов, Александр, Ольга Петрова", WINDOWS_1251, None);
    assert_read("山田太郎, さくら, マインスイーパー", SHIFT_JIS, None);
    assert_read("김민준, 이서연, 지뢰찾기", EUC_KR, None);
    assert_read("扫雷爱好者, 王小明", GBK, None);
}

#[test]
fn the_country_settles_a_name_that_is_too_short_to_tell() {
    assert_read("张三, 李四, 王伟, 扫雷, 鑫, Tom王, 郭蔚嘉", GBK, Some("cn"));
    assert_read("張三, 陳大文, 劉德華, 踩地雷", BIG5, Some("TW"));
    assert_read("Łukasz, Michał Wójcik", WINDOWS_1250, Some("pl"));
}

#[test]
fn utf_8_is_read_in_every_country() {
    for country in [None, Some("cn"), Some("ru"), Some("de")] {
        assert_read("Müller, 扫雷, Ольга, 💣", UTF_8, country);
    }
}

#[test]
fn a_country_is_two_letters() {
    assert_eq!(["", "c", "chn", "c.", "é", "41"].map(Country::new), [None; 6]);
}

#[test]
fn a_name_is_one_line_of_at_most_255_characters() {
    let player = |name: &[u8]| replay(avf(&[3], 127, AVF_CODES, name), "a.avf").player.decode();
    assert_eq!(player(b"Minesweeper Arbiter\0fan\n").as_deref(), Some("Minesweeper Arbiter fan"));
    assert_eq!(player(["a", &"雷".repeat(900)].concat().as_bytes()), Some(["a", &"雷".repeat(254)].concat()));
    assert_eq!(player(b"  "), None);
}
