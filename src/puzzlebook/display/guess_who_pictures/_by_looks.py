"""Guess Who by looks: the faces of a deck, what each question is worth, a game and an adviser."""

from collections.abc import Iterable, Mapping

from matplotlib.artist import Artist

from puzzlebook._checks import shown
from puzzlebook._format import Json
from puzzlebook.display._engine.canvas import WIDTH, fill, sheet, write
from puzzlebook.display._engine.palette import MUTED, OURS, PLAIN, TILE
from puzzlebook.display._engine.picture import Game, Picture
from puzzlebook.display.guess_who_pictures._faces import board_of, cast_of, draw_face
from puzzlebook.display.guess_who_pictures._portraits import portraits
from puzzlebook.display.guess_who_pictures._words import in_full
from puzzlebook.guess_who import Deck

_MOST_BARS = 30
_ROW = 15  # Points.


def line_up(deck: Deck, rows: Mapping[str, Iterable[str]], caption: str = "") -> Picture:
    """A row of up to seven faces under each heading."""
    faces, lines = portraits(_checked(deck)), {text: list(names) for text, names in rows.items()}
    figure, axes = sheet(80 * len(lines) - 6)
    for row, (heading, names) in enumerate(lines.items()):
        if len(names) > 7 or not set(names) <= set(faces):
            raise ValueError(f"each row must have up to 7 of the deck's names, not {shown(names)}")
        write(axes, WIDTH / 2, 80 * row + 6, heading, weight="bold")
        for place, name in enumerate(names):
            middle = WIDTH / 2 + 43 * (place - (len(names) - 1) / 2)
            fill(axes, [(middle - 20.5, 80 * row + 16, 41, 55)], TILE)
            draw_face(axes, faces[name], middle, 80 * row + 18, 40)
    told = (f"{name} ({', '.join(faces[name].features) or 'plain'})" for name in faces)
    listed = {name for names in lines.values() for name in names}
    alt = ", ".join(words for name, words in zip(faces, told, strict=True) if name in listed)
    return Picture(figure, caption, alt=f"Cartoon faces: {alt}.")


def questions(
    deck: Deck,
    mine: Iterable[str] | None = None,
    theirs: Iterable[str] | None = None,
    rules: str = "riddler",
) -> Picture:
    """What each move is worth, best first, at a position as in `Deck.move_values`."""
    names = _checked(deck).names if mine is None else mine
    names = names if isinstance(names, str) else list(names)
    values = deck.move_values(names, theirs, rules)
    if not values:
        raise ValueError("The race is over: one of you is down to a single face.")
    ranked = sorted(values, key=values.__getitem__, reverse=True)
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
        write(axes, 94, y, label, 9, ha="right", parse_math=False)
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


def game_by_looks() -> Picture:
    """A game on the classic deck, against the perfect player. Without scripts, the board."""
    faces = list(portraits(Deck.classic()).values())
    return Game(
        board_of(faces),
        f"The {len(faces)} faces of the classic deck, in our own drawings.",
        alt=f"Cartoon faces, from {faces[0].name} to {faces[-1].name}.",
        name="looks",
        data={**cast_of(faces), "deck": _classic()},
    )


def adviser_by_looks() -> Picture:
    """The best feature to ask about, at each turn of a real game on the classic deck."""
    still = questions(Deck.classic())
    return Game(still.figure, still.caption, alt=still.alt, name="spotter", data=_classic())


def _classic() -> Json:
    """The deck for deck_solver.js. The opening takes longest to solve, so that is done here."""
    deck = Deck.classic()
    games = len(deck.names) ** 2
    return {
        "names": deck.names,
        "features": [
            {
                "name": feature,
                "question": _asked(feature),
                "having": sum(
                    1 << i for i, has in enumerate(deck.faces.values()) if feature in has
                ),
            }
            for feature in deck.features
        ],
        "openings": [
            [int(games * value) for value in deck.move_values(rules=rules).values()]
            for rules in ("riddler", "race")
        ],
    }


def _asked(feature: str) -> str:
    if feature in ("bald", "female"):
        return f"Are they {feature}?"
    return f"Do they have {'a ' * (feature in ('beard', 'big nose', 'hat', 'moustache'))}{feature}?"


def _checked(deck: Deck) -> Deck:
    if not isinstance(deck, Deck):
        raise TypeError(f"deck must be a guess_who.Deck, not {shown(deck)}")
    return deck
