"""A deck as people save it or type it."""

import csv
import re
from io import BytesIO, StringIO
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

import pytest
from bs4 import BeautifulSoup

from deck_tables import AWKWARD, CLEAN, FOUR, NEED_MENDING, READ, REFUSED, SETTLED, SIDEWAYS, after
from puzzlebook import TooLargeError
from puzzlebook.guess_who import Deck
from remedies import asked_for, offered, once_swapped


@pytest.mark.parametrize(("text", "options", "faces"), READ)
def test_a_table_is_read_as_it_was_meant(text, options, faces):
    deck = Deck.from_csv(StringIO(text), **options)
    assert (deck, deck.names) == (Deck(faces), tuple(faces))


@pytest.mark.parametrize(("text", "message"), REFUSED)
def test_what_could_be_misread_is_refused(text, message):
    with pytest.raises(ValueError, match=message):
        Deck.from_csv(StringIO(text))


def refusal_of(text, **options):
    with pytest.raises(ValueError, match=r"\w") as refusal:
        Deck.from_csv(StringIO(text), **options)
    return str(refusal.value)


@pytest.mark.parametrize(("text", "options", "faces"), SETTLED)
def test_one_refusal_gives_every_argument_that_the_file_needs(text, options, faces):
    assert offered(refusal_of(text))[0] == options
    assert Deck.from_csv(StringIO(text), **options) == Deck(faces)


def test_a_long_refusal_lists_a_few_doubts_but_every_argument():
    headings = [f"code {number}" for number in range(30)]
    rows = [
        ["name", *headings],
        *([name, *code * 30] for name, code in zip("ABCD", "0122", strict=True)),
    ]
    refusal = refusal_of("\n".join(map(",".join, rows)))
    assert "and 18 more" in refusal
    assert offered(refusal) == [{"features": headings}]


def test_a_refusal_keeps_the_arguments_that_were_passed():
    text = after("age,30,40,30,40", after("Summe,1,2,1,0"))
    assert asked_for(refusal_of(text, ignore=["age"])) == {"ignore": ["age", "Summe"]}


def test_a_refusal_gives_the_arguments_beside_what_needs_mending():
    text = after("eyes,0,1,2,2").replace("name", "Pupil")
    assert asked_for(refusal_of(text + "Sum,2,2,5")) == {"names": "Pupil", "features": ["eyes"]}


def test_every_remedy_on_offer_leads_to_a_sensible_deck():
    texts = [case[0] for case in SETTLED + REFUSED if case[0] not in SIDEWAYS]
    followed = [
        (text, Deck.from_csv(StringIO(text), **options))
        for text in texts
        for options in offered(refusal_of(text))
    ]
    assert len(followed) > 50
    for text, deck in followed:
        assert all(re.fullmatch("[A-Z][a-zë]*", name) for name in deck.names), text
        for feature in deck.features:
            assert not re.search(r"^:|: (yes|no|true|na|n/a|\?)$|[@/.]", feature), text
        assert deck.features, text


@pytest.mark.parametrize("text", [text for text, _ in NEED_MENDING])
def test_no_argument_is_offered_where_none_would_help(text):
    assert not re.search("names|ignore|features|swap", refusal_of(text))


@pytest.mark.parametrize("text", SIDEWAYS)
def test_a_sideways_table_is_told_first_to_swap_and_then_what_to_pass(text):
    rows = [line.split(",") for line in text.splitlines()]
    swapped = "\n".join(map(",".join, zip(*rows, strict=True)))
    options = once_swapped(refusal_of(text).splitlines()[0])
    deck = Deck.from_csv(StringIO(swapped), **options)
    assert deck.names == tuple(rows[0][1:])
    assert {feature.partition(": ")[0] for feature in deck.features} == {row[0] for row in rows[1:]}


def test_a_table_that_looks_sideways_once_a_column_is_left_out_is_told_to_swap():
    assert "swap rows and columns" in refusal_of("Größe,name,Una,Old\nDog,di,yes,0")


