"""Decks as people save or type them. Python's reader and the page's are both held to these."""

CLEAN = "name,hat,glasses,hair\nZoë,yes,no,red\nBob,no,no,black\nCy,yes,yes,\n"
FACES = {"Zoë": {"hat", "hair: red"}, "Bob": {"hair: black"}, "Cy": {"hat", "glasses"}}
MARKS = [("Y", "N"), ("1", "0"), ("TRUE", "FALSE"), ("x", ""), ("X", "-"), ("Yes.", "")]
MARKS += [("1.0", "0.00"), ("Sí", "no"), ("oui", "non"), ("WAHR", "FALSCH"), ("✔️", "✗")]
MARKS += [("T", "F"), ("vero", "falso"), ("✓", "x"), ("✅", "X"), ("√", "×"), ("yes\u200b", "no")]
FOUR = "name,hat,glasses\nAnn,1,0\nBob,1,1\nCy,0,1\nDi,0,0\n"
HATS = {"Ann": {"hat"}, "Bob": {"hat", "glasses"}, "Cy": {"glasses"}, "Di": set()}
CROSSES = FOUR.replace("1", "x").replace("0", "")
TURNED = "name,Ann,Bob,Cy,Di\nhat,1,1,0,0\nglasses,0,1,1,0"
JOBS = "about,a pilot from Leeds,a cook who sings,the head of school,a vet in Wales"
COLOURS = "hair,red,black,white,brown"

PETS = ['"Dog, Cat"', "Dog", "", "Cat"]
SURVEY = """Name,Q1,Q2
Your name,Do you wear glasses?,Hair colour
Ann,Yes,red
Bob,No,red
Cy,No,black
"""


def before(column, text=FOUR):
    return "".join(f"{a},{b}\n" for a, b in zip(column.split(","), text.splitlines(), strict=True))


def after(column, text=FOUR):
    return "".join(f"{b},{a}\n" for a, b in zip(column.split(","), text.splitlines(), strict=True))


def with_categories(column, **options):
    heading, *values = column.lower().split(",")
    faces = zip(HATS.items(), values, strict=True)
    looks = {name: {*has, f"{heading}: {value}"} for (name, has), value in faces}
    return after(column), options, looks


def with_pets(*cells):
    rows = zip(FOUR.splitlines(), ["pets", *cells], strict=True)
    return "".join(f"{row},{cell}\n" for row, cell in rows)


def vouched(column):
    return with_categories(column, features=[column.split(",")[0]])


PHOTOS = "photo,ann.png,bob.png,cy.png,di.png"
QUESTIONS = "Question,Una,Vic,Wyn\nWears a hat?,yes,no,no\nHas glasses?,no,no,yes\n"
LIKE_A_TOTAL = "name,hat,glasses\nAnn,1,0\nDi,0,0\nCy,0,1\nBob,1,1\n"
PRENOM = before("id,1,2,3,4", FOUR.replace("name", "nimi"))
NAMES_LAST = "hat,glasses,qui\n1,0,Ann\n1,1,Bob\n0,1,Cy\n0,0,Di"
SIX = {
    "Ann": {"Tall", "Smiling"},
    "Bob": {"Freckles", "Smiling"},
    "Cy": {"Tall", "Curly"},
    "Di": {"Curly"},
    "Ed": {"Tall", "Freckles", "Curly"},
    "Flo": set(),
}
TITLES = "Made by,Mrs Hall,,\nDate,3 May,,\n"


def as_table(faces, headings):
    rows = [
        [name, *("yes" if each in has else "no" for each in headings.split(",")[1:])]
        for name, has in faces.items()
    ]
    return "".join(f"{line}\n" for line in [headings, *map(",".join, rows)])


def first(count, faces):
    return dict(list(faces.items())[:count])


CAPITALS = "Name,Tall,Freckles,Curly,Smiling"
SPELLINGS = [
    *(title + CLEAN for title in ["Made by,Mrs Hall,,\n", TITLES, ",Looks,,Colours\n"]),
    "Made by,Mrs Hall,,\nClass 4\n" + CLEAN.replace("name", "Character"),
    TITLES + CLEAN.replace("name", "Character"),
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
]

