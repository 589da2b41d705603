//! The errors that JavaScript catches.

use crate::error::Coded;
use js_sys::{Error, Object, Reflect};
use std::fmt::Display;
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
    pub fn new(code: &str, message: impl Display, details: &[(&str, usize)]) -> Self {
        // Messages are for programmers. The build of the rules serves only the page, which has words of its own.
        if cfg!(feature = "analysis") {
            Self::with_text(code, &message.to_string(), details)
        } else {
            Self::with_text(code, code, details)
        }
    }

    fn with_text(code: &str, message: &str, details: &[(&str, usize)]) -> Self {
        let (error, numbers) = (Error::new(message), Object::new());
        for &(name, number) in details {
            set(&numbers, name, &number.into());
        }
        set(&error, "code", &code.into());
        set(&error, "details", &numbers);
        Self(error.into())
    }

    pub fn bad_argument(name: &str, expected: impl Display) -> Self {
        Self::new("bad-argument", format_args!("{name} must be {expected}"), &[])
    }
}

fn set(object: &Object, name: &str, value: &JsValue) {
    // A new object refuses no field.
    let _ = Reflect::set(object, &name.into(), value);
}

impl<E: Coded> From<E> for Thrown {
    fn from(error: E) -> Self {
        Self::new(error.code(), &error, &error.details())
    }
}

impl From<Thrown> for JsValue {
    fn from(thrown: Thrown) -> Self {
        thrown.0
    }
}
