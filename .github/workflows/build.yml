name: Build

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  desktop:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v4
      - if: runner.os == 'Linux'
        name: Install ALSA, without which the build is silent
        run: sudo apt-get update && sudo apt-get install -y libasound2-dev
      - run: cargo test --locked
      - run: cargo build --locked --release
      - uses: actions/upload-artifact@v4
        with:
          name: onepad-${{ runner.os }}
          path: |
            target/release/onepad
            target/release/onepad.exe
            LICENSE
            assets/fonts/OFL.txt

  web:
    runs-on: ubuntu-latest
    # Debian packages a Chromium that runs in a container, where Ubuntu's is a snap.
    container: rust:1.95-trixie
    steps:
      - uses: actions/checkout@v4
      - run: rustup component add clippy rustfmt
      - run: apt-get update && apt-get install -y binaryen
      - run: .ci/run
      - run: python3 -m zipfile -e web/onepad.zip site && cp web/onepad.html site
      - uses: actions/upload-pages-artifact@v3
        with:
          path: site

  publish:
    if: github.event_name == 'push'
    needs: [desktop, web]
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.pages.outputs.page_url }}
    steps:
      - id: pages
        uses: actions/deploy-pages@v4
