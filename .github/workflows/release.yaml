# A tag vVERSION builds all that a release ships, and drafts the release. Run by hand, it only builds.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  packages:
    strategy:
      matrix:
        include:
          # The packages that are the same on every platform are built here too.
          - {os: ubuntu-24.04, target: test-dist}
          - {os: ubuntu-24.04-arm, target: test-wheel}
          - {os: macos-15-intel, target: test-wheel}
          - {os: macos-15, target: test-wheel}
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v5
        with: {persist-credentials: false}
      - uses: actions/setup-python@v6
        with: {python-version: "3.11"}
      - uses: actions/setup-node@v5
        if: matrix.target == 'test-dist'
        with: {node-version: 22}
      - uses: azure/setup-helm@v4
        if: matrix.target == 'test-dist'
      - run: rustup target add wasm32-unknown-unknown
        if: matrix.target == 'test-dist'
      - run: make ${{ matrix.target }}
      - uses: actions/upload-artifact@v4
        with: {name: "packages-${{ matrix.os }}", path: dist, if-no-files-found: error}

  image:
    strategy:
      matrix:
        os: [ubuntu-24.04, ubuntu-24.04-arm]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v5
        with: {persist-credentials: false}
      - run: |
          version=$(awk '$1 == "version:" { print $2 }' deploy/helm/croupier/Chart.yaml)
          docker build --file deploy/Dockerfile --tag "croupier:$version" .
          docker run --rm "croupier:$version" tournament --game splendor --bot random --bot heuristic
          docker save "croupier:$version" | gzip >"croupier-image-$version-$(uname -m).tar.gz"
        shell: bash
      - uses: actions/upload-artifact@v4
        with: {name: "image-${{ matrix.os }}", path: croupier-image-*, if-no-files-found: error}

  draft:
    if: github.ref_type == 'tag'
    needs: [packages, image]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v5
        with: {path: dist, merge-multiple: true}
      - name: Check that the tag names the packages' version
        run: ls "dist/croupier-${GITHUB_REF_NAME#v}.tar.gz"
      - run: gh release create "$GITHUB_REF_NAME" dist/* --draft --verify-tag --repo "$GITHUB_REPOSITORY"
        env:
          GH_TOKEN: ${{ github.token }}
