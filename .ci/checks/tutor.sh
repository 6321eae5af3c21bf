# Fails if the tutor names fewer than 95% of wrong blanks, or ever blames a right one.
cargo bench --locked --bench tutor
