"""A deck as people save it or type it."""

import csv
from io import BytesIO, StringIO
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

import pytest

from puzzlebook import TooLargeError
from puzzlebook.guess_who import Deck

CLEAN = "name,hat,glasses,hair\nZoë,yes,no,red\nBob,no,no,black\nCy,yes,yes,\n"
DECK = Deck({"Zoë": {"hat", "hair: red"}, "Bob": {"hair: black"}, "Cy": {"hat", "glasses"}})
MARKS = [("Y", "N"), ("1", "0"), ("TRUE", "FALSE"), ("x", ""), ("X", "-"), ("Yes.", "")]
MARKS += [("1.0", "0.00")]


@pytest.mark.parametrize(
    "text",
    [
        CLEAN,
        *(CLEAN.replace(",", mark) for mark in [";", "\t", ", ", " ;\xa0"]),
        *(CLEAN.replace("\n", end) for end in ["\r\n", "\r", "\n\n", "\n,,,\n", ",,\n", "\n    "]),
        *(CLEAN.replace("yes", yes).replace("no", no) for yes, no in MARKS),
        *(title + CLEAN for title in ["\ufeff", "\n\n", "Our deck\n", "Our deck,,,\n,,,\n"]),
        "Our deck, at home\nsep=;\n" + CLEAN.replace(",", ";"),
        ",Our deck,,,\n" + "".join(f",{line}\n" for line in CLEAN.splitlines()),
        CLEAN.replace("\n", ",checked\n").replace("checked", "Notes", 1),
        CLEAN.removeprefix("name").rstrip(),
        CLEAN.replace("ë", "e\u0308").replace("red", '"Red"'),
        "hat,Name,glasses,hair\nyes,Zoë,no,red\nno,Bob,no,black\nyes,Cy,yes,-",
    ],
)
def test_one_deck_however_it_is_written(text):
    deck = Deck.from_csv(StringIO(text))
    assert (deck, deck.names) == (DECK, DECK.names)


def test_commas_in_the_names_of_a_file_with_semicolons():
    deck = Deck.from_csv(StringIO("last, first;hat\nLee, Ann;x\nLee, Bob;"))
    assert deck.faces == {"Lee, Ann": {"hat"}, "Lee, Bob": set()}


@pytest.mark.parametrize("dialect", ["excel", "excel-tab", "unix"])
def test_the_classic_deck_survives_a_spreadsheet(tmp_path, dialect):
    deck, path = Deck.classic(), tmp_path / "deck.csv"
    rows = [[name, *(each in has for each in deck.features)] for name, has in deck.faces.items()]
    with path.open("w", newline="") as file:
        csv.writer(file, dialect).writerows([["who", *deck.features], *rows])
    assert Deck.from_csv(path) == Deck.from_csv(str(path)) == deck


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "cp1252", "utf-16"])
def test_each_of_excels_encodings_is_read(tmp_path, encoding):
    (tmp_path / "deck.csv").write_text(CLEAN.replace("Bob", "O’Neil"), encoding)
    assert Deck.from_csv(tmp_path / "deck.csv").names == ("Zoë", "O’Neil", "Cy")


def test_a_workbook_and_an_empty_file_get_a_message(tmp_path):
    workbook = BytesIO()
    with ZipFile(workbook, "w") as archive:
        archive.writestr(ZipInfo("xl/worksheets/sheet1.xml"), CLEAN * 20, ZIP_DEFLATED)
    for data, message in (workbook.getvalue(), "CSV UTF-8"), (b"", "row of headings"):
        (tmp_path / "deck.xlsx").write_bytes(data)
        with pytest.raises(ValueError, match=message):
            Deck.from_csv(tmp_path / "deck.xlsx")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "needs a row of headings"),
        ("name,hat\n", "then a row for each face"),
        (CLEAN.replace(",", " "), "commas, semicolons or tabs"),
        (CLEAN + "bob,no,no,red", "'bob' is in both rows 3 and 5"),
        (CLEAN + "\nDi,no", r"row 6 \('Di'\) has 2 of 4 cells"),
        (CLEAN + "Di,no,no,red,yes", "row 5 has more cells than the 4 headings in row 1"),
        (CLEAN + ",no,no,red", "row 5 has no name"),
        ("hat,hair\nyes,red\nno,red", "row 2 has 'yes' for a name"),
        ("notes,remarks\nnone,none", "no column of names"),
        (CLEAN + "Total,1,1,", "row 5 .* is not a face"),
        (CLEAN + '"Di,no,no,red', "row 5 has a stray quotation mark"),
        (CLEAN + "Di,yse,no,red", "row 5 has 'yse' under 'hat'"),
        (CLEAN + "Di,,no,red", "row 5 has nothing under 'hat'"),
        (CLEAN + "Di,x,no,red", "row 5 has 'x' under 'hat'"),
        (CLEAN + "Di,no,no,?", r"row 5 has '\?' under 'hair'"),
        (CLEAN + "Di,no,no,N/A", "row 5 has 'N/A' under 'hair'"),
        (CLEAN + CLEAN, "one row of headings"),
        (CLEAN.partition("\n")[2], "'yes' looks like a value"),
        (CLEAN.replace("glasses", "Hat"), "'Hat' is in row 1 twice"),
        (CLEAN.replace("glasses", ""), "column 3 has no heading"),
        ('name,looks\nAnn,"hat, glasses"\nBob,hat', "'hat, glasses' under 'looks'"),
        ("id,name,hat\n1,Ann,x\n2,Bob,", "'2' under 'id'"),
        ("name,photo\n" + "".join(f"{n},{n}.png\n" for n in "abcdefgh"), "its own 'photo'"),
        (CLEAN.replace("ë", "e").encode("utf-16-le").decode(), "not plain text"),
    ],
)
def test_what_could_be_misread_is_refused(text, message):
    with pytest.raises(ValueError, match=message):
        Deck.from_csv(StringIO(text))


def test_what_is_not_a_decks_file_is_refused():
    for source in 3, None, BytesIO(CLEAN.encode()):
        with pytest.raises(TypeError, match="path must be a path or a file open as text"):
            Deck.from_csv(source)
    with pytest.raises(ValueError, match="StringIO"):
        Deck.from_csv(CLEAN)
    with pytest.raises(TooLargeError, match="1,000,000 characters"):
        Deck.from_csv(StringIO(CLEAN * 20_000))
