//! Any text is refused, or gives a game that saves, rewinds and exports. Share links hold the same text.

#![no_main]

use minesweeper::formats::{Details, Export, write};
use minesweeper::game::Game;

libfuzzer_sys::fuzz_target!(|text: &str| {
    let Ok(mut game) = Game::load(text) else { return };
    assert_eq!(Game::load(&game.save()).as_ref(), Ok(&game));
    assert_eq!(game.rewound(game.moves().len()), game);
    _ = write(&game, Export::Evf, &Details::default());
    game.undo();
    assert_eq!(Game::load(&game.save()), Ok(game));
});
