//! Plain objects, to and from JavaScript.

use js_sys::Reflect;
use std::cell::RefCell;
use wasm_bindgen::prelude::*;

/// A prime, well above the number of names that one answer has.
const NAMES_KEPT: usize = 509;

thread_local! {
    /// By address. Making a JavaScript string of a name takes several times as long as setting its field.
    static NAMES: RefCell<Vec<(&'static str, JsValue)>> = const { RefCell::new(Vec::new()) };
}

fn with_name<T>(name: &'static str, read: impl FnOnce(&JsValue) -> T) -> T {
    NAMES.with_borrow_mut(|names| read(find_or_add(names, name)))
}

fn find_or_add<'a>(names: &'a mut Vec<(&'static str, JsValue)>, name: &'static str) -> &'a JsValue {
    names.resize_with(NAMES_KEPT, || ("", JsValue::NULL));
    let kept = &mut names[name.as_ptr().addr() % NAMES_KEPT];
    if !std::ptr::eq(kept.0, name) {
        *kept = (name, name.into());
    }
    &kept.1
}

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = Object)]
    type Plain;

    #[wasm_bindgen(constructor, js_class = Object)]
    fn new() -> Plain;

    #[wasm_bindgen(method, indexing_setter)]
    fn set(this: &Plain, name: &JsValue, value: &JsValue);
}

/// A plain object under construction.
pub struct Fields(Plain);

impl Fields {
    pub fn new() -> Self {
        Self(Plain::new())
    }

    pub fn of_error(message: &str) -> Self {
        Self(js_sys::Error::new(message).unchecked_into())
    }

    pub fn with(self, name: &'static str, value: impl Into<JsValue>) -> Self {
        self.set(name, value.into())
    }

    pub fn count(self, name: &'static str, number: usize) -> Self {
        self.with(name, number as f64)
    }

    /// One of a few words, such as a status.
    pub fn word(self, name: &'static str, word: &'static str) -> Self {
        self.set(name, with_name(word, JsValue::clone))
    }

    /// Sets `null` for `None`.
    pub fn nullable(self, name: &'static str, value: Option<impl Into<JsValue>>) -> Self {
        self.set(name, value.map_or(JsValue::NULL, Into::into))
    }

    fn set(self, name: &'static str, value: JsValue) -> Self {
        with_name(name, |name| self.0.set(name, &value));
        self
    }
}

impl From<Fields> for JsValue {
    fn from(fields: Fields) -> Self {
        fields.0.into()
    }
}

/// A field of an object; `undefined` if there is no such field, or no object.
pub fn field(object: &JsValue, name: &'static str) -> JsValue {
    // The name is taken out first, since a getter may call the engine in its turn.
    Reflect::get(object, &with_name(name, JsValue::clone)).unwrap_or(JsValue::UNDEFINED)
}
