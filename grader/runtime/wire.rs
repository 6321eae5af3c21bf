//! The format of both directions: a sequence of texts, each after its length.
//!
//! A request is the library's path, the entry's number, the number of cases, then their arguments.
//! The answer starts with `READY`. Each case adds its kind, how far standard output and standard
//! error have got, the value or the panic's message, and the panic's place.

pub const READY: &str = "ready";
pub const VALUE: &str = "value";
pub const PANIC: &str = "panic";

pub fn put(bytes: &mut Vec<u8>, text: &str) {
    bytes.extend_from_slice(&(text.len() as u32).to_le_bytes());
    bytes.extend_from_slice(text.as_bytes());
}

pub fn take<'a>(bytes: &mut &'a [u8]) -> Option<&'a str> {
    let (length, rest) = bytes.split_first_chunk()?;
    let (text, rest) = rest.split_at_checked(u32::from_le_bytes(*length) as usize)?;
    *bytes = rest;
    std::str::from_utf8(text).ok()
}
