//! The JavaScript face of the crate. It checks and converts values, and holds no rules.
//!
//! An object that JavaScript gets is a struct that derives `Serialize` and `Tsify`, which writes its TypeScript type.

mod aids;
mod answers;
mod arguments;
#[cfg(feature = "analysis")]
mod coach;
mod error;
mod fair;
mod game;
mod mouse;
mod options;
mod outcome;
#[cfg(feature = "analysis")]
mod pairs;
#[cfg(feature = "pictures")]
mod picture;
#[cfg(feature = "analysis")]
mod position;
#[cfg(feature = "analysis")]
mod progress;
#[cfg(feature = "analysis")]
mod proof;
#[cfg(feature = "analysis")]
mod puzzle;
#[cfg(feature = "wasm-readers")]
mod read_file;
#[cfg(feature = "analysis")]
mod review;
#[cfg(feature = "analysis")]
mod solver;
#[cfg(feature = "analysis")]
mod speed;
mod state;
mod tile;
#[cfg(feature = "analysis")]
mod training;
#[cfg(feature = "analysis")]
mod write_file;

#[cfg(feature = "small-allocator")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();
