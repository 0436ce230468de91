"""The built site's pages, and what is asked of any of them."""

from books import NAMES

PAGES = [*(f"chapters/{name}.html" for name in NAMES), "run-the-code.html"]
NARROW = {"viewport": {"width": 320, "height": 568}, "has_touch": True}


def too_wide(page):
    """What scrolls sideways or is cut off: the page itself, or anything outside a figure.

    MathJax's copy of a formula for screen readers is meant to be cut off.
    """
    return page.evaluate("""async () => {
      await window.MathJax?.startup?.promise;
      const boxes = [...document.querySelectorAll("body :not(figure *, mjx-container *)")]
        .filter((box) => box.clientWidth > 1 && getComputedStyle(box).overflowX !== "visible");
      const width = (box) => box.matches("span.math")
        ? box.querySelector("mjx-math").offsetWidth : box.scrollWidth;
      return [document.documentElement, ...boxes]
        .filter((box) => width(box) > box.clientWidth + 1)
        .map((box) => `${box.tagName}.${box.className}: ${box.textContent.trim().slice(0, 40)}`);
    }""")
