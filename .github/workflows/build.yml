# Builds, tests and packages on each system. A run's packages are under "Artifacts" on its page.
name: Build

on:
  push:
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  linux:
    name: Debian ${{ matrix.debian }}
    strategy:
      fail-fast: false
      matrix:
        debian: [12, 13]
    runs-on: ubuntu-latest
    container:
      image: debian:${{ matrix.debian }}
      # The tests check that a student's stray processes are gone, so something must reap them.
      options: --init
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
      - name: Test
        run: ./run test
      - name: Package
        run: |
          cmake --preset release -DLASTMOVE_HOMEPAGE="$GITHUB_SERVER_URL/$GITHUB_REPOSITORY"
          ./run deb
      - uses: actions/upload-artifact@v4
        with:
          name: lastmove-debian-${{ matrix.debian }}
          path: build/release/lastmove_*.deb
          if-no-files-found: error

  desktop:
    name: ${{ matrix.name }}
    strategy:
      fail-fast: false
      matrix:
        include:
          - { name: windows, runner: windows-2022, package: zip }
          - { name: macos, runner: macos-15, package: dmg }
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 120
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - uses: jurplel/install-qt-action@v4
        with:
          version: 6.8.3
          modules: qtcharts
          cache: true

      - name: Find Visual C++
        if: runner.os == 'Windows'
        uses: ilammy/msvc-dev-cmd@v1
      - name: Install the libraries with vcpkg
        if: runner.os == 'Windows'
        run: |
          vcpkg=$(cygpath -m "$VCPKG_INSTALLATION_ROOT")
          "$vcpkg/vcpkg" install --triplet x64-windows icu libcsv libzip
          echo "CMAKE_TOOLCHAIN_FILE=$vcpkg/scripts/buildsystems/vcpkg.cmake" >>"$GITHUB_ENV"
          echo "CXX=cl" >>"$GITHUB_ENV"
      - name: Install the libraries with Homebrew
        if: runner.os == 'macOS'
        run: |
          brew install ninja icu4c libcsv libzip poppler
          echo "ICU_ROOT=$(brew --prefix icu4c)" >>"$GITHUB_ENV"

      # Warnings are errors only with the compilers that the project is checked with.
      - name: Build the program, and hold its solvers to the published figures
        run: |
          cmake --preset release -DCMAKE_COMPILE_WARNING_AS_ERROR=OFF
          cmake --build --preset release \
            --target lastmove published_test seeds_test threads_test terminal_echo
          ctest --preset release -R ^portable/
      - name: Package, and start the packaged program away from the build's Qt
        run: |
          cpack --config build/release/CPackConfig.cmake
          program=$(find build/release/_CPack_Packages -type f \( -name lastmove -o -name lastmove.exe \))
          env -u QT_PLUGIN_PATH PATH=/usr/bin "$program" open squares 30 --screenshot "$RUNNER_TEMP/window.png"
      - uses: actions/upload-artifact@v4
        with:
          name: lastmove-${{ matrix.name }}
          path: build/release/lastmove-*.${{ matrix.package }}
          if-no-files-found: error

      # After the upload, so that a test which assumes Linux's fonts or tools holds back no package.
      - name: Test
        run: |
          cmake --build --preset release
          ctest --preset release -j 3
