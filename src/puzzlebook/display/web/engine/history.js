// An explorable's state, and the steps for Undo and Redo. The state has a part for the controls and
// a part for each game. A step holds the other values of the fields that one action changed.

const MOST_CHARACTERS = 300_000; // Of steps each way. A site has about five million in all.
const NEXT_WORD = /[^\s,;][\s,;]$/;

/** @type {(a: unknown, b: unknown) => boolean} */
export const isSame = (a, b) => JSON.stringify(a) === JSON.stringify(b);

/** @type {(fields: Fields, names: string[]) => Fields} */
export const withoutFields = (fields, names) =>
  Object.fromEntries(Object.entries(fields).filter(([name]) => !names.includes(name)));

/** @type {(fields: Fields | undefined, names: string[]) => Fields} */
const onlyFields = (fields, names) =>
  Object.fromEntries(names.map((name) => [name, fields?.[name]]));

const isObject = (/** @type {unknown} */ value) => value?.constructor === Object;
const isParts = (/** @type {any} */ parts) =>
  isObject(parts) && Object.values(parts).every(isObject);

/** Whether this, which comes from the browser's storage, is well formed. @param {any} kept */
export const isContents = (kept) =>
  Array.isArray(kept?.past) && [kept.now, ...kept.past].concat(kept.future ?? []).every(isParts);

/** As many as are worth keeping. @param {Steps} steps @returns {Steps} */
export function latestSteps({ past, future = [] }) {
  function nearest(/** @type {Parts[]} */ steps) {
    let room = MOST_CHARACTERS;
    let first = steps.length;
    while (first && (room -= JSON.stringify(steps[first - 1]).length) > 0) first--;
    return steps.slice(first);
  }
  return { past: nearest(past), future: nearest(future) };
}

/** @param {(byReader: boolean) => void} changed Called after every change. */
export function openHistory(changed = () => {}) {
  /** @type {Required<Contents>} */
  let { now, past, future } = { now: {}, past: [], future: [] };
  let isStepOpen = false;
  /** @type {Element | null} The slider that is being dragged, or the field being typed in. */
  let inHand = null;

  /**
   * Changes some fields, as part of the reader's last action. Undo also brings back the `view`.
   * @type {(part: string, fields: Fields, view?: string[]) => void}
   */
  function amend(part, fields, view = []) {
    const names = Object.keys(fields).filter((name) => !isSame(fields[name], now[part][name]));
    if (!names.length) return;
    if (!isStepOpen) past.push({});
    isStepOpen = true;
    const step = past[past.length - 1];
    step[part] = { ...onlyFields(now[part], [...names, ...view]), ...step[part] };
    future = [];
    now[part] = { ...now[part], ...structuredClone(fields) };
    // Typing or dragging that comes back to where it began leaves nothing to undo.
    if (inHand && changesNothing(step)) {
      past.pop();
      isStepOpen = false;
    }
    changed(true);
  }

  /** @param {Parts} step */
  function changesNothing(step) {
    return Object.entries(step).every(([part, fields]) =>
      isSame(fields, onlyFields(now[part], Object.keys(fields)))
    );
  }

  /** Changes some fields, as a new action. @type {typeof amend} */
  function change(part, fields, view) {
    if (!inHand) isStepOpen = false;
    amend(part, fields, view);
  }

  /** Takes the last step of one list, and puts the way back on the other. @type {(from: Parts[], to: Parts[]) => void} */
  function retrace(from, to) {
    /** @type {Parts} */
    const back = {};
    for (const [part, fields] of Object.entries(from.pop() ?? {})) {
      back[part] = onlyFields(now[part], Object.keys(fields));
      now[part] = { ...now[part], ...fields };
    }
    to.push(back);
    isStepOpen = false;
    changed(true);
  }

  /** Makes one action of a whole drag, or of the typing of one name, inside this element. */
  function watch(/** @type {HTMLElement} */ element) {
    element.addEventListener("input", (event) => {
      const field = /** @type {HTMLTextAreaElement} */ (event.target);
      const isNextInList = field.matches("textarea") &&
        NEXT_WORD.test(field.value.slice(0, field.selectionStart));
      if (field !== inHand || isNextInList) isStepOpen = false;
      inHand = field;
    }, true);
    element.addEventListener("keydown", ({ key }) => key === "Enter" && (inHand = null), true);
    for (const end of ["change", "focusout", "click"]) {
      element.addEventListener(end, () => (inHand = null), true);
    }
  }

  return {
    amend,
    change,
    watch,
    undo: () => retrace(past, future),
    redo: () => retrace(future, past),
    canUndo: () => past.length > 0,
    canRedo: () => future.length > 0,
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
      [past, future] = [[], []];
      isStepOpen = false;
    },
    /** @returns {Contents} */
    contents: () => ({ now, past, future }),
    load(/** @type {Contents} */ contents) {
      ({ now, past, future = [] } = structuredClone(contents));
      isStepOpen = false;
    },
  };
}
