//! The errors that JavaScript catches.

use super::serializer::Record;
use crate::error::Coded;
use js_sys::{Error, Object};
use tsify::Tsify;
use wasm_bindgen::prelude::*;

/// What every function here throws. `code` never changes between releases; `details` holds the message's numbers.
#[expect(dead_code, reason = "only TypeScript uses it")]
#[derive(Tsify)]
#[tsify(type = "Error & { code: string; details: Record<string, number> }")]
struct EngineError;

/// A JavaScript `Error` with a `code`. Any of the crate's errors becomes one through `?`.
pub struct Thrown(JsValue);

impl Thrown {
    pub fn new(code: &str, message: &str, details: &[(&str, usize)]) -> Self {
        let (error, numbers): (Record, Record) =
            (Error::new(message).unchecked_into(), Object::new().unchecked_into());
        for &(name, number) in details {
            numbers.set(name.into(), number.into());
        }
        error.set("code".into(), code.into());
        error.set("details".into(), numbers.into());
        Self(error.into())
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
