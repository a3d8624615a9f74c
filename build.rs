//! Lists the files in `locales/`, so that a new language is one file and no code.

use std::{env, fs, io, path::PathBuf};

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=locales");
    println!("cargo::rerun-if-changed=migrations");

    let mut codes = Vec::new();
    for entry in fs::read_dir("locales")? {
        let name = entry?.file_name();
        codes.extend(name.to_str().and_then(|name| name.strip_suffix(".ftl")).map(str::to_owned));
    }
    // English comes first, as the language that the others fall back on.
    codes.sort_by_key(|code| (code != "en", code.clone()));

    let entry =
        |code| format!(r#"("{code}", include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/locales/{code}.ftl")))"#);
    let entries: Vec<String> = codes.iter().map(entry).collect();
    let out = PathBuf::from(env::var_os("OUT_DIR").ok_or(io::ErrorKind::NotFound)?);
    fs::write(out.join("locales.rs"), format!("&[{}]", entries.join(",")))
}
