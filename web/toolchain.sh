# shellcheck shell=bash
# Sourced from the repository's root. Makes `cargo` one that can build for wasm, getting the target if need be.

WASM_TARGET=wasm32-unknown-unknown

if [ ! -d "$(rustc --print target-libdir --target $WASM_TARGET)" ]; then
  if command -v micromamba > /dev/null; then
    # conda-forge has the target only with its own compiler, which then needs its own build folder.
    prefix="${XDG_CACHE_HOME:-$HOME/.cache}/onepad/wasm-toolchain"
    if [ ! -x "$prefix/bin/wasm-opt" ]; then
      micromamba create -y -q -p "$prefix" -c conda-forge rust=1.96.0 rust-std-$WASM_TARGET=1.96.0 binaryen
    fi
    export PATH="$prefix/bin:$PATH"
    export CARGO_TARGET_DIR="${CARGO_TARGET_DIR:-target}/conda"
  else
    rustup target add $WASM_TARGET
  fi
fi