def test_the_classic_deck_opens_under_german_headings():
    classic = Deck.classic()
    german = "Glatze,Bart,Große Nase,Schwarzes Haar,Blondes Haar,Blaue Augen,Braunes Haar,Ohrringe"
    german += ",Gesichtshaar,Weiblich,Brille,Hut,Schnurrbart,Rote Wangen,Rotes Haar,Weißes Haar"
    rows = [
        ",".join([name, *("ja" if each in has else "nein" for each in classic.features)])
        for name, has in classic.faces.items()
    ]
    deck = Deck.from_csv(StringIO("\n".join([f"Name,{german}", *rows])))
    assert (deck.names, deck.best_moves()) == (classic.names, ("Gesichtshaar",))


def test_a_column_of_two_values_is_one_question_with_two_names():
    deck = Deck.from_csv(StringIO(after("sex,f,m,f,m")))
    assert deck.best_moves() == ("glasses", "hat", "sex: f")
    assert deck.move_values()["sex: m"] == deck.move_values()["sex: f"]


@pytest.mark.parametrize(
    "deck",
    [
        Deck.classic(),
        Deck({"Ann": set(), "Winnie the Pooh": set()}),
        Deck({"hat": {"Ann"}, "glasses": {"Bob"}}),
        Deck({name: AWKWARD[:place] for place, name in enumerate(AWKWARD, 1)}),
    ],
)
def test_a_written_deck_reads_back_and_has_no_formula(tmp_path, deck):
    deck.to_csv(path := tmp_path / "deck.csv")
    assert (Deck.from_csv(path), Deck.from_csv(path).names) == (deck, deck.names)
    cells = [cell for row in csv.reader(path.read_text("utf-8-sig").splitlines()) for cell in row]
    assert not any(cell.startswith(("=", "+", "-", "@", "0")) for cell in cells)


@pytest.mark.parametrize("names", [["Ann", "ann"], ["Ann ", "Bob"]])
def test_a_deck_that_would_not_read_back_leaves_the_file_alone(tmp_path, names):
    (path := tmp_path / "deck.csv").write_text(FOUR)
    with pytest.raises(ValueError, match=r"repeats 'ann'|odd spaces"):
        Deck({name: ["hat"] for name in names}).to_csv(path)
    assert path.read_text() == FOUR


def test_a_missing_folder_is_named_and_the_draft_is_not(tmp_path):
    with pytest.raises(FileNotFoundError) as error:
        Deck.classic().to_csv(path := tmp_path / "missing" / "deck.csv")
    assert error.value.filename == str(path.resolve()) and "draft" not in str(error.value)


def test_a_deck_shows_as_a_table_of_text():
    page = BeautifulSoup(Deck({"<b>A": {"hat"}, "B": {"<i>"}})._repr_html_(), "html.parser")
    rows = [[cell.text for cell in row] for row in page("tr")]
    assert rows == [["Deck(2 faces, 2 features)", "<i>", "hat"], ["<b>A", "", "✓"], ["B", "✓", ""]]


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


def test_what_is_not_a_decks_file_is_refused():
    for source in 3, None, BytesIO(CLEAN.encode()):
        with pytest.raises(TypeError, match="path must be a path or a file open as text"):
            Deck.from_csv(source)
    with pytest.raises(ValueError, match="StringIO"):
        Deck.from_csv(CLEAN)
    with pytest.raises(TooLargeError, match="1,000,000 characters"):
        Deck.from_csv(StringIO(CLEAN * 20_000))
    with pytest.raises(TooLargeError, match="at most 120 faces"):
        Deck.from_csv(StringIO(CLEAN * 10_000))
    with pytest.raises(ValueError, match=r"'nom' is not one of the headings, \['name', 'hat'"):
        Deck.from_csv(StringIO(CLEAN), names="nom")
    for options in {"names": 0}, {"ignore": "hat"}, {"features": "hat"}:
        with pytest.raises(TypeError, match=f"{next(iter(options))} must be"):
            Deck.from_csv(StringIO(CLEAN), **options)
