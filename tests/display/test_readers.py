"""The page's readers of decks and floors, held to Python's. No browser is needed."""

import pickle
import re
from io import StringIO
from pathlib import Path
from random import Random

import pytest

import deck_tables
import typed_floors
from page_readers import faces_in, likeliest_arguments, map_in_deno, read_decks, read_floors
from puzzlebook.floor import Board
from puzzlebook.guess_who import Deck
from remedies import asked_for, offered

NAMES = ["Ann", "Bob", "Cy", "di", "Strauß", "STRAUSS", "İpek", "ipek", "O'Neil", "O’Neil", "Zoë"]
NAMES += ["Zoe\u0308", "ΟΔΟΣ", "οδος", "李", "🐱", "Mary Ann", "Sum", "Tall?", "'sİ", "ẞ", "ss"]
HEADINGS = ["hat", "hair", "Old", "Una", "job", "id", "notes", "", "Größe", "GRÖSSE", "No.", "'x"]
KINDS = [["1", "0"], ["x", "", "-"], ["yes", "no"], ["T", "F"], ["Sİ", "sí", "NO"], ["1", "2", "3"]]
KINDS += [["red", "Weiß", "WEISS", "İ"], ["hat", "none"], [""], ["1.0", "0,00", "\uff11"]]
KINDS += [["j", "ja", "n"], ["no", "none", "big dog"], ['"Dog, Cat"', "Dog", "Cat|Rat", ""]]
SLIPS = ["", "2", "?", "yse", "x", "a;b", '"q"', '5"', '"a, b" ', "\xa0", "50%", "hat", '"open']


def read_deck(text, options):
    try:
        return list(Deck.from_csv(StringIO(text, newline=""), **options).faces.items())
    except ValueError as error:
        return str(error)


def read_floor(text):
    try:
        return typed_floors.rows_of(Board.from_territories(text))
    except ValueError as error:
        return str(error)


def outcome(read):
    """What was read, or else the row that the refusal starts with, if any."""
    if not isinstance(read, str):
        return read
    return re.match(r"(row \d+)?", read.lower().removeprefix("the table is in doubt:\n- "))[0]


def random_table(random):
    count = random.randint(1, 5)
    columns = [[random.choice(["name", "name", "Name", "Character", "", "kuka"])]]
    columns[0] += random.sample(NAMES, count)
    for heading in random.sample(HEADINGS, random.randint(1, 3)):
        columns.append([heading, *random.choices(random.choice(KINDS), k=count)])
    if random.random() < 0.2:
        random.shuffle(columns)
    rows = [list(row) for row in (columns if random.random() < 0.1 else zip(*columns, strict=True))]
    if random.random() < 0.3:
        random.choice(rows)[random.randrange(len(rows[0]))] = random.choice(SLIPS)
    if random.random() < 0.2:
        rows.insert(random.randint(0, len(rows)), random.choice([[], ["Men"], ["", "Ours"]]))
    mark, end = random.choice([",", ",", ", ", ";", "\t"]), random.choice(["\n", "\r\n"])
    return "".join(mark.join(row).rstrip("\t") + end for row in rows)


def random_floor(random):
    odd = [".", "-", "1.", "(Dogs)", "7", "A", "", '"Lee, J"', "Ann?", "a)", "Ann:"]
    odd += ["AC/DC", "Bob and Cy"]
    names = random.choice([NAMES, NAMES, list("ABCDEFGHİß"), [f"{n}" for n in range(5, 20)]])
    height, width = random.randint(1, 3), random.randint(1, 3)
    gaps = random.choice([[" "], [" ", "  "], [", "], ["\t"], [" | "], [""], [",", " ", ";"]])
    end = random.choice(["\n", "\r\n", ",\n", "\n  "])
    cells = [
        [random.choice(odd if random.random() < 0.1 else names) for _ in range(width)]
        for _ in range(height)
    ]
    return "".join(
        "".join(cell + random.choice(gaps) for cell in row[:-1]) + row[-1] + end for row in cells
    )


def test_the_page_reads_the_tables_that_python_does():
    cases = deck_tables.READ + deck_tables.SETTLED
    read = read_decks([(text, options) for text, options, _ in cases])
    assert read == [list(faces.items()) for *_, faces in cases]


def test_the_page_suggests_the_arguments_that_python_does():
    cases = [(text, {}) for text, *_ in deck_tables.SETTLED]
    assert all(isinstance(read, str) for read in read_decks(cases))
    assert likeliest_arguments(cases) == [options for _, options, _ in deck_tables.SETTLED]


def test_the_page_refuses_the_tables_that_python_does():
    refusals = read_decks([(text, {}) for text, _ in deck_tables.REFUSED])
    for (text, message), refusal in zip(deck_tables.REFUSED, refusals, strict=True):
        assert outcome(refusal) == outcome(message), text


