//! Any bytes are refused, or give a game that survives a save and each export.

#![no_main]

use minesweeper::formats::{Content, Details, Export, read, write};
use minesweeper::game::Game;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    // Only an AVF needs its name to be tried: every other format is also found by its content.
    let Ok(Content::Replay(replay)) = read(bytes, "game.avf").map(|file| file.content) else { return };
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
