use super::fixtures::{self, RESULT, evf};
use super::{refusal, result};
use crate::common;
use minesweeper::formats::{Content, MAX_EVENTS, MAX_FILE_SIZE, find_link, read};
use minesweeper::game::Game;
use proptest::prelude::*;
use proptest::sample::{Index, select};

fn files() -> Vec<(&'static str, Vec<u8>)> {
    let texts = [
        "9x9:4,4,mb071b49fbd1cb6a0d5868",
        "x#3x2%3A1,0,30",
        "?b=32&m=4g",
        "3x2x1\n1FH\n11H\n",
        "0302 0001 0200",
        "> 3×2/1\n> |1|F|#|\n> |-|-|-|\n> |1|1|#|\n\nor `3x2x1 1FH 11H`.",
        "[a](#position=1.0100400056sh36a3oqrg2) #position=3D4x2x2%0AHH=\nHH%0A11HH",
        "#replay=1.BQQFAAAAAAEpggAIACdZia8&known #daily=2026-12-25",
    ];
    let mut files = fixtures::replays();
    files.push(("mbf", fixtures::mbf()));
    files.extend(texts.map(|text| ("txt", text.into())));
    files
}

#[test]
fn a_binary_replay_that_is_cut_off_is_refused_unless_its_game_is_whole() {
    for (index, (extension, bytes)) in fixtures::replays().into_iter().enumerate() {
        for length in (0..bytes.len()).filter(|_| extension != "rawvf") {
            if let Ok(Content::Replay(replay)) = read(&bytes[..length], extension).map(|file| file.content) {
                assert_eq!(result(&replay).0, RESULT.0, "fixture {index}, {extension}, cut to {length}");
            }
        }
    }
}

#[test]
fn limits_are_enforced() {
    assert_eq!(refusal(vec![0; MAX_FILE_SIZE + 1], "a.evf"), "file-too-large");
    let moves = |count| evf(4, 0, &vec![(1, 0, 8, 8); count]);
    assert_eq!(refusal(moves(MAX_EVENTS), ""), "read");
    assert_eq!(refusal(moves(MAX_EVENTS + 1), ""), "too-many-events");
}

proptest! {
    #![proptest_config(common::seeded(10_000))]

    #[test]
    fn a_damaged_file_is_refused_or_gives_a_game_that_can_be_saved(
        (extension, mut bytes) in select(files()),
        changes in prop::collection::vec(any::<(Index, u8)>(), 0..4),
        cut in any::<Option<Index>>(),
        is_named in any::<bool>(),
    ) {
        for (at, byte) in changes {
            *at.get_mut(&mut bytes) = byte;
        }
        bytes.truncate(cut.map_or(usize::MAX, |cut| cut.index(bytes.len())));
        if let Ok(Some(fragment)) = find_link(&bytes) {
            prop_assert_eq!(find_link(fragment.as_bytes()), Ok(Some(fragment)));
        }
        match read(&bytes, if is_named { extension } else { "" }).map(|file| file.content) {
            Ok(Content::Replay(replay)) => prop_assert_eq!(Game::load(&replay.game.save()), Ok(replay.game)),
            Ok(_) => {}
            Err(error) => prop_assert!(!error.to_string().is_empty()),
        }
    }
}
