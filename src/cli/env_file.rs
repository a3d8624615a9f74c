//! `.env` as people really save it. An error names the line and never quotes it, since it may hold a token.

use anyhow::{Result, bail};

use super::saved_text;

#[derive(Debug, PartialEq, Eq)]
pub struct Assignment {
    pub line: usize,
    pub name: String,
    pub value: String,
}

pub fn parse(bytes: &[u8]) -> Result<Vec<Assignment>> {
    let (mut clean, mut lines) = (String::new(), Vec::new());
    for (line, number) in saved_text::decode(bytes).lines().map(str::trim).zip(1..) {
        if line.is_empty() || line.starts_with('#') {
            continue;
        }
        // One line at a time, so that a quote left open cannot swallow the next.
        match tidy(line).filter(|line| dotenvy::from_read_iter(line.as_bytes()).all(|item| item.is_ok())) {
            Some(line) => clean.extend([&line, "\n"]),
            None => bail!(
                ".env, line {number}: expected NAME=value, with any quotes closed, or a comment that begins with #"
            ),
        }
        lines.push(number);
    }
    // Then all together, so that a value can use an earlier one.
    let assignment = |(item, line): (dotenvy::Result<(String, String)>, usize)| match item {
        Ok((name, value)) => Ok(Assignment { line, name, value }),
        Err(_) => bail!(".env, line {line}: it cannot be read"),
    };
    dotenvy::from_read_iter(clean.as_bytes()).zip(lines).map(assignment).collect()
}

/// Quotes what dotenvy would misread: the spaces and backslashes of a path, or a lone apostrophe.
fn tidy(line: &str) -> Option<String> {
    let (name, value) = line.split_once('=')?;
    let name = match name.split_whitespace().collect::<Vec<_>>()[..] {
        [name] => name,
        [prefix, name] if ["export", "set"].iter().any(|word| word.eq_ignore_ascii_case(prefix)) => name,
        _ => return None,
    };
    let is_comment = |rest: &str| rest.is_empty() || rest.starts_with('#');
    let value = match value.trim().chars().next() {
        Some('\'') => value.trim().to_owned(),
        Some('"') => {
            let (inside, after) = value.trim()[1..].split_once('"')?;
            is_comment(after.trim()).then(|| double_quoted(inside))?
        }
        _ if is_comment(value.trim()) => String::new(),
        _ => double_quoted(value.replace('\t', " ").split(" #").next()?.trim()),
    };
    let is_name = name.chars().all(|c| c.is_ascii_alphanumeric() || c == '_' || c == '.');
    is_name.then(|| format!("{}={value}", name.to_ascii_uppercase()))
}

fn double_quoted(value: &str) -> String {
    format!("\"{}\"", value.replace('\\', "\\\\").replace('"', "\\\""))
}

#[cfg(test)]
mod tests {
    use proptest::{prelude::*, test_runner::RngSeed};

    use super::*;

    fn value(text: &str) -> String {
        let last = parse(text.as_bytes()).unwrap().pop().unwrap();
        assert_eq!(last.name, "NAME", "{text}");
        last.value
    }

    #[test]
    fn untidy_lines_read_like_clean_ones() {
        for text in [
            "\u{FEFF}NAME=1:a\r\n",
            "# it's mine\rexport NAME = 1:a \r",
            "set name=\"1:a\" # from BotFather",
            "\tNAME\u{A0}=\u{A0}“1:a”\u{200B}",
            "NAME=‘1:a’",
            "NAME=1:a\t# don't share",
            "ID=1\nNAME=${ID}:a",
        ] {
            assert_eq!(value(text), "1:a", "{text:?}");
        }
        assert_eq!(value("NAME= # none yet"), "");
    }

    #[test]
    fn a_windows_path_keeps_its_backslashes_and_spaces() {
        for quote in ["", "\""] {
            assert_eq!(value(&format!(r"NAME={quote}C:\new\Ann's bot\games.db{quote}")), r"C:\new\Ann's bot\games.db");
        }
    }

    #[test]
    fn an_error_names_its_line_and_keeps_it_secret() {
        for bad in ["123:secret", "NAME: secret", "NAME=\"secret", "NAME='secret", "MY NAME=secret", "NAME=\"a\"secret"]
        {
            let error = parse(format!("# settings\n\n{bad}\nOTHER=\"x\"").as_bytes()).unwrap_err().to_string();
            assert!(error.starts_with(".env, line 3:") && !error.contains("secret"), "{bad}: {error}");
        }
    }

    proptest! {
        #![proptest_config(ProptestConfig { cases: 2000, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

        #[test]
        fn any_file_is_read_or_blamed_by_line(text in "((A|export|é|#)? ?=?[ab'\"\\\\${}# é=\t]{0,8}\r?\n){0,4}") {
            match parse(text.as_bytes()) {
                Ok(read) => prop_assert!(read.iter().all(|found| text.lines().nth(found.line - 1).unwrap().contains('='))),
                Err(error) => prop_assert!(error.to_string().starts_with(".env, line ")),
            }
        }
    }
}
