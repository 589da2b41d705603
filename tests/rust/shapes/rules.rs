//! Neighbours, dealing and moves, against definitions that share nothing with the crate's table.

use super::{on_mines, size, won};
use crate::common::around;
use minesweeper::board::{BoardError, Cell, Figures, Layout, Position, Seen, Shape, Size};
use minesweeper::deal::{FirstClick, Options, deal};
use minesweeper::game::{Action, Click, Game, Mouse, MouseEvent, Status};
use minesweeper::speed::{deal_in_range, pace};
use std::collections::BTreeSet;

/// Every shape with every side up to 8.
fn small_sizes() -> impl Iterator<Item = Size> {
    let plain = (0..64).map(|at| Size::new(1 + at % 8, 1 + at / 8).unwrap());
    plain.flat_map(|size| Shape::ALL.into_iter().filter_map(move |shape| size.with_shape(shape).ok()))
}

fn boards() -> impl Iterator<Item = Options> {
    let on = |shape| {
        (0..12).map(move |at| Options::new(size(6 + at % 4, 5 + at % 3, shape), 2 + at, at.to_string()))
    };
    Shape::ALL.into_iter().flat_map(on)
}

fn mines_around(layout: &Layout, cell: Cell) -> usize {
    around(layout.size(), cell).into_iter().filter(|&near| layout.is_mine(near)).count()
}

fn flood(layout: &Layout, cell: Cell, open: &mut BTreeSet<Cell>) {
    if open.insert(cell) && mines_around(layout, cell) == 0 {
        around(layout.size(), cell).into_iter().for_each(|near| flood(layout, near, open));
    }
}

#[test]
fn neighbours_are_as_defined_and_in_reading_order() {
    for size in small_sizes() {
        for cell in 0..size.cells() {
            assert_eq!(Vec::from_iter(size.neighbours(cell)), around(size, cell), "{size:?} {cell}");
            assert!(size.neighbours(cell).all(|near| size.neighbours(near).any(|back| back == cell)));
        }
    }
    assert_eq!(Vec::from_iter(size(4, 4, Shape::Hex).neighbours(9)), [4, 5, 8, 10, 12, 13]);
}

#[test]
fn only_a_board_that_wraps_needs_sides_of_three() {
    for (shape, (width, height)) in
        Shape::ALL.into_iter().flat_map(|shape| [(shape, (2, 9)), (shape, (9, 1))])
    {
        let error = Size::new(width, height).unwrap().with_shape(shape).err();
        assert_eq!(error, (shape == Shape::Wrap).then_some(BoardError::TooSmallForShape { min: 3 }));
    }
}

#[test]
fn the_first_click_opens_anywhere_at_the_most_mines() {
    for size in small_sizes() {
        let most = (0..size.cells()).map(|cell| around(size, cell).len()).max().unwrap();
        let mines = size.cells() - 1 - most;
        let too_many = Game::new(Options::new(size, mines + 1, ""));
        assert_eq!(too_many, Err(BoardError::TooManyMines { max: mines }), "{size:?}");
        assert_eq!(FirstClick::Safe.max_mines(size), size.cells() - 1);
        for first in 0..size.cells() {
            let layout = deal(&Options::new(size, mines, "full"), first).unwrap().layout;
            assert_eq!((layout.mines(), layout.number(first)), (mines, Some(0)), "{size:?} {first}");
        }
    }
}

#[test]
fn floods_and_chords_open_what_a_naive_count_does() {
    for options in boards() {
        let layout = deal(&options, options.size.width() + 1).unwrap().layout;
        let (mut open, mut flags, mut played) = (BTreeSet::new(), BTreeSet::new(), 0);
        let game = won(options, |game| {
            for made in &game.moves()[std::mem::replace(&mut played, game.moves().len())..] {
                let cell = made.click.cell.unwrap();
                let (flagged, others): (Vec<_>, Vec<_>) =
                    around(layout.size(), cell).into_iter().partition(|near| flags.contains(near));
                match made.click.action {
                    Action::Flag => _ = flags.insert(cell),
                    Action::Reveal => flood(&layout, cell, &mut open),
                    _ if flagged.len() != mines_around(&layout, cell) => {}
                    _ => others.into_iter().for_each(|near| flood(&layout, near, &mut open)),
                }
            }
            for (cell, tile) in game.tiles().iter().enumerate() {
                assert_eq!(
                    tile.number().map(usize::from),
                    open.contains(&cell).then(|| mines_around(&layout, cell))
                );
            }
        });
        assert_eq!(game.status(), Status::Won);
    }
}

#[test]
fn bbbv_is_the_fewest_reveals_and_the_pace_has_each() {
    for options in boards() {
        let game = won(options, |_| {});
        let layout = game.layout().unwrap();
        let mut safe = Vec::from_iter((0..layout.size().cells()).filter(|&cell| !layout.is_mine(cell)));
        safe.sort_by_key(|&cell| mines_around(layout, cell));
        let (mut open, mut reveals) = (BTreeSet::new(), 0);
        for cell in safe {
            reveals += usize::from(!open.contains(&cell));
            flood(layout, cell, &mut open);
        }
        let Figures { bbbv, solved_bbbv, .. } = game.figures().unwrap();
        assert_eq!([bbbv, solved_bbbv, pace(&game).len()], [reveals; 3]);
    }
}

#[test]
fn a_board_in_a_range_of_bbbv_has_the_shape() {
    for shape in Shape::ALL {
        let options = Options::new(size(9, 9, shape), 10, "range");
        let layout = deal_in_range(&options, 40, 20..=21).unwrap().layout;
        assert_eq!(layout.size(), options.size);
        assert!((20..=21).contains(&Figures::of(&layout).bbbv));
    }
}

#[test]
fn a_chord_of_the_mouse_presses_the_neighbours() {
    for shape in Shape::ALL {
        let (game, mut mouse) = (on_mines(size(5, 5, shape), &[0]), Mouse::default());
        mouse.handle(MouseEvent::MiddleDown, Some(5), &game);
        let expected = around(game.size(), 5).into_iter().chain([5]);
        assert_eq!(BTreeSet::from_iter(mouse.pressed(&game)), expected.collect());
        let click = mouse.handle(MouseEvent::MiddleUp, Some(5), &game);
        assert_eq!(click, Some(Click::on(Action::Chord, 5)));
    }
}

#[test]
fn the_paint_bucket_spreads_over_the_sides_as_drawn() {
    for shape in Shape::ALL {
        let mut position = Position::covered(size(4, 3, shape), 0).unwrap();
        // The corner at 3 would join 0 over the edge, and 9 is a knight's move from it.
        [0, 3, 4, 9].into_iter().for_each(|cell| position.set(cell, Seen::Flag));
        assert_eq!(position.area(0), if shape == Shape::Hex { &[0, 4, 9][..] } else { &[0, 4] });
    }
}