# A table, the arguments of from_csv, and the faces that it has.
READ = [
    *((text, {}, FACES) for text in SPELLINGS),
    *((before(f"{id},0,1,2,3"), {}, HATS) for id in ["", "id", "No", "Unnamed: 0"]),
    (after("ID,17,4,30,9"), {}, HATS),
    *((title + FOUR, {}, HATS) for title in ["Guess Who, 1996\n", "Guess Who,1996,\nOurs\n"]),
    (after("Karte,1,2,3,4"), {}, HATS),
    ("Our deck,by Jo,1996\n" + FOUR, {}, HATS),
    (
        FOUR.replace("glasses", "Notes"),
        {},
        {"Ann": {"hat"}, "Bob": {"hat", "Notes"}, "Cy": {"Notes"}, "Di": set()},
    ),
    *((as_table(first(count, SIX), CAPITALS), {}, first(count, SIX)) for count in (4, 6)),
    ("Name,Tall,Old\n李,1,0\n王,1,1", {}, {"李": {"Tall"}, "王": {"Tall", "Old"}}),
    (
        "Name,Haare,Groß,Alt,Hut\nAnn,rot,ja,nein,ja\nBob,rot,nein,nein,ja",
        {},
        {"Ann": {"Haare: rot", "Groß", "Hut"}, "Bob": {"Haare: rot", "Hut"}},
    ),
    ("name,hat,glasses\nAnn,j,n\nBob,ja,J\nCy,n,j\nDi,nein,n", {}, HATS),
    ("name,hat,glasses\nAnn,hat,0\nBob,hat,1\nCy,no,1\nDi,none,0", {}, HATS),
    (with_pets("no", "none", "None", "no"), {}, HATS),
    (with_pets("dog", "No", "None", "dog"), {}, with_categories("pets,dog,no,no,dog")[2]),
    *map(with_categories, ["pets,dog,none,none,dog", "initial,j,j,n,k", "set,j,f,f,j"]),
    (with_pets(*PETS), {"ignore": ["pets"]}, HATS),
    (
        "name,pet\nAnn,guinea pig\nBob,no\nCy,no",
        {},
        {"Ann": {"pet: guinea pig"}, "Bob": {"pet: no"}, "Cy": {"pet: no"}},
    ),
    ("name,hat,old\nAnn,✓,x\nBob,x,x", {}, {"Ann": {"hat"}, "Bob": set()}),
    ("name,hat,old\nAnn,✓,x\nBob,,x", {}, {"Ann": {"hat", "old"}, "Bob": {"old"}}),
    (before(",0,1,2,3", FOUR.replace("name", "Character")), {}, HATS),
    (FOUR.replace("name", "First name"), {}, HATS),
    *(
        (CROSSES.replace("Di,,", f"Di,{cells}"), {}, HATS)
        for cells in ["-,-", ",–", "no,", "no,no"]
    ),
    (CROSSES.replace("x", "✓", 1).replace("x", "✔").replace("Di,", "Di,-"), {}, HATS),
    ("name\that\tglasses\nAnn\tx\nBob\tx\tx\nCy\t\tx\nDi\t-", {}, HATS),
    (
        "name,hat,glasses\nAnn,hat,none\nBob,hat,Glasses\nCy,no_hat,glasses\nDi,no_hat,none",
        {},
        HATS,
    ),
    (LIKE_A_TOTAL.replace("1,1", "yes,yes"), {}, {n: HATS[n] for n in ["Ann", "Di", "Cy", "Bob"]}),
    (
        "name,hat,glasses\nAnn,1,0\nCy,0,1\nBob,1,1\nDi,0,0",
        {},
        {name: HATS[name] for name in ["Ann", "Cy", "Bob", "Di"]},
    ),
    (after(PHOTOS), {"ignore": ["photo"]}, HATS),
    (after("Summe,1,2,1,0"), {"ignore": ["Summe"]}, HATS),
    (after(",a,b,c,d", after(",e,e,f,f")), {"ignore": [""]}, HATS),
    (FOUR.replace("Ann", '"Ann" ').replace("1\n", '"1" \n'), {}, HATS),
    (FOUR.replace("name", "prenom"), {}, HATS),
    (PRENOM, {"names": "nimi"}, HATS),
    (NAMES_LAST, {"names": "qui"}, HATS),
    (after(JOBS), {"ignore": ["about"]}, HATS),
    *map(with_categories, [COLOURS, "sex,f,m,m,f", "job,cook,cook,vet,unknown"]),
    *map(vouched, ["earrings,0,1,2,0", "initial,N,X,A,N", "speaks,en,ja,fr,de", PHOTOS]),
    *map(vouched, ["age,30,40,30,40", "notes,a,a,b,b", "id,4,7,8,9", "top,red/blue,red,red,red"]),
    with_categories("hair,long dark brown,short and red,grey and thin,black and curly"),
    (
        "id,hat,hair\n1,x,red\n2,,grey",
        {"names": "id"},
        {"1": {"hat", "hair: red"}, "2": {"hair: grey"}},
    ),
    (
        "First name,job\nAnn,cook\nBob,nurse",
        {"features": ["job"]},
        {"Ann": {"job: cook"}, "Bob": {"job: nurse"}},
    ),
    ("Name,Big,Old\ncat,x,\ndog,,x", {"names": "Name"}, {"cat": {"Big"}, "dog": {"Old"}}),
    ("Name,Hat,Old\ncat,x,\ndog,,x", {}, {"cat": {"Hat"}, "dog": {"Old"}}),
    ("name,big\nTotal,x\nAnn of Cleves,-", {}, {"Total": {"big"}, "Ann of Cleves": set()}),
    ("name;hat\nLee, Ann;x\nLee, Bob;-", {}, {"Lee, Ann": {"hat"}, "Lee, Bob": set()}),
    ("name,Una,Vic\r\ntall?,yes,no\r\n", {}, {"tall?": {"Una"}}),
    ("name,hat\r\nO'Neil,yes\r\nO’Neil,no\r\n", {}, {"O'Neil": {"hat"}, "O’Neil": set()}),
    ("name,'=a\n'Arry,x\n'007,-", {}, {"'Arry": {"=a"}, "007": set()}),
    ('name,hat\n"Al ""the\nHat""",x\nO"Neil,-', {}, {'Al "the Hat"': {"hat"}, 'O"Neil': set()}),
]

