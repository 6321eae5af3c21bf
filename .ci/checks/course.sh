#!/usr/bin/env bash
# The built-in course: its derived files are current, it verifies, and plain `cargo test` works in it.
set -euo pipefail

"$GRADER" sync --check
"$GRADER" verify

copy=$(mktemp -d)
trap 'rm -rf "$copy"' EXIT
tar --exclude=target -cf - exercises data | tar -xf - -C "$copy"

# Without its secret test of straights and flushes, poker has a surviving mutant.
mkdir "$copy/solutions"
tar --exclude=target -cf - solutions/poker | tar -xf - -C "$copy"
awk '/^\[\[test\]\]/ { test++ } test != 2' solutions/poker/tests.toml >"$copy/solutions/poker/tests.toml"
status=0
"$GRADER" verify poker --kit "$copy" --lang en >"$copy/log" || status=$?
[[ $status == 1 ]]
grep -m1 'No test catches this change' "$copy/log"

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
other() {
  local others=("solutions/$1/others/"*.rs)
  if [[ -f ${others[0]} ]]; then cat "${others[0]}" && asserts "$1"; else reference "$1"; fi
}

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
