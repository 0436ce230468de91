name: Book

on:
  push:
  pull_request:
  schedule:
    - cron: "17 5 1 * *"  # Monthly, to notice when an unpinned dependency moves.
  workflow_dispatch:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    timeout-minutes: 40
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
          cache: pip
      - name: Install
        run: |
          make .venv/ready
          .venv/bin/playwright install --with-deps chromium
      - run: make test
      - run: make book
      - uses: actions/upload-pages-artifact@v3
        with:
          path: _build/html

  # To turn this on, set the source of Pages to "GitHub Actions" in the repository's settings,
  # and add a repository variable PUBLISH with the value true.
  publish:
    needs: test
    if: vars.PUBLISH == 'true' && github.ref == 'refs/heads/main'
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
