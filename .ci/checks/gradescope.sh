#!/usr/bin/env bash
# Sets an autograder up as from a Mac, with no binary in the zip: the grader is built from the zip's source.
# That source comes from `cargo package`, so one build shows that both the package and the zip are whole.
set -euo pipefail

AUTOGRADER_DIR=$(mktemp -d)
export AUTOGRADER_DIR
trap 'rm -rf "$AUTOGRADER_DIR"' EXIT

source .ci/quick-build.sh
crate=$AUTOGRADER_DIR/crate
mkdir "$crate"
cargo package --quiet --locked --no-verify --allow-dirty --package grader --target-dir "$AUTOGRADER_DIR/packed"
tar -xf "$AUTOGRADER_DIR"/packed/package/grader-*.crate -C "$crate" --strip-components=1
for licence in LICENSE-MIT LICENSE-APACHE; do cmp "$licence" "$crate/$licence"; done
# `cargo install --locked` takes the package's own lock file.
cargo metadata --locked --format-version 1 --filter-platform "$(rustc --print host-tuple)" \
  --manifest-path "$crate/Cargo.toml" >/dev/null

"$GRADER" gradescope --exercise scrabble --exercise poker=3 --source "$crate" --out "$AUTOGRADER_DIR/autograder.zip"
rm -r "$crate"
mkdir "$AUTOGRADER_DIR"/{submission,results}
cp solutions/poker/others/masques.rs "$AUTOGRADER_DIR/submission/"
ln -s "$quick_target" "$AUTOGRADER_DIR/build"
install -D "$quick_config" "$AUTOGRADER_DIR/.cargo/config.toml"
repository=$PWD
cd "$AUTOGRADER_DIR"
python3 -m zipfile -e autograder.zip source
rm -f source/bin/grader
CARGO_BUILD_JOBS=$(nproc) bash source/setup.sh >setup.log 2>&1 || { cat setup.log; exit 1; }
bash source/run_autograder
python3 -c 'import json; assert json.load(open("results/results.json"))["score"] == 15'

# The package holds the course too, with its secret tests.
bin/grader init course --lang fr >/dev/null
cmp "$repository/exercises/poker/.stubs/a-completer.rs" course/exercises/poker/src/lib.rs
cp "$repository/solutions/poker/src/lib.rs" course/exercises/poker/src/lib.rs
outcome=$(cd course/exercises/poker && "$AUTOGRADER_DIR/bin/grader" check --format json)
grep -q '"scope": "all"' <<<"$outcome"
