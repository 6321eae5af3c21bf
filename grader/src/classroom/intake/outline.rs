//! What a file defines, read from its words alone: work that does not compile must be found too.

use std::collections::BTreeSet;

use crate::{digest, sources::MAX_FILES};

#[derive(Debug, Default)]
pub struct Outline {
    /// Its functions, types and traits, methods aside.
    pub defined: BTreeSet<String>,
    /// Those among them that are `pub`.
    pub public: BTreeSet<String>,
    /// The names in `mod NAME;`. A macro that declares modules gives `$`.
    pub modules: BTreeSet<String>,
    /// The last part of each string that ends in `.rs`, for `#[path]` and `include!`.
    pub named_files: BTreeSet<String>,
    pub reexports: bool,
    /// The same for two files that differ only in spaces and comments.
    pub digest: String,
    /// The same even after rustfmt, which adds and removes commas.
    pub loose_digest: String,
}

impl Outline {
    pub fn of(code: &str) -> Self {
        let tokens = tokens(code);
        let mut outline = Self {
            digest: digest::of(&tokens),
            loose_digest: digest::of(&tokens.iter().filter(|token| **token != ",").collect::<Vec<_>>()),
            ..Self::default()
        };
        // For each open brace, whether it is a module's. With one missing, depth means nothing.
        let mut open: Vec<bool> = Vec::new();
        let count = |brace| tokens.iter().filter(|token| **token == brace).count();
        let balanced = count("{") == count("}");
        for (at, token) in tokens.iter().enumerate() {
            let before = |by: usize| at.checked_sub(by).map_or("", |at| tokens[at]);
            let after = |by: usize| tokens.get(at + by).copied().unwrap_or_default();
            match *token {
                "{" => open.push(before(2) == "mod" && open.last() != Some(&false)),
                "}" => open.truncate(open.len().saturating_sub(1)),
                "fn" | "struct" | "enum" | "trait" if !balanced || open.last() != Some(&false) => {
                    outline.defined.insert(after(1).to_owned());
                    if before(1) == "pub" || (before(1) == "const" && before(2) == "pub") {
                        outline.public.insert(after(1).to_owned());
                    }
                }
                "mod" if (after(2) == ";" || after(1) == "$") && outline.modules.len() < MAX_FILES => {
                    outline.modules.insert(after(1).to_owned());
                }
                "use" => outline.reexports |= before(1) == "pub",
                "include" => outline.reexports |= after(1) == "!",
                string if string.ends_with(".rs\"") && outline.named_files.len() < MAX_FILES => {
                    outline.named_files.extend(string.rsplit(['"', '/']).nth(1).map(String::from));
                }
                _ => {}
            }
        }
        outline
    }
}

/// Words, literals and single marks, without comments. Any text has some.
fn tokens(mut code: &str) -> Vec<&str> {
    let mut tokens = Vec::new();
    loop {
        code = code.trim_start();
        let Some(first) = code.chars().next() else { return tokens };
        let word = code.find(|c: char| !c.is_alphanumeric() && c != '_').unwrap_or(code.len());
        let is_prefix = matches!(&code[..word], "r" | "br" | "cr");
        let hashes = code[word..].bytes().take_while(|byte| is_prefix && *byte == b'#').count();
        let is_raw = is_prefix && code[word + hashes..].starts_with('"');
        let end = match first {
            '/' if code.starts_with("//") => code.find('\n').unwrap_or(code.len()),
            '/' if code.starts_with("/*") => comment_end(code),
            '"' => quote_end(code, b'"'),
            '\'' if code[1..].starts_with('\\') || code.chars().nth(2) == Some('\'') => {
                quote_end(code, b'\'')
            }
            _ if is_raw => {
                let (start, closing) = (word + hashes + 1, format!("\"{}", "#".repeat(hashes)));
                code[start..].find(&closing).map_or(code.len(), |at| start + at + closing.len())
            }
            'r' if word == 1 && hashes == 1 => {
                code = &code[2..];
                continue;
            }
            _ => word.max(first.len_utf8()),
        };
        let (token, rest) = code.split_at(end);
        if !token.starts_with("//") && !token.starts_with("/*") {
            tokens.push(token);
        }
        code = rest;
    }
}

fn comment_end(code: &str) -> usize {
    let (mut depth, mut at) = (0, 0);
    while let Some(pair) = code.as_bytes().get(at..at + 2) {
        let change = i32::from(pair == b"/*") - i32::from(pair == b"*/");
        (depth, at) = (depth + change, at + if change == 0 { 1 } else { 2 });
        if depth == 0 {
            return at;
        }
    }
    code.len()
}

fn quote_end(code: &str, quote: u8) -> usize {
    let mut escaped = true;
    let closes = |byte: u8| {
        let closes = byte == quote && !escaped;
        escaped = byte == b'\\' && !escaped;
        closes
    };
    code.bytes().position(closes).map_or(code.len(), |at| at + 1)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    #[test]
    fn only_real_items_count() {
        let code = r##"// fn a
            /* fn b /* */ fn c */ const S: &str = "fn d \" fn e"; const R: &str = r#"fn f " fn g"#;
            fn h<'a>(c: char) -> bool { c == '"' || c == '\'' || c == '{' }
            pub struct I; impl I { pub fn j() {} } mod k { pub const fn l() {} } mod r#type;"##;
        let outline = Outline::of(code);
        assert_eq!(Vec::from_iter(&outline.defined), ["I", "h", "l"]);
        assert_eq!(Vec::from_iter(&outline.public), ["I", "l"]);
        assert_eq!(Vec::from_iter(&outline.modules), ["type"]);
        assert!(Outline::of("fn a() { pub fn b() {}").public.contains("b"));
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: prop::test_runner::RngSeed::Fixed(1), ..Default::default() })]
        #[test]
        fn any_text_is_cut_into_tokens_that_it_holds(code in "[rb#\"'\\\\/*é{} \n]{0,24}") {
            prop_assert!(tokens(&code).iter().all(|token| !token.is_empty() && code.contains(token)));
        }
    }
}
