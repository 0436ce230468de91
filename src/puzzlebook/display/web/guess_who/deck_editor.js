// The reader's own box of Guess Who: they enter it, see its best opening, and send it to the games.

import { button, buttonRow, download, enable, html, statusLine } from "../engine/dom.js";
import { isBelow } from "../engine/numbers.js";
import { isSame } from "../engine/history.js";
import { allDocuments } from "../engine/library.js";
import { odds } from "./adviser_panel.js";
import {
  asSaved,
  DECK,
  everyoneIn,
  hasIds,
  isBox,
  looksOf,
  problemWith,
  shapeOf,
  tidied,
} from "./deck.js";
import { asCsv } from "./deck_columns.js";
import { featuresPane, namesPane, NAMING, PASTING, TICKING } from "./deck_panes.js";
import { bestOf, nameMoves, solveOpenings, solver, TOO_HARD, WORKING } from "./deck_solver.js";
import { adviceBox } from "./parts.js";
import { isPasted, NOTHING_PASTED, pastePane } from "./paste_pane.js";
import { NO_RULINGS } from "./read_names.js";
import { upgradeDeck } from "./version_3.js";

const PANES = ["Names", "Who has what", "Paste a table"];

/** Says which faces have just the same features. @param {Box} box */
function twins({ names, features }) {
  const looks = names.map((_, face) => JSON.stringify(looksOf(features, face)));
  const groups = [...new Set(looks)].map((look) => names.filter((_, face) => looks[face] === look));
  const alike = groups.filter((group) => group.length > 1);
  if (!alike.length) return "Questions can tell every face apart.";
  if (groups.length === 1) return "No question tells any of them apart yet.";
  const listed = alike.map((group) => `${group.slice(0, -1).join(", ")} and ${group.at(-1)}`);
  return `No question can tell apart ${listed.join("; or ")}.`;
}

/** What to say before a deck is deleted. @param {string} id */
function whoKeepsACopy(id) {
  const { length } = allDocuments().filter(({ fields }) => fields?.deck?.id === id);
  if (length === 1) return "1 saved game keeps a copy of this deck, and can carry on.";
  if (length) return `${length} saved games keep a copy of this deck, and can carry on.`;
  return "No saved game has a copy of this deck.";
}

/**
 * @param {{outlines: Record<string, string>, deck: Deck}} data With the classic deck.
 * @param {Host<Editing>} host
 * @returns {Game<Editing>}
 */
export function editor({ outlines, deck: classic }, host) {
  const known = classic.features.map(({ name }) => name);
  const panes = [namesPane(host), featuresPane(host, outlines, known), pastePane(host)];
  const tabs = PANES.map((label, pane) => button(label, () => host.change({ pane })));
  const { element: verdict, say } = adviceBox();
  const sent = statusLine("pb-hint");
  const use = button("Play with this deck", send, { class: "pb-primary" });
  const save = button(
    "Download as CSV",
    () => download("guess-who.csv", asCsv(tidied(host.state)), "text/csv"),
  );

  /** @type {Map<string, number[][]>} The openings of each deck tried: none, if it is too hard. */
  const solved = new Map([[shapeOf(classic), classic.openings]]);
  let stopSolving = () => {};

  /** @type {(box: Box) => Deck} */
  const withOpenings = (box) => ({ ...box, openings: solved.get(shapeOf(box)) ?? [] });

  function send() {
    if (!host.documentId) host.add({});
    const deck = { ...withOpenings(asSaved(host.state)), id: host.documentId };
    host.send(DECK, deck);
    sent.textContent = deck.openings.length
      ? "The game and the adviser on this page now use your deck."
      : "The adviser now uses your deck. The game cannot, so it is as it was.";
  }

  /** @param {Box} box */
  function judge(box) {
    const [problem, key] = [problemWith(box), shapeOf(box)];
    stopSolving();
    enable(!problem, save);
    enable(!problem && solved.has(key), use);
    if (problem) return say(problem);
    if (!solved.has(key)) {
      stopSolving = solveOpenings(box, (openings) => {
        solved.set(key, openings);
        judge(box);
      }, (words) => say(words, twins(box)));
      return say(WORKING, twins(box));
    }
    const deck = withOpenings(box);
    if (!deck.openings.length) {
      const remedy = "Remove a few rare features, or use the adviser once some faces are down.";
      return say("Too hard to solve here.", `${TOO_HARD} ${remedy}`, twins(box));
    }
    const best = bestOf(solver(deck, 0).moves(everyoneIn(box), everyoneIn(box)));
    const chance = odds(best[0].wins, box.names.length ** 2).toLowerCase();
    say(
      `Best opening: ${nameMoves(best)}.`,
      `Going first, with a pack each, ${chance} That is if nobody makes use of their own card.`,
      twins(box),
    );
  }

  const classicBox = tidied(classic);
  const emptyBox = { names: [], features: [] };
  const startClassic = button("Start from the classic", () => host.add(classicBox));
  const startEmpty = button("Start from nothing", () => host.add(emptyBox));

  return {
    document: {
      kind: DECK,
      describe: ({ names }) =>
        `${names.length} faces${names.length ? ": " : ""}${names.slice(0, 3).join(", ")}`,
      openTable: (text) => host.look({ pasted: { ...NOTHING_PASTED, text }, pane: PASTING }),
      ifDeleted: whoKeepsACopy,
      upgrade: upgradeDeck,
    },
    view: ["pane", "feature"],
    drafts: ["pasted", "newNames", "newFeatures", "atSpaces", "atCommas", "hasHeading"],
    start: ({ names = classic.names, features = classic.features }) => ({
      ...asSaved({ names, features }),
      pane: names.length ? TICKING : NAMING,
      feature: 0,
      pasted: NOTHING_PASTED,
      newNames: "",
      newFeatures: "",
      ...NO_RULINGS,
    }),
    fits: (state) =>
      isBox(state) && hasIds(state) && isBelow(state.pane, PANES.length) &&
      isBelow(state.feature, state.features.length || 1) && isPasted(state.pasted),
    show(state) {
      const box = tidied(state);
      const hadFocus = panes.some(({ element }) => element.contains(document.activeElement));
      panes.forEach((pane, place) => {
        tabs[place].ariaPressed = `${place === state.pane}`;
        pane.element.hidden = place !== state.pane;
        pane.show(state);
      });
      const keepsFocus = panes[state.pane].element.contains(document.activeElement);
      if (hadFocus && !keepsFocus) tabs[state.pane].focus();
      enable(!isSame(box, classicBox), startClassic);
      enable(!isSame(box, emptyBox), startEmpty);
      sent.textContent = "";
      // Beside a pasted table, these would seem to be about that table.
      for (const each of [verdict, use, save]) each.hidden = state.pane === PASTING;
      judge(box);
    },
    parts: [
      buttonRow(startClassic, startEmpty),
      html("div", { class: "pb-tabs" }, ...tabs),
      ...panes.map((pane) => pane.element),
      verdict,
      buttonRow(use, save, host.undo),
      sent,
    ],
  };
}
