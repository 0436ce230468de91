// @ts-check
// Shows one frame of an explorable, in the built page and in JupyterLab alike.

import { button, captionLine, filled, html } from "./dom.js";
import { GAMES } from "../games.js";
import { notesFor } from "./notes.js";
import { rebuilt } from "./safe.js";

/** @typedef {string | {name: string, data: unknown}} Game Format 2 packs it as JSON. */
/**
 * @typedef {{svg?: string, caption?: string, alt?: string, html?: string, message?: string, game?:
 *   Game}} Frame
 */
/** @typedef {(question: unknown) => Promise<{answer?: any, message?: string}>} AskPython */

/**
 * What a game is given. Its state is plain JSON, and `settings` is the part that a link carries.
 * @template State
 * @typedef {object} Host
 * @property {Partial<State> & {settings?: number[]}} saved The last state: empty at first, and only
 *   `settings` from a link.
 * @property {(state: State & {settings?: number[]}, lasting?: boolean) => void} save Call it after
 *   each thing that the reader does. A lasting state outlives the tab.
 * @property {(what: string) => void} setAside Call it before throwing the reader's work away. They
 *   can bring `what` back.
 * @property {AskPython} [askPython] Only with a running kernel.
 */

/**
 * @typedef {{load: (key: string) => any, keep: (key: string, value: unknown, lasting?: boolean) =>
 *   void}} Store
 */
/**
 * @typedef {{store: Store, typeset: (formula: Element) => unknown, askPython?: AskPython}} Services
 */

const MOVES_TO_REPENT = 6;

/** A store that lasts as long as its output is on screen. @returns {Store} */
export function inMemory() {
  /** @type {Map<string, string>} */
  const kept = new Map();
  return {
    load: (key) => JSON.parse(kept.get(key) ?? "null"),
    keep: (key, value) => kept.set(key, JSON.stringify(value)),
  };
}

/** A hash of a game's data. State is filed under it, so that it never meets another edition's. */
function stamp(/** @type {string} */ text) {
  let hash = 0;
  for (let i = 0; i < text.length; i++) hash = Math.imul(hash ^ text.charCodeAt(i), 16777619);
  return (hash >>> 0).toString(36);
}

/**
 * Starts a game from its saved state, or from a link's settings. Returns a way to read its
 * settings.
 * @param {HTMLElement} stage
 * @param {Game} game
 * @param {Services} services
 * @param {number[]} [linked]
 * @returns {() => number[]}
 */
function play(stage, game, services, linked) {
  const { store, askPython } = services;
  const { name, data } = typeof game === "string" ? JSON.parse(game) : game;
  const key = `${name}-${stamp(JSON.stringify(data))}`;
  /**
   * @type {{state?: {settings?: number[]}, lasting?: boolean, aside?: {state: object, what: string,
   *   moves: number}}}
   */
  let record = {};
  const keep = () => store.keep(key, record, record.lasting);
  const offer = button("", () => {
    if (!record.aside) return;
    // They change places, so that a stray tap here loses nothing either.
    [record.state, record.aside.state] = [record.aside.state, record.state ?? {}];
    record.aside.moves = 1;
    keep();
    start();
    offer.focus({ preventScroll: true });
  });
  const regret = html("div", { class: "pb-aside" }, offer);

  function showOffer() {
    offer.textContent = `Bring back ${record.aside?.what}`;
    if (!record.aside) regret.remove();
    else if (!stage.contains(regret)) {
      [...stage.querySelectorAll(":scope > .pb-buttons")].at(-1)?.after(regret);
    }
  }

  function setAside(/** @type {string} */ what) {
    if (record.state) record.aside = { state: record.state, what, moves: MOVES_TO_REPENT };
  }

  function save(/** @type {object} */ state, lasting = false) {
    if (record.aside && !--record.aside.moves) delete record.aside;
    Object.assign(record, { state: structuredClone(state), lasting });
    keep();
    showOffer();
  }

  function start() {
    const saved = structuredClone(record.state ?? {});
    stage.replaceChildren(...GAMES[name](data, { saved, save, setAside, askPython }));
    showOffer();
  }

  try {
    record = { ...store.load(key) };
    if (linked && `${linked}` !== `${record.state?.settings ?? []}`) {
      setAside("what I had here");
      record.state = { settings: linked };
      keep();
    }
    start();
  } catch {
    record = {}; // What was saved makes no sense.
    start();
  }
  return () => record.state?.settings ?? [];
}

/**
 * `show` puts a frame on the stage, in place of whatever was there.
 * @param {HTMLElement} stage
 * @param {Services} services
 */
export function openStage(stage, services) {
  const picture = html("div", { class: "pb-picture pb-frame" });
  // The caption outlives each frame, or its changes would not be announced.
  const caption = captionLine();
  const none = () => /** @type {number[]} */ ([]);
  let settings = none;

  /** @param {Frame} frame @param {number[]} [linked] */
  function show(frame, linked) {
    // Hold the height, so that the page does not jump when a sentence replaces the picture.
    stage.style.minHeight = "message" in frame ? `${stage.offsetHeight}px` : "";
    stage.classList.toggle("pb-impossible", "message" in frame);
    settings = frame.game ? play(stage, frame.game, services, linked) : none;
    if (frame.game) return;
    if (picture.parentNode !== stage) stage.replaceChildren(picture, caption);
    stage.querySelector(".pb-note")?.remove();
    caption.replaceChildren(
      ...(frame.html ? rebuilt(frame.html) : [frame.message ?? frame.caption ?? ""]),
    );
    caption.querySelectorAll(".math").forEach(services.typeset);
    picture.replaceChildren(...rebuilt(frame.svg ?? ""));
    const drawing = picture.querySelector("svg");
    if (drawing) {
      stage.append(
        ...notesFor(filled(drawing, { role: "img", "aria-label": frame.alt ?? "" }, [])),
      );
    }
  }

  return { show, settings: () => settings() };
}

/** JupyterLab would take Enter and the arrow keys as its own shortcuts. Ctrl-S still reaches it. */
export const keepKeys = (/** @type {KeyboardEvent} */ event) =>
  event.ctrlKey || event.metaKey || event.stopPropagation();
