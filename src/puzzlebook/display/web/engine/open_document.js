// The document that a game has open. It joins the library's copy to this tab's view and drafts, and
// gives them to the game as one history.

import { uniqueName } from "./dom.js";
import { latestSteps, openHistory, withoutFields } from "./history.js";
import {
  addDocument,
  findDocument,
  findSteps,
  findTwin,
  isAllKept,
  listDocuments,
  nextTime,
  saveDocument,
} from "./library.js";
import { storage, tabStorage } from "./storage.js";

const views = tabStorage("puzzlebook:3:view:");
const openInTab = tabStorage("puzzlebook:3:open:");
const lastOpened = storage("localStorage", "puzzlebook:3:open:");

/**
 * Until the reader changes something there is no document, only the game's fresh state.
 * @param {string} kind
 * @param {string} part The game's name in a history.
 * @param {string[]} tabFields
 * @param {() => void} changedByReader
 */
export function openDocument(kind, part, tabFields, changedByReader = () => {}) {
  /** @type {Saved | undefined} */
  let saved;
  let isClosed = false;
  const history = openHistory(save);
  const viewKey = () => saved?.id ?? kind;

  /** @param {Fields} state */
  function split(state) {
    const fields = withoutFields(state, tabFields);
    return { fields, left: withoutFields(state, Object.keys(fields)) };
  }

  function load(/** @type {Saved | undefined} */ latest) {
    [saved, isClosed] = [latest, false];
    if (saved) openInTab.set(kind, saved.id);
    let view = views.get(viewKey()) ?? saved?.left;
    if (!view) { // What was typed before there was a document goes with the first to be opened.
      view = views.get(kind);
      views.remove(kind);
    }
    const now = { [part]: { ...saved?.fields, ...view } };
    history.load({ past: [], ...(saved && findSteps(saved)), now });
  }

  /** The first of these that still exists, or else the latest. @param {string[]} ids */
  function firstOf(...ids) {
    return ids.map(findDocument).find((each) => each?.kind === kind) ?? listDocuments(kind)[0];
  }

  function remember(/** @type {string} */ id) {
    openInTab.set(kind, id);
    lastOpened.set(kind, id);
  }

  /** @param {string} id @param {Fields} [state] Whose view and drafts to open it with. */
  function open(id, state) {
    if (state) views.set(id, split(state).left);
    remember(id);
    load(firstOf(id));
  }

  /** Gives the library this state, and its steps. Returns the document's id. */
  function write(title = saved?.title ?? "") {
    const { fields } = split(history.get(part) ?? {});
    const { id = uniqueName(), when, from } = saved ?? {};
    const steps = latestSteps(history.contents());
    saved = saveDocument({ id, when: nextTime(when), from, kind, title, fields, steps });
    return id;
  }

  /** @param {boolean} byReader @param {string} [title] */
  function save(byReader, title) {
    if (byReader) {
      if (!saved) views.remove(kind);
      isClosed = false;
      remember(write(title));
      changedByReader();
    }
    views.set(viewKey(), split(history.get(part) ?? {}).left);
  }

  /** Takes up what another tab or figure has done. Says whether there was anything. */
  function catchUp() {
    const latest = firstOf(saved?.id ?? "");
    if (isClosed || (latest?.id === saved?.id && latest?.when === saved?.when)) return false;
    load(latest);
    return true;
  }

  /**
   * Adds a document, and opens it.
   * @param {Fields} state
   * @param {{title?: string, reuse?: boolean}} options With `reuse`, one just like it will do.
   */
  function add(state, { title, reuse } = {}) {
    const { fields } = split(state);
    const twin = reuse ? findTwin(kind, fields) : undefined;
    const { id } = twin ?? addDocument(kind, fields, title);
    open(id, views.get(id) ? undefined : state);
    changedByReader();
  }

  /**
   * Makes a document of a game that an older version kept, once only. Gives its id.
   * @param {Fields} state
   * @param {Fields[]} past
   * @param {{id: string, when: number, from?: string}} label
   */
  function moveIn(state, past, label) {
    const { fields, left } = split(state);
    const steps = { past: past.map((step) => ({ [part]: step })) };
    const { id, from } = label;
    const moved = findDocument(id);
    // A deck may have come already, as the copy that a game held.
    const twin = findTwin(kind, fields);
    if (!moved && twin && !findSteps(twin) && !twin.left) {
      saveDocument({ ...twin, from, left, steps });
      if (isAllKept()) saveDocument({ id, when: 1 });
      return twin.id;
    }
    if (!moved) saveDocument({ ...label, kind, fields, left, steps });
    else if (from && isAllKept()) storage("localStorage", "").remove(from);
    return id;
  }

  load(firstOf(openInTab.get(kind), lastOpened.get(kind)));
  return {
    history,
    add,
    catchUp,
    moveIn,
    open,
    saved: () => saved,
    /** Saves a change that was not the reader's own. */
    keep: () => saved && write(),
    /** The next change will make a new document, and leave this one as it is. */
    close: () => ([saved, isClosed] = [undefined, true]),
    rename(/** @type {string} */ title) {
      catchUp();
      save(true, title);
    },
  };
}