def test_the_readers_agree_on_random_tables_and_each_remedy_offered_gives_a_deck():
    random = Random(1)
    texts = [random_table(random) for _ in range(1500)] + [text for text, _ in deck_tables.REFUSED]
    cases, asked = [], {}
    for text in texts:
        read = read_deck(text, {})
        refusal = read if isinstance(read, str) else ""
        if arguments := asked_for(refusal):
            asked[text] = arguments
        cases.append((text, arguments or {}))
        for options in offered(refusal):
            assert isinstance(read_deck(text, options), list), (text, options)
            cases.append((text, options))
    unsettled = [(text, {}) for text in asked]
    assert all(isinstance(read, str) for read in read_decks(unsettled))
    assert likeliest_arguments(unsettled) == list(asked.values())
    expected = [read_deck(*case) for case in cases]
    assert sum(isinstance(read, list) for read in expected) > 400
    for case, page, python in zip(cases, read_decks(cases), expected, strict=True):
        assert outcome(page) == outcome(python), case


def test_whatever_the_page_downloads_opens_in_both_with_no_argument():
    random, boxes = Random(2), []
    words = list({each.lower(): each for each in NAMES + deck_tables.AWKWARD}.values())
    words.remove("Zoe\u0308")  # The editor has one way to write an accent.
    for _ in range(300):
        names = random.sample(words, random.randint(2, 5))
        features = random.sample(words, random.randint(0, 6))
        having = [{"name": each, "having": random.getrandbits(len(names))} for each in features]
        boxes.append({"names": names, "features": having})
    texts = map_in_deno({"guess_who/deck_columns.js": "asCsv"}, "asCsv", boxes)
    for box, text, page in zip(boxes, texts, read_decks([(t, {}) for t in texts]), strict=True):
        assert page == read_deck(text, {}) == faces_in(box), text


def test_features_keep_the_order_of_their_columns_there_and_back(tmp_path):
    typed = "name,scarf,hair,beard\nAnn,no,red,yes\nBob,yes,grey,no\nCy,no,red,no"
    pickle.loads(pickle.dumps(Deck.from_csv(StringIO(typed)))).to_csv(path := tmp_path / "a.csv")
    written = path.read_bytes().decode()
    assert written.startswith("\ufeffname,scarf,hair: grey,hair: red,beard\r\n")
    Deck.from_csv(path).to_csv(path)
    assert path.read_bytes().decode() == written
    imports = {"guess_who/paste_pane.js": "readPasted", "guess_who/deck_columns.js": "asCsv"}
    download = "(text) => asCsv(readPasted({ text, names: null, ignore: [] }).box)"
    assert map_in_deno(imports, download, [typed, written]) == [written, written]


def tap_through(texts, steps):
    """What the paste pane reads after each of these taps, or else its message and its offers."""
    function = """([text, taps]) => {
      let pasted = { text, names: null, ignore: [] };
      const offers = () => {
        const choices = choicesAt(pasted, readPasted(pasted).place ?? {});
        return Object.fromEntries([...choices, ...choiceForAll(pasted)]);
      };
      for (const tap of taps) {
        const fields = tap === "Swap" ? swapSides(pasted) : offers()[tap];
        if (!fields) throw new Error(`${tap} is not among ${Object.keys(offers())}`);
        pasted = { ...pasted, ...fields };
      }
      const { box, message } = readPasted(pasted);
      return box ?? { message, offers: Object.keys(offers()) };
    }"""
    imports = {"guess_who/paste_pane.js": "choiceForAll, choicesAt, readPasted, swapSides"}
    return map_in_deno(imports, function, list(zip(texts, steps, strict=True)))


def paste(texts, steps):
    return [read.get("names", read) for read in tap_through(texts, steps)]


def test_a_tap_settles_each_kind_of_doubt():
    four = list(deck_tables.HATS)
    texts, taps, names = zip(
        (deck_tables.FOUR + "Sum,2,2", ["Skip this row"], four),
        (deck_tables.FOUR + "Eve,1", ["Skip this row"], four),
        (deck_tables.CROSSES + "Legend,,", ["Use this row", "Skip this row"], four),
        (deck_tables.SURVEY, ["Skip this row"], four[:3]),
        (deck_tables.SURVEY.replace("Ann", "A,B,C\nAnn"), ["Skip this row"] * 2, four[:3]),
        (deck_tables.LIKE_A_TOTAL, ["Use this row"], ["Ann", "Di", "Cy", "Bob"]),
        (deck_tables.after(deck_tables.PHOTOS), ["Skip this column"], four),
        (deck_tables.after("age,30,40,30,40"), ["Use this column"], four),
        (deck_tables.NAMES_LAST, ["These are the names"], four),
        (deck_tables.QUESTIONS, ["Swap"], ["Una", "Vic", "Wyn"]),
        ("Our deck\n" + deck_tables.TURNED.replace("name", ""), ["Swap"], four),
        strict=True,
    )
    assert paste(texts, taps) == list(names)


