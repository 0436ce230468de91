"""The built site's pages, and what is asked of any of them."""

import re

from books import NAMES, chapter

CHAPTER_PAGES = [f"chapters/{name}.html" for name in NAMES]
PAGES = [*CHAPTER_PAGES, "run-the-code.html"]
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
        ? box.querySelector("mjx-math")?.offsetWidth : box.scrollWidth;
      return [document.documentElement, ...boxes]
        .filter((box) => width(box) > box.clientWidth + 1)
        .map((box) => `${box.tagName}.${box.className}: ${box.textContent.trim().slice(0, 40)}`);
    }""")


def check_the_maths(page, name):
    """Every formula of this chapter is typeset, in its own fonts, and no TeX is left over."""
    if name == "index":  # It has none.
        return
    page.evaluate("MathJax.startup.promise.then(() => document.fonts.ready).then(() => true)")
    formulas = page.locator(".math").count()
    prose = "".join(cell.source for cell in chapter(name).cells if cell.cell_type == "markdown")
    assert formulas >= len(re.findall(r"\$+[^$]+\$+", prose)) > 0
    assert page.locator(".math mjx-container").count() == formulas
    assert page.locator("mjx-assistive-mml").count() == formulas
    assert page.locator("mjx-merror").count() == 0
    assert page.evaluate(
        "[...document.fonts].some(f => f.family.includes('MJXTEX') && f.status == 'loaded')"
    )
    style = page.add_style_tag(content=".cell_input { display: none !important; }")  # Code has TeX.
    assert not re.search(r"\$|\\[a-z]{3}", page.locator("article").first.inner_text())
    style.evaluate("style => style.remove()")
