"""Decks as people save or type them. Python's reader and the page's are both held to these."""

CLEAN = "name,hat,glasses,hair\nZoë,yes,no,red\nBob,no,no,black\nCy,yes,yes,\n"
FACES = {"Zoë": {"hat", "hair: red"}, "Bob": {"hair: black"}, "Cy": {"hat", "glasses"}}
MARKS = [("Y", "N"), ("1", "0"), ("TRUE", "FALSE"), ("x", ""), ("X", "-"), ("Yes.", "")]
MARKS += [("1.0", "0.00"), ("Sí", "no"), ("oui", "non"), ("WAHR", "FALSCH"), ("✔️", "✗")]
FOUR = "name,hat,glasses\nAnn,1,0\nBob,1,1\nCy,0,1\nDi,0,0\n"
HATS = {"Ann": {"hat"}, "Bob": {"hat", "glasses"}, "Cy": {"glasses"}, "Di": set()}
CROSSES = FOUR.replace("1", "x").replace("0", "")
TURNED = "name,Ann,Bob,Cy,Di\nhat,1,1,0,0\nglasses,0,1,1,0"
JOBS = "about,a pilot from Leeds,a cook who sings,the head of school,a vet in Wales"
COLOURS = "hair,red,black,white,brown"


def before(column, text=FOUR):
    return "".join(f"{a},{b}\n" for a, b in zip(column.split(","), text.splitlines(), strict=True))


def after(column, text=FOUR):
    return "".join(f"{b},{a}\n" for a, b in zip(column.split(","), text.splitlines(), strict=True))


def with_categories(column):
    heading, *values = column.lower().split(",")
    faces = zip(HATS.items(), values, strict=True)
    return after(column), {}, {name: {*has, f"{heading}: {value}"} for (name, has), value in faces}


PRENOM = before("id,1,2,3,4", FOUR.replace("name", "prenom"))
NAMES_LAST = "hat,glasses,qui\n1,0,Ann\n1,1,Bob\n0,1,Cy\n0,0,Di"
SPELLINGS = [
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
    (CROSSES, {}, HATS),
    (CROSSES + "Mary Jane Smith,,", {}, {**HATS, "Mary Jane Smith": set()}),
    (CROSSES.replace("x", "✓", 1).replace("x", "✔"), {}, HATS),
    (FOUR.replace("Ann", '"Ann" ').replace("1\n", '"1" \n'), {}, HATS),
    (FOUR.replace("name", "prenom"), {}, HATS),
    (PRENOM, {"names": "prenom"}, HATS),
    (PRENOM, {"ignore": ["id"]}, HATS),
    (NAMES_LAST, {"names": "qui"}, HATS),
    (after(JOBS), {"ignore": ["about"]}, HATS),
    *map(with_categories, [COLOURS, "sex,f,m,m,f", "earrings,0,1,2,0", "initial,N,X,A,N"]),
    *map(
        with_categories,
        ["speaks,en,ja,fr,de", "earrings,0,1,2,3", "rings,0,1,2.0,0", "height,5'1\",5'2\",6',6'"],
    ),
    with_categories("hair,long dark brown,short and red,grey and thin,black and curly"),
    ("id,hat,hair\n1,x,red\n2,,grey", {}, {"1": {"hat", "hair: red"}, "2": {"hair: grey"}}),
    ("id,top\n1,red\n2,blue", {}, {"1": {"top: red"}, "2": {"top: blue"}}),
    ("pet,size\ncat,small\ndog,big", {}, {"cat": {"size: small"}, "dog": {"size: big"}}),
    ("Pet,Size\nCat,Small\nDog,Big", {}, {"Cat": {"Size: small"}, "Dog": {"Size: big"}}),
    (
        "name,hat\nWinnie the Pooh,x\nAnn of Cleves,",
        {},
        {"Winnie the Pooh": {"hat"}, "Ann of Cleves": set()},
    ),
    ("who,top\nann,red\nbob,grey", {}, {"ann": {"top: red"}, "bob": {"top: grey"}}),
    ("last, first;hat\nLee, Ann;x\nLee, Bob;", {}, {"Lee, Ann": {"hat"}, "Lee, Bob": set()}),
    ("name,big\nHat,x\nBoot,", {"names": "name"}, {"Hat": {"big"}, "Boot": set()}),
    ("name,'=a\n'Arry,x\n'007,", {}, {"'Arry": {"=a"}, "007": set()}),
    ('name,hat\n"Al ""the\nHat""",x\nO"Neil,', {}, {'Al "the Hat"': {"hat"}, 'O"Neil': set()}),
]

