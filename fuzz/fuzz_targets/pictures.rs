//! Any pixels show no board, or give a reading whose parts agree. So does any frame on them.
//!
//! The input is a byte each for the picture's width and the frame's columns, rows, left, top, right and bottom, and
//! then the pixels as RGBA. A frame without columns or rows leaves it to the reader to find the board.

#![no_main]

use minesweeper::board::Size;
use minesweeper::picture::{Frame, Picture, read, read_frame};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Some((&[width, columns, rows, ref bounds @ ..], rgba)) = bytes.split_first_chunk::<7>() else {
        return;
    };
    let width = usize::from(width);
    let height = rgba.len().checked_div(4 * width).unwrap_or(0);
    let picture = Picture::new(&rgba[..4 * width * height], width, height).unwrap();
    let reading = match Size::new(columns.into(), rows.into()) {
        // A frame may reach beyond any side.
        Ok(size) => read_frame(&picture, Frame { bounds: bounds.map(|at| f32::from(at) - 32.0), size }),
        Err(_) => read(&picture),
    };
    let Ok(reading) = reading else { return };
    let cells = reading.frame.size.cells();
    assert_eq!((reading.seen.len(), reading.looks.len()), (cells, cells));
    assert!(reading.doubtful.is_sorted_by(|one, next| one < next));
    assert!(reading.doubtful.iter().chain(&reading.looks).all(|&cell| cell < cells));
    let position = reading.position();
    assert_eq!(position.to_string().parse(), Ok(position));
});
