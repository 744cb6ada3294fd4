name: Build

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  build:
    name: ${{ matrix.system }}
    runs-on: ${{ matrix.system }}
    timeout-minutes: 40
    strategy:
      fail-fast: false
      matrix:
        include:
          - system: ubuntu-22.04
            launcher: Woodgrain/bin/Woodgrain
          - system: windows-2022
            launcher: Woodgrain/woodgrain-console.exe
          - system: macos-latest
            launcher: Woodgrain.app/Contents/MacOS/Woodgrain
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-java@v4
        with:
          distribution: temurin
          java-version: 17
          cache: maven

      - name: Install what the window's tests and jpackage need
        if: runner.os == 'Linux'
        run: sudo apt-get update && sudo apt-get install -y libpangoft2-1.0-0 fonts-dejavu-core fakeroot
      - name: Check the style
        if: runner.os == 'Linux'
        run: mvn --batch-mode --no-transfer-progress -Plint compile
      - name: Test, and make the archive
        run: mvn --batch-mode --no-transfer-progress -Parchive verify
      - name: Make the installer
        run: packaging/make-installer
      - name: Build the examples with the archive and with the image
        run: |
          packaging/build-examples ide/target/archive/*/woodgrain/woodgrain
          packaging/build-examples "ide/target/installer/${{ matrix.launcher }}"

      - uses: actions/upload-artifact@v4
        with:
          name: woodgrain-${{ runner.os }}
          if-no-files-found: error
          path: |
            ide/target/archive/*.zip
            ide/target/installer/*.deb
            ide/target/installer/*.dmg
            ide/target/installer/*.msi
