name: Release

# A run by hand builds and tests everything, and publishes nothing.
on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          # The oldest runners, so that the programs need no recent glibc.
          - { platform: linux-x86_64, runner: ubuntu-22.04 }
          - { platform: linux-aarch64, runner: ubuntu-22.04-arm }
          - { platform: macos-aarch64, runner: macos-15 }
          - { platform: macos-x86_64, runner: macos-15-intel }
          - { platform: windows-x86_64, runner: windows-2025, suffix: .exe }
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 60
    env:
      PLATFORM: ${{ matrix.platform }}
      SUFFIX: ${{ matrix.suffix }}
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.10"
      - name: Build the programs
        # One at a time, so that the checker gets none of the generator's features.
        run: |
          cargo build --locked --release --target-dir programs --package avoidcert
          cargo build --locked --release --target-dir programs --package avoidcert-check
          mkdir dist
          cp LICENSE programs/release
          tar -czf "dist/avoidcert-$PLATFORM.tar.gz" -C programs/release "avoidcert$SUFFIX" "avoidcert-check$SUFFIX" LICENSE
      - name: Audit the papers with them
        run: |
          programs/release/avoidcert audit
          programs/release/avoidcert-check certificates/*.cert
      - name: Build the wheel
        uses: PyO3/maturin-action@v1
        with:
          args: --locked --release --out dist
          manylinux: "2_28"
      - name: Audit the papers with it
        run: |
          pip install --no-index dist/*.whl
          avoidcert regenerate --check
          avoidcert-check certificates/*.cert
          python -c 'import avoidcert; avoidcert.audit("certificates"); avoidcert.solve("sim:6", expect="second")'
      - uses: actions/upload-artifact@v6
        with:
          name: ${{ matrix.platform }}
          path: dist

  source:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: PyO3/maturin-action@v1
        with:
          command: sdist
          args: --out dist
      - name: Compare the version with the tag
        if: github.ref_type == 'tag'
        run: test -f "dist/avoidcert-${GITHUB_REF_NAME#v}.tar.gz"
      - uses: actions/upload-artifact@v6
        with:
          name: source
          path: dist

  github:
    if: github.event_name == 'push'
    needs: [build, source]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          merge-multiple: true
      - name: Attach everything to a release
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          sha256sum avoidcert-* > SHA256SUMS
          gh release create "$GITHUB_REF_NAME" --verify-tag --notes "See CHANGELOG.md." avoidcert-* SHA256SUMS

  pypi:
    needs: github
    runs-on: ubuntu-latest
    environment: pypi
    permissions:
      id-token: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          merge-multiple: true
          path: dist
      - name: Leave out the archives of programs
        run: rm dist/avoidcert-{linux,macos,windows}-*.tar.gz
      - uses: pypa/gh-action-pypi-publish@release/v1
