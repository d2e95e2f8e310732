name: Build, test and package

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  linux:
    name: Debian 12
    runs-on: ubuntu-24.04
    container: debian:12
    timeout-minutes: 90
    env:
      LANG: C.UTF-8
    steps:
      - uses: actions/checkout@v4
      - run: packaging/quickstart package
      - name: Try the package
        run: |
          DEBIAN_FRONTEND=noninteractive apt-get install -y ./build/parma_*.deb
          apt-get install -y xvfb xauth
          parma-cli run /usr/share/parma/example.json --save /tmp/example.parma
          # A window that lacks a plugin ends at once. One that opened is ended by the timeout.
          status=0; xvfb-run -a timeout 10 parma /tmp/example.parma || status=$?
          [ $status = 124 ]
      - uses: actions/upload-artifact@v4
        with:
          name: parma-debian-12
          path: build/parma_*.deb
          if-no-files-found: error
      - run: packaging/quickstart test

  desktop:
    name: ${{ matrix.name }}
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 90
    strategy:
      fail-fast: false
      matrix:
        include:
          # Static triplets, so that only Qt has to be deployed.
          - {name: Windows, runner: windows-2022, triplet: x64-windows-static-md, package: exe}
          - {name: macOS, runner: macos-15, triplet: arm64-osx, package: dmg}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/checkout@v4
        with:
          repository: microsoft/vcpkg
          ref: "2026.07.29"
          path: vcpkg
      - uses: jurplel/install-qt-action@v4
        with:
          version: 6.9.3
          modules: qtcharts
          cache: true

      - if: runner.os == 'Windows'
        uses: ilammy/msvc-dev-cmd@v1
      - name: Prepare Windows
        if: runner.os == 'Windows'
        shell: pwsh
        run: |
          vcpkg\bootstrap-vcpkg.bat -disableMetrics
          "CXX=cl" >> $env:GITHUB_ENV
          # Offscreen, Qt finds no fonts by itself.
          "QT_QPA_FONTDIR=$env:WINDIR\Fonts" >> $env:GITHUB_ENV
      - name: Prepare macOS
        if: runner.os == 'macOS'
        run: |
          brew install autoconf autoconf-archive automake libtool
          brew install --cask font-noto-sans font-noto-serif
          vcpkg/bootstrap-vcpkg.sh -disableMetrics

      - name: Install the libraries
        run: ./vcpkg/vcpkg install --vcpkg-root vcpkg --triplet ${{ matrix.triplet }} libcsv libqrencode libxml2 libstemmer cpp-httplib
      # A warning is only reported, and the tests come after the upload, so neither costs the package.
      - name: Configure
        run: >
          cmake --preset default -DCMAKE_COMPILE_WARNING_AS_ERROR=OFF "-DCMAKE_OSX_DEPLOYMENT_TARGET=12.0" "-DVCPKG_TARGET_TRIPLET=${{ matrix.triplet }}"
          --toolchain "${{ github.workspace }}/vcpkg/scripts/buildsystems/vcpkg.cmake"
      - run: cmake --build --preset default --target parma parma-cli
      - run: cpack
        working-directory: build
      - uses: actions/upload-artifact@v4
        with:
          name: parma-${{ matrix.name }}
          path: build/parma-*.${{ matrix.package }}
          if-no-files-found: error

      # With the build's Qt out of the way, a package that lacks its own cannot pass.
      - name: Try the Windows package
        if: runner.os == 'Windows'
        shell: pwsh
        run: |
          Expand-Archive (Get-Item build\parma-*.zip) unpacked
          $cli = Get-Item unpacked\*\bin\parma-cli.exe
          $env:PATH = "$env:WINDIR\System32"
          $env:QT_PLUGIN_PATH = $null
          & $cli run resources\example.json --save example.parma
          if ($LASTEXITCODE) { exit 1 }
          $window = Start-Process (Get-Item unpacked\*\bin\parma.exe) example.parma -PassThru
          Start-Sleep 10
          $window.Refresh()
          if ($window.HasExited -or $window.MainWindowTitle -notlike "*Parma") { exit 1 }
          Stop-Process $window.Id
      - name: Try the macOS package
        if: runner.os == 'macOS'
        run: |
          hdiutil attach build/parma-*.dmg -mountpoint "$RUNNER_TEMP/unpacked"
          programs=$RUNNER_TEMP/unpacked/parma.app/Contents/MacOS
          mv "$QT_ROOT_DIR" "$QT_ROOT_DIR.away"
          trap 'mv "$QT_ROOT_DIR.away" "$QT_ROOT_DIR"' EXIT
          "$programs/parma-cli" run resources/example.json --save example.parma
          "$programs/parma" example.parma &
          sleep 10
          kill $! # which fails if the window has already ended
      - name: Build the tests
        run: cmake --build --preset default
      - run: ctest --preset default --parallel 3

  release:
    if: ${{ !cancelled() && startsWith(github.ref, 'refs/tags/v') }}
    needs: [linux, desktop]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          path: packages
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" packages/*.deb packages/*.exe packages/*.dmg --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
