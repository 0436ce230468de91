"""What the `puzzlebook` command does: copy, new, refresh and check."""
