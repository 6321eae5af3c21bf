# Fails if the tutor names fewer than 95% of wrong blanks, or ever blames a right one.
# The benchmark only drives the grader, so it is built as the tests are, with the crates that they have compiled.
GRADER_UNDER_TEST=$GRADER cargo bench --locked --profile test --bench tutor
