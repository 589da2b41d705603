//! Checks the values that JavaScript hands in, each by its name. They arrive as `JsValue`, because wasm-bindgen's own
//! narrowing would turn NaN into 0 and trap on a string that is none.

use super::error::Thrown;
use crate::board::{Cell, Shape, Size};
use crate::game::Game;
use crate::names::variant_name;
use js_sys::Reflect;
use serde::Serialize;
use std::fmt;
use wasm_bindgen::prelude::*;

/// A field of an object; `undefined` if there is no such field, or no object.
pub fn field(object: &JsValue, name: &str) -> JsValue {
    Reflect::get(object, &name.into()).unwrap_or_default()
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

/// A whole number that no range check follows.
#[cfg(feature = "analysis")]
pub fn not_negative(value: &JsValue, name: &str) -> Result<usize, Thrown> {
    if value.as_f64().is_some_and(|number| number < 0.0) {
        return Err(Thrown::bad_argument(name, "0 or more"));
    }
    whole(value, name)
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
pub fn choice<T: Copy + Serialize>(value: &JsValue, name: &str, choices: &[T]) -> Result<T, Thrown> {
    let names: Vec<&str> = choices.iter().map(variant_name).collect();
    place_among(value, name, &names).map(|at| choices[at])
}

/// Apart from [`choice`], so that the wasm holds it once and not for each enum.
fn place_among(value: &JsValue, name: &str, names: &[&str]) -> Result<usize, Thrown> {
    let value = value.as_string().unwrap_or_default();
    let found = names.iter().position(|&known| known == value);
    found.ok_or_else(|| Thrown::bad_argument(name, OneOf(names)))
}

struct OneOf<'a>(&'a [&'a str]);

impl fmt::Display for OneOf<'_> {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "one of: {}", self.0.join(", "))
    }
}

pub fn size(width: &JsValue, height: &JsValue) -> Result<Size, Thrown> {
    Ok(Size::new(whole(width, "width")?, whole(height, "height")?)?)
}

/// The same columns and rows in the shape of this name, or as they are when it is left out.
pub fn in_shape(size: Size, shape: &JsValue) -> Result<Size, Thrown> {
    given(shape).map_or(Ok(size), |shape| Ok(size.with_shape(choice(shape, "shape", &Shape::ALL)?)?))
}

/// The `width`, `height` and optional `shape` of an object.
pub fn shaped_size(object: &JsValue) -> Result<Size, Thrown> {
    in_shape(size(&field(object, "width"), &field(object, "height"))?, &field(object, "shape"))
}

pub fn cell_at(size: Size, x: &JsValue, y: &JsValue) -> Result<Cell, Thrown> {
    Ok(size.cell(whole(x, "x")?, whole(y, "y")?)?)
}

pub fn cell(size: Size, index: &JsValue) -> Result<Cell, Thrown> {
    Ok(size.check(whole(index, "cell")?)?)
}

/// A cell's index, or `None` when left out.
pub fn optional_cell(size: Size, index: &JsValue) -> Result<Option<Cell>, Thrown> {
    given(index).map(|index| cell(size, index)).transpose()
}

pub fn saved(value: &JsValue) -> Result<Game, Thrown> {
    Ok(Game::load(&text(value, "saved")?)?)
}

/// A saved game, for a function that knows only squares.
#[cfg(feature = "analysis")]
pub fn saved_square(value: &JsValue) -> Result<Game, Thrown> {
    let game = saved(value)?;
    game.size().square_only()?;
    Ok(game)
}

#[cfg(feature = "analysis")]
pub fn position(value: &JsValue) -> Result<crate::board::Position, Thrown> {
    Ok(text(value, "position")?.parse()?)
}

#[cfg(feature = "analysis")]
pub fn bytes(bytes: &JsValue) -> Result<Vec<u8>, Thrown> {
    use crate::formats::{FileError, MAX_FILE_SIZE};
    let bytes: &js_sys::Uint8Array =
        bytes.dyn_ref().ok_or_else(|| Thrown::bad_argument("bytes", "a Uint8Array"))?;
    // Before the copy, since wasm memory never shrinks.
    if whole(&field(bytes, "length"), "length")? > MAX_FILE_SIZE {
        return Err(FileError::TooLarge.into());
    }
    Ok(bytes.to_vec())
}
