name: Book

on:
  push:
  pull_request:
  workflow_call:  # From monthly.yml.
  workflow_dispatch:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-24.04
    timeout-minutes: 40
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
          cache: pip
      - name: Install
        run: |
          sudo apt-get update -qq
          sudo apt-get install -y -qq --no-install-recommends webkit2gtk-driver xvfb
          make .venv/ready
          .venv/bin/playwright install --with-deps chromium
      - run: make test
      - run: make book
      - uses: actions/upload-pages-artifact@v5
        with:
          path: _build/html

  elsewhere:
    name: ${{ matrix.name }}
    strategy:
      fail-fast: false
      matrix:
        include:
          - {name: macOS, os: macos-15, python: "3.13"}
          - {name: Intel Mac, os: macos-15-intel, python: "3.13"}
          - {name: Windows, os: windows-2025, python: "3.13"}
          - {name: Newest Python, os: ubuntu-24.04, python: "3.x"}
    runs-on: ${{ matrix.os }}
    timeout-minutes: 40
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: ${{ matrix.python }}
          cache: pip
      - run: python -m pip install --requirement requirements.txt
      - run: puzzlebook check
      - run: jupyter-book build . --all --warningiserror --keep-going
      - run: pytest README.md docs src tests -m "not browser" --numprocesses 2 --dist loadscope
        env:
          PYTHONUTF8: "1"  # The tests read the built pages. The steps above have no such help.

  oldest-matplotlib:
    runs-on: ubuntu-24.04
    timeout-minutes: 40
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
          cache: pip
      - run: python -m pip install --requirement requirements.txt
      - run: python -m pip install "matplotlib==3.10.*"
      - run: puzzlebook check

  # To turn this on, set the source of Pages to "GitHub Actions" in the repository's settings,
  # and add a repository variable PUBLISH with the value true.
  publish:
    needs: test
    if: vars.PUBLISH == 'true' && github.ref == 'refs/heads/main' && github.event_name != 'schedule'
    runs-on: ubuntu-24.04
    concurrency: pages
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v5
