//! Our own links, and the format of the link to a position.

use super::disguises::{any_position, escaped, mailed, surrounded, wrapped};
use super::{fixtures, refusal};
use crate::common;
use minesweeper::board::{LineFault, Position, Seen, Size};
use minesweeper::formats::{Content, FileError, MAX_FILE_SIZE, find_link, position_link, read, seal, unseal};
use proptest::prelude::*;
use serde_json::Value;

const SITE: &str = "https://example.org/mines/";
const SAVE: &str = "1.CQkKAAAAAAFAACAAIAAAEJFUABgAIABQAKACAOACAOgCAKgDAA6oHXw";
const POSITION: &str = "4x2x2\nHHFH\n12HH\n";

fn found(text: impl AsRef<[u8]>) -> Result<Option<String>, FileError> {
    find_link(text.as_ref())
}

fn fragments() -> Vec<String> {
    let released: Value = serde_json::from_str(include_str!("../../fixtures/stored/links-1.json")).unwrap();
    let mut fragments = ["board", "replay", "daily"]
        .map(|kind| released[kind]["fragment"].as_str().unwrap().to_owned())
        .to_vec();
    fragments.extend(
        ["&assisted", "&known", "&assisted&known", "&known&player=6.e689abe99bb7"]
            .map(|flags| format!("#replay={SAVE}{flags}")),
    );
    fragments.push("#board=1.CQkQAAAAAAERAIJKAAFIBEMUAAgAsAEA8AEAc-Mv2Q".into());
    fragments.push(position_link(&POSITION.parse().unwrap()));
    fragments.extend(["#set=", "#challenge="].map(|key| key.to_owned() + &seal((0..60).collect())));
    fragments
}

#[test]
fn a_puzzle_of_the_path_is_found_by_its_number() {
    assert_eq!(found(format!("Try {SITE}#puzzle=14.\n2 of us did.")), Ok(Some("#puzzle=14".into())));
    assert_eq!(found("#puzzle="), Err(FileError::DamagedLink));
}

#[test]
fn a_sealed_value_is_whole_or_refused() {
    let value = seal((0..60).collect());
    assert_eq!(unseal(&value), Ok((0..60).collect()));
    assert_eq!(unseal(&value.replacen('1', "2", 1)), Err(FileError::NewerLink));
    for length in 0..value.len() {
        assert_eq!(unseal(&value[..length]), Err(FileError::DamagedLink));
    }
}

#[test]
fn a_link_is_found_amid_other_text() {
    for fragment in fragments() {
        let texts = surrounded(&[SITE, &fragment].concat());
        for text in texts.into_iter().chain([fragment.clone().into(), fragment[1..].into()]) {
            assert_eq!(found(&text), Ok(Some(fragment.clone())), "{}", String::from_utf8_lossy(&text));
        }
    }
}

#[test]
fn a_link_is_found_wherever_it_is_wrapped() {
    for fragment in fragments().into_iter().filter(|fragment| !fragment.starts_with("#daily")) {
        for text in (5..80).flat_map(|width| mailed(&[SITE, &fragment].concat(), width)) {
            assert_eq!(found(&text), Ok(Some(fragment.clone())), "{text}");
        }
    }
    // An address bar turns a line break into a space, and escapes it.
    assert_eq!(
        found(format!("#board={}", wrapped(SAVE, 20, "%20%3E%20"))),
        Ok(Some(format!("#board={SAVE}")))
    );
    assert_eq!(found("#daily=2026-\n> 12-\n> 25"), Ok(Some("#daily=2026-12-25".into())));
}

#[test]
fn flags_come_in_one_order_and_a_cut_one_is_noticed() {
    let replay = |flags: &str| found(format!("#replay={SAVE}{flags}"));
    let both = Ok(Some(format!("#replay={SAVE}&assisted&known")));
    assert_eq!(replay("&known&assisted"), both);
    assert_eq!(replay("&utm_source=mail&assisted%26KNOWN."), both);
    for cut in ["&", "&assis", "&assisted&kn", "&play", "&player=", "&player=3.416e", "&player=1.ff"] {
        assert_eq!(replay(cut), Err(FileError::DamagedLink), "{cut}");
    }
}

#[test]
fn a_cut_or_altered_link_is_refused() {
    for fragment in fragments().iter().filter(|fragment| !fragment.contains('&')) {
        for length in fragment.find('=').unwrap() + 1..fragment.len() {
            for after in ["", ". Thanks", "\n5 of us tried"] {
                let text = [&fragment[..length], after].concat();
                assert_eq!(found(&text), Err(FileError::DamagedLink), "{text}");
            }
        }
        assert_eq!(found(format!("{fragment}0")), Err(FileError::DamagedLink));
    }
    for text in
        ["#daily=2026-02-29", "#daily=2026-13-01", "#daily=2026-04-31", "#daily=2026-1-1", "#position=left"]
    {
        assert_eq!(found(text), Err(FileError::DamagedLink), "{text}");
    }
    assert_eq!(found("#daily=2028-02-29"), Ok(Some("#daily=2028-02-29".into())));
    assert_eq!(found(format!("#board={}", SAVE.replace("FAAC", "FAAD"))), Err(FileError::DamagedLink));
}

