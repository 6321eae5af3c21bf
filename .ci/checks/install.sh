#!/usr/bin/env bash
# The built-in course is current, and an install from git gives a grader that works far from the sources.
# gradescope.sh builds the crate's package.
set -euo pipefail

"$GRADER" bundle --check

far=$(mktemp -d)
trap 'rm -rf "$far"' EXIT
source .ci/quick-build.sh
export CARGO_TARGET_DIR=$quick_target
export GRADER_CACHE_DIR="$far/cache"
export LC_ALL=C

# A checkout in which a student has been working.
mkdir "$far/checkout"
tar --exclude=target --exclude=.git --exclude=.grader -cf - . | tar -xf - -C "$far/checkout"
cp solutions/poker/src/lib.rs "$far/checkout/exercises/poker/src/lib.rs"
git -C "$far/checkout" init --quiet
git -C "$far/checkout" add --all
git -C "$far/checkout" -c user.name=ci -c user.email=ci@example.invalid commit --quiet --message work
"$GRADER" --kit "$far/checkout" bundle --check

cargo install --quiet --locked --config "$quick_config" --root "$far/git" --git "file://$far/checkout" grader
rm -rf "$far/checkout"

installed="$far/git/bin/grader" workspace="$far/my course"
"$installed" init "$workspace" >/dev/null
cmp exercises/poker/.stubs/a-completer.rs "$workspace/exercises/poker/src/lib.rs"
cp solutions/poker/src/lib.rs "$workspace/exercises/poker/src/lib.rs"
outcome=$(cd "$workspace/exercises/poker" && "$installed" check --format json)
grep -q '"scope": "all"' <<<"$outcome"
echo "installed from git: poker passes its secret tests"

# The whole course, in English: cargo, which rust-analyzer asks, accepts it. minimum-rust.sh grades its references.
"$GRADER" init "$far/learner" --lang en >/dev/null
# A stub with a repair, or a comment for a blank, need not compile.
mapfile -t unfinished < <(grep -rl '/\* blank [0-9]' "$far"/learner/exercises/*/src | sed 's|.*/exercises/\([^/]*\)/.*|--exclude=\1|')
(cd "$far/learner" && CARGO_TARGET_DIR="$far/target" RUSTFLAGS="-D warnings" cargo check --quiet --workspace "${unfinished[@]}")
if grep -rE 'trou [0-9]' "$far"/learner/exercises/*/src; then exit 1; fi
"$GRADER" init "$far/teacher" --teacher >/dev/null
"$GRADER" --kit "$far/teacher" sync --check

# Bash loads the completions, and they know the exercises.
"$GRADER" completions bash >"$far/completions"
bash -c 'source "$1"; COMP_WORDS=(grader check pok) COMP_CWORD=2; _grader grader pok check; [[ ${COMPREPLY[*]} == poker ]]' \
  bash "$far/completions"
