"""Guess Who by looks: the faces of a deck, each question's chance, a game and an adviser."""

from collections.abc import Iterable, Mapping

from matplotlib.artist import Artist

from puzzlebook._checks import TooLargeError, check_type, short_repr
from puzzlebook._format import Json
from puzzlebook.display._engine import (
    MUTED,
    OURS,
    PLAIN,
    TILE,
    WIDTH,
    Game,
    Picture,
    as_game,
    fill,
    sheet,
    write,
)
from puzzlebook.display.guess_who_pictures._faces import board_game, draw_face
from puzzlebook.display.guess_who_pictures._portraits import portraits
from puzzlebook.display.guess_who_pictures._words import in_full
from puzzlebook.guess_who import Deck, Guess

_MOST_BARS = 30
_MOST_FACES, _MOST_FEATURES = 30, 100  # As in web/guess_who/deck.js.
_ROW = 15  # Points.


def line_up(deck: Deck, rows: Mapping[str, Iterable[str]], caption: str = "") -> Picture:
    """A row of up to seven faces under each heading."""
    faces, lines = portraits(_checked(deck)), {text: list(names) for text, names in rows.items()}
    figure, axes = sheet(80 * len(lines) - 6)
    for row, (heading, names) in enumerate(lines.items()):
        if len(names) > 7 or not set(names) <= set(faces):
            raise ValueError(
                f"each row must have up to 7 of the deck's names, not {short_repr(names)}"
            )
        write(axes, WIDTH / 2, 80 * row + 6, heading, weight="bold")
        for place, name in enumerate(names):
            middle = WIDTH / 2 + 43 * (place - (len(names) - 1) / 2)
            fill(axes, [(middle - 20.5, 80 * row + 16, 41, 55)], TILE)
            draw_face(axes, faces[name], middle, 80 * row + 18, 40)
    listed = {name for names in lines.values() for name in names}
    drawn = (face for face in faces.values() if face.name in listed)
    alt = ", ".join(f"{face.name} ({', '.join(face.features) or 'plain'})" for face in drawn)
    return Picture(figure, caption, alt=f"Cartoon faces: {alt}.")


def questions(
    deck: Deck,
    mine: Iterable[str] | None = None,
    theirs: Iterable[str] | None = None,
    rules: str = "riddler",
) -> Picture:
    """Your chance after each move, best first, at a position as in `Deck.move_values`."""
    names = _checked(deck).names if mine is None else mine
    names = names if isinstance(names, str) else list(names)
    values = deck.move_values(names, theirs, rules)
    if not values:
        raise ValueError("The race is over: one of you is down to a single face.")
    listed = [move for move in values if move in (Guess(), *deck.questions)]
    ranked = sorted(listed, key=values.__getitem__, reverse=True)
    best, drawn = values[ranked[0]], ranked[:_MOST_BARS]
    figure, axes = sheet(_ROW * (len(drawn) + 1))
    write(axes, 112, 6, "Who has it", 8.5, ha="right", color=MUTED)
    write(axes, 118, 6, "Your chance", 8.5, ha="left", color=MUTED)
    notes: dict[Artist, str] = {}
    words = {move: move if isinstance(move, str) else "a guess" for move in ranked}
    for row, move in enumerate(drawn, 1):
        having = [name for name in dict.fromkeys(names) if move in deck.faces[name]]
        y, length = _ROW * (row + 0.5), 148 * float(values[move] / best)
        bar = fill(axes, [(118, y - 6, length, 12)], OURS if values[move] == best else PLAIN)
        label = words[move] if len(words[move]) <= 18 else f"{words[move][:17]}…"
        write(axes, 94, y, label, 9, ha="right")
        write(axes, 112, y, f"{len(having) or ''}", 9, ha="right", color=MUTED)
        write(axes, 121 + length, y, f"{float(values[move]):.1%}", 9, ha="left")
        who = f" ({', '.join(having)})" if having else ""
        notes[bar] = f"{words[move][:1].upper()}{words[move][1:]}{who}: {in_full(values[move])}"
    top = [words[move] for move in ranked if values[move] == best]
    *most, last = top if len(top) <= 4 else [*top[:3], f"{len(top) - 3} others"]
    named = f"Equal best: {', '.join(most)}, and {last}" if most else f"Best: {last}"
    caption = f"{named}. You win {in_full(best)}."
    if len(ranked) > len(drawn):
        caption += f" These are the best {len(drawn)} of {len(ranked)} moves."
    alt = f"A bar for each move, from {words[drawn[0]]} down to {words[drawn[-1]]}."
    return Picture(figure, caption, alt=alt, notes=notes)


def game_by_looks(deck: Deck | None = None) -> Picture:
    """A game on this deck, or the classic, against the computer. Without scripts, the board.

    The deck can have up to 30 faces and 100 features.
    """
    whose = "the classic deck" if deck is None else "this deck"
    deck = _playable(deck)
    caption = f"The {len(deck.names)} faces of {whose}, in our own drawings."
    return _deck_game(deck, caption, "looks")


def adviser_by_looks(deck: Deck | None = None) -> Picture:
    """The best feature to ask about, at each turn of a real game on this deck, or the classic.

    The deck can have up to 30 faces and 100 features.
    """
    deck = _playable(deck)
    return as_game(questions(deck), "spotter", **_for_solving(deck))


def deck_editor() -> Picture:
    """An editor for the reader's own deck, which it sends to the page's game and adviser."""
    caption = "The classic deck, which the editor starts from."
    return _deck_game(Deck.classic(), caption, "editor")


def _playable(deck: Deck | None) -> Deck:
    deck = Deck.classic() if deck is None else _checked(deck)
    if len(deck.names) < 2:
        raise ValueError("deck must have at least 2 faces for a game, not 1")
    if len(deck.names) > _MOST_FACES or len(deck.features) > _MOST_FEATURES:
        raise TooLargeError(
            f"deck must have at most {_MOST_FACES} faces and {_MOST_FEATURES} features for a game "
            f"or an adviser, not {deck!r}: use guess_who_pictures.questions"
        )
    return deck


def _deck_game(deck: Deck, caption: str, name: str) -> Game:
    return board_game(list(portraits(deck).values()), caption, name, {"deck": _for_solving(deck)})


def _for_solving(deck: Deck) -> Json:
    """The deck for deck_solver.js. The opening takes longest to solve, so that is done here."""

    def opening(rules: str) -> list[int]:
        values = deck.move_values(rules=rules)
        moves: list[Guess | str] = [Guess(), *deck.features]
        return [int(len(deck.names) ** 2 * values.get(move, 0)) for move in moves]

    features = [{"name": each, "having": _having(deck, each)} for each in deck.features]
    openings = [opening("riddler"), opening("race")]
    return {"names": deck.names, "features": features, "openings": openings}


def _having(deck: Deck, feature: str) -> int:
    """The faces that have it, with a bit for each."""
    return sum(1 << place for place, has in enumerate(deck.faces.values()) if feature in has)


def _checked(deck: Deck) -> Deck:
    check_type("deck", deck, Deck, "a guess_who.Deck")
    return deck
