//! As much of the wasm-bindgen command as this build has wasm-pack ask for, over the makers' own library. The real
//! command also holds a test runner and a web server, and takes several times as long to compile.

use std::{env, error::Error};
use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<(), Box<dyn Error>> {
    match env::args().skip(1).collect::<Vec<_>>().iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["--version"] => println!("wasm-bindgen {}", env!("CARGO_PKG_VERSION")),
        [wasm, "--out-dir", folder, "--typescript", "--target", "web"] => {
            Bindgen::new()
                .input_path(wasm)
                .web(true)?
                .typescript(true)
                .omit_default_module_path(false)
                .generate(folder)?;
        }
        ref other => return Err(format!("only the real wasm-bindgen takes {other:?}").into()),
    }
    Ok(())
}
