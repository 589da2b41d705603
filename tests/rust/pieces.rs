//! Positions with an unknown total, and pieces of boards: what is said of them holds in every whole board.

use crate::common::{self, layouts_that_fit, position, shown};
use minesweeper::board::{Cell, Position, Seen, Side, Size};
use minesweeper::deal::Options;
use minesweeper::formats::{Content, find_link, position_link, read};
use minesweeper::game::{Game, Status};
use minesweeper::solver::{
    ASSUMED_DENSITY, Hint, MoveReason, SolveError, best_move, check_chord, explain, hint, is_best_guess,
    probabilities, sample_mines,
};
use std::ops::Range;

/// The piece in these columns and rows, and where each of its cells lies in the whole.
fn piece_of(
    whole: &Position,
    columns: Range<usize>,
    rows: Range<usize>,
    cuts_walls: bool,
) -> (Position, Vec<Cell>) {
    let size = whole.size();
    let places: Vec<Cell> =
        rows.clone().flat_map(|y| columns.clone().map(move |x| y * size.width() + x)).collect();
    let mut piece = Position::covered(Size::new(columns.len(), rows.len()).unwrap(), 0).unwrap();
    places.iter().enumerate().for_each(|(cell, &place)| piece.set(cell, whole.seen()[place]));
    let goes_on = [rows.start > 0, columns.end < size.width(), rows.end < size.height(), columns.start > 0];
    let cut = Side::ALL.into_iter().filter(|&side| cuts_walls || goes_on[side as usize]).collect();
    (piece.with_total(None).unwrap().with_cut_sides(cut).unwrap(), places)
}

/// Checks every cell that a hint names: it is in the piece, and what is claimed of it holds.
fn check_claims(hint: &Hint, piece: &Position, chance_in_whole: &dyn Fn(Cell) -> Option<f64>) {
    let mut claims: Vec<(&[Cell], f64)> = vec![(&hint.wrong_flags, 0.0)];
    let flag_sentences = hint.flag_check.iter().flat_map(|check| &check.sentences);
    for sentence in hint.sentences.iter().chain(flag_sentences) {
        claims.extend([(&sentence.known_mines[..], 1.0), (&sentence.known_safe, 0.0)]);
        if sentence.depth == 0 {
            claims.extend([(&sentence.mines[..], 1.0), (&sentence.safe, 0.0)]);
        }
        let lists = [&sentence.cells, &sentence.elsewhere, &sentence.supposed_mines, &sentence.supposed_safe];
        let grouped = sentence.groups.iter().flat_map(|group| &group.cells);
        assert!(
            lists.into_iter().flatten().chain(grouped).all(|&cell| piece.number(cell).is_none()),
            "{piece}"
        );
        assert!(sentence.clues.iter().all(|&cell| piece.number(cell).is_some()), "{piece}");
        assert!(!sentence.phrase.key.starts_with("tooLong"), "{piece}");
        let names_a_cell = sentence.mines.len() + sentence.safe.len() > 0;
        assert!(names_a_cell || !sentence.phrase.key.starts_with("suppose") || hint.flag_check.is_some());
    }
    if let Some(proof) = &hint.proof {
        assert!(!proof.uses_mine_count);
        assert_eq!(chance_in_whole(proof.cell), Some(f64::from(u8::from(proof.is_mine))), "{piece}");
        claims.push((&proof.safe_cells, 0.0));
    }
    for (cells, chance) in claims {
        assert!(cells.iter().all(|&cell| chance_in_whole(cell) == Some(chance)), "{piece}{hint:?}");
    }
}

/// Returns how many cells the piece calls safe.
fn check_piece(whole: &Position, piece: &Position, places: &[Cell]) -> usize {
    let (whole_odds, odds) = (probabilities(whole).unwrap(), probabilities(piece).unwrap());
    let chance_in_whole = |cell: Cell| whole_odds.chance(places[cell]);
    assert_eq!(odds.as_slice().len(), places.len());
    let certain: Vec<Cell> =
        (0..places.len()).filter(|&cell| odds.is_safe(cell) || odds.is_mine(cell)).collect();
    for &cell in &certain {
        assert_eq!(odds.chance(cell), chance_in_whole(cell), "cell {cell} of\n{piece}");
    }
    for &cell in certain.iter().step_by(5) {
        let explained = explain(piece, cell).unwrap().unwrap();
        assert_eq!(explained.proof.as_ref().map(|proof| proof.cell), Some(cell));
        check_claims(&explained, piece, &chance_in_whole);
    }
    match hint(piece, None) {
        Ok(hint) => {
            assert_eq!(hint.proof.is_some(), odds.safe_cells().next().is_some(), "{piece}");
            assert!((odds.chance(hint.cell).unwrap() - hint.risk).abs() < 1e-9, "{piece}");
            check_claims(&hint, piece, &chance_in_whole);
        }
        Err(error) => {
            assert_eq!(error, SolveError::NothingToOpen, "{piece}");
            assert!(odds.as_slice().iter().all(|chance| chance.is_nan() || *chance == 1.0));
        }
    }
    odds.safe_cells().count()
}

