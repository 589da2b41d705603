//! The errors that JavaScript catches.

use super::pairs::Pairs;
use crate::error::Coded;
use js_sys::{Error, Object};
use serde::Serialize;
use serde_wasm_bindgen::Serializer;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

/// What every function here throws. `code` never changes between releases; `details` holds the message's numbers.
#[derive(Serialize, Tsify)]
#[tsify(type = "Error & { code: string; details: Record<string, number> }")]
struct EngineError<'a> {
    code: &'a str,
    details: Pairs<&'a str, usize>,
}

/// A JavaScript `Error` with a `code`. Any of the crate's errors becomes one through `?`.
pub struct Thrown(JsValue);

impl Thrown {
    pub fn new(code: &str, message: &str, details: &[(&str, usize)]) -> Self {
        let fields = EngineError { code, details: Pairs(details.to_vec()) }
            .serialize(&Serializer::json_compatible())
            .unwrap_or_default();
        Self(Object::assign(&Error::new(message), fields.unchecked_ref()).into())
    }

    pub fn bad_argument(name: &str, expected: &str) -> Self {
        Self::new("bad-argument", &format!("{name} must be {expected}"), &[])
    }
}

impl<E: Coded> From<E> for Thrown {
    fn from(error: E) -> Self {
        Self::new(error.code(), &error.to_string(), &error.details())
    }
}

impl From<Thrown> for JsValue {
    fn from(thrown: Thrown) -> Self {
        thrown.0
    }
}