# A table, and what Python's refusal says.
REFUSED = [
    ("", "needs a row of headings"),
    ("name,hat\n", "then a row for each face"),
    (CLEAN.replace(",", " "), "commas, semicolons or tabs"),
    (CLEAN + "bob,no,no,red", "'bob' is in both rows 3 and 5"),
    (CLEAN + "\nDi,no", "row 6 has 2 cells, for 4 headings in row 1"),
    (CLEAN + "Di,no,no,red,yes", "row 5 has 5 cells, for 4 headings in row 1"),
    (CLEAN + ",no,no,red", "row 5 has '' for a name"),
    ("hat,hair\nyes,red\nno,red", "row 2 has 'yes' for a name"),
    ("notes,remarks\nnone,none", "no column of names"),
    (CLEAN + "Total,1,1,", "row 5 has 'Total' for a name"),
    (CLEAN + '"Di,no,no,red', "row 5 has a stray quotation mark"),
    (CLEAN + "Di,yse,no,red", "row 5 has 'yse' under 'hat'"),
    (CLEAN + "Di,,no,red", "row 5 has nothing under 'hat'"),
    (CLEAN + "Di,x,no,red", "row 5 has 'x' under 'hat'"),
    (CLEAN + "Di,no,no,?", r"row 5 has '\?' under 'hair'"),
    (CLEAN + "Di,no,no,N/A", "row 5 has 'N/A' under 'hair'"),
    (CLEAN + CLEAN, "row 5 has 'name' for a name"),
    (CLEAN.partition("\n")[2], "add a row of headings"),
    (CLEAN.replace("glasses", "Hat"), "'Hat' is there twice"),
    (CLEAN.replace("glasses", ""), "'' is no heading"),
    ('name,looks\nAnn,"hat, glasses"\nBob,hat', "'hat, glasses' under 'looks'"),
    ("name,photo\n" + "".join(f"{n},{n}.png\n" for n in "abcdefgh"), "its own 'photo'"),
    (CLEAN.replace("ë", "e").encode("utf-16-le").decode(), "not plain text"),
    (PRENOM, "names='prenom'"),
    (NAMES_LAST, "names='qui'"),
    (before(COLOURS, FOUR.replace("name", "qui")), "names='qui'"),
    (CROSSES + "Copied from the box,,", "row 6 seems a remark"),
    (CROSSES + "Source: Hasbro,,", "row 6 seems a remark"),
    (after(JOBS), r"ignore=\['about'\]"),
    (after("card,1,2,3,4"), r"ignore=\['card'\]"),
    (after("bald,y,n,t,n"), "row 4 has 't' under 'bald'"),
    (TURNED + "\nTall,1,0,0,0\nOld,0,0,0,1\nSad,1,0,1,0", "a column for each face"),
    (TURNED, "a column for each face"),
    (",Ann,Bob,Cy,Di\nsombrero,1,1,0,0\ngafas,0,1,1,0", "a column for each face"),
    ("code,vorname,hut\nA1,Ann,1\nA2,Bob,1\nA3,Cy,0", "names='vorname'"),
    (TURNED.replace("name", ""), "a column for each face"),
    ("Ann,red,tall\nBob,black,short\nCy,grey,short", "add a row of headings"),
    ("Ann,Red,Tall\nBob,Black,Short", "add a row of headings"),
    ("Ann,roux,grand\nBob,noir,petit", "add a row of headings"),
    (after('beard,red,none",none,red'), "row 3 has 'none\"' under 'beard'"),
    ("Ann,red hair\nBob,black hair\nCy,grey hair", "add a row of headings"),
    ("Ann,1,0\nname,hat,glasses\nZed,0,1", "row 2 has 'name' for a name"),
]

# Names and features that a spreadsheet, or the reader itself, could take for something else.
AWKWARD = ["=1+1", "+A", "-", "@home", "'=x", "'Arry", "007", "1/2", "TRUE", "x", "Total", "name"]
AWKWARD += ["notes", "id", "a, b", 'say "hi"', "a;b", "<b>$x$</b>", "Zoë", "hair: Red", "'hat"]
