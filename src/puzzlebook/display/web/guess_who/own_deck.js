// The reader's deck in a game or an adviser. The game's state holds the deck as it last saw it, and
// the id of its document, so that it can follow each correction.

import { button, focus, html } from "../engine/dom.js";
import { isSame } from "../engine/history.js";
import { addDocument, findDocument, findTwin } from "../engine/library.js";
import { moveVersion3 } from "../engine/version_3.js";
import { asSaved, DECK, hasIds, isBox, problemWith, shapeOf, withIds } from "./deck.js";
import { upgradeDeck } from "./version_3.js";

/** @param {Deck} deck */
const isDeck = (deck) =>
  isBox(deck) && hasIds(withIds(deck)) && deck.names.length > 1 &&
  deck.openings.every((wins) =>
    wins.length === deck.features.length + 1 && wins.every(Number.isInteger)
  );

/** A deck that arrives inside a game joins the reader's decks. @param {Owning} state */
function welcome({ deck }) {
  if (!deck) return {};
  const { id } = findTwin(DECK, asSaved(deck)) ?? addDocument(DECK, asSaved(deck));
  return { deck: { ...deck, id } };
}

/**
 * What a game needs to take the reader's deck in place of its usual one.
 * @template Made
 * @param {Deck} usual
 * @param {Host} host
 * @param {object} game
 * @param {(deck: Deck) => Made} game.make What it works out once for each deck.
 * @param {(deck: Deck | null) => void} game.restart Starts a new game with this deck.
 * @param {(deck: Deck, refuse: (why: string) => void) => void} game.correct Carries on with a
 *   corrected deck. It has no openings, unless only its words have changed.
 */
export function ownDeck(usual, host, { make, restart, correct }) {
  const forUsual = make(usual);
  let own = { deck: usual, made: forUsual };
  const words = html("p");
  const note = html("div", { class: "pb-aside" }, words, button("Put it away", putAway));
  moveVersion3(DECK, upgradeDeck); // A notebook may have no editor to do it.

  function putAway() {
    restart(null);
    // This button has gone, and would take the focus with it.
    focus(note.parentElement?.querySelector("select"));
  }

  function followDocument() {
    const { deck } = /** @type {Owning} */ (host.state);
    if (!deck) return;
    const saved = findDocument(deck.id ?? "");
    const title = saved?.title ? ` “${saved.title}”` : "";
    words.textContent = `This is your own deck${title}, of ${deck.names.length} faces.`;
    if (!saved) return deck.id && host.follow(welcome({ deck })); // The browser did not keep it.
    if (!saved.fields) return words.append(" You have deleted it, but this game keeps a copy.");
    const box = asSaved(/** @type {Box} */ (saved.fields));
    if (isSame(box, asSaved(deck))) return;
    function refuse(/** @type {string} */ why) {
      words.textContent = `This is your deck as it was before your latest changes. ${why}`;
    }
    const openings = shapeOf(box) === shapeOf(deck) ? deck.openings : [];
    if (problemWith(box)) refuse(problemWith(box));
    else correct({ ...box, openings, id: deck.id }, refuse);
  }

  return {
    note,
    welcome,
    /** @param {Partial<Owning>} state */
    of({ deck }) {
      if (!deck) return forUsual;
      if (!isSame(deck, own.deck)) own = { deck, made: make(deck) };
      return own.made;
    },
    fits: (/** @type {Owning} */ { deck }) => deck === null || isDeck(deck),
    show(/** @type {Owning} */ { deck }) {
      note.hidden = !deck;
      queueMicrotask(followDocument); // Drawing must change no state.
    },
    /** A game that has this deck already carries on. @param {string} topic @param {Deck} deck */
    receive(topic, deck) {
      if (topic === DECK && deck.id !== host.state.deck?.id) restart(deck);
      else followDocument();
    },
  };
}
