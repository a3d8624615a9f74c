//! Text as editors and word processors save it: UTF-8, or UTF-16 with a byte order mark.

use std::io::{self, BufRead};

use anyhow::{Result, ensure};

/// Hands over each line as soon as it has arrived, so that a person or a program can wait for the answer. Bytes that
/// are not text become U+FFFD, which does no harm in a comment; see [`require_text`].
pub fn for_each_line(mut input: impl BufRead, mut visit: impl FnMut(&str) -> io::Result<()>) -> io::Result<()> {
    let (mut decoder, mut text) = (encoding_rs::UTF_8.new_decoder(), String::new());
    loop {
        let (bytes, old_length) = (input.fill_buf()?, text.len());
        let is_last = bytes.is_empty();
        text.reserve(decoder.max_utf8_buffer_length(bytes.len()).ok_or(io::ErrorKind::OutOfMemory)?);
        let (_, read, _) = decoder.decode_to_string(bytes, &mut text, is_last);
        input.consume(read);
        if is_last {
            return plain(&text).lines().try_for_each(visit);
        }
        if let Some(last_end) = text[old_length..].rfind('\n') {
            plain(text.drain(..=old_length + last_end).as_str()).lines().try_for_each(&mut visit)?;
        }
    }
}

/// Fails for part of a line that was saved in another encoding. Zero bytes are what UTF-16 with no mark turns into.
pub fn require_text(part: &str) -> Result<()> {
    ensure!(!part.contains([char::REPLACEMENT_CHARACTER, '\0']), "this is not valid text; save the file as UTF-8");
    Ok(())
}

/// Gives text LF line ends and plain quotes and spaces, and drops any zero bytes that pad its end.
pub fn plain(text: &str) -> String {
    text.trim_end_matches('\0').replace("\r\n", "\n").chars().filter_map(plain_character).collect()
}

fn plain_character(character: char) -> Option<char> {
    match character {
        '\r' | '\u{85}' | '\u{2028}' | '\u{2029}' => Some('\n'),
        '‘' | '’' | '‚' | '‛' => Some('\''),
        '“' | '”' | '„' | '‟' => Some('"'),
        // The DOS end-of-file mark, a soft hyphen, and marks of no width.
        '\u{1A}'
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

    #[test]
    fn utf8_and_marked_utf16_read_alike_in_pieces_of_any_size() {
        let text = "\u{FEFF}\nA=“café”\r\nB\u{A0}‘c\u{200B}’\r\0";
        let utf16 = |bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect::<Vec<_>>();
        for file in [utf16(u16::to_le_bytes), utf16(u16::to_be_bytes), text.into(), text[3..].into()] {
            for size in [1, 3, 100] {
                let mut lines = Vec::new();
                for_each_line(io::BufReader::with_capacity(size, &file[..]), |line| {
                    lines.push(line.to_owned());
                    Ok(())
                })
                .unwrap();
                assert_eq!(lines, ["", "A=\"café\"", "B 'c'"]);
            }
        }
    }
}
