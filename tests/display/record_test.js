// Both Guess Who advisers, through their own buttons, against a plain replay of what was said.
// test_documents.py runs this under Deno.

import { deepStrictEqual as same, ok } from "node:assert";
import { seeded } from "../support/small_browser.js";
import {
  download,
  enter,
  headline,
  labelled,
  linkTo,
  load,
  newBrowser,
  openFile,
  openList,
  press,
  settled,
  standingOn,
  tap,
} from "../support/small_reader.js";

const RUNS = 12;
const ACTIONS = 120;

// The plain replay. A person or a feature is an object, so it needs no id, and nothing is a bit.

/** Every value that something has had, and the one that Undo and Redo have reached. */
class Timeline {
  constructor(first) {
    this.values = [first];
    this.place = 0;
  }
  get now() {
    return this.values[this.place];
  }
  change(changes) {
    this.values = [...this.values.slice(0, this.place + 1), { ...this.now, ...changes }];
    this.place++;
  }
  undo() {
    this.place = Math.max(0, this.place - 1);
  }
  redo() {
    this.place = Math.min(this.values.length - 1, this.place + 1);
  }
}

function retrace(way, figure, timeline) {
  press(figure, way);
  timeline[way.toLowerCase()]();
}

function replay(people, events, fits) {
  let standing = new Set(people);
  for (const event of events) {
    if (event.putDown) standing.delete(event.putDown);
    else if (event.putBack) standing.add(event.putBack);
    else standing = new Set([...standing].filter((person) => fits(person, event)));
  }
  return people.filter((person) => standing.has(person));
}

const without = (list, item) => list.filter((each) => each !== item);
const byHand = (person, standing) =>
  standing.includes(person) ? { putDown: person } : { putBack: person };

/** Chance, and a new name each time that one is asked for. */
function dice(seed) {
  const random = seeded(7919 * seed);
  let count = 0;
  return {
    random,
    pick: (list) => list[random(list.length)],
    newName: () => `${"BCDFGHJKLM"[random(10)]}${"aeiou"[random(5)]}${1000 + count++}`,
  };
}

/** Takes actions at random, checking after each. One that cannot be taken now returns false. */
async function wander({ pick }, actions, check, taken) {
  const path = [];
  while (path.length < ACTIONS) {
    const name = pick(Object.keys(actions));
    if (await actions[name]() === false) continue;
    await settled();
    path.push(name);
    taken.add(name);
    check(path.join(", "));
  }
  return Object.keys(actions);
}

function property(name, run) {
  Deno.test(name, async () => {
    const taken = new Set();
    let all;
    for (let seed = 1; seed <= RUNS; seed++) all = await run(dice(seed), taken);
    same([...taken].sort(), all.sort());
  });
}

