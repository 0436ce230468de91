// @ts-check
// A double tap does one thing. The second tap is ignored, whatever has moved under the finger.

const MILLISECONDS = 350; // From the end of one tap to the start of the next.
const PIXELS = 20;

// A second tap means something on these: it selects a word, or counts one more.
const REPEATS = `textarea, [data-repeats],
  input:not([type="button"], [type="checkbox"], [type="radio"])`;

/** @param {HTMLElement} element */
export function ignoreSecondTaps(element) {
  /** @type {MouseEvent | undefined} */
  let first;
  let isMouse = true;
  let isSecondTouch = false;

  element.addEventListener("pointerdown", (down) => {
    isMouse = down.pointerType === "mouse";
    isSecondTouch = first !== undefined && down.timeStamp - first.timeStamp < MILLISECONDS &&
      Math.hypot(down.clientX - first.clientX, down.clientY - first.clientY) < PIXELS;
  }, true);

  function isSecond(/** @type {MouseEvent} */ event) {
    if (!first || !event.detail) return false; // The keyboard's clicks have no count.
    // A mouse counts its own clicks, but not every phone counts taps.
    return isMouse ? event.detail > 1 : isSecondTouch;
  }

  // Or a menu would open, and a field would call up the keyboard.
  element.addEventListener("mousedown", (event) => isSecond(event) && event.preventDefault(), true);

  element.addEventListener("click", (event) => {
    const target = /** @type {Element} */ (event.target);
    // A label passes its click on to its input.
    if (!event.detail || event.timeStamp === first?.timeStamp) return;
    if (isSecond(event)) {
      event.preventDefault();
      event.stopPropagation();
      first = undefined;
    } else first = target.closest(REPEATS) ? undefined : event;
    isSecondTouch = false;
  }, true);
}
