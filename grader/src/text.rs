//! Text as people save and type it: decoding, comparing names, and making it safe to show.

use unicode_normalization::{UnicodeNormalization, char::is_combining_mark};

/// Reads UTF-8, UTF-16 or Windows-1252, and gives text with no BOM and LF line ends.
pub fn decode(bytes: &[u8]) -> String {
    use encoding_rs::{UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};
    let guess = match bytes {
        [1..=255, 0, _, 0, ..] => UTF_16LE,
        [0, 1..=255, 0, ..] => UTF_16BE,
        _ if str::from_utf8(bytes).is_ok() => UTF_8,
        _ => WINDOWS_1252,
    };
    // A BOM overrides the guess.
    let (text, ..) = guess.decode(bytes);
    let text = text.trim_start_matches('\u{feff}');
    if text.contains('\n') { text.replace("\r\n", "\n") } else { text.replace('\r', "\n") }
}

/// Lower case, no accents, words joined by `-`: `Trié d'abord` gives `trie-d-abord`.
pub fn slug(text: &str) -> String {
    let plain: String = text.nfkd().filter(|c| !is_combining_mark(*c)).flat_map(char::to_lowercase).collect();
    let words = plain.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
    words.collect::<Vec<_>>().join("-")
}

/// Escapes what could drive a terminal or reorder a line. Line breaks and tabs stay.
pub fn printable(text: &str) -> String {
    let mut safe = String::with_capacity(text.len());
    for c in text.chars() {
        let reorders = matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
        if reorders || (c.is_control() && c != '\n' && c != '\t') {
            safe.extend(c.escape_default());
        } else {
            safe.push(c);
        }
    }
    safe
}

/// At most `max_chars` characters, the last being `…` if some were cut.
pub fn clip(text: &str, max_chars: usize) -> String {
    if text.chars().nth(max_chars).is_none() {
        return text.to_owned();
    }
    text.chars().take(max_chars.saturating_sub(1)).chain(['…']).collect()
}

/// The line and column of a byte offset, from 1.
pub fn position(text: &str, offset: usize) -> (usize, usize) {
    let before = text.get(..offset).unwrap_or(text);
    let line_start = before.rfind('\n').map_or(0, |at| at + 1);
    (before.matches('\n').count() + 1, before[line_start..].chars().count() + 1)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_usual_encoding_gives_the_same_text() {
        let utf16 = |bytes: fn(u16) -> [u8; 2], text: &str| text.encode_utf16().flat_map(bytes).collect();
        let saved: [Vec<u8>; 7] = [
            "café\nb\n".into(),
            "\u{feff}café\r\nb\r\n".into(),
            "café\rb\r".into(),
            b"caf\xe9\r\nb\r\n".into(),
            utf16(u16::to_le_bytes, "\u{feff}café\r\nb\r\n"),
            utf16(u16::to_le_bytes, "café\nb\n"),
            utf16(u16::to_be_bytes, "café\nb\n"),
        ];
        for bytes in saved {
            assert_eq!(decode(&bytes), "café\nb\n");
        }
    }

    #[test]
    fn slugs_forgive_case_accents_and_separators() {
        assert_eq!(slug(" Trié_d'Abord "), "trie-d-abord");
    }

    #[test]
    fn control_sequences_are_escaped() {
        assert_eq!(printable("\x1b[2J\r\u{9b}é\u{202e}\n"), "\\u{1b}[2J\\r\\u{9b}é\\u{202e}\n");
    }
}
