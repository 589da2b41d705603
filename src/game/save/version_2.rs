//! The bytes of version 2, which adds fair rules, puzzles and aids to version 1. `docs/formats.md` lays them out.

use super::numbers::{Reader, Writer};
use super::version_1::{decode, read_move, read_options, start, write_dealt, write_moves, write_options};
use crate::board::{Cell, Shape};
use crate::deal::Fairness;
use crate::game::redraws::{MOST_CELLS, Redraw, Redraws};
use crate::game::{Aid, Annotation, Game, Ruling};
use crate::puzzle::{Puzzle, Tier};

/// The hash does not cover the version. No save of version 1 starts so, and neither can pass for the other.
const LEAD: u8 = 0;

/// In place of a code of fairness.
const PUZZLE: usize = 3;
const NO_TIER: usize = 0;

const PLAIN: usize = 0;
const AUTOMATIC: usize = 4;
const ANNOTATION_BITS: usize = 3;

fn fairness_code(fairness: Fairness) -> usize {
    match fairness {
        Fairness::Off => 0,
        Fairness::Forgiving => 1,
        Fairness::Strict => 2,
    }
}

fn ruling_code(ruling: Ruling) -> usize {
    match ruling {
        Ruling::Spared => 1,
        Ruling::Punished => 2,
        Ruling::Unjudged => 3,
        Ruling::Unproven => 5,
    }
}

fn aid_code(aid: Aid) -> usize {
    match aid {
        Aid::FlagAround => 0,
        Aid::Autopilot => 1,
    }
}

pub fn is_needed(game: &Game) -> bool {
    game.options().fairness != Fairness::Off || game.puzzle().is_some() || !game.aids.is_empty()
}

pub fn write(game: &Game) -> Vec<u8> {
    write_game(Writer(vec![LEAD]), game)
}

/// Adds all that follows the lead.
pub fn write_game(mut out: Writer, game: &Game) -> Vec<u8> {
    out.numbers(&[game.puzzle().map_or(fairness_code(game.options().fairness), |_| PUZZLE)]);
    write_options(&mut out, game.options());
    let mut first = game.dealt.clone();
    if let Some(dealt) = &mut first {
        game.redraws.take_back(&mut dealt.layout, 0);
    }
    write_dealt(&mut out, first.as_ref());
    if let Some(puzzle) = game.puzzle() {
        out.numbers(&[puzzle.tier().map_or(NO_TIER, Tier::number)]);
        write_cells(&mut out, puzzle.opened());
    }
    out.numbers(&[game.redraws.0.len()]);
    for Redraw { index, cells } in &game.redraws.0 {
        out.numbers(&[*index]);
        write_cells(&mut out, cells);
    }
    out.numbers(&[game.aids.len()]);
    for &(aid, since) in &game.aids {
        out.numbers(&[aid_code(aid), since]);
    }
    write_moves(&mut out, game, 0, &pack);
    out.0
}

pub fn pack(Annotation { ruling, is_automatic }: Annotation, click: usize) -> usize {
    click << ANNOTATION_BITS | if is_automatic { AUTOMATIC } else { ruling.map_or(PLAIN, ruling_code) }
}

/// They are in ascending order.
fn write_cells(out: &mut Writer, cells: &[Cell]) {
    out.numbers(&[cells.len()]);
    let mut next = 0;
    for &cell in cells {
        out.numbers(&[cell - std::mem::replace(&mut next, cell + 1)]);
    }
}

pub fn read(bytes: &[u8]) -> Option<Game> {
    read_game(Reader(bytes.strip_prefix(&[LEAD])?), Shape::Square).filter(is_needed)
}

/// Reads all that follows the lead.
pub fn read_game(mut reader: Reader, shape: Shape) -> Option<Game> {
    let mut game = read_start(&mut reader, shape)?;
    let mut redraws = read_redraws(&mut reader, game.size().cells())?.0.into_iter().peekable();
    let mut aids = read_aids(&mut reader)?.into_iter().peekable();
    loop {
        let index = game.moves().len();
        while let Some((aid, _)) = aids.next_if(|&(_, since)| since == index) {
            game.note_aid(aid);
        }
        if game.aids.is_empty() && game.annotations().last().is_some_and(|last| last.is_automatic) {
            return None;
        }
        if reader.0.is_empty() {
            return (redraws.next().is_none() && aids.next().is_none()).then_some(game);
        }
        let packed = reader.number()?;
        let (click, ms) = read_move(&game, packed >> ANNOTATION_BITS, &mut reader)?;
        let annotation = match packed % (1 << ANNOTATION_BITS) {
            PLAIN => Annotation::default(),
            AUTOMATIC => Annotation { ruling: None, is_automatic: true },
            code => Annotation { ruling: Some(decode(code, Ruling::ALL, ruling_code)?), is_automatic: false },
        };
        let moved =
            redraws.next_if(|redraw| redraw.index == index).map(|redraw| redraw.cells).unwrap_or_default();
        if !game.allows(click, annotation.ruling, &moved, game.layout()) {
            return None;
        }
        game.move_mines(moved);
        game.record(click, ms, annotation);
    }
}

fn read_start(reader: &mut Reader, shape: Shape) -> Option<Game> {
    let (rules, options) = (reader.number()?, read_options(reader, shape)?);
    if rules != PUZZLE {
        return start(options.with_fairness(decode(rules, &Fairness::ALL, fairness_code)?), reader);
    }
    let plain = start(options, reader)?;
    let tier = match reader.number()? {
        NO_TIER => None,
        number => Some(Tier::new(number)?),
    };
    let opened = read_cells(reader, plain.size().cells())?;
    let game = Game::from_puzzle(Puzzle::new(plain.layout()?.clone(), opened, tier).ok()?);
    (game.options() == plain.options() && plain.certificate().is_none()).then_some(game)
}

fn read_cells(reader: &mut Reader, board_cells: usize) -> Option<Vec<Cell>> {
    let mut cells: Vec<Cell> = Vec::new();
    for _ in 0..reader.number()? {
        let next = cells.last().map_or(0, |last| last + 1);
        cells.push(next.checked_add(reader.number()?).filter(|&cell| cell < board_cells)?);
    }
    Some(cells)
}

fn read_redraws(reader: &mut Reader, board_cells: usize) -> Option<Redraws> {
    let (mut redraws, mut room) = (Vec::new(), MOST_CELLS);
    for _ in 0..reader.number()? {
        let (index, cells) =
            (reader.number()?, read_cells(reader, board_cells).filter(|cells| !cells.is_empty())?);
        room = room.checked_sub(cells.len())?;
        redraws.push(Redraw { index, cells });
    }
    Some(Redraws(redraws))
}

fn read_aids(reader: &mut Reader) -> Option<Vec<(Aid, usize)>> {
    let mut aids = Vec::new();
    for _ in 0..reader.number().filter(|&count| count <= Aid::ALL.len())? {
        aids.push((decode(reader.number()?, Aid::ALL, aid_code)?, reader.number()?));
    }
    Some(aids)
}
