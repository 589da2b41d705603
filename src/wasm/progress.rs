use super::arguments::given;
use super::error::Thrown;
use js_sys::Function;
use wasm_bindgen::prelude::*;

/// Runs `work` with a reporter that calls `on_progress`, if that was given. What the listener throws is passed
/// on at the end, since an exception must not cross Rust's frames.
pub fn reporting<T>(
    on_progress: &JsValue,
    work: impl FnOnce(&mut dyn FnMut(f64)) -> Result<T, Thrown>,
) -> Result<T, JsValue> {
    let not_callable = || Thrown::bad_argument("onProgress", "a function");
    let listener =
        given(on_progress).map(|value| value.dyn_ref::<Function>().ok_or_else(not_callable)).transpose()?;
    let mut heard = Ok(());
    let result = work(&mut |fraction| {
        if let (Some(listener), Ok(())) = (listener, &heard) {
            heard = listener.call1(&JsValue::UNDEFINED, &fraction.into()).map(drop);
        }
    });
    heard?;
    Ok(result?)
}
