/// Exige que `appel` panique, autrement que sur un trou.
#[track_caller]
pub fn doit_paniquer<T>(appel: impl FnOnce() -> T) {
    let Err(cause) = std::panic::catch_unwind(std::panic::AssertUnwindSafe(appel)) else {
        panic!("cet appel devait paniquer");
    };
    let message = match cause.downcast_ref::<String>() {
        Some(message) => message.as_str(),
        None => cause.downcast_ref::<&str>().copied().unwrap_or_default(),
    };
    let inacheve = message.starts_with("not yet implemented") || message.starts_with("not implemented");
    assert!(!inacheve, "{}", message);
}
