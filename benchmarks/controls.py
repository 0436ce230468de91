"""How long the slowest control of each built page takes to answer: its script, and the layout."""

import sys
from pathlib import Path

from playwright.sync_api import sync_playwright

ROOT = Path(__file__).parent.parent
sys.path.insert(0, str(ROOT / "tests" / "support"))
import chromium  # noqa: E402

SLOWEST = """(selector) => {
  let slowest = [0, ""];
  function timed(control, act) {
    const start = performance.now();
    act();
    document.body.getBoundingClientRect();
    const name = control.ariaLabel ?? (control.closest("label") ?? control).textContent;
    if (performance.now() - start > slowest[0]) slowest = [performance.now() - start, name];
  }
  for (const figure of document.querySelectorAll(".explorable")) {
    const controls = () => figure.querySelectorAll(selector);
    for (let i = 0; i < controls().length; i++) {
      const control = controls()[i];
      if (control.type !== "range") timed(control, () => control.click());
      else for (let value = 0; value <= control.max; value++) {
        control.value = value;
        timed(control, () => control.dispatchEvent(new Event("input")));
      }
    }
  }
  return slowest;
}"""

TOOLS = ".pb-figure-tools > *"  # Full screen, and Save as SVG.

print("The slowest control on each page (target: 100 ms), and the slowest of its figures' tools")
with sync_playwright() as playwright:
    page = chromium.launch(playwright.chromium).new_page()
    for path in sorted(ROOT.glob("_build/html/chapters/*.html")):
        page.goto(path.as_uri())
        page.evaluate("window.MathJax?.startup?.promise.then(() => true)")
        milliseconds, name = page.evaluate(SLOWEST, f":is(input, button):not({TOOLS})")
        tool, _ = page.evaluate(SLOWEST, TOOLS)
        size = path.stat().st_size / 1000
        print(f"  {path.stem:<26}{size:5.0f} KB{milliseconds:5.0f} ms   {name!a:<30}{tool:5.0f} ms")
