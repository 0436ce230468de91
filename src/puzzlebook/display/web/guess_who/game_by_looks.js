// Guess Who against the computer, where a question must be about one feature.

import { hint } from "../engine/dom.js";
import { isSame } from "../engine/history.js";
import { findDocument } from "../engine/library.js";
import { pick } from "../engine/numbers.js";
import { storage } from "../engine/storage.js";
import { againstComputer } from "./against_computer.js";
import { looksOf, members, questionsIn, setOf, shapeOf } from "./deck.js";
import { bestOf, nameMoves, solveOpenings, solver, TOO_HARD, WORKING } from "./deck_solver.js";
import { ownDeck } from "./own_deck.js";
import { layersOf } from "./portraits.js";

/** @typedef {Contest & Owning} State */

const DEALT_AGAIN = "Your deck has changed, so the cards have been dealt again.";
const ASSUMED = "The chances are for players who make no use of their own card.";

// A game lasts only as long as its tab, but the next one starts on the same deck.
const lastDecks = storage("localStorage", "puzzlebook:4:playing:");

/** @type {(wins: number, match: Boards) => number} */
const percent = (wins, { mine, theirs }) => 100 * wins / (mine.length * theirs.length);

/** @param {Deck} deck @returns {Referee} */
function refereeOf(deck) {
  const { isSolved, solve, stop, moves } = solver(deck, 0);
  return {
    opponent: "the computer",
    questions: questionsIn(deck),
    prepare({ mine, theirs }, ready, say) {
      const position = [setOf(mine), setOf(theirs)];
      if (isSolved(position[0], position[1])) return ready();
      say(WORKING);
      solve(position, (isReady) => isReady ? ready() : say(TOO_HARD), { progress: say });
    },
    stop,
    yourTurn(match) {
      const mine = setOf(match.mine);
      const all = moves(mine, setOf(match.theirs));
      const fits = (/** @type {number[]} */ about) =>
        all.find(({ feature }) => (mine & (feature?.having ?? 0)) === setOf(about));
      return {
        chance: percent(all[0].wins, match),
        best: nameMoves(bestOf(all)),
        after: (about) => percent(fits(about)?.wins ?? 0, match),
      };
    },
    theirTurn(match) {
      const theirs = setOf(match.theirs);
      const { feature, wins } = pick(bestOf(moves(theirs, setOf(match.mine))));
      return {
        chance: 100 - percent(wins, match),
        about: members(theirs & (feature?.having ?? 0)),
        topic: feature?.asked ?? "",
      };
    },
  };
}

/** @type {Script<{outlines: Record<string, string>, deck: Deck}, State>} */
export function looks({ outlines, deck: usual }, host) {
  /** @param {Deck} deck */
  function setupOf(deck) {
    const faces = deck.names.map((name, face) => {
      const features = looksOf(deck.features, face);
      return { name, features, layers: layersOf(face, features) };
    });
    return { faces, referees: [refereeOf(deck)] };
  }

  let stopSolving = () => {};

  /**
   * A new name changes nothing. Any other correction makes the answers so far untrue, so the game
   * starts again, as soon as the deck is solved.
   * @param {Deck} deck
   * @param {(why: string) => void} refuse
   */
  function correct(deck, refuse) {
    if (shapeOf(deck) === shapeOf(host.state.deck ?? usual)) return host.follow({ deck });
    stopSolving = solveOpenings(deck, (openings) => {
      if (!openings.length) return refuse(TOO_HARD);
      const dealt = start({ deck: { ...deck, openings } });
      dealt.match.news = `${DEALT_AGAIN} ${dealt.match.news}`;
      host.forgetSteps();
      host.follow(dealt);
    });
  }

  const restart = (/** @type {Deck | null} */ deck) => host.change(start({ deck }));
  const own = ownDeck(usual, host, { make: setupOf, restart, correct });
  const game = againstComputer(outlines, own.of, host);
  const key = `${usual.names}`;
  /** @type {Deck | null | undefined} */
  let deckOnShow;

  /** The deck of the reader's last game, unless they have deleted it. @returns {Deck | null} */
  function lastDeck() {
    const deck = lastDecks.get(key);
    if (findDocument(deck?.id ?? "")?.fields) return deck;
    lastDecks.remove(key);
    return null;
  }

  /** Only a change counts, so that an old tab does not overrule a newer one. @param {State} state */
  function rememberDeck({ deck }) {
    if (deckOnShow !== undefined && !isSame(deck, deckOnShow)) lastDecks.set(key, deck);
    deckOnShow = deck;
  }

  /** @param {Partial<State>} given @returns {State} */
  function start(given) {
    const deck = Object.keys(given).length ? given.deck ?? null : lastDeck();
    const settings = { ...given, deck };
    return { ...game.start(settings), deck };
  }

  return {
    start,
    fits: (state) => own.fits(state) && game.fits(state),
    welcome: own.welcome,
    receive(topic, deck) {
      stopSolving();
      // A deck with no openings is too hard to solve.
      own.receive(deck?.openings.length ? topic : "", deck);
    },
    show(state) {
      stopSolving();
      rememberDeck(state);
      own.show(state);
      game.show(state);
    },
    parts: [own.note, ...game.parts, hint(ASSUMED)],
  };
}