#[test]
fn a_later_version_says_so() {
    for fragment in fragments().iter().filter(|fragment| fragment.contains("=1.")) {
        assert_eq!(found(fragment.replace("=1.", "=9.")), Err(FileError::NewerLink));
        assert_eq!(found(fragment.replace("=1.", "=0.")), Err(FileError::DamagedLink));
    }
}

#[test]
fn a_second_board_of_any_kind_is_refused() {
    for other in ["#daily=2026-12-25", &format!("#replay={SAVE}"), "?b=32&m=4g", POSITION] {
        let error = FileError::Board(LineFault::SECOND_BOARD.at(1 + other.lines().count()));
        assert_eq!(found(format!("{}\n{SITE}#board={SAVE}", other.trim_end())), Err(error), "{other}");
    }
    let link = position_link(&POSITION.parse().unwrap());
    assert_eq!(found(format!("{POSITION}\n{SITE}{link}")), Ok(Some(link)));
}

#[test]
fn other_files_hold_no_link() {
    let link = format!("{SITE}#board={SAVE}");
    let rawvf = format!("URL: {link}\n{}", fixtures::rawvf());
    let avf = fixtures::avf(&[3], 127, fixtures::AVF_CODES, link.as_bytes());
    for file in
        [rawvf.as_bytes(), &avf, b"", POSITION.as_bytes(), b"https://example.org/#daily", b"#boards=2"]
    {
        assert_eq!(found(file), Ok(None), "{}", String::from_utf8_lossy(file));
    }
    assert_eq!([refusal(rawvf, ""), refusal(avf, "")], ["read"; 2]);
    assert_eq!(found(format!("Width: 9\nHeight: 9\n{link}")), Ok(Some(format!("#board={SAVE}"))));
    assert_eq!(found(vec![b' '; MAX_FILE_SIZE + 1]), Err(FileError::TooLarge));
}

#[test]
fn no_version_of_the_position_link_ever_changes() {
    let versions = [
        include_str!("../../fixtures/position-links-1.json"),
        include_str!("../../fixtures/position-links-2.json"),
    ];
    let links: Vec<Value> =
        versions.iter().flat_map(|json| serde_json::from_str::<Vec<Value>>(json).unwrap()).collect();
    for link in links {
        let (position, fragment) = (link["position"].as_str().unwrap(), link["fragment"].as_str().unwrap());
        let position: Position = position.parse().unwrap();
        assert_eq!(position_link(&position), fragment);
        assert_eq!(
            read(fragment.to_uppercase().as_bytes(), "").unwrap().content,
            Content::Position(position)
        );
    }
}

#[test]
fn a_position_link_is_short() {
    let mut expert = Position::covered(Size::new(30, 16).unwrap(), 99).unwrap();
    (0..480).for_each(|cell| expert.set(cell, Seen::Number(cell as u8 % 2)));
    assert_eq!(position_link(&expert).len(), 412, "no Expert position is longer than one without runs");
    let largest = Position::covered(Size::new(1000, 1000).unwrap(), 1_000_000).unwrap();
    let link = position_link(&largest);
    assert!(link.len() < 3200);
    assert_eq!(read(link.as_bytes(), "").unwrap().content, Content::Position(largest));
}

#[test]
fn a_hand_made_position_link_becomes_the_clean_one() {
    let clean = Ok(Some(position_link(&POSITION.parse().unwrap())));
    for value in [
        &escaped(POSITION),
        "4x2x2%0D%0AHHFH%0D%0A12HH",
        "4%C3%972/2%20HHFH%2012HH",
        "4x2x2+%23%23F%23+12%23%23",
    ] {
        let link = format!("{SITE}#position={value}");
        for text in
            [format!("See ({link})."), format!("{link}. Thanks"), format!("{link}\nHelp"), escaped(&link)]
        {
            assert_eq!(found(&text), clean, "{text}");
        }
    }
    let link = format!("#position={}", escaped(POSITION.trim_end()));
    for text in (14..link.len()).flat_map(|width| mailed(&link, width)) {
        assert_eq!(found(&text), clean, "{text}");
    }
    for length in "#position=".len()..link.len() {
        assert_eq!(found(&link[..length]), Err(FileError::DamagedLink), "{}", &link[..length]);
    }
    assert_eq!(found("#position=4x2x2%0AHHF%0A12%0A"), clean);
}

proptest! {
    #![proptest_config(common::seeded(500))]

    #[test]
    fn any_position_reads_back_from_its_link(position in any_position()) {
        let link = position_link(&position);
        prop_assert!(link.strip_prefix("#position=1.").unwrap().bytes().all(|byte| byte.is_ascii_alphanumeric()));
        prop_assert_eq!(read(link.as_bytes(), "")?.content, Content::Position(position));
    }

    #[test]
    fn any_save_is_found_whole(game in common::any_game(), width in 10..80_usize) {
        let fragment = format!("#replay={}", game.save());
        prop_assert_eq!(found(format!("_{}_ and more", wrapped(&fragment, width, "\n> "))), Ok(Some(fragment)));
    }
}