property("by looks, the boards are those of a plain replay", async (chance, taken) => {
  const { random, pick, newName } = chance;
  const BOARDS = ["Your board", "Their board"];
  const people = Array.from({ length: 8 }, () => ({}));
  const features = Array.from({ length: 4 }, () => ({}));
  const someOf = (list) => list.filter(() => random(2));
  let deck = new Timeline({
    people,
    features,
    names: new Map([...people, ...features].map((each) => [each, newName()])),
    having: new Map(features.map((feature) => [feature, someOf(people)])),
  });
  const FRESH = { card: undefined, turn: 0, asked: undefined, events: [] };
  let game = new Timeline(FRESH);
  let isDeleted = false;

  const nameOf = (thing) => deck.now.names.get(thing);
  const named = (thing) => new Map(deck.now.names).set(thing, newName());
  const has = (person, feature) => deck.now.having.get(feature).includes(person);
  const hasCard = () => game.now.card === null || deck.now.people.includes(game.now.card);

  function board(side) {
    const events = game.now.events.filter((event) => event.side === side);
    const fits = (person, { feature, isHad }) =>
      !deck.now.features.includes(feature) || has(person, feature) === isHad;
    const standing = replay(deck.now.people, events, fits);
    return side ? standing : without(standing, game.now.card);
  }

  const bits = (feature) => people.reduce((set, each, i) => set + has(each, feature) * 2 ** i, 0);
  const usual = {
    names: people.map(nameOf),
    features: features.map((feature) => ({ name: nameOf(feature), having: bits(feature) })),
    openings: [[8, 0, 0, 0, 0]],
  };
  const page = { spotter: usual, editor: { outlines: {}, deck: usual } };
  newBrowser();
  let [adviser, editor] = load(page);
  press(editor, "Play with this deck");

  function takeInHand(feature) {
    const chips = labelled(editor, "div", "Features").children;
    chips[deck.now.features.indexOf(feature)].click();
  }

  function addInEditor(label, name) {
    const field = labelled(editor, "textarea", label);
    enter(field, name);
    field.parentNode.querySelector("button").click();
  }

  function arriveElsewhere(card) {
    newBrowser();
    [adviser, editor] = load(page);
    [deck, game] = [new Timeline(deck.now), new Timeline({ ...game.now, card })];
    isDeleted = false;
  }

  const corrections = {
    tick() {
      const [person, feature] = [pick(deck.now.people), pick(deck.now.features)];
      takeInHand(feature);
      tap(editor, "Who has it", nameOf(person));
      const old = deck.now.having.get(feature);
      const having = has(person, feature) ? without(old, person) : [...old, person];
      deck.change({ having: new Map(deck.now.having).set(feature, having) });
    },
    renameFace() {
      const person = pick(deck.now.people);
      deck.change({ names: named(person) });
      enter(
        labelled(editor, "input", `Name ${deck.now.people.indexOf(person) + 1}`),
        nameOf(person),
      );
    },
    renameFeature() {
      const feature = pick(deck.now.features);
      takeInHand(feature);
      deck.change({ names: named(feature) });
      enter(labelled(editor, "input", "This feature's name"), nameOf(feature));
    },
    addFace() {
      const person = {};
      deck.change({ people: [...deck.now.people, person], names: named(person) });
      addInEditor("Add a name, or several", nameOf(person));
    },
    addFeature() {
      const feature = {};
      const having = new Map(deck.now.having).set(feature, []);
      deck.change({ features: [...deck.now.features, feature], names: named(feature), having });
      addInEditor("Add a feature", nameOf(feature));
    },
    removeFace() {
      if (deck.now.people.length < 4) return false;
      const person = pick(deck.now.people);
      press(editor, `Remove ${nameOf(person)}`);
      deck.change({ people: without(deck.now.people, person) });
    },
    removeFeature() {
      if (deck.now.features.length < 2) return false;
      const feature = pick(deck.now.features);
      takeInHand(feature);
      press(editor, "Remove this feature");
      deck.change({ features: without(deck.now.features, feature) });
    },
    undoInEditor: () => retrace("Undo", editor, deck),
    redoInEditor: () => retrace("Redo", editor, deck),
    deleteDeck() {
      if (random(4)) return false;
      openList(editor).querySelector("li").children[1].click();
      press(editor, "Delete for good");
      isDeleted = true;
    },
  };

  const actions = {
    giveCard() {
      if (hasCard()) return false;
      const card = random(4) ? pick(deck.now.people) : null;
      press(adviser, card ? nameOf(card) : "We each chose our own");
      game.change({ card });
    },
    answer() {
      if (!hasCard() || !board(0).length || !board(1).length) return false;
      const [feature, isTurned, isYes] = [pick(deck.now.features), random(2), random(2)];
      const { turn, asked, events } = game.now;
      const menu = adviser.querySelector("select");
      enter(menu, `${isTurned ? "¬" : ""}${nameOf(feature)}`, "change");
      if (asked?.feature !== feature || asked.isTurned !== isTurned) {
        game.change({ asked: { feature, isTurned } });
      }
      press(adviser, `${turn ? "I" : "They"} said ${isYes ? "yes" : "no"}`);
      const event = { side: turn, feature, isHad: isYes !== isTurned };
      game.change({ turn: 1 - turn, asked: undefined, events: [...events, event] });
    },
    tap() {
      const [side, person] = [random(2), pick(without(deck.now.people, game.now.card))];
      tap(adviser, BOARDS[side], nameOf(person));
      game.change({ events: [...game.now.events, { side, ...byHand(person, board(side)) }] });
    },
    undo: () => game.place > 0 && retrace("Undo", adviser, game), // The first step sent the deck.
    redo: () => retrace("Redo", adviser, game),
    newGame() {
      if (!game.now.events.length || random(3)) return false;
      press(openList(adviser), pick(["New game", "New"]));
      game = new Timeline(FRESH);
    },
    reload: () => void ([adviser, editor] = load(page)),
    async download() {
      if (random(2)) return false;
      const file = download(adviser);
      arriveElsewhere(game.now.card);
      await openFile(adviser, file);
    },
    link() {
      if (random(3)) return false;
      const link = linkTo(adviser);
      arriveElsewhere(game.now.card && undefined);
      ok(adviser.playing.adopt(link));
    },
  };
  for (const [name, correct] of Object.entries(corrections)) {
    actions[name] = () => !isDeleted && correct();
  }

  return await wander(chance, actions, (path) => {
    BOARDS.forEach((label, side) =>
      same(standingOn(adviser, label), board(side).map(nameOf), path)
    );
    same(headline(adviser) === "Which card is yours?", !hasCard(), path);
  }, taken);
});

