//! Records panics instead of printing them.

use std::{
    backtrace::Backtrace,
    sync::{Mutex, PoisonError},
};

#[derive(Default)]
pub struct Panic {
    pub message: String,
    /// `file:line:column`, or a whole backtrace when the grader asks for one.
    pub place: String,
}

/// The first of a case: when a thread panics, the panic of the `join().unwrap()` says less.
static FIRST: Mutex<Option<Panic>> = Mutex::new(None);

pub fn record(with_backtrace: bool) {
    std::panic::set_hook(Box::new(move |panic| {
        let payload = panic.payload();
        let message =
            payload.downcast_ref::<&str>().copied().or(payload.downcast_ref::<String>().map(String::as_str));
        let place = match panic.location() {
            Some(location) if !with_backtrace => location.to_string(),
            _ => Backtrace::force_capture().to_string(),
        };
        let mut first = FIRST.lock().unwrap_or_else(PoisonError::into_inner);
        first.get_or_insert(Panic { message: message.unwrap_or_default().to_owned(), place });
    }));
}

pub fn take() -> Option<Panic> {
    FIRST.lock().unwrap_or_else(PoisonError::into_inner).take()
}