#[test]
fn nothing_is_certain_in_a_piece_that_is_not_so_in_the_whole() {
    let (mut pieces, mut safe_cells) = (0, 0);
    for seed in 0..40_usize {
        let mut game =
            Game::new(Options::new(Size::new(16, 12).unwrap(), 40, format!("piece {seed}"))).unwrap();
        game.reveal(8, 6, 0).unwrap();
        let mut wholes =
            vec![shown(16, 12, 45, &format!("scattered {seed}"), |x, y| (x * 7 + y * 3 + seed) % 5 < 2)];
        for step in 0..50 {
            if game.status() != Status::Playing {
                break;
            }
            let mut whole = game.position();
            let (x, y) = game.size().xy(best_move(&whole).unwrap().cell);
            game.reveal(x, y, 0).unwrap();
            // Flags, right or wrong, must change nothing.
            for cell in (0..192)
                .filter(|&cell| (cell + step) % 7 == 0 && whole.number(cell).is_none())
                .collect::<Vec<_>>()
            {
                whole.set(cell, Seen::Flag);
            }
            wholes.extend((step % 8 == 0).then_some(whole));
        }
        for (at, whole) in wholes.iter().enumerate() {
            let (left, top) = ((seed + 3 * at) % 9, (seed / 2 + at) % 7);
            let (columns, rows) = (left..left + 8 - at % 3, top..top + 6 - seed % 2);
            let (piece, places) = piece_of(whole, columns, rows, at % 4 == 3);
            safe_cells += check_piece(whole, &piece, &places);
            pieces += 1;
        }
    }
    assert!(pieces > 150 && safe_cells > 2 * pieces, "{safe_cells} safe cells in {pieces} pieces");
}

#[test]
fn odds_without_a_total_weigh_the_layouts_of_every_total_by_the_assumed_density() {
    for seed in 0..30 {
        let counted = common::shown_on(
            common::size(5, 3, common::nth_shape(seed)),
            4,
            &format!("density {seed}"),
            |x, y| (x + 2 * y + seed) % 3 == 0,
        );
        let layouts: Vec<u32> = (0..=15)
            .flat_map(|total| layouts_that_fit(&counted.clone().with_total(Some(total)).unwrap()))
            .collect();
        let weight =
            |layout: &u32| (ASSUMED_DENSITY / (1.0 - ASSUMED_DENSITY)).powi(layout.count_ones() as i32);
        let odds = probabilities(&counted.clone().with_total(None).unwrap()).unwrap();
        for cell in (0..15).filter(|&cell| counted.number(cell).is_none()) {
            let mined: f64 = layouts.iter().filter(|&layout| layout >> cell & 1 == 1).map(weight).sum();
            let expected = mined / layouts.iter().map(weight).sum::<f64>();
            assert!((odds.chance(cell).unwrap() - expected).abs() < 1e-12, "cell {cell} of\n{counted}");
            assert_eq!((odds.is_safe(cell), odds.is_mine(cell)), (expected == 0.0, expected == 1.0));
        }
    }
    let chord = check_chord(&position("3x1x? F1H"), 1).unwrap().unwrap();
    assert!((chord.chance - 0.5).abs() < 1e-12);
}

#[test]
fn a_large_board_without_a_total_keeps_its_doubts() {
    let whole = shown(120, 120, 2900, "large", |x, y| x % 6 == 0 && y % 6 == 0).with_total(None).unwrap();
    let odds = probabilities(&whole).unwrap();
    assert_eq!(odds.chance(3 * 120 + 3), Some(ASSUMED_DENSITY));
    let centre =
        (0..14_400).find(|&cell| cell > 720 && cell % 120 > 0 && whole.number(cell) == Some(2)).unwrap();
    assert!((odds.chance(centre + 1).unwrap() - 0.25).abs() < 1e-9);
    let widest = Position::covered(Size::new(1000, 1).unwrap(), 0).unwrap();
    assert!(
        hint(&widest.with_cut_sides(Side::ALL.into_iter().collect()).unwrap(), Some(5000)).unwrap().cell
            < 1000
    );
}

