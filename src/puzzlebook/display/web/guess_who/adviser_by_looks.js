// Advice for a real game of Guess Who by looks. It follows both boards.

import { hint, html, redraw } from "../engine/dom.js";
import { isSame } from "../engine/history.js";
import { isBelow, pick, sizeOf } from "../engine/numbers.js";
import { adviserPanel, guessWords, odds, result } from "./adviser_panel.js";
import { isIn, members, questionsIn, withIds } from "./deck.js";
import { bestOf, nameMoves, PAUSE, solver, TOO_HARD, WORKING } from "./deck_solver.js";
import { lotsFor, newSeed, seedOf, SEEDS } from "./draws.js";
import { askingOf, boardsOf } from "./looks_boards.js";
import { needsCard } from "./own_card.js";
import { ownDeck } from "./own_deck.js";
import { cardList } from "./parts.js";
import { isProgress, MINE, NEW_GAME, THEIRS } from "./record.js";
import { upgradeLooksGame } from "./version_3.js";

/**
 * @typedef {Progress & Owning & {asked: Asking | null, seed: number | null}} State `asked` is the
 *   question that the reader has said this turn is about. `seed` decides which face is guessed. It
 *   is drawn when they say which card is theirs.
 */

const FRESH = { ...NEW_GAME, asked: null, seed: null };
const ASSUMED =
  "The advice assumes that they do not look at their own card to see how soon you will " +
  "find it.";
const LATER = "Record each answer, and advice will come once more faces are down.";
const MISMATCH = "Your card is down on their board. Check your answers, and your card.";
const LOST_ANSWER =
  "Answers about a feature that was removed are left out, even if it is added again.";

const optionValue = (/** @type {Question} */ { name, isTurned }) => isTurned ? `¬${name}` : name;

/** What is worked out once for each deck. @param {Deck} given */
function prepared(given) {
  const deck = withIds(given);
  const questions = questionsIn(deck);
  return {
    deck,
    faces: deck.names.map((name, place) => ({ name, id: deck.faceIds[place] })),
    questions: [questions, questions.map(({ opposite }) => opposite)],
    solvers: [0, 1].map((rule) => solver(deck, rule)),
  };
}

