//! Options and layouts, to and from JavaScript.

use super::fields::{Fields, field};
use super::values::{self, Thrown, given};
use crate::board::{BoardError, Cell, Layout, Size};
use crate::deal::{Certificate, Dealt, Fairness, FirstClick, Grade, Method, Options, fresh_seed};
use js_sys::{Number, Reflect};
use wasm_bindgen::prelude::*;

/// The most mines that a board takes under a first-click rule.
#[wasm_bindgen(js_name = maxMines)]
pub fn max_mines(
    width: &Number,
    height: &Number,
    #[wasm_bindgen(unchecked_optional_param_type = "Deal")] deal: &JsValue,
) -> Result<usize, Thrown> {
    Ok(read_first_click(deal)?.max_mines(values::size(width, height)?))
}

fn read_first_click(value: &JsValue) -> Result<FirstClick, Thrown> {
    given(value).map_or(Ok(FirstClick::default()), |deal| {
        values::choice(deal, "deal", &FirstClick::ALL, first_click_name)
    })
}

fn read_grade(value: &JsValue) -> Result<Grade, Thrown> {
    values::choice(value, "grade", &Grade::ALL, grade_name)
}

/// That of some options, or a fresh one.
pub fn read_seed(options: &JsValue) -> Result<String, Thrown> {
    match given(&field(options, "seed")) {
        Some(seed) => values::text(seed, "seed"),
        None => {
            fresh_seed().map_err(|_| Thrown::new("no-entropy", "no source of randomness: pass a seed", &[]))
        }
    }
}

pub fn read_options(object: &JsValue) -> Result<Options, Thrown> {
    if !object.is_object() {
        return Err(Thrown::bad_argument("options", "an object with width, height and mines"));
    }
    let get = |name| field(object, name);
    let seed = read_seed(object)?;
    let size = values::size(&get("width"), &get("height"))?;
    let mut options = Options::new(size, values::whole(&get("mines"), "mines")?, seed);
    options.first_click = read_first_click(&get("deal"))?;
    options.grade = given(&get("grade")).map(read_grade).transpose()?;
    options.win_by_flags = values::switch(&get("winByFlags"), "winByFlags")?;
    options.question_marks = values::switch(&get("questionMarks"), "questionMarks")?;
    if let Some(fairness) = given(&get("fairness")) {
        options.fairness = values::choice(fairness, "fairness", &Fairness::ALL, fairness_name)?;
    }
    Ok(options)
}

pub fn write_options(options: &Options) -> Fields {
    Fields::new()
        .count("width", options.size.width())
        .count("height", options.size.height())
        .count("mines", options.mines)
        .word("deal", first_click_name(options.first_click))
        .with("seed", options.seed.as_str())
        .with("grade", options.grade.map(grade_name))
        .with("winByFlags", options.win_by_flags)
        .with("questionMarks", options.question_marks)
        .word("fairness", fairness_name(options.fairness))
}

pub fn read_layout(size: Size, cells: &JsValue) -> Result<Layout, Thrown> {
    if values::whole(&field(cells, "length"), "").is_ok_and(|count| count > size.cells()) {
        return Err(BoardError::TooManyMines { max: size.cells() - 1 }.into());
    }
    Ok(Layout::new(size, read_cells(size, cells, "cells")?)?)
}

/// Whether each is on the board is left to the caller.
pub fn read_cells(size: Size, cells: &JsValue, name: &str) -> Result<Vec<Cell>, Thrown> {
    let count = values::whole(&field(cells, "length"), "").ok().filter(|&count| count <= size.cells());
    let count =
        count.ok_or_else(|| Thrown::bad_argument(name, "an array, no longer than the board has cells"))?;
    let cell = |at| values::whole(&Reflect::get_u32(cells, at).unwrap_or(JsValue::UNDEFINED), "each cell");
    (0..count as u32).map(cell).collect()
}

pub fn read_dealt(size: Size, object: &JsValue) -> Result<Dealt, Thrown> {
    let certificate = match given(&field(object, "certificate")) {
        None => None,
        Some(certificate) => Some(Certificate {
            method: values::choice(&field(certificate, "method"), "method", &Method::ALL, method_name)?,
            grade: read_grade(&field(certificate, "grade"))?,
        }),
    };
    Ok(Dealt { layout: read_layout(size, &field(object, "mineCells"))?, certificate })
}

pub fn write_certificate(Certificate { method, grade }: Certificate) -> Fields {
    Fields::new().with("method", method_name(method)).with("grade", grade_name(grade))
}

fn first_click_name(first_click: FirstClick) -> &'static str {
    match first_click {
        FirstClick::Random => "random",
        FirstClick::Safe => "safe",
        FirstClick::Opening => "opening",
        FirstClick::NoGuess => "no-guess",
    }
}

fn fairness_name(fairness: Fairness) -> &'static str {
    match fairness {
        Fairness::Off => "off",
        Fairness::Forgiving => "forgiving",
        Fairness::Strict => "strict",
    }
}

fn grade_name(grade: Grade) -> &'static str {
    match grade {
        Grade::Easy => "easy",
        Grade::Medium => "medium",
        Grade::Hard => "hard",
    }
}

fn method_name(method: Method) -> &'static str {
    match method {
        Method::Uniform => "uniform",
        Method::Repair => "repair",
    }
}