#[test]
fn a_pattern_that_needs_a_wall_proves_nothing_at_a_cut() {
    let safe = |text| probabilities(&position(text)).unwrap().safe_cells().collect::<Vec<_>>();
    assert_eq!(safe("4x2x? HHHH 11HH"), [2, 6]);
    assert!(safe("4x2x?l HHHH 11HH").is_empty());
    assert_eq!(safe("4x2x?tr HHHH 11HH"), [2, 6]);

    let counted = hint(&position("2x1x?l 0H"), None).unwrap();
    let (sentence, whole) =
        (&counted.sentences[0], counted.proof.unwrap().steps[0].tally.clone().unwrap().whole);
    assert_eq!(
        (sentence.counts_beyond, &sentence.safe, whole.cells, whole.beyond),
        (true, &vec![1], vec![1], 1)
    );
    assert_eq!(
        probabilities(&position("3x3x?tl 000 010 000")).unwrap_err(),
        SolveError::Contradiction { at: Some((1, 1)) }
    );
}

#[test]
fn a_guess_in_a_piece_promises_no_win_and_no_fifty_fifty_that_the_rest_could_settle() {
    let walled = best_move(&position("3x2x? 13H HHH")).unwrap();
    assert_eq!((walled.reason, walled.win_chance), (MoveReason::FiftyFifty, None));
    assert_ne!(best_move(&position("3x2x?b 13H HHH")).unwrap().reason, MoveReason::FiftyFifty);
    assert_eq!(is_best_guess(&position("4x2x?tr HHHH 11HH"), 2), Ok(true));
    assert_eq!(is_best_guess(&position("4x2x?tr HHHH 11HH"), 0), Ok(false));
    assert_eq!(best_move(&position("2x1x?trbl 00")), Err(SolveError::NothingToOpen));
    assert_eq!(sample_mines(&position("2x2x?b 11 HH"), ""), Err(SolveError::UnknownTotal));
}

#[test]
fn the_total_is_asked_for_only_where_it_may_settle_something() {
    let asks = |text: &str| hint(&position(text), None).unwrap().total_may_settle;
    assert!(asks("4x1x? H1HH"));
    assert!(!asks("2x2x? 11 HH"), "every layout has one mine");
    assert!(!asks("4x1x2 H1HH") && !asks("4x1x?r H1HH"));
    assert!(!asks(&format!("9x9x? 1HHHHHHHH{}", " HHHHHHHHH".repeat(8))), "so few mines are too unlikely");
}

#[test]
fn a_piece_keeps_its_sides_through_text_and_links() {
    for header in ["3x2x?", "3x2x?t", "3x2x?rb", "3x2x?trbl"] {
        let text = format!("{header}\n1FH\n11H\n");
        let piece: Position = text.parse().unwrap();
        assert_eq!((piece.to_string(), piece.total()), (text, None));
        let link = position_link(&piece);
        assert!(link.starts_with("#position=2."));
        assert_eq!(read(link.as_bytes(), "").unwrap().content, Content::Position(piece));
        assert!(read(link.replace("=2.", "=1.").as_bytes(), "").is_err());
    }
    for typed in ["3 × 2 × ?LT\r\n1FH\r\n11H", "Help: 3x2x?tl 1FH 11H", "3x2, ?tl mines\n> 1FH\n> 11H"] {
        assert_eq!(typed.parse(), Ok(position("3x2x?tl 1FH 11H")), "{typed}");
    }
    assert!("3x2x?top\n1FH\n11H".parse::<Position>().is_err());
    assert!("3x2x2t\n1FH\n11H".parse::<Position>().is_err());
}

#[test]
fn a_link_to_an_answer_keeps_its_cell_when_it_is_pasted() {
    let link = position_link(&position("4x2x2 HHHH 11HH"));
    let found = |ending: &str| find_link(format!("See https://example.org/{link}{ending} now.").as_bytes());
    assert_eq!(found("&answer"), Ok(Some(format!("{link}&answer"))));
    assert_eq!(found("%26answer%3D6."), Ok(Some(format!("{link}&answer=6"))));
    assert!(found("&answer=8").is_err());
}

#[test]
fn an_area_is_joined_by_sides_and_not_by_corners() {
    let mut area = position("4x3x? HH1H H1HH 1HHF").area(0);
    area.sort_unstable();
    assert_eq!(area, [0, 1, 4]);
    assert!(position("1x1x? H").area(1).is_empty());
}
