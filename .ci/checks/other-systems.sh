# Type-checks and lints the grader and its runtime for Windows and macOS. Nothing is run there.
targets=(x86_64-pc-windows-msvc aarch64-apple-darwin)

if command -v micromamba >/dev/null; then
  toolchain="${XDG_CACHE_HOME:-$HOME/.cache}/grader-ci/rust"
  if [ ! -d "$toolchain/lib/rustlib/${targets[1]}" ]; then
    micromamba create --quiet --yes --prefix "$toolchain" --channel conda-forge \
      "rust=1.94" "${targets[@]/#/rust-std-}"
  fi
  export PATH="$toolchain/bin:$PATH"
  # cargo looks for its subcommands beside rustup's before it looks in PATH.
  clippy=("$toolchain/bin/cargo-clippy" clippy)
else
  rustup target add "${targets[@]}"
  clippy=(cargo clippy)
fi

for target in "${targets[@]}"; do
  "${clippy[@]}" --locked --target "$target" --target-dir target/other-systems --bins --examples -- -D warnings
done
