#!/usr/bin/env bash
# Builds the game for the browser into web/. With --serve [PORT], also serves that folder.
set -euo pipefail
cd "$(dirname "$0")/.."

case "${1:-}" in
  "" | --serve) ;;
  *) echo "usage: web/build.sh [--serve [PORT]]" >&2; exit 2 ;;
esac

# shellcheck source=web/toolchain.sh
source web/toolchain.sh

# quad-snd leaves its JavaScript functions undefined, which newer linkers refuse unless told.
# The paths in panic messages would name this machine's folders.
flags=(-Clink-arg=--import-undefined "--remap-path-prefix=${CARGO_HOME:-$HOME/.cargo}/registry/src=")
if command -v wasm-opt > /dev/null; then
  # Sorting functions by name puts similar code within gzip's reach. wasm-opt drops the names afterward.
  flags+=(-Csymbol-mangling-version=v0)
  export CARGO_PROFILE_WEB_STRIP=false
fi
CARGO_ENCODED_RUSTFLAGS=$(IFS=$'\x1f'; echo "${flags[*]}") cargo build --locked --profile web --target $WASM_TARGET
cp "${CARGO_TARGET_DIR:-target}/$WASM_TARGET/web/onepad.wasm" web/onepad.wasm
features=(--enable-bulk-memory --enable-nontrapping-float-to-int --enable-sign-ext)
if command -v wasm-metadce > /dev/null; then
  # miniquad also exports its handlers for input and files, which the page never calls.
  wasm-metadce "${features[@]}" --debuginfo --graph-file web/src/exports.json web/onepad.wasm -o web/onepad.wasm > /dev/null
fi
if command -v wasm-opt > /dev/null; then
  # The skipped passes make the file smaller, but harder to compress.
  wasm-opt --strip-dwarf -Oz --flatten --rereloop -Oz -Oz --reorder-functions-by-name --strip-debug \
    --skip-pass={inlining-optimizing,merge-similar-functions,local-cse} \
    --zero-filled-memory --low-memory-unused --strip-producers --strip-target-features \
    "${features[@]}" web/onepad.wasm -o web/onepad.wasm
fi

crates=$(cargo metadata --locked --format-version 1 --filter-platform $WASM_TARGET |
  grep -o '"manifest_path":"[^"]*"' | cut -d '"' -f 4 | sed 's|\\\\|/|g; s|/Cargo.toml$||')
crate() { grep "/$1-[0-9][^/]*$" <<< "$crates"; }

# miniquad's loader, less the imports that the game never makes and whatever needs a window, such as alert.
loader() {
  awk -v wanted=" $(grep -aoE '[a-z][A-Za-z0-9_]{3,}' web/onepad.wasm | grep -E '^(gl|canvas_|console_|now)' | sort -u | xargs) " '
    /^function (into_sapp_[a-z]+|load|add_missing_functions_stabs|animation|[a-z_]+_plugins?|mouse_relative_position|resize)\(/ { end = "^}" }
    /^(canvas\.requestPointerLock|document\.exitPointerLock) =/ { end = ";$" }
    /^        [A-Za-z0-9_]+: function/ { name = $1; sub(/:/, "", name); if (!index(wanted, name) && !/},$/) end = "^        }," }
    end == "" && !/^(const canvas|canvas\.focus|const SAPP_)/ { sub(/alert\(/, "console.warn("); print }
    end != "" && $0 ~ end { end = "" }
  ' "$(crate miniquad)/js/gl.js"
}

# Joins scripts into one scope, less indentation and comments.
join() {
  echo '(() => {"use strict";'
  for script in "$@"; do
    sed -E 's/^[[:space:]]+//; /^(\/\/|\/\*\*|\*)/d; /^$/d; s/([;{:,]) +\/\/ [^"`]*$/\1/' "$script"
    echo ';'
  done
  echo '})();'
}
join <(echo "const WASM_BYTES = $(wc -c < web/onepad.wasm);") <(grep -v '^miniquad_add_plugin' "$(crate quad-snd)/js/audio.js") \
  web/src/{bridge,easel,frames,services,links,mirror,input,boot}.js > web/onepad.js
join <(loader) web/src/painter/main.js > web/painter.js
cp assets/art/title/emblem.svg web/favicon.svg

{
  cat LICENSE assets/fonts/OFL.txt
  while read -r folder; do
    if [ "$folder" != "$PWD" ]; then
      printf '\n==== %s: %s\n' "${folder##*/}" "$(grep -m 1 '^license' "$folder/Cargo.toml")"
      find "$folder" -maxdepth 1 -iname 'licen[sc]e*' ! -iname '*apache*' -type f -exec cat {} +
    fi
  done <<< "$crates"
} > web/licenses.txt

while IFS= read -r line; do
  case "$line" in
    '<link rel="icon"'*) echo "<link rel=\"icon\" href=\"data:image/svg+xml;base64,$(base64 < web/favicon.svg | tr -d '\n')\">" ;;
    '<link '*) ;;
    '<script src='*)
      echo "<script id=\"wasm\" type=\"application/octet-stream\">$(base64 < web/onepad.wasm | tr -d '\n')</script>"
      echo "<script id=\"painter\" type=\"text/plain\">$(cat web/painter.js)</script>"
      echo "<script>$(cat web/onepad.js)</script>"
      echo "<script type=\"text/plain\">$(cat web/licenses.txt)</script>"
      ;;
    *) printf '%s\n' "$line" ;;
  esac
done < web/index.html > web/onepad.html

echo "Built web/index.html, and web/onepad.html to play from disk."
if command -v python3 > /dev/null; then
  (cd web && python3 -m zipfile -c onepad.zip index.html onepad.js painter.js onepad.wasm offline.js manifest.json favicon.svg licenses.txt)
  echo "Packed web/onepad.zip for a static host."
else
  echo "Packing web/onepad.zip, and --serve, need python3." >&2
fi
if [ "${1:-}" = --serve ]; then
  echo "Serving on http://127.0.0.1:${2:-8000}/"
  exec python3 -m http.server "${2:-8000}" --bind 127.0.0.1 --directory web
fi
