# A tag such as v0.1.0 builds the binaries and drafts a release. Run by hand, it only builds them.
name: Release

on:
  push:
    tags: ["v[0-9]*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          # The oldest Ubuntu, since a binary needs the glibc that it was built with.
          - { runner: ubuntu-22.04, target: x86_64-unknown-linux-gnu }
          - { runner: ubuntu-22.04-arm, target: aarch64-unknown-linux-gnu }
          - { runner: macos-15-intel, target: x86_64-apple-darwin }
          - { runner: macos-15, target: aarch64-apple-darwin }
          - { runner: windows-2022, target: x86_64-pc-windows-msvc }
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 45
    defaults:
      run:
        shell: bash
    env:
      TARGET: ${{ matrix.target }}
      NAME: understudy-${{ matrix.target }}
      ARCHIVE: understudy-${{ matrix.target }}.${{ contains(matrix.target, 'windows') && 'zip' || 'tar.gz' }}
      PROGRAM: understudy${{ contains(matrix.target, 'windows') && '.exe' || '' }}
      # So that it needs no Visual C++ runtime.
      CARGO_TARGET_X86_64_PC_WINDOWS_MSVC_RUSTFLAGS: -C target-feature=+crt-static
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - name: Build
        run: |
          rustup toolchain install stable --no-self-update --profile minimal --target "$TARGET"
          cargo +stable build --release --locked --package acp-understudy --target "$TARGET"
      - name: Pack
        run: |
          mkdir "$NAME"
          cp -R "target/$TARGET/release/$PROGRAM" LICENSE README.md docs "$NAME"
          if [[ $ARCHIVE == *.zip ]]; then 7z a "$ARCHIVE" "$NAME"; else tar -czf "$ARCHIVE" "$NAME"; fi
      - name: Run the suite from the archive
        working-directory: ${{ runner.temp }}
        run: |
          if [[ $ARCHIVE == *.zip ]]; then 7z x "$GITHUB_WORKSPACE/$ARCHIVE"; else tar -xzf "$GITHUB_WORKSPACE/$ARCHIVE"; fi
          version=$("$NAME/$PROGRAM" --version)
          if [[ $GITHUB_REF_TYPE == tag && $version != "understudy ${GITHUB_REF_NAME#v}" ]]; then
            echo "error: the tag is $GITHUB_REF_NAME, but this is $version" >&2
            exit 1
          fi
          "$NAME/$PROGRAM" test --quiet
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ env.NAME }}
          path: ${{ env.ARCHIVE }}

  draft:
    needs: build
    if: ${{ github.event_name == 'push' }}
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          merge-multiple: true
      - env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          sha256sum understudy-* >SHA256SUMS
          gh release create "$GITHUB_REF_NAME" --draft --verify-tag --title "Understudy $GITHUB_REF_NAME" \
            --notes "Each binary passed the built-in suite on its platform." \
            understudy-* SHA256SUMS
