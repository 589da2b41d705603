//! What stays square.

use super::{other_shapes, size, won};
use minesweeper::board::{BoardError, Shape};
use minesweeper::deal::Options;
use minesweeper::formats::{Details, Export, write};
use minesweeper::speed::figures;
use minesweeper::training::{cut_down, study, turned};

#[test]
fn only_our_own_text_is_written_for_another_shape() {
    for shape in other_shapes() {
        let game = won(Options::new(size(8, 8, shape), 10, "file"), |_| {});
        let written = |export| write(&game, export, &Details::default());
        for export in [Export::Evf, Export::Rawvf, Export::Mbf] {
            assert_eq!(written(export), Err(BoardError::SquareOnly.into()));
        }
        assert_eq!(String::from_utf8(written(Export::Mine).unwrap()).unwrap().parse(), Ok(game.position()));
    }
}

#[test]
fn only_squares_have_stnb_studies_and_exercises() {
    for shape in Shape::ALL {
        let game = won(Options::new(size(8, 8, shape), 10, "study"), |_| {});
        let opened = game.rewound(1);
        let given = [
            figures(&game).stnb.is_some(),
            !study(&game).tallies.is_empty(),
            turned(&opened, 5).is_some(),
            cut_down(&opened, 0).is_some(),
        ];
        assert_eq!(given, [shape == Shape::Square; 4], "{shape:?}");
    }
}
