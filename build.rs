//! Lists the files in `locales/` and `migrations/`, so that a new language or migration is one file and no code.
//! sqlx's own macro for migrations would compile SQLite and much of sqlx a second time.

use std::{env, fs, io, path::PathBuf};

fn main() -> io::Result<()> {
    embed("locales", ".ftl")?;
    embed("migrations", ".sql")
}

/// Writes `<folder>.rs`: a slice with the name and the text of each file.
fn embed(folder: &str, extension: &str) -> io::Result<()> {
    println!("cargo::rerun-if-changed={folder}");
    let mut names = Vec::new();
    for entry in fs::read_dir(folder)? {
        let name = entry?.file_name();
        names.extend(name.to_str().and_then(|name| name.strip_suffix(extension)).map(str::to_owned));
    }
    // English comes first, as the language that the others fall back on.
    names.sort_by_key(|name| (name != "en", name.clone()));

    let entry = |name| {
        format!(r#"("{name}", include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/{folder}/{name}{extension}")))"#)
    };
    let entries: Vec<String> = names.iter().map(entry).collect();
    let out = PathBuf::from(env::var_os("OUT_DIR").ok_or(io::ErrorKind::NotFound)?);
    fs::write(out.join(format!("{folder}.rs")), format!("&[{}]", entries.join(",")))
}
