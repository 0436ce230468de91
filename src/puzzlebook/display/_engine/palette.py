"""The book's colours. Each keeps one meaning, and has a twin for the dark theme.

Blue and orange stay apart under every common form of colour blindness. No picture relies on the
other colours alone.
"""

INK = "#000000"  # Matplotlib's default, so plain text and lines follow the theme too.
PAPER = "#ffffff"
MUTED = "#667079"  # Axes, asides, and results that go to neither side.
TILE = "#e4e8ec"  # A square with nothing special about it.
PLAIN = "#b4bcc4"  # An outline, or a bar that is not the point.
OURS = "#0072b2"  # Good for the player whom we follow: you, X, the one to move.
OURS_SOFT = "#a5d2ef"
THEIRS = "#c25400"  # Bad for that player, or good for their opponent.
THEIRS_SOFT = "#f8cba0"
SHARED = "#a8558f"  # Both sides at once.

# Each colour's name in CSS, and its dark twin. Saved notebooks use these names: keep them all.
THEMED = {
    INK: ("ink", "#e6eaee"),
    PAPER: ("paper", "#14181e"),
    MUTED: ("muted", "#9ca7b1"),
    TILE: ("tile", "#2e3640"),
    PLAIN: ("plain", "#5a6572"),
    OURS: ("ours", "#4aa8e8"),
    OURS_SOFT: ("ours-soft", "#1b5680"),
    THEIRS: ("theirs", "#f09440"),
    THEIRS_SOFT: ("theirs-soft", "#7a4718"),
    SHARED: ("shared", "#c483c9"),
}


def favoured(edge: float) -> str:
    """The colour for a chance that is `edge` above an even one."""
    return OURS if edge > 0 else THEIRS if edge < 0 else MUTED
