// @ts-check
// An explorable's state, and the steps that Undo takes back. The state has a part for the controls
// and a part for each game. A step holds the old values of the fields that one action changed.

/** @typedef {Record<string, any>} Fields Plain JSON. */
/** @typedef {Record<string, Fields>} Parts */
/** @typedef {{now: Parts, past: Parts[]}} Contents */
/** @typedef {ReturnType<typeof openHistory>} History */

/** @type {(a: unknown, b: unknown) => boolean} */
export const isSame = (a, b) => JSON.stringify(a) === JSON.stringify(b);

/** @param {(byReader: boolean) => void} changed Called after every change. */
export function openHistory(changed = () => {}) {
  /** @type {Contents} */
  let { now, past } = { now: {}, past: [] };
  let isStepOpen = false;
  /** @type {Element | null} The slider that is being dragged, or the field being typed in. */
  let inHand = null;

  /**
   * Changes some fields, as part of the reader's last action.
   * @type {(part: string, fields: Fields) => void}
   */
  function amend(part, fields) {
    const names = Object.keys(fields).filter((name) => !isSame(fields[name], now[part][name]));
    if (!names.length) return;
    if (!isStepOpen) past.push({});
    isStepOpen = true;
    const step = past[past.length - 1];
    const before = Object.fromEntries(names.map((name) => [name, now[part][name]]));
    step[part] = { ...before, ...step[part] };
    now[part] = { ...now[part], ...structuredClone(fields) };
    changed(true);
  }

  /** Changes some fields, as a new action. @type {(part: string, fields: Fields) => void} */
  function change(part, fields) {
    if (!inHand) isStepOpen = false;
    amend(part, fields);
  }

  function undo() {
    for (const [part, before] of Object.entries(past.pop() ?? {})) {
      now[part] = { ...now[part], ...before };
    }
    isStepOpen = false;
    changed(true);
  }

  /** Makes one action of a whole drag, or of a stretch of typing, inside this element. */
  function watch(/** @type {Element} */ element) {
    element.addEventListener("input", (event) => {
      const field = /** @type {Element} */ (event.target);
      if (field === inHand) return;
      inHand = field;
      isStepOpen = false;
    }, true);
    for (const end of ["change", "focusout", "click"]) {
      element.addEventListener(end, () => (inHand = null), true);
    }
  }

  return {
    amend,
    change,
    undo,
    watch,
    canUndo: () => past.length > 0,
    /** @type {(part: string) => Fields | undefined} */
    get: (part) => structuredClone(now[part]),
    /**
     * Sets a part without an action, as when a game is first dealt.
     * @type {(part: string, fields: Fields) => void}
     */
    begin(part, fields) {
      if (isSame(now[part], fields)) return;
      now[part] = structuredClone(fields);
      changed(false);
    },
    forgetSteps() {
      past = [];
      isStepOpen = false;
    },
    /** @returns {Contents} */
    contents: () => ({ now, past }),
    load(/** @type {Contents} */ contents) {
      ({ now, past } = structuredClone(contents));
      isStepOpen = false;
    },
  };
}
