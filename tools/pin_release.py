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
from release import POSITION, public_names, result_of  # noqa: E402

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
]

# For each game, a few moves: the role of a control, its name, and what to put in it.
GAMES = {
    "index#pb-8b90daf8": [("slider", "Floor", "1"), ("radio", "Square 6"), ("button", "Finish")],
    "the-floor#pb-0c23d4b4": [("radio", "Square 2"), ("button", "Play 1,000")],
    "the-floor#pb-1696caa3": [("radio", "Square 1"), *[("button", "Next duel")] * 3],
    "the-floor-full-size#pb-13cbf530": [("checkbox", "Row 1, column 2")],
    "the-floor-without-end#pb-end-game": [("radio", "corner"), ("slider", "Survivors", "40")],
    "the-floor-on-television#pb-tv-game": [("radio", "70%"), ("button", "Next pick")],
    "tic-tac-toe#pb-73390b06": [("slider", "Board", "1"), ("button", "+100")],
    "tic-tac-toe#pb-8d075f38": [("slider", "Rows", "1"), ("slider", "Xs", "4")],
    "guess-who-at-the-table#pb-cf10f192": [
        ("radio", "a halver"),
        ("combobox", "Add everyone with a feature", "a hat"),
        ("button", "Ask about"),
    ],
    "guess-who-at-the-table#pb-9370d749": [
        ("textbox", "The names on your board", "Ann, Bob, Cat, Dev, Eve, Zoë"),
        ("button", "They said no"),
    ],
    "guess-who-by-looks#pb-game": [
        ("combobox", "The feature to ask about", "hat"),
        ("button", "Ask"),
    ],
    "guess-who-by-looks#pb-adviser": [("radio", "race"), ("button", "They said yes")],
}

STORAGE = """() => Object.fromEntries(["sessionStorage", "localStorage"].map((kind) => [
  kind, Object.entries(window[kind]).filter(([key]) => key.startsWith("puzzlebook"))
    .map(([key, value]) => [key.replace(location.pathname, "PATH"), value]),
]))"""


def played(browser, address, moves):
    """What the browser keeps of these moves, what they show, and the same for their link."""
    chapter, figure = address.split("#")
    page = browser.new_page()
    page.goto((ROOT / "_build/html/chapters" / f"{chapter}.html").as_uri())
    game = page.locator(f"#{figure}")
    for role, name, *value in moves:
        control = game.get_by_role(role, name=name).first
        if role == "combobox":
            control.select_option(*value)
        elif value:
            control.fill(*value)
        else:
            control.click()
    page.wait_for_timeout(1000)
    link = game.locator(".pb-share").get_attribute("href")
    # A link may leave something to chance. It promises what it shows every time.
    first, second = (opened(browser, link, figure) for _ in range(2))
    return {
        "storage": page.evaluate(STORAGE),
        "position": game.evaluate(POSITION),
        "link": link.partition("#")[2],
        "linked": [each for each in first if each in second],
    }


def opened(browser, link, figure):
    page = browser.new_page()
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
    shutil.copytree(ROOT / "chapters", folder / "chapters", ignore=shutil.ignore_patterns("*.toml"))
    results = {call: pickle.dumps(result_of(call)) for call in CALLS}
    (folder / "results.pickle").write_bytes(pickle.dumps(results))
    with sync_playwright() as playwright:
        browser = chromium.launch(playwright.chromium)
        games = {address: played(browser, address, moves) for address, moves in GAMES.items()}
        files = {"names": public_names(), "games": games, "anchors": anchors(browser)}
    for name, entries in files.items():
        lines = (f"{json.dumps(key)}: {json.dumps(entry)}" for key, entry in entries.items())
        (folder / f"{name}.json").write_text("{\n" + ",\n".join(lines) + "\n}\n")


if __name__ == "__main__":
    pin(Path(sys.argv[1]))
