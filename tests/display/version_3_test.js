// What version 3 kept in a browser becomes today's documents. test_documents.py runs this under Deno.

import { deepStrictEqual as same, ok } from "node:assert";
import { isAllKept, listDocuments } from "../../src/puzzlebook/display/web/engine/library.js";
import {
  enter,
  labelled,
  load,
  newBrowser,
  press,
  settled,
  standingOn,
} from "../support/small_reader.js";
import { newStorage, put } from "../support/small_browser.js";

const USUAL = { names: ["Al", "Bo"], features: [{ name: "hat", having: 1 }], openings: [] };
const PAGE = { spotter: USUAL, editor: { outlines: {}, deck: USUAL } };
const DECK = {
  names: ["Ann", "Bob", "Cy", "Di"],
  features: [{ name: "hat", having: 0b0011 }, { name: "pet: none", having: 0b0101 }],
};
const WITHOUT_ANN = {
  names: ["Bob", "Cy", "Di"],
  features: [{ name: "hat", having: 0b001 }, { name: "pet: none", having: 0b010 }],
};

function keep(id, kind, fields, part, past = [], future = []) {
  const [when, inParts] = [100, (steps) => steps.map((step) => ({ [part]: step }))];
  const steps = { past: inParts(past), future: inParts(future), when };
  localStorage[`puzzlebook:3:document:${id}`] = JSON.stringify({
    id,
    when,
    kind,
    title: id,
    fields,
  });
  localStorage[`puzzlebook:3:steps:${id}`] = JSON.stringify(steps);
}

/** Holding Di, with Ann put down by hand, after "hat: yes" and an answer of theirs taken back. */
function keepGame(changes = {}) {
  const deck = { ...DECK, openings: [], id: "deck" };
  const progress = { rule: 0, turn: 1, guess: "", isOnePack: true, card: 3, tapped: [0] };
  const fields = { ...progress, mine: 0b0011, theirs: 0b1111, asked: "", deck, ...changes };
  const past = [{ tapped: [] }, { mine: 0b1111, turn: 0 }];
  keep("game", "game of Al,Bo", fields, "spotter", past, [{ theirs: 0b1100, turn: 0 }]);
}

const boards = (adviser) => ["Your board", "Their board"].map((it) => `${standingOn(adviser, it)}`);
const oldKeys = () =>
  Object.keys(localStorage).filter((key) => /^puzzlebook:3:(document|steps)/.test(key));

function assertWhole(adviser) {
  same(boards(adviser), ["Bob", "Ann,Bob,Cy,Di"]);
  const steps = [
    ["Redo", "Bob", "Cy,Di"],
    ["Undo", "Bob", "Ann,Bob,Cy,Di"],
    ["Undo", "Bob,Cy", "Ann,Bob,Cy,Di"],
    ["Undo", "Ann,Bob,Cy", "Ann,Bob,Cy,Di"],
  ];
  for (const [way, ...expected] of steps) {
    press(adviser, way);
    same(boards(adviser), expected);
  }
}

for (const writes of [0, 1, 2, 3, 4, 5, Infinity]) {
  Deno.test(`a game keeps its card, Undo and Redo if storage takes ${writes} writes`, async () => {
    newBrowser();
    keep("deck", "deck", DECK, "editor");
    keepGame();
    localStorage.limits.writes = writes;
    same(boards(load(PAGE)[0]), ["Bob", "Ann,Bob,Cy,Di"]);
    await settled();
    localStorage.limits.writes = Infinity;
    put("sessionStorage", newStorage());
    assertWhole(load(PAGE)[0]);
    await settled();
    same(listDocuments("deck").map(({ title }) => title), ["deck"]);
    ok(isAllKept());
    same(oldKeys(), []);
  });
}

Deno.test("a game that had not seen a correction follows it, and the deck's old Undo", async () => {
  newBrowser();
  keep("deck", "deck", WITHOUT_ANN, "editor", [DECK]);
  keepGame({ mine: 0b0111 });
  const [adviser, editor] = load(PAGE);
  await settled();
  same(boards(adviser), ["Bob,Cy", "Bob,Cy,Di"]);
  enter(labelled(editor, "input", "Name 1"), "Rob");
  await settled();
  same(boards(adviser), ["Rob,Cy", "Rob,Cy,Di"]);
  press(editor, "Undo");
  press(editor, "Undo");
  await settled();
  same(boards(adviser), ["Bob,Cy", "Ann,Bob,Cy,Di"]);
});

Deno.test("a page with no editor adds no second deck, and a deleted one stays deleted", async () => {
  for (const isDeleted of [false, true]) {
    newBrowser();
    keep("deck", "deck", DECK, "editor");
    if (isDeleted) localStorage["puzzlebook:3:document:deck"] = '{"id":"deck","when":200}';
    keepGame();
    const [adviser] = load({ spotter: USUAL });
    await settled();
    assertWhole(adviser);
    same(listDocuments("deck").length, isDeleted ? 0 : 1);
  }
});

Deno.test("the question that had been chosen still means the same", () => {
  const yesLeaves = {
    "hat": "Ann,Bob",
    "¬hat": "Cy,Di",
    "pet: none": "Bob,Di",
    "¬pet: none": "Ann,Cy",
  };
  for (const [asked, left] of Object.entries(yesLeaves)) {
    newBrowser();
    keepGame({ asked });
    const [adviser] = load(PAGE);
    press(adviser, "I said yes");
    same(boards(adviser)[1], left);
  }
});

Deno.test("a board of names keeps its card and its Undo, and sends no name that was erased", () => {
  newBrowser();
  const known = ["Ann", "Bob", "Cy", "Di", "Erased"].map((name, id) => ({ id, name }));
  const progress = { rule: 0, turn: 1, guess: "", isOnePack: true, card: 3, tapped: [1] };
  const fields = { ...progress, out: [0, 4, 5], known, unused: 6, text: "Fay, Ann, Bob, Cy, Di" };
  keep("board", "board", fields, "adviser", [{ out: [] }]);
  const [adviser] = load({ adviser: { riddler: [], race: [] } });
  same(standingOn(adviser, "Names still standing"), ["Cy", "Fay"]);
  ok(!JSON.stringify(adviser.playing.linked()).includes("Erased"));
  press(adviser, "Undo");
  same(standingOn(adviser, "Names still standing"), ["Ann", "Cy", "Fay"]);
});

Deno.test("a document that only the tab held is moved, and a damaged one is left as it is", () => {
  newBrowser();
  keepGame();
  const { "puzzlebook:3:document:game": kept } = localStorage;
  const later = JSON.parse(kept.replace('"theirs":15', '"theirs":8'));
  sessionStorage["puzzlebook:3:refused:game"] = JSON.stringify({ ...later, when: 200 });
  keep("damaged", "game of Al,Bo", { mine: 99 }, "spotter");
  same(boards(load(PAGE)[0]), ["Bob", "Di"]);
  same(oldKeys(), ["puzzlebook:3:document:damaged", "puzzlebook:3:steps:damaged"]);
});
