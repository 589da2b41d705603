//! Any bytes are refused, or give a game that survives a save and each export.

#![no_main]

use minesweeper::formats::{Content, Country, Details, Export, Hints, read, read_with, write};
use minesweeper::game::Game;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let mut hints = Hints::default();
    hints.country = Country::new(["", "cn", "jp", "ru"][bytes.len() % 4]);
    // Only an AVF needs its name to be tried: every other format is also found by its content.
    let read_game = |index| read_with(bytes, "game.avf", index, hints);
    let Ok(mut file) = read_game(0) else { return };
    if file.games > 1 {
        let Ok(last) = read_game(file.games - 1) else { return };
        file = last;
    }
    let Content::Replay(replay) = file.content else { return };
    let game = replay.game;
    assert_eq!(Game::load(&game.save()).as_ref(), Ok(&game));

    let mut details = Details::default();
    details.player = replay.player.decode().unwrap_or_default();
    for (export, name) in [(Export::Evf, "game.evf"), (Export::Rawvf, "game.rawvf")] {
        let Ok(written) = write(&game, export, &details) else { continue };
        let Ok(Content::Replay(back)) = read(&written, name).map(|file| file.content) else {
            panic!("{name} does not read back");
        };
        let facts = |game: &Game| (game.position(), game.status(), game.time_ms(), game.clicks());
        assert_eq!(facts(&back.game), facts(&game));
        assert_eq!(back.player.decode().unwrap_or_default(), details.player);
    }
});
