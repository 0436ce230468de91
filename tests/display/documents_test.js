// The host's logic, with no page. test_documents.py runs this under Deno.

import { deepStrictEqual as same, ok } from "node:assert";
import { openHistory } from "../../src/puzzlebook/display/web/engine/history.js";
import * as library from "../../src/puzzlebook/display/web/engine/library.js";
import { openDocument } from "../../src/puzzlebook/display/web/engine/open_document.js";
import { newId } from "../../src/puzzlebook/display/web/guess_who/deck.js";
import { readLink, writeLink } from "../../src/puzzlebook/display/web/hosts/links.js";
import { moveVersion2 } from "../../src/puzzlebook/display/web/hosts/version_2.js";
import { newStorage, put, seeded } from "../support/small_browser.js";

const NAMES = `Christopher M,Christopher Walsh,Alexandra,Bartholomew,Catherine,Dominique,Elizabeth,
Francesca,Gwendolyn,Harrison,Isabella,Jacqueline,Katarzyna,Leonardo,Magdalena,Nathaniel,Oluwaseun,
Penelope,Quentin,Rosalind,Sebastian,Theodore,Ursula,Valentina,Winston,Xiomara,Yolanda,Zachary,
Aaliyah Brooks,Benjamin Okafor,Camille Dubois,Darnell Jackson,Esther Kim,Felipe Ortega,Grace Nguyen,
Hannah Schmidt,Imran Qureshi,Jamal Wright,Keiko Tanaka,Liam O’Connor,Marisol Vega,Noah Fitzgerald,
Olivia Bennett,Priya Sharma,Rafael Costa,Siobhán Murphy,Tyrone Davis,Uma Krishnan,Victor Petrov,
Wendy Zhang,Zoë Adams,José Martínez,Brittany,Connor,Delilah,Everett,Fatima,Gabriel,Heather,Ignacio,
Jennifer L,Jennifer P,Kendrick,Lorraine,Malcolm,Naomi,Orlando,Patricia,Raymond,Stephanie,Tobias,
Vanessa,Wesley,Yasmin,Andre,Bridget,Cedric,Daphne,Emmanuel,Fiona,Gregory,Holly,Ivan,Joyce,Kwame,
Lucinda,Mohammed,Nicole,Oscar,Phoebe,Russell,Savannah,Trevor,Veronica,William,Abigail,Desmond,
Meredith,Jonathan,Courtney`.split(/,\s*/);

function newTab() {
  put("sessionStorage", newStorage());
  globalThis.puzzlebookMemory.clear();
  library.retrySaving();
}

function inNewBrowser(name, test) {
  Deno.test(name, () => {
    put("location", { pathname: "PATH" });
    put("localStorage", newStorage());
    newTab();
    test();
  });
}

const openFloor = () => openDocument("floor", "tonight", ["player", "draft"]);
const floors = () => library.listDocuments("floor").map(({ fields }) => fields.floor).sort();

function assertSurvives(state) {
  const linked = { chosen: ["4×4"], state, title: "Season 3, the one with Zoë", version: 4 };
  const query = writeLink(linked);
  const link = `https://${
    "a".repeat(40)
  }/puzzlebook/chapters/the-floor-on-television.html#pb-tonight?${query}`;
  same(readLink(query), linked);
  ok(link.split("-").every((run) => run.length < 300));
  return link.length;
}

Deno.test("a fully named season fits a message", () => {
  same(new Set(NAMES).size, 100);
  const [random, left] = [seeded(1), NAMES.map((_, place) => place)];
  const duels = NAMES.slice(1).map(() => {
    const [loser] = left.splice(random(left.length), 1);
    return [left[random(left.length)], loser];
  });
  const floor = NAMES.map((name, place) => name + (place % 10 === 9 ? ",\n" : ",")).join("");
  const against = duels.slice(0, 20).map((duel) => [...duel, 5 * random(20)]);
  const length = assertSurvives({ floor, duels, against, attack: 55, defend: 45 });
  ok(length < 2000, `${length}`);
});

Deno.test("a deck of 30 faces and 40 features fits a message", () => {
  const random = seeded(2);
  const features =
    `hat,glasses,beard,moustache,earrings,bald,freckles,curly hair,long hair,big nose,
    rosy cheeks,hair: black,hair: brown,hair: red,hair: white,hair: blond,eyes: blue,eyes: brown,
    eyes: green,plays an instrument,has a dog,has a cat,lives abroad,left-handed,vegetarian,drives,
    married,is a grandparent,under ten,wears a scarf,speaks French,likes football,tattoo,smiling,
    dimples,can swim,bakes,snores,born in winter,taller than Mum`.split(/,\s*/)
      .map((name) => ({ name, having: random(2 ** 30) }));
  // Ids are longest when each face and feature was added by hand.
  const [faceIds, featureIds] = [30, 40].map((length) => Array.from({ length }, () => newId([])));
  const length = assertSurvives({ names: NAMES.slice(20, 50), features, faceIds, featureIds });
  ok(length < 2000, `${length}`);
});

