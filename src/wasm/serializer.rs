//! Turns what derives `Serialize` into plain JavaScript values. `serde-wasm-bindgen` does the same, but its hash table
//! of names and its messages add 3 kB to the page's first download.

use js_sys::{Array, Object};
use serde::Serialize;
use serde::ser::{self, Impossible};
use std::cell::{Cell, RefCell};
use std::{fmt, ptr};
use wasm_bindgen::prelude::*;

/// Structs and maps become objects, lists and tuples arrays, variants their names, and `None` null.
pub struct Serializer;

/// The value has a whole number past 2⁵³, or a variant with fields.
#[derive(Debug)]
pub struct Unfit;

type Result<T = JsValue> = std::result::Result<T, Unfit>;

thread_local! {
    /// `serde` has no way to pass a JavaScript value, so [`as_it_is`] leaves it here and serialises a unit in its place.
    static READY: Cell<Option<JsValue>> = const { Cell::new(None) };
    static NAMES: RefCell<Vec<(&'static str, JsValue)>> = const { RefCell::new(Vec::new()) };
}

/// For `serialize_with`, on a field that is a JavaScript value already.
pub fn as_it_is<S: ser::Serializer>(value: &JsValue, serializer: S) -> std::result::Result<S::Ok, S::Error> {
    READY.set(Some(value.clone()));
    serializer.serialize_unit()
}

/// The name of a field or a variant. They are cached, since making a string takes five times as long as setting a field.
fn name_of(name: &'static str) -> JsValue {
    NAMES.with_borrow_mut(|names| {
        if let Some((_, known)) = names.iter().find(|&&(known, _)| ptr::eq(known, name)) {
            return known.clone();
        }
        let made = JsValue::from(name);
        names.push((name, made.clone()));
        made
    })
}

#[wasm_bindgen]
extern "C" {
    /// An object whose fields can be set.
    pub type Record;

    #[wasm_bindgen(method, indexing_setter)]
    pub fn set(this: &Record, key: JsValue, value: JsValue);
}

macro_rules! as_numbers {
    ($($method:ident: $type:ty),*) => {
        $(fn $method(self, number: $type) -> Result { Ok(f64::from(number).into()) })*
    };
}

impl ser::Serializer for Serializer {
    type Ok = JsValue;
    type Error = Unfit;
    type SerializeSeq = Items;
    type SerializeTuple = Items;
    type SerializeMap = Fields;
    type SerializeStruct = Fields;
    type SerializeTupleStruct = Impossible<JsValue, Unfit>;
    type SerializeTupleVariant = Impossible<JsValue, Unfit>;
    type SerializeStructVariant = Impossible<JsValue, Unfit>;

    as_numbers!(serialize_i8: i8, serialize_i16: i16, serialize_i32: i32, serialize_f32: f32);
    as_numbers!(serialize_u8: u8, serialize_u16: u16, serialize_u32: u32, serialize_f64: f64);

    fn serialize_i64(self, number: i64) -> Result {
        if number.unsigned_abs() >> f64::MANTISSA_DIGITS == 0 {
            Ok((number as f64).into())
        } else {
            Err(Unfit)
        }
    }

    fn serialize_u64(self, number: u64) -> Result {
        self.serialize_i64(number.try_into().map_err(|_| Unfit)?)
    }

    fn serialize_bool(self, value: bool) -> Result {
        Ok(value.into())
    }

    fn serialize_char(self, value: char) -> Result {
        Ok(value.to_string().into())
    }

    fn serialize_str(self, text: &str) -> Result {
        Ok(text.into())
    }

    fn serialize_bytes(self, bytes: &[u8]) -> Result {
        self.collect_seq(bytes)
    }

    fn serialize_none(self) -> Result {
        Ok(JsValue::NULL)
    }

    fn serialize_some<T: ?Sized + Serialize>(self, value: &T) -> Result {
        value.serialize(self)
    }

    fn serialize_unit(self) -> Result {
        Ok(READY.take().unwrap_or(JsValue::NULL))
    }

    fn serialize_unit_struct(self, _: &str) -> Result {
        Ok(JsValue::NULL)
    }

    fn serialize_unit_variant(self, _: &str, _: u32, variant: &'static str) -> Result {
        Ok(name_of(variant))
    }

    fn serialize_newtype_struct<T: ?Sized + Serialize>(self, _: &str, value: &T) -> Result {
        value.serialize(self)
    }

    fn serialize_seq(self, _: Option<usize>) -> Result<Items> {
        Ok(Items(Array::new()))
    }

    fn serialize_tuple(self, _: usize) -> Result<Items> {
        self.serialize_seq(None)
    }

    fn serialize_map(self, _: Option<usize>) -> Result<Fields> {
        Ok(Fields { object: Object::new().unchecked_into(), key: JsValue::UNDEFINED })
    }

    fn serialize_struct(self, _: &str, _: usize) -> Result<Fields> {
        self.serialize_map(None)
    }

    fn serialize_newtype_variant<T: ?Sized + Serialize>(self, _: &str, _: u32, _: &str, _: &T) -> Result {
        Err(Unfit)
    }

    fn serialize_tuple_struct(self, _: &str, _: usize) -> Result<Impossible<JsValue, Unfit>> {
        Err(Unfit)
    }

    fn serialize_tuple_variant(
        self,
        _: &str,
        _: u32,
        _: &str,
        _: usize,
    ) -> Result<Impossible<JsValue, Unfit>> {
        Err(Unfit)
    }

    fn serialize_struct_variant(
        self,
        _: &str,
        _: u32,
        _: &str,
        _: usize,
    ) -> Result<Impossible<JsValue, Unfit>> {
        Err(Unfit)
    }
}

pub struct Items(Array);

impl ser::SerializeSeq for Items {
    type Ok = JsValue;
    type Error = Unfit;

    fn serialize_element<T: ?Sized + Serialize>(&mut self, item: &T) -> Result<()> {
        self.0.push(&item.serialize(Serializer)?);
        Ok(())
    }

    fn end(self) -> Result {
        Ok(self.0.into())
    }
}

impl ser::SerializeTuple for Items {
    type Ok = JsValue;
    type Error = Unfit;

    fn serialize_element<T: ?Sized + Serialize>(&mut self, item: &T) -> Result<()> {
        ser::SerializeSeq::serialize_element(self, item)
    }

    fn end(self) -> Result {
        Ok(self.0.into())
    }
}

pub struct Fields {
    object: Record,
    /// In a map, that of the value to come.
    key: JsValue,
}

impl ser::SerializeStruct for Fields {
    type Ok = JsValue;
    type Error = Unfit;

    fn serialize_field<T: ?Sized + Serialize>(&mut self, name: &'static str, value: &T) -> Result<()> {
        self.object.set(name_of(name), value.serialize(Serializer)?);
        Ok(())
    }

    fn end(self) -> Result {
        Ok(self.object.into())
    }
}

impl ser::SerializeMap for Fields {
    type Ok = JsValue;
    type Error = Unfit;

    fn serialize_key<T: ?Sized + Serialize>(&mut self, key: &T) -> Result<()> {
        self.key = key.serialize(Serializer)?;
        Ok(())
    }

    fn serialize_value<T: ?Sized + Serialize>(&mut self, value: &T) -> Result<()> {
        self.object.set(self.key.clone(), value.serialize(Serializer)?);
        Ok(())
    }

    fn end(self) -> Result {
        Ok(self.object.into())
    }
}

impl fmt::Display for Unfit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("the value has no form in JavaScript")
    }
}

impl std::error::Error for Unfit {}

impl ser::Error for Unfit {
    fn custom<T: fmt::Display>(_: T) -> Self {
        Self
    }
}
