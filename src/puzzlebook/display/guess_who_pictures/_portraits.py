"""Our own drawing of any face in a deck, from the features that we know how to draw."""

from collections.abc import Collection

from puzzlebook.display.guess_who_pictures._faces import CLOTHES, GOLD, LINE, SKINS, Face
from puzzlebook.guess_who import Deck

_HAIRS = {
    "black hair": "#26242a",
    "blond hair": "#e9c44d",
    "red hair": "#d4571e",
    "white hair": "#fbfbf8",
}
_BROWN, _BLUE, _ROSE, _WHITE, _EDGE = "#6f4526", "#1f7fe0", "#e5484d", "#fffffe", "#857c74"


def portraits(deck: Deck) -> dict[str, Face]:
    return {name: _face(n, name, has) for n, (name, has) in enumerate(deck.faces.items())}


def _face(number: int, name: str, has: Collection[str]) -> Face:
    skin, clothes = SKINS[number % 3 * 2], CLOTHES[number % len(CLOTHES)]
    hair = next((colour for feature, colour in _HAIRS.items() if feature in has), _BROWN)
    edge = _EDGE if hair in (_HAIRS["white hair"], _HAIRS["black hair"]) else "none"
    layers = [
        ("mane", hair, edge, "female" in has),
        ("tufts", hair, edge, "bald" in has),
        ("shirt", clothes, "none", True),
        ("head", skin, "none", True),
        ("fringe", hair, edge, "bald" not in has),
        ("cheeks", _ROSE, "none", "red cheeks" in has),
        ("beard", hair, "none", "beard" in has),
        ("lips", skin, "none", "beard" in has),
        ("hat", clothes, "none", "hat" in has),
        ("earrings", GOLD, LINE, "earrings" in has),
        ("whites", _WHITE, "none", True),
        ("irises", _BLUE if "blue eyes" in has else LINE, "none", True),
        ("glasses", "none", LINE, "glasses" in has),
        ("low mouth", "none", LINE, True),
        ("moustache", hair, "none", "moustache" in has),
        ("big nose", skin, LINE, "big nose" in has),
    ]
    return Face(name, sorted(has), [layer[:3] for layer in layers if layer[3]])
