"""Write down what this commit promises, for tests/contract. Run `make book` first.

python tools/pin_release.py tests/saved/COMMIT
"""

import json
import pickle
import shutil
import sys
from pathlib import Path

from playwright.sync_api import sync_playwright

ROOT = Path(__file__).resolve().parents[1]
sys.path.insert(0, str(ROOT / "tests" / "support"))
import chromium  # noqa: E402
from game_moves import GAMES, OPENINGS, make, on_screen, open_list, packed  # noqa: E402
from puzzlebook.guess_who import Deck  # noqa: E402
from release import MAY_CHANGE, POSITION, result_of  # noqa: E402

STRIP = "floor.Board.grid(1, 4)"
CALLS = [
    STRIP,
    "floor.Board.from_text('##.\\n###')",
    "floor.Board.from_territories('Ann Ann Bob\\nCat Dev Bob')",
    "floor.Board.from_graph([('hub', 'Ann'), ('hub', 'Bob')])",
    "floor.Board.from_edges([(0, 1), (1, 2)])",
    f"floor.win_probabilities({STRIP})",
    f"floor.duel_distribution({STRIP})",
    f"floor.play({STRIP})",
    f"floor.simulate({STRIP}, 64)",
    f"floor.follow({STRIP}, [0], 64)",
    f"floor.best_play({STRIP}, 1)",
    f"floor.estimate_play({STRIP}, 1, games=64)",
    "floor.Rules(fresh_first=True, stay_on=0.5)",
    "floor.followed('edge')",
    "tictactoe.outcomes()",
    "tictactoe.simulate(games=64)",
    "guess_who.Deck.classic()",
    "guess_who.Deck({'Ann': {'hat'}, 'Bob': set()}).move_values()",
    "guess_who.move_values(4)",
    "guess_who.best_moves(14)",
    "guess_who.best_reply(guess_who.last_ditch)",
    "[guess_who.optimal, guess_who.halving, guess_who.last_ditch, guess_who.one_at_a_time]",
    "[floor.win_probabilities, floor.recorded, floor.followed, floor.best_play, floor.simulate]",
    "[guess_who.win_probability, guess_who.move_values, guess_who.match, tictactoe.outcomes]",
    "floor_pictures.advice(floor.Board.from_territories('Ann Ann Bob\\nCat Dev Bob'), 'Dev')",
    f"floor_pictures.chances({STRIP})",
    "floor_pictures.tonight()",
]

# Cells that a spreadsheet, or a reader of tables, might take for something else.
AWKWARD = ["=1+1", "-", "007", "1", "yes", "x", "Total", "Sum", "name", "notes", "hair", "'hat"]
DECKS = {
    "classic": Deck.classic(),
    "awkward-names": Deck({name: ["hat"] * (place % 2) for place, name in enumerate(AWKWARD)}),
    "awkward-features": Deck({"Zoë": AWKWARD[::2], "O’Neil, Jr": AWKWARD[1::2], 'Cy "C"': []}),
    "like-a-sideways-table": Deck({"Wears a cap?": ["Una"], "Has a pipe?": ["Vic", "Wyn"]}),
    "no-features": Deck({"Ann": [], "Mary Ann of the Mill": []}),
    "one-face": Deck({"Ann": ["hair: red", "hat"]}),
}

# Several games for one figure, each opened from a link and then played on.
SHELVES = {
    "the-floor-on-television#pb-tonight": [
        (
            {"floor": "Ann Bob Cy\nDi Ed Flo", "duels": [[0, 1]], "player": 0},
            ("textbox", "Name", "Zoë"),
        ),
        (
            {
                "floor": "A B\nC D",
                "duels": [[3, 2]],
                "player": 3,
                "attack": 70,
                "picksAnyone": True,
            },
            ("textbox", "Name", "Dee"),
        ),
        ({"floor": "1 2 3", "player": 1, "draft": "Half typed"}, ("textbox", "Name", "Two")),
    ],
    "guess-who-by-looks#pb-deck": [
        (
            {"names": ["Ann", "Bob", "Cy"], "features": [{"name": "hat", "having": 1}]},
            ("checkbox", "Bob"),
        ),
        (
            {"names": ["Una", "Vic"], "features": [{"name": "scarf", "having": 0}]},
            ("checkbox", "Vic"),
        ),
    ],
}

FLOOR, BOARD = "the-floor-on-television#pb-tonight", "guess-who-at-the-table#pb-9370d749"
EDITOR, ADVISER = "guess-who-by-looks#pb-deck", "guess-who-by-looks#pb-adviser"
QUESTION = ("combobox", "The question that was asked")

# A document of each kind: the figures to play, in one tab. The last one's document is downloaded.
DOWNLOADS = {
    "floor": {FLOOR: GAMES[FLOOR]},
    "deck": {EDITOR: GAMES[EDITOR]},
    "board": {BOARD: GAMES[BOARD]},
    "board-with-a-card": {
        BOARD: [
            ("textbox", "The names on your board", "Ann, Bob, Cat, Dev, Eve, Zoë"),
            ("button", "Eve"),
            ("checkbox", "Bob"),
            ("button", "They said no"),
        ]
    },
    "game": {ADVISER: GAMES[ADVISER]},
    "game-with-a-card": {
        ADVISER: [
            ("button", "Anita"),
            ("checkbox", "Tom"),
            (*QUESTION, "glasses"),
            ("button", "They said no"),
        ]
    },
    "game-with-a-deck": {
        EDITOR: [*GAMES[EDITOR][:3], ("button", "Play with this deck")],
        ADVISER: [("button", "Cy"), (*QUESTION, "hat"), ("button", "They said no")],
    },
}

