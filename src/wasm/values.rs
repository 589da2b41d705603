//! Checked conversions at the boundary. Arguments arrive as `JsValue`, because wasm-bindgen's own narrowing
//! would turn NaN into 0 and trap on a string that is none.

use super::fields::Fields;
use crate::board::{Cell, Size};
use crate::error::Coded;
use wasm_bindgen::prelude::*;

/// The build of the rules alone serves the page, which has its own words for each code.
const HAS_MESSAGES: bool = cfg!(feature = "analysis");

/// A JavaScript `Error` with a `code`. Any of the crate's errors becomes one through `?`.
pub struct Thrown(JsValue);

impl Thrown {
    pub fn new(code: &str, message: &str, details: &[(&'static str, usize)]) -> Self {
        let numbers =
            details.iter().fold(Fields::new(), |fields, &(name, number)| fields.count(name, number));
        Self(Fields::of_error(message).with("code", code).with("details", numbers).into())
    }

    pub fn bad_argument(name: &str, expected: &str) -> Self {
        let message = if HAS_MESSAGES { &[name, " must be ", expected].concat() } else { name };
        Self::new("bad-argument", message, &[])
    }
}

impl<E: Coded> From<E> for Thrown {
    fn from(error: E) -> Self {
        let message = if HAS_MESSAGES { &error.to_string() } else { error.code() };
        Self::new(error.code(), message, &error.details())
    }
}

impl From<Thrown> for JsValue {
    fn from(thrown: Thrown) -> Self {
        thrown.0
    }
}

/// A copy, since a view into wasm memory dies when that grows.
pub fn cell_array(cells: impl IntoIterator<Item = Cell>) -> js_sys::Uint32Array {
    cells.into_iter().map(|cell| cell as u32).collect::<Vec<_>>().as_slice().into()
}

/// `None` for `undefined` and `null`.
pub fn given(value: &JsValue) -> Option<&JsValue> {
    Some(value).filter(|value| !value.is_undefined() && !value.is_null())
}

/// A whole number. One that is negative or huge becomes `usize::MAX`, which every range check then refuses
/// with its own message.
pub fn whole(value: &JsValue, name: &str) -> Result<usize, Thrown> {
    let number = value.as_f64().filter(|number| number.fract() == 0.0);
    let number = number.ok_or_else(|| Thrown::bad_argument(name, "a whole number"))?;
    Ok(if number < 0.0 { usize::MAX } else { number as usize })
}

pub fn text(value: &JsValue, name: &str) -> Result<String, Thrown> {
    value.as_string().ok_or_else(|| Thrown::bad_argument(name, "a string"))
}

/// A boolean that is false when left out.
pub fn switch(value: &JsValue, name: &str) -> Result<bool, Thrown> {
    given(value)
        .map_or(Some(false), JsValue::as_bool)
        .ok_or_else(|| Thrown::bad_argument(name, "true or false"))
}

/// The one of `choices` that is called `value`.
pub fn choice<T: Copy>(
    value: &JsValue,
    name: &str,
    choices: &[T],
    name_of: fn(T) -> &'static str,
) -> Result<T, Thrown> {
    let names: Vec<&str> = choices.iter().map(|&choice| name_of(choice)).collect();
    Ok(choices[find_name(value, name, &names)?])
}

fn find_name(value: &JsValue, name: &str, names: &[&str]) -> Result<usize, Thrown> {
    let value = value.as_string().unwrap_or_default();
    let found = names.iter().position(|&known| known == value);
    found.ok_or_else(|| {
        let expected = if HAS_MESSAGES { ["one of: ", &names.join(", ")].concat() } else { String::new() };
        Thrown::bad_argument(name, &expected)
    })
}

pub fn size(width: &JsValue, height: &JsValue) -> Result<Size, Thrown> {
    Ok(Size::new(whole(width, "width")?, whole(height, "height")?)?)
}

pub fn cell_at(size: Size, x: &JsValue, y: &JsValue) -> Result<Cell, Thrown> {
    Ok(size.cell(whole(x, "x")?, whole(y, "y")?)?)
}

pub fn cell(size: Size, index: &JsValue) -> Result<Cell, Thrown> {
    Ok(size.check(whole(index, "cell")?)?)
}

pub fn neighbours(size: Size, index: &JsValue) -> Result<js_sys::Uint32Array, Thrown> {
    Ok(cell_array(size.neighbours(cell(size, index)?)))
}

/// A cell's index, or `None` when left out.
pub fn optional_cell(size: Size, index: &JsValue) -> Result<Option<Cell>, Thrown> {
    given(index).map(|index| cell(size, index)).transpose()
}

#[cfg(feature = "analysis")]
pub fn position(value: &JsValue) -> Result<crate::board::Position, Thrown> {
    Ok(text(value, "position")?.parse()?)
}