FORM = """Timestamp,Email,What is your name?,hat,glasses
2026/05/03 10:15:01 am GMT+1,a@school.example,Ann,Yes,No
2026/05/03 10:15:09 am GMT+1,b@school.example,Bob,Yes,Yes
2026/05/03 10:16:44 am GMT+1,c@school.example,Cy,No,Yes
2026/05/03 10:17:30 am GMT+1,d@school.example,Di,No,No
"""
YEARS = "name,Year\n" + "".join(f"{name},{n % 4 + 1}\n" for n, name in enumerate("ABCDEFGH"))
UNANSWERED = "name,hat,glasses\nAnn,yes,no\nBob,yes,yes\nCy,no,yes\nDi,,no\n"
MISSING = "name,hat,glasses\nAnn,1,NA\nBob,1,NA\nCy,0,TRUE\nDi,0,NA\nEd,1,FALSE\n"

# A table that is refused, all the arguments that its refusal must ask for, and the faces then.
SETTLED = [
    (
        YEARS,
        {"features": ["Year"]},
        {name: {f"Year: {n % 4 + 1}"} for n, name in enumerate("ABCDEFGH")},
    ),
    *map(
        vouched, ["year,1,2,1,2", "eyes,0,1,2,0", "eyes,2,0,1,2", "eyes,0,0,1,2", "age,30,40,30,40"]
    ),
    (
        "name,eyes,hair\nAnn,0,0\nBob,1,3\nCy,2,1\nDi,2,2",
        {"features": ["eyes", "hair"]},
        {
            "Ann": {"eyes: 0", "hair: 0"},
            "Bob": {"eyes: 1", "hair: 3"},
            "Cy": {"eyes: 2", "hair: 1"},
            "Di": {"eyes: 2", "hair: 2"},
        },
    ),
    (
        "name,hat,eyes\nAnn,,2\nBob,x,1\nCy,x,1\nDi,x,0",
        {"features": ["eyes"]},
        {
            "Ann": {"eyes: 2"},
            "Bob": {"hat", "eyes: 1"},
            "Cy": {"hat", "eyes: 1"},
            "Di": {"hat", "eyes: 0"},
        },
    ),
    (FORM, {"names": "What is your name?", "ignore": ["Timestamp", "Email"]}, HATS),
    (
        FORM.replace("What is your name?", "Wie heißt du?"),
        {"names": "Wie heißt du?", "ignore": ["Timestamp", "Email"]},
        HATS,
    ),
    (
        before("Name,,,,", before("Start,3/5/26,3/5/26,4/5/26,4/5/26", FOUR.replace("name", "Du"))),
        {"names": "Du", "ignore": ["Start"]},
        HATS,
    ),
    (before(PHOTOS, FOUR.replace("name", "Pupil")), {"names": "Pupil", "ignore": ["photo"]}, HATS),
    (TITLES + CLEAN.replace("name", "Pupil"), {"names": "Pupil"}, FACES),
    (PRENOM, {"names": "nimi"}, HATS),
    (NAMES_LAST, {"names": "qui"}, HATS),
    (as_table(first(3, SIX), CAPITALS), {"names": "Name"}, first(3, SIX)),
    (after("Summe,1,2,1,0"), {"ignore": ["Summe"]}, HATS),
    (after("age,31,45,8,62", after(JOBS)), {"ignore": ["about", "age"]}, HATS),
    (UNANSWERED, {"features": ["hat"]}, HATS),
    ("name,hat,glasses\nAnn,✓,x\nBob,✓,✓\nCy,x,✓\nDi,x,", {"features": ["glasses"]}, HATS),
    (
        "name,job\nAnn,cook\nBob,vet",
        {"features": ["job"]},
        {"Ann": {"job: cook"}, "Bob": {"job: vet"}},
    ),
]

