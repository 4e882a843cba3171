//! Does the work of `wasm-bindgen --target web MODULE --out-dir build`, so that nobody has to
//! install that command in the one version that fits.

use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let module = std::env::args_os().nth(1).ok_or("usage: bindgen MODULE")?;
    let mut bindgen = Bindgen::new();
    bindgen.input_path(module).web(true)?.typescript(true).remove_name_section(true);
    Ok(bindgen.omit_default_module_path(false).generate("build")?)
}
