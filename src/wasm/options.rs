//! Options and layouts, to and from JavaScript.

use super::answers::Cells;
use super::arguments::{self, field, given};
use super::error::Thrown;
use crate::board::{BoardError, Cell, Layout, Shape, Size};
use crate::deal::{self, Certificate, Fairness, FirstClick as Deal, Grade, Method, fresh_seed};
use js_sys::{Number, Reflect};
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

/// The most mines that a board takes under a first-click rule.
#[wasm_bindgen(js_name = maxMines)]
pub fn max_mines(
    width: &Number,
    height: &Number,
    #[wasm_bindgen(unchecked_optional_param_type = "Deal")] deal: &JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "Shape")] shape: &JsValue,
) -> Result<usize, Thrown> {
    Ok(read_first_click(deal)?.max_mines(arguments::in_shape(arguments::size(width, height)?, shape)?))
}

fn read_first_click(value: &JsValue) -> Result<Deal, Thrown> {
    given(value).map_or(Ok(Deal::default()), |deal| arguments::choice(deal, "deal", &Deal::ALL))
}

fn read_grade(value: &JsValue) -> Result<Grade, Thrown> {
    arguments::choice(value, "grade", &Grade::ALL)
}

/// That of some options, or a fresh one.
pub fn read_seed(options: &JsValue) -> Result<String, Thrown> {
    match given(&field(options, "seed")) {
        Some(seed) => arguments::text(seed, "seed"),
        None => {
            fresh_seed().map_err(|_| Thrown::new("no-entropy", "no source of randomness: pass a seed", &[]))
        }
    }
}

pub fn read_options(object: &JsValue) -> Result<deal::Options, Thrown> {
    if !object.is_object() {
        return Err(Thrown::bad_argument("options", "an object with width, height and mines"));
    }
    let get = |name| field(object, name);
    let seed = read_seed(object)?;
    let size = arguments::shaped_size(object)?;
    let mut options = deal::Options::new(size, arguments::whole(&get("mines"), "mines")?, seed);
    options.first_click = read_first_click(&get("deal"))?;
    options.grade = given(&get("grade")).map(read_grade).transpose()?;
    options.win_by_flags = arguments::switch(&get("winByFlags"), "winByFlags")?;
    options.question_marks = arguments::switch(&get("questionMarks"), "questionMarks")?;
    if let Some(fairness) = given(&get("fairness")) {
        options.fairness = arguments::choice(fairness, "fairness", &Fairness::ALL)?;
    }
    Ok(options)
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Options {
    width: usize,
    height: usize,
    mines: usize,
    #[tsify(optional)]
    shape: Shape,
    #[tsify(optional)]
    deal: Deal,
    #[tsify(optional)]
    seed: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    grade: Option<Grade>,
    #[tsify(optional)]
    win_by_flags: bool,
    #[tsify(optional)]
    question_marks: bool,
    #[tsify(optional)]
    fairness: Fairness,
}

impl Options {
    pub fn of(options: &deal::Options) -> Self {
        Self {
            width: options.size.width(),
            height: options.size.height(),
            mines: options.mines,
            shape: options.size.shape(),
            deal: options.first_click,
            seed: options.seed.clone(),
            grade: options.grade,
            win_by_flags: options.win_by_flags,
            question_marks: options.question_marks,
            fairness: options.fairness,
        }
    }
}

pub fn read_layout(size: Size, cells: &JsValue) -> Result<Layout, Thrown> {
    if arguments::whole(&field(cells, "length"), "").is_ok_and(|count| count > size.cells()) {
        return Err(BoardError::TooManyMines { max: size.cells() - 1 }.into());
    }
    Ok(Layout::new(size, read_cells(size, cells, "cells")?)?)
}

/// Whether each is on the board is left to the caller.
pub fn read_cells(size: Size, cells: &JsValue, name: &str) -> Result<Vec<Cell>, Thrown> {
    let count = arguments::whole(&field(cells, "length"), "").ok().filter(|&count| count <= size.cells());
    let count =
        count.ok_or_else(|| Thrown::bad_argument(name, "an array, no longer than the board has cells"))?;
    let mut read = vec![0; count];
    for (at, cell) in (0..).zip(&mut read) {
        *cell = arguments::whole(&Reflect::get_u32(cells, at).unwrap_or_default(), "each cell")?;
    }
    Ok(read)
}

#[cfg_attr(not(feature = "analysis"), expect(dead_code, reason = "`accept` names its type"))]
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(missing_as_null)]
pub struct Dealt {
    mine_cells: Cells,
    certificate: Option<Certificate>,
}

#[cfg(feature = "analysis")]
impl From<deal::Dealt> for Dealt {
    fn from(dealt: deal::Dealt) -> Self {
        Self { mine_cells: dealt.layout.mine_cells().collect(), certificate: dealt.certificate }
    }
}

pub fn read_dealt(size: Size, object: &JsValue) -> Result<deal::Dealt, Thrown> {
    let certificate = match given(&field(object, "certificate")) {
        None => None,
        Some(certificate) => Some(Certificate {
            method: arguments::choice(&field(certificate, "method"), "method", &Method::ALL)?,
            grade: read_grade(&field(certificate, "grade"))?,
        }),
    };
    Ok(deal::Dealt { layout: read_layout(size, &field(object, "mineCells"))?, certificate })
}
