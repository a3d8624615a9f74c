//! `.env` as people really save it. An error names the line and never quotes it, since it may hold a token.

use anyhow::{Context, Result, bail};

use crate::cli::saved_text;

#[derive(Debug, PartialEq, Eq)]
pub struct Assignment {
    pub line: usize,
    pub name: String,
    /// `None` if it has a `$` before a name that is not set. That is an error only for a setting which is used.
    pub value: Option<String>,
}

/// `environment` gives the variables that a value may use, beside those of earlier lines.
pub fn parse(bytes: &[u8], environment: &impl Fn(&str) -> Option<String>) -> Result<Vec<Assignment>> {
    let (mut lines, mut assignments) = (Vec::new(), Vec::<Assignment>::new());
    saved_text::for_each_line(bytes, |line| {
        lines.push(line.trim().to_owned());
        Ok(())
    })?;
    for (text, line) in lines.iter().zip(1..).filter(|(text, _)| !text.is_empty() && !text.starts_with('#')) {
        let (name, value, is_literal) = read_line(text).with_context(|| format!(".env, line {line}"))?;
        let earlier = |name: &str| assignments.iter().rfind(|each| each.name.eq_ignore_ascii_case(name))?.value.clone();
        let value =
            if is_literal { Some(value) } else { expand(&value, |name| environment(name).or_else(|| earlier(name))) };
        assignments.push(Assignment { line, name, value });
    }
    Ok(assignments)
}

/// The name, the value, and whether the value was in single quotes. dotenvy is given one line at a time, so that a
/// quote left open cannot swallow the next.
fn read_line(text: &str) -> Result<(String, String, bool)> {
    let Some((line, Some(Ok((name, value))))) = quoted(text).map(|line| {
        let read = dotenvy::from_read_iter(line.as_bytes()).next();
        (line, read)
    }) else {
        saved_text::require_text(text.split(" #").next().unwrap_or(text))?;
        bail!("expected NAME=value, with any quotes closed, or a comment that begins with #");
    };
    saved_text::require_text(&value)?;
    let is_literal = line[name.len()..].starts_with("='");
    Ok((name, value, is_literal))
}

/// Quotes what dotenvy would misread: the spaces and backslashes of a path, a lone apostrophe, and `$`.
fn quoted(line: &str) -> Option<String> {
    let (name, value) = line.split_once('=')?;
    let name = match name.split_whitespace().collect::<Vec<_>>()[..] {
        [name] => name,
        [prefix, name] if ["export", "set"].iter().any(|word| word.eq_ignore_ascii_case(prefix)) => name,
        _ => return None,
    };
    let is_comment = |rest: &str| rest.is_empty() || rest.starts_with('#');
    let escaped = |text: &str| format!("\"{}\"", text.replace('\\', "\\\\").replace('"', "\\\"").replace('$', "\\$"));
    let value = match value.trim().chars().next() {
        Some('\'') => value.trim().to_owned(),
        Some('"') => {
            let (inside, after) = value.trim()[1..].split_once('"')?;
            is_comment(after.trim()).then(|| escaped(inside))?
        }
        _ if is_comment(value.trim()) => String::new(),
        _ => escaped(value.replace('\t', " ").split(" #").next()?.trim()),
    };
    let is_name = name.chars().all(|c| c.is_ascii_alphanumeric() || c == '_' || c == '.');
    is_name.then(|| format!("{}={value}", name.to_ascii_uppercase()))
}

/// Replaces each `$NAME` and `${NAME}`. dotenvy would end a name at `_`, and replace one that is not set with nothing.
fn expand(value: &str, variable: impl Fn(&str) -> Option<String>) -> Option<String> {
    let mut parts = value.split('$');
    let mut expanded = parts.next()?.to_owned();
    for part in parts {
        let (name, rest) = match part.strip_prefix('{') {
            Some(braced) => braced.split_once('}')?,
            None => part.split_at(part.find(|c: char| !c.is_alphanumeric() && c != '_').unwrap_or(part.len())),
        };
        expanded.extend([if name.is_empty() { "$".to_owned() } else { variable(name)? }, rest.to_owned()]);
    }
    Some(expanded)
}

#[cfg(test)]
mod tests {
    use proptest::{prelude::*, test_runner::RngSeed};

    use super::*;

    fn parse(bytes: &[u8]) -> Result<Vec<Assignment>> {
        super::parse(bytes, &|name| (name == "CLUB_NAME").then(|| "knights".to_owned()))
    }

    fn value(text: &str) -> String {
        let last = parse(text.as_bytes()).unwrap().pop().unwrap();
        assert_eq!(last.name, "NAME", "{text}");
        last.value.unwrap_or_else(|| "refused".to_owned())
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
    fn a_whole_name_is_replaced_and_one_that_is_not_set_is_refused() {
        for (text, read) in [
            ("NAME=$CLUB_NAME.db", "knights.db"),
            ("dir=/srv\nNAME=\"$dir/${CLUB_NAME}_1\"", "/srv/knights_1"),
            ("NAME='club$night.db'", "club$night.db"),
            ("NAME=5$", "5$"),
            ("NAME=club$night.db", "refused"),
            ("NAME=${CLUB}.db", "refused"),
            ("DIR=$NOWHERE/a\nNAME=$DIR/b", "refused"),
        ] {
            assert_eq!(value(text), read, "{text}");
        }
    }

    #[test]
    fn a_value_in_another_encoding_is_refused_by_line_and_a_comment_is_not() {
        assert_eq!(parse(b"# caf\xE9\nA=1 # \x93x\x94\nB='2' #\xFF").unwrap().len(), 2);
        for bad in [&b"NAME=caf\xE9.db"[..], b"NAME=\x93a\x94", b"NAME\xA0=a", b"N\0A\0=\0a\0"] {
            let error = parse(&[b"# \xE9\n", bad].concat()).unwrap_err();
            assert_eq!(format!("{error:#}"), ".env, line 2: this is not valid text; save the file as UTF-8");
        }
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
            let error = parse(format!("# settings\n\n{bad}\nOTHER=\"x\"").as_bytes()).unwrap_err();
            let error = format!("{error:#}");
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