# Tables with a column for each face.
SIDEWAYS = [
    QUESTIONS,
    QUESTIONS.replace("Question", "name"),
    TURNED,
    TURNED.title(),
    TURNED.replace("name", ""),
    TURNED + "\nhair,red,red,grey,grey\ntall,1,0,0,0\nold,0,0,0,1",
    TURNED + "\neyes,0,1,2,2",
    "name,Ann,Bob\r\nhat,yes,no\r\nglasses,no,yes\r\n",
    "Nombre,Ana,Luis,Eva\nsombrero,1,1,0\ngafas,0,1,1",
]

# Tables that no argument can make a deck of, so that their refusals must offer none.
NEED_MENDING = [
    (CLEAN.partition("\n")[2], "row 1 looks like a face: add a row of headings"),
    ("Ann,no,no\nBob,yes,no\nCy,no,yes", "row 1 looks like a face"),
    ("Ann,red,blue\nBob,red,brown\nCy,black,blue", "row 1 looks like a face"),
    ("Ann,x,x\nBob,,x\nCy,x,", "row 1 looks like a face"),
    (TITLES + CLEAN.partition("\n")[2], "row 3 looks like a face"),
    ("hat,hair\nyes,red\nno,red\nyes,black", "no column has a name for each face"),
    ("Made by,Mrs Hall,1996\n" + FOUR.replace("name", "Pupil"), "row 1 may be a title"),
    ("name,hat\n,1\n,0", "no column has a name for each face"),
    ("Timestamp,hat\n3/5/26 9:15,yes\n3/5/26 9:16,no", "no column has a name for each face"),
    ("name,glasses\nAnn,NA\nBob,NA\nCy,TRUE\nDi,NA\nEd,FALSE", "row 2 has 'NA' under 'glasses'"),
    *((FOUR + total, "row 6 has .* total") for total in ["Sum,3,5", "Sum,2,2\nMean,0.5,0.5"]),
    (FOUR + "Legend,1 = yes,0 = no", "row 6 has '1 = yes' under 'hat'"),
    *(
        (text, "row 2 has .* another row of headings: delete it")
        for text in [
            SURVEY,
            SURVEY.replace("Your name,Do you wear glasses?,Hair colour", "Wer,Brille,Haare"),
            SURVEY.replace("Ann", "QID1,QID2,QID3\nAnn"),
            SURVEY.replace("Yes", "blue").replace("No", "brown"),
            "Name,Q1\nYour name,Hair colour\nAnn,red\nBob,red\nCy,black",
        ]
    ),
    ('name,pets\nAnn,"Dog, Cat"\nBob,Dog\nCy,Cat', "row 2 has 'Dog, Cat' .* a list"),
    ("Ann,1,0\nname,hat,glasses\nZed,0,1", "row 1 is above the headings"),
    ("Ann,x,\nname,hat,glasses\nZed,,x", "row 1 is above the headings"),
]