Deno.test("any text comes back from a link, and no part of a link opens", () => {
  const random = seeded(3);
  for (let trial = 0; trial < 60; trial++) {
    const alphabet = [2, 30, 300, 0x10ffff][trial % 4];
    const points = Array.from({ length: random(400) }, () => random(alphabet));
    assertSurvives({ text: String.fromCodePoint(...points) });
  }
  assertSurvives({ text: "a".repeat(20_000) });
  const query = writeLink({ chosen: [], state: { names: NAMES.slice(0, 8) } });
  for (let end = 7; end < query.length - "&v=4".length; end++) {
    same(readLink(query.slice(0, end)), undefined);
    same(readLink(`${query.slice(0, end)}&v=4`), undefined);
  }
});

Deno.test("version 3 of a link never changes", () => {
  same(readLink("state=hN7QhA50QN5x1nINzVutcpTBOt9IkTH2e6u6uc3Nw1mynG36wlmjfzyO2AA&v=3").state, {
    floor: "Zoë,Bob,",
    duels: [[0, 1]],
  });
});

Deno.test("Undo and Redo walk the list of states, and a new action ends Redo", () => {
  const [random, history] = [seeded(4), openHistory()];
  let [states, place] = [[{ a: 0, b: 0 }], 0];
  history.begin("game", states[0]);
  for (let turn = 1; turn < 500; turn++) {
    const action = random(3);
    if (action === 0) {
      const fields = { ["ab"[random(2)]]: turn };
      history.change("game", fields);
      states = [...states.slice(0, place + 1), { ...states[place++], ...fields }];
    } else if (action === 1 && history.canUndo()) history.undo(), place--;
    else if (history.canRedo()) history.redo(), place++;
    same(history.get("game"), states[place]);
    same([history.canUndo(), history.canRedo()], [place > 0, place < states.length - 1]);
  }
});

inNewBrowser("a look writes nothing that another tab can see", () => {
  const floor = openFloor();
  floor.add({ floor: "A B", player: 0, draft: "" });
  const before = { ...localStorage };
  floor.history.begin("tonight", { floor: "A B", player: 1, draft: "unused" });
  same(openFloor().history.get("tonight").draft, "unused");
  same({ ...localStorage }, before);
  newTab();
  same(openFloor().history.get("tonight"), { floor: "A B" });
});

inNewBrowser("an old tab catches up, with the steps for Undo too", () => {
  const old = openFloor();
  old.add({ floor: "A B" });
  old.history.change("tonight", { floor: "Ann B" });
  openFloor().history.change("tonight", { floor: "Ann Bob" });
  ok(old.catchUp());
  old.history.undo();
  same(floors(), ["Ann B"]);
  library.deleteDocument(library.listDocuments("floor")[0]);
  ok(old.catchUp());
  same([old.saved(), floors()], [undefined, []]);
});

inNewBrowser("a tab with no document takes up the first, and keeps its draft", () => {
  const empty = openFloor();
  empty.history.begin("tonight", { floor: "1 2", draft: "Half typed" });
  ok(!empty.catchUp());
  library.addDocument("floor", { floor: "A B" });
  ok(empty.catchUp());
  same(empty.history.get("tonight"), { floor: "A B", draft: "Half typed" });
});

inNewBrowser("what full storage refuses stays in the tab, and is saved once there is room", () => {
  const floor = openFloor();
  floor.add({ floor: "A B" });
  localStorage.limits.room = 0;
  floor.history.change("tonight", { floor: "Ann B" });
  library.retrySaving();
  same([library.isAllKept(), openFloor().history.get("tonight").floor], [false, "Ann B"]);
  localStorage.limits.room = Infinity;
  library.retrySaving();
  newTab();
  same([library.isAllKept(), floors()], [true, ["Ann B"]]);
});

const { storage: OLD } = JSON.parse(
  Deno.readTextFileSync(new URL("../saved/7f44ba1/shelves.json", import.meta.url)),
)["the-floor-on-television#pb-tonight"];
const OLD_FLOORS = ["1,Two,3,", "A,B,\nC,Dee,", "Zoë,Bob,Cy,\nDi,Ed,Flo,"];

function visit() {
  const opened = openFloor();
  moveVersion2("pb-tonight", { part: "tonight", opened, moveIn: opened.moveIn }, () => true);
}

for (let writes = 0; writes < 10; writes++) {
  inNewBrowser(`a shelf loses nothing if storage fails after ${writes} writes`, () => {
    Object.assign(localStorage, Object.fromEntries(OLD.localStorage));
    localStorage.limits.writes = writes;
    visit();
    same(floors(), OLD_FLOORS);
    localStorage.limits.writes = Infinity;
    newTab();
    visit();
    same(floors(), OLD_FLOORS);
    for (const saved of library.listDocuments("floor")) {
      same(library.findSteps(saved).past.length, 1);
    }
    same(openFloor().history.get("tonight").draft, "Half typed");
    ok(!Object.keys(localStorage).some((key) => key.startsWith("puzzlebook:2")));
  });
}

inNewBrowser("an old tab does not bring back a deleted document", () => {
  Object.assign(localStorage, Object.fromEntries(OLD.localStorage));
  visit();
  library.listDocuments("floor").forEach(library.deleteDocument);
  newTab();
  Object.assign(sessionStorage, Object.fromEntries(OLD.sessionStorage));
  visit();
  same(floors(), []);
});

inNewBrowser("nor does a shelf that there was no room to move", () => {
  Object.assign(localStorage, Object.fromEntries(OLD.localStorage));
  localStorage.limits.room = 0;
  visit();
  library.deleteDocument(library.listDocuments("floor")[0]);
  newTab();
  visit();
  same(floors(), OLD_FLOORS.slice(1));
});
