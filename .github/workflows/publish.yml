name: Publish

on:
  push:
    branches: [main]
  release:
    types: [published]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  build:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - uses: actions/cache@v4
        with:
          path: ~/.cache/vivarium
          key: tools-${{ hashFiles('dev', 'Cargo.lock') }}
      - run: rustup default stable && rustup update stable
      - run: ./dev build
      - uses: actions/upload-pages-artifact@v3
        with:
          path: dist
      - uses: actions/upload-artifact@v4
        with:
          name: release-pages
          path: dist/vivarium*.html
      - uses: actions/upload-artifact@v4
        with:
          name: python
          path: dist/python
          if-no-files-found: error

  site:
    if: github.event_name != 'release'
    needs: build
    runs-on: ubuntu-latest
    concurrency: pages
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v4

  command-line:
    if: github.event_name == 'release'
    needs: build
    strategy:
      matrix:
        include:
          # Linked statically, so that it runs on any Linux, Gradescope's too.
          - { os: ubuntu-latest, target: x86_64-unknown-linux-musl, name: vivarium-linux, deno: linux-x64-glibc }
          - { os: macos-latest, target: aarch64-apple-darwin, name: vivarium-macos, deno: darwin-arm64 }
          - { os: macos-latest, target: x86_64-apple-darwin, name: vivarium-macos-intel, deno: darwin-x64 }
          - { os: windows-latest, target: x86_64-pc-windows-msvc, name: vivarium-windows, deno: win32-x64, ending: .exe }
    runs-on: ${{ matrix.os }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - run: rustup default stable && rustup update stable && rustup target add ${{ matrix.target }}
      - run: cargo build --release --locked --target ${{ matrix.target }}
      - uses: actions/download-artifact@v4
        with:
          name: python
          path: dist/python
      - run: ./dev archive target/${{ matrix.target }}/release/vivarium${{ matrix.ending }} ${{ matrix.deno }} ${{ matrix.name }}
      - uses: actions/upload-artifact@v4
        with:
          name: release-${{ matrix.name }}
          path: target/archives/${{ matrix.name }}.zip

  attach:
    if: github.event_name == 'release'
    needs: [build, command-line]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          pattern: release-*
          merge-multiple: true
      - run: gh release upload "$TAG" ./* --clobber --repo "$GITHUB_REPOSITORY"
        env:
          GH_TOKEN: ${{ github.token }}
          TAG: ${{ github.event.release.tag_name }}