# A table, and what Python's refusal says. The page's names the same row.
REFUSED = [
    *NEED_MENDING,
    *((text, "swap rows and columns") for text in SIDEWAYS),
    ("", "needs a row of headings"),
    ("name,hat\n", "then a row for each face"),
    (CLEAN.replace(",", " "), "commas, semicolons or tabs"),
    (CLEAN.replace("ë", "e").encode("utf-16-le").decode(), "not plain text"),
    (CLEAN + "\nDi,no", "row 6 needs a cell for each of row 1's headings"),
    (CLEAN + "Di,no,no,red,yes", "row 5 needs a cell for each"),
    (CLEAN + '"Di,no,no,red', "row 5 has a stray quotation mark"),
    # Names and headings
    (CLEAN + "bob,no,no,red", "row 5 repeats 'bob'"),
    ("name,hat\r\nAnn,yes\r\nann,no\r\n", "row 3 repeats 'ann'"),
    *(
        (f"name,hat\n{one},1\n{other},0", "row 3 repeats")
        for one, other in [("Strauß", "STRAUSS"), ("İpek", "ipek"), ("O'Neil", "O’Neil")]
    ),
    (CLEAN + ",no,no,red", "row 5 has no name"),
    (CLEAN + CLEAN, "row 5 repeats 'name'"),
    (CLEAN.replace("glasses", "Hat"), "'Hat' is there twice"),
    (CLEAN.replace("glasses", ""), "has no heading"),
    ("name,,\nAnn,1,0\nBob,0,1\nCy,1,1", "has no heading"),
    (CLEAN.replace("hat,glasses", ","), "has no heading"),
    (after(",a,b,c,d", FOUR.replace("name", "Character")), "has no heading"),
    (PRENOM, "names='nimi'"),
    (NAMES_LAST, "names='qui'"),
    ("Ann,Spanish,Nurse\nBob,French,Cook\nCy,French,Pilot", r"\['Bob', 'Cy'\].*add a row of"),
    # Totals
    *((FOUR + f"{word},2,2", "row 6 has '2' .* total") for word in ["Sum", "Total", "合計"]),
    (FOUR.replace("Ann", "Summe,2,2\nAnn"), "row 2 has '2' .* total"),
    (FOUR.replace("Cy", "Men,2,1\nCy") + "Women,0,1", "row 4 has '2' .* total"),
    (FOUR + "Mean,0.5,0.5", "row 6 has '0.5' .* total"),
    (FOUR + "Share,50%,50%", "row 6 has '50%' .* total"),
    *((CLEAN + f"Sum,2,1,{cell}", "row 5 has '2' .* total") for cell in ["", "2", "-", "n/a"]),
    ("name,hair\nAnn,red\nBob,red\nCy,grey\nCount,3", "row 5 has '3' .* total"),
    (LIKE_A_TOTAL, "row 5 may be a total"),
    ("name,hat,old,hair\nSum,1,0,\nAnn,yes,no,red\nBob,no,no,red", "row 2 may be a total"),
    (after("Summe,1,2,1,0"), r"'Summe' counts the yeses in each row.*\nPass ignore=\['Summe'\]"),
    # Sections, legends and remarks
    *(
        (CROSSES.replace("Di,,", "Di,-,-") + remark, "row 6 has only a name")
        for remark in ["Legend,,", "x = yes", "Quelle: Hasbro,,"]
    ),
    (FOUR.replace("Ann", "Men,,\nAnn"), "row 2 has only a name"),
    (before("id,1,2,3,4", CROSSES), "row 5 has only a name"),
    # Labels
    (after(PHOTOS), r"ignore=\['photo'\]"),
    (after(JOBS), r"ignore=\['about'\]"),
    (after("card,17,4,30,9"), r"'card' holds figures.*\nPass ignore=\['card'\]"),
    (after("Bemerkung,,verloren,,"), r"ignore=\['Bemerkung'\]"),
    ("First name,job\nAnn,cook\nBob,nurse", r"features=\['job'\]"),
    # Lists
    *(
        (with_pets(*cells), r"row 2 has .* a list.*\nOr, to leave out .* ignore=\['pets'\]$")
        for cells in [
            PETS,
            ["Football;Tennis;", "Tennis;Football;", "Tennis;", ""],
            ['"Dog, Cat"', "Fish", "", "Rat"],
            ["A very big dog|Cat", "A very big dog", "", "Cat"],
            ['"2, 3"', "2", "3", "3"],
        ]
    ),
    (with_pets('"a dog, which is old"', "a cat", "", ""), r"like a label\nPass ignore"),
    # Slips
    (with_pets("no", '"yes, a dog"', "yes", "no"), "row 3 has .* yes or no"),
    (with_pets("yes", "no", "none", "no"), "row 4 has 'none' under 'pets'"),
    (CLEAN + "Di,yse,no,red", "row 5 has 'yse' under 'hat'"),
    (CLEAN + "Di,no,,red", "row 5 has nothing under 'glasses'"),
    (after("bald,yes,,,no"), "row 3 has nothing under 'bald'"),
    (after("bald,✗,,✗,"), "row 3 has nothing under 'bald'"),
    (after("bald,✓,x,,x"), "row 3 has 'x' under 'bald'"),
    (MISSING, r"row 2 has 'NA' under 'glasses'.*\n.*pass ignore=\['glasses'\]$"),
    (after("bald,TRUE,NA,NA,NA"), "row 3 has 'NA' under 'bald'"),
    (after("bald,1,NA,NA,0"), "row 3 has 'NA' under 'bald'"),
    (after(",1,,,"), "has no heading"),
    (CLEAN + "Di,x,no,red", "row 5 has 'x' under 'hat'"),
    (CLEAN + "Di,no,no,?", r"row 5 has '\?' under 'hair'"),
    (CLEAN + "Di,no,no,N/A", "row 5 has 'N/A' under 'hair'"),
    (after("bald,y,n,u,n"), "row 4 has 'u' under 'bald'"),
    (after('beard,red,none",none,red'), "row 3 has 'none\"' under 'beard'"),
    ('name,looks\nAnn,"hat, glasses"\nBob,hat\nCy,hat', "row 2 has 'hat, glasses' under 'looks'"),
]

# Names and features that a spreadsheet, or the reader itself, could take for something else.
AWKWARD = ["=1+1", "+A", "-", "@home", "'=x", "'Arry", "007", "1/2", "TRUE", "x", "Total", "name"]
AWKWARD += ["notes", "id", "a, b", 'say "hi"', "a;b", "<b>$x$</b>", "Zoë", "hair: Red", "'hat"]
