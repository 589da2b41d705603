//! Any text is refused, or gives a game that saves, rewinds, is measured and exports. Share links hold the same text.

#![no_main]

use minesweeper::formats::{Details, Export, write};
use minesweeper::game::Game;
use minesweeper::speed;

libfuzzer_sys::fuzz_target!(|text: &str| {
    let Ok(mut game) = Game::load(text) else { return };
    assert_eq!(Game::load(&game.save()).as_ref(), Ok(&game));
    assert_eq!(game.rewound(game.moves().len()), game);
    _ = write(&game, Export::Evf, &Details::default());
    if game.size().cells() <= 1000 {
        let solved = game.figures().map_or(0, |board| board.solved_bbbv);
        assert!(speed::pace(&game).len() >= solved);
        assert!(speed::figures(&game).effective_clicks <= game.clicks().total());
        speed::wasted_clicks(&game);
    }
    let (earlier, moves) = (game.save(), game.moves().len());
    if game.flag(0, 0, 0).is_ok() {
        let kept = earlier.len().saturating_sub(8) / 4 * 4 + 2;
        if let Some(end) = game.save_end(&earlier[kept..], moves) {
            assert_eq!(earlier[..kept].to_owned() + &end, game.save());
        }
    }
    game.undo();
    assert_eq!(Game::load(&game.save()), Ok(game));
});
