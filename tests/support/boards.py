"""Random boards, for Hypothesis."""

from itertools import combinations

from hypothesis import strategies as st

from puzzlebook.floor import Board


@st.composite
def boards(draw, most=6):
    """A random tree, with some extra edges, randomly labelled."""
    size = draw(st.integers(2, most))
    edges = [(draw(st.integers(0, b - 1)), b) for b in range(1, size)]
    edges += draw(st.lists(st.sampled_from(list(combinations(range(size), 2))), max_size=6))
    label = draw(st.permutations(range(size)))
    return Board.from_edges([(label[a], label[b]) for a, b in edges])
