//! The JavaScript face of the crate. It checks and converts values, and holds no rules.

mod aids;
#[cfg(feature = "analysis")]
mod coach;
mod fair;
mod fields;
#[cfg(feature = "analysis")]
mod files;
mod game;
mod mouse;
mod options;
mod position;
#[cfg(feature = "analysis")]
mod progress;
#[cfg(feature = "analysis")]
mod puzzle;
#[cfg(feature = "analysis")]
mod review;
#[cfg(feature = "analysis")]
mod solver;
#[cfg(feature = "analysis")]
mod speed;
mod tile;
#[cfg(feature = "analysis")]
mod training;
mod values;

#[wasm_bindgen::prelude::wasm_bindgen(typescript_custom_section)]
const TYPES: &str = include_str!("types.d.ts");

#[cfg(feature = "small-allocator")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();
