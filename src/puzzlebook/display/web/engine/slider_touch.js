// A browser moves a slider as soon as a finger lands on it, before it knows whether the finger will
// scroll the page. So that move is held back, until the touch proves to be a tap or a sideways drag.

const PIXELS = 10; // A finger that has moved no further than this may yet go any way.

/**
 * @param {HTMLInputElement} slider
 * @param {() => number} shown The value that it should have, if nobody moves it.
 */
export function ignoreScrolls(slider, shown) {
  /** @type {Touch | undefined} Where the finger landed, for as long as its moves are held back. */
  let landed;
  /** @type {number | undefined} */
  let heldValue;
  let mayBeTap = false;

  /** @param {TouchEvent} event */
  function startHolding(event) {
    landed = event.changedTouches[0];
    heldValue = undefined;
    mayBeTap = event.cancelable; // A touch that stops the page from gliding is not cancelable.
    // The window hears first, so not even the history learns of a move that is held back.
    addEventListener("input", holdBack, true);
  }

  function stopHolding() {
    landed = undefined;
    removeEventListener("input", holdBack, true);
  }

  /** @param {Event} event */
  function holdBack(event) {
    if (event.target !== slider) return;
    event.stopPropagation();
    heldValue = slider.valueAsNumber;
    slider.valueAsNumber = shown();
  }

  function letThrough() {
    stopHolding();
    if (heldValue === undefined) return;
    slider.valueAsNumber = heldValue;
    slider.dispatchEvent(new Event("input", { bubbles: true }));
  }

  /** @param {PointerEvent} event */
  function moved({ clientX, clientY }) {
    if (!landed) return;
    const across = Math.abs(clientX - landed.clientX);
    const upOrDown = Math.abs(clientY - landed.clientY);
    if (across > PIXELS && across > upOrDown) letThrough();
  }

  function lifted() {
    if (landed && mayBeTap) letThrough();
  }

  slider.addEventListener("touchstart", startHolding, { passive: false }); // Or none is cancelable.
  // Once the page scrolls, these two are no longer sent.
  slider.addEventListener("pointermove", moved);
  slider.addEventListener("pointerup", lifted);
  slider.addEventListener("touchend", stopHolding);
  slider.addEventListener("touchcancel", stopHolding);
}
