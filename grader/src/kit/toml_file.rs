//! Versioned TOML files, with errors that give file, line and column.

use serde::{Deserialize, Serialize, de::DeserializeOwned};

use crate::{
    error::{Error, Result},
    text,
};

const CURRENT_VERSION: i64 = 1;

/// The `version` field of a stored format. Only a version that this release reads deserializes.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "i64", into = "i64")]
pub struct Version;

impl TryFrom<i64> for Version {
    type Error = String;

    fn try_from(found: i64) -> std::result::Result<Self, String> {
        match found {
            CURRENT_VERSION => Ok(Self),
            ..CURRENT_VERSION => Err(t!("version-invalid", current = CURRENT_VERSION)),
            _ => Err(t!("version-too-new", found = found, current = CURRENT_VERSION)),
        }
    }
}

impl From<Version> for i64 {
    fn from(_: Version) -> Self {
        CURRENT_VERSION
    }
}

/// Parses `text`, which messages call `name`.
pub fn parse<T: DeserializeOwned>(name: &str, text: &str) -> Result<T> {
    #[derive(Deserialize)]
    struct Header {
        #[serde(rename = "version")]
        _version: Option<Version>,
    }
    toml::from_str(text).map_err(|error| {
        let offset = |error: &toml::de::Error| error.span().map_or(0, |span| span.start);
        if let Err(error) = text.parse::<toml::Table>() {
            let at = offset(&error);
            let message = match text.as_bytes().get(at.saturating_sub(1)..at + 2) {
                Some([b'0'..=b'9', b',', b'0'..=b'9']) => t!("toml-decimal-comma"),
                _ => t!("toml-syntax", detail = error.message()),
            };
            return error_at(name, text, at, &message);
        }
        // A later version explains any unknown key, so it is reported first.
        let error = toml::from_str::<Header>(text).err().unwrap_or(error);
        error_at(name, text, offset(&error), &translate(error.message()))
    })
}

pub fn error_at(name: &str, text: &str, offset: usize, message: &str) -> Error {
    let (line, column) = text::position(text, offset);
    let quoted = text::clip(text.lines().nth(line - 1).unwrap_or_default().trim(), 76);
    Error::Input(format!("{name}:{line}:{column}: {message}\n  {quoted}").trim_end().to_owned())
}

/// Rewords the messages of `serde`, which exist only in English.
fn translate(message: &str) -> String {
    let (head, expected) = message.split_once(", expected ").unwrap_or((message, ""));
    let expected = expected.trim_start_matches("one of ").replace("` or `", "`, `");
    if let Some(key) = head.strip_prefix("unknown field ") {
        t!("toml-unknown-key", key = key, expected = expected)
    } else if let Some(found) = head.strip_prefix("unknown variant ") {
        t!("toml-unknown-choice", found = found, expected = expected)
    } else if let Some(key) = head.strip_prefix("missing field ") {
        t!("toml-missing-key", key = key)
    } else if let Some((_, found)) =
        head.strip_prefix("invalid ").and_then(|rest| rest.split_once([':', ' ']))
    {
        let is_integer = ["i64", "u64", "u32", "usize"].contains(&expected.as_str());
        let expected = if is_integer { t!("toml-whole-number") } else { expected };
        t!("toml-wrong-type", found = found.trim(), expected = expected)
    } else {
        message.to_owned()
    }
}