property("at the table, the board is that of a plain replay", async (chance, taken) => {
  const { random, pick, newName } = chance;
  const BOARD = "Names still standing";
  const counts = Array.from({ length: 40 }, (_, i) => i + 1);
  const halving = counts.map((mine) => counts.map(() => [mine >> 1, "ask about half", "1/2"]));
  const page = { adviser: { riddler: halving, race: halving } };
  const erased = new Set();
  Math.random = () => random(2 ** 30) / 2 ** 30; // The adviser's draws.

  function newList() {
    const people = Array.from({ length: 12 }, () => ({}));
    const names = new Map(people.map((person) => [person, newName()]));
    return { people, names, card: undefined, events: [], edits: 0 };
  }

  let game = new Timeline({ ...newList(), turn: 0 });
  const nameOf = (person) => game.now.names.get(person);
  const inOrder = () => [...game.now.people].sort((a, b) => nameOf(a) < nameOf(b) ? -1 : 1);
  const hasCard = () => game.now.people.includes(game.now.card);
  const isBefore = (person, { said, whose }) => person !== whose && nameOf(person) < said;
  const isInRun = (person, { said, whose, last, whoseLast }) =>
    [whose, whoseLast].includes(person) || (said <= nameOf(person) && nameOf(person) <= last);
  const fits = (person, event) => (event.last ? isInRun : isBefore)(person, event) === event.isYes;
  const board = () => without(replay(inOrder(), game.now.events, fits), game.now.card);
  const move = (changes) => game.change({ ...changes, edits: 0 });

  function type() {
    enter(adviser.querySelector("textarea"), game.now.people.map(nameOf).join(", "));
    game.now.people.forEach((person) => erased.add(nameOf(person)));
  }

  /** One at a time between moves: a name that stands where another stood counts as a correction. */
  function edit(changes) {
    if (game.now.edits) return false;
    game.change({ ...changes, edits: 1 });
    type();
  }

  /** Nothing that is sent has an erased name, so a question about one becomes one about the next. */
  function arriveElsewhere(sent, card) {
    const listed = inOrder().map(nameOf);
    for (const name of erased) same(sent.includes(name), listed.includes(name), name);
    const next = (said) => listed.find((name) => name >= said) ?? "~";
    const previous = (last) => last && (listed.findLast((name) => name <= last) ?? "!");
    const events = game.now.events.map((each) => (
      { ...each, said: next(each.said), last: previous(each.last) }
    ));
    newBrowser();
    [adviser] = load(page);
    game = new Timeline({ ...game.now, events, card });
  }

  newBrowser();
  let [adviser] = load(page);
  type();

  const actions = {
    giveCard() {
      if (hasCard()) return false;
      const card = pick(game.now.people);
      press(adviser, nameOf(card));
      move({ card });
    },
    answer() {
      if (!hasCard() || board().length < 2) return false;
      if (game.now.turn) {
        press(adviser, "They have moved");
        game.change({ turn: 0 });
      }
      const names = headline(adviser).match(/[A-Z][a-z]\d+/g);
      const [said, last] = [names[0], headline(adviser).includes("before") ? "" : names.at(-1)];
      const bearer = (name) => game.now.people.find((person) => nameOf(person) === name);
      const [whose, whoseLast] = [bearer(said), bearer(last)];
      const isYes = random(2) === 1;
      press(adviser, `They said ${isYes ? "yes" : "no"}`);
      move({ turn: 1, events: [...game.now.events, { said, whose, last, whoseLast, isYes }] });
    },
    tap() {
      const person = pick(without(game.now.people, game.now.card));
      tap(adviser, BOARD, nameOf(person));
      move({ events: [...game.now.events, byHand(person, board())] });
    },
    respell: () => edit({ names: new Map(game.now.names).set(pick(game.now.people), newName()) }),
    addName() {
      const person = {};
      const names = new Map(game.now.names).set(person, newName());
      return edit({ people: [...game.now.people, person], names });
    },
    removeName: () =>
      game.now.people.length > 6 &&
      edit({ people: without(game.now.people, pick(game.now.people)) }),
    replaceList() {
      if (random(6)) return false;
      game.change({ ...newList(), edits: 1 });
      type();
    },
    undo: () => game.place > 0 && retrace("Undo", adviser, game), // The first step typed the list.
    redo: () => retrace("Redo", adviser, game),
    newGame() {
      if (random(4)) return false;
      press(openList(adviser), "New");
      game = new Timeline({ ...game.now, card: undefined, turn: 0, events: [] });
    },
    reload: () => void ([adviser] = load(page)),
    async download() {
      if (random(2)) return false;
      const file = download(adviser);
      arriveElsewhere(await file.text(), game.now.card);
      await openFile(adviser, file);
    },
    link() {
      if (random(3)) return false;
      const link = linkTo(adviser);
      arriveElsewhere(JSON.stringify(link), undefined);
      ok(adviser.playing.adopt(link));
    },
  };

  return await wander(chance, actions, (path) => {
    same(standingOn(adviser, BOARD), board().map(nameOf), path);
    if (board().length) same(headline(adviser) === "Which card is yours?", !hasCard(), path);
  }, taken);
});
