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
from game_moves import GAMES, make  # noqa: E402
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
    for move in moves:
        make(game, move)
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