STORAGE = """() => Object.fromEntries(["sessionStorage", "localStorage"].map((kind) => [
  kind, Object.entries(window[kind]).filter(([key]) => key.startsWith("puzzlebook"))
    .map(([key, value]) => [key.replace(location.pathname, "PATH"), value]),
]))"""


def play(page, address, opening, moves):
    """Make these moves, starting from a link to the state `opening` if there is one."""
    chapter, figure = address.split("#")
    link = f"#{figure}?state={packed(**opening)}&v=2" if opening else ""
    page.goto((ROOT / "_build/html/chapters" / f"{chapter}.html").as_uri() + link)
    game = page.locator(f"#{figure}")
    for move in moves:
        page.wait_for_timeout(400)  # Or it would count as a double tap.
        make(game, move)
    page.evaluate("document.activeElement.blur()")  # A name is saved once its field is left.
    page.wait_for_timeout(1000)
    on_screen(game)
    return game


def shelved(browser, address, games):
    """What the browser keeps of several games, and what each of them shows."""
    page = browser.new_page()
    shown = [play(page, address, opening, [move]).evaluate(POSITION) for opening, move in games]
    return {"storage": page.evaluate(STORAGE), "positions": shown}


def deck_files(browser, folder):
    """Write decks as Python does and as the page does. Gives each file's faces."""
    folder.mkdir()
    for name, deck in DECKS.items():
        deck.to_csv(folder / f"{name}.csv")
    page = browser.new_page()
    features = [{"name": name, "having": 1 << place} for place, name in enumerate(AWKWARD)]
    opening = {"names": AWKWARD[::-1], "features": features}
    editor = play(page, "guess-who-by-looks#pb-deck", opening, [])
    with page.expect_download() as download:
        editor.get_by_role("button", name="Download").click()
    download.value.save_as(folder / "from-the-page.csv")
    decks = {**DECKS, "from-the-page": Deck(dict(zip(AWKWARD[::-1], zip(AWKWARD), strict=True)))}
    return {
        f"{name}.csv": {face: sorted(has) for face, has in deck.faces.items()}
        for name, deck in decks.items()
    }


def played(browser, address, moves):
    """What the browser keeps of these moves, what they show, and the same for their link."""
    page, figure = browser.new_page(), address.partition("#")[2]
    game = play(page, address, OPENINGS.get(address), moves)
    link = game.locator(".pb-share").get_attribute("href")
    # A link may leave something to chance. It promises what it shows every time.
    first, second = (opened(browser, link, figure) for _ in range(2))
    kept = {"storage": page.evaluate(STORAGE), "position": game.evaluate(POSITION)}
    page.close()
    return {
        **kept,
        "link": link.partition("#")[2],
        "linked": [each for each in first if each in second],
    }


def downloaded(browser, path, figures):
    """Download a document. Gives what the browser keeps, and what the file shows elsewhere."""
    path.parent.mkdir(exist_ok=True)
    with browser.new_page() as page:
        for address, moves in figures.items():
            game = play(page, address, OPENINGS.get(address), moves)
        open_list(game).get_by_label("title").fill("Zoë’s Sunday")
        with page.expect_download() as download:
            game.get_by_role("button", name="Download", exact=True).click()
        download.value.save_as(path)
        kept = {"storage": page.evaluate(STORAGE), "position": game.evaluate(POSITION)}
    with browser.new_page() as page:
        game = play(page, address, None, [])
        open_list(game).locator("[type=file]").set_input_files(path)
        page.wait_for_timeout(1000)
        on_screen(game)
        return {"address": address, **kept, "opened": game.evaluate(POSITION)}


def opened(browser, link, figure):
    with browser.new_page() as page:
        page.goto(link)
        page.wait_for_timeout(1000)
        return page.locator(f"#{figure}").evaluate(POSITION)


def anchors(browser):
    page, found = browser.new_page(), {}
    for path in sorted((ROOT / "_build/html/chapters").glob("*.html")):
        page.goto(path.as_uri())
        found[path.name] = page.locator("article :is(section, figure)[id]").evaluate_all(
            "parts => parts.map((part) => part.id)"
        )
    return found


def pin(folder):
    folder.mkdir()
    shutil.copytree(
        ROOT / "chapters", folder / "chapters", ignore=shutil.ignore_patterns("*.toml", ".*", "__*")
    )
    results = {call: result_of(call) for call in CALLS}
    pickles = {call: pickle.dumps(result) for call, result in results.items()}
    (folder / "results.pickle").write_bytes(pickle.dumps(pickles))
    with sync_playwright() as playwright:
        browser = chromium.launch(playwright.chromium)
        files = {
            "games": {each: played(browser, each, moves) for each, moves in GAMES.items()},
            "shelves": {each: shelved(browser, each, games) for each, games in SHELVES.items()},
            "decks": deck_files(browser, folder / "decks"),
            "downloads": {
                name: downloaded(browser, folder / "downloads" / f"{name}.json", figures)
                for name, figures in DOWNLOADS.items()
            },
            "anchors": anchors(browser),
            "reprs": {
                call: repr(result) for call, result in results.items() if MAY_CHANGE.match(call)
            },
        }
    for name, entries in files.items():
        lines = (f"{json.dumps(key)}: {json.dumps(entry)}" for key, entry in entries.items())
        (folder / f"{name}.json").write_text("{\n" + ",\n".join(lines) + "\n}\n")


if __name__ == "__main__":
    pin(Path(sys.argv[1]))
