# To notice when an unpinned dependency moves. GitHub switches off a workflow that has a schedule
# after 60 quiet days, so the schedule is kept apart from the workflow that checks each push.
name: Monthly

on:
  schedule:
    - cron: "17 5 1 * *"

jobs:
  thorough:
    runs-on: ubuntu-24.04
    timeout-minutes: 40
    permissions:
      contents: read
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
          cache: pip
      - run: make thorough

  book:
    uses: ./.github/workflows/book.yml
    # It publishes nothing, but a caller must grant all that any job of book.yml asks for.
    permissions:
      contents: read
      pages: write
      id-token: write
