//! The bytes of version 1, which `docs/formats.md` lays out. Players hold such saves, so no number here may change.

use super::numbers::{Reader, Writer};
use crate::board::{Layout, Shape, Size};
use crate::deal::{Certificate, Dealt, FirstClick, Grade, Method, Options};
use crate::game::{Action, Annotation, Click, Game};

/// Four for each cell of the largest board. A move takes two bytes in a save, but 32 in memory.
const MAX_MOVES: usize = 4_000_000;

const ANY_GRADE: usize = 0;

const WIN_BY_FLAGS: usize = 1;
const QUESTION_MARKS: usize = 2;

const UNDEALT: usize = 0;
const ORDINARY: usize = 1;
const CERTIFIED: usize = 2;

const ACTION_BITS: usize = 3;

fn first_click_code(first_click: FirstClick) -> usize {
    match first_click {
        FirstClick::Random => 0,
        FirstClick::Safe => 1,
        FirstClick::Opening => 2,
        FirstClick::NoGuess => 3,
    }
}

fn grade_code(grade: Grade) -> usize {
    match grade {
        Grade::Easy => 0,
        Grade::Medium => 1,
        Grade::Hard => 2,
    }
}

fn method_code(method: Method) -> usize {
    match method {
        Method::Uniform => 0,
        Method::Repair => 1,
    }
}

fn action_code(action: Action) -> usize {
    match action {
        Action::Reveal => 0,
        Action::Flag => 1,
        Action::Unflag => 2,
        Action::Chord => 3,
        Action::SwitchQuestionMarks => 4,
    }
}

/// The one of `all` that has this code.
pub fn decode<T: Copy>(code: usize, all: &[T], code_of: impl Fn(T) -> usize) -> Option<T> {
    all.iter().copied().find(|&value| code_of(value) == code)
}

pub fn write(game: &Game) -> Vec<u8> {
    let mut out = Writer(Vec::new());
    write_options(&mut out, game.options());
    write_dealt(&mut out, game.dealt.as_ref());
    write_moves(&mut out, game, 0, &|_, click| click);
    out.0
}

pub fn write_dealt(out: &mut Writer, dealt: Option<&Dealt>) {
    let Some(Dealt { layout, certificate }) = dealt else { return out.numbers(&[UNDEALT]) };
    match *certificate {
        None => out.numbers(&[ORDINARY]),
        Some(Certificate { method, grade }) => {
            out.numbers(&[CERTIFIED, method_code(method), grade_code(grade)])
        }
    }
    out.0.extend(layout.bitmap());
}

/// Those from the index `from` on. `pack` may add to the number that holds a move's click.
pub fn write_moves(out: &mut Writer, game: &Game, from: usize, pack: &dyn Fn(Annotation, usize) -> usize) {
    let mut last_ms = game.moves().get(from.wrapping_sub(1)).map_or(0, |made| made.ms);
    for (made, &annotation) in game.moves().iter().zip(game.annotations()).skip(from) {
        let place = made.click.cell.map_or(0, |cell| cell + 1);
        out.numbers(&[pack(annotation, place << ACTION_BITS | action_code(made.click.action))]);
        out.long(made.ms - std::mem::replace(&mut last_ms, made.ms));
    }
}

pub fn write_options(out: &mut Writer, options: &Options) {
    let bit = |is_set: bool, bit: usize| if is_set { bit } else { 0 };
    out.numbers(&[
        options.size.width(),
        options.size.height(),
        options.mines,
        first_click_code(options.first_click),
        options.grade.map_or(ANY_GRADE, |grade| 1 + grade_code(grade)),
        bit(options.win_by_flags, WIN_BY_FLAGS) | bit(options.question_marks, QUESTION_MARKS),
        options.seed.len(),
    ]);
    out.0.extend(options.seed.bytes());
}

pub fn read(bytes: &[u8]) -> Option<Game> {
    let mut reader = Reader(bytes);
    let mut game = start(read_options(&mut reader, Shape::Square)?, &mut reader)?;
    while !reader.0.is_empty() {
        let (click, ms) = read_move(&game, reader.number()?, &mut reader)?;
        game.record(click, ms, Annotation::default());
    }
    Some(game)
}

/// A game without moves, with the layout that comes next.
pub fn start(options: Options, reader: &mut Reader) -> Option<Game> {
    let mut game = Game::new(options).ok()?;
    let stage = reader.number()?;
    if stage != UNDEALT {
        game.accept(read_dealt(reader, stage, game.size())?).ok()?;
    }
    Some(game)
}

/// The click in `packed`, and the time that comes next, if `game` could go on with them.
pub fn read_move(game: &Game, packed: usize, reader: &mut Reader) -> Option<(Click, u64)> {
    let action = decode(packed % (1 << ACTION_BITS), &Action::ALL, action_code)?;
    let place = (packed >> ACTION_BITS).checked_sub(1);
    let click = Click { action, cell: place.map(|cell| game.size().check(cell)).transpose().ok()? };
    // No game that was really played goes on after its end, or opens a cell without a layout.
    if game.status().is_over() || game.deals_at(click).is_some() || game.moves().len() == MAX_MOVES {
        return None;
    }
    Some((click, game.last_ms().checked_add(reader.long()?)?))
}

pub fn read_options(reader: &mut Reader, shape: Shape) -> Option<Options> {
    let size = Size::new(reader.number()?, reader.number()?).ok()?.with_shape(shape).ok()?;
    let mut options = Options::new(size, reader.number()?, "");
    options.first_click = decode(reader.number()?, &FirstClick::ALL, first_click_code)?;
    options.grade = match reader.number()? {
        ANY_GRADE => None,
        code => Some(decode(code - 1, &Grade::ALL, grade_code)?),
    };
    let switches = reader.number().filter(|switches| switches & !(WIN_BY_FLAGS | QUESTION_MARKS) == 0)?;
    options.win_by_flags = switches & WIN_BY_FLAGS != 0;
    options.question_marks = switches & QUESTION_MARKS != 0;
    let seed_length = reader.number()?;
    options.seed = std::str::from_utf8(reader.bytes(seed_length)?).ok()?.to_owned();
    Some(options)
}

fn read_dealt(reader: &mut Reader, stage: usize, size: Size) -> Option<Dealt> {
    let certificate = match stage {
        ORDINARY => None,
        CERTIFIED => Some(Certificate {
            method: decode(reader.number()?, &Method::ALL, method_code)?,
            grade: decode(reader.number()?, &Grade::ALL, grade_code)?,
        }),
        _ => return None,
    };
    let layout = Layout::from_bitmap(size, reader.bytes(size.cells().div_ceil(8))?).ok()?;
    Some(Dealt { layout, certificate })
}
