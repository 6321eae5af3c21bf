# The misbehaving submissions that are too slow for `cargo test`.
cargo test --locked --test e2e -- --ignored isolation::
"$GRADER" doctor
