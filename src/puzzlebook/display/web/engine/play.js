// Runs one game: it holds the game's state, and has it drawn after every change.

import { askToKeep, documentList, LONGEST_TITLE } from "./document_list.js";
import { isSame, withoutFields } from "./history.js";
import { findDocument, VERSION, watchDocuments } from "./library.js";
import { openDocument } from "./open_document.js";
import { moveVersion3, upgradedSteps } from "./version_3.js";

export const MESSAGE = "puzzlebook-message";
const DOCUMENTS = "documents"; // The topic that says that one of them may have changed.
const STALE = "This was changed in another tab. Here is the latest: try again if you need to.";

/** @param {ParentNode} page @param {string} topic @param {unknown} [value] */
function send(page, topic, value) {
  for (const stage of page.querySelectorAll(".pb-stage")) {
    stage.dispatchEvent(new CustomEvent(MESSAGE, { detail: { topic, value } }));
  }
}

/**
 * @param {string} name
 * @param {Script} script
 * @param {unknown} data
 * @param {Services & {stage: HTMLElement, undo: HTMLElement}} services
 */
export function play(name, script, data, { stage, undo, askPython, ...services }) {
  /** @returns {Fields} */
  const state = () => history.get(part) ?? {};
  /** @type {Game} */
  const game = script(data, {
    get state() {
      return state();
    },
    get documentId() {
      return opened?.saved()?.id;
    },
    get hasSteps() {
      return history.canUndo() || history.canRedo();
    },
    change: (fields) => act("change", fields),
    amend: (fields) => act("amend", fields),
    look,
    follow(fields) {
      if (opened?.catchUp()) return resume();
      history.begin(part, { ...state(), ...fields });
      opened?.keep();
      show();
    },
    forgetSteps: () => history.forgetSteps(),
    add,
    // In JupyterLab, other notebooks share the document.
    send: (topic, value) => send(stage.closest(".jp-Notebook") ?? document, topic, value),
    undo,
    askPython,
  });
  const part = game.variant ? `${name} ${game.variant}` : name;
  const view = game.view ?? [];
  const sentView = game.sentView ?? [];
  const tabFields = [...view, ...game.drafts ?? []];
  const fieldNames = Object.keys(game.start({}));
  /** @type {Upgrade} */
  const upgrade = game.document?.upgrade ?? ((old) => old);
  if (game.document) moveVersion3(game.document.kind, upgrade);
  const opened = game.document && openDocument(game.document.kind, part, tabFields, askToKeep);
  const list = game.document && opened &&
    documentList(stage, game.document, opened, { add, adopt, completed, resume, backup });
  const history = opened?.history ?? services.history;
  opened?.history.watch(stage);
  watchDocuments(() => send(document, DOCUMENTS));

  const secret = game.secret ?? [];

  /** All that a download may hold. A link holds the same, less any secret. */
  function backup() {
    const unsent = tabFields.filter((name) => !sentView.includes(name));
    return withoutFields({ ...state(), ...game.pruned?.(state()) }, unsent);
  }

  function showHost() {
    list?.notice.replaceChildren();
    list?.show();
    services.afterShow?.();
  }

  function show() {
    game.show(state());
    showHost();
  }

  function look(/** @type {Fields} */ fields) {
    history.begin(part, { ...state(), ...fields });
    show();
  }

  /** A move made on an out-of-date screen is dropped, and the reader is shown the latest. */
  function wasStale() {
    if (!opened?.catchUp()) return false;
    resume();
    list?.notice.append(STALE);
    return true;
  }

  /** @param {"change" | "amend"} how @param {Fields} fields */
  function act(how, fields) {
    const [before, after] = [{}, fields].map((each) =>
      withoutFields({ ...state(), ...each }, tabFields)
    );
    if (opened && isSame(before, after)) return look(fields);
    if (wasStale()) return;
    history[how](part, fields, view);
    show();
  }

  function add(/** @type {Fields} */ fields) {
    opened?.add(completed(fields));
    resume();
  }

  /** A whole state, with those of these fields that the game has. @param {Fields} fields */
  function completed(fields) {
    const whole = fieldNames.every((name) => name in fields)
      ? fields
      : { ...game.start(fields), ...fields };
    return Object.fromEntries(fieldNames.map((name) => [name, whole[name]]));
  }

  /**
   * Shows these fields, and gives the whole state, if the game can make sense of them.
   * @param {Fields} fields
   */
  function showIfValid(fields, version = VERSION) {
    try {
      const whole = completed(version < VERSION ? upgrade(fields) : fields);
      if (!game.fits(whole)) return undefined;
      game.show(structuredClone(whole));
      return whole;
    } catch {
      return undefined;
    }
  }

  /**
   * Shows as much of a state as still makes sense. A view may be of something that has since gone.
   * A document that needs more left out than that stays as it is, for an edition that can read it.
   * @param {Fields} saved
   */
  function salvaged(saved) {
    const names = Object.keys(saved);
    for (const lost of [...tabFields.map((name) => [name]), view, tabFields]) {
      const whole = showIfValid(withoutFields(saved, lost));
      if (whole) return whole;
    }
    opened?.close();
    history.forgetSteps();
    for (const lost of [...(opened ? names : []).map((name) => [name]), names]) {
      const whole = showIfValid(withoutFields(saved, lost));
      if (whole) return whole;
    }
    throw new RangeError(`${name} cannot show its own data`);
  }

  function resume() {
    history.begin(part, showIfValid(state()) ?? salvaged(state()));
    showHost();
  }

  function welcome(/** @type {Fields} */ fields) {
    return { ...fields, ...game.welcome?.(fields) };
  }

  /**
   * Takes up a state from elsewhere. Says whether it could.
   * @param {Arrival} arrival
   * @param {"change" | "amend"} how
   */
  function adopt({ state: fields, title, version }, how = "amend") {
    const whole = showIfValid(fields, version);
    title = typeof title === "string" ? title.slice(0, LONGEST_TITLE) : "";
    if (whole && opened) opened.add(welcome(whole), { title, reuse: true });
    else if (whole) history[how](part, welcome(whole));
    if (whole) takeSentView(fields);
    resume();
    return whole !== undefined;
  }

  /** Looks where the sender did, even in a document that this tab had already. @param {Fields} fields */
  function takeSentView(fields) {
    const sent = Object.entries(fields).filter(([name]) => sentView.includes(name));
    if (sent.length) history.begin(part, { ...state(), ...Object.fromEntries(sent) });
  }

  return {
    name,
    data,
    part,
    history,
    opened,
    linked: () => withoutFields(backup(), secret),
    download: list?.save,
    hasSecret: () => secret.some((name) => state()[name] !== null),
    resume,
    wasStale,
    adopt,
    welcome,
    parts: [...(list ? [list.element] : []), ...game.parts],
    /** @type {OpenDocument["moveIn"]} */
    moveIn(old, past, label) {
      const fields = findDocument(label.id) ? upgrade(old) : welcome(upgrade(old));
      return opened?.moveIn(fields, upgradedSteps(old, past, upgrade), label) ?? "";
    },
    /** @param {string} topic @param {unknown} value */
    receive(topic, value) {
      if (opened?.catchUp()) resume();
      else if (topic === DOCUMENTS) list?.show();
      game.receive?.(topic, value);
    },
  };
}