/** @type {Script<Deck, State>} */
export function spotter(data, host) {
  // Python's deck may gain a feature under a game in hand, and that moves the others' places.
  const usual = withIds({ ...data, featureIds: data.features.map(({ name }) => name) });
  const own = ownDeck(usual, host, {
    make: prepared,
    restart: (deck) => panel.newGame({ deck }),
    correct: (deck) => host.follow({ deck }),
  });
  let inUse = own.of({});
  const deckIn = (/** @type {State} */ { deck }) => withIds(deck ?? usual);
  const boardsIn = (/** @type {State} */ state) => boardsOf(state, deckIn(state));
  const panel = adviserPanel(host, {
    fresh: FRESH,
    ending,
    giveCard: (fields) => host.change({ ...fields, seed: host.state.seed ?? newSeed() }),
  });

  /** @type {HTMLSelectElement} */
  const menu = html("select", {
    "aria-label": "The question that was asked",
    change() {
      const question = inUse.questions.flat().find((each) => optionValue(each) === menu.value);
      host.change({ asked: question ? askingOf(inUse.deck, question) : null });
    },
  });

  /** @param {State} state */
  function ending(state) {
    const { mine, theirs } = boardsIn(state);
    return result(state, sizeOf(mine), sizeOf(theirs), deckIn(state).names[members(mine)[0]]);
  }

  /** @param {State} state */
  function takeUpDeck(state) {
    inUse.solvers.forEach((each) => each.stop());
    own.show(state);
    inUse = own.of(state);
    redraw(menu, inUse.questions, () => {
      const [options, opposites] = inUse.questions.map((list) =>
        list.map((question) => new Option(question.label, optionValue(question)))
      );
      const group = html("optgroup", { label: "The other way round" }, ...opposites);
      return [new Option("Choose the question…", ""), ...options, group];
    });
  }

  /** @param {string} label @param {number} side */
  function board(label, side) {
    const heading = html("p", { class: "pb-score" });
    const roll = cardList(label, (place) => {
      const { mine, theirs } = boardsIn(host.state);
      const isUp = !isIn(side === MINE ? mine : theirs, place);
      host.change({ record: [...host.state.record, { side, face: inUse.faces[place].id, isUp }] });
    });
    /** @param {number} standing @param {number} card A set, of one face or none. */
    function show(standing, card) {
      heading.textContent = `${label}: ${sizeOf(standing)} standing`;
      roll.show(inUse.faces.map(({ name }, place) => ({
        name,
        checked: isIn(standing, place),
        disabled: side === MINE && isIn(card, place),
        isOwn: isIn(card, place),
      })));
    }
    return { parts: [heading, roll.element], show };
  }
  const yourBoard = board("Your board", MINE);
  const theirBoard = board("Their board", THEIRS);

  /** @param {State} state @param {Question} [question] */
  function answersTo({ turn, record }, question) {
    const label = turn ? "They have moved" : "End my turn";
    const done = { label, fields: { asked: null }, isPlain: true };
    if (!question) return [done];
    const { about, isTurned } = askingOf(inUse.deck, question);
    const answers = [true, false].map((isYes) => {
      const said = { side: turn, about, isYes: isYes !== isTurned };
      return {
        label: `${turn ? "I" : "They"} said ${isYes ? "yes" : "no"}`,
        fields: { record: [...record, said], asked: null },
      };
    });
    return [...answers, done];
  }

  /**
   * @param {State} state
   * @param {Move[]} [moves] The mover's. Without them, only what needs no solver.
   * @param {string} [why] Why there are none.
   */
  function tell(state, moves, why = WORKING) {
    const { deck, questions } = inUse;
    const { own: card, mine, theirs, hasLostAnswer } = boardsIn(state);
    const games = sizeOf(mine) * sizeOf(theirs);
    const chanceOf = (/** @type {number} */ wins) => odds(wins, games, state.isOnePack);
    /** @type {string[]} */
    const warnings = [];
    if (card & ~theirs) warnings.push(MISMATCH);
    if (hasLostAnswer) warnings.push(LOST_ANSWER);
    const advised = state.turn ? undefined : moves?.[0].feature;
    const chosen = questions.flat().find((each) => isSame(askingOf(deck, each), state.asked));
    const feature = chosen ?? advised;
    menu.value = feature ? optionValue(feature) : "";
    menu.disabled = false;
    const whose = state.turn ? "their" : "your";
    const help =
      `For a question that is not on the list, tap the names that it rules out on ${whose} board.`;
    /** @type {(headline: string, lines: string[], shouldGuess?: boolean) => void} */
    const say = (headline, lines, shouldGuess) =>
      panel.say(state, headline, {
        lines: [...lines, ...warnings],
        help,
        shouldGuess,
        answers: answersTo(state, feature),
      });

    if (state.turn) {
      const chance = moves ? chanceOf(games - moves[0].wins) : why;
      return say("It is their turn.", [chance], sizeOf(theirs) === 1 && !feature);
    }
    if (!moves) return why === TOO_HARD ? say("Ask what you like.", [why, LATER]) : say(why, []);
    if (!feature) {
      const name = deck.names[pick(members(mine), lotsFor(seedOf(state, host), sizeOf(mine)))];
      const [headline, ...lines] = guessWords(sizeOf(mine), name, chanceOf(moves[0].wins));
      return say(headline, lines, true);
    }
    const best = bestOf(moves);
    const move = moves.find((each) =>
      [each.feature?.name, each.feature?.opposite.name].includes(feature.name)
    );
    const worth = move
      ? `Yes leaves ${sizeOf(mine & feature.having)}. ${chanceOf(move.wins)}`
      : "You know the answer to that already.";
    const isBest = move !== undefined && best.includes(move);
    say(feature.advice, [worth, `${isBest ? "Best" : "Better"}: ${nameMoves(best)}.`]);
  }

  /** What to say if there is no move to advise. @param {State} state */
  function stop(state) {
    const { mine, theirs, doesOwnFit } = boardsIn(state);
    menu.value = "";
    menu.disabled = true;
    if (needsCard(state, inUse.faces)) return panel.askForCard(state, "Tap it.");
    if (mine && theirs) return panel.say(state, ending(state));
    const which = theirs && doesOwnFit
      ? "Only your own card"
      : `No face on ${theirs ? "your" : "their"} board`;
    const remedy = "Press Undo, or tap a name to put it back. Your edition may differ from ours.";
    panel.say(state, `${which} fits those answers.`, { lines: [remedy] });
  }

  /** @param {State} state */
  function show(state) {
    const { rule, turn } = state;
    const { own: card, mine, theirs } = boardsIn(state);
    takeUpDeck(state);
    yourBoard.show(mine, card);
    theirBoard.show(theirs, card);
    panel.card.show(state, inUse.faces);
    if (needsCard(state, inUse.faces) || ending(state) || !mine || !theirs) return stop(state);
    const { isReady, solve, moves } = inUse.solvers[rule];
    const advise = () => tell(state, turn ? moves(theirs, mine) : moves(mine, theirs));
    if (isReady(mine, theirs)) return advise();
    tell(state);
    solve([mine, theirs], (isSolved) => isSolved ? advise() : tell(state, undefined, TOO_HARD), {
      pause: PAUSE,
    });
  }

  return {
    secret: ["card"],
    start: () => ({ rule: 0, ...FRESH, deck: null }),
    fits: (state) =>
      isProgress(state) && own.fits(state) && (state.seed === null || isBelow(state.seed, SEEDS)),
    receive: own.receive,
    welcome: own.welcome,
    // A game's faces are places in a deck, so one that Python gave another deck is of another kind.
    document: {
      kind: `game of ${usual.names}`,
      noun: "game",
      renew: panel.newGame,
      upgrade: (old) => upgradeLooksGame(old, usual),
      describe(state) {
        const { mine, theirs } = boardsIn(state);
        return `${sizeOf(mine)} against ${sizeOf(theirs)}`;
      },
    },
    show,
    parts: [
      own.note,
      ...panel.rows,
      panel.advice,
      panel.card.picker,
      html("div", { class: "pb-buttons pb-asked" }, menu),
      ...panel.buttons,
      panel.hint,
      panel.card.note,
      ...yourBoard.parts,
      ...theirBoard.parts,
      hint(ASSUMED),
    ],
  };
}
