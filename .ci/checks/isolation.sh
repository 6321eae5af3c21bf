# The misbehaving submissions that are too slow for `cargo test`.
cargo test --locked --test e2e -- --ignored isolation::
"$GRADER" doctor

# Root and an ordinary user meet different limits, so where this runs as root, the table runs again as nobody.
if [ "$(id -u)" = 0 ]; then
  tests=$(cargo test --locked --test e2e --no-run 2>&1 | sed -n 's/.*Executable.*(\(.*\))/\1/p')
  stage=$(mktemp -d)
  trap 'rm -rf "$stage"' EXIT
  sysroot=$(rustc --print sysroot)
  cp -r "$sysroot/bin" "$sysroot/lib" "$tests" target/debug/grader "$stage"
  chmod -R a+rX "$stage"
  cd "$stage"
  setpriv --reuid 65534 --regid 65534 --clear-groups \
    env -i PATH="$stage/bin:/usr/bin:/bin" GRADER_UNDER_TEST="$stage/grader" \
    "./${tests##*/}" isolation::misbehaving isolation::without_confinement isolation::a_submission_dies
fi