def test_a_tap_says_whether_a_doubtful_cell_is_a_yes_or_a_no():
    hats, blanks = deck_tables.HATS, deck_tables.UNANSWERED
    two_blanks = blanks.replace("Ann,yes", "Ann,")
    texts, taps, faces = zip(
        (blanks, ["No"], hats),
        (blanks, ["Yes"], {**hats, "Di": {"hat"}}),
        (two_blanks, ["Yes", "No"], hats),
        (two_blanks, ["No, for every blank in this column"], {**hats, "Ann": set()}),
        (two_blanks, ["Yes", "No, for every blank in this column"], hats),
        (blanks.replace("yes", "✓").replace("no", "x"), ["Yes"], {**hats, "Di": {"hat"}}),
        (two_blanks.replace(",,", ",NA,"), ["Yes", "No"], hats),
        (blanks.replace(",,", ",x,"), ["No"], hats),
        strict=True,
    )
    assert [dict(faces_in(box)) for box in tap_through(texts, taps)] == list(faces)


def test_one_tap_does_all_that_pythons_refusal_asks_for():
    label = "All at once: take the names from “What is your name?”; skip “Timestamp”, “Email”"
    [box] = tap_through([deck_tables.FORM], [[label]])
    assert dict(faces_in(box)) == deck_tables.HATS


def test_the_page_offers_only_taps_that_make_sense():
    offers = {
        deck_tables.MISSING: ["Yes", "No", "Skip this column"],
        deck_tables.after(deck_tables.PHOTOS): ["Skip this column"],
        deck_tables.CLEAN.partition("\n")[2]: [],
        deck_tables.QUESTIONS: [],
        deck_tables.with_pets(*deck_tables.PETS): ["Skip this column"],
        deck_tables.SURVEY: ["Skip this row", "Use this row"],
        deck_tables.NAMES_LAST: ["These are the names"],
    }
    read = tap_through(offers, [[]] * len(offers))
    assert [each["offers"] for each in read] == list(offers.values())


def test_a_released_deck_file_can_be_pasted():
    files = sorted(Path(__file__).parents[1].glob("saved/*/decks/*.csv"))
    texts = [file.read_text(encoding="utf-8") for file in files]
    assert len(files) >= 7
    assert paste(texts, [[]] * len(files)) == [list(Deck.from_csv(file).names) for file in files]


def test_the_page_reads_and_refuses_the_floors_that_python_does():
    cases = typed_floors.READ + typed_floors.REFUSED
    for case, read in zip(cases, read_floors([case["text"] for case in cases]), strict=True):
        if "rows" in case:
            assert read == case["rows"]
        else:
            assert case["refusal"].lower() in re.sub("[\u2018\u2019]", "'", read).lower()


def test_the_readers_agree_on_random_floors():
    random = Random(3)
    texts = [random_floor(random) for _ in range(3000)]
    expected = list(map(read_floor, texts))
    assert sum(isinstance(read, list) for read in expected) > 1000
    for text, page, python in zip(texts, read_floors(texts), expected, strict=True):
        assert outcome(page) == outcome(python), text


@pytest.mark.parametrize("text", ["1 Ann Bob\n2 Cy Di", "A B (new)\nC D (old)", "1. Ann\n2. Bob"])
def test_a_comma_after_every_name_vouches_for_it(text):
    assert "put a comma after every name" in read_floor(text)
    rows = [line.split() for line in text.splitlines()]
    assert read_floor("".join(", ".join(row) + ",\n" for row in rows)) == rows


def test_a_floor_that_the_page_writes_can_be_typed_into_both():
    floors = [case["rows"] for case in typed_floors.READ]
    texts = map_in_deno({"floor/read_text.js": "writeRows"}, "writeRows", floors)
    assert read_floors(texts) == read_floors(texts, is_kept=True) == floors
    assert list(map(read_floor, texts)) == floors


def test_a_floor_that_the_page_kept_opens_whole():
    kept = {
        "O'Neil,O’Neil,\nİpek,ipek,": [["O'Neil", "O’Neil"], ["İpek", "ipek"]],
        "1.,Ann,(Dogs),\n2.,Bob,(Cars),": [["1.", "Ann", "(Dogs)"], ["2.", "Bob", "(Cars)"]],
        "Mary Ann,\nBob Lee,": [["Mary Ann"], ["Bob Lee"]],
        "Ann Bob Cy,\nDi Ed Flo,": [["Ann Bob Cy"], ["Di Ed Flo"]],
        "Jo Jo,A/B,": [["Jo Jo", "A/B"]],
        "Lee、J,Bob,": [["Lee、J", "Bob"]],
        "| A | B |\n|-|-|\n| C | D |": [["A", "B"], ["C", "D"]],
        "Mary Ann  Bob Lee": [["Mary", "Ann", "Bob", "Lee"]],
        "A a won\nC D new": [["A", "A", "won"], ["C", "D", "new"]],
    }
    assert read_floors(list(kept), is_kept=True) == list(kept.values())
