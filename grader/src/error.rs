//! The one error type. Its message is for the user: translated, with the cause and the fix.

use std::{fmt, io, path::Path};

pub type Result<T> = std::result::Result<T, Error>;

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Error {
    /// Bad usage, kit or input: the user can mend it.
    Input(String),
    /// The grader's own failure, which must never become a mark.
    Internal(String),
    /// The caller asked to stop.
    Cancelled,
}

impl Error {
    /// For `map_err`, on a file that the user provides.
    pub fn reading(path: &Path) -> impl FnOnce(io::Error) -> Self {
        move |cause| Self::Input(t!("cannot-read", path = path, cause = cause.to_string()))
    }

    /// For `map_err`, on a file that the grader writes.
    pub fn writing(path: &Path) -> impl FnOnce(io::Error) -> Self {
        move |cause| Self::Internal(t!("cannot-write", path = path, cause = cause.to_string()))
    }

    /// For failures of the system that no user action explains.
    pub fn system(cause: impl fmt::Display) -> Self {
        Self::Internal(t!("system-failure", cause = cause.to_string()))
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Input(message) | Self::Internal(message) => f.write_str(message),
            Self::Cancelled => f.write_str(&t!("cancelled")),
        }
    }
}
