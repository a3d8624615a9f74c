//! Text as editors, word processors and Windows save it.

use std::io::{self, BufRead};

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

/// Reads UTF-8, UTF-16 or Windows-1252, and gives it LF line ends and plain quotes and spaces.
pub fn decode(bytes: &[u8]) -> String {
    let guess = || if std::str::from_utf8(bytes).is_ok() { UTF_8 } else { WINDOWS_1252 };
    // A byte order mark overrules the guess.
    let (text, _, _) = utf16(bytes).unwrap_or_else(guess).decode(bytes);
    text.replace("\r\n", "\n").chars().filter_map(plain).collect()
}

/// Hands over each decoded line as soon as it has arrived, so that a person or a program can wait for the answer.
pub fn for_each_line(mut input: impl BufRead, mut visit: impl FnMut(&str) -> io::Result<()>) -> io::Result<()> {
    let mut bytes = Vec::new();
    // UTF-16 cannot be cut at every LF byte, and nobody types it.
    if utf16(input.fill_buf()?).is_some() {
        input.read_to_end(&mut bytes)?;
        return decode(&bytes).lines().try_for_each(visit);
    }
    while input.read_until(b'\n', &mut bytes)? > 0 {
        decode(&bytes).lines().try_for_each(&mut visit)?;
        bytes.clear();
    }
    Ok(())
}

/// Without a byte order mark, UTF-16 shows in the zero byte beside each ASCII character.
fn utf16(bytes: &[u8]) -> Option<&'static Encoding> {
    if let Some((marked, _)) = Encoding::for_bom(bytes) {
        return (marked != UTF_8).then_some(marked);
    }
    let zeros_from = |first| bytes.iter().skip(first).step_by(2).filter(|&&byte| byte == 0).count();
    let (even, odd) = (zeros_from(0), zeros_from(1));
    (even.abs_diff(odd) > bytes.len() / 4).then_some(if odd > even { UTF_16LE } else { UTF_16BE })
}

fn plain(character: char) -> Option<char> {
    match character {
        '\r' | '\u{85}' | '\u{2028}' | '\u{2029}' => Some('\n'),
        '‘' | '’' | '‚' | '‛' => Some('\''),
        '“' | '”' | '„' | '‟' => Some('"'),
        // Padding, the DOS end-of-file mark, a soft hyphen, and marks of no width.
        '\0'
        | '\u{1A}'
        | '\u{AD}'
        | '\u{200B}'..='\u{200F}'
        | '\u{202A}'..='\u{202E}'
        | '\u{2060}'..='\u{2069}'
        | '\u{FEFF}' => None,
        _ if character.is_whitespace() && !character.is_ascii() => Some(' '),
        _ => Some(character),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn lines(bytes: &[u8]) -> Vec<String> {
        let mut lines = Vec::new();
        for_each_line(bytes, |line| {
            lines.push(line.to_owned());
            Ok(())
        })
        .unwrap();
        lines
    }

    #[test]
    fn every_encoding_reads_alike() {
        let mut files = vec![b"\nA=\x93caf\xE9\x94\r\nB\xA0\x91c\x92\r".to_vec()];
        for mark in ["", "\u{FEFF}"] {
            let text = format!("{mark}\nA=“café”\r\nB\u{A0}‘c\u{200B}’\r");
            files.push(text.encode_utf16().flat_map(u16::to_le_bytes).collect());
            files.push(text.encode_utf16().flat_map(u16::to_be_bytes).collect());
            files.push(text.into_bytes());
        }
        for file in files {
            assert_eq!(decode(&file), "\nA=\"café\"\nB 'c'\n");
            assert_eq!(lines(&file), ["", "A=\"café\"", "B 'c'"]);
        }
    }

    #[test]
    fn empty_and_cut_off_files_are_read_as_far_as_they_go() {
        assert_eq!(decode(b""), "");
        assert_eq!(decode(b"\xFF\xFEa\0b"), "a\u{FFFD}");
    }
}
