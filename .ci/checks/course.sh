#!/usr/bin/env bash
# The built-in course: its derived files are current, it verifies, and plain `cargo test` works in it.
set -euo pipefail

"$GRADER" sync --check

copy=$(mktemp -d)
trap 'rm -rf "$copy"' EXIT
tar --exclude=target -cf - exercises data | tar -xf - -C "$copy"
in_copy() { cargo "$1" --manifest-path "$copy/exercises/Cargo.toml" "${@:2}"; }
export RUSTFLAGS="-D warnings" CARGO_PROFILE_TEST_DEBUG=false CARGO_TARGET_DIR="$copy/target"

# Fills each exercise with what `$1 NAME` prints.
fill() {
  for folder in solutions/*/; do
    name=$(basename "$folder")
    if [[ $name != target && -d exercises/$name ]]; then "$1" "$name" >"$copy/exercises/$name/src/lib.rs"; fi
  done
}
asserts() { sed -n '/^\/\/ Les tests publics/,$p' "exercises/$1/.stubs/a-completer.rs"; }
skeleton() { cat "exercises/$1/.stubs/a-completer.rs"; }
empty() { cat "exercises/$1/.stubs/vide.rs"; }
reference() { cat "solutions/$1/src/lib.rs" && asserts "$1"; }
other() { cat "$(find "solutions/$1/others" -name '*.rs' | sort | head -1)" && asserts "$1"; }

for stub in skeleton empty; do
  fill "$stub"
  in_copy fmt --all --check
  in_copy check --quiet --all-targets
done

expected=$(cat exercises/*/tests.toml | grep -c '^\[\[test\]\]')
for solution in reference other; do
  fill "$solution"
  in_copy test --quiet --lib >"$copy/log" || { cat "$copy/log" && exit 1; }
  passed=$(awk '/^test result: ok/ { sum += $4 } END { print sum }' "$copy/log")
  echo "cargo test with the $solution solutions: $passed of $expected public tests pass"
  [[ $passed == "$expected" ]]
done
